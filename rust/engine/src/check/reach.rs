//! Restrictions that depend on which entry points can execute an instruction.

use std::cell::RefCell;
use std::fmt::Display;

use super::Cx;
use crate::findings::Finding;
use crate::rule::Declared;
use spvcheck_module::Reach;
use spvcheck_module::{EntryPoint, ExecutionModels, Inst};

/// Picks entry points. Declare it `static`: its address keys the answers for a module.
pub struct EntryFilter(pub fn(&Cx<'_>, EntryPoint<'_>) -> bool);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Chosen {
    Stage(ExecutionModels),
    Filter(*const EntryFilter),
}

#[derive(Default)]
struct Reaches(RefCell<Vec<(Chosen, Reach)>>);

/// An entry point that can execute an instruction. Shown as `Fragment entry point "main"`.
#[derive(Clone, Copy)]
pub struct Reached<'c> {
    pub entry: EntryPoint<'c>,
    cx: &'c Cx<'c>,
    offset: u32,
    reach: usize,
}

impl Display for Reached<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.entry.fmt(f)
    }
}

impl Cx<'_> {
    /// Reports `inst` if a stage outside `allowed` can execute it. `what` names the thing that is restricted.
    #[inline]
    pub fn require_stages<R: Declared>(
        &self,
        inst: Inst<'_>,
        allowed: ExecutionModels,
        rule: &'static R,
        what: impl Display,
    ) -> Finding<'_, R> {
        match self.reached_in(inst, allowed.complement()) {
            None => Finding::NONE,
            Some(reached) => {
                report!(self, *rule, inst, "{what} is only for {allowed} shaders, but {reached} reaches it")
                    .call_path(reached)
            }
        }
    }

    /// An entry point of one of `stages` that can execute `inst`.
    #[inline]
    pub fn reached_in(&self, inst: Inst<'_>, stages: ExecutionModels) -> Option<Reached<'_>> {
        if !self.stages.intersects(stages) {
            return None;
        }
        let stage = (self.stages_at(inst) & stages).iter().next()?;
        self.reached(inst, Chosen::Stage(stage), &|entry| entry.stage() == stage)
    }

    /// An entry point that `filter` picks and that can execute `inst`. The filter runs once for each entry point.
    pub fn reached_by(&self, inst: Inst<'_>, filter: &'static EntryFilter) -> Option<Reached<'_>> {
        self.reached(inst, Chosen::Filter(filter), &|entry| filter.0(self, entry))
    }

    fn reached(&self, inst: Inst<'_>, chosen: Chosen, picks: &dyn Fn(EntryPoint<'_>) -> bool) -> Option<Reached<'_>> {
        let reaches = self.memo(Reaches::default);
        let known = reaches.0.borrow().iter().position(|(key, _)| *key == chosen);
        let reach = known.unwrap_or_else(|| {
            let reach = Reach::from_entry_points(self, self.entry_points().filter(|entry| picks(*entry)));
            let mut reaches = reaches.0.borrow_mut();
            reaches.push((chosen, reach));
            reaches.len() - 1
        });
        let entry = reaches.0.borrow()[reach].1.entry_of(self.function_at(inst)?)?;
        Some(Reached { entry: self.entry_point(entry)?, cx: self, offset: inst.offset, reach })
    }
}

impl<R> Finding<'_, R> {
    /// Adds the function, the entry point, and the calls between them.
    #[cold]
    pub fn call_path(self, reached: Reached<'_>) -> Self {
        const MAX_CALLS: usize = 8;
        let Reached { entry, cx, offset, reach } = reached;
        let Some(mut function) = cx.function_at(cx.inst_at(offset)) else { return self };
        let mut finding = self
            .related(function, format_args!("in function {}", function.id))
            .related(entry, format_args!("{entry} is declared here"));
        let reaches = cx.memo(Reaches::default);
        for _ in 0..MAX_CALLS {
            let Some(call) = reaches.0.borrow()[reach].1.call_to(function).map(|call| cx.inst_at(call)) else {
                break;
            };
            let Some(caller) = cx.function_at(call) else { break };
            finding = finding.related(call, format_args!("{} calls {} here", caller.id, function.id));
            function = caller;
        }
        finding
    }
}
