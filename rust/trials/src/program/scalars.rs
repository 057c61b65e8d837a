//! A value of any type as the scalars that it is made of, with a register for each.

use smallvec::SmallVec;
use spvcheck_module::layout::MatrixLayout;
use spvcheck_module::{Module, Traits};

use super::{List, Register};

pub(super) type Registers = SmallVec<[Register; 4]>;

pub(super) fn one(register: Register) -> Registers {
    [register].into_iter().collect()
}

#[derive(Clone, Default)]
pub(super) struct Operand {
    pub registers: List,
    pub view: View,
}

/// What a pointer's type does not say about its pointee.
#[derive(Clone, Copy, Default)]
pub(super) struct View {
    pub matrix: MatrixLayout,
    /// Between the components of a column of a row-major matrix; 0 for any other vector.
    pub component_stride: u64,
    pub is_in_array: bool,
}

/// By the index of each type. An opaque type counts as one scalar.
pub(super) struct ScalarCounts(pub Vec<u32>);

impl ScalarCounts {
    pub fn of(module: &Module<'_>) -> Self {
        let mut counts = vec![0_u32; module.type_infos.len()];
        for ty in module.types() {
            counts[ty.index()] = match module.part_count(ty) {
                _ if ty.is_struct() => ty.members().fold(0, |sum, member| counts[member.index()].saturating_add(sum)),
                Some(parts) => counts[ty.inner().index()].saturating_mul(parts.try_into().unwrap_or(u32::MAX)),
                None => (!ty.has(Traits::VOID | Traits::RUNTIME_ARRAY)).into(),
            };
        }
        Self(counts)
    }
}
