//! What a variable pointer, one that is known only at run time, can point to.

use foldhash::HashSet;
use spvcheck_module::pointers::{Chain, is_block_array};

use super::pointer_flow::{Flood, Flow, Step};
use crate::prelude::*;

rules! {
    error LENGTH = "variable-pointer/array-length", "SPIR-V 2.16.1", "A runtime array is not measured through a variable pointer.";
    error BLOCK_ARRAY = "variable-pointer/to-block-array", "SPIR-V 2.16.1", "A variable pointer does not point to an array of blocks.";
    error MATRIX = "variable-pointer/to-matrix", "SPIR-V 2.16.1", "A variable pointer does not point to a matrix, or to anything that holds one.";
    error INSIDE_MATRIX = "variable-pointer/into-matrix", "SPIR-V 2.16.1", "A variable pointer does not point to a part of a matrix.";
    error BUFFERS = "variable-pointer/different-buffers", "SPIR-V 2.16.1",
        "Without the VariablePointers capability, the pointers that are chosen from point into one buffer, or are null.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

const ANY_STEP: &[Step] = &[Step::Same, Step::Indexed, Step::Memory];

pub(super) fn check_variable_pointers(cx: &Cx) {
    let flow = Flow::of(cx);
    let variable = flow.flood(|inst| inst.op.is(OpTraits::MAKES_VARIABLE_POINTER), &[Step::Same, Step::Indexed]);
    check_accesses(cx, &flow, &variable);
    check_block_arrays(cx, &flow, &variable);
    if cx.declared_types.contains(Contains::MATRIX) {
        check_matrices(cx, &flow, &variable);
    }
    if !cx.has(Capability::VariablePointers) {
        check_single_buffer(cx, &flow);
    }
}

fn check_accesses(cx: &Cx, flow: &Flow, variable: &Flood) {
    for inst in flow.accesses.iter().copied() {
        let at = usize::from(inst.op == Op::UntypedArrayLengthKHR);
        let id = inst.id(at);
        let Some(seed) = variable.seed_of(id) else { continue };
        let accessed = if inst.op == Op::Store { cx.arg_type(inst, 1) } else { cx.result_type(inst) };
        let finding = if !matches!(inst.op, Op::Load | Op::Store) {
            report!(cx, LENGTH, inst, "{inst} cannot take the variable pointer {id}")
        } else if cx.type_of(id).is_untyped_pointer() && accessed.contains(Contains::MATRIX) {
            report!(
                cx,
                MATRIX,
                inst,
                "the variable pointer {id} cannot reach a matrix, but it is accessed as {accessed}"
            )
        } else {
            continue;
        };
        finding.arg(at).related(cx.def(seed), "it becomes a variable pointer here");
    }
}

/// For each seed of `flood` that reaches variable pointers: the first of them, and the seed.
fn first_reached<'c>(flow: &Flow<'c>, variable: &Flood, flood: &Flood) -> Vec<(Inst<'c>, Id)> {
    let mut seen = HashSet::default();
    let pointers = flow.pointers.iter().filter(|inst| variable.seed_of(inst.result()).is_some());
    pointers.filter_map(|inst| Some((*inst, flood.seed_of(inst.result()).filter(|seed| seen.insert(*seed))?))).collect()
}

fn check_block_arrays(cx: &Cx, flow: &Flow, variable: &Flood) {
    let arrays = flow.flood(|inst| is_block_array(cx.variable_type(inst)), &[Step::Same, Step::Memory]);
    for (inst, seed) in first_reached(flow, variable, &arrays) {
        report!(cx, BLOCK_ARRAY, inst, "the variable pointer {} cannot point to an array of blocks", inst.result())
            .related(cx.def(seed), format_args!("{seed} points to one"));
    }
}

fn check_matrices(cx: &Cx, flow: &Flow, variable: &Flood) {
    let pointee = |inst: Inst| Chain::of(inst.op).map_or(cx.result_type(inst).pointee(), |chain| chain.end(cx, inst));
    let holders = flow
        .flood(|inst| pointee(inst).contains(Contains::MATRIX) && variable.seed_of(inst.result()).is_some(), ANY_STEP);
    for (_, seed) in first_reached(flow, variable, &holders) {
        let inst = cx.def(seed);
        report!(
            cx,
            MATRIX,
            inst,
            "the variable pointer {seed} cannot reach a matrix, but it points to {}",
            pointee(inst)
        )
        .result_type();
    }
    let enters_matrix = |inst: Inst| {
        holders.seed_of(inst.result()).is_none()
            && Chain::of(inst.op).is_some_and(|chain| chain.steps(cx, inst).any(|(ty, _)| ty.is_matrix()))
    };
    for (inst, seed) in first_reached(flow, variable, &flow.flood(enters_matrix, ANY_STEP)) {
        report!(cx, INSIDE_MATRIX, inst, "the variable pointer {} cannot point to a part of a matrix", inst.result())
            .related(cx.def(seed), "the matrix is indexed here");
    }
}

fn check_single_buffer(cx: &Cx, flow: &Flow) {
    let is_buffer = |inst: Inst| cx.variable_storage(inst.result()) == Some(StorageClass::StorageBuffer);
    let (buffers, mut reported) = (flow.flood_keeping::<2>(is_buffer, ANY_STEP), HashSet::default());
    for inst in flow.pointers.iter().filter(|inst| matches!(inst.op, Op::Select | Op::Phi)) {
        if let [Some(first), Some(second)] = buffers.seeds_of(inst.result())
            && reported.insert((first, second))
        {
            report!(
                cx,
                BUFFERS,
                *inst,
                "{inst} chooses between the buffers {first} and {second}, which needs the VariablePointers capability"
            )
            .related(cx.def(first), format_args!("{first} is declared here"))
            .related(cx.def(second), format_args!("{second} is declared here"));
        }
    }
}
