//! How built-ins are grouped into structs and shared out among an entry point's variables.

use smallvec::SmallVec;

use super::declarations::{Declarations, listed_variables};
use crate::rules::prelude::*;

rules! {
    error MIXED = "built-in/mixed-struct", "SPIR-V 2.16.1", "If one member of a struct is a built-in, all of them are.";
    error NESTED = "built-in/nested-struct", "SPIR-V 2.16.1", "A struct of built-ins is not a member of another struct.";
    error SECOND_BLOCK = "built-in/second-block", "SPIR-V 2.16.1",
        "An entry point has at most one struct of built-ins among its inputs, and one among its outputs.";
    error DUPLICATE = "built-in/duplicate", "SPIR-V 3.2.20",
        "An entry point has each built-in at most once among its inputs, and once among its outputs.", vuids [9658, 9659];
}

#[inline]
pub(super) fn check<'c>(cx: &'c Cx<'c>, all: &Declarations<'c>) {
    if all.has_members {
        for ty in cx.types().filter(|ty| ty.contains(Contains::BUILT_IN) && ty.is_struct()) {
            check_members(cx, ty, all);
        }
        cx.entry_points().for_each(|entry| check_single_block(cx, entry, all));
    }
    if all.may_repeat && cx.is_vulkan() {
        cx.entry_points().for_each(|entry| check_duplicates(cx, entry, all));
    }
}

fn is_block(ty: Ty<'_>, all: &Declarations<'_>) -> bool {
    ty.contains(Contains::BUILT_IN) && all.on(ty.id()).next().is_some()
}

fn check_members(cx: &Cx<'_>, ty: Ty<'_>, all: &Declarations<'_>) {
    let name = |index: usize| MemberOf(ty.id(), index as u32);
    if let Some(built_in) = all.on(ty.id()).next()
        && let Some(index) =
            (0..ty.member_count()).find(|index| !ty.member_decorations(*index).has(Decoration::BuiltIn))
    {
        report!(cx, MIXED, ty, "{} is an ordinary member, but it shares a struct with {built_in}", name(index))
            .arg(index)
            .related(built_in.decoration, "decorated here");
    }
    if let Some((index, inner)) = ty.members().enumerate().find(|(_, member)| is_block(*member, all)) {
        report!(cx, NESTED, ty, "{} is {}, a struct of built-ins, which cannot be nested", name(index), inner.id())
            .arg(index)
            .related(inner, "declared here");
    }
}

fn check_single_block<'c>(cx: &'c Cx<'c>, entry: EntryPoint<'c>, all: &Declarations<'_>) {
    let (mut input, mut output) = (None, None);
    for (arg, variable) in listed_variables(cx, entry).filter(|(_, found)| is_block(cx.variable_type(*found), all)) {
        let storage = StorageClass(variable.arg(0));
        let slot = match storage {
            StorageClass::Input => &mut input,
            StorageClass::Output => &mut output,
            _ => continue,
        };
        let second = variable.result();
        if let Some(first) = slot.replace(second).filter(|first| *first != second) {
            report!(cx, SECOND_BLOCK, entry, "{entry} has two {storage} structs of built-ins, {first} and {second}")
                .arg(arg)
                .related(cx.def(first), "the first")
                .related(variable, "the second")
                .related(cx.def(entry.function_id()), "the entry point's function");
            return;
        }
    }
}

fn check_duplicates<'c>(cx: &'c Cx<'c>, entry: EntryPoint<'c>, all: &Declarations<'c>) {
    // Stays short: it holds each known built-in at most twice.
    let mut seen = SmallVec::<[(StorageClass, BuiltIn, Id, Option<u32>); 16]>::new();
    for (_, variable) in listed_variables(cx, entry) {
        let (storage, id) = (StorageClass(variable.arg(0)), variable.result());
        let vuid = match storage {
            StorageClass::Input => 9658,
            StorageClass::Output => 9659,
            _ => continue,
        };
        for declaration in all.held_by(cx, variable).filter(|found| found.built_in.info().is_some()) {
            let (built_in, member) = (declaration.built_in, declaration.decoration.member());
            match seen.iter().find(|known| (known.0, known.1) == (storage, built_in)) {
                None => seen.push((storage, built_in, id, member)),
                Some(&(.., first, first_member)) if (first, first_member) != (id, member) => {
                    report!(cx, DUPLICATE, variable, "{declaration} repeats an {storage} that {entry} has in {first}")
                        .vuid(vuid)
                        .related(cx.def(first), "the first")
                        .related(entry, "the entry point");
                }
                Some(_) => {}
            }
        }
    }
}
