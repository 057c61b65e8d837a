//! Holds each built-in variable or member to the type, stages and storage class that Vulkan gives it.
//!
//! Each is first tried against every stage in the module. Only on a mismatch does it matter which stages use it.

use super::declarations::{Declaration, Declarations};
use super::requirements::Requirements;
use super::row::{Arraying, InVulkan, Spec};
use super::table::{Aspect, VuidList, spec_of};
use crate::prelude::*;
use spvcheck_module::variable_users::VariableUsers;

macro_rules! table_vuids {
    ($aspect:ident, $with_nonstandard:literal) => {{
        const LIST: VuidList = VuidList::of(Aspect::$aspect, $with_nonstandard);
        LIST.to_array::<{ LIST.count }>()
    }};
}

rules! {
    error TYPE = "built-in/type", "Vulkan, Built-In Variables",
        "A built-in has the type that Vulkan gives it.", vuids table_vuids!(Type, false);
    error STAGE = "built-in/stage", "Vulkan, Built-In Variables",
        "A built-in is used only by the stages that have it.", vuids table_vuids!(Stage, false);
    error STORAGE = "built-in/storage-class", "Vulkan, Built-In Variables",
        "A built-in is an Input where the stage receives it, and an Output where the stage produces it.",
        vuids table_vuids!(Storage, false);
    error NONSTANDARD_TYPE = "built-in/nonstandard-type", "Vulkan, Built-In Variables",
        "Vendors' built-ins, and those that an interface lists but no code uses, also have the type that Vulkan gives \
         them, with no array around it unless the stage needs one.", vuids table_vuids!(Type, true);
    error NONSTANDARD_STAGE = "built-in/nonstandard-stage", "Vulkan, Built-In Variables",
        "Vendors' built-ins, and those that an interface lists but no code uses, also keep to the stages that have them.",
        vuids table_vuids!(Stage, true);
    error NONSTANDARD_STORAGE = "built-in/nonstandard-storage-class", "Vulkan, Built-In Variables",
        "Vendors' built-ins, and those that an interface lists but no code uses, also have the storage class that \
         their stage calls for.", vuids table_vuids!(Storage, true);
    error MEMBER = "built-in/not-a-variable", "Vulkan, Built-In Variables",
        "The subgroup built-ins and the descriptor heaps are variables of their own, never members of a struct.";
    error VERTEX_ID = "built-in/vertex-id", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan has VertexIndex in place of OpenGL's VertexId.", vuids [4668];
    error UNLISTED = "built-in/not-in-vulkan", "Vulkan, Standalone SPIR-V Validation",
        "A module for Vulkan has only the built-ins that Vulkan defines.", vuids [4668];
}

pub(super) fn check<'c>(cx: &'c Cx<'c>, all: &Declarations<'c>) {
    let requirements = Requirements::new(cx);
    let check_variable = |declaration, spec, variable| {
        check_stages(cx, declaration, spec, variable);
        requirements.check(declaration, variable);
    };
    for &declaration in &all.list {
        let spec = spec_of(declaration.built_in);
        if declaration.is_member() && !spec.can_be_member {
            report_member(cx, declaration);
        } else if spec.in_vulkan == InVulkan::Absent {
            report_absent(cx, declaration);
        } else if spec.in_vulkan == InVulkan::Described
            && spec.arraying == Arraying::Never
            && !spec.shape.matches(declaration.ty(cx))
        {
            report_type(cx, declaration, spec, ExecutionModels::empty(), !spec.is_nonstandard);
        }
        if spec.in_vulkan == InVulkan::Described && cx.is_variable(declaration.target()) {
            let variable = cx.def(declaration.target());
            check_storage(cx, declaration, spec, StorageClass(variable.arg(0)), variable);
            check_variable(declaration, spec, variable);
        }
    }
    if !all.has_members {
        return;
    }
    let members_of = |ty| {
        all.in_block(ty)
            .map(|member| (member, spec_of(member.built_in)))
            .filter(|(_, spec)| spec.in_vulkan == InVulkan::Described)
    };
    // Hardly any type holds or points to built-ins, so that is asked before whether it is a pointer.
    for pointer in cx.types().filter(|ty| ty.inner().contains(Contains::BUILT_IN)) {
        let Some(storage) = pointer.storage() else { continue };
        members_of(pointer.pointee())
            .for_each(|(member, spec)| check_storage(cx, member, spec, storage, pointer.def()));
    }
    for variable in cx.global_variables().filter(|variable| cx.variable_type(*variable).contains(Contains::BUILT_IN)) {
        for (member, spec) in members_of(cx.variable_type(variable)) {
            if variable.op == Op::UntypedVariableKHR {
                check_storage(cx, member, spec, StorageClass(variable.arg(0)), variable);
            }
            check_variable(member, spec, variable);
        }
    }
    for &pointer in cx.computed_pointers.iter().filter(|id| matches!(cx.op_of(**id), Op::Undef | Op::ConstantNull)) {
        members_of(cx.type_of(pointer).pointee())
            .for_each(|(member, spec)| check_loose_pointer(cx, member, spec, pointer));
    }
}

