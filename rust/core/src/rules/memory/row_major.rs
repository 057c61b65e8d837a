//! Physical pointers into row-major matrices, which no address alone can describe.

use super::origins::{Chain, function_instructions, member_index};
use crate::rules::prelude::*;

rules! {
    warning ESCAPE = "pointer/into-row-major-matrix", "SPIR-V 2.16.1; Vulkan, Standalone SPIR-V Validation",
        "A PhysicalStorageBuffer pointer into a RowMajor matrix is only indexed further, loaded from or stored to.", vuids [4709];
}

pub(super) static TOPIC: Topic = Topic { module: &[check_row_major_pointers], ..Topic::of(RULES) };

fn check_row_major_pointers(cx: &Cx) {
    if cx.addressing_model != AddressingModel::PhysicalStorageBuffer64
        || !cx.all_decorations().any(|decorated| decorated.kind == Decoration::RowMajor)
    {
        return;
    }
    let mut is_inside = vec![false; cx.defs.slot_count()];
    let mut has_any = false;
    for inst in function_instructions(cx) {
        if let Some(chain) = Chain::of(inst.op) {
            let is_physical = cx.result_type(inst).storage() == Some(StorageClass::PhysicalStorageBuffer);
            let enters = |(ty, index): (Ty, Id)| {
                ty.member_decorations(member_index(cx, index)).has(Decoration::RowMajor)
                    && ty.member(member_index(cx, index)).without_arrays().is_matrix()
            };
            if is_physical && (is_inside[cx.defs.slot(inst.id(chain.base()))] || chain.steps(cx, inst).any(enters)) {
                (is_inside[cx.defs.slot(inst.result())], has_any) = (true, true);
            }
        } else if has_any && !matches!(inst.op, Op::Load | Op::ExtInst) {
            cx.for_each_id(inst, |word, id| {
                if is_inside[cx.defs.slot(id)] && (inst.op, word) != (Op::Store, 1) {
                    report!(
                        cx,
                        ESCAPE,
                        inst,
                        "{id} points into a RowMajor matrix, so it can only be loaded from or stored to"
                    )
                    .word(word)
                    .related(cx.def(id), "defined here");
                }
            });
        }
    }
}
