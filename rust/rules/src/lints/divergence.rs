//! Instructions that need their neighbours, where a branch keeps some of those away.

use spvcheck_engine::operands::uniformity::{disagreement, show_branch};
use spvcheck_module::uniformity::{Certainty, Group};

use crate::prelude::*;

rules! {
    lint DERIVATIVE = "lint/divergent-derivative", "SPIR-V 2.19",
        "A derivative, or a sample that takes its level of detail from one, is under a branch that splits quads. Its \
         result is undefined where they are split.";
    lint BARRIER = "lint/divergent-barrier", "SPIR-V OpControlBarrier, 3.3.21",
        "A workgroup barrier, or an operation of a whole group, is under a branch that only some invocations take. \
         The others may hang.";
    lint BROADCAST = "lint/divergent-broadcast", "SPIR-V OpGroupNonUniformBroadcast, OpGroupBroadcast",
        "Invocations disagree on which of them a broadcast reads. That takes a shuffle.";
}

#[inline]
pub(super) fn check(cx: &Cx<'_>, inst: Inst<'_>) {
    match inst.op {
        Op::DPdx
        | Op::DPdy
        | Op::Fwidth
        | Op::DPdxFine
        | Op::DPdyFine
        | Op::FwidthFine
        | Op::DPdxCoarse
        | Op::DPdyCoarse
        | Op::FwidthCoarse
        | Op::ImageQueryLod
        | Op::ImageSampleImplicitLod
        | Op::ImageSampleDrefImplicitLod
        | Op::ImageSampleProjImplicitLod
        | Op::ImageSampleProjDrefImplicitLod
        | Op::ImageSparseSampleImplicitLod
        | Op::ImageSparseSampleDrefImplicitLod => check_derivative(cx, inst),
        Op::GroupNonUniformBroadcast | Op::GroupBroadcast => check_broadcast(cx, inst),
        _ => {}
    }
    if inst.op == Op::ControlBarrier || inst.op.is(OpTraits::UNIFORM_GROUP) {
        check_collective(cx, inst);
    }
}

fn check_derivative(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(found) = cx.divergence(inst, Group::quad_in(cx.stages_at(inst))) {
        show_branch(
            cx,
            report!(cx, DERIVATIVE, inst, "{inst} needs a whole quad, but a branch can leave part of it behind"),
            found,
        );
    }
}

fn check_collective(cx: &Cx<'_>, inst: Inst<'_>) {
    // A subgroup's barrier waits only for those that take part, and so do AMD's non-uniform operations.
    let group = match cx.constant(inst.id(0)).map(|scope| Scope(scope as u32)) {
        _ if inst.op.info().is_some_and(|info| info.name.contains("NonUniform")) => return,
        Some(Scope::Workgroup) => Group::All,
        Some(Scope::Subgroup) if inst.op != Op::ControlBarrier => Group::Subgroup,
        _ => return,
    };
    if let Some(found) = cx.divergence(inst, group).filter(|found| found.certainty >= Certainty::Likely) {
        show_branch(
            cx,
            report!(cx, BARRIER, inst, "{inst} needs all invocations of its group, but only some get here"),
            found,
        );
    }
}

fn check_broadcast(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(found) = disagreement(cx, inst, inst.id(2), Group::Subgroup) {
        report!(cx, BROADCAST, inst, "{} of {inst} differs between invocations, which is undefined", inst.arg_name(2))
            .arg(2)
            .related(cx.def(found.origin), format_args!("it depends on {}", found.origin));
    }
}
