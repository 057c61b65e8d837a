//! Arithmetic that works component by component.

use super::{cooperative_shapes, operand_fits, reject_result, result_fits};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "arithmetic/result-type", "SPIR-V 3.3.13",
        "An arithmetic instruction's result has the kind of type that the instruction computes.";
    error OPERAND_TYPE = "arithmetic/operand-type", "SPIR-V 3.3.13",
        "An arithmetic instruction's operands agree with its result in kind, width and number of components.";
}

/// Signedness is free: the opcode decides how the bits are read.
pub(super) const INT_LIKE_RESULT: Pattern = INT.or_vector().lanes_of(RESULT).width_of(RESULT);

const OF_FLOATS: &[Op] = &[Op::FNegate, Op::FAdd, Op::FSub, Op::FMul, Op::FDiv, Op::FRem, Op::FMod, Op::FmaKHR];
const OF_INTS: &[Op] = &[Op::SNegate, Op::IAdd, Op::ISub, Op::IMul, Op::SDiv, Op::SRem, Op::SMod];
const OF_UNSIGNED: &[Op] = &[Op::UDiv, Op::UMod];

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (OF_FLOATS, |cx, inst| check_componentwise(cx, inst, FLOAT, SAME_AS_RESULT)),
        (OF_INTS, |cx, inst| check_componentwise(cx, inst, INT, INT_LIKE_RESULT)),
        (OF_UNSIGNED, |cx, inst| check_componentwise(cx, inst, UINT, SAME_AS_RESULT)),
        (&[Op::IAddCarry, Op::ISubBorrow, Op::UMulExtended], |cx, inst| check_two_part_result(cx, inst, UINT)),
        (&[Op::SMulExtended], |cx, inst| check_two_part_result(cx, inst, INT)),
    ],
    uniform: &[
        (OF_FLOATS, FLOAT.or(Traits::VECTOR)),
        (OF_INTS, INT.or(Traits::VECTOR)),
        (OF_UNSIGNED, UINT.or(Traits::VECTOR)),
    ],
    ..Topic::of(RULES)
};

fn check_componentwise(cx: &Cx, inst: Inst, scalar: Pattern, operand: Pattern) {
    let result = cx.result_type(inst);
    let matrices = match inst.op {
        _ if !result.is_coop_matrix() => Traits::empty(),
        Op::FRem | Op::FMod | Op::SRem | Op::SMod | Op::UMod => Traits::empty(),
        Op::FMul | Op::IMul => Traits::COOP_MATRIX_KHR,
        _ => Traits::COOP_MATRIX,
    };
    if !result_fits(cx, inst, scalar.or_vector().or(matrices), &RESULT_TYPE) {
        return;
    }
    // Two cooperative types whose sizes are specialized can differ and still turn out equal.
    let operand = match cooperative_shapes::form_of(result) {
        Some(_) if inst.op == Op::FMul && result.is_coop_matrix() => SAME_AS_RESULT,
        Some(form) if result.is_float() => scalar.forms(form).scalar_of(RESULT),
        Some(form) => scalar.forms(form).width_of(RESULT),
        None => operand,
    };
    for index in 0..inst.arg_count() {
        if !(operand_fits(cx, inst, index, operand, &OPERAND_TYPE) && cooperative_shapes::shape_fits(cx, inst, index)) {
            break;
        }
    }
}

/// The result is a struct of the low part and the carry, borrow or high part.
fn check_two_part_result(cx: &Cx, inst: Inst, scalar: Pattern) {
    let (result, part) = (cx.result_type(inst), scalar.or_vector());
    let member = result.member(0);
    if result.member_count() != 2 || result.member(1) != member || !part.matches(member) {
        reject_result(cx, inst, &RESULT_TYPE, format_args!("a struct of two members of one type, {part}"));
    } else if let Some(index) = (0..2).find(|index| cx.arg_type(inst, *index) != member) {
        super::reject_operand(cx, inst, index, &OPERAND_TYPE, format_args!("{member}, like the members of {result}"));
    }
}
