//! Type declarations.

mod aggregates;
mod functions;
mod numbers;
mod pointers;
mod uniqueness;

use crate::prelude::*;

rules! {
    guard NOT_A_TYPE = "type/operand-not-a-type", "SPIR-V 3.3.6",
        "The components, elements, members, pointees and parameters of a type are types.";
    error VOID_PART = "type/void-part", "SPIR-V 2.2.2, 3.3.6",
        "Void has no values, so no element, member or parameter has that type.";
}

pub(super) static TOPICS: &[&Topic] =
    &[&Topic::of(RULES), &numbers::TOPIC, &aggregates::TOPIC, &pointers::TOPIC, &functions::TOPIC, &uniqueness::TOPIC];

/// The type that argument `index` of a type declaration names.
#[inline(always)]
fn type_operand<'c>(cx: &'c Cx, inst: Inst, index: usize) -> Checked<Ty<'c>> {
    let (id, ty) = (inst.id(index), cx.ty(inst.id(index)));
    if ty.exists() {
        return Ok(ty);
    }
    report!(cx, NOT_A_TYPE, inst, "{inst} takes a type here, but {id} comes from {}", cx.op_of(id))
        .arg(index)
        .definition(cx, id)
        .stop()
}

/// Like `type_operand`, for a `part` that holds a value.
#[inline(always)]
fn part_type<'c>(cx: &'c Cx, inst: Inst, index: usize, part: &str) -> Checked<Ty<'c>> {
    let ty = type_operand(cx, inst, index)?;
    if ty.is_void() {
        let finding = report!(cx, VOID_PART, inst, "{part} of {} cannot be void", inst.result()).arg(index);
        // A function with a void parameter can still be checked.
        if inst.op != Op::TypeFunction {
            finding.poisons();
        }
    }
    Ok(ty)
}
