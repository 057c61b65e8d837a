//! The values of constants, specialized ones included.
//!
//! There are two questions. [`Module::constant`] gives a value that no specialization can change; an error must hold
//! for every specialization, so it rests on that. [`Module::default_value`] gives the value in a module that is used as
//! it is, with `OpSpecConstantOp` evaluated; sizes, limits and reflection rest on that.

mod composites;
mod evaluate;
mod folder;
mod given;
mod operation;
mod scalars;

use std::rc::Rc;

use spvcheck_binary::HEADER_WORDS;
use spvcheck_grammar::Op;

pub use evaluate::{Computation, NoValue, Undefined, evaluate};
pub use folder::{Constant, ConstantFolder, UnfitValue};
pub use given::{SpecKey, SpecValue, encoded, named_spec_ids, values_by_spec_id};
pub use operation::Operation;
pub use scalars::{Class, Scalar, float, signed};

use crate::index::{Id, Module, Ty};

/// How to count an array whose length is a specialization constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lengths {
    AtDefaults,
    /// As unknown, so that what follows holds for every specialization.
    Fixed,
}

#[derive(Default)]
struct GivenDefaults(Vec<(SpecKey, SpecValue)>);

impl Module<'_> {
    /// Replaces the defaults of specialization constants. Call it before anything asks for a default.
    /// A value that its constant cannot hold has no effect.
    pub fn replace_defaults(&self, values: &[(SpecKey, SpecValue)]) {
        self.memo(|| GivenDefaults(values.to_vec()));
    }

    /// Runs `work` with `values` in place of some defaults, and with all that follows from those computed anew.
    pub fn with_defaults<T>(&self, values: &[(SpecKey, SpecValue)], work: impl FnOnce() -> T) -> T {
        let all = [&self.memo(GivenDefaults::default).0, values].concat();
        self.without_memos(|| {
            self.replace_defaults(&all);
            work()
        })
    }

    #[cold]
    fn defaults(&self) -> Rc<ConstantFolder> {
        self.memo(|| self.evaluate_defaults(|_| None))
    }

    /// `size_of` gives the value of `OpConstantSizeOfEXT` for a type.
    pub(crate) fn evaluate_defaults(&self, size_of: impl Fn(Ty<'_>) -> Option<u64>) -> ConstantFolder {
        let mut folder = ConstantFolder::new(self, &self.memo(GivenDefaults::default).0);
        let end = self.functions.first().map_or(u32::MAX, |first| first.words.start);
        for inst in self.instructions_from(HEADER_WORDS as u32).take_while(|inst| inst.offset < end) {
            if !self.is_constant(inst.result()) || self.defs.get(inst.result()).offset != inst.offset {
                continue;
            }
            _ = folder.read(self, inst);
            if inst.op == Op::ConstantSizeOfEXT
                && let Some(size) = size_of(self.ty(inst.id(0)))
            {
                folder.define(inst.result(), self.result_type(inst), Constant::Scalar(size));
            }
        }
        folder
    }

    /// The bits of an integer scalar constant of any kind, zero-extended; `None` where they are undefined.
    #[inline]
    pub fn default_value(&self, id: Id) -> Option<u64> {
        if self.is_spec_constant(id) {
            self.default_bits(id).filter(|_| self.type_of(id).is_int_scalar())
        } else {
            self.constant(id)
        }
    }

    /// Like [`Self::default_value`], for Booleans and floats too.
    pub fn default_bits(&self, id: Id) -> Option<u64> {
        self.defaults().scalar(id)
    }

    /// Like [`Self::default_bits`], for one component of a vector.
    pub fn default_component(&self, id: Id, index: usize) -> Option<u64> {
        self.defaults().lanes(self, id)?.get(index).copied()
    }

    /// The length of an `OpTypeArray`.
    #[inline]
    pub fn length(&self, array: Ty<'_>, lengths: Lengths) -> Option<u64> {
        match lengths {
            Lengths::AtDefaults if array.op() == Op::TypeArray => self.default_value(array.def().id(1)),
            _ => array.array_length(),
        }
    }

    /// An array's length at the defaults; 1, the least, where it cannot be told or `ty` is no array.
    pub fn length_or_one(&self, ty: Ty<'_>) -> u64 {
        self.length(ty, Lengths::AtDefaults).unwrap_or(1)
    }

    /// The elements, columns or components of an array, matrix or vector, at the defaults.
    pub fn part_count(&self, ty: Ty<'_>) -> Option<u64> {
        match ty.is_vector() || ty.is_matrix() {
            true => Some(self.lanes(ty, Lengths::AtDefaults).into()),
            false => self.length(ty, Lengths::AtDefaults),
        }
    }

    /// Like [`Ty::lanes`], with a specialized count at its default.
    #[inline]
    pub fn lanes(&self, ty: Ty<'_>, lengths: Lengths) -> u32 {
        if ty.lanes() == 0 && lengths == Lengths::AtDefaults && ty.op() == Op::TypeVectorIdEXT {
            self.default_value(ty.def().id(1)).map_or(0, |lanes| lanes.try_into().unwrap_or(u32::MAX))
        } else {
            ty.lanes()
        }
    }
}
