//! Sizes and alignments. Structs and arrays are measured once; a matrix depends on the member that holds it.

use smallvec::SmallVec;
use spvcheck_binary::HEADER_WORDS;

use super::demands::Packing;
use crate::rules::prelude::*;

/// Under the relaxed rules, a vector does not cross a multiple of this.
pub(super) const ROW: u64 = 16;

#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// To the end of the last member or element, without padding; 0 where it is not known.
    pub(super) size: u64,
    pub(super) scalar_alignment: u32,
    pub(super) base_alignment: u32,
    /// Bit n: if it starts n bytes into a row, a vector in it crosses into the next.
    pub(super) straddles: u16,
}

impl Extent {
    pub(super) const EMPTY: Self = Self { size: 0, scalar_alignment: 1, base_alignment: 1, straddles: 0 };

    #[inline]
    fn vector(scalar: u32, lanes: u32) -> Self {
        let (size, alignment) = (u64::from(scalar) * u64::from(lanes), scalar.next_power_of_two());
        let base_alignment = alignment * lanes.clamp(1, 4).next_power_of_two();
        let last_safe_start = ROW.saturating_sub(size) as u32;
        let straddles = if lanes > 1 { (u32::MAX << (last_safe_start + 1)) as u16 } else { 0 };
        Self { size, scalar_alignment: alignment, base_alignment, straddles }
    }

    /// The alignment of `ty`, whose extent this is. It is a power of two.
    #[inline]
    pub(super) fn alignment(&self, ty: Ty, packing: Packing, is_relaxed: bool) -> u32 {
        match packing {
            Packing::Unchecked => 1,
            Packing::Scalar => self.scalar_alignment,
            _ if is_relaxed && ty.is_vector() => self.scalar_alignment,
            Packing::Extended if is_padded(ty) || ty.is_matrix() => self.base_alignment.max(ROW as u32),
            _ => self.base_alignment,
        }
    }
}

/// Whether nothing can be placed between the end of `ty` and the next multiple of its alignment.
#[inline]
pub(super) fn is_padded(ty: Ty) -> bool {
    ty.has(Traits::STRUCT | Traits::ARRAY | Traits::RUNTIME_ARRAY)
}

/// How a member stores the matrices in it.
#[derive(Clone, Copy, Default)]
pub(super) struct MatrixLayout {
    pub(super) stride: u32,
    pub(super) is_row_major: bool,
}

impl MatrixLayout {
    #[inline]
    pub(super) fn of(ty: Ty, member: Decorations) -> Self {
        if !ty.without_arrays().is_matrix() {
            return Self::default();
        }
        Self {
            stride: member.value(Decoration::MatrixStride).unwrap_or(0),
            is_row_major: member.has(Decoration::RowMajor),
        }
    }

    /// The unused bytes after the last column, which count towards the size of a member `ty` but not of its struct.
    #[inline]
    pub(super) fn padding(self, ty: Ty) -> u64 {
        if self.is_row_major || self.stride == 0 {
            0
        } else {
            u64::from(self.stride).saturating_sub(self.vectors(ty.without_arrays()).0.size)
        }
    }

    /// One of the columns or rows that are stored contiguously, and how many there are.
    pub(super) fn vectors(self, matrix: Ty) -> (Extent, u32) {
        let (columns, rows) = (matrix.lanes(), matrix.inner().lanes());
        let (lanes, count) = if self.is_row_major { (columns, rows) } else { (rows, columns) };
        (Extent::vector(matrix.width().div_ceil(8), lanes), count)
    }
}

/// All dimensions of an array taken together, so that a member of any depth is checked in constant time.
#[derive(Clone, Copy)]
pub(super) struct Dimensions {
    /// Where the last innermost element starts; `None` if a length or stride is not known.
    pub(super) last_start: Option<u64>,
    /// The largest innermost element that every stride has room for; negative if some stride fits none.
    pub(super) room: i64,
    /// The strides, or-ed together.
    pub(super) stride_bits: u32,
    /// Bit n: an innermost element starts n bytes, modulo a row, after the first.
    pub(super) phases: u16,
    pub(super) lacks_stride: bool,
}

impl Dimensions {
    const NONE: Self = Self { last_start: Some(0), room: i64::MAX, stride_bits: 0, phases: 1, lacks_stride: false };

