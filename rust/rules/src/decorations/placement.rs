//! The one walk over the decorations. It holds each to its row of the table, and then sends it to its handlers.

use std::fmt::Display;

use Decoration as D;

use super::fast_path::Visits;
use super::row::Row;
use super::table::{self, row_of};
use super::target::{Target, Targets};
use super::{annotations, combinations, fast_path};
use crate::prelude::*;

rules! {
    error TARGET = "decoration/wrong-target", "SPIR-V 3.2.19",
        "Each decoration is for certain kinds of id: Block for struct types, Location for variables, and so on.";
    error MEMBER_ONLY = "decoration/needs-member", "SPIR-V 3.2.19",
        "RowMajor, ColMajor, MatrixStride and OffsetIdEXT describe a member of a struct, not a whole id.";
    error NOT_FOR_MEMBERS = "decoration/not-for-members", "SPIR-V 3.2.19", "Many decorations describe a whole id and mean nothing on a member of a struct.";
    error GROUP_TARGET = "decoration/wrong-target-through-group", "SPIR-V 3.2.19",
        "A decoration that comes through a group is for the same kinds of id as one that is applied directly.",
        lenient [LAYOUT_OF_ID, CONSTANT_PARAMETER];
    error STORAGE = "decoration/storage-class", "Vulkan, Standalone SPIR-V Validation",
        "Interface decorations are for variables that a stage exchanges with others, and descriptor decorations for those that a descriptor backs.",
        vuids [4670, 6491, 6672, 6678, 6777];
    error GLSL_LAYOUT = "decoration/glsl-layout", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan has no layouts that the driver chooses, so GLSLShared and GLSLPacked are not used.", vuids [4669];
    error OPENGL_LAYOUT = "opengl/glsl-layout", "ARB_gl_spirv 7.6.2.spv", "Blocks are laid out by the module, so GLSLShared and GLSLPacked are not used.";
}

const LAYOUT_OF_ID: Leniency = Leniency::at(Evidence::KHRONOS_TESTS, "`RowMajor` or `GLSLShared`", |_, _, inst| {
    matches!(D(inst.arg(1)), D::RowMajor | D::GLSLShared)
});

const CONSTANT_PARAMETER: Leniency = Leniency::at(
    Evidence::compiler("OpenCL's conformance tests put it on a kernel's parameters, so every driver loads that."),
    "`Constant`",
    |_, _, inst| D(inst.arg(1)) == D::Constant,
);

pub(super) static TOPIC: Topic =
    Topic { module: &[check_decorations], features: Features::DECORATIONS, ..Topic::of(RULES) };

fn check_decorations(cx: &Cx) {
    let wanted = if cfg!(debug_assertions) { u64::MAX } else { cx.decoration_dispatch.always.kinds };
    let mut visits = Visits::new();
    fast_path::add_visits(cx, wanted, &mut visits);
    for &(rank, mut is_well_placed) in &visits {
        let decorated = cx.decoration_at(rank);
        cx.findings.unless_valid(is_well_placed, || is_well_placed |= check_decoration(cx, decorated));
        if is_well_placed {
            cx.decoration_dispatch.always.run(cx, decorated);
        }
    }
}

/// Whether it is where it may be, so that the handlers can rely on that.
#[inline(never)]
fn check_decoration(cx: &Cx, decorated: Decorated) -> bool {
    if cx.findings.is_full() {
        return false;
    }
    annotations::check_literal_form(cx, decorated);
    let (row, target) = (row_of(cx, decorated), Target::of(cx, decorated));
    if !check_environment(decorated, target) {
        return false;
    }
    if target.op == Op::DecorationGroup {
        combinations::check(cx, decorated);
        return false;
    }
    if !if target.is_member { check_on_member(decorated, target, &row) } else { check_on_id(decorated, target, &row) } {
        return false;
    }
    combinations::check(cx, decorated);
    if let Some((rule, Targets(wanted, includes))) = row.narrower
        && !includes(target)
    {
        report_unsuitable(rule, decorated, decorated.kind, wanted, target);
    }
    let is_well_placed = !cx.is_vulkan() || target.is_member || check_vulkan_storage(decorated, target, &row);
    if is_well_placed {
        cx.decoration_dispatch.behind_fast_path.run(cx, decorated);
    }
    is_well_placed
}

