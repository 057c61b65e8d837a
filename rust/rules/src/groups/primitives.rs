//! The instructions with which a geometry shader emits primitives.

use crate::prelude::*;

rules! {
    error STAGE = "primitive/stage", "SPIR-V 3.3.19",
        "Only a geometry shader emits vertices and ends primitives.";
    error STREAM = "primitive/stream", "SPIR-V 3.3.19",
        "An output stream is chosen by a constant integer scalar.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::EmitVertex, Op::EndPrimitive, Op::EmitStreamVertex, Op::EndStreamPrimitive], check_emission)],
    ..Topic::of(RULES)
};

fn check_emission(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.require_stages(inst, Stages::GEOMETRY, &STAGE, inst);
    cx.expect(inst, 0, INT.constant(), &STREAM);
    Ok(())
}
