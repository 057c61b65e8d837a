//! The indexes that lead from a composite to one of its parts.

use crate::Ty;

const MAX_DEPTH: usize = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Path {
    length: u8,
    steps: [u32; MAX_DEPTH],
}

impl Path {
    /// An index that is known only at run time.
    pub(super) const DYNAMIC: u32 = u32::MAX;

    /// `None` if it is too deep to follow.
    pub(super) fn join(outer: &[u32], inner: &[u32]) -> Option<Self> {
        let (mut steps, length) = ([0; MAX_DEPTH], outer.len() + inner.len());
        let (first, second) = steps.get_mut(..length)?.split_at_mut(outer.len());
        first.copy_from_slice(outer);
        second.copy_from_slice(inner);
        Some(Self { length: length as u8, steps })
    }

    /// The paths to the first components of a vector; for any other type, the empty path.
    pub fn components(ty: Ty<'_>) -> impl Iterator<Item = Self> + use<> {
        const MAX_COMPONENTS: u32 = 16;
        let (depth, count) = if ty.is_vector() { (1, ty.lanes().min(MAX_COMPONENTS)) } else { (0, 1) };
        (0..count).filter_map(move |lane| Self::join(&[lane][..depth], &[]))
    }

    pub fn steps(&self) -> &[u32] {
        &self.steps[..self.length.into()]
    }
}

/// What writing one part of a composite does to another.
pub(super) enum Overlap<'p> {
    None,
    /// It is replaced by this part of the written value.
    Within(&'p [u32]),
    Unknown,
}

pub(super) fn overlap<'p>(written: &[u32], read: &'p [u32]) -> Overlap<'p> {
    if written.iter().zip(read).any(|(written, read)| written != read && *written != Path::DYNAMIC) {
        Overlap::None
    } else {
        read.strip_prefix(written).map_or(Overlap::Unknown, Overlap::Within)
    }
}
