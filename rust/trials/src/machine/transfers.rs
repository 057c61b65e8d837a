//! Accesses to many places at once: sized and asynchronous copies, and cooperative matrices.

use spvcheck_module::constants::Scalar;

use super::memory::Agent;
use super::{Lane, Machine, Running};
use crate::limits;
use crate::program::{Memory, Place, Pointer, Register, Scope, Storage, ZERO};
use crate::value::{Sources, Value};

/// What copying one cell costs.
const STEPS: usize = 10;

fn cell_at(offset: u64, shift: u32) -> Place {
    Place { pointer: ZERO, offset, size: 1 << shift, scalar: Scalar::int(8 << shift) }
}

/// A pointer that rests on all that `extent` does, as where it ends up does.
fn spanning(pointer: Value, extent: Value) -> Value {
    let sources = extent.sources - Sources::UNDEFINED;
    if extent.is(Sources::DATA) {
        Value { symbol: pointer.symbol ^ extent.symbol, ..pointer }.resting_on(sources)
    } else {
        pointer
    }
}

impl Machine<'_> {
    pub(super) fn transfer(&mut self, operands: [Register; 3]) -> Running {
        (0..self.active.len()).try_for_each(|index| {
            let lane = self.active[index];
            let [to, from, count] = operands.map(|register| self.registers.get(register, lane));
            if count.is(Sources::UNDEFINED) {
                return Ok(());
            }
            self.copy_bytes(lane, [to, from].map(|pointer| spanning(pointer, count)), [0; 2], count.bits)
        })
    }

    /// The copies of an event are made by a lane past those of the invocations, and its number is the event's value.
    pub(super) fn copy_asynchronously(&mut self, result: Register, operands: [Register; 5], size: u64) -> Running {
        let [to, from, count, stride, event] = operands.map(|register| self.registers.get(register, self.active[0]));
        let lane = self.lane_of(event).unwrap_or_else(|| {
            self.events += 1;
            (self.lanes + self.events % limits::EVENTS) as Lane
        });
        self.set_for_all(result, Value::known(lane.into()));
        let is_private = |pointer| matches!(self.object_of(pointer).storage, Storage::Private(_));
        if count.is(Sources::UNDEFINED) || is_private(to) || is_private(from) {
            return Ok(());
        }
        // The stride is for the side that is not the workgroup's.
        let is_gather = self.object_of(to).storage == Storage::Shared(Memory::Workgroup);
        let strides = if is_gather { [1, stride.bits] } else { [stride.bits, 1] };
        (0..count.bits).try_for_each(|element| {
            let offsets = strides.map(|stride| element.wrapping_mul(stride).wrapping_mul(size));
            self.copy_bytes(lane, [to, from].map(|pointer| spanning(pointer, count)), offsets, size)
        })
    }

    fn lane_of(&self, event: Value) -> Option<Lane> {
        let lanes = self.lanes as u64..(self.lanes + limits::EVENTS) as u64;
        (event == Value::known(event.bits) && lanes.contains(&event.bits)).then_some(event.bits as Lane)
    }

    /// An event that is not certain could be any.
    pub(super) fn wait_for_events(&mut self, count: Register, events: Place) -> Running {
        let lane = self.active[0];
        let [count, pointer] = [count, events.pointer].map(|register| self.registers.get(register, lane));
        let all = self.lanes as Lane..(self.lanes + limits::EVENTS) as Lane;
        if count != Value::known(count.bits) {
            self.clocks.complete_copies(all);
            return Ok(());
        }
        (0..count.bits).try_for_each(|index| {
            let place = Place { offset: index * u64::from(events.size), ..events };
            let event = self.load_for(Agent::non_atomic(lane), pointer, place)?;
            self.clocks.complete_copies(self.lane_of(event).map_or(all.clone(), |lane| lane..lane + 1));
            self.spend(STEPS)
        })
    }

    fn copy_bytes(&mut self, lane: Lane, [to, from]: [Value; 2], [target, source]: [u64; 2], count: u64) -> Running {
        let (agent, object) = (Agent::non_atomic(lane), self.object_of(to));
        let shift = object.shift.min(count.trailing_zeros());
        for byte in (0..count).step_by(1 << shift) {
            self.spend(STEPS)?;
            let value = self.load_for(agent, from, cell_at(source.wrapping_add(byte), shift))?;
            // Padding can be copied.
            let is_padding = value.is(Sources::UNDEFINED) && object.storage == Storage::Shared(Memory::Buffer);
            let value = if is_padding { Value::guessed(self.new_unknown(), Scalar::int(64), 0) } else { value };
            self.store_for(agent, to, cell_at(target.wrapping_add(byte), shift), value)?;
        }
        self.spend(1)
    }

    pub(super) fn access_matrix(
        &mut self,
        operands: [Register; 2],
        unit: u64,
        [lines, line_bytes]: [u64; 2],
        scope: Scope,
        is_store: bool,
    ) -> Running {
        for group in self.groups(scope) {
            let members = self.active[group].to_vec();
            let [pointer, stride] = operands.map(|register| self.registers.get(register, members[0]));
            let object = self.object_of(pointer);
            // The layout of a matrix in a buffer is the host's to choose.
            if object.storage != Storage::Shared(Memory::Workgroup) && (!is_store || stride.symbol != 0) {
                continue;
            }
            let shift = object.shift.min(line_bytes.trailing_zeros());
            for line in 0..lines {
                self.spend(1)?;
                for byte in (0..line_bytes).step_by(1 << shift) {
                    self.spend(STEPS)?;
                    let place = cell_at(line.wrapping_mul(stride.bits).wrapping_mul(unit).wrapping_add(byte), shift);
                    // Which invocation has which element is not specified. This way no shader's own split matches it.
                    let cell = Pointer(pointer.bits).moved(place.offset).offset() as u64 >> object.shift;
                    let agent = Agent::non_atomic(members[(cell.wrapping_add(1) % members.len() as u64) as usize]);
                    if is_store {
                        let value = Value::guessed(self.new_unknown(), place.scalar, 0);
                        self.store_for(agent, spanning(pointer, stride), place, value)?;
                    } else {
                        self.load_for(agent, spanning(pointer, stride), place)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub(super) fn clobber(&mut self, to: Register, register: Register, size: u64) -> Running {
        let unknown = Value::guessed(self.new_unknown(), Scalar::int(64), 0);
        self.set_for_all(to, unknown);
        self.for_each_value(register, |machine, _, pointer| {
            let (at, object) = (Pointer(pointer.bits), machine.object_of(pointer));
            machine.note_clobber(at);
            let Storage::Private(first) = object.storage else { return Ok(()) };
            let start = (at.offset() as u64).min(object.size);
            for cell in start >> object.shift..start.saturating_add(size).min(object.size).div_ceil(1 << object.shift) {
                machine.set_for_all(first + cell as Register, unknown);
                machine.spend(1)?;
            }
            Ok(())
        })
    }
}
