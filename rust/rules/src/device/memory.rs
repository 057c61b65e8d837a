//! How much shared, payload and argument memory an entry point takes.

use spvcheck_module::layout::align;

use super::interfaces::mesh_output_bytes;
use super::used_variables::StaticUseTotals;
use super::workgroups::has_matrix;
use crate::prelude::*;

rules! {
    error SHARED = "device/shared-memory", "Vulkan, Runtime SPIR-V Validation; OpenCL, CL_DEVICE_LOCAL_MEM_SIZE",
        "The Workgroup variables that an entry point uses or lists fit the device's shared memory, with their padding.",
        vuids [6530, 8754, 8759, 10168, 13562];
    error MESH = "device/mesh-memory", "Vulkan, Runtime SPIR-V Validation",
        "A task payload and a mesh shader's outputs fit the device's limits, alone and with shared memory.",
        vuids [8755, 8756, 8757, 8758, 8760];
    error ARGUMENTS = "device/kernel-argument-size", "OpenCL, CL_DEVICE_MAX_PARAMETER_SIZE",
        "A kernel's arguments together fit the device's limit.";
}

pub(super) static TOPIC: Topic = Topic { applies: Settings::has_device, module: &[check_memory], ..Topic::of(RULES) };

/// An amount of memory, as a message names it.
#[derive(Clone, Copy)]
struct Memory<'n> {
    name: &'n str,
    bytes: u64,
    /// The largest variable in it.
    largest: Option<Id>,
}

impl Memory<'_> {
    fn plus(self, other: Memory<'_>, name: &'static str) -> Memory<'static> {
        Memory { name, bytes: self.bytes.saturating_add(other.bytes), largest: self.largest.or(other.largest) }
    }
}

/// The bytes that the variables of one storage class take, and the largest of them.
fn measure(cx: &Cx<'_>, variables: &[Id], storage: StorageClass) -> (u64, Option<Id>) {
    let mut chosen: Vec<_> = variables.iter().map(|id| cx.def(*id)).filter(|it| it.arg(0) == storage.0).collect();
    chosen.sort_by_key(|variable| variable.offset);
    let (mut laid_out, mut largest_block, mut largest) = (0u64, 0, None);
    for variable in chosen {
        let ty = cx.variable_type(variable);
        let rule = cx.layout_rule(ty);
        let extent = cx.extent(ty, rule);
        let bytes = if rule == LayoutRule::Explicit { extent.size } else { extent.padded_size };
        if ty.decorations().has(Decoration::Block) {
            // Blocks alias each other.
            largest_block = bytes.max(largest_block);
        } else {
            laid_out = align(laid_out, extent.alignment.into()).saturating_add(bytes);
        }
        largest = largest.max(Some((bytes, variable.offset, variable.result())));
    }
    (laid_out.saturating_add(largest_block), largest.map(|(.., id)| id))
}

/// The shared memory and the payload among `variables`.
fn add_up(cx: &Cx<'_>, variables: &[Id]) -> [Memory<'static>; 2] {
    let (shared, largest) = measure(cx, variables, StorageClass::Workgroup);
    let (payload, largest_payload) = measure(cx, variables, StorageClass::TaskPayloadWorkgroupEXT);
    [
        Memory { name: "shared memory", bytes: shared, largest },
        Memory { name: "payload", bytes: payload, largest: largest_payload },
    ]
}

fn is_counted(cx: &Cx<'_>, id: Id) -> bool {
    matches!(cx.variable_storage(id), Some(StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT))
}

/// The properties that say how much shared memory the module's instructions keep for themselves, each between the
/// name of the total and its VUID.
fn reservations(cx: &Cx<'_>) -> Vec<(String, &'static str, u32)> {
    let is_split = |inst: Inst<'_>| matches!(inst.op, Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT);
    let splits = cx.has(Capability::SplitBarrierEXT) && cx.instructions().any(is_split);
    let all = [
        ("cooperativeMatrixWorkgroupScopeReservedSharedMemory", 10168, has_matrix(cx, Scope::Workgroup)),
        ("splitBarrierReservedSharedMemory", 13562, splits),
    ];
    all.into_iter()
        .filter(|(.., applies)| *applies)
        .map(|(name, vuid, _)| (format!("shared memory with {name}"), name, vuid))
        .collect()
}

