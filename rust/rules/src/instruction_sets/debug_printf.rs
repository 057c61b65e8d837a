//! NonSemantic.DebugPrintf and NonSemantic.DebugBreak.

use foldhash::HashMap;

use super::opencl_printf::operand_count;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "non-semantic/result-type", "NonSemantic.DebugPrintf and DebugBreak",
        "These instructions compute nothing, so their result type is void.";
    error OPERAND = "non-semantic/operand", "NonSemantic.DebugPrintf",
        "The format of a DebugPrintf is an OpString.";
    lint ARGUMENTS = "lint/undefined-printf", "NonSemantic.DebugPrintf",
        "A debug printf has fewer arguments than its format has specifiers.";
}

pub(super) static TOPIC: Topic = Topic {
    extended: &[(ExtSet::DebugPrintf, check_printf), (ExtSet::DebugBreak, check_break)],
    late: &[(&[&ARGUMENTS], check_arguments)],
    ..Topic::of(RULES)
};

fn check_printf(cx: &Cx<'_>, inst: Inst<'_>) {
    if inst.ext_opcode() == DebugPrintf::DebugPrintf.0 {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
        let (id, found) = (inst.id(0), cx.op_of(inst.id(0)));
        if inst.arg_count() != 0 && found != Op::String {
            report!(cx, OPERAND, inst, "{} of {inst} must be an OpString, but {id} is an {found}", inst.arg_name(0))
                .arg(0);
        }
    }
}

fn check_arguments(cx: &Cx<'_>) {
    let (printf, mut counts) = (Some((ExtSet::DebugPrintf, DebugPrintf::DebugPrintf.0)), HashMap::default());
    for inst in cx.code_with(&[Op::ExtInst]) {
        if cx.ext_inst_of(inst.result()) != printf || cx.op_of(inst.id(0)) != Op::String {
            continue;
        }
        let wanted = *counts.entry(inst.id(0)).or_insert_with(|| operand_count(&cx.def(inst.id(0)).string(0).bytes()));
        let given = inst.arg_count().saturating_sub(1);
        if given < wanted && cx.can_execute(inst) {
            let (wanted, given) = (&Count(wanted, "value"), &Count(given, "argument"));
            report!(cx, ARGUMENTS, inst, "the format prints {wanted}, but is given {given}").arg(0);
        }
    }
}

fn check_break(cx: &Cx<'_>, inst: Inst<'_>) {
    if inst.ext_opcode() == DebugBreak::DebugBreak.0 {
        cx.expect_result(inst, VOID, &RESULT_TYPE);
    }
}
