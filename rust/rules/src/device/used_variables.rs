//! What entry points use, for the rules that add it up.

use spvcheck_module::Model;
use spvcheck_module::static_use::{StaticUse, Variables};

use crate::prelude::*;

/// A total over the variables that each entry point uses. Those that share a set of variables share its total.
pub(super) struct StaticUseTotals<'c, T> {
    used: StaticUse<'c>,
    is_counted: fn(&Cx<'_>, Id) -> bool,
    /// By the set's address, which holding the set keeps unique.
    known: HashMap<*const Id, (Variables, T)>,
}

impl<'c, T: Copy> StaticUseTotals<'c, T> {
    pub(super) fn new(cx: &'c Cx<'c>, is_counted: fn(&Cx<'_>, Id) -> bool) -> Self {
        Self { used: StaticUse::new(cx, |found| is_counted(cx, found.id)), is_counted, known: HashMap::default() }
    }

    /// `None` once the module's allowance of work is spent.
    pub(super) fn of(&mut self, cx: &Cx<'_>, entry: EntryPoint<'_>, add_up: impl FnOnce(&[Id]) -> T) -> Option<T> {
        let variables = self.used.reached_or_listed(entry, |id| (self.is_counted)(cx, id));
        if let Some((_, total)) = self.known.get(&variables.as_ptr()) {
            return Some(*total);
        }
        cx.afford(self.used.take_steps() + variables.len(), entry).then_some(())?;
        let total = add_up(&variables);
        self.known.insert(variables.as_ptr(), (variables, total));
        Some(total)
    }
}

/// The global variables that some entry point uses or lists, or a declaration names, in module order.
/// All those of a data graph count.
pub(super) fn used_variables<'c>(cx: &'c Model<'_>) -> impl Iterator<Item = Inst<'c>> {
    let reached = cx.functions.iter().filter(|function| !function.stages.is_empty());
    let mut used: HashSet<Id> = reached.flat_map(|function| cx.global_uses_in(function)).map(|it| it.id).collect();
    used.extend(cx.uses_in_declarations().iter().map(|it| it.id));
    used.extend(cx.entry_points().flat_map(|entry| entry.interface().map(|(_, id)| id)));
    cx.global_variables().filter(move |variable| used.contains(&variable.result()) || cx.has(Capability::GraphARM))
}
