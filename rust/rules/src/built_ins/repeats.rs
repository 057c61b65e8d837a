//! Built-ins that an entry point has twice, where `interfaces.rs` does not look: outside Vulkan, and in arrays of blocks.

use std::cell::LazyCell;

use Decoration as D;
use spvcheck_module::static_use::StaticUse;

use crate::prelude::*;

rules! {
    error REPEATED = "interface/built-in-used-twice", "SPIR-V 3.2.20",
        "Among the variables of one storage class that an entry point uses, a built-in is declared once.";
    error BLOCKS = "interface/second-arrayed-built-in-block", "SPIR-V 2.16.1; Vulkan, Built-In Interface Block",
        "A stage that sees several vertices also has one block of built-ins in each direction. A mesh shader can have another \
         for its primitives.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

const ARRAYED: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::TESSELLATION, ExecutionModels::GEOMETRY, ExecutionModels::MESH]);

#[inline]
pub(super) fn check(cx: &Cx<'_>) {
    if (cx.is_vulkan() && !cx.stages.intersects(ARRAYED)) || cx.findings.has_errors() {
        return;
    }
    let has_blocks =
        cx.declared_types.contains(Contains::STRUCT) && cx.types().any(|ty| ty.contains(Contains::BUILT_IN));
    if cx.entry_points().any(|entry| can_repeat(entry, has_blocks)) {
        check_interfaces(cx, has_blocks);
    }
}

#[inline]
fn can_repeat(entry: EntryPoint<'_>, has_blocks: bool) -> bool {
    has_blocks || entry.interface().len() > 1
}

#[inline(never)]
fn check_interfaces(cx: &Cx<'_>, has_blocks: bool) {
    let uses = LazyCell::new(|| StaticUse::new(cx, |_| true));
    for entry in cx.entry_points().filter(|entry| can_repeat(*entry, has_blocks)) {
        let reached = LazyCell::new(|| {
            let reached = uses.reached(entry);
            cx.afford(uses.take_steps(), entry).then_some(reached)
        });
        check_interface(cx, entry, |id| reached.as_ref().is_some_and(|used| used.binary_search(&id).is_ok()));
    }
}

/// Stopping at the first repeat keeps the lists within the number of built-ins that there are.
fn check_interface(cx: &Cx<'_>, entry: EntryPoint<'_>, is_used: impl Fn(Id) -> bool) {
    let mut seen = SmallVec::<[((u32, u32), Id); 16]>::new();
    let mut blocks = SmallVec::<[((u32, bool), Id); 4]>::new();

    for (arg, id) in entry.interface() {
        let (inst, own) = (cx.def(id), cx.decorations(id));
        let (storage, block) = (inst.arg(0), cx.variable_type(inst).without_arrays());
        let count = if block.member_decorations(0).has(D::BuiltIn) { block.member_count() } else { 0 };
        if !cx.afford(count, entry) {
            return;
        }
        if count != 0 {
            let key = (storage, own.has(D::PerPrimitiveEXT) || block.member_decorations(0).has(D::PerPrimitiveEXT));
            match blocks.iter().find(|(other, _)| *other == key) {
                None => blocks.push((key, id)),
                Some(&(_, first)) if first != id => {
                    report!(
                        cx,
                        BLOCKS,
                        entry,
                        "{entry} has two {} blocks of built-ins, {first} and {id}",
                        StorageClass(storage)
                    )
                    .arg(arg)
                    .declaration(cx, id)
                    .declaration(cx, first);
                    return;
                }
                Some(_) => continue,
            }
        }
        let lists = (0..count).map(|index| block.member_decorations(index)).chain([own]);
        for decorated in lists.filter_map(|list| list.get(D::BuiltIn)) {
            let key = (storage, decorated.value());
            match seen.iter_mut().find(|(other, _)| *other == key) {
                None => seen.push((key, id)),
                Some((_, first)) if *first == id && count == 0 || !is_used(id) => {}
                Some((_, first)) if !is_used(*first) => *first = id,
                Some(&mut (_, first)) => {
                    let (subject, built_in) = (Subject::of(decorated), BuiltIn(key.1));
                    report!(cx, REPEATED, decorated, "{subject} is {built_in}, which {entry} already has in {first}")
                        .declaration(cx, id)
                        .declaration(cx, first);
                    return;
                }
            }
        }
    }
}
