//! Carries out an instruction on one component of each operand.

use spvcheck_grammar::{ExtSet, Glsl, Op, Version};

use crate::constants::{evaluate, float, signed};
use crate::{Inst, Module, Ty};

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

/// An instruction with its types looked up, to be carried out on one component of each operand.
#[derive(Clone, Copy)]
pub(crate) struct Operation<'m> {
    op: Op,
    glsl: Option<Glsl>,
    source: Ty<'m>,
    result: Ty<'m>,
}

impl<'m> Operation<'m> {
    pub(crate) fn of(module: &'m Module<'m>, inst: Inst<'_>) -> Self {
        let (source, result) = (module.arg_type(inst, 0).scalar(), module.result_type(inst).scalar());
        Self { op: inst.op, glsl: glsl(module, inst), source, result }
    }

    /// `None` where the result is undefined, or the instruction is not one of those known here.
    pub(crate) fn compute(self, operands: &[u64]) -> Option<u64> {
        let Self { op, glsl, source, result } = self;
        let compared = || float(*operands.first()?, source)?.partial_cmp(&float(*operands.get(1)?, source)?);
        // A kernel's specialization constants can do the most, float arithmetic included.
        let fold = |op| evaluate(op, operands, source, result, true, Version::LATEST);
        match op {
            _ if source.width() > 64 => None,
            Op::ExtInst => compute_glsl(glsl?, operands, source),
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
}

fn compute_glsl(function: Glsl, operands: &[u64], ty: Ty<'_>) -> Option<u64> {
    let is_signed = matches!(function, Glsl::SMin | Glsl::SMax | Glsl::SClamp);
    let order = |bits: &u64| if is_signed { i128::from(signed(*bits, ty)) } else { i128::from(*bits) };
    let (least, greatest) = (|a, b| std::cmp::min_by_key(a, b, order), |a, b| std::cmp::max_by_key(a, b, order));
    match (function, operands) {
        (Glsl::UMin | Glsl::SMin, &[a, b]) => Some(least(a, b)),
        (Glsl::UMax | Glsl::SMax, &[a, b]) => Some(greatest(a, b)),
        (Glsl::UClamp | Glsl::SClamp, &[a, low, high]) => Some(least(greatest(a, low), high)),
        (Glsl::SAbs, &[a]) => Some(signed(a, ty).unsigned_abs()),
        (Glsl::Floor, &[a]) if ty.width() == 32 => Some((float(a, ty)?.floor() as f32).to_bits().into()),
        _ => None,
    }
}
