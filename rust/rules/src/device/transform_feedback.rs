//! Limits on transform feedback.

use super::interface_totals::Totals;
use crate::prelude::*;

rules! {
    error FEEDBACK = "device/transform-feedback", "Vulkan, Runtime SPIR-V Validation",
        "Transform feedback stays within the device's streams, buffers, strides and data sizes.",
        vuids [6308, 6309, 6310, 6311, 6312, 6313];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[(&[Op::EmitStreamVertex, Op::EndStreamPrimitive], check_emitted_stream)],
    decorations: &[(&[Decoration::Stream, Decoration::XfbBuffer, Decoration::XfbStride], check_decoration)],
    module: &[|cx| cx.entry_points().for_each(|entry| check_captured_bytes(cx, entry))],
    capabilities: &[Capability::TransformFeedback],
    ..Topic::of(RULES)
};

fn check_captured_bytes(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    let outputs = cx.inputs_outputs(entry).filter(|it| !it.is_input()).map(|it| (it, Totals::of(cx, it)));
    let mut buffers = std::collections::BTreeMap::<(u32, u32), u64>::new();
    let mut fits = true;
    for (variable, totals) in outputs.filter(|(_, totals)| totals.captured_end != 0) {
        let Some(buffer) = totals.buffer else { continue };
        let end = totals.captured_end;
        let what = format_args!("{entry} captures {} of each vertex in buffer {buffer}", Count(end, "byte"));
        fits &= !cx
            .need_limit(&FEEDBACK, variable.inst, "maxTransformFeedbackBufferDataSize", end, what)
            .vuid(6308)
            .is_recorded();
        let size = buffers.entry((totals.stream.unwrap_or(0), buffer)).or_default();
        *size = end.max(*size);
    }
    let buffers: Vec<_> = buffers.into_iter().filter(|_| fits).collect();
    for in_stream in buffers.chunk_by(|a, b| a.0.0 == b.0.0) {
        let (stream, sum) = (in_stream[0].0.0, in_stream.iter().fold(0, |sum, (_, size)| size.saturating_add(sum)));
        let what = format_args!("{entry} captures {} of each vertex in stream {stream}", Count(sum, "byte"));
        cx.need_limit(&FEEDBACK, entry, "maxTransformFeedbackStreamDataSize", sum, what).vuid(6309);
    }
}

fn check_decoration(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, value) = (decorated.kind, u64::from(decorated.value()));
    let (limit, needed, vuid) = match kind {
        Decoration::Stream => ("maxTransformFeedbackStreams", value + 1, 6312),
        Decoration::XfbBuffer => ("maxTransformFeedbackBuffers", value + 1, 0),
        _ => ("maxTransformFeedbackBufferDataStride", value, 6313),
    };
    cx.need_limit(&FEEDBACK, decorated, limit, needed, format_args!("an output has {kind} {value}")).vuid(vuid).arg(0);
}

/// For each entry point, the first stream that it was seen to emit to.
#[derive(Default)]
struct FirstStreams(std::cell::RefCell<HashMap<usize, u64>>);

fn check_emitted_stream(cx: &Cx<'_>, inst: Inst<'_>) {
    static NOT_POINTS: EntryFilter = EntryFilter(|_, entry| {
        entry.stage() == ExecutionModels::GEOMETRY && !entry.has_mode(ExecutionMode::OutputPoints)
    });
    let Some(stream) = cx.default_value(inst.id(0)) else { return };
    let what = format_args!("{inst} uses stream {stream}");
    cx.need_limit(&FEEDBACK, inst, "maxTransformFeedbackStreams", stream.saturating_add(1), what).vuid(6310).arg(0);
    if let Some(reached) = cx.reached_by(inst, &NOT_POINTS).filter(|_| inst.op == Op::EmitStreamVertex) {
        let first = *cx.memo(FirstStreams::default).0.borrow_mut().entry(reached.entry.index).or_insert(stream);
        if first != stream {
            let what = "emitting lines or triangles to several streams";
            cx.need(&FEEDBACK, inst, &["transformFeedbackStreamsLinesTriangles"], what).vuid(6311);
        }
    }
}
