//! Inputs and outputs that the neighbouring stage cannot be expected to match.

use ExecutionMode as M;

use crate::prelude::*;

rules! {
    lint UNMATCHABLE = "lint/unmatchable-interface", "Vulkan, Shader Input and Output Interfaces; Geometry Shading",
        "An input or output does not suit its stage: it is per vertex and no array, has another length than a geometry \
         shader's primitive, is a Patch outside the two tessellation stages' interface, has an Index above 1, or is an \
         input that no stage or attribute feeds.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&UNMATCHABLE], check_variables)], ..Topic::of(RULES) };

const VERTEX_COUNTS: [(M, u64); 5] = [
    (M::InputPoints, 1),
    (M::InputLines, 2),
    (M::InputLinesAdjacency, 4),
    (M::Triangles, 3),
    (M::InputTrianglesAdjacency, 6),
];
const SEVERAL_VERTICES: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::TESSELLATION, ExecutionModels::GEOMETRY]);
const FED: ExecutionModels = ExecutionModels::any_of(&[
    ExecutionModels::VERTEX,
    SEVERAL_VERTICES,
    ExecutionModels::FRAGMENT,
    ExecutionModels::MESH_NV,
]);

fn check_variables(cx: &Cx<'_>) {
    for variable in cx.entry_points().flat_map(|entry| cx.inputs_outputs(entry)).filter(|it| !it.is_built_in()) {
        if let Some(fault) = fault_of(&variable) {
            let InterfaceVariable { entry, id, storage, inst, .. } = variable;
            report!(cx, UNMATCHABLE, inst, "the {storage} {id} of {entry} {fault}");
        }
    }
}

fn fault_of(variable: &InterfaceVariable<'_>) -> Option<String> {
    let (stage, ty) = (variable.entry.stage(), variable.ty);
    let is_patch =
        variable.decorations.has(Decoration::Patch) || ty.without_arrays().member_decorations(0).has(Decoration::Patch);
    let is_per_vertex = !is_patch
        && if variable.is_input() { SEVERAL_VERTICES.contains(stage) } else { stage == ExecutionModels::TESS_CONTROL };
    if variable.is_input() && !FED.contains(stage) && stage != ExecutionModels::KERNEL {
        Some("is no built-in, so nothing gives it a value".to_owned())
    } else if is_patch
        && stage == if variable.is_input() { ExecutionModels::TESS_CONTROL } else { ExecutionModels::TESS_EVAL }
    {
        Some("is a Patch, but patches only go from the control stage to the evaluation stage".to_owned())
    } else if is_per_vertex && !ty.is_array() {
        Some(format!("has a value for each vertex, but it is {ty} and no array"))
    } else if let Some(index @ 2..) = variable.decorations.value(Decoration::Index) {
        Some(format!("has the Index {index}, but blending has only the inputs 0 and 1"))
    } else if is_per_vertex && stage == ExecutionModels::GEOMETRY {
        let (primitive, count) = VERTEX_COUNTS.into_iter().find(|(mode, _)| variable.entry.has_mode(*mode))?;
        let length = ty.array_length().filter(|length| *length != count)?;
        Some(format!("has {}, but {primitive} gives {count}", Count(length, "element")))
    } else {
        None
    }
}
