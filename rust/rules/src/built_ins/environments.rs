//! Holds each built-in to what OpenCL, OpenGL or its extension asks, where Vulkan's fuller rules do not apply.

use super::row::{InVulkan, Spec};
use super::table::spec_of;
use crate::prelude::*;

rules! {
    error STORAGE = "opencl/built-in-storage", "OpenCL Environment, Built-in Variables",
        "A built-in variable is in Input storage.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv keeps the address space in which a front end such as DPC++ declares a built-in."),
            "CrossWorkgroup and UniformConstant storage",
            |_, _, variable| matches!(StorageClass(variable.arg(0)), StorageClass::CrossWorkgroup | StorageClass::UniformConstant),
        )];
    error TYPE = "opencl/built-in-type", "OpenCL Environment, Built-in Variables",
        "A built-in variable has the type of its OpenCL C function: ids and sizes are as wide as addresses, and \
         dimension counts and sub-group values 32 bits.",
        lenient [Leniency::at(
            Evidence::compiler("Zig declares ids and sizes with 32 bits, whatever the addressing model."),
            "An id or size as wide as the other addressing model's",
            |module, _, variable| has_any_size_width(module, variable),
        )];
    error OPENGL = "opengl/built-in", "ARB_gl_spirv A.spv.2",
        "OpenGL has VertexId and InstanceId in place of Vulkan's VertexIndex and InstanceIndex, and no built-in of kernels.";
    error EXTENSION = "built-in/extension-use", "The extension that adds the built-in",
        "Outside Vulkan too, the built-ins for shading rates, fragment density, views, draws and motion blur keep to their \
         stages, a stencil reference is an integer output, AMD's barycentrics are float inputs, and a heap is no member.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| !settings.is_vulkan(),
    decorations: &[(&[Decoration::BuiltIn], check_built_in)],
    module: &[check_extension_stages],
    capabilities: &[
        Capability::FragmentShadingRateKHR,
        Capability::FragmentDensityEXT,
        Capability::MultiView,
        Capability::DrawParameters,
        Capability::RayTracingMotionBlurNV,
    ],
    ..Topic::of(RULES)
};

fn check_built_in(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let spec = spec_of(BuiltIn(decorated.value()));
    check_for_extension(cx, decorated, spec);
    if cx.is_opencl() {
        check_for_opencl(cx, decorated, spec);
    } else if cx.settings.is_opengl() {
        check_for_opengl(cx, decorated, spec);
    }
}

fn has_any_size_width(module: &Module<'_>, variable: Inst<'_>) -> bool {
    let built_in = module.decorations(variable.result()).value(Decoration::BuiltIn);
    let wanted = built_in.and_then(|built_in| spec_of(BuiltIn(built_in)).opencl_type);
    wanted.is_some_and(|wanted| [32, 64].into_iter().any(|width| wanted(width).matches(module.variable_type(variable))))
}

fn check_for_opencl(cx: &Cx<'_>, decorated: Decorated<'_>, spec: &Spec) {
    let (id, built_in) = (decorated.target, BuiltIn(decorated.value()));
    let Some(storage) = cx.variable_storage(id) else { return };
    let variable = cx.def(id);
    if storage != StorageClass::Input {
        report!(cx, STORAGE, variable, "the built-in {built_in} must be in Input storage, but {id} is in {storage}")
            .arg(0)
            .related(decorated, "decorated here");
    }
    let ty = cx.variable_type(variable);
    if let Some(wanted) = cx.address_width().zip(spec.opencl_type).map(|(width, ty)| ty(width))
        && ty.exists()
        && !wanted.matches(ty)
    {
        let model = cx.addressing_model;
        report!(
            cx,
            TYPE,
            variable,
            "with {model} addressing, the built-in {built_in} must be {wanted}, but {id} holds {ty}"
        )
        .result_type()
        .related(decorated, "decorated here");
    }
}

fn check_for_opengl(cx: &Cx<'_>, decorated: Decorated<'_>, spec: &Spec) {
    let built_in = BuiltIn(decorated.value());
    let is_for_kernels = built_in.info().is_some_and(|info| info.needs.capabilities() == [Capability::Kernel]);
    if is_for_kernels || spec.opengl_substitute.is_some() {
        let finding = report!(cx, OPENGL, decorated, "OpenGL does not have the built-in {built_in}").arg(0);
        if let Some(substitute) = spec.opengl_substitute {
            finding.help(format_args!("use {substitute}"));
        }
    }
}

#[inline]
fn check_for_extension(cx: &Cx<'_>, decorated: Decorated<'_>, spec: &Spec) {
    let (built_in, subject) = (spec.built_in, Subject::of(decorated));
    // Of what Vulkan describes, only Vulkan forbids members.
    if subject.member.is_some() && !spec.can_be_member && spec.in_vulkan != InVulkan::Described {
        report!(cx, EXTENSION, decorated, "{built_in} is for a variable, but {subject} is a member");
    }
    if let Some(shape) = &spec.extension_type
        && let Some(found) = cx.variable_storage(subject.id)
        && let storage = if spec.input.is_empty() { StorageClass::Output } else { StorageClass::Input }
        && let ty = cx.variable_type(cx.def(subject.id))
        && (found != storage || !shape.matches(ty))
    {
        report!(
            cx,
            EXTENSION,
            decorated,
            "{built_in} is {shape} in {storage} storage, but {subject} is {ty} in {found}"
        )
        .declaration(cx, subject.id);
    }
}

fn check_extension_stages(cx: &Cx<'_>) {
    let stages_of = |built_in| spec_of(built_in).extension_stages;
    // By variable or struct: the built-in that the fewest stages have.
    let mut narrowest: HashMap<Id, Decorated<'_>> = HashMap::default();
    let reach = |decorated: &Decorated<'_>| stages_of(BuiltIn(decorated.value())).bits().count_ones();
    for decorated in cx.decorations_of([Decoration::BuiltIn]) {
        let known = narrowest.entry(decorated.target).or_insert(decorated);
        *known = std::cmp::min_by_key(*known, decorated, reach);
    }
    for variable in cx.entry_points().flat_map(|entry| cx.inputs_outputs(entry)) {
        let found = narrowest.get(&variable.id).or(narrowest.get(&variable.ty.without_arrays().id()));
        let Some((decorated, built_in)) = found.map(|decorated| (*decorated, BuiltIn(decorated.value()))) else {
            continue;
        };
        let (allowed, entry) = (stages_of(built_in), variable.entry);
        if !allowed.contains(entry.stage()) {
            report!(cx, EXTENSION, decorated, "{built_in} is only for {allowed} shaders, but {entry} has it")
                .declaration(cx, variable.id);
        }
    }
}
