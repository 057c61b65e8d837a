//! Binary fractions, free of any encoding, and their spelling as hexadecimal floats.

use super::integer::{hex_digit, write_unsigned};
use super::syntax::{NumberError, split_sign};

/// Past this an exponent is out of range whatever digits come with it.
const EXPONENT_LIMIT: i64 = 1 << 48;

/// A magnitude: zero, or `significand / 2^63 * 2^exponent` with the significand's top bit set.
#[derive(Clone, Copy, Debug)]
pub struct Magnitude {
    pub significand: u64,
    pub exponent: i64,
}

impl Magnitude {
    /// `integer * 2^scale`.
    pub fn scaled(integer: u64, scale: i64) -> Self {
        match integer.leading_zeros() {
            64 => Self { significand: 0, exponent: 0 },
            zeros => Self { significand: integer << zeros, exponent: scale + 63 - i64::from(zeros) },
        }
    }

    /// How many whole units of `2^scale` it holds, and whether nothing is left over. The count must fit 64 bits.
    pub fn in_units_of(self, scale: i64) -> (u64, bool) {
        match u32::try_from(63 - (self.exponent - scale)) {
            Ok(shift @ 0..64) => (self.significand >> shift, self.significand.trailing_zeros() >= shift),
            _ => (0, self.significand == 0),
        }
    }

    /// Reads what follows `0x`. Digits past the first sixteen significant ones are dropped.
    pub fn parse(text: &[u8]) -> Result<Self, NumberError> {
        let marker = text.iter().position(|byte| *byte == b'p').ok_or(NumberError::Malformed)?;
        let (mut integer, mut scale, mut in_fraction) = (0u64, 0i64, false);
        for &byte in &text[..marker] {
            if byte == b'.' && !in_fraction {
                in_fraction = true;
                continue;
            }
            let digit = char::from(byte).to_digit(16).ok_or(NumberError::Malformed)?;
            if integer >> 60 == 0 {
                integer = integer << 4 | u64::from(digit);
            } else {
                scale += 4;
            }
            if in_fraction {
                scale -= 4;
            }
        }
        let (negative, digits) = split_sign(&text[marker + 1..]);
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(NumberError::Malformed);
        }
        let exponent = digits.iter().fold(0, |sum, digit| (sum * 10 + i64::from(digit - b'0')).min(EXPONENT_LIMIT));
        Ok(Self::scaled(integer, if negative { scale - exponent } else { scale + exponent }))
    }

    pub fn write(self, out: &mut Vec<u8>) {
        out.extend_from_slice(if self.significand == 0 { b"0x0" } else { b"0x1" });
        let mut fraction = self.significand << 1;
        if fraction != 0 {
            out.push(b'.');
        }
        while fraction != 0 {
            out.push(hex_digit(fraction >> 60));
            fraction <<= 4;
        }
        out.extend_from_slice(if self.exponent < 0 { b"p-" } else { b"p+" });
        write_unsigned(out, self.exponent.unsigned_abs());
    }
}
