//! Bit sets of capabilities and extensions.

use crate::{CAPABILITY_COUNT, CAPABILITY_RANKS, Capability, EXTENSION_COUNT, Extension, Kind, rank};

macro_rules! bit_set {
    ($set:ident of $item:ty, $count:expr, $rank:expr, $all:expr) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $set([u64; $count.div_ceil(64)]);

        impl $set {
            #[inline]
            pub fn contains(&self, item: $item) -> bool {
                $rank(item).is_some_and(|rank: usize| self.0[rank / 64] >> (rank % 64) & 1 != 0)
            }

            #[inline]
            pub fn contains_any(&self, items: &[$item]) -> bool {
                items.iter().any(|item| self.contains(*item))
            }

            #[inline]
            pub fn intersects(&self, other: &Self) -> bool {
                self.0.iter().zip(other.0).fold(0, |shared, (own, other)| shared | own & other) != 0
            }

            /// Adds a known item; true if it was absent.
            #[inline]
            pub fn insert(&mut self, item: $item) -> bool {
                let absent = !self.contains(item);
                $rank(item).inspect(|rank: &usize| self.0[rank / 64] |= 1 << (rank % 64)).is_some() && absent
            }

            /// A bit for each item, by its rank among all that are known.
            #[inline]
            pub fn words(&self) -> [u64; $count.div_ceil(64)] {
                self.0
            }

            pub fn iter(&self) -> impl Iterator<Item = $item> + '_ {
                $all.filter(|item| self.contains(*item))
            }
        }

        impl Extend<$item> for $set {
            fn extend<I: IntoIterator<Item = $item>>(&mut self, items: I) {
                items.into_iter().for_each(|item| _ = self.insert(item));
            }
        }

        impl FromIterator<$item> for $set {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                let mut set = Self::default();
                set.extend(items);
                set
            }
        }
    };
}

#[inline]
const fn capability_rank(capability: Capability) -> Option<usize> {
    rank(&CAPABILITY_RANKS, capability.0 as usize)
}

#[inline]
fn extension_rank(extension: Extension) -> Option<usize> {
    Some(extension.0.into())
}

fn all_capabilities() -> impl Iterator<Item = Capability> {
    Kind::Capability.info().enumerants.iter().map(|enumerant| Capability(enumerant.value))
}

bit_set!(CapabilitySet of Capability, CAPABILITY_COUNT, capability_rank, all_capabilities());
bit_set!(ExtensionSet of Extension, EXTENSION_COUNT, extension_rank, Extension::all());

impl CapabilitySet {
    /// The first 63 capabilities, which are the oldest and commonest, as bits. The top bit is always set.
    #[inline]
    pub fn oldest(&self) -> u64 {
        self.0[0] | 1 << 63
    }

    /// The bits of [`Self::oldest`] that satisfy a need for any of `capabilities`, or for none.
    pub const fn oldest_of(mut capabilities: &[Capability]) -> u64 {
        let mut bits = (capabilities.is_empty() as u64) << 63;
        while let [first, rest @ ..] = capabilities {
            if let Some(rank @ ..63) = capability_rank(*first) {
                bits |= 1 << rank;
            }
            capabilities = rest;
        }
        bits
    }

    /// Adds a capability and all that it declares implicitly.
    #[inline]
    pub fn declare(&mut self, capability: Capability) {
        if let Some(declared) = capability_rank(capability).and_then(|rank| DECLARED.get(rank)) {
            self.0.iter_mut().zip(declared.0).for_each(|(own, more)| *own |= more);
        }
    }

    const fn with_all_declared_by(mut self, rank: usize) -> Self {
        self.0[rank / 64] |= 1 << (rank % 64);
        let mut implied = Kind::Capability.info().enumerants[rank].needs.capabilities();
        while let [first, rest @ ..] = implied {
            (self, implied) = (self.with_all_declared_by(capability_rank(*first).unwrap()), rest);
        }
        self
    }
}

/// By rank: a capability with all that it declares implicitly.
static DECLARED: [CapabilitySet; CAPABILITY_COUNT] = {
    let mut all = [CapabilitySet([0; CAPABILITY_COUNT.div_ceil(64)]); CAPABILITY_COUNT];
    let mut rank = 0;
    while rank < all.len() {
        all[rank] = all[rank].with_all_declared_by(rank);
        rank += 1;
    }
    all
};
