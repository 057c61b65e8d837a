//! `OpSwitch`: its operands, and how its cases fall through.

use spvcheck_module::{ConstructKind, branch_targets};

use crate::prelude::*;

rules! {
    guard SELECTOR = "switch/selector-type", "SPIR-V OpSwitch", "The selector of OpSwitch is an integer scalar.";
    error BRANCH_COUNT = "limit/switch-branches", "SPIR-V 2.17", "OpSwitch has no more cases than the limit, 16,383 by default.";
    error DUPLICATE = "switch/duplicate-case", "SPIR-V OpSwitch", "The literals of an OpSwitch all differ.",
        lenient [ONE_TARGET];
    error FORK = "switch/fallthrough-fork", "SPIR-V 2.11.3", "A case falls through to at most one other case.";
    error JOIN = "switch/fallthrough-join", "SPIR-V 2.11.3", "At most one case falls through to any case.";
    error ORDER = "switch/fallthrough-order", "SPIR-V 2.11.3", "A case that falls through is listed directly before the case that it falls into.";
    error SCATTERED = "switch/scattered-targets", "SPIR-V 2.11.3", "In a structured switch, the literals that go to one block stand together.";
}

const ONE_TARGET: Leniency = Leniency::case(Evidence::KHRONOS_TESTS, "Equal literals that go to one block");

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::Switch], guarded!(check_switch)), (&[Op::Switch], check_grouping)], ..Topic::of(RULES) };

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Case<'c> {
    literal: &'c [u32],
    arg: usize,
    target: u32,
}

fn sorted_cases<'c>(inst: Inst<'c>, selector: Ty) -> SmallVec<[Case<'c>; 16]> {
    let size = selector.width().div_ceil(32).max(1) as usize;
    let pairs = inst.args().get(2..).unwrap_or_default().chunks_exact(size + 1).zip((2..).step_by(size + 1));
    let mut cases: SmallVec<_> =
        pairs.map(|(pair, arg)| Case { literal: &pair[..size], arg, target: pair[size] }).collect();
    cases.sort_unstable();
    cases
}

fn check_switch(cx: &Cx, inst: Inst) -> Checked {
    let cases = sorted_cases(inst, cx.require(inst, 0, INT, &SELECTOR)?);
    let (count, limit) = (cases.len(), cx.limits().max_switch_branches);
    if count > limit as usize {
        report!(cx, BRANCH_COUNT, inst, "OpSwitch has {count} cases, above the limit of {limit}");
    }
    let mut repeats = cases.windows(2).filter(|pair| pair[0].literal == pair[1].literal);
    if let Some([_, again]) = repeats.clone().next() {
        let has_one_target = repeats.all(|pair| pair[0].target == pair[1].target);
        cx.report_case(&DUPLICATE, has_one_target, inst, &"OpSwitch has two cases for this value").arg(again.arg);
    }
    Ok(())
}

/// One case falling into another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fallthrough {
    header: BlockIndex,
    from: BlockIndex,
    to: BlockIndex,
}

pub(super) fn check_fallthroughs(cx: &Cx, function: &Function) {
    let (constructs, dominators) = (&cx.cfg.constructs, &cx.cfg.dominators);
    let mut all = Vec::new();
    for to in function.blocks.clone() {
        let case = constructs.around(to);
        if case.kind == ConstructKind::Case && case.start == to {
            // spirv-val sees no fallthrough from the dead part of a live case.
            let is_live = |source: &&BlockIndex| dominators.reaches(**source) || !dominators.reaches(case.header);
            let sources = cx.cfg.predecessors.edges(to).iter().filter(is_live).map(|source| constructs.within(*source));
            let others = sources
                .filter(|other| other.kind == ConstructKind::Case && other.header == case.header && other.start != to);
            all.extend(others.map(|other| Fallthrough { header: case.header, from: other.start, to }));
        }
    }
    all.sort_unstable();
    all.dedup();
    for of_switch in all.chunk_by_mut(|a, b| a.header == b.header) {
        check_order(cx, of_switch);
        of_switch.sort_unstable_by_key(|edge| (edge.to, edge.from));
        if let Some([first, second]) = of_switch.windows(2).find(|pair| pair[0].to == pair[1].to) {
            let (to, first, second) = (cx.label(first.to), cx.label_id(first.from), cx.label_id(second.from));
            report!(cx, JOIN, to, "cases {first} and {second} both fall through to {}, but only one may", to.result());
        }
    }
}

/// `edges` belong to one switch, and are sorted by source.
fn check_order(cx: &Cx, edges: &[Fallthrough]) {
    if let Some([first, second]) = edges.windows(2).find(|pair| pair[0].from == pair[1].from) {
        let (from, first, second) = (cx.label(first.from), cx.label_id(first.to), cx.label_id(second.to));
        report!(
            cx,
            FORK,
            from,
            "case {} falls through to both {first} and {second}, but may to only one",
            from.result()
        );
    }
    let next_of =
        |from: BlockIndex| edges.binary_search_by_key(&from, |edge| edge.from).ok().map(|rank| edges[rank].to);
    let inst = cx.terminator(edges[0].header);
    let default = cx.block_of(inst.id(1));
    let mut cases = branch_targets(cx, inst).skip(1).map(|(index, label)| (index, cx.block_of(label))).peekable();
    // A default that is not also a case has no place in the list, so it is looked through.
    let default_is_listed = cases.clone().any(|(_, case)| case == default);
    while let Some((index, case)) = cases.next() {
        let wanted = next_of(case)
            .and_then(|next| if next == default && !default_is_listed { next_of(next) } else { Some(next) });
        let listed = cases.peek().map(|(_, next)| *next);
        if let Some(wanted) = wanted.filter(|wanted| listed != Some(*wanted) && listed != Some(case)) {
            let (from, to) = (cx.label_id(case), cx.label_id(wanted));
            report!(cx, ORDER, inst, "case {from} falls through to {to}, so OpSwitch must list {to} directly after it")
                .arg(index)
                .related(cx.label(case), text!("{from} starts here"))
                .related(cx.label(edges[0].header), "the switch's header starts here");
            return;
        }
    }
}

fn check_grouping(cx: &Cx<'_>, inst: Inst<'_>) {
    let header = cx.block_at(inst);
    // It takes three cases, after the selector and the default, to scatter one.
    if inst.arg_count() < 2 + 3 * 2 || cx.block(header).merge == 0 || !cx.cfg.structural.reaches(header) {
        return;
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
}
