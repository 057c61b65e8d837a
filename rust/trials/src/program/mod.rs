//! An entry point, lowered to steps on scalars. Calls are inlined, so a step stands for one call path.

mod blocks;
mod calls;
mod groups;
mod instructions;
mod lowering;
mod memory;
mod objects;
mod operands;
mod outputs;
mod scalars;
mod speculation;

use std::ops::Range;

use spvcheck_grammar::{BuiltIn, GroupOperation};
use spvcheck_module::Id;
use spvcheck_module::constants::{Operation, Scalar};
use spvcheck_module::layout::LayoutRule;

pub(crate) use lowering::lower;
pub use outputs::has_outputs_to_check;
pub(crate) use outputs::{Elements, Output, PRIMITIVE_INDICES};

use crate::value::Value;
pub(crate) use crate::witness::Memory;

/// Holds one scalar for each invocation.
pub(crate) type Register = u32;
/// An index into `Program::blocks`.
pub(crate) type Position = u32;
/// A range of `Program::lists`.
pub(crate) type List = Range<u32>;

/// It holds 0.
pub(crate) const ZERO: Register = 0;

#[derive(Default)]
pub(crate) struct Program {
    pub steps: Vec<Step>,
    /// For each step, the offset of its instruction.
    pub offsets: Vec<u32>,
    /// In an order in which invocations meet again as early as they can, if the first that any waits at is run next.
    pub blocks: Vec<Block>,
    pub lists: Vec<Register>,
    pub registers: Vec<RegisterInfo>,
    /// By the number in a [`Pointer`].
    pub objects: Vec<Object>,
    pub parameters: Vec<Parameter>,
    pub outputs: Vec<Output>,
    /// Whether some cycle has two ways in, so that invocations cannot be kept in the same round of it.
    pub is_irreducible: bool,
    pub is_kernel: bool,
    /// Whether it is a tessellation control shader, with an invocation for each vertex.
    pub is_patch: bool,
    /// Whether it matters which invocations share a subgroup.
    pub has_subgroups: bool,
    /// For each axis, whether an invocation's or workgroup's id along it is read.
    pub axes: [bool; 3],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct RegisterInfo {
    pub constant: Option<Value>,
    /// Whether invocations that do not take part in a write can still read what they had before.
    pub outlives_writes: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Block {
    pub steps: Range<u32>,
    pub exit: Exit,
    /// The instruction that `exit` stands for.
    pub exit_offset: u32,
    /// The blocks of the innermost loop that holds it.
    pub in_loop: Option<Range<Position>>,
}

#[derive(Clone, Default)]
pub(crate) enum Exit {
    #[default]
    End,
    Unreachable,
    Jump(Position),
    /// A conditional branch is a switch on 0.
    Switch {
        selector: Register,
        cases: Vec<(u64, Position)>,
        default: Position,
    },
}

impl Exit {
    fn targets(&mut self) -> impl Iterator<Item = &mut Position> {
        let (cases, default) = match self {
            Self::End | Self::Unreachable => (&mut [][..], None),
            Self::Jump(target) => (&mut [][..], Some(target)),
            Self::Switch { cases, default, .. } => (&mut cases[..], Some(default)),
        };
        cases.iter_mut().map(|(_, target)| target).chain(default)
    }
}

#[derive(Clone)]
pub(crate) enum Step {
    Copy {
        to: Register,
        from: Register,
    },
    Compute {
        to: Register,
        operation: Operation,
        from: [Register; 4],
        source: Scalar,
        result: Scalar,
    },
    /// The result of what is not computed. `operation` is a hash of it.
    Derive {
        to: Register,
        operation: u64,
        from: List,
        scalar: Scalar,
    },
    /// Moves a pointer by `index * stride`. A `length` of 0 is not known.
    Index {
        to: Register,
        base: Register,
        index: Register,
        width: u8,
        stride: u64,
        length: u64,
    },
    /// An index into a vector that is a value.
    CheckIndex {
        index: Register,
        width: u8,
        length: u64,
    },
    Load {
        to: Register,
        place: Place,
    },
    /// A load that races with nothing, until a `Confirm` repeats it for the invocations whose `condition` is `when`.
    Speculate {
        to: Register,
        place: Place,
    },
    Confirm {
        place: Place,
        condition: Register,
        when: bool,
    },
    Store {
        from: Register,
        place: Place,
    },
    Atomic {
        to: Register,
        place: Place,
        update: Update,
        semantics: Semantics,
    },
    /// The start of a variable's life.
    Declare {
        object: u32,
    },
    /// These values leave the invocation, to an image for example.
    Observe {
        from: List,
    },
    /// An instruction that is not computed can write anything through this pointer. `to` gets a new unknown.
    Clobber {
        to: Register,
        pointer: Register,
        size: u64,
    },
    /// Copies `count` bytes.
    Transfer {
        to: Register,
        from: Register,
        count: Register,
    },
    /// Copies `count` elements of `size` bytes for the whole workgroup. `to` gets `event`, or a new one if that is null.
    AsynchronousCopy {
        to: Register,
        /// The target, the source, `count`, the stride and `event`.
        from: [Register; 5],
        size: u64,
    },
    /// Completes the copies of `count` events, which are at `events` and after it.
    WaitForEvents {
        count: Register,
        events: Place,
    },
    /// The load or store of a cooperative matrix: `lines` runs of `line_bytes`, which are `stride * unit` bytes apart.
    Matrix {
        pointer: Register,
        stride: Register,
        unit: u64,
        lines: u64,
        line_bytes: u64,
        scope: Scope,
        is_store: bool,
    },
    SetPrimitiveCount(Register),
    /// The outputs go to the next stage.
    EmitOutputs,
    Fence(Semantics),
    /// All invocations of the scope have to execute this together. It starts its block.
    Gather(Scope),
    /// Orders what fences have released, among the invocations of the scope.
    Barrier(Scope),
    Group {
        to: Register,
        from: [Register; 2],
        operation: Collective,
        scope: Scope,
        scalar: Scalar,
    },
}

/// A scalar at `offset` bytes from a pointer.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub pointer: Register,
    pub offset: u64,
    pub size: u8,
    pub scalar: Scalar,
}

#[derive(Clone, Copy)]
pub(crate) enum Update {
    None,
    Store(Register),
    Exchange(Register),
    CompareExchange { value: Register, comparator: Register },
    Combine(Operation, Register),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Invocation,
    Subgroup,
    /// Or any wider one.
    Workgroup,
}

#[derive(Clone, Copy)]
pub(crate) struct Semantics {
    pub scope: Scope,
    pub acquires: bool,
    pub releases: bool,
    /// By [`Memory`].
    pub orders: [bool; 2],
}

/// An operation across invocations. The first operand is the value.
#[derive(Clone, Copy)]
pub(crate) enum Collective {
    /// The second operand is the size of a cluster.
    Combine(Operation, GroupOperation),
    AllEqual,
    Elect,
    /// That word of a ballot.
    Ballot(u8),
    /// The invocation's own number in its group.
    Rank,
    /// That of a full group.
    Size,
    First,
    /// The second operand is the number of the invocation to read.
    Read,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    /// Each invocation has its own, in the registers from this one on.
    Private(Register),
    Shared(Memory),
    /// Reads give unknown data, and writes are lost.
    Untracked,
}

/// A variable, or what a kernel's argument points to.
#[derive(Clone, Copy)]
pub(crate) struct Object {
    pub variable: Id,
    pub storage: Storage,
    pub layout: LayoutRule,
    /// In bytes; 0 where it is not known.
    pub size: u64,
    /// It is tracked in cells of `1 << shift` bytes.
    pub shift: u32,
    /// The first object that has the same memory.
    pub alias: u32,
    pub contents: Contents,
    pub is_output: bool,
    /// Whether another shader of the same invocation can be the one to fill it in.
    pub is_payload: bool,
}

/// What an object holds at first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contents {
    Uninitialized,
    Zeros,
    Data,
    /// Data that differs between invocations.
    Input,
    BuiltIn(BuiltIn),
    /// What the host passes. Outside arrays, each scalar is a [`Parameter`].
    Parameters,
}

