//! The limits of AMD's work graphs, and the shapes that a device needs to build one of Arm's data graphs.

use foldhash::{HashMap, HashSet};
use spvcheck_binary::HEADER_WORDS;
use spvcheck_module::layout::LayoutRule;

use crate::prelude::*;

rules! {
    error NODE = "device/work-graph-limit", "Vulkan, Runtime SPIR-V Validation and Limits",
        "A node's payloads, outputs, workgroups and recursion are within the device's limits. Allocations of a \
         constant count are added up within each function.", vuids [9193, 9194, 9195, 9196, 9197];
    error SHAPE = "device/graph-tensor-shape", "Vulkan, Runtime SPIR-V Validation",
        "The inputs, outputs and constants of a data graph that is an entry point are tensors with a shape.",
        vuids [9919, 9920];
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::has_vulkan_device, module: &[check_nodes, check_data_graphs], ..Topic::of(RULES) };

const PAYLOAD_SIZE: &str = "maxExecutionGraphShaderPayloadSize";

/// The least size of one payload in an `OpTypeNodePayloadArrayAMDX`.
fn payload_bytes(cx: &Cx<'_>, array: Ty<'_>) -> u64 {
    cx.extent(cx.ty(array.def().id(0)), LayoutRule::Scalar).size
}

fn check_nodes(cx: &Cx<'_>) {
    if !cx.has(Capability::ShaderEnqueueAMDX) {
        return;
    }
    let outputs: Vec<u64> = cx.functions.iter().map(|function| check_allocations(cx, function)).collect();
    for entry in cx.entry_points() {
        check_modes(cx, entry);
        for port in cx.listed(entry).filter(|port| port.storage == StorageClass::NodePayloadAMDX) {
            let most = port.ty.decorations().value(Decoration::NodeMaxPayloadsAMDX);
            let input =
                payload_bytes(cx, port.ty).saturating_mul(most.and_then(|id| cx.default_value(Id(id))).unwrap_or(1));
            let what = format_args!("the input payloads of {entry} take {}", Count(input, "byte"));
            let output = entry.function().map_or(0, |function| outputs[function.index as usize]);
            if !cx.need_limit(&NODE, port.inst, PAYLOAD_SIZE, input, what).vuid(9193).is_recorded() && output != 0 {
                let both = input.saturating_add(output);
                let what = format_args!("the input and output payloads of {entry} take {}", Count(both, "byte"));
                cx.need_limit(&NODE, entry, PAYLOAD_SIZE, both, what).vuid(9195);
            }
        }
    }
}

/// Returns the bytes of payload that `function` allocates, or 0 if one allocation is too large already.
fn check_allocations(cx: &Cx<'_>, function: &Function) -> u64 {
    let body = cx.instructions_from(function.words.start).take_while(|inst| inst.offset < function.words.end);
    // The most payloads and bytes of each set of types that share their limits.
    let mut sets = HashMap::<Id, [u64; 2]>::default();
    let (mut allocations, mut fits) = (0u64, true);
    for inst in body.filter(|inst| inst.op == Op::AllocateNodePayloadsAMDX) {
        let (array, count) = (cx.result_type(inst).pointee(), cx.default_value(inst.id(1)).unwrap_or(0));
        let bytes = payload_bytes(cx, array).saturating_mul(count);
        let what = format_args!("{inst} allocates {}", Count(bytes, "byte"));
        fits &= !cx.need_limit(&NODE, inst, PAYLOAD_SIZE, bytes, what).vuid(9194).is_recorded();
        let shared = array.decorations().value(Decoration::NodeSharesPayloadLimitsWithAMDX);
        let most = sets.entry(shared.map_or(array.id(), Id)).or_default();
        *most = [count.max(most[0]), bytes.max(most[1])];
        allocations += 1;
    }
    let [count, bytes] = [0, 1].map(|part| sets.values().fold(0, |sum, most| most[part].saturating_add(sum)));
    if allocations != 0 {
        let what = format_args!("a function allocates {}", Count(count, "payload"));
        cx.need_limit(&NODE, function, "maxExecutionGraphShaderPayloadCount", count, what).vuid(9196);
        let what = format_args!("a function has {} of payloads", Count(allocations, "allocation"));
        cx.need_limit(&NODE, function, "maxExecutionGraphShaderOutputNodes", allocations, what).vuid(9197);
    }
    if sets.len() > 1 && fits {
        let what = format_args!("a function allocates {} of payloads", Count(bytes, "byte"));
        fits = !cx.need_limit(&NODE, function, PAYLOAD_SIZE, bytes, what).vuid(9195).is_recorded();
    }
    if fits { bytes } else { 0 }
}

fn check_modes(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    use ExecutionMode as M;
    let value = |mode: Mode<'_>, index| cx.default_value(Id(mode.parameter(index))).unwrap_or(1);
    for mode in [M::StaticNumWorkgroupsAMDX, M::MaxNumWorkgroupsAMDX].into_iter().filter_map(|kind| entry.mode(kind)) {
        let counts = [0, 1, 2].map(|axis| value(mode, axis));
        for (axis, count) in counts.into_iter().enumerate() {
            let what = format_args!("{entry} has {} in {}", Count(count, "workgroup"), ["x", "y", "z"][axis]);
            cx.need_limit(&NODE, mode, &format!("maxExecutionGraphWorkgroupCount[{axis}]"), count, what).arg(axis);
        }
        let count = counts.into_iter().fold(1, u64::saturating_mul);
        let what = format_args!("{entry} has {} in all", Count(count, "workgroup"));
        cx.need_limit(&NODE, mode, "maxExecutionGraphWorkgroups", count, what);
    }
    if let Some(mode) = entry.mode(M::MaxNodeRecursionAMDX) {
        let depth = value(mode, 0).saturating_add(1);
        let what = format_args!("the recursion of {entry} makes a chain of {}", Count(depth, "node"));
        cx.need_limit(&NODE, mode, "maxExecutionGraphDepth", depth, what).arg(0);
    }
}

fn lacks_shape(ty: Ty<'_>) -> bool {
    let element = ty.without_arrays();
    element.op() == Op::TypeTensorARM && element.def().arg_count() < 3
}

fn check_data_graphs(cx: &Cx<'_>) {
    if !cx.has(Capability::GraphARM) {
        return;
    }
    let all = || cx.instructions_from(HEADER_WORDS as u32);
    let entries: HashSet<Id> = all().filter(|inst| inst.op == Op::GraphEntryPointARM).map(|inst| inst.id(0)).collect();
    let (mut is_in_entry, mut seen) = (false, HashSet::default());
    for inst in all() {
        if inst.op == Op::GraphARM {
            is_in_entry = entries.contains(&inst.result());
            let signature = cx.result_type(inst).def();
            if is_in_entry
                && seen.insert(signature.result())
                && let Some((arg, ty)) = signature.ids_from(1).find(|(_, ty)| lacks_shape(cx.ty(*ty)))
            {
                report!(cx, SHAPE, signature, "{ty} has no shape, but is an input or output of an entry point's graph")
                    .vuid(9919)
                    .arg(arg);
            }
        } else if is_in_entry {
            is_in_entry = inst.op != Op::GraphEndARM;
            cx.for_each_id(inst, |_, id| {
                if cx.op_of(id) == Op::GraphConstantARM && lacks_shape(cx.type_of(id)) && seen.insert(id) {
                    report!(cx, SHAPE, cx.def(id), "{id} has no shape, but is a constant of an entry point's graph")
                        .vuid(9920)
                        .related(inst, "used here");
                }
            });
        }
    }
}
