//! Decorations that change how an instruction computes: rounding, fast math and wrapping.

use std::cell::RefCell;

use foldhash::HashSet;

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
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

const SQUARE_ROOTS: [(ExtSet, u32); 2] = [(ExtSet::OpenCl, OpenCl::sqrt.0), (ExtSet::Glsl, Glsl::Sqrt.0)];

pub(super) fn check_rounding_mode(cx: &Cx, decorated: Decorated) {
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

pub(super) fn check_fast_math(cx: &Cx, decorated: Decorated) {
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

pub(super) fn check_no_wrap(cx: &Cx, decorated: Decorated) {
    const WRAPPING: &[Op] = &[Op::IAdd, Op::ISub, Op::IMul, Op::ShiftLeftLogical, Op::SNegate, Op::ExtInst];
    let (kind, id) = (decorated.kind, decorated.target);
    let op = cx.op_of(id);
    if !WRAPPING.contains(&op) && op != Op::ExtInstWithForwardRefsKHR {
        report!(cx, WRAP, decorated, "{kind} is for {}, but {id} comes from {op}", OneOf(WRAPPING)).declaration(cx, id);
    }
}
