//! The arm for variables. It settles those that no rule objects to, whatever their decorations turn out to be.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Capability, Decoration, Op, StorageClass, Version};
use spvcheck_module::{Contains, DecorationList, IdFlags, Module, Traits, TypeInfo};

use super::ids::DataType;
use super::{Outcome, append, has_room, require};
use crate::Settings;
use crate::index::Indexer;
use crate::index::layout::Position;

#[derive(Clone, Copy, Default)]
pub(in crate::index) struct Variables {
    /// What a Function or Private variable can hold.
    private: Contains,
    /// Whether those must be free of layout decorations.
    bans_layout: bool,
}

impl Variables {
    /// What an Input or Output variable, or a buffer, can hold.
    const INTERFACE: Contains = Contains::INT32
        .union(Contains::INT64)
        .union(Contains::FLOAT32)
        .union(Contains::FLOAT64)
        .union(Contains::MATRIX)
        .union(Contains::ARRAY)
        .union(Contains::STRUCT);

    #[inline(always)]
    pub(in crate::index) fn of(module: &Module<'_>, settings: &Settings) -> Self {
        let mut private = Self::INTERFACE | Contains::BOOL;
        let (is_vulkan, bans_layout) = (settings.is_vulkan(), settings.is_vulkan() && module.version() > Version::V1_4);
        if is_vulkan && module.decoration_kinds & DecorationList::bit(Decoration::Invariant) != 0 {
            private = Contains::empty();
        } else if bans_layout {
            private -= Contains::ARRAY | Contains::STRUCT;
        } else if !is_vulkan && !module.has(Capability::Shader) {
            private |= Contains::INT8 | Contains::INT16 | Contains::FLOAT16;
            private |= Contains::LONG_VECTOR | Contains::PHYSICAL_POINTER;
        }
        Self { private, bans_layout }
    }

    #[inline(always)]
    fn is_sound(&self, types: &[TypeInfo], pointer: &TypeInfo, storage: StorageClass, is_initialized: bool) -> bool {
        let Some(held) = types.get(pointer.inner as usize) else { return false };
        let allowed = match storage {
            StorageClass::Function | StorageClass::Private if pointer.is_bare || !self.bans_layout => self.private,
            StorageClass::Output => Self::INTERFACE,
            _ if is_initialized => return false,
            StorageClass::Input => Self::INTERFACE,
            StorageClass::UniformConstant if held.contains == Contains::HANDLE => Contains::HANDLE,
            StorageClass::Uniform | StorageClass::StorageBuffer | StorageClass::PushConstant
                if held.op == Op::TypeStruct =>
            {
                Self::INTERFACE
            }
            _ => return false,
        };
        pointer.traits.contains(Traits::TYPED_POINTER)
            && pointer.count == storage.0
            && !held.contains.is_empty()
            && allowed.contains(held.contains)
    }
}

impl Indexer<'_, '_> {
    #[inline(always)]
    pub(super) fn variable(&mut self, raw: &RawInstruction<'_>) -> Outcome {
        let [_, ty, id, storage, ref initializer @ ..] = *raw.words else { return None };
        let (ty, storage) = (self.data_type(ty)?, StorageClass(storage));
        let pointer = self.info(ty.index)?;
        let mut is_sound = self.variables.is_sound(&self.module.type_infos, pointer, storage, !initializer.is_empty());
        if let [value, ref more @ ..] = *initializer {
            let value = self
                .def(value)
                .filter(|def| def.flags.get() == IdFlags::VALUE | IdFlags::CONSTANT && more.is_empty())?;
            is_sound &= value.ty == pointer.inner;
        }
        if storage == StorageClass::Function {
            require(self.position == Position::Variables)?;
            return self.define_value(raw, Op::Variable, id, ty).map(|()| is_sound);
        }
        require(self.position == Position::Globals)?;
        self.is_storage_class(storage.0)?;
        has_room(&self.module.global_variable_offsets)?;
        self.define_value(
            raw,
            Op::Variable,
            id,
            DataType { value_flags: ty.value_flags | IdFlags::GLOBAL_VARIABLE, ..ty },
        )?;
        append(&mut self.module.global_variable_offsets, raw.offset as u32).map(|()| is_sound)
    }
}
