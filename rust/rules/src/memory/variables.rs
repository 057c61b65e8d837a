//! Variable declarations: result type, storage class, initializer and number.

use super::storage_classes::check_vulkan_storage;
use crate::prelude::*;
use spvcheck_module::{DecorationList, TypeInfo};

rules! {
    guard RESULT_TYPE = "variable/result-type", "SPIR-V OpVariable; SPV_KHR_untyped_pointers",
        "OpVariable has a typed pointer as its result, and OpUntypedVariableKHR an untyped one.";
    guard MISMATCH = "variable/storage-class-mismatch", "SPIR-V OpVariable", "A variable's storage class is that of its pointer type.";
    error SCOPE = "variable/storage-class-scope", "SPIR-V 2.4",
        "Variables inside functions have the Function storage class, and those outside have another.";
    error UNALLOCATABLE = "variable/storage-class-not-allocatable", "SPIR-V OpVariable, 2.16.1",
        "No variable has the Generic or PhysicalStorageBuffer storage class.";
    guard DATA_TYPE = "variable/data-type-not-a-type", "SPV_KHR_untyped_pointers", "The Data Type of an untyped variable is a type.";
    error NO_DATA_TYPE = "variable/missing-data-type", "SPV_KHR_untyped_pointers",
        "An untyped Function, Private or Workgroup variable has a Data Type. Under Vulkan, so has any but a descriptor heap.",
        vuids [11167, 11347];
    error INITIALIZER = "variable/initializer-not-constant", "SPIR-V OpVariable", "An initializer is a constant or a global variable.";
    error INITIALIZER_TYPE = "variable/initializer-type", "SPIR-V OpVariable", "An initializer has the type that its variable holds.";
    error INITIALIZED = "variable/initializer-not-allowed", "SPIR-V 3.2.6; Vulkan, Standalone SPIR-V Validation",
        "Variables that the pipeline fills have no initializer. Under Vulkan, only Output, Private, Function and Workgroup variables can.",
        vuids [4651];
    error INITIALIZED_PUSH_CONSTANT = "variable/push-constant-initializer", "SPIR-V 3.2.6", "A PushConstant variable has no initializer.";
    error WORKGROUP_INITIALIZER = "variable/workgroup-initializer", "Vulkan, Standalone SPIR-V Validation",
        "The only initializer of a Workgroup variable is OpConstantNull.", vuids [4734];
    error GLOBALS = "limit/global-variables", "SPIR-V 2.17", "The number of global variables is within the limit, 65,535 by default.";
    error LOCALS = "limit/local-variables", "SPIR-V 2.17", "The number of Function variables is within the limit, 524,287 by default.";
    error PAYLOAD_INITIALIZER = "variable/payload-initializer", "SPV_KHR_ray_tracing; SPV_AMDX_shader_enqueue",
        "Outside Vulkan too, a payload, a hit attribute, callable data and a shader record have no initializer.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Variable], guarded!(check_typed)), (&[Op::UntypedVariableKHR], guarded!(check_untyped))],
    module: &[check_counts],
    fast_paths: &[(&[Op::Variable], fast_variable)],
    ..Topic::of(RULES)
};

/// Gains 12%. It also stands in for the rules on what a variable holds, whatever its decorations turn out to be.
fn fast_variable(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, ty, id, storage, ref initializer @ ..] = *words else { return None };
    let (ty, storage) = (pass.data_type(ty)?, StorageClass(storage));
    let pointer = pass.info(ty.index)?;
    let held = pass.info(pointer.inner)?;
    let mut is_valid = pointer.traits.contains(Traits::TYPED_POINTER)
        && pointer.count == storage.0
        && !held.contains.is_empty()
        && surely_allowed(pass, pointer, held).contains(held.contains);
    if let [value, ref more @ ..] = *initializer {
        is_valid &= pass.fixed_constant(value).filter(|_| more.is_empty())? == pointer.inner
            && matches!(storage, StorageClass::Function | StorageClass::Private | StorageClass::Output);
    }
    pass.define_variable(id, ty, storage).map(|()| is_valid)
}

