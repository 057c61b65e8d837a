//! The decorations, execution modes, built-ins and storage classes that extensions add.

pub(super) mod built_ins;
pub(super) mod companions;
pub(super) mod interface_decorations;
pub(super) mod modes;
pub(super) mod storage;
pub(super) mod targets;
