//! Dominators: by one sweep for well-ordered graphs, else by Lengauer and Tarjan's algorithm, which unlike Semi-NCA
//! has no quadratic case.
//!
//! Node 0 stands above all roots, so one run serves every function of a module.

use super::graph::Graph;
use crate::{equal_range, rarely};

#[derive(Clone, Copy, Default)]
struct Node {
    /// Its place in the search, from 1; 0 if that never reached it.
    number: u32,
    parent: u32,
    /// It dominates the nodes whose `enter` is among the `size` numbers from its own.
    enter: u32,
    size: u32,
}

#[derive(Default)]
pub struct Dominators {
    nodes: Vec<Node>,
    /// The nodes that were reached, each after all that it leads to by other than back edges.
    pub postorder: Vec<u32>,
    /// Edges to a node whose search had not ended.
    pub back_edges: Vec<(u32, u32)>,
}

/// A reached node, by depth-first number, as are all its links.
#[derive(Clone, Copy, Default)]
struct Work {
    node: u32,
    parent: u32,
    /// The link that path compression shortens.
    ancestor: u32,
    semi: u32,
    /// The node with the least `semi` on the compressed path.
    best: u32,
    dominator: u32,
    first_in_bucket: u32,
    next_in_bucket: u32,
}

#[derive(Default)]
pub(super) struct Scratch {
    work: Vec<Work>,
    stack: Vec<(u32, u32)>,
}

impl Dominators {
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.postorder.clear();
        self.back_edges.clear();
    }

    #[inline]
    fn node(&self, node: u32) -> Node {
        self.nodes.get(node as usize).copied().unwrap_or_else(|| rarely(Node::default()))
    }

    #[inline]
    pub fn reaches(&self, node: u32) -> bool {
        self.node(node).number != 0
    }

    /// The immediate dominator; 0 for roots and unreached nodes.
    #[inline]
    pub fn parent(&self, node: u32) -> u32 {
        self.node(node).parent
    }

    /// The edges that branch back to `target`, as source and target.
    pub fn back_edges_to(&self, target: u32) -> &[(u32, u32)] {
        equal_range(&self.back_edges, target, |edge| edge.1)
    }

    /// A node dominates itself. Unreached nodes neither dominate nor are dominated.
    #[inline]
    pub fn dominates(&self, upper: u32, lower: u32) -> bool {
        let upper = self.node(upper);
        self.node(lower).enter.wrapping_sub(upper.enter) < upper.size
    }

    /// The numbers, in a preorder walk of the tree, of the nodes that `node` dominates. Its own comes first.
    pub(crate) fn subtree(&self, node: u32) -> std::ops::Range<u32> {
        let Node { enter, size, .. } = self.node(node);
        enter..enter + size
    }

    /// No edge may lead to one of `roots`, nor from what one reaches to what another does.
    ///
    /// True if the nodes were in an order that needed only one sweep.
    pub(super) fn compute(&mut self, roots: &[u32], successors: &Graph, scratch: &mut Scratch) -> bool {
        let is_in_order = self.compute_in_order(roots, successors);
        if !is_in_order {
            self.compute_in_general(roots, successors, scratch);
        }
        is_in_order
    }

    /// Becomes `other`, which has no back edge.
    pub(super) fn copy(&mut self, other: &Self) {
        self.nodes.clone_from(&other.nodes);
        self.postorder.clone_from(&other.postorder);
    }

    fn reset(&mut self, node_count: usize) {
        self.clear();
        self.nodes.resize(node_count, Node::default());
    }

    /// One sweep is enough where an edge leads to an earlier node only if that is a dominator, which is how compilers
    /// order blocks. False for any other graph, and once the sweep stops being linear.
    fn compute_in_order(&mut self, roots: &[u32], successors: &Graph) -> bool {
        self.reset(successors.node_count());
        let (nodes, mut steps_left) = (&mut self.nodes[..], 16 * successors.node_count());
        roots.iter().for_each(|root| nodes[*root as usize].number = *root);
        for (source, targets) in successors.nodes() {
            if nodes[source as usize].number == 0 {
                continue;
            }
            nodes[source as usize].size = 1;
            self.postorder.push(source);
            for &target in targets {
                if target <= source {
                    self.back_edges.push((source, target));
                    continue;
                }
                let known = nodes[target as usize].parent;
                if known == 0 {
                    (nodes[target as usize].number, nodes[target as usize].parent) = (target, source);
                    continue;
                }
                let (mut low, mut high) = (known, source);
                while low != high {
                    let above = nodes[high as usize].parent;
                    (low, high, steps_left) = (low.min(above), low.max(above), steps_left.saturating_sub(1));
                }
                if steps_left == 0 {
                    return false;
                }
                nodes[target as usize].parent = low;
            }
        }
        self.postorder.reverse();
        self.number_tree();
        self.back_edges.iter().all(|(source, target)| self.dominates(*target, *source))
    }

    #[cold]
    pub(super) fn compute_in_general(&mut self, roots: &[u32], successors: &Graph, scratch: &mut Scratch) {
        self.reset(successors.node_count());
        scratch.reset();
        for root in roots {
            self.search(*root, successors, scratch);
        }
        self.find_dominators(&successors.reversed(), scratch);
        for entry in &scratch.work[1..] {
            self.nodes[entry.node as usize].parent = scratch.work[entry.dominator as usize].node;
        }
        self.number_tree();
    }

    fn search(&mut self, root: u32, successors: &Graph, Scratch { work, stack }: &mut Scratch) {
        let mut visit = |nodes: &mut [Node], node: u32, parent: u32| {
            let number = work.len() as u32;
            nodes[node as usize].number = number;
            work.push(Work { node, parent, ancestor: parent, semi: number, best: number, ..Work::default() });
        };
        visit(&mut self.nodes, root, 0);
        stack.push((root, 0));
        while let Some((node, followed)) = stack.last_mut() {
            let node = *node;
            let Some(&next) = successors.edges(node).get(*followed as usize) else {
                // A size marks the node as left.
                self.nodes[node as usize].size = 1;
                self.postorder.push(node);
                stack.pop();
                continue;
            };
            *followed += 1;
            let Node { number, size, .. } = self.nodes[next as usize];
            if number == 0 {
                let parent = self.nodes[node as usize].number;
                visit(&mut self.nodes, next, parent);
                stack.push((next, 0));
            } else if size == 0 {
                self.back_edges.push((node, next));
            }
        }
    }

    /// Adds the back edges of cycles that no root reaches.
    pub(super) fn find_unreached_back_edges(&mut self, successors: &Graph, scratch: &mut Scratch) {
        if self.postorder.len() + 1 >= self.nodes.len() {
            return;
        }
        scratch.reset();
        let predecessors = successors.reversed();
        let mut rest = Self { nodes: self.nodes.clone(), ..Self::default() };
        let all = 1..self.nodes.len() as u32;
        for root in all.clone().filter(|node| predecessors.edges(*node).is_empty()).chain(all) {
            if !rest.reaches(root) {
                rest.search(root, successors, scratch);
            }
        }
        self.back_edges.append(&mut rest.back_edges);
    }

    fn find_dominators(&self, predecessors: &Graph, scratch: &mut Scratch) {
        for current in (1..scratch.work.len()).rev() {
            // Nodes that have `current` as semidominator can be resolved now, before it is linked.
            let mut waiting = scratch.work[current].first_in_bucket as usize;
            while waiting != 0 {
                let best = scratch.least_on_path(waiting, current);
                let is_exact = scratch.work[best].semi as usize >= current;
                scratch.work[waiting].dominator = if is_exact { current } else { best } as u32;
                waiting = scratch.work[waiting].next_in_bucket as usize;
            }
            let Work { node, parent, .. } = scratch.work[current];
            let mut semi = parent;
            for predecessor in predecessors.edges(node) {
                let number = self.nodes[*predecessor as usize].number as usize;
                if number != 0 {
                    let best = scratch.least_on_path(number, current);
                    semi = semi.min(scratch.work[best].semi);
                }
            }
            let work = &mut scratch.work;
            (work[current].semi, work[current].dominator) = (semi, semi);
            if semi != parent {
                work[current].next_in_bucket =
                    std::mem::replace(&mut work[semi as usize].first_in_bucket, current as u32);
            }
        }
        let work = &mut scratch.work;
        for current in 1..work.len() {
            if work[current].dominator != work[current].semi {
                work[current].dominator = work[work[current].dominator as usize].dominator;
            }
        }
    }

    fn number_tree(&mut self) {
        let nodes = &mut self.nodes[..];
        for node in self.postorder.iter().map(|node| *node as usize) {
            // For now `enter` is relative to the parent's.
            let Node { parent, size, .. } = nodes[node];
            nodes[node].enter = nodes[parent as usize].size;
            nodes[parent as usize].size += size;
        }
        // Unreached nodes keep 0, which is in no interval.
        nodes[0].enter = 1;
        for node in self.postorder.iter().rev().map(|node| *node as usize) {
            nodes[node].enter += nodes[nodes[node].parent as usize].enter;
        }
        nodes[0] = Node::default();
    }
}

