//! Instructions that need their neighbours, where a branch keeps some of those away.

use spvcheck_module::flow::Path;
use spvcheck_module::uniformity::{Divergence, Evidence, Group};

use super::{can_run, on_request};
use crate::rules::prelude::*;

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

pub(super) static TOPIC: Topic = Topic {
    applies: on_request,
    handlers: &[
        (
            &[
                Op::DPdx,
                Op::DPdy,
                Op::Fwidth,
                Op::DPdxFine,
                Op::DPdyFine,
                Op::FwidthFine,
                Op::DPdxCoarse,
                Op::DPdyCoarse,
                Op::FwidthCoarse,
                Op::ImageQueryLod,
                Op::ImageSampleImplicitLod,
                Op::ImageSampleDrefImplicitLod,
                Op::ImageSampleProjImplicitLod,
                Op::ImageSampleProjDrefImplicitLod,
                Op::ImageSparseSampleImplicitLod,
                Op::ImageSparseSampleDrefImplicitLod,
            ],
            check_derivative,
        ),
        (&[Op::ControlBarrier], check_collective),
        (OpTraits::UNIFORM_GROUP.ops(), check_collective),
        (&[Op::GroupNonUniformBroadcast, Op::GroupBroadcast], check_broadcast),
    ],
    ..Topic::of(RULES)
};

fn show_branch(cx: &Cx<'_>, finding: Finding<'_, Rule>, Divergence { branch, origin, .. }: Divergence) {
    finding.related(cx.inst_at(branch), format_args!("this branch depends on {origin}"));
}

fn check_derivative(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if let Some(found) = cx.divergence(inst, Group::quad_in(cx.stages_at(inst))).filter(|_| can_run(cx, inst)) {
        show_branch(
            cx,
            report!(cx, DERIVATIVE, inst, "{inst} needs a whole quad, but a branch can leave part of it behind"),
            found,
        );
    }
    Ok(())
}

fn check_collective(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    // A subgroup's barrier waits only for those that take part, and so do AMD's non-uniform operations.
    let group = match cx.constant(inst.id(0)).map(|scope| Scope(scope as u32)) {
        _ if inst.op.info().is_some_and(|info| info.name.contains("NonUniform")) => return Ok(()),
        Some(Scope::Workgroup) => Group::All,
        Some(Scope::Subgroup) if inst.op != Op::ControlBarrier => Group::Subgroup,
        _ => return Ok(()),
    };
    if let Some(found) =
        cx.divergence(inst, group).filter(|found| found.evidence == Evidence::Certain && can_run(cx, inst))
    {
        show_branch(
            cx,
            report!(cx, BARRIER, inst, "{inst} needs all invocations of its group, but only some get here"),
            found,
        );
    }
    Ok(())
}

fn check_broadcast(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let certain = |path: Path| {
        cx.disagreement(inst.id(2), path.steps(), inst, Group::Subgroup)
            .filter(|found| found.evidence == Evidence::Certain)
    };
    if let Some(found) = Path::components(cx.arg_type(inst, 2)).find_map(certain).filter(|_| can_run(cx, inst)) {
        report!(cx, BROADCAST, inst, "{} of {inst} differs between invocations, which is undefined", inst.arg_name(2))
            .arg(2)
            .related(cx.def(found.origin), format_args!("it depends on {}", found.origin));
    }
    Ok(())
}
