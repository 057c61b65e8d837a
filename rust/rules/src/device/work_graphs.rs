//! The limits of work graphs.

use crate::prelude::*;

rules! {
    error NODE = "device/work-graph-limit", "Vulkan, Runtime SPIR-V Validation and Limits",
        "A node's payloads, outputs, workgroups and recursion are within the device's limits. Allocations of a \
         constant count are added up within each function.", vuids [9193, 9194, 9195, 9196, 9197];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    module: &[check_nodes],
    capabilities: &[Capability::ShaderEnqueueAMDX],
    ..Topic::of(RULES)
};

const PAYLOAD_SIZE: &str = "maxExecutionGraphShaderPayloadSize";

/// The least size of one payload in an `OpTypeNodePayloadArrayAMDX`.
fn payload_bytes(cx: &Cx<'_>, array: Ty<'_>) -> u64 {
    cx.extent(cx.ty(array.def().id(0)), LayoutRule::Scalar).size
}

fn check_nodes(cx: &Cx<'_>) {
    let outputs: Vec<u64> = cx.functions.iter().map(|function| check_allocations(cx, function)).collect();
    for entry in cx.entry_points() {
        check_modes(cx, entry);
        for variable in cx.listed(entry).filter(|it| it.storage == StorageClass::NodePayloadAMDX) {
            let most = variable.ty.decorations().value(Decoration::NodeMaxPayloadsAMDX);
            let input = payload_bytes(cx, variable.ty)
                .saturating_mul(most.and_then(|id| cx.default_value(Id(id))).unwrap_or(1));
            let what = format_args!("the input payloads of {entry} take {}", Count(input, "byte"));
            let output = entry.function().map_or(0, |function| outputs[function.index as usize]);
            if !cx.need_limit(&NODE, variable.inst, PAYLOAD_SIZE, input, what).vuid(9193).is_recorded() && output != 0 {
                let both = input.saturating_add(output);
                let what = format_args!("the input and output payloads of {entry} take {}", Count(both, "byte"));
                cx.need_limit(&NODE, entry, PAYLOAD_SIZE, both, what).vuid(9195);
            }
        }
    }
}

/// Returns the bytes of payload that `function` allocates, or 0 if one allocation is too large already.
fn check_allocations(cx: &Cx<'_>, function: &Function) -> u64 {
    // The most payloads and bytes of each set of types that share their limits.
    let mut sets = HashMap::<Id, [u64; 2]>::default();
    let (mut allocations, mut fits) = (0u64, true);
    for inst in cx.body(function).filter(|inst| inst.op == Op::AllocateNodePayloadsAMDX) {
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
