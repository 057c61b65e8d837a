//! An OpUnreachable that is executed.

use foldhash::HashSet;
use spvcheck_trials::Event;

use crate::prelude::*;

rules! {
    lint REACHED = "lint/undefined-unreachable", "SPIR-V OpUnreachable",
        "An OpUnreachable is executed whatever the inputs, or follows a demotion, which does not end the invocation. One \
         that only some inputs lead to is taken as a promise that they are never given.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&REACHED], check_module)], ..Topic::of(RULES) };

fn check_module(cx: &Cx<'_>) {
    let mut reported = HashSet::default();
    for inst in cx.code_with(&[Op::Unreachable]) {
        if let Some(demotion) = demotion_before(cx, inst).filter(|_| cx.can_execute(inst)) {
            reported.insert(inst.offset);
            report!(
                cx,
                REACHED,
                inst,
                "a demoted invocation goes on as a helper, and reaches code that is marked unreachable"
            )
            .related(demotion, "it is demoted here");
        }
    }
    for witness in cx.witnesses().iter().filter(|witness| witness.conditions.is_empty() && !witness.needs_data) {
        if let Event::Unreachable { offset, invocation } = witness.event
            && reported.insert(offset)
        {
            report!(cx, REACHED, cx.inst_at(offset), "{invocation} reaches code that is marked unreachable");
        }
    }
}

/// A demotion from which control goes straight to `end`. A call may never return.
fn demotion_before<'m>(cx: &Cx<'m>, end: Inst<'_>) -> Option<Inst<'m>> {
    let mut block = Some(cx.block_at(end)).filter(|block| cx.is_reachable(*block))?;
    loop {
        let is_deciding = |inst: &Inst<'_>| matches!(inst.op, Op::DemoteToHelperInvocation | Op::FunctionCall);
        if let Some(last) = cx.instructions_in(block).filter(is_deciding).last() {
            return Some(last).filter(|last| last.op == Op::DemoteToHelperInvocation);
        }
        block = Some(cx.cfg.dominators.parent(block))
            .filter(|above| *above != 0 && cx.terminator(*above).op == Op::Branch)?;
    }
}
