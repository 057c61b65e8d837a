//! Lays out a whole module as text.

use spvcheck_binary::{DecodeError, Decoded, Header, Problem, RawInstruction};
use spvcheck_grammar::{Category, Kind, generator_name};

use super::DisassemblyOptions;
use super::context::Context;
use crate::declarations::string_at;
use crate::number;

/// The column where an indented opcode starts.
const OPCODE_COLUMN: usize = 15;
const LEAST_COMMENT_COLUMN: usize = 50;
/// A line longer than this does not push the comments of later lines out with it.
const WIDEST_SHARED_COMMENT_COLUMN: usize = 256;

const RESULT_COLOR: &str = "\x1b[34m";
const ID_COLOR: &str = "\x1b[33m";
const NUMBER_COLOR: &str = "\x1b[31m";
const STRING_COLOR: &str = "\x1b[32m";
const COMMENT_COLOR: &str = "\x1b[1;30m";
const NO_COLOR: &str = "\x1b[0m";

pub struct Printer<'a> {
    context: &'a Context,
    options: DisassemblyOptions,
    pub out: Vec<u8>,
    /// How many bytes of the current line are colour codes.
    invisible: usize,
    comment_column: usize,
}

impl<'a> Printer<'a> {
    pub fn new(context: &'a Context, options: DisassemblyOptions, capacity: usize) -> Self {
        Self { context, options, out: Vec::with_capacity(capacity), invisible: 0, comment_column: 0 }
    }

    pub fn header(&mut self, Header { version, generator, bound, schema }: Header) {
        let (tool, tool_version) = ((generator >> 16) as u16, generator & 0xffff);
        self.text("; SPIR-V\n; Version: ").number(version.major().into()).text(".").number(version.minor().into());
        self.text("\n; Generator: ");
        match generator_name(tool) {
            Some(name) => self.text(name),
            None => self.text("Unknown(").number(tool.into()).text(")"),
        };
        self.text("; ").number(tool_version);
        self.text("\n; Bound: ").number(bound).text("\n; Schema: ").number(schema).text("\n");
    }

    pub fn instruction(&mut self, instruction: RawInstruction<'_>) -> Result<(), DecodeError> {
        let line_start = self.out.len();
        self.invisible = 0;
        if let Some(info) = instruction.op().info() {
            if info.has_result() {
                self.result(instruction.word(1 + usize::from(info.has_result_type())));
            } else {
                self.indent(0);
            }
            self.text(info.name);
        }
        let context = self.context;
        match context.decode(instruction, |operand| self.operand(instruction, operand)) {
            Ok(()) if self.options.offsets => self.offset_comment(line_start, instruction.offset),
            Ok(()) => {}
            Err(error) if self.options.unknown_opcodes && is_newer_than_grammar(error.problem) => {
                self.out.truncate(line_start);
                self.unknown(instruction);
            }
            Err(error) => return Err(error),
        }
        self.out.push(b'\n');
        Ok(())
    }

    #[inline]
    fn result(&mut self, id: u32) {
        self.color(RESULT_COLOR);
        self.indent("% = ".len() + self.context.names.length(id));
        self.context.write_id(&mut self.out, id);
        self.color(NO_COLOR).text(" = ");
    }

    #[inline]
    fn operand(&mut self, instruction: RawInstruction<'_>, operand: Decoded) {
        if operand.kind == Kind::IdResult {
            return;
        }
        self.out.push(b' ');
        if operand.kind == Kind::LiteralString {
            self.string(&string_at(instruction, operand.start).bytes());
        } else if self.options.color {
            self.colored_operand(instruction, operand);
        } else {
            self.context.write_operand(&mut self.out, instruction, operand);
        }
        self.color(NO_COLOR);
    }

    fn colored_operand(&mut self, instruction: RawInstruction<'_>, operand: Decoded) {
        let (before, after) = match (operand.kind.info().category, operand.kind) {
            (Category::Id, _) => (ID_COLOR, ""),
            (_, Kind::LiteralExtInstInteger | Kind::LiteralSpecConstantOpInteger) => (NUMBER_COLOR, ""),
            (Category::Literal, _) => (NUMBER_COLOR, NO_COLOR),
            _ => ("", ""),
        };
        self.color(before);
        self.context.write_operand(&mut self.out, instruction, operand);
        self.color(after);
    }

    fn string(&mut self, mut bytes: &[u8]) {
        self.text("\"").color(STRING_COLOR);
        while let Some(special) = bytes.iter().position(|byte| matches!(byte, b'"' | b'\\')) {
            self.out.extend_from_slice(&bytes[..special]);
            self.out.extend_from_slice(&[b'\\', bytes[special]]);
            bytes = &bytes[special + 1..];
        }
        self.out.extend_from_slice(bytes);
        self.color(NO_COLOR).text("\"");
    }

    fn unknown(&mut self, instruction: RawInstruction<'_>) {
        self.indent(0);
        self.text("OpUnknown(")
            .number(instruction.op().0.into())
            .text(", ")
            .number(instruction.word(0) >> 16)
            .text(")");
        for word in &instruction.words[1..] {
            self.text(" ").number(*word);
        }
        // Part of the format: listings are compared with those of spirv-dis.
        self.text("  ; note: ID bound may be incorrect after reassembly");
        self.comment_column = 0;
    }

    fn offset_comment(&mut self, line_start: usize, word_offset: usize) {
        let length = self.out.len() - line_start - self.invisible;
        let column = (length + 2).max(self.comment_column).max(LEAST_COMMENT_COLUMN).next_multiple_of(4);
        self.comment_column = column.min(WIDEST_SHARED_COMMENT_COLUMN);
        self.out.resize(self.out.len() + column - length, b' ');
        self.text("; ").color(COMMENT_COLOR);
        number::write_hex_word(&mut self.out, 4 * word_offset as u32);
        self.color(NO_COLOR);
    }

    /// Pads so that the opcode lines up after `width` more characters.
    #[inline]
    fn indent(&mut self, width: usize) {
        if self.options.indent {
            self.out.extend_from_slice(&[b' '; OPCODE_COLUMN]);
            self.out.truncate(self.out.len() - width.min(OPCODE_COLUMN));
        }
    }

    #[inline]
    fn color(&mut self, code: &str) -> &mut Self {
        if self.options.color {
            self.invisible += code.len();
            self.text(code);
        }
        self
    }

    #[inline]
    fn text(&mut self, text: &str) -> &mut Self {
        self.out.extend_from_slice(text.as_bytes());
        self
    }

    fn number(&mut self, value: u32) -> &mut Self {
        number::write_unsigned(&mut self.out, value.into());
        self
    }
}

/// Whether a later grammar might decode the instruction, as opposed to its being malformed.
fn is_newer_than_grammar(problem: Problem) -> bool {
    matches!(
        problem,
        Problem::UnknownOpcode { .. } | Problem::UnknownEnumerant { .. } | Problem::UnknownExtendedInstruction { .. }
    )
}
