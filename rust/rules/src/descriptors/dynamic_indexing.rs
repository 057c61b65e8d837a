//! The capabilities that choosing a descriptor at run time needs.

use spvcheck_engine::descriptor_indexing::{DynamicIndex, dynamic_descriptor_index};

use crate::prelude::*;

rules! {
    pedantic DYNAMIC_INDEX = "access-chain/dynamic-descriptor-index", "Vulkan, Standalone SPIR-V Validation",
        "An array of descriptors is indexed by a constant, unless the dynamic indexing capability for its kind of descriptor is declared.",
        vuids [10127, 10128, 10129, 10130, 10131, 10132, 10133],
        evidence Evidence::compiler("glslang, DXC and Slang index arrays of descriptors without declaring the capability.");
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.is_vulkan() && settings.reports_any(RULES),
    handlers: &[(
        &[Op::AccessChain, Op::InBoundsAccessChain, Op::UntypedAccessChainKHR, Op::UntypedInBoundsAccessChainKHR],
        check_descriptor_index,
    )],
    ..Topic::of(RULES)
};

fn check_descriptor_index(cx: &Cx, inst: Inst) {
    if let Some(DynamicIndex { array, arg, capability, vuid }) = dynamic_descriptor_index(cx, inst)
        && !cx.has(capability)
    {
        report!(
            cx,
            DYNAMIC_INDEX,
            inst,
            "{} picks a descriptor from {array} at run time, which needs the {capability} capability",
            inst.id(arg)
        )
        .arg(arg)
        .vuid(vuid)
        .declaration(cx, array);
    }
}
