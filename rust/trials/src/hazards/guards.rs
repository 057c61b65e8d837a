//! The upper bounds that branches put on integers, as a loop's test does on its counter.

use spvcheck_grammar::Op;
use spvcheck_module::constants::Scalar;
use spvcheck_module::{BlockIndex, Id, Inst, Model};

use super::ranges::Range;

/// Earlier guards are forgotten, which keeps the time linear.
const MOST_GUARDS: usize = 16;

/// In the blocks that `block` dominates, `value` is no greater than `most`.
struct Guard {
    value: Id,
    /// Where `value` is loaded from a whole variable: that, and the definition that reaches the load.
    source: Option<(Id, u32)>,
    block: BlockIndex,
    most: u64,
    /// From here on the bits are those of negative numbers, which pass the test too.
    negative: u64,
}

#[derive(Default)]
pub(super) struct Guards(Vec<Guard>);

impl Guards {
    /// Notes what an `OpBranchConditional` tells, if it compares a value that `is_wanted` with a constant.
    pub fn add(&mut self, model: &Model<'_>, branch: Inst<'_>, is_wanted: impl Fn(Id) -> bool) -> Option<()> {
        let (mut test, mut targets) = (model.def(branch.id(0)), [branch.id(1), branch.id(2)]);
        if test.op == Op::LogicalNot {
            test = model.def(test.id(0));
            targets.reverse();
        }
        let (target, excluded) = match test.op {
            Op::ULessThan | Op::SLessThan => (targets[0], 1),
            Op::ULessThanEqual | Op::SLessThanEqual => (targets[0], 0),
            Op::UGreaterThanEqual | Op::SGreaterThanEqual => (targets[1], 1),
            Op::UGreaterThan | Op::SGreaterThan => (targets[1], 0),
            _ => return None,
        };
        let (value, block) = (Some(test.id(0)).filter(|id| is_wanted(*id))?, model.block_of(target));
        let most = model.default_value(test.id(1))?.checked_sub(excluded)?;
        (targets[0] != targets[1] && model.cfg.predecessors.edges(block).len() == 1).then_some(())?;
        let is_signed =
            matches!(test.op, Op::SLessThan | Op::SLessThanEqual | Op::SGreaterThan | Op::SGreaterThanEqual);
        let negative = if is_signed { 1 << (Scalar::of(model.type_of(value)).width - 1) } else { u64::MAX };
        let load = Some(model.def(value)).filter(|inst| inst.op == Op::Load);
        let source = load.and_then(|load| Some((load.id(0), model.reaching_definition(load)?)));
        if self.0.len() == MOST_GUARDS {
            self.0.remove(0);
        }
        self.0.push(Guard { value, source, block, most, negative });
        Some(())
    }

    /// What is left of the `range` of `value` in `block`.
    #[inline]
    pub fn narrow(&self, model: &Model<'_>, value: Id, block: BlockIndex, range: Range) -> Range {
        self.narrow_by(model, block, range, |guard| guard.value == value)
    }

    /// The same for a load, which can repeat one that was tested.
    pub fn narrow_load(&self, model: &Model<'_>, load: Inst<'_>, block: BlockIndex, range: Range) -> Range {
        let is_repeated =
            |(variable, definition)| variable == load.id(0) && model.reaching_definition(load) == Some(definition);
        self.narrow_by(model, block, range, |guard| guard.source.is_some_and(is_repeated))
    }

    #[inline]
    fn narrow_by(&self, model: &Model<'_>, block: BlockIndex, range: Range, applies: impl Fn(&Guard) -> bool) -> Range {
        let guards = self.0.iter().filter(|it| model.cfg.dominators.dominates(it.block, block) && applies(it));
        guards
            .fold(range, |range, guard| if range.is_below(guard.negative) { range.at_most(guard.most) } else { range })
    }
}
