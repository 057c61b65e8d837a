//! How much shared, payload and argument memory an entry point takes.

use foldhash::HashSet;
use spvcheck_binary::HEADER_WORDS;

use super::distinct_entry_points;
use super::interfaces::mesh_output_bytes;
use super::sizes::{Sizes, align};
use crate::rules::prelude::*;

rules! {
    warning SHARED = "device/shared-memory", "Vulkan, Runtime SPIR-V Validation; OpenCL, CL_DEVICE_LOCAL_MEM_SIZE",
        "The Workgroup variables that an entry point uses fit the device's shared memory, with their padding.",
        vuids [6530, 8754, 8759, 10168, 13562];
    warning MESH = "device/mesh-memory", "Vulkan, Runtime SPIR-V Validation",
        "A task payload and a mesh shader's outputs fit the device's limits, alone and with shared memory.",
        vuids [8755, 8756, 8757, 8758, 8760];
    warning ARGUMENTS = "device/kernel-argument-size", "OpenCL, CL_DEVICE_MAX_PARAMETER_SIZE",
        "A kernel's arguments together fit the device's limit.";
}

pub(super) static TOPIC: Topic = Topic { applies: Settings::has_device, module: &[check_memory], ..Topic::of(RULES) };

/// The global variables that `entry` uses. Thousands of entry points can share a large call graph, so it can give up.
fn variables_of<'c>(cx: &'c Cx<'c>, entry: EntryPoint<'c>) -> Option<Vec<Inst<'c>>> {
    let (mut ids, mut seen) = (Vec::new(), HashSet::default());
    let mut pending: Vec<_> = entry.function().into_iter().collect();
    while let Some(function) = pending.pop() {
        let (calls, uses) = (cx.calls_in(function), cx.global_uses_in(function));
        cx.afford(1 + calls.len() + uses.len(), entry).then_some(())?;
        ids.extend(uses.iter().map(|found| found.id));
        pending
            .extend(calls.iter().filter(|call| seen.insert(call.callee)).filter_map(|call| cx.function(call.callee)));
    }
    let mut variables: Vec<_> = ids.into_iter().filter(|id| cx.is_variable(*id)).map(|id| cx.def(id)).collect();
    variables.sort_by_key(|variable| variable.offset);
    variables.dedup_by_key(|variable| variable.offset);
    Some(variables)
}

/// The bytes that the variables of one storage class take, and the largest of them.
fn measure<'c>(cx: &Cx<'_>, variables: &[Inst<'c>], storage: StorageClass) -> (u64, Option<Inst<'c>>) {
    let sizes = Sizes::shared(cx);
    let chosen = || variables.iter().copied().filter(|variable| StorageClass(variable.arg(0)) == storage);
    let (mut laid_out, mut largest_block) = (0u64, 0);
    for ty in chosen().map(|variable| cx.variable_type(variable)) {
        let size = sizes.of(ty);
        if ty.decorations().has(Decoration::Block) {
            // Blocks alias each other.
            largest_block = size.bytes.max(largest_block);
        } else {
            laid_out = align(laid_out, size.alignment).saturating_add(size.bytes);
        }
    }
    (
        laid_out.saturating_add(largest_block),
        chosen().max_by_key(|variable| sizes.of(cx.variable_type(*variable)).bytes),
    )
}

/// The properties that say how much shared memory the module's instructions keep for themselves, with their VUIDs.
fn reservations(cx: &Cx<'_>) -> Vec<(&'static str, u32)> {
    let is_workgroup_matrix = |ty: Ty<'_>| {
        ty.op() == Op::TypeCooperativeMatrixKHR && cx.constant(ty.def().id(1)) == Some(Scope::Workgroup.0.into())
    };
    let is_split = |inst: Inst<'_>| matches!(inst.op, Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT);
    let all = [
        ("cooperativeMatrixWorkgroupScopeReservedSharedMemory", 10168, cx.types().any(is_workgroup_matrix)),
        ("splitBarrierReservedSharedMemory", 13562, cx.instructions_from(HEADER_WORDS as u32).any(is_split)),
    ];
    all.into_iter().filter(|(.., applies)| *applies).map(|(name, vuid, _)| (name, vuid)).collect()
}

