//! Constant operands, other than those of arithmetic, that make an instruction's behaviour undefined.

use super::{can_run, on_request};
use crate::rules::prelude::*;

rules! {
    lint OPERAND = "lint/undefined-operand", "SPIR-V 3.3",
        "A gather takes a component past the fourth, a cluster's size is no power of two, a branch depends on OpUndef, or \
         a load or store goes through a null pointer.";
}

#[rustfmt::skip]
const REDUCTIONS: &[Op] = &[
    Op::GroupNonUniformIAdd, Op::GroupNonUniformFAdd, Op::GroupNonUniformIMul, Op::GroupNonUniformFMul,
    Op::GroupNonUniformSMin, Op::GroupNonUniformUMin, Op::GroupNonUniformFMin, Op::GroupNonUniformSMax,
    Op::GroupNonUniformUMax, Op::GroupNonUniformFMax, Op::GroupNonUniformBitwiseAnd, Op::GroupNonUniformBitwiseOr,
    Op::GroupNonUniformBitwiseXor, Op::GroupNonUniformLogicalAnd, Op::GroupNonUniformLogicalOr,
    Op::GroupNonUniformLogicalXor,
];

pub(super) static TOPIC: Topic = Topic {
    applies: on_request,
    handlers: &[
        (&[Op::ImageGather, Op::ImageSparseGather], |cx, inst| check_value(cx, inst, 2, "0 to 3", |value| value > 3)),
        (REDUCTIONS, |cx, inst| match GroupOperation(inst.arg(1)) {
            GroupOperation::ClusteredReduce => {
                check_value(cx, inst, 3, "a power of two", |size| !size.is_power_of_two())
            }
            _ => Ok(()),
        }),
        (&[Op::BranchConditional, Op::Switch], |cx, inst| check_source(cx, inst, Op::Undef)),
        (&[Op::Load, Op::Store], |cx, inst| check_source(cx, inst, Op::ConstantNull)),
    ],
    ..Topic::of(RULES)
};

fn check_value(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, wanted: &str, is_faulty: fn(u64) -> bool) -> Checked {
    if let Some(value) = cx.possible_values(inst.id(arg), &[]).always(is_faulty).filter(|_| can_run(cx, inst)) {
        let name = inst.arg_name(arg);
        report!(cx, OPERAND, inst, "{inst} is undefined for a {name} of {value}, which is not {wanted}").arg(arg);
    }
    Ok(())
}

fn check_source(cx: &Cx<'_>, inst: Inst<'_>, faulty: Op) -> Checked {
    let (id, name) = (inst.id(0), inst.arg_name(0));
    if cx.op_of(id) == faulty && can_run(cx, inst) {
        report!(cx, OPERAND, inst, "{inst} is undefined, as its {name} comes from {faulty}").arg(0).declaration(cx, id);
    }
    Ok(())
}
