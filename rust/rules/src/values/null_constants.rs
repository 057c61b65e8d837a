//! Which types have a null value.

use super::storage_only::forbid_storage_only_result;
use super::tensor_constants::has_shape;
use crate::prelude::*;

rules! {
    error NO_NULL = "constant/no-null-value", "SPIR-V 3.3.7",
        "OpConstantNull makes numbers, Booleans, pointers other than PhysicalStorageBuffer ones, events, reservation \
         ids, queues, and sized composites of these.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ConstantNull], check_null)],
    fast_paths: &[(&[Op::ConstantNull], fast_null)],
    ..Topic::of(RULES)
};

/// For each type, the id of a part that has no null value.
struct Obstacles(Vec<Option<Id>>);

impl Obstacles {
    fn of(cx: &Cx) -> Self {
        let mut table = vec![None; cx.type_infos.len()];
        for ty in cx.types() {
            table[ty.index()] = match ty.op() {
                Op::TypeArray => table[ty.inner().index()],
                Op::TypeStruct => ty.members().find_map(|member| table[member.index()]),
                _ => (!is_nullable_leaf(ty)).then(|| ty.id()),
            };
        }
        Self(table)
    }
}

fn is_nullable_leaf(ty: Ty) -> bool {
    match ty.op() {
        Op::TypeEvent | Op::TypeDeviceEvent | Op::TypeReserveId | Op::TypeQueue => true,
        Op::TypeTensorARM => has_shape(ty),
        _ if ty.is_pointer() => ty.storage() != Some(StorageClass::PhysicalStorageBuffer),
        _ => ty.has(Traits::SCALAR | Traits::ANY_VECTOR | Traits::MATRIX | Traits::COOP_MATRIX),
    }
}

/// With the fast paths for Boolean and composite constants, it gains 4.1%.
fn fast_null(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, ty, id] = *words else { return None };
    let ty = pass.data_type(ty)?;
    let is_valid = pass.info(ty.index)?.traits.intersects(Traits::SCALAR | Traits::VECTOR | Traits::MATRIX);
    pass.define_constant(Op::ConstantNull, id, ty).map(|()| is_valid)
}

fn check_null(cx: &Cx, inst: Inst) {
    let may_lack_null = Contains::HANDLE
        | Contains::OTHER_OPAQUE
        | Contains::RUNTIME_ARRAY
        | Contains::PHYSICAL_POINTER
        | Contains::TENSOR;
    let ty = cx.result_type(inst);
    if !ty.has(Traits::ARRAY | Traits::STRUCT) {
        if !is_nullable_leaf(ty) {
            report!(cx, NO_NULL, inst, "{ty} has no null value").result_type().poisons();
        }
    } else if ty.contains(may_lack_null)
        && let Some(part) = cx.memo(|| Obstacles::of(cx)).0[ty.index()].map(|id| cx.ty(id))
    {
        report!(cx, NO_NULL, inst, "{ty} has no null value, because it holds {part}")
            .result_type()
            .related(part, "that type is declared here")
            .poisons();
    }
    forbid_storage_only_result(cx, inst);
}
