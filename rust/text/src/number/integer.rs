//! Integer literals as C spells them: decimal, `0x` hexadecimal, or octal after a leading zero.

use super::syntax::{NumberError, split_sign, strip_hex_prefix};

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

#[inline]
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

#[inline]
pub fn write_unsigned(out: &mut Vec<u8>, mut value: u64) {
    let start = out.len();
    loop {
        out.push(b'0' + (value % 10) as u8);
        value /= 10;
        if value == 0 {
            break;
        }
    }
    out[start..].reverse();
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
