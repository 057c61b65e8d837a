//! Decorations that change how an instruction computes: precision, rounding, fast math and wrapping.

use std::cell::RefCell;

use Decoration as D;

use crate::prelude::*;

rules! {
    error ROUNDING_TARGET = "decoration/rounding-target", "SPIR-V 2.16.2, 3.2.19",
        "FPRoundingMode is for conversions. In a shader it is only for OpFConvert. RoundedDivideSqrtINTEL adds \
         division and square roots.";
    error ROUNDING_USE = "decoration/rounded-value-use", "SPIR-V 2.16.2",
        "In a shader, a conversion with FPRoundingMode is only stored, as 16-bit floats, into a buffer, an input or an output.";
    error ROUNDED_TWICE = "decoration/rounded-value-converted", "SPIR-V 2.16.2",
        "In a shader, a conversion with FPRoundingMode is not the operand of another conversion either.";
    error ROUNDING_MODE = "decoration/rounding-mode", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan rounds to nearest even (RTE) or towards zero (RTZ).", vuids [4675];
    error FAST_MATH = "decoration/fast-math-flags", "SPV_KHR_float_controls2", "AllowTransform comes with AllowContract and AllowReassoc.";
    error WRAP = "decoration/no-wrap-target", "SPIR-V 3.2.19",
        "NoSignedWrap and NoUnsignedWrap are for integer addition, subtraction, multiplication, negation, left shifts and extended instructions.";
    pedantic OPERATION = "decoration/unsuitable-operation", "SPIR-V 3.2.14, 3.2.19",
        "NoContraction is for arithmetic, FPFastMathMode for float arithmetic and from SPIR-V 1.6 comparisons, and NoSignedWrap \
         and NoUnsignedWrap for an extended instruction only if its set says so. A negation is never NoUnsignedWrap.",
        evidence Evidence::compiler("Mesa's Zink puts NoContraction on the comparisons and conversions of an exact expression.");
    pedantic PRECISION = "decoration/relaxed-precision-type", "SPIR-V 2.14",
        "RelaxedPrecision refers to 32-bit numbers: a scalar, vector or matrix, an array of them, a pointer to one, or the \
         texels of an image.",
        evidence Evidence::compiler("ANGLE puts it on Booleans in shaders of medium precision.");
}

pub(super) static TOPIC: Topic = Topic {
    decorations: &[
        (&[D::FPRoundingMode], check_rounding_mode),
        (&[D::FPFastMathMode], check_fast_math),
        (&[D::NoSignedWrap, D::NoUnsignedWrap], check_no_wrap),
    ],
    ..Topic::of(RULES)
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(&[&OPERATION, &PRECISION]),
    decorations: &[
        (&[D::NoContraction, D::FPFastMathMode, D::NoSignedWrap, D::NoUnsignedWrap], check_operation),
        (&[D::RelaxedPrecision], check_precision),
    ],
    ..Topic::of(&[])
};

const SQUARE_ROOTS: [(ExtSet, u32); 2] = [(ExtSet::OpenCl, OpenCl::sqrt.0), (ExtSet::Glsl, Glsl::Sqrt.0)];

fn check_rounding_mode(cx: &Cx, decorated: Decorated) {
    let (id, mode) = (decorated.target, FPRoundingMode(decorated.value()));
    if cx.is_vulkan() && !matches!(mode, FPRoundingMode::RTE | FPRoundingMode::RTZ) {
        report!(cx, ROUNDING_MODE, decorated, "{id} is rounded by {mode}, but Vulkan has only RTE and RTZ")
            .arg(0)
            .declaration(cx, id);
    }
    let (op, is_shader) = (cx.op_of(id), cx.has(Capability::Shader));
    let is_sqrt = cx.ext_inst_of(id).is_some_and(|found| SQUARE_ROOTS.contains(&found));
    let is_roundable = (op == Op::FDiv || is_sqrt) && cx.type_of(id).has(Traits::IEEE_FLOAT);
    let wanted = match op {
        Op::FConvert if is_shader => return check_rounded_uses(cx, decorated),
        _ if is_roundable && cx.has(Capability::RoundedDivideSqrtINTEL) => return,
        _ if is_shader => "OpFConvert in a shader",
        Op::FConvert | Op::ConvertFToU | Op::ConvertFToS | Op::ConvertSToF | Op::ConvertUToF => return,
        _ if !is_roundable => "conversions to or from floats",
        _ => "conversions, unless the module declares RoundedDivideSqrtINTEL",
    };
    report!(cx, ROUNDING_TARGET, decorated, "{id} comes from {op}, but FPRoundingMode is for {wanted}")
        .declaration(cx, id);
}

