//! Arithmetic on the bits of scalar constants.

use spvcheck_grammar::{Op, Version};

use super::folder::SpecValue;
use crate::index::{Traits, Ty};

fn unused_bits(ty: Ty<'_>) -> u32 {
    64 - ty.width().clamp(1, 64)
}

pub(super) fn truncated(bits: u64, ty: Ty<'_>) -> u64 {
    bits & u64::MAX >> unused_bits(ty)
}

/// The bits of a constant of type `ty`, read as signed.
pub fn signed(bits: u64, ty: Ty<'_>) -> i64 {
    (bits << unused_bits(ty)) as i64 >> unused_bits(ty)
}

/// Narrower floats are not computed with: no rule depends on their values.
pub fn float(bits: u64, ty: Ty<'_>) -> Option<f64> {
    match ty.width() {
        32 if ty.has(Traits::IEEE_FLOAT) => Some(f32::from_bits(bits as u32).into()),
        64 if ty.has(Traits::IEEE_FLOAT) => Some(f64::from_bits(bits)),
        _ => None,
    }
}

fn float_bits(value: f64, ty: Ty<'_>) -> Option<u64> {
    float(0, ty).map(|_| if ty.width() == 32 { (value as f32).to_bits().into() } else { value.to_bits() })
}

/// The bits of a value that the user gave, or `None` if `ty` cannot hold it.
pub(super) fn encoded(value: SpecValue, ty: Ty<'_>, default: u64) -> Option<u64> {
    match value {
        SpecValue::Raw { bits, size } if ty.is_bool() => (size == 4).then_some(u64::from(bits != 0)),
        SpecValue::Raw { bits, size } => (size == ty.width().div_ceil(8)).then(|| truncated(bits, ty)),
        SpecValue::Float(value) => ty.is_float().then(|| float_bits(value, ty).unwrap_or(default)),
        SpecValue::Int(value) if ty.is_float() => encoded(SpecValue::Float(value as f64), ty, default),
        SpecValue::Int(value) if ty.is_bool() => matches!(value, 0 | 1).then_some(value as u64),
        // Kernels have only unsigned types, so either reading of the bits is accepted.
        SpecValue::Int(value) => {
            (-1 << (ty.width() - 1)..1 << ty.width()).contains(&value).then(|| truncated(value as u64, ty))
        }
    }
}

/// One component of an operation's result; `None` if it is undefined, or the operation or its types are not allowed.
pub(crate) fn evaluate(
    op: Op,
    operands: &[u64],
    source: Ty<'_>,
    result: Ty<'_>,
    is_kernel: bool,
    version: Version,
) -> Option<u64> {
    let bits = match (op, operands) {
        (Op::Select, &[condition, a, b]) if source.is_bool() => Some(if condition == 0 { b } else { a }),
        (Op::UConvert, _) if !is_kernel && version < Version::V1_4 => None,
        (Op::FConvert, &[a]) => float_bits(float(a, source)?, result),
        (op, _) if source.is_bool() && result.is_bool() => logical(op, operands),
        (op, &[a, b]) if source.is_int() && result.is_bool() => compare(op, a, b, source).map(u64::from),
        (op, _) if source.is_int() && result.is_int() && op != Op::Bitcast => integer(op, operands, source),
        (op, _) if is_kernel => kernel_only(op, operands, source, result),
        _ => None,
    };
    bits.map(|bits| truncated(bits, result))
}

fn logical(op: Op, operands: &[u64]) -> Option<u64> {
    Some(match (op, operands) {
        (Op::LogicalNot, &[a]) => a ^ 1,
        (Op::LogicalAnd, &[a, b]) => a & b,
        (Op::LogicalOr, &[a, b]) => a | b,
        (Op::LogicalNotEqual, &[a, b]) => a ^ b,
        (Op::LogicalEqual, &[a, b]) => a ^ b ^ 1,
        _ => return None,
    })
}

fn compare(op: Op, a: u64, b: u64, ty: Ty<'_>) -> Option<bool> {
    let (x, y) = (signed(a, ty), signed(b, ty));
    Some(match op {
        Op::IEqual => a == b,
        Op::INotEqual => a != b,
        Op::ULessThan => a < b,
        Op::ULessThanEqual => a <= b,
        Op::UGreaterThan => a > b,
        Op::UGreaterThanEqual => a >= b,
        Op::SLessThan => x < y,
        Op::SLessThanEqual => x <= y,
        Op::SGreaterThan => x > y,
        Op::SGreaterThanEqual => x >= y,
        _ => return None,
    })
}

fn integer(op: Op, operands: &[u64], ty: Ty<'_>) -> Option<u64> {
    let (a, b) = (*operands.first()?, operands.get(1).copied().unwrap_or(0));
    let (x, y) = (signed(a, ty), signed(b, ty));
    let shift = || (b < ty.width().into()).then_some(b);
    Some(match op {
        Op::UConvert => a,
        Op::SConvert => x as u64,
        Op::SNegate => a.wrapping_neg(),
        Op::Not => !a,
        Op::IAdd => a.wrapping_add(b),
        Op::ISub => a.wrapping_sub(b),
        Op::IMul => a.wrapping_mul(b),
        Op::UDiv => a.checked_div(b)?,
        Op::UMod => a.checked_rem(b)?,
        Op::SDiv => x.checked_div(y)? as u64,
        Op::SRem => x.checked_rem(y)? as u64,
        Op::SMod => {
            x.checked_rem(y).map(|rest| if rest != 0 && (rest < 0) != (y < 0) { rest + y } else { rest })? as u64
        }
        Op::BitwiseAnd => a & b,
        Op::BitwiseOr => a | b,
        Op::BitwiseXor => a ^ b,
        Op::ShiftLeftLogical => a << shift()?,
        Op::ShiftRightLogical => a >> shift()?,
        Op::ShiftRightArithmetic => (x >> shift()?) as u64,
        _ => return None,
    })
}

fn kernel_only(op: Op, operands: &[u64], source: Ty<'_>, result: Ty<'_>) -> Option<u64> {
    let number = |index: usize| float(*operands.get(index)?, source);
    let value = match (op, operands) {
        (Op::Bitcast, &[a]) => return (source.width() == result.width()).then_some(a),
        (Op::ConvertFToU, _) if result.is_int() => return Some(number(0)? as u64),
        (Op::ConvertFToS, _) if result.is_int() => return Some(number(0)? as i64 as u64),
        (Op::ConvertUToF, &[a]) if source.is_int() => a as f64,
        (Op::ConvertSToF, &[a]) if source.is_int() => signed(a, source) as f64,
        (Op::FNegate, _) => -number(0)?,
        (Op::FAdd, _) => number(0)? + number(1)?,
        (Op::FSub, _) => number(0)? - number(1)?,
        (Op::FMul, _) => number(0)? * number(1)?,
        (Op::FDiv, _) => number(0)? / number(1)?,
        (Op::FRem, _) => number(0)? % number(1)?,
        (Op::FMod, _) => number(0)? - number(1)? * (number(0)? / number(1)?).floor(),
        _ => return None,
    };
    float_bits(value, result)
}
