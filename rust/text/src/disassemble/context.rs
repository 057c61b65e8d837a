//! What is known of a whole module, and how that spells one operand.

use spvcheck_binary::{
    DecodeError, Decoded, EachOperand, Instructions, NumberType, Problem, RawInstruction, Resolver,
    decode_operands_from,
};
use spvcheck_grammar::{Category, Enumerant, ExtSet, InstructionInfo, Kind, Op, Quantifier};

use super::names::{Namer, Names};
use crate::declarations::Declarations;
use crate::number::{self, FLOAT32};

pub struct Context {
    pub declarations: Declarations,
    pub names: Names,
}

impl Context {
    /// Reads up to the first broken word count. Without a namer, ids go by their numbers.
    pub fn new(words: &[u32], mut namer: Option<Namer>) -> Self {
        let mut declarations = Declarations::new(words.len());
        let mut instructions = Instructions::of(words);
        while let Some(instruction) = instructions.next_whole() {
            let result_word = instruction.op().result_word();
            declarations.record(instruction, result_word);
            if let Some(namer) = &mut namer {
                namer.visit(instruction, &declarations);
            }
        }
        Self { declarations, names: namer.map_or_else(Names::numeric, |namer| namer.finish(words.len())) }
    }

    pub fn recycle(self, word_count: usize) {
        self.declarations.recycle(word_count);
        self.names.recycle(word_count);
    }

    /// Passes each operand to `visit`, up to the first that cannot be decoded.
    #[inline]
    pub fn decode(&self, instruction: RawInstruction<'_>, visit: impl FnMut(Decoded)) -> Result<(), DecodeError> {
        self.decode_from(instruction, info_of(instruction)?, 1, visit)
    }

    /// Like [`Self::decode`], but returns the first word that does not decode. Why is for validation to say.
    #[inline]
    pub fn decode_leniently(&self, instruction: RawInstruction<'_>, mut visit: impl FnMut(Decoded)) -> usize {
        let mut decoded = 1;
        let _ = self.decode(instruction, |operand| {
            decoded = operand.start + operand.word_count;
            visit(operand);
        });
        decoded
    }

