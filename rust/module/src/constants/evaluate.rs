//! The one evaluator of SPIR-V's operations, for constants, the analysis of values and trial runs.

use std::ops::Range;

use super::operation::{Operation, Operation as O};
use super::scalars::{Class, Scalar};
use crate::index::{Inst, Module};

/// Why an operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoValue {
    /// It is not computed on these types, such as 8-bit floats.
    Unknown,
    Undefined(Undefined),
}

/// How operands make a result undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Undefined {
    DivisionByZero,
    /// The least signed integer, divided by -1.
    DivisionOverflow,
    /// An operand of [`Operation::NonNegativeMod`].
    NegativeRemainder,
    ShiftTooFar,
    BitFieldOutside,
    /// A float that its integer cannot hold.
    ConversionOutOfRange,
    /// The bounds of a clamp, or the edges of a smoothstep.
    ReversedBounds,
    OutsideDomain,
}

/// An instruction with its types looked up, to be carried out on one component of each operand.
#[derive(Clone, Copy)]
pub struct Computation {
    pub operation: Operation,
    pub source: Scalar,
    pub result: Scalar,
}

impl Computation {
    /// `None` for an instruction that is not computed, or not on its types.
    pub fn of(module: &Module<'_>, inst: Inst<'_>) -> Option<Self> {
        let (source, result) = (Scalar::of(module.arg_type(inst, 0)), Scalar::of(module.result_type(inst)));
        let are_numbers = source.class != Class::Other && result.class != Class::Other;
        Operation::of(module, inst).filter(|_| are_numbers).map(|operation| Self { operation, source, result })
    }

    pub fn evaluate(self, operands: &[u64]) -> Result<u64, NoValue> {
        let operands = std::array::from_fn(|index| operands.get(index).copied().unwrap_or(0));
        evaluate(self.operation, operands, self.source, self.result)
    }

    /// Why the result is undefined whichever of its `values` each operand has. An operand without values is unknown.
    /// With the reason comes one value of each known operand.
    pub fn always_undefined(self, values: [&[u64]; 4]) -> Option<(Undefined, [Option<u64>; 4])> {
        // If any value of an operand gives a result, one of these does.
        let (one, sign) = (self.source.float_bits(1.0).unwrap_or(1), 1 << (self.source.width - 1));
        let least = self.source.float_bits(f64::NEG_INFINITY).unwrap_or(sign);
        let most = self.source.float_bits(f64::INFINITY).unwrap_or(sign - 1);
        let extremes = [one, 0, least, most, self.source.truncated(u64::MAX)];
        let restricted = self.operation.restricted_operands();
        let choices: [&[u64]; 4] = std::array::from_fn(|index| match values[index] {
            _ if !restricted.contains(&index) => &extremes[..1],
            [] => &extremes,
            known => known,
        });
        let mut first = None;
        for mut number in 0..choices.iter().map(|choice| choice.len()).product() {
            let operands = choices.map(|choice| {
                let bits = choice[number % choice.len()];
                number /= choice.len();
                bits
            });
            let Err(NoValue::Undefined(reason)) = self.evaluate(&operands) else { return None };
            first = first.or(Some(reason));
        }
        Some((first?, values.map(|known| known.first().copied())))
    }
}

impl Operation {
    /// The operands that can make its result undefined.
    pub fn restricted_operands(self) -> Range<usize> {
        match self {
            O::UDiv | O::UMod | O::FRem | O::FMod => 1..2,
            O::ShiftLeftLogical | O::ShiftRightLogical | O::ShiftRightArithmetic => 1..2,
            O::SDiv | O::SRem | O::SMod | O::NonNegativeMod | O::SmoothStep | O::Pow | O::Atan2 => 0..2,
            O::BitFieldUExtract | O::BitFieldSExtract | O::UClamp | O::SClamp | O::FClamp => 1..3,
            O::BitFieldInsert => 2..4,
            O::ConvertFToU | O::ConvertFToS | O::Sqrt | O::InverseSqrt | O::Log | O::Log2 => 0..1,
            O::Asin | O::Acos | O::Acosh | O::Atanh => 0..1,
            _ => 0..0,
        }
    }

    /// What it is in Vulkan without maintenance8.
    pub fn without_negative_remainders(self) -> Self {
        if matches!(self, O::SRem | O::SMod) { O::NonNegativeMod } else { self }
    }
}

type Outcome<T = u64> = Result<T, NoValue>;

#[inline(always)]
fn require(condition: bool, otherwise: Undefined) -> Outcome<()> {
    if condition { Ok(()) } else { Err(NoValue::Undefined(otherwise)) }
}

