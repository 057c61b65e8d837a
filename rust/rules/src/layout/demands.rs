//! Which types must be laid out, and by which rules.

use StorageClass as S;
use spvcheck_binary::HEADER_WORDS;

use crate::prelude::*;

/// Alignment rules. A layout that satisfies one satisfies all before it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Packing {
    /// The decorations must be there, with any values.
    #[default]
    Unchecked,
    /// Nothing overlaps, which is all that SPIR-V itself asks.
    Unaligned,
    Scalar,
    /// As in std430.
    Base,
    /// As in std140.
    Extended,
}

/// Which of the faults have Vulkan's rules. The others are `layout/outside-vulkan`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Enforced {
    Nothing,
    MissingDecorations,
    #[default]
    All,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Demand {
    pub(super) enforced: Enforced,
    /// The offset of the instruction that puts the type into memory; 0 where there is no demand.
    pub(super) origin: u32,
    /// The index of the outermost type there.
    pub(super) root: u32,
    pub(super) storage: S,
    pub(super) packing: Packing,
    /// Whether the type itself starts at offset 0 of some memory.
    pub(super) is_root: bool,
    /// Whether a block variable holds it with no array in between.
    pub(super) is_direct: bool,
}

impl Demand {
    #[inline]
    pub(super) fn exists(&self) -> bool {
        self.origin != 0
    }

    /// Whether its faults have a rule of their own.
    #[inline]
    pub(super) fn is_shader_record(&self) -> bool {
        self.storage == S::ShaderRecordBufferKHR
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        let strictness = |demand: &Self| (demand.exists(), demand.enforced, demand.packing, !demand.is_shader_record());
        let (is_root, is_direct) = (self.is_root | other.is_root, self.is_direct | other.is_direct);
        let strictest = if strictness(&other) > strictness(self) { other } else { *self };
        *self = Self { is_root, is_direct, ..strictest };
    }
}

/// A demand for each type, or nothing where no type has one.
#[derive(Default)]
pub(super) struct Demands(SmallVec<[Demand; 128]>);

impl Demands {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In the order of `Module::types`.
    pub(super) fn by_type(&self) -> impl Iterator<Item = &Demand> {
        self.0.iter().skip(1)
    }

    pub(super) fn collect(&mut self, cx: &Cx) {
        for variable in cx.global_variables() {
            self.add_variable(cx, variable);
        }
        if !cx.option(Options::SKIP_BLOCK_LAYOUT) {
            if cx.has(Capability::PhysicalStorageBufferAddresses) {
                self.add_physical_pointees(cx);
            }
            if cx.is_vulkan() && cx.has(Capability::UntypedPointersKHR) {
                self.add_untyped_accesses(cx);
            }
        }
        if !self.is_empty() {
            self.hand_down(cx);
        }
    }

    #[inline]
    fn add_variable(&mut self, cx: &Cx, variable: Inst) {
        let storage = S(variable.arg(0));
        let block = block_of(cx, storage, variable.offset);
        let bare = || {
            Some(cx.variable_type(variable))
                .filter(|ty| takes_any_type(cx, storage) && (ty.is_struct() || ty.is_array()))
        };
        if let Some(ty) = block.or_else(bare) {
            let packing = match () {
                () if cx.option(Options::SKIP_BLOCK_LAYOUT) => Packing::Unchecked,
                () if cx.is_vulkan() || cx.settings.is_opengl() => packing_of(cx, storage, ty),
                () => Packing::Unaligned,
            };
            let enforced = match block {
                _ if cx.is_vulkan() => Enforced::All,
                Some(_) => Enforced::MissingDecorations,
                None => Enforced::Nothing,
            };
            self.add(
                cx,
                ty,
                Demand {
                    origin: variable.offset,
                    storage,
                    packing,
                    enforced,
                    is_direct: block.is_some(),
                    ..Demand::default()
                },
            );
        }
    }

    fn add_physical_pointees(&mut self, cx: &Cx) {
        for (_, def) in cx.defs.iter().filter(|(_, def)| def.is(IdFlags::POINTER)) {
            let pointer = cx.type_at(def.ty);
            if pointer.storage() == Some(S::PhysicalStorageBuffer) {
                self.add_access(cx, def.offset, S::PhysicalStorageBuffer, pointer.pointee());
            }
        }
    }