    /// Like [`Self::decode`], for a caller that has looked the opcode up, and read one-word operands before `start`.
    #[inline(always)]
    pub fn decode_from(
        &self,
        instruction: RawInstruction<'_>,
        info: &InstructionInfo,
        mut start: usize,
        mut visit: impl FnMut(Decoded),
    ) -> Result<(), DecodeError> {
        let mut expected = &info.operands()[start - 1..];
        // A fast path for ids, integers and enumerants, which saves 18% of a disassembly's processor instructions.
        // A test holds it to the general decoder.
        // Each arm calls `visit` itself, so that it is compiled for that kind.
        while let ([operand, rest @ ..], Some(word)) = (expected, instruction.words.get(start)) {
            let mut rest = rest;
            let one_word = |kind: Kind| Decoded { kind, name: operand.name, start, word_count: 1, number: None };
            match (operand.kind.info().category, operand.kind) {
                (Category::Id, kind) => visit(one_word(kind)),
                (_, Kind::LiteralInteger) => visit(one_word(Kind::LiteralInteger)),
                (Category::ValueEnum, kind) => {
                    let Some(parameters) = kind.enumerant(*word).map(Enumerant::parameters) else { break };
                    if !parameters.is_empty() {
                        // Without a stack, parameters can only be the last operands.
                        if !rest.is_empty() || operand.quantifier == Quantifier::Many {
                            break;
                        }
                        rest = parameters;
                    }
                    visit(one_word(kind));
                }
                _ => break,
            }
            start += 1;
            if operand.quantifier != Quantifier::Many {
                expected = rest;
            }
        }
        if start == instruction.words.len() && expected.iter().all(|operand| operand.quantifier != Quantifier::One) {
            return Ok(());
        }
        let mut last_kind = Kind::IdResult;
        let mut operands = EachOperand(
            self,
            #[inline(always)]
            |operand: Decoded| {
                last_kind = operand.kind;
                visit(operand);
            },
        );
        match decode_operands_from(instruction, start, expected, &mut operands) {
            // Half a pair of ids is invalid, but reads and assembles as well as a whole one.
            Err(DecodeError { problem: Problem::MissingOperand { op: Op::Phi, .. }, .. })
                if last_kind == Kind::IdRef =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// Writes any operand but a string.
    #[inline(always)]
    pub fn write_operand(&self, out: &mut Vec<u8>, instruction: RawInstruction<'_>, operand: Decoded) {
        let (kind, word) = (operand.kind, instruction.word(operand.start));
        let name = match (kind.info().category, kind) {
            (Category::Id, _) => return self.names.write(out, "%", word),
            (Category::BitEnum, _) if word != 0 => return write_mask(out, kind, word),
            (Category::ValueEnum | Category::BitEnum, _) => kind.enumerant(word).map(|enumerant| enumerant.name()),
            (_, Kind::LiteralExtInstInteger) => {
                let set = self.instruction_set(instruction.word(operand.start - 1));
                set.and_then(|set| set.instruction(word)).map(|info| info.name())
            }
            (_, Kind::LiteralSpecConstantOpInteger) => Op(word as u16).info().map(|info| &info.name()[2..]),
            (_, Kind::LiteralFloat | Kind::LiteralContextDependentNumber) => {
                return write_typed_number(out, words_in(instruction, operand), operand.number.unwrap_or(FLOAT32));
            }
            _ => None,
        };
        match name {
            Some(name) => out.extend_from_slice(name.as_bytes()),
            None => number::write_unsigned(out, word.into()),
        }
    }
}

#[inline]
pub fn words_in(instruction: RawInstruction<'_>, operand: Decoded) -> &[u32] {
    &instruction.words[operand.start..][..operand.word_count]
}

#[inline]
pub fn info_of(instruction: RawInstruction<'_>) -> Result<&'static InstructionInfo, DecodeError> {
    let op = instruction.op();
    op.info().ok_or(DecodeError { problem: Problem::UnknownOpcode { op }, word_offset: instruction.offset })
}

#[inline(never)]
fn write_mask(out: &mut Vec<u8>, kind: Kind, mut mask: u32) {
    while mask != 0 {
        let lowest = 1 << mask.trailing_zeros();
        out.extend_from_slice(kind.enumerant(lowest).map_or("", |enumerant| enumerant.name()).as_bytes());
        mask ^= lowest;
        if mask != 0 {
            out.push(b'|');
        }
    }
}

/// A type that has no literal syntax gets immediates, so that no word is lost.
#[inline(never)]
fn write_typed_number(out: &mut Vec<u8>, words: &[u32], number: NumberType) {
    if !number::write(out, words, number) {
        write_immediates(out, words);
    }
}

/// What stands for the first word of an instruction that assembly has no other words for.
pub fn unknown_opcode(instruction: RawInstruction<'_>) -> String {
    format!("OpUnknown({}, {})", instruction.op().0, instruction.word(0) >> 16)
}

pub fn write_immediates(out: &mut Vec<u8>, words: &[u32]) {
    for (index, word) in words.iter().enumerate() {
        out.extend_from_slice(if index == 0 { b"!" } else { b" !" });
        number::write_hex_word(out, *word);
    }
}

impl Resolver for Context {
    fn number_type(&self, id: u32) -> Option<NumberType> {
        self.declarations.number_type(id)
    }

    fn number_type_of_value(&self, id: u32) -> Option<NumberType> {
        self.declarations.number_type_of_value(id)
    }

    /// The set whose names spell an instruction: spirv-dis and spirv-as know two small ones by number only.
    fn instruction_set(&self, id: u32) -> Option<ExtSet> {
        self.declarations.instruction_set(id).map(|set| match set {
            ExtSet::DebugPrintf | ExtSet::DebugBreak => ExtSet::OtherNonSemantic,
            set => set,
        })
    }
}

#[cfg(test)]
mod tests {
    use spvcheck_binary::decode_with;

    use super::*;

    #[test]
    fn the_fast_path_decodes_as_the_general_decoder_does() {
        let (context, mut state) = (Context::new(&[], None), 1u32);
        let mut small_word = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state >> 26 >> (state >> 20 & 7)
        };
        // Only `OpPhi` is meant to differ.
        for info in Op::all().iter().filter(|info| Op(info.opcode) != Op::Phi) {
            for count in (1..=12).cycle().take(120) {
                let mut words = vec![count << 16 | u32::from(info.opcode)];
                words.resize_with(count as usize, &mut small_word);
                let instruction = RawInstruction { words: &words, offset: 0 };
                let (mut fast, mut general) = (Vec::new(), Vec::new());
                let place = |operand: Decoded| (operand.kind, operand.start, operand.word_count);
                let outcome = context.decode(instruction, |operand| fast.push(place(operand)));
                let expected = decode_with(instruction, &context, |operand| general.push(place(operand)));
                assert_eq!(format!("{outcome:?} {fast:?}"), format!("{expected:?} {general:?}"), "{words:?}");
            }
        }
    }
}
