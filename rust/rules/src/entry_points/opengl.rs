//! What OpenGL asks of an entry point and its interface.

use Decoration as D;
use spvcheck_module::Subject;
use spvcheck_module::interface::Port;

use crate::prelude::*;

rules! {
    error SIZE = "opengl/workgroup-size-missing", "ARB_gl_spirv A.spv.4", "A compute shader has LocalSize or a WorkgroupSize constant.";
    error RECURSION = "opengl/recursion", "ARB_gl_spirv A.spv.4", "No function that an entry point reaches calls itself, directly or through others.";
    error LOCATED = "opengl/located-built-in", "ARB_gl_spirv 7.4.spv", "A built-in has no Location or Component.";
    error VIEWPORT = "opengl/viewport-selection", "ARB_spirv_extensions",
        "A shader picks its viewports with ViewportIndex or ViewportMaskNV, not both. ViewportRelativeNV is for the Layer output \
         of a vertex, tessellation evaluation or geometry shader that has one of them.";
    pedantic INTERPOLATION = "opengl/interpolation-stage", "ARB_gl_spirv A.spv.4; ARB_spirv_extensions",
        "Only fragment inputs are Flat, NoPerspective, Sample, Centroid or ExplicitInterpAMD.",
        evidence Evidence::compiler("glslang writes it for a `flat out` variable, as GLSL has it repeated on the output.");
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::is_opengl, module: &[check_entry_points, check_recursion], ..Topic::of(RULES) };

fn check_entry_points(cx: &Cx<'_>) {
    let sizes = cx.workgroup_sizes();
    for entry in cx.entry_points() {
        if entry.stage() == Stages::COMPUTE && sizes.of(entry).is_none() {
            report!(cx, SIZE, entry, "{entry} needs the LocalSize execution mode or a WorkgroupSize constant");
        }
        if cx.has(Capability::ShaderViewportMaskNV) {
            check_viewports(cx, entry);
        }
        for port in cx.ports(entry) {
            if !cx.afford(port.ty.without_arrays().member_count(), entry) {
                return;
            }
            check_port(cx, &port);
        }
    }
}

fn check_port(cx: &Cx<'_>, port: &Port<'_>) {
    let Port { entry, id, storage, .. } = *port;
    let block = port.ty.without_arrays();
    let find = |kinds: &[D]| {
        let members = (0..block.member_count()).map(|index| block.member_decorations(index));
        [port.decorations].into_iter().chain(members).find_map(|list| kinds.iter().find_map(|kind| list.get(*kind)))
    };
    if let Some(decorated) = find(&[D::Location, D::Component]).filter(|_| port.is_built_in()) {
        let (subject, kind) = (Subject::of(decorated), decorated.kind);
        report!(cx, LOCATED, decorated, "{subject} is a built-in, so it cannot have a {kind}").declaration(cx, id);
    }
    if !(port.is_input() && entry.stage() == Stages::FRAGMENT)
        && let Some(decorated) = find(&[D::Flat, D::NoPerspective, D::Sample, D::Centroid, D::ExplicitInterpAMD])
    {
        let (subject, kind) = (Subject::of(decorated), decorated.kind);
        report!(
            cx,
            INTERPOLATION,
            decorated,
            "{kind} is for fragment inputs, but {subject} is an {storage} of {entry}"
        )
        .declaration(cx, id);
    }
}

fn check_viewports(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    const STAGES: Stages = Stages::any_of(&[Stages::VERTEX, Stages::TESS_EVAL, Stages::GEOMETRY]);
    let is =
        |port: &Port<'_>, built_in: BuiltIn| !port.is_input() && port.decorations.value(D::BuiltIn) == Some(built_in.0);
    let [index, mask] =
        [BuiltIn::ViewportIndex, BuiltIn::ViewportMaskNV].map(|kind| cx.ports(entry).find(|port| is(port, kind)));
    if let (Some(index), Some(mask)) = (index, mask) {
        report!(cx, VIEWPORT, entry, "{entry} has both ViewportIndex and ViewportMaskNV")
            .declaration(cx, index.id)
            .declaration(cx, mask.id);
    }
    // A block of built-ins can hold the mask.
    let has_viewport = index.or(mask).is_some()
        || cx.ports(entry).any(|port| !port.is_input() && port.ty.contains(Contains::BUILT_IN));
    for (port, decorated) in
        cx.ports(entry).filter_map(|port| Some((port, port.decorations.get(D::ViewportRelativeNV)?)))
    {
        if !is(&port, BuiltIn::Layer) || !STAGES.contains(entry.stage()) {
            report!(
                cx,
                VIEWPORT,
                decorated,
                "ViewportRelativeNV is for the Layer output of {STAGES} shaders, not for {} of {entry}",
                port.id
            );
        } else if !has_viewport {
            report!(
                cx,
                VIEWPORT,
                decorated,
                "{} is ViewportRelativeNV, so {entry} needs ViewportIndex or ViewportMaskNV",
                port.id
            );
        }
    }
}

fn check_recursion(cx: &Cx<'_>) {
    for call in cx.call_graph.recursive_calls.iter().map(|offset| cx.inst_at(*offset)) {
        if let Some(reached) = cx.reached_in(call, Stages::all()) {
            report!(cx, RECURSION, call, "this call of {} is recursive, which OpenGL does not allow", call.id(0))
                .arg(0)
                .call_path(reached);
        }
    }
}
