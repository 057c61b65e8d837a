//! Lays out a whole module as text.

use spvcheck_binary::{DecodeError, Decoded, Header, LiteralString, Problem, RawInstruction};
use spvcheck_grammar::{Category, Kind, Op, generator_name};

use super::DisassemblyOptions;
use super::comments::Heading;
use super::context::{Context, info_of, unknown_opcode, words_in, write_immediates};
use crate::append::append_prefix;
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
    pub fn new(context: &'a Context, options: DisassemblyOptions, out: Vec<u8>) -> Self {
        Self { context, options, out, line: Line::default(), comment_column: 0 }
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
            self.context.names.write(&mut self.out, "", id);
        }
        self.text("\n");
    }

    /// Starts a line. False if the instruction was written as `OpUnknown`, which takes no further comment.
    #[inline(always)]
    pub fn instruction(&mut self, instruction: RawInstruction<'_>, depth: usize) -> Result<bool, DecodeError> {
        if self.options.nested_indent && instruction.op() == Op::Label {
            self.out.push(b'\n');
        }
        self.line = Line { start: self.out.len(), ..Line::default() };
        let outcome = self.known_instruction(instruction, depth);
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
        // Each operand brings its own space.
        self.out.pop();
        let context = self.context;
        // It decoded when it was written as an instruction.
        let _ = context.decode(decorate, |operand| {
            if operand.start >= DECORATION_WORD {
                self.operand(decorate, operand);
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

    #[inline(always)]
    fn known_instruction(&mut self, instruction: RawInstruction<'_>, depth: usize) -> Result<(), DecodeError> {
        let (info, context) = (info_of(instruction)?, self.context);
        let result_word = instruction.op().result_word();
        match result_word {
            Some(at) => self.result(instruction.word(at)),
            None => self.indent(0),
        }
        if depth > 0 {
            self.spaces(SPACES_PER_DEPTH * depth);
        }
        self.text(info.name());
        let last_read = result_word.filter(|at| *at < instruction.words.len()).unwrap_or(0);
        if last_read == 2 {
            self.id(instruction.word(1));
        }
        context.decode_from(
            instruction,
            info,
            last_read + 1,
            #[inline(always)]
            |operand| self.operand(instruction, operand),
        )
    }

    #[inline(always)]
    fn result(&mut self, id: u32) {
        self.color(RESULT_COLOR);
        self.indent("% = ".len() + self.context.names.length(id));
        self.context.names.write(&mut self.out, "%", id);
        self.color(NO_COLOR).text(" = ");
    }

    /// Writes a space and the operand, unless that is the result, which starts the line.
    #[inline(always)]
    fn operand(&mut self, instruction: RawInstruction<'_>, operand: Decoded) {
        let (context, word) = (self.context, instruction.word(operand.start));
        match (operand.kind.info().category, operand.kind) {
            (_, Kind::IdResult) => {}
            (Category::Id, _) => self.id(word),
            (_, kind) if kind == Kind::LiteralString || self.line.is_free_form || self.options.color => {
                self.text(" ").value(instruction, operand);
            }
            _ => context.write_operand(&mut self.text(" ").out, instruction, operand),
        }
    }

    #[inline(always)]
    fn id(&mut self, id: u32) {
        if self.options.color { self.colored_id(id) } else { self.context.names.write(&mut self.out, " %", id) }
    }

    #[inline(never)]
    fn colored_id(&mut self, id: u32) {
        self.context.names.write(&mut self.text(" ").color(ID_COLOR).out, "%", id);
        self.color(NO_COLOR);
    }

    /// Writes any operand but an id, in any style.
    #[inline(never)]
    fn value(&mut self, instruction: RawInstruction<'_>, operand: Decoded) {
        let words = words_in(instruction, operand);
        // Quotes cannot spell padding other than zeros.
        self.line.is_free_form |= operand.kind == Kind::LiteralString && !LiteralString::filling(words).is_padded();
        if self.line.is_free_form {
            write_immediates(&mut self.out, words);
        } else if operand.kind == Kind::LiteralString {
            self.string(&LiteralString::filling(words).bytes());
        } else {
            let (before, after) = colors(operand.kind);
            self.color(before);
            self.context.write_operand(&mut self.out, instruction, operand);
            self.color(after);
        }
        self.color(NO_COLOR);
    }

    fn string(&mut self, mut bytes: &[u8]) {
        self.text("\"").color(STRING_COLOR);
        // A line break would end a comment, and the rest of the string would be read as instructions.
        let line_break = if self.line.has_comment { b'\n' } else { b'"' };
        while let Some(special) = memchr::memchr3(b'"', b'\\', line_break, bytes) {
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
        self.text(&unknown_opcode(instruction));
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
            append_prefix(&mut self.out, &[b' '; OPCODE_COLUMN + 1], OPCODE_COLUMN.saturating_sub(width));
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

/// The codes that stand before and after an operand.
fn colors(kind: Kind) -> (&'static str, &'static str) {
    match (kind.info().category, kind) {
        (_, Kind::LiteralExtInstInteger | Kind::LiteralSpecConstantOpInteger) => (NUMBER_COLOR, ""),
        (Category::Literal, _) => (NUMBER_COLOR, NO_COLOR),
        _ => ("", ""),
    }
}
