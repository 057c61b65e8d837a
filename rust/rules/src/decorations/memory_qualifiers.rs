//! Volatile, Coherent, NonWritable, NonReadable and Restrict.

use Decoration as D;
use StorageClass as S;

use super::combinations::EXTENSION_CONFLICT;
use super::holders::Holders;
use crate::prelude::*;

rules! {
    error ACCESS = "decoration/access-qualifier-target", "SPIR-V 3.2.19",
        "NonReadable and NonWritable are for storage images, tensors, uniform blocks and storage buffers. From SPIR-V 1.4, \
         a Private or Function variable can be NonWritable too.";
    error MEMORY_MODEL = "decoration/replaced-by-memory-model", "SPIR-V 3.2.19",
        "Under the Vulkan memory model each access says whether it is coherent or volatile, and the decorations are not used.";
    pedantic QUALIFIER = "decoration/memory-qualifier-target", "SPIR-V 3.2.19",
        "Volatile, Coherent, NonWritable and NonReadable are for storage images and storage buffers, and Restrict is not for \
         members. Built-ins can be Volatile, and Private and Function variables NonWritable.",
        evidence Evidence::compiler("clspv makes a uniform buffer argument NonWritable, and glslang makes some ray tracing built-ins \
         Coherent.");
}

pub(super) static TOPIC: Topic = Topic {
    decorations: &[(&[D::Coherent, D::Volatile], check_memory_model), (&[D::Coherent], check_tile_image)],
    fast_path_decorations: &[(&[D::NonWritable, D::NonReadable], check_access_qualifier)],
    ..Topic::of(RULES)
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| QUALIFIER.is_on(settings),
    decorations: &[(&[D::Volatile, D::Coherent, D::NonWritable, D::NonReadable, D::Restrict], check_qualified)],
    ..Topic::of(&[])
};

fn check_memory_model(cx: &Cx, decorated: Decorated) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if cx.memory_model == MemoryModel::Vulkan {
        report!(
            cx,
            MEMORY_MODEL,
            decorated,
            "{subject} is decorated {kind}, which the Vulkan memory model does not allow"
        )
        .declaration(cx, subject.id);
    }
}

fn check_tile_image(cx: &Cx, decorated: Decorated) {
    static READS_OUT_OF_ORDER: EntryFilter =
        EntryFilter(|_, entry| entry.has_mode(ExecutionMode::NonCoherentColorAttachmentReadEXT));
    let id = decorated.target;
    if cx.type_of(id).storage() == Some(S::TileImageEXT)
        && let Some(reached) = cx.users_of(id).find_map(|user| cx.reached_by(user, &READS_OUT_OF_ORDER))
    {
        report!(
            cx,
            EXTENSION_CONFLICT,
            decorated,
            "{id} cannot be Coherent, as {reached} has NonCoherentColorAttachmentReadEXT"
        )
        .related(reached.entry, "the entry point is declared here");
    }
}

fn check_access_qualifier(cx: &Cx, decorated: Decorated) {
    let (kind, id) = (decorated.kind, decorated.target);
    let (pointer, op) = (cx.type_of(id), cx.op_of(id));
    let Some(storage) = pointer.storage() else { return };
    let held = if cx.is_variable(id) { cx.variable_type(cx.def(id)) } else { pointer.pointee() }.without_arrays();
    let is_allowed = match storage {
        _ if op == Op::RawAccessChainNV => true,
        S::Uniform if op == Op::BufferPointerEXT => kind == D::NonReadable,
        S::Uniform | S::StorageBuffer | S::UniformConstant if !held.exists() => true,
        S::Uniform => held.is_block(),
        S::StorageBuffer => held.decorations().has(D::Block),
        S::UniformConstant | S::TileAttachmentQCOM => {
            held.has(Traits::TENSOR) || (held.op() == Op::TypeImage && held.def().arg(5) == 2)
        }
        S::Private | S::Function => kind == D::NonWritable && cx.is_variable(id) && cx.version() >= Version::V1_4,
        _ => false,
    };
    if !is_allowed {
        let wanted = match kind {
            D::NonWritable if op == Op::BufferPointerEXT => "a StorageBuffer result of OpBufferPointerEXT",
            D::NonWritable => {
                "a storage image, tensor or buffer block, or from SPIR-V 1.4 a Private or Function variable"
            }
            _ => "a storage image, tensor or buffer block",
        };
        report!(cx, ACCESS, decorated, "{kind} is for {wanted}, but {id} is a {pointer}").declaration(cx, id);
    }
}

fn check_qualified(cx: &Cx<'_>, decorated: Decorated<'_>) {
    match decorated.member() {
        // Much of what is checked here would repeat an error.
        _ if cx.findings.has_errors() => {}
        Some(_) => check_qualified_member(cx, decorated),
        None if decorated.kind != D::Restrict => check_qualified_object(cx, decorated),
        None => {}
    }
}

fn check_qualified_object(cx: &Cx<'_>, decorated: Decorated<'_>) {
    const STORAGE_IMAGE: u32 = 2;
    let (kind, id) = (decorated.kind, decorated.target);
    let (pointer, def) = (cx.type_of(id), cx.def(id));
    let Some(storage) = pointer.storage() else { return };
    let held = if cx.is_variable(id) { cx.variable_type(def) } else { pointer.pointee() }.without_arrays();
    let is_allowed = match storage {
        _ if kind == D::Volatile && cx.decorations(id).has(D::BuiltIn) => true,
        // Extensions say for themselves what their storage classes, pointers and descriptors take.
        _ if storage.0 > S::StorageBuffer.0
            || !held.exists()
            || !matches!(def.op, Op::Variable | Op::UntypedVariableKHR | Op::FunctionParameter) =>
        {
            true
        }
        _ if held.has(Traits::TENSOR)
            || held.contains(Contains::PHYSICAL_POINTER) && held.is_pointer() && cx.has(Capability::Shader) =>
        {
            true
        }
        _ if held.op() == Op::TypeImage => {
            held.def().arg(5) == STORAGE_IMAGE && Dim(held.def().arg(1)) != Dim::SubpassData
        }
        S::StorageBuffer => true,
        S::Uniform => !held.decorations().has(D::Block),
        S::Private | S::Function => kind == D::NonWritable,
        _ => false,
    };
    if !is_allowed {
        report!(
            cx,
            QUALIFIER,
            decorated,
            "{kind} is for storage images and storage buffers, but {id} holds {held} in {storage} storage"
        )
        .declaration(cx, id);
    }
}

fn check_qualified_member(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if kind == D::Restrict {
        report!(cx, QUALIFIER, decorated, "Restrict is for a variable or a parameter, not for the member {subject}")
            .declaration(cx, subject.id);
        return;
    }
    let holders = Holders::of(cx, cx.ty(subject.id));
    if let Some(variable) =
        holders.constant.or(holders.interface()).filter(|_| !subject.decorations(cx).has(D::BuiltIn))
    {
        report!(
            cx,
            QUALIFIER,
            decorated,
            "{kind} is for members of storage buffers, but {subject} is in {variable}, which is none"
        )
        .declaration(cx, variable);
    }
}
