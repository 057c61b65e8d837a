//! The instructions of SPV_NV_cooperative_vector.

use spvcheck_engine::operands::memory::Access;

use super::matrix::differing;
use super::memory::{POINTEE, memory_operands, shared_pointer};
use crate::prelude::*;

rules! {
    guard EXPECTED = "cooperative-vector/expected-vector", "SPV_NV_cooperative_vector",
        "These instructions work on cooperative vectors, whose component count is an id.";
    error OPERAND = "cooperative-vector/operand-type", "SPV_NV_cooperative_vector",
        "Offsets are 32- or 64-bit integers. Strides, sizes, layouts and interpretations are 32-bit integers and \
         Transpose a Boolean; those that select the computation are constants.";
    error COMPONENT = "cooperative-vector/component-type", "SPV_NV_cooperative_vector",
        "A product holds 32-bit integers or 16- or 32-bit floats, and both sides of an outer product hold the same \
         type.";
    error SIZE = "cooperative-vector/size-mismatch", "SPV_NV_cooperative_vector",
        "A product has M components, and its input K unless that is packed.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CooperativeVectorLoadNV], guarded!(load)),
        (&[Op::CooperativeVectorStoreNV], guarded!(store)),
        (&[Op::CooperativeVectorReduceSumAccumulateNV], guarded!(accumulate)),
        (&[Op::CooperativeVectorOuterProductAccumulateNV], guarded!(outer_product)),
        (&[Op::CooperativeVectorMatrixMulNV, Op::CooperativeVectorMatrixMulAddNV], guarded!(multiply)),
    ],
    ..Topic::of(RULES)
};

const VECTOR: Pattern = ANY.forms(Traits::ID_VECTOR);
const SETTING: Pattern = INT32.constant();

/// Checks a pointer to an array, and the byte offset that follows it.
fn address(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Checked {
    let pointer = shared_pointer(cx, inst, arg)?;
    let array = pointer.pointee();
    if array.exists() && !(array.is_array() && NUMBER.or_vector().matches(array.inner())) {
        let name = inst.arg_name(arg);
        report!(
            cx,
            POINTEE,
            inst,
            "{name} of {inst} must point to an array of numeric scalars or vectors, not {array}"
        )
        .arg(arg);
    }
    cx.expect(inst, arg + 1, INT.widths(&[32, 64]), &OPERAND);
    Ok(())
}

fn load(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.require_result(inst, VECTOR, &EXPECTED)?;
    address(cx, inst, 0)?;
    memory_operands(cx, inst, 2, Access::Read(0));
    Ok(())
}

fn store(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    accumulate(cx, inst)?;
    memory_operands(cx, inst, 3, Access::Write(0));
    Ok(())
}

fn accumulate(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    address(cx, inst, 0)?;
    cx.require(inst, 2, VECTOR, &EXPECTED).map(drop)
}

fn outer_product(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    accumulate(cx, inst)?;
    cx.require(inst, 3, VECTOR, &EXPECTED)?;
    cx.expect(inst, 3, VECTOR.scalar_of(2), &COMPONENT);
    for (arg, pattern) in [(4, SETTING), (5, INT32), (6, INT32)] {
        cx.expect(inst, arg, pattern, &OPERAND);
    }
    Ok(())
}

fn multiply(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let result = cx.require_result(inst, VECTOR, &EXPECTED)?;
    if !result.inner().is_int32() && !FLOAT.widths(&[16, 32]).matches(result.inner()) {
        report!(cx, COMPONENT, inst, "{inst} gives 32-bit integers or 16- or 32-bit floats, not {result}")
            .result_type();
    }
    let input = cx.require(inst, 0, VECTOR, &EXPECTED)?;
    cx.expect(inst, 1, SETTING, &OPERAND);
    // The matrix and any bias each have a pointer, an offset and an interpretation.
    let m = if inst.op == Op::CooperativeVectorMatrixMulAddNV { 8 } else { 5 };
    for pointer in (2..m).step_by(3) {
        address(cx, inst, pointer)?;
        cx.expect(inst, pointer + 2, SETTING, &OPERAND);
    }
    for (arg, pattern) in (m..).zip([SETTING, SETTING, SETTING, BOOL.constant()]) {
        cx.expect(inst, arg, pattern, &OPERAND);
    }
    expect_size(cx, inst, m, "the result", result);
    let interpretation = cx.constant(inst.id(1)).map(|value| ComponentType(value as u32));
    if interpretation
        .is_some_and(|kind| !matches!(kind, ComponentType::SignedInt8PackedNV | ComponentType::UnsignedInt8PackedNV))
    {
        expect_size(cx, inst, m + 1, "Input", input);
    }
    Ok(())
}

fn expect_size(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, what: &str, vector: Ty<'_>) {
    if let Some((size, _)) = differing(cx.constant(inst.id(arg)), cx.constant(vector.def().id(1))) {
        report!(cx, SIZE, inst, "{} of {inst} is {size}, but {what} is {vector}", inst.arg_name(arg)).arg(arg);
    }
}
