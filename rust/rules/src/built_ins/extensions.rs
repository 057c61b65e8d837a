//! What extensions say of their built-ins for any environment. Vulkan says all this, and more, for itself.

use BuiltIn as B;
use foldhash::HashMap;
use spvcheck_module::Subject;

use crate::prelude::*;

rules! {
    error BUILT_IN = "built-in/extension-use", "The extension that adds the built-in",
        "Outside Vulkan too, the built-ins for shading rates, fragment density, views, draws and motion blur keep to their \
         stages, a stencil reference is an integer output, AMD's barycentrics are float inputs, and a heap is no member.";
}

pub(crate) static TOPIC: Topic = Topic {
    applies: |settings| !settings.is_vulkan(),
    module: &[check_built_ins],
    capabilities: CAPABILITIES,
    extensions: EXTENSIONS,
    ..Topic::of(RULES)
};

const EXTENSIONS: &[Extension] = &[Extension::SPV_AMD_shader_explicit_vertex_parameter];
const CAPABILITIES: &[Capability] = &[
    Capability::FragmentShadingRateKHR,
    Capability::FragmentDensityEXT,
    Capability::MultiView,
    Capability::DrawParameters,
    Capability::RayTracingMotionBlurNV,
    Capability::StencilExportEXT,
    Capability::DescriptorHeapEXT,
];

fn stages_of(built_in: B) -> Stages {
    let drawing =
        Stages::VERTEX | Stages::TESSELLATION | Stages::GEOMETRY | Stages::TASK | Stages::MESH | Stages::FRAGMENT;
    match built_in {
        B::PrimitiveShadingRateKHR => Stages::VERTEX | Stages::GEOMETRY | Stages::MESH,
        B::ShadingRateKHR | B::FragSizeEXT | B::FragInvocationCountEXT => Stages::FRAGMENT,
        B::ViewIndex | B::DrawIndex => drawing,
        B::CurrentRayTimeNV => Stages::INTERSECTION | Stages::ANY_HIT | Stages::CLOSEST_HIT | Stages::MISS,
        _ => Stages::all(),
    }
}

fn declaration_of(built_in: B) -> Option<(StorageClass, Pattern)> {
    Some(match built_in {
        B::FragStencilRefEXT => (StorageClass::Output, INT),
        B::BaryCoordPullModelAMD => (StorageClass::Input, FLOAT32.vector_of(&[3])),
        B::BaryCoordNoPerspAMD
        | B::BaryCoordNoPerspCentroidAMD
        | B::BaryCoordNoPerspSampleAMD
        | B::BaryCoordSmoothAMD
        | B::BaryCoordSmoothCentroidAMD
        | B::BaryCoordSmoothSampleAMD => (StorageClass::Input, FLOAT32.vector_of(&[2])),
        _ => return None,
    })
}

fn check_built_ins(cx: &Cx<'_>) {
    // By variable or struct: the built-in that the fewest stages have.
    let mut narrowest: HashMap<Id, Decorated<'_>> = HashMap::default();
    let reach = |decorated: &Decorated<'_>| stages_of(B(decorated.value())).bits().count_ones();
    for decorated in cx.all_decorations().filter(|decorated| decorated.kind == Decoration::BuiltIn) {
        check_declaration(cx, decorated);
        let known = narrowest.entry(decorated.target).or_insert(decorated);
        *known = std::cmp::min_by_key(*known, decorated, reach);
    }
    for port in cx.entry_points().flat_map(|entry| cx.ports(entry)) {
        let found = narrowest.get(&port.id).or(narrowest.get(&port.ty.without_arrays().id()));
        let Some((decorated, built_in)) = found.map(|decorated| (*decorated, B(decorated.value()))) else { continue };
        let (allowed, entry) = (stages_of(built_in), port.entry);
        if !allowed.contains(entry.stage()) {
            report!(cx, BUILT_IN, decorated, "{built_in} is only for {allowed} shaders, but {entry} has it")
                .declaration(cx, port.id);
        }
    }
}

fn check_declaration(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (built_in, subject) = (B(decorated.value()), Subject::of(decorated));
    if matches!(built_in, B::SamplerHeapEXT | B::ResourceHeapEXT) && subject.member.is_some() {
        report!(cx, BUILT_IN, decorated, "{built_in} is for a variable, but {subject} is a member");
    }
    if let Some((storage, pattern)) = declaration_of(built_in)
        && let Some(found) = cx.variable_storage(subject.id)
        && let ty = cx.variable_type(cx.def(subject.id))
        && (found != storage || !pattern.matches(ty))
    {
        report!(
            cx,
            BUILT_IN,
            decorated,
            "{built_in} is {pattern} in {storage} storage, but {subject} is {ty} in {found}"
        )
        .declaration(cx, subject.id);
    }
}