fn check_memory<'c>(cx: &'c Cx<'c>) {
    let concerned = ExecutionModels::COMPUTE | ExecutionModels::TASK | ExecutionModels::MESH | ExecutionModels::KERNEL;
    if !cx.stages.intersects(concerned) {
        return;
    }
    let (reservations, mut totals) = (reservations(cx), StaticUseTotals::new(cx, is_counted));
    let mut measured_kernels = HashSet::default();
    for entry in cx.entry_points().filter(|entry| concerned.contains(entry.stage())) {
        let Some([shared, payload]) = totals.of(cx, entry, |variables| add_up(cx, variables)) else { return };
        let need = |rule: &'static Rule, limit: &str, vuid, Memory { name, bytes, largest }| {
            if bytes == 0 {
                return false;
            }
            let what = format_args!("{entry} takes {} of {name}", Count(bytes, "byte"));
            // Unlike the entry point, the largest variable has a line in the source.
            let place = largest.map_or(Place::from(entry), |id| cx.def(id).into());
            let finding = cx.need_limit(rule, place, limit, bytes, what).vuid(vuid);
            match largest {
                Some(id) => finding.related(entry, format_args!("{id} is the largest variable of {entry}")),
                None => finding,
            }
            .is_recorded()
        };
        // A sum is worth reporting only where its parts fit.
        let both = shared.plus(payload, "payload and shared memory");
        match entry.stage() {
            ExecutionModels::COMPUTE => {
                let limit = "maxComputeSharedMemorySize";
                if !need(&SHARED, limit, 6530, shared) {
                    for (name, property, vuid) in &reservations {
                        let bytes = cx.device_limit(property).unwrap_or(0).unsigned_abs();
                        need(
                            &SHARED,
                            limit,
                            *vuid,
                            Memory { name, bytes: shared.bytes.saturating_add(bytes), ..shared },
                        );
                    }
                }
            }
            ExecutionModels::TASK_EXT => {
                if !(need(&SHARED, "maxTaskSharedMemorySize", 8759, shared)
                    | need(&MESH, "maxTaskPayloadSize", 8758, payload))
                {
                    need(&MESH, "maxTaskPayloadAndSharedMemorySize", 8760, both);
                }
            }
            ExecutionModels::MESH_EXT => {
                if !need(&SHARED, "maxMeshSharedMemorySize", 8754, shared) {
                    need(&MESH, "maxMeshPayloadAndSharedMemorySize", 8755, both);
                }
                let output = Memory { name: "output", bytes: mesh_output_bytes(cx, entry), largest: None };
                if !need(&MESH, "maxMeshOutputMemorySize", 8756, output) {
                    need(&MESH, "maxMeshPayloadAndOutputMemorySize", 8757, payload.plus(output, "payload and output"));
                }
            }
            stage @ (ExecutionModels::TASK_NV | ExecutionModels::MESH_NV) => {
                let limit = if stage == ExecutionModels::TASK_NV {
                    "maxTaskTotalMemorySizeNV"
                } else {
                    "maxMeshTotalMemorySizeNV"
                };
                let outputs = cx.inputs_outputs(entry).filter(|it| !it.is_input() && !it.is_built_in());
                let bytes = outputs.fold(0, |sum, it| cx.extent(it.ty, LayoutRule::Scalar).size.saturating_add(sum));
                need(&MESH, limit, 0, shared.plus(Memory { bytes, ..shared }, "shared memory and output"));
            }
            _ => {
                need(&SHARED, "CL_DEVICE_LOCAL_MEM_SIZE", 0, shared);
                if let Some(function) = entry.function().filter(|function| measured_kernels.insert(function.id)) {
                    let arguments = Memory { name: "arguments", bytes: argument_bytes(cx, function), largest: None };
                    need(&ARGUMENTS, "CL_DEVICE_MAX_PARAMETER_SIZE", 0, arguments);
                }
            }
        }
    }
}

fn argument_bytes(cx: &Cx<'_>, function: &Function) -> u64 {
    let types = cx.parameters_of(function).map(|it| cx.result_type(it));
    // A Function pointer stands for a struct that is passed by value.
    let passed = types.map(|ty| if ty.storage() == Some(StorageClass::Function) { ty.pointee() } else { ty });
    passed.fold(0, |sum, ty| cx.extent(ty, LayoutRule::OpenCl).padded_size.saturating_add(sum))
}
