//! Finds the first fault in the layout of a struct or array.

use Decoration as D;
use smallvec::SmallVec;

use super::demands::{Demand, Packing};
use super::extents::{Extent, Extents, MatrixLayout, ROW, is_padded};
use super::faults::{Fault, Site};
use crate::rules::prelude::*;

/// A member with its place in memory.
#[derive(Clone, Copy)]
pub(super) struct Placed<'c> {
    pub(super) index: usize,
    pub(super) ty: Ty<'c>,
    pub(super) decorations: Decorations<'c>,
    pub(super) offset: Option<u64>,
    pub(super) extent: Extent,
    pub(super) alignment: u32,
    matrix: MatrixLayout,
}

pub(super) struct Layout<'c> {
    pub(super) cx: &'c Cx<'c>,
    extents: &'c Extents,
    pub(super) demand: &'c Demand,
    is_relaxed: bool,
}

pub(super) fn measure_and_check(cx: &Cx, extents: &mut Extents, ty: Ty, demand: &Demand) {
    if ty.is_array() {
        extents.add_array(ty);
    }
    let layout = Layout { cx, extents, demand, is_relaxed: cx.option(Options::RELAX_BLOCK_LAYOUT) };
    let (mut extent, is_sound) = if ty.is_array() { layout.check_array(ty) } else { layout.check_struct(ty) };
    let is_checked_here = is_sound && demand.is_root && demand.packing >= Packing::Base && layout.is_relaxed;
    if !is_sound || (is_checked_here && extent.straddles & 1 != 0 && layout.report_straddle(ty)) {
        // The types that hold this one would only repeat the error.
        extent.straddles = 0;
    }
    if ty.is_struct() {
        extents.add_struct(ty, extent);
    }
}

impl<'c> Layout<'c> {
    #[inline]
    pub(super) fn place(&self, owner: Ty<'c>, index: usize) -> Placed<'c> {
        let (ty, decorations) = (owner.member(index), owner.member_decorations(index));
        let matrix = MatrixLayout::of(ty, decorations);
        let extent = self.extents.of(ty, matrix);
        let alignment = extent.alignment(ty, self.demand.packing, self.is_relaxed);
        Placed {
            index,
            ty,
            decorations,
            offset: decorations.value(D::Offset).map(u64::from),
            extent,
            alignment,
            matrix,
        }
    }

    #[inline]
    fn is_measured(&self) -> bool {
        self.demand.packing != Packing::Unchecked
    }

    /// An array is checked with the member that holds it, unless a pointer leads straight to it.
    fn check_array(&self, ty: Ty<'c>) -> (Extent, bool) {
        let matrix = MatrixLayout::default();
        let extent = self.extents.of(ty, matrix);
        let alignment = extent.alignment(ty, self.demand.packing, self.is_relaxed);
        let fault = self.demand.is_root.then(|| self.stride_fault(ty, matrix, alignment)).flatten();
        (extent, !fault.is_some_and(|fault| self.report(Site::Array(ty), fault)))
    }

    /// Measures a struct, and tells whether it is free of errors.
    fn check_struct(&self, ty: Ty<'c>) -> (Extent, bool) {
        let (mut extent, mut is_sound, mut is_ordered) = (Extent::EMPTY, true, true);
        let mut previous: Option<Placed> = None;
        let mut is_crowded = false;
        for index in 0..ty.member_count() {
            let member = self.place(ty, index);
            is_sound = is_sound && self.check_member(ty, &member);
            extent.scalar_alignment = extent.scalar_alignment.max(member.extent.scalar_alignment);
            extent.base_alignment = extent.base_alignment.max(member.extent.base_alignment);
            let Some(offset) = member.offset else { continue };
            extent.size = extent
                .size
                .max(offset.saturating_add(member.extent.size.saturating_sub(member.matrix.padding(member.ty))));
            extent.straddles |= member.extent.straddles.rotate_right(offset as u32);
            if let Some(previous) = &previous {
                is_ordered &= previous.offset <= member.offset;
                is_crowded |= self.spacing_fault(previous, offset).is_some();
            }
            previous = Some(member);
        }
        // A misplaced runtime array is never the echo of another fault.
        let is_independent = is_sound || ty.contains(Contains::RUNTIME_ARRAY);
        if is_independent && self.is_measured() && (is_crowded || !is_ordered) {
            is_sound &= self.check_spacing(ty, is_sound);
        }
        (extent, is_sound)
    }

    #[inline]
    fn check_member(&self, owner: Ty<'c>, member: &Placed<'c>) -> bool {
        let fails = |fault| self.report(Site::Member(owner, member.index), fault);
        let (element, alignment) = (member.ty.without_arrays(), member.alignment);
        match member.offset {
            None if !member.decorations.has(D::OffsetIdEXT) && fails(Fault::NoOffset) => return false,
            Some(offset)
                if offset & u64::from(alignment - 1) != 0 && fails(Fault::Misaligned { offset, alignment }) =>
            {
                return false;
            }
            _ => {}
        }
        if element.is_matrix() && self.matrix_fault(member).is_some_and(fails) {
            return false;
        }

        !(member.ty.is_array() && self.stride_fault(member.ty, member.matrix, alignment).is_some_and(fails))
    }

    fn matrix_fault(&self, member: &Placed) -> Option<Fault<'c>> {
        let (stride, alignment) = (member.matrix.stride, member.alignment);
        let (vector, _) = member.matrix.vectors(member.ty.without_arrays());
        if !member.decorations.has(D::MatrixStride) {
            Some(Fault::NoMatrixLayout("MatrixStride"))
        } else if !member.decorations.has_any(&[D::RowMajor, D::ColMajor]) {
            Some(Fault::NoMatrixLayout("RowMajor or ColMajor"))
        } else if stride & (alignment - 1) != 0 {
            Some(Fault::MatrixStrideMisaligned { stride, alignment })
        } else {
            (self.is_measured() && u64::from(stride) < vector.size)
                .then_some(Fault::MatrixStrideShort { stride, size: vector.size })
        }
    }

