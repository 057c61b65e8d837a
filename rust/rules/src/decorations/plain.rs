//! Tells at a glance that a decoration is one of the usual ones, in a place where no rule objects to it.

use Decoration as D;
use StorageClass as S;
use spvcheck_module::{DecorationList, Subject};

use crate::prelude::*;

/// The decorations that need no closer look on one kind of target, and two that cannot both be there.
struct Usual {
    kinds: u64,
    rivals: u64,
}

const fn usual(kinds: &[D], rivals: [D; 2]) -> Usual {
    Usual { kinds: DecorationList::own_bits(kinds), rivals: DecorationList::own_bits(&rivals) }
}

const MEMBER: Usual = usual(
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
const STRUCT: Usual = usual(&BLOCKS, BLOCKS);
const STRIDED: Usual = usual(&[D::ArrayStride], BLOCKS);
const SPEC_CONSTANT: Usual = usual(&[D::SpecId, D::RelaxedPrecision], BLOCKS);
const PORT: Usual = usual(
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
const RESOURCE: Usual = usual(&[D::Binding, D::DescriptorSet, D::RelaxedPrecision], BLOCKS);
const GROUP: Usual = usual(&[D::FuncParamAttr], BLOCKS);
const PARAMETER: Usual = usual(&[D::FuncParamAttr, D::RelaxedPrecision, D::Alignment], BLOCKS);
const VALUE: Usual =
    usual(&[D::RelaxedPrecision, D::NoContraction, D::Alignment], [D::NoContraction, D::FPFastMathMode]);

/// Compilers put a target's decorations side by side, so it remembers the last target.
#[derive(Default)]
pub(super) struct Glance {
    target: (Id, Option<u32>),
    usual_kinds: u64,
}

impl Glance {
    #[inline]
    pub(super) fn is_plain(&mut self, cx: &Cx, decorated: Decorated) -> bool {
        if self.target != (decorated.target, decorated.member()) {
            *self = Self { target: (decorated.target, decorated.member()), usual_kinds: usual_kinds(cx, decorated) };
        }
        self.usual_kinds & DecorationList::bit(decorated.kind) != 0
            && match decorated.kind {
                D::BuiltIn => BuiltIn(decorated.value()) != BuiltIn::WorkgroupSize,
                D::MatrixStride | D::RowMajor | D::ColMajor => {
                    super::subjects::member_type(cx, decorated).without_arrays().is_matrix()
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

/// Those that the target of `decorated` has and that are usual there; none if any is repeated or has a rival.
#[inline]
fn usual_kinds(cx: &Cx, decorated: Decorated) -> u64 {
    let def = cx.defs.get(decorated.target);
    let usual = match def.op {
        _ if decorated.member().is_some() => MEMBER,
        Op::Variable => match cx.type_at(def.ty).storage() {
            Some(S::Input | S::Output) => PORT,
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
    if all.summary() & usual.rivals == usual.rivals || all.has_repeats() { 0 } else { all.summary() & usual.kinds }
}
