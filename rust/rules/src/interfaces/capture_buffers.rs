//! The stride of a transform feedback buffer, and what OpenGL asks of the outputs in one.

use super::captured_output::{Output, has_64_bits};
use crate::prelude::*;

rules! {
    error STRIDE = "xfb/stride", "SPIR-V 3.2.19",
        "A buffer's stride is a multiple of 4, or of 8 if it captures doubles (in OpenGL, any 64-bit numbers), and has room for every output in it.";
    error OPENGL = "opengl/transform-feedback", "ARB_gl_spirv A.spv.4, 11.1.2.1",
        "An entry point that captures outputs has the Xfb mode. What it captures is numbers, each at a multiple of its \
         component's size, in a buffer that has a stride.",
        lenient [WHOLE_STRUCT];
    pedantic OPENGL_DOUBLES = "opengl/offset-beside-doubles", "ARB_gl_spirv A.spv.4",
        "In a buffer that captures a 64-bit number, every offset is a multiple of 8. GLSL asks that only of the 64-bit ones.",
        evidence Evidence::compiler("glslang writes it for a `float` that is captured after a `double` and another `float`.");
}

const WHOLE_STRUCT: Leniency = Leniency::at(
    Evidence::compiler("glslang writes it for a struct with an `xfb_offset`."),
    "A struct that is captured whole",
    |module, _, inst| match inst.op {
        Op::Decorate => module.type_of(inst.id(0)).pointee().without_arrays().is_struct(),
        Op::MemberDecorate => module.ty(inst.id(0)).member(inst.arg(1) as usize).without_arrays().is_struct(),
        _ => false,
    },
);

pub(super) static TOPIC: Topic = Topic::of(RULES);

/// `outputs` go to one buffer, whose strides agree.
pub(super) fn check_stride(cx: &Cx<'_>, outputs: &[Output<'_>]) {
    let Some(stride) = outputs.iter().find_map(|output| output.stride) else { return };
    let (bytes, mut captured) = (stride.value(), outputs.iter().filter_map(|output| Some((output, output.offset?))));
    let is_wide = |ty: Ty| ty.contains(Contains::FLOAT64) || cx.settings.is_opengl() && has_64_bits(ty);
    let multiple = if captured.clone().any(|(output, _)| is_wide(output.ty)) { 8 } else { 4 };
    if bytes % multiple != 0 {
        report!(
            cx,
            STRIDE,
            stride,
            "the XfbStride is {bytes}, but what this buffer captures needs a multiple of {multiple}"
        )
        .arg(0);
    }
    let end = |output: &Output<'_>, offset: Decorated<'_>| output.bytes.saturating_add(offset.value().into());
    let overflows = |(output, offset): &(&Output<'_>, Decorated<'_>)| {
        !output.ty.contains(Contains::SPECIALIZED_ARRAY) && end(output, *offset) > bytes.into()
    };
    if let Some((output, offset)) = captured.find(overflows) {
        report!(
            cx,
            STRIDE,
            offset,
            "{} ends at byte {}, past the XfbStride of {bytes}",
            output.subject,
            end(output, offset)
        )
        .arg(0)
        .related(stride, "the stride is given here");
    }
}

/// `outputs` are those of `entry`, sorted by buffer.
pub(super) fn check_for_opengl(cx: &Cx<'_>, entry: EntryPoint<'_>, outputs: &[Output<'_>]) {
    if !entry.has_mode(ExecutionMode::Xfb) {
        if let Some(output) = outputs.iter().find(|output| output.offset.is_some() && output.buffer.is_some()) {
            report!(cx, OPENGL, entry, "{entry} captures {}, so it needs the Xfb execution mode", output.subject);
        }
        return;
    }
    for buffer in outputs.chunk_by(|a, b| a.buffer_number() == b.buffer_number()) {
        let mut captured = buffer.iter().filter_map(|output| Some((output, output.offset?)));
        let has_stride = buffer.iter().any(|output| output.stride.is_some());
        let has_doubles = captured.clone().any(|(output, _)| has_64_bits(output.ty));
        captured.any(|(output, offset)| report_capture(cx, output, offset, has_stride, has_doubles));
    }
}

/// Whether it reported an error, after which the rest of the buffer can be passed over.
fn report_capture(
    cx: &Cx<'_>,
    output: &Output<'_>,
    offset: Decorated<'_>,
    has_stride: bool,
    has_doubles: bool,
) -> bool {
    let (subject, ty, start) = (output.subject, output.ty, offset.value());
    let size = ty.without_arrays().width() / 8;
    let finding = if output.buffer.is_none() {
        report!(cx, OPENGL, offset, "{subject} has an Offset to be captured at, so it needs an XfbBuffer")
    } else if !has_stride {
        report!(cx, OPENGL, offset, "{subject} is captured, but no output in its buffer has an XfbStride")
    } else if size == 0 {
        report!(
            cx,
            OPENGL,
            offset,
            "OpenGL captures scalars, vectors, matrices and arrays of them, but {subject} is {ty}"
        )
    } else if start % size != 0 {
        report!(cx, OPENGL, offset, "{subject} is at offset {start}, but its components need a multiple of {size}")
    } else if has_doubles && start % 8 != 0 {
        report!(
            cx,
            OPENGL_DOUBLES,
            offset,
            "{subject} is at offset {start}, but a buffer with 64-bit numbers needs multiples of 8"
        )
    } else {
        return false;
    };
    finding.arg(0).declaration(cx, subject.id).is_recorded() && cx.findings.has_errors()
}
