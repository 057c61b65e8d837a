//! Accesses to many places at once: sized and asynchronous copies, and cooperative matrices.

use spvcheck_module::constants::Scalar;

use super::memory::Agent;
use super::{Lane, Machine, Running};
use crate::program::{Memory, Object, Place, Pointer, Register, Scope, Storage, ZERO};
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

impl<'p> Machine<'p> {
    fn object_of(&self, pointer: Value) -> &'p Object {
        let objects = &self.program.objects;
        objects.get(Pointer(pointer.bits).object()).unwrap_or(&objects[Pointer::ANY_BUFFER as usize])
    }

    pub(super) fn transfer(&mut self, operands: [Register; 3], size: u64, stride: Option<Register>) -> Running {
        for index in 0..if stride.is_some() { 1 } else { self.active.len() } {
            let lane = self.active[index];
            let [to, from, count] = operands.map(|register| self.registers.get(register, lane));
            // An asynchronous copy is ordered with no invocation until they wait for it.
            let agent = Agent::plain(if stride.is_some() { self.lanes as Lane } else { lane });
            let is_private = |pointer| matches!(self.object_of(pointer).storage, Storage::Private(_));
            if count.is(Sources::UNDEFINED) || (stride.is_some() && (is_private(to) || is_private(from))) {
                continue;
            }
            let (elements, bytes) = if stride.is_some() { (count.bits, size) } else { (1, count.bits) };
            // The stride is for the side that is not the workgroup's.
            let stride = stride.map_or(1, |register| self.registers.get(register, lane).bits);
            let is_gather = self.object_of(to).storage == Storage::Shared(Memory::Workgroup);
            let strides = if is_gather { [1, stride] } else { [stride, 1] };
            let shift = self.object_of(to).shift.min(bytes.trailing_zeros());
            for element in 0..elements {
                self.spend(1)?;
                let [target, source] = strides.map(|stride| element.wrapping_mul(stride).wrapping_mul(bytes));
                for byte in (0..bytes).step_by(1 << shift) {
                    self.spend(STEPS)?;
                    let value =
                        self.load_for(agent, spanning(from, count), cell_at(source.wrapping_add(byte), shift))?;
                    // Padding can be copied.
                    let is_padding =
                        value.is(Sources::UNDEFINED) && self.object_of(to).storage == Storage::Shared(Memory::Buffer);
                    let value = if is_padding { Value::guessed(self.new_unknown(), Scalar::int(64), 0) } else { value };
                    self.store_for(agent, spanning(to, count), cell_at(target.wrapping_add(byte), shift), value)?;
                }
            }
        }
        Ok(())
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
                    let agent = Agent::plain(members[(cell.wrapping_add(1) % members.len() as u64) as usize]);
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
            if let Some(flag) = machine.is_clobbered.get_mut(at.object()) {
                *flag = true;
            }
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
