//! Which instructions can make and take logical pointers.

use spvcheck_module::pointers::{logical_storage, variable_pointer_obstacle};

use super::variable_pointers::check_variable_pointers;
use crate::prelude::*;

rules! {
    error MADE = "pointer/logical-result", "SPIR-V 2.16.1",
        "A logical pointer has no bit pattern, so only variables, parameters, access chains, copies and a few other instructions give one.";
    error TAKEN = "pointer/logical-operand", "SPIR-V 2.16.1",
        "A logical pointer has no bit pattern, so only instructions that access, index, copy or pass it can take one.";
    error VARIABLE = "pointer/needs-variable-pointers", "SPIR-V 2.16.1",
        "Selecting, loading, returning or offsetting a logical pointer, or making a null one, needs VariablePointersStorageBuffer \
         for StorageBuffer and VariablePointers for Workgroup. Other storage classes do not allow it.";
    pedantic UNDEFINED = "pointer/undefined-logical", "SPIR-V 2.16.1", "OpUndef gives no logical pointer.",
        evidence Evidence::compiler("clspv writes one for a pointer that an OpPhi carries and that has no value on some path.");
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_logical_pointers],
    features: Features::NOTABLE_VALUES,
    handlers: &[(&[Op::Undef], check_undefined)],
    ..Topic::of(RULES)
};

/// Whether `op` can give a logical pointer without variable pointers.
fn makes_fixed_pointer(op: Op) -> bool {
    op.is(OpTraits::MAKES_FIXED_POINTER.or(OpTraits::OWN_POINTER_RULES))
}

fn takes_pointers(op: Op) -> bool {
    op.is(OpTraits::TAKES_LOGICAL_POINTERS.or(OpTraits::OWN_POINTER_RULES))
}

fn check_logical_pointers(cx: &Cx) {
    if !cx.declared_types.contains(Contains::LOGICAL_POINTER) {
        return;
    }
    let mut has_variable_pointers = false;
    for id in &cx.computed_pointers {
        has_variable_pointers |= check_result(cx, *id);
    }
    if cx.option(Options::RELAX_LOGICAL_POINTER) {
        return;
    }
    let mut reported = 0;
    for found in cx.notable_uses.iter().filter(|found| cx.is(found.id, IdFlags::POINTER)) {
        if found.offset != reported && !check_operand(cx, *found) {
            reported = found.offset;
        }
    }
    if has_variable_pointers {
        check_variable_pointers(cx);
    }
}

/// True if `id` is a variable pointer that is allowed to be one.
#[inline(never)]
fn check_result(cx: &Cx, id: Id) -> bool {
    let inst = cx.def(id);
    if makes_fixed_pointer(inst.op) || cx.is_poisoned(id) {
        return false;
    }
    let Some(storage) = logical_storage(cx.result_type(inst)) else { return false };
    if cx.option(Options::RELAX_LOGICAL_POINTER) {
        let is_choice = matches!(inst.op, Op::Select | Op::Phi) && cx.addressing_model == AddressingModel::Logical;
        if is_choice && !cx.has(Capability::VariablePointersStorageBuffer) {
            report!(cx, VARIABLE, inst, "{inst} gives a logical pointer, which needs a variable pointers capability")
                .result_type();
        }
        return false;
    }
    if !inst.op.is(OpTraits::MAKES_VARIABLE_POINTER) && inst.op != Op::Function {
        report!(
            cx,
            MADE,
            inst,
            "{inst} cannot give a logical pointer, but its Result Type is {}",
            cx.result_type(inst)
        )
        .result_type();
        return false;
    }
    let Some(obstacle) = variable_pointer_obstacle(cx, storage) else { return true };
    if inst.op == Op::Function {
        let finding = report!(cx, VARIABLE, inst, "{id} returns a logical pointer, but {obstacle}").result_type();
        if finding.is_recorded() {
            point_at_call_and_return(cx, finding, id);
        }
    } else if inst.op != Op::FunctionCall {
        // A call would only repeat the error of its function.
        report!(cx, VARIABLE, inst, "{inst} gives a logical pointer, but {obstacle}").result_type();
    }
    false
}

#[cold]
fn point_at_call_and_return(cx: &Cx, finding: Finding<Rule>, function: Id) {
    let call = cx.users_of(function).find(|user| user.op == Op::FunctionCall).map(|call| (call, "called here"));
    let blocks = cx.function(function).map(|function| function.blocks.clone()).unwrap_or_default();
    let returns = blocks.map(|block| cx.inst_at(cx.block(block).terminator)).filter(|last| last.op == Op::ReturnValue);
    returns
        .take(2)
        .map(|last| (last, "returned here"))
        .chain(call)
        .fold(finding, |finding, (place, note)| finding.related(place, note));
}

/// False after a report.
fn check_operand(cx: &Cx, IdUse { id, offset }: IdUse) -> bool {
    let inst = cx.inst_at(offset);
    // What is wrong with these shows in the type of their result, or of their function.
    let is_judged_by_result = || {
        inst.op == Op::ReturnValue
            || cx.is_poisoned(inst.result())
            || (logical_storage(cx.result_type(inst)).is_some() && !inst.op.is(OpTraits::MAKES_FIXED_POINTER))
    };
    if takes_pointers(inst.op) || logical_storage(cx.type_of(id)).is_none() || is_judged_by_result() {
        return true;
    }
    report!(cx, TAKEN, inst, "{inst} cannot take the logical pointer {id}")
        .naming(cx, inst, id)
        .related(cx.def(id), "defined here");
    false
}

fn check_undefined(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.result_type(inst);
    if logical_storage(ty).is_some() && !cx.option(Options::RELAX_LOGICAL_POINTER) {
        report!(cx, UNDEFINED, inst, "{inst} cannot give {ty}, which is a logical pointer").result_type();
    }
}
