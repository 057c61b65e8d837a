//! Loads and stores.

use spvcheck_engine::operands::memory::{Access, check_memory_operands, check_pointer_source, read_only_storage};
use spvcheck_engine::type_matching::layouts_match;
use spvcheck_module::access::Access as Use;
use spvcheck_module::pointers::root_of;

use super::variable_types::{NARROW, types_holding};
use crate::prelude::*;

rules! {
    guard NOT_A_POINTER = "memory/not-a-pointer", "SPIR-V 3.3.8", "Loads, stores and copies go through pointers.";
    error LOAD_TYPE = "memory/load-type", "SPIR-V OpLoad", "A load's result has the type that its pointer points to.";
    error STORE_TYPE = "memory/store-type", "SPIR-V OpStore", "A store's object has the type that its pointer points to, which is not void.";
    error UNSIZED = "memory/load-of-runtime-array", "SPIR-V OpLoad", "What is loaded has a fixed size, so it holds no runtime array.";
    error NARROW_AGGREGATE = "memory/narrow-aggregate", "SPIR-V 2.16.1",
        "With only a storage capability for 8- or 16-bit numbers, a shader loads and stores them as scalars, vectors or matrices, and does not copy them.";
    error READ_ONLY = "memory/store-to-read-only", "SPIR-V 3.2.6; Vulkan, Standalone SPIR-V Validation",
        "Nothing is stored to UniformConstant, Input, PushConstant or ShaderRecordBufferKHR memory, nor under Vulkan to a uniform block.",
        vuids [6925];
    error HIT_ATTRIBUTE = "memory/store-to-hit-attribute", "SPV_KHR_ray_tracing", "Only intersection shaders write hit attributes.", vuids [4703];
    error OPAQUE = "memory/store-of-opaque-type", "Vulkan, Standalone SPIR-V Validation",
        "Images, samplers and acceleration structures are not stored.", vuids [6924];
    error MESH_OUTPUT = "memory/load-of-mesh-output", "Vulkan, Standalone SPIR-V Validation",
        "A MeshEXT shader does not read its outputs.", vuids [7107];
    error VOID_OBJECT = "memory/void-object", "SPIR-V 2.2.1", "Void has no values, so no variable holds it and no load gives it.";
    pedantic ATTRIBUTE_READ = "memory/load-of-hit-attribute", "SPV_KHR_ray_tracing",
        "An intersection shader writes hit attributes, and only the hit shaders read them.",
        evidence Evidence::compiler("glslang writes it where an intersection shader reads back an attribute that it wrote.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::Load], guarded!(check_load)),
        (&[Op::Store], guarded!(check_store)),
        (&[Op::Variable, Op::Load], check_not_void),
    ],
    fast_paths: &[(&[Op::Load], fast_load), (&[Op::Store], fast_store)],
    covered: &[Op::Variable],
    module: &[check_attribute_reads],
    capabilities: &[Capability::RayTracingKHR, Capability::RayTracingNV],
    ..Topic::of(RULES)
};

/// The bit of `Def::access` that allows a store as well as a load.
const WRITABLE: u32 = 1;

/// `Def::access` for a pointer type: twice the index of the pointee, plus `WRITABLE`; 0 if even a load needs its handler.
#[inline(always)]
pub(super) fn access_through(pass: &Indexer, storage: StorageClass, index: u32) -> u32 {
    use StorageClass as S;
    let Some(pointee) = pass.info(index) else { return 0 };
    let is_writable = match storage {
        S::Output if pass.module.stages.contains(ExecutionModels::MESH_EXT) => return 0,
        S::Function | S::Private | S::Output | S::Workgroup | S::CrossWorkgroup | S::Generic | S::StorageBuffer => true,
        S::UniformConstant | S::Input | S::Uniform | S::PushConstant => false,
        _ => return 0,
    };
    let needs_handler = pointee.traits.intersects(Traits::VOID | Traits::NOT_A_TYPE)
        || pointee.contains.contains(Contains::RUNTIME_ARRAY)
        || pointee.value_flags.contains(IdFlags::STORAGE_ONLY);
    let is_writable = is_writable && !pointee.contains.intersects(Contains::HANDLE | Contains::OTHER_OPAQUE);
    if needs_handler { 0 } else { (2 * index) | u32::from(is_writable) }
}

