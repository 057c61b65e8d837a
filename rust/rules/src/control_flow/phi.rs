//! `OpPhi`.

use smallvec::smallvec;

use crate::prelude::*;

rules! {
    error RESULT_TYPE = "phi/result-type", "SPIR-V OpPhi, 2.16.1", "OpPhi does not choose between void values, sampled images or, in shaders, images and samplers.";
    guard PAIRS = "phi/unpaired-operand", "SPIR-V OpPhi", "The operands of OpPhi are pairs of a value and a block.";
    error VALUE_TYPE = "phi/value-type", "SPIR-V OpPhi", "Each value of an OpPhi has its result type.";
    guard PARENT = "phi/parents", "SPIR-V OpPhi", "OpPhi names each predecessor of its block exactly once, and nothing else.";
    error DOMINANCE = "phi/value-not-dominating", "SPIR-V OpPhi", "Each value of an OpPhi is defined on every path to the end of the block that it is paired with.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Phi], |cx, inst| cx.findings.unless_valid(is_valid_pair(cx, inst), || _ = check_phi(cx, inst)))],
    ..Topic::of(RULES)
};

/// The fast path, for a choice between two numbers. Gains 1%, and over 4% with those for comparisons, branches and returns.
#[inline]
fn is_valid_pair(cx: &Cx, inst: Inst) -> bool {
    let [first, first_parent, second, second_parent] = *inst.args() else { return false };
    let result = cx.result_type(inst);
    let Some(one) = incoming_block(cx, result, Id(first), Id(first_parent)) else { return false };
    let Some(other) = incoming_block(cx, result, Id(second), Id(second_parent)) else { return false };
    result.has(Traits::SCALAR | Traits::VECTOR)
        && cx.cfg.predecessors.edges(cx.block_of(inst.result())) == [one.min(other), one.max(other)]
}

/// The block of `parent`, if `value` is a `result` that is available there.
#[inline(always)]
fn incoming_block(cx: &Cx, result: Ty, value: Id, parent: Id) -> Option<BlockIndex> {
    let (home, from) = (cx.block_of(value), cx.block_of(parent));
    let is_available = home == 0 || cx.cfg.dominators.dominates(home, from);
    (cx.type_of(value) == result && cx.is(parent, IdFlags::LABEL) && is_available).then_some(from)
}

#[inline(never)]
fn check_phi(cx: &Cx, inst: Inst) -> Checked {
    let result = cx.result_type(inst);
    let may_choose_handles = || cx.option(Options::BEFORE_HLSL_LEGALIZATION) || cx.has(Capability::BindlessTextureNV);
    let is_forbidden = match result.op() {
        Op::TypeVoid => true,
        Op::TypeSampledImage => !may_choose_handles(),
        Op::TypeImage | Op::TypeSampler => cx.has(Capability::Shader) && !may_choose_handles(),
        _ => false,
    };
    if is_forbidden {
        report!(cx, RESULT_TYPE, inst, "OpPhi cannot give a result of type {result}").result_type();
    }
    if !inst.arg_count().is_multiple_of(2) {
        let last = inst.arg_count() - 1;
        return report!(cx, PAIRS, inst, "{} has no block to go with it", inst.id(last)).arg(last).stop();
    }
    if let Some((index, id)) = inst.ids_from(0).step_by(2).find(|(_, id)| cx.type_of(*id) != result) {
        report!(cx, VALUE_TYPE, inst, "{id} is {}, but the OpPhi gives {result}", cx.type_of(id))
            .arg(index)
            .related(cx.def(id), "defined here");
    }

    let block = cx.block_of(inst.result());
    if let Some(function) = cx.function_at(inst).filter(|function| !function.is_malformed) {
        check_parents(cx, inst, block)?;
        check_dominance(cx, inst, function);
    }
    Ok(())
}

fn check_parents(cx: &Cx, inst: Inst, block: BlockIndex) -> Checked {
    let (predecessors, own) = (cx.cfg.predecessors.edges(block), cx.label_id(block));
    // One more than it can name is enough to find one that it lacks.
    let mut is_named: SmallVec<[bool; 32]> = smallvec![false; predecessors.len().min(inst.arg_count() / 2 + 1)];
    for (index, parent) in inst.ids_from(1).step_by(2) {
        let finding = match predecessors.binary_search(&cx.block_of(parent)) {
            _ if !cx.is(parent, IdFlags::LABEL) => {
                report!(cx, PARENT, inst, "OpPhi needs a label here, but {parent} comes from {}", cx.op_of(parent))
            }
            Err(_) => report!(cx, PARENT, inst, "{parent} does not branch to {own}, so no value can come from it"),
            Ok(rank) if is_named.get_mut(rank).is_some_and(|named| std::mem::replace(named, true)) => {
                report!(cx, PARENT, inst, "OpPhi names {parent} twice")
            }
            Ok(_) => continue,
        };
        return finding.arg(index).stop();
    }
    if let Some((missing, _)) = predecessors.iter().zip(is_named).find(|(_, named)| !named) {
        return report!(cx, PARENT, inst, "OpPhi has no value for {}, which branches to {own}", cx.label_id(*missing))
            .related(cx.terminator(*missing), "the branch is here")
            .stop();
    }
    Ok(())
}

fn check_dominance(cx: &Cx, inst: Inst, function: &Function) {
    for (index, value) in inst.ids_from(0).step_by(2) {
        let (home, parent) = (cx.block_of(value), inst.id(index + 1));
        let (dominators, from) = (&cx.cfg.dominators, cx.block_of(parent));
        let is_available = home == 0
            || dominators.dominates(home, from)
            || (!dominators.reaches(from) && function.blocks.contains(&home));
        if !is_available {
            report!(
                cx,
                DOMINANCE,
                inst,
                "{value} is not defined on every path to {parent}, the block that it comes from"
            )
            .arg(index)
            .definition(cx, value)
            .related(cx.def(parent), text!("{parent} starts here"));
        }
    }
}
