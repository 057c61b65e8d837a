//! The looser type equalities that `relax_struct_store` and `before_hlsl_legalization` allow.

use std::cell::RefCell;

use foldhash::{HashMap, HashSet};

use crate::rules::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Likeness {
    /// Structs whose members are alike and do not disagree on offsets.
    Layout,
    /// Structs and arrays whose parts are alike, where the first has every decoration of the second.
    Logical,
}

/// What remembering a verdict counts as, since there can be as many pairs as types squared.
const STEPS_PER_PAIR: usize = 16;

#[derive(Default)]
struct Verdicts(RefCell<HashMap<(Likeness, Id, Id), bool>>);

pub(super) fn layouts_match(cx: &Cx, first: Ty, second: Ty) -> bool {
    are_alike(cx, Likeness::Layout, first, second)
}

/// Whether a pointer of type `argument` can stand for a `parameter` until HLSL legalization.
pub(crate) fn pointees_match_logically(cx: &Cx, argument: Ty, parameter: Ty) -> bool {
    argument.has(Traits::TYPED_POINTER)
        && parameter.has(Traits::TYPED_POINTER)
        && covers(cx, argument.decorations(), parameter.decorations())
        && are_alike(cx, Likeness::Logical, argument.pointee(), parameter.pointee())
}

fn are_alike(cx: &Cx, likeness: Likeness, first: Ty, second: Ty) -> bool {
    let memo = cx.memo(Verdicts::default);
    let mut verdicts = memo.0.borrow_mut();
    let key = |first: Ty, second: Ty| (likeness, first.id(), second.id());
    // A pair comes up twice: to queue its parts, and then to sum up their verdicts.
    let mut pending = vec![(first, second, false)];
    while let Some((first, second, is_expanded)) = pending.pop() {
        if first == second || verdicts.contains_key(&key(first, second)) {
            continue;
        }
        let elements = first.is_array().then(|| (first.inner(), second.inner()));
        let mut parts = first.members().zip(second.members()).chain(elements);
        if is_expanded {
            let verdict = parts.all(|(one, other)| one == other || verdicts.get(&key(one, other)) == Some(&true));
            verdicts.insert(key(first, second), verdict);
        } else if !cx.afford(STEPS_PER_PAIR + first.member_count(), first) {
            return true;
        } else if shapes_agree(cx, likeness, first, second) {
            pending.push((first, second, true));
            pending.extend(parts.map(|(one, other)| (one, other, false)));
        } else {
            verdicts.insert(key(first, second), false);
        }
    }
    first == second || verdicts.get(&key(first, second)) == Some(&true)
}

fn shapes_agree(cx: &Cx, likeness: Likeness, first: Ty, second: Ty) -> bool {
    let are_structs = first.is_struct() && second.is_struct() && first.member_count() == second.member_count();
    let mut members = (0..first.member_count()).map(|at| (first.member_decorations(at), second.member_decorations(at)));
    match likeness {
        Likeness::Layout => {
            are_structs
                && members.all(|(one, other)| {
                    one.value(Decoration::Offset).zip(other.value(Decoration::Offset)).is_none_or(|(a, b)| a == b)
                })
        }
        Likeness::Logical => {
            let are_arrays =
                first.has(Traits::ARRAY) && second.has(Traits::ARRAY) && first.def().id(1) == second.def().id(1);
            (are_structs || are_arrays)
                && covers(cx, first.decorations(), second.decorations())
                && members.all(|(one, other)| covers(cx, one, other))
        }
    }
}

fn covers(cx: &Cx, all: Decorations, wanted: Decorations) -> bool {
    if wanted.is_empty() {
        return true;
    }
    // Past the allowance the module is invalid already, and a mismatch would be a guess.
    if !all.iter().chain(wanted.iter()).all(|decorated| cx.afford(decorated.inst().words.len(), decorated)) {
        return true;
    }
    let present: HashSet<_> = all.iter().map(|decorated| (decorated.kind.0, decorated.parameters())).collect();
    wanted.iter().all(|decorated| present.contains(&(decorated.kind.0, decorated.parameters())))
}
