//! Definitions dominate their uses, and blocks follow their dominators.

use crate::prelude::*;

rules! {
    error NOT_DOMINATING = "id/definition-not-dominating", "SPIR-V 2.16.1", "Every path to a use of an id passes through its definition.";
    error FOREIGN = "id/other-function", "SPIR-V 2.16.1", "An id that is defined in a function is used only there.";
    error BLOCK_ORDER = "cfg/block-order", "SPIR-V 2.16.1", "A block stands after every block that dominates it.";
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_uses, check_block_order], features: Features::CONTROL_FLOW, ..Topic::of(RULES) };

fn check_uses(cx: &Cx) {
    let mut last_reported = Id(0);
    for &(IdUse { id, offset }, block) in &cx.cross_block_uses {
        let home = cx.block_of(id);
        if cx.cfg.dominators.dominates(home, block) || id == last_reported || cx.findings.is_full() {
            continue;
        }
        let inst = cx.inst_at(offset);
        let Some(function) = cx.function_at(inst) else { continue };
        let finding = if !function.blocks.contains(&home) {
            report!(cx, FOREIGN, inst, "{id} belongs to another function, so {} cannot use it", function.id)
        } else if cx.cfg.dominators.reaches(block) {
            let (home, block) = (cx.label_id(home), cx.label_id(block));
            report!(
                cx,
                NOT_DOMINATING,
                inst,
                "{id} is defined in block {home}, but block {block} can be reached without passing there"
            )
        } else {
            continue;
        };
        last_reported = if finding.is_recorded() { id } else { last_reported };
        finding.naming(cx, inst, id).definition(cx, id).related(cx.label(block), "the use is in this block");
    }
}

fn check_block_order(cx: &Cx) {
    for &block in &cx.cfg.dominators.postorder {
        let dominator = cx.cfg.dominators.parent(block);
        if dominator > block {
            let (own, other) = (cx.label(block), cx.label(dominator));
            report!(
                cx,
                BLOCK_ORDER,
                own,
                "block {} stands before {}, though every path to it passes there",
                own.result(),
                other.result()
            )
            .related(other, "the dominating block starts here");
        }
    }
}
