//! The columns of the table of decorations.

use super::target::{Target, Targets};
use crate::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The kinds of id that it can be on, or `None` if it is for members only. On any other, no further check runs.
    pub(super) ids: Option<Targets>,
    pub(super) takes_members: bool,
    /// What it asks of its target beyond that. The rule gives the origin and the level of this requirement.
    pub(super) narrower: Option<(&'static Rule, Targets)>,
    /// The storage classes to which Vulkan limits it, and the VUID that says so.
    pub(super) vulkan_storage: Option<(&'static [StorageClass], u32)>,
    /// For a decoration of inputs and outputs, the stages whose inputs can have it, and those whose outputs can.
    pub(super) inputs: ExecutionModels,
    pub(super) outputs: ExecutionModels,
}

pub(super) const ANYWHERE: Row = Row {
    ids: Some(Targets("any id", |_| true)),
    takes_members: true,
    narrower: None,
    vulkan_storage: None,
    inputs: ExecutionModels::all(),
    outputs: ExecutionModels::all(),
};
pub(super) const ANY_ID: Row = Row { takes_members: false, ..ANYWHERE };
pub(super) const MEMBERS: Row = Row { ids: None, ..ANYWHERE };

pub(super) const fn ids(description: &'static str, includes: fn(Target<'_>) -> bool) -> Row {
    Row { ids: Some(Targets(description, includes)), ..ANY_ID }
}

impl Row {
    pub(super) const fn or_members(self) -> Self {
        Self { takes_members: true, ..self }
    }

    pub(super) const fn only(
        self,
        rule: &'static Rule,
        description: &'static str,
        includes: fn(Target<'_>) -> bool,
    ) -> Self {
        Self { narrower: Some((rule, Targets(description, includes))), ..self }
    }

    pub(super) const fn in_vulkan(self, storage: &'static [StorageClass], vuid: u32) -> Self {
        Self { vulkan_storage: Some((storage, vuid)), ..self }
    }

    pub(super) const fn stages(self, inputs: ExecutionModels, outputs: ExecutionModels) -> Self {
        Self { inputs, outputs, ..self }
    }

    pub(super) fn stages_for(self, storage: StorageClass) -> ExecutionModels {
        match storage {
            StorageClass::Input => self.inputs,
            StorageClass::Output => self.outputs,
            _ => ExecutionModels::empty(),
        }
    }
}
