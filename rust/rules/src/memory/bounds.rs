//! Indexes that are out of bounds.

use foldhash::HashSet;
use spvcheck_engine::check::When;
use spvcheck_module::constants::signed;
use spvcheck_module::flow::Path;
use spvcheck_module::pointers::Chain;
use spvcheck_trials::Event;

use crate::prelude::*;

rules! {
    lint OUT_OF_BOUNDS = "lint/index-out-of-bounds", "SPIR-V OpAccessChain, OpVectorExtractDynamic",
        "An index is negative, or past the end of its array, matrix or vector: always, or in a trial run.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&OUT_OF_BOUNDS], check_module)], ..Topic::of(RULES) };

fn check_module(cx: &Cx<'_>) {
    let always: HashSet<u32> = cx.code().filter(|inst| check_indexes(cx, *inst)).map(|inst| inst.offset).collect();
    for witness in cx.witnesses() {
        let Event::Overrun { access, chain, array, index, length } = &witness.event else { continue };
        // A run takes a kernel's chain for address arithmetic, and finds the overrun only at the access.
        if always.contains(chain) || always.contains(&cx.def(cx.inst_at(access.offset).id(0)).offset) {
            continue;
        }
        let (invocation, does, when) = (access.invocation, access.kind, When(witness));
        let array: &dyn std::fmt::Display = array.as_ref().map_or(&"a vector", |array| array);
        let (inst, elements) = (cx.inst_at(access.offset), Count(*length, "element"));
        report!(cx, OUT_OF_BOUNDS, inst, "{invocation} {does} element {index} of {array}, which has {elements}{when}")
            .witness(witness, format_args!("keep the index from 0 to {}", length.saturating_sub(1)));
    }
}

/// Whether an index of `inst` is always out of bounds.
fn check_indexes(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
    match (inst.op, Chain::of(inst.op)) {
        (Op::VectorExtractDynamic, _) => check_index(cx, inst, 1, cx.arg_type(inst, 0)),
        (Op::VectorInsertDynamic, _) => check_index(cx, inst, 2, cx.arg_type(inst, 0)),
        (_, Some(chain)) => check_chain(cx, inst, chain),
        _ => false,
    }
}

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>, chain: Chain) -> bool {
    // In a kernel a chain is address arithmetic, which may go past one array to the end or to the next.
    if cx.has(Capability::Kernel)
        && cx
            .users_of(inst.result())
            .all(|user| !matches!(user.op, Op::Load | Op::Store) || user.id(0) != inst.result())
    {
        return false;
    }
    (chain.first_index()..).zip(chain.steps(cx, inst)).filter(|(arg, (ty, _))| check_index(cx, inst, *arg, *ty)).count()
        > 0
}

fn check_index(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, ty: Ty<'_>) -> bool {
    let (length, noun) = match () {
        () if ty.is_array() => (ty.array_length(), "element"),
        () if ty.is_matrix() => (Some(ty.lanes().into()), "column"),
        () if ty.is_vector() && ty.lanes() != 0 => (Some(ty.lanes().into()), "component"),
        () => return false,
    };
    let value = |bits| signed(bits, cx.arg_type(inst, arg));
    let is_outside =
        |bits| u64::try_from(value(bits)).map_or(true, |index| length.is_some_and(|length| index >= length));
    let index = cx.possible_values(inst.id(arg), &[]).always(is_outside).map(value);
    let Some(index) = index.filter(|_| cx.can_execute(inst)) else { return false };
    let array = &name_of(cx, inst, arg).unwrap_or_else(|| ty.to_string());
    match length.filter(|_| index >= 0) {
        Some(length) => {
            report!(cx, OUT_OF_BOUNDS, inst, "the index is {index}, but {array} has {}", Count(length, noun))
        }
        None => report!(cx, OUT_OF_BOUNDS, inst, "the index into {array} is {index}, which is negative"),
    }
    .arg(arg);
    true
}

/// What the source calls the part of a variable that argument `arg` of `chain` indexes.
fn name_of(cx: &Cx<'_>, chain: Inst<'_>, arg: usize) -> Option<String> {
    let variable = Some(chain.id(0)).filter(|base| chain.is_typed_access_chain() && cx.is_variable(*base))?;
    let name = cx.part_name(variable, cx.path_through(&Path::default(), chain).steps().get(..arg - 1)?);
    (!name.starts_with('%')).then(|| format!("`{name}`"))
}
