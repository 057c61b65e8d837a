//! Computes a fact for each node of the graph, as far as it has been explored.

use std::cell::RefCell;
use std::collections::VecDeque;

use smallvec::SmallVec;

use super::graph::{Graph, Key, Kind, Source};
use crate::{Id, Model};

pub(crate) trait Analysis {
    type Fact: Clone + Default;

    /// The fact of a node that is no plain choice, from those of its inputs. `None` while that has to wait.
    fn derive(&self, model: &Model<'_>, source: &Source, inputs: &[Option<&Self::Fact>]) -> Option<Self::Fact>;

    /// Makes `fact` hold for `other` too. True if that changed it, which can happen only a few times.
    fn widen(fact: &mut Self::Fact, other: &Self::Fact) -> bool;

    /// Whether the inputs of such a node matter.
    fn follows(_kind: Kind) -> bool {
        true
    }

    /// Adds what the node's own id tells.
    fn annotate(&self, _model: &Model<'_>, _source: &Source, _fact: &mut Self::Fact) {}
}

pub(crate) struct Solver<A: Analysis> {
    analysis: A,
    graph: RefCell<Graph>,
    /// By node. `None` for a value that no execution computes.
    facts: RefCell<Vec<Option<A::Fact>>>,
}

impl<A: Analysis> Solver<A> {
    pub(crate) fn new(model: &Model<'_>, analysis: A) -> Self {
        Self { analysis, graph: RefCell::new(Graph::new(model)), facts: RefCell::default() }
    }

    /// The fact of a scalar, pointer or handle, or of the part of a composite that `path` leads to.
    pub(crate) fn fact(&self, model: &Model<'_>, id: Id, path: &[u32]) -> A::Fact {
        let (mut graph, mut facts) = (self.graph.borrow_mut(), self.facts.borrow_mut());
        let node = graph.explore(model, Key::value(0, id, path), A::follows) as usize;
        if node >= facts.len() {
            self.solve(model, &graph, &mut facts);
        }
        facts[node].clone().unwrap_or_default()
    }

    /// No earlier node has a new one as input, so only the new ones can change.
    fn solve(&self, model: &Model<'_>, graph: &Graph, facts: &mut Vec<Option<A::Fact>>) {
        let (first, end) = (facts.len(), graph.sources.len());
        facts.resize(end, None);
        let mut users = vec![SmallVec::<[u32; 4]>::new(); end - first];
        for node in first..end {
            for input in graph.inputs_of(node).iter().filter_map(|input| (*input as usize).checked_sub(first)) {
                users[input].push(node as u32);
            }
        }
        let mut changed: VecDeque<usize> =
            (first..end).rev().filter(|node| self.update(model, graph, facts, *node, None)).collect();
        while let Some(input) = changed.pop_front() {
            let users = users[input - first].iter().map(|user| *user as usize);
            changed.extend(users.filter(|user| self.update(model, graph, facts, *user, Some(input))));
        }
    }

    /// Whether the fact of `node` changed, now that that of `cause` has.
    fn update(
        &self,
        model: &Model<'_>,
        graph: &Graph,
        facts: &mut [Option<A::Fact>],
        node: usize,
        cause: Option<usize>,
    ) -> bool {
        /// A choice of more inputs is only widened by the one that changed, which keeps the work linear.
        const WIDE: usize = 32;
        let (source, inputs) = (&graph.sources[node], graph.inputs_of(node));
        let options = if matches!(source.kind, Kind::Switch(_)) { &inputs[1..] } else { inputs };
        let fact_of = |input: &u32| facts[*input as usize].as_ref();
        let derived = match (source.kind, cause) {
            (Kind::Choice | Kind::Switch(_), Some(cause)) if options.len() > WIDE => {
                facts[cause].clone().filter(|_| options.len() == inputs.len() || cause != inputs[0] as usize)
            }
            (Kind::Switch(_), _) if options.len() > WIDE => any_of::<A>(options.iter().map(fact_of)),
            (Kind::Choice, _) => any_of::<A>(options.iter().map(fact_of)),
            _ => self.analysis.derive(model, source, &inputs.iter().map(fact_of).collect::<SmallVec<[_; 4]>>()),
        };
        let Some(mut derived) = derived else { return false };
        self.analysis.annotate(model, source, &mut derived);
        match &mut facts[node] {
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
