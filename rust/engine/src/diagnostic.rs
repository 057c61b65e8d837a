//! The result of a run.
//!
//! In every text here, `%12` is an id and `%12.3` is member 3 of a struct, which [`pieces`] hands a front end to name.
//! Strings from the module are in double quotes, with quotes, backslashes and control characters escaped.

use std::fmt::{self, Display, Write};
use std::ops::Index;

use smallvec::SmallVec;
use spvcheck_module::Stage;
use spvcheck_module::constants::SpecValue;

use crate::rule::Lazy;
use crate::{Rule, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The instruction's index from 0, or `None` for the header.
    pub instruction: Option<u32>,
    /// Where the instruction, or the header's word, is in the module.
    pub word_offset: u32,
    /// The word at fault within the instruction, where the opcode word is 0.
    pub operand_word: Option<u32>,
}

/// Which module of a pipeline or a link a location is in, and in which stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub input: usize,
    pub stage: Option<Stage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Text(&'a str),
    Id { id: u32, member: Option<u32> },
}

/// Splits a diagnostic's text at its ids. What is quoted came from the module, and is never an id.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut start, mut is_quoted) = (Vec::new(), 0, false);
    let mut bytes = text.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' if is_quoted => drop(bytes.next()),
            b'%' if !is_quoted => {
                let Some((id, rest)) = leading_number(&text[at + 1..]) else { continue };
                let member = rest.strip_prefix('.').and_then(leading_number);
                pieces.push(Piece::Text(&text[start..at]));
                pieces.push(Piece::Id { id, member: member.map(|(member, _)| member) });
                start = text.len() - member.map_or(rest, |(_, rest)| rest).len();
            }
            _ => {}
        }
    }
    pieces.push(Piece::Text(&text[start..]));
    pieces.retain(|piece| *piece != Piece::Text(""));
    pieces
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Related {
    pub origin: Option<Origin>,
    pub location: Location,
    pub message: TextRange,
}

/// A part of a diagnostic's text, which indexing the diagnostic gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TextRange {
    start: u32,
    end: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub rule: &'static Rule,
    pub severity: Severity,
    /// Whether it is no error unless a setting makes it one.
    pub is_tolerated: bool,
    /// Its message, notes and help. Allocating each of its own would take longer than formatting it.
    pub(crate) text: String,
    pub message: TextRange,
    pub vuid: Option<&'static str>,
    /// `None` for a module on its own, and where only the description of a pipeline is at fault.
    pub origin: Option<Origin>,
    /// `None` where the module as a whole is at fault.
    pub location: Option<Location>,
    pub related: SmallVec<[Related; 3]>,
    pub help: Option<TextRange>,
    /// Rows of supporting facts, the headings first; usually empty.
    pub table: Vec<Vec<String>>,
}

/// A message, a note or a help. Strings and `format_args!` are written as they are, and not through another format.
pub trait Text: Display + Sized {
    fn append_to(self, text: &mut String) {
        _ = write!(text, "{self}");
    }
}

impl Text for &str {
    fn append_to(self, text: &mut String) {
        text.push_str(self);
    }
}

impl Text for fmt::Arguments<'_> {
    fn append_to(self, text: &mut String) {
        _ = text.write_fmt(self);
    }
}

impl Text for String {}
impl Text for &dyn Display {}
impl<F: Fn(&mut fmt::Formatter<'_>) -> fmt::Result> Text for Lazy<F> {}

impl Diagnostic {
    pub(crate) fn add_text(&mut self, text: impl Text) -> TextRange {
        let start = self.text.len() as u32;
        text.append_to(&mut self.text);
        TextRange { start, end: self.text.len() as u32 }
    }
}

impl Index<TextRange> for Diagnostic {
    type Output = str;

    fn index(&self, TextRange { start, end }: TextRange) -> &str {
        &self.text[start as usize..end as usize]
    }
}

/// Something that a module asks of a device.
#[derive(Clone, Debug, PartialEq)]
pub struct Demand {
    pub rule: &'static Rule,
    /// Features of which any one will do, or the name of a limit.
    pub names: Vec<String>,
    /// The value that a limit must allow.
    pub value: Option<i64>,
    /// What in the module asks for it.
    pub reason: String,
}

/// A specialization constant that was given no value, and on which the verdict on a device's limit depends.
#[derive(Clone, Debug, PartialEq)]
pub struct AssumedConstant {
    /// Its `SpecId`.
    pub id: u32,
    pub name: Option<String>,
    pub default: SpecValue,
    /// What follows from it, such as "shared memory".
    pub decides: Vec<&'static str>,
}

/// An analysis that stopped early, so that lints can be missing. The verdict is complete.
#[derive(Clone, Debug, PartialEq)]
pub struct Incomplete {
    /// In a pipeline or a link, the module that it is about.
    pub origin: Option<Origin>,
    pub message: String,
}

/// On one module, a pipeline or a link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// In module order. Those between modules come last.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether there was more to report than `max_errors` allowed.
    pub truncated: bool,
    /// Those that the device does not meet. Under [`Knowledge::Wanted`](crate::Knowledge::Wanted), that is all.
    pub demands: Vec<Demand>,
    pub assumed_constants: Vec<AssumedConstant>,
    pub incomplete: Vec<Incomplete>,
}

impl Report {
    pub fn is_valid(&self) -> bool {
        self.diagnostics.iter().all(|diagnostic| diagnostic.severity != Severity::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::Piece::{Id, Text};
    use super::pieces;

    #[test]
    fn ids_and_members_are_found() {
        let (member, id) = (Id { id: 12, member: Some(3) }, Id { id: 7, member: None });
        assert_eq!(pieces("%12.3 of é %7."), [member, Text(" of é "), id, Text(".")]);
    }

    #[test]
    fn nothing_else_is_an_id() {
        for text in [r#""%1""#, r#""a \" %1""#, r#""a\\" "%1""#, "%99999999999", "5%", "%%"] {
            assert_eq!(pieces(text), [Text(text)]);
        }
    }
}