/// What a variable of the type `pointer` can hold with no rule objecting.
#[inline(always)]
fn surely_allowed(pass: &Indexer, pointer: &TypeInfo, held: &TypeInfo) -> Contains {
    use {Contains as C, StorageClass as S};
    let (module, is_vulkan) = (&pass.module, pass.settings.is_vulkan());
    let (numbers, aggregates) = (C::INT32 | C::INT64 | C::FLOAT32 | C::FLOAT64 | C::MATRIX, C::ARRAY | C::STRUCT);
    let in_kernels = C::INT8 | C::INT16 | C::FLOAT16 | C::LONG_VECTOR | C::PHYSICAL_POINTER;
    match S(pointer.count) {
        S::Function | S::Private => match is_vulkan {
            true if module.decoration_kinds & DecorationList::bit(Decoration::Invariant) != 0 => C::empty(),
            // These versions forbid layout decorations here.
            true if module.version() > Version::V1_4 && pointer.is_undecorated => numbers | C::BOOL,
            true if module.version() > Version::V1_4 => C::empty(),
            false if !module.has(Capability::Shader) => numbers | aggregates | C::BOOL | in_kernels,
            _ => numbers | aggregates | C::BOOL,
        },
        S::Input | S::Output => numbers | aggregates,
        S::UniformConstant => C::HANDLE,
        S::Uniform | S::StorageBuffer | S::PushConstant if held.op == Op::TypeStruct => numbers | aggregates,
        _ => C::empty(),
    }
}

fn check_typed(cx: &Cx, inst: Inst) -> Checked {
    let pointer = cx.require_result(inst, ANY.forms(Traits::TYPED_POINTER), &RESULT_TYPE)?;
    if inst.arg_count() > 1 {
        check_initializer(cx, inst, 1);
    }
    check_storage(cx, inst, pointer)
}

fn check_untyped(cx: &Cx, inst: Inst) -> Checked {
    let pointer = cx.require_result(inst, ANY.forms(Traits::UNTYPED_POINTER), &RESULT_TYPE)?;
    match inst.optional_arg(1).map(Id) {
        None => check_missing_data_type(cx, inst),
        Some(id) if !cx.ty(id).exists() => {
            return report!(cx, DATA_TYPE, inst, "the Data Type must be a type, but {id} comes from {}", cx.op_of(id))
                .arg(1)
                .stop();
        }
        Some(_) if inst.arg_count() > 2 => check_initializer(cx, inst, 2),
        Some(_) => {}
    }
    check_storage(cx, inst, pointer)
}

fn check_missing_data_type(cx: &Cx, inst: Inst) {
    let (id, storage) = (inst.result(), StorageClass(inst.arg(0)));
    let is_heap = |built_in| matches!(BuiltIn(built_in), BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT);
    let vuid = match storage {
        StorageClass::Function | StorageClass::Private | StorageClass::Workgroup => 11167,
        _ if !cx.is_vulkan() => return,
        StorageClass::UniformConstant if cx.decorations(id).value(Decoration::BuiltIn).is_some_and(is_heap) => return,
        StorageClass::UniformConstant => 11347,
        _ => 11167,
    };
    report!(cx, NO_DATA_TYPE, inst, "the untyped {storage} variable {id} needs a Data Type").vuid(vuid);
}

#[inline]
fn check_storage(cx: &Cx, inst: Inst, pointer: Ty) -> Checked {
    let (id, storage) = (inst.result(), StorageClass(inst.arg(0)));
    let is_global = cx.is(id, IdFlags::GLOBAL_VARIABLE);
    if matches!(storage, StorageClass::Generic | StorageClass::PhysicalStorageBuffer) {
        report!(cx, UNALLOCATABLE, inst, "pointers can have the {storage} storage class, but variables cannot").arg(0);
    } else if is_global && storage == StorageClass::Function {
        report!(cx, SCOPE, inst, "{id} is outside any function, so its storage class cannot be Function").arg(0);
    } else if !is_global && storage != StorageClass::Function {
        report!(cx, SCOPE, inst, "{id} is inside a function, so its storage class must be Function, not {storage}")
            .arg(0);
    }
    match pointer.storage() {
        Some(declared) if declared != storage => {
            check_vulkan_storage(cx, inst);
            report!(cx, MISMATCH, inst, "{id} is declared in {storage}, but its type points into {declared}")
                .arg(0)
                .related(pointer, "the pointer type is declared here")
                .stop()
        }
        _ => Ok(()),
    }
}

