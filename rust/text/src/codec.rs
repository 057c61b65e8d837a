//! Single instructions as values, as text and from text, given the types and imports of a module that may be invalid.

use spvcheck_binary::{Decoded, NumberKind, NumberType, RawInstruction, Resolver};
use spvcheck_grammar::{Category, Kind};

use crate::assemble::{AssemblyError, Fragment, assemble_fragments};
use crate::declarations::string_at;
use crate::disassemble::{Context, DisassemblyOptions, Printer, unknown_opcode, words_in};
use crate::number::{self, FLOAT32};

#[derive(Clone, Debug, PartialEq)]
pub enum OperandValue {
    /// Also an id, and a word that does not decode.
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    /// A string, which need not be UTF-8, or what assembly calls an enumerant, a mask or an operation.
    Text(Vec<u8>),
}

pub struct InstructionCodec(Context);

impl InstructionCodec {
    pub fn new(words: &[u32]) -> Self {
        Self(Context::new(words, None))
    }

    /// Calls `visit` with each id that decodes, the result's type included, but not the result.
    #[inline]
    pub fn for_each_used_id(&self, instruction: RawInstruction<'_>, mut visit: impl FnMut(u32)) {
        self.0.decode_leniently(instruction, |operand| {
            if operand.kind.is_id_use() {
                visit(instruction.word(operand.start));
            }
        });
    }

    /// Those after the result and its type. From the first that does not decode, each word is a number.
    pub fn operands(&self, instruction: RawInstruction<'_>) -> Vec<OperandValue> {
        let mut values = Vec::new();
        let as_number = |word: &u32| OperandValue::Unsigned((*word).into());
        let decoded = self.0.decode_leniently(instruction, |operand| {
            if !matches!(operand.kind, Kind::IdResult | Kind::IdResultType) {
                let words = words_in(instruction, operand);
                match self.value(instruction, operand, words) {
                    Some(value) => values.push(value),
                    None => values.extend(words.iter().map(as_number)),
                }
            }
        });
        values.extend(instruction.words[decoded..].iter().map(as_number));
        values
    }

    /// `None` for an operand that is no more than its words.
    fn value(&self, instruction: RawInstruction<'_>, operand: Decoded, words: &[u32]) -> Option<OperandValue> {
        match (operand.kind.info().category, operand.kind) {
            (Category::ValueEnum | Category::BitEnum, _) | (_, Kind::LiteralSpecConstantOpInteger) => {
                let mut name = Vec::new();
                self.0.write_operand(&mut name, instruction, operand);
                Some(OperandValue::Text(name))
            }
            (_, Kind::LiteralExtInstInteger) => {
                let set = self.0.declarations.instruction_set(instruction.word(operand.start - 1))?;
                Some(OperandValue::Text(set.instruction(words[0])?.name().into()))
            }
            (_, Kind::LiteralString) => Some(OperandValue::Text(string_at(instruction, operand.start).bytes().into())),
            (_, Kind::LiteralFloat) => number_value(words, FLOAT32),
            _ => number_value(words, operand.number?),
        }
    }

    /// Assembly with ids as numbers, from which [`Self::assemble`] gives the same words back.
    pub fn text(&self, instruction: RawInstruction<'_>) -> Vec<u8> {
        // Names and literals cannot spell all that an invalid instruction holds, such as bits above a number's width.
        let is_exact = |text: &Vec<u8>| {
            self.assemble(&[text], 0, Vec::new).is_ok_and(|fragments| fragments[0].words == instruction.words)
        };
        let mut printer = Printer::new(&self.0, DisassemblyOptions::default(), Vec::new());
        let usual = printer.instruction(instruction, 0).is_ok().then_some(printer.out);
        let with_immediates = || self.with_immediates(instruction).filter(is_exact);
        usual.filter(is_exact).or_else(with_immediates).unwrap_or_else(|| {
            let operands: String = instruction.words[1..].iter().map(|word| format!(" !{word}")).collect();
            (unknown_opcode(instruction) + &operands).into_bytes()
        })
    }

    /// Leading ids, and then each word as an immediate, after which the assembler asks nothing of the grammar.
    fn with_immediates(&self, instruction: RawInstruction<'_>) -> Option<Vec<u8>> {
        let info = instruction.op().info()?;
        let (mut text, mut words) = (String::new(), instruction.words[1..].to_vec());
        if info.has_result() {
            text = format!("%{} = ", instruction.result_id()?);
            words.remove(info.has_result_type().into());
        }
        // The first immediate must stand for an operand, or it would start the next instruction.
        let operands = || info.operands().iter().filter(|operand| operand.kind != Kind::IdResult);
        let before_last = operands().take(operands().count().min(words.len()).checked_sub(1)?);
        let ids = before_last.take_while(|operand| operand.kind.info().category == Category::Id).count();
        text += info.name();
        text.extend(words.iter().enumerate().map(|(at, word)| format!(" {}{word}", if at < ids { '%' } else { '!' })));
        Some(text.into_bytes())
    }

    /// Assembles texts that go into the module. See [`assemble_fragments`].
    pub fn assemble<I: IntoIterator<Item = u32>>(
        &self,
        texts: &[&[u8]],
        last_id: u32,
        module_ids: impl FnOnce() -> I,
    ) -> Result<Vec<Fragment>, (usize, AssemblyError)> {
        assemble_fragments(texts, &self.0.declarations, last_id, module_ids)
    }
}

/// `None` for a type that has no literals.
fn number_value(words: &[u32], number: NumberType) -> Option<OperandValue> {
    let (bits, signed) = number::bits_of(words)?;
    Some(match number.kind {
        NumberKind::Unsigned => OperandValue::Unsigned(bits),
        NumberKind::Signed => OperandValue::Signed(signed),
        NumberKind::Float(_) => OperandValue::Float(number::float_value(bits, number)?),
    })
}
