//! The operands of branches and merge instructions.

use spvcheck_module::branch_targets;

use crate::prelude::*;

rules! {
    guard NOT_A_LABEL = "branch/target-not-a-label", "SPIR-V 3.3.17", "Branch targets, merge blocks and continue targets are results of OpLabel.";
    guard FOREIGN = "branch/target-in-other-function", "SPIR-V 2.16.1", "Branch targets, merge blocks and continue targets are blocks of the same function.";
    guard ENTRY_BLOCK = "branch/target-is-entry-block", "SPIR-V 2.16.1", "No branch or merge instruction names a function's first block.";
    error CONDITION = "branch/condition-type", "SPIR-V OpBranchConditional", "The condition of a branch is a Boolean scalar.";
    error WEIGHT_COUNT = "branch/weight-count", "SPIR-V OpBranchConditional", "A conditional branch has no weights or two.";
    error WEIGHT_VALUES = "branch/weight-values", "SPIR-V OpBranchConditional", "The two weights of a branch are not both zero, and their sum fits 32 bits.";
    error SAME_TARGETS = "branch/same-targets", "SPIR-V OpBranchConditional", "From SPIR-V 1.6 on, the two targets of a conditional branch differ.";
    guard MERGE_IS_HEADER = "merge/own-block", "SPIR-V 2.11.1", "A loop's merge block is not its header.";
    guard MERGE_IS_CONTINUE = "merge/same-as-continue", "SPIR-V 2.11.1", "A loop's merge block and continue target differ.";
    guard MERGE_SHARED = "merge/shared", "SPIR-V 2.11.1", "A block is the merge block of at most one header.";
    error LOOP_CONTROL = "merge/loop-control", "SPIR-V 3.2.23",
        "DontUnroll goes with none of Unroll, PeelCount and PartialCount, and an IterationMultiple is above zero.";
    lint SELECTION_CONTROL = "merge/selection-control", "SPIR-V 3.2.22", "Flatten and DontFlatten are opposite hints, so a selection with both asks for nothing.";
    error UNSTRUCTURED_CONTROL = "intel/loop-control-position", "SPV_INTEL_unstructured_loop_controls",
        "OpLoopControlINTEL directly precedes the OpBranch or OpBranchConditional of a block that heads a loop.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::BranchConditional], check_conditional),
        (&[Op::SelectionMerge], guarded!(check_selection_merge)),
        (&[Op::LoopMerge], guarded!(check_loop_merge)),
        (&[Op::LoopControlINTEL], check_unstructured_control),
    ],
    module: &[check_targets],
    features: Features::ODD_FUNCTION,
    fast_paths: &[(&[Op::BranchConditional], fast_conditional)],
    ..Topic::of(RULES)
};

/// Building the graph has tested every target, and marked the functions that have a bad one.
fn check_targets(cx: &Cx) {
    for function in cx.functions.iter().filter(|function| function.is_malformed) {
        for inst in function.blocks.clone().map(|block| cx.terminator(block)) {
            branch_targets(cx, inst).for_each(|(index, _)| drop(check_label(cx, inst, index, function)));
        }
    }
}

fn check_label(cx: &Cx, inst: Inst, index: usize, function: &Function) -> Checked {
    let (id, block) = (inst.id(index), cx.block_of(inst.id(index)));
    let finding = if !cx.is(id, IdFlags::LABEL) {
        report!(cx, NOT_A_LABEL, inst, "{inst} needs a label here, but {id} comes from {}", cx.op_of(id))
    } else if !function.blocks.contains(&block) {
        report!(cx, FOREIGN, inst, "{id} is not a block of function {}", function.id)
    } else if block == function.blocks.start {
        report!(cx, ENTRY_BLOCK, inst, "{inst} names {id}, but a function's first block can only be entered by a call")
    } else {
        return Ok(());
    };
    finding.arg(index).definition(cx, id).related(function, "in this function").stop()
}

/// With those for functions and returns, it gains 2.5% more than indexing alone.
fn fast_conditional(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let condition = pass.conditional_branch(words)?;
    Some(pass.info(condition).is_some_and(|info| info.op == Op::TypeBool) && words[2] != words[3])
}