fn check_initializer(cx: &Cx, inst: Inst, index: usize) {
    use StorageClass as S;
    let (id, storage, value) = (inst.result(), S(inst.arg(0)), inst.id(index));
    let (held, given, source) = (cx.variable_type(inst), cx.type_of(value), cx.op_of(value));
    if !cx.is(value, IdFlags::CONSTANT | IdFlags::GLOBAL_VARIABLE) {
        report!(
            cx,
            INITIALIZER,
            inst,
            "an initializer must be a constant or a global variable, but {value} comes from {source}"
        )
        .arg(index)
        .related(cx.def(value), "defined here");
    } else if given != held {
        report!(cx, INITIALIZER_TYPE, inst, "{id} holds {held}, but its initializer {value} is {given}")
            .arg(index)
            .related(cx.def(value), "defined here");
    }
    let is_always_refused =
        matches!(storage, S::Input | S::TaskPayloadWorkgroupEXT | S::HitObjectAttributeNV | S::HitObjectAttributeEXT);
    let is_ray_data = matches!(
        storage,
        S::RayPayloadKHR
            | S::IncomingRayPayloadKHR
            | S::HitAttributeKHR
            | S::CallableDataKHR
            | S::IncomingCallableDataKHR
    );
    match storage {
        S::Output | S::Private | S::Function => {}
        S::Workgroup if source == Op::ConstantNull || !cx.is_vulkan() => {}
        S::Workgroup => {
            report!(
                cx,
                WORKGROUP_INITIALIZER,
                inst,
                "a Workgroup initializer must be OpConstantNull, but {value} comes from {source}"
            )
            .arg(index);
        }
        _ if is_always_refused || cx.is_vulkan() => {
            report!(cx, INITIALIZED, inst, "the {storage} variable {id} cannot have an initializer").arg(index);
        }
        _ if matches!(storage, S::ShaderRecordBufferKHR | S::NodePayloadAMDX)
            || is_ray_data && cx.has(Capability::RayTracingKHR) =>
        {
            report!(cx, PAYLOAD_INITIALIZER, inst, "the {storage} variable {id} cannot have an initializer").arg(index);
        }
        S::PushConstant => {
            report!(cx, INITIALIZED_PUSH_CONSTANT, inst, "the PushConstant variable {id} cannot have an initializer")
                .arg(index);
        }
        _ => {}
    }
}

fn check_counts(cx: &Cx) {
    const VARIABLE_WORDS: usize = 4;
    let (globals, limit) = (&cx.global_variable_offsets, cx.limits().max_global_variables);
    if let Some(offset) = globals.get(limit as usize) {
        let count = Count(globals.len(), "global variable");
        report!(cx, GLOBALS, Place::at(*offset), "the module has {count}, but the limit is {limit}");
    }
    let limit = cx.limits().max_local_variables as usize;
    if cx.words.len() / VARIABLE_WORDS <= limit {
        return;
    }
    let is_local = |id: &Id| cx.is_variable(*id) && !cx.is(*id, IdFlags::GLOBAL_VARIABLE);
    let locals = || cx.defs.iter().map(|(id, _)| id).filter(is_local);
    if let Some(last) = locals().nth(limit).and(locals().max_by_key(|id| cx.def(*id).offset)) {
        let count = Count(locals().count(), "Function variable");
        report!(cx, LOCALS, cx.def(last), "the module has {count}, but the limit is {limit}");
    }
}