/// Checks the stages that have a pointer to a block of built-ins which comes from no variable.
#[cold]
fn check_loose_pointer(cx: &Cx<'_>, member: Declaration<'_>, spec: &Spec, pointer: Id) {
    let rule = if spec.is_nonstandard { &NONSTANDARD_STAGE } else { &STAGE };
    for inst in [cx.def(pointer)].into_iter().chain(cx.users_of(pointer)).take_while(|inst| cx.afford(1, *inst)) {
        if cx
            .require_stages(inst, spec.input | spec.output | spec.nonstandard_stages, rule, member)
            .vuid(spec.vuids.stage)
            .is_recorded()
        {
            return;
        }
    }
}

#[cold]
fn report_absent(cx: &Cx<'_>, declaration: Declaration<'_>) {
    if declaration.built_in == BuiltIn::VertexId {
        report!(cx, VERTEX_ID, cx.def(declaration.target()), "{declaration} does not exist in Vulkan")
            .related(declaration.decoration, "decorated here")
            .help("use VertexIndex, which also counts the draw's first vertex");
    } else {
        report!(cx, UNLISTED, declaration.decoration, "{declaration} does not exist in Vulkan").arg(0);
    }
}

#[cold]
fn report_member(cx: &Cx<'_>, declaration: Declaration<'_>) {
    report!(cx, MEMBER, cx.def(declaration.target()), "{declaration} must be a variable, but it is a struct member")
        .related(declaration.decoration, "decorated here");
}

fn stages_for(spec: &Spec, storage: StorageClass) -> ExecutionModels {
    match storage {
        StorageClass::Input => spec.input,
        StorageClass::Output => spec.output,
        _ => ExecutionModels::empty(),
    }
}

/// Reports a storage class that suits no stage. `holder` is the variable or pointer type that names it.
#[inline]
fn check_storage(cx: &Cx<'_>, declaration: Declaration<'_>, spec: &Spec, storage: StorageClass, holder: Inst<'_>) {
    if !stages_for(spec, storage).is_empty() {
        return;
    }
    let wanted = match (spec.input.is_empty(), spec.output.is_empty()) {
        (false, false) => "Input or Output",
        (false, true) => "Input",
        (true, _) => "Output",
    };
    let vuid = match spec.vuids.storage {
        // No statement allows both directions, so the one that is broken depends on the stage.
        0 if spec.output.intersects(cx.stages) => spec.vuids.not_input,
        0 => spec.vuids.not_output,
        vuid => vuid,
    };
    let rule = if spec.is_nonstandard { &NONSTANDARD_STORAGE } else { &STORAGE };
    report!(cx, *rule, holder, "{declaration} must have the {wanted} storage class, but it has {storage}")
        .arg(0)
        .vuid(vuid)
        .related(declaration.decoration, "decorated here");
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Right,
    /// Wrong only in its arraying or the width of an integer, which is the nonstandard rule's.
    Near,
    Wrong,
}

fn is_per_primitive(spec: &Spec, stage: ExecutionModels) -> bool {
    spec.vuids.mesh_type != 0 && (stage == ExecutionModels::MESH_EXT || spec.output == ExecutionModels::MESH_EXT)
}

/// Whether the built-in's type suits `stage`, for those whose type depends on it.
#[inline]
fn type_fit(spec: &Spec, ty: Ty<'_>, is_member: bool, stage: ExecutionModels) -> Fit {
    if is_per_primitive(spec, stage) {
        let element = if ty.has(Traits::ARRAY) { ty.inner() } else { ty };
        let is_arrayed = element != ty;
        let is_near =
            spec.shape.matches(element) || (element.is_int_scalar() && spec.output != ExecutionModels::MESH_EXT);
        return match () {
            () if spec.shape.matches(element) && is_arrayed != is_member => Fit::Right,
            () if is_near && (is_arrayed || is_member) => Fit::Near,
            () => Fit::Wrong,
        };
    }
    match spec.arraying {
        _ if spec.shape.matches(ty) => Fit::Right,
        // A vendor's per-view member has one more dimension, for the view.
        _ if (is_member && !spec.is_nonstandard) || !spec.shape.matches_elements(ty) => Fit::Wrong,
        Arraying::PerVertex if !stage.intersects(ExecutionModels::VERTEX | ExecutionModels::FRAGMENT) => Fit::Right,
        Arraying::PerPrimitive if stage == ExecutionModels::MESH_NV => Fit::Right,
        Arraying::PerPrimitive => Fit::Near,
        _ => Fit::Wrong,
    }
}

