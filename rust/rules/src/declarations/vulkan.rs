//! Capabilities, types and variables that no device takes in a shader.

use crate::device::{NARROW, VARIABLE_FEATURE};
use crate::prelude::*;

rules! {
    error STAGE = "device/capability-stage", "Vulkan, Runtime SPIR-V Validation",
        "Work graphs have only compute and mesh shaders, and a module with data graphs has no shader.", vuids [9191, 9922];
    warning TENSOR = "device/tensor-type", "Vulkan, Runtime SPIR-V Validation",
        "In a shader, a tensor type has a rank and no shape.", vuids [9902, 9907],
        evidence Evidence::KHRONOS_TESTS.except_on_devices();
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::TypeTensorARM], check_tensor)],
    module: &[check_module],
    capabilities: &[
        Capability::ShaderEnqueueAMDX,
        Capability::GraphARM,
        Capability::InputAttachment,
        Capability::Int8,
        Capability::Float8EXT,
        Capability::StorageBuffer8BitAccess,
        Capability::StoragePushConstant8,
        Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR,
    ],
    ..Topic::of(RULES)
};

const NODE_STAGES: Stages = Stages::COMPUTE.union(Stages::MESH_EXT);
const BYTES: Contains = Contains::INT8.union(Contains::FLOAT8);

fn check_tensor(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if !cx.stages.is_empty() && inst.arg_count() != 2 {
        let (fault, vuid) = if inst.arg_count() < 2 { ("has no rank", 9907) } else { ("has a shape", 9902) };
        report!(cx, TENSOR, inst, "{} {fault}, which only a data graph allows", cx.ty(inst.result())).vuid(vuid);
    }
    Ok(())
}

fn check_module(cx: &Cx<'_>) {
    // Beside a node, another stage may simply not use the capability.
    if cx.has(Capability::ShaderEnqueueAMDX) && !cx.stages.intersects(NODE_STAGES) {
        check_stages(cx, Capability::ShaderEnqueueAMDX, 9191);
    }
    if cx.has(Capability::GraphARM) {
        check_stages(cx, Capability::GraphARM, 9922);
    }
    if cx.declared_types.intersects(BYTES) || cx.has(Capability::InputAttachment) {
        cx.global_variables().for_each(|variable| check_variable(cx, variable));
    }
}

fn check_stages(cx: &Cx<'_>, capability: Capability, vuid: u32) {
    for entry in cx.entry_points() {
        report!(cx, STAGE, entry, "a module with the capability {capability} cannot have a {} shader", entry.model())
            .vuid(vuid);
    }
}

fn check_variable(cx: &Cx<'_>, variable: Inst<'_>) {
    let (id, storage, ty) = (variable.result(), StorageClass(variable.arg(0)), cx.variable_type(variable));
    if ty.contains(BYTES) && matches!(storage, StorageClass::Input | StorageClass::Output) {
        report!(cx, NARROW, variable, "{id} holds 8-bit data, which no device takes in {storage} storage").vuid(10980);
    }
    let element = ty.without_arrays();
    let is_attachment = element.op() == Op::TypeImage && Dim(element.def().arg(1)) == Dim::SubpassData;
    if is_attachment && ty.is_array() && !cx.decorations(id).has(Decoration::InputAttachmentIndex) {
        report!(
            cx,
            VARIABLE_FEATURE,
            variable,
            "{id} is an array of input attachments, but has no InputAttachmentIndex"
        )
        .vuid(9644);
    }
}
