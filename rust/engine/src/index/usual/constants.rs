//! Arms for constants.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Op;
use spvcheck_module::{IdFlags, Traits};

use super::ids::DataType;
use super::{Outcome, require};
use crate::index::Indexer;
use crate::index::layout::Position;

impl Indexer<'_, '_> {
    /// Not for a pointer, nor a type that has only a storage capability.
    #[inline(always)]
    fn define_constant(&mut self, raw: &RawInstruction<'_>, op: Op, id: u32, ty: DataType) -> Option<()> {
        require(self.position == Position::Globals && ty.value_flags.is_empty())?;
        let special = if op == Op::SpecConstant { IdFlags::SPEC_CONSTANT } else { IdFlags::empty() };
        self.define_value(raw, op, id, DataType { value_flags: IdFlags::CONSTANT | special, access: 0, ..ty })
    }

    #[inline(always)]
    pub(super) fn number(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        let [_, ty, id, ref literal @ ..] = *raw.words else { return None };
        let ty = self.data_type(ty)?;
        let width = self.info(ty.index).filter(|info| info.traits.contains(Traits::SCALAR))?.width;
        require(matches!((literal.len(), width), (1, 1..=32) | (2, 64)))?;
        self.define_constant(raw, op, id, ty).map(|()| width >= 32)
    }

    #[inline(always)]
    pub(super) fn truth(&mut self, raw: &RawInstruction<'_>, op: Op) -> Outcome {
        let [_, ty, id] = *raw.words else { return None };
        let ty = self.data_type(ty)?;
        let is_sound = self.info(ty.index)?.traits.contains(Traits::SCALAR | Traits::BOOL);
        self.define_constant(raw, op, id, ty).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn composite(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, ref parts @ ..] = *raw.words else { return None };
        let ty = self.data_type(ty)?;
        let info = self.info(ty.index)?;
        let mut is_sound = info.has_equal_parts(parts.len());
        for part in parts {
            is_sound &=
                self.def(*part).filter(|def| def.flags.get() == IdFlags::VALUE | IdFlags::CONSTANT)?.ty == info.inner;
        }
        self.define_constant(raw, Op::ConstantComposite, id, ty).map(|()| is_sound)
    }

    #[inline(always)]
    pub(super) fn null(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id] = *raw.words else { return None };
        let ty = self.data_type(ty)?;
        let is_sound = self.info(ty.index)?.traits.intersects(Traits::SCALAR | Traits::VECTOR | Traits::MATRIX);
        self.define_constant(raw, Op::ConstantNull, id, ty).map(|()| is_sound)
    }
}
