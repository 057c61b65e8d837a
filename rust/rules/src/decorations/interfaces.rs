//! The storage classes and stages that the decorations of inputs and outputs are for.

use Decoration as D;
use StorageClass as S;
use spvcheck_module::variable_users::VariableUsers;

use super::holders::{Holders, stages_with};
use super::table::row_of;
use crate::prelude::*;

rules! {
    warning STORAGE = "decoration/interface-storage-class", "SPIR-V 3.2.19",
        "Interpolation decorations, Patch, Location and Component are for inputs and outputs, and Index, Stream, XfbBuffer and \
         XfbStride for outputs. That also holds on members, and outside Vulkan.",
        evidence Evidence::KHRONOS_TESTS;
    error STAGE = "decoration/wrong-stage", "SPIR-V 3.2.19",
        "Patch is for tessellation shaders, Stream for geometry shaders, Index and InputAttachmentIndex for fragment shaders, \
         and XfbBuffer and XfbStride for vertex, tessellation and geometry shaders.";
    error NESTED = "interpolation/on-nested-member", "SPIR-V 2.16.2",
        "In an input or output, only the members of the outermost struct have interpolation decorations or Patch.";
    warning INVARIANT = "decoration/invariant-outside-block", "SPIR-V 3.2.19", "A member is Invariant only in a block.",
        evidence Evidence::compiler("glslang writes it for an `invariant` output of struct type.");
    error ATTACHMENT = "decoration/input-attachment-type", "SPIR-V 3.2.19",
        "InputAttachmentIndex is for a variable that holds SubpassData images.",
        lenient [INTEGER];
    error EXTENSION = "decoration/extension-interface", "The extension that adds the decoration",
        "PerPrimitiveEXT is for mesh outputs and fragment inputs, PerViewNV for MeshNV outputs, and PerTaskNV for TaskNV \
         outputs and MeshNV inputs. PerVertexKHR and PassthroughNV are for inputs, the viewport-relative decorations for \
         outputs, and ExplicitInterpAMD for either.",
        lenient [VIEWPORT_ON_TYPE];
}

const INTEGER: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "On a variable that holds an integer", |module, _, inst| {
        module.type_of(inst.id(0)).pointee().is_int_scalar()
    });

const VIEWPORT_ON_TYPE: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "`ViewportRelativeNV` on a type", |module, _, inst| {
        inst.op == Op::Decorate && D(inst.arg(1)) == D::ViewportRelativeNV && module.is(inst.id(0), IdFlags::TYPE)
    });

pub(super) static TOPIC: Topic = Topic {
    decorations: &[
        (&[D::Stream, D::XfbBuffer, D::XfbStride, D::Index, D::Component], check_place),
        (&[D::InputAttachmentIndex], check_input_attachment),
        (&OF_EXTENSIONS, check_extension_target),
    ],
    fast_path_decorations: &[
        (&[D::Flat, D::NoPerspective, D::Centroid, D::Sample, D::Patch], check_qualifier),
        (&[D::Location], check_location),
        (&[D::Invariant], check_invariant),
    ],
    module: &[check_extension_stages],
    capabilities: &[
        Capability::MeshShadingEXT,
        Capability::MeshShadingNV,
        Capability::FragmentBarycentricKHR,
        Capability::GeometryShaderPassthroughNV,
        Capability::ShaderViewportMaskNV,
    ],
    ..Topic::of(RULES)
};

#[rustfmt::skip]
const OF_EXTENSIONS: [D; 8] = [
    D::PerPrimitiveEXT, D::PerViewNV, D::PerTaskNV, D::PerVertexKHR, D::PassthroughNV, D::ViewportRelativeNV,
    D::SecondaryViewportRelativeNV, D::ExplicitInterpAMD,
];

fn check_qualifier(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    if subject.member.is_some()
        && let Some(variable) = Holders::of(cx, cx.ty(subject.id)).nesting
    {
        report!(
            cx,
            NESTED,
            decorated,
            "{kind} is for the members of the outermost struct, but {subject} is deeper in {variable}"
        )
        .declaration(cx, variable);
    }
    check_place(cx, decorated);
}

/// Holds a core decoration to the storage classes and stages of its row.
fn check_place(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    let is_checked = match kind {
        // On a variable these have other rules. A member without an Offset can be in an interface.
        D::Location | D::Component => subject.member.is_some() && subject.decorations(cx).has(D::Offset),
        D::Index => !cx.is_vulkan(),
        _ => true,
    };
    if !is_checked {
        return;
    }
    let row = row_of(cx, decorated);
    let storages: &[S] = if row.inputs.is_empty() { &[S::Output] } else { &[S::Input, S::Output] };
    let stages = row.inputs | row.outputs;
    let holders = subject.member.map(|_| Holders::of(cx, cx.ty(subject.id)));
    // A struct can serve an interface and something else.
    let variable = match holders {
        None => subject.id,
        Some(holders) => {
            let interface = holders.output.or(holders.input);
            let Some(variable) = interface.or(holders.constant).or(holders.storage_buffer) else { return };
            variable
        }
    };
    match cx.type_of(variable).storage() {
        Some(storage) if !storages.contains(&storage) => {
            report!(cx, STORAGE, decorated, "{kind} is for {} storage, but {subject} is in {storage}", OneOf(storages))
                .declaration(cx, variable);
        }
        _ if stages.contains(cx.stages) => {}
        _ => check_stages(
            cx,
            decorated,
            holders.map_or_else(|| stages_with(cx, variable), |holders| holders.stages),
            stages,
        ),
    }
}