    fn around(self, array: Ty) -> Self {
        let decorations = array.decorations();
        let Some(stride) = decorations.value(Decoration::ArrayStride) else {
            // How far apart descriptors are is up to the device.
            let is_implied = decorations.has(Decoration::ArrayStrideIdEXT)
                || array.contains(Contains::HANDLE | Contains::OTHER_OPAQUE);
            let lacks_stride = self.lacks_stride || !is_implied;
            return Self { last_start: None, lacks_stride, ..self };
        };
        let length = array.array_length();
        let span = length.map(|length| length.saturating_sub(1).saturating_mul(stride.into()));
        let room = match self.last_start {
            _ if stride == 0 => -1,
            Some(start) => i64::from(stride) - i64::try_from(start).unwrap_or(i64::MAX),
            None => i64::MAX,
        };
        let distinct_phases = if u64::from(stride) % ROW == 0 { 1 } else { length.unwrap_or(1).min(ROW) as u32 };
        Self {
            last_start: self.last_start.zip(span).map(|(start, span)| start.saturating_add(span)),
            room: self.room.min(room),
            stride_bits: self.stride_bits | stride,
            phases: (0..distinct_phases)
                .fold(0, |all, index| all | self.phases.rotate_left(stride.wrapping_mul(index))),
            lacks_stride: self.lacks_stride,
        }
    }
}

pub(super) struct Extents {
    /// For each type, its place in `structs` or `arrays`, plus one.
    slots: SmallVec<[u32; 128]>,
    structs: SmallVec<[Extent; 16]>,
    arrays: SmallVec<[Dimensions; 16]>,
    pointer_size: u32,
    handle_size: u32,
}

impl Extents {
    #[inline]
    pub(super) fn new(cx: &Cx) -> Self {
        let handle_mode =
            || cx.instructions_from(HEADER_WORDS as u32).find(|inst| inst.op == Op::SamplerImageAddressingModeNV);
        Self {
            slots: SmallVec::from_elem(0, cx.type_infos.len()),
            structs: SmallVec::new(),
            arrays: SmallVec::new(),
            pointer_size: if cx.addressing_model == AddressingModel::Physical32 { 4 } else { 8 },
            handle_size: cx
                .has(Capability::BindlessTextureNV)
                .then(handle_mode)
                .flatten()
                .map_or(0, |mode| mode.arg(0).min(64) / 8),
        }
    }

    pub(super) fn add_struct(&mut self, ty: Ty, extent: Extent) {
        self.structs.push(extent);
        self.slots[ty.index()] = self.structs.len() as u32;
    }

    pub(super) fn add_array(&mut self, ty: Ty) {
        self.arrays.push(self.dimensions(ty.inner()).around(ty));
        self.slots[ty.index()] = self.arrays.len() as u32;
    }

    #[inline]
    fn slot(&self, ty: Ty) -> usize {
        (self.slots[ty.index()] as usize).wrapping_sub(1)
    }

    #[inline]
    pub(super) fn dimensions(&self, ty: Ty) -> Dimensions {
        if ty.is_array() {
            self.arrays.get(self.slot(ty)).copied().unwrap_or(Dimensions::NONE)
        } else {
            Dimensions::NONE
        }
    }

    #[inline]
    pub(super) fn of(&self, ty: Ty, matrix: MatrixLayout) -> Extent {
        let element = self.of_element(ty.without_arrays(), matrix);
        if !ty.is_array() {
            return element;
        }
        let Dimensions { last_start, phases, .. } = self.dimensions(ty);
        // Vectors that are elements themselves keep their full alignment, and so cannot straddle.
        let inner = if ty.without_arrays().is_struct() { element.straddles } else { 0 };
        let straddles = (0..u16::BITS - phases.leading_zeros())
            .filter(|phase| phases >> phase & 1 != 0)
            .fold(0, |all, phase| all | inner.rotate_right(phase));
        Extent { size: last_start.map_or(0, |start| start.saturating_add(element.size)), straddles, ..element }
    }

    #[inline]
    fn of_element(&self, ty: Ty, matrix: MatrixLayout) -> Extent {
        if ty.has(Traits::SCALAR | Traits::ANY_VECTOR) {
            Extent::vector(ty.width().div_ceil(8), ty.lanes())
        } else if ty.is_matrix() {
            let ((vector, count), stride) = (matrix.vectors(ty), u64::from(matrix.stride));
            let last = if matrix.is_row_major { vector.size } else { stride };
            Extent { size: (u64::from(count.saturating_sub(1)) * stride).saturating_add(last), straddles: 0, ..vector }
        } else if ty.is_struct() {
            self.structs.get(self.slot(ty)).copied().unwrap_or(Extent::EMPTY)
        } else if ty.is_pointer() {
            Extent::vector(self.pointer_size, 1)
        } else if ty.contains(Contains::HANDLE) {
            Extent::vector(self.handle_size, 1)
        } else {
            Extent::EMPTY
        }
    }
}