/// Passes memory operands that are at most a valid alignment.
#[inline(always)]
fn at_most_aligned(operands: &[u32]) -> Option<()> {
    match *operands {
        [] => Some(()),
        [mask, alignment] => fast::require(mask == MemoryAccess::Aligned.0 && alignment.is_power_of_two()),
        _ => fast::require(operands == [0]),
    }
}

/// With the fast path for stores, it gains 20%.
fn fast_load(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, _, pointer, ref operands @ ..] = *words else { return None };
    at_most_aligned(operands)?;
    pass.enter_body()?;
    let access = pass.accessed(pointer)?.access;
    Some(access / 2 == pass.define_computed(Op::Load, words)?)
}

fn check_load(cx: &Cx, inst: Inst) -> Checked {
    let (pointer, loaded) = (cx.require(inst, 0, POINTER, &NOT_A_POINTER)?, cx.result_type(inst));
    if pointer.pointee() != loaded && !pointer.is_untyped_pointer() {
        let (id, pointee) = (inst.id(0), pointer.pointee());
        report!(cx, LOAD_TYPE, inst, "{id} points to {pointee}, but the load's Result Type is {loaded}")
            .result_type()
            .related(cx.def(id), text!("{id} is defined here"))
            .poisons();
    } else if loaded.contains(NARROW.union(Contains::RUNTIME_ARRAY)) {
        if loaded.contains(Contains::RUNTIME_ARRAY) && !cx.option(Options::BEFORE_HLSL_LEGALIZATION) {
            report!(cx, UNSIZED, inst, "{loaded} cannot be loaded, because a runtime array has no fixed size")
                .result_type();
        }
        check_narrow_aggregate(cx, inst, inst.result());
    }
    check_pointer_source(cx, inst, 0, pointer);
    check_memory_operands(cx, inst, 1, Access::Read(0));
    if cx.stages.contains(ExecutionModels::MESH_EXT) && pointer.storage() == Some(StorageClass::Output) {
        check_output_read(cx, inst);
    }
    Ok(())
}

fn fast_store(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, pointer, object, operands @ ..] = words else { return None };
    at_most_aligned(operands)?;
    pass.enter_body()?;
    let access = pass.accessed(*pointer)?.access;
    Some(access == (2 * pass.accessed(*object)?.ty) | WRITABLE)
}

fn check_store(cx: &Cx, inst: Inst) -> Checked {
    let (pointer, stored) = (cx.require(inst, 0, POINTER, &NOT_A_POINTER)?, cx.arg_type(inst, 1));
    if pointer.pointee() != stored || stored.is_void() {
        check_stored_type(cx, inst, pointer, stored);
    }
    if stored.contains(NARROW.union(Contains::HANDLE).union(Contains::OTHER_OPAQUE)) {
        check_narrow_aggregate(cx, inst, inst.id(1));
        check_opaque_store(cx, inst, stored);
    }
    check_pointer_source(cx, inst, 0, pointer);
    check_memory_operands(cx, inst, 2, Access::Write(0));
    if pointer.storage() != Some(StorageClass::Function) {
        check_writable(cx, inst, pointer);
    }
    Ok(())
}

#[cold]
fn check_stored_type(cx: &Cx, inst: Inst, pointer: Ty, stored: Ty) {
    let (target, object, pointee) = (inst.id(0), inst.id(1), pointer.pointee());
    if stored.is_void() || !stored.exists() {
        report!(cx, STORE_TYPE, inst, "{object} has no value to store").arg(1).related(cx.def(object), "defined here");
    } else if !(pointer.is_untyped_pointer()
        || cx.option(Options::RELAX_STRUCT_STORE) && layouts_match(cx, pointee, stored))
    {
        report!(cx, STORE_TYPE, inst, "{target} points to {pointee}, but the stored object {object} is {stored}")
            .arg(1)
            .related(cx.def(target), text!("{target} is defined here"))
            .related(cx.def(object), text!("{object} is defined here"));
    }
}

