//! Imports and exports.

use crate::prelude::*;

rules! {
    error NO_BODY = "linkage/body-missing", "SPIR-V 2.16.1", "A function without a body is imported: it has LinkageAttributes with Import.";
    error DEFINED = "linkage/import-defined", "SPIR-V 2.16.1", "An imported function has no body, and an imported variable no initializer.";
    error ENTRY_POINT = "linkage/entry-point", "SPIR-V 2.16.1", "The function of an entry point has no LinkageAttributes.";
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_declarations], features: Features::ODD_FUNCTION, ..Topic::of(RULES) };

fn is_import(attributes: Decorated) -> bool {
    attributes.parameters().last() == Some(&LinkageType::Import.0)
}

pub(super) fn check_attributes(cx: &Cx, decorated: Decorated) {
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
