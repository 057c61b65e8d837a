//! The invocations that share a cooperative matrix work on it together.

use spvcheck_engine::operands::uniformity::{WITHIN_SUBGROUP, expect_agreed, expect_together};
use spvcheck_module::uniformity::Group;

use super::matrix::Matrix;
use crate::prelude::*;

rules! {
    error DIVERGENT = "cooperative-matrix/divergent", "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_matrix",
        "All invocations that share a matrix load, store or multiply it together. Reported where a branch certainly keeps \
         some away.";
    error DIFFERS = "cooperative-matrix/operand-differs", "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_matrix",
        "All invocations that share a matrix give it the same pointer, stride, filling value and factor. Reported where \
         they certainly differ.";
    error BITCAST = "cooperative-matrix/float-bitcast", "SPV_KHR_cooperative_matrix",
        "OpBitcast goes only between matrices of integers.";
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_instructions],
    capabilities: &[Capability::CooperativeMatrixKHR, Capability::CooperativeMatrixNV],
    ..Topic::of(RULES)
};

fn check_instructions(cx: &Cx<'_>) {
    if !cx.declared_types.contains(Contains::COOP_MATRIX) {
        return;
    }
    for inst in cx.code() {
        let ty = match inst.op {
            Op::CooperativeMatrixStoreKHR | Op::CooperativeMatrixStoreNV | Op::CooperativeMatrixStoreTensorNV => {
                cx.arg_type(inst, 1)
            }
            _ => cx.result_type(inst),
        };
        if !ty.is_coop_matrix() {
            continue;
        }
        let is_workgroup = Matrix::of(cx, ty).scope == Some(Scope::Workgroup.0.into());
        let group = if is_workgroup { Group::All } else { WITHIN_SUBGROUP };
        match inst.op {
            Op::CooperativeMatrixLoadKHR
            | Op::CooperativeMatrixStoreKHR
            | Op::CooperativeMatrixLoadNV
            | Op::CooperativeMatrixStoreNV => {
                check_together(cx, inst, group);
                check_pointer(cx, inst, group);
                // The layout and the stride follow the pointer and any object.
                let first = 1 + usize::from(!cx.result_type(inst).exists());
                inst.ids_from(first).take(2).for_each(|(arg, id)| expect_agreed(cx, inst, arg, id, group, &DIFFERS));
            }
            Op::CooperativeMatrixLoadTensorNV | Op::CooperativeMatrixStoreTensorNV => {
                check_together(cx, inst, group);
                check_pointer(cx, inst, group);
            }
            Op::CooperativeMatrixMulAddKHR | Op::CooperativeMatrixMulAddNV => check_together(cx, inst, group),
            Op::CompositeConstruct if ty.has(Traits::COOP_MATRIX_KHR) => {
                expect_agreed(cx, inst, 0, inst.id(0), group, &DIFFERS)
            }
            Op::MatrixTimesScalar if ty.has(Traits::COOP_MATRIX_KHR) => {
                expect_agreed(cx, inst, 1, inst.id(1), group, &DIFFERS)
            }
            Op::Bitcast if !ty.is_int() || !cx.arg_type(inst, 0).is_int() => {
                report!(
                    cx,
                    BITCAST,
                    inst,
                    "{inst} is for matrices of integers, but goes from {} to {ty}",
                    cx.arg_type(inst, 0)
                );
            }
            _ => {}
        }
    }
}

fn check_together(cx: &Cx<'_>, inst: Inst<'_>, group: Group) {
    expect_together(cx, inst, group, "that share the matrix", &DIVERGENT, 0);
}

fn check_pointer(cx: &Cx<'_>, inst: Inst<'_>, group: Group) {
    let pointer = cx.def(inst.id(0));
    if let Some(chain) = Chain::of(pointer.op).filter(|_| cx.afford(pointer.arg_count(), inst)) {
        pointer.ids_from(chain.base() + 1).for_each(|(_, index)| expect_agreed(cx, inst, 0, index, group, &DIFFERS));
    }
}
