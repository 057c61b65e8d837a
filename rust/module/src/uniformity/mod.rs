//! Whether invocations that run together disagree on a value, or on the way to an instruction.
//!
//! Certainty comes from witnesses. The built-ins that number invocations are given their values in 64 sample
//! invocations, and integer arithmetic on them is carried out. So `index % 4` is known to differ, and `index / 64` in a
//! workgroup of 64 is not, nor is `index` under `if (index == 0)`.

mod control;
mod facts;
mod inputs;
mod samples;
mod values;

use std::rc::Rc;

pub use samples::Group;

use crate::flow::{BlockStates, Solver};
use crate::{Id, Inst, Model};
use control::Executors;
use values::Variation;

/// Why a value differs between invocations, from the weakest evidence to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It depends on data that each invocation has of its own, which may all be equal.
    Data,
    /// It is computed from an interpolated input or the invocation's position.
    Position,
    /// It, or something that it is computed from, is decorated `NonUniform`.
    Marked,
    /// Two sample invocations disagree, given a guess: of a size, an unknown operand, a path or an iteration.
    Likely,
    /// Two invocations disagree whenever the instruction runs. Only this can make a module invalid.
    Certain,
}

#[derive(Clone, Copy)]
pub struct Disagreement {
    pub certainty: Certainty,
    /// The decorated id for `Certainty::Marked`, else the Input variable.
    pub origin: Id,
    /// For a pointer or handle, how its descriptor is picked.
    pub pick: Option<Pick>,
}

#[derive(Clone, Copy)]
pub struct Pick {
    /// An access chain with an index that is no constant.
    pub chain: Id,
    /// The array of descriptors.
    pub variable: Id,
}

/// A branch that some invocations of a group take on the way to an instruction, and others do not.
#[derive(Clone, Copy)]
pub struct Divergence {
    /// `Certain`, `Likely` or `Position`.
    pub certainty: Certainty,
    /// The offset of the branch.
    pub branch: u32,
    pub origin: Id,
}

struct Uniformity {
    values: Solver<Variation>,
    executors: BlockStates<Executors>,
}

impl Uniformity {
    fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self { values: Solver::new(model, Variation::default()), executors: BlockStates::new() })
    }

    fn executors(&self, model: &Model<'_>, inst: Inst<'_>) -> Executors {
        self.executors
            .state(model, model.block_at(inst), |branch, edges| control::split(model, &self.values, branch, edges))
    }
}

impl Model<'_> {
    /// Why the invocations of a `group` that execute `user` together disagree on `id`, or on the part of it that `path`
    /// leads to. A pointer or handle stands for its descriptor.
    pub fn disagreement(&self, id: Id, path: &[u32], user: Inst<'_>, group: Group) -> Option<Disagreement> {
        let uniformity = Uniformity::of(self);
        let fact = uniformity.values.fact(self, id, path);
        let (certainty, origin) = fact.certainty(group, samples::ALL)?;
        let executors = uniformity.executors(self, user);
        // A test of the value itself, as in a loop over its distinct values, leaves invocations that agree.
        let do_agree = executors.are_singled_out
            || (certainty == Certainty::Likely && fact.certainty(group, executors.most)?.0 != Certainty::Likely);
        let is_certain = certainty == Certainty::Likely && fact.certainly_differs(group, executors.present);
        let certainty = if is_certain { Certainty::Certain } else { certainty };
        (!do_agree && self.can_execute(user)).then_some(Disagreement { certainty, origin, pick: fact.pick })
    }

    /// The branch that keeps some invocations of a `group` from executing `inst` with the others.
    pub fn divergence(&self, inst: Inst<'_>, group: Group) -> Option<Divergence> {
        Uniformity::of(self).executors(self, inst).divergence(group).filter(|_| self.can_execute(inst))
    }
}
