//! Why bytes are not a decodable module.

use std::fmt;

use spvcheck_grammar::{ExtSet, Kind, Name, Op};

use crate::{HEADER_WORDS, MAGIC, MAX_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    TooLarge { bytes: usize },
    RaggedLength { bytes: usize },
    ShortHeader { bytes: usize },
    WrongMagic { found: u32 },
    ZeroWordCount { op: Op },
    Truncated { op: Op, claimed: usize, left: usize },
    UnknownOpcode { op: Op },
    MissingOperand { op: Op, name: Name },
    ExtraWords { op: Op, count: usize },
    UnterminatedString { op: Op },
    UnknownEnumerant { kind: Kind, value: u32 },
    NotANumberType { op: Op, id: u32 },
    NotAnIntegerSelector { id: u32 },
    NotAnInstructionSet { id: u32 },
    UnknownExtendedInstruction { set: ExtSet, number: u32 },
    NotASpecConstantOperation { opcode: u32 },
}

/// A problem, and the word of the module where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DecodeError {
    pub problem: Problem,
    pub word_offset: usize,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(f, "the input is empty"),
            Self::TooLarge { bytes } => write!(f, "the input has {bytes} bytes, but at most {MAX_BYTES} are read"),
            Self::RaggedLength { bytes } => {
                write!(f, "the input has {bytes} bytes, which is not a whole number of 4-byte words")
            }
            Self::ShortHeader { bytes } => {
                write!(f, "the input ends after {bytes} bytes, inside the {}-byte header", HEADER_WORDS * 4)
            }
            Self::WrongMagic { found } => {
                write!(f, "the input starts with {found:#010x}, not with SPIR-V's magic number {MAGIC:#010x}")
            }
            Self::ZeroWordCount { op } => write!(f, "{op} has a word count of 0, but every instruction has at least 1"),
            Self::Truncated { op, claimed, left } => {
                write!(f, "{op} has a word count of {claimed}, but the input ends after {left} of them")
            }
            Self::UnknownOpcode { op } => write!(f, "{op} is not a known instruction"),
            Self::MissingOperand { op, name } => write!(f, "{op} ends before its {name} operand"),
            Self::ExtraWords { op, count: 1 } => write!(f, "{op} has 1 word after its last operand"),
            Self::ExtraWords { op, count } => write!(f, "{op} has {count} words after its last operand"),
            Self::UnterminatedString { op } => write!(f, "a string in {op} has no terminating zero byte"),
            Self::UnknownEnumerant { kind, value } => write!(f, "{value} is not a known {}", kind.info().name),
            Self::NotANumberType { op, id } => {
                write!(f, "the literal of {op} needs an integer or float type declared before it, but %{id} is not one")
            }
            Self::NotAnIntegerSelector { id } => {
                write!(f, "the selector of OpSwitch must be an integer scalar defined before it, but %{id} is not")
            }
            Self::NotAnInstructionSet { id } => {
                write!(f, "%{id} is not a known instruction set imported earlier by OpExtInstImport")
            }
            Self::UnknownExtendedInstruction { set, number } => {
                write!(f, "{} has no instruction {number}", set.info().name.trim_end_matches(".*"))
            }
            Self::NotASpecConstantOperation { opcode } => match u16::try_from(opcode) {
                Ok(opcode) => write!(f, "{} cannot be the operation of OpSpecConstantOp", Op(opcode)),
                Err(_) => write!(f, "the operation of OpSpecConstantOp is {opcode}, which is not an opcode"),
            },
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (at byte offset {})", self.problem, self.word_offset * 4)
    }
}

impl std::error::Error for DecodeError {}
