//! Text to words.

mod error;
mod fragments;
mod header;
mod ids;
mod lexer;
mod literals;
mod name_map;
mod operands;
mod statements;
mod vocabulary;

use std::cell::OnceCell;

use spvcheck_binary::{HEADER_WORDS, Header, Instructions, MAGIC, MAX_BYTES};
use spvcheck_grammar::Version;

use crate::declarations::Declarations;
use crate::id_map::IdMap;
use crate::spare;
pub use error::{AssemblyError, Position};
use error::{Fault, Locator, Outcome};
pub use fragments::{Fragment, assemble_fragments};
pub use header::stated_version;
use ids::Ids;
pub use lexer::lines_in_strings;
use lexer::{Lexer, Token};
use name_map::Key;

#[derive(Clone, Copy, Debug)]
pub struct AssemblyOptions {
    pub version: Version,
    /// Whether `%7` is id 7, and not just a name.
    pub preserve_numeric_ids: bool,
}

/// A module, and how to find its parts in the text.
pub struct Assembled {
    pub words: Vec<u32>,
    /// Where each instruction starts.
    pub positions: Vec<Position>,
    /// What the text calls each id, without the `%`. Preserved numeric ids are left out.
    pub names: Vec<(u32, String)>,
}

/// `text` is UTF-8, though any bytes pass through strings and comments.
pub fn assemble(text: &[u8], options: AssemblyOptions) -> Result<Vec<u32>, AssemblyError> {
    let Assembler { words, ids, declarations, .. } = Assembler::run(text, options, None)?;
    let word_count = text.len() / size_of::<u32>();
    ids.recycle(word_count);
    declarations.recycle(word_count);
    Ok(words)
}

pub fn assemble_with_origins(text: &[u8], options: AssemblyOptions) -> Result<Assembled, AssemblyError> {
    let Assembler { words, ids, origins, .. } = Assembler::run(text, options, Some(Vec::new()))?;
    // Immediates can spell any number of instructions, so only the words tell where those start.
    let origins = origins.unwrap_or_default();
    let mut origins = origins.iter().peekable();
    let mut locator = Locator::new(text);
    let mut text_offset = 0;
    let positions = Instructions::of(&words).map(|instruction| {
        let start = instruction.map_or_else(|error| error.word_offset, |instruction| instruction.offset);
        while let Some(origin) = origins.next_if(|origin| origin.word_offset <= start) {
            text_offset = origin.text_offset;
        }
        locator.advance_to(text_offset)
    });
    Ok(Assembled { positions: positions.collect(), names: ids.names().collect(), words })
}

struct Origin {
    word_offset: usize,
    text_offset: usize,
}

struct Assembler<'a> {
    text: &'a [u8],
    version: Version,
    lexer: Lexer<'a>,
    has_crlf_endings: OnceCell<bool>,
    ids: Ids<'a>,
    declarations: Declarations,
    /// Those of the module that the text becomes a part of. The text's own come first.
    context: Option<&'a Declarations>,
    is_type: IdMap<bool>,
    words: Vec<u32>,
    origins: Option<Vec<Origin>>,
    statement: Statement<'a>,
}

/// The instruction being assembled.
#[derive(Default)]
struct Statement<'a> {
    result: Token<'a>,
    opcode: Token<'a>,
    first_word: usize,
    /// Set by an immediate, after which the grammar no longer applies.
    is_free_form: bool,
}

impl<'a> Assembler<'a> {
    fn new(text: &'a [u8], version: Version, ids: Ids<'a>, dense_limit: usize) -> Self {
        Self {
            text,
            version,
            lexer: Lexer::new(text),
            has_crlf_endings: OnceCell::new(),
            ids,
            declarations: Declarations::new(dense_limit),
            context: None,
            is_type: IdMap::new(dense_limit),
            words: Vec::new(),
            origins: None,
            statement: Statement::default(),
        }
    }

    fn run(text: &'a [u8], options: AssemblyOptions, origins: Option<Vec<Origin>>) -> Result<Self, AssemblyError> {
        // A C string's terminator is harmless at the end.
        let text = &text[..text.iter().rposition(|byte| *byte != 0).map_or(0, |last| last + 1)];
        check_is_text(text).map_err(|fault| fault.locate(text))?;
        let dense_limit = text.len() / 4 + 256;
        let mut words = spare::vector(&spare::WORDS, HEADER_WORDS + text.len() / 8);
        words.extend([MAGIC, options.version.0, 0, 0, header::stated_schema(text).unwrap_or(0)]);
        let ids = Ids::new(text, options.preserve_numeric_ids, dense_limit);
        let mut assembler = Self { words, origins, ..Self::new(text, options.version, ids, dense_limit) };
        while !assembler.lexer.peek().text.is_empty() {
            assembler.statement().map_err(|fault| fault.locate(text))?;
        }
        assembler.words[Header::BOUND_WORD] = assembler.ids.bound();
        Ok(assembler)
    }

    /// What the text's own declarations answer, or else those of its context.
    #[inline]
    fn declared<T>(&self, ask: impl Fn(&Declarations) -> Option<T>) -> Option<T> {
        ask(&self.declarations).or_else(|| ask(self.context?))
    }

    #[inline(always)]
    fn key(&self, token: Token<'a>) -> Key<'a> {
        Key::within(self.text, token.text)
    }

    /// Notes that the next word comes from `token`.
    #[inline]
    fn mark_origin(&mut self, token: Token<'_>) {
        if let Some(origins) = &mut self.origins {
            origins.push(Origin { word_offset: self.words.len(), text_offset: token.offset_in(self.text) });
        }
    }
}

fn check_is_text(text: &[u8]) -> Outcome {
    let message = if text.len() > 4 * (MAX_BYTES - 1) {
        "the text is 4 GiB or longer"
    } else if text.starts_with(&MAGIC.to_le_bytes()) || text.starts_with(&MAGIC.to_be_bytes()) {
        "this is a binary SPIR-V module, not assembly text"
    } else if let Some(offset) = memchr::memchr(0, text) {
        return Err(Fault::at(Token { text: &text[offset..=offset] }, "assembly text cannot hold a zero byte".into()));
    } else {
        return Ok(());
    };
    Err(Fault::at(Token { text: &text[..0] }, message.into()))
}
