//! The buffer, the offset and the alignment of `OpRawAccessChainNV`. Its types are checked with the other chains.

use crate::prelude::*;

rules! {
    error BLOCK = "raw-access-chain/base-not-a-block", "SPV_NV_raw_access_chains",
        "A StorageBuffer base points to a Block, and a Uniform one to a BufferBlock, or to an array of them.";
    error OFFSET = "raw-access-chain/offset", "SPV_NV_raw_access_chains",
        "A constant Index or Offset is not negative, and what is pointed to ends within a Stride other than 0.";
    error ALIGNMENT = "raw-access-chain/alignment", "SPV_NV_raw_access_chains",
        "A load or store through the result is aligned to at least the size of one component.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::RawAccessChainNV], |cx, inst| {
        check_base(cx, inst);
        check_offset(cx, inst);
        check_alignments(cx, inst);
        Ok(())
    })],
    ..Topic::of(RULES)
};

fn check_base(cx: &Cx<'_>, inst: Inst<'_>) {
    let (id, base) = (inst.id(0), cx.arg_type(inst, 0));
    let wanted = match base.storage() {
        Some(StorageClass::StorageBuffer) => Decoration::Block,
        Some(StorageClass::Uniform) => Decoration::BufferBlock,
        _ => return,
    };
    if !base.pointee().without_arrays().decorations().has(wanted) {
        report!(cx, BLOCK, inst, "the base of {inst} must point to a {wanted}, but {id} is {base}")
            .arg(0)
            .declaration(cx, id);
    }
}

fn check_offset(cx: &Cx<'_>, inst: Inst<'_>) {
    let negative = |arg: usize| Some((arg, cx.signed_constant(inst.id(arg)).filter(|value| *value < 0)?));
    let pointee = cx.result_type(inst).pointee();
    let size = u64::from(pointee.lanes()) * u64::from(pointee.width()) / 8;
    if let Some((arg, value)) =
        negative(2).or(negative(3)).filter(|_| cx.arg_type(inst, 0).contains(Contains::LOGICAL_POINTER))
    {
        report!(cx, OFFSET, inst, "{} of {inst} cannot be negative, but it is {value}", inst.arg_name(arg)).arg(arg);
    } else if let Some(stride @ 1..) = cx.constant(inst.id(1))
        && let offset = cx.constant(inst.id(3)).unwrap_or(0)
        && offset.saturating_add(size) > stride
    {
        let size = Count(size, "byte");
        report!(cx, OFFSET, inst, "{pointee} takes {size} from offset {offset}, which is past the Stride of {stride}")
            .arg(3);
    }
}

fn check_alignments(cx: &Cx<'_>, inst: Inst<'_>) {
    let pointee = cx.result_type(inst).pointee();
    for user in cx.users_of(inst.result()).filter(|user| matches!(user.op, Op::Load | Op::Store)) {
        let mask = 1 + usize::from(user.op == Op::Store);
        let (found, needed) = (user.arg(mask + 1), pointee.width() / 8);
        if MemoryAccess(user.arg(mask)).has(MemoryAccess::Aligned) && found < needed {
            report!(
                cx,
                ALIGNMENT,
                user,
                "{pointee} needs an alignment of at least {needed}, but {user} states {found}"
            )
            .arg(mask + 1);
        }
    }
}
