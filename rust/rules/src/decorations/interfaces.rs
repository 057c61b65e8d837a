//! The storage classes and stages that the decorations of inputs and outputs are for.

use Decoration as D;
use StorageClass as S;

use super::holders::{Holders, stages_with};
use crate::prelude::*;
use spvcheck_module::Subject;

rules! {
    warning STORAGE = "decoration/interface-storage-class", "SPIR-V 3.2.19",
        "Interpolation decorations, Patch, Location and Component are for inputs and outputs, and Index, Stream, XfbBuffer and \
         XfbStride for outputs. That also holds on members, and outside Vulkan.",
        evidence Evidence::KHRONOS_TESTS;
    error STAGE = "decoration/wrong-stage", "SPIR-V 3.2.19",
        "Patch is for tessellation shaders, Stream for geometry shaders, Index and InputAttachmentIndex for fragment shaders, \
         and XfbBuffer and XfbStride for vertex, tessellation and geometry shaders.";
    error CONFLICT = "interpolation/conflicting", "SPIR-V 2.16.2",
        "A variable or member has at most one of Flat and NoPerspective, and at most one of Patch, Centroid and Sample.";
    error NESTED = "interpolation/on-nested-member", "SPIR-V 2.16.2",
        "In an input or output, only the members of the outermost struct have interpolation decorations or Patch.";
    warning INVARIANT = "decoration/invariant-outside-block", "SPIR-V 3.2.19", "A member is Invariant only in a block.",
        evidence Evidence::compiler("glslang writes it for an `invariant` output of struct type.");
    error ATTACHMENT = "decoration/input-attachment-type", "SPIR-V 3.2.19",
        "InputAttachmentIndex is for a variable that holds SubpassData images.",
        lenient [INTEGER];
}

const INTEGER: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "On a variable that holds an integer", |module, _, inst| {
        module.type_of(inst.id(0)).pointee().is_int_scalar()
    });

pub(super) static TOPIC: Topic = Topic::of(RULES);

const VERTEX_PROCESSORS: Stages = Stages::any_of(&[Stages::VERTEX, Stages::TESSELLATION, Stages::GEOMETRY]);

/// For Flat, NoPerspective, Centroid, Sample and Patch.
pub(super) fn check_qualifier(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    // Each pair is listed in one direction, so that it is reported once.
    let rivals: &[D] = match kind {
        D::NoPerspective => &[D::Flat],
        D::Patch => &[D::Centroid],
        D::Sample => &[D::Patch, D::Centroid],
        _ => &[],
    };
    if let Some(rival) = rivals.iter().find_map(|rival| subject.decorations(cx).get(*rival)) {
        report!(cx, CONFLICT, decorated, "{subject} cannot be both {kind} and {}", rival.kind)
            .related(rival, format_args!("{} is given here", rival.kind));
    }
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

/// For any decoration that only inputs or outputs have.
pub(super) fn check_place(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, subject) = (decorated.kind, Subject::of(decorated));
    let (storages, stages): (&[S], _) = match kind {
        D::Patch => (&[S::Input, S::Output], Stages::TESSELLATION),
        D::Stream => (&[S::Output], Stages::GEOMETRY),
        D::Index => (&[S::Output], Stages::FRAGMENT),
        D::XfbBuffer | D::XfbStride => (&[S::Output], VERTEX_PROCESSORS),
        _ => (&[S::Input, S::Output], Stages::all()),
    };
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

/// Outside Vulkan, which has a rule of its own for variables. Extensions give a Location to their own storage classes.
pub(super) fn check_location(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let id = decorated.target;
    let is_core = |storage: &S| storage.0 <= S::StorageBuffer.0;
    if let Some(storage) = cx.type_of(id).storage().filter(is_core)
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

fn check_stages(cx: &Cx<'_>, decorated: Decorated<'_>, found: Stages, allowed: Stages) {
    let (kind, subject, others) = (decorated.kind, Subject::of(decorated), found.difference(allowed));
    if !others.is_empty() {
        report!(cx, STAGE, decorated, "{kind} is for {allowed} shaders, but a {others} shader has {subject}")
            .declaration(cx, subject.id);
    }
}

pub(super) fn check_invariant_member(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (subject, ty) = (Subject::of(decorated), cx.ty(decorated.target));
    if !ty.is_block() {
        report!(cx, INVARIANT, decorated, "{subject} cannot be Invariant, as its struct is no Block")
            .declaration(cx, ty.id());
    }
}

pub(super) fn check_input_attachment(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let id = decorated.target;
    let held = cx.variable_type(cx.def(id)).without_arrays();
    if held.exists() && (held.op() != Op::TypeImage || Dim(held.def().arg(1)) != Dim::SubpassData) {
        report!(cx, ATTACHMENT, decorated, "InputAttachmentIndex is for SubpassData images, but {id} holds {held}")
            .declaration(cx, id);
    } else if cx.stages != Stages::FRAGMENT {
        // From SPIR-V 1.4, an interface can list resources that its code does not use.
        check_stages(cx, decorated, spvcheck_module::usage::Usage::of(cx).using(cx.def(id)), Stages::FRAGMENT);
    }
}
