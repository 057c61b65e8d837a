//! The indexes that lead from a composite to one of its parts.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::Allowance;
use crate::{Inst, Model, Ty};

const FEW: usize = 3;

/// Unlike a `SmallVec`, a short one is copied and compared without a loop or a call.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Path {
    count: u32,
    /// The first steps, and then zeros.
    first: [u32; FEW],
    /// All of them, if there are more.
    all: Option<Rc<Vec<u32>>>,
}

impl Hash for Path {
    /// A fixed number of words hashes without a loop.
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [first, second, third] = self.first.map(u128::from);
        state.write_u128(u128::from(self.count) | first << 32 | second << 64 | third << 96);
        if let Some(all) = &self.all {
            all.hash(state);
        }
    }
}

impl Ord for Path {
    fn cmp(&self, other: &Self) -> Ordering {
        self.steps().cmp(other.steps())
    }
}

impl PartialOrd for Path {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Path {
    /// An index that is known only at run time, and so stands for any element.
    pub const DYNAMIC: u32 = u32::MAX;

    #[inline(always)]
    pub fn of(steps: &[u32]) -> Self {
        Self::join(steps, &[])
    }

    #[inline(always)]
    pub fn join(outer: &[u32], inner: &[u32]) -> Self {
        let step = |at: usize| outer.get(at).or_else(|| inner.get(at - outer.len())).copied().unwrap_or(0);
        let count = outer.len() + inner.len();
        Self { count: count as u32, first: std::array::from_fn(step), all: (count > FEW).then(|| joined(outer, inner)) }
    }

    #[inline]
    pub fn steps(&self) -> &[u32] {
        self.first.get(..self.count as usize).or(self.all.as_deref().map(Vec::as_slice)).unwrap_or_default()
    }

    /// Whether the two can share a scalar.
    pub fn overlaps(&self, other: &Self) -> bool {
        !matches!(overlap(self.steps(), other.steps()), Overlap::None)
    }

    /// For a scalar of a `whole`: the vector that it is in if all its other components are `alike`, or else itself.
    pub fn or_whole_vector(&self, whole: Ty<'_>, is_alike: impl Fn(&Self) -> bool) -> Self {
        let Some((last, outer)) = self.steps().split_last() else { return self.clone() };
        let ty = outer.iter().fold(whole, |ty, step| part_type(ty, *step));
        let mut others = (0..ty.lanes()).filter(|lane| lane != last).map(|lane| Self::join(outer, &[lane]));
        if ty.is_vector() && others.all(|other| is_alike(&other)) { Self::of(outer) } else { self.clone() }
    }

    /// The steps before the first dynamic one.
    pub(super) fn constant_prefix(&self) -> &[u32] {
        self.steps().split(|step| *step == Self::DYNAMIC).next().unwrap_or_default()
    }
}

#[cold]
fn joined(outer: &[u32], inner: &[u32]) -> Rc<Vec<u32>> {
    Rc::new([outer, inner].concat())
}

impl Model<'_> {
    /// `path`, and then the indexes of an access chain.
    pub fn path_through(&self, path: &Path, chain: Inst<'_>) -> Path {
        let known = |(_, index)| self.constant(index).and_then(|it| it.try_into().ok());
        let steps: Vec<_> = chain.ids_from(1).map(|it| known(it).unwrap_or(Path::DYNAMIC)).collect();
        Path::join(path.steps(), &steps)
    }

    /// The paths to the components of a vector; for any other type, the empty path.
    pub fn components(&self, ty: Ty<'_>) -> impl Iterator<Item = Path> {
        /// A long vector can claim billions, so those past this many count as work.
        const FREE_COMPONENTS: u32 = 16;
        let (depth, count) = if ty.is_vector() { (1, ty.lanes()) } else { (0, 1) };
        let lanes = (0..count).take_while(|lane| *lane < FREE_COMPONENTS || Allowance::of(self).spend(1));
        lanes.map(move |lane| Path::of(&[lane][..depth]))
    }

    /// The paths to the scalars of `ty`, in order. Of a long array or a large type, those among its first parts.
    pub fn scalars(&self, ty: Ty<'_>) -> Vec<Path> {
        self.first_scalars(ty).0
    }

    /// `None` for a type that is too large, or that holds anything but scalars.
    pub(super) fn all_scalars(&self, ty: Ty<'_>) -> Option<Vec<Path>> {
        let (paths, is_whole) = self.first_scalars(ty);
        is_whole.then_some(paths)
    }

    /// Also gives whether they make up all of `ty`.
    fn first_scalars(&self, ty: Ty<'_>) -> (Vec<Path>, bool) {
        const MOST_ELEMENTS: u32 = 32;
        const MOST_PARTS: usize = 512;
        let (mut paths, mut pending, mut parts) = (Vec::new(), vec![(ty, Path::default(), 0)], 0);
        let mut is_whole = true;
        while let Some((ty, path, next)) = pending.pop().filter(|_| parts < MOST_PARTS) {
            match if ty.is_struct() { Some(ty.member_count() as u64) } else { self.part_count(ty) } {
                None if ty.is_scalar() => paths.push(path),
                Some(count) if u64::from(next) == count => {}
                Some(_) if ty.is_struct() || next < MOST_ELEMENTS => {
                    let (part, inner) = (part_type(ty, next), Path::join(path.steps(), &[next]));
                    pending.extend([(ty, path, next + 1), (part, inner, 0)]);
                    parts += 1;
                }
                _ => is_whole = false,
            }
        }
        if Allowance::of(self).spend(parts) { (paths, is_whole && parts < MOST_PARTS) } else { (Vec::new(), false) }
    }
}

pub fn part_type(ty: Ty<'_>, step: u32) -> Ty<'_> {
    if ty.is_struct() { ty.member(step as usize) } else { ty.inner() }
}

/// What writing one part of a composite does to another.
pub(super) enum Overlap<'p> {
    None,
    /// It is replaced by this part of the written value.
    Must(&'p [u32]),
    /// The same, for some values of the dynamic indexes.
    May(&'p [u32]),
    /// Only a piece of it is written.
    Partial,
}

pub(super) fn overlap<'p>(written: &[u32], read: &'p [u32]) -> Overlap<'p> {
    let is_dynamic = |(written, read): (&u32, &u32)| *written == Path::DYNAMIC || *read == Path::DYNAMIC;
    let steps = written.iter().zip(read);
    match read.get(written.len()..) {
        _ if steps.clone().any(|pair| pair.0 != pair.1 && !is_dynamic(pair)) => Overlap::None,
        None => Overlap::Partial,
        Some(rest) if steps.clone().any(is_dynamic) => Overlap::May(rest),
        Some(rest) => Overlap::Must(rest),
    }
}
