//! Numeric literals, to and from text.

mod float;
mod hex_float;
mod integer;
mod syntax;

use spvcheck_binary::{NumberKind, NumberType};
use spvcheck_grammar::FPEncoding;

use float::FloatFormat;
pub use integer::{parse_digits, parse_word, write_hex_word, write_unsigned};
pub use syntax::NumberError;

pub const UINT32: NumberType = NumberType { kind: NumberKind::Unsigned, width: 32 };
pub const INT32: NumberType = NumberType { kind: NumberKind::Signed, width: 32 };
pub const FLOAT32: NumberType = NumberType { kind: NumberKind::Float(None), width: 32 };

/// The bits of a literal; those of a signed integer are sign-extended.
#[inline(always)]
pub fn parse(text: &[u8], number: NumberType) -> Result<u64, NumberError> {
    match number.kind {
        NumberKind::Float(encoding) => {
            FloatFormat::of(encoding, number.width).ok_or(NumberError::UnsupportedType)?.parse(text)
        }
        kind => integer::parse(text, number.width, kind == NumberKind::Signed),
    }
}

/// A literal of one or two words, as an unsigned and as a signed number.
#[inline]
pub fn bits_of(words: &[u32]) -> Option<(u64, i64)> {
    match *words {
        [low] => Some((u64::from(low), i64::from(low as i32))),
        [low, high] => Some((u64::from(high) << 32 | u64::from(low), i64::from(high) << 32 | i64::from(low))),
        _ => None,
    }
}

/// What the bits of a float mean. `None` for an integer, and for a width or encoding that has no literals.
pub fn float_value(bits: u64, number: NumberType) -> Option<f64> {
    let NumberKind::Float(encoding) = number.kind else { return None };
    Some(FloatFormat::of(encoding, number.width)?.value(bits))
}

/// Writes the literal held in `words`. False, with nothing written, if the type has no literal syntax.
pub fn write(out: &mut Vec<u8>, words: &[u32], number: NumberType) -> bool {
    let Some((bits, signed)) = bits_of(words) else { return false };
    match number.kind {
        NumberKind::Unsigned => write_unsigned(out, bits),
        NumberKind::Signed => {
            if signed < 0 {
                out.push(b'-');
            }
            write_unsigned(out, signed.unsigned_abs());
        }
        NumberKind::Float(encoding) => {
            let encoding = encoding.filter(|_| words.len() == 1);
            let Some(format) = FloatFormat::of(encoding, number.width) else { return false };
            format.write(out, bits);
        }
    }
    true
}

/// The only width that a float encoding comes in.
pub fn encoding_width(encoding: FPEncoding) -> Option<u32> {
    FloatFormat::of(Some(encoding), 0).map(FloatFormat::width)
}
