//! Physical pointers into matrices, whose layout no address alone can describe.

use super::pointees::MATRIX;
use crate::prelude::*;
use spvcheck_module::pointers::{Chain, member_index};

rules! {
    error ESCAPE = "pointer/into-row-major-matrix", "SPIR-V 2.16.1; Vulkan, Standalone SPIR-V Validation",
        "A PhysicalStorageBuffer pointer into a RowMajor matrix is only indexed further, loaded from or stored to.", vuids [4709];
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_row_major_pointers], types: Contains::PHYSICAL_POINTER, ..Topic::of(RULES) };

fn check_row_major_pointers(cx: &Cx) {
    if cx.addressing_model != AddressingModel::PhysicalStorageBuffer64
        || !cx.types().any(|ty| {
            ty.storage() == Some(StorageClass::PhysicalStorageBuffer) && ty.pointee().contains(Contains::MATRIX)
        })
    {
        return;
    }
    // For a pointer into a matrix, whether that is RowMajor.
    let mut inside = vec![None; cx.defs.slot_count()];
    let mut has_any = false;
    for inst in cx.code() {
        if let Some(chain) = Chain::of(inst.op) {
            let is_physical = cx.result_type(inst).storage() == Some(StorageClass::PhysicalStorageBuffer);
            let enters = |(ty, index): (Ty, Id)| {
                let member = member_index(cx, index);
                ty.member(member)
                    .without_arrays()
                    .is_matrix()
                    .then(|| ty.member_decorations(member).has(Decoration::RowMajor))
            };
            let found = inside[cx.defs.slot(inst.id(chain.base()))].or_else(|| chain.steps(cx, inst).find_map(enters));
            if is_physical && found.is_some() {
                (inside[cx.defs.slot(inst.result())], has_any) = (found, true);
            }
        } else if has_any && !matches!(inst.op, Op::Load | Op::ExtInst) {
            cx.for_each_id(inst, |word, id| {
                if let Some(is_row_major) = inside[cx.defs.slot(id)]
                    && (inst.op, word) != (Op::Store, 1)
                {
                    let (rule, order) = if is_row_major { (&ESCAPE, "RowMajor") } else { (&MATRIX, "ColMajor") };
                    report!(
                        cx,
                        *rule,
                        inst,
                        "{id} points into a {order} matrix, so it can only be loaded from or stored to"
                    )
                    .word(word)
                    .related(cx.def(id), "defined here");
                }
            });
        }
    }
}
