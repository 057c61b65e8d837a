//! Which stages use which global variables. It is built only once a rule suspects a fault.

use std::rc::Rc;

use foldhash::HashMap;

use crate::index::{Id, Inst, Module, Stages};

#[derive(Default)]
struct VariableUsage {
    used: Stages,
    listed: Stages,
    offsets: Vec<u32>,
}

pub struct Usage(HashMap<Id, VariableUsage>);

impl Usage {
    #[cold]
    pub fn of(module: &Module<'_>) -> Rc<Self> {
        module.memo(|| {
            let mut variables = HashMap::<Id, VariableUsage>::default();
            for function in &module.functions {
                for found in module.global_uses_in(function) {
                    let usage = variables.entry(found.id).or_default();
                    usage.used |= function.stages;
                    if usage.offsets.last() != Some(&found.offset) {
                        usage.offsets.push(found.offset);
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
    pub fn using(&self, variable: Inst<'_>) -> Stages {
        self.0.get(&variable.result()).map_or(Stages::empty(), |usage| usage.used)
    }

    /// The stages that have `variable` in an interface.
    pub fn listing(&self, variable: Inst<'_>) -> Stages {
        self.0.get(&variable.result()).map_or(Stages::empty(), |usage| usage.listed)
    }

    pub fn uses<'c>(&self, module: &Module<'c>, variable: Inst<'_>) -> impl Iterator<Item = Inst<'c>> {
        self.0
            .get(&variable.result())
            .into_iter()
            .flat_map(|usage| &usage.offsets)
            .map(|offset| module.inst_at(*offset))
    }

    /// The first instruction that names `variable` and that one of `stages` can execute.
    pub fn first_use<'c>(&self, module: &Module<'c>, variable: Inst<'_>, stages: Stages) -> Option<Inst<'c>> {
        if !self.using(variable).intersects(stages) {
            return None;
        }
        self.uses(module, variable).find(|user| module.stages_at(*user).intersects(stages))
    }
}
