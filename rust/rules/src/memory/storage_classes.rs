//! Which storage classes each environment has, and which stages can use them.

use StorageClass as S;
use foldhash::HashSet;

use super::accesses::access_through;
use crate::prelude::*;

rules! {
    error STAGE = "storage/wrong-stage", "SPV_KHR_ray_tracing, SPV_EXT_mesh_shader; Vulkan, Standalone SPIR-V Validation",
        "Payloads, attributes, shader records and, under Vulkan, outputs, workgroup memory and tile images are used only by the stages that have them.",
        vuids [4644, 4645, 4698, 4699, 4701, 4704, 4705, 7119, 8720];
    error STORAGE = "type/pointer-storage-class", "Vulkan, Standalone SPIR-V Validation",
        "A pointer type's storage class is one that the target environment has.", vuids [4643];
    error OPENGL_STORAGE = "opengl/storage-class", "ARB_gl_spirv A.spv.4; ARB_spirv_extensions",
        "A pointer type's storage class is one that OpenGL has. PushConstant is not.";
}

pub(super) static TOPIC: Topic = Topic { module: &[check_stages], ..Topic::of(RULES) };

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::TypePointer], |cx, inst| {
        check_vulkan_storage(cx, inst).poisons();
    })],
    fast_paths: &[(&[Op::TypePointer], fast_pointer_type)],
    ..Topic::of(&[])
};

pub(super) static OPENGL_TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[(&[Op::TypePointer, Op::TypeUntypedPointerKHR], check_opengl_storage)],
    ..Topic::of(&[])
};

/// The stages that can use a pointer into `storage`, and the VUID that says so, unless all can.
#[inline]
fn restriction(cx: &Cx, storage: StorageClass) -> Option<(ExecutionModels, u32)> {
    use ExecutionModels as T;
    let tracers = T::RAY_GENERATION | T::CLOSEST_HIT | T::MISS;
    Some(match storage {
        S::Output if cx.is_vulkan() => ((T::COMPUTE | T::RAY_TRACING).complement(), 4644),
        S::Workgroup if cx.is_vulkan() => (T::COMPUTE | T::TASK | T::MESH, 4645),
        S::TileImageEXT if cx.is_vulkan() => (T::FRAGMENT, 8720),
        S::RayPayloadKHR => (tracers, 4698),
        S::IncomingRayPayloadKHR => (T::ANY_HIT | T::CLOSEST_HIT | T::MISS, 4699),
        S::HitAttributeKHR => (T::INTERSECTION | T::ANY_HIT | T::CLOSEST_HIT, 4701),
        S::CallableDataKHR => (tracers | T::CALLABLE, 4704),
        S::IncomingCallableDataKHR => (T::CALLABLE, 4705),
        S::ShaderRecordBufferKHR => (T::RAY_TRACING, 7119),
        S::HitObjectAttributeNV | S::HitObjectAttributeEXT => (tracers, 0),
        S::TaskPayloadWorkgroupEXT => (T::TASK_EXT | T::MESH_EXT, 0),
        _ => return None,
    })
}

fn check_stages(cx: &Cx) {
    let is_restricted = |storage| restriction(cx, storage).is_some_and(|(allowed, _)| !allowed.contains(cx.stages));
    let has_restricted = match cx.storage_classes.all_if_core() {
        Some(mut all) => all.any(is_restricted),
        None => cx.types().filter_map(Ty::storage).any(is_restricted),
    };
    if !has_restricted {
        return;
    }
    let (mut variables, mut classes) = (HashSet::default(), HashSet::default());
    let class_of = |id| cx.type_of(id).storage().map(|storage| storage.0);
    for found in &cx.global_uses {
        if !variables.contains(&found.id) && report_misuse(cx, cx.inst_at(found.offset), found.id) {
            variables.insert(found.id);
            classes.insert(class_of(found.id));
        }
    }
    // A pointer need not come from a variable that its function names.
    for (id, def) in cx.defs.iter().filter(|(_, def)| def.is(IdFlags::POINTER) && !def.is(IdFlags::GLOBAL_VARIABLE)) {
        if !classes.contains(&class_of(id)) && report_misuse(cx, cx.inst_at(def.offset), id) {
            classes.insert(class_of(id));
        }
    }
}

/// True if a stage that lacks the storage class of the pointer `id` can execute `inst`.
fn report_misuse(cx: &Cx, inst: Inst, id: Id) -> bool {
    let Some(storage) = cx.type_of(id).storage() else { return false };
    let Some((allowed, vuid)) = restriction(cx, storage) else { return false };
    let Some(reached) = cx.reached_in(inst, allowed.complement()) else { return false };
    report!(cx, STAGE, inst, "{reached} uses {id}, but {storage} memory is only for {allowed} shaders")
        .vuid(vuid)
        .call_path(reached)
        .related(cx.def(id), format_args!("{id} is defined here"));
    true
}

/// Gains 7.6%.
fn fast_pointer_type(pass: &mut Indexer, words: &[u32]) -> Outcome {
    use StorageClass as S;
    let [_, _, storage, pointee] = *words else { return None };
    let storage = pass.storage_class(storage)?;
    let access = access_through(pass, storage, pass.data_type(pointee)?.index);
    pass.declare_accessible_type(Op::TypePointer, words, access)?;
    Some(!(matches!(storage, S::CrossWorkgroup | S::Generic | S::AtomicCounter) && pass.settings.is_vulkan()))
}

/// For a pointer type or a variable.
pub(super) fn check_vulkan_storage<'c>(cx: &'c Cx, inst: Inst) -> Finding<'c, Rule> {
    const OUTSIDE: &[S] =
        &[S::CrossWorkgroup, S::Generic, S::AtomicCounter, S::CodeSectionINTEL, S::DeviceOnlyALTERA, S::HostOnlyALTERA];
    match S(inst.arg(0)) {
        storage if cx.is_vulkan() && OUTSIDE.contains(&storage) => {
            report!(cx, STORAGE, inst, "Vulkan has no {storage} storage class").arg(0)
        }
        _ => Finding::NONE,
    }
}

fn check_opengl_storage(cx: &Cx<'_>, inst: Inst<'_>) {
    #[rustfmt::skip]
    const LISTED: &[S] = &[
        S::UniformConstant, S::Input, S::Uniform, S::Output, S::Workgroup, S::Private, S::Function, S::AtomicCounter, S::Image,
        S::StorageBuffer, S::TaskPayloadWorkgroupEXT,
    ];
    let storage = S(inst.arg(0));
    if !LISTED.contains(&storage) {
        report!(cx, OPENGL_STORAGE, inst, "OpenGL does not have the {storage} storage class").arg(0);
    }
}
