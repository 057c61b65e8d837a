//! Making a composite from its parts, at run time or as a constant.

use foldhash::HashSet;

use super::{blame, reject_result};
use crate::prelude::*;

rules! {
    error NOT_COMPOSITE = "composite/not-a-composite", "SPIR-V 3.3.7, 3.3.12",
        "What is put together from constituents is a vector, matrix, array, struct or cooperative matrix.";
    error COUNT = "composite/constituent-count", "SPIR-V 3.3.7, 3.3.12",
        "A composite is made from one constituent for each of its parts. OpCompositeConstruct can take a vector's \
         components from shorter vectors, and a cooperative matrix takes one value for all.";
    error TYPE = "composite/constituent-type", "SPIR-V 3.3.7, 3.3.12",
        "Each constituent has the type of the part of the composite that it becomes.";
    error CONTINUED = "intel/nothing-to-continue", "SPV_INTEL_long_composites",
        "An instruction that continues a struct or composite directly follows the one that starts it, or another continuation.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CompositeConstruct], check_construct),
        (&[Op::CompositeConstructReplicateEXT], check_replicated_value),
        (
            &[
                Op::TypeStructContinuedINTEL,
                Op::ConstantCompositeContinuedINTEL,
                Op::SpecConstantCompositeContinuedINTEL,
                Op::CompositeConstructContinuedINTEL,
            ],
            check_continued,
        ),
    ],
    fast_paths: &[(&[Op::CompositeConstruct], fast_construct)],
    ..Topic::of(RULES)
};

/// With the fast paths for extractions and shuffles, it gains 11%.
fn fast_construct(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, _, first, others @ ..] = words else { return None };
    pass.enter_body()?;
    let (part, mut differences) = (pass.value(*first)?, 0);
    for other in others {
        differences |= pass.value(*other)? ^ part;
    }
    let ty = pass.define_computed(Op::CompositeConstruct, words)?;
    Some(differences == 0 && pass.info(ty).is_some_and(|it| it.inner == part && it.has_equal_parts(1 + others.len())))
}

fn check_construct(cx: &Cx, inst: Inst) {
    let result = cx.result_type(inst);
    if !result.is_vector() {
        return check_constituents(cx, inst);
    }
    let (component, mut total, mut is_specialized) = (result.inner(), 0, result.lanes() == 0);
    for (index, id) in inst.ids_from(0) {
        let ty = cx.type_of(id);
        if ty == component {
            total += 1;
        } else if ty.inner() == component
            && (ty.has(Traits::VECTOR) || ty.is_vector() && cx.has(Capability::LongVectorEXT))
        {
            total += u64::from(ty.lanes());
            is_specialized |= ty.lanes() == 0;
        } else {
            reject_constituent(cx, inst, index, format_args!("{component} or an OpTypeVector of it"));
            return;
        }
    }
    if total != result.lanes().into() && !is_specialized || inst.arg_count() == 0 {
        let supplied = Count(total, "component");
        report!(cx, COUNT, inst, "the constituents of {inst} supply {supplied}, but its Result Type is {result}");
    } else if inst.arg_count() == 1 && result.has(Traits::VECTOR) && !cx.has(Capability::LongVectorEXT) {
        report!(cx, COUNT, inst, "{inst} needs at least 2 constituents to make a vector, but has 1")
            .help("use `OpCopyObject`");
    }
}

/// For an instruction whose arguments are the parts of its result, one each.
pub(crate) fn check_constituents(cx: &Cx, inst: Inst) {
    let result = cx.result_type(inst);
    let count = match result.op() {
        Op::TypeVector | Op::TypeVectorIdEXT | Op::TypeMatrix => {
            Some(result.lanes().into()).filter(|lanes| *lanes != 0)
        }
        Op::TypeArray => result.array_length(),
        Op::TypeStruct => Some(result.member_count() as u64),
        _ if result.is_coop_matrix() => Some(1),
        _ => {
            reject_result(cx, inst, &NOT_COMPOSITE, "a vector, matrix, sized array or struct");
            return;
        }
    };
    let given = inst.arg_count();
    if let Some(count) = count.filter(|count| *count != given as u64 && !is_continued(cx, inst)) {
        report!(cx, COUNT, inst, "{result} is made from {}, but {inst} has {given}", Count(count, "constituent"))
            .related(result, "the type is declared here");
        // With a member missing, the others are likely to be out of step.
        if result.is_struct() {
            return;
        }
    }
    let part = |index| if result.is_struct() { result.member(index) } else { result.inner() };
    if let Some((index, _)) = inst.ids_from(0).find(|(index, id)| cx.type_of(*id) != part(*index)) {
        reject_constituent(cx, inst, index, part(index));
    }
}

