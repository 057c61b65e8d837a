//! Single instructions of a module that may be invalid, for diagnostics.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use spvcheck_binary::{Decoded, RawInstruction, words_of};
use spvcheck_grammar::Kind;

use super::context::{Context, unknown_opcode};
use super::names::{LONGEST_NAME, Namer};

/// An instruction with more operands than this shows only its first few and those around the mark.
const MOST_OPERANDS: usize = 20;
const LEADING_OPERANDS: usize = 4;
const OPERANDS_BESIDE_MARK: usize = 3;
const MOST_STRING_CHARACTERS: usize = 80;
/// No literal that has a syntax is longer; the words of one without are shown singly.
const MOST_NUMBER_WORDS: usize = 2;
/// A longer instruction is decoded only once, as each of its words may have a diagnostic.
const MOST_WORDS_DECODED_AGAIN: usize = 64;

/// One line of text, safe to print, with a range of characters marked.
#[derive(Debug, Default)]
pub struct Excerpt {
    pub text: String,
    pub mark: Range<usize>,
}

impl Excerpt {
    fn push(&mut self, piece: &str, is_marked: bool) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        if is_marked {
            let start = self.text.chars().count();
            self.mark = start..start + piece.chars().count();
        }
        self.text.push_str(piece);
    }
}

#[derive(Clone, Copy)]
enum Piece {
    Operand(Decoded),
    /// A word that could not be decoded, by its place in the instruction.
    Word(usize),
}

impl Piece {
    fn words(self) -> Range<usize> {
        match self {
            Self::Operand(operand) => operand.start..operand.start + operand.word_count,
            Self::Word(at) => at..at + 1,
        }
    }
}

#[derive(Default)]
struct Pieces {
    result: Option<Piece>,
    /// The operands that decode, then each word that is left.
    others: Vec<Piece>,
}

pub struct Listing {
    words: Vec<u32>,
    context: Context,
    long_instructions: Mutex<HashMap<usize, Arc<Pieces>>>,
}

impl Listing {
    /// Takes any bytes. The `given` names come before friendly ones.
    pub fn new<'a>(bytes: &[u8], given: impl IntoIterator<Item = (u32, &'a str)>) -> Self {
        let words = words_of(&bytes[..bytes.len() & !3]).unwrap_or_default().into_owned();
        let mut namer = Namer::new(words.len());
        for (id, name) in given {
            namer.suggest(id, &name.as_bytes()[..name.len().min(LONGEST_NAME)]);
        }
        Self { context: Context::new(&words, Some(namer)), words, long_instructions: Mutex::default() }
    }

    /// Without the `%`.
    pub fn name(&self, id: u32) -> String {
        written(|out| self.context.names.write(out, "", id))
    }

    /// The instruction at `word_offset`, marking the operand that holds its word `mark_word`, or else the opcode.
    pub fn instruction(&self, word_offset: usize, mark_word: usize) -> Excerpt {
        let mut excerpt = Excerpt::default();
        let Some(rest @ [first, ..]) = self.words.get(word_offset..) else { return excerpt };
        let claimed = (first >> 16) as usize;
        let instruction = RawInstruction { words: &rest[..claimed.clamp(1, rest.len())], offset: word_offset };
        let Pieces { result, others } = &*self.pieces(instruction);
        if let Some(result) = result {
            excerpt.push(&self.spell(instruction, *result), result.words().contains(&mark_word));
            excerpt.push("=", false);
        }
        let marks_opcode = !(1..instruction.words.len()).contains(&mark_word);
        match instruction.op().info() {
            Some(info) => excerpt.push(info.name(), marks_opcode),
            None => excerpt.push(&unknown_opcode(instruction), marks_opcode),
        }
        let marked = others.partition_point(|piece| piece.words().end <= mark_word);
        let marked = Some(marked).filter(|at| others.get(*at).is_some_and(|piece| piece.words().contains(&mark_word)));
        let centre = marked.unwrap_or(LEADING_OPERANDS);
        let leading = if others.len() <= MOST_OPERANDS { others.len() } else { LEADING_OPERANDS };
        let beside_start = centre.saturating_sub(OPERANDS_BESIDE_MARK).clamp(leading, others.len());
        let beside_end = (centre + OPERANDS_BESIDE_MARK + 1).clamp(beside_start, others.len());
        for (shown, next) in [(0..leading, beside_start), (beside_start..beside_end, others.len())] {
            for index in shown.clone() {
                excerpt.push(&self.spell(instruction, others[index]), marked == Some(index));
            }
            if shown.end < next {
                excerpt.push("...", false);
            }
        }
        excerpt
    }

    fn pieces(&self, instruction: RawInstruction<'_>) -> Arc<Pieces> {
        if instruction.words.len() <= MOST_WORDS_DECODED_AGAIN {
            return Arc::new(self.decode(instruction));
        }
        let mut known = self.long_instructions.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(instruction.offset).or_insert_with(|| Arc::new(self.decode(instruction))).clone()
    }

    fn decode(&self, instruction: RawInstruction<'_>) -> Pieces {
        let mut pieces = Pieces::default();
        let decoded = self.context.decode_leniently(instruction, |operand| {
            if operand.kind == Kind::IdResult {
                pieces.result = Some(Piece::Operand(operand));
            } else if operand.number.is_some() && operand.word_count > MOST_NUMBER_WORDS {
                pieces.others.extend(Piece::Operand(operand).words().map(Piece::Word));
            } else {
                pieces.others.push(Piece::Operand(operand));
            }
        });
        pieces.others.extend((decoded..instruction.words.len()).map(Piece::Word));
        pieces
    }

    fn spell(&self, instruction: RawInstruction<'_>, piece: Piece) -> String {
        match piece {
            Piece::Word(at) => format!("!{}", instruction.word(at)),
            Piece::Operand(Decoded { kind: Kind::LiteralString, .. }) => quoted(&instruction.words[piece.words()]),
            Piece::Operand(operand) => written(|out| self.context.write_operand(out, instruction, operand)),
        }
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    write(&mut out);
    String::from_utf8_lossy(&out).into_owned()
}

/// Cut short, and with whatever a terminal would act on escaped.
fn quoted(words: &[u32]) -> String {
    let bytes = words.iter().take(MOST_STRING_CHARACTERS + 1).flat_map(|word| word.to_le_bytes());
    let bytes: Vec<u8> = bytes.take_while(|byte| *byte != 0).collect();
    let text = String::from_utf8_lossy(&bytes);
    let mut characters = text.chars();
    let mut quoted = String::from('"');
    for character in characters.by_ref().take(MOST_STRING_CHARACTERS) {
        match character {
            '\'' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    quoted + if characters.next().is_some() { "...\"" } else { "\"" }
}
