//! Executes a step, and those that only work on registers.

use spvcheck_module::constants::{NoValue, Operation as O, Scalar, Undefined};

use super::faults::Origin;
use super::{Lane, Machine, Running, Stop};
use crate::Use;
use crate::program::{Register, Step};
use crate::value::{Sources, Value, in_canonical_order};

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn execute(&mut self, step: &Step) -> Running {
        match *step {
            Step::Copy { to, from } => self.copy(to, from),
            Step::Compute { to, operation, from, source, result } => {
                return self.compute(to, operation, from, source, result);
            }
            Step::Derive { to, operation, ref from, scalar } => {
                let from = self.program.list(from);
                let is_uniform = from.iter().all(|register| self.registers.slot(*register).is_uniform());
                self.spend(from.len() * if is_uniform { 1 } else { self.active.len() })?;
                return self.set_each(to, is_uniform, |machine, lane| {
                    Ok(Value::derived(operation, from.iter().map(|from| machine.registers.get(*from, lane)), scalar))
                });
            }
            Step::Observe { ref from } => {
                for register in self.program.list(from) {
                    self.for_each_value(*register, |machine, lane, value| machine.observe(value, lane, Use::Store))?;
                }
            }
            Step::Index { to, base, index, width, stride, length } => {
                return self.index(to, [base, index], width, stride, length);
            }
            Step::CheckIndex { index, width, length } => return self.check_index(index, width, length),
            Step::Load { to, place } => return self.load(to, place),
            Step::Speculate { to, place } => return self.speculate(to, place),
            Step::Confirm { place, condition, when } => return self.confirm(place, condition, when),
            Step::Store { from, place } => return self.store(from, place),
            Step::Atomic { to, place, update, semantics } => return self.atomic(to, place, update, semantics),
            Step::Declare { object } => return self.declare(object),
            Step::Clobber { to, pointer, size } => return self.clobber(to, pointer, size),
            Step::Transfer { to, from, count } => return self.transfer([to, from, count]),
            Step::AsynchronousCopy { to, from, size } => return self.copy_asynchronously(to, from, size),
            Step::WaitForEvents { count, events } => return self.wait_for_events(count, events),
            Step::Matrix { pointer, stride, unit, lines, line_bytes, scope, is_store } => {
                return self.access_matrix([pointer, stride], unit, [lines, line_bytes], scope, is_store);
            }
            Step::SetPrimitiveCount(count) => self.set_primitive_count(count),
            Step::EmitOutputs => return self.emit_outputs(),
            Step::Fence(semantics) => self.steps += self.clocks.fence(&self.active, semantics),
            Step::Barrier(scope) => self.steps += self.clocks.barrier(&self.active, scope),
            Step::Gather(scope) => return self.gather(scope),
            Step::Group { to, from, operation, scope, scalar } => {
                return self.collective(to, from, operation, scope, scalar);
            }
        }
        Ok(())
    }

    /// Visits the first active invocation alone if all have the same value.
    pub(super) fn for_each_value(
        &mut self,
        register: Register,
        mut visit: impl FnMut(&mut Self, Lane, Value) -> Running,
    ) -> Running {
        let count = if self.registers.slot(register).is_uniform() { 1 } else { self.active.len() };
        self.spend(count)?;
        (0..count)
            .try_for_each(|index| visit(self, self.active[index], self.registers.get(register, self.active[index])))
    }

    #[inline(always)]
    pub(super) fn copy(&mut self, to: Register, from: Register) {
        let (source, values) = (self.registers.slot(from), &self.registers.values);
        let first = values[source.of(self.active[0])];
        // A loop's counter is the same for all that are in the loop, though not for the others.
        let last = self.active[self.active.len() - 1];
        let is_first = |lane: &Lane| values[source.of(*lane)] == first;
        if source.is_uniform() || (is_first(&last) && self.active.iter().all(is_first)) {
            return self.set_for_all(to, first);
        }
        let (target, lowest) = (self.target(to), self.active[0]);
        self.steps += self.active.len() as u64 / 4;
        if usize::from(last - lowest) < self.active.len() {
            self.registers.values.copy_within(source.of(lowest)..=source.of(last), target.of(lowest));
        } else {
            let values = &mut self.registers.values;
            self.active.iter().for_each(|lane| values[target.of(*lane)] = values[source.of(*lane)]);
        }
    }

    fn compute(&mut self, to: Register, operation: O, from: [Register; 4], source: Scalar, result: Scalar) -> Running {
        if !self.is_compared[self.step as usize] {
            self.compare(operation, from, source);
        }
        /// Compiles the loop over the invocations for each of the common operations, which have two operands at most.
        macro_rules! specialize {
            (on any type: $($common:ident)+; on 32-bit floats: $($float:ident)+) => {
                match operation {
                    $(O::$common => self.compute_each::<2>(to, from, || (O::$common, [source, result])),)+
                    $(O::$float if [source, result] == [Scalar::FLOAT; 2] => {
                        self.compute_each::<2>(to, from, || (O::$float, [Scalar::FLOAT; 2]))
                    })+
                    other => self.compute_each::<4>(to, from, || (other, [source, result])),
                }
            };
        }
        specialize! {
            on any type: IAdd ISub IMul BitwiseAnd BitwiseOr ShiftLeftLogical ShiftRightLogical UConvert SConvert IEqual
                ULessThan SLessThan;
            on 32-bit floats: FAdd FSub FMul FDiv
        }
    }

    /// `what` gives the operation and its types. Each closure gets a function of its own, with those folded in.
    #[inline(never)]
    fn compute_each<const OPERANDS: usize>(
        &mut self,
        to: Register,
        from: [Register; 4],
        what: impl FnOnce() -> (O, [Scalar; 2]),
    ) -> Running {
        let (operation, types) = what();
        let slots: [_; OPERANDS] = std::array::from_fn(|index| self.registers.slot(from[index]));
        let is_uniform = slots.iter().all(|slot| slot.is_uniform());
        let (target, count) =
            if is_uniform { (self.registers.scratch(), 1) } else { (self.target(to), self.active.len()) };
        // This loop leaves the machine alone, so that all it needs stays in the processor's registers.
        let (values, mut failures) = (&mut self.registers.values[..], Vec::new());
        for &lane in &self.active[..count] {
            let operand = |index: usize| slots.get(index).map_or(Value::known(0), |slot| values[slot.of(lane)]);
            match Value::compute(operation, [operand(0), operand(1), operand(2), operand(3)], types[0], types[1]) {
                Ok(value) => values[target.of(lane)] = value,
                Err(reason) => failures.push((lane, reason)),
            }
        }
        self.steps += if is_uniform { 0 } else { count as u64 };
        for (lane, reason) in failures {
            self.registers.values[target.of(lane)] = self.without_value(reason, operation, from, lane, types)?;
        }
        if is_uniform {
            self.set_for_all(to, self.registers.values[target.of(0)]);
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn without_value(
        &mut self,
        reason: NoValue,
        operation: O,
        from: [Register; 4],
        lane: Lane,
        [source, result]: [Scalar; 2],
    ) -> Running<Value> {
        let operands = from.map(|register| self.registers.get(register, lane));
        let guess = match reason {
            NoValue::Undefined(Undefined::NegativeRemainder) => Value::compute(O::SMod, operands, source, result).ok(),
            _ => None,
        };
        let guess =
            guess.unwrap_or_else(|| Value::derived(operation as u64, in_canonical_order(operation, operands), result));
        let NoValue::Undefined(reason) = reason else { return Ok(guess) };
        let [a, b, ..] = operands;
        let deciding = match reason {
            Undefined::DivisionByZero | Undefined::ShiftTooFar => &[b][..],
            Undefined::NegativeRemainder if source.signed(a.bits) >= 0 => &[b],
            Undefined::NegativeRemainder => &[a],
            Undefined::OutsideDomain if source.float(a.bits).is_some_and(|x| x < 0.0) => &[a],
            _ => &operands[operation.restricted_operands()],
        };
        if reason == Undefined::DivisionByZero && b.symbol != 0 && !b.is(Sources::DATA) {
            return Err(Stop::Precondition(b.sources));
        }
        if deciding.iter().any(|operand| operand.symbol != 0 || operand.is(Sources::DATA | Sources::PARAMETERS)) {
            return Ok(guess);
        }
        let operands = operands.map(|it| (it.symbol == 0 && !it.is(Sources::DATA)).then_some(it.bits));
        Ok(self
            .undefined(Origin::Operands { offset: self.offset, lane, reason, operands, scalar: source })
            .unwrap_or(guess))
    }
}