fn check_location(cx: &Cx<'_>, decorated: Decorated<'_>) {
    check_place(cx, decorated);
    let id = decorated.target;
    // Vulkan has a rule of its own, and extensions give a Location to their own storage classes.
    let is_core = |storage: &S| storage.0 <= S::StorageBuffer.0;
    if let Some(storage) = cx.type_of(id).storage().filter(is_core)
        && !cx.is_vulkan()
        && !matches!(storage, S::Input | S::Output | S::UniformConstant)
    {
        report!(
            cx,
            STORAGE,
            decorated,
            "Location is for Input, Output or UniformConstant storage, but {id} is in {storage}"
        )
        .declaration(cx, id);
    }
}

fn check_stages(cx: &Cx<'_>, decorated: Decorated<'_>, found: ExecutionModels, allowed: ExecutionModels) {
    let (kind, subject, others) = (decorated.kind, Subject::of(decorated), found.difference(allowed));
    if !others.is_empty() {
        report!(cx, STAGE, decorated, "{kind} is for {allowed} shaders, but a {others} shader has {subject}")
            .declaration(cx, subject.id);
    }
}

fn check_invariant(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (subject, ty) = (Subject::of(decorated), cx.ty(decorated.target));
    if subject.member.is_some() && !ty.is_block() {
        report!(cx, INVARIANT, decorated, "{subject} cannot be Invariant, as its struct is no Block")
            .declaration(cx, ty.id());
    }
}

fn check_input_attachment(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let id = decorated.target;
    let held = cx.variable_type(cx.def(id)).without_arrays();
    if held.exists() && (held.op() != Op::TypeImage || Dim(held.def().arg(1)) != Dim::SubpassData) {
        report!(cx, ATTACHMENT, decorated, "InputAttachmentIndex is for SubpassData images, but {id} holds {held}")
            .declaration(cx, id);
    } else if cx.stages != ExecutionModels::FRAGMENT {
        // From SPIR-V 1.4, an interface can list resources that its code does not use.
        check_stages(cx, decorated, VariableUsers::of(cx).using(cx.def(id)), ExecutionModels::FRAGMENT);
    }
}

fn check_extension_target(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, id, op) = (decorated.kind, decorated.target, cx.op_of(decorated.target));
    let has_own_rule = kind == D::PassthroughNV && cx.is_vulkan() && cx.is_variable(id);
    if decorated.member().is_some() || has_own_rule {
        return;
    }
    match cx.type_of(id).storage().filter(|_| cx.is_variable(id) || op == Op::FunctionParameter) {
        Some(storage) if !row_of(cx, decorated).stages_for(storage).is_empty() => return,
        Some(storage) => report!(cx, EXTENSION, decorated, "{id} cannot be {kind}, as it is in {storage} storage"),
        None => report!(cx, EXTENSION, decorated, "{kind} is for a variable or a member, but {id} comes from {op}"),
    }
    .declaration(cx, id);
}

fn check_extension_stages(cx: &Cx<'_>) {
    // The first of each kind on an id, or on any member of it.
    let mut first = HashMap::default();
    cx.decorations_of(OF_EXTENSIONS).for_each(|it| _ = first.entry((it.target, it.kind)).or_insert(it));
    if first.is_empty() {
        return;
    }
    for variable in cx.entry_points().flat_map(|entry| cx.inputs_outputs(entry)) {
        let (entry, storage) = (variable.entry, variable.storage);
        // That is `interface/per-primitive-direction`.
        let is_backwards = matches!(
            (entry.stage(), storage),
            (ExecutionModels::MESH_EXT, S::Input) | (ExecutionModels::FRAGMENT, S::Output)
        );
        for kind in OF_EXTENSIONS {
            let on_variable = first.get(&(variable.id, kind));
            let Some(&decorated) = on_variable.or(first.get(&(variable.ty.without_arrays().id(), kind))) else {
                continue;
            };
            let (subject, allowed) = (Subject::of(decorated), row_of(cx, decorated).stages_for(storage));
            let is_reported =
                on_variable.is_some() && (allowed.is_empty() || kind == D::PerPrimitiveEXT && is_backwards);
            if !allowed.contains(entry.stage()) && !is_reported {
                report!(cx, EXTENSION, decorated, "{subject} cannot be {kind}, as it is an {storage} of {entry}")
                    .declaration(cx, variable.id);
            }
        }
    }
}
