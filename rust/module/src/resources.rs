//! The variables that an application provides: descriptors and push constants.

use std::cell::RefCell;
use std::ops::Range;

use foldhash::HashMap;
use spvcheck_grammar::{AccessQualifier, BuiltIn, Decoration, Dim, ImageFormat, Op, StorageClass};

use crate::access::Access;
use crate::images::Operation;
use crate::index::{Decorations, Id, IdFlags, Inst, Module, Ty};
use crate::layout::LayoutRule;

/// Declares `DescriptorKind`, with the name of each.
macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum DescriptorKind { $($(#[$doc])* $kind,)+ }

        impl DescriptorKind {
            pub const ALL: &[Self] = &[$(Self::$kind),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)+ }
            }
        }
    };
}

kinds! {
    UniformBuffer = "uniform_buffer",
    StorageBuffer = "storage_buffer",
    CombinedImageSampler = "combined_image_sampler",
    SampledImage = "sampled_image",
    Sampler = "sampler",
    StorageImage = "storage_image",
    UniformTexelBuffer = "uniform_texel_buffer",
    StorageTexelBuffer = "storage_texel_buffer",
    InputAttachment = "input_attachment",
    AccelerationStructure = "acceleration_structure",
    SampleWeightImage = "sample_weight_image",
    BlockMatchImage = "block_match_image",
    Tensor = "tensor",
    /// OpenGL only.
    AtomicCounter = "atomic_counter",
}

/// The operands of an `OpTypeImage`.
#[derive(Clone, Copy)]
pub struct ImageType<'m> {
    pub ty: Ty<'m>,
    pub dim: Dim,
    /// 0 for no, 1 for yes, 2 for unknown.
    pub depth: u32,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    /// 0 for unknown, 1 with a sampler, 2 for storage.
    pub sampled: u32,
    pub format: ImageFormat,
}

impl<'m> ImageType<'m> {
    /// That of an image or a sampled image.
    #[inline]
    pub fn of(ty: Ty<'m>) -> Option<Self> {
        let ty = if ty.op() == Op::TypeSampledImage { ty.inner() } else { ty };
        (ty.op() == Op::TypeImage).then(|| Self::operands_of(ty))
    }

    /// For a type that is known to be an image.
    #[inline]
    pub fn operands_of(ty: Ty<'m>) -> Self {
        let def = ty.def();
        Self {
            ty,
            dim: Dim(def.arg(1)),
            depth: def.arg(2),
            is_arrayed: def.arg(3) != 0,
            is_multisampled: def.arg(4) != 0,
            sampled: def.arg(5),
            format: ImageFormat(def.arg(6)),
        }
    }

    /// Only a kernel's image has one.
    pub fn access_qualifier(self) -> Option<AccessQualifier> {
        self.ty.def().optional_arg(7).map(AccessQualifier)
    }

    /// The components that locate a point within one layer.
    #[inline]
    pub fn plane_size(self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::Buffer => 1,
            Dim::Dim3D | Dim::Cube => 3,
            _ => 2,
        }
    }

    /// The components of a coordinate that `operation` takes. It may be given more.
    #[inline]
    pub fn coordinate_size(self, operation: Operation) -> u32 {
        match self.dim {
            // The face and the layer share a component.
            Dim::Cube if !operation.uses_sampler() => 3,
            _ => self.plane_size() + u32::from(self.is_arrayed || operation.projects),
        }
    }
}

/// A variable that descriptors back. What instructions do with it is in [`Module::accesses`].
#[derive(Clone, Copy)]
pub struct Descriptor<'m> {
    pub id: Id,
    pub inst: Inst<'m>,
    pub decorations: Decorations<'m>,
    pub set: Option<u32>,
    pub binding: Option<u32>,
    pub kind: DescriptorKind,
    /// 1 for no array, `None` for a runtime array. Dimensions multiply, and specialized ones are at their defaults.
    pub count: Option<u64>,
    /// That of one descriptor, without the arrays.
    pub ty: Ty<'m>,
    pub image: Option<ImageType<'m>>,
    /// What its kind and its NonReadable and NonWritable decorations leave possible, of `READ` and `WRITE`.
    pub allowed: Access,
}

#[derive(Clone)]
pub struct PushBlock<'m> {
    pub id: Id,
    pub inst: Inst<'m>,
    pub ty: Ty<'m>,
    /// From the lowest member's offset to the end of the data.
    pub bytes: Range<u64>,
}

/// What is gathered from a whole type, once however many variables have it.
#[derive(Clone, Copy)]
struct DescriptorShape {
    count: Option<u64>,
    lowest_offset: u32,
    /// What some member allows.
    allowed: Access,
}

#[derive(Default)]
struct ShapesByType(RefCell<HashMap<Id, DescriptorShape>>);

fn allowed_by(decorations: Decorations<'_>) -> Access {
    let mut allowed = Access::empty();
    allowed.set(Access::READ, !decorations.has(Decoration::NonReadable));
    allowed.set(Access::WRITE, !decorations.has(Decoration::NonWritable));
    allowed
}