/// One component of a result. Values are zero-extended bits, and `source` is the type of the first operand.
///
/// It is inlined so that a caller with a fixed operation pays for no dispatch.
#[inline(always)]
pub fn evaluate(operation: O, operands: [u64; 4], source: Scalar, result: Scalar) -> Outcome {
    let [a, b, c, d] = operands;
    let (x, y, width) = (source.signed(a), source.signed(b), u64::from(source.width));
    let shift = || require(b < width, Undefined::ShiftTooFar).map(|()| b);
    let divisor = || require(b != 0, Undefined::DivisionByZero).map(|()| b);
    let signed_divisor = || {
        divisor().and(require(y != -1 || x != source.signed(1 << (width - 1)), Undefined::DivisionOverflow)).map(|()| y)
    };
    let field = |offset: u64, count: u64| {
        let mask = if count == 0 { 0 } else { u64::MAX >> (64 - count.min(64)) << offset.min(63) };
        require(offset.saturating_add(count) <= width, Undefined::BitFieldOutside).map(|()| mask)
    };
    let bits = match operation {
        O::Select => [c, b][usize::from(a != 0)],
        O::Bitcast | O::UConvert => a,
        O::SConvert => x as u64,
        O::SNegate => a.wrapping_neg(),
        O::IAdd => a.wrapping_add(b),
        O::ISub => a.wrapping_sub(b),
        O::IMul | O::IMul24 => a.wrapping_mul(b),
        O::IMulAdd24 => a.wrapping_mul(b).wrapping_add(c),
        O::UMulHigh => ((u128::from(a) * u128::from(b)) >> width) as u64,
        O::UDiv => a / divisor()?,
        O::UMod => a % divisor()?,
        O::SDiv => x.wrapping_div(signed_divisor()?) as u64,
        O::SRem => x.wrapping_rem(signed_divisor()?) as u64,
        O::SMod => match x.wrapping_rem(signed_divisor()?) {
            rest if rest != 0 && (rest < 0) != (y < 0) => (rest + y) as u64,
            rest => rest as u64,
        },
        O::NonNegativeMod => divisor().and(require(x >= 0 && y >= 0, Undefined::NegativeRemainder)).map(|()| a % b)?,
        // Of any width, and either sign.
        O::FRem | O::FMod if source.truncated(b << 1) == 0 => {
            return Err(NoValue::Undefined(Undefined::DivisionByZero));
        }
        O::Not => !a,
        O::BitwiseAnd => a & b,
        O::BitwiseOr => a | b,
        O::BitwiseXor => a ^ b,
        O::ShiftLeftLogical => a << shift()?,
        O::ShiftRightLogical => a >> shift()?,
        O::ShiftRightArithmetic => (x >> shift()?) as u64,
        O::BitFieldInsert => field(c, d).map(|mask| a & !mask | b << c.min(63) & mask)?,
        O::BitFieldUExtract => (a & field(b, c)?) >> b.min(63),
        O::BitFieldSExtract => Scalar::int(c.clamp(1, 64) as u8).signed((a & field(b, c)?) >> b.min(63)) as u64,
        O::BitReverse => a.reverse_bits() >> (64 - width),
        O::BitCount | O::PopCount => a.count_ones().into(),
        O::FindILsb if a == 0 => u64::MAX,
        O::FindILsb => a.trailing_zeros().into(),
        O::FindUMsb => a.checked_ilog2().map_or(u64::MAX, u64::from),
        O::FindSMsb => (if x < 0 { !x } else { x }).checked_ilog2().map_or(u64::MAX, u64::from),
        O::LeadingZeros => u64::from(a.leading_zeros()).saturating_sub(64 - width),
        O::TrailingZeros => u64::from(a.trailing_zeros()).min(width),
        O::UMin => a.min(b),
        O::UMax => a.max(b),
        O::UClamp => require(b <= c, Undefined::ReversedBounds).map(|()| a.max(b).min(c))?,
        O::SMin => x.min(y) as u64,
        O::SMax => x.max(y) as u64,
        O::SClamp => {
            require(y <= source.signed(c), Undefined::ReversedBounds)?;
            x.max(y).min(source.signed(c)) as u64
        }
        O::SAbs => x.unsigned_abs(),
        O::SSign => x.signum() as u64,
        O::IEqual => (a == b).into(),
        O::INotEqual => (a != b).into(),
        O::ULessThan => (a < b).into(),
        O::ULessThanEqual => (a <= b).into(),
        O::UGreaterThan => (a > b).into(),
        O::UGreaterThanEqual => (a >= b).into(),
        O::SLessThan => (x < y).into(),
        O::SLessThanEqual => (x <= y).into(),
        O::SGreaterThan => (x > y).into(),
        O::SGreaterThanEqual => (x >= y).into(),
        O::ConvertUToF => result.float_bits(a as f64).ok_or(NoValue::Unknown)?,
        O::ConvertSToF => result.float_bits(x as f64).ok_or(NoValue::Unknown)?,
        _ => on_floats(operation, operands, source, result)?,
    };
    Ok(result.truncated(bits))
}

