//! Whether invocations that run together disagree on a value, or on the way to an instruction.
//!
//! Certainty comes from witnesses. The built-ins that number invocations are given their values in 64 sample
//! invocations, and integer arithmetic on them is carried out. So `index % 4` is known to differ, and `index / 64` in a
//! workgroup of 64 is not, nor is `index` under `if (index == 0)`.

mod control;
mod inputs;
mod samples;
mod values;

use std::cell::OnceCell;
use std::rc::Rc;

pub use samples::Group;

use crate::flow::Solver;
use crate::{Id, Inst, Model};
use control::Executors;
use values::Variation;

/// Why a value differs between invocations, from the weakest evidence to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It depends on data that each invocation has of its own, which may all be equal.
    Data,
    /// It is computed from an interpolated input or the invocation's position.
    Position,
    /// It, or something that it is computed from, is decorated `NonUniform`.
    Marked,
    /// Two sample invocations disagree.
    Certain,
}

#[derive(Clone, Copy)]
pub struct Disagreement {
    pub evidence: Evidence,
    /// The decorated id for `Evidence::Marked`, else the Input variable.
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
    /// `Certain` or `Position`.
    pub evidence: Evidence,
    /// The offset of the branch.
    pub branch: u32,
    pub origin: Id,
}

struct Uniformity {
    values: Solver<Variation>,
    /// By block.
    executors: OnceCell<Vec<Executors>>,
}

impl Uniformity {
    fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self { values: Solver::new(model, Variation::new(model)), executors: OnceCell::new() })
    }

    fn executors(&self, model: &Model<'_>, inst: Inst<'_>) -> Executors {
        self.executors.get_or_init(|| control::executors(model, &self.values))[model.block_at(inst) as usize]
    }
}

impl Model<'_> {
    /// Why the invocations of a `group` that execute `user` together disagree on `id`, or on the part of it that `path`
    /// leads to. A pointer or handle stands for its descriptor.
    pub fn disagreement(&self, id: Id, path: &[u32], user: Inst<'_>, group: Group) -> Option<Disagreement> {
        let uniformity = Uniformity::of(self);
        let fact = uniformity.values.fact(self, id, path);
        let (evidence, origin) = fact.evidence(group, samples::ALL)?;
        let executors = uniformity.executors(self, user);
        // A test of the value itself, as in a loop over its distinct values, leaves invocations that agree.
        let is_settled = executors.are_singled_out
            || (evidence == Evidence::Certain && fact.evidence(group, executors.most)?.0 != Evidence::Certain);
        (!is_settled && self.can_execute(user)).then_some(Disagreement { evidence, origin, pick: fact.pick })
    }

    /// The branch that keeps some invocations of a `group` from executing `inst` with the others.
    pub fn divergence(&self, inst: Inst<'_>, group: Group) -> Option<Divergence> {
        Uniformity::of(self).executors(self, inst).divergence(group).filter(|_| self.can_execute(inst))
    }
}
