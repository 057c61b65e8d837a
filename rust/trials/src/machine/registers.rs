//! The registers of all invocations. A value that they agree on is stored, and computed, once.

use crate::program::{Program, Register};
use crate::value::Value;

/// The index of an invocation in its workgroup.
pub(crate) type Lane = u16;

/// Where a register's values are.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    start: u32,
    /// 0 where all invocations read the one value at `start`.
    lane_mask: u32,
    /// Where it has room for each invocation's value; 0 until it needs that.
    row: u32,
}

impl Slot {
    #[inline(always)]
    pub fn is_uniform(self) -> bool {
        self.lane_mask == 0
    }

    #[inline(always)]
    pub fn of(self, lane: Lane) -> usize {
        (self.start + (u32::from(lane) & self.lane_mask)) as usize
    }
}

#[derive(Default)]
pub(super) struct Registers {
    slots: Vec<Slot>,
    /// One for each register, one for `scratch`, and then the rows.
    pub values: Vec<Value>,
    lanes: usize,
}

impl Registers {
    pub fn reset(&mut self, program: &Program, lanes: usize) {
        if self.lanes != lanes {
            self.slots = vec![Slot { start: 0, lane_mask: 0, row: 0 }; program.registers.len()];
            self.values.resize(program.registers.len() + 1, Value::default());
            self.lanes = lanes;
        }
        for (register, info) in (0..).zip(&program.registers) {
            self.set_uniform(register, info.constant.unwrap_or_default());
        }
    }

    #[inline(always)]
    pub fn slot(&self, register: Register) -> Slot {
        self.slots[register as usize]
    }

    /// Room for a value that is yet to be given to a register.
    #[inline(always)]
    pub fn scratch(&self) -> Slot {
        Slot { start: self.slots.len() as u32, lane_mask: 0, row: 0 }
    }

    #[inline(always)]
    pub fn get(&self, register: Register, lane: Lane) -> Value {
        self.values[self.slot(register).of(lane)]
    }

    #[inline(always)]
    pub fn set_uniform(&mut self, register: Register, value: Value) {
        let slot = &mut self.slots[register as usize];
        (slot.start, slot.lane_mask) = (register, 0);
        self.values[register as usize] = value;
    }

    /// Gives each invocation a value of its own. Unless it `keeps` them, those that are not written next are garbage.
    #[inline(always)]
    pub fn make_varying(&mut self, register: Register, keeps: bool) -> Slot {
        let slot = self.slot(register);
        if slot.is_uniform() { self.spread(register, keeps) } else { slot }
    }

    fn spread(&mut self, register: Register, keeps: bool) -> Slot {
        let (slot, value) = (&mut self.slots[register as usize], self.values[register as usize]);
        if slot.row == 0 {
            slot.row = self.values.len() as u32;
            self.values.resize(self.values.len() + self.lanes, value);
        } else if keeps {
            self.values[slot.row as usize..][..self.lanes].fill(value);
        }
        (slot.start, slot.lane_mask) = (slot.row, u32::MAX);
        *slot
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.values[..])
    }
}
