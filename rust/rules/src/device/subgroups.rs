//! Where, and on what types, a device has subgroup operations.

use crate::prelude::*;

rules! {
    error STAGE = "device/subgroup-stage", "Vulkan, Runtime SPIR-V Validation",
        "Subgroup and quad operations run only in the stages where the device has them.", vuids [6342, 6343];
    error OPERAND = "device/subgroup-operand", "Vulkan, Runtime SPIR-V Validation",
        "Subgroup operations on narrow or 64-bit numbers, broadcasts from a computed invocation, and clustered \
         rotations each need a feature.", vuids [6275, 6276, 6277, 9566];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[(ops_of!(NonUniform), check_operation), (&[Op::GroupNonUniformRotateKHR], check_operation)],
    ..Topic::of(RULES)
};

const EXTENDED_TYPES: Contains = Contains::INT8.union(Contains::INT16).union(Contains::INT64).union(Contains::FLOAT16);

fn check_operation(cx: &Cx<'_>, inst: Inst<'_>) {
    let stages = cx.stages_at(inst);
    cx.need_stages(&STAGE, 6343, inst, "subgroupSupportedStages", stages, inst);
    let without_quads = stages - ExecutionModels::FRAGMENT - ExecutionModels::COMPUTE;
    if matches!(inst.op, Op::GroupNonUniformQuadBroadcast | Op::GroupNonUniformQuadSwap) && !without_quads.is_empty() {
        let what = format_args!("{inst} in a {without_quads} shader");
        cx.need(&STAGE, inst, &["subgroupQuadOperationsInAllStages"], what).vuid(6342);
    }
    let ty = match inst.op {
        Op::GroupNonUniformAllEqual => cx.arg_type(inst, 1),
        Op::GroupNonUniformPartitionEXT => cx.arg_type(inst, 0),
        _ => cx.result_type(inst),
    };
    if ty.contains(EXTENDED_TYPES) {
        cx.need(&OPERAND, inst, &["shaderSubgroupExtendedTypes"], format_args!("{inst} on {ty}")).vuid(6275);
    }
    match inst.op {
        Op::GroupNonUniformBroadcast | Op::GroupNonUniformQuadBroadcast if !cx.is_constant(inst.id(2)) => {
            let vuid = if inst.op == Op::GroupNonUniformBroadcast { 6277 } else { 6276 };
            let what = format_args!("{inst} from an invocation that is not a constant");
            cx.need(&OPERAND, inst, &["subgroupBroadcastDynamicId"], what).vuid(vuid).arg(2);
        }
        Op::GroupNonUniformRotateKHR if inst.arg_count() > 3 => {
            cx.need(&OPERAND, inst, &["shaderSubgroupRotateClustered"], format_args!("{inst} with a ClusterSize"))
                .vuid(9566)
                .arg(3);
        }
        _ => {}
    }
}
