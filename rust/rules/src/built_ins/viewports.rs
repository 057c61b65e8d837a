//! The built-ins by which a shader picks its viewports.

use Decoration as D;

use crate::prelude::*;

rules! {
    error RELATIVE = "interface/viewport-relative", "Vulkan, Standalone SPIR-V Validation",
        "ViewportRelativeNV is for the Layer output of a vertex, tessellation evaluation or geometry shader that also has ViewportIndex or ViewportMaskNV.",
        vuids [4672, 4673];
    error CHOICE = "interface/viewport-index-and-mask", "Vulkan, Standalone SPIR-V Validation",
        "A shader picks its viewports with ViewportIndex or with ViewportMaskNV, not both.", vuids [4674];
    error OPENGL = "opengl/viewport-selection", "ARB_spirv_extensions",
        "A shader picks its viewports with ViewportIndex or ViewportMaskNV, not both. ViewportRelativeNV is for the Layer output \
         of a vertex, tessellation evaluation or geometry shader that has one of them.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.is_vulkan() || settings.is_opengl(),
    module: &[|cx| cx.entry_points().for_each(|entry| check_viewports(cx, entry))],
    capabilities: &[Capability::ShaderViewportMaskNV],
    ..Topic::of(RULES)
};

const STAGES: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::VERTEX, ExecutionModels::TESS_EVAL, ExecutionModels::GEOMETRY]);
const SELECTORS: [BuiltIn; 2] = [BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV];

fn is(decorations: Decorations, built_in: BuiltIn) -> bool {
    decorations.value(D::BuiltIn) == Some(built_in.0)
}

fn check_viewports(cx: &Cx, entry: EntryPoint) {
    // A member of a block can be declared without being used, so only variables conflict.
    let output = |kind| Some(cx.inputs_outputs(entry).find(|it| !it.is_input() && is(it.decorations, kind))?.id);
    if let [Some(index), Some(mask)] = SELECTORS.map(output) {
        match cx.is_vulkan() {
            true => {
                report!(cx, CHOICE, entry, "{entry} has both the ViewportIndex {index} and the ViewportMaskNV {mask}")
            }
            false => report!(cx, OPENGL, entry, "{entry} has both ViewportIndex and ViewportMaskNV"),
        }
        .declaration(cx, index)
        .declaration(cx, mask);
    }
    let has_viewport = cx.inputs_outputs(entry).any(|it| can_select(cx, &it));
    for variable in cx.inputs_outputs(entry) {
        let (id, Some(decorated)) = (variable.id, variable.decorations.get(D::ViewportRelativeNV)) else { continue };
        let is_layer = is(variable.decorations, BuiltIn::Layer) && STAGES.contains(entry.stage());
        match cx.is_vulkan() {
            true if !is_layer => report!(
                cx,
                RELATIVE,
                decorated,
                "ViewportRelativeNV is for the Layer of a {STAGES} shader, not {id} of {entry}"
            )
            .vuid(4672)
            .listing(&variable),
            true if !has_viewport => report!(
                cx,
                RELATIVE,
                entry,
                "{id} is ViewportRelativeNV, but {entry} has no ViewportIndex or ViewportMaskNV"
            )
            .vuid(4673)
            .declaration(cx, id),
            false if !is_layer || variable.is_input() => {
                report!(
                    cx,
                    OPENGL,
                    decorated,
                    "ViewportRelativeNV is for the Layer output of {STAGES} shaders, not for {id} of {entry}"
                )
            }
            false if !has_viewport => {
                report!(
                    cx,
                    OPENGL,
                    decorated,
                    "{id} is ViewportRelativeNV, so {entry} needs ViewportIndex or ViewportMaskNV"
                )
            }
            _ => continue,
        };
    }
}

fn can_select(cx: &Cx, variable: &InterfaceVariable) -> bool {
    let selects = |list| SELECTORS.iter().any(|kind| is(list, *kind));
    let has_block = variable.ty.contains(Contains::BUILT_IN);
    match cx.is_vulkan() {
        true if has_block => {
            cx.afford(variable.ty.member_count(), variable.entry)
                && variable.ty.decorated_members().any(|it| selects(it.1))
        }
        true => selects(variable.decorations),
        false => !variable.is_input() && (has_block || selects(variable.decorations)),
    }
}
