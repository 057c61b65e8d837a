//! Which stages use which global variables. Only a module in which something may be wrong asks.

use std::rc::Rc;

use foldhash::HashMap;

use crate::prelude::*;

#[derive(Default)]
struct VariableUsage {
    used: Stages,
    listed: Stages,
    offsets: Vec<u32>,
}

pub(crate) struct Usage(HashMap<Id, VariableUsage>);

impl Usage {
    #[cold]
    pub(crate) fn of(cx: &Cx<'_>) -> Rc<Self> {
        cx.memo(|| {
            let mut variables = HashMap::<Id, VariableUsage>::default();
            for function in &cx.functions {
                for found in cx.global_uses_in(function) {
                    let usage = variables.entry(found.id).or_default();
                    usage.used |= function.stages;
                    if usage.offsets.last() != Some(&found.offset) {
                        usage.offsets.push(found.offset);
                    }
                }
            }
            for entry in cx.entry_points() {
                entry.interface().for_each(|(_, id)| variables.entry(id).or_default().listed |= entry.stage());
            }
            Self(variables)
        })
    }

    /// The stages whose code names `variable`.
    pub(crate) fn using(&self, variable: Inst<'_>) -> Stages {
        self.0.get(&variable.result()).map_or(Stages::empty(), |usage| usage.used)
    }

    /// The stages that have `variable` in an interface.
    pub(crate) fn listing(&self, variable: Inst<'_>) -> Stages {
        self.0.get(&variable.result()).map_or(Stages::empty(), |usage| usage.listed)
    }

    pub(crate) fn uses<'c>(&self, cx: &Cx<'c>, variable: Inst<'_>) -> impl Iterator<Item = Inst<'c>> {
        self.0.get(&variable.result()).into_iter().flat_map(|usage| &usage.offsets).map(|offset| cx.inst_at(*offset))
    }

    /// The first instruction that names `variable` and that one of `stages` can execute.
    pub(crate) fn first_use<'c>(&self, cx: &Cx<'c>, variable: Inst<'_>, stages: Stages) -> Option<Inst<'c>> {
        if !self.using(variable).intersects(stages) {
            return None;
        }
        self.uses(cx, variable).find(|user| cx.stages_at(*user).intersects(stages))
    }
}
