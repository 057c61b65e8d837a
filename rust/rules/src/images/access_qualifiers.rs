//! Accesses that the access qualifier of a kernel's image rules out.

use crate::prelude::*;

rules! {
    lint AGAINST_QUALIFIER = "lint/undefined-image-access", "SPIR-V 3.2.17",
        "A kernel writes to a read-only image, or reads a write-only one.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&AGAINST_QUALIFIER], check_module)], ..Topic::of(RULES) };

fn check_module(cx: &Cx<'_>) {
    if !cx.has(Capability::Kernel) {
        return;
    }
    for inst in cx.code_with(&[Op::ImageWrite, Op::ImageRead, Op::ImageFetch, Op::SampledImage]) {
        let (forbidding, fault) = match inst.op {
            Op::ImageWrite => (AccessQualifier::ReadOnly, "read_only, but is written"),
            _ => (AccessQualifier::WriteOnly, "write_only, but is read"),
        };
        let (image, ty) = (inst.id(0), cx.arg_type(inst, 0));
        if ImageType::of(ty).and_then(ImageType::access_qualifier) == Some(forbidding) && cx.can_execute(inst) {
            let source = cx.def(image);
            let named = if source.op == Op::Load { source.id(0) } else { image };
            report!(cx, AGAINST_QUALIFIER, inst, "{named} is {fault}")
                .arg(0)
                .related(ty.def(), format_args!("its type is {forbidding}"));
        }
    }
}
