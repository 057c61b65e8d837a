//! The NonSemantic.Graph.DebugInfo instruction set.

use spvcheck_binary::HEADER_WORDS;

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

fn instruction(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    match GraphDebugInfo(inst.ext_opcode()) {
        GraphDebugInfo::DebugGraph => expect(cx, inst, 0, cx.op_of(inst.id(0)) == Op::GraphARM, "an OpGraphARM"),
        GraphDebugInfo::DebugOperation => operation(cx, inst),
        GraphDebugInfo::DebugTensor => tensor(cx, inst),
        _ => return Ok(()),
    }
    expect(cx, inst, 1, cx.op_of(inst.id(1)) == Op::String, "an OpString");
    cx.expect_result(inst, VOID, &RESULT_TYPE);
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
        if ty.is_struct() { is_struct_of_tensors(cx, ty) } else { ty.is_array() && is_tensor(ty.inner()) };
    expect(cx, inst, 0, holds_tensors, "a composite of tensors when there is an Index");
    expect(cx, inst, 2, cx.arg_fits(inst, 2, UINT32.constant()), "a 32-bit unsigned constant");
}

/// By type index, whether every member is a tensor.
struct TensorStructs(Vec<bool>);

fn is_struct_of_tensors(cx: &Cx<'_>, ty: Ty<'_>) -> bool {
    let structs = cx.memo(|| {
        let answers = cx.types().map(|ty| ty.members().all(|member| member.has(Traits::TENSOR)));
        TensorStructs(std::iter::once(false).chain(answers).collect())
    });
    structs.0.get(ty.index()) == Some(&true)
}