fn check_conditional(cx: &Cx, inst: Inst) {
    cx.expect(inst, 0, BOOL, &CONDITION);
    match *inst.args() {
        [_, _, _] => {}
        [_, _, _, first, second] => {
            if first.checked_add(second).is_none_or(|sum| sum == 0) {
                report!(
                    cx,
                    WEIGHT_VALUES,
                    inst,
                    "the weights {first} and {second} must add up to between 1 and {}",
                    u32::MAX
                )
                .arg(3);
            }
        }
        _ => {
            let count = Count(inst.arg_count().saturating_sub(3), "weight");
            report!(cx, WEIGHT_COUNT, inst, "{inst} has {count}, but takes either none or 2").arg(3);
        }
    }
    if inst.arg(1) == inst.arg(2) && cx.version() >= Version::V1_6 {
        report!(cx, SAME_TARGETS, inst, "both targets are {}, but SPIR-V 1.6 needs two different ones", inst.id(1))
            .arg(2);
    }
}

fn check_merge_block(cx: &Cx, inst: Inst) -> Checked {
    if let Some(function) = cx.function_at(inst).filter(|function| function.is_malformed) {
        check_label(cx, inst, 0, function)?;
        if inst.op == Op::LoopMerge {
            check_label(cx, inst, 1, function)?;
        }
        return Ok(());
    }
    let first_header = cx.cfg.links(cx.block_of(inst.id(0))).merge_of;
    if first_header != 0 && cx.block(first_header).merge != inst.offset {
        return report!(
            cx,
            MERGE_SHARED,
            inst,
            "{} is the merge block of {} already",
            inst.id(0),
            cx.label_id(first_header)
        )
        .arg(0)
        .related(cx.merge_instruction(first_header), "declared here")
        .related(cx.def(inst.id(0)), "the merge block starts here")
        .related(cx.function_at(inst).map_or(Place::MODULE, Place::from), "in this function")
        .stop();
    }
    Ok(())
}

fn check_selection_merge(cx: &Cx, inst: Inst) -> Checked {
    let control = SelectionControl(inst.arg(1));
    if control.has(SelectionControl::Flatten) && control.has(SelectionControl::DontFlatten) {
        report!(cx, SELECTION_CONTROL, inst, "Flatten and DontFlatten contradict each other").arg(1);
    }
    check_merge_block(cx, inst)
}

fn check_loop_merge(cx: &Cx, inst: Inst) -> Checked {
    check_loop_control(cx, inst);
    check_merge_block(cx, inst)?;
    let merge = inst.id(0);
    if merge == inst.id(1) {
        return report!(cx, MERGE_IS_CONTINUE, inst, "{merge} cannot be both the merge block and the continue target")
            .arg(1)
            .stop();
    }
    if cx.block(cx.block_of(merge)).merge == inst.offset {
        return report!(cx, MERGE_IS_HEADER, inst, "{merge} is the loop's header, so it cannot be its merge block")
            .arg(0)
            .stop();
    }
    Ok(())
}

fn check_loop_control(cx: &Cx, inst: Inst) {
    use LoopControl as Control;
    let control = Control(inst.arg(2));
    let unrolling = control & (Control::Unroll | Control::PeelCount | Control::PartialCount);
    if control.has(Control::DontUnroll) && unrolling != Control::None {
        report!(cx, LOOP_CONTROL, inst, "DontUnroll contradicts {unrolling}").arg(2);
    }
    let earlier_parameters = control & (Control::DependencyLength | Control::MinIterations | Control::MaxIterations);
    let index = 3 + earlier_parameters.0.count_ones() as usize;
    if control.has(Control::IterationMultiple) && inst.arg(index) == 0 {
        report!(cx, LOOP_CONTROL, inst, "IterationMultiple is 0, but must be at least 1").arg(index);
    }
}

fn check_unstructured_control(cx: &Cx<'_>, inst: Inst<'_>) {
    let (next, block) = (cx.next_after(inst), cx.block_at(inst));
    let heads_loop = || cx.cfg.predecessors.edges(block).iter().any(|from| cx.cfg.dominators.dominates(block, *from));
    if !matches!(next.op, Op::Branch | Op::BranchConditional) {
        report!(
            cx,
            UNSTRUCTURED_CONTROL,
            inst,
            "{inst} must directly precede OpBranch or OpBranchConditional, not {next}"
        );
    } else if cx.is_in_cfg(inst) && !heads_loop() {
        report!(
            cx,
            UNSTRUCTURED_CONTROL,
            inst,
            "{inst} is for a loop's header, but no block under {} branches back to it",
            cx.label_id(block)
        );
    }
}
