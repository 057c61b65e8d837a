//! Carries out an instruction on one component of each operand.

use spvcheck_grammar::{ExtSet, Glsl, Op, Version};

use crate::constants::{evaluate, float, signed};
use crate::{Inst, Module};

fn glsl(module: &Module<'_>, inst: Inst<'_>) -> Option<Glsl> {
    module.ext_inst_of(inst.result()).filter(|(set, _)| *set == ExtSet::Glsl).map(|(_, number)| Glsl(number))
}

/// Whether each component of the result depends on that component of the operands alone.
pub(super) fn is_componentwise(module: &Module<'_>, inst: Inst<'_>) -> bool {
    use Glsl as G;
    let (result, first) = (module.result_type(inst), module.arg_type(inst, 0));
    match glsl(module, inst) {
        Some(function) => {
            matches!(function, G::UMin | G::SMin | G::UMax | G::SMax | G::UClamp | G::SClamp | G::SAbs | G::Floor)
        }
        None => {
            (result.is_scalar() || result.is_vector())
                && (first.is_scalar() || first.is_vector())
                && result.lanes() == first.lanes()
                && inst.op != Op::VectorTimesMatrix
        }
    }
}

/// `None` where the result is undefined, or the instruction is not one of those known here.
pub(crate) fn compute(module: &Module<'_>, inst: Inst<'_>, operands: &[u64]) -> Option<u64> {
    let (source, result) = (module.arg_type(inst, 0).scalar(), module.result_type(inst).scalar());
    if source.width() > 64 {
        return None;
    }
    let operands = operands.iter().copied();
    if let Some(function) = glsl(module, inst) {
        let is_signed = matches!(function, Glsl::SMin | Glsl::SMax | Glsl::SClamp);
        let order = |bits: &u64| if is_signed { i128::from(signed(*bits, source)) } else { i128::from(*bits) };
        let operand = |index| operands.clone().nth(index);
        return match function {
            Glsl::UMin | Glsl::SMin => operands.min_by_key(order),
            Glsl::UMax | Glsl::SMax => operands.max_by_key(order),
            Glsl::UClamp | Glsl::SClamp => {
                Some(std::cmp::min_by_key(operands.clone().take(2).max_by_key(order)?, operand(2)?, order))
            }
            Glsl::SAbs => Some(signed(operand(0)?, source).unsigned_abs()),
            _ => Some((float(operand(0)?, source).filter(|_| source.width() == 32)?.floor() as f32).to_bits().into()),
        };
    }
    let operands: smallvec::SmallVec<[u64; 3]> = operands.collect();
    let compared = || float(*operands.first()?, source)?.partial_cmp(&float(*operands.get(1)?, source)?);
    // A kernel's specialization constants can do the most, float arithmetic included.
    let fold = |op| evaluate(op, &operands, source, result, true, Version::LATEST);
    match inst.op {
        Op::FOrdEqual | Op::FUnordEqual => Some(compared()?.is_eq().into()),
        Op::FOrdNotEqual | Op::FUnordNotEqual => Some(compared()?.is_ne().into()),
        Op::FOrdLessThan | Op::FUnordLessThan => Some(compared()?.is_lt().into()),
        Op::FOrdLessThanEqual | Op::FUnordLessThanEqual => Some(compared()?.is_le().into()),
        Op::FOrdGreaterThan | Op::FUnordGreaterThan => Some(compared()?.is_gt().into()),
        Op::FOrdGreaterThanEqual | Op::FUnordGreaterThanEqual => Some(compared()?.is_ge().into()),
        Op::VectorTimesScalar => fold(Op::FMul),
        op => fold(op),
    }
}
