//! Assembly errors, and places in the text.

use std::fmt;
use std::ops::Range;

use super::lexer::{Token, line_terminator};

/// Both count from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Turns ascending byte offsets into positions, in one pass over the text.
pub struct Locator<'a> {
    text: &'a [u8],
    line_terminator: u8,
    offset: usize,
    position: Position,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, line_terminator: line_terminator(text), offset: 0, position: Position { line: 1, column: 1 } }
    }

    pub fn advance_to(&mut self, offset: usize) -> Position {
        let mut passed = self.text.get(self.offset..offset).unwrap_or_default();
        if let Some(last) = passed.iter().rposition(|byte| *byte == self.line_terminator) {
            let lines = passed.iter().filter(|byte| **byte == self.line_terminator).count();
            self.position = Position { line: self.position.line + lines, column: 1 };
            passed = &passed[last + 1..];
        }
        self.position.column += character_count(passed);
        self.offset = self.offset.max(offset);
        self.position
    }
}

fn character_count(text: &[u8]) -> usize {
    String::from_utf8_lossy(text).chars().count()
}

#[derive(Clone, Debug)]
pub struct AssemblyError {
    pub message: String,
    pub position: Position,
    /// How many characters of `source_line` are at fault.
    pub length: usize,
    pub source_line: String,
    /// The known name nearest to a misspelt one.
    pub suggestion: Option<&'static str>,
}

impl fmt::Display for AssemblyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.position.line, self.position.column, self.message)
    }
}

impl std::error::Error for AssemblyError {}

/// An error that has not been located yet.
pub struct Fault {
    message: String,
    /// Where the token at fault is in memory.
    addresses: Range<usize>,
    suggestion: Option<&'static str>,
}

pub type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    pub fn at(token: Token<'_>, message: String) -> Box<Self> {
        let start = token.text.as_ptr().addr();
        Box::new(Self { message, addresses: start..start + token.text.len(), suggestion: None })
    }

    pub fn suggesting(mut self: Box<Self>, suggestion: Option<&'static str>) -> Box<Self> {
        self.suggestion = suggestion;
        self
    }

    /// A token that is not from `text` counts as its end.
    pub fn locate(self, text: &[u8]) -> AssemblyError {
        let [start, end] =
            [self.addresses.start, self.addresses.end].map(|address| address.wrapping_sub(text.as_ptr().addr()));
        // A fault at the very end belongs after the last thing written, not on an empty line.
        let start = if start < text.len() { start } else { text.trim_ascii_end().len() };
        let terminator = line_terminator(text);
        let line_start = text[..start].iter().rposition(|byte| *byte == terminator).map_or(0, |at| at + 1);
        let line_end = start + text[start..].iter().take_while(|byte| **byte != terminator).count();
        let line_end = if text[start..line_end].ends_with(b"\r") { line_end - 1 } else { line_end };
        AssemblyError {
            message: self.message,
            position: Locator::new(text).advance_to(start),
            length: character_count(&text[start..end.clamp(start, line_end)]),
            source_line: String::from_utf8_lossy(&text[line_start..line_end]).into_owned(),
            suggestion: self.suggestion,
        }
    }
}
