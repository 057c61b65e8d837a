//! For the rules by which invocations have to execute an instruction together, or give it the same operand.

use spvcheck_module::uniformity::{Evidence, Group};

use crate::rules::prelude::*;

/// Devices differ in the size of a subgroup, so only neighbours are certainly in one.
pub(super) const WITHIN_SUBGROUP: Group = Group::Pair;

/// Reports `inst` if a branch certainly keeps some of a `group` from it. `whom` words the group: "of the workgroup".
pub(super) fn expect_together<'c>(
    cx: &'c Cx<'_>,
    inst: Inst<'_>,
    group: Group,
    whom: &str,
    rule: &'static Rule,
) -> Finding<'c, Rule> {
    let Some(found) = cx.divergence(inst, group).filter(|found| found.evidence == Evidence::Certain) else {
        return Finding::NONE;
    };
    report!(cx, *rule, inst, "only some invocations {whom} execute this {inst}")
        .related(cx.inst_at(found.branch), format_args!("this branch depends on {}", found.origin))
}

/// Reports argument `arg` if `id`, which is it or goes into it, certainly differs within a `group`.
pub(super) fn expect_agreed(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, id: Id, group: Group, rule: &'static Rule) {
    if cx.type_of(id).is_scalar()
        && !cx.is_constant(id)
        && let Some(found) = cx.disagreement(id, &[], inst, group).filter(|found| found.evidence == Evidence::Certain)
    {
        let (name, origin) = (inst.arg_name(arg), found.origin);
        report!(
            cx,
            *rule,
            inst,
            "the invocations that execute {inst} together must agree on its {name}, but they differ"
        )
        .arg(arg)
        .related(cx.def(origin), format_args!("it depends on {origin}"));
    }
}
