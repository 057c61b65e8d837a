//! Constant indexes that are out of bounds.

use spvcheck_module::constants::signed;
use spvcheck_module::pointers::Chain;

use crate::prelude::*;

rules! {
    lint OUT_OF_BOUNDS = "lint/index-out-of-bounds", "SPIR-V OpAccessChain, OpVectorExtractDynamic",
        "An index whose value follows from constants is negative, or past the end of its array, matrix or vector.";
}

pub(super) static TOPIC: Topic =
    Topic { late: &[(&OUT_OF_BOUNDS, |cx| cx.code().for_each(|inst| check_indexes(cx, inst)))], ..Topic::of(RULES) };

fn check_indexes(cx: &Cx<'_>, inst: Inst<'_>) {
    match (inst.op, Chain::of(inst.op)) {
        (Op::VectorExtractDynamic, _) => check_index(cx, inst, 1, cx.arg_type(inst, 0)),
        (Op::VectorInsertDynamic, _) => check_index(cx, inst, 2, cx.arg_type(inst, 0)),
        (_, Some(chain)) => check_chain(cx, inst, chain),
        _ => {}
    }
}

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>, chain: Chain) {
    // In a kernel a chain is address arithmetic, which may go past one array to the end or to the next.
    if cx.has(Capability::Kernel)
        && cx
            .users_of(inst.result())
            .all(|user| !matches!(user.op, Op::Load | Op::Store) || user.id(0) != inst.result())
    {
        return;
    }
    (chain.first_index()..).zip(chain.steps(cx, inst)).for_each(|(arg, (ty, _))| check_index(cx, inst, arg, ty));
}

fn check_index(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, ty: Ty<'_>) {
    let (length, noun) = match () {
        () if ty.is_array() => (ty.array_length(), "element"),
        () if ty.is_matrix() => (Some(ty.lanes().into()), "column"),
        () if ty.is_vector() && ty.lanes() != 0 => (Some(ty.lanes().into()), "component"),
        () => return,
    };
    let value = |bits| signed(bits, cx.arg_type(inst, arg));
    let is_outside =
        |bits| u64::try_from(value(bits)).map_or(true, |index| length.is_some_and(|length| index >= length));
    if let Some(index) =
        cx.possible_values(inst.id(arg), &[]).always(is_outside).map(value).filter(|_| cx.can_execute(inst))
    {
        match length.filter(|_| index >= 0) {
            Some(length) => {
                report!(cx, OUT_OF_BOUNDS, inst, "the index is {index}, but {ty} has {}", Count(length, noun))
            }
            None => report!(cx, OUT_OF_BOUNDS, inst, "the index into {ty} is {index}, which is negative"),
        }
        .arg(arg);
    }
}
