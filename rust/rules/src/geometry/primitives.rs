//! The instructions with which a geometry shader emits primitives.

use crate::prelude::*;

rules! {
    error STAGE = "primitive/stage", "SPIR-V 3.3.19",
        "Only a geometry shader emits vertices and ends primitives.";
    error STREAM = "primitive/stream", "SPIR-V 3.3.19",
        "An output stream is chosen by a constant integer scalar.";
    pedantic STREAMS = "primitive/no-stream-among-several", "SPIR-V OpEmitVertex, OpEndPrimitive",
        "A geometry shader with several streams says which one it emits to.",
        evidence Evidence::compiler("glslang writes it for EmitVertex(), which GLSL defines as emitting to stream 0.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::EmitVertex, Op::EndPrimitive, Op::EmitStreamVertex, Op::EndStreamPrimitive], check_emission)],
    ..Topic::of(RULES)
};

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| STREAMS.is_on(settings),
    handlers: &[(&[Op::EmitVertex, Op::EndPrimitive], check_single_stream)],
    ..Topic::of(&[])
};

fn check_emission(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, ExecutionModels::GEOMETRY, &STAGE, inst);
    cx.expect(inst, 0, INT.constant(), &STREAM);
}

/// A stream other than 0, which is the one that `OpEmitVertex` emits to, and the offset that names it.
struct OtherStream(Option<(u64, u32)>);

impl OtherStream {
    fn of(cx: &Cx<'_>) -> Self {
        let streams = cx.decorations_of([Decoration::Stream]);
        let decorated = streams.map(|decorated| (u64::from(decorated.value()), decorated.inst().offset));
        let emissions =
            cx.instructions().filter(|inst| matches!(inst.op, Op::EmitStreamVertex | Op::EndStreamPrimitive));
        let emitted = emissions.filter_map(|inst| Some((cx.constant(inst.id(0))?, inst.offset)));
        // With several geometry shaders, the stream could be another's.
        let is_alone = cx.entry_points().filter(|entry| entry.stage() == ExecutionModels::GEOMETRY).count() == 1;
        Self(decorated.chain(emitted).find(|(stream, _)| *stream != 0).filter(|_| is_alone))
    }
}

fn check_single_stream(cx: &Cx<'_>, inst: Inst<'_>) {
    if cx.has(Capability::GeometryStreams)
        && let Some((stream, offset)) = cx.memo(|| OtherStream::of(cx)).0
    {
        let wanted = if inst.op == Op::EmitVertex { Op::EmitStreamVertex } else { Op::EndStreamPrimitive };
        report!(cx, STREAMS, inst, "{inst} is for a shader with one stream, but this one also has stream {stream}")
            .related(cx.inst_at(offset), "that stream is named here")
            .help(format_args!("use {wanted}"));
    }
}
