//! Boolean, composite, sampler and data constants, and undefined values.

use super::constituents::{check_constituents, check_replicated_value};
use super::storage_only::forbid_storage_only_result;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "constant/result-type", "SPIR-V 3.3.7",
        "A constant has the kind of type that its instruction makes.";
    error NOT_CONSTANT = "constant/non-constant-constituent", "SPIR-V 3.3.7",
        "A composite constant is made of constants and undefined values.";
    error SPECIALIZED = "constant/specialized-constituent", "SPIR-V 3.3.7",
        "A composite that holds a specialization constant is a specialization constant itself.";
    error DATA_SIZE = "constant/data-size", "SPV_KHR_constant_data",
        "A data constant has just the words that the elements of its array fill.";
    error DATA_STRIDE = "constant/data-with-stride", "SPV_KHR_constant_data",
        "The elements of a data constant are packed, so its array type has no ArrayStride.";
    error UNDEFINED_VOID = "undef/void", "SPIR-V 3.3.1", "An undefined or poison value has a type other than void.";
    error UNDEFINED_HANDLE = "undef/descriptor", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, OpUndef makes no image, sampler, sampled image, acceleration structure or tensor.", vuids [12464];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ConstantTrue, Op::ConstantFalse, Op::SpecConstantTrue, Op::SpecConstantFalse], |cx, inst| {
            check_result(cx, inst, BOOL)
        }),
        (&[Op::ConstantSampler], |cx, inst| check_result(cx, inst, declared_by(Op::TypeSampler))),
        (&[Op::ConstantComposite, Op::SpecConstantComposite], check_composite),
        (&[Op::ConstantCompositeReplicateEXT, Op::SpecConstantCompositeReplicateEXT], |cx, inst| {
            check_parts_are_constant(cx, inst);
            check_replicated_value(cx, inst)
        }),
        (&[Op::ConstantDataKHR, Op::SpecConstantDataKHR], check_data),
        (&[Op::Undef, Op::PoisonKHR], check_undefined),
    ],
    fast_paths: &[(&[Op::ConstantTrue, Op::ConstantFalse], fast_boolean), (&[Op::ConstantComposite], fast_composite)],
    ..Topic::of(RULES)
};

/// With the fast paths for composite and null constants, it gains 4.1%.
fn fast_boolean(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [first, ty, id] = *words else { return None };
    let ty = pass.data_type(ty)?;
    let is_valid = pass.info(ty.index)?.traits.contains(Traits::SCALAR | Traits::BOOL);
    pass.define_constant(Op(first as u16), id, ty).map(|()| is_valid)
}

fn fast_composite(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, ty, id, ref parts @ ..] = *words else { return None };
    let ty = pass.data_type(ty)?;
    let info = pass.info(ty.index)?;
    let mut is_valid = info.has_equal_parts(parts.len());
    for part in parts {
        is_valid &= pass.fixed_constant(*part)? == info.inner;
    }
    pass.define_constant(Op::ConstantComposite, id, ty).map(|()| is_valid)
}

fn check_result(cx: &Cx, inst: Inst, pattern: Pattern) {
    if !pattern.matches(cx.result_type(inst)) {
        cx.expect_result(inst, pattern, &RESULT_TYPE).related(cx.result_type(inst), "the type is declared here");
    }
}

fn check_composite(cx: &Cx, inst: Inst) {
    check_parts_are_constant(cx, inst);
    if cx.result_type(inst).has(Traits::TENSOR) {
        super::tensor_constants::check_tensor_constituents(cx, inst);
        return;
    }
    check_constituents(cx, inst)
}

fn check_parts_are_constant(cx: &Cx, inst: Inst) {
    let is_fixed = matches!(inst.op, Op::ConstantComposite | Op::ConstantCompositeReplicateEXT);
    for (index, id) in inst.ids_from(0) {
        let finding = if !cx.is_constant(id) && !matches!(cx.op_of(id), Op::Undef | Op::PoisonKHR) {
            report!(cx, NOT_CONSTANT, inst, "{inst} takes constants, but {id} comes from {}", cx.op_of(id))
        } else if is_fixed && cx.is_spec_constant(id) {
            let name = inst.name().trim_start_matches("Op");
            report!(cx, SPECIALIZED, inst, "{inst} cannot hold {id}, which is a specialization constant")
                .help(text!("use `OpSpec{name}`"))
        } else {
            continue;
        };
        finding.arg(index).related(cx.def(id), text!("{id} is defined here"));
        return;
    }
}

fn check_data(cx: &Cx, inst: Inst) {
    let (ty, given) = (cx.result_type(inst), inst.arg_count());
    if !ty.has(Traits::ARRAY) || !ty.inner().is_int_scalar() {
        report!(cx, RESULT_TYPE, inst, "the Result Type of {inst} must be an array of integers, but it is {ty}")
            .result_type()
            .poisons();
        return;
    }
    match ty.array_length().map(|length| (u128::from(length) * u128::from(ty.inner().width())).div_ceil(32)) {
        Some(needed) if needed != given as u128 => {
            report!(cx, DATA_SIZE, inst, "{ty} fills {}, but {inst} has {given}", Count(needed, "word"));
        }
        None if given == 0 => drop(report!(cx, DATA_SIZE, inst, "{inst} has no data, but an array is never empty")),
        _ => {}
    }
    if let Some(stride) = ty.decorations().get(Decoration::ArrayStride) {
        report!(cx, DATA_STRIDE, inst, "the data of {inst} is packed, but its type, {ty}, has an ArrayStride")
            .result_type()
            .related(stride, "decorated here");
    }
}

fn check_undefined(cx: &Cx, inst: Inst) {
    let ty = cx.result_type(inst);
    match ty.op() {
        Op::TypeVoid => drop(report!(cx, UNDEFINED_VOID, inst, "{inst} cannot be void").result_type().poisons()),
        Op::TypeImage
        | Op::TypeSampler
        | Op::TypeSampledImage
        | Op::TypeAccelerationStructureKHR
        | Op::TypeTensorARM
            if inst.op == Op::Undef && cx.is_vulkan() =>
        {
            report!(cx, UNDEFINED_HANDLE, inst, "in Vulkan, {inst} cannot make {ty}").result_type();
        }
        _ => forbid_storage_only_result(cx, inst),
    }
}
