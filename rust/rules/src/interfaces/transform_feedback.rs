//! Outputs that are captured in transform feedback buffers.

use Decoration as D;

use super::captured_output::{INHERITED, Output, has_64_bits};
use super::wide_blocks::{Intervals, Summaries, is_wide};
use crate::prelude::*;

rules! {
    error ALIGNMENT = "xfb/offset-alignment", "Vulkan, Standalone SPIR-V Validation",
        "A captured output starts at a multiple of 4, and at a multiple of 8 if it or its block holds 64-bit numbers.", vuids [4687, 4690, 4691];
    pedantic BLOCK_SIZE = "xfb/block-size", "Vulkan, Standalone SPIR-V Validation",
        "A captured block with a 64-bit member has a size that is a multiple of 8.", vuids [4689],
        evidence Evidence::compiler("glslang writes it for a captured block of a `double` and a `float`, and pads only the stride.");
    error WIDTH = "xfb/component-width", "Vulkan, Standalone SPIR-V Validation", "Captured outputs hold 32-bit and 64-bit numbers only.", vuids [4692];
    error NO_BUFFER = "xfb/buffer-missing", "Vulkan, Standalone SPIR-V Validation",
        "An Offset on an output means that it is captured, so it or its block has an XfbBuffer and an XfbStride.", vuids [4716];
    error MISMATCH = "xfb/buffer-mismatch", "Vulkan, Standalone SPIR-V Validation",
        "Outputs in one buffer agree on its stride and stream, and the members of a block go to one buffer.", vuids [4693, 4694, 4697];
    error OVERLAP = "xfb/overlap", "Vulkan, Standalone SPIR-V Validation", "No two outputs are captured in the same bytes of a buffer.", vuids [4696];
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

#[inline]
pub(super) fn is_concerned(variable: &InterfaceVariable) -> bool {
    !variable.is_input()
        && !variable.entry.stage().intersects(ExecutionModels::TASK | ExecutionModels::MESH)
        && (variable.decorations.has_any(&[D::Offset, D::XfbBuffer]) || variable.ty.contains(Contains::EXPLICIT_LAYOUT))
}

/// The members of some wide blocks.
pub(super) struct Summary<'c> {
    members: Intervals<Output<'c>>,
    /// For each buffer, the first member that states its stride and the first that states its stream.
    defining: HashMap<Option<u32>, [Option<usize>; 2]>,
    /// The blocks that give some member an Offset.
    with_offsets: HashSet<Id>,
}

pub(super) type CapturedBlocks<'c> = Summaries<(Id, [Option<u32>; 3]), Summary<'c>>;

impl<'c> Summary<'c> {
    fn of(outputs: &[Output<'c>]) -> Self {
        let members = Intervals::new(outputs.iter().copied().filter(|it| it.subject.member.is_some()).collect());
        let (mut defining, mut with_offsets) = (HashMap::default(), HashSet::default());
        for (index, member) in members.sorted.iter().enumerate() {
            let [stride, stream]: &mut [Option<usize>; 2] = defining.entry(member.buffer_number()).or_default();
            *stride = stride.or(member.stride.and(Some(index)));
            *stream = stream.or(member.stream.and(member.offset).and(Some(index)));
            with_offsets.extend(member.offset.and(Some(member.subject.id)));
        }
        Self { members, defining, with_offsets }
    }

    /// The members that `others` can be at odds with.
    fn concerning(&self, cx: &Cx, entry: EntryPoint, others: &[Output<'c>]) -> Vec<Output<'c>> {
        let defining = others.iter().filter_map(|other| self.defining.get(&other.buffer_number()));
        self.members.near(cx, entry, others, defining.flatten().flatten().copied().collect())
    }
}

fn block_of<'c>(variable: &InterfaceVariable<'c>) -> Option<Ty<'c>> {
    Some(variable.ty.without_arrays()).filter(|block| block.decorations().has(D::Block))
}

/// Adds a variable to `outputs`, with the members of its block unless `summary` has them.
fn add_variable<'c>(
    cx: &'c Cx<'c>,
    variable: &InterfaceVariable<'c>,
    summary: Option<&Summary>,
    outputs: &mut Vec<Output<'c>>,
) {
    let first = outputs.len();
    outputs.push(Output::of(cx, variable, Subject { id: variable.id, member: None }, variable.element_type()));
    if let Some(block) = block_of(variable) {
        let member = |(index, ty)| Output::of(cx, variable, Subject { id: block.id(), member: Some(index as u32) }, ty);
        outputs.extend(block.members().enumerate().take_while(|_| summary.is_none()).map(member));
        if summary.is_some_and(|summary| summary.with_offsets.contains(&block.id()))
            || outputs[first + 1..].iter().any(|member| member.offset.is_some())
        {
            outputs[first].offset = None;
        }
        if cx.is_vulkan() {
            check_block(cx, &outputs[first + 1..]);
        }
    }
    if cx.is_vulkan() {
        // One finding for each variable is enough: its members tend to be wrong in the same way.
        outputs[first..].iter().any(|output| report_capture(cx, output));
    }
}

