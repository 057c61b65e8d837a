//! Constant operands, other than those of arithmetic, that make an instruction's behaviour undefined.

use crate::prelude::*;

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

#[inline]
pub(super) fn check(cx: &Cx<'_>, inst: Inst<'_>) {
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
