//! Sizes, alignments and offsets. Structs and arrays are measured once; a matrix depends on the member that holds it.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::SmallVec;
use spvcheck_grammar::{AddressingModel, Capability, Decoration, Op, StorageClass};

use crate::constants::Lengths;
use crate::index::{Contains, Decorations, Module, Traits, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LayoutRule {
    /// By `Offset` and the strides. What lacks them, or is a Boolean, has size 0. Alignments are those of std430.
    Explicit,
    /// The natural layout of a shader's memory. This and the rest ignore offsets and strides.
    Std430,
    Scalar,
    /// As in OpenCL C, where three components take the room of four.
    OpenCl,
    /// As `Scalar`, but a struct is padded to its alignment.
    TransformFeedback,
}

/// Sizes are 0 where they are not known, and stop growing at `u64::MAX`. Alignments are powers of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// To the end of the last byte of data. A runtime array counts as empty.
    pub size: u64,
    /// With the padding that belongs to it: whole strides, and the trailing padding of a struct under a rule that has one.
    pub padded_size: u64,
    pub alignment: u32,
    /// That of its widest scalar.
    pub scalar_alignment: u32,
}

impl Extent {
    pub const EMPTY: Self = Self { size: 0, padded_size: 0, alignment: 1, scalar_alignment: 1 };
}

/// The first multiple of `alignment` from `bytes` on.
#[inline]
pub fn align(bytes: u64, alignment: u64) -> u64 {
    bytes.checked_next_multiple_of(alignment.max(1)).unwrap_or(u64::MAX)
}

/// How a member's decorations say that the matrices in it are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MatrixLayout {
    pub stride: u32,
    pub is_row_major: bool,
}

impl MatrixLayout {
    #[inline]
    pub fn of(ty: Ty<'_>, member: Decorations<'_>) -> Self {
        if !ty.without_arrays().is_matrix() {
            return Self::default();
        }
        Self {
            stride: member.value(Decoration::MatrixStride).unwrap_or(0),
            is_row_major: member.has(Decoration::RowMajor),
        }
    }
}

/// A member with its place in memory.
#[derive(Clone, Copy)]
pub struct Placed<'m> {
    pub index: usize,
    pub ty: Ty<'m>,
    pub decorations: Decorations<'m>,
    /// `None` where an explicit layout does not give it.
    pub offset: Option<u64>,
    pub extent: Extent,
    pub matrix: MatrixLayout,
}

/// All dimensions of an array taken together, so that one of any depth is measured in constant time.
#[derive(Clone, Copy)]
struct Repetition {
    last_start: Option<u64>,
    /// The outermost stride times the outermost length.
    whole: u64,
}

/// The measurements of a module's types under one rule. [`Module::layout`] gives one that has them all.
pub struct Layout {
    rule: LayoutRule,
    lengths: Lengths,
    /// For each type, its place in `structs` or `arrays`, plus one.
    slots: SmallVec<[u32; 128]>,
    structs: SmallVec<[Extent; 16]>,
    arrays: SmallVec<[Repetition; 16]>,
    pointer_size: u32,
    handle_size: u32,
}

impl Module<'_> {
    /// Every type measured under `rule`, with specialized lengths at their defaults.
    pub fn layout(&self, rule: LayoutRule) -> Rc<Layout> {
        #[derive(Default)]
        struct ByRule([OnceCell<Rc<Layout>>; LayoutRule::TransformFeedback as usize + 1]);
        let measure = || {
            let mut layout = Layout::new(self, rule, Lengths::AtDefaults);
            for ty in self.types() {
                if ty.is_array() {
                    layout.add_array(self, ty);
                } else if ty.is_struct() {
                    layout.add_struct(ty, layout.measure_struct(self, ty, |_| ()));
                }
            }
            Rc::new(layout)
        };
        Rc::clone(self.memo(ByRule::default).0[rule as usize].get_or_init(measure))
    }

    /// The rule for memory that holds `ty`: a block's own decorations, or else what is natural to the module.
    pub fn layout_rule(&self, ty: Ty<'_>) -> LayoutRule {
        match () {
            () if ty.without_arrays().is_block() && ty.contains(Contains::EXPLICIT_LAYOUT) => LayoutRule::Explicit,
            () if self.has(Capability::Kernel) => LayoutRule::OpenCl,
            () => LayoutRule::Std430,
        }
    }

    /// The extent of `ty` under `rule`.
    pub fn extent(&self, ty: Ty<'_>, rule: LayoutRule) -> Extent {
        self.layout(rule).extent(self, ty, MatrixLayout::default())
    }
}

