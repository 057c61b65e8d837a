//! What headers declare: merge blocks, continue targets and back edges.

use spvcheck_module::ConstructKind;

use super::{exits, switch};
use crate::prelude::*;

rules! {
    guard MERGE_ESCAPES = "cfg/merge-not-dominated", "SPIR-V 2.11.1", "Every path to a merge block passes through its header first.";
    guard CONTINUE_ESCAPES = "cfg/continue-not-dominated", "SPIR-V 2.11.1", "Every path to a continue target passes through its loop's header.";
    guard CASE_ESCAPES = "cfg/case-not-dominated", "SPIR-V 2.11.3", "Every path to a case passes through its OpSwitch.";
    guard BACK_EDGE_TARGET = "cfg/back-edge-target", "SPIR-V 2.11.1", "In a shader, a branch goes back only to a block with an OpLoopMerge.";
    guard BACK_EDGE_COUNT = "cfg/back-edge-count", "SPIR-V 2.11.1", "Exactly one block branches back to each loop header.";
    guard BACK_EDGE_SOURCE = "cfg/back-edge-source", "SPIR-V 2.11.1", "The branch back to a loop header is reached only through the loop's continue target.";
    error DEPTH = "limit/control-flow-depth", "SPIR-V 2.17", "Structured control flow nests no deeper than the limit, 1,023 by default.";
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_structure], features: Features::CONTROL_FLOW, ..Topic::of(RULES) };

/// Where a function's headers are wrong its constructs mean nothing, so its branches are left alone.
fn check_structure(cx: &Cx) {
    if cx.cfg.structural.postorder.is_empty() {
        return;
    }
    for function in cx.functions.iter().filter(|function| !function.is_malformed && function.blocks.len() > 1) {
        if check_headers(cx, function).is_ok() {
            check_depth(cx, function);
            exits::check_branches(cx, function);
            if cx.cfg.constructs.has_cases {
                switch::check_fallthroughs(cx, function);
            }
        }
    }
}

fn check_headers(cx: &Cx, function: &Function) -> Checked {
    let all = &cx.cfg.structural.back_edges;
    let own = all[all.partition_point(|edge| edge.1 < function.blocks.start)..]
        .iter()
        .take_while(|edge| edge.1 < function.blocks.end);
    for &(source, target) in own {
        if cx.cfg.links(target).continue_target == 0 {
            let (from, to) = (cx.label_id(source), cx.label_id(target));
            return report!(
                cx,
                BACK_EDGE_TARGET,
                cx.terminator(source),
                "{from} branches back to {to}, which has no OpLoopMerge"
            )
            .related(cx.label(target), text!("{to} starts here"))
            .related(cx.label(source), text!("{from} starts here"))
            .stop();
        }
    }
    let is_live = |block: BlockIndex| cx.cfg.structural.reaches(block);
    let is_live_header = |block: &BlockIndex| {
        let links = cx.cfg.links(*block);
        links.merge != 0 && (is_live(*block) || is_live(links.continue_target))
    };
    let headers = function.blocks.clone().filter(is_live_header);
    headers.map(|header| check_header(cx, header)).fold(Ok(()), Result::and)
}

fn check_header(cx: &Cx, header: BlockIndex) -> Checked {
    let (links, structural) = (cx.cfg.links(header), &cx.cfg.structural);
    let report_escape = |rule: &'static Guard, inst: Inst, role: &str, block: BlockIndex| {
        let (own, other) = (cx.label_id(header), cx.label_id(block));
        report!(cx, *rule, inst, "the {role} {other} can be reached without first passing through its header {own}")
            .naming(cx, inst, other)
            .related(cx.label(block), text!("the {role} starts here"))
            .related(cx.label(header), "the header starts here")
            .related(cx.label(structural.parent(block)), "every path to it does pass through this block")
            .stop()
    };
    if structural.parent(links.merge) != header {
        return report_escape(&MERGE_ESCAPES, cx.merge_instruction(header), "merge block", links.merge);
    }
    if links.continue_target != 0 {
        if !structural.dominates(header, links.continue_target) {
            return report_escape(
                &CONTINUE_ESCAPES,
                cx.merge_instruction(header),
                "continue target",
                links.continue_target,
            );
        }
        return check_back_edge(cx, header, links.continue_target);
    }
    if cx.cfg.constructs.within(header).kind == ConstructKind::Switch
        && let Some(case) = cx.cfg.successors.edges(header).iter().find(|case| structural.parent(**case) != header)
    {
        return report_escape(&CASE_ESCAPES, cx.terminator(header), "case", *case);
    }
    Ok(())
}

fn check_back_edge(cx: &Cx, header: BlockIndex, continue_target: BlockIndex) -> Checked {
    match cx.cfg.structural.back_edges_to(header) {
        [(source, _)] => {
            let is_too_long = continue_target == header && *source != header;
            if !is_too_long && cx.cfg.structural.dominates(continue_target, *source) {
                return Ok(());
            }
            let (from, to, through) = (cx.label_id(*source), cx.label_id(header), cx.label_id(continue_target));
            let fault: &dyn std::fmt::Display = match is_too_long {
                true => &"a loop that is its own continue target must be a single block",
                false => &text!("can be reached without passing the continue target {through}"),
            };
            report!(cx, BACK_EDGE_SOURCE, cx.terminator(*source), "{from} branches back to {to}, but {fault}")
                .related(cx.label(*source), text!("{from} starts here"))
                .related(cx.merge_instruction(header), "the loop is declared here")
                .stop()
        }
        edges => {
            let (count, to) = (edges.len(), cx.label_id(header));
            let finding = report!(
                cx,
                BACK_EDGE_COUNT,
                cx.merge_instruction(header),
                "{count} blocks branch back to the loop header {to}, but exactly 1 must"
            )
            .related(cx.label(header), "the header starts here");
            edges
                .iter()
                .take(4)
                .fold(finding, |finding, (source, _)| finding.related(cx.terminator(*source), "this branches back"))
                .stop()
        }
    }
}

fn check_depth(cx: &Cx, function: &Function) {
    let limit = cx.limits().max_control_flow_nesting_depth;
    if function.blocks.len() > limit as usize
        && let Some(block) = function.blocks.clone().find(|block| cx.cfg.constructs.around(*block).depth > limit)
    {
        let depth = cx.cfg.constructs.around(block).depth;
        report!(
            cx,
            DEPTH,
            cx.label(block),
            "block {} is nested {depth} deep, above the limit of {limit}",
            cx.label_id(block)
        );
    }
}
