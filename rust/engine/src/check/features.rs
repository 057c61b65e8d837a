//! What a module has that few do, by which a topic's module-wide checks can be left out.

use bitflags::bitflags;
use spvcheck_module::{ExecutionModels, Model};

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
    }
}

impl Features {
    #[inline]
    pub(super) fn of(model: &Model<'_>) -> Self {
        let is_odd = model.functions.iter().any(|function| function.is_malformed || function.blocks.is_empty());
        let has = |stages| model.stages.intersects(stages);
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
        ];
        Self::from_bits_retain(
            all.into_iter().fold(0, |features, (feature, holds)| features | (feature.bits() * u32::from(holds))),
        )
    }
}
