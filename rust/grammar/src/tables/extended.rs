//! Extended instruction sets.

use std::fmt;

use crate::{ExtSet, InstructionInfo, SETS};

#[derive(Debug)]
pub struct SetInfo {
    pub set: ExtSet,
    /// What a module imports it as; a trailing `*` stands for any suffix.
    pub name: &'static str,
    pub revision: u32,
    /// Sorted by opcode.
    pub instructions: &'static [InstructionInfo],
}

impl ExtSet {
    pub const fn all() -> &'static [SetInfo] {
        &SETS
    }

    #[inline]
    pub fn info(self) -> &'static SetInfo {
        &SETS[self as usize]
    }

    pub fn from_import_name(name: &[u8]) -> Option<Self> {
        let matches = |known: &[u8]| known.strip_suffix(b"*").map_or(known == name, |stem| name.starts_with(stem));
        SETS.iter().find(|info| matches(info.name.as_bytes())).map(|info| info.set)
    }

    #[inline]
    pub fn instruction(self, opcode: u32) -> Option<&'static InstructionInfo> {
        let all = self.info().instructions;
        let first = u32::from(all.first()?.opcode);
        let direct = all.get(opcode.wrapping_sub(first) as usize).filter(|info| u32::from(info.opcode) == opcode);
        direct.or_else(|| all.get(all.binary_search_by_key(&opcode, |info| info.opcode.into()).ok()?))
    }

    /// Whether a consumer may drop the set's instructions, all of whose operands are ids.
    #[inline]
    pub fn is_non_semantic(self) -> bool {
        self.info().name.starts_with("NonSemantic.")
    }

    #[inline]
    pub fn is_debug_info(self) -> bool {
        matches!(self, Self::DebugInfo | Self::OpenClDebugInfo | Self::ShaderDebugInfo)
    }

    pub(crate) fn write_value(self, opcode: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.instruction(opcode) {
            Some(info) => f.write_str(info.name()),
            None => write!(f, "instruction {opcode}"),
        }
    }
}
