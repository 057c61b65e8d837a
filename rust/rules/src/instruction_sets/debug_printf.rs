//! NonSemantic.DebugPrintf and NonSemantic.DebugBreak.

use crate::prelude::*;

rules! {
    error RESULT_TYPE = "non-semantic/result-type", "NonSemantic.DebugPrintf and DebugBreak",
        "These instructions compute nothing, so their result type is void.";
    error OPERAND = "non-semantic/operand", "NonSemantic.DebugPrintf",
        "The format of a DebugPrintf is an OpString.";
}

pub(super) static TOPIC: Topic =
    Topic { extended: &[(ExtSet::DebugPrintf, check_printf), (ExtSet::DebugBreak, check_break)], ..Topic::of(RULES) };

fn check_defined_by(cx: &Cx<'_>, inst: Inst<'_>, index: usize, wanted: Op) {
    let (id, found) = (inst.id(index), cx.op_of(inst.id(index)));
    if index < inst.arg_count() && found != wanted {
        report!(cx, OPERAND, inst, "{} of {inst} must be an {wanted}, but {id} is an {found}", inst.arg_name(index))
            .arg(index);
    }
}

fn check_printf(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if inst.ext_opcode() == DebugPrintf::DebugPrintf.0 {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
        check_defined_by(cx, inst, 0, Op::String);
    }
    Ok(())
}

fn check_break(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if inst.ext_opcode() == DebugBreak::DebugBreak.0 {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
    }
    Ok(())
}