impl Ty<'_> {
    /// What a kernel's parameter of this type takes: a Function pointer stands for a value that is passed whole.
    pub fn as_kernel_argument(self) -> Self {
        if self.storage() == Some(StorageClass::Function) && self.pointee().exists() { self.pointee() } else { self }
    }
}

impl Layout {
    /// One that knows no struct or array yet. Add those that are wanted, each after its parts.
    #[inline]
    pub fn new(module: &Module<'_>, rule: LayoutRule, lengths: Lengths) -> Self {
        let handle_mode = || module.instructions().find(|inst| inst.op == Op::SamplerImageAddressingModeNV);
        let handle_mode = module.has(Capability::BindlessTextureNV).then(handle_mode).flatten();
        Self {
            rule,
            lengths,
            slots: SmallVec::from_elem(0, module.type_infos.len()),
            structs: SmallVec::new(),
            arrays: SmallVec::new(),
            pointer_size: if module.addressing_model == AddressingModel::Physical32 { 4 } else { 8 },
            handle_size: handle_mode.map_or(0, |mode| mode.arg(0).min(64) / 8),
        }
    }

    /// Records what [`Self::measure_struct`] found.
    #[inline]
    pub fn add_struct(&mut self, ty: Ty<'_>, extent: Extent) {
        self.structs.push(extent);
        self.slots[ty.index()] = self.structs.len() as u32;
    }

    pub fn add_array(&mut self, module: &Module<'_>, ty: Ty<'_>) {
        let stride_and_length = self.array_stride(module, ty).zip(module.length(ty, self.lengths));
        let span = stride_and_length.map(|(stride, length)| length.saturating_sub(1).saturating_mul(stride));
        self.arrays.push(Repetition {
            last_start: self.last_start(ty.inner()).zip(span).map(|(start, span)| start.saturating_add(span)),
            whole: stride_and_length.map_or(0, |(stride, length)| stride.saturating_mul(length)),
        });
        self.slots[ty.index()] = self.arrays.len() as u32;
    }

