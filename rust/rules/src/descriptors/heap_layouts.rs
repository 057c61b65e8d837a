//! Offsets and strides that are given by id (SPV_EXT_descriptor_heap).

use Decoration as D;
use foldhash::HashMap;
use spvcheck_module::Subject;

use crate::prelude::*;

rules! {
    error LAYOUT = "descriptor-heap/layout-by-id", "SPV_EXT_descriptor_heap",
        "OffsetIdEXT and ArrayStrideIdEXT take a constant, and no two members of a struct have one offset.",
        lenient [SHARED_OFFSET];
}

const SHARED_OFFSET: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "Two members at one offset", |module, _, inst| {
        inst.op == Op::MemberDecorate || inst.op == Op::MemberDecorateIdEXT && module.is_constant(inst.id(3))
    });

pub(super) static TOPIC: Topic =
    Topic { module: &[check_layouts], capabilities: &[Capability::DescriptorHeapEXT], ..Topic::of(RULES) };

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
