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

const STAGES: Stages = Stages::any_of(&[Stages::VERTEX, Stages::TESS_EVAL, Stages::GEOMETRY]);
const SELECTORS: [BuiltIn; 2] = [BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV];

fn is(decorations: Decorations, built_in: BuiltIn) -> bool {
    decorations.value(D::BuiltIn) == Some(built_in.0)
}

fn check_viewports(cx: &Cx, entry: EntryPoint) {
    // A member of a block can be declared without being used, so only variables conflict.
    let output = |kind| Some(cx.ports(entry).find(|port| !port.is_input() && is(port.decorations, kind))?.id);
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
    let has_viewport = cx.ports(entry).any(|port| can_select(cx, &port));
    for port in cx.ports(entry) {
        let (id, Some(decorated)) = (port.id, port.decorations.get(D::ViewportRelativeNV)) else { continue };
        let is_layer = is(port.decorations, BuiltIn::Layer) && STAGES.contains(entry.stage());
        match cx.is_vulkan() {
            true if !is_layer => report!(
                cx,
                RELATIVE,
                decorated,
                "ViewportRelativeNV is for the Layer of a {STAGES} shader, not {id} of {entry}"
            )
            .vuid(4672)
            .listing(&port),
            true if !has_viewport => report!(
                cx,
                RELATIVE,
                entry,
                "{id} is ViewportRelativeNV, but {entry} has no ViewportIndex or ViewportMaskNV"
            )
            .vuid(4673)
            .declaration(cx, id),
            false if !is_layer || port.is_input() => {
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

fn can_select(cx: &Cx, port: &Port) -> bool {
    let selects = |list| SELECTORS.iter().any(|kind| is(list, *kind));
    let has_block = port.ty.contains(Contains::BUILT_IN);
    match cx.is_vulkan() {
        true if has_block => {
            cx.afford(port.ty.member_count(), port.entry) && port.ty.decorated_members().any(|it| selects(it.1))
        }
        true => selects(port.decorations),
        false => !port.is_input() && (has_block || selects(port.decorations)),
    }
}
