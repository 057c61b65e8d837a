//! Types that match without being the same: logically, and as `relax_struct_store` and `before_hlsl_legalization` allow.

use std::cell::{OnceCell, RefCell};
use std::hash::Hash;

use foldhash::{HashMap, HashSet};
use spvcheck_grammar::{Decoration, Op};
use spvcheck_module::{Decorated, Decorations, Id, Traits, Ty};

use crate::check::Cx;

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

/// What tells most pairs of types apart or alike at once. Equal numbers stand for equal descriptions, at every depth.
#[derive(Clone, Copy, Default)]
struct Class {
    /// Its parts, decorations aside.
    shape: usize,
    /// Its parts, with the decorations that the likeness reads.
    exact: usize,
    has_decorations: bool,
}

/// By likeness, then by type.
#[derive(Default)]
struct Classes([OnceCell<Vec<Class>>; 2]);

fn numbered<K: Hash + Eq>(numbers: &mut HashMap<K, usize>, description: K) -> usize {
    let next = numbers.len();
    *numbers.entry(description).or_insert(next)
}

fn classify(cx: &Cx, likeness: Likeness) -> Vec<Class> {
    let (mut descriptions, mut contents, mut by_instruction) = Default::default();
    let by_instruction: &mut HashMap<u32, usize> = &mut by_instruction;
    let mut notes = |list: Decorations| -> Vec<usize> {
        if likeness == Likeness::Layout {
            return list.value(Decoration::Offset).map(|offset| offset as usize).into_iter().collect();
        }
        // A group's decoration can be long, and have many targets.
        let number = |it: Decorated| {
            let intern = || numbered(&mut contents, (it.kind.0, it.parameters().to_vec()));
            *by_instruction.entry(it.inst().offset).or_insert_with(intern)
        };
        let mut numbers: Vec<_> = list.iter().map(number).collect();
        numbers.sort_unstable();
        numbers
    };
    let mut classes = vec![Class::default(); cx.type_infos.len()];
    for ty in cx.types() {
        let is_array = likeness == Likeness::Logical && ty.has(Traits::ARRAY);
        // An array is known by its length, and a type without parts by itself.
        let head = if ty.is_struct() {
            Id(0)
        } else if is_array {
            ty.def().id(1)
        } else {
            ty.id()
        };
        let parts = ty.members().chain(is_array.then(|| ty.inner())).map(|part| classes[part.index()]);
        let own = (is_array || ty.is_struct()).then(|| ty.decorations()).filter(|_| likeness == Likeness::Logical);
        let lists = own.into_iter().chain((0..ty.member_count()).map(|index| ty.member_decorations(index)));
        let decorations: Vec<_> = lists.map(&mut notes).collect();
        let has_decorations =
            decorations.iter().any(|list| !list.is_empty()) || parts.clone().any(|part| part.has_decorations);
        let (shapes, exacts): (Vec<_>, Vec<_>) = parts.map(|part| (part.shape, part.exact)).unzip();
        let shape = numbered(&mut descriptions, (head, shapes, None));
        let exact = numbered(&mut descriptions, (head, exacts, Some(decorations)));
        classes[ty.index()] = Class { shape, exact, has_decorations };
    }
    classes
}

/// `None` where the two have one shape and different decorations, which takes a comparison.
fn verdict_by_class(classes: &[Class], likeness: Likeness, first: Ty, second: Ty) -> Option<bool> {
    let (first, second) = (classes[first.index()], classes[second.index()]);
    let asks_nothing = !second.has_decorations || (likeness == Likeness::Layout && !first.has_decorations);
    (first.shape != second.shape || first.exact == second.exact || asks_nothing).then_some(first.shape == second.shape)
}

pub fn layouts_match(cx: &Cx, first: Ty, second: Ty) -> bool {
    are_alike(cx, Likeness::Layout, first, second)
}

