//! The variables that no rule objects to, whatever their decorations turn out to be.

use spvcheck_grammar::{Capability, Decoration, StorageClass, Version};
use spvcheck_module::{Contains, DecorationList, Module, Traits, TypeInfo};

use crate::Settings;

#[derive(Clone, Copy)]
pub(super) struct Variables {
    /// What a Function or Private variable can hold.
    private: Contains,
    /// Whether those must be free of layout decorations.
    bans_layout: bool,
}

impl Variables {
    /// What an Input or Output variable can hold.
    const INTERFACE: Contains = Contains::INT32
        .union(Contains::INT64)
        .union(Contains::FLOAT32)
        .union(Contains::FLOAT64)
        .union(Contains::MATRIX)
        .union(Contains::ARRAY)
        .union(Contains::STRUCT);

    #[inline(always)]
    pub(super) fn of(module: &Module<'_>, settings: &Settings) -> Self {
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
    fn holds_only(types: &[TypeInfo], pointer: &TypeInfo, storage: StorageClass, allowed: Contains) -> bool {
        pointer.traits.contains(Traits::TYPED_POINTER)
            && pointer.count == storage.0
            && types
                .get(pointer.inner as usize)
                .is_some_and(|held| !held.contains.is_empty() && allowed.contains(held.contains))
    }

    #[inline(always)]
    pub(super) fn is_sound_private(&self, types: &[TypeInfo], pointer: &TypeInfo, storage: StorageClass) -> bool {
        Self::holds_only(types, pointer, storage, self.private) & (pointer.is_bare | !self.bans_layout)
    }

    #[inline(always)]
    pub(super) fn is_sound_global(&self, types: &[TypeInfo], pointer: &TypeInfo, storage: StorageClass) -> bool {
        match storage {
            StorageClass::Input | StorageClass::Output => Self::holds_only(types, pointer, storage, Self::INTERFACE),
            StorageClass::Private => self.is_sound_private(types, pointer, storage),
            _ => false,
        }
    }
}
