//! A directed graph whose edges are ranges of one array.

#[derive(Default)]
pub struct Graph {
    /// Where each node's edges end in `targets`; they start where the previous node's end.
    ends: Vec<u32>,
    targets: Vec<u32>,
}

impl Graph {
    pub(super) fn clear(&mut self) {
        self.ends.clear();
        self.targets.clear();
    }

    pub(super) fn node_count(&self) -> usize {
        self.ends.len()
    }

    /// Adds an edge from the node that the next `finish_node` completes.
    #[inline]
    pub(super) fn add_edge(&mut self, target: u32) {
        self.targets.push(target);
    }

    #[inline]
    pub(super) fn finish_node(&mut self) {
        self.ends.push(self.targets.len() as u32);
    }

    #[inline]
    pub fn edges(&self, node: u32) -> &[u32] {
        let end_of = |node: u32| self.ends.get(node as usize).map_or(0, |end| *end as usize);
        self.targets.get(end_of(node.wrapping_sub(1))..end_of(node)).unwrap_or_default()
    }

    pub(super) fn reversed(&self) -> Self {
        let mut reversed = Self::default();
        reversed.reverse(self);
        reversed
    }

    /// Becomes `other` with its edges turned round. Each node's edges come out sorted.
    pub(super) fn reverse(&mut self, other: &Self) {
        self.clear();
        self.ends.resize(other.ends.len(), 0);
        self.targets.resize(other.targets.len(), 0);
        for target in &other.targets {
            self.ends[*target as usize] += 1;
        }
        // Counts become starts, which filling in the edges moves on to ends.
        let mut start = 0;
        for end in &mut self.ends {
            start += std::mem::replace(end, start);
        }
        for source in 0..other.ends.len() as u32 {
            for target in other.edges(source) {
                let next = &mut self.ends[*target as usize];
                self.targets[*next as usize] = source;
                *next += 1;
            }
        }
    }
}
