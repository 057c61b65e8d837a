//! Declarations and instructions that need more of a module than the grammar says.

use crate::prelude::*;

rules! {
    error TOO_NEW = "version/instruction-newer-than-capability", "SPIR-V 2.22",
        "OpSizeOf needs SPIR-V 1.1 and OpPtrDiff 1.4, though their capabilities are older.";
    warning MISPLACED = "module/pipe-storage-inside-function", "SPIR-V 2.4",
        "Like every other constant, OpConstantPipeStorage stands outside functions.",
        evidence Evidence::KHRONOS_TESTS;
    warning OPENCL_STD = "import/opencl-std-memory-model", "OpenCL.std 1", "Only a module with the OpenCL memory model imports OpenCL.std.",
        evidence Evidence::KHRONOS_TESTS;
    error DESCRIPTORS = "capability/runtime-descriptor-array", "SPIR-V 3.2.30",
        "Outside Vulkan too, a variable that is a runtime array of buffers, images or samplers needs RuntimeDescriptorArray.";
    pedantic ARGUMENTS = "limit/extended-arguments", "SPIR-V 2.17",
        "An extended instruction has at most 255 operands, which is all that a driver must take.",
        evidence Evidence::compiler("llvm-spirv writes one for the debug information of an enumeration of more than about 125 values.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::SizeOf, Op::PtrDiff], check_version),
        (&[Op::ConstantPipeStorage], check_pipe_storage),
        (&[Op::ExtInstImport], check_import),
        (&[Op::TypeRuntimeArray], check_descriptor_array),
    ],
    covered: &[Op::ExtInstImport],
    ..Topic::of(RULES)
};

pub(super) static ARGUMENTS_TOPIC: Topic = Topic {
    applies: |settings| ARGUMENTS.is_on(settings),
    handlers: &[(&[Op::ExtInst], check_argument_count)],
    ..Topic::of(&[])
};

fn check_version(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let version = cx.version();
    if let Some(since) = inst.op.info().map(|info| info.needs.since).filter(|since| version < *since) {
        report!(cx, TOO_NEW, inst, "{inst} needs SPIR-V {since}, but the module is SPIR-V {version}");
    }
    Ok(())
}

fn check_pipe_storage(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if cx.function_at(inst).is_some() {
        report!(cx, MISPLACED, inst, "{inst} stands inside a function, but constants must come before functions");
    }
    Ok(())
}

fn check_import(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let model = cx.memory_model;
    if cx.imported_set(inst.result()) == Some(ExtSet::OpenCl) && model != MemoryModel::OpenCL && !cx.is_opencl() {
        report!(cx, OPENCL_STD, inst, "OpenCL.std needs the OpenCL memory model, but the module's is {model}").arg(0);
    }
    Ok(())
}

/// The types that global variables hold.
struct HeldTypes(foldhash::HashSet<Id>);

fn check_descriptor_array(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (element, needed) = (cx.ty(inst.id(0)), Capability::RuntimeDescriptorArray);
    let holds_resources =
        || element.is_block() || matches!(element.op(), Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage);
    let held_types = || HeldTypes(cx.global_variables().map(|variable| cx.variable_type(variable).id()).collect());
    // Vulkan and OpenGL have rules of their own, and a heap is no array of bindings.
    if !cx.is_vulkan()
        && !cx.settings.is_opengl()
        && holds_resources()
        && !cx.has_any(&[needed, Capability::DescriptorHeapEXT])
        && cx.memo(held_types).0.contains(&inst.result())
    {
        report!(cx, DESCRIPTORS, inst, "a runtime array of {element} needs the {needed} capability");
    }
    Ok(())
}

fn check_argument_count(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    const MAX_ARGUMENTS: usize = 255;
    let count = inst.arg_count();
    // A driver can drop a non-semantic instruction unread.
    if count > MAX_ARGUMENTS && !cx.is(inst.result(), IdFlags::NON_SEMANTIC) {
        report!(cx, ARGUMENTS, inst, "{inst} has {count} operands, above the limit of {MAX_ARGUMENTS}")
            .arg(MAX_ARGUMENTS);
    }
    Ok(())
}
