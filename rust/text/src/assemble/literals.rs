//! Numbers, strings and immediates.

use spvcheck_binary::{NumberKind, NumberType};

use super::Assembler;
use super::error::{Fault, Outcome};
use super::lexer::{Token, has_crlf_endings};
use crate::number::{self, FLOAT32, INT32, NumberError, UINT32};

impl<'a> Assembler<'a> {
    #[inline(always)]
    pub(super) fn number(&mut self, token: Token<'_>, number: NumberType) -> Outcome {
        let bits = number::parse(token.text, number).map_err(|error| bad_number(token, number, error))?;
        self.words.push(bits as u32);
        if number.width > 32 {
            self.words.push((bits >> 32) as u32);
        }
        Ok(())
    }

    pub(super) fn string(&mut self, token: Token<'_>) -> Outcome {
        let [b'"', content @ .., b'"'] = token.text else { return Err(bad_string(token)) };
        if memchr::memchr2(b'\\', b'\r', content).is_none() {
            self.pack(content);
            return Ok(());
        }
        // In a file with LF endings, a CRLF in a string is data: disassembly writes those of `OpSource` so.
        let drops_returns = *self.has_crlf_endings.get_or_init(|| has_crlf_endings(self.text));
        let mut unescaped = Vec::with_capacity(content.len());
        let mut escaped = false;
        for (at, &byte) in content.iter().enumerate() {
            if drops_returns && content[at..].starts_with(b"\r\n") {
                continue;
            }
            escaped = byte == b'\\' && !escaped;
            if !escaped {
                unescaped.push(byte);
            }
        }
        self.pack(&unescaped);
        Ok(())
    }

    fn pack(&mut self, bytes: &[u8]) {
        let (whole, rest) = bytes.as_chunks::<4>();
        self.words.extend(whole.iter().map(|chunk| u32::from_le_bytes(*chunk)));
        self.words.push(rest.iter().rfold(0, |word, byte| word << 8 | u32::from(*byte)));
    }

    /// `!` and an integer: one word, written as it is.
    pub(super) fn immediate(&mut self, token: Token<'_>) -> Outcome {
        let word = number::parse_word(&token.text[1..])
            .ok_or_else(|| Fault::at(token, format!("expected an unsigned 32-bit integer after `!`, found {token}")))?;
        self.words.push(word);
        Ok(())
    }

    /// Everything up to the next instruction, each token encoded by its syntax alone.
    pub(super) fn free_words(&mut self) -> Outcome {
        while let Some(token) = self.lexer.operand() {
            self.free_word(token)?;
        }
        Ok(())
    }

    pub(super) fn free_word(&mut self, token: Token<'a>) -> Outcome {
        self.mark_origin(token);
        match token.text {
            [b'!', ..] => self.immediate(token),
            [b'%', ..] => self.id(token),
            [b'"', ..] => self.string(token),
            text @ [b'0'..=b'9' | b'+' | b'-' | b'.', ..] if text.contains(&b'.') => self.number(token, FLOAT32),
            [b'-', ..] => self.number(token, INT32),
            [b'0'..=b'9' | b'+', ..] => self.number(token, UINT32),
            _ => {
                let message = format!("only numbers, strings and ids follow an immediate or `OpUnknown`, not {token}");
                Err(Fault::at(token, message))
            }
        }
    }
}

#[cold]
fn bad_number(token: Token<'_>, NumberType { kind, width }: NumberType, error: NumberError) -> Box<Fault> {
    let type_name = match kind {
        NumberKind::Signed => format!("a signed {width}-bit integer"),
        NumberKind::Unsigned => format!("an unsigned {width}-bit integer"),
        NumberKind::Float(None) => format!("a float of {width} bits"),
        NumberKind::Float(Some(encoding)) => format!("the float encoding {encoding}"),
    };
    let is_float = matches!(kind, NumberKind::Float(_));
    let message = match error {
        NumberError::Malformed if is_float => {
            format!("expected a float such as 1.5 or 0x1.8p+0 (infinity and NaN are hex floats too), found {token}")
        }
        NumberError::Malformed => format!("expected {type_name}, found {token}"),
        NumberError::Negative => format!("{token} has a minus sign, which {type_name} cannot have"),
        NumberError::OutOfRange => format!("{token} is out of range for {type_name}"),
        NumberError::Inexact => format!("{token} has no exact value in {type_name}"),
        NumberError::UnsupportedType => format!("{type_name} has no literals: write its words as `!` immediates"),
    };
    Fault::at(token, message)
}

#[cold]
fn bad_string(token: Token<'_>) -> Box<Fault> {
    let first_line = token.text.split(|byte| *byte == b'\n').next().unwrap_or_default();
    let message = match first_line {
        [b'"', rest @ ..] if rest.contains(&b'"') => {
            "a string must end at its closing quote; write a quote inside it as `\\\"`".into()
        }
        [b'"', ..] => "this string has no closing quote".into(),
        _ => format!("expected a string in double quotes, found {token}"),
    };
    Fault::at(token, message)
}
