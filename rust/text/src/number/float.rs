//! Float literals of every encoding.
//!
//! Infinities and NaNs have no names: they are hexadecimal floats whose exponent is one past the largest finite one.

use spvcheck_grammar::FPEncoding;

use super::hex_float::Magnitude;
use super::integer::write_unsigned;
use super::syntax::{NumberError, split_sign, strip_hex_prefix};

/// A sign bit, a biased exponent and a fraction, with subnormals as in IEEE 754.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    exponent_bits: u32,
    fraction_bits: u32,
    /// The bits of the largest finite number.
    largest: u64,
}

const fn layout(exponent_bits: u32, fraction_bits: u32, largest: u64) -> Layout {
    Layout { exponent_bits, fraction_bits, largest }
}

const HALF: Layout = layout(5, 10, 0x7bff);
const SINGLE: Layout = layout(8, 23, f32::MAX.to_bits() as u64);
const DOUBLE: Layout = layout(11, 52, f64::MAX.to_bits());

const POWER_OF_TWO_BIAS: i64 = 127;
const FIXED_POINT_SCALE: i64 = -6;

#[derive(Clone, Copy, Debug)]
pub enum FloatFormat {
    Floating(Layout),
    /// Eight bits of exponent and nothing else.
    PowerOfTwo,
    /// A two's complement byte that counts 64ths.
    FixedPoint,
}

impl FloatFormat {
    /// An encoding decides the format; without one, the width does.
    pub fn of(encoding: Option<FPEncoding>, width: u32) -> Option<Self> {
        Some(Self::Floating(match (encoding, width) {
            (None, 16) => HALF,
            (None, 32) => SINGLE,
            (None, 64) => DOUBLE,
            (Some(FPEncoding::BFloat16KHR), _) => layout(8, 7, 0x7f7f),
            (Some(FPEncoding::Float8E4M3EXT), _) => layout(4, 3, 0x7e),
            (Some(FPEncoding::Float8E5M2EXT), _) => layout(5, 2, 0x7b),
            (Some(FPEncoding::Float6E2M3EXT), _) => layout(2, 3, 0x1f),
            (Some(FPEncoding::Float6E3M2EXT), _) => layout(3, 2, 0x1f),
            (Some(FPEncoding::Float4E2M1EXT), _) => layout(2, 1, 0x7),
            (Some(FPEncoding::Float8UnsignedE8M0EXT), _) => return Some(Self::PowerOfTwo),
            (Some(FPEncoding::MXInt8EXT), _) => return Some(Self::FixedPoint),
            _ => return None,
        }))
    }

    pub fn width(self) -> u32 {
        match self {
            Self::Floating(layout) => layout.sign_position() + 1,
            Self::PowerOfTwo | Self::FixedPoint => 8,
        }
    }

    pub fn parse(self, text: &[u8]) -> Result<u64, NumberError> {
        let (negative, unsigned) = split_sign(text);
        let hex = strip_hex_prefix(unsigned).map(Magnitude::parse).transpose()?;
        let exactly = || hex.map_or_else(|| DOUBLE.parse_decimal(unsigned).map(|bits| DOUBLE.decode(bits)), Ok);
        match self {
            Self::Floating(layout) => {
                let bits = hex.map_or_else(|| layout.parse_decimal(unsigned), |hex| Ok(layout.truncate(hex)))?;
                Ok(u64::from(negative) << layout.sign_position() | bits)
            }
            Self::PowerOfTwo => match exactly()? {
                _ if negative => Err(NumberError::Negative),
                Magnitude { significand, .. } if !significand.is_power_of_two() => Err(NumberError::Inexact),
                // The top code is NaN, which no decimal number means.
                Magnitude { exponent, .. } => match u8::try_from(exponent + POWER_OF_TWO_BIAS) {
                    Ok(code) if code < u8::MAX || hex.is_some() => Ok(code.into()),
                    _ => Err(NumberError::OutOfRange),
                },
            },
            Self::FixedPoint => {
                let magnitude = Some(exactly()?).filter(|value| value.exponent <= 1).ok_or(NumberError::OutOfRange)?;
                let (units, true) = magnitude.in_units_of(FIXED_POINT_SCALE) else { return Err(NumberError::Inexact) };
                let units = if negative { -(units as i64) } else { units as i64 };
                i8::try_from(units).map(|units| u64::from(units as u8)).map_err(|_| NumberError::OutOfRange)
            }
        }
    }

    /// Exact, as a double holds the numbers of every format. A NaN loses its payload.
    pub fn value(self, bits: u64) -> f64 {
        let exactly = |magnitude| f64::from_bits(DOUBLE.truncate(magnitude));
        match self {
            Self::Floating(layout) => {
                let magnitude = match bits & ((1 << layout.sign_position()) - 1) {
                    finite if finite <= layout.largest => exactly(layout.decode(finite)),
                    top if top == layout.top_exponent() => f64::INFINITY,
                    _ => f64::NAN,
                };
                if bits >> layout.sign_position() & 1 == 0 { magnitude } else { -magnitude }
            }
            Self::PowerOfTwo if bits as u8 == u8::MAX => f64::NAN,
            Self::PowerOfTwo => exactly(Magnitude::scaled(1, i64::from(bits as u8) - POWER_OF_TWO_BIAS)),
            Self::FixedPoint => f64::from(bits as i8) * exactly(Magnitude::scaled(1, FIXED_POINT_SCALE)),
        }
    }