fn check_memory<'c>(cx: &'c Cx<'c>) {
    let concerned = Stages::COMPUTE | Stages::TASK_EXT | Stages::MESH_EXT | Stages::KERNEL;

    let reservations = reservations(cx);
    for entry in distinct_entry_points(cx).filter(|entry| concerned.contains(entry.stage())) {
        let Some(variables) = variables_of(cx, entry) else { return };
        let (shared, largest) = measure(cx, &variables, StorageClass::Workgroup);
        let (payload, _) = measure(cx, &variables, StorageClass::TaskPayloadWorkgroupEXT);
        let need = |rule: &'static Rule, limit: &str, vuid, bytes: u64, kind: &str| {
            let what = format_args!("{entry} takes {} of {kind}", Count(bytes, "byte"));
            let finding =
                if bytes == 0 { Finding::NONE } else { cx.need_limit(rule, entry, limit, bytes, what).vuid(vuid) };
            match largest.filter(|_| kind.contains("shared")) {
                Some(largest) => {
                    finding.related(largest, format_args!("{} is the largest shared variable", largest.result()))
                }
                None => finding,
            }
            .is_recorded()
        };
        // A sum is worth reporting only where its parts fit.
        let both = shared.saturating_add(payload);
        match entry.stage() {
            Stages::COMPUTE => {
                let limit = "maxComputeSharedMemorySize";
                if !need(&SHARED, limit, 6530, shared, "shared memory") {
                    for (property, vuid) in &reservations {
                        let reserved = cx.device_limit(property).unwrap_or(0).unsigned_abs();
                        need(
                            &SHARED,
                            limit,
                            *vuid,
                            shared.saturating_add(reserved),
                            &format!("shared memory with {property}"),
                        );
                    }
                }
            }
            Stages::TASK_EXT => {
                if !(need(&SHARED, "maxTaskSharedMemorySize", 8759, shared, "shared memory")
                    | need(&MESH, "maxTaskPayloadSize", 8758, payload, "payload"))
                {
                    need(&MESH, "maxTaskPayloadAndSharedMemorySize", 8760, both, "payload and shared memory");
                }
            }
            Stages::MESH_EXT => {
                if !need(&SHARED, "maxMeshSharedMemorySize", 8754, shared, "shared memory") {
                    need(&MESH, "maxMeshPayloadAndSharedMemorySize", 8755, both, "payload and shared memory");
                }
                let output = mesh_output_bytes(cx, entry);
                if !need(&MESH, "maxMeshOutputMemorySize", 8756, output, "output") {
                    need(
                        &MESH,
                        "maxMeshPayloadAndOutputMemorySize",
                        8757,
                        output.saturating_add(payload),
                        "payload and output",
                    );
                }
            }
            _ => {
                need(&SHARED, "CL_DEVICE_LOCAL_MEM_SIZE", 0, shared, "shared memory");
                need(&ARGUMENTS, "CL_DEVICE_MAX_PARAMETER_SIZE", 0, argument_bytes(cx, entry), "arguments");
            }
        }
    }
}

fn argument_bytes(cx: &Cx<'_>, entry: EntryPoint<'_>) -> u64 {
    let sizes = Sizes::shared(cx);
    let types =
        entry.function().into_iter().flat_map(|function| cx.parameters_of(function)).map(|it| cx.result_type(it));
    // A Function pointer stands for a struct that is passed by value.
    let passed = types.map(|ty| if ty.storage() == Some(StorageClass::Function) { ty.pointee() } else { ty });
    passed.fold(0, |sum, ty| sizes.of(ty).bytes.saturating_add(sum))
}