    /// Memory behind an untyped pointer has whatever type an instruction reads into it.
    fn add_untyped_accesses(&mut self, cx: &Cx) {
        for inst in cx.instructions_from(cx.functions.first().map_or(HEADER_WORDS as u32, |first| first.words.start)) {
            let (pointer, ty) = match inst.op {
                Op::UntypedAccessChainKHR
                | Op::UntypedInBoundsAccessChainKHR
                | Op::UntypedPtrAccessChainKHR
                | Op::UntypedInBoundsPtrAccessChainKHR => (cx.result_type(inst), cx.ty(inst.id(0))),
                Op::UntypedArrayLengthKHR => (cx.arg_type(inst, 1), cx.ty(inst.id(0))),
                Op::Load => (cx.arg_type(inst, 0), cx.result_type(inst)),
                Op::Store => (cx.arg_type(inst, 0), cx.arg_type(inst, 1)),
                _ => continue,
            };
            if let Some(
                storage @ (S::Uniform | S::StorageBuffer | S::PushConstant | S::PhysicalStorageBuffer | S::Workgroup),
            ) = pointer.storage().filter(|_| pointer.is_untyped_pointer())
            {
                self.add_access(cx, inst.offset, storage, ty);
            }
        }
    }

    fn add_access(&mut self, cx: &Cx, origin: u32, storage: S, ty: Ty) {
        // An array of blocks is an array of buffers, not a part of one.
        let ty = if ty.without_arrays().is_block() { ty.without_arrays() } else { ty };
        if ty.is_struct() || ty.is_array() {
            self.add(cx, ty, Demand { origin, storage, packing: packing_of(cx, storage, ty), ..Demand::default() });
        }
    }

    fn add(&mut self, cx: &Cx, ty: Ty, demand: Demand) {
        if self.is_empty() {
            self.0.resize(cx.type_infos.len(), Demand::default());
        }
        self.0[ty.index()].merge(Demand { root: ty.index() as u32, is_root: true, ..demand });
    }

    fn hand_down(&mut self, cx: &Cx) {
        let demands = self.0.as_mut_slice();
        for index in (1..demands.len()).rev() {
            if !demands[index].exists() {
                continue;
            }
            let ty = cx.type_at(index as u32);
            let demand =
                Demand { is_root: false, is_direct: demands[index].is_direct && ty.is_struct(), ..demands[index] };
            for part in ty.parts().filter(|part| part.is_struct() || part.is_array()) {
                demands[part.index()].merge(demand);
            }
        }
    }
}

/// The block that the global variable at `offset` puts into memory, if any.
#[inline(always)]
pub(super) fn block_of<'c>(cx: &'c Cx, storage: S, offset: u32) -> Option<Ty<'c>> {
    let held = || cx.variable_type(cx.inst_at(offset));
    let ty = match storage {
        S::Uniform | S::StorageBuffer | S::PushConstant | S::ShaderRecordBufferKHR => held().without_arrays(),
        S::Workgroup if cx.has(Capability::WorkgroupMemoryExplicitLayoutKHR) => held(),
        _ => return None,
    };
    let decorations = ty.decorations();
    (decorations.has(Decoration::Block) || (storage == S::Uniform && decorations.has(Decoration::BufferBlock)))
        .then_some(ty)
}

#[inline]
pub(super) fn packing_of(cx: &Cx, storage: S, ty: Ty) -> Packing {
    let scalar =
        if storage == S::Workgroup { Options::WORKGROUP_SCALAR_BLOCK_LAYOUT } else { Options::SCALAR_BLOCK_LAYOUT };
    let is_uniform_block = storage == S::Uniform && !ty.decorations().has(Decoration::BufferBlock);
    if cx.option(scalar) {
        Packing::Scalar
    } else if is_uniform_block && !cx.option(Options::UNIFORM_BUFFER_STANDARD_LAYOUT) {
        Packing::Extended
    } else {
        Packing::Base
    }
}

/// Whether `storage` is laid out explicitly even where it holds no block, which only Vulkan forbids.
#[inline]
pub(super) fn takes_any_type(cx: &Cx, storage: S) -> bool {
    matches!(storage, S::Uniform | S::StorageBuffer | S::PushConstant) && !cx.is_vulkan()
}
