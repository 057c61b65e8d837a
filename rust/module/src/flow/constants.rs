//! The few values that a scalar can have, where they follow from constants alone.

use std::cell::OnceCell;
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};
use spvcheck_grammar::Op;

use super::values::literal;
use super::{Analysis, Kind, Reached, Solver, Source, any_of, compute, propagate};
use crate::{Id, Inst, Model};

/// The bits of each value that a scalar can have. Empty if they are unknown, or more than four.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Possible(SmallVec<[u64; 4]>);

impl Possible {
    const MAX: usize = 4;

    pub fn values(&self) -> &[u64] {
        &self.0
    }

    /// One of the values, if all of them are `faulty`. A single faulty one might be kept from its use by a test.
    pub fn always(&self, faulty: impl Fn(u64) -> bool) -> Option<u64> {
        self.0.first().copied().filter(|_| self.0.iter().all(|bits| faulty(*bits)))
    }

    pub fn sole(&self) -> Option<u64> {
        self.0.first().copied().filter(|_| self.0.len() == 1)
    }
}

struct Constants;

impl Analysis for Constants {
    type Fact = Possible;

    fn derive(&self, model: &Model<'_>, source: &Source, inputs: &[Option<&Possible>]) -> Option<Possible> {
        Some(match source.kind {
            Kind::Constant(bits) => Possible(smallvec![bits]),
            Kind::Select => match inputs[0]?.sole() {
                Some(condition) => inputs[if condition == 0 { 2 } else { 1 }]?.clone(),
                None => any_of::<Self>(inputs[1..].iter().copied())?,
            },
            Kind::Switch(_) => any_of::<Self>(inputs[1..].iter().copied())?,
            Kind::Operation => {
                let mut combinations = vec![SmallVec::<[u64; 3]>::new()];
                for input in inputs {
                    let values = (*input)?.values();
                    let longer = |known: &SmallVec<_>, bits: &u64| known.iter().chain([bits]).copied().collect();
                    combinations =
                        combinations.iter().flat_map(|known| values.iter().map(|bits| longer(known, bits))).collect();
                }
                let result = |operands: &SmallVec<[u64; 3]>| {
                    Possible(compute(model, model.def(source.id), operands).into_iter().collect())
                };
                let results: Vec<_> = combinations.iter().map(result).collect();
                any_of::<Self>(results.iter().map(Some)).unwrap_or_default()
            }
            _ => Possible::default(),
        })
    }

    fn follows(kind: Kind) -> bool {
        !matches!(kind, Kind::Mixture | Kind::Fetched | Kind::Descriptor)
    }

    fn widen(fact: &mut Possible, other: &Possible) -> bool {
        let count = fact.0.len();
        for bits in other.0.iter().filter(|_| count != 0) {
            if !fact.0.contains(bits) {
                fact.0.push(*bits);
            }
        }
        if other.0.is_empty() || fact.0.len() > Possible::MAX {
            fact.0.clear();
        }
        fact.0.len() != count
    }
}

/// Specialization constants count as unknown.
struct KnownValues {
    solver: Solver<Constants>,
    /// By block, whether constant conditions let it run.
    is_live: OnceCell<Vec<Live>>,
}

#[derive(Clone, Copy)]
struct Live(bool);

impl Reached for Live {
    const AT_ENTRY: Self = Self(true);

    fn or(self, other: Self) -> Self {
        Self(self.0 || other.0)
    }
}

impl KnownValues {
    fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self { solver: Solver::new(model, Constants), is_live: OnceCell::new() })
    }
}

impl Model<'_> {
    /// The values of the scalar `id`, or of the part of a composite that `path` leads to.
    pub fn possible_values(&self, id: Id, path: &[u32]) -> Possible {
        self.spelled_value(id, path).unwrap_or_else(|| KnownValues::of(self).solver.fact(self, id, path))
    }

    /// The same for a constant scalar or vector, which takes no analysis.
    pub fn spelled_value(&self, id: Id, path: &[u32]) -> Option<Possible> {
        let def = self.def(id);
        let scalar = match (def.op, path) {
            (Op::ConstantComposite | Op::SpecConstantComposite, [index]) => def.id(*index as usize),
            (Op::ConstantCompositeReplicateEXT, [_]) => def.id(0),
            _ => id,
        };
        literal(self, scalar).map(|bits| Possible(smallvec![bits]))
    }

    /// False where no branch leads to `inst`, or only one that constants keep from being taken.
    pub fn can_execute(&self, inst: Inst<'_>) -> bool {
        let find = || {
            propagate(self, |Live(is_live), branch, edges| {
                let condition = self.possible_values(branch.id(0), &[]);
                let taken: Vec<_> =
                    condition.values().iter().map(|bits| super::Edge::taken(self, branch, *bits)).collect();
                let can_take = |target| taken.is_empty() || taken.contains(&target);
                edges.iter_mut().for_each(|edge| edge.state = Live(is_live && can_take(edge.target)));
            })
        };
        let block = self.block_at(inst);
        self.is_reachable(block) && KnownValues::of(self).is_live.get_or_init(find)[block as usize].0
    }
}
