//! A map whose keys are names in a text.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::lexer::Token;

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
        let offset = Token { text: name }.offset_in(text);
        Self { name, block: text.get(offset..).and_then(<[u8]>::first_chunk) }
    }

    /// Whether every byte is `allowed`. Those of a short name are tested side by side.
    #[inline(always)]
    pub fn has_only(self, allowed: impl Fn(u8) -> bool) -> bool {
        match self.padded() {
            Some(padded) => {
                bytemuck::bytes_of(&padded).iter().fold(true, |all, byte| all & ((*byte == 0) | allowed(*byte)))
            }
            None => self.name.iter().all(|byte| allowed(*byte)),
        }
    }

    /// `None` for a long name.
    #[inline(always)]
    fn padded(self) -> Option<Padded> {
        static MASKS: [[u8; LONGEST_SHORT]; 2] = [[0xff; LONGEST_SHORT], [0; LONGEST_SHORT]];
        let mask = MASKS.as_flattened()[LONGEST_SHORT.checked_sub(self.name.len())?..].first_chunk()?;
        let Some(block) = self.block else { return Some(copied(self.name)) };
        let integer = |bytes: &[u8; LONGEST_SHORT], at: usize| u64::from_ne_bytes(bytes.as_chunks().0[at]);
        Some(std::array::from_fn(|at| integer(block, at) & integer(mask, at)))
    }
}

#[cold]
fn copied(name: &[u8]) -> Padded {
    let mut padded = Padded::default();
    bytemuck::bytes_of_mut(&mut padded)[..name.len()].copy_from_slice(name);
    padded
}

pub struct NameMap<'a, V> {
    short: HashTable<(Padded, V)>,
    long: HashMap<&'a [u8], V>,
}

impl<'a, V: Copy> NameMap<'a, V> {
    pub fn with_capacity(capacity: usize) -> Self {
        NameMap { short: HashTable::new(), long: HashMap::default() }.emptied(capacity)
    }

    /// With the same allocation, and room for `capacity` names of any text.
    #[inline]
    pub fn emptied<'b>(mut self, capacity: usize) -> NameMap<'b, V> {
        let hasher = self.long.hasher();
        self.short.clear();
        self.short.reserve(capacity, |(padded, _)| hash(hasher, padded));
        NameMap { short: self.short, long: HashMap::with_hasher(hasher.clone()) }
    }

    #[inline(always)]
    pub fn get(&self, key: Key<'_>) -> Option<V> {
        let Some(padded) = key.padded() else { return self.get_long(key.name) };
        let is_same = |(known, _): &(Padded, V)| (0..4).all(|at| known[at] == padded[at]);
        self.short.find(hash(self.long.hasher(), &padded), is_same).map(|(_, value)| *value)
    }

    /// The key must be new.
    #[inline]
    pub fn insert(&mut self, key: Key<'a>, value: V) {
        let hash_of = |(padded, _): &(Padded, V)| hash(self.long.hasher(), padded);
        match key.padded().map(|padded| (padded, value)) {
            Some(entry) => drop(self.short.insert_unique(hash_of(&entry), entry, hash_of)),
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
}

/// Two halves, as their multiplications then overlap.
#[inline(always)]
fn hash(hasher: &RandomState, [first, second, third, fourth]: &Padded) -> u64 {
    hasher.hash_one((*first, *second)) ^ hasher.hash_one((*third, *fourth)).rotate_left(32)
}
