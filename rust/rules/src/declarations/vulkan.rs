//! Capabilities, types and variables that no device takes in a shader.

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
    capabilities: &[Capability::ShaderEnqueueAMDX, Capability::GraphARM],
    ..Topic::of(RULES)
};

const NODE_STAGES: Stages = Stages::COMPUTE.union(Stages::MESH_EXT);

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
}

fn check_stages(cx: &Cx<'_>, capability: Capability, vuid: u32) {
    for entry in cx.entry_points() {
        report!(cx, STAGE, entry, "a module with the capability {capability} cannot have a {} shader", entry.model())
            .vuid(vuid);
    }
}
