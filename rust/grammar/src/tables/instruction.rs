//! Opcodes and their descriptions.

use std::fmt;

use crate::{ALIASES, INSTRUCTIONS, Kind, Name, Needs, OPCODE_RANKS, OPERANDS, OpTraits, Operand, Span, rank};

/// An opcode. Its constants drop the `Op` prefix: `Op::Load`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Op(pub u16);

/// The section of the specification that lists an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Annotation,
    Arithmetic,
    Atomic,
    Barrier,
    Bit,
    Composite,
    ConstantCreation,
    ControlFlow,
    Conversion,
    Debug,
    Derivative,
    DeviceSideEnqueue,
    Exclude,
    Extension,
    Function,
    Graph,
    Group,
    Image,
    Memory,
    Miscellaneous,
    ModeSetting,
    NonUniform,
    Pipe,
    Primitive,
    RelationalandLogical,
    Reserved,
    Tensor,
    TypeDeclaration,
}

/// A core instruction, or one of an extended set.
#[derive(Debug)]
pub struct InstructionInfo {
    pub(crate) name: Name,
    pub(crate) aliases: Span,
    pub opcode: u16,
    pub class: Class,
    pub(crate) operands: Span,
    pub needs: Needs,
}

impl InstructionInfo {
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name.as_str()
    }

    pub fn aliases(&self) -> &'static [&'static str] {
        self.aliases.of(&ALIASES)
    }

    /// For a core instruction these include the result type and result id.
    #[inline]
    pub const fn operands(&self) -> &'static [Operand] {
        self.operands.of(&OPERANDS)
    }

    #[inline]
    pub const fn has_result_type(&self) -> bool {
        matches!(self.operands(), [Operand { kind: Kind::IdResultType, .. }, ..])
    }

    #[inline]
    pub const fn has_result(&self) -> bool {
        self.has_result_type() || matches!(self.operands(), [Operand { kind: Kind::IdResult, .. }, ..])
    }

    /// The operands after the result type and result id.
    #[inline]
    pub const fn arguments(&self) -> &'static [Operand] {
        self.operands().split_at(self.has_result_type() as usize + self.has_result() as usize).1
    }
}

impl Op {
    /// One more than the highest known opcode.
    pub const LIMIT: usize = OPCODE_RANKS.len();

    /// Every core instruction, by opcode.
    pub const fn all() -> &'static [InstructionInfo] {
        &INSTRUCTIONS
    }

    /// The position in [`Op::all`].
    #[inline]
    pub const fn rank(self) -> Option<usize> {
        rank(&OPCODE_RANKS, self.0 as usize)
    }

    #[inline]
    pub fn info(self) -> Option<&'static InstructionInfo> {
        INSTRUCTIONS.get(self.rank()?)
    }

    /// Which word of an instruction is its result: 1, or 2 after a type. This is one load, where [`Op::info`] takes four.
    #[inline]
    pub fn result_word(self) -> Option<usize> {
        static WORDS: [u8; Op::LIMIT] = {
            let (mut words, mut rest) = ([0; Op::LIMIT], Op::all());
            while let [info, others @ ..] = rest {
                words[info.opcode as usize] = info.has_result() as u8 + info.has_result_type() as u8;
                rest = others;
            }
            words
        };
        WORDS.get(usize::from(self.0)).map(|word| usize::from(*word)).filter(|word| *word != 0)
    }

    #[inline]
    pub const fn class(self) -> Option<Class> {
        if let Some(rank) = self.rank() { Some(INSTRUCTIONS[rank].class) } else { None }
    }

    /// Whether `OpSpecConstantOp` can perform it under some capability.
    pub fn is_spec_constant_operation(self) -> bool {
        self.is(OpTraits::SPEC_OPERATION)
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.info() {
            Some(info) => f.write_str(info.name()),
            None => write!(f, "opcode {}", self.0),
        }
    }
}

impl fmt::Debug for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
