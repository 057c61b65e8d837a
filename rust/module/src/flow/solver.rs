//! Computes a fact for each node of a backward slice of the value graph.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use smallvec::SmallVec;

use super::contexts::{Context, Frame};
use super::graph::{Graph, Key, Kind, Node};
use crate::{Id, Model, equal_range};

/// A question that can be asked of any value.
pub(crate) trait Analysis {
    /// The default claims nothing.
    type Fact: Clone + Default;

    /// The fact of a node that is no `Kind::Choice`, from those of its inputs. `None` while that has to wait.
    fn derive(&self, model: &Model<'_>, node: &Node, inputs: &[Option<&Self::Fact>]) -> Option<Self::Fact>;

    /// Makes `fact` hold for `other` too. True if that changed it, which can happen only a few times.
    fn widen(fact: &mut Self::Fact, other: &Self::Fact) -> bool;

    /// Whether the input of that rank matters. The slice leaves out those that do not. If any does, one of
    /// the first two does.
    fn needs(_kind: Kind, _rank: usize) -> bool {
        true
    }

    /// Whether the input of that rank leaves the node with the default fact for good, which ends the slice there.
    fn is_absorbing(_kind: Kind, _rank: usize, _input: &Self::Fact, _first_input: Option<&Self::Fact>) -> bool {
        false
    }

    /// Adds what the node's own id tells.
    fn annotate(&self, _model: &Model<'_>, _node: &Node, _fact: &mut Self::Fact) {}
}

const UNSEEN: u32 = 0;
const OPEN: u32 = u32::MAX;

#[derive(Default)]
struct Solution<F> {
    /// By node. `None` for a value that no execution computes.
    facts: Vec<Option<F>>,
    /// By node: `UNSEEN`, `OPEN`, or its number in postorder.
    order: Vec<u32>,
    /// The nodes that have such a number, by it, from 1.
    solved: Vec<u32>,
    /// The open nodes, each with the rank of its next input.
    stack: Vec<(u32, usize)>,
}

pub(crate) struct Solver<A: Analysis> {
    analysis: A,
    graph: Rc<RefCell<Graph>>,
    solution: RefCell<Solution<A::Fact>>,
}

impl<A: Analysis> Solver<A> {
    pub(crate) fn new(model: &Model<'_>, analysis: A) -> Self {
        Self { analysis, graph: Graph::of(model), solution: RefCell::default() }
    }

    /// The fact of a scalar, pointer or handle, or of the part of a composite that `path` leads to.
    pub(crate) fn fact(&self, model: &Model<'_>, id: Id, path: &[u32]) -> A::Fact {
        self.fact_of(model, Key::value(Context::ANY, id, path))
    }

    pub(super) fn fact_within(&self, model: &Model<'_>, frame: Frame, id: Id) -> A::Fact {
        let context = self.graph.borrow_mut().contexts.within(frame);
        self.fact_of(model, Key::value(context, id, &[]))
    }

    /// That of a node in a slice that has been solved.
    pub(super) fn solved(&self, node: u32) -> A::Fact {
        self.solution.borrow().facts.get(node as usize).cloned().flatten().unwrap_or_default()
    }

    pub(super) fn fact_of(&self, model: &Model<'_>, key: Key) -> A::Fact {
        let (graph, solution) = (&mut *self.graph.borrow_mut(), &mut *self.solution.borrow_mut());
        if !graph.allowance.begin(model.defs.get(key.id).offset) {
            return A::Fact::default();
        }
        let node = graph.node(model, &key);
        if solution.order.get(node as usize).is_none_or(|order| *order == UNSEEN) {
            let earlier = solution.solved.len();
            let in_cycles = self.search(model, graph, solution, node);
            if !in_cycles.is_empty() {
                self.iterate(model, graph, solution, earlier, &in_cycles);
            }
        }
        solution.facts[node as usize].clone().filter(|_| !graph.allowance.is_spent()).unwrap_or_default()
    }

    /// Solves each new node after its inputs, depth first. Returns those that had to go without an input.
    fn search(&self, model: &Model<'_>, graph: &mut Graph, solution: &mut Solution<A::Fact>, root: u32) -> Vec<u32> {
        let (stack, mut in_cycles) = (&mut solution.stack, Vec::new());
        let mut entered = Some(root);
        stack.clear();
        loop {
            if let Some(node) = entered.take() {
                graph.expand(model, node, |kind| A::needs(kind, 0) || A::needs(kind, 1));
                if solution.order.len() < graph.nodes.len() {
                    let count = graph.nodes.capacity().min(4 * graph.nodes.len()).max(32);
                    solution.facts.resize(count, None);
                    solution.order.resize(count, UNSEEN);
                    solution.solved.reserve(count - solution.solved.len());
                }
                solution.order[node as usize] = OPEN;
                stack.push((node, 0));
            }
            let Some((node, rank)) = stack.last_mut().filter(|_| !graph.allowance.is_spent()) else { return in_cycles };
            let (node, kind, inputs) = (*node, graph.nodes[*node as usize].kind, graph.inputs_of(*node));
            let fact_of = |input: u32| solution.facts[input as usize].as_ref();
            match inputs.get(*rank).copied() {
                Some(_) if !A::needs(kind, *rank) => {
                    *rank += 1;
                    continue;
                }
                Some(input) if solution.order[input as usize] == UNSEEN => {
                    entered = Some(input);
                    continue;
                }
                Some(input)
                    if fact_of(input).is_some_and(|it| A::is_absorbing(kind, *rank, it, fact_of(inputs[0]))) =>
                {
                    solution.facts[node as usize] = Some(A::Fact::default());
                }
                Some(input) => {
                    if solution.order[input as usize] == OPEN {
                        in_cycles.push(node);
                    }
                    *rank += 1;
                    continue;
                }
                None => _ = self.update(model, graph, &mut solution.facts, node),
            }
            solution.solved.push(node);
            solution.order[node as usize] = solution.solved.len() as u32;
            stack.pop();
        }
    }

    /// Brings the nodes after the `earlier` ones to a fixed point. No earlier node depends on them.
    ///
    /// Each round goes in postorder, so a node with many inputs is updated once a round, and not once for each of them.
    fn iterate(
        &self,
        model: &Model<'_>,
        graph: &Graph,
        solution: &mut Solution<A::Fact>,
        earlier: usize,
        stale: &[u32],
    ) {
        let Solution { facts, order, solved, .. } = solution;
        let mut uses = Vec::new();
        for &user in &solved[earlier..] {
            let inputs = graph.inputs_of(user).iter().filter(|input| order[**input as usize] as usize > earlier);
            uses.extend(inputs.map(|input| (*input, user)));
        }
        uses.sort_unstable();
        let task = |round: u32, node: u32| Reverse((round, order[node as usize], node));
        let mut pending: BinaryHeap<_> = stale.iter().map(|node| task(0, *node)).collect();
        while let Some(next @ Reverse((round, position, node))) = pending.pop() {
            if !graph.allowance.spend(1) {
                return;
            }
            if pending.peek() != Some(&next) && self.update(model, graph, facts, node) {
                let users = equal_range(&uses, node, |it| it.0).iter();
                pending.extend(users.map(|&(_, user)| task(round + u32::from(order[user as usize] <= position), user)));
            }
        }
    }

    /// Whether the fact of `index` changed.
    fn update(&self, model: &Model<'_>, graph: &Graph, facts: &mut [Option<A::Fact>], index: u32) -> bool {
        let (node, inputs) = (&graph.nodes[index as usize], graph.inputs_of(index));
        graph.allowance.spend(inputs.len() / 4);
        let inputs = inputs.iter().map(|input| facts[*input as usize].as_ref());
        let derived = match node.kind {
            Kind::Choice => any_of::<A>(inputs),
            _ => {
                let mut given = SmallVec::<[_; 4]>::new();
                inputs.for_each(|fact| given.push(fact));
                self.analysis.derive(model, node, &given)
            }
        };
        let Some(mut derived) = derived else { return false };
        self.analysis.annotate(model, node, &mut derived);
        match &mut facts[index as usize] {
            Some(fact) => A::widen(fact, &derived),
            unset => unset.replace(derived).is_none(),
        }
    }
}

/// The fact that holds for whichever of `options` is taken.
pub(crate) fn any_of<'f, A: Analysis<Fact: 'f>>(
    options: impl IntoIterator<Item = Option<&'f A::Fact>>,
) -> Option<A::Fact> {
    let mut options = options.into_iter().flatten();
    let mut fact = options.next()?.clone();
    options.for_each(|other| _ = A::widen(&mut fact, other));
    Some(fact)
}
