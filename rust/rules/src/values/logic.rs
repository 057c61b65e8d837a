//! Comparisons, Boolean logic and `OpSelect`.

use super::{operand_fits, reject_operand, reject_result};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "logical/result-type", "SPIR-V 3.3.15", "A comparison or logical instruction yields Booleans.";
    error OPERAND_TYPE = "logical/operand-type", "SPIR-V 3.3.15",
        "The operands of a comparison or logical instruction are of the kind that it takes, agree with each other, \
         and have as many components as its result.";
    error SELECT_TYPE = "select/result-type", "SPIR-V 3.3.15",
        "OpSelect chooses between scalars, vectors or pointers; from SPIR-V 1.4, also matrices, arrays and structs.";
    error SELECT_CONDITION = "select/condition-type", "SPIR-V 3.3.15",
        "The condition of OpSelect has a Boolean for each component of the result; from SPIR-V 1.4, one Boolean can \
         choose the whole result.";
    error SELECT_OBJECT = "select/object-type", "SPIR-V 3.3.15", "Both objects of OpSelect have its result type.";
    error SELECT_HANDLE = "select/image-or-sampler", "SPIR-V 2.16.1",
        "OpSelect chooses between images or samplers only under the BindlessTextureNV capability.";
}

const BOOLS: Pattern = BOOL.or_vector();
const FLOATS: Pattern = FLOAT.or_vector().lanes_of(RESULT);
const INTS: Pattern = INT.or_vector().lanes_of(RESULT);

#[rustfmt::skip]
const FLOAT_COMPARISONS: &[Op] = &[
    Op::FOrdEqual, Op::FUnordEqual, Op::FOrdNotEqual, Op::FUnordNotEqual, Op::FOrdLessThan, Op::FUnordLessThan,
    Op::FOrdGreaterThan, Op::FUnordGreaterThan, Op::FOrdLessThanEqual, Op::FUnordLessThanEqual,
    Op::FOrdGreaterThanEqual, Op::FUnordGreaterThanEqual, Op::LessOrGreater, Op::Ordered, Op::Unordered,
];
#[rustfmt::skip]
const INT_COMPARISONS: &[Op] = &[
    Op::IEqual, Op::INotEqual, Op::UGreaterThan, Op::SGreaterThan, Op::UGreaterThanEqual, Op::SGreaterThanEqual,
    Op::ULessThan, Op::SLessThan, Op::ULessThanEqual, Op::SLessThanEqual,
];

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (FLOAT_COMPARISONS, sig(BOOLS, &[FLOATS, same_as(0)])),
            (INT_COMPARISONS, sig(BOOLS, &[INTS, INTS.lanes_of(0).width_of(0)])),
            (&[Op::Any, Op::All], sig(BOOL, &[BOOL.vector()])),
            (&[Op::IsNan, Op::IsInf, Op::IsFinite, Op::IsNormal, Op::SignBitSet], sig(BOOLS, &[FLOATS])),
            (
                &[Op::LogicalEqual, Op::LogicalNotEqual, Op::LogicalOr, Op::LogicalAnd, Op::LogicalNot],
                sig(BOOLS, &[SAME_AS_RESULT, SAME_AS_RESULT]),
            ),
        ],
    }],
    handlers: &[(&[Op::Select], check_select)],
    fast_paths: &[
        (FLOAT_COMPARISONS, |pass, words| fast_comparison(pass, words, Traits::IEEE_FLOAT)),
        (INT_COMPARISONS, |pass, words| fast_comparison(pass, words, Traits::INT)),
    ],
    ..Topic::of(RULES)
};

/// Gains about 1%, and over 4% with the fast paths for branches, returns and phis.
#[inline(always)]
fn fast_comparison(pass: &mut Indexer, words: &[u32], class: Traits) -> Outcome {
    let [first, _, _, left, right] = words else { return None };
    pass.opcode(Op(*first as u16))?;
    pass.enter_body()?;
    let (left, right, ty) = (pass.value(*left)?, pass.value(*right)?, pass.define_computed(Op(*first as u16), words)?);
    let Some((result, operand)) = pass.info(ty).zip(pass.info(left)) else { return Some(false) };
    let is_valid = (left == right)
        & (result.traits & operand.traits).intersects(Traits::SCALAR | Traits::VECTOR)
        & (result.count == operand.count)
        & result.traits.contains(Traits::BOOL)
        & operand.traits.intersects(class);
    Some(is_valid)
}

fn check_select(cx: &Cx, inst: Inst) {
    let (result, condition) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if !result.has(Traits::SCALAR | Traits::ANY_VECTOR) && !is_selectable(cx, inst, result) {
        return;
    }
    if !condition.is_bool_scalar() {
        cx.expect(inst, 0, if result.is_vector() { BOOLS.lanes_of(RESULT) } else { BOOL }, &SELECT_CONDITION);
    } else if result.is_vector() && result.lanes() != 1 && cx.version() < Version::V1_4 {
        let wanted = format_args!("a Boolean vector as long as {result} before SPIR-V 1.4");
        reject_operand(cx, inst, 0, &SELECT_CONDITION, wanted);
    }
    if cx.arg_type(inst, 1) != result || cx.arg_type(inst, 2) != result {
        (1..3).all(|index| operand_fits(cx, inst, index, SAME_AS_RESULT, &SELECT_OBJECT));
    }
}

/// For a result that is no scalar or vector. False after a report that makes other checks pointless.
fn is_selectable(cx: &Cx, inst: Inst, result: Ty) -> bool {
    let takes_composites = cx.version() >= Version::V1_4;
    match result.op() {
        // Logical pointers have rules of their own.
        Op::TypePointer | Op::TypeUntypedPointerKHR => {
            if cx.addressing_model == AddressingModel::Logical
                && !result.contains(Contains::LOGICAL_POINTER)
                && !cx.has(Capability::VariablePointersStorageBuffer)
            {
                report!(cx, SELECT_TYPE, inst, "under Logical addressing, {inst} cannot choose a {result}")
                    .result_type();
            }
        }
        Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage => {
            if !cx.has(Capability::BindlessTextureNV) {
                report!(
                    cx,
                    SELECT_HANDLE,
                    inst,
                    "{inst} cannot yield {result} without the capability BindlessTextureNV"
                )
                .result_type()
                .poisons();
            }
        }
        Op::TypeMatrix | Op::TypeArray | Op::TypeStruct if takes_composites => {}
        _ => {
            let wanted = match takes_composites {
                true => "a scalar, vector, pointer, matrix, array or struct",
                false => "a scalar, vector or pointer before SPIR-V 1.4",
            };
            reject_result(cx, inst, &SELECT_TYPE, wanted);
            return false;
        }
    }
    true
}
