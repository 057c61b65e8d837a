//! Limits on where decorations go that compilers are in the habit of passing.

use Decoration as D;
use StorageClass as S;

use super::holders::Holders;
use crate::prelude::*;
use spvcheck_module::Subject;

rules! {
    pedantic QUALIFIER = "decoration/memory-qualifier-target", "SPIR-V 3.2.19",
        "Volatile, Coherent, NonWritable and NonReadable are for storage images and storage buffers, and Restrict is not for \
         members. Built-ins can be Volatile, and Private and Function variables NonWritable.",
        evidence Evidence::compiler("clspv makes a uniform buffer argument NonWritable, and glslang makes some ray tracing built-ins \
         Coherent.");
    pedantic OPERATION = "decoration/unsuitable-operation", "SPIR-V 3.2.14, 3.2.19",
        "NoContraction is for arithmetic, FPFastMathMode for float arithmetic and from SPIR-V 1.6 comparisons, and NoSignedWrap \
         and NoUnsignedWrap for an extended instruction only if its set says so. A negation is never NoUnsignedWrap.",
        evidence Evidence::compiler("Mesa's Zink puts NoContraction on the comparisons and conversions of an exact expression.");
    pedantic SEMANTIC = "decoration/user-semantic-target", "SPIR-V 3.2.19", "UserSemantic is for a member, an input or an output.",
        evidence Evidence::compiler("llvm-spirv writes it for a local variable with the `annotate` attribute.");
    pedantic BLOCK_STRIDE = "decoration/stride-on-block-pointer", "SPIR-V 2.2.2",
        "Blocks lie at no distance from each other, so neither a pointer to one nor an array of arrays of them has a stride.",
        evidence Evidence::compiler("Slang gives a stride to its pointer to a block that comes from a descriptor heap.");
}

pub(super) static TOPIC: Topic =
    Topic { applies: |settings| settings.reports_any(RULES), module: &[check_decorations], ..Topic::of(RULES) };

fn check_decorations(cx: &Cx<'_>) {
    // Much of what is checked here would repeat an error.
    if cx.findings.has_errors() {
        return;
    }
    for decorated in cx.all_decorations().filter(|decorated| cx.op_of(decorated.target) != Op::DecorationGroup) {
        match (decorated.kind, decorated.member()) {
            (D::Volatile | D::Coherent | D::NonWritable | D::NonReadable, None) => {
                check_qualified_object(cx, decorated)
            }
            (D::Volatile | D::Coherent | D::NonWritable | D::NonReadable | D::Restrict, Some(_)) => {
                check_qualified_member(cx, decorated)
            }
            (D::NoContraction | D::FPFastMathMode | D::NoSignedWrap | D::NoUnsignedWrap, None) => {
                check_operation(cx, decorated)
            }
            (D::UserSemantic, None) => check_semantic(cx, decorated),
            (D::ArrayStride, None) => check_stride(cx, decorated),
            _ => {}
        }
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

fn check_operation(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, id) = (decorated.kind, decorated.target);
    let (def, extended) = (cx.def(id), cx.ext_inst_of(id));
    let op = if def.op == Op::SpecConstantOp { def.as_operation().op } else { def.op };
    let is_allowed = match (kind, extended) {
        (D::NoContraction, _) => extended.is_some() || matches!(op.class(), Some(Class::Arithmetic | Class::Reserved)),
        // That extension has a list of its own.
        (D::FPFastMathMode, _) if cx.has(Capability::FloatControls2) => true,
        (D::FPFastMathMode, Some((set, number))) => set == ExtSet::OpenCl && takes_fast_math(OpenCl(number)),
        (D::FPFastMathMode, None) => {
            let is_newer = op == Op::FNegate
                || matches!(op, Op::Ordered | Op::Unordered)
                || (Op::FOrdEqual..=Op::FUnordGreaterThanEqual).contains(&op);
            matches!(op, Op::FAdd | Op::FSub | Op::FMul | Op::FDiv | Op::FRem | Op::FMod | Op::FmaKHR)
                || is_newer && cx.version() >= Version::V1_6
        }
        (_, Some(instruction)) => {
            kind == D::NoSignedWrap
                && [(ExtSet::Glsl, Glsl::SAbs.0), (ExtSet::OpenCl, OpenCl::s_abs.0)].contains(&instruction)
        }
        (_, None) => kind == D::NoSignedWrap || op != Op::SNegate,
    };
    if !is_allowed {
        let (name, version) = (extended.map_or(def, |(set, _)| def.in_set(set)), cx.version());
        report!(cx, OPERATION, decorated, "{kind} is not for {name} in SPIR-V {version}, and {id} comes from that")
            .declaration(cx, id);
    }
}

/// The math, common and geometric instructions, which are numbered first, and those that convert to or from halves.
fn takes_fast_math(instruction: OpenCl) -> bool {
    instruction.0 <= OpenCl::fast_normalize.0
        || (OpenCl::vload_half.0..=OpenCl::vstorea_halfn_r.0).contains(&instruction.0)
}

fn check_semantic(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let id = decorated.target;
    if !matches!(cx.variable_storage(id), Some(S::Input | S::Output)) {
        report!(
            cx,
            SEMANTIC,
            decorated,
            "UserSemantic is for an Input or Output variable or a member, which {id} is not"
        )
        .declaration(cx, id);
    }
}

fn check_stride(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let ty = cx.ty(decorated.target);
    let block = if ty.is_pointer() { ty.pointee() } else { ty.without_arrays() };
    if block.is_block() {
        report!(
            cx,
            BLOCK_STRIDE,
            decorated,
            "{} cannot have an ArrayStride, as it leads to the block {}",
            ty.id(),
            block.id()
        )
        .declaration(cx, ty.id());
    }
}
