//! Loads and stores through vectors of pointers (SPV_INTEL_masked_gather_scatter).

use crate::prelude::*;

rules! {
    error OPERAND = "intel/masked-access", "SPV_INTEL_masked_gather_scatter",
        "A gather or scatter has a pointer and a Boolean for each component that it moves, and an alignment of 0 or a power \
         of two. A gather fills the rest with one component.",
        lenient [VECTOR_FILL];
}

const VECTOR_FILL: Leniency = Leniency::at(
    Evidence::compiler("llvm-spirv writes it for every `llvm.masked.gather`."),
    "A gather whose FillEmpty is a whole vector",
    |module, _, inst| inst.op == Op::MaskedGatherINTEL && module.arg_type(inst, 3) == module.result_type(inst),
);

const VECTOR: Pattern = ANY.forms(Traits::ANY_VECTOR);

pub(crate) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::MaskedGatherINTEL, Op::MaskedScatterINTEL], check_access)], ..Topic::of(RULES) };

fn check_access(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_gather = inst.op == Op::MaskedGatherINTEL;
    let (data, arg) = if is_gather { (cx.result_type(inst), 0) } else { (cx.arg_type(inst, 0), 1) };
    if !VECTOR.matches(data) {
        report!(cx, OPERAND, inst, "{inst} moves a vector, not {data}");
        return;
    }
    let (pointers, alignment) = (cx.arg_type(inst, arg), inst.arg(arg + 1));
    let reaches_data = pointers.inner().is_untyped_pointer() || pointers.inner().pointee() == data.inner();
    if !pointers.is_vector() || pointers.lanes() != data.lanes() || !reaches_data {
        report!(cx, OPERAND, inst, "{inst} needs a pointer to each component of {data}, but PtrVector is {pointers}")
            .arg(arg);
    }
    if alignment != 0 && !alignment.is_power_of_two() {
        report!(cx, OPERAND, inst, "Alignment of {inst} must be 0 or a power of two, but it is {alignment}")
            .arg(arg + 1);
    }
    cx.expect(inst, arg + 2, BOOL.vector().lanes_of(if is_gather { RESULT } else { 0 }), &OPERAND);
    if is_gather && cx.arg_type(inst, 3) != data.inner() {
        report!(cx, OPERAND, inst, "FillEmpty of {inst} must be {}, but it is {}", data.inner(), cx.arg_type(inst, 3))
            .arg(3);
    }
}