fn check_narrow_aggregate(cx: &Cx, inst: Inst, value: Id) {
    let ty = cx.type_of(value);
    if cx.is(value, IdFlags::STORAGE_ONLY) && !ty.has(Traits::SCALAR | Traits::ANY_VECTOR | Traits::MATRIX) {
        report_narrow_aggregate(cx, inst, ty);
    }
}

#[cold]
pub(super) fn report_narrow_aggregate(cx: &Cx, inst: Inst, ty: Ty) {
    report!(
        cx,
        NARROW_AGGREGATE,
        inst,
        "{inst} cannot move a whole {ty}: the module has only storage capabilities for its 8- or 16-bit numbers"
    );
}

/// By type, whether it is or holds an acceleration structure.
struct AccelerationStructures(Vec<bool>);

fn check_opaque_store(cx: &Cx, inst: Inst, stored: Ty) {
    let find = || {
        AccelerationStructures(types_holding(cx, Contains::OTHER_OPAQUE, |ty| {
            ty.op() == Op::TypeAccelerationStructureKHR
        }))
    };
    let is_opaque = || {
        stored.contains(Contains::HANDLE) || stored.contains(Contains::OTHER_OPAQUE) && cx.memo(find).0[stored.index()]
    };
    if cx.is_vulkan() && !cx.option(Options::BEFORE_HLSL_LEGALIZATION) && is_opaque() {
        report!(
            cx,
            OPAQUE,
            inst,
            "Vulkan cannot store images, samplers or acceleration structures, but {} is {stored}",
            inst.id(1)
        )
        .arg(1);
    }
}

#[cold]
fn check_output_read(cx: &Cx, inst: Inst) {
    if let Some(reached) = cx.reached_in(inst, ExecutionModels::MESH_EXT) {
        report!(cx, MESH_OUTPUT, inst, "{reached} reads the output {}, which it can only write", inst.id(0))
            .arg(0)
            .call_path(reached);
    }
}

fn check_writable(cx: &Cx, inst: Inst, pointer: Ty) {
    let id = inst.id(0);
    if let Some((storage, vuid)) = read_only_storage(cx, id, pointer) {
        let root = root_of(cx, id);
        report!(cx, READ_ONLY, inst, "{id} points into {}, which is read-only", describe_read_only(storage))
            .arg(0)
            .vuid(vuid)
            .related(cx.def(root), text!("{root} is defined here"));
    } else if pointer.storage() == Some(StorageClass::HitAttributeKHR)
        && let Some(reached) = cx.reached_in(inst, ExecutionModels::ANY_HIT | ExecutionModels::CLOSEST_HIT)
    {
        report!(cx, HIT_ATTRIBUTE, inst, "{reached} writes the hit attribute {id}, which it can only read")
            .arg(0)
            .call_path(reached);
    }
}

pub(super) fn describe_read_only(storage: StorageClass) -> String {
    if storage == StorageClass::Uniform { "a uniform block".to_owned() } else { format!("{storage} memory") }
}

fn check_not_void(cx: &Cx<'_>, inst: Inst<'_>) {
    if (if inst.op == Op::Load { cx.result_type(inst) } else { cx.variable_type(inst) }).is_void() {
        report!(cx, VOID_OBJECT, inst, "{inst} cannot give {} the type void, which has no values", inst.result())
            .result_type();
    }
}

fn check_attribute_reads(cx: &Cx<'_>) {
    if !ATTRIBUTE_READ.is_on(cx.settings) || !cx.stages.contains(ExecutionModels::INTERSECTION) {
        return;
    }
    for found in
        cx.global_uses.iter().filter(|found| cx.variable_storage(found.id) == Some(StorageClass::HitAttributeKHR))
    {
        let inst = cx.inst_at(found.offset);
        if let Some(reached) = cx.reached_in(inst, ExecutionModels::INTERSECTION)
            && cx.accesses().at(*found).contains(Use::READ)
        {
            report!(
                cx,
                ATTRIBUTE_READ,
                inst,
                "{reached} reads the hit attribute {}, which it can only write",
                found.id
            )
            .call_path(reached);
        }
    }
}
