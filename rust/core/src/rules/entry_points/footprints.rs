//! How much of an interface a type takes.

use std::cell::OnceCell;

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
}

impl<'c> Footprints<'c> {
    #[inline]
    pub(super) fn new(cx: &'c Cx<'c>) -> Self {
        Self { cx, by_type: OnceCell::new() }
    }

    #[inline]
    pub(super) fn of(&self, ty: Ty) -> Footprint {
        if !ty.is_struct() && !ty.is_array() {
            return of_numbers(ty);
        }
        self.by_type.get_or_init(|| measure_all(self.cx))[ty.index()]
    }
}

/// Counts the members that one entry point's variables hold, each of which takes a record until all are compared.
#[derive(Default)]
pub(super) struct MemberTally(usize);

impl MemberTally {
    /// Whether there are time and memory for the members of `block`. If not, the module is invalid.
    #[inline]
    pub(super) fn admits(&mut self, cx: &Cx, entry: EntryPoint, block: Ty) -> bool {
        const MOST_MEMBERS: usize = 1 << 17;
        self.0 += block.member_count();
        if self.0 > MOST_MEMBERS {
            cx.give_up(entry.into());
            return false;
        }
        cx.afford(block.member_count(), entry)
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
