//! The values of constants that cannot be specialized.

use spvcheck_grammar::Op;

use super::{Id, IdFlags, Module};

impl Module<'_> {
    /// Whether `id` is a constant of any kind, specialization constants included.
    #[inline]
    pub fn is_constant(&self, id: Id) -> bool {
        self.is(id, IdFlags::CONSTANT)
    }

    #[inline]
    pub fn is_spec_constant(&self, id: Id) -> bool {
        self.is(id, IdFlags::SPEC_CONSTANT)
    }

    /// The bits of an integer scalar `OpConstant` or `OpConstantNull`, zero-extended.
    #[inline]
    pub fn constant(&self, id: Id) -> Option<u64> {
        let def = self.defs.get(id);
        let ty = Some(self.type_at(def.ty)).filter(|ty| ty.is_int_scalar())?;
        match def.op {
            Op::ConstantNull => Some(0),
            Op::Constant => {
                let bits = match self.inst_at(def.offset).words {
                    [_, _, _, low] => u64::from(*low),
                    [_, _, _, low, high, ..] => u64::from(*low) | u64::from(*high) << 32,
                    _ => 0,
                };
                Some(bits & u64::MAX >> (64 - ty.width().clamp(1, 64)))
            }
            _ => None,
        }
    }

    /// The value of a 32-bit float `OpConstant` or `OpConstantNull`.
    pub fn float_constant(&self, id: Id) -> Option<f32> {
        let ty = self.type_of(id);
        match self.op_of(id) {
            _ if !ty.is_float_scalar() || ty.width() != 32 => None,
            Op::Constant => Some(f32::from_bits(self.def(id).arg(0))),
            Op::ConstantNull => Some(0.0),
            _ => None,
        }
    }

    /// Like [`Self::constant`], but negative where the type is signed and the sign bit set.
    #[inline(always)]
    pub fn signed_constant(&self, id: Id) -> Option<i64> {
        let (bits, ty) = (self.constant(id)?, self.type_of(id));
        let unused = if ty.is_signed() { 64 - ty.width().clamp(1, 64) } else { 0 };
        Some((bits << unused) as i64 >> unused)
    }
}
