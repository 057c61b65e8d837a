//! Atomics on wide integers and floats, and memory scopes.

use crate::prelude::*;

rules! {
    error TYPE = "device/atomic-type", "Vulkan, Runtime SPIR-V Validation and Features; cl_ext_float_atomics",
        "An atomic on 64-bit integers or on floats needs the feature for its operation, width and storage class.",
        vuids [6278, 6279, 6284, 6285, 6286, 6288, 6337, 6338, 6339, 9581];
    error SCOPE = "device/memory-scope", "Vulkan, Runtime SPIR-V Validation",
        "The QueueFamily memory scope needs the Vulkan memory model, and with that model Device needs a feature too.",
        vuids [6265, 6266];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[
        (ops_of!(Atomic), check_type),
        (ops_of!(Atomic), |cx, inst| check_scope(cx, inst, 1)),
        (&[Op::ControlBarrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], |cx, inst| {
            check_scope(cx, inst, 1)
        }),
        (&[Op::MemoryBarrier], |cx, inst| check_scope(cx, inst, 0)),
    ],
    ..Topic::of(RULES)
};

pub(super) static OPENCL_TOPIC: Topic = Topic {
    applies: |settings| settings.is_opencl() && settings.has_device(),
    handlers: &[(ops_of!(Atomic), check_opencl_type)],
    ..Topic::of(&[])
};

/// The parts of a float atomic feature's name.
const MEMORIES: [&str; 3] = ["Buffer", "Shared", "Image"];
const OPERATIONS: [&str; 3] = ["Atomics", "AtomicAdd", "AtomicMinMax"];

fn check_type(cx: &Cx<'_>, inst: Inst<'_>) {
    use StorageClass as S;
    let ty = cx.atomic_type(inst);
    let Some(storage) = cx.arg_type(inst, 0).storage() else { return };
    let (memory, int_vuid, float_vuid) = match storage {
        S::StorageBuffer | S::Uniform | S::PhysicalStorageBuffer => (MEMORIES[0], 6278, 6284),
        S::Workgroup | S::TaskPayloadWorkgroupEXT => (MEMORIES[1], 6279, 6285),
        S::Image => (MEMORIES[2], 6288, 6286),
        _ => return,
    };
    let (width, what) = (ty.width(), format_args!("{inst} on {ty} in {storage} storage"));
    if ty.is_int() && width == 64 {
        cx.need(&TYPE, inst, &[format!("shader{memory}Int64Atomics")], what).vuid(int_vuid);
    } else if ty.is_float() && ty.is_vector() {
        cx.need(&TYPE, inst, &["shaderFloat16VectorAtomics"], what).vuid(9581);
    } else if ty.is_float() {
        let operation = match inst.op {
            Op::AtomicFAddEXT => OPERATIONS[1],
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => OPERATIONS[2],
            _ => OPERATIONS[0],
        };
        let finding = cx.need(&TYPE, inst, &[format!("shader{memory}Float{width}{operation}")], what);
        if finding.is_recorded() {
            finding.vuid(width_vuid(cx, memory, width).unwrap_or(float_vuid));
        }
    }
}

/// The VUID of the width, for a device that has some float atomics in `memory`. The layers choose likewise.
fn width_vuid(cx: &Cx<'_>, memory: &str, width: u32) -> Option<u32> {
    let has = |width: u32| OPERATIONS.iter().any(|op| cx.device_has(&format!("shader{memory}Float{width}{op}")));
    let widths = [(16, 6337), (32, 6338), (64, 6339)];
    let has_any = widths.iter().any(|(other, _)| has(*other));
    widths.into_iter().find(|(known, _)| *known == width && has_any).map(|(_, vuid)| vuid)
}

/// `cl_ext_float_atomics` has a feature for each width, operation and memory.
fn check_opencl_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.atomic_type(inst);
    let operation = match inst.op {
        Op::AtomicFAddEXT => "add",
        Op::AtomicFMinEXT | Op::AtomicFMaxEXT => "min_max",
        _ if ty.is_float() && ty.width() == 16 => "load_store",
        _ => return,
    };
    let Some(storage) = cx.arg_type(inst, 0).storage() else { return };
    for (memory, own) in [("global", StorageClass::CrossWorkgroup), ("local", StorageClass::Workgroup)] {
        if storage == own || storage == StorageClass::Generic {
            let feature = format!("ext_fp{}_{memory}_atomic_{operation}", ty.width());
            cx.need(&TYPE, inst, &[feature], format_args!("{inst} on {ty} in {storage} storage"));
        }
    }
}

fn check_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    // What counts is whether the application enables the model, and only a module that uses it makes it do so.
    let has_model = cx.memory_model == MemoryModel::Vulkan;
    let (scope, feature, vuid) = match cx.constant(inst.id(arg)).map(|value| Scope(value as u32)) {
        Some(Scope::Device) if has_model => (Scope::Device, "vulkanMemoryModelDeviceScope", 6265),
        Some(Scope::QueueFamily) => (Scope::QueueFamily, "vulkanMemoryModel", 6266),
        _ => return,
    };
    cx.need(&SCOPE, inst, &[feature], format_args!("the {scope} memory scope of {inst}")).vuid(vuid).arg(arg);
}
