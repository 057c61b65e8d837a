//! Constant operands of group and primitive instructions that only some values suit.

use crate::prelude::*;

rules! {
    error DIRECTION = "non-uniform/quad-direction", "SPIR-V OpGroupNonUniformQuadSwap",
        "A quad swaps horizontally (0), vertically (1) or diagonally (2).";
    pedantic STREAMS = "primitive/no-stream-among-several", "SPIR-V OpEmitVertex, OpEndPrimitive",
        "A geometry shader with several streams says which one it emits to.",
        evidence Evidence::compiler("glslang writes it for EmitVertex(), which GLSL defines as emitting to stream 0.");
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::GroupNonUniformQuadSwap], check_direction)], ..Topic::of(RULES) };

pub(super) static STRICT_TOPIC: Topic = Topic {
    applies: |settings| STREAMS.is_on(settings),
    handlers: &[(&[Op::EmitVertex, Op::EndPrimitive], check_single_stream)],
    ..Topic::of(&[])
};

fn check_direction(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if let Some(direction @ 3..) = cx.constant(inst.id(2)) {
        report!(cx, DIRECTION, inst, "the Direction of {inst} must be 0, 1 or 2, but it is {direction}").arg(2);
    }
    Ok(())
}

/// A stream other than 0, which is the one that `OpEmitVertex` emits to, and the offset that names it.
struct OtherStream(Option<(u64, u32)>);

impl OtherStream {
    fn of(cx: &Cx<'_>) -> Self {
        let streams = cx.decorations_of([Decoration::Stream]);
        let decorated = streams.map(|decorated| (u64::from(decorated.value()), decorated.inst().offset));
        let all = cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32);
        let emissions = all.filter(|inst| matches!(inst.op, Op::EmitStreamVertex | Op::EndStreamPrimitive));
        let emitted = emissions.filter_map(|inst| Some((cx.constant(inst.id(0))?, inst.offset)));
        // With several geometry shaders, the stream could be another's.
        let is_alone = cx.entry_points().filter(|entry| entry.stage() == Stages::GEOMETRY).count() == 1;
        Self(decorated.chain(emitted).find(|(stream, _)| *stream != 0).filter(|_| is_alone))
    }
}

fn check_single_stream(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if cx.has(Capability::GeometryStreams)
        && let Some((stream, offset)) = cx.memo(|| OtherStream::of(cx)).0
    {
        let wanted = if inst.op == Op::EmitVertex { Op::EmitStreamVertex } else { Op::EndStreamPrimitive };
        report!(cx, STREAMS, inst, "{inst} is for a shader with one stream, but this one also has stream {stream}")
            .related(cx.inst_at(offset), "that stream is named here")
            .help(format_args!("use {wanted}"));
    }
    Ok(())
}
