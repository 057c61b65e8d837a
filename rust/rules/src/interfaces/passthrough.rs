//! Geometry shaders whose inputs are copied to their outputs.

use ExecutionMode as M;

use crate::prelude::*;

rules! {
    error PLACE = "passthrough/not-a-geometry-input", "Vulkan, Geometry Shader Passthrough", "PassthroughNV is for the inputs of a geometry shader.";
    error SHADER = "passthrough/unsuitable-shader", "Vulkan, Geometry Shader Passthrough",
        "A passthrough shader takes points, lines or triangles, is invoked once, emits nothing itself, and has no InvocationId or \
         PrimitiveId input.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_shaders],
    capabilities: &[Capability::GeometryShaderPassthroughNV],
    ..Topic::of(RULES)
};

fn is_passed(cx: &Cx<'_>, variable: Inst<'_>) -> bool {
    let block = cx.variable_type(variable).without_arrays();
    cx.decorations(variable.result()).has(Decoration::PassthroughNV)
        || cx.per_type(block, |_, ty, _| ty.decorated_members().any(|(_, list)| list.has(Decoration::PassthroughNV)))
}

static PASSING: EntryFilter =
    EntryFilter(|cx, entry| cx.inputs_outputs(entry).any(|it| it.is_input() && is_passed(cx, it.inst)));

fn check_shaders(cx: &Cx<'_>) {
    for variable in
        cx.global_variables().filter(|variable| cx.decorations(variable.result()).has(Decoration::PassthroughNV))
    {
        let (id, storage) = (variable.result(), StorageClass(variable.arg(0)));
        if storage != StorageClass::Input {
            report!(cx, PLACE, variable, "PassthroughNV is for inputs, but {id} is in {storage} storage").arg(0);
        }
    }
    for entry in cx.entry_points().filter(|entry| PASSING.0(cx, *entry)) {
        match entry.stage() {
            ExecutionModels::GEOMETRY => check_shader(cx, entry),
            _ => {
                report!(cx, PLACE, entry, "PassthroughNV is for geometry shaders, but {entry} has such an input");
            }
        }
    }
    for inst in cx.instructions().filter(|inst| matches!(inst.op, Op::EmitVertex | Op::EndPrimitive)) {
        if let Some(reached) = cx.reached_by(inst, &PASSING) {
            report!(cx, SHADER, inst, "{reached} passes its primitive through, so it cannot use {inst}")
                .call_path(reached);
        }
    }
}

fn check_shader(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    if let Some(mode) = entry.mode(M::InputLinesAdjacency).or(entry.mode(M::InputTrianglesAdjacency)) {
        report!(cx, SHADER, mode.inst, "{entry} passes its primitive through, so it cannot take {}", mode.kind).arg(1);
    }
    if let Some(mode) = entry.mode(M::Invocations).filter(|mode| mode.parameter(0) > 1) {
        report!(
            cx,
            SHADER,
            mode,
            "{entry} passes its primitive through, so it has 1 invocation, not {}",
            mode.parameter(0)
        )
        .arg(0);
    }
    for variable in cx.inputs_outputs(entry).filter(|it| it.is_input()) {
        if let Some(built_in @ (BuiltIn::InvocationId | BuiltIn::PrimitiveId)) =
            variable.decorations.value(Decoration::BuiltIn).map(BuiltIn)
        {
            report!(
                cx,
                SHADER,
                variable.inst,
                "{entry} passes its primitive through, so it cannot have the input {built_in}"
            )
            .listing(&variable);
        }
    }
}
