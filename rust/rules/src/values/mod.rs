//! Constants, and the instructions that compute values: arithmetic, logic, conversions and composites.

mod arithmetic;
mod bits;
mod casts;
mod composites;
mod constants;
mod constituents;
mod conversions;
mod cooperative_shapes;
mod copies;
mod dot_products;
mod float_encodings;
mod hints;
mod int4;
mod integer_functions;
mod linear_algebra;
mod literals;
mod logic;
mod null_constants;
mod spec_constant_op;
mod storage_only;
mod tensor_constants;
mod undefined_operands;
mod undefined_results;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[
    &constants::TOPIC,
    &literals::TOPIC,
    &null_constants::TOPIC,
    &tensor_constants::TOPIC,
    &spec_constant_op::TOPIC,
    &arithmetic::TOPIC,
    &linear_algebra::TOPIC,
    &dot_products::TOPIC,
    &bits::TOPIC,
    &logic::TOPIC,
    &conversions::TOPIC,
    &casts::TOPIC,
    &cooperative_shapes::TOPIC,
    &composites::TOPIC,
    &constituents::TOPIC,
    &copies::TOPIC,
    &float_encodings::TOPIC,
    &storage_only::TOPIC,
    &storage_only::KERNEL_TOPIC,
    &hints::TOPIC,
    &integer_functions::TOPIC,
    &int4::TOPIC,
    &undefined_results::TOPIC,
    &undefined_operands::TOPIC,
];

/// Checks the operation of an `OpSpecConstantOp` as the instruction of the same opcode is checked.
pub(crate) fn check_operation(cx: &Cx, operation: Inst) {
    for topic in TOPICS {
        for rules in topic.signatures {
            if let Some((_, signature)) = rules.table.iter().find(|(ops, _)| ops.contains(&operation.op)) {
                signature.check(cx, operation, rules.result, rules.operand);
                return;
            }
        }
        if let Some((_, handler)) = topic.handlers.iter().find(|(ops, _)| ops.contains(&operation.op)) {
            return handler(cx, operation);
        }
    }
}

/// Marks argument `index`, and points at its definition.
#[cold]
fn blame<'f, R>(cx: &Cx, finding: Finding<'f, R>, inst: Inst, index: usize) -> Finding<'f, R> {
    let id = inst.id(index);
    finding.arg(index).related(cx.def(id), text!("{id} is defined here"))
}

/// Reports that argument `index` is not what `wanted` describes, where no pattern can say so.
#[cold]
fn reject_operand(cx: &Cx, inst: Inst, index: usize, rule: &'static Rule, wanted: impl std::fmt::Display) {
    let (name, id, found) = (inst.arg_name(index), inst.id(index), cx.arg_type(inst, index));
    blame(cx, report!(cx, *rule, inst, "{name} of {inst} must be {wanted}, but {id} is {found}"), inst, index);
}

/// Reports that the result type is not what `wanted` describes, where no pattern can say so.
#[cold]
fn reject_result(cx: &Cx, inst: Inst, rule: &'static Rule, wanted: impl std::fmt::Display) {
    let found = cx.result_type(inst);
    report!(cx, *rule, inst, "the Result Type of {inst} must be {wanted}, but it is {found}").result_type().poisons();
}

/// Whether the result type fits `pattern`. If not, it has been reported.
#[inline(always)]
fn result_fits(cx: &Cx, inst: Inst, pattern: Pattern, rule: &'static Rule) -> bool {
    let fits = pattern.matches(cx.result_type(inst));
    if !fits {
        cx.expect_result(inst, pattern, rule);
    }
    fits
}

/// Whether argument `index` fits `pattern`. If not, it has been reported.
#[inline(always)]
fn operand_fits(cx: &Cx, inst: Inst, index: usize, pattern: Pattern, rule: &'static Rule) -> bool {
    let fits = cx.arg_fits(inst, index, pattern);
    if !fits {
        cx.expect(inst, index, pattern, rule);
    }
    fits
}

/// Whether two numbers of components can be equal; 0 stands for a specialized one.
#[inline]
fn lanes_agree(first: u32, second: u32) -> bool {
    first == second || first == 0 || second == 0
}
