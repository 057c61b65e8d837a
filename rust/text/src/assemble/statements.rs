//! Whole instructions: how they start, and what they declare.

use spvcheck_binary::{RawInstruction, Resolver};
use spvcheck_grammar::{ExtSet, FPEncoding, InstructionInfo, Op};

use super::error::{Fault, Outcome};
use super::lexer::{Token, line_terminator};
use super::{Assembler, Statement, vocabulary};
use crate::declarations::{declares_type, string_at};
use crate::number;

const UNKNOWN: &[u8] = b"OpUnknown";

impl<'a> Assembler<'a> {
    pub(super) fn statement(&mut self) -> Outcome {
        let first = self.lexer.peek();
        self.mark_origin(first);
        let result = self.lexer.result();
        // The lookup's loads overlap with the scan of the next token.
        let info = vocabulary::opcodes().get(self.key(self.lexer.peek()));
        let opcode = self.lexer.advance();
        if info.is_none() && result.is_none() && !first.looks_like_opcode() && !first.starts_with(b'!') {
            return Err(self.stray(first));
        }
        let result = result.unwrap_or_default();
        self.statement = Statement { result, opcode, first_word: self.words.len(), is_free_form: false };
        match info {
            Some(info) => self.instruction(info),
            None if first.starts_with(b'!') => self.immediate(first).and_then(|()| self.free_words()),
            None if first.text == UNKNOWN => self.unknown_instruction(),
            None => Err(not_an_opcode(result, opcode)),
        }
    }

    /// Explains a token that is where an instruction should start.
    #[cold]
    fn stray(&self, token: Token<'_>) -> Box<Fault> {
        let previous = self.statement.opcode;
        let since_previous = || &self.text[previous.offset_in(self.text)..token.offset_in(self.text)];
        let starts_line = previous.text.is_empty() || since_previous().contains(&line_terminator(self.text));
        let message = if token.starts_with(b'%') && token.text.contains(&b'=') {
            "the `=` after a result id needs a space on each side".into()
        } else if !starts_line {
            format!("{previous} takes no more operands, but {token} follows")
        } else if token.starts_with(b'%') {
            let next = self.lexer.peek();
            let hint = if next.starts_with(b'=') { " with a space on each side" } else { "" };
            format!("expected `=`{hint} after the result id {token}, found {next}")
        } else {
            let message = format!("expected an opcode or a result id, found {token}");
            return Fault::at(token, message).suggesting(nearest_opcode(token));
        };
        Fault::at(token, message)
    }

    fn instruction(&mut self, info: &'static InstructionInfo) -> Outcome {
        let (first_word, result_word) = (self.statement.first_word, Op(info.opcode).result_word());
        if info.needs.since > self.version {
            self.check_version(info)?;
        }
        if result_word.is_some() == self.statement.result.text.is_empty() {
            return Err(wrong_result(&self.statement));
        }
        self.words.push(0);
        self.operands_inline(info.operands())?;
        if self.statement.is_free_form {
            self.free_words()?;
        }
        let count = self.words.len() - first_word;
        let Ok(count) = u16::try_from(count) else {
            let opcode = self.statement.opcode;
            let message = format!("this {opcode} has {count} words, but an instruction holds at most {}", u16::MAX);
            return Err(Fault::at(opcode, message));
        };
        self.words[first_word] = u32::from(count) << 16 | u32::from(info.opcode);
        // A fragment may restate anything that an invalid module holds.
        if result_word == Some(1) && self.context.is_none() {
            self.check_declaration(info)?;
        }
        self.declarations.record(RawInstruction { words: &self.words[first_word..], offset: first_word }, result_word);
        Ok(())
    }

    /// Refuses an instruction of a later version, unless a capability or an extension might enable it in any.
    #[cold]
    fn check_version(&self, InstructionInfo { needs, .. }: &InstructionInfo) -> Outcome {
        if !needs.capabilities().is_empty() || !needs.extensions().is_empty() {
            return Ok(());
        }
        let opcode = self.statement.opcode;
        let message = format!("{opcode} needs SPIR-V {}, but the target is SPIR-V {}", needs.since, self.version);
        Err(Fault::at(opcode, message))
    }

