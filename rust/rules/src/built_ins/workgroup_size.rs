//! The `WorkgroupSize` built-in, which in a shader is a constant that overrides every entry point's local size.

use super::declarations::{Declaration, Declarations};
use super::table::WORKGROUP;
use crate::prelude::*;

rules! {
    error TYPE = "built-in/workgroup-size-type", "Vulkan, Built-In Variables",
        "Under Vulkan, WorkgroupSize is a vector of three 32-bit integers.", vuids [4427];
    error VARIABLE = "built-in/workgroup-size-not-constant", "Vulkan, Built-In Variables",
        "Under Vulkan, WorkgroupSize decorates a constant or a specialization constant.", vuids [4426];
    error STAGE = "built-in/workgroup-size-stage", "Vulkan, Built-In Variables",
        "Only compute, task and mesh shaders use WorkgroupSize.", vuids [4425];
    error CONSTANT = "built-in/workgroup-size-constant", "SPIR-V 2.16.1, 3.2.20",
        "The WorkgroupSize constant is not null, and a function uses only one such constant.";
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_size_constants],
    features: Features::WORKGROUPS.union(Features::KERNEL),
    ..Topic::of(RULES)
};

const SIZE: Pattern = INT32.vector_of(&[3]);

#[inline]
pub(super) fn check<'c>(cx: &'c Cx<'c>, all: &Declarations<'c>) {
    let sizes = || all.list.iter().copied().filter(|declaration| declaration.built_in == BuiltIn::WorkgroupSize);
    if sizes().next().is_none() {
        return;
    }
    sizes().for_each(|declaration| check_declaration(cx, declaration));
    if !WORKGROUP.contains(cx.stages) {
        check_stages(cx, sizes().map(Declaration::target).filter(|target| cx.is_constant(*target)).collect());
    }
}

fn check_declaration<'c>(cx: &'c Cx<'c>, declaration: Declaration<'c>) {
    let (place, ty) = (cx.def(declaration.target()), declaration.ty(cx));
    if !cx.is_constant(declaration.target()) {
        report!(cx, VARIABLE, place, "{declaration} must be a constant, but it is declared by {place}")
            .related(declaration.decoration, "decorated here");
    }
    if !SIZE.matches(ty) {
        report!(cx, TYPE, place, "{declaration} must be {SIZE}, but it is {ty}")
            .related(declaration.decoration, "decorated here");
    }
}

/// Follows the sizes through the constants that are computed from them, and reports the first wrong use of each.
#[cold]
fn check_stages(cx: &Cx<'_>, mut pending: Vec<Id>) {
    let mut seen: HashSet<Id> = pending.iter().copied().collect();
    while let Some(id) = pending.pop() {
        for user in cx.users_of(id) {
            if cx.is_constant(user.result()) && seen.insert(user.result()) {
                pending.push(user.result());
            } else if cx.require_stages(user, WORKGROUP, &STAGE, "built-in WorkgroupSize").is_recorded() {
                break;
            }
        }
    }
}

fn check_size_constants(cx: &Cx<'_>) {
    let sizes = cx.decorations_of([Decoration::BuiltIn]).filter(|it| it.value() == BuiltIn::WorkgroupSize.0);
    let sizes: SmallVec<[Id; 1]> = sizes.map(|it| it.target).filter(|id| cx.is_constant(*id)).collect();
    if sizes.is_empty() {
        return;
    }
    let mut first_used_in = HashMap::default();
    for &id in &sizes {
        if cx.op_of(id) == Op::ConstantNull {
            report!(cx, CONSTANT, cx.def(id), "{id} is the WorkgroupSize, so it cannot be null: no dimension is 0");
        }
        let other_in = |user: Inst<'_>| {
            Some(*first_used_in.entry(cx.function_at(user)?.id).or_insert(id)).filter(|first| *first != id)
        };
        if sizes.len() > 1
            && let Some(first) = cx.users_of(id).take_while(|_| cx.afford(1, cx.def(id))).find_map(other_in)
        {
            report!(
                cx,
                CONSTANT,
                cx.def(id),
                "{first} and {id} are both the WorkgroupSize, and one function uses both"
            )
            .declaration(cx, first);
        }
    }
}