fn check_rounded_uses(cx: &Cx, decorated: Decorated) {
    use StorageClass as S;
    const STORAGE: &[S] =
        &[S::StorageBuffer, S::PhysicalStorageBuffer, S::Uniform, S::PushConstant, S::Input, S::Output];
    #[derive(Default)]
    struct Searched(RefCell<HashSet<Id>>);
    let id = decorated.target;
    if !cx.memo(Searched::default).0.borrow_mut().insert(id) {
        return;
    }
    let is_half = FLOAT.bits(16).or_vector().matches(cx.type_of(id));
    let is_allowed = |user: &Inst| match user.op {
        Op::Store => is_half && cx.arg_type(*user, 0).storage().is_some_and(|storage| STORAGE.contains(&storage)),
        Op::FConvert => {
            report!(
                cx,
                ROUNDED_TWICE,
                *user,
                "{id} has an FPRoundingMode, so it can only be stored, not converted again"
            )
            .arg(0);
            true
        }
        _ => cx.function_at(*user).is_none() || cx.is(user.result(), IdFlags::NON_SEMANTIC),
    };
    if let Some(user) = cx.users_of(id).find(|user| !is_allowed(user)) {
        let storage = OneOf(STORAGE);
        report!(
            cx,
            ROUNDING_USE,
            user,
            "{id} has an FPRoundingMode, so it can only be stored as 16-bit floats in {storage} storage"
        )
        .declaration(cx, id)
        .related(decorated, "the rounding mode is set here");
    }
}

fn check_fast_math(cx: &Cx, decorated: Decorated) {
    let flags = FPFastMathMode(decorated.value());
    let implied = FPFastMathMode::AllowContract | FPFastMathMode::AllowReassoc;
    if flags.has(FPFastMathMode::AllowTransform) && flags & implied != implied {
        report!(
            cx,
            FAST_MATH,
            decorated,
            "AllowTransform needs both AllowContract and AllowReassoc, but the flags are {flags}"
        )
        .arg(0)
        .declaration(cx, decorated.target);
    }
}

fn check_no_wrap(cx: &Cx, decorated: Decorated) {
    const WRAPPING: &[Op] = &[Op::IAdd, Op::ISub, Op::IMul, Op::ShiftLeftLogical, Op::SNegate, Op::ExtInst];
    let (kind, id) = (decorated.kind, decorated.target);
    let op = cx.op_of(id);
    if !WRAPPING.contains(&op) && op != Op::ExtInstWithForwardRefsKHR {
        report!(cx, WRAP, decorated, "{kind} is for {}, but {id} comes from {op}", OneOf(WRAPPING)).declaration(cx, id);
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
    // It would often repeat an error.
    if !is_allowed && !cx.findings.has_errors() {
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

fn check_precision(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (subject, def) = (Subject::of(decorated), cx.def(decorated.target));
    let ty = match subject.member_type(cx) {
        Some(member) => member,
        None if cx.is(subject.id, IdFlags::LABEL | IdFlags::OTHER) => {
            report!(cx, PRECISION, decorated, "RelaxedPrecision is for numbers, but {subject} comes from {def}")
                .declaration(cx, subject.id);
            return;
        }
        None => relaxed_type(cx, def),
    };
    let held = if ty.is_pointer() { ty.pointee() } else { ty }.without_arrays();
    let is_handle = matches!(held.op(), Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage);
    if held.exists() && held.width() != 32 && !is_handle {
        report!(
            cx,
            PRECISION,
            decorated,
            "RelaxedPrecision is for 32-bit numbers, but on {subject} it refers to {held}"
        )
        .declaration(cx, subject.id);
    }
}

/// The type of the numbers that `inst` holds or computes with.
fn relaxed_type<'c>(cx: &'c Cx<'_>, inst: Inst<'_>) -> Ty<'c> {
    let result = cx.result_type(inst);
    match inst.op.class() {
        _ if cx.is_variable(inst.result()) => cx.variable_type(inst),
        Some(Class::RelationalandLogical) if inst.op != Op::Select => cx.arg_type(inst, 0),
        Some(Class::Image) if result.is_struct() => result.member(1),
        Some(Class::Arithmetic | Class::Extension) if result.is_struct() => result.member(0),
        _ => result,
    }
}
