//! Reaching definitions: SSA form for one part of one variable in one function, built when that is first asked about.
//!
//! Its definitions are the writes that can overlap it, and a phi in each block of their iterated dominance frontier. The
//! one that reaches a point is the nearest that dominates it, so blocks without a definition cost nothing.

use std::ops::Range;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use spvcheck_grammar::StorageClass;

use super::Allowance;
use super::address::Address;
use super::contexts::CallSites;
use super::path::Path;
use super::writes::Writes;
use crate::{BlockIndex, Function, Id, Inst, Model, equal_range};

/// A block's number in a preorder walk of the dominator tree, and an offset in the block.
type Position = (u32, u32);

type Offsets = SmallVec<[u32; 16]>;

#[derive(Default)]
pub(super) struct Definitions {
    /// By variable, the offsets of its writes, each after the constant start of the path that it writes. Sorted.
    writes: HashMap<Id, Vec<(Path, u32)>>,
    /// By function, variable and path, a range of `reaching`.
    parts: HashMap<(u32, Id, Path), Range<usize>>,
    /// The offset of the definition that reaches from each position to the next.
    reaching: Vec<(Position, u32)>,
}

impl Definitions {
    /// The offset of the definition of a part of `root` that reaches `user`: a write, the label of a block with a phi,
    /// or the start of the function. `None` in unreachable code.
    pub(super) fn reaching(
        &mut self,
        model: &Model<'_>,
        allowance: &Allowance,
        root: Id,
        path: &Path,
        user: Inst<'_>,
    ) -> Option<u32> {
        let (function, block) = (model.function_at(user)?, model.block_at(user));
        let position = (subtree(model, block)?.start, user.offset);
        let part = (function.index, root, path.clone());
        let range = match self.parts.get(&part) {
            Some(range) => range.clone(),
            None if allowance.is_spent() => return None,
            None => {
                let writes = self.writes.entry(root).or_insert_with(|| writes_by_path(model, allowance, root));
                let mut offsets = overlapping(writes, allowance, function, path.constant_prefix());
                add_phis(model, allowance, function, &mut offsets);
                let range = self.add_part(model, function, &offsets);
                self.parts.insert(part, range.clone());
                range
            }
        };
        let earlier = &self.reaching[range];
        let last = earlier[..earlier.partition_point(|(start, _)| *start < position)].last();
        Some(last.map_or(function.words.start, |(_, definition)| *definition))
    }

    fn add_part(&mut self, model: &Model<'_>, function: &Function, offsets: &[u32]) -> Range<usize> {
        let place = |offset: &u32| {
            subtree(model, model.block_at(model.inst_at(*offset))).map(|blocks| ((blocks.start, *offset), blocks.end))
        };
        let mut definitions: SmallVec<[(Position, u32); 8]> = offsets.iter().filter_map(place).collect();
        definitions.sort_unstable();
        let (first, mut dominating) = (self.reaching.len(), SmallVec::<[(u32, u32); 8]>::new());
        for (position, end) in definitions.into_iter().chain([((u32::MAX, 0), 0)]) {
            // Past the blocks that a definition dominates, the one above it reaches again.
            while let Some(&(_, end)) = dominating.last().filter(|(_, end)| *end <= position.0) {
                dominating.pop();
                self.reaching.push(((end, 0), dominating.last().map_or(function.words.start, |above| above.0)));
            }
            dominating.push((position.1, end));
            self.reaching.push((position, position.1));
        }
        first..self.reaching.len()
    }
}

/// The preorder numbers of the blocks that `block` dominates, its own first. `None` if it is unreachable.
fn subtree(model: &Model<'_>, block: BlockIndex) -> Option<Range<u32>> {
    let blocks = model.cfg.dominators.subtree(block);
    model.is_reachable(block).then_some(if blocks.is_empty() { 0..1 } else { blocks })
}