    pub fn write(self, out: &mut Vec<u8>, bits: u64) {
        let bits = bits & u64::MAX >> (64 - self.width());
        if !matches!(self, Self::PowerOfTwo) && bits >> (self.width() - 1) != 0 {
            out.push(b'-');
        }
        match self {
            Self::Floating(layout) => layout.write(out, bits & !(1 << layout.sign_position())),
            Self::PowerOfTwo => Magnitude::scaled(1, bits as i64 - POWER_OF_TWO_BIAS).write(out),
            Self::FixedPoint => Magnitude::scaled((bits as i8).unsigned_abs().into(), FIXED_POINT_SCALE).write(out),
        }
    }
}

/// All bits here are without the sign.
impl Layout {
    fn sign_position(self) -> u32 {
        self.exponent_bits + self.fraction_bits
    }

    fn bias(self) -> i64 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    /// Every exponent bit set: infinity, in the formats that have one.
    fn top_exponent(self) -> u64 {
        ((1 << self.exponent_bits) - 1) << self.fraction_bits
    }

    fn decode(self, bits: u64) -> Magnitude {
        let biased = (bits >> self.fraction_bits).max(1);
        let integer = bits - ((biased - 1) << self.fraction_bits);
        Magnitude::scaled(integer, biased as i64 - self.bias() - i64::from(self.fraction_bits))
    }

    /// Rounds toward zero. An exponent too large for the format gives the top exponent and no fraction.
    fn truncate(self, value: Magnitude) -> u64 {
        let biased = (value.exponent + self.bias()).max(1);
        if value.significand == 0 {
            return 0;
        }
        if biased >> self.exponent_bits != 0 {
            return self.top_exponent();
        }
        let (integer, _) = value.in_units_of(biased - self.bias() - i64::from(self.fraction_bits));
        ((biased as u64 - 1) << self.fraction_bits) + integer
    }

    /// A format narrower than 32 bits takes the nearest single-precision number and truncates it.
    fn parse_decimal(self, text: &[u8]) -> Result<u64, NumberError> {
        let numeral = str::from_utf8(text).ok().filter(|_| matches!(text, [b'0'..=b'9' | b'.', ..]));
        let numeral = numeral.ok_or(NumberError::Malformed)?;
        let (wide, parsed) = match self {
            DOUBLE => (DOUBLE, numeral.parse().map(f64::to_bits)),
            _ => (SINGLE, numeral.parse().map(|single: f32| single.to_bits().into())),
        };
        let bits = parsed.map_err(|_| NumberError::Malformed)?;
        // Truncation may not hide an overflow in a format that has no infinity to stop at.
        let has_infinity = self.largest < self.top_exponent();
        let limit = wide.truncate(self.decode(self.largest + u64::from(has_infinity))) - u64::from(has_infinity);
        if bits > limit { Err(NumberError::OutOfRange) } else { Ok(self.truncate(wide.decode(bits))) }
    }

    fn write(self, out: &mut Vec<u8>, bits: u64) {
        let is_ordinary = bits == 0 || (1 << self.fraction_bits..=self.largest).contains(&bits);
        match self {
            SINGLE if is_ordinary => write_decimal(out, f32::from_bits(bits as u32).into(), 9),
            DOUBLE if is_ordinary => write_decimal(out, f64::from_bits(bits), 17),
            _ => self.decode(bits).write(out),
        }
    }
}

/// Like C's `%g` with `precision` significant digits, for a value that is not negative.
fn write_decimal(out: &mut Vec<u8>, value: f64, precision: u32) {
    if value < 1e9 && f64::from(value as u32) == value {
        return write_unsigned(out, value as u64);
    }
    let (digits, exponent) = rounded_exactly(value, precision).unwrap_or_else(|| {
        let text = format!("{value:.*e}", precision as usize - 1).replace('.', "");
        let parsed = text.split_once('e').and_then(|(digits, exponent)| digits.parse().ok().zip(exponent.parse().ok()));
        parsed.expect("a finite number is written as digits and an exponent")
    });
    let is_scientific = !(-4..precision as i32).contains(&exponent);
    if !is_scientific && exponent < 0 {
        out.extend_from_slice(&b"0.000"[..=exponent.unsigned_abs() as usize]);
    }
    let start = out.len();
    write_unsigned(out, digits);
    if is_scientific || exponent >= 0 {
        out.insert(start + 1 + if is_scientific { 0 } else { exponent as usize }, b'.');
    }
    while out.pop_if(|last| *last == b'0').is_some() {}
    out.pop_if(|last| *last == b'.');
    if is_scientific {
        out.extend_from_slice(if exponent < 0 { b"e-" } else { b"e+" });
        out.extend((exponent.abs() < 10).then_some(b'0'));
        write_unsigned(out, exponent.unsigned_abs().into());
    }
}

/// The first `precision` digits, rounded half to even, and the power of ten of the first; if 128 bits can tell.
fn rounded_exactly(value: f64, precision: u32) -> Option<(u64, i32)> {
    let Magnitude { significand, exponent } = DOUBLE.decode(value.to_bits());
    // 1233 / 4096 is just under log10(2), so the power is this or a little more.
    let mut power = (exponent as i32 * 1233) >> 12;
    loop {
        let places = u32::try_from(precision as i32 - 1 - power).ok()?;
        let scaled = u128::from(significand) * u128::from(5u64.checked_pow(places)?);
        let shift = u32::try_from(63 - exponent - i64::from(places)).ok().filter(|shift| (1..128).contains(shift))?;
        let digits = (scaled + (1 << (shift - 1)) - 1 + (scaled >> shift & 1)) >> shift;
        if digits < 10u64.pow(precision).into() {
            return Some((digits as u64, power));
        }
        power += 1;
    }
}
