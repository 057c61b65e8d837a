//! What a trial run reports. Every offset is that of an instruction, and every name is ready to show.

use std::fmt::{self, Display, Formatter};
use std::mem::{Discriminant, discriminant};

use spvcheck_module::Id;
use spvcheck_module::constants::{Scalar, Undefined};
use spvcheck_module::flow::Path;

#[derive(Default)]
pub struct Outcome {
    pub witnesses: Vec<Witness>,
    /// Why there could be more.
    pub obstacle: Option<Obstacle>,
}

impl Outcome {
    pub(crate) fn stopped_by(obstacle: Obstacle) -> Self {
        Self { witnesses: Vec::new(), obstacle: Some(obstacle) }
    }
}

/// Faults with one key are taken for one, as a loop or an unrolling repeats a fault at the same variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Race(usize),
    Divergence(u32),
    Overrun(usize),
    Uninitialized(usize),
    Output(u32),
    At(u32),
}

pub struct Witness {
    pub(crate) key: Key,
    pub event: Event,
    /// What the host has to pass for it to happen; nothing if it always does.
    pub conditions: Vec<Condition>,
    /// Whether it happens only for some contents of buffers and inputs.
    pub needs_data: bool,
    /// The specialization constants that had their defaults, by name, as far as they can steer a run.
    pub defaults: Vec<String>,
}

/// An assumption can name `name`.
pub struct Condition {
    pub name: String,
    pub value: String,
    /// A value with which the fault did not happen, if a trial had one that a host could want.
    pub harmless_value: Option<String>,
}

pub enum Event {
    /// `has_barrier` says that there is one between them, which does not order that memory.
    Race {
        element: Element,
        memory: Memory,
        first: Access,
        second: Access,
        has_barrier: bool,
    },
    /// `absent` does not get to a barrier or group operation that `present` does.
    Divergence {
        offset: u32,
        present: Invocation,
        absent: Invocation,
        branch: Option<u32>,
        is_of_subgroup: bool,
    },
    /// `array` is `None` for a vector that is a value, and `chain` has the index.
    Overrun {
        access: Access,
        chain: u32,
        array: Option<Element>,
        index: i64,
        length: u64,
    },
    UndefinedValue {
        offset: u32,
        invocation: Invocation,
        used_as: Use,
        source: Source,
    },
    /// `parts` are the scalars that something can write and nothing did, each in the first vertex that lacks it.
    UnwrittenOutput {
        offset: u32,
        variable: Id,
        parts: Vec<Path>,
    },
    Unreachable {
        offset: u32,
        invocation: Invocation,
    },
}

impl Event {
    /// Its kind, and the instruction at which it happens, or its output.
    pub fn place(&self) -> (Discriminant<Self>, u32) {
        let offset = match self {
            Self::Race { second: access, .. } | Self::Overrun { access, .. } => access.offset,
            Self::UnwrittenOutput { variable, .. } => variable.0,
            Self::Divergence { offset, .. }
            | Self::UndefinedValue { offset, .. }
            | Self::Unreachable { offset, .. } => *offset,
        };
        (discriminant(self), offset)
    }
}

/// A variable, or a part of one.
#[derive(Default)]
pub struct Element {
    /// `Id(0)` for memory behind a physical pointer.
    pub variable: Id,
    /// Such as `tile[3].x`.
    pub name: String,
    pub path: Vec<u32>,
}

impl Display for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { f.write_str("a place behind a pointer") } else { write!(f, "`{}`", self.name) }
    }
}

#[derive(Clone, Copy)]
pub struct Access {
    pub offset: u32,
    pub invocation: Invocation,
    pub kind: AccessKind,
    pub line: AtLine,
}

/// Shown as " at line 12", or as nothing if the module has no lines.
#[derive(Clone, Copy)]
pub struct AtLine(pub(crate) Option<u32>);

impl Display for AtLine {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |line| write!(f, " at line {line}"))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum AccessKind {
    #[default]
    Read,
    AtomicRead,
    /// A write of the value that is there already.
    Rewrite,
    Write,
    AtomicWrite,
}

impl Display for AccessKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Read => "reads",
            Self::AtomicRead => "atomically reads",
            Self::Rewrite | Self::Write => "writes",
            Self::AtomicWrite => "atomically writes",
        })
    }
}

/// Shown as "invocation 3", or "invocation (3, 1)".
#[derive(Clone, Copy)]
pub enum Invocation {
    /// Its local id, and how many dimensions the workgroup has.
    Local([u32; 3], usize),
    AsynchronousCopy,
    /// Of a stage without workgroups.
    Any,
}

impl Display for Invocation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Local([x, ..], ..=1) => write!(f, "invocation {x}"),
            Self::Local([x, y, _], 2) => write!(f, "invocation ({x}, {y})"),
            Self::Local([x, y, z], _) => write!(f, "invocation ({x}, {y}, {z})"),
            Self::AsynchronousCopy => f.write_str("an asynchronous copy"),
            Self::Any => f.write_str("the shader"),
        }
    }
}

/// The kinds of memory that invocations share, and that a barrier orders apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Workgroup,
    Buffer,
}

/// How a value makes a difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// To memory that others see.
    Store,
    Address,
    Branch,
    /// Of an instruction that starts other work, such as tracing a ray.
    Operand,
}

/// Where an undefined value comes from.
pub enum Source {
    Undef {
        offset: u32,
    },
    Uninitialized(Element),
    /// An operand that is not certain is `None`.
    Operands {
        offset: u32,
        invocation: Invocation,
        reason: Undefined,
        operands: [Option<u64>; 4],
        scalar: Scalar,
    },
    /// A read of an invocation that is outside a group of `size`.
    OutsideGroup {
        offset: u32,
        invocation: Invocation,
        source: u64,
        size: u32,
    },
}

/// Why trial runs could not go through all of an entry point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Steps,
    Memory,
    Faults,
    /// Once its calls are inlined.
    TooLarge,
    TooManyInvocations,
    /// It calls this function, which has no body.
    Import(Id),
    /// The one at this offset is not modelled.
    Instruction(u32),
    /// No run got past a loop that the guessed data keep going.
    LoopOnData,
    /// No values were found for its parameters with which it stays in bounds and divides by no zero.
    Preconditions,
    /// The module does not give the workgroup's size, and what was found depends on that.
    WorkgroupSize,
    /// The defaults of specialization constants make a matrix one wide or an array too short, and faults follow from that.
    Placeholders,
}
