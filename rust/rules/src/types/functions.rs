//! Function types, and where they can be named.

use super::{part_type, type_operand};
use crate::prelude::*;

rules! {
    error PARAMETER_LIMIT = "type/too-many-parameters", "SPIR-V 2.17",
        "A function type has no more parameters than the limit, which is 255 unless changed.";
    error MISUSED = "type/misused-function-type", "SPIR-V 3.3.6",
        "A function type describes an OpFunction. No value has it, and no other type holds it.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeFunction], guarded!(check_function_type)),
        (&[Op::ConditionalEntryPointINTEL], check_condition),
    ],
    module: &[check_uses],
    features: Features::FUNCTION_TYPE_USES,
    fast_paths: &[(&[Op::TypeFunction], fast_function_type)],
    ..Topic::of(RULES)
};

/// One of the fast paths for types, which gain 12% together.
fn fast_function_type(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, returned, ref parameters @ ..] = *words else { return None };
    pass.data_type(returned)?;
    let mut is_valid = parameters.len() <= pass.settings.limits.max_function_args as usize;
    for parameter in parameters {
        is_valid &= !pass.data_info(*parameter)?.traits.contains(Traits::VOID);
    }
    Some(pass.declare_type(Op::TypeFunction, words)? & is_valid)
}

fn check_function_type(cx: &Cx, inst: Inst) -> Checked {
    let (count, limit) = (inst.arg_count().saturating_sub(1), cx.limits().max_function_args);
    if count > limit as usize {
        report!(cx, PARAMETER_LIMIT, inst, "{} has {count} parameters, but the limit is {limit}", inst.result());
    }
    type_operand(cx, inst, 0)?;
    for index in 1..=count {
        if part_type(cx, inst, index, "a parameter")?.is_void() {
            break;
        }
    }
    Ok(())
}

/// It comes before the type, so it is not among `function_type_uses`.
fn check_condition(cx: &Cx, inst: Inst) {
    if cx.op_of(inst.id(0)) == Op::TypeFunction {
        report!(cx, MISUSED, inst, "{inst} cannot use {}, a function type: only OpFunction takes one", inst.id(0))
            .arg(0);
    }
}

fn check_uses(cx: &Cx) {
    let mut last_reported = 0;
    for IdUse { id, offset } in cx.function_type_uses.iter().copied() {
        let inst = cx.inst_at(offset);
        let is_allowed = match inst.op {
            _ if inst.result_type_id() == id => false,
            Op::TypePointer => cx.has(Capability::FunctionPointersINTEL),
            Op::AsmINTEL => true,
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR => {
                cx.imported_set(Id(inst.word(3))).is_none_or(|set| set.is_non_semantic() || !set.is_debug_info())
            }
            op => matches!(op.class(), Some(Class::Debug | Class::Annotation)),
        };
        if !is_allowed && offset != last_reported && !cx.is_poisoned(inst.result()) {
            last_reported = offset;
            report!(cx, MISUSED, inst, "{inst} cannot use {id}, a function type: only OpFunction takes one")
                .naming(cx, inst, id)
                .declaration(cx, id);
        }
    }
}
