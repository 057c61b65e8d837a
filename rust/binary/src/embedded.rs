//! Finds modules inside other data, at any alignment and in either byte order.
//!
//! A module does not state its length, so it is taken to end where its instructions stop making sense.

use std::ops::Range;

use spvcheck_grammar::{Op, Quantifier, Version};

use crate::{HEADER_WORDS, MAGIC};

const WORD: usize = size_of::<u32>();
/// Leaves room for versions to come, which are then found and refused by validation.
const NEWEST_MINOR_VERSION: u8 = 15;
const OP_CAPABILITY: u32 = 2 << 16 | Op::Capability.0 as u32;

/// The bytes of the first module that starts at or after `from`.
pub fn find_module(data: &[u8], from: usize) -> Option<Range<usize>> {
    let mut header = find_header(data, from)?;
    loop {
        // No module reaches over the next header, so every byte is walked once.
        let next = find_header(data, header + HEADER_WORDS * WORD);
        if let Some(words) = Candidate(&data[header..next.unwrap_or(data.len())]).module_words() {
            return Some(header..header + words * WORD);
        }
        header = next?;
    }
}

fn find_header(data: &[u8], from: usize) -> Option<usize> {
    // In either byte order, the magic number has this byte second or third.
    const INNER_BYTE: u8 = 0x23;
    let starts =
        memchr::memchr_iter(INNER_BYTE, data.get(from..)?).flat_map(|at| [at.checked_sub(2), at.checked_sub(1)]);
    starts.flatten().map(|start| from + start).find(|start| Candidate(&data[*start..]).has_header())
}

/// Data that may start with a module.
#[derive(Clone, Copy)]
struct Candidate<'a>(&'a [u8]);

impl Candidate<'_> {
    fn word(self, index: usize) -> Option<u32> {
        let bytes = *self.0.get(index * WORD..)?.first_chunk()?;
        let is_little_endian = self.0[0] == MAGIC as u8;
        Some(if is_little_endian { u32::from_le_bytes(bytes) } else { u32::from_be_bytes(bytes) })
    }

    fn has_header(self) -> bool {
        let is_version = |word| (0..=NEWEST_MINOR_VERSION).any(|minor| Version::new(1, minor).0 == word);
        // Either sign will do, so that a module with a wrong version is found and refused.
        let is_header = |first| first == OP_CAPABILITY || self.word(1).is_some_and(is_version);
        self.word(0) == Some(MAGIC) && self.word(HEADER_WORDS).is_some_and(is_header)
    }

    /// The opcode and word count of the instruction at word `index`, if it is whole.
    fn instruction(self, index: usize) -> Option<(Op, usize)> {
        let first = self.word(index)?;
        let count = (first >> 16) as usize;
        (count > 0 && (index + count) * WORD <= self.0.len()).then_some((Op(first as u16), count))
    }

    /// `None` for a stray header, such as the one that a compiler keeps to write its output with.
    fn module_words(self) -> Option<usize> {
        let (mut index, mut end) = (HEADER_WORDS, HEADER_WORDS);
        let (mut is_between_functions, mut is_module) = (false, false);
        while let Some((op, count)) = self.instruction(index) {
            let ends_function = matches!(op, Op::FunctionEnd | Op::GraphEndARM) && count == 1;
            let makes_sense = has_its_operands(op, count) && (!is_between_functions || can_follow_function(op, count));
            // What makes no sense belongs to the module only if a function ends after it.
            if ends_function || (makes_sense && end == index) {
                end = index + count;
                is_module |= ends_function || matches!((op, count), (Op::MemoryModel, 3));
            }
            is_between_functions =
                ends_function || (is_between_functions && !matches!(op, Op::Function | Op::GraphARM));
            index += count;
        }
        is_module.then_some(end)
    }
}

fn has_its_operands(op: Op, count: usize) -> bool {
    let Some(info) = op.info().filter(|_| op != Op::Nop) else { return false };
    let least = 1 + info.operands().iter().filter(|operand| operand.quantifier == Quantifier::One).count();
    count == least || (count > least && !info.operands().is_empty())
}

fn can_follow_function(op: Op, count: usize) -> bool {
    matches!(
        (op, count),
        (Op::Function, 5)
            | (Op::Line, 4)
            | (Op::NoLine, 1)
            | (Op::ExtInst | Op::ExtInstWithForwardRefsKHR | Op::GraphEntryPointARM | Op::GraphARM, _)
    )
}
