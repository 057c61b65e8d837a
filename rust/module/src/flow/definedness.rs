//! Whether a value is made from something that nothing wrote.
//!
//! The solver tells whether that is so on no path, on all, or on some. Most paths of the last kind are never taken, so
//! such a value counts only if one of the `examples` takes one.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use foldhash::HashSet;
use spvcheck_grammar::{Op, StorageClass};

use super::address::Address;
use super::contexts::Context;
use super::examples::{self, Example};
use super::graph::{Graph, Key, Origin};
use super::{Allowance, Analysis, Kind, Node, Path, Solver, any_of};
use crate::{Id, Inst, Model};

/// Where a value comes from that nothing wrote.
#[derive(Clone, Default)]
pub struct Unwritten {
    /// A variable, or an `OpUndef`.
    pub id: Id,
    pub path: Path,
    /// The offset of the last instruction that reads it from that variable or returns it, if there is one.
    pub read: Option<u32>,
    /// The offsets of the branches and returns that lead past its writes, and of an emit that discards them.
    pub route: Vec<u32>,
    pub is_on_every_path: bool,
    /// Whether it is only copied, and the copy is unwritten on every path, as padding is.
    pub is_mere_copy: bool,
}

impl Unwritten {
    /// The declaration, and the path from there, by offset.
    pub fn notes(&self, model: &Model<'_>) -> Vec<(u32, &'static str)> {
        let declaration = model.def(self.id);
        let start =
            if declaration.op == Op::Undef { "the value starts here" } else { "it is declared here, without a value" };
        let turn = |offset: &u32| match model.inst_at(*offset).op {
            Op::Return | Op::ReturnValue => (*offset, "this returns without writing it"),
            Op::EmitVertex => (*offset, "this leaves every output undefined"),
            _ => (*offset, "this branch can lead past the write"),
        };
        // Compilers write a part of an output by loading all of it.
        let is_rewritten = self.is_mere_copy && model.variable_storage(self.id) == Some(StorageClass::Output);
        let read = self.read.filter(|_| !is_rewritten).map(|offset| (offset, "it is read here"));
        [(declaration.offset, start)].into_iter().chain(self.route.iter().map(turn)).chain(read).collect()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Undefined {
    #[default]
    Never,
    Sometimes,
    Always,
}

struct Taint;

impl Analysis for Taint {
    type Fact = Undefined;

    fn derive(&self, model: &Model<'_>, node: &Node, inputs: &[Option<&Undefined>]) -> Option<Undefined> {
        let (op, mut worst) = (model.op_of(node.id()), Undefined::Never);
        for (_, input) in inputs.iter().enumerate().filter(|(rank, _)| taints(model, node, *rank, inputs.len())) {
            worst = worst.max(*(*input)?);
        }
        Some(match node.kind {
            Kind::Undefined => Undefined::Always,
            Kind::Select | Kind::Switch(_) => worst.max(any_of::<Self>(inputs[1..].iter().copied())?),
            // The other operand can decide alone.
            Kind::Operation if matches!(op, Op::LogicalAnd | Op::LogicalOr) => worst.min(Undefined::Sometimes),
            _ => worst,
        })
    }

    fn widen(fact: &mut Undefined, other: &Undefined) -> bool {
        let is_wider = fact != other && *fact != Undefined::Sometimes;
        if is_wider {
            *fact = Undefined::Sometimes;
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
        // Single bits are not followed, and a word can be filled one field at a time.
        Kind::Operation => !matches!(inst.op, Op::BitwiseAnd | Op::BitFieldInsert),
        Kind::Mixture if matches!(inst.op, Op::ExtInst | Op::Bitcast) && !model.mixes_components(inst) => {
            let lanes = model.result_type(inst).lanes() as usize;
            matches!(node.path(), [lane] if count.checked_rem(lanes) == Some(0) && rank % lanes == *lane as usize)
        }
        Kind::Mixture => true,
        // A coordinate can have more components than its image takes.
        Kind::Fetched => rank < 2,
        Kind::Element => rank == 0,
        _ => false,
    }
}

pub(super) struct Definedness {
    solver: Solver<Taint>,
    graph: Rc<RefCell<Graph>>,
    examples: OnceCell<RefCell<Vec<Example>>>,
}

impl Definedness {
    pub(super) fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self { solver: Solver::new(model, Taint), graph: Graph::of(model), examples: OnceCell::new() })
    }

    pub(super) fn contents(&self, model: &Model<'_>, context: Context, root: Id, path: &Path, user: Inst<'_>) -> Key {
        self.graph.borrow_mut().contents(model, context, root, path.clone(), user)
    }

    pub(super) fn fact(&self, model: &Model<'_>, key: Key) -> Undefined {
        self.solver.fact_of(model, key)
    }

    /// The source of what `key` names, which is undefined on every path.
    pub(super) fn on_every_path(&self, model: &Model<'_>, key: Key) -> Option<Unwritten> {
        self.trace(model, key, None).map(|found| Unwritten { is_on_every_path: true, ..found })
    }

    /// The source of what `key_in` names, in an example that gets to `user` with that undefined.
    pub(super) fn in_an_example(
        &self,
        model: &Model<'_>,
        user: Inst<'_>,
        key_in: impl Fn(Context) -> Key,
    ) -> Option<Unwritten> {
        let examples = &mut *self.examples.get_or_init(|| RefCell::new(examples::run(model))).borrow_mut();
        let (block, allowance) = (model.block_at(user), Allowance::of(model));
        examples.iter_mut().take_while(|_| allowance.spend(1)).find_map(|example| {
            example.contexts_of(block).into_iter().find_map(|context| self.trace(model, key_in(context), Some(example)))
        })
    }

    /// Searches back from `key`, along the path of `example`. Without one, any path will do.
    fn trace(&self, model: &Model<'_>, key: Key, mut example: Option<&mut Example>) -> Option<Unwritten> {
        if self.fact(model, key.clone()) == Undefined::Never {
            return None;
        }
        let graph = &mut *self.graph.borrow_mut();
        let first = graph.node(model, key);
        // Each node that is met, with the index of its user here.
        let (mut met, mut seen, mut next) = (vec![(first, 0)], HashSet::from_iter([first]), 0);
        while let Some(&(node, _)) = met.get(next).filter(|_| graph.allowance.spend(1)) {
            let sources = self.sources(model, graph, node, example.as_deref_mut());
            let is_cleared = |source: &u32| example.as_ref().is_some_and(|it| it.defined.contains(source));
            let open = sources.into_iter().filter(|it| self.solver.solved(*it) != Undefined::Never && !is_cleared(it));
            met.extend(open.filter(|source| seen.insert(*source)).map(|source| (source, next)));
            next += 1;
        }
        let kinds = || met.iter().map(|(node, _)| graph.nodes[*node as usize].kind);
        let Some(origin) = kinds().position(|kind| matches!(kind, Kind::Undefined)) else {
            example?.defined.extend(seen);
            return None;
        };
        let users = std::iter::successors(Some(origin), |index| (*index != 0).then(|| met[*index].1));
        let chain: Vec<_> = users.map(|index| met[index].0).collect();
        let found = self.describe(model, graph, &chain, example.as_deref());
        let is_computed = kinds().any(|kind| matches!(kind, Kind::Operation | Kind::Mixture | Kind::Fetched));
        Some(Unwritten { is_mere_copy: found.is_mere_copy && !is_computed, ..found })
    }

    /// The inputs from which `index` takes its state.
    fn sources(&self, model: &Model<'_>, graph: &mut Graph, index: u32, mut example: Option<&mut Example>) -> Vec<u32> {
        let (node, inputs) = (&graph.nodes[index as usize], graph.inputs_of(index).to_vec());
        graph.allowance.spend(inputs.len() / 4);
        let ranks = (0..inputs.len()).filter(|rank| taints(model, node, *rank, inputs.len()));
        let mut sources: Vec<_> = ranks.map(|rank| inputs[rank]).collect();
        match (node.kind, model.op_of(node.id())) {
            (kind @ (Kind::Choice | Kind::Select | Kind::Switch(_)), _) => {
                match example.and_then(|example| example.chosen(model, graph, index)) {
                    Some(chosen) => sources.push(chosen),
                    None if self.solver.solved(index) == Undefined::Always => {
                        sources.extend(&inputs[usize::from(!matches!(kind, Kind::Choice))..]);
                    }
                    None => {}
                }
            }
            (Kind::Operation, op @ (Op::LogicalAnd | Op::LogicalOr)) => {
                let neutral = u64::from(op == Op::LogicalAnd);
                let mut values = inputs.iter().map(|input| example.as_mut()?.bits(model, graph, *input));
                if !values.any(|value| value == Some(neutral)) {
                    sources.clear();
                }
            }
            _ => {}
        }
        sources
    }

    /// `chain` leads from the undefined node to the value that was asked about.
    fn describe(&self, model: &Model<'_>, graph: &Graph, chain: &[u32], example: Option<&Example>) -> Unwritten {
        let nodes = || chain.iter().map(|index| &graph.nodes[*index as usize]);
        let origin = &graph.nodes[chain[0] as usize].key;
        let is_value = |node: &Node| node.key.origin == Origin::Value;
        let is_read = |node: &&Node| is_value(node) && matches!(model.op_of(node.id()), Op::Load | Op::FunctionCall);
        let last_copy = chain.iter().rfind(|index| is_value(&graph.nodes[**index as usize]));
        let mut route = Vec::from_iter(if let Origin::Definition(emit) = origin.origin { Some(emit) } else { None });
        let decides = |index: &&u32| self.solver.solved(**index) == Undefined::Sometimes;
        route.extend(chain.iter().filter(decides).filter_map(|index| example?.turn(model, graph, *index)));
        route.dedup();
        Unwritten {
            id: origin.id,
            path: origin.path.clone(),
            read: nodes().find(is_read).map(|node| model.def(node.id()).offset),
            route,
            is_on_every_path: false,
            is_mere_copy: last_copy.is_some_and(|it| self.solver.solved(*it) == Undefined::Always),
        }
    }
}

impl Model<'_> {
    /// Why a scalar of `id` is undefined when `user` takes it. For a copy, `id` is the pointer to its source.
    pub fn unwritten(&self, id: Id, path: &Path, user: Inst<'_>) -> Option<Unwritten> {
        let definedness = Definedness::of(self);
        let key_in = |context| self.key_of(&definedness, context, id, path, user);
        match definedness.fact(self, key_in(Context::ANY)) {
            Undefined::Never => None,
            Undefined::Sometimes => definedness.in_an_example(self, user, key_in),
            Undefined::Always => {
                definedness.on_every_path(self, key_in(Context::ANY)).filter(|_| self.can_execute(user))
            }
        }
    }

    /// False if that scalar is defined on every path, taken or not.
    pub fn may_be_unwritten(&self, id: Id, path: &Path) -> bool {
        Definedness::of(self).solver.fact(self, id, path.steps()) != Undefined::Never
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
