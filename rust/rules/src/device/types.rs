//! Cooperative matrices, long vectors and tensors.

use crate::prelude::*;

rules! {
    error SUPPORT = "device/type-support", "Vulkan, Runtime SPIR-V Validation",
        "Cooperative matrices, cooperative vectors and tensors are used only in the stages and scopes where the device \
         has them.", vuids [6322, 8985, 9901, 10091, 10164];
    error SIZE = "device/type-size", "Vulkan, Runtime SPIR-V Validation",
        "The dimensions of cooperative matrices and of vectors are within the device's limits.", vuids [10094, 10167, 12296];
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::has_vulkan_device, module: &[check_types, check_stages], ..Topic::of(RULES) };

/// Without flexible dimensions the limit can read 0, while the shapes that such a device lists are within this.
const LEAST_MAX_DIMENSION: u64 = 256;

fn check_types(cx: &Cx<'_>) {
    for ty in cx.types() {
        let def = ty.def();
        let value = |arg| cx.default_value(def.id(arg));
        let need_size = |limit, vuid, size: u64, noun| {
            cx.need_limit(&SIZE, ty, limit, size, format_args!("{ty} has {}", Count(size, noun))).vuid(vuid);
        };
        match ty.op() {
            Op::TypeCooperativeMatrixKHR => {
                if value(1) == Some(Scope::Workgroup.0.into()) {
                    let what = "a cooperative matrix of Workgroup scope";
                    cx.need(&SUPPORT, ty, &["cooperativeMatrixWorkgroupScope"], what).vuid(10164).arg(1);
                }
                for (size, noun) in [(value(2), "row"), (value(3), "column")] {
                    if let Some(size) = size.filter(|size| *size > LEAST_MAX_DIMENSION) {
                        need_size("cooperativeMatrixFlexibleDimensionsMaxDimension", 10167, size, noun);
                    }
                }
            }
            Op::TypeVectorIdEXT if cx.has(Capability::CooperativeVectorNV) && !cx.has(Capability::LongVectorEXT) => {
                need_size("maxCooperativeVectorComponents", 10094, value(1).unwrap_or(1), "component");
            }
            Op::TypeVectorIdEXT => need_size("maxVectorComponents", 12296, value(1).unwrap_or(1), "component"),
            Op::TypeVector if ty.lanes() > 4 => need_size("maxVectorComponents", 12296, ty.lanes().into(), "component"),
            _ => {}
        }
    }
}

fn check_stages(cx: &Cx<'_>) {
    if !cx.declared_types.intersects(Contains::COOP_MATRIX | Contains::ID_VECTOR | Contains::TENSOR) {
        return;
    }
    let is_cooperative = cx.has(Capability::CooperativeVectorNV) && !cx.has(Capability::LongVectorEXT);
    for function in cx.functions.iter().filter(|function| !function.stages.is_empty()) {
        for inst in cx.body(function) {
            let (property, vuid, what) = match cx.result_type(inst).op() {
                Op::TypeCooperativeMatrixKHR => ("cooperativeMatrixSupportedStages", 8985, "a cooperative matrix"),
                Op::TypeCooperativeMatrixNV => ("cooperativeMatrixSupportedStagesNV", 6322, "a cooperative matrix"),
                Op::TypeVectorIdEXT if is_cooperative => {
                    ("cooperativeVectorSupportedStages", 10091, "a cooperative vector")
                }
                Op::TypeTensorARM => ("shaderTensorSupportedStages", 9901, "a tensor"),
                _ => continue,
            };
            cx.need_stages(&SUPPORT, vuid, inst, property, function.stages, what);
        }
    }
}
