//! Indexes types, constants and variables. The fast paths for aggregate and image types gain 3.6%.

use spvcheck_grammar::{Capability, Extension, Kind, Op, StorageClass};
use spvcheck_module::{Def, Id, IdFlags, TypeInfo};

use super::{DataType, Indexer, append, has_room, require};
use crate::index::placement::Position;
use crate::index::plan::Plan;

impl Indexer<'_, '_> {
    /// Passes an opcode that the module's version and capabilities allow.
    #[inline(always)]
    pub fn opcode(&self, op: Op) -> Option<()> {
        require(self.enabled.covers(Plan::of(op).enablers))
    }

    /// Passes a storage class that is available.
    #[inline(always)]
    pub fn storage_class(&self, value: u32) -> Option<StorageClass> {
        let is_extended = || {
            StorageClass(value) == StorageClass::StorageBuffer
                && self.module.has(Capability::Shader)
                && self.module.has_extension(Extension::SPV_KHR_storage_buffer_storage_class)
        };
        self.enumerant_alone(Kind::StorageClass, value).or_else(|| require(is_extended())).map(|()| StorageClass(value))
    }

    /// Indexes a type whose operands are known to decode. True if no earlier one is the same.
    #[inline(always)]
    pub fn declare_type(&mut self, op: Op, words: &[u32]) -> Option<bool> {
        self.declare_accessible_type(op, words, 0)
    }

    /// The same, for a pointer type with its `Def::access`.
    #[inline(always)]
    pub fn declare_accessible_type(&mut self, op: Op, words: &[u32], access: u32) -> Option<bool> {
        let (id, index) = (*words.get(1)?, self.module.type_infos.len() as u32);
        let is_unseen = self.def(id).filter(|def| def.offset | def.excluded_kinds() == 0)?.is_unseen();
        has_room(&self.module.type_infos)?;
        self.enter(Position::Globals)?;
        let info = TypeInfo { is_undecorated: is_unseen, ..self.summary(&self.raw(words), op, Id(id), index) };
        let mut def = Def { offset: self.offset, op, access, flags: IdFlags::TYPE.into(), ..Def::default() };
        Self::describe_type(&mut def, index, &info);
        // The tests of `define` were made above, as `summary` cannot be undone.
        *self.module.defs.dense_mut().get_mut(id as usize)? = def;
        self.forward_references -= u32::from(!is_unseen);
        append(&mut self.module.type_infos, info).map(|()| info.is_distinct)
    }

    #[inline(always)]
    pub(super) fn array_type(&mut self, words: &[u32]) -> Option<()> {
        let [_, _, element, length] = *words else { return None };
        self.data_type(element)?;
        self.fixed_constant(length)?;
        self.declare_type(Op::TypeArray, words).map(drop)
    }

    /// A struct, or a type that is made from one other.
    #[inline(always)]
    pub(super) fn type_of_types(&mut self, op: Op, words: &[u32]) -> Option<()> {
        require(op == Op::TypeStruct || words.len() == 3).and(self.opcode(op))?;
        words.get(2..)?.iter().try_for_each(|part| self.data_type(*part).map(drop))?;
        self.declare_type(op, words).map(drop)
    }

    #[inline(always)]
    pub(super) fn image_type(&mut self, words: &[u32]) -> Option<()> {
        let [_, _, sampled, dim, _, _, _, _, format] = *words else { return None };
        self.data_type(sampled)?;
        self.enumerant_alone(Kind::Dim, dim)?;
        self.enumerant_alone(Kind::ImageFormat, format)?;
        self.declare_type(Op::TypeImage, words).map(drop)
    }

    /// The type of a constant that cannot be specialized, and whose uses need no record.
    #[inline(always)]
    pub fn fixed_constant(&self, id: u32) -> Option<u32> {
        self.def(id).filter(|def| def.flags.get() == IdFlags::VALUE | IdFlags::CONSTANT).map(|def| def.ty)
    }

    /// Not for a pointer, nor a type that has only a storage capability.
    #[inline(always)]
    pub fn define_constant(&mut self, op: Op, id: u32, ty: DataType) -> Option<()> {
        require(self.position == Position::Globals && ty.value_flags.is_empty())?;
        let special = if op == Op::SpecConstant { IdFlags::SPEC_CONSTANT } else { IdFlags::empty() };
        self.define_in(Def::GLOBAL, op, id, DataType { value_flags: IdFlags::CONSTANT | special, access: 0, ..ty })
    }

    /// Passes a Function variable at the start of a function, and any other outside functions.
    #[inline(always)]
    pub fn define_variable(&mut self, id: u32, ty: DataType, storage: StorageClass) -> Option<()> {
        if storage == StorageClass::Function {
            require(self.position == Position::Variables)?;
            return self.define_value(Op::Variable, id, ty);
        }
        require(self.position == Position::Globals)?;
        self.storage_class(storage.0)?;
        has_room(&self.module.global_variable_offsets)?;
        let value_flags = ty.value_flags | IdFlags::GLOBAL_VARIABLE;
        self.define_in(Def::GLOBAL, Op::Variable, id, DataType { value_flags, ..ty })?;
        append(&mut self.module.global_variable_offsets, self.offset)
    }
}
