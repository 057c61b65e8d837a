//! Loads and stores that happen only if a condition holds (SPV_INTEL_predicated_io).

use spvcheck_engine::operands::memory::{Access, check_memory_operands, check_pointer_source};

use crate::prelude::*;

rules! {
    error TYPE = "predicated-io/operand-type", "SPV_INTEL_predicated_io",
        "A predicated access moves a numeric scalar or vector through a pointer to it, under a Boolean predicate.";
    error VOLATILE = "predicated-io/volatile", "SPV_INTEL_predicated_io", "A predicated access is not Volatile.";
}

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::PredicatedLoadINTEL], sig(NUMBER.or_vector(), &[SAME_AS_RESULT.pointer(), BOOL, SAME_AS_RESULT])),
            (&[Op::PredicatedStoreINTEL], sig(ANY, &[same_as(1).pointer(), NUMBER.or_vector(), BOOL])),
        ],
    }],
    handlers: &[(&[Op::PredicatedLoadINTEL, Op::PredicatedStoreINTEL], memory_operands)],
    ..Topic::of(RULES)
};

fn memory_operands(cx: &Cx<'_>, inst: Inst<'_>) {
    const MASK: usize = 3;
    if MemoryAccess(inst.arg(MASK)).has(MemoryAccess::Volatile) {
        report!(cx, VOLATILE, inst, "{inst} cannot be Volatile").arg(MASK);
    }
    check_pointer_source(cx, inst, 0, cx.arg_type(inst, 0));
    check_memory_operands(
        cx,
        inst,
        MASK,
        if inst.op == Op::PredicatedLoadINTEL { Access::Read(0) } else { Access::Write(0) },
    );
}
