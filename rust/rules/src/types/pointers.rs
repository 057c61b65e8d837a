//! Pointer types and forward declarations of them.

use std::cell::Cell;

use super::type_operand;
use crate::prelude::*;

rules! {
    error UNTYPED_STORAGE = "type/untyped-pointer-storage-class", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, an untyped pointer points into memory with an explicit layout, or into a descriptor heap.",
        vuids [11417];
    error FORWARD_TARGET = "type/forward-pointer-mismatch", "SPIR-V 3.3.6",
        "OpTypeForwardPointer announces an OpTypePointer to a struct, with the same storage class.";
    error FORWARD_LATE = "type/forward-pointer-too-late", "SPIR-V 3.3.6",
        "OpTypeForwardPointer comes before the pointer type that it announces.";
    error FORWARD_TWICE = "type/forward-pointer-repeated", "SPIR-V 2.8", "A pointer type is announced only once.";
    error FORWARD_STORAGE = "type/forward-pointer-storage-class", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, only PhysicalStorageBuffer pointers are announced by OpTypeForwardPointer.", vuids [4711];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypePointer], guarded!(type_operand, 1)),
        (&[Op::TypeUntypedPointerKHR], check_untyped_pointer),
        (&[Op::TypeForwardPointer], check_forward_pointer),
    ],
    covered: &[Op::TypePointer],
    ..Topic::of(RULES)
};

fn check_untyped_pointer(cx: &Cx, inst: Inst) {
    use StorageClass as S;
    let storage = S(inst.arg(0));
    let capability = match storage {
        _ if !cx.is_vulkan() => return,
        S::StorageBuffer | S::PhysicalStorageBuffer | S::Uniform | S::PushConstant => return,
        S::Workgroup => Capability::WorkgroupMemoryExplicitLayoutKHR,
        S::UniformConstant | S::Image => Capability::DescriptorHeapEXT,
        _ => {
            report!(cx, UNTYPED_STORAGE, inst, "Vulkan has no untyped pointers into {storage}").arg(0).poisons();
            return;
        }
    };
    if !cx.has(capability) {
        report!(cx, UNTYPED_STORAGE, inst, "in Vulkan, an untyped {storage} pointer needs the capability {capability}")
            .arg(0)
            .vuid(0);
    }
}

/// For each type, the offset of the first `OpTypeForwardPointer` seen to announce it.
struct Announcements(Vec<Cell<Option<u32>>>);

fn earlier_announcement<'c>(cx: &Cx<'c>, inst: Inst, pointer: Ty) -> Option<Inst<'c>> {
    let announcements = cx.memo(|| Announcements(vec![Cell::new(None); cx.type_infos.len()]));
    let first = &announcements.0[pointer.index()];
    first.replace(first.get().or(Some(inst.offset))).map(|offset| cx.inst_at(offset))
}

fn check_forward_pointer(cx: &Cx, inst: Inst) {
    let (id, storage) = (inst.id(0), StorageClass(inst.arg(1)));
    let (pointer, definition) = (cx.ty(id), cx.def(id));
    let finding = if definition.op != Op::TypePointer {
        report!(cx, FORWARD_TARGET, inst, "{inst} must announce an OpTypePointer, but {id} comes from {definition}")
            .arg(0)
    } else if definition.offset < inst.offset {
        report!(cx, FORWARD_LATE, inst, "{inst} announces {id}, which is already defined").arg(0)
    } else if let Some(first) = earlier_announcement(cx, inst, pointer) {
        report!(cx, FORWARD_TWICE, inst, "{inst} announces {id} again").arg(0).related(first, "first announced here")
    } else if pointer.storage() != Some(storage) {
        report!(cx, FORWARD_TARGET, inst, "{id} is announced as a {storage} pointer, but is a {pointer}").arg(1)
    } else if definition.id(1) == id || (pointer.pointee().exists() && !pointer.pointee().is_struct()) {
        report!(cx, FORWARD_TARGET, inst, "{inst} must announce a pointer to a struct, but {id} is a {pointer}").arg(0)
    } else {
        Finding::NONE
    };
    finding.related(definition, format_args!("{id} is defined here"));
    if storage != StorageClass::PhysicalStorageBuffer && cx.is_vulkan() {
        report!(cx, FORWARD_STORAGE, inst, "in Vulkan, {inst} is for PhysicalStorageBuffer pointers, not {storage}")
            .arg(1);
    }
}
