//! What a decoration asks of its target beyond the kind of id, and of its id parameters.

use Decoration as D;
use StorageClass as S;
use foldhash::HashSet;

use crate::prelude::*;
use spvcheck_module::Subject;

rules! {
    error TARGET = "decoration/unsuitable-target", "SPIR-V 3.2.19",
        "Alignment and MaxByteOffset are for pointers, Constant for global variables, LinkageAttributes for those and functions, \
         NonUniform for values, SaturatedConversion for conversions to integers, and CounterBuffer for buffers.",
        lenient [INTEGER_TYPE, SATURATED_TWICE];
    error NOT_A_MATRIX = "decoration/matrix-layout-on-non-matrix", "SPIR-V 3.2.19",
        "RowMajor, ColMajor and MatrixStride are for a member that is a matrix or an array of matrices.";
    error OFFSET = "decoration/offset-target", "SPIR-V 3.2.19; ARB_gl_spirv",
        "Offset is for a member, a captured output or an atomic counter.";
    error PARAMETER = "decoration/id-parameter", "SPIR-V 3.2.19, OpDecorateId",
        "AlignmentId and MaxByteOffsetId take an integer constant, UniformId a constant scope other than Invocation, and \
         CounterBuffer a buffer variable.";
    error REPEATED = "decoration/repeated-by-id-or-string", "SPIR-V 3.2.19",
        "A core decoration that takes an id is given once, and UserSemantic once for each string, whatever its letter case.",
        lenient [SEMANTIC];
    warning AFTER_GROUP = "decoration/after-group", "SPIR-V OpDecorationGroup", "The decorations of a group come before its OpDecorationGroup.",
        evidence Evidence::KHRONOS_TESTS;
    error LINKAGE_NAME = "linkage/repeated-name", "SPIR-V 2.13, 2.16.1",
        "A name that a module exports is not exported again, nor imported, by that module.";
}

pub(super) const INTEGER_TYPE: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "On an `OpTypeInt`", |module, _, inst| {
        module.op_of(inst.id(0)) == Op::TypeInt
    });

const SATURATED_TWICE: Leniency = Leniency::at(
    Evidence::compiler("clang's SPIR-V back end writes it for a saturating conversion that changes the sign."),
    "`SaturatedConversion` on `OpSatConvertSToU` or `OpSatConvertUToS`",
    |module, _, inst| {
        D(inst.arg(1)) == D::SaturatedConversion
            && matches!(module.op_of(inst.id(0)), Op::SatConvertSToU | Op::SatConvertUToS)
    },
);

const SEMANTIC: Leniency = Leniency::at(
    Evidence::compiler("llvm-spirv repeats it for the accesses to a member with the `annotate` attribute."),
    "`UserSemantic`",
    |_, _, inst| inst.op != Op::DecorateId,
);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::DecorationGroup], check_group)],
    module: &[check_linkage_names],
    capabilities: &[Capability::Linkage],
    ..Topic::of(RULES)
};

/// For the decorations that `TARGET` lists.
pub(super) fn check_target(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, id) = (decorated.kind, decorated.target);
    let (def, ty) = (cx.def(id), cx.type_of(id));
    let op = if def.op == Op::SpecConstantOp { def.as_operation().op } else { def.op };
    let (fits, wanted) = match kind {
        D::Constant => (cx.is(id, IdFlags::GLOBAL_VARIABLE), "a global variable"),
        D::LinkageAttributes => {
            (cx.is(id, IdFlags::GLOBAL_VARIABLE | IdFlags::FUNCTION), "a function or a global variable")
        }
        D::NonUniform => (ty.exists() && !ty.is_void(), "a value"),
        D::SaturatedConversion => (
            matches!(op, Op::ConvertFToU | Op::ConvertFToS | Op::UConvert | Op::SConvert),
            "OpConvertFToU, OpConvertFToS, OpUConvert or OpSConvert",
        ),
        D::CounterBuffer => (is_buffer(cx, id), "a buffer variable"),
        _ => (ty.is_pointer(), "a pointer value"),
    };
    if !fits {
        let finding = match ty.exists() {
            true => report!(cx, TARGET, decorated, "{kind} is for {wanted}, but {id} is {ty} from {def}"),
            false => report!(cx, TARGET, decorated, "{kind} is for {wanted}, but {id} comes from {def}"),
        };
        finding.word(1).declaration(cx, id);
    }
}

/// The table says Uniform, where storage buffers were when it was written.
fn is_buffer(cx: &Cx<'_>, id: Id) -> bool {
    matches!(cx.variable_storage(id), Some(S::Uniform | S::StorageBuffer))
}

