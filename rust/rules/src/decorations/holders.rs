//! The global variables that hold each type, which say where the decorations of its members end up.

use StorageClass as S;

use crate::prelude::*;
use spvcheck_module::variable_users::VariableUsers;

/// Each field is one such variable, if there is any.
#[derive(Clone, Copy, Default)]
pub(super) struct Holders {
    pub(super) input: Option<Id>,
    pub(super) output: Option<Id>,
    /// An input or output that has the type inside another struct.
    pub(super) nesting: Option<Id>,
    /// A uniform block or a push constant.
    pub(super) constant: Option<Id>,
    pub(super) storage_buffer: Option<Id>,
    /// The stages that list or use the inputs and outputs.
    pub(super) stages: ExecutionModels,
}

struct ByType(Vec<Holders>);

impl Holders {
    pub(super) fn of(cx: &Cx<'_>, ty: Ty<'_>) -> Self {
        cx.memo(|| ByType::of(cx)).0[ty.index()]
    }

    pub(super) fn interface(self) -> Option<Id> {
        self.input.or(self.output)
    }

    fn merge(&mut self, other: Self) {
        *self = Self {
            input: self.input.or(other.input),
            output: self.output.or(other.output),
            nesting: self.nesting.or(other.nesting),
            constant: self.constant.or(other.constant),
            storage_buffer: self.storage_buffer.or(other.storage_buffer),
            stages: self.stages | other.stages,
        };
    }
}

/// The stages that list or use a global variable.
pub(super) fn stages_with(cx: &Cx<'_>, variable: Id) -> ExecutionModels {
    let (users, inst) = (VariableUsers::of(cx), cx.def(variable));
    users.listing(inst) | users.using(inst)
}

impl ByType {
    fn of(cx: &Cx<'_>) -> Self {
        let mut all = vec![Holders::default(); cx.type_infos.len()];
        for variable in cx.global_variables() {
            let (id, ty, none) = (variable.result(), cx.variable_type(variable), Holders::default());
            let is_buffer_block = ty.without_arrays().decorations().has(Decoration::BufferBlock);
            all[ty.index()].merge(match S(variable.arg(0)) {
                S::Input => Holders { input: Some(id), stages: stages_with(cx, id), ..none },
                S::Output => Holders { output: Some(id), stages: stages_with(cx, id), ..none },
                S::Uniform if is_buffer_block => Holders { storage_buffer: Some(id), ..none },
                S::StorageBuffer => Holders { storage_buffer: Some(id), ..none },
                S::Uniform | S::PushConstant => Holders { constant: Some(id), ..none },
                _ => continue,
            });
        }
        for ty in cx.types().rev() {
            let own = all[ty.index()];
            if ty.is_array() {
                all[ty.inner().index()].merge(own);
            }
            for member in ty.members() {
                all[member.index()].merge(Holders { nesting: own.interface(), ..own });
            }
        }
        Self(all)
    }
}
