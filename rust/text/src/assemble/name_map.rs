//! A map whose keys are names in a text.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::RandomState;

use crate::hash_table::HashTable;

/// A short name, padded with zeros into integers, which hash and compare with no branch on its length.
type Padded = [u64; 4];
const LONGEST_SHORT: usize = size_of::<Padded>();

/// A name without zero bytes.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    name: &'a [u8],
    /// The name and what follows it, unless the text ends first. Masking this is quicker than copying the name.
    block: Option<&'a [u8; LONGEST_SHORT]>,
}

impl<'a> Key<'a> {
    pub fn of(name: &'a [u8]) -> Self {
        Self { name, block: None }
    }

    /// `name` must be a part of `text`.
    #[inline(always)]
    pub fn within(text: &'a [u8], name: &'a [u8]) -> Self {
        let offset = name.as_ptr().addr() - text.as_ptr().addr();
        Self { name, block: text.get(offset..).and_then(<[u8]>::first_chunk) }
    }

    /// `None` for a long name.
    #[inline(always)]
    fn padded(self) -> Option<Padded> {
        static MASKS: [[u8; LONGEST_SHORT]; 2] = [[0xff; LONGEST_SHORT], [0; LONGEST_SHORT]];
        let mask = MASKS.as_flattened()[LONGEST_SHORT.checked_sub(self.name.len())?..].first_chunk()?;
        let mut copy;
        let block = match self.block {
            Some(block) => block,
            None => {
                copy = [0; LONGEST_SHORT];
                copy[..self.name.len()].copy_from_slice(self.name);
                &copy
            }
        };
        let integer = |bytes: &[u8; LONGEST_SHORT], at: usize| u64::from_ne_bytes(bytes.as_chunks().0[at]);
        Some(std::array::from_fn(|at| integer(block, at) & integer(mask, at)))
    }
}

pub struct NameMap<'a, V> {
    short: HashTable<(Padded, V)>,
    long: HashMap<&'a [u8], V>,
}

impl<'a, V: Copy> NameMap<'a, V> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { short: HashTable::with_capacity(capacity), long: HashMap::with_hasher(RandomState::default()) }
    }

    #[inline(always)]
    pub fn get(&self, key: Key<'_>) -> Option<V> {
        let Some(padded) = key.padded() else { return self.get_long(key.name) };
        self.short
            .find(self.hash(padded), |(known, _)| (0..4).all(|at| known[at] == padded[at]))
            .map(|(_, (_, value))| *value)
    }

    /// The key must be new.
    #[inline]
    pub fn insert(&mut self, key: Key<'a>, value: V) {
        match key.padded() {
            Some(padded) => self.short.insert(self.hash(padded), (padded, value)),
            None => drop(self.long.insert(key.name, value)),
        }
    }

    /// In no order.
    pub fn iter(&self) -> impl Iterator<Item = (String, V)> {
        let short = self.short.iter().map(|(padded, value)| (padded.map(u64::to_ne_bytes).concat(), *value));
        let all = short.chain(self.long.iter().map(|(name, value)| (name.to_vec(), *value)));
        all.map(|(name, value)| (String::from_utf8_lossy(&name).trim_end_matches('\0').into(), value))
    }

    #[cold]
    fn get_long(&self, name: &[u8]) -> Option<V> {
        self.long.get(name).copied()
    }

    #[inline(always)]
    fn hash(&self, padded: Padded) -> u64 {
        // Two halves, as their multiplications then overlap.
        let [first, second, third, fourth] = padded;
        self.long.hasher().hash_one((first, second)) ^ self.long.hasher().hash_one((third, fourth)).rotate_left(32)
    }
}
