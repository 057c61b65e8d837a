//! Asynchronous copies between local and global memory.

use spvcheck_engine::operands::scopes::check_leading_scope;

use super::{expect_storage, size_type};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "async-copy/result-type", "SPIR-V 3.3.21",
        "An asynchronous copy yields the event to wait on.";
    error OPERAND_TYPE = "async-copy/operand-type", "SPIR-V 3.3.21",
        "An asynchronous copy takes two pointers to the same numeric type, counts as wide as an address, and an event. \
        Waiting takes a 32-bit count and a pointer to events.";
    error STORAGE_CLASS = "async-copy/storage-class", "SPIR-V 3.3.21",
        "An asynchronous copy goes from Workgroup to CrossWorkgroup storage, or the other way.";
}

const EVENT: Pattern = declared_by(Op::TypeEvent);
const UNTYPED: Pattern = ANY.forms(Traits::UNTYPED_POINTER);
const DESTINATION: usize = 1;
const SOURCE: usize = 2;

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (&[Op::GroupAsyncCopy], sig(EVENT, &[UNCHECKED, NUMBER.or_vector().pointer(), POINTER, ANY, ANY, EVENT])),
            (&[Op::UntypedGroupAsyncCopyKHR], sig(EVENT, &[UNCHECKED, UNTYPED, UNTYPED, INT, ANY, ANY, EVENT])),
            (&[Op::GroupWaitEvents], sig(ANY, &[UNCHECKED, INT32, EVENT.pointer()])),
        ],
    }],
    handlers: &[
        (&[Op::GroupAsyncCopy, Op::UntypedGroupAsyncCopyKHR], check_copy),
        (&[Op::GroupWaitEvents], check_leading_scope),
    ],
    ..Topic::of(RULES)
};

fn check_copy(cx: &Cx<'_>, inst: Inst<'_>) {
    use StorageClass as S;
    let (destination, source) = (cx.arg_type(inst, DESTINATION), cx.arg_type(inst, SOURCE));
    match destination.storage() {
        Some(S::Workgroup) => expect_storage(cx, inst, SOURCE, &[S::CrossWorkgroup], &STORAGE_CLASS),
        Some(S::CrossWorkgroup) => expect_storage(cx, inst, SOURCE, &[S::Workgroup], &STORAGE_CLASS),
        _ => expect_storage(cx, inst, DESTINATION, &[S::Workgroup, S::CrossWorkgroup], &STORAGE_CLASS),
    }
    let (element, id) = (destination.pointee(), inst.id(SOURCE));
    if NUMBER.or_vector().matches(element) && source.is_pointer() && source.pointee() != element {
        report!(
            cx,
            OPERAND_TYPE,
            inst,
            "Source of {inst} must point to {element}, like Destination, but {id} is {source}"
        )
        .arg(SOURCE)
        .definition(cx, id);
    }
    let count_arg = if inst.op == Op::GroupAsyncCopy { 3 } else { 4 };
    cx.expect(inst, count_arg, size_type(cx), &OPERAND_TYPE);
    cx.expect(inst, count_arg + 1, size_type(cx), &OPERAND_TYPE);
    check_leading_scope(cx, inst)
}
