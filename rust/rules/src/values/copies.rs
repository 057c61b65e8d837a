//! Instructions that pass a value on: as it is, or with another type of the same logical structure.

use spvcheck_engine::type_matching::logically_match;

use super::{blame, reject_result};
use crate::prelude::*;

rules! {
    error TYPE = "copy/type-mismatch", "SPIR-V 3.3.12",
        "OpCopyObject, OpFreezeKHR and OpArithmeticFenceEXT have the type of their operand, which is not void.";
    error SAME_TYPE = "copy/logical-same-type", "SPIR-V 3.3.12", "OpCopyLogical changes the type of its operand.";
    error STRUCTURE = "copy/logical-mismatch", "SPIR-V 3.3.12",
        "OpCopyLogical goes between arrays or structs that differ only in decorations: at every level they have the \
         same Length operand or number of members, and they end in the same types.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CopyObject, Op::FreezeKHR, Op::ArithmeticFenceEXT], check_copy),
        (&[Op::CopyLogical], check_logical_copy),
    ],
    uniform: &[(&[Op::CopyObject], ANY.forms(Traits::FORMS.difference(Traits::VOID).difference(Traits::NOT_A_TYPE)))],
    ..Topic::of(RULES)
};

fn check_copy(cx: &Cx, inst: Inst) {
    if cx.result_type(inst).is_void() {
        reject_result(cx, inst, &TYPE, "the type of a value");
    } else {
        cx.expect(inst, 0, SAME_AS_RESULT, &TYPE);
    }
}

fn check_logical_copy(cx: &Cx, inst: Inst) {
    let (result, operand, id) = (cx.result_type(inst), cx.arg_type(inst, 0), inst.id(0));
    if result == operand {
        let finding = report!(cx, SAME_TYPE, inst, "{inst} must change the type, but {id} is {result} already");
        blame(cx, finding, inst, 0).help("use `OpCopyObject`");
        return;
    }
    // Usually one struct is the other with different offsets.
    if result.is_struct()
        && operand.is_struct()
        && result.member_count() <= 16
        && result.members().eq(operand.members())
    {
        return;
    }
    if !logically_match(cx, result, operand) {
        let finding = report!(
            cx,
            STRUCTURE,
            inst,
            "{inst} cannot copy {id}, which is {operand}, to {result}: their structure differs"
        )
        .related(result, "the Result Type is declared here")
        .related(operand, "the operand's type is declared here");
        blame(cx, finding, inst, 0);
    }
}
