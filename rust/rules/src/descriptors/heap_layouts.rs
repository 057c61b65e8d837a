//! The offsets and strides of the types in a descriptor heap (SPV_EXT_descriptor_heap).

use Decoration as D;
use spvcheck_module::heaps::{DescriptorLayouts, HeapLayout};
use spvcheck_module::pointers::{member_index, root_of};

use crate::prelude::*;

rules! {
    error LAYOUT = "descriptor-heap/layout-by-id", "SPV_EXT_descriptor_heap",
        "OffsetIdEXT and ArrayStrideIdEXT take a constant, and no two members of a struct have one offset.",
        lenient [SHARED_OFFSET];
    error MISSING = "descriptor-heap/layout-missing", "Vulkan, Descriptor Heap Interface",
        "The arrays and structs through which a heap is indexed have strides and offsets.";
    error ALIGNMENT = "descriptor-heap/misaligned-descriptor", "Vulkan, Runtime SPIR-V Validation",
        "Given the layout of a kind of descriptor, the offset or stride of what holds one is a multiple of its alignment.",
        vuids [11476, 11477, 11478, 11479, 11480];
    error OVERLAP = "descriptor-heap/overlapping-descriptor", "SPV_EXT_descriptor_heap",
        "Given the layout of a kind of descriptor, the members and elements of what holds one do not overlap.";
}

const SHARED_OFFSET: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "Two members at one offset", |module, _, inst| {
        inst.op == Op::MemberDecorate || inst.op == Op::MemberDecorateIdEXT && module.is_constant(inst.id(3))
    });

pub(super) static TOPIC: Topic =
    Topic { module: &[check_layouts], capabilities: &[Capability::DescriptorHeapEXT], ..Topic::of(RULES) };

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR], check_chain)],
    ..Topic::of(&[])
};

pub(super) static SIZES_TOPIC: Topic = Topic {
    applies: |settings| settings.descriptor_layouts != DescriptorLayouts::default(),
    module: &[check_holders],
    capabilities: &[Capability::DescriptorHeapEXT],
    ..Topic::of(&[])
};

#[derive(PartialEq, Eq, Hash)]
enum Offset {
    Bytes(u64),
    /// Known only to the device, or after specialization.
    Constant(Id),
}

fn check_layouts(cx: &Cx<'_>) {
    let mut first_at = HashMap::default();
    for decorated in cx.decorations_of([D::Offset, D::OffsetIdEXT, D::ArrayStrideIdEXT]) {
        let (kind, subject, id) = (decorated.kind, Subject::of(decorated), Id(decorated.value()));
        let offset = match kind {
            D::OffsetIdEXT | D::ArrayStrideIdEXT if cx.type_of(id).is_int32() && !cx.is_constant(id) => {
                report!(cx, LAYOUT, decorated, "{kind} takes a constant, but {id} comes from {}", cx.op_of(id)).arg(0);
                continue;
            }
            D::OffsetIdEXT => cx.constant(id).map_or(Offset::Constant(id), Offset::Bytes),
            D::Offset => Offset::Bytes(decorated.value().into()),
            _ => continue,
        };
        let first = *first_at.entry((subject.id, offset)).or_insert(decorated);
        // Two literal offsets are left to the rules for block layout.
        if first.member() != subject.member && (first.kind, kind) != (D::Offset, D::Offset) {
            report!(cx, LAYOUT, decorated, "{subject} has the offset of {}", Subject::of(first))
                .related(first, "that offset is given here");
        }
    }
}

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(chain) = Chain::of(inst.op).filter(|_| cx.has(Capability::DescriptorHeapEXT)) else { return };
    let built_in = cx.decorations(root_of(cx, inst.id(chain.base()))).value(D::BuiltIn).map(BuiltIn);
    if cx.result_type(inst).storage() != Some(StorageClass::UniformConstant)
        || !matches!(built_in, Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT))
    {
        return;
    }
    for (ty, index) in chain.steps(cx, inst) {
        let member = member_index(cx, index);
        let finding = if ty.is_array()
            && !ty.without_arrays().is_block()
            && !ty.decorations().has_any(&[D::ArrayStride, D::ArrayStrideIdEXT])
        {
            report!(
                cx,
                MISSING,
                inst,
                "{} is an array in a heap, so it needs an ArrayStride or ArrayStrideIdEXT",
                ty.id()
            )
        } else if member < ty.member_count() && !ty.member_decorations(member).has_any(&[D::Offset, D::OffsetIdEXT]) {
            report!(
                cx,
                MISSING,
                inst,
                "{} is in a heap, so it needs an Offset or OffsetIdEXT",
                MemberOf(ty.id(), member as u32)
            )
        } else {
            continue;
        };
        finding.declaration(cx, ty.id());
        break;
    }
}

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
