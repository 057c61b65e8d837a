//! Where 8- and 16-bit numbers may be kept.

use {Capability as C, StorageClass as S};

use crate::prelude::*;

rules! {
    error NARROW = "device/narrow-storage", "Vulkan, Runtime SPIR-V Validation",
        "8- and 16-bit numbers are kept in buffers, push constants, Workgroup blocks, inputs and outputs only where the \
         device has the feature for that width and place, or has untyped pointers and they move in wider units. No \
         device has 8-bit inputs or outputs.",
        vuids [6328, 6329, 6330, 6332, 6333, 10756, 10757, 10980, 11161, 11162],
        lenient [Leniency::at(
            Evidence::KHRONOS_TESTS.except_on_devices(),
            "An Input variable that is a tensor, in a module with data graphs",
            |module, _, inst| {
                module.has(C::GraphARM) && S(inst.arg(0)) == S::Input && module.variable_type(inst).op() == Op::TypeTensorARM
            },
        )];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[(&[Op::Load, Op::Store, Op::CopyMemory], check_access)],
    module: &[check_declarations],
    ..Topic::of(RULES)
};

pub(super) static ANY_DEVICE_TOPIC: Topic =
    Topic { applies: Settings::is_vulkan, module: &[check_byte_interfaces], types: BITS_8, ..Topic::of(&[]) };

const BITS_8: Contains = Contains::INT8.union(Contains::FLOAT8);
const BITS_16: Contains = Contains::INT16.union(Contains::FLOAT16).union(Contains::BFLOAT16);

/// A place's feature, capability and VUID for 8-bit numbers, then for 16-bit ones.
type Access = [(&'static str, Capability, u32); 2];
const STORAGE_BUFFER: Access = [
    ("storageBuffer8BitAccess", C::StorageBuffer8BitAccess, 6328),
    ("storageBuffer16BitAccess", C::StorageBuffer16BitAccess, 11161),
];
const UNIFORM: Access = [
    ("uniformAndStorageBuffer8BitAccess", C::UniformAndStorageBuffer8BitAccess, 6329),
    ("uniformAndStorageBuffer16BitAccess", C::UniformAndStorageBuffer16BitAccess, 6332),
];
const PUSH_CONSTANT: Access = [
    ("storagePushConstant8", C::StoragePushConstant8, 6330),
    ("storagePushConstant16", C::StoragePushConstant16, 6333),
];
const WORKGROUP: Access = [
    ("workgroupMemoryExplicitLayout8BitAccess", C::WorkgroupMemoryExplicitLayout8BitAccessKHR, 10756),
    ("workgroupMemoryExplicitLayout16BitAccess", C::WorkgroupMemoryExplicitLayout16BitAccessKHR, 10757),
];

/// What a block in `storage` takes.
fn access_to(storage: S) -> Option<Access> {
    match storage {
        S::StorageBuffer | S::ShaderRecordBufferKHR | S::PhysicalStorageBuffer => Some(STORAGE_BUFFER),
        S::Uniform => Some(UNIFORM),
        S::PushConstant => Some(PUSH_CONSTANT),
        S::Workgroup => Some(WORKGROUP),
        _ => None,
    }
}

/// Whether only the accesses count, not the declarations. A module that uses the feature is asked for it anyway.
fn goes_by_access(cx: &Cx<'_>) -> bool {
    cx.has(C::UntypedPointersKHR) || cx.device_has("shaderUntypedPointers")
}

fn check_declarations(cx: &Cx<'_>) {
    let variables = cx.global_variables().map(|it| (it, S(it.arg(0)), cx.variable_type(it)));
    let pointers = cx.types().filter(|ty| ty.storage() == Some(S::PhysicalStorageBuffer));
    for (inst, storage, ty) in variables.chain(pointers.map(|ty| (ty.def(), S::PhysicalStorageBuffer, ty.pointee()))) {
        let what = |width| format!("{width}-bit data in {storage} storage");
        if matches!(storage, S::Input | S::Output) && ty.contains(BITS_16) {
            cx.need(&NARROW, inst, &["storageInputOutput16"], what(16)).vuid(11162);
        }
        let Some([for_8, for_16]) = access_to(storage) else { continue };
        let is_block = ty.without_arrays().decorations().has(Decoration::Block);
        if storage == S::Workgroup && !is_block {
            continue;
        }
        let is_exempt = goes_by_access(cx) || (storage == S::Uniform && !is_block);
        // No exemption helps a module that declares the capability, and the layers then give this id as well.
        let widths =
            [(8, Contains::INT8, for_8, is_exempt), (16, BITS_16, for_16, is_exempt || cx.device_has(for_8.0))];
        for (width, numbers, (feature, capability, vuid), is_exempt) in widths {
            if ty.contains(numbers) && (!is_exempt || cx.has(capability)) {
                cx.need(&NARROW, inst, &[feature], what(width)).vuid(vuid);
            }
        }
    }
}

/// Uniform and Workgroup storage can also hold what is no Block, to which these features do not apply.
struct Blocks {
    only_in_uniform: bool,
    in_workgroup: bool,
}

impl Blocks {
    fn of(cx: &Cx<'_>) -> Self {
        let held = |storage: S| {
            let variables = cx.global_variables().filter(move |variable| variable.arg(0) == storage.0);
            variables.map(|variable| cx.variable_type(variable).without_arrays().decorations())
        };
        Self {
            only_in_uniform: !held(S::Uniform).any(|it| it.has(Decoration::BufferBlock)),
            in_workgroup: held(S::Workgroup).any(|it| it.has(Decoration::Block)),
        }
    }

    fn are_in(&self, storage: S) -> bool {
        (storage != S::Uniform || self.only_in_uniform) && (storage != S::Workgroup || self.in_workgroup)
    }
}

fn check_access(cx: &Cx<'_>, inst: Inst<'_>) {
    let pointee = |arg| Some(cx.arg_type(inst, arg).pointee()).filter(|ty| ty.exists());
    let (moved, pointers) = match inst.op {
        Op::Load => (Some(cx.result_type(inst)), 0..1),
        Op::Store => (Some(cx.arg_type(inst, 1)), 0..1),
        _ => (pointee(0).or(pointee(1)), 0..2),
    };
    let Some(moved) = moved.filter(|ty| ty.contains(Contains::INT8 | BITS_16)) else { return };
    let bytes = cx.extent(moved, LayoutRule::Scalar).size;
    for storage in pointers.filter_map(|arg| cx.arg_type(inst, arg).storage()) {
        let has_blocks = cx.memo(|| Blocks::of(cx)).are_in(storage);
        let Some([for_8, for_16]) = access_to(storage).filter(|_| has_blocks && !bytes.is_multiple_of(4)) else {
            continue;
        };
        let (own, _, vuid) = if moved.contains(Contains::INT8) { for_8 } else { for_16 };
        let any_of = if bytes.is_multiple_of(2) && goes_by_access(cx) { &[for_16.0, for_8.0][..] } else { &[own] };
        let what = format_args!("{inst} of {} in {storage} storage", Count(bytes, "byte"));
        cx.need(&NARROW, inst, any_of, what).vuid(vuid);
    }
}

fn check_byte_interfaces(cx: &Cx<'_>) {
    for variable in cx.global_variables().filter(|variable| cx.variable_type(*variable).contains(BITS_8)) {
        if let (id, storage @ (S::Input | S::Output)) = (variable.result(), S(variable.arg(0))) {
            report!(cx, NARROW, variable, "{id} holds 8-bit data, which no device takes in {storage} storage")
                .vuid(10980);
        }
    }
}
