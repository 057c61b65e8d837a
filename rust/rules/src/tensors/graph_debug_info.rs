//! The NonSemantic.Graph.DebugInfo instruction set.

use crate::prelude::*;

rules! {
    error OPERAND = "graph/debug-info-operand", "NonSemantic.Graph.DebugInfo",
        "Graph debug information attaches an OpString to a graph, to instructions of a described graph, or to a \
         tensor. \
         A tensor within a composite is picked by a 32-bit unsigned constant.";
    error RESULT_TYPE = "graph/debug-info-result", "NonSemantic.Graph.DebugInfo",
        "Graph debug instructions have the result type void.";
}

pub(super) static TOPIC: Topic = Topic { extended: &[(ExtSet::GraphDebugInfo, instruction)], ..Topic::of(RULES) };

fn instruction(cx: &Cx<'_>, inst: Inst<'_>) {
    match GraphDebugInfo(inst.ext_opcode()) {
        GraphDebugInfo::DebugGraph => expect(cx, inst, 0, cx.op_of(inst.id(0)) == Op::GraphARM, "an OpGraphARM"),
        GraphDebugInfo::DebugOperation => operation(cx, inst),
        GraphDebugInfo::DebugTensor => tensor(cx, inst),
        _ => return,
    }
    expect(cx, inst, 1, cx.op_of(inst.id(1)) == Op::String, "an OpString");
    cx.expect_result(inst, VOID, &RESULT_TYPE);
}

fn expect(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, fits: bool, wanted: &str) {
    if !fits {
        let (name, id) = (inst.arg_name(arg), inst.id(arg));
        report!(cx, OPERAND, inst, "{name} of {inst} must be {wanted}, which {id} is not").arg(arg).definition(cx, id);
    }
}

/// The offsets of every `OpGraphEndARM`.
struct GraphEnds(Vec<u32>);

fn operation(cx: &Cx<'_>, inst: Inst<'_>) {
    if cx.ext_inst_of(inst.id(0)) != Some((ExtSet::GraphDebugInfo, GraphDebugInfo::DebugGraph.0)) {
        return expect(cx, inst, 0, false, "a DebugGraph");
    }
    let graph = cx.def(cx.def(inst.id(0)).id(0));
    if graph.op != Op::GraphARM {
        return;
    }
    if inst.arg_count() < 3 {
        report!(cx, OPERAND, inst, "{inst} must describe one or more instructions, but it lists none");
    }
    let ends = cx.memo(|| {
        let ends = cx.instructions().filter(|inst| inst.op == Op::GraphEndARM);
        GraphEnds(ends.map(|end| end.offset).collect())
    });
    let end = ends.0.get(ends.0.partition_point(|end| *end < graph.offset)).copied().unwrap_or(u32::MAX);
    for (arg, id) in inst.ids_from(2) {
        expect(cx, inst, arg, (graph.offset..end).contains(&cx.def(id).offset), "within the described graph");
    }
}

fn tensor(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.arg_type(inst, 0);

    if inst.arg_count() < 3 {
        return expect(cx, inst, 0, ty.has(Traits::TENSOR), "a tensor when there is no Index");
    }
    let holds_tensors = (ty.is_struct() || ty.is_array())
        && cx.per_type(ty, |_, ty, _| ty.parts().all(|part| part.has(Traits::TENSOR)));
    expect(cx, inst, 0, holds_tensors, "a composite of tensors when there is an Index");
    expect(cx, inst, 2, cx.arg_fits(inst, 2, UINT32.constant()), "a 32-bit unsigned constant");
}
