//! The result of a run.
//!
//! In every text here, `%12` is an id and `%12.3` is member 3 of a struct, for a front end to replace by names.
//! Strings from the module are in double quotes, with quotes, backslashes and control characters escaped.

use crate::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The instruction's index from 0, or `None` for the header.
    pub instruction: Option<u32>,
    /// Where the instruction, or the header's word, is in the module.
    pub word_offset: u32,
    /// The word at fault within the instruction, where the opcode word is 0.
    pub operand_word: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Related {
    pub location: Location,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub rule: &'static Rule,
    pub severity: Severity,
    pub message: String,
    pub vuid: Option<&'static str>,
    /// `None` where the module as a whole is at fault.
    pub location: Option<Location>,
    pub related: Vec<Related>,
    pub help: Option<String>,
    /// Rows of supporting facts, the headings first; usually empty.
    pub table: Vec<Vec<String>>,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// In module order.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether there was more to report than `max_errors` allowed.
    pub truncated: bool,
    /// Those that the device does not meet. Under [`Knowledge::Wanted`](crate::Knowledge::Wanted), that is all.
    pub demands: Vec<Demand>,
}

impl Report {
    pub fn is_valid(&self) -> bool {
        self.diagnostics.iter().all(|diagnostic| diagnostic.severity != Severity::Error)
    }
}