/// `variables` are outputs of `entry`.
#[cold]
pub(super) fn check<'c>(
    cx: &'c Cx<'c>,
    entry: EntryPoint,
    variables: &[InterfaceVariable<'c>],
    known: &mut CapturedBlocks<'c>,
) {
    let (wide, narrow): (Vec<&InterfaceVariable>, _) =
        variables.iter().partition(|it| block_of(it).is_some_and(is_wide));
    let mut outputs = Vec::new();
    narrow.iter().for_each(|variable| add_variable(cx, variable, None, &mut outputs));
    let key = |it: &&InterfaceVariable| (it.ty.without_arrays().id(), INHERITED.map(|kind| it.decorations.value(kind)));
    let mut set: Vec<_> = wide.iter().map(key).collect();
    set.sort_unstable();
    let (first, members) = (outputs.len(), set.iter().map(|(block, _)| cx.ty(*block).member_count()).sum());
    if let Some(summary) = known.get(&set) {
        wide.iter().for_each(|variable| add_variable(cx, variable, Some(summary), &mut outputs));
        outputs.extend(summary.concerning(cx, entry, &outputs));
    } else if members != 0 && known.admits(cx, entry, members) {
        wide.iter().for_each(|variable| add_variable(cx, variable, None, &mut outputs));
        known.keep(cx, set, members, || Summary::of(&outputs[first..]));
    }
    outputs.sort_by_key(|output| (output.buffer_number(), output.start()));
    if let Some(variable) = variables.first().filter(|_| cx.settings.is_opengl()) {
        super::capture_buffers::check_for_opengl(cx, variable.entry, &outputs);
    }
    outputs.retain(|output| output.buffer.is_some());
    outputs.chunk_by(|a, b| a.buffer_number() == b.buffer_number()).for_each(|buffer| check_buffer(cx, buffer));
}

/// Whether there was something to report.
fn report_capture(cx: &Cx, output: &Output) -> bool {
    const NARROW: Contains = Contains::INT8
        .union(Contains::INT16)
        .union(Contains::FLOAT16)
        .union(Contains::BFLOAT16)
        .union(Contains::FLOAT8);
    let Output { subject, ty, offset: Some(offset), .. } = *output else { return false };
    let (alignment, vuid) = if has_64_bits(ty) { (8, 4687) } else { (4, 4691) };
    let finding = if output.buffer.is_none() || output.stride.is_none() {
        let missing = if output.buffer.is_none() { D::XfbBuffer } else { D::XfbStride };
        report!(cx, NO_BUFFER, offset, "the output {subject} has an Offset for transform feedback, but no {missing}")
    } else if ty.contains(NARROW) {
        report!(cx, WIDTH, offset, "{subject} is {ty}, but transform feedback captures only 32-bit and 64-bit numbers")
    } else if offset.value() % alignment != 0 {
        report!(
            cx,
            ALIGNMENT,
            offset,
            "{subject} is captured at offset {}, but {ty} is aligned to {alignment}",
            offset.value()
        )
        .vuid(vuid)
    } else {
        return false;
    };
    finding.arg(0).declaration(cx, subject.id);
    true
}

fn check_block(cx: &Cx, members: &[Output]) {
    check_agreement(cx, members.iter().filter_map(|member| Some((member.subject, member.buffer?))), "block", 4697);
    let captured =
        members.iter().filter(|member| member.buffer.is_some()).filter_map(|member| Some((member, member.offset?)));
    let Some((first, offset)) = captured.clone().next() else { return };
    if !captured.clone().any(|(member, _)| has_64_bits(member.ty)) {
        return;
    }
    let (subject, start) = (first.subject, u64::from(offset.value()));
    let end =
        captured.map(|(member, offset)| member.bytes.saturating_add(offset.value().into())).max().unwrap_or(start);
    if start % 8 != 0 && !has_64_bits(first.ty) {
        report!(
            cx,
            ALIGNMENT,
            offset,
            "{subject} is captured at offset {start}, but a block with 64-bit numbers is aligned to 8"
        )
        .arg(0)
        .vuid(4690);
    } else if (end - start) % 8 != 0 {
        let (block, size) = (cx.ty(subject.id), end - start);
        report!(
            cx,
            BLOCK_SIZE,
            block,
            "{block} has 64-bit numbers, so its captured size must be a multiple of 8, but is {size}"
        );
    }
}

/// Reports the first of `decorations` whose value differs from those before.
fn check_agreement<'c>(
    cx: &Cx,
    mut decorations: impl Iterator<Item = (Subject, Decorated<'c>)>,
    shared: &str,
    vuid: u32,
) {
    let Some((first, expected)) = decorations.next() else { return };
    if let Some((subject, found)) = decorations.find(|(_, found)| found.value() != expected.value()) {
        let (kind, value, wanted) = (found.kind, found.value(), expected.value());
        report!(cx, MISMATCH, found, "{subject} has {kind} {value}, but {first} in the same {shared} has {wanted}")
            .arg(0)
            .vuid(vuid)
            .related(expected, "the other value is set here");
    }
}

/// `outputs` go to one buffer, and are sorted by offset.
fn check_buffer(cx: &Cx, outputs: &[Output]) {
    check_agreement(cx, outputs.iter().filter_map(|output| Some((output.subject, output.stride?))), "buffer", 4693);
    let captured = outputs.iter().filter_map(|output| Some((output, output.offset?)));
    check_agreement(
        cx,
        captured.clone().filter_map(|(output, _)| Some((output.subject, output.stream?))),
        "buffer",
        4694,
    );
    super::capture_buffers::check_stride(cx, outputs);
    let mut furthest: Option<(u64, Subject, Decorated)> = None;
    for (output, offset) in captured {
        let (subject, start) = (output.subject, u64::from(offset.value()));
        if let Some((end, other, other_offset)) = furthest.filter(|(end, ..)| start < *end) {
            report!(
                cx,
                OVERLAP,
                offset,
                "{subject} is captured at offset {start}, inside {other}, which takes the bytes before offset {end}"
            )
            .arg(0)
            .related(other_offset, format_args!("{other} starts here"));
        }
        // A specialized array has no length that a rule can rely on.
        let end = start.saturating_add(if output.ty.contains(Contains::SPECIALIZED_ARRAY) { 1 } else { output.bytes });
        if furthest.is_none_or(|(other_end, ..)| other_end < end) {
            furthest = Some((end, subject, offset));
        }
    }
}
