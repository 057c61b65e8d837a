//! Finds the first fault in the layout of a struct or array.

use std::cell::Cell;

use Decoration as D;
use spvcheck_module::layout::{Extent, MatrixLayout, Placed};

use super::checker::Checker;
use super::demands::{Demand, Packing};
use super::faults::{Fault, Site};
use super::measures::{Measures, ROW, alignment, is_padded};
use crate::prelude::*;

/// What a member leaves to the one that comes next in memory.
#[derive(Clone, Copy)]
struct Taken<'c> {
    index: usize,
    ty: Ty<'c>,
    offset: u64,
    end: u64,
    alignment: u32,
}

pub(super) fn measure_and_check(cx: &Cx, measures: &mut Measures, ty: Ty, demand: &Demand) {
    if ty.is_array() {
        measures.add_array(cx, ty);
    }
    let is_relaxed = cx.option(Options::RELAX_BLOCK_LAYOUT);
    let checker = Checker { cx, measures, demand, is_relaxed, lacks_decorations: Cell::new(false) };
    let (extent, mut straddles, is_sound) =
        if ty.is_array() { checker.check_array(ty) } else { checker.check_struct(ty) };
    let is_checked_here = is_sound && demand.is_root && demand.packing >= Packing::Base && checker.is_relaxed;
    if !is_sound || (is_checked_here && straddles & 1 != 0 && checker.report_straddle(ty)) {
        // The types that hold this one would only repeat the error.
        straddles = 0;
    }
    if ty.is_struct() {
        measures.add_struct(ty, extent, straddles);
    }
}

impl<'c> Checker<'c> {
    fn extent(&self, ty: Ty, matrix: MatrixLayout) -> Extent {
        self.measures.layout.extent(self.cx, ty, matrix)
    }

    #[inline]
    fn taken(&self, member: &Placed<'c>, offset: u64, alignment: u32) -> Taken<'c> {
        Taken {
            index: member.index,
            ty: member.ty,
            offset,
            end: offset.saturating_add(self.reserved(member)),
            alignment,
        }
    }

    #[inline]
    fn is_measured(&self) -> bool {
        self.demand.packing != Packing::Unchecked
    }

    /// An array is checked with the member that holds it, unless a pointer leads straight to it.
    fn check_array(&self, ty: Ty<'c>) -> (Extent, u16, bool) {
        if !self.demand.is_root {
            return (Extent::EMPTY, 0, true);
        }
        let matrix = MatrixLayout::default();
        let extent = self.extent(ty, matrix);
        let fault = self.stride_fault(ty, matrix, alignment(ty, &extent, self.demand.packing, self.is_relaxed));
        (extent, self.measures.straddles(ty, &extent), !fault.is_some_and(|fault| self.report(Site::Array(ty), fault)))
    }

    /// A struct's extent, its mask of straddles, and whether it is free of errors.
    fn check_struct(&self, ty: Ty<'c>) -> (Extent, u16, bool) {
        let (mut straddles, mut is_sound, mut is_suspect) = (0, true, false);
        let mut previous: Option<Taken> = None;
        let extent = self.measures.layout.measure_struct(self.cx, ty, |member| {
            let alignment = self.alignment(member);
            is_sound = is_sound && self.check_member(ty, member, alignment);
            let Some(offset) = member.offset else { return };
            straddles |= self.measures.straddles(member.ty, &member.extent).rotate_right(offset as u32);
            if let Some(previous) = &previous {
                is_suspect |= offset < previous.offset || self.spacing_fault(previous, offset).is_some();
            }
            previous = Some(self.taken(member, offset, alignment));
        });
        // A misplaced runtime array is never the echo of another fault.
        let is_independent = is_sound || ty.contains(Contains::RUNTIME_ARRAY);
        if is_independent && self.is_measured() && is_suspect {
            is_sound &= self.check_spacing(ty, is_sound);
        }
        (extent, straddles, is_sound)
    }

    #[inline]
    fn check_member(&self, owner: Ty<'c>, member: &Placed<'c>, alignment: u32) -> bool {
        let fails = |fault| self.report(Site::Member(owner, member.index), fault);
        match member.offset {
            None if !member.decorations.has(D::OffsetIdEXT) && fails(Fault::NoOffset) => return false,
            Some(offset)
                if offset & u64::from(alignment - 1) != 0 && fails(Fault::Misaligned { offset, alignment }) =>
            {
                return false;
            }
            _ => {}
        }
        if member.ty.without_arrays().is_matrix() && self.matrix_fault(member, alignment).is_some_and(fails) {
            return false;
        }

        !(member.ty.is_array() && self.stride_fault(member.ty, member.matrix, alignment).is_some_and(fails))
    }

    fn matrix_fault(&self, member: &Placed, alignment: u32) -> Option<Fault<'c>> {
        let stride = member.matrix.stride;
        let (vector, ..) = self.measures.layout.matrix_vectors(member.ty.without_arrays(), member.matrix);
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
        let size_of = |ty| self.room(ty, &self.extent(ty, matrix), matrix);
        let (strides, size) = (self.measures.strides(ty), size_of(ty.without_arrays()));
        let has_room = u64::try_from(strides.room).is_ok_and(|room| size <= room || strides.room == i64::MAX);
        if !strides.is_incomplete && (!self.is_measured() || (has_room && strides.bits & (alignment - 1) == 0)) {
            return None;
        }
        // Going only this far keeps the search linear, however many members share a deep array.
        const MAX_DIMENSIONS: usize = 256;
        let arrays = std::iter::successors(Some(ty), |array| Some(array.inner()).filter(|inner| inner.is_array()));
        let fault = arrays.take(MAX_DIMENSIONS).find_map(|array| {
            let size = size_of(array.inner());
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
    fn spacing_fault(&self, previous: &Taken, offset: u64) -> Option<Fault<'c>> {
        let (end, mask) = (previous.end, u64::from(previous.alignment - 1));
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
            let ((start, before), (offset, index)) = (pair[0], pair[1]);
            let before = self.place(ty, before);
            let fault = self.spacing_fault(&self.taken(&before, start.into(), self.alignment(&before)), offset.into());
            let fault = fault.filter(|fault| is_sound || matches!(fault, Fault::AfterRuntimeArray { .. }));
            fault.is_some_and(|fault| self.report(Site::Member(ty, index), fault))
        })
    }

    /// Follows the masks of `Measures::straddles` down to the vector at fault.
    #[cold]
    fn report_straddle(&self, mut ty: Ty<'c>) -> bool {
        let straddles_at = |ty: Ty, start: u64| {
            self.measures.straddles(ty, &self.extent(ty, MatrixLayout::default())) >> (start % ROW) & 1 != 0
        };
        if self.cx.findings.is_done_with(self.straddle_rule()) {
            return true;
        }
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
