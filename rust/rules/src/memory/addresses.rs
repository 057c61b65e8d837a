//! Physical addresses that are constants.

use crate::prelude::*;

rules! {
    error MISALIGNED = "memory/misaligned-address", "Vulkan, Runtime SPIR-V Validation",
        "An address is as aligned as the load or store through it says. Only constant addresses are checked.", vuids [6315];
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::is_vulkan, handlers: &[(&[Op::ConvertUToPtr], check_address)], ..Topic::of(RULES) };

fn check_address(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(address) = cx.constant(inst.id(0)).filter(|address| *address != 0) else { return Ok(()) };
    for access in
        cx.users_of(inst.result()).filter(|user| matches!(user.op, Op::Load | Op::Store) && user.id(0) == inst.result())
    {
        let mask_arg = if access.op == Op::Load { 1 } else { 2 };
        // No lower bit of the mask has a parameter.
        let alignment = access.arg(mask_arg + 1);
        if MemoryAccess(access.arg(mask_arg)).has(MemoryAccess::Aligned)
            && alignment != 0
            && address % u64::from(alignment) != 0
            && cx.can_execute(access)
        {
            report!(cx, MISALIGNED, access, "{access} says Aligned {alignment}, but its address is {address:#x}")
                .arg(mask_arg + 1)
                .related(inst, "the pointer is made here");
        }
    }
    Ok(())
}
