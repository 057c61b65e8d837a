//! How much shared, payload and argument memory an entry point takes.

use foldhash::HashMap;
use spvcheck_binary::HEADER_WORDS;
use spvcheck_module::layout::{LayoutRule, align};
use spvcheck_module::static_use::{StaticUse, Variables};

use super::distinct_entry_points;
use super::interfaces::mesh_output_bytes;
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

/// An amount of memory, as a message names it.
#[derive(Clone, Copy)]
struct Memory<'n> {
    name: &'n str,
    bytes: u64,
    /// The largest Workgroup variable in it.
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

/// The shared memory and the payload of each entry point. Those that share a set of variables share its totals.
struct Totals<'c> {
    used: StaticUse<'c>,
    /// By the set's address, which holding the set keeps unique.
    known: HashMap<*const Id, (Variables, [Memory<'static>; 2])>,
}

impl<'c> Totals<'c> {
    fn new(cx: &'c Cx<'c>) -> Self {
        let is_counted = |found: IdUse| {
            matches!(
                cx.variable_storage(found.id),
                Some(StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT)
            )
        };
        Self { used: StaticUse::new(cx, is_counted), known: HashMap::default() }
    }

    /// `None` once the module's allowance of work is spent.
    fn of(&mut self, cx: &Cx<'_>, entry: EntryPoint<'_>) -> Option<[Memory<'static>; 2]> {
        let variables = self.used.reached(entry);
        if let Some((_, totals)) = self.known.get(&variables.as_ptr()) {
            return Some(*totals);
        }
        cx.afford(self.used.take_steps() + variables.len(), entry).then_some(())?;
        let (shared, largest) = measure(cx, &variables, StorageClass::Workgroup);
        let (payload, _) = measure(cx, &variables, StorageClass::TaskPayloadWorkgroupEXT);
        let totals = [
            Memory { name: "shared memory", bytes: shared, largest },
            Memory { name: "payload", bytes: payload, largest: None },
        ];
        self.known.insert(variables.as_ptr(), (variables, totals));
        Some(totals)
    }
}

/// The properties that say how much shared memory the module's instructions keep for themselves, each between the
/// name of the total and its VUID.
fn reservations(cx: &Cx<'_>) -> Vec<(String, &'static str, u32)> {
    let is_workgroup_matrix = |ty: Ty<'_>| {
        ty.op() == Op::TypeCooperativeMatrixKHR && cx.constant(ty.def().id(1)) == Some(Scope::Workgroup.0.into())
    };
    let is_split = |inst: Inst<'_>| matches!(inst.op, Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT);
    let all = [
        ("cooperativeMatrixWorkgroupScopeReservedSharedMemory", 10168, cx.types().any(is_workgroup_matrix)),
        ("splitBarrierReservedSharedMemory", 13562, cx.instructions_from(HEADER_WORDS as u32).any(is_split)),
    ];
    all.into_iter()
        .filter(|(.., applies)| *applies)
        .map(|(name, vuid, _)| (format!("shared memory with {name}"), name, vuid))
        .collect()
}

fn check_memory<'c>(cx: &'c Cx<'c>) {
    let concerned = Stages::COMPUTE | Stages::TASK_EXT | Stages::MESH_EXT | Stages::KERNEL;
    if !cx.stages.intersects(concerned) {
        return;
    }
    let (reservations, mut totals) = (reservations(cx), Totals::new(cx));
    for entry in distinct_entry_points(cx).filter(|entry| concerned.contains(entry.stage())) {
        let Some([shared, payload]) = totals.of(cx, entry) else { return };
        let need = |rule: &'static Rule, limit: &str, vuid, Memory { name, bytes, largest }| {
            if bytes == 0 {
                return false;
            }
            let what = format_args!("{entry} takes {} of {name}", Count(bytes, "byte"));
            let finding = cx.need_limit(rule, entry, limit, bytes, what).vuid(vuid);
            match largest {
                Some(id) => finding.related(cx.def(id), format_args!("{id} is the largest shared variable")),
                None => finding,
            }
            .is_recorded()
        };
        // A sum is worth reporting only where its parts fit.
        let both = payload.plus(shared, "payload and shared memory");
        match entry.stage() {
            Stages::COMPUTE => {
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
            Stages::TASK_EXT => {
                if !(need(&SHARED, "maxTaskSharedMemorySize", 8759, shared)
                    | need(&MESH, "maxTaskPayloadSize", 8758, payload))
                {
                    need(&MESH, "maxTaskPayloadAndSharedMemorySize", 8760, both);
                }
            }
            Stages::MESH_EXT => {
                if !need(&SHARED, "maxMeshSharedMemorySize", 8754, shared) {
                    need(&MESH, "maxMeshPayloadAndSharedMemorySize", 8755, both);
                }
                let output = Memory { name: "output", bytes: mesh_output_bytes(cx, entry), largest: None };
                if !need(&MESH, "maxMeshOutputMemorySize", 8756, output) {
                    need(&MESH, "maxMeshPayloadAndOutputMemorySize", 8757, payload.plus(output, "payload and output"));
                }
            }
            _ => {
                need(&SHARED, "CL_DEVICE_LOCAL_MEM_SIZE", 0, shared);
                let arguments = Memory { name: "arguments", bytes: argument_bytes(cx, entry), largest: None };
                need(&ARGUMENTS, "CL_DEVICE_MAX_PARAMETER_SIZE", 0, arguments);
            }
        }
    }
}

fn argument_bytes(cx: &Cx<'_>, entry: EntryPoint<'_>) -> u64 {
    let types =
        entry.function().into_iter().flat_map(|function| cx.parameters_of(function)).map(|it| cx.result_type(it));
    // A Function pointer stands for a struct that is passed by value.
    let passed = types.map(|ty| if ty.storage() == Some(StorageClass::Function) { ty.pointee() } else { ty });
    passed.fold(0, |sum, ty| cx.extent(ty, LayoutRule::OpenCl).padded_size.saturating_add(sum))
}
