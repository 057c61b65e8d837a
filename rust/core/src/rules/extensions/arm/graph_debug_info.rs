//! How NonSemantic.Graph.DebugInfo refers to graphs and tensors. Its other operands are checked with the extended sets.

use spvcheck_binary::HEADER_WORDS;

use crate::rules::prelude::*;

rules! {
    error OPERAND = "graph/debug-info-operand", "NonSemantic.Graph.DebugInfo",
        "DebugOperation lists instructions of the graph that it belongs to. DebugTensor names a tensor, or picks one \
         from a composite with a 32-bit unsigned constant.";
}

pub(super) static TOPIC: Topic = Topic { extended: &[(ExtSet::GraphDebugInfo, instruction)], ..Topic::of(RULES) };

fn instruction(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    match GraphDebugInfo(inst.ext_opcode()) {
        GraphDebugInfo::DebugOperation => operation(cx, inst),
        GraphDebugInfo::DebugTensor => tensor(cx, inst),
        _ => {}
    }
    Ok(())
}

fn expect(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, fits: bool, wanted: &str) {
    if !fits {
        let (name, id) = (inst.arg_name(arg), inst.id(arg));
        report!(cx, OPERAND, inst, "{name} of {inst} must be {wanted}, which {id} is not")
            .arg(arg)
            .related(cx.def(id), format_args!("{id} is defined here"));
    }
}

/// The offsets of every `OpGraphEndARM`.
struct GraphEnds(Vec<u32>);

fn operation(cx: &Cx<'_>, inst: Inst<'_>) {
    if cx.ext_inst_of(inst.id(0)) != Some((ExtSet::GraphDebugInfo, GraphDebugInfo::DebugGraph.0)) {
        return;
    }
    let graph = cx.def(cx.def(inst.id(0)).id(0));
    if graph.op != Op::GraphARM {
        return;
    }
    let ends = cx.memo(|| {
        let ends = cx.instructions_from(HEADER_WORDS as u32).filter(|inst| inst.op == Op::GraphEndARM);
        GraphEnds(ends.map(|end| end.offset).collect())
    });
    let end = ends.0.get(ends.0.partition_point(|end| *end < graph.offset)).copied().unwrap_or(u32::MAX);
    for (arg, id) in inst.ids_from(2) {
        expect(cx, inst, arg, (graph.offset..end).contains(&cx.def(id).offset), "within the described graph");
    }
}

fn tensor(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.arg_type(inst, 0);
    let is_tensor = |ty: Ty<'_>| ty.has(Traits::TENSOR);
    if inst.arg_count() < 3 {
        return expect(cx, inst, 0, is_tensor(ty), "a tensor when there is no Index");
    }
    let holds_tensors =
        if ty.is_struct() { ty.members().all(is_tensor) } else { ty.is_array() && is_tensor(ty.inner()) };
    expect(cx, inst, 0, holds_tensors, "a composite of tensors when there is an Index");
    expect(cx, inst, 2, cx.arg_fits(inst, 2, UINT32.constant()), "a 32-bit unsigned constant");
}
