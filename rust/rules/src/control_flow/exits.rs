//! Branches enter and leave constructs only in structured ways.

use spvcheck_module::{Cfg, Construct, ConstructKind};

use crate::prelude::*;

rules! {
    error EXIT = "cfg/unstructured-exit", "SPIR-V 2.11.3",
        "A branch leaves a construct only for that selection's merge block, the merge block of the innermost switch, \
         the merge block or continue target of the innermost loop, or the next case.";
    error ENTRY = "cfg/unstructured-entry", "SPIR-V 2.11.3", "A branch enters a construct only at its header, and a continue construct only from its loop.";
    error CONTINUE_EXIT = "cfg/continue-exit", "SPIR-V 2.11.1, 2.11.3",
        "Every path from a continue target reaches the block that branches back, which goes only to the loop's header and merge block.";
    error MISSING_MERGE = "cfg/missing-merge", "SPIR-V 2.16.2",
        "In a shader, OpSelectionMerge precedes every OpSwitch, and every conditional branch that is not a break, continue or fallthrough.";
    error SHARED_TARGET = "cfg/missing-merge-on-shared-target", "SPIR-V 2.16.2",
        "A conditional branch needs its OpSelectionMerge even if an earlier conditional branch has one of the same targets.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) fn check_branches(cx: &Cx, function: &Function) {
    let cfg = &*cx.cfg;
    for source in function.blocks.clone() {
        if !cfg.structural.reaches(source) {
            continue;
        }
        let (targets, construct) = (cfg.successors.edges(source), cfg.constructs.within(source));
        if construct.continued_loop != 0 && targets.is_empty() {
            report_continue_exit(cx, source, construct, format_args!("ends with {}", cx.terminator(source)));
        }
        if cx.block(source).ending != Op::Branch && !targets.is_empty() {
            check_merge_is_declared(cx, source, targets);
        }
        for target in targets {
            check_branch(cx, cfg, source, construct, *target);
        }
    }
}

fn back_edge_block(cx: &Cx, header: BlockIndex) -> BlockIndex {
    cx.cfg.structural.back_edges_to(header).first().map_or(0, |(source, _)| *source)
}

fn check_branch(cx: &Cx, cfg: &Cfg, source: BlockIndex, from: &Construct, target: BlockIndex) {
    let merge_of = |header: BlockIndex| cfg.links(header).merge;
    if from.continued_loop != 0 && from.continued_loop == from.loop_header {
        let is_loop_edge = target == from.loop_header || target == merge_of(from.loop_header);
        let is_last = back_edge_block(cx, from.loop_header) == source;
        if is_last && is_loop_edge && from.kind == ConstructKind::Continue {
            return;
        }
        if is_last || is_loop_edge {
            return report_continue_exit(cx, source, from, format_args!("branches to {}", cx.label_id(target)));
        }
    }
    let to = cfg.constructs.around(target);
    let is_structured = match (to.start == target).then_some(to.kind) {
        Some(ConstructKind::Continue) => from.loop_header == to.header,
        Some(ConstructKind::Case) => from.header == to.header,
        _ => {
            (cfg.constructs.is_level(source, target) && !cfg.structural.dominates(target, source))
                || (from.kind == ConstructKind::Selection && merge_of(from.header) == target)
                || merge_of(from.loop_header) == target
                || merge_of(from.switch_header) == target
        }
    };
    if !is_structured {
        report_branch(cx, source, from, target, to);
    }
}

#[cold]
fn report_branch(cx: &Cx, source: BlockIndex, from: &Construct, target: BlockIndex, to: &Construct) {
    let (inst, label, structural) = (cx.terminator(source), cx.label_id(target), &cx.cfg.structural);
    let is_past_merge = structural.dominates(cx.cfg.links(to.header).merge, source);
    let (rule, construct, verb, fault) = if is_past_merge || from.kind == ConstructKind::Function {
        (&ENTRY, to, "jumps into", "from outside it")
    } else {
        (&EXIT, from, "leaves", "but is not a break or continue that it allows")
    };
    let (kind, start) = (construct.kind.name(), cx.label_id(construct.start));
    report!(cx, *rule, inst, "the branch to {label} {verb} the {kind} that starts at {start}, {fault}")
        .naming(cx, inst, label)
        .related(cx.label(source), "the branch ends this block")
        .related(cx.label(construct.start), text!("the {kind} starts here"))
        .related(cx.label(target), text!("{label} starts here"));
}

#[cold]
fn report_continue_exit(cx: &Cx, source: BlockIndex, construct: &Construct, what: std::fmt::Arguments) {
    let (header, last) = (construct.continued_loop, back_edge_block(cx, construct.continued_loop));
    let (own, loop_id, last_id) = (cx.label_id(source), cx.label_id(header), cx.label_id(last));
    let finding = if source == last {
        report!(
            cx,
            CONTINUE_EXIT,
            cx.terminator(source),
            "{own} {what}, but as the end of loop {loop_id} it must be outside any selection and go only to the loop's header or merge block"
        )
    } else {
        report!(
            cx,
            CONTINUE_EXIT,
            cx.terminator(source),
            "{own} {what}, but every path through the continue construct of loop {loop_id} must reach {last_id}, which branches back"
        )
    };
    finding
        .related(cx.label(last), "the block that branches back starts here")
        .related(cx.label(source), text!("{own} starts here"))
        .related(cx.merge_instruction(header), "the loop is declared here");
}

fn check_merge_is_declared(cx: &Cx, source: BlockIndex, targets: &[BlockIndex]) {
    let (cfg, links) = (&cx.cfg, cx.cfg.links(source));
    if links.merge != 0 && links.continue_target == 0 {
        return;
    }
    let inst = cx.terminator(source);
    let is_declared = |target: &BlockIndex| {
        let header = cfg.links(*target).merge_of;
        cfg.structural.dominates(header, source) || cfg.constructs.around(*target).start == *target
    };
    if inst.op != Op::Switch && (targets.len() < 2 || targets.iter().any(is_declared)) {
        return;
    }
    let first_forks = cx.memo(|| FirstForks::of(cx));
    let is_shared = inst.op != Op::Switch && targets.iter().any(|target| first_forks.0[*target as usize] != source);
    let rule = if is_shared { &SHARED_TARGET } else { &MISSING_MERGE };
    report!(cx, *rule, inst, "this {inst} starts a selection, so a shader needs an OpSelectionMerge right before it")
        .help("insert `OpSelectionMerge %merge None`, where %merge is a block at which the branches meet again");
}

/// For each block, the first conditional branch in reverse postorder that goes to it. This only chooses between two
/// rule names, both of which users may have in their settings.
struct FirstForks(Vec<BlockIndex>);

impl FirstForks {
    fn of(cx: &Cx) -> Self {
        let mut first = vec![0; cx.blocks.len()];
        for source in cx.cfg.structured_postorder().into_iter().filter(|block| cx.terminator(*block).op != Op::Branch) {
            cx.cfg.successors.edges(source).iter().for_each(|target| first[*target as usize] = source);
        }
        Self(first)
    }
}
