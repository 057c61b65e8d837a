//! The places of descriptors in a heap, where the settings give their sizes and alignments.

use Decoration as D;
use spvcheck_module::heaps::{DescriptorLayouts, HeapLayout};

use crate::prelude::*;

rules! {
    error ALIGNMENT = "descriptor-heap/misaligned-descriptor", "Vulkan, Runtime SPIR-V Validation",
        "Given the layout of a kind of descriptor, the offset or stride of what holds one is a multiple of its alignment.",
        vuids [11476, 11477, 11478, 11479, 11480];
    error OVERLAP = "descriptor-heap/overlapping-descriptor", "SPV_EXT_descriptor_heap",
        "Given the layout of a kind of descriptor, the members and elements of what holds one do not overlap.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.descriptor_layouts != DescriptorLayouts::default(),
    module: &[check_holders],
    capabilities: &[Capability::DescriptorHeapEXT],
    ..Topic::of(RULES)
};

fn check_holders(cx: &Cx<'_>) {
    let heap = HeapLayout::new(cx, cx.settings.descriptor_layouts);
    for ty in cx.types().filter(|ty| heap.size(*ty).is_some()) {
        if ty.is_array() {
            check_array(cx, &heap, ty);
        } else if ty.is_struct() {
            check_struct(cx, &heap, ty);
        }
    }
}

fn either<'d>(decorations: Decorations<'d>, literal: D, by_id: D) -> Option<Decorated<'d>> {
    decorations.get(literal).or(decorations.get(by_id))
}

fn check_array(cx: &Cx<'_>, heap: &HeapLayout, array: Ty<'_>) {
    let (id, element) = (array.id(), array.inner());
    if let Some((stride, size)) = heap.stride(array).zip(heap.size(element))
        && let Some((descriptor, alignment)) = heap.strictest(cx, element)
        && let Some(place) = either(array.decorations(), D::ArrayStride, D::ArrayStrideIdEXT)
    {
        let held = descriptor.op();
        if stride < size {
            report!(
                cx,
                OVERLAP,
                place,
                "{id} has a stride of {stride}, but each element takes {}",
                Count(size, "byte")
            )
            .declaration(cx, id);
        } else if stride % u64::from(alignment) != 0 {
            report!(cx, ALIGNMENT, place, "{id} has a stride of {stride}, but an {held} is aligned to {alignment}")
                .declaration(cx, id);
        }
    }
}

fn check_struct(cx: &Cx<'_>, heap: &HeapLayout, owner: Ty<'_>) {
    let placed = |index| {
        let place = either(owner.member_decorations(index), D::Offset, D::OffsetIdEXT)?;
        Some((heap.span(cx, owner, index)?, index, place))
    };
    let mut members: Vec<_> = (0..owner.member_count()).filter_map(placed).collect();
    members.sort_by_key(|(span, ..)| span.start);
    let mut furthest: Option<(u64, MemberOf)> = None;
    for (span, index, place) in members {
        let (member, ty, offset) = (MemberOf(owner.id(), index as u32), owner.member(index), span.start);
        if let Some((end, other)) = furthest.filter(|(end, _)| offset < *end) {
            report!(cx, OVERLAP, place, "{member} is at offset {offset}, but {other} takes the bytes before {end}")
                .declaration(cx, owner.id());
        } else if let Some((descriptor, alignment)) = heap.strictest(cx, ty)
            && offset % u64::from(alignment) != 0
        {
            let held = descriptor.op();
            report!(cx, ALIGNMENT, place, "{member} is at offset {offset}, but an {held} is aligned to {alignment}")
                .vuid(alignment_vuid(ty))
                .declaration(cx, owner.id());
        }
        if furthest.is_none_or(|(end, _)| span.end > end) {
            furthest = Some((span.end, member));
        }
    }
}

/// Vulkan has an id for each descriptor that is itself a member.
fn alignment_vuid(member: Ty<'_>) -> u32 {
    match member.op() {
        Op::TypeSampler => 11476,
        Op::TypeImage => 11477,
        Op::TypeBufferEXT => 11478,
        Op::TypeAccelerationStructureKHR => 11479,
        Op::TypeTensorARM => 11480,
        _ => 0,
    }
}
