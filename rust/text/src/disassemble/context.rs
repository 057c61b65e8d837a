//! What is known of a whole module, and how that spells one operand.

use spvcheck_binary::{
    DecodeError, Decoded, Instructions, NumberType, Problem, RawInstruction, Resolver, Visitor, decode_operands,
};
use spvcheck_grammar::{Category, ExtSet, Kind, Op};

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
        for instruction in Instructions::of(words).map_while(Result::ok) {
            let Some(info) = instruction.op().info() else { continue };
            declarations.record(instruction, info);
            if let Some(namer) = &mut namer {
                namer.visit(instruction, info, &declarations);
            }
        }
        Self { declarations, names: namer.map_or_else(Names::numeric, Namer::finish) }
    }

    /// Passes each operand to `visit`, up to the first that cannot be decoded.
    #[inline]
    pub fn decode(&self, instruction: RawInstruction<'_>, visit: impl FnMut(Decoded)) -> Result<(), DecodeError> {
        let mut operands = Operands { context: self, visit, last_kind: Kind::IdResult };
        match decode_operands(instruction, &mut operands) {
            // Half a pair of ids is invalid, but reads and assembles as well as a whole one.
            Err(DecodeError { problem: Problem::MissingOperand { op: Op::Phi, .. }, .. })
                if operands.last_kind == Kind::IdRef =>
            {
                Ok(())
            }
            outcome => outcome,
        }
    }

    /// The set whose names spell an instruction: spirv-dis and spirv-as know two small ones by number only.
    fn instruction_set(&self, id: u32) -> Option<ExtSet> {
        self.declarations.instruction_set(id).map(|set| match set {
            ExtSet::DebugPrintf | ExtSet::DebugBreak => ExtSet::OtherNonSemantic,
            set => set,
        })
    }

    #[inline]
    pub fn write_id(&self, out: &mut Vec<u8>, id: u32) {
        out.push(b'%');
        self.names.write(out, id);
    }

    /// Writes any operand but a string.
    #[inline]
    pub fn write_operand(&self, out: &mut Vec<u8>, instruction: RawInstruction<'_>, operand: Decoded) {
        let (kind, word) = (operand.kind, instruction.word(operand.start));
        let name = match (kind.info().category, kind) {
            (Category::Id, _) => return self.write_id(out, word),
            (Category::BitEnum, _) if word != 0 => return write_mask(out, kind, word),
            (Category::ValueEnum | Category::BitEnum, _) => kind.enumerant(word).map(|enumerant| enumerant.name),
            (_, Kind::LiteralExtInstInteger) => {
                let set = self.instruction_set(instruction.word(operand.start - 1));
                set.and_then(|set| set.instruction(word)).map(|info| info.name)
            }
            (_, Kind::LiteralSpecConstantOpInteger) => Op(word as u16).info().map(|info| &info.name[2..]),
            (_, Kind::LiteralFloat | Kind::LiteralContextDependentNumber) => {
                let words = &instruction.words[operand.start..][..operand.word_count];
                return write_typed_number(out, words, operand.number.unwrap_or(FLOAT32));
            }
            _ => None,
        };
        match name {
            Some(name) => out.extend_from_slice(name.as_bytes()),
            None => number::write_unsigned(out, word.into()),
        }
    }
}

fn write_mask(out: &mut Vec<u8>, kind: Kind, mut mask: u32) {
    while mask != 0 {
        let lowest = 1 << mask.trailing_zeros();
        out.extend_from_slice(kind.enumerant(lowest).map_or("", |enumerant| enumerant.name).as_bytes());
        mask ^= lowest;
        if mask != 0 {
            out.push(b'|');
        }
    }
}

/// A type that has no literal syntax gets immediates, so that no word is lost.
fn write_typed_number(out: &mut Vec<u8>, words: &[u32], number: NumberType) {
    if !number::write(out, words, number) {
        write_immediates(out, words);
    }
}

pub fn write_immediates(out: &mut Vec<u8>, words: &[u32]) {
    for (index, word) in words.iter().enumerate() {
        out.extend_from_slice(if index == 0 { b"!" } else { b" !" });
        number::write_hex_word(out, *word);
    }
}

struct Operands<'a, F> {
    context: &'a Context,
    visit: F,
    last_kind: Kind,
}

impl<F> Resolver for Operands<'_, F> {
    fn number_type(&self, id: u32) -> Option<NumberType> {
        self.context.declarations.number_type(id)
    }

    fn number_type_of_value(&self, id: u32) -> Option<NumberType> {
        self.context.declarations.number_type_of_value(id)
    }

    fn instruction_set(&self, id: u32) -> Option<ExtSet> {
        self.context.instruction_set(id)
    }
}

impl<F: FnMut(Decoded)> Visitor for Operands<'_, F> {
    #[inline]
    fn operand(&mut self, _instruction: RawInstruction<'_>, operand: Decoded) {
        self.last_kind = operand.kind;
        (self.visit)(operand);
    }
}
