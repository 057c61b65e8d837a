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

/// Compilers put a target's decorations side by side, so it remembers the last target.
#[derive(Default)]
pub(super) struct FastPath {
    target: (Id, Option<u32>),
    accepted_kinds: u64,
}

impl FastPath {
    #[inline]
    pub(super) fn accepts(&mut self, cx: &Cx, decorated: Decorated) -> bool {
        if self.target != (decorated.target, decorated.member()) {
            *self =
                Self { target: (decorated.target, decorated.member()), accepted_kinds: accepted_kinds(cx, decorated) };
        }
        self.accepted_kinds & DecorationList::bit(decorated.kind) != 0
            && match decorated.kind {
                D::BuiltIn => BuiltIn(decorated.value()) != BuiltIn::WorkgroupSize,
                D::MatrixStride | D::RowMajor | D::ColMajor => {
                    Subject::of(decorated).member_type(cx).is_some_and(|ty| ty.without_arrays().is_matrix())
                }
                D::Alignment => cx.is(decorated.target, IdFlags::POINTER),
                D::FuncParamAttr => {
                    decorated.value() != FunctionParameterAttribute::Sret.0
                        && cx.is(decorated.target, IdFlags::POINTER | IdFlags::OTHER)
                }
                D::LinkageAttributes => {
                    cx.is(decorated.target, IdFlags::GLOBAL_VARIABLE) && cx.def(decorated.target).arg_count() == 1
                }
                _ => true,
            }
    }
}

/// Those that the target of `decorated` has and that pass there; none if any is repeated or two conflict.
#[inline]
fn accepted_kinds(cx: &Cx, decorated: Decorated) -> u64 {
    let def = cx.defs.get(decorated.target);
    let accepted = match def.op {
        _ if decorated.member().is_some() => MEMBER,
        Op::Variable => match cx.type_at(def.ty).storage() {
            Some(S::Input | S::Output) => INTERFACE,
            Some(S::Uniform | S::UniformConstant | S::StorageBuffer) => RESOURCE,
            _ => VALUE,
        },
        Op::TypeStruct => STRUCT,
        Op::TypeArray | Op::TypeRuntimeArray | Op::TypePointer => STRIDED,
        Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse => SPEC_CONSTANT,
        Op::DecorationGroup => GROUP,
        Op::FunctionParameter => PARAMETER,
        _ if def.is(IdFlags::VALUE) => VALUE,
        _ => return 0,
    };
    // A member that does not exist has no decorations.
    let all = Subject::of(decorated).decorations(cx);
    if all.summary() & accepted.conflicting == accepted.conflicting || all.has_repeats() {
        0
    } else {
        all.summary() & accepted.kinds
    }
}
