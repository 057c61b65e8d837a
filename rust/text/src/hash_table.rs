//! A hash table for entries whose owner hashes and compares them.
//!
//! The standard map cannot keep its keys in a text that grows, and its lookups are too large to inline for each token.

/// Open addressing with linear probing. The hashes must have a random seed, or an input could make them collide.
pub struct HashTable<T> {
    /// Positions in `entries`. Their count is a power of two, and at least [`SLOTS_PER_ENTRY`] times that of entries.
    slots: Vec<u32>,
    entries: Vec<(u64, T)>,
}

const EMPTY: u32 = u32::MAX;
const SLOTS_PER_ENTRY: usize = 4;

impl<T> HashTable<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        let slots = vec![EMPTY; (SLOTS_PER_ENTRY * capacity).next_power_of_two()];
        Self { slots, entries: Vec::with_capacity(capacity) }
    }

    /// The entry with that hash which is `wanted`, and its position.
    #[inline(always)]
    pub fn find(&self, hash: u64, wanted: impl Fn(&T) -> bool) -> Option<(usize, &T)> {
        let mut slot = hash as usize;
        loop {
            let position = self.slots[slot & (self.slots.len() - 1)] as usize;
            let (known, entry) = self.entries.get(position)?;
            if *known == hash && wanted(entry) {
                return Some((position, entry));
            }
            slot = slot.wrapping_add(1);
        }
    }

    pub fn at_mut(&mut self, position: usize) -> &mut T {
        &mut self.entries[position].1
    }

    /// The entry must be new.
    #[inline(always)]
    pub fn insert(&mut self, hash: u64, entry: T) {
        self.entries.push((hash, entry));
        if SLOTS_PER_ENTRY * self.entries.len() <= self.slots.len() {
            self.place(self.entries.len() - 1);
        } else {
            self.grow();
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![EMPTY; (SLOTS_PER_ENTRY * self.entries.len()).next_power_of_two()];
        (0..self.entries.len()).for_each(|position| self.place(position));
    }

    #[inline(always)]
    fn place(&mut self, position: usize) {
        let last = self.slots.len() - 1;
        let mut slot = self.entries[position].0 as usize & last;
        while self.slots[slot] != EMPTY {
            slot = (slot + 1) & last;
        }
        self.slots[slot] = position as u32;
    }
}
