//! Where things are in a descriptor heap (SPV_EXT_descriptor_heap), once the sizes of its descriptors are given.

use spvcheck_grammar::{Decoration, Op};

use crate::constants::ConstantFolder;
use crate::index::{Contains, Decorations, Id, Module, Ty};
use crate::layout::{LayoutRule, MatrixLayout};

/// In bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DescriptorLayout {
    pub size: u32,
    pub alignment: u32,
}

/// What a device says of each kind of descriptor, where that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DescriptorLayouts {
    /// Also that of an acceleration structure.
    pub buffer: Option<DescriptorLayout>,
    pub image: Option<DescriptorLayout>,
    pub sampler: Option<DescriptorLayout>,
    pub tensor: Option<DescriptorLayout>,
}

impl DescriptorLayouts {
    pub fn of(&self, ty: Ty<'_>) -> Option<DescriptorLayout> {
        match ty.op() {
            Op::TypeBufferEXT | Op::TypeAccelerationStructureKHR => self.buffer,
            Op::TypeImage => self.image,
            Op::TypeSampler => self.sampler,
            Op::TypeTensorARM => self.tensor,
            _ => None,
        }
    }
}

impl Module<'_> {
    /// Whether `ty` is a descriptor, or has one among its members or elements at any depth.
    pub fn holds_descriptor(&self, ty: Ty<'_>) -> bool {
        self.per_type(ty, |_, ty, holds: &[bool]| {
            ty.contains(Contains::HANDLE | Contains::TENSOR)
                || matches!(ty.op(), Op::TypeBufferEXT | Op::TypeAccelerationStructureKHR)
                || ty.parts().any(|part| holds[part.index()])
        })
    }
}

/// The offsets, strides and sizes of the types that hold descriptors, with specialization constants at their defaults.
pub struct HeapLayout {
    constants: ConstantFolder,
    /// By type index: the size, and the most aligned descriptor, of what holds one with a known layout.
    holders: Vec<Option<(u64, Id)>>,
    layouts: DescriptorLayouts,
}

impl HeapLayout {
    pub fn new(module: &Module<'_>, layouts: DescriptorLayouts) -> Self {
        let constants = module.evaluate_defaults(|ty| Some(layouts.of(ty)?.size.into()));
        let mut heap = Self { constants, holders: vec![None; module.type_infos.len()], layouts };
        for ty in module.types() {
            heap.holders[ty.index()] = heap.measure(module, ty);
        }
        heap
    }

    fn measure(&self, module: &Module<'_>, ty: Ty<'_>) -> Option<(u64, Id)> {
        if ty.is_array() {
            let (element, descriptor) = self.holders[ty.inner().index()]?;
            let last = self.constants.scalar(ty.def().id(1)).unwrap_or(1).saturating_sub(1);
            Some((last.saturating_mul(self.stride(ty).unwrap_or(0)).saturating_add(element), descriptor))
        } else if ty.is_struct() {
            let held = ty.members().filter_map(|member| self.strictest(module, member));
            let (descriptor, _) = held.max_by_key(|(_, alignment)| *alignment)?;
            let ends = (0..ty.member_count()).filter_map(|index| Some(self.span(module, ty, index)?.end));
            Some((ends.max().unwrap_or(0), descriptor.id()))
        } else {
            Some((self.layouts.of(ty)?.size.into(), ty.id()))
        }
    }

    /// The most aligned descriptor that `ty` is or holds, with its alignment.
    pub fn strictest<'m>(&self, module: &'m Module<'_>, ty: Ty<'_>) -> Option<(Ty<'m>, u32)> {
        let descriptor = module.ty(self.holders[ty.index()]?.1);
        Some((descriptor, self.layouts.of(descriptor)?.alignment))
    }

    /// The size of what holds a descriptor. What is unknown in it counts as little as it can.
    pub fn size(&self, ty: Ty<'_>) -> Option<u64> {
        Some(self.holders[ty.index()]?.0)
    }

    pub fn stride(&self, array: Ty<'_>) -> Option<u64> {
        self.bytes(array.decorations(), Decoration::ArrayStride, Decoration::ArrayStrideIdEXT)
    }

    /// The bytes that a member takes.
    pub fn span(&self, module: &Module<'_>, owner: Ty<'_>, index: usize) -> Option<std::ops::Range<u64>> {
        let (ty, decorations) = (owner.member(index), owner.member_decorations(index));
        let offset = self.bytes(decorations, Decoration::Offset, Decoration::OffsetIdEXT)?;
        let data = || module.layout(LayoutRule::Explicit).extent(module, ty, MatrixLayout::of(ty, decorations)).size;
        Some(offset..offset.saturating_add(self.size(ty).unwrap_or_else(data)))
    }

    fn bytes(&self, decorations: Decorations<'_>, literal: Decoration, by_id: Decoration) -> Option<u64> {
        decorations.value(literal).map(u64::from).or_else(|| self.constants.scalar(Id(decorations.value(by_id)?)))
    }
}