fn kind_of(storage: StorageClass, ty: Ty<'_>, decorations: Decorations<'_>) -> Option<DescriptorKind> {
    use DescriptorKind as K;
    Some(match (storage, ty.op()) {
        (StorageClass::StorageBuffer, _) => K::StorageBuffer,
        (StorageClass::Uniform, _) if ty.decorations().has(Decoration::BufferBlock) => K::StorageBuffer,
        (StorageClass::Uniform, _) => K::UniformBuffer,
        (StorageClass::AtomicCounter, _) => K::AtomicCounter,
        _ if !matches!(storage, StorageClass::UniformConstant | StorageClass::TileAttachmentQCOM) => return None,
        (_, Op::TypeSampler) => K::Sampler,
        (_, Op::TypeAccelerationStructureKHR) => K::AccelerationStructure,
        (_, Op::TypeTensorARM) => K::Tensor,
        (_, op) => match ImageType::of(ty).map(|image| (image.dim, image.sampled == 2))? {
            (Dim::Buffer, true) => K::StorageTexelBuffer,
            (Dim::Buffer, false) => K::UniformTexelBuffer,
            (Dim::SubpassData, _) => K::InputAttachment,
            _ if op == Op::TypeSampledImage => K::CombinedImageSampler,
            _ if decorations.has(Decoration::WeightTextureQCOM) => K::SampleWeightImage,
            _ if decorations.has(Decoration::BlockMatchTextureQCOM) => K::BlockMatchImage,
            (_, true) => K::StorageImage,
            (_, false) => K::SampledImage,
        },
    })
}

impl Module<'_> {
    fn shape(&self, ty: Ty<'_>) -> DescriptorShape {
        const NO_MEMBERS: DescriptorShape =
            DescriptorShape { count: Some(1), lowest_offset: 0, allowed: Access::READ.union(Access::WRITE) };
        if !ty.is_array() && !ty.is_struct() {
            return NO_MEMBERS;
        }
        let memo = self.memo(ShapesByType::default);
        let mut known = memo.0.borrow_mut();
        let (mut arrays, mut inner) = (Vec::new(), ty);
        while inner.is_array() && !known.contains_key(&inner.id()) {
            arrays.push(inner);
            inner = inner.inner();
        }
        let mut shape = *known.entry(inner.id()).or_insert_with(|| {
            let members = (0..inner.member_count()).map(|index| inner.member_decorations(index));
            DescriptorShape {
                lowest_offset: members.clone().filter_map(|list| list.value(Decoration::Offset)).min().unwrap_or(0),
                allowed: members.map(allowed_by).reduce(Access::union).unwrap_or(NO_MEMBERS.allowed),
                ..NO_MEMBERS
            }
        });
        for array in arrays.into_iter().rev() {
            let count = shape.count.filter(|_| !array.is_runtime_array());
            shape.count = count.map(|count| count.saturating_mul(self.length_or_one(array)));
            known.insert(array.id(), shape);
        }
        shape
    }

    /// The kind of descriptor that a global variable's declaration asks for.
    pub fn descriptor_kind(&self, variable: Inst<'_>) -> Option<DescriptorKind> {
        let ty = self.variable_type(variable).without_arrays();
        kind_of(StorageClass(variable.arg(0)), ty, self.decorations(variable.result()))
    }

    /// `None` for any other id, a descriptor heap, and OpenGL's uniforms outside blocks.
    pub fn descriptor(&self, id: Id) -> Option<Descriptor<'_>> {
        let (inst, decorations) = (self.def(id), self.decorations(id));
        let built_in = decorations.value(Decoration::BuiltIn).map(BuiltIn);
        if !self.is(id, IdFlags::GLOBAL_VARIABLE)
            || matches!(built_in, Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT))
        {
            return None;
        }
        let whole = self.variable_type(inst);
        let ty = whole.without_arrays();
        let kind = self.descriptor_kind(inst)?;
        let DescriptorShape { count, allowed, .. } = self.shape(whole);
        let mut allowed = allowed & allowed_by(decorations);
        use DescriptorKind as K;
        if !matches!(kind, K::StorageBuffer | K::StorageImage | K::StorageTexelBuffer | K::Tensor | K::AtomicCounter) {
            allowed.remove(Access::WRITE);
        }
        let (set, binding) = (decorations.value(Decoration::DescriptorSet), decorations.value(Decoration::Binding));
        Some(Descriptor { id, inst, decorations, set, binding, kind, count, ty, image: ImageType::of(ty), allowed })
    }

    /// All that are declared, in module order.
    pub fn descriptors(&self) -> impl Iterator<Item = Descriptor<'_>> {
        self.global_variables().filter_map(|variable| self.descriptor(variable.result()))
    }

    /// `None` for anything but a PushConstant variable.
    pub fn push_block(&self, id: Id) -> Option<PushBlock<'_>> {
        self.variable_storage(id).filter(|storage| *storage == StorageClass::PushConstant)?;
        let inst = self.def(id);
        let ty = self.variable_type(inst);
        let bytes = self.shape(ty).lowest_offset.into()..self.extent(ty, LayoutRule::Explicit).size;
        Some(PushBlock { id, inst, ty, bytes })
    }

    /// All that are declared, in module order.
    pub fn push_blocks(&self) -> impl Iterator<Item = PushBlock<'_>> {
        self.global_variables().filter_map(|variable| self.push_block(variable.result()))
    }
}
