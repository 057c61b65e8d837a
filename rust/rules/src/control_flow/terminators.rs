//! Returns, and the instructions that end or demote an invocation.

use spvcheck_engine::type_matching::logically_match;

use crate::prelude::*;

rules! {
    error RETURN_TYPE = "return/value-type", "SPIR-V OpReturnValue", "OpReturnValue returns a value of its function's return type, which is not void.";
    error RETURN_MISSING = "return/missing-value", "SPIR-V OpReturn", "OpReturn ends only functions that return void.";
    error KILL_STAGE = "return/discard-stage", "SPIR-V OpKill, OpTerminateInvocation", "Only fragment shaders use OpKill and OpTerminateInvocation.";
    error ABORT_MESSAGE = "abort/message-type", "SPV_KHR_abort",
        "The message of an abort has the type given for it, or one that differs from that only in decorations.";
    error HELPER_STAGE = "helper-invocation/stage", "SPIR-V 3.3.17; SPV_EXT_demote_to_helper_invocation",
        "Only fragment shaders have helper invocations.";
    error HELPER_RESULT = "helper-invocation/result-type", "SPV_EXT_demote_to_helper_invocation",
        "OpIsHelperInvocationEXT yields a Boolean scalar.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::Return, Op::ReturnValue], check_return),
        (&[Op::Kill, Op::TerminateInvocation], check_discard),
        (&[Op::DemoteToHelperInvocation, Op::IsHelperInvocationEXT], check_helper),
        (&[Op::AbortKHR], check_abort),
    ],
    fast_paths: &[(&[Op::Return], fast_return), (&[Op::ReturnValue], fast_return_value)],
    ..Topic::of(RULES)
};

/// The type that the current function returns, and whether that is void.
#[inline(always)]
fn returned(pass: &Indexer) -> Option<(u32, bool)> {
    let ty = pass.def(pass.module.functions.last()?.id.0)?.ty;
    Some((ty, pass.info(ty)?.traits.contains(Traits::VOID)))
}

/// With those for functions and conditional branches, it gains 2.5% more than indexing alone.
fn fast_return(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let (_, is_void) = returned(pass)?;
    pass.leave_function(Op::Return, words).map(|()| is_void)
}

fn fast_return_value(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let (value, rest) = words.split_last()?;
    let is_valid = (pass.value(*value)?, false) == returned(pass)?;
    pass.leave_function(Op::ReturnValue, rest).map(|()| is_valid)
}

fn check_return(cx: &Cx, inst: Inst) {
    let Some(function) = cx.function_at(inst) else { return };
    let (id, wanted) = (function.id, cx.result_type(cx.inst_at(function.words.start)));
    let finding = match (inst.op, cx.arg_type(inst, 0)) {
        (Op::Return, _) if wanted.is_void() => return,
        (Op::ReturnValue, found) if found == wanted && !wanted.is_void() => return,
        _ if cx.is_poisoned(id) => return,
        (Op::Return, _) => report!(cx, RETURN_MISSING, inst, "{id} returns {wanted}, but OpReturn gives no value"),
        _ if wanted.is_void() => {
            report!(cx, RETURN_TYPE, inst, "{id} returns void, so it must end with OpReturn").arg(0)
        }
        (_, found) => report!(cx, RETURN_TYPE, inst, "{id} returns {wanted}, but {} is {found}", inst.id(0)).arg(0),
    };
    finding.related(function, "the function is declared here");
}

fn check_discard(cx: &Cx, inst: Inst) {
    cx.require_stages(inst, ExecutionModels::FRAGMENT, &KILL_STAGE, inst);
}

fn check_abort(cx: &Cx, inst: Inst) {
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
        .definition(cx, id);
    }
}

fn check_helper(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, ExecutionModels::FRAGMENT, &HELPER_STAGE, inst);
    if inst.op == Op::IsHelperInvocationEXT {
        cx.expect_result(inst, BOOL, &HELPER_RESULT);
    }
}
