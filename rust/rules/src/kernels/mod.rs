//! Instructions on the objects that only kernels have: events, pipes and device queues.

mod async_copies;
mod enqueue;
mod pipes;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[&async_copies::TOPIC, &pipes::TOPIC, &enqueue::TOPIC];

/// An integer as wide as an address.
fn size_type(cx: &Cx<'_>) -> Pattern {
    cx.address_width().map_or(INT.widths(&[32, 64]), |width| INT.bits(width))
}

/// Reports argument `arg` if it is a pointer into a storage class other than those `allowed`.
fn expect_storage(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, allowed: &[StorageClass], rule: &'static Rule) {
    if let Some(storage) = cx.arg_type(inst, arg).storage().filter(|storage| !allowed.contains(storage)) {
        let (id, name) = (inst.id(arg), inst.arg_name(arg));
        report!(
            cx,
            *rule,
            inst,
            "{name} of {inst} must point into {} storage, but {id} points into {storage}",
            OneOf(allowed)
        )
        .arg(arg)
        .definition(cx, id);
    }
}
