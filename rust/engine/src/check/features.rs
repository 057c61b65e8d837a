//! What a module has that not all do, by which a topic's module-wide checks can be left out.

use bitflags::bitflags;
use spvcheck_grammar::{Decoration, StorageClass};
use spvcheck_module::{DecorationList, ExecutionModels, Model};

bitflags! {
    #[derive(Clone, Copy, Default)]
    pub struct Features: u32 {
        /// A function with a second block or a branch, or a use of a value in another function.
        const CONTROL_FLOW = 1 << 0;
        /// A function that is malformed or has no body.
        const ODD_FUNCTION = 1 << 1;
        const RECURSION = 1 << 2;
        /// An entry in `computed_pointers` or `notable_uses`.
        const NOTABLE_VALUES = 1 << 3;
        const FUNCTION_TYPE_USES = 1 << 4;
        const SEVERAL_MODES = 1 << 5;
        const KERNEL = 1 << 6;
        /// A compute, task or mesh stage.
        const WORKGROUPS = 1 << 7;
        /// A tessellation or geometry stage.
        const PRIMITIVES = 1 << 8;
        const DECORATIONS = 1 << 9;
        const BUILT_INS = 1 << 10;
        const BUFFER_BLOCKS = 1 << 11;
        const ARRAY_STRIDES = 1 << 12;
        const MEMBER_NAMES = 1 << 13;
        /// A pointer type into PushConstant storage.
        const PUSH_CONSTANTS = 1 << 14;
        /// A pointer type into PhysicalStorageBuffer, or the storage class of another extension.
        const EXTENDED_STORAGE = 1 << 15;
    }
}

impl Features {
    #[inline]
    pub(super) fn of(model: &Model<'_>) -> Self {
        let is_odd = model.functions.iter().any(|function| function.is_malformed || function.blocks.is_empty());
        let has = |stages| model.stages.intersects(stages);
        let is_used = |kind| model.decoration_kinds & DecorationList::bit(kind) != 0;
        let all = [
            (Self::CONTROL_FLOW, !model.cfg.dominators.postorder.is_empty() | !model.cross_block_uses.is_empty()),
            (Self::ODD_FUNCTION, is_odd),
            (Self::RECURSION, !model.call_graph.recursive_calls.is_empty()),
            (Self::NOTABLE_VALUES, !model.computed_pointers.is_empty() | !model.notable_uses.is_empty()),
            (Self::FUNCTION_TYPE_USES, !model.function_type_uses.is_empty()),
            (Self::SEVERAL_MODES, model.mode_records.len() > 1),
            (Self::KERNEL, has(ExecutionModels::KERNEL)),
            (Self::WORKGROUPS, has(ExecutionModels::COMPUTE | ExecutionModels::TASK | ExecutionModels::MESH)),
            (Self::PRIMITIVES, has(ExecutionModels::TESSELLATION | ExecutionModels::GEOMETRY)),
            (Self::DECORATIONS, model.decoration_kinds != 0),
            (Self::BUILT_INS, is_used(Decoration::BuiltIn)),
            (Self::BUFFER_BLOCKS, is_used(Decoration::BufferBlock)),
            (Self::ARRAY_STRIDES, is_used(Decoration::ArrayStride)),
            (Self::MEMBER_NAMES, !model.member_name_offsets.is_empty()),
            (Self::PUSH_CONSTANTS, model.storage_classes.may_have(StorageClass::PushConstant)),
            (Self::EXTENDED_STORAGE, model.storage_classes.may_have(StorageClass::PhysicalStorageBuffer)),
        ];
        Self::from_bits_retain(
            all.into_iter().fold(0, |features, (feature, holds)| features | (feature.bits() * u32::from(holds))),
        )
    }
}
