//! Optimisation hints, `OpSizeOf` and `OpAbortKHR`.

use spvcheck_engine::type_matching::logically_match;

use crate::prelude::*;

rules! {
    error HINT_RESULT = "hint/result-type", "SPV_KHR_expect_assume",
        "Only integers and Booleans, or vectors of them, can have an expected value.";
    error HINT_OPERAND = "hint/operand-type", "SPV_KHR_expect_assume",
        "An assumption is a Boolean scalar. A value and what it is expected to be have the result's type.";
    error SIZE_RESULT = "size-of/result-type", "SPIR-V 3.3.1",
        "OpSizeOf yields a 32-bit integer scalar.";
    error SIZE_OPERAND = "size-of/operand-type", "SPIR-V 3.3.1",
        "OpSizeOf measures what a pointer points to.",
        lenient [Leniency::at(Evidence::KHRONOS_TESTS, "A type in place of the pointer", |module, _, inst| module.ty(inst.id(0)).exists())];
    error ABORT_MESSAGE = "abort/message-type", "SPV_KHR_abort",
        "The message of an abort has the type given for it, or one that differs from that only in decorations.";
}

const EXPECTABLE: Pattern = scalar(Traits::INT.union(Traits::BOOL)).or_vector();

pub(super) static TOPIC: Topic = Topic {
    signatures: &[
        Signatures {
            result: &HINT_RESULT,
            operand: &HINT_OPERAND,
            table: &[
                (&[Op::AssumeTrueKHR], sig(ANY, &[BOOL])),
                (&[Op::ExpectKHR], sig(EXPECTABLE, &[SAME_AS_RESULT, SAME_AS_RESULT])),
            ],
        },
        Signatures { result: &SIZE_RESULT, operand: &SIZE_OPERAND, table: &[(&[Op::SizeOf], sig(INT32, &[POINTER]))] },
    ],
    handlers: &[(&[Op::AbortKHR], check_abort)],
    ..Topic::of(RULES)
};

fn check_abort(cx: &Cx, inst: Inst) -> Checked {
    let (type_id, id) = (inst.id(0), inst.id(1));
    let (declared, actual) = (cx.ty(type_id), cx.type_of(id));
    if !declared.exists() {
        report!(cx, ABORT_MESSAGE, inst, "Message Type of {inst} must be a type, but {type_id} is a value").arg(0);
    } else if declared != actual && !logically_match(cx, declared, actual) {
        report!(
            cx,
            ABORT_MESSAGE,
            inst,
            "the message of {inst} must have the structure of {declared}, but {id} is {actual}"
        )
        .arg(1)
        .related(cx.def(id), format_args!("{id} is defined here"));
    }
    Ok(())
}
