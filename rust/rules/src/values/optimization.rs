//! Instructions and function controls that hold an optimizer back.

use crate::prelude::*;

rules! {
    error FENCE = "hint/fence-type", "SPV_EXT_arithmetic_fence", "An arithmetic fence is around floats.";
    error INLINE = "function/unoptimized-and-inline", "SPV_EXT_optnone", "A function is not both OptNoneEXT and Inline.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ArithmeticFenceEXT], |cx, inst| {
        cx.expect(inst, 0, FLOAT.or_vector(), &FENCE);
        Ok(())
    })],
    module: &[check_controls],
    capabilities: &[Capability::OptNoneEXT],
    ..Topic::of(RULES)
};

fn check_controls(cx: &Cx<'_>) {
    for header in cx.functions.iter().map(|function| cx.def(function.id)) {
        let control = FunctionControl(header.arg(0));
        if control.has(FunctionControl::OptNoneEXT) && control.has(FunctionControl::Inline) {
            report!(cx, INLINE, header, "{} cannot be both OptNoneEXT and Inline", header.result()).arg(0);
        }
    }
}
