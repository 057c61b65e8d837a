//! Single instructions of a module that may be invalid, for diagnostics.

use std::ops::Range;

use spvcheck_binary::{Decoded, RawInstruction, words_of};
use spvcheck_grammar::Kind;

use super::context::Context;
use super::names::{LONGEST_NAME, Namer};
use crate::declarations::string_at;

/// An instruction with more operands than this shows only its first few and those around the mark.
const MOST_OPERANDS: usize = 20;
const LEADING_OPERANDS: usize = 4;
const OPERANDS_BESIDE_MARK: usize = 3;
const MOST_STRING_CHARACTERS: usize = 80;
/// No literal that has a syntax is longer; the words of one without are shown singly.
const MOST_NUMBER_WORDS: usize = 2;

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
    fn holds(self, word: usize) -> bool {
        match self {
            Self::Operand(operand) => (operand.start..operand.start + operand.word_count).contains(&word),
            Self::Word(at) => at == word,
        }
    }
}

pub struct Listing {
    words: Vec<u32>,
    context: Context,
}

impl Listing {
    /// Takes any bytes. The `given` names come before friendly ones.
    pub fn new<'a>(bytes: &[u8], given: impl IntoIterator<Item = (u32, &'a str)>) -> Self {
        let words = words_of(&bytes[..bytes.len() & !3]).unwrap_or_default().into_owned();
        let mut namer = Namer::new(words.len());
        for (id, name) in given {
            namer.suggest(id, &name.as_bytes()[..name.len().min(LONGEST_NAME)]);
        }
        Self { context: Context::new(&words, Some(namer)), words }
    }

    /// Without the `%`.
    pub fn name(&self, id: u32) -> String {
        written(|out| self.context.names.write(out, id))
    }

    /// The instruction at `word_offset`, marking the operand that holds its word `mark_word`, or else the opcode.
    pub fn instruction(&self, word_offset: usize, mark_word: usize) -> Excerpt {
        let mut excerpt = Excerpt::default();
        let Some(rest @ [first, ..]) = self.words.get(word_offset..) else { return excerpt };
        let claimed = (first >> 16) as usize;
        let instruction = RawInstruction { words: &rest[..claimed.clamp(1, rest.len())], offset: word_offset };
        let mut pieces = self.pieces(instruction);
        let is_result = |piece: &Piece| matches!(piece, Piece::Operand(Decoded { kind: Kind::IdResult, .. }));
        if let Some(result) = pieces.iter().position(is_result).map(|at| pieces.remove(at)) {
            excerpt.push(&self.spell(instruction, result), result.holds(mark_word));
            excerpt.push("=", false);
        }
        let marks_opcode = !(1..instruction.words.len()).contains(&mark_word);
        match instruction.op().info() {
            Some(info) => excerpt.push(info.name, marks_opcode),
            None => excerpt.push(&format!("OpUnknown({}, {claimed})", instruction.op().0), marks_opcode),
        }
        let marked = pieces.iter().position(|piece| piece.holds(mark_word));
        let is_shown = |index: usize| {
            pieces.len() <= MOST_OPERANDS
                || index < LEADING_OPERANDS
                || index.abs_diff(marked.unwrap_or(LEADING_OPERANDS)) <= OPERANDS_BESIDE_MARK
        };
        for (index, piece) in pieces.iter().enumerate() {
            if is_shown(index) {
                excerpt.push(&self.spell(instruction, *piece), marked == Some(index));
            } else if is_shown(index - 1) {
                excerpt.push("...", false);
            }
        }
        excerpt
    }

    /// The operands that decode, then each word that is left.
    fn pieces(&self, instruction: RawInstruction<'_>) -> Vec<Piece> {
        let (mut pieces, mut decoded) = (Vec::new(), 1);
        // Why decoding stopped is the diagnostic's to say.
        let _ = self.context.decode(instruction, |operand| {
            decoded = operand.start + operand.word_count;
            if operand.number.is_some() && operand.word_count > MOST_NUMBER_WORDS {
                pieces.extend((operand.start..decoded).map(Piece::Word));
            } else {
                pieces.push(Piece::Operand(operand));
            }
        });
        pieces.extend((decoded..instruction.words.len()).map(Piece::Word));
        pieces
    }

    fn spell(&self, instruction: RawInstruction<'_>, piece: Piece) -> String {
        match piece {
            Piece::Word(at) => format!("!{}", instruction.word(at)),
            Piece::Operand(Decoded { kind: Kind::LiteralString, start, .. }) => {
                quoted(&string_at(instruction, start).bytes())
            }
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
fn quoted(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * MOST_STRING_CHARACTERS + 4)]);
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