    /// Refuses a type or an import that would leave later literals ambiguous.
    #[inline(never)]
    fn check_declaration(&mut self, info: &InstructionInfo) -> Outcome {
        let Statement { result, opcode, first_word, .. } = self.statement;
        let instruction = RawInstruction { words: &self.words[first_word..], offset: first_word };
        let id = instruction.word(1);
        if instruction.op() == Op::ExtInstImport {
            if self.declarations.instruction_set(id).is_some() {
                return Err(Fault::at(result, format!("{result} already names an instruction set")));
            }
        } else if declares_type(info) {
            if std::mem::replace(self.is_type.slot(id), true) {
                return Err(Fault::at(result, format!("{result} already names a type")));
            }
            check_number_type(instruction).map_err(|message| Fault::at(opcode, message))?;
        }
        Ok(())
    }

    /// Checks the name that `token` has just added to an `OpExtInstImport`.
    pub(super) fn check_import(&self, token: Token<'_>) -> Outcome {
        let name = string_at(RawInstruction { words: &self.words, offset: 0 }, self.statement.first_word + 2);
        if ExtSet::from_import_name(&name.bytes()).is_some() {
            return Ok(());
        }
        let known = ExtSet::all().iter().map(|info| info.name.trim_end_matches('*'));
        let message = format!("{name} is not a known instruction set, and does not start with \"NonSemantic.\"");
        Err(Fault::at(token, message).suggesting(vocabulary::nearest(&name.bytes(), known)))
    }

    /// `OpUnknown(opcode, word count)`, then an operand for each word after the first.
    fn unknown_instruction(&mut self) -> Outcome {
        self.punctuation("(")?;
        let opcode = self.half_word("an opcode", 0)?;
        self.punctuation(",")?;
        let count = self.half_word("a word count", 1)?;
        self.punctuation(")")?;
        self.words.push(count << 16 | opcode);
        for found in 0..count - 1 {
            let token = self.lexer.operand().ok_or_else(|| {
                let message = format!("a word count of {count} needs {} operands, but there are {found}", count - 1);
                Fault::at(self.statement.opcode, message)
            })?;
            self.free_word(token)?;
        }
        Ok(())
    }

    fn punctuation(&mut self, expected: &str) -> Outcome {
        let token = self.lexer.advance();
        if token.text == expected.as_bytes() {
            return Ok(());
        }
        Err(Fault::at(token, format!("expected the `{expected}` of `OpUnknown(opcode, word count)`, found {token}")))
    }

    fn half_word(&mut self, what: &str, least: u32) -> Outcome<u32> {
        let token = self.lexer.advance();
        let value = number::parse_word(token.text).filter(|value| (least..=u16::MAX.into()).contains(value));
        value.ok_or_else(|| Fault::at(token, format!("expected {what} from {least} to {}, found {token}", u16::MAX)))
    }
}

#[cold]
fn wrong_result(&Statement { result, opcode, .. }: &Statement<'_>) -> Box<Fault> {
    match result.text {
        [] => Fault::at(opcode, format!("{opcode} has a result, so it must start with `%name =`")),
        _ => Fault::at(result, format!("{opcode} has no result to call {result}")),
    }
}

#[cold]
fn not_an_opcode(result: Token<'_>, opcode: Token<'_>) -> Box<Fault> {
    if opcode.text == UNKNOWN || opcode.starts_with(b'!') {
        return Fault::at(result, format!("{opcode} cannot follow `=`: write {result} among its operands"));
    }
    let message = match opcode.looks_like_opcode() {
        true => format!("{opcode} is not a known opcode"),
        false => format!("expected an opcode after `=`, found {opcode}"),
    };
    Fault::at(opcode, message).suggesting(nearest_opcode(opcode))
}

fn nearest_opcode(token: Token<'_>) -> Option<&'static str> {
    let prefixed = vocabulary::unprefixed_opcode(token.text);
    prefixed.map(|info| info.name()).or_else(|| vocabulary::opcodes().nearest(token.text))
}

fn check_number_type(instruction: RawInstruction<'_>) -> Result<(), String> {
    match (instruction.op(), &instruction.words[1..]) {
        (Op::TypeInt, [_, _, _]) | (Op::TypeFloat, [_, _]) => Ok(()),
        (Op::TypeInt, _) => Err("`OpTypeInt` takes a width and a signedness".into()),
        (Op::TypeFloat, &[_, width, encoding]) => match number::encoding_width(FPEncoding(encoding)) {
            Some(expected) if expected == width => Ok(()),
            Some(expected) => Err(format!("{} is {expected} bits wide, not {width}", FPEncoding(encoding))),
            None => Err(format!("{encoding} is not a known FPEncoding")),
        },
        (Op::TypeFloat, _) => Err("`OpTypeFloat` takes a width and at most an encoding".into()),
        _ => Ok(()),
    }
}
