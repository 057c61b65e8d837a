//! Numbers that do not fill their last word.

use super::storage_only::forbid_storage_only_result;
use crate::prelude::*;

rules! {
    error HIGH_BITS = "constant/literal-high-bits", "SPIR-V 2.2.1",
        "The bits of a literal above its type's width repeat the sign of a signed integer, and are otherwise 0.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Constant, Op::SpecConstant], check_number), (&[Op::Switch], check_cases)],
    fast_paths: &[
        (&[Op::Constant], |pass, words| fast_number(pass, Op::Constant, words)),
        (&[Op::SpecConstant], |pass, words| fast_number(pass, Op::SpecConstant, words)),
    ],
    ..Topic::of(RULES)
};

/// Gains 6.7%.
#[inline(always)]
fn fast_number(pass: &mut Indexer, op: Op, words: &[u32]) -> Outcome {
    let [_, ty, id, ref literal @ ..] = *words else { return None };
    let ty = pass.data_type(ty)?;
    let width = pass.info(ty.index).filter(|info| info.traits.contains(Traits::SCALAR))?.width;
    fast::require(matches!((literal.len(), width), (1, 1..=32) | (2, 64)))?;
    pass.define_constant(op, id, ty).map(|()| width >= 32)
}

fn check_number(cx: &Cx, inst: Inst) {
    let ty = cx.result_type(inst);
    if !ty.width().is_multiple_of(32) {
        check_last_word(cx, inst, ty, inst.arg_count().saturating_sub(1));
        forbid_storage_only_result(cx, inst);
    }
}

fn check_cases(cx: &Cx, inst: Inst) {
    let selector = cx.arg_type(inst, 0);
    if selector.is_int_scalar() && !selector.width().is_multiple_of(32) {
        let words = selector.width().div_ceil(32) as usize;
        (1 + words..inst.arg_count()).step_by(words + 1).all(|index| check_last_word(cx, inst, selector, index));
    }
}

/// False after a report.
fn check_last_word(cx: &Cx, inst: Inst, ty: Ty, index: usize) -> bool {
    let (word, unused) = (inst.arg(index), 32 - ty.width() % 32);
    let wanted = if ty.is_signed() { ((word << unused) as i32 >> unused) as u32 } else { word << unused >> unused };
    if word != wanted {
        let filling = if ty.is_signed() { "copies of the sign bit" } else { "0" };
        report!(
            cx,
            HIGH_BITS,
            inst,
            "the top {unused} bits of a literal of type {ty} must be {filling}, but it is {word:#010x}"
        )
        .arg(index)
        .help(text!("write {wanted:#010x}"));
    }
    word == wanted
}
