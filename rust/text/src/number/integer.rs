//! Integer literals as C spells them: decimal, `0x` hexadecimal, or octal after a leading zero.

use super::syntax::{NumberError, split_sign, strip_hex_prefix};
use crate::append::append_prefix;

/// The digits of each number below 1,000, and in the last byte how many they are.
static SMALL_NUMBERS: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut value = 0;
    while value < table.len() {
        table[value] = match last_three_digits(value as u64) {
            [b'0', b'0', ones] => [ones, 0, 0, 1],
            [b'0', tens, ones] => [tens, ones, 0, 2],
            [hundreds, tens, ones] => [hundreds, tens, ones, 3],
        };
        value += 1;
    }
    table
};

#[inline]
pub fn parse_digits(digits: &[u8], radix: u32) -> Result<u64, NumberError> {
    if digits.is_empty() {
        return Err(NumberError::Malformed);
    }
    digits.iter().try_fold(0u64, |value, digit| {
        let digit = char::from(*digit).to_digit(radix).ok_or(NumberError::Malformed)?;
        value.checked_mul(radix.into()).and_then(|value| value.checked_add(digit.into())).ok_or(NumberError::OutOfRange)
    })
}

#[inline]
fn parse_magnitude(text: &[u8]) -> Result<u64, NumberError> {
    match strip_hex_prefix(text) {
        Some(digits) => parse_digits(digits, 16),
        None if text.starts_with(b"0") => parse_digits(text, 8),
        None => parse_digits(text, 10),
    }
}

/// An untyped word, as in an immediate or a numeric id.
#[inline]
pub fn parse_word(text: &[u8]) -> Option<u32> {
    let (negative, magnitude) = split_sign(text);
    u32::try_from(parse_magnitude(magnitude).ok()?).ok().filter(|word| !negative || *word == 0)
}

#[inline(always)]
pub fn parse(text: &[u8], width: u32, signed: bool) -> Result<u64, NumberError> {
    if width > 64 {
        return Err(NumberError::UnsupportedType);
    }
    let (negative, digits) = split_sign(text);
    let magnitude = parse_magnitude(digits)?;
    let all_ones = u64::MAX.checked_shr(64 - width).unwrap_or(0);
    let largest_signed = all_ones >> 1;
    let within = |largest: u64, bits: u64| if magnitude <= largest { Ok(bits) } else { Err(NumberError::OutOfRange) };
    match (signed, negative) {
        (false, true) => Err(NumberError::Negative),
        (false, false) => within(all_ones, magnitude),
        (true, true) => within(all_ones - largest_signed, magnitude.wrapping_neg()),
        // Bare hexadecimal is a bit pattern, so it may set the sign bit.
        (true, false) if magnitude > largest_signed && strip_hex_prefix(text).is_some() => {
            within(all_ones, magnitude | !all_ones)
        }
        (true, false) => within(largest_signed, magnitude),
    }
}

#[inline(always)]
pub fn write_unsigned(out: &mut Vec<u8>, value: u64) {
    match usize::try_from(value).ok().and_then(|value| SMALL_NUMBERS.get(value)) {
        Some(digits) => append_prefix(out, digits, digits[3].into()),
        None => write_thousands(out, value),
    }
}

#[inline(never)]
fn write_thousands(out: &mut Vec<u8>, value: u64) {
    write_unsigned(out, value / 1000);
    out.extend_from_slice(&last_three_digits(value % 1000));
}

const fn last_three_digits(value: u64) -> [u8; 3] {
    [b'0' + (value / 100 % 10) as u8, b'0' + (value / 10 % 10) as u8, b'0' + (value % 10) as u8]
}

/// `0x` and eight digits.
pub fn write_hex_word(out: &mut Vec<u8>, word: u32) {
    out.extend_from_slice(b"0x");
    out.extend((0..8).rev().map(|place| hex_digit(u64::from(word >> (4 * place)))));
}

/// The digit for the low four bits.
pub fn hex_digit(bits: u64) -> u8 {
    b"0123456789abcdef"[(bits & 0xf) as usize]
}
