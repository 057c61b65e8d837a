//! Descriptor heaps (SPV_EXT_descriptor_heap): buffer descriptors, and where descriptors are loaded from.

use spvcheck_module::pointers::root_of;

use crate::prelude::*;

rules! {
    error STORAGE = "descriptor-heap/buffer-storage-class", "SPV_EXT_descriptor_heap",
        "A buffer descriptor, and the pointer to its data, has the Uniform or StorageBuffer storage class.";
    error BUFFER_SOURCE = "descriptor-heap/buffer-source", "SPV_EXT_descriptor_heap",
        "OpBufferPointerEXT takes an untyped pointer into the resource heap.";
    error SIZE_OF = "descriptor-heap/size-of", "SPV_EXT_descriptor_heap",
        "OpConstantSizeOfEXT gives the size of a descriptor type, as a 32- or 64-bit integer.";
    error HEAP_STORAGE = "descriptor-heap/heap-storage-class", "Vulkan, Built-In Variables",
        "A descriptor heap is a UniformConstant variable.", vuids [11239, 11241];
    error DESCRIPTOR_SOURCE = "descriptor-heap/descriptor-source", "Vulkan, Standalone SPIR-V Validation",
        "A descriptor is loaded from a variable with a set and a binding, or else from its heap: the sampler heap for \
         a sampler, and the resource heap for an image or acceleration structure.", vuids [11336, 11337, 11339];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeBufferEXT], buffer_type),
        (&[Op::BufferPointerEXT], buffer_pointer),
        (&[Op::ConstantSizeOfEXT], size_of),
    ],
    module: &[heap_storage, sources],
    capabilities: &[Capability::DescriptorHeapEXT],
    ..Topic::of(RULES)
};

fn is_buffer_storage(storage: StorageClass) -> bool {
    matches!(storage, StorageClass::Uniform | StorageClass::StorageBuffer)
}

fn buffer_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let storage = StorageClass(inst.arg(0));
    if !is_buffer_storage(storage) {
        report!(cx, STORAGE, inst, "a buffer's storage class is Uniform or StorageBuffer, not {storage}").arg(0);
    }
}

fn buffer_pointer(cx: &Cx<'_>, inst: Inst<'_>) {
    let result = cx.result_type(inst);
    if !result.storage().is_some_and(is_buffer_storage) {
        report!(cx, STORAGE, inst, "{inst} gives a Uniform or StorageBuffer pointer, not {result}")
            .result_type()
            .poisons();
    }
    cx.expect(inst, 0, ANY.forms(Traits::UNTYPED_POINTER), &BUFFER_SOURCE);
}

fn size_of(cx: &Cx<'_>, inst: Inst<'_>) {
    const DESCRIPTORS: &[Op] =
        &[Op::TypeBufferEXT, Op::TypeImage, Op::TypeSampler, Op::TypeAccelerationStructureKHR, Op::TypeTensorARM];
    cx.expect_result(inst, INT.widths(&[32, 64]), &SIZE_OF);
    let (id, op) = (inst.id(0), cx.op_of(inst.id(0)));
    if !DESCRIPTORS.contains(&op) {
        report!(cx, SIZE_OF, inst, "{inst} measures an {}, but {id} is an {op}", OneOf(DESCRIPTORS)).arg(0);
    }
}

fn heap_storage(cx: &Cx<'_>) {
    if !cx.is_vulkan() {
        return;
    }
    for variable in cx.global_variables() {
        let (heap, storage) = (variable.result(), StorageClass(variable.arg(0)));
        for (kind, vuid) in [(BuiltIn::SamplerHeapEXT, 11239), (BuiltIn::ResourceHeapEXT, 11241)] {
            if storage != StorageClass::UniformConstant && is_heap(cx, heap, kind) {
                report!(cx, HEAP_STORAGE, variable, "the {kind} {heap} must be UniformConstant, not {storage}")
                    .arg(0)
                    .vuid(vuid);
            }
        }
    }
}

fn sources(cx: &Cx<'_>) {
    for inst in cx.code() {
        match inst.op {
            Op::BufferPointerEXT => buffer_source(cx, inst, root_of(cx, inst.id(0))),
            Op::Load if cx.is_vulkan() => descriptor_source(cx, inst, root_of(cx, inst.id(0))),
            _ => {}
        }
    }
}

fn is_heap(cx: &Cx<'_>, variable: Id, heap: BuiltIn) -> bool {
    cx.decorations(variable).value(Decoration::BuiltIn) == Some(heap.0)
}

fn buffer_source(cx: &Cx<'_>, inst: Inst<'_>, root: Id) {
    let is_undecidable = matches!(cx.op_of(root), Op::FunctionParameter | Op::Phi | Op::Select);
    if !is_undecidable && !is_heap(cx, root, BuiltIn::ResourceHeapEXT) && cx.arg_type(inst, 0).is_untyped_pointer() {
        report!(cx, BUFFER_SOURCE, inst, "{inst} must point into the ResourceHeapEXT built-in, but {root} is not that")
            .arg(0)
            .related(cx.def(root), "the pointer comes from here");
    }
}

fn descriptor_source(cx: &Cx<'_>, inst: Inst<'_>, variable: Id) {
    let ty = cx.result_type(inst);
    // A buffer holds data, even one that was found in the heap.
    let is_in_buffer = cx.op_of(variable) == Op::BufferPointerEXT;
    if !is_in_buffer
        && matches!(cx.variable_storage(variable), None | Some(StorageClass::Private | StorageClass::Function))
    {
        return;
    }
    let (heap, vuid) = match ty.op() {
        Op::TypeSampler => (BuiltIn::SamplerHeapEXT, 11336),
        Op::TypeImage => (BuiltIn::ResourceHeapEXT, 11337),
        Op::TypeAccelerationStructureKHR => (BuiltIn::ResourceHeapEXT, 11339),
        _ => return,
    };
    let is_bound = cx.decorations(variable).has_any(&[Decoration::DescriptorSet, Decoration::Binding]);
    if !is_bound && !is_heap(cx, variable, heap) {
        report!(
            cx,
            DESCRIPTOR_SOURCE,
            inst,
            "{ty} is loaded from {variable}, which has no binding and is not the {heap} built-in"
        )
        .arg(0)
        .vuid(vuid)
        .related(cx.def(variable), "the variable is declared here");
    }
}