/// Whether the next instruction holds more of the constituents.
fn is_continued(cx: &Cx, inst: Inst) -> bool {
    matches!(
        cx.next_after(inst).op,
        Op::ConstantCompositeContinuedINTEL
            | Op::SpecConstantCompositeContinuedINTEL
            | Op::CompositeConstructContinuedINTEL
    )
}

/// For an instruction whose one argument becomes every part of its result.
pub(crate) fn check_replicated_value(cx: &Cx, inst: Inst) {
    const UNIFORM: Traits =
        Traits::ANY_VECTOR.union(Traits::MATRIX).union(Traits::ARRAY).union(Traits::COOP_MATRIX).union(Traits::TENSOR);
    let (result, value) = (cx.result_type(inst), cx.arg_type(inst, 0));
    let other_part = if result.is_struct() {
        first_member_unlike(cx, result, value)
    } else if result.has(UNIFORM) {
        Some(result.inner()).filter(|part| *part != value)
    } else {
        reject_result(cx, inst, &NOT_COMPOSITE, "a vector, matrix, sized array or struct");
        None
    };
    if let Some(part) = other_part {
        reject_constituent(cx, inst, 0, part);
    }
}

/// For each struct type, the index of the first member whose type is not that of member 0.
struct OddMembers(Vec<Option<usize>>);

fn first_member_unlike<'c>(cx: &Cx, structure: Ty<'c>, value: Ty) -> Option<Ty<'c>> {
    let first = structure.members().next()?;
    if first != value {
        return Some(first);
    }
    let odd_member = |ty: Ty| ty.members().position(|member| member != ty.member(0));
    let table = cx.memo(|| OddMembers(std::iter::once(None).chain(cx.types().map(odd_member)).collect()));
    table.0.get(structure.index()).copied().flatten().map(|index| structure.member(index))
}

#[cold]
fn reject_constituent(cx: &Cx, inst: Inst, index: usize, wanted: impl std::fmt::Display) {
    let (result, id, found) = (cx.result_type(inst), inst.id(index), cx.arg_type(inst, index));
    let finding =
        report!(cx, TYPE, inst, "constituent {index} of {inst} must be {wanted} to make {result}, but {id} is {found}");
    blame(cx, finding, inst, index);
}

fn started_by(op: Op) -> Option<Op> {
    match op {
        Op::TypeStructContinuedINTEL => Some(Op::TypeStruct),
        Op::ConstantCompositeContinuedINTEL => Some(Op::ConstantComposite),
        Op::SpecConstantCompositeContinuedINTEL => Some(Op::SpecConstantComposite),
        Op::CompositeConstructContinuedINTEL => Some(Op::CompositeConstruct),
        _ => None,
    }
}

/// The offsets of the continuations that follow what they can continue.
struct Continuations(HashSet<u32>);

fn check_continued(cx: &Cx<'_>, inst: Inst<'_>) {
    let find = || {
        let all = || cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32);
        let continues = |before: Op, op: Op| started_by(op).is_some_and(|start| before == start || before == op);
        let pairs = all().zip(all().skip(1)).filter(|(before, inst)| continues(before.op, inst.op));
        Continuations(pairs.map(|(_, inst)| inst.offset).collect())
    };
    if let Some(start) = started_by(inst.op).filter(|_| !cx.memo(find).0.contains(&inst.offset)) {
        report!(cx, CONTINUED, inst, "{inst} must directly follow an {start} or another {inst}");
    }
}
