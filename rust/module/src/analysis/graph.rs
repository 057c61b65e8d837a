//! A directed graph whose edges are ranges of one array. Node 0 has none.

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
        let before = node.wrapping_sub(1) as usize;
        match self.ends.get(before..).and_then(<[u32]>::first_chunk) {
            Some(&[start, end]) => &self.targets[start as usize..end as usize],
            None => &[],
        }
    }

    /// Each node with its edges.
    #[inline]
    pub(super) fn nodes(&self) -> impl Iterator<Item = (u32, &[u32])> {
        let (targets, mut start) = (&self.targets[..], 0);
        (0..).zip(self.ends.iter().map(move |&end| &targets[std::mem::replace(&mut start, end as usize)..end as usize]))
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
        let (ends, targets) = (&mut self.ends[..], &mut self.targets[..]);
        for target in &other.targets {
            ends[*target as usize] += 1;
        }
        // Counts become starts, which filling in the edges moves on to ends.
        let mut start = 0;
        for end in &mut *ends {
            start += std::mem::replace(end, start);
        }
        for (source, edges) in other.nodes() {
            for target in edges {
                let next = &mut ends[*target as usize];
                targets[*next as usize] = source;
                *next += 1;
            }
        }
    }
}
