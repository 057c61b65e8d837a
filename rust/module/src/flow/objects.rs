//! Follows a state of one object, such as a ray query, through the arrays that hold it and the parameters that name it.

use spvcheck_grammar::Op;

use super::address::Address;
use super::path::{Overlap, overlap};
use super::toggles::{Action, Actions, find};
use super::{Allowance, Misplaced, Path, Toggle};
use crate::{Function, Id, Inst, Model};

/// A variable or a parameter, and the part of it that is the object.
type Name = (Id, Path);

struct Object<'m, F> {
    model: &'m Model<'m>,
    allowance: &'m Allowance,
    declared: Name,
    /// By function, the names that its callers give the object. Variant 0 has none, and each of these is a further one.
    parameters: Vec<Vec<Name>>,
    toggle: F,
}

/// As [`misplaced_toggles`](super::misplaced_toggles), for the part of `variable` at `path`. `toggle` also gives the
/// pointer to the object that an instruction works on. An index that is no constant stands for any element.
pub fn misplaced_toggles_of(
    model: &Model<'_>,
    (variable, path): (Id, &Path),
    toggle: impl Fn(Inst<'_>) -> Option<(Id, Toggle)>,
) -> Vec<Misplaced> {
    let allowance = &*Allowance::of(model);
    if !allowance.spend(model.functions.len()) {
        return Vec::new();
    }
    let parameters = vec![Vec::new(); model.functions.len()];
    let mut object = Object { model, allowance, declared: (variable, path.clone()), parameters, toggle };
    for function in model.call_graph.callees_first.iter().rev().map(|index| &model.functions[*index as usize]) {
        for variant in 0..object.variants(function) {
            if !allowance.spend(function.words.len() / 4) {
                return Vec::new();
            }
            for call in model.calls_in(function).iter().map(|call| model.inst_at(call.offset)) {
                let Some((callee, name, _)) = object.passed(call, variant) else { continue };
                let names = &mut object.parameters[callee];
                if allowance.spend(names.len()) && !names.contains(&name) {
                    names.push(name);
                }
            }
        }
    }
    find(model, &object, false)
}

impl<F> Object<'_, F> {
    /// The object's path from `pointer`, which `user` takes, and whether that is certain to lead to it.
    fn behind(&self, pointer: Id, user: Inst<'_>, variant: usize) -> Option<(Path, bool)> {
        let Address { root, path, .. } = Address::of(self.model, self.allowance, pointer);
        let parameter = self.parameters[self.model.function_at(user)?.index as usize].get(variant.wrapping_sub(1));
        let (_, own) = [&self.declared].into_iter().chain(parameter).find(|name| name.0 == root)?;
        match overlap(path.steps(), own.steps()) {
            Overlap::Must(rest) => Some((Path::of(rest), true)),
            Overlap::May(rest) => Some((Path::of(rest), false)),
            Overlap::None | Overlap::Partial => None,
        }
    }

    /// The index of the function that `call` passes the object to, its name there, and whether that is certain.
    fn passed(&self, call: Inst<'_>, variant: usize) -> Option<(usize, Name, bool)> {
        let callee = self.model.function(call.id(0))?;
        self.model.bindings(call)?.find_map(|(parameter, argument)| {
            let (path, is_certain) = self.behind(argument, call, variant)?;
            Some((callee.index as usize, (parameter, path), is_certain))
        })
    }
}

impl<F: Fn(Inst<'_>) -> Option<(Id, Toggle)>> Actions for Object<'_, F> {
    fn variants(&self, function: &Function) -> usize {
        1 + self.parameters[function.index as usize].len()
    }

    fn at(&self, inst: Inst<'_>, variant: usize) -> Option<(Action, bool)> {
        if inst.op == Op::FunctionCall {
            let (callee, name, is_certain) = self.passed(inst, variant)?;
            let position = self.parameters[callee].iter().position(|known| *known == name)?;
            return Some((Action::Call(1 + position), is_certain));
        }
        let (pointer, toggle) = (self.toggle)(inst)?;
        let (_, is_certain) = self.behind(pointer, inst, variant)?;
        // A state that is off in every element is off in whichever is picked.
        let is_any = matches!(toggle, Toggle::NeedsOn) && self.declared.1.steps().iter().all(|it| *it == Path::DYNAMIC);
        Some((Action::Toggle(toggle), is_certain || is_any))
    }
}
