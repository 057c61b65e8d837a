//! How inputs and outputs are interpolated.

use Decoration as D;

use crate::prelude::*;

rules! {
    error NOT_INTERPOLATED = "interpolation/not-interpolated", "Vulkan, Standalone SPIR-V Validation",
        "Vertex inputs and fragment outputs are not interpolated, so they are not Flat, NoPerspective, Sample or Centroid.", vuids [6201, 6202];
    error NOT_FLAT = "interpolation/flat-missing", "Vulkan, Standalone SPIR-V Validation",
        "Integers and doubles cannot be interpolated, so a fragment input of such a type is Flat.", vuids [4744];
    warning PART_NOT_FLAT = "interpolation/flat-missing-in-composite", "Vulkan, Standalone SPIR-V Validation",
        "A fragment input is also Flat if it has integers or doubles in arrays, matrices, members or vectors of doubles.", vuids [4744],
        evidence Evidence::KHRONOS_TESTS;
    error PER_VERTEX = "interpolation/per-vertex", "Vulkan, Standalone SPIR-V Validation",
        "PerVertexKHR is for fragment inputs that are arrays, with an element for each vertex.", vuids [6777, 6778];
    pedantic STAGE = "opengl/interpolation-stage", "ARB_gl_spirv A.spv.4; ARB_spirv_extensions",
        "Only fragment inputs are Flat, NoPerspective, Sample, Centroid or ExplicitInterpAMD.",
        evidence Evidence::compiler("glslang writes it for a `flat out` variable, as GLSL has it repeated on the output.");
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) const QUALIFIERS: [D; 4] = [D::Flat, D::NoPerspective, D::Sample, D::Centroid];

pub(super) const DISCRETE: Contains =
    Contains::INT8.union(Contains::INT16).union(Contains::INT32).union(Contains::INT64).union(Contains::FLOAT64);

#[inline]
pub(super) fn check(cx: &Cx, variable: &InterfaceVariable) {
    match (variable.entry.stage(), variable.is_input()) {
        (ExecutionModels::VERTEX, true) => check_unqualified(cx, variable, 6202),
        (ExecutionModels::FRAGMENT, false) => check_unqualified(cx, variable, 6201),
        (ExecutionModels::FRAGMENT, true) if variable.ty.contains(DISCRETE) && !variable.decorations.has(D::Flat) => {
            check_flat(cx, variable)
        }
        _ => {}
    }
    if variable.is_input()
        && let Some(decorated) = variable.decorations.get(D::PerVertexKHR)
    {
        let InterfaceVariable { entry, id, ty, .. } = *variable;
        let finding = if entry.stage() != ExecutionModels::FRAGMENT {
            report!(cx, PER_VERTEX, decorated, "PerVertexKHR is for fragment inputs, but {id} is an input of {entry}")
                .vuid(6777)
        } else if !ty.is_array() {
            report!(cx, PER_VERTEX, decorated, "{id} is PerVertexKHR, so it must be an array, but it is {ty}")
                .vuid(6778)
        } else {
            return;
        };
        finding.declaration(cx, id).listing(variable);
    }
}

#[inline]
fn check_unqualified(cx: &Cx, variable: &InterfaceVariable, vuid: u32) {
    let InterfaceVariable { entry, id, storage, decorations, .. } = *variable;
    if let Some(decorated) = QUALIFIERS.iter().find_map(|kind| decorations.get(*kind)) {
        report!(cx, NOT_INTERPOLATED, decorated, "{id} is an {storage} of {entry}, so it cannot be {}", decorated.kind)
            .vuid(vuid)
            .declaration(cx, id)
            .listing(variable);
    }
}

fn is_exempt(list: Decorations) -> bool {
    list.has_any(&[D::Flat, D::BuiltIn, D::PerVertexKHR, D::ExplicitInterpAMD, D::PerPrimitiveEXT])
}

fn needs_flat((member, list): (Ty, Decorations)) -> bool {
    member.contains(DISCRETE) && !member.contains(Contains::STRUCT) && !is_exempt(list)
}

fn check_flat(cx: &Cx, variable: &InterfaceVariable) {
    let InterfaceVariable { id, ty, inst, decorations, .. } = *variable;
    if ty.is_scalar() || (ty.is_vector() && ty.is_int()) {
        report!(cx, NOT_FLAT, inst, "the fragment input {id} is {ty}, so it must be decorated Flat").listing(variable);
        return;
    }
    if !is_exempt(decorations)
        && cx.per_type(ty.without_arrays(), |_, ty, _| !ty.is_struct() || ty.decorated_members().any(needs_flat))
    {
        report!(
            cx,
            PART_NOT_FLAT,
            inst,
            "the fragment input {id} is {ty}, whose integers or doubles must be decorated Flat"
        )
        .listing(variable);
    }
}

/// OpenGL's rule, in place of `check`.
pub(super) fn check_stage(cx: &Cx, variable: &InterfaceVariable) {
    let InterfaceVariable { entry, id, storage, ty, .. } = *variable;
    if !(variable.is_input() && entry.stage() == ExecutionModels::FRAGMENT)
        && cx.afford(ty.without_arrays().member_count(), entry)
        && let Some(decorated) =
            variable.first_decoration(&[D::Flat, D::NoPerspective, D::Sample, D::Centroid, D::ExplicitInterpAMD])
    {
        let (subject, kind) = (Subject::of(decorated), decorated.kind);
        report!(cx, STAGE, decorated, "{kind} is for fragment inputs, but {subject} is an {storage} of {entry}")
            .declaration(cx, id);
    }
}