    fn stride_fault(&self, ty: Ty<'c>, matrix: MatrixLayout, alignment: u32) -> Option<Fault<'c>> {
        let dimensions = self.extents.dimensions(ty);
        let size = self.extents.of(ty.without_arrays(), matrix).size;
        let has_room = u64::try_from(dimensions.room).is_ok_and(|room| size <= room || dimensions.room == i64::MAX);
        if !dimensions.lacks_stride
            && (!self.is_measured() || (has_room && dimensions.stride_bits & (alignment - 1) == 0))
        {
            return None;
        }
        // Going only this far keeps the search linear, however many members share a deep array.
        const MAX_DIMENSIONS: usize = 256;
        let arrays = std::iter::successors(Some(ty), |array| Some(array.inner()).filter(|inner| inner.is_array()));
        let fault = arrays.take(MAX_DIMENSIONS).find_map(|array| {
            let size = self.extents.of(array.inner(), matrix).size;
            match array.decorations().value(D::ArrayStride) {
                None => (!array.decorations().has(D::ArrayStrideIdEXT)).then_some(Fault::NoArrayStride(array)),
                Some(_) if !self.is_measured() => None,
                Some(stride) if stride & (alignment - 1) != 0 => {
                    Some(Fault::StrideMisaligned { array, stride, alignment })
                }
                Some(stride) => (u64::from(stride) < size.max(1)).then_some(Fault::StrideShort { array, stride, size }),
            }
        });
        fault.or(Some(Fault::DeepStride))
    }

    /// What is wrong with putting something at `offset`, as the next thing after `previous`.
    #[inline]
    fn spacing_fault(&self, previous: &Placed, offset: u64) -> Option<Fault<'c>> {
        let end = previous.offset?.saturating_add(previous.extent.size);
        let mask = u64::from(previous.alignment - 1);
        let (padded_end, other) = (end.saturating_add(mask) & !mask, previous.index);
        if previous.ty.is_runtime_array() {
            Some(Fault::AfterRuntimeArray { offset, other })
        } else if offset < end {
            Some(Fault::Overlap { offset, other, end })
        } else {
            let has_padding =
                self.demand.packing >= Packing::Base && (is_padded(previous.ty) || previous.ty.is_matrix());
            (has_padding && offset < padded_end).then_some(Fault::InPadding { offset, other, end: padded_end })
        }
    }

    /// Compares neighbours in memory, which need not be neighbours in the declaration.
    #[cold]
    fn check_spacing(&self, ty: Ty<'c>, is_sound: bool) -> bool {
        let offset_of = |index| Some((ty.member_decorations(index).value(D::Offset)?, index));
        let mut order: SmallVec<[(u32, usize); 16]> = (0..ty.member_count()).filter_map(offset_of).collect();
        order.sort_unstable();
        !order.windows(2).any(|pair| {
            let ((_, before), (offset, index)) = (pair[0], pair[1]);
            let fault = self.spacing_fault(&self.place(ty, before), offset.into());
            let fault = fault.filter(|fault| is_sound || matches!(fault, Fault::AfterRuntimeArray { .. }));
            fault.is_some_and(|fault| self.report(Site::Member(ty, index), fault))
        })
    }

    /// Follows the masks of `Extent::straddles` down to the vector at fault.
    #[cold]
    fn report_straddle(&self, mut ty: Ty<'c>) -> bool {
        let straddles_at =
            |ty: Ty, start: u64| self.extents.of(ty, MatrixLayout::default()).straddles >> (start % ROW) & 1 != 0;
        let mut start = 0u64;
        while self.cx.afford(1 + ty.member_count(), ty) {
            if ty.is_array() {
                let stride = u64::from(ty.decorations().value(D::ArrayStride).unwrap_or(0));
                ty = ty.inner();
                let Some(element) = (0..ROW).map(|index| start + index * stride).find(|at| straddles_at(ty, *at))
                else {
                    return false;
                };
                start = element;
                continue;
            }
            let members = (0..ty.member_count()).map(|index| self.place(ty, index));
            let mut starts = members.filter_map(|member| Some((member, start + member.offset?)));
            let Some((member, offset)) = starts.find(|(member, at)| straddles_at(member.ty, *at)) else { return false };
            if member.ty.is_vector() {
                return self
                    .report(Site::Member(ty, member.index), Fault::Straddle { offset, size: member.extent.size });
            }
            (ty, start) = (member.ty, offset);
        }
        true
    }
}
