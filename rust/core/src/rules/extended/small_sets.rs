//! The non-semantic sets of a few instructions, none of which spirv-val checks: printing, breakpoints, graph names.

use crate::rules::prelude::*;

rules! {
    warning RESULT_TYPE = "non-semantic/result-type", "NonSemantic.DebugPrintf, DebugBreak and Graph.DebugInfo",
        "These instructions compute nothing, so their result type is void.";
    warning OPERAND = "non-semantic/operand", "NonSemantic.DebugPrintf and Graph.DebugInfo",
        "A format or a name is an OpString, and an operand that stands for a graph is one.";
}

pub(super) static TOPIC: Topic = Topic {
    extended: &[
        (ExtSet::DebugPrintf, check_printf),
        (ExtSet::DebugBreak, check_break),
        (ExtSet::GraphDebugInfo, check_graph),
    ],
    ..Topic::of(RULES)
};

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

fn check_graph(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    const GRAPH: (ExtSet, u32) = (ExtSet::GraphDebugInfo, GraphDebugInfo::DebugGraph.0);
    let subject = inst.id(0);
    match GraphDebugInfo(inst.ext_opcode()) {
        GraphDebugInfo::DebugGraph => check_defined_by(cx, inst, 0, Op::GraphARM),
        GraphDebugInfo::DebugOperation if cx.ext_inst_of(subject) != Some(GRAPH) => {
            report!(cx, OPERAND, inst, "{inst} must belong to a DebugGraph, but {subject} is not one").arg(0);
        }
        GraphDebugInfo::DebugOperation | GraphDebugInfo::DebugTensor => {}
        _ => return Ok(()),
    }
    cx.expect_result(inst, VOID, &RESULT_TYPE);
    check_defined_by(cx, inst, 1, Op::String);
    Ok(())
}
