//! Pointers into UniformConstant storage as arguments.

use crate::prelude::*;

rules! {
    pedantic PART = "call/pointer-into-uniform", "SPIR-V 2.16.1",
        "A logical UniformConstant pointer that is passed is a whole variable or parameter, or one descriptor of an array.",
        evidence Evidence::KHRONOS_TESTS;
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(RULES),
    handlers: &[(&[Op::FunctionCall], check_arguments)],
    ..Topic::of(RULES)
};

fn check_arguments(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let is_part = |id| {
        let (pointer, pointee) = (cx.type_of(id), cx.type_of(id).pointee());
        let is_descriptor =
            !pointee.exists() || pointee.contains(Contains::HANDLE | Contains::OTHER_OPAQUE | Contains::TENSOR);
        pointer.storage() == Some(StorageClass::UniformConstant)
            && pointer.contains(Contains::LOGICAL_POINTER)
            && cx.def(id).is_plain_access_chain()
            && !is_descriptor
    };
    if let Some((at, id)) = inst.ids_from(1).find(|(_, id)| is_part(*id) && !cx.option(Options::RELAX_LOGICAL_POINTER))
    {
        report!(cx, PART, inst, "{id} points into a uniform, but only a whole one can be passed")
            .arg(at)
            .declaration(cx, id);
    }
    Ok(())
}