    /// Measures a struct whose parts are known, and shows each member to `visit` on the way.
    #[inline]
    pub fn measure_struct<'m>(&self, module: &Module<'_>, ty: Ty<'m>, mut visit: impl FnMut(&Placed<'m>)) -> Extent {
        let mut whole = Extent::EMPTY;
        for member in self.members(module, ty) {
            visit(&member);
            whole.alignment = whole.alignment.max(member.extent.alignment);
            whole.scalar_alignment = whole.scalar_alignment.max(member.extent.scalar_alignment);
            if let Some(offset) = member.offset {
                whole.size = whole.size.max(offset.saturating_add(member.extent.size));
                whole.padded_size = whole.padded_size.max(offset.saturating_add(member.extent.padded_size));
            }
        }
        if !matches!(self.rule, LayoutRule::Explicit | LayoutRule::Scalar) {
            whole.padded_size = align(whole.padded_size, whole.alignment.into());
        }
        whole
    }

    /// The members of a struct, in order of declaration.
    #[inline]
    pub fn members<'m>(&self, module: &Module<'_>, owner: Ty<'m>) -> impl Iterator<Item = Placed<'m>> {
        let is_packed = self.rule == LayoutRule::OpenCl && owner.decorations().has(Decoration::CPacked);
        let mut free = 0;
        (0..owner.member_count()).map(move |index| {
            let mut member = self.declared_member(module, owner, index);
            if self.rule != LayoutRule::Explicit {
                if is_packed {
                    member.extent.alignment = 1;
                }
                let offset = align(free, member.extent.alignment.into());
                (member.offset, free) = (Some(offset), offset.saturating_add(member.extent.padded_size));
            }
            member
        })
    }

    /// One member, at the offset that its decoration gives.
    #[inline]
    pub fn declared_member<'m>(&self, module: &Module<'_>, owner: Ty<'m>, index: usize) -> Placed<'m> {
        let (ty, decorations) = (owner.member(index), owner.member_decorations(index));
        let (matrix, offset) = (MatrixLayout::of(ty, decorations), decorations.value(Decoration::Offset));
        Placed {
            index,
            ty,
            decorations,
            offset: offset.map(u64::from),
            extent: self.extent(module, ty, matrix),
            matrix,
        }
    }

    /// How far apart the elements of an array are.
    #[inline]
    pub fn array_stride(&self, module: &Module<'_>, array: Ty<'_>) -> Option<u64> {
        if self.rule == LayoutRule::Explicit {
            return array.decorations().value(Decoration::ArrayStride).map(u64::from);
        }
        let element = self.extent(module, array.inner(), MatrixLayout::default());
        Some(align(element.padded_size, element.alignment.into()))
    }

    /// Where the last innermost element of `ty` starts: 0 if it is no array, `None` if a length or stride is unknown.
    #[inline]
    pub fn last_start(&self, ty: Ty<'_>) -> Option<u64> {
        if ty.is_array() { self.arrays.get(self.slot(ty))?.last_start } else { Some(0) }
    }

    #[inline]
    fn slot(&self, ty: Ty<'_>) -> usize {
        (self.slots[ty.index()] as usize).wrapping_sub(1)
    }

    /// `matrix` is that of the member which holds `ty`; only an explicit layout reads it.
    #[inline]
    pub fn extent(&self, module: &Module<'_>, ty: Ty<'_>, matrix: MatrixLayout) -> Extent {
        let element = self.element(module, ty.without_arrays(), matrix);
        if !ty.is_array() {
            return element;
        }
        let size = self.last_start(ty).map_or(0, |start| start.saturating_add(element.size));
        Extent { size, padded_size: self.arrays.get(self.slot(ty)).map_or(0, |array| array.whole), ..element }
    }

    #[inline]
    fn element(&self, module: &Module<'_>, ty: Ty<'_>, matrix: MatrixLayout) -> Extent {
        if ty.has(Traits::SCALAR | Traits::ANY_VECTOR) {
            self.vector(self.scalar_size(ty), module.lanes(ty, self.lengths))
        } else if ty.is_matrix() {
            let (vector, count, stride) = self.matrix_vectors(ty, matrix);
            // Columns are a stride apart, even where they then overlap.
            let last = if matrix.is_row_major { vector.size } else { vector.size.min(stride) };
            let size = u64::from(count.saturating_sub(1)).saturating_mul(stride).saturating_add(last);
            Extent { size, padded_size: stride.saturating_mul(count.into()), ..vector }
        } else if ty.is_struct() {
            self.structs.get(self.slot(ty)).copied().unwrap_or(Extent::EMPTY)
        } else if ty.is_pointer() || (self.rule == LayoutRule::OpenCl && ty.op() == Op::TypeEvent) {
            self.vector(self.pointer_size, 1)
        } else if ty.contains(Contains::HANDLE) {
            self.vector(self.handle_size, 1)
        } else {
            Extent::EMPTY
        }
    }

    /// One of the columns or rows that are stored contiguously, how many there are, and how far apart.
    #[inline]
    pub fn matrix_vectors(&self, ty: Ty<'_>, matrix: MatrixLayout) -> (Extent, u32, u64) {
        let (columns, rows, is_explicit) = (ty.lanes(), ty.inner().lanes(), self.rule == LayoutRule::Explicit);
        let (lanes, count) = if is_explicit && matrix.is_row_major { (columns, rows) } else { (rows, columns) };
        let vector = self.vector(self.scalar_size(ty), lanes);
        (vector, count, if is_explicit { matrix.stride.into() } else { align(vector.size, vector.alignment.into()) })
    }

    #[inline]
    fn scalar_size(&self, ty: Ty<'_>) -> u32 {
        match self.rule {
            _ if !ty.is_bool() => ty.width().div_ceil(8),
            LayoutRule::Explicit => 0,
            LayoutRule::OpenCl => 1,
            _ => 4,
        }
    }

    #[inline]
    fn vector(&self, scalar: u32, lanes: u32) -> Extent {
        let (size, scalar_alignment) = (u64::from(scalar) * u64::from(lanes), scalar.next_power_of_two());
        let (aligned_lanes, padded_size) = match self.rule {
            LayoutRule::Explicit | LayoutRule::Std430 => (lanes.min(4), size),
            LayoutRule::OpenCl => (lanes.min(16), if lanes == 3 { u64::from(scalar) * 4 } else { size }),
            LayoutRule::Scalar | LayoutRule::TransformFeedback => (1, size),
        };
        Extent { size, padded_size, alignment: scalar_alignment * aligned_lanes.next_power_of_two(), scalar_alignment }
    }
}
