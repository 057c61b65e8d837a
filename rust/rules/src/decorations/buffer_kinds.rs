//! The two ways to declare a storage buffer.

use Decoration as D;
use StorageClass as S;
use spvcheck_module::DecorationList;

use crate::prelude::*;

rules! {
    error BUFFER_KINDS = "decoration/buffer-block-beside-storage-buffer", "SPIR-V 2.16.1",
        "A module declares its storage buffers either in the StorageBuffer storage class or with BufferBlock, not in both ways.";
}

pub(super) static TOPIC: Topic = Topic { module: &[check_buffer_kinds], ..Topic::of(RULES) };

fn check_buffer_kinds(cx: &Cx<'_>) {
    let is_in = |variable: &Inst<'_>, storage: S| S(variable.arg(0)) == storage;
    let is_old = |variable: &Inst<'_>| {
        is_in(variable, S::Uniform) && cx.variable_type(*variable).without_arrays().decorations().has(D::BufferBlock)
    };
    if cx.decoration_kinds & DecorationList::bit(D::BufferBlock) != 0
        && !cx.findings.has_errors()
        && let Some(new) = cx.global_variables().find(|variable| is_in(variable, S::StorageBuffer))
        && let Some(old) = cx.global_variables().find(is_old)
    {
        report!(
            cx,
            BUFFER_KINDS,
            old,
            "{} is a Uniform BufferBlock, but {} is in StorageBuffer storage",
            old.result(),
            new.result()
        )
        .declaration(cx, new.result());
    }
}
