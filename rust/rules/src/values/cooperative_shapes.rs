//! The shapes of cooperative matrices and vectors in instructions that work component by component.

use super::{blame, lanes_agree};
use crate::prelude::*;

rules! {
    error SHAPE = "cooperative/operand-shape", "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_vector",
        "In arithmetic and conversions, a cooperative matrix has the scope, rows, columns and use of the result, \
         and a cooperative vector has its number of components.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

/// The arguments of a cooperative matrix type after its component type. The NV type lacks the last.
const PARAMETERS: [&str; 4] = ["scope", "number of rows", "number of columns", "use"];
const USE: usize = 4;

/// The form that operands must share with a cooperative result.
#[inline]
pub(super) fn form_of(result: Ty) -> Option<Traits> {
    Some(result.traits() & (Traits::COOP_MATRIX | Traits::ID_VECTOR)).filter(|form| !form.is_empty())
}

/// Whether argument `index`, which has the form of the result, can have its shape too. If not, it has been reported.
pub(super) fn shape_fits(cx: &Cx, inst: Inst, index: usize) -> bool {
    let (result, operand, id) = (cx.result_type(inst), cx.arg_type(inst, index), inst.id(index));
    let difference = if result.is_coop_matrix() {
        if inst.op.class() == Some(Class::Conversion) && cx.has(Capability::CooperativeMatrixConversionsEXT) {
            // These can change the use and transpose, by rules that Khronos's registry does not have yet.
            return true;
        }
        (1..).zip(PARAMETERS).find_map(|(at, name)| {
            let (found, wanted) = (cx.constant(operand.def().id(at))?, cx.constant(result.def().id(at))?);
            let is_converted = at == USE && may_change_use(cx, inst, found);
            (found != wanted && !is_converted).then_some((name, found, wanted))
        })
    } else {
        let (found, wanted) = (operand.lanes(), result.lanes());
        (!lanes_agree(found, wanted)).then_some(("number of components", found.into(), wanted.into()))
    };
    let Some((name, found, wanted)) = difference else { return true };
    let finding =
        report!(cx, SHAPE, inst, "the {name} of {id} is {found}, but {inst} needs that of its result, {wanted}");
    blame(cx, finding, inst, index);
    false
}

fn may_change_use(cx: &Cx, inst: Inst, from: u64) -> bool {
    from == CooperativeMatrixUse::MatrixAccumulatorKHR.0.into()
        && cx.has(Capability::CooperativeMatrixConversionsNV)
        && inst.op.class() == Some(Class::Conversion)
        && inst.op != Op::Bitcast
}
