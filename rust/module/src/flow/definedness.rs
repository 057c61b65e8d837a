//! Whether a value is made from something that nothing wrote.
//!
//! The solver tells whether that is so on no path, on all, or on some. Most paths of the last kind are never taken, so
//! such a value counts only if one of the `sample_paths` takes one.

use std::cell::{OnceCell, RefCell};
use std::mem;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use spvcheck_grammar::{Op, StorageClass};

use super::address::Address;
use super::contexts::{CallSites, Context};
use super::graph::{Graph, Key, Origin};
use super::sample_paths::{self, Nodes, SamplePath};
use super::{Allowance, Analysis, Kind, Node, Path, Solver, Writes, any_of};
use crate::{Function, Id, Inst, Model};

/// Where a value comes from that nothing wrote.
#[derive(Clone, Default)]
pub struct Uninitialized {
    /// A variable, or an `OpUndef`.
    pub id: Id,
    pub path: Path,
    /// The offset of the last instruction that reads it from that variable or returns it, if there is one.
    pub read: Option<u32>,
    /// The offsets of the branches and returns that lead past its writes, and of an emit that discards them.
    pub route: Vec<u32>,
    pub is_on_every_path: bool,
    /// Whether it is only copied, and the copy is unwritten on every path, as padding is.
    pub is_only_copied: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Unset {
    #[default]
    Never,
    Sometimes,
    Always,
}

struct Taint;

impl Analysis for Taint {
    type Fact = Unset;

    fn derive(&self, model: &Model<'_>, node: &Node, inputs: &[Option<&Unset>]) -> Option<Unset> {
        let (op, mut worst) = (model.op_of(node.id()), Unset::Never);
        for (rank, input) in inputs.iter().enumerate() {
            if *input != Some(&Unset::Never) && taints(model, node, rank, inputs.len()) {
                worst = worst.max(*(*input)?);
            }
        }
        Some(match node.kind {
            Kind::Undefined => Unset::Always,
            Kind::Select | Kind::Switch(_) => worst.max(any_of::<Self>(inputs[1..].iter().copied())?),
            // The other operand can decide alone.
            Kind::Operation if matches!(op, Op::LogicalAnd | Op::LogicalOr) => worst.min(Unset::Sometimes),
            _ => worst,
        })
    }

    fn widen(fact: &mut Unset, other: &Unset) -> bool {
        let is_wider = fact != other && *fact != Unset::Sometimes;
        if is_wider {
            *fact = Unset::Sometimes;
        }
        is_wider
    }

    fn needs(kind: Kind, rank: usize) -> bool {
        !matches!((kind, rank), (Kind::Switch(_), 0) | (Kind::Descriptor, _))
    }
}

/// Whether the input of that rank, among `count`, passes its state on to `node` whichever path is taken.
fn taints(model: &Model<'_>, node: &Node, rank: usize, count: usize) -> bool {
    let inst = model.def(node.id());
    match node.kind {
        Kind::Select => rank == 0 && inst.op == Op::Select,
        Kind::Operation => !fills_a_field(model, inst),
        Kind::CrossComponent if matches!(inst.op, Op::ExtInst | Op::Bitcast) && !model.mixes_components(inst) => {
            let lanes = model.result_type(inst).lanes() as usize;
            matches!(node.path(), [lane] if count.checked_rem(lanes) == Some(0) && rank % lanes == *lane as usize)
        }
        Kind::CrossComponent => true,
        Kind::Fetched => true,
        Kind::Element => rank == 0,
        _ => false,
    }
}

/// Single bits are not followed, and a word can be filled one field at a time, as in `(word & mask) | field`.
fn fills_a_field(model: &Model<'_>, inst: Inst<'_>) -> bool {
    const MOST_USERS: usize = 8;
    let root = |access: Inst<'_>| Writes::of(model).root_of(model, access.id(0));
    let is_filled = |user: Inst<'_>| match user.op {
        // As in `word &= mask`.
        Op::Store => inst.ids_from(0).any(|(_, id)| model.op_of(id) == Op::Load && root(model.def(id)) == root(user)),
        op => matches!(op, Op::BitwiseOr | Op::BitwiseXor | Op::IAdd | Op::Phi | Op::CompositeInsert),
    };
    inst.op == Op::BitFieldInsert
        || (inst.op == Op::BitwiseAnd && model.users_of(inst.result()).take(MOST_USERS).any(is_filled))
}

pub(super) struct Definedness {
    solver: Solver<Taint>,
    graph: Rc<RefCell<Graph>>,
    samples: OnceCell<RefCell<Vec<SamplePath>>>,
    /// The nodes from which no sample path leads to an undefined one.
    beyond_samples: RefCell<HashSet<u32>>,
}

