//! Operands whose constant values make a result, or an instruction's behaviour, undefined.

use spvcheck_module::constants::signed;
use spvcheck_module::flow::Path;

use crate::prelude::*;

rules! {
    lint DIVISION = "lint/undefined-division", "SPIR-V 3.3.13",
        "An integer division or any remainder has a divisor that is always zero, or divides the least integer by -1. A \
         float division by zero is a common way to write infinity, and is left alone.";
    lint SHIFT = "lint/undefined-shift", "SPIR-V 3.3.14",
        "A shift is always by at least the width of its operand, or a bit field always ends past it.";
    lint OPERAND = "lint/undefined-operand", "SPIR-V 3.3",
        "A gather takes a component past the fourth, a cluster's size is no power of two, a branch depends on OpUndef, or \
         a load or store goes through a null pointer.";
}

pub(super) static TOPIC: Topic = Topic {
    late: &[
        (&DIVISION, |cx| {
            cx.code().filter(|inst| DIVISIONS.contains(&inst.op)).for_each(|inst| check_division(cx, inst))
        }),
        (&SHIFT, check_shifts),
        (&OPERAND, |cx| cx.code().for_each(|inst| check_operand(cx, inst))),
    ],
    ..Topic::of(RULES)
};

const DIVISIONS: &[Op] = &[Op::UDiv, Op::SDiv, Op::UMod, Op::SRem, Op::SMod, Op::FRem, Op::FMod];

fn check_division(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.arg_type(inst, 1);
    let sign_bit = 1 << (ty.width().clamp(1, 64) - 1);
    let always = |arg, path: &Path, faulty: &dyn Fn(u64) -> bool| {
        cx.possible_values(inst.id(arg), path.steps()).always(faulty).is_some()
    };
    let is_zero = |path| always(1, &path, &|bits| bits == 0 || (ty.is_float() && bits == sign_bit));
    let overflows =
        |path| always(1, &path, &|bits| signed(bits, ty) == -1) && always(0, &path, &|bits| bits == sign_bit);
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

fn check_shifts(cx: &Cx<'_>) {
    for inst in cx.code() {
        match inst.op {
            Op::ShiftLeftLogical | Op::ShiftRightLogical | Op::ShiftRightArithmetic => check_shift(cx, inst),
            Op::BitFieldSExtract | Op::BitFieldUExtract => check_bit_field(cx, inst, 1),
            Op::BitFieldInsert => check_bit_field(cx, inst, 2),
            _ => {}
        }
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

#[rustfmt::skip]
const REDUCTIONS: &[Op] = &[
    Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd, Op::GroupNonUniformIMul, Op::GroupNonUniformFMul,
    Op::GroupNonUniformSMin, Op::GroupNonUniformUMin, Op::GroupNonUniformFMin, Op::GroupNonUniformSMax,
    Op::GroupNonUniformUMax, Op::GroupNonUniformFMax, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseOr,
    Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalOr,
    Op::GroupNonUniformLogicalXor,
];

fn check_operand(cx: &Cx<'_>, inst: Inst<'_>) {
    match inst.op {
        Op::ImageGather | Op::ImageSparseGather => check_value(cx, inst, 2, "0 to 3", |value| value > 3),
        Op::BranchConditional | Op::Switch => check_source(cx, inst, Op::Undef),
        Op::Load | Op::Store => check_source(cx, inst, Op::ConstantNull),
        op if GroupOperation(inst.arg(1)) == GroupOperation::ClusteredReduce && REDUCTIONS.contains(&op) => {
            check_value(cx, inst, 3, "a power of two", |size| !size.is_power_of_two());
        }
        _ => {}
    }
}

fn check_value(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, wanted: &str, is_faulty: fn(u64) -> bool) {
    if let Some(value) = cx.possible_values(inst.id(arg), &[]).always(is_faulty).filter(|_| cx.can_execute(inst)) {
        let name = inst.arg_name(arg);
        report!(cx, OPERAND, inst, "{inst} is undefined for a {name} of {value}, which is not {wanted}").arg(arg);
    }
}

fn check_source(cx: &Cx<'_>, inst: Inst<'_>, faulty: Op) {
    let id = inst.id(0);
    if cx.op_of(id) == faulty && cx.can_execute(inst) {
        let name = inst.arg_name(0);
        report!(cx, OPERAND, inst, "{inst} is undefined, as its {name} comes from {faulty}").arg(0).declaration(cx, id);
    }
}
