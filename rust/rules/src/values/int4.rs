//! Where 4-bit integers are stored, and what is done with them (SPV_INTEL_int4).

use crate::prelude::*;

rules! {
    error STORAGE = "intel/int4-storage", "SPV_INTEL_int4",
        "Outside Function and Private variables, 4-bit integers come in vectors of an even number.";
    error OPERATION = "intel/int4-operation", "SPV_INTEL_int4",
        "4-bit integers are stored, moved and converted. With Int4CooperativeMatrixINTEL, matrices of them are multiplied.";
}

pub(crate) static TOPIC: Topic =
    Topic { module: &[check_uses], capabilities: &[Capability::Int4TypeINTEL], ..Topic::of(RULES) };

fn is_int4(ty: Ty<'_>) -> bool {
    ty.is_int() && ty.width() == 4
}

fn check_uses(cx: &Cx<'_>) {
    // That extension allows integers of any width everywhere.
    if cx.has(Capability::ArbitraryPrecisionIntegersALTERA) {
        return;
    }
    let mut splits_byte = vec![false; cx.type_infos.len()];
    for ty in cx.types() {
        let mut parts = ty.members().chain(ty.is_array().then(|| ty.inner()));
        splits_byte[ty.index()] = is_int4(ty) && ty.lanes() % 2 == 1 || parts.any(|part| splits_byte[part.index()]);
    }
    for variable in cx.global_variables() {
        let (storage, held) = (StorageClass(variable.arg(0)), cx.variable_type(variable));
        if storage != StorageClass::Private && splits_byte[held.index()] {
            report!(
                cx,
                STORAGE,
                variable,
                "{storage} memory holds 4-bit integers only in pairs, but {} holds {held}",
                variable.result()
            );
        }
    }
    for inst in cx.code().filter(|inst| !takes_int4(cx, *inst)) {
        let mut found = None;
        cx.for_each_id(inst, |_, id| found = found.or([cx.type_of(id), cx.ty(id)].into_iter().find(|ty| is_int4(*ty))));
        if let Some(ty) = found {
            report!(cx, OPERATION, inst, "{inst} cannot work on {ty} in this module");
        }
    }
}

fn takes_int4(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    let op = inst.op;
    match op {
        Op::ExtInst => {
            cx.imported_set(Id(inst.word(3))).is_some_and(|set| set.is_non_semantic() || set.is_debug_info())
        }
        Op::CooperativeMatrixMulAddKHR | Op::CooperativeMatrixLengthKHR => {
            cx.has(Capability::Int4CooperativeMatrixINTEL)
        }
        Op::Select | Op::Phi | Op::ReturnValue | Op::Undef => true,
        _ if op.is(OpTraits::CONSTANT) => true,
        _ => matches!(op.class(), Some(Class::Memory | Class::Function | Class::Conversion | Class::Composite)),
    }
}
