//! What a run can find.

use spvcheck_module::constants::{Scalar, Undefined};

use super::{Access, Lane, Machine, Running, Stop};
use crate::program::{Memory, Pointer};
use crate::value::{Sources, Value};
use crate::witness::{Key, Use};

/// Past this many, an undefined value is taken for unknown data.
const MOST_ORIGINS: usize = 1 << 16;

/// Where a bad value or pointer comes from. It is a fault only once it is used. Offsets are those of instructions.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Undef {
        offset: u32,
    },
    Uninitialized(Pointer),
    Operands {
        offset: u32,
        lane: Lane,
        reason: Undefined,
        operands: [Option<u64>; 4],
        scalar: Scalar,
    },
    /// A read of an invocation that is outside the group, or does not take part.
    Absent {
        offset: u32,
        lane: Lane,
        source: u64,
        size: u32,
    },
    Index {
        offset: u32,
        array: Pointer,
        index: Value,
        length: u64,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    Race {
        place: Pointer,
        memory: Memory,
        first: Access,
        second: Access,
        has_barrier: bool,
    },
    Divergence {
        offset: u32,
        present: Lane,
        absent: Lane,
        is_of_subgroup: bool,
    },
    /// `length` is `None` where only the whole variable is known, and `index` then counts bytes from its start.
    /// `worst` is the farthest index of the run.
    Overrun {
        offset: u32,
        chain: u32,
        lane: Lane,
        is_store: bool,
        array: Option<Pointer>,
        index: i64,
        length: Option<u64>,
        worst: u64,
    },
    /// `is_doubtful` says that one branch on data leads to the use, and an earlier one may have led past the write.
    Undefined {
        offset: u32,
        lane: Lane,
        used_as: Use,
        origin: Origin,
        is_doubtful: bool,
    },
    /// The machine's `unwritten` has the scalars.
    UnwrittenOutput {
        offset: u32,
        object: u32,
    },
    Unreachable {
        offset: u32,
        lane: Lane,
    },
}

impl Fault {
    /// Those of the instructions that it happens at.
    pub fn offsets(&self) -> [u32; 2] {
        match *self {
            Self::Race { first, second, .. } => [first.offset, second.offset],
            Self::Divergence { offset, .. }
            | Self::Overrun { offset, .. }
            | Self::Undefined { offset, .. }
            | Self::UnwrittenOutput { offset, .. }
            | Self::Unreachable { offset, .. } => [offset; 2],
        }
    }

    pub fn key(&self) -> Key {
        match *self {
            Self::Race { place, .. } => Key::Race(place.object()),
            Self::UnwrittenOutput { object, .. } => Key::Output(object),
            Self::Divergence { offset, .. } => Key::Divergence(offset),
            Self::Overrun { array: Some(array), .. } => Key::Overrun(array.object()),
            Self::Undefined { origin: Origin::Uninitialized(place), .. } => Key::Uninitialized(place.object()),
            Self::Undefined {
                origin:
                    Origin::Undef { offset }
                    | Origin::Operands { offset, .. }
                    | Origin::Absent { offset, .. }
                    | Origin::Index { offset, .. },
                ..
            }
            | Self::Overrun { offset, .. }
            | Self::Unreachable { offset, .. } => Key::At(offset),
        }
    }
}

impl Machine<'_> {
    #[cold]
    pub(super) fn report(&mut self, fault: Fault) -> Running {
        if self.has_diverged && !matches!(fault, Fault::Divergence { .. }) {
            return Ok(());
        }
        self.steps += self.faults.len() as u64;
        match (self.faults.iter_mut().find(|known| known.key() == fault.key()), fault) {
            (Some(Fault::Overrun { worst, .. }), Fault::Overrun { worst: again, .. }) => *worst = again.max(*worst),
            (Some(_), _) => {}
            (None, _) => self.faults.push(fault),
        }
        if self.inputs.sought == Some(fault.key()) { Err(Stop::Fault) } else { Ok(()) }
    }

    /// A value that stands for `origin`, unless there are too many.
    pub(super) fn undefined(&mut self, origin: Origin) -> Option<Value> {
        let sources = if matches!(origin, Origin::Index { .. }) { Sources::OUT_OF_BOUNDS } else { Sources::UNDEFINED };
        let value = Value { bits: self.origins.len() as u64, symbol: Value::UNDEFINED_RESULT, sources };
        (self.origins.len() < MOST_ORIGINS).then(|| self.origins.push(origin)).map(|()| value)
    }

    pub(super) fn origin_of(&self, value: Value) -> Option<Origin> {
        match value.symbol {
            Value::UNDEF => Some(Origin::Undef { offset: value.bits as u32 }),
            Value::UNINITIALIZED => Some(Origin::Uninitialized(Pointer(value.bits))),
            _ => self.origins.get(value.bits as usize).copied(),
        }
    }

    /// A use of `value` that the outside can tell.
    #[inline(always)]
    pub(super) fn observe(&mut self, value: Value, lane: Lane, used_as: Use) -> Running {
        if !value.is(Sources::UNDEFINED) {
            return Ok(());
        }
        match self.origin_of(value) {
            Some(Origin::Uninitialized(place)) if self.is_clobbered.get(place.object()) != Some(&false) => Ok(()),
            // Compilers write a part of an output by loading all of it and storing it back.
            Some(Origin::Uninitialized(place))
                if used_as == Use::Store && self.program.objects[place.object()].is_output =>
            {
                Ok(())
            }
            Some(origin) => {
                let is_doubtful = self.data_branches.has_second_open();
                self.report(Fault::Undefined { offset: self.offset, lane, used_as, origin, is_doubtful })
            }
            None => Ok(()),
        }
    }
}
