//! Imports and exports.

use std::collections::hash_map::Entry;

use crate::prelude::*;

rules! {
    error NO_BODY = "linkage/body-missing", "SPIR-V 2.16.1", "A function without a body is imported: it has LinkageAttributes with Import.";
    error DEFINED = "linkage/import-defined", "SPIR-V 2.16.1", "An imported function has no body, and an imported variable no initializer.";
    error ENTRY_POINT = "linkage/entry-point", "SPIR-V 2.16.1", "The function of an entry point has no LinkageAttributes.";
    error NAME = "linkage/repeated-name", "SPIR-V 2.13, 2.16.1",
        "A name that a module exports is not exported again, nor imported, by that module.";
}

pub(super) static TOPIC: Topic = Topic {
    fast_path_decorations: &[(&[Decoration::LinkageAttributes], check_attributes)],
    module: &[check_declarations],
    features: Features::ODD_FUNCTION,
    ..Topic::of(RULES)
};

pub(super) static NAMES_TOPIC: Topic =
    Topic { module: &[check_names], capabilities: &[Capability::Linkage], ..Topic::of(&[]) };

fn is_import(attributes: Decorated) -> bool {
    attributes.parameters().last() == Some(&LinkageType::Import.0)
}

fn check_attributes(cx: &Cx, decorated: Decorated) {
    let id = decorated.target;
    let function = cx.function(id);
    if function.is_some_and(|function| function.is_entry_point) {
        report!(
            cx,
            ENTRY_POINT,
            decorated,
            "{id} is an entry point, so it cannot also be linked as {}",
            decorated.string()
        )
        .declaration(cx, id);
    } else if is_import(decorated) {
        let def = cx.def(id);
        let initializer = if def.op == Op::UntypedVariableKHR { 2 } else { 1 };
        let definition = match function {
            Some(function) if !function.blocks.is_empty() => "a body",
            None if cx.is(id, IdFlags::GLOBAL_VARIABLE) && def.arg_count() > initializer => "an initializer",
            _ => return,
        };
        report!(cx, DEFINED, def, "{id} is imported, so it cannot have {definition}")
            .related(decorated, "imported here");
    }
}

fn check_declarations(cx: &Cx) {
    for function in cx.functions.iter().filter(|function| function.blocks.is_empty() && !function.is_malformed) {
        let id = function.id;
        if !cx.decorations(id).get(Decoration::LinkageAttributes).is_some_and(is_import) {
            report!(cx, NO_BODY, function, "function {id} has no body, and is not decorated as an Import");
        }
    }
}

/// A name that is imported twice stands for one thing, and is harmless. Of conditional variants, only one remains.
fn check_names(cx: &Cx<'_>) {
    let is_export = |decorated: Decorated<'_>| decorated.parameters().last() == Some(&LinkageType::Export.0);
    let is_variant = |id| cx.decorations(id).has(Decoration::ConditionalINTEL);
    let counts = |it: &Decorated<'_>| cx.op_of(it.target) != Op::DecorationGroup && !is_variant(it.target);
    let all = cx.decorations_of([Decoration::LinkageAttributes]);
    if !all.clone().any(|it| is_export(it) && counts(&it)) {
        return;
    }
    let attributes = all.filter(counts);
    let mut first_with = HashMap::with_capacity_and_hasher(attributes.clone().count(), Default::default());
    for again in attributes.take_while(|decorated| cx.afford(decorated.parameters().len(), *decorated)) {
        let first = match first_with.entry(again.string().bytes()) {
            Entry::Occupied(first) => *first.get(),
            Entry::Vacant(free) => {
                free.insert(again);
                continue;
            }
        };
        if first.target != again.target && (is_export(first) || is_export(again)) {
            report!(cx, NAME, again, "{} and {} are both linked as {}", first.target, again.target, again.string())
                .arg(0)
                .related(first, "the first is here");
        }
    }
}
