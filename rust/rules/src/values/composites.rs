//! Reading and replacing parts of composites.

use super::{blame, lanes_agree, operand_fits, reject_operand, reject_result, result_fits};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "composite/result-type", "SPIR-V 3.3.12",
        "A composite instruction's result has the type of the part that it extracts, or of the composite that \
         it makes.";
    error OPERAND_TYPE = "composite/operand-type", "SPIR-V 3.3.12",
        "The composites, parts and indexes that a composite instruction takes have the types that its result \
         calls for.";
    error INDEX_COUNT = "composite/index-count", "SPIR-V 2.17, 3.3.12",
        "OpCompositeExtract and OpCompositeInsert have between 1 and 255 indexes.";
    error TOO_DEEP = "composite/index-into-non-composite", "SPIR-V 3.3.12",
        "Each index of OpCompositeExtract and OpCompositeInsert selects a part of a composite.";
    error OUT_OF_BOUNDS = "composite/index-out-of-bounds", "SPIR-V 3.3.12",
        "A literal index names a member, element, column or component that exists.";
    error SHUFFLE_COUNT = "composite/shuffle-count", "SPIR-V 3.3.12",
        "OpVectorShuffle lists one source for each component of its result.";
}

const MAX_INDEXES: usize = 255;
const VECTOR: Pattern = ANY.vector();

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::CompositeExtract], check_extract),
        (&[Op::CompositeInsert], check_insert),
        (&[Op::VectorShuffle], check_shuffle),
        (&[Op::VectorExtractDynamic], check_dynamic_extract),
        (&[Op::VectorInsertDynamic], check_dynamic_insert),
    ],
    fast_paths: &[(&[Op::CompositeExtract], fast_extract), (&[Op::VectorShuffle], fast_shuffle)],
    ..Topic::of(RULES)
};

/// The type that the indexes after argument `composite` select in it; none after a report.
#[inline(always)]
fn selected_part<'c>(cx: &'c Cx, inst: Inst, composite: usize) -> Option<Ty<'c>> {
    let indexes = inst.args().get(composite + 1..).unwrap_or_default();
    if !(1..=MAX_INDEXES).contains(&indexes.len()) {
        report!(cx, INDEX_COUNT, inst, "{inst} takes 1 to {MAX_INDEXES} indexes, but has {}", indexes.len());
        return None;
    }
    let mut ty = cx.arg_type(inst, composite);
    for (at, index) in (composite + 1..).zip(indexes) {
        ty = match ty.op() {
            Op::TypeVector | Op::TypeMatrix if *index < ty.lanes() => ty.inner(),
            Op::TypeStruct if (*index as usize) < ty.member_count() => ty.member(*index as usize),
            _ => other_part(cx, inst, at, ty)?,
        };
    }
    Some(ty)
}

/// One step of `selected_part` that is rare or wrong.
#[inline(never)]
fn other_part<'c>(cx: &'c Cx, inst: Inst, at: usize, ty: Ty<'c>) -> Option<Ty<'c>> {
    let index = inst.arg(at);
    let (count, unit) = match ty.op() {
        Op::TypeArray => (ty.array_length(), "element"),
        Op::TypeVector | Op::TypeVectorIdEXT => (Some(ty.lanes().into()).filter(|lanes| *lanes != 0), "component"),
        Op::TypeMatrix => (Some(ty.lanes().into()), "column"),
        Op::TypeStruct => (Some(ty.member_count() as u64), "member"),
        Op::TypeRuntimeArray | Op::TypeNodePayloadArrayAMDX => return Some(ty.inner()),
        _ if ty.is_coop_matrix() => return Some(ty.inner()),
        _ => {
            report!(cx, TOO_DEEP, inst, "index {index} of {inst} is applied to {ty}, which has no parts").arg(at);
            return None;
        }
    };
    match count {
        Some(count) if u64::from(index) >= count => {
            let parts = Count(count, unit);
            report!(cx, OUT_OF_BOUNDS, inst, "index {index} of {inst} is out of bounds: {ty} has {parts}")
                .arg(at)
                .related(ty, "the type is declared here");
            None
        }
        _ => Some(ty.inner()),
    }
}

/// With the fast paths for constructions and shuffles, it gains 11%.
fn fast_extract(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, _, composite, first, others @ ..] = words else { return None };
    fast::require(others.len() < 8)?;
    pass.enter_body()?;
    let whole = pass.value(*composite)?;
    let reached = others.iter().try_fold(part_of(pass, whole, *first)?, |whole, index| part_of(pass, whole, *index))?;
    Some(reached == pass.define_computed(Op::CompositeExtract, words)?)
}

