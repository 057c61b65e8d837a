//! Returns, the instructions that end an invocation, and lifetime markers.

use crate::prelude::*;

rules! {
    error RETURN_TYPE = "return/value-type", "SPIR-V OpReturnValue", "OpReturnValue returns a value of its function's return type, which is not void.";
    error RETURN_MISSING = "return/missing-value", "SPIR-V OpReturn", "OpReturn ends only functions that return void.";
    error KILL_STAGE = "return/discard-stage", "SPIR-V OpKill, OpTerminateInvocation", "Only fragment shaders use OpKill and OpTerminateInvocation.";
    error LIFETIME_POINTER = "lifetime/pointer", "SPIR-V OpLifetimeStart, OpLifetimeStop", "A lifetime marker takes a pointer into the Function storage class.";
    error LIFETIME_SIZE = "lifetime/size", "SPIR-V OpLifetimeStart, OpLifetimeStop", "A lifetime marker's size is 0 unless the module declares Addresses.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::Return, Op::ReturnValue], check_return),
        (&[Op::Kill, Op::TerminateInvocation], check_discard),
        (&[Op::LifetimeStart, Op::LifetimeStop], check_lifetime),
    ],
    covered: &[Op::Return, Op::ReturnValue],
    ..Topic::of(RULES)
};

fn check_return(cx: &Cx, inst: Inst) -> Checked {
    let Some(function) = cx.function_at(inst) else { return Ok(()) };
    let (id, wanted) = (function.id, cx.result_type(cx.inst_at(function.words.start)));
    let finding = match (inst.op, cx.arg_type(inst, 0)) {
        (Op::Return, _) if wanted.is_void() => return Ok(()),
        (Op::ReturnValue, found) if found == wanted && !wanted.is_void() => return Ok(()),
        _ if cx.is_poisoned(id) => return Ok(()),
        (Op::Return, _) => report!(cx, RETURN_MISSING, inst, "{id} returns {wanted}, but OpReturn gives no value"),
        _ if wanted.is_void() => {
            report!(cx, RETURN_TYPE, inst, "{id} returns void, so it must end with OpReturn").arg(0)
        }
        (_, found) => report!(cx, RETURN_TYPE, inst, "{id} returns {wanted}, but {} is {found}", inst.id(0)).arg(0),
    };
    finding.related(function, "the function is declared here");
    Ok(())
}

fn check_discard(cx: &Cx, inst: Inst) -> Checked {
    cx.require_stages(inst, Stages::FRAGMENT, &KILL_STAGE, inst);
    Ok(())
}

fn check_lifetime(cx: &Cx, inst: Inst) -> Checked {
    let (pointer, size) = (cx.arg_type(inst, 0), inst.arg(1));
    if pointer.op() != Op::TypePointer || pointer.storage() != Some(StorageClass::Function) {
        report!(cx, LIFETIME_POINTER, inst, "{inst} needs a Function pointer, but {} is {pointer}", inst.id(0)).arg(0);
    }
    if size != 0 && !cx.has(Capability::Addresses) {
        report!(cx, LIFETIME_SIZE, inst, "the size is {size}, but must be 0 without the Addresses capability").arg(1);
    }
    Ok(())
}
