//! The types by which an access chain finds a descriptor in a heap.

use Decoration as D;

use crate::prelude::*;
use spvcheck_module::pointers::{Chain, member_index, root_of};

rules! {
    error LAYOUT = "descriptor-heap/layout-missing", "Vulkan, Descriptor Heap Interface",
        "The arrays and structs through which a heap is indexed have strides and offsets.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[(&[Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR], check_chain)],
    ..Topic::of(RULES)
};

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(chain) = Chain::of(inst.op).filter(|_| cx.has(Capability::DescriptorHeapEXT)) else { return Ok(()) };
    let built_in = cx.decorations(root_of(cx, inst.id(chain.base()))).value(D::BuiltIn).map(BuiltIn);
    if cx.result_type(inst).storage() != Some(StorageClass::UniformConstant)
        || !matches!(built_in, Some(BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT))
    {
        return Ok(());
    }
    for (ty, index) in chain.steps(cx, inst) {
        let member = member_index(cx, index);
        let finding = if ty.is_array()
            && !ty.without_arrays().is_block()
            && !ty.decorations().has_any(&[D::ArrayStride, D::ArrayStrideIdEXT])
        {
            report!(
                cx,
                LAYOUT,
                inst,
                "{} is an array in a heap, so it needs an ArrayStride or ArrayStrideIdEXT",
                ty.id()
            )
        } else if member < ty.member_count() && !ty.member_decorations(member).has_any(&[D::Offset, D::OffsetIdEXT]) {
            report!(
                cx,
                LAYOUT,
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
    Ok(())
}