impl Definedness {
    pub(super) fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self {
            solver: Solver::new(model, Taint),
            graph: Graph::of(model),
            samples: OnceCell::new(),
            beyond_samples: RefCell::default(),
        })
    }

    pub(super) fn contents(&self, model: &Model<'_>, context: Context, root: Id, path: &Path, user: Inst<'_>) -> Key {
        self.graph.borrow_mut().contents(model, context, root, path.clone(), user)
    }

    pub(super) fn fact(&self, model: &Model<'_>, key: Key) -> Unset {
        self.solver.fact_of(model, key)
    }

    /// The source of what `key` names, which is undefined on every path.
    pub(super) fn on_every_path(&self, model: &Model<'_>, key: Key) -> Option<Uninitialized> {
        self.trace(model, self.suspect(model, key)?, None)
            .map(|found| Uninitialized { is_on_every_path: true, ..found })
    }

    /// The source of what `key_in` names, in a sample path that gets to `user` with that undefined.
    pub(super) fn on_a_sample_path(
        &self,
        model: &Model<'_>,
        user: Inst<'_>,
        key_in: impl Fn(Context) -> Key,
    ) -> Option<Uninitialized> {
        // Fast path: what a loop fills needs no sample. It saves 8% of the instructions of a linted run on graphics
        // shaders.
        let is_beyond = has_one_context(model, user) && !self.can_be_sampled(model, key_in(Context::ANY));
        if is_beyond && !cfg!(debug_assertions) {
            return None;
        }
        let samples = &mut *self.samples.get_or_init(|| RefCell::new(sample_paths::run(model))).borrow_mut();
        let (block, allowance, mut nodes) = (model.block_at(user), Allowance::of(model), HashMap::default());
        let found = samples.iter_mut().take_while(|_| allowance.spend(1)).find_map(|sample| {
            sample.contexts_of(block).into_iter().find_map(|context| {
                let node = nodes.entry(context).or_insert_with(|| self.suspect(model, key_in(context)));
                self.trace(model, node.filter(|node| !sample.defined.contains(node))?, Some(sample))
            })
        });
        debug_assert!(!is_beyond || found.is_none(), "a fast path let an undefined value pass");
        found
    }

    /// The node of `key`, unless it is defined on every path.
    fn suspect(&self, model: &Model<'_>, key: Key) -> Option<u32> {
        (self.fact(model, key.clone()) != Unset::Never).then(|| self.graph.borrow_mut().node(model, &key))
    }

    /// Whether the choices that sample paths make can lead from `key` to an undefined node.
    fn can_be_sampled(&self, model: &Model<'_>, key: Key) -> bool {
        let mut pending = Vec::from_iter(self.suspect(model, key));
        let (graph, beyond) = (self.graph.borrow(), &mut *self.beyond_samples.borrow_mut());
        let mut seen = HashSet::default();
        while let Some(node) = pending.pop().filter(|_| graph.allowance.spend(1)) {
            let fact = self.solver.solved(node);
            if fact == Unset::Never || beyond.contains(&node) || !seen.insert(node) {
                continue;
            }
            if matches!(graph.nodes[node as usize].kind, Kind::Undefined) {
                return true;
            }
            if fact == Unset::Always || !SamplePath::steps_over(model, &graph, node) {
                pending.extend(graph.inputs_of(node));
            }
        }
        beyond.extend(seen);
        false
    }

    /// Searches back from the node `first`, along the path of `sample`. Without one, any path will do.
    fn trace(&self, model: &Model<'_>, first: u32, mut sample: Option<&mut SamplePath>) -> Option<Uninitialized> {
        let graph = &mut *self.graph.borrow_mut();
        // Each node that is met, with the index of its user here.
        let (mut met, mut next) = (SmallVec::<[(u32, usize); 32]>::from_slice(&[(first, 0)]), 0);
        // Until an undefined node is met, they count as defined.
        let mut seen = sample.as_mut().map(|sample| mem::take(&mut sample.defined)).unwrap_or_default();
        seen.insert(first);
        while let Some(&(node, _)) = met.get(next).filter(|_| graph.allowance.spend(1)) {
            let sources = self.sources(model, graph, node, sample.as_deref_mut());
            let open = sources.into_iter().filter(|it| self.solver.solved(*it) != Unset::Never);
            met.extend(open.filter(|source| seen.insert(*source)).map(|source| (source, next)));
            next += 1;
        }
        let kinds = || met.iter().map(|(node, _)| graph.nodes[*node as usize].kind);
        let origin = kinds().position(|kind| matches!(kind, Kind::Undefined));
        if let Some(sample) = &mut sample {
            met.iter().filter(|_| origin.is_some()).for_each(|(node, _)| _ = seen.remove(node));
            sample.defined = seen;
        }
        let origin = origin?;
        let users = std::iter::successors(Some(origin), |index| (*index != 0).then(|| met[*index].1));
        let chain: Vec<_> = users.map(|index| met[index].0).collect();
        let found = self.describe(model, graph, &chain, sample.as_deref());
        let is_computed = kinds().any(|kind| matches!(kind, Kind::Operation | Kind::CrossComponent | Kind::Fetched));
        Some(Uninitialized { is_only_copied: found.is_only_copied && !is_computed, ..found })
    }

    /// The inputs from which `index` takes its state.
    fn sources(&self, model: &Model<'_>, graph: &mut Graph, index: u32, mut sample: Option<&mut SamplePath>) -> Nodes {
        let (node, inputs) = (&graph.nodes[index as usize], Nodes::from_slice(graph.inputs_of(index)));
        graph.allowance.spend(inputs.len() / 4);
        let ranks = (0..inputs.len()).filter(|rank| taints(model, node, *rank, inputs.len()));
        let mut sources: Nodes = ranks.map(|rank| inputs[rank]).collect();
        match (node.kind, model.op_of(node.id())) {
            (kind @ (Kind::Choice | Kind::Select | Kind::Switch(_)), _) => {
                match sample.and_then(|sample| sample.chosen(model, graph, index)) {
                    Some(chosen) => sources.push(chosen),
                    None if self.solver.solved(index) == Unset::Always => {
                        sources.extend_from_slice(&inputs[usize::from(!matches!(kind, Kind::Choice))..]);
                    }
                    None => {}
                }
            }
            (Kind::Operation, op @ (Op::LogicalAnd | Op::LogicalOr)) => {
                let neutral = u64::from(op == Op::LogicalAnd);
                let mut values = inputs.iter().map(|input| sample.as_mut()?.bits(model, graph, *input));
                if !values.any(|value| value == Some(neutral)) {
                    sources.clear();
                }
            }
            _ => {}
        }
        sources
    }

    /// `chain` leads from the undefined node to the value that was asked about.
    fn describe(&self, model: &Model<'_>, graph: &Graph, chain: &[u32], sample: Option<&SamplePath>) -> Uninitialized {
        let nodes = || chain.iter().map(|index| &graph.nodes[*index as usize]);
        let origin = &graph.nodes[chain[0] as usize].key;
        let is_value = |node: &Node| node.key.origin == Origin::Value;
        let is_read = |node: &&Node| is_value(node) && matches!(model.op_of(node.id()), Op::Load | Op::FunctionCall);
        let last_copy = chain.iter().rfind(|index| is_value(&graph.nodes[**index as usize]));
        let mut route = Vec::from_iter(if let Origin::Definition(emit) = origin.origin { Some(emit) } else { None });
        let decides = |index: &&u32| self.solver.solved(**index) == Unset::Sometimes;
        route.extend(chain.iter().filter(decides).filter_map(|index| sample?.deciding_branch(model, graph, *index)));
        route.dedup();
        Uninitialized {
            id: origin.id,
            path: origin.path.clone(),
            read: nodes().find(is_read).map(|node| model.def(node.id()).offset),
            route,
            is_on_every_path: false,
            is_only_copied: last_copy.is_some_and(|it| self.solver.solved(*it) == Unset::Always),
        }
    }
}

