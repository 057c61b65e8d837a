//! What the layout rules need to know of a type besides its extent. Each struct and array is summarised once.

use spvcheck_module::constants::Lengths;
use spvcheck_module::layout::{Extent, Layout, MatrixLayout};

use super::demands::Packing;
use crate::prelude::*;

/// Under the relaxed rules, a vector does not cross a multiple of this.
pub(super) const ROW: u64 = 16;

/// The alignment of `ty`, whose extent is given. It is a power of two.
#[inline]
pub(super) fn alignment(ty: Ty, extent: &Extent, packing: Packing, is_relaxed: bool) -> u32 {
    match packing {
        Packing::Unchecked | Packing::Unaligned => 1,
        Packing::Scalar => extent.scalar_alignment,
        _ if is_relaxed && ty.is_vector() => extent.scalar_alignment,
        Packing::Extended if is_padded(ty) || ty.is_matrix() => extent.alignment.max(ROW as u32),
        _ => extent.alignment,
    }
}

/// Whether nothing can be placed between the end of `ty` and the next multiple of its alignment.
#[inline]
pub(super) fn is_padded(ty: Ty) -> bool {
    ty.has(Traits::STRUCT | Traits::ARRAY | Traits::RUNTIME_ARRAY)
}

/// The strides of all dimensions of an array taken together, so that one of any depth is checked in constant time.
#[derive(Clone, Copy)]
pub(super) struct Strides {
    /// The largest innermost element that every stride has room for; negative if some stride fits none.
    pub(super) room: i64,
    /// The strides, or-ed together.
    pub(super) bits: u32,
    /// Bit n: an innermost element starts n bytes, modulo a row, after the first.
    phases: u16,
    pub(super) is_incomplete: bool,
}

impl Strides {
    const NONE: Self = Self { room: i64::MAX, bits: 0, phases: 1, is_incomplete: false };

    /// `last_start` is that of the element, whose strides these are.
    fn around(self, array: Ty, last_start: Option<u64>) -> Self {
        let decorations = array.decorations();
        let Some(stride) = decorations.value(Decoration::ArrayStride) else {
            // How far apart descriptors are is up to the device.
            let is_implied = decorations.has(Decoration::ArrayStrideIdEXT)
                || array.contains(Contains::HANDLE | Contains::OTHER_OPAQUE);
            return Self { is_incomplete: self.is_incomplete || !is_implied, ..self };
        };
        let room = match last_start {
            _ if stride == 0 => -1,
            Some(start) => i64::from(stride) - i64::try_from(start).unwrap_or(i64::MAX),
            None => i64::MAX,
        };
        let distinct_phases =
            if u64::from(stride) % ROW == 0 { 1 } else { array.array_length().unwrap_or(1).min(ROW) as u32 };
        Self {
            room: self.room.min(room),
            bits: self.bits | stride,
            phases: (0..distinct_phases)
                .fold(0, |all, index| all | self.phases.rotate_left(stride.wrapping_mul(index))),
            is_incomplete: self.is_incomplete,
        }
    }
}

pub(super) struct Measures {
    pub(super) layout: Layout,
    /// By type: a struct's `straddles`, or an array's place in `arrays` plus one.
    notes: SmallVec<[u32; 128]>,
    arrays: SmallVec<[Strides; 16]>,
}

impl Measures {
    #[inline]
    pub(super) fn new(cx: &Cx) -> Self {
        Self {
            layout: Layout::new(cx, LayoutRule::Explicit, Lengths::Fixed),
            notes: SmallVec::from_elem(0, cx.type_infos.len()),
            arrays: SmallVec::new(),
        }
    }

    pub(super) fn add_struct(&mut self, ty: Ty, extent: Extent, straddles: u16) {
        self.layout.add_struct(ty, extent);
        self.notes[ty.index()] = straddles.into();
    }

    pub(super) fn add_array(&mut self, cx: &Cx, ty: Ty) {
        self.layout.add_array(cx, ty);
        self.arrays.push(self.strides(ty.inner()).around(ty, self.layout.last_start(ty.inner())));
        self.notes[ty.index()] = self.arrays.len() as u32;
    }

    #[inline]
    pub(super) fn strides(&self, ty: Ty) -> Strides {
        let place = if ty.is_array() { self.notes[ty.index()] as usize } else { 0 };
        self.arrays.get(place.wrapping_sub(1)).copied().unwrap_or(Strides::NONE)
    }

    /// The bytes that a member keeps to itself: its size, and the padding after a matrix's last column.
    #[inline]
    pub(super) fn reserved(&self, ty: Ty, extent: &Extent, matrix: MatrixLayout) -> u64 {
        if matrix.stride == 0 || matrix.is_row_major || self.layout.last_start(ty).is_none() {
            return extent.size;
        }
        let (column, _, stride) = self.layout.matrix_vectors(ty.without_arrays(), matrix);
        extent.size.saturating_add(stride.saturating_sub(column.size))
    }

    /// Bit n: if `ty` starts n bytes into a row, a vector in it crosses into the next.
    #[inline]
    pub(super) fn straddles(&self, ty: Ty, extent: &Extent) -> u16 {
        if ty.is_vector() && ty.lanes() > 1 {
            return (u32::MAX << (ROW.saturating_sub(extent.size) + 1)) as u16;
        }
        // Vectors that are elements themselves keep their full alignment, and so cannot straddle.
        let element = ty.without_arrays();
        if !element.is_struct() {
            return 0;
        }
        let (inner, phases) = (self.notes[element.index()] as u16, self.strides(ty).phases);
        (0..u16::BITS - phases.leading_zeros())
            .filter(|phase| phases >> phase & 1 != 0)
            .fold(0, |all, phase| all | inner.rotate_right(phase))
    }
}
