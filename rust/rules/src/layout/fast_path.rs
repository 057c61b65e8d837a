//! The fast path of the layout rules: it accepts blocks as compilers lay them out, and builds no table.
//! It saves 4% of the instructions on real modules.
//!
//! It asks for more than the rules do: members in order, and each past all the padding of the one before.

use Decoration as D;

use super::demands::{Packing, block_of, packing_of, takes_any_type};
use super::measures::ROW;
use crate::prelude::*;

const MAX_DEPTH: u32 = 8;

/// No less than what a type takes and needs.
#[derive(Clone, Copy)]
struct Room {
    bytes: u64,
    alignment: u64,
}

struct Walk {
    packing: Packing,
    /// Shared structs are walked again for each use, which must not go on for long.
    steps_left: usize,
}

#[inline]
pub(super) fn accepts(cx: &Cx) -> bool {
    if cx.has_any(&[Capability::PhysicalStorageBufferAddresses, Capability::UntypedPointersKHR]) {
        return false;
    }
    let mut walk = Walk { packing: Packing::Unchecked, steps_left: 4 * cx.members.len() };
    let mut last = None;
    cx.global_variable_offsets.iter().all(|offset| {
        let storage = StorageClass(cx.words.get(*offset as usize + 3).copied().unwrap_or(0));
        let Some(block) = block_of(cx, storage, *offset) else { return !takes_any_type(cx, storage) };
        if last.replace((storage, block)) == Some((storage, block)) {
            return true;
        }
        walk.packing = packing_of(cx, storage, block);
        block.is_struct() && walk.of_struct(block, 0, cx.option(Options::RELAX_BLOCK_LAYOUT)).is_some()
    })
}

impl Walk {
    /// `is_relaxed` holds only in a struct that is known to start a row.
    fn of_struct(&mut self, ty: Ty, depth: u32, is_relaxed: bool) -> Option<Room> {
        self.steps_left = self.steps_left.checked_sub(ty.member_count()).filter(|_| depth < MAX_DEPTH)?;
        let (mut free, mut alignment) = (0, 1);
        for (member, decorations) in ty.decorated_members() {
            let offset = u64::from(decorations.value(D::Offset)?);
            let (room, mut needed);
            if member.has(Traits::SCALAR | Traits::VECTOR) {
                room = self.of_vector(member, member.lanes())?;
                needed = room.alignment;
                if is_relaxed && offset % ROW + room.bytes <= ROW {
                    needed = u64::from(member.width() / 8);
                }
            } else {
                room =
                    self.of_composite(member, decorations, depth, is_relaxed && self.packing == Packing::Extended)?;
                needed = room.alignment;
            }
            if offset < free || offset & (needed - 1) != 0 {
                return None;
            }
            (free, alignment) = (offset.saturating_add(room.bytes), alignment.max(room.alignment));
        }
        Some(self.padded(Room { bytes: free, alignment })).filter(|_| free != 0)
    }

    #[inline]
    fn of_vector(&self, ty: Ty, lanes: u32) -> Option<Room> {
        let (scalar, lanes) = (u64::from(ty.width() / 8), u64::from(lanes));
        let aligned_lanes = if self.packing == Packing::Scalar { 1 } else { lanes + u64::from(lanes == 3) };
        let room = Room { bytes: scalar * lanes, alignment: scalar * aligned_lanes };
        (matches!(ty.width(), 8 | 16 | 32 | 64) && (1..=4).contains(&lanes)).then_some(room)
    }

    #[inline]
    fn padded(&self, Room { bytes, alignment }: Room) -> Room {
        let alignment = if self.packing == Packing::Extended { alignment.max(ROW) } else { alignment };
        Room { bytes: bytes.saturating_add(alignment - 1) & !(alignment - 1), alignment }
    }

    fn of_composite(&mut self, ty: Ty, member: Decorations, depth: u32, is_relaxed: bool) -> Option<Room> {
        const ORDERS: u64 = DecorationList::own_bits(&[D::RowMajor, D::ColMajor]);
        let (element, stride, count) = if ty.is_matrix() && member.summary() & ORDERS != 0 {
            let (columns, rows) = (ty.lanes(), ty.inner().lanes());
            let (lanes, count) = if member.has(D::RowMajor) { (columns, rows) } else { (rows, columns) };
            (self.of_vector(ty, lanes)?, member.value(D::MatrixStride)?, count.into())
        } else if ty.is_array() && depth < MAX_DEPTH {
            let count = if ty.is_runtime_array() { u64::MAX } else { ty.array_length()? };
            let element = match ty.inner() {
                inner if inner.has(Traits::SCALAR | Traits::VECTOR) => self.of_vector(inner, inner.lanes()),
                inner => self.of_composite(inner, member, depth + 1, is_relaxed),
            };
            (element?, ty.decorations().value(D::ArrayStride)?, count)
        } else {
            return ty.is_struct().then(|| self.of_struct(ty, depth + 1, is_relaxed)).flatten();
        };
        let (Room { bytes, alignment }, stride) = (self.padded(element), u64::from(stride));
        (count != 0 && stride >= bytes && stride & (alignment - 1) == 0)
            .then_some(Room { bytes: stride.saturating_mul(count), alignment })
    }
}
