//! Where ray queries and hit objects live. They are worked on in place, and never moved.

use crate::prelude::*;

rules! {
    error STORAGE_CLASS = "ray-object/storage-class", "SPV_KHR_ray_query; SPV_EXT_shader_invocation_reorder",
        "A ray query or hit object lives in Private or Function storage.";
    error COPIED = "ray-object/copied", "SPV_KHR_ray_query; SPV_EXT_shader_invocation_reorder",
        "A ray query or hit object is not loaded, stored or copied.";
}

pub(super) static TOPIC: Topic = Topic { module: &[check_objects], types: Contains::OTHER_OPAQUE, ..Topic::of(RULES) };

fn points_to_object(ty: Ty) -> bool {
    matches!(ty.pointee().op(), Op::TypeRayQueryKHR | Op::TypeHitObjectNV | Op::TypeHitObjectEXT)
}

fn check_objects(cx: &Cx) {
    let mut has_objects = false;
    for pointer in cx.types().filter(|ty| points_to_object(*ty)) {
        has_objects = true;
        if let Some(storage) =
            pointer.storage().filter(|storage| !matches!(*storage, StorageClass::Private | StorageClass::Function))
        {
            let (id, object) = (pointer.id(), pointer.pointee().op());
            report!(
                cx,
                STORAGE_CLASS,
                pointer,
                "an {object} must be in Private or Function storage, but {id} points to one in {storage}"
            )
            .arg(0);
        }
    }
    // Legalization inlines the calls that copy their arguments.
    if let Some(first) = cx.functions.first().filter(|_| has_objects && !cx.option(Options::BEFORE_HLSL_LEGALIZATION)) {
        cx.instructions_from(first.words.start).for_each(|inst| check_not_copied(cx, inst));
    }
}

fn check_not_copied(cx: &Cx, inst: Inst) {
    let pointers = match inst.op {
        Op::Load => 1,
        // Storing what was just loaded is the same copy.
        Op::Store if cx.op_of(inst.id(1)) != Op::Load => 1,
        Op::CopyMemory | Op::CopyMemorySized => 2,
        _ => return,
    };
    if let Some(arg) = (0..pointers).find(|arg| points_to_object(cx.arg_type(inst, *arg))) {
        let (id, object) = (inst.id(arg), cx.arg_type(inst, arg).pointee().op());
        report!(cx, COPIED, inst, "{id} points to an {object}, which can be passed by pointer but not moved by {inst}")
            .arg(arg);
    }
}
