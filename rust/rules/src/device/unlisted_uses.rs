//! The uses of capabilities that the grammar does not list, as they follow from an instruction's types or operands.

use spvcheck_engine::descriptor_indexing::dynamic_descriptor_index;
use {Capability as C, StorageClass as S};

use crate::prelude::*;

/// Each capability of dynamic indexing, with its twin for indexes that differ between invocations.
pub(super) const INDEXING: [(C, C); 7] = [
    (C::UniformBufferArrayDynamicIndexing, C::UniformBufferArrayNonUniformIndexing),
    (C::SampledImageArrayDynamicIndexing, C::SampledImageArrayNonUniformIndexing),
    (C::StorageBufferArrayDynamicIndexing, C::StorageBufferArrayNonUniformIndexing),
    (C::StorageImageArrayDynamicIndexing, C::StorageImageArrayNonUniformIndexing),
    (C::InputAttachmentArrayDynamicIndexing, C::InputAttachmentArrayNonUniformIndexing),
    (C::UniformTexelBufferArrayDynamicIndexing, C::UniformTexelBufferArrayNonUniformIndexing),
    (C::StorageTexelBufferArrayDynamicIndexing, C::StorageTexelBufferArrayNonUniformIndexing),
];

pub(super) fn beyond_grammar(cx: &Cx<'_>, inst: Inst<'_>) -> [Option<C>; 2] {
    let one = match inst.op {
        Op::TypeInt => {
            [(8, C::Int8), (16, C::Int16), (64, C::Int64)].into_iter().find(|it| it.0 == inst.arg(0)).unzip().1
        }
        Op::TypeFloat if inst.arg_count() == 1 => {
            [(16, C::Float16), (64, C::Float64)].into_iter().find(|it| it.0 == inst.arg(0)).unzip().1
        }
        Op::TypePointer => of_pointer(cx, cx.ty(inst.result())),
        Op::TypeImage => return ImageType::of(cx.ty(inst.result())).map_or([None; 2], of_image),
        Op::Variable => cx.descriptor(inst.result()).filter(|it| it.count.is_none()).map(|_| C::RuntimeDescriptorArray),
        op if op.class() == Some(Class::Atomic) => {
            let ty = cx.arg_type(inst, 0).pointee();
            let wide = ty.contains(Contains::INT64).then_some(C::Int64Atomics);
            return [wide.or(ty.is_vector().then_some(C::AtomicFloat16VectorNV)), device_scope(cx, inst, 1)];
        }
        op if op.class() == Some(Class::NonUniform) => Some(C::GroupNonUniform),
        Op::ImageRead | Op::ImageSparseRead => is_formatless(cx, inst).then_some(C::StorageImageReadWithoutFormat),
        Op::ImageWrite => is_formatless(cx, inst).then_some(C::StorageImageWriteWithoutFormat),
        Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
            let ty = cx.arg_type(inst, 0);
            Some(match (ty.is_vector(), ty.lanes(), ty.width()) {
                (false, ..) => C::DotProductInput4x8BitPacked,
                (true, 4, 8) if cx.has(C::DotProductInput4x8Bit) => C::DotProductInput4x8Bit,
                _ => C::DotProductInputAll,
            })
        }
        Op::Select | Op::Phi | Op::Load | Op::FunctionCall | Op::PtrAccessChain => {
            match cx.result_type(inst).storage() {
                Some(S::StorageBuffer) => Some(C::VariablePointersStorageBuffer),
                Some(S::Workgroup) => Some(C::VariablePointers),
                _ => None,
            }
        }
        Op::ControlBarrier => device_scope(cx, inst, 1),
        Op::MemoryBarrier => device_scope(cx, inst, 0),
        _ => {
            let Some(picked) = dynamic_descriptor_index(cx, inst) else { return [None; 2] };
            let varies = [inst.id(picked.arg), inst.result()].map(|id| cx.decorations(id).has(Decoration::NonUniform));
            let twin = INDEXING.iter().find(|pair| pair.0 == picked.capability && varies.contains(&true));
            return [Some(picked.capability), twin.map(|pair| pair.1)];
        }
    };
    [one, None]
}

fn device_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Option<C> {
    (cx.constant(inst.id(arg)) == Some(Scope::Device.0.into())).then_some(C::VulkanMemoryModelDeviceScope)
}

fn is_formatless(cx: &Cx<'_>, access: Inst<'_>) -> bool {
    ImageType::of(cx.arg_type(access, 0)).is_some_and(|image| is_storage(image) && image.format == ImageFormat::Unknown)
}

/// Whether a shader reads and writes it as a storage image or a storage texel buffer, which attachments are not.
pub(super) fn is_storage(image: ImageType<'_>) -> bool {
    image.sampled == 2 && !matches!(image.dim, Dim::SubpassData | Dim::TileImageDataEXT)
}

fn of_image(image: ImageType<'_>) -> [Option<C>; 2] {
    let cubes = if is_storage(image) { C::ImageCubeArray } else { C::SampledCubeArray };
    if is_storage(image) && image.is_multisampled {
        [Some(C::StorageImageMultisample), image.is_arrayed.then_some(C::ImageMSArray)]
    } else {
        [(image.dim == Dim::Cube && image.is_arrayed).then_some(cubes), None]
    }
}

/// A pointer to a Workgroup block, or to 8- or 16-bit numbers in a place where they are optional.
fn of_pointer(cx: &Cx<'_>, pointer: Ty<'_>) -> Option<C> {
    let pointee = pointer.pointee().without_arrays();
    let capabilities: &[C] = match (pointer.storage(), pointee.width()) {
        (Some(S::Workgroup), _) if pointee.decorations().has(Decoration::Block) => {
            &[C::WorkgroupMemoryExplicitLayoutKHR]
        }
        (Some(S::Workgroup), 8) => &[C::WorkgroupMemoryExplicitLayout8BitAccessKHR],
        (Some(S::Workgroup), 16) => &[C::WorkgroupMemoryExplicitLayout16BitAccessKHR],
        (Some(S::StorageBuffer | S::PhysicalStorageBuffer), 8) => &[C::StorageBuffer8BitAccess],
        (Some(S::StorageBuffer | S::PhysicalStorageBuffer), 16) => &[C::StorageBuffer16BitAccess],
        (Some(S::Uniform), 8) => &[C::UniformAndStorageBuffer8BitAccess],
        // The second is for a BufferBlock.
        (Some(S::Uniform), 16) => &[C::UniformAndStorageBuffer16BitAccess, C::StorageBuffer16BitAccess],
        (Some(S::PushConstant), 8) => &[C::StoragePushConstant8],
        (Some(S::PushConstant), 16) => &[C::StoragePushConstant16],
        (Some(S::Input | S::Output), 16) => &[C::StorageInputOutput16],
        _ => &[],
    };
    capabilities.iter().copied().find(|it| cx.has(*it))
}
