//! `OpMemoryModel`: the addressing and memory models that each environment has.

use crate::prelude::*;

rules! {
    error ADDRESSING = "module/addressing-model", "Vulkan and OpenCL environments",
        "Vulkan uses Logical or PhysicalStorageBuffer64 addressing, and OpenCL Physical32 or Physical64.", vuids [4635];
    error MEMORY_MODEL = "module/wrong-memory-model", "SPIR-V 2.16.1, OpenCL environment",
        "A module with the VulkanMemoryModel capability uses the Vulkan memory model, and one for OpenCL uses the OpenCL model.";
    error OPENGL_ADDRESSING = "opengl/addressing-model", "ARB_gl_spirv A.spv.4", "OpenGL uses Logical addressing.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::MemoryModel], check_models)],
    fast_paths: &[(&[Op::MemoryModel], fast_models)],
    ..Topic::of(RULES)
};

/// With the fast paths for capabilities and imports, it gains 4.6% on kernels, and 1.1% in all.
fn fast_models(pass: &mut Indexer, words: &[u32]) -> Outcome {
    pass.memory_model(words)?;
    let module = &pass.module;
    let suits_target = match pass.settings.is_opencl() {
        true => module.address_width().is_some() && module.memory_model == MemoryModel::OpenCL,
        false => module.addressing_model == AddressingModel::Logical,
    };
    Some(suits_target && !module.has(Capability::VulkanMemoryModel))
}

fn check_models(cx: &Cx, inst: Inst) {
    use AddressingModel as A;
    let (addressing, memory, title) = (A(inst.arg(0)), MemoryModel(inst.arg(1)), &cx.settings.environment.title);
    let allowed: &[A] = match () {
        () if cx.is_vulkan() => &[A::Logical, A::PhysicalStorageBuffer64],
        () if cx.is_opencl() => &[A::Physical32, A::Physical64],
        () => &[addressing],
    };
    if !allowed.contains(&addressing) {
        report!(cx, ADDRESSING, inst, "the addressing model is {addressing}, but {title} needs {}", OneOf(allowed))
            .arg(0);
    } else if cx.settings.is_opengl() && addressing != A::Logical {
        report!(cx, OPENGL_ADDRESSING, inst, "OpenGL takes Logical addressing, not {addressing}").arg(0);
    }
    if cx.is_opencl() && memory != MemoryModel::OpenCL {
        report!(cx, MEMORY_MODEL, inst, "the memory model is {memory}, but {title} needs OpenCL").arg(1);
    } else if cx.has(Capability::VulkanMemoryModel) && memory != MemoryModel::Vulkan {
        report!(
            cx,
            MEMORY_MODEL,
            inst,
            "the memory model is {memory}, but the VulkanMemoryModel capability needs Vulkan"
        )
        .arg(1);
    }
}
