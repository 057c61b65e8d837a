//! A table keyed by id, whose size follows the input's length and not the ids it claims.

use foldhash::HashMap;

/// Ids that were never set read as the default value.
pub struct IdMap<T> {
    dense: Vec<T>,
    dense_limit: usize,
    sparse: HashMap<u32, T>,
}

impl<T: Copy + Default> IdMap<T> {
    /// Ids below `dense_limit` are kept in an array.
    pub fn new(dense_limit: usize) -> Self {
        Self { dense: Vec::new(), dense_limit, sparse: HashMap::default() }
    }

    #[inline]
    pub fn get(&self, id: u32) -> T {
        match self.dense.get(id as usize) {
            Some(value) => *value,
            None if self.sparse.is_empty() => T::default(),
            None => self.sparse.get(&id).copied().unwrap_or_default(),
        }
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
    fn slot_past_end(&mut self, id: u32) -> &mut T {
        let index = id as usize;
        if index >= self.dense_limit {
            return self.sparse.entry(id).or_default();
        }
        self.dense.resize((2 * index).max(256).min(self.dense_limit), T::default());
        &mut self.dense[index]
    }
}