fn check_environment(decorated: Decorated, Target { cx, op, .. }: Target) -> bool {
    let kind @ (D::GLSLShared | D::GLSLPacked) = decorated.kind else { return true };
    if cx.is_vulkan() && !is_through_group(decorated) {
        report!(cx, GLSL_LAYOUT, decorated, "Vulkan does not support the {kind} layout").word(2);
        return false;
    }
    if cx.settings.is_opengl() && op != Op::DecorationGroup {
        report!(cx, OPENGL_LAYOUT, decorated, "OpenGL does not take {kind} in SPIR-V").word(2);
    }
    true
}

fn is_through_group(decorated: Decorated) -> bool {
    decorated.inst().id(0) != decorated.target
}

/// The rule that a misplaced decoration breaks: `direct`, or the one for groups.
#[cold]
fn placement_rule(decorated: Decorated, direct: &'static Rule) -> &'static Rule {
    const STRUCTURAL: &[D] = &[
        D::Block,
        D::BufferBlock,
        D::Location,
        D::Component,
        D::RelaxedPrecision,
        D::Uniform,
        D::NonWritable,
        D::NonReadable,
    ];
    let is_structural = STRUCTURAL.contains(&decorated.kind) && decorated.member().is_none();
    if is_through_group(decorated) && !is_structural { &GROUP_TARGET } else { direct }
}

fn check_on_member(decorated: Decorated, Target { cx, id, .. }: Target, row: &Row) -> bool {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if subject.member.is_some_and(|member| member as usize >= cx.ty(id).member_count()) {
        // One that came through a group is reported where the group is applied.
        if !is_through_group(decorated) {
            annotations::check_member(cx, decorated.inst(), 0);
        }
        return false;
    }
    if !row.takes_members {
        let rule = placement_rule(decorated, &NOT_FOR_MEMBERS);
        report!(cx, *rule, decorated, "{kind} cannot decorate a struct member such as {subject}").declaration(cx, id);
    }
    row.takes_members
}

fn check_on_id(decorated: Decorated, target: Target, row: &Row) -> bool {
    let (kind, Target { cx, id, def, .. }) = (decorated.kind, target);
    match row.ids {
        _ if def.offset == 0 || cx.is_poisoned(id) => return false,
        Some(Targets(_, includes)) if includes(target) => return true,
        Some(Targets(wanted, _)) => {
            let rule = placement_rule(decorated, &TARGET);
            report!(cx, *rule, decorated, "{kind} is for {wanted}, but {id} comes from {}", def.op).word(1)
        }
        None => {
            let rule = placement_rule(decorated, &MEMBER_ONLY);
            report!(cx, *rule, decorated, "{kind} is for struct members, but here it decorates {id} as a whole")
        }
    }
    .declaration(cx, id);
    false
}

#[cold]
pub(super) fn report_unsuitable(
    rule: &'static Rule,
    decorated: Decorated,
    name: impl Display,
    wanted: &str,
    target: Target,
) {
    let (Target { cx, id, def, ty, .. }, subject) = (target, Subject::of(decorated));
    let found = match () {
        () if [&table::OFFSET, &table::SEMANTIC].contains(&rule) => format!("which {id} is not"),
        () if target.is_member => format!("but {subject} is a member of type {ty}"),
        () if cx.type_of(id).exists() || ty.exists() && *rule == table::EXTENSION => {
            format!("but {id} is {ty} from {def}")
        }
        () => format!("but {id} comes from {def}"),
    };
    report!(cx, *rule, decorated, "{name} is for {wanted}, {found}").word(1).declaration(cx, id);
}

fn check_vulkan_storage(decorated: Decorated, Target { cx, id, def, .. }: Target, row: &Row) -> bool {
    let Some((classes, vuid)) = row.vulkan_storage else { return true };
    let (kind, allowed) = (decorated.kind, OneOf(classes));
    match cx.type_of(id).storage() {
        Some(storage) if classes.contains(&storage) => return true,
        Some(storage) => {
            report!(cx, STORAGE, decorated, "{id} is in {storage} storage, but {kind} is only for {allowed}")
        }
        None => report!(cx, STORAGE, decorated, "{kind} is for {allowed} variables, but {id} comes from {}", def.op),
    }
    .vuid(vuid)
    .declaration(cx, id);
    false
}
