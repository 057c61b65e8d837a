//! The `BuiltIn` decorations of a module, and the variables that they end up in.

use std::fmt::{self, Display, Formatter};

use crate::prelude::*;

/// More than there are built-ins. Each member is checked again for each variable of its struct.
const MAX_MEMBERS: usize = 256;

/// One `BuiltIn` decoration. Shown as "built-in Position (%12.0)".
#[derive(Clone, Copy)]
pub(super) struct Declaration<'c> {
    pub(super) built_in: BuiltIn,
    pub(super) decoration: Decorated<'c>,
}

impl<'c> Declaration<'c> {
    pub(super) fn target(self) -> Id {
        self.decoration.target
    }

    pub(super) fn is_member(self) -> bool {
        self.decoration.member().is_some()
    }

    /// The type of the decorated member, variable or constant.
    pub(super) fn ty(self, cx: &'c Cx<'c>) -> Ty<'c> {
        match Subject::of(self.decoration).member_type(cx) {
            Some(member) => member,
            None if cx.is_variable(self.target()) => cx.variable_type(cx.def(self.target())),
            None => cx.type_of(self.target()),
        }
    }

    /// Whether the decorated member, or the variable that holds the built-in, also has `kind`.
    pub(super) fn also_has(self, cx: &Cx<'_>, variable: Inst<'_>, kind: Decoration) -> bool {
        Subject::of(self.decoration).decorations(cx).has(kind) || cx.decorations(variable.result()).has(kind)
    }
}

impl Display for Declaration<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "built-in {} ({})", self.built_in, Subject::of(self.decoration))
    }
}

#[derive(Default)]
pub(super) struct Declarations<'c> {
    /// Sorted by target. Repeats on one target, and targets that cannot be built-ins, are left to the decoration rules.
    pub(super) list: SmallVec<[Declaration<'c>; 12]>,
    pub(super) has_members: bool,
}

impl<'c> Declarations<'c> {
    #[inline]
    pub(super) fn gather(&mut self, cx: &'c Cx<'c>) {
        for decoration in cx.decorations_of([Decoration::BuiltIn]) {
            let target = decoration.target;
            let can_be_built_in = match decoration.member() {
                Some(member) => (member as usize) < cx.ty(target).member_count(),
                None => cx.is_variable(target) || cx.is_constant(target),
            };
            if can_be_built_in && !cx.is_poisoned(target) {
                let built_in = BuiltIn(decoration.value());
                self.has_members |= decoration.member().is_some();
                self.list.push(Declaration { built_in, decoration });
            }
        }
        if self.list.len() > 1 {
            let place = |declaration: &Declaration<'_>| (declaration.target(), declaration.decoration.member());
            self.list.sort_by_key(place);
            self.list.dedup_by_key(|declaration| place(declaration));
        }
        if let Some(run) = self.list.windows(MAX_MEMBERS + 1).find(|run| run[0].target() == run[MAX_MEMBERS].target()) {
            cx.give_up(cx.def(run[0].target()).into());
            self.list.clear();
        }
    }

    /// Those on `target` or its members.
    fn on(&self, target: Id) -> impl Iterator<Item = Declaration<'c>> {
        equal_range(&self.list, target, |found| found.target()).iter().copied()
    }

    /// Those on the members of a struct, or of an array's struct.
    pub(super) fn in_block(&self, ty: Ty<'_>) -> impl Iterator<Item = Declaration<'c>> {
        self.on(if ty.contains(Contains::BUILT_IN) { ty.without_arrays().id() } else { Id(0) })
    }

    /// Those on a variable and on the members of its block.
    pub(super) fn held_by(&self, cx: &Cx<'_>, variable: Inst<'_>) -> impl Iterator<Item = Declaration<'c>> {
        self.on(variable.result()).chain(self.in_block(cx.variable_type(variable)))
    }
}

/// The variables in an entry point's interface, with their argument indexes.
pub(super) fn listed_variables<'c>(cx: &'c Cx<'c>, entry: EntryPoint<'c>) -> impl Iterator<Item = (usize, Inst<'c>)> {
    entry.interface().filter(|(_, id)| cx.is_variable(*id) && !cx.is_poisoned(*id)).map(|(arg, id)| (arg, cx.def(id)))
}
