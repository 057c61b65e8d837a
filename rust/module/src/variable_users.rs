//! For each global variable, the instructions and stages that use it: the inverse of `static_use`.
//!
//! It is built only once a rule suspects a fault.

use std::rc::Rc;

use foldhash::HashMap;

use crate::index::{ExecutionModels, Id, Inst, Module};

#[derive(Default)]
struct Users {
    used: ExecutionModels,
    listed: ExecutionModels,
    offsets: Vec<u32>,
}

pub struct VariableUsers(HashMap<Id, Users>);

impl VariableUsers {
    #[cold]
    pub fn of(module: &Module<'_>) -> Rc<Self> {
        module.memo(|| {
            let mut variables = HashMap::<Id, Users>::default();
            for function in &module.functions {
                for found in module.global_uses_in(function) {
                    let users = variables.entry(found.id).or_default();
                    users.used |= function.stages;
                    if users.offsets.last() != Some(&found.offset) {
                        users.offsets.push(found.offset);
                    }
                }
            }
            for entry in module.entry_points() {
                entry.interface().for_each(|(_, id)| variables.entry(id).or_default().listed |= entry.stage());
            }
            Self(variables)
        })
    }

    /// The stages whose code names `variable`.
    pub fn using(&self, variable: Inst<'_>) -> ExecutionModels {
        self.0.get(&variable.result()).map_or(ExecutionModels::empty(), |users| users.used)
    }

    /// The stages that have `variable` in an interface.
    pub fn listing(&self, variable: Inst<'_>) -> ExecutionModels {
        self.0.get(&variable.result()).map_or(ExecutionModels::empty(), |users| users.listed)
    }

    pub fn uses<'c>(&self, module: &Module<'c>, variable: Inst<'_>) -> impl Iterator<Item = Inst<'c>> {
        self.0
            .get(&variable.result())
            .into_iter()
            .flat_map(|users| &users.offsets)
            .map(|offset| module.inst_at(*offset))
    }

    /// The first instruction that names `variable` and that one of `stages` can execute.
    pub fn first_use<'c>(&self, module: &Module<'c>, variable: Inst<'_>, stages: ExecutionModels) -> Option<Inst<'c>> {
        if !self.using(variable).intersects(stages) {
            return None;
        }
        self.uses(module, variable).find(|user| module.stages_at(*user).intersects(stages))
    }
}