/// Whether a pointer of type `argument` can stand for a `parameter` until HLSL legalization.
pub fn pointees_match_logically(cx: &Cx, argument: Ty, parameter: Ty) -> bool {
    argument.has(Traits::TYPED_POINTER)
        && parameter.has(Traits::TYPED_POINTER)
        && (parameter.decorations().is_empty() || pointer_covers(cx, argument, parameter))
        && are_alike(cx, Likeness::Logical, argument.pointee(), parameter.pointee())
}

fn pointer_covers(cx: &Cx, argument: Ty, parameter: Ty) -> bool {
    #[derive(Default)]
    struct Known(RefCell<HashMap<(Id, Id), bool>>);
    let compare = || covers(cx, argument.decorations(), parameter.decorations());
    *cx.memo(Known::default).0.borrow_mut().entry((argument.id(), parameter.id())).or_insert_with(compare)
}

fn are_alike(cx: &Cx, likeness: Likeness, first: Ty, second: Ty) -> bool {
    if first == second {
        return true;
    }
    let (classes, memo) = (cx.memo(Classes::default), cx.memo(Verdicts::default));
    let classes = classes.0[likeness as usize].get_or_init(|| classify(cx, likeness));
    let mut verdicts = memo.0.borrow_mut();
    let key = |first: Ty, second: Ty| (likeness, first.id(), second.id());
    let known = |verdicts: &HashMap<_, bool>, first: Ty, second: Ty| {
        verdict_by_class(classes, likeness, first, second).or_else(|| verdicts.get(&key(first, second)).copied())
    };
    // A pair comes up twice: to queue its parts, and then to sum up their verdicts.
    let mut pending = vec![(first, second, false)];
    while let Some((first, second, is_expanded)) = pending.pop() {
        if known(&verdicts, first, second).is_some() {
            continue;
        }
        let elements = first.is_array().then(|| (first.inner(), second.inner()));
        let mut parts = first.members().zip(second.members()).chain(elements);
        if is_expanded {
            let verdict = parts.all(|(one, other)| known(&verdicts, one, other) == Some(true));
            verdicts.insert(key(first, second), verdict);
        } else if !cx.afford(STEPS_PER_PAIR + first.member_count(), first) {
            return true;
        } else if decorations_agree(cx, likeness, first, second) {
            pending.push((first, second, true));
            pending.extend(parts.map(|(one, other)| (one, other, false)));
        } else {
            verdicts.insert(key(first, second), false);
        }
    }
    known(&verdicts, first, second) == Some(true)
}

/// The two types have one shape.
fn decorations_agree(cx: &Cx, likeness: Likeness, first: Ty, second: Ty) -> bool {
    let mut members = (0..first.member_count()).map(|at| (first.member_decorations(at), second.member_decorations(at)));
    match likeness {
        Likeness::Layout => members.all(|(one, other)| {
            one.value(Decoration::Offset).zip(other.value(Decoration::Offset)).is_none_or(|(a, b)| a == b)
        }),
        Likeness::Logical => {
            covers(cx, first.decorations(), second.decorations()) && members.all(|(one, other)| covers(cx, one, other))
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

/// For each type, the index of the first type that it logically matches.
struct LogicalTypes(Vec<u32>);

impl LogicalTypes {
    fn of(cx: &Cx) -> Self {
        let mut this = Self((0..cx.type_infos.len() as u32).collect());
        let mut first_with = HashMap::<(Id, smallvec::SmallVec<[u32; 8]>), u32>::default();
        for ty in cx.types() {
            let structure = match ty.op() {
                Op::TypeArray => (ty.def().id(1), [this.get(ty.inner())].into_iter().collect()),
                Op::TypeStruct => (Id(0), ty.members().map(|member| this.get(member)).collect()),
                _ => continue,
            };
            this.0[ty.index()] = *first_with.entry(structure).or_insert(ty.index() as u32);
        }
        this
    }

    fn get(&self, ty: Ty) -> u32 {
        self.0[ty.index()]
    }
}

/// Whether the two differ only in decorations, as `OpCopyLogical` defines it.
pub fn logically_match(cx: &Cx, first: Ty, second: Ty) -> bool {
    let logical = cx.memo(|| LogicalTypes::of(cx));
    logical.get(first) == logical.get(second)
}
