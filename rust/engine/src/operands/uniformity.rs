//! Instructions that invocations must execute together, and operands that must be dynamically uniform.

use std::cmp::Reverse;

use spvcheck_grammar::Decoration;
use spvcheck_module::uniformity::{Certainty, Disagreement, Divergence, Group};
use spvcheck_module::{Id, Inst};

use crate::Rule;
use crate::check::Cx;
use crate::findings::Finding;

rules! {
    lint LIKELY = "lint/likely-divergence", "SPIR-V 2.2.5",
        "Invocations that must execute an instruction together, or agree on an operand, likely do not. It is not certain, \
         as it depends on a size, a value or a path that the module leaves open.";
    error OPERAND = "non-uniform/operand-differs", "SPIR-V OpGroupNonUniformQuadBroadcast; Vulkan, Runtime SPIR-V Validation",
        "The index of a quad broadcast is dynamically uniform, and a quad agrees on the images and region of an image \
         processing instruction. Reported where they certainly differ.", vuids [6979, 6982, 6990, 9219];
}

/// Reports under `rule` what is certain. A guess must not make a module invalid, so it is a lint, and has no VUID.
pub fn report_if_certain<'c>(
    cx: &'c Cx<'_>,
    certainty: Certainty,
    (rule, vuid): (&'static Rule, u32),
    inst: Inst<'_>,
    message: std::fmt::Arguments<'_>,
) -> Finding<'c, Rule> {
    let (rule, vuid) = if certainty == Certainty::Certain { (rule, vuid) } else { (&LIKELY, 0) };
    cx.report(rule, inst, &message).vuid(vuid)
}

/// Devices differ in the size of a subgroup, so only neighbours are certainly in one.
pub const WITHIN_SUBGROUP: Group = Group::Pair;

/// Reports `inst` if a branch keeps some of a `group` from it. `whom` names the group: "of the workgroup".
pub fn expect_together(cx: &Cx<'_>, inst: Inst<'_>, group: Group, whom: &str, rule: &'static Rule, vuid: u32) {
    if let Some(found) = cx.divergence(inst, group).filter(|found| found.certainty >= Certainty::Likely) {
        let message = format_args!("only some invocations {whom} execute this {inst}");
        show_branch(cx, report_if_certain(cx, found.certainty, (rule, vuid), inst, message), found);
    }
}

/// Reports argument `arg` if `id`, which is it or goes into it, differs within a `group`.
pub fn expect_agreed(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, id: Id, group: Group, rule: &'static Rule) {
    if cx.type_of(id).is_scalar()
        && let Some(found) = disagreement(cx, inst, id, group)
    {
        let (name, origin) = (inst.arg_name(arg), found.origin);
        let message =
            format_args!("the invocations that execute {inst} together must agree on its {name}, but they differ");
        report_if_certain(cx, found.certainty, (rule, 0), inst, message)
            .arg(arg)
            .related(cx.def(origin), format_args!("it depends on {origin}"));
    }
}

/// The strongest evidence, if it is at least likely, that the invocations of a `group` give `inst` different values of `id`.
pub fn disagreement(cx: &Cx<'_>, inst: Inst<'_>, id: Id, group: Group) -> Option<Disagreement> {
    let components = cx.components(cx.type_of(id)).take_while(|_| !cx.is_constant(id));
    let found = components.filter_map(|path| cx.disagreement(id, path.steps(), inst, group));
    found.filter(|found| found.certainty >= Certainty::Likely).min_by_key(|found| Reverse(found.certainty))
}

/// Points at where the descriptor is picked, and at why that differs.
pub fn show_cause<'f>(cx: &Cx<'_>, mut finding: Finding<'f, Rule>, found: Disagreement) -> Finding<'f, Rule> {
    if let Some(pick) = found.pick {
        finding = finding.related(cx.def(pick.chain), "the descriptor is picked here");
    }
    let origin = found.origin;
    match cx.decorations(origin).get(Decoration::NonUniform).filter(|_| found.certainty == Certainty::Marked) {
        Some(mark) => finding.related(mark, format_args!("{origin} is decorated NonUniform here")),
        None => finding.related(cx.def(origin), format_args!("it depends on {origin}")),
    }
}

/// Reports each of `args` that is not uniform within a `group`. With a `vuid`, only Vulkan demands that.
pub fn expect_uniform(cx: &Cx<'_>, inst: Inst<'_>, args: &[usize], group: Group, vuid: u32) {
    for &arg in args.iter().filter(|_| vuid == 0 || cx.is_vulkan()) {
        if let Some(found) = disagreement(cx, inst, inst.id(arg), group) {
            let message =
                format_args!("{} of {inst} differs between invocations that must agree on it", inst.arg_name(arg));
            show_cause(cx, report_if_certain(cx, found.certainty, (&OPERAND, vuid), inst, message).arg(arg), found);
        }
    }
}

pub fn show_branch(cx: &Cx<'_>, finding: Finding<'_, Rule>, Divergence { branch, origin, .. }: Divergence) {
    finding.related(cx.inst_at(branch), format_args!("this branch depends on {origin}"));
}