/// From the index of a composite type to that of its part.
#[inline(always)]
fn part_of(pass: &Indexer, whole: u32, index: u32) -> Option<u32> {
    let whole = pass.info(whole)?;
    if whole.traits.intersects(Traits::VECTOR | Traits::MATRIX | Traits::ARRAY) {
        return (index < whole.count).then_some(whole.inner);
    }
    fast::require(whole.op == Op::TypeStruct)?;
    pass.member(whole, index)
}

fn check_extract(cx: &Cx, inst: Inst) {
    if let Some(part) = selected_part(cx, inst, 0)
        && part != cx.result_type(inst)
    {
        reject_result(cx, inst, &RESULT_TYPE, format_args!("{part}, the type that its indexes select"));
    }
}

fn check_insert(cx: &Cx, inst: Inst) {
    let composite = cx.arg_type(inst, 1);
    if composite != cx.result_type(inst) {
        reject_result(cx, inst, &RESULT_TYPE, format_args!("{composite}, like Composite"));
    } else if let Some(part) = selected_part(cx, inst, 1)
        && part != cx.arg_type(inst, 0)
    {
        reject_operand(cx, inst, 0, &OPERAND_TYPE, format_args!("{part}, the type that the indexes select"));
    }
}

fn fast_shuffle(pass: &mut Indexer, words: &[u32]) -> Outcome {
    let [_, _, _, first, second, sources @ ..] = words else { return None };
    pass.enter_body()?;
    let types = [pass.value(*first)?, pass.value(*second)?, pass.define_computed(Op::VectorShuffle, words)?];
    let [Some(first), Some(second), Some(result)] = types.map(|ty| pass.info(ty)) else { return Some(false) };
    let total = first.count.saturating_add(second.count);
    let is_valid = (result.traits & first.traits & second.traits).contains(Traits::VECTOR)
        && (first.inner, second.inner) == (result.inner, result.inner)
        && result.has_equal_parts(sources.len())
        && sources.iter().all(|source| *source < total);
    Some(is_valid)
}

fn check_shuffle(cx: &Cx, inst: Inst) {
    /// Leaves a component of the result undefined.
    const NO_SOURCE: u32 = u32::MAX;
    let (result, sources) = (cx.result_type(inst), inst.args().get(2..).unwrap_or_default());
    if !result_fits(cx, inst, VECTOR, &RESULT_TYPE) {
        return;
    }
    if sources.is_empty() || !lanes_agree(result.lanes(), sources.len() as u32) {
        let listed = Count(sources.len(), "component");
        report!(cx, SHUFFLE_COUNT, inst, "{inst} lists {listed}, but its Result Type is {result}").result_type();
    }
    let vectors = [cx.arg_type(inst, 0), cx.arg_type(inst, 1)];
    if let Some(index) = vectors.iter().position(|vector| !vector.is_vector() || vector.inner() != result.inner()) {
        let wanted = format_args!("a vector of {}, like the Result Type", result.inner());
        reject_operand(cx, inst, index, &OPERAND_TYPE, wanted);
        return;
    }
    let [first, second] = vectors.map(Ty::lanes);
    let total = first.saturating_add(second);
    if let Some(at) = sources.iter().position(|source| *source >= total && *source != NO_SOURCE)
        && first != 0
        && second != 0
    {
        let source = inst.arg(2 + at);
        report!(cx, OUT_OF_BOUNDS, inst, "component {source} of {inst} is out of bounds: the two vectors have {total}")
            .arg(2 + at);
    }
}

fn check_dynamic_extract(cx: &Cx, inst: Inst) {
    let vector = cx.arg_type(inst, 0);
    if operand_fits(cx, inst, 0, VECTOR, &OPERAND_TYPE) && vector.inner() != cx.result_type(inst) {
        let finding = report!(
            cx,
            RESULT_TYPE,
            inst,
            "the Result Type of {inst} must be {}, a component of {vector}, but it is {}",
            vector.inner(),
            cx.result_type(inst)
        );
        blame(cx, finding, inst, 0).result_type().poisons();
    }
    cx.expect(inst, 1, INT, &OPERAND_TYPE);
}

fn check_dynamic_insert(cx: &Cx, inst: Inst) {
    let component = cx.result_type(inst).inner();
    if result_fits(cx, inst, VECTOR, &RESULT_TYPE)
        && operand_fits(cx, inst, 0, SAME_AS_RESULT, &OPERAND_TYPE)
        && cx.arg_type(inst, 1) != component
    {
        reject_operand(cx, inst, 1, &OPERAND_TYPE, format_args!("{component}, a component of the Result Type"));
    }
    cx.expect(inst, 2, INT, &OPERAND_TYPE);
}