#[inline(always)]
fn on_floats(operation: O, operands: [u64; 4], source: Scalar, result: Scalar) -> Outcome {
    let number = |index: usize| source.float(operands[index]).ok_or(NoValue::Unknown);
    let (x, y, z) = (number(0)?, number(1)?, number(2)?);
    let is_unordered = x.is_nan() || y.is_nan();
    let unless = |is_outside: bool, value: f64| require(!is_outside, Undefined::OutsideDomain).map(|()| value);
    let fitting = |least: f64| {
        let range = least..least + libm::exp2(result.width.into());
        require(range.contains(&x.trunc()), Undefined::ConversionOutOfRange)
    };
    let value = match operation {
        O::ConvertFToU => return fitting(0.0).map(|()| x as u64),
        O::ConvertFToS => return fitting(-libm::exp2((result.width - 1).into())).map(|()| x as i64 as u64),
        O::IsNan => return Ok(x.is_nan().into()),
        O::IsInf => return Ok(x.is_infinite().into()),
        O::FOrdEqual => return Ok((x == y).into()),
        O::FOrdNotEqual => return Ok((x != y && !is_unordered).into()),
        O::FOrdLessThan => return Ok((x < y).into()),
        O::FOrdLessThanEqual => return Ok((x <= y).into()),
        O::FOrdGreaterThan => return Ok((x > y).into()),
        O::FOrdGreaterThanEqual => return Ok((x >= y).into()),
        O::FUnordEqual => return Ok((x == y || is_unordered).into()),
        O::FUnordNotEqual => return Ok((x != y).into()),
        O::FUnordLessThan => return Ok((x < y || is_unordered).into()),
        O::FUnordLessThanEqual => return Ok((x <= y || is_unordered).into()),
        O::FUnordGreaterThan => return Ok((x > y || is_unordered).into()),
        O::FUnordGreaterThanEqual => return Ok((x >= y || is_unordered).into()),
        O::FConvert => x,
        O::FNegate => -x,
        O::FAdd => x + y,
        O::FSub => x - y,
        O::FMul => x * y,
        O::FDiv => x / y,
        O::FRem => x % y,
        O::FMod => x - y * (x / y).floor(),
        O::Fma => x * y + z,
        O::FMin => x.min(y),
        O::FMax => x.max(y),
        O::FClamp if y > z => return Err(NoValue::Undefined(Undefined::ReversedBounds)),
        O::FClamp => x.max(y).min(z),
        O::SmoothStep if x >= y => return Err(NoValue::Undefined(Undefined::ReversedBounds)),
        O::SmoothStep => Some(((z - x) / (y - x)).clamp(0.0, 1.0)).map_or(0.0, |t| t * t * (3.0 - 2.0 * t)),
        O::FAbs => x.abs(),
        O::Floor => x.floor(),
        O::Ceil => x.ceil(),
        O::Trunc => x.trunc(),
        O::RoundEven => x.round_ties_even(),
        O::Fract => x - x.floor(),
        O::Exp2 => libm::exp2(x),
        O::Sqrt => unless(x < 0.0, x.sqrt())?,
        O::InverseSqrt => unless(x <= 0.0, x.sqrt().recip())?,
        O::Pow => unless(x < 0.0 || (x == 0.0 && y <= 0.0), libm::pow(x, y))?,
        O::Log => unless(x <= 0.0, libm::log(x))?,
        O::Log2 => unless(x <= 0.0, libm::log2(x))?,
        O::Asin => unless(x.abs() > 1.0, libm::asin(x))?,
        O::Acos => unless(x.abs() > 1.0, libm::acos(x))?,
        O::Acosh => unless(x < 1.0, libm::acosh(x))?,
        O::Atanh => unless(x.abs() >= 1.0, libm::atanh(x))?,
        O::Atan2 => unless(x == 0.0 && y == 0.0, libm::atan2(x, y))?,
        _ => return Err(NoValue::Unknown),
    };
    result.float_bits(value).ok_or(NoValue::Unknown)
}
