//! The fast path of the walk: a common decoration, in a place where neither the table nor a handler in
//! `Topic::fast_path_decorations` objects to it. It saves 5% of the instructions on real modules.

use Decoration as D;
use StorageClass as S;

use crate::prelude::*;

/// The decorations that pass on one kind of target, and two that cannot both be there.
struct Accepted {
    kinds: u64,
    conflicting: u64,
}

const fn accepted(kinds: &[D], conflicting: [D; 2]) -> Accepted {
    Accepted { kinds: DecorationList::own_bits(kinds), conflicting: DecorationList::own_bits(&conflicting) }
}

const MEMBER: Accepted = accepted(
    &[
        D::Offset,
        D::MatrixStride,
        D::RowMajor,
        D::ColMajor,
        D::RelaxedPrecision,
        D::NonWritable,
        D::NonReadable,
        D::BuiltIn,
    ],
    [D::RowMajor, D::ColMajor],
);
const BLOCKS: [D; 2] = [D::Block, D::BufferBlock];
const NOTHING: Accepted = accepted(&[], BLOCKS);
const STRUCT: Accepted = accepted(&BLOCKS, BLOCKS);
const STRIDED: Accepted = accepted(&[D::ArrayStride], BLOCKS);
const SPEC_CONSTANT: Accepted = accepted(&[D::SpecId, D::RelaxedPrecision], BLOCKS);
const INTERFACE: Accepted = accepted(
    &[
        D::Location,
        D::BuiltIn,
        D::Flat,
        D::NoPerspective,
        D::Centroid,
        D::Invariant,
        D::Constant,
        D::RelaxedPrecision,
        D::LinkageAttributes,
    ],
    [D::Flat, D::NoPerspective],
);
const RESOURCE: Accepted = accepted(&[D::Binding, D::DescriptorSet, D::RelaxedPrecision], BLOCKS);
const GROUP: Accepted = accepted(&[D::FuncParamAttr], BLOCKS);
const PARAMETER: Accepted = accepted(&[D::FuncParamAttr, D::RelaxedPrecision, D::Alignment], BLOCKS);
const VALUE: Accepted =
    accepted(&[D::RelaxedPrecision, D::NoContraction, D::Alignment], [D::NoContraction, D::FPFastMathMode]);

/// Those that pass only with some values, or on some types.
const CONDITIONAL: u64 =
    OF_MATRICES | DecorationList::own_bits(&[D::BuiltIn, D::Alignment, D::FuncParamAttr, D::LinkageAttributes]);
const OF_MATRICES: u64 = DecorationList::own_bits(&[D::MatrixStride, D::RowMajor, D::ColMajor]);

/// Places in `all_decorations`, each with whether that decoration passes.
pub(super) type Visits = SmallVec<[(u32, bool); 16]>;

/// In order, those that do not pass, and those whose `DecorationList::bit` is `wanted`.
#[inline]
pub(super) fn add_visits(cx: &Cx, wanted: u64, visits: &mut Visits) {
    if cx.findings.has_errors() || cx.has_unlinked_decorations {
        return visits.extend((0..cx.decoration_records.len() as u32).map(|rank| (rank, false)));
    }
    for (first, all) in cx.decorations_by_subject() {
        let passing = passing_kinds(cx, first, all);
        if all.summary() & (wanted | !passing) != 0 {
            add_visits_of_subject(visits, all, wanted, passing);
        }
    }
    visits.sort_unstable_by_key(|(rank, _)| *rank);
}

#[inline(never)]
fn add_visits_of_subject(visits: &mut Visits, all: Decorations, wanted: u64, passing: u64) {
    for (rank, kind) in all.ranks() {
        if DecorationList::bit(kind) & (wanted | !passing) != 0 {
            visits.push((rank, DecorationList::bit(kind) & passing != 0));
        }
    }
}

/// Those that pass on the subject of `decorated`, which has `all`; none if any is repeated or two conflict.
#[inline(always)]
fn passing_kinds(cx: &Cx, decorated: Decorated, all: Decorations) -> u64 {
    let (&Accepted { kinds, conflicting }, summary) = (accepted_on(cx, decorated), all.summary());
    let passes = summary & conflicting != conflicting
        && !all.has_repeats()
        && (summary & CONDITIONAL == 0 || meet_conditions(cx, decorated, all));
    if passes { kinds } else { 0 }
}

#[inline(always)]
fn meet_conditions(cx: &Cx, decorated: Decorated, all: Decorations) -> bool {
    let (target, is_matrix) = (decorated.target, |ty: Ty| ty.without_arrays().is_matrix());
    let suits =
        |attribute| attribute != FunctionParameterAttribute::Sret.0 && cx.is(target, IdFlags::POINTER | IdFlags::OTHER);
    (!all.has(D::Alignment) || cx.is(target, IdFlags::POINTER))
        && (all.summary() & OF_MATRICES == 0 || Subject::of(decorated).member_type(cx).is_some_and(is_matrix))
        && all.value(D::BuiltIn) != Some(BuiltIn::WorkgroupSize.0)
        && all.value(D::FuncParamAttr).is_none_or(suits)
        && (!all.has(D::LinkageAttributes)
            || cx.is(target, IdFlags::GLOBAL_VARIABLE) && cx.def(target).arg_count() == 1)
}

#[inline(always)]
fn accepted_on(cx: &Cx, decorated: Decorated) -> &'static Accepted {
    if decorated.member().is_some() {
        return &MEMBER;
    }
    let def = cx.defs.get(decorated.target);
    match def.op {
        Op::Variable => match cx.type_at(def.ty).storage() {
            Some(S::Input | S::Output) => &INTERFACE,
            Some(S::Uniform | S::UniformConstant | S::StorageBuffer) => &RESOURCE,
            _ => &VALUE,
        },
        Op::TypeStruct => &STRUCT,
        Op::TypeArray | Op::TypeRuntimeArray | Op::TypePointer => &STRIDED,
        Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse => &SPEC_CONSTANT,
        Op::DecorationGroup => &GROUP,
        Op::FunctionParameter => &PARAMETER,
        _ if def.is(IdFlags::VALUE) => &VALUE,
        _ => &NOTHING,
    }
}
