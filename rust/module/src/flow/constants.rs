//! The few values that a scalar can have, where they follow from constants alone.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};
use spvcheck_grammar::{Capability, Op};

use super::contexts::Frame;
use super::values::literal;
use super::{Allowance, Analysis, BlockStates, Kind, Node, Reached, Solver, any_of, taken};
use crate::constants::Computation;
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

    fn derive(&self, model: &Model<'_>, node: &Node, inputs: &[Option<&Possible>]) -> Option<Possible> {
        Some(match node.kind {
            Kind::Constant(bits) => Possible(smallvec![bits]),
            Kind::Select => match inputs[0]?.sole() {
                Some(condition) => inputs[if condition == 0 { 2 } else { 1 }]?.clone(),
                None => any_of::<Self>(inputs[1..].iter().copied())?,
            },
            Kind::Switch(_) => any_of::<Self>(inputs[1..].iter().copied())?,
            Kind::Element => inputs[0]?.clone(),
            Kind::Operation => {
                let operands: SmallVec<[&Possible; 3]> = inputs.iter().copied().collect::<Option<_>>()?;
                Computation::of(model, model.def(node.id())).and_then(|it| operate(it, &operands)).unwrap_or_default()
            }
            _ => Possible::default(),
        })
    }

    fn needs(kind: Kind, rank: usize) -> bool {
        match kind {
            Kind::Switch(_) => rank != 0,
            Kind::Element => rank == 0,
            Kind::CrossComponent | Kind::Fetched | Kind::Descriptor => false,
            _ => true,
        }
    }

    fn is_absorbing(kind: Kind, rank: usize, input: &Possible, first_input: Option<&Possible>) -> bool {
        let may_be_left_out = || rank == 0 || first_input.is_none_or(|condition| condition.sole().is_some());
        input.0.is_empty() && !(matches!(kind, Kind::Select) && may_be_left_out())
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

/// The results for every combination of the operands' values.
fn operate(computation: Computation, operands: &[&Possible]) -> Option<Possible> {
    let combination = |mut number: usize| {
        let pick = |operand: &&Possible| {
            let bits = operand.0[number % operand.0.len()];
            number /= operand.0.len();
            bits
        };
        operands.iter().map(pick).collect::<SmallVec<[u64; 3]>>()
    };
    let mut all: Option<Possible> = None;
    for number in 0..operands.iter().map(|operand| operand.0.len()).product() {
        let one = Possible(smallvec![computation.evaluate(&combination(number)).ok()?]);
        Constants::widen(all.get_or_insert_with(|| one.clone()), &one);
    }
    all
}

/// Specialization constants count as unknown.
pub(super) struct KnownValues {
    solver: Solver<Constants>,
    liveness: BlockStates<Live>,
}

/// Whether constant conditions let a block run.
#[derive(Clone, Copy)]
struct Live(bool);

impl Reached for Live {
    const AT_ENTRY: Self = Self(true);

    fn or(self, other: Self) -> Self {
        Self(self.0 || other.0)
    }
}

impl KnownValues {
    pub(super) fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self { solver: Solver::new(model, Constants), liveness: BlockStates::new() })
    }

    pub(super) fn within(&self, model: &Model<'_>, frame: Frame, id: Id) -> Possible {
        self.solver.fact_within(model, frame, id)
    }
}

impl Model<'_> {
    /// A value of some component of an operand, if all that it can have are faulty and `inst` can run.
    pub fn faulty_value(&self, inst: Inst<'_>, arg: usize, is_faulty: impl Fn(u64) -> bool) -> Option<u64> {
        let mut components = self.components(self.arg_type(inst, arg));
        let found = components.find_map(|path| self.possible_values(inst.id(arg), path.steps()).always(&is_faulty));
        found.filter(|_| self.can_execute(inst))
    }

    /// The values of the scalar `id`, or of the part of a composite that `path` leads to.
    pub fn possible_values(&self, id: Id, path: &[u32]) -> Possible {
        // Most operands that rules ask about are constants, which need no graph.
        let scalar = match (self.op_of(id), path) {
            (Op::ConstantComposite, [index]) => self.def(id).id(*index as usize),
            _ => id,
        };
        match literal(self, scalar) {
            Some(bits) => Possible(smallvec![bits]),
            None => KnownValues::of(self).solver.fact(self, id, path),
        }
    }

    /// False for dead code: no entry point or other module gets to `inst`, or only by a branch that constants rule out.
    pub fn can_execute(&self, inst: Inst<'_>) -> bool {
        let is_live = |block| {
            KnownValues::of(self).liveness.state(self, block, |branch, edges| {
                let condition = self.possible_values(branch.id(0), &[]);
                let targets: Vec<_> = condition.values().iter().map(|bits| taken(self, branch, *bits)).collect();
                edges.iter_mut().for_each(|edge| edge.state.0 &= targets.is_empty() || targets.contains(&edge.target));
            })
        };
        let block = self.block_at(inst);
        (!self.stages_at(inst).is_empty() || self.has(Capability::Linkage))
            && self.is_reachable(block)
            && is_live(block).0
            && !Allowance::of(self).is_spent()
    }
}
