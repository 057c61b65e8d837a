//! The types of scalars, and how their bits are read.

use half::f16;

use crate::index::{Traits, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Bool,
    Int,
    /// Of IEEE 754.
    Float,
    /// A pointer, a handle or a number in another encoding.
    Other,
}

/// What evaluation needs to know of a scalar's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scalar {
    pub class: Class,
    /// From 1 to 64.
    pub width: u8,
}

impl Scalar {
    pub const BOOL: Self = Self { class: Class::Bool, width: 1 };

    pub const FLOAT: Self = Self { class: Class::Float, width: 32 };

    pub const fn int(width: u8) -> Self {
        Self { class: Class::Int, width }
    }

    /// That of a scalar, or of the components of a vector or matrix.
    pub fn of(ty: Ty<'_>) -> Self {
        match ty.width() {
            _ if ty.is_bool() => Self::BOOL,
            width @ 1..=64 if ty.is_int() => Self::int(width as u8),
            width @ 1..=64 if ty.has(Traits::IEEE_FLOAT) => Self { class: Class::Float, width: width as u8 },
            width @ 1..=64 => Self { class: Class::Other, width: width as u8 },
            _ => Self { class: Class::Other, width: 64 },
        }
    }

    #[inline(always)]
    pub fn truncated(self, bits: u64) -> u64 {
        bits & u64::MAX >> (64 - self.width)
    }

    #[inline(always)]
    pub fn signed(self, bits: u64) -> i64 {
        (bits << (64 - self.width)) as i64 >> (64 - self.width)
    }

    #[inline(always)]
    pub fn float(self, bits: u64) -> Option<f64> {
        match (self.class, self.width) {
            (Class::Float, 16) => Some(f16::from_bits(bits as u16).into()),
            (Class::Float, 32) => Some(f32::from_bits(bits as u32).into()),
            (Class::Float, 64) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn float_bits(self, value: f64) -> Option<u64> {
        match (self.class, self.width) {
            (Class::Float, 16) => Some(f16::from_f64(value).to_bits().into()),
            (Class::Float, 32) => Some((value as f32).to_bits().into()),
            (Class::Float, 64) => Some(value.to_bits()),
            _ => None,
        }
    }
}

pub(super) fn truncated(bits: u64, ty: Ty<'_>) -> u64 {
    Scalar::of(ty).truncated(bits)
}

/// The bits of a constant of type `ty`, read as signed.
pub fn signed(bits: u64, ty: Ty<'_>) -> i64 {
    Scalar::of(ty).signed(bits)
}

pub fn float(bits: u64, ty: Ty<'_>) -> Option<f64> {
    Scalar::of(ty).float(bits)
}
