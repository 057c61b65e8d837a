//! Follows values into calls and out of them. A callee is analysed once for each chain of calls that is followed into it.

use super::Allowance;
use super::contexts::{CallSites, Context, Frame};
use super::graph::{Expansion, Graph, Inputs, Key, Kind, same_as};
use crate::{Function, Id, Inst, Model};

impl<'a> Model<'a> {
    /// Each parameter of the function that `call` calls, with its argument. `None` once the allowance is spent.
    pub fn bindings(&self, call: Inst<'a>) -> Option<impl Iterator<Item = (Id, Id)>> {
        let (callee, allowance) = (self.function(call.id(0))?, Allowance::of(self));
        let parameters = parameters(self, &allowance, callee);
        (!allowance.is_spent()).then(|| parameters.zip(call.ids_from(1).map(|(_, argument)| argument)))
    }
}

impl Graph {
    /// What `at_return` gives for each instruction by which `call` can return.
    pub(super) fn at_returns(
        &mut self,
        model: &Model<'_>,
        outer: Context,
        call: Inst<'_>,
        at_return: impl Fn(&mut Self, Context, Inst<'_>) -> Key,
    ) -> Inputs {
        let sites = CallSites::of(model);
        match model.function(call.id(0)) {
            Some(callee) if !callee.blocks.is_empty() && !sites.is_recursive(call.offset) => {
                let context = self.contexts.within(Frame::Call(outer, call.offset));
                sites.returns_of(callee).iter().map(|end| at_return(self, context, model.inst_at(*end))).collect()
            }
            _ => Inputs::from_iter([Key::opaque()]),
        }
    }

    /// A choice of what `at_call` gives for each call by which `function` can have been entered, and of `at_start` if it
    /// is an entry point.
    pub(super) fn at_callers(
        &mut self,
        model: &Model<'_>,
        context: Context,
        function: &Function,
        at_start: Key,
        at_call: impl Fn(&mut Self, Context, Inst<'_>) -> Key,
    ) -> Expansion {
        if let Some(Frame::Call(outer, call)) = self.contexts.frame(context) {
            return same_as(at_call(self, outer, model.inst_at(call)));
        }
        let sites = CallSites::of(model);
        let mut inputs: Inputs =
            sites.to(function).iter().map(|call| at_call(self, Context::ANY, model.inst_at(call.offset))).collect();
        if function.is_entry_point {
            inputs.push(at_start);
        } else if inputs.is_empty() || model.is_linked(function.id) {
            inputs.push(Key::opaque());
        }
        (Kind::Choice, inputs)
    }

    /// The function of a parameter, and the argument of a call that it takes.
    pub(super) fn parameter<'m>(&self, model: &'m Model<'_>, inst: Inst<'_>) -> Option<(&'m Function, usize)> {
        let function = model.function_at(inst)?;
        let position = parameters(model, &self.allowance, function).position(|parameter| parameter == inst.result())?;
        Some((function, 1 + position))
    }

    /// The parameter that takes argument `arg` of a call.
    pub(super) fn parameter_for(&self, model: &Model<'_>, callee: &Function, arg: usize) -> Option<Id> {
        parameters(model, &self.allowance, callee).nth(arg - 1)
    }
}

fn parameters<'m>(
    model: &'m Model<'m>,
    allowance: &Allowance,
    function: &Function,
) -> impl Iterator<Item = Id> + use<'m> {
    allowance.spend(function.parameters.len() / 8);
    model.parameters_of(function).map(Inst::result)
}