impl Object {
    pub fn cells(&self) -> u64 {
        self.size.div_ceil(1 << self.shift)
    }
}

/// A push constant, a uniform or a kernel's argument.
#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    pub variable: Id,
    pub offset: u64,
    pub scalar: Scalar,
    pub register: Register,
}

/// The bits of a pointer: an object's number, and an offset that can be negative.
#[derive(Clone, Copy)]
pub(crate) struct Pointer(pub u64);

impl Pointer {
    const OFFSET_BITS: u32 = 48;
    const BIAS: u64 = 1 << (Self::OFFSET_BITS - 1);
    pub const MOST_OBJECTS: usize = 1 << (64 - Self::OFFSET_BITS);
    /// The object of all pointers that come from data or from integers.
    pub const ANY_BUFFER: u32 = 0;

    pub fn to(object: u32) -> Self {
        Self(u64::from(object) << Self::OFFSET_BITS | Self::BIAS)
    }

    #[inline(always)]
    pub fn object(self) -> usize {
        (self.0 >> Self::OFFSET_BITS) as usize
    }

    #[inline(always)]
    pub fn offset(self) -> i64 {
        (self.0 & (2 * Self::BIAS - 1)) as i64 - Self::BIAS as i64
    }

    /// It stays in its object, however far it moves.
    #[inline(always)]
    pub fn moved(self, bytes: u64) -> Self {
        let mask = 2 * Self::BIAS - 1;
        Self(self.0 & !mask | self.0.wrapping_add(bytes) & mask)
    }
}

impl Program {
    pub fn list(&self, list: &List) -> &[Register] {
        &self.lists[list.start as usize..list.end as usize]
    }
}