fn writes_by_path(model: &Model<'_>, allowance: &Allowance, root: Id) -> Vec<(Path, u32)> {
    let (all, mut writes) = (Writes::of(model), Vec::new());
    for write in all.to(root).iter().take_while(|_| allowance.spend(1)) {
        writes.push((Path::of(Address::of(model, allowance, write.pointer).path.constant_prefix()), write.offset));
    }
    let storage = model.variable_storage(root);
    if storage == Some(StorageClass::Output) && allowance.spend(all.emits.len()) {
        writes.extend(all.emits.iter().map(|offset| (Path::default(), *offset)));
    }
    // A call writes a global variable if its callee does, at any depth.
    if matches!(storage, Some(StorageClass::Private | StorageClass::Output)) && !model.calls.is_empty() {
        let (sites, mut writers, mut next) = (CallSites::of(model), HashSet::default(), 0);
        while let Some(&(_, offset)) = writes.get(next).filter(|_| allowance.spend(1)) {
            next += 1;
            if let Some(function) = model.function_at(model.inst_at(offset)).filter(|it| writers.insert(it.index)) {
                writes.extend(sites.to(function).iter().map(|call| (Path::default(), call.offset)));
            }
        }
    }
    writes.sort_unstable();
    writes.dedup();
    writes
}

/// The offsets of the writes in `function` to `path`, to a part of it, or to something that it is part of.
fn overlapping(writes: &[(Path, u32)], allowance: &Allowance, function: &Function, path: &[u32]) -> Offsets {
    let find = |path: &[u32], offset: u32| writes.partition_point(|write| (write.0.steps(), write.1) < (path, offset));
    let mut offsets = Offsets::new();
    for outer in (0..=path.len()).take_while(|depth| allowance.spend(1 + depth / 16)).map(|depth| &path[..depth]) {
        let found = &writes[find(outer, function.words.start)..find(outer, function.words.end)];
        offsets.extend(found.iter().map(|write| write.1));
    }
    let inner = writes[find(path, u32::MAX)..].iter().take_while(|write| write.0.steps().starts_with(path));
    let inner = inner.take_while(|_| allowance.spend(1)).map(|write| write.1);
    offsets.extend(inner.filter(|offset| function.words.contains(offset)));
    allowance.spend(offsets.len());
    offsets
}

/// Adds to the offsets of some writes those of the labels where their values meet others.
fn add_phis(model: &Model<'_>, allowance: &Allowance, function: &Function, offsets: &mut Offsets) {
    // The first block dominates all others, and so has no frontier.
    let first_end = model.block(function.blocks.start).terminator;
    if offsets.iter().all(|offset| *offset <= first_end) {
        return;
    }
    let (frontiers, mut has_phi, mut next) = (Frontiers::of(model, allowance), HashSet::default(), 0);
    while let Some(&offset) = offsets.get(next) {
        next += 1;
        let frontier = equal_range(&frontiers.0, model.block_at(model.inst_at(offset)), |pair| pair.0);
        if !allowance.spend(1 + frontier.len()) {
            return;
        }
        offsets.extend(frontier.iter().filter(|(_, join)| has_phi.insert(*join)).map(|it| model.block(it.1).label));
    }
}

/// Each block with each block of its dominance frontier, sorted.
struct Frontiers(Vec<(BlockIndex, BlockIndex)>);

impl Frontiers {
    /// By the algorithm of Cooper, Harvey and Kennedy.
    fn of(model: &Model<'_>, allowance: &Allowance) -> Rc<Self> {
        model.memo(|| {
            let (dominators, mut pairs) = (&model.cfg.dominators, Vec::new());
            let mut last_join = vec![0; model.blocks.len()];
            for &join in &dominators.postorder {
                for mut block in model.cfg.predecessors.edges(join).iter().copied() {
                    while dominators.reaches(block)
                        && block != dominators.parent(join)
                        && std::mem::replace(&mut last_join[block as usize], join) != join
                        && allowance.spend(1)
                    {
                        pairs.push((block, join));
                        block = dominators.parent(block);
                    }
                }
            }
            pairs.sort_unstable();
            Self(pairs)
        })
    }
}
