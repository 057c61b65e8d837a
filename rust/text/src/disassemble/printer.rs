//! Lays out a whole module as text.

use spvcheck_binary::{DecodeError, Decoded, Header, Problem, RawInstruction};
use spvcheck_grammar::{Category, Kind, Op, generator_name};

use super::DisassemblyOptions;
use super::comments::Heading;
use super::context::{Context, write_immediates};
use crate::declarations::string_at;
use crate::number;

/// The column where an indented opcode starts.
const OPCODE_COLUMN: usize = 15;
const SPACES_PER_DEPTH: usize = 2;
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
    line: Line,
    /// Where the comments of the lines just above start, or 0.
    comment_column: usize,
}

#[derive(Default)]
struct Line {
    start: usize,
    /// How many of its bytes are colour codes.
    invisible: usize,
    has_comment: bool,
    /// Set by an immediate, after which the assembler reads no names.
    is_free_form: bool,
}

impl<'a> Printer<'a> {
    pub fn new(context: &'a Context, options: DisassemblyOptions, capacity: usize) -> Self {
        Self { context, options, out: Vec::with_capacity(capacity), line: Line::default(), comment_column: 0 }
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

    pub fn heading(&mut self, heading: Heading) {
        let is_set_apart = self.options.nested_indent && matches!(heading, Heading::Function(_));
        self.text(if is_set_apart { "\n\n" } else { "\n" }).indent(0);
        self.text(match heading {
            Heading::Debug => "; Debug Information",
            Heading::Annotations => "; Annotations",
            Heading::Types => "; Types, variables and constants",
            Heading::Function(_) => "; Function ",
        });
        if let Heading::Function(id) = heading {
            self.context.names.write(&mut self.out, id);
        }
        self.text("\n");
    }

    /// Starts a line. False if the instruction was written as `OpUnknown`, which takes no further comment.
    pub fn instruction(&mut self, instruction: RawInstruction<'_>, depth: usize) -> Result<bool, DecodeError> {
        if self.options.nested_indent && instruction.op() == Op::Label {
            self.out.push(b'\n');
        }
        self.line = Line { start: self.out.len(), ..Line::default() };
        if let Some(info) = instruction.op().info() {
            if info.has_result() {
                self.result(instruction.word(1 + usize::from(info.has_result_type())));
            } else {
                self.indent(0);
            }
            self.spaces(SPACES_PER_DEPTH * depth).text(info.name);
        }
        let context = self.context;
        let outcome = context.decode(instruction, |operand| {
            if operand.kind != Kind::IdResult {
                self.out.push(b' ');
                self.operand(instruction, operand);
            }
        });
        match outcome {
            Ok(()) if self.options.offsets => self.comment_offset(instruction.offset),
            Ok(()) => {}
            Err(error) if self.writes_as_unknown(error) => {
                self.out.truncate(self.line.start);
                self.unknown(instruction);
            }
            Err(error) => return Err(error),
        }
        Ok(outcome.is_ok())
    }

    /// Only if a later grammar might decode the instruction, as opposed to its being malformed.
    pub fn writes_as_unknown(&self, error: DecodeError) -> bool {
        use Problem::{UnknownEnumerant, UnknownExtendedInstruction, UnknownOpcode};
        self.options.unknown_opcodes
            && matches!(
                error.problem,
                UnknownOpcode { .. } | UnknownEnumerant { .. } | UnknownExtendedInstruction { .. }
            )
    }

    pub fn comment_id(&mut self, id: u32) {
        self.comment().text("id %").number(id);
    }

    /// Repeats what an `OpDecorate` says of its target.
    pub fn comment_decoration(&mut self, decorate: RawInstruction<'_>) {
        const DECORATION_WORD: usize = 2;
        self.comment().line.is_free_form = false;
        let context = self.context;
        // It decoded when it was written as an instruction.
        let _ = context.decode(decorate, |operand| {
            if operand.start >= DECORATION_WORD {
                self.spaces(usize::from(operand.start > DECORATION_WORD)).operand(decorate, operand);
            }
        });
    }

    #[inline]
    pub fn end_line(&mut self) {
        if !self.line.has_comment {
            self.comment_column = 0;
        }
        self.out.push(b'\n');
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
        if operand.kind == Kind::LiteralString {
            // Quotes cannot spell padding other than zeros.
            let last = instruction.word(operand.start + operand.word_count - 1).to_le_bytes();
            self.line.is_free_form |= last.iter().skip_while(|byte| **byte != 0).any(|byte| *byte != 0);
        }
        if self.line.is_free_form && operand.kind.info().category != Category::Id {
            write_immediates(&mut self.out, &instruction.words[operand.start..][..operand.word_count]);
        } else if operand.kind == Kind::LiteralString {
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
        // A line break would end a comment, and the rest of the string would be read as instructions.
        let in_comment = self.line.has_comment;
        let is_special = |byte: &u8| matches!(byte, b'"' | b'\\') || in_comment && *byte == b'\n';
        while let Some(special) = bytes.iter().position(is_special) {
            self.characters(&bytes[..special]);
            self.out.extend(bytes[special].escape_ascii());
            bytes = &bytes[special + 1..];
        }
        self.characters(bytes);
        self.color(NO_COLOR).text("\"");
    }

    fn characters(&mut self, bytes: &[u8]) {
        if !self.options.for_terminal {
            return self.out.extend_from_slice(bytes);
        }
        for chunk in bytes.utf8_chunks() {
            for character in chunk.valid().replace("\r\n", "\n").chars() {
                match character {
                    '\n' | '\t' | ' '..='~' => self.out.push(character as u8),
                    '\0'..='\x7f' => self.out.extend((character as u8).escape_ascii()),
                    _ => self.out.extend(character.escape_debug().to_string().bytes()),
                }
            }
            self.out.extend(chunk.invalid().escape_ascii());
        }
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
    }

    fn comment_offset(&mut self, word_offset: usize) {
        self.comment().color(COMMENT_COLOR);
        number::write_hex_word(&mut self.out, 4 * word_offset as u32);
        self.color(NO_COLOR);
    }

    /// Starts the line's comment, or the next item in it.
    fn comment(&mut self) -> &mut Self {
        if std::mem::replace(&mut self.line.has_comment, true) {
            return self.text(", ");
        }
        let length = self.out.len() - self.line.start - self.line.invisible;
        let column = (length + 2).max(self.comment_column).max(LEAST_COMMENT_COLUMN).next_multiple_of(4);
        self.comment_column = column.min(WIDEST_SHARED_COMMENT_COLUMN);
        self.spaces(column - length).text("; ")
    }

    #[inline]
    fn spaces(&mut self, count: usize) -> &mut Self {
        self.out.resize(self.out.len() + count, b' ');
        self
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
            self.line.invisible += code.len();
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
