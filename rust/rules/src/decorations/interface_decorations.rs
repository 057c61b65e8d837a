//! The decorations that extensions give to the inputs and outputs of certain stages.

use Decoration as D;
use foldhash::HashMap;
use spvcheck_module::Subject;

use crate::prelude::*;

rules! {
    error PLACE = "decoration/extension-interface", "The extension that adds the decoration",
        "PerPrimitiveEXT is for mesh outputs and fragment inputs, PerViewNV for MeshNV outputs, and PerTaskNV for TaskNV \
         outputs and MeshNV inputs. PerVertexKHR and PassthroughNV are for inputs, the viewport-relative decorations for \
         outputs, and ExplicitInterpAMD for either.",
        lenient [VIEWPORT_ON_TYPE];
}

const VIEWPORT_ON_TYPE: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "`ViewportRelativeNV` on a type", |module, _, inst| {
        inst.op == Op::Decorate && D(inst.arg(1)) == D::ViewportRelativeNV && module.is(inst.id(0), IdFlags::TYPE)
    });

pub(crate) static TOPIC: Topic = Topic {
    module: &[|cx| check_places(cx, PLACES)],
    capabilities: &[
        Capability::MeshShadingEXT,
        Capability::MeshShadingNV,
        Capability::FragmentBarycentricKHR,
        Capability::GeometryShaderPassthroughNV,
        Capability::ShaderViewportMaskNV,
    ],
    ..Topic::of(RULES)
};

/// This decoration has no capability.
pub(crate) static EXPLICIT_INTERPOLATION: Topic = Topic {
    module: &[|cx| check_places(cx, &[Sides { kind: D::ExplicitInterpAMD, inputs: ALL, outputs: ALL }])],
    extensions: &[Extension::SPV_AMD_shader_explicit_vertex_parameter],
    ..Topic::of(&[])
};

/// The stages whose inputs, and whose outputs, can have a decoration.
struct Sides {
    kind: D,
    inputs: Stages,
    outputs: Stages,
}

const ALL: Stages = Stages::all();
const NONE: Stages = Stages::empty();
const PLACES: &[Sides] = &[
    Sides { kind: D::PerPrimitiveEXT, inputs: Stages::FRAGMENT, outputs: Stages::MESH },
    Sides { kind: D::PerViewNV, inputs: NONE, outputs: Stages::MESH_NV },
    Sides { kind: D::PerTaskNV, inputs: Stages::MESH_NV, outputs: Stages::TASK_NV },
    Sides { kind: D::PerVertexKHR, inputs: ALL, outputs: NONE },
    Sides { kind: D::PassthroughNV, inputs: ALL, outputs: NONE },
    Sides { kind: D::ViewportRelativeNV, inputs: NONE, outputs: ALL },
    Sides { kind: D::SecondaryViewportRelativeNV, inputs: NONE, outputs: ALL },
];

impl Sides {
    fn stages(&self, cx: &Cx<'_>, storage: StorageClass) -> Stages {
        let is_older = self.kind == D::PerVertexKHR && cx.has_extension(Extension::SPV_NV_fragment_shader_barycentric);
        match storage {
            StorageClass::Input => self.inputs,
            StorageClass::Output if is_older => ALL,
            StorageClass::Output => self.outputs,
            _ => NONE,
        }
    }
}

fn check_places(cx: &Cx<'_>, places: &[Sides]) {
    // Vulkan's rules report some of the same faults.
    if cx.findings.has_errors() {
        return;
    }
    // The first of each kind on an id, or on any member of it.
    let mut first = HashMap::default();
    for decorated in cx.all_decorations() {
        if let Some(sides) = places.iter().find(|sides| sides.kind == decorated.kind) {
            first.entry((decorated.target, sides.kind)).or_insert(decorated);
            check_target(cx, decorated, sides);
        }
    }
    if first.is_empty() {
        return;
    }
    for port in cx.entry_points().flat_map(|entry| cx.ports(entry)) {
        for sides in places {
            let allowed = sides.stages(cx, port.storage);
            let on_variable = first.get(&(port.id, sides.kind)).filter(|_| !allowed.is_empty());
            let on_member = || first.get(&(port.ty.without_arrays().id(), sides.kind));
            if let Some(decorated) = on_variable.or_else(on_member).filter(|_| !allowed.contains(port.entry.stage())) {
                let (kind, subject, entry) = (sides.kind, Subject::of(*decorated), port.entry);
                report!(cx, PLACE, *decorated, "{subject} cannot be {kind}, as it is an {} of {entry}", port.storage)
                    .declaration(cx, port.id);
            }
        }
    }
}

fn check_target(cx: &Cx<'_>, decorated: Decorated<'_>, sides: &Sides) {
    let (kind, id, op) = (decorated.kind, decorated.target, cx.op_of(decorated.target));
    let is_vulkans = cx.is_vulkan() && kind == D::PassthroughNV && cx.is_variable(id);
    if decorated.member().is_some() || op == Op::DecorationGroup || is_vulkans {
        return;
    }
    match cx.type_of(id).storage().filter(|_| cx.is_variable(id) || op == Op::FunctionParameter) {
        Some(storage) if !sides.stages(cx, storage).is_empty() => return,
        Some(storage) => report!(cx, PLACE, decorated, "{id} cannot be {kind}, as it is in {storage} storage"),
        None => report!(cx, PLACE, decorated, "{kind} is for a variable or a member, but {id} comes from {op}"),
    }
    .declaration(cx, id);
}
