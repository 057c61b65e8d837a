//! Bounds work that is a product of two sizes: that of the analysis of values, of rules, and of checks between modules.

use std::cell::Cell;
use std::rc::Rc;

use crate::{Inst, Model};

const FREE_STEPS: usize = 1 << 21;
const STEPS_PER_WORD: usize = 16;

/// A number of steps that is linear in the size of the input.
pub struct Allowance {
    steps_left: Cell<usize>,
    /// The offset of the last instruction that was asked about while there were steps left.
    subject: Cell<u32>,
}

impl Allowance {
    #[inline]
    pub fn new(free_steps: usize, words: usize) -> Self {
        let steps = free_steps.saturating_add(STEPS_PER_WORD.saturating_mul(words));
        Self { steps_left: Cell::new(steps), subject: Cell::new(0) }
    }

    /// That of the analysis of values.
    pub(crate) fn of(model: &Model<'_>) -> Rc<Self> {
        model.memo(|| Self::new(FREE_STEPS, model.words.len()))
    }

    /// False once the allowance is spent.
    #[inline]
    pub fn spend(&self, steps: usize) -> bool {
        self.steps_left.set(self.steps_left.get().saturating_sub(steps));
        !self.is_spent()
    }

    pub(super) fn steps_left(&self) -> usize {
        self.steps_left.get()
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.steps_left.get() == 0
    }

    /// Begins the work on the instruction at `offset`, if there are steps left.
    pub(super) fn begin(&self, offset: u32) -> bool {
        if !self.is_spent() {
            self.subject.set(offset);
        }
        self.spend(1)
    }
}

impl<'a> Model<'a> {
    /// The instruction at which the analysis of values gave up. From there on it knew nothing, so whoever asked it must
    /// not call the module valid.
    #[inline(always)]
    pub fn flow_gave_up_at(&self) -> Option<Inst<'a>> {
        self.existing_memo::<Allowance>().filter(|it| it.is_spent()).map(|it| self.inst_at(it.subject.get()))
    }
}
