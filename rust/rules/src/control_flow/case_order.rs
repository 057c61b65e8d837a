//! The order of the targets of an `OpSwitch` that do not fall through.

use foldhash::HashSet;
use spvcheck_module::branch_targets;

use crate::prelude::*;

rules! {
    error SCATTERED = "switch/scattered-targets", "SPIR-V 2.11.3", "In a structured switch, the literals that go to one block stand together.";
}

pub(super) static TOPIC: Topic = Topic { handlers: &[(&[Op::Switch], check_order)], ..Topic::of(RULES) };

fn check_order(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let header = cx.block_at(inst);
    if cx.block(header).merge == 0 || !cx.cfg.structural.reaches(header) {
        return Ok(());
    }
    let (mut seen, mut previous) = (HashSet::default(), Id(0));
    let mut cases = branch_targets(cx, inst).skip(1);
    if let Some((at, label)) =
        cases.find(|(_, label)| std::mem::replace(&mut previous, *label) != *label && !seen.insert(*label))
    {
        report!(
            cx,
            SCATTERED,
            inst,
            "the literals that go to {label} must stand together, but other targets come between them"
        )
        .arg(at);
    }
    Ok(())
}