impl Scratch {
    fn reset(&mut self) {
        self.work.clear();
        self.work.push(Work::default());
    }

    /// Of `start` and its ancestors numbered above `limit`, the one with the least semidominator.
    #[inline]
    fn least_on_path(&mut self, start: usize, limit: usize) -> usize {
        let (work, mut top) = (&mut self.work, start);
        if start <= limit {
            return start;
        }
        while work[top].ancestor as usize > limit {
            self.stack.push((top as u32, 0));
            top = work[top].ancestor as usize;
        }
        while let Some((below, _)) = self.stack.pop() {
            let (above, below) = (work[top], below as usize);
            if work[above.best as usize].semi < work[work[below].best as usize].semi {
                work[below].best = above.best;
            }
            (work[below].ancestor, top) = (above.ancestor, below);
        }
        work[start].best as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reaches_avoiding(graph: &Graph, avoided: u32, goal: u32) -> bool {
        let (mut seen, mut open) = (vec![avoided], vec![1]);
        while let Some(node) = open.pop() {
            if !seen.contains(&node) {
                seen.push(node);
                open.extend(graph.edges(node));
            }
        }
        seen[1..].contains(&goal)
    }

    #[test]
    fn agrees_with_the_definition_on_random_graphs() {
        let mut state = 1_u32;
        let mut random = |limit: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 16) % limit
        };
        let (mut successors, mut dominators, mut scratch): (Graph, Dominators, Scratch) = Default::default();
        for round in 0..1000 {
            let count = 3 + random(12);
            successors.clear();
            successors.finish_node();
            for node in 1..count {
                // Every other graph has only forward edges and self-loops, which the sweep can take.
                let first = if round % 2 == 0 { 2 } else { node.max(2) };
                (0..=random(3)).for_each(|_| successors.add_edge(first + random(count - first)));
                successors.finish_node();
            }
            dominators.compute(&[1], &successors, &mut scratch);
            for (upper, lower) in (1..count).flat_map(|upper| (1..count).map(move |lower| (upper, lower))) {
                let expected = reaches_avoiding(&successors, 0, lower) && !reaches_avoiding(&successors, upper, lower);
                assert_eq!(dominators.dominates(upper, lower), expected, "{upper} over {lower}");
            }
        }
    }
}
