//! What the types around an access chain say of each other, where compilers are lax.

use super::origins::Chain;
use crate::rules::prelude::*;

rules! {
    pedantic STRIDE = "access-chain/result-stride", "SPIR-V OpAccessChain",
        "Where a chain ends at an array's element, an ArrayStride on its pointer type is that of the array.";
    pedantic BASE = "access-chain/base-not-a-composite", "SPIR-V OpAccessChain", "An access chain starts from a composite, even without indexes.";
    pedantic NULL_INDEX = "access-chain/null-member-index", "SPIR-V OpAccessChain", "An index into a struct is an OpConstant, not an OpConstantNull.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(RULES),
    handlers: &[(
        &[Op::AccessChain, Op::InBoundsAccessChain, Op::PtrAccessChain, Op::InBoundsPtrAccessChain],
        check_chain,
    )],
    ..Topic::of(RULES)
};

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(chain) = Chain::of(inst.op) else { return Ok(()) };
    let (start, result) = (chain.start(cx, inst), cx.result_type(inst));
    let is_whole = start.has(Traits::SCALAR | Traits::POINTER)
        || start.contains(Contains::HANDLE) && !start.is_array() && !start.is_struct();
    if is_whole && inst.arg_count() == 1 {
        report!(cx, BASE, inst, "the Base of {inst} must point to a composite, but {} points to {start}", inst.id(0))
            .arg(0)
            .help("use OpCopyObject, or the pointer itself");
    }
    let is_null_member = |(ty, index): (Ty<'_>, Id)| ty.is_struct() && cx.op_of(index) == Op::ConstantNull;
    if let Some(at) = chain.steps(cx, inst).position(is_null_member).map(|rank| chain.first_index() + rank) {
        report!(
            cx,
            NULL_INDEX,
            inst,
            "a member is selected by an OpConstant, but {} is an OpConstantNull",
            inst.id(at)
        )
        .arg(at);
    }
    if let Some(stride) = result.decorations().get(Decoration::ArrayStride)
        && let Some((array, _)) = chain.steps(cx, inst).last().filter(|(ty, _)| ty.is_array())
    {
        let (found, id) = (stride.value(), array.id());
        let finding = match array.decorations().value(Decoration::ArrayStride) {
            Some(wanted) if wanted == found => return Ok(()),
            Some(wanted) => report!(
                cx,
                STRIDE,
                inst,
                "the Result Type has an ArrayStride of {found}, but the array {id} has {wanted}"
            ),
            None => {
                report!(cx, STRIDE, inst, "the Result Type has an ArrayStride of {found}, but the array {id} has none")
            }
        };
        finding.result_type().related(stride, "the pointer's stride is given here").declaration(cx, id);
    }
    Ok(())
}