#[inline]
pub(super) fn member_type<'c>(cx: &'c Cx<'_>, decorated: Decorated<'_>) -> Ty<'c> {
    cx.ty(decorated.target).member(decorated.member().unwrap_or(0) as usize)
}

pub(super) fn check_matrix_member(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject, ty) = (decorated.kind, Subject::of(decorated), member_type(cx, decorated));
    if !ty.without_arrays().is_matrix() {
        report!(cx, NOT_A_MATRIX, decorated, "{kind} is for matrices, but {subject} is {ty}")
            .declaration(cx, subject.id);
    }
}

/// For an Offset that is not on a member.
pub(super) fn check_offset(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let id = decorated.target;
    if !matches!(cx.variable_storage(id), Some(S::Output | S::AtomicCounter)) {
        report!(
            cx,
            OFFSET,
            decorated,
            "Offset is for a member, or an Output or AtomicCounter variable, which {id} is not"
        )
        .word(1)
        .declaration(cx, id);
    }
}

/// For the core decorations that take an id.
pub(super) fn check_id_parameter(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, id, value) = (decorated.kind, decorated.target, Id(decorated.value()));
    if decorated.inst().op != Op::DecorateId {
        return;
    }
    let wanted = match kind {
        D::CounterBuffer => (!is_buffer(cx, value)).then_some("a buffer variable"),
        // Shaders and Vulkan have rules for every scope.
        D::UniformId if cx.constant(value) == Some(Scope::Invocation.0.into()) => {
            (!cx.is_vulkan()).then_some("a scope other than Invocation")
        }
        D::UniformId => (!cx.is_constant(value) && !cx.has(Capability::Shader)).then_some("a constant"),
        _ => (!cx.is_constant(value) || !cx.type_of(value).is_int_scalar()).then_some("an integer constant"),
    };
    if let Some(wanted) = wanted {
        report!(cx, PARAMETER, decorated, "{kind} takes {wanted}, which {value} is not").arg(0).declaration(cx, value);
    }
    if let Some(first) = cx.decorations(id).get(kind).filter(|first| !first.is_same_instruction(decorated)) {
        report!(cx, REPEATED, decorated, "{id} is decorated {kind} twice").related(first, "the first is here");
    }
}

fn check_group(cx: &Cx<'_>, group: Inst<'_>) -> Checked {
    let id = group.result();
    if let Some(late) = cx.decorations(id).iter().find(|decorated| decorated.inst().offset > group.offset) {
        report!(cx, AFTER_GROUP, late, "{} must be given to the group {id} before that is declared", late.kind)
            .declaration(cx, id);
    }
    Ok(())
}

/// The names that have been seen so far.
#[derive(Default)]
struct Semantics(std::cell::RefCell<HashSet<Semantic>>);

/// An id, a member of it, and a name in one letter case.
type Semantic = (Id, Option<u32>, Vec<u8>);

pub(super) fn check_semantic(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let subject = Subject::of(decorated);
    let is_alone =
        || {
            subject.decorations(cx).iter().take(8).enumerate().all(|(rank, other)| {
                rank < 7 && (other.kind != D::UserSemantic || other.is_same_instruction(decorated))
            })
        };
    if is_alone() || !cx.afford(decorated.parameters().len(), decorated) {
        return;
    }
    let name = decorated.string();
    if !cx.memo(Semantics::default).0.borrow_mut().insert((
        subject.id,
        subject.member,
        name.bytes().to_ascii_lowercase(),
    )) {
        report!(cx, REPEATED, decorated, "{subject} has the UserSemantic {name} twice")
            .arg(0)
            .declaration(cx, subject.id);
    }
}

/// A name that is imported twice stands for one thing, and is harmless. Of conditional variants, only one remains.
fn check_linkage_names(cx: &Cx<'_>) {
    let is_export = |decorated: Decorated<'_>| decorated.parameters().last() == Some(&LinkageType::Export.0);
    let is_variant = |id| cx.decorations(id).has(D::ConditionalINTEL);
    let attributes = cx.all_decorations().filter(|decorated| {
        decorated.kind == D::LinkageAttributes
            && cx.op_of(decorated.target) != Op::DecorationGroup
            && !is_variant(decorated.target)
    });
    if !attributes.clone().any(is_export) {
        return;
    }
    let mut first_with = foldhash::HashMap::default();
    for again in attributes.take_while(|decorated| cx.afford(decorated.parameters().len(), *decorated)) {
        let first = *first_with.entry(again.string().bytes()).or_insert(again);
        if first.target != again.target && (is_export(first) || is_export(again)) {
            report!(
                cx,
                LINKAGE_NAME,
                again,
                "{} and {} are both linked as {}",
                first.target,
                again.target,
                again.string()
            )
            .arg(0)
            .related(first, "the first is here");
        }
    }
}