#[inline]
fn check_stages<'c>(cx: &'c Cx<'c>, declaration: Declaration<'c>, spec: &Spec, variable: Inst<'_>) {
    let allowed = stages_for(spec, StorageClass(variable.arg(0)));
    if !allowed.is_empty() && !allowed.contains(cx.stages) {
        check_users(cx, declaration, spec, variable, cx.stages - allowed);
    }
    if spec.arraying != Arraying::Never {
        let (ty, is_member) = (declaration.ty(cx), declaration.is_member());
        if spec.arraying != Arraying::PerVertex || !spec.shape.matches(ty) {
            check_arrayed_type(cx, declaration, spec, variable, |stage| type_fit(spec, ty, is_member, stage));
        }
    }
}

fn check_arrayed_type<'c>(
    cx: &'c Cx<'c>,
    declaration: Declaration<'c>,
    spec: &Spec,
    variable: Inst<'_>,
    fit_in: impl Fn(ExecutionModels) -> Fit,
) {
    let mut listed_in = None;
    for stage in cx.stages.iter().filter(|stage| fit_in(*stage) != Fit::Right) {
        let users = VariableUsers::of(cx);
        match users.first_use(cx, variable, stage) {
            Some(user) if fit_in(stage) == Fit::Wrong && !spec.is_nonstandard => {
                report_type(cx, declaration, spec, stage, true)
                    .related(user, format_args!("the {stage} stage uses it"));
                return;
            }
            _ if (users.using(variable) | users.listing(variable)).contains(stage) => listed_in = Some(stage),
            _ => {}
        }
    }
    if let Some(stage) = listed_in {
        report_type(cx, declaration, spec, stage, false);
    }
}

#[cold]
fn report_type<'c>(
    cx: &'c Cx<'c>,
    declaration: Declaration<'c>,
    spec: &Spec,
    stage: ExecutionModels,
    is_standard: bool,
) -> Finding<'c, Rule> {
    let (ty, is_per_primitive) = (declaration.ty(cx), is_per_primitive(spec, stage));
    let wanted = if is_per_primitive && !declaration.is_member() { spec.shape.array() } else { spec.shape };
    let rule = if is_standard { &TYPE } else { &NONSTANDARD_TYPE };
    report!(cx, *rule, cx.def(declaration.target()), "{declaration} must be {wanted}, but it is {ty}")
        .vuid(if is_per_primitive { spec.vuids.mesh_type } else { spec.vuids.ty })
        .related(declaration.decoration, "decorated here")
}

/// Reports those of the `barred` stages that use or list the variable, once for each VUID.
#[cold]
fn check_users(cx: &Cx<'_>, declaration: Declaration<'_>, spec: &Spec, variable: Inst<'_>, barred: ExecutionModels) {
    let (users, storage) = (VariableUsers::of(cx), StorageClass(variable.arg(0)));
    let (used, stages) = (users.using(variable), spec.input | spec.output);
    let mut reported = SmallVec::<[(u32, bool); 4]>::new();
    for stage in (barred & used).iter().chain(barred & (users.listing(variable) - used)) {
        let is_standard = used.contains(stage) && !spec.is_nonstandard && !spec.nonstandard_stages.contains(stage);
        let (vuid, wanted) = match storage {
            _ if !stages.contains(stage) => (spec.vuids.stage, None),
            StorageClass::Input => (spec.vuids.not_input, Some(StorageClass::Output)),
            _ => (spec.vuids.not_output, Some(StorageClass::Input)),
        };
        if reported.contains(&(vuid, true)) || reported.contains(&(vuid, is_standard)) {
            continue;
        }
        reported.push((vuid, is_standard));
        let user = users.first_use(cx, variable, stage);
        let (place, verb) = user.map_or((variable, "lists"), |user| (user, "uses"));
        let finding = if let Some(wanted) = wanted {
            let rule = if is_standard { &STORAGE } else { &NONSTANDARD_STORAGE };
            report!(cx, *rule, place, "{declaration} must be an {wanted} in the {stage} stage, but it is an {storage}")
        } else {
            let rule = if is_standard { &STAGE } else { &NONSTANDARD_STAGE };
            report!(cx, *rule, place, "{declaration} is only for {stages} shaders, but the {stage} stage {verb} it")
        };
        let finding = finding.vuid(vuid).related(declaration.decoration, "decorated here");
        if let Some(reached) = user.and_then(|user| cx.reached_in(user, stage)) {
            finding.related(variable, "declared here").call_path(reached);
        }
    }
}
