//! A set of storage classes.

use spvcheck_grammar::StorageClass;

/// A bit for each core storage class. Those of extensions share the highest.
#[derive(Clone, Copy, Default)]
pub struct StorageClasses(u32);

impl StorageClasses {
    const SHARED: u32 = 31;

    #[inline]
    fn bit(storage: StorageClass) -> u32 {
        1 << storage.0.min(Self::SHARED)
    }

    #[inline]
    pub fn insert(&mut self, storage: StorageClass) {
        self.0 |= Self::bit(storage);
    }

    /// Exact for a core storage class.
    #[inline]
    pub fn may_have(self, storage: StorageClass) -> bool {
        self.0 & Self::bit(storage) != 0
    }

    /// All of them, unless one is from an extension.
    #[inline]
    pub fn all_if_core(self) -> Option<impl Iterator<Item = StorageClass>> {
        let remaining = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        let all = remaining.take_while(|bits| *bits != 0).map(|bits| StorageClass(bits.trailing_zeros()));
        (self.0 >> Self::SHARED == 0).then_some(all)
    }
}
