//! For the rules by which invocations have to execute an instruction together, or give it the same operand.

use std::cmp::Reverse;

use spvcheck_module::uniformity::{Certainty, Disagreement, Group};

use crate::prelude::*;

rules! {
    lint LIKELY = "lint/likely-divergence", "SPIR-V 2.2.5",
        "Invocations that must execute an instruction together, or agree on an operand, likely do not. It is not certain, \
         as it depends on a size, a value or a path that the module leaves open.";
}

pub(super) static TOPICS: &[&Topic] = &[&Topic::of(RULES)];

/// `rule` for what is certain. A guess must not make a module invalid, so it is a lint.
pub(crate) fn rule_for(certainty: Certainty, rule: &'static Rule) -> &'static Rule {
    if certainty == Certainty::Certain { rule } else { &LIKELY }
}

/// Devices differ in the size of a subgroup, so only neighbours are certainly in one.
pub(crate) const WITHIN_SUBGROUP: Group = Group::Pair;

/// Reports `inst` if a branch keeps some of a `group` from it. `whom` words the group: "of the workgroup".
pub(crate) fn expect_together(cx: &Cx<'_>, inst: Inst<'_>, group: Group, whom: &str, rule: &'static Rule, vuid: u32) {
    if let Some(found) = cx.divergence(inst, group).filter(|found| found.certainty >= Certainty::Likely) {
        report!(cx, *rule_for(found.certainty, rule), inst, "only some invocations {whom} execute this {inst}")
            .related(cx.inst_at(found.branch), format_args!("this branch depends on {}", found.origin))
            .vuid(if found.certainty == Certainty::Certain { vuid } else { 0 });
    }
}

/// Reports argument `arg` if `id`, which is it or goes into it, differs within a `group`.
pub(crate) fn expect_agreed(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, id: Id, group: Group, rule: &'static Rule) {
    if cx.type_of(id).is_scalar()
        && let Some(found) = disagreement(cx, inst, id, group)
    {
        let (name, origin) = (inst.arg_name(arg), found.origin);
        report!(
            cx,
            *rule_for(found.certainty, rule),
            inst,
            "the invocations that execute {inst} together must agree on its {name}, but they differ"
        )
        .arg(arg)
        .related(cx.def(origin), format_args!("it depends on {origin}"));
    }
}

/// The surest sign, if it is at least likely, that the invocations of a `group` give `inst` different values of `id`.
pub(crate) fn disagreement(cx: &Cx<'_>, inst: Inst<'_>, id: Id, group: Group) -> Option<Disagreement> {
    let components = cx.components(cx.type_of(id)).take_while(|_| !cx.is_constant(id));
    let found = components.filter_map(|path| cx.disagreement(id, path.steps(), inst, group));
    found.filter(|found| found.certainty >= Certainty::Likely).min_by_key(|found| Reverse(found.certainty))
}
