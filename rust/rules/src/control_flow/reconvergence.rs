//! What `MaximallyReconvergesKHR` asks of the functions that an entry point reaches.

use spvcheck_module::ConstructKind;

use crate::prelude::*;

rules! {
    error SAME_TARGETS = "reconvergence/same-targets", "SPV_KHR_maximal_reconvergence", "Under maximal reconvergence, the two targets of a conditional branch differ.";
    error JOIN = "reconvergence/undeclared-join", "SPV_KHR_maximal_reconvergence",
        "Under maximal reconvergence, only loop headers, merge blocks, continue targets and cases have several predecessors.";
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_reconvergence],
    extensions: &[Extension::SPV_KHR_maximal_reconvergence],
    ..Topic::of(RULES)
};

static RECONVERGES: EntryFilter = EntryFilter(|_, entry| entry.has_mode(ExecutionMode::MaximallyReconvergesKHR));

fn check_reconvergence(cx: &Cx) {
    for function in cx.functions.iter().filter(|function| !function.is_malformed) {
        let Some(reached) = cx.reached_by(cx.inst_at(function.words.start), &RECONVERGES) else { continue };
        for block in function.blocks.clone() {
            let (inst, links, around) = (cx.terminator(block), cx.cfg.links(block), cx.cfg.constructs.around(block));
            if inst.op == Op::BranchConditional && inst.arg(1) == inst.arg(2) {
                report!(
                    cx,
                    SAME_TARGETS,
                    inst,
                    "both targets are {}, but {reached} is MaximallyReconvergesKHR and needs two different ones",
                    inst.id(1)
                )
                .arg(2);
            }
            let starts_construct =
                around.start == block && matches!(around.kind, ConstructKind::Case | ConstructKind::Continue);
            let count = cx.cfg.predecessors.edges(block).len();
            if count > 1 && links.merge_of == 0 && links.continue_target == 0 && !starts_construct {
                report!(
                    cx,
                    JOIN,
                    cx.label(block),
                    "{count} blocks branch to {}, but as {reached} is MaximallyReconvergesKHR, paths may join only at a loop header, merge block, continue target or case",
                    cx.label_id(block)
                );
            }
        }
    }
}
