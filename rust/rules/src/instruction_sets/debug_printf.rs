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

fn check_printf(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if inst.ext_opcode() == DebugPrintf::DebugPrintf.0 {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
        let (id, found) = (inst.id(0), cx.op_of(inst.id(0)));
        if inst.arg_count() != 0 && found != Op::String {
            report!(cx, OPERAND, inst, "{} of {inst} must be an OpString, but {id} is an {found}", inst.arg_name(0))
                .arg(0);
        }
    }
    Ok(())
}

fn check_break(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if inst.ext_opcode() == DebugBreak::DebugBreak.0 {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
    }
    Ok(())
}
