//! How much of an interface a type takes.

use std::cell::{Cell, OnceCell};

use smallvec::SmallVec;

use crate::rules::prelude::*;

#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    pub(super) locations: u32,
    /// Its size in a transform feedback buffer.
    pub(super) bytes: u32,
    /// A struct in it that gives a member a Location; 0 if there is none.
    pub(super) located_struct: Id,
}

/// The footprints of all types, worked out when that of a struct or array is first needed.
pub(super) struct Footprints<'c> {
    cx: &'c Cx<'c>,
    by_type: OnceCell<SmallVec<[Footprint; 64]>>,
    wide_members_walked: Cell<usize>,
}

impl<'c> Footprints<'c> {
    #[inline]
    pub(super) fn new(cx: &'c Cx<'c>) -> Self {
        Self { cx, by_type: OnceCell::new(), wide_members_walked: Cell::new(0) }
    }

    /// Whether to go through the members of `block` for one more listing. It keeps the work linear where thousands of
    /// entry points share a block that is wider than any device takes.
    pub(super) fn may_walk(&self, block: Ty) -> bool {
        const WIDE: usize = 128;
        const WALKS_PER_WORD: usize = 4;
        if block.member_count() <= WIDE {
            return true;
        }
        let walked = self.wide_members_walked.get().saturating_add(block.member_count());
        self.wide_members_walked.set(walked);
        walked / WALKS_PER_WORD <= self.cx.words.len()
    }

    #[inline]
    pub(super) fn of(&self, ty: Ty) -> Footprint {
        if !ty.is_struct() && !ty.is_array() {
            return of_numbers(ty);
        }
        self.by_type.get_or_init(|| measure_all(self.cx))[ty.index()]
    }
}

pub(super) fn has_64_bits(ty: Ty) -> bool {
    ty.contains(Contains::INT64 | Contains::FLOAT64)
}

/// How many 32-bit components a scalar or vector takes.
#[inline]
pub(super) fn components(ty: Ty) -> u32 {
    ty.lanes().max(1).saturating_mul(if ty.width() == 64 { 2 } else { 1 })
}

#[inline]
fn of_numbers(ty: Ty) -> Footprint {
    let (vector, count) = if ty.is_matrix() { (ty.inner(), ty.lanes()) } else { (ty, 1) };
    Footprint {
        locations: components(vector).div_ceil(4).saturating_mul(count),
        bytes: (vector.width() / 8).saturating_mul(vector.lanes()).saturating_mul(count),
        located_struct: Id(0),
    }
}

fn measure_all(cx: &Cx) -> SmallVec<[Footprint; 64]> {
    let mut all = SmallVec::from_elem(Footprint::default(), cx.type_infos.len());
    for ty in cx.types().filter(|ty| ty.is_struct() || ty.is_array()) {
        let of = |part: Ty| if part.is_struct() || part.is_array() { all[part.index()] } else { of_numbers(part) };
        let aligned = |bytes: u32, part: Ty| if has_64_bits(part) { bytes.saturating_add(7) & !7 } else { bytes };
        let mut whole = Footprint::default();
        if ty.is_array() {
            // A specialized length is at least 1.
            let (element, length) =
                (of(ty.inner()), ty.array_length().map_or(1, |length| length.min(u32::MAX.into()) as u32));
            whole = Footprint {
                locations: element.locations.saturating_mul(length),
                bytes: element.bytes.saturating_mul(length),
                ..element
            };
        }
        for (index, member) in ty.members().enumerate() {
            let part = of(member);
            let is_located = ty.member_decorations(index).has(Decoration::Location);
            whole.locations = whole.locations.saturating_add(part.locations);
            whole.bytes = aligned(whole.bytes, member).saturating_add(part.bytes);
            whole.located_struct = whole.located_struct.max(if is_located { ty.id() } else { part.located_struct });
        }
        whole.bytes = aligned(whole.bytes, ty);
        all[ty.index()] = whole;
    }
    all
}
