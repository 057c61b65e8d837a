//! A table keyed by id, whose size follows the input's length and not the ids it claims.

use foldhash::HashMap;

/// Ids that were never set read as the default value.
#[derive(Default)]
pub struct IdMap<T> {
    dense: Vec<T>,
    dense_limit: usize,
    sparse: HashMap<u32, T>,
}

impl<T: Copy + Default> IdMap<T> {
    /// Ids below `dense_limit` are kept in an array.
    pub fn new(dense_limit: usize) -> Self {
        Self { dense_limit, ..Self::default() }
    }

    /// Forgets all ids. The array starts with room for those below `capacity`.
    #[inline]
    pub fn reset(&mut self, capacity: usize, dense_limit: usize) {
        self.dense.clear();
        self.dense.resize(capacity.min(dense_limit), T::default());
        self.dense_limit = dense_limit;
        self.sparse.clear();
    }

    #[inline]
    pub fn get(&self, id: u32) -> T {
        self.dense.get(id as usize).copied().unwrap_or_else(|| self.get_past_end(id))
    }

    #[inline]
    pub fn slot(&mut self, id: u32) -> &mut T {
        if (id as usize) < self.dense.len() { &mut self.dense[id as usize] } else { self.slot_past_end(id) }
    }

    /// Every id that was set, among others that were not, in no order.
    pub fn iter(&self) -> impl Iterator<Item = (u32, T)> {
        (0..).zip(self.dense.iter().copied()).chain(self.sparse.iter().map(|(id, value)| (*id, *value)))
    }

    #[cold]
    fn get_past_end(&self, id: u32) -> T {
        self.sparse.get(&id).copied().unwrap_or_default()
    }

    #[cold]
    fn slot_past_end(&mut self, id: u32) -> &mut T {
        let index = id as usize;
        if index >= self.dense_limit {
            return self.sparse.entry(id).or_default();
        }
        self.dense.resize((2 * index).max(64).min(self.dense_limit), T::default());
        &mut self.dense[index]
    }
}
