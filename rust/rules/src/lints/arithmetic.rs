//! Constant operands that make a result undefined.

use spvcheck_module::constants::signed;
use spvcheck_module::flow::Path;

use crate::prelude::*;

rules! {
    lint DIVISION = "lint/undefined-division", "SPIR-V 3.3.13",
        "An integer division or any remainder has a divisor that is always zero, or divides the least integer by -1. A \
         float division by zero is the usual way to write infinity, and is left alone.";
    lint SHIFT = "lint/undefined-shift", "SPIR-V 3.3.14",
        "A shift is always by at least the width of its operand, or a bit field always ends past it.";
}

#[inline]
pub(super) fn check(cx: &Cx<'_>, inst: Inst<'_>) {
    match inst.op {
        Op::UDiv | Op::SDiv | Op::UMod | Op::SRem | Op::SMod | Op::FRem | Op::FMod => check_division(cx, inst),
        Op::ShiftLeftLogical | Op::ShiftRightLogical | Op::ShiftRightArithmetic => check_shift(cx, inst),
        Op::BitFieldSExtract | Op::BitFieldUExtract => check_bit_field(cx, inst, 1),
        Op::BitFieldInsert => check_bit_field(cx, inst, 2),
        _ => {}
    }
}

fn check_division(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.arg_type(inst, 1);
    let sign = 1 << (ty.width().clamp(1, 64) - 1);
    let always = |arg, path: &Path, faulty: &dyn Fn(u64) -> bool| {
        cx.possible_values(inst.id(arg), path.steps()).always(faulty).is_some()
    };
    let is_zero = |path| always(1, &path, &|bits| bits == 0 || (ty.is_float() && bits == sign));
    let overflows = |path| always(1, &path, &|bits| signed(bits, ty) == -1) && always(0, &path, &|bits| bits == sign);
    let fault = match () {
        () if cx.components(ty).any(is_zero) => "divides by zero",
        () if matches!(inst.op, Op::SDiv | Op::SRem | Op::SMod) && cx.components(ty).any(overflows) => {
            "divides the least integer by -1"
        }
        () => return,
    };
    if cx.can_execute(inst) {
        report!(cx, DIVISION, inst, "{inst} {fault}, which is undefined").arg(1);
    }
}

fn check_shift(cx: &Cx<'_>, inst: Inst<'_>) {
    let width = cx.arg_type(inst, 0).width();
    let too_far = |path: Path| cx.possible_values(inst.id(1), path.steps()).always(|shift| shift >= width.into());
    if let Some(shift) = cx.components(cx.arg_type(inst, 1)).find_map(too_far).filter(|_| cx.can_execute(inst)) {
        report!(cx, SHIFT, inst, "{inst} shifts {width} bits by {shift}, which is undefined").arg(1);
    }
}

fn check_bit_field(cx: &Cx<'_>, inst: Inst<'_>, offset_arg: usize) {
    let least = |arg| cx.possible_values(inst.id(arg), &[]).values().iter().copied().min().unwrap_or(0);
    let (end, width) = (least(offset_arg).saturating_add(least(offset_arg + 1)), cx.arg_type(inst, 0).width());
    if end > width.into() && cx.can_execute(inst) {
        report!(cx, SHIFT, inst, "the field of {inst} reaches bit {end} of {width}, which is undefined")
            .arg(offset_arg);
    }
}