/// Whether a single chain of calls leads to `inst`, so that what holds in any context is what holds in that one.
fn has_one_context(model: &Model<'_>, inst: Inst<'_>) -> bool {
    const MOST_CALLS: usize = 16;
    let sites = CallSites::of(model);
    let caller = |function: &&Function| match sites.to(function) {
        [call] if !function.is_entry_point && !model.is_linked(function.id) => {
            model.function_at(model.inst_at(call.offset))
        }
        _ => None,
    };
    let outermost = std::iter::successors(model.function_at(inst), caller).take(MOST_CALLS).last();
    outermost.is_some_and(|function| function.is_entry_point && sites.to(function).is_empty())
}

impl Model<'_> {
    /// Why a scalar of `id` is undefined when `user` takes it. For a copy, `id` is the pointer to its source.
    pub fn uninitialized(&self, id: Id, path: &Path, user: Inst<'_>) -> Option<Uninitialized> {
        let definedness = Definedness::of(self);
        let key_in = |context| self.key_of(&definedness, context, id, path, user);
        match definedness.fact(self, key_in(Context::ANY)) {
            Unset::Never => None,
            Unset::Sometimes => definedness.on_a_sample_path(self, user, key_in),
            Unset::Always => definedness.on_every_path(self, key_in(Context::ANY)).filter(|_| self.can_execute(user)),
        }
    }

    fn key_of(&self, definedness: &Definedness, context: Context, id: Id, path: &Path, user: Inst<'_>) -> Key {
        match self.type_of(id).storage() {
            Some(StorageClass::Function | StorageClass::Private) => {
                let source = Address::of(self, &Allowance::of(self), id);
                definedness.contents(self, context, source.root, &Path::join(source.path.steps(), path.steps()), user)
            }
            _ => Key::value(context, id, path.steps()),
        }
    }
}
