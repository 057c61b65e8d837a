//! What the types around an access chain say of each other.

use spvcheck_module::DecorationList;
use spvcheck_module::pointers::Chain;

use crate::prelude::*;

rules! {
    error STRIDE = "access-chain/result-stride", "SPIR-V OpAccessChain",
        "Where a chain ends at an array's element, an ArrayStride on its pointer type is that of the array. For an array \
         of blocks, see decoration/stride-on-block-pointer.";
    pedantic BASE = "access-chain/base-not-a-composite", "SPIR-V OpAccessChain", "An access chain starts from a composite, even without indexes.",
        evidence Evidence::KHRONOS_TESTS;
    pedantic NULL_INDEX = "access-chain/null-member-index", "SPIR-V OpAccessChain", "An index into a struct is an OpConstant, not an OpConstantNull.",
        evidence Evidence::compiler("clang's SPIR-V back end selects the first member of a struct with OpConstantNull.");
}

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(&[&BASE, &NULL_INDEX]),
    handlers: &[(
        &[Op::AccessChain, Op::InBoundsAccessChain, Op::PtrAccessChain, Op::InBoundsPtrAccessChain],
        check_chain,
    )],
    ..Topic::of(&[])
};

pub(super) static STRIDE_TOPIC: Topic = Topic { module: &[check_strides], ..Topic::of(RULES) };

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let Some(chain) = Chain::of(inst.op) else { return Ok(()) };
    let start = chain.start(cx, inst);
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
    Ok(())
}

fn check_strides(cx: &Cx<'_>) {
    let has_stride = |ty: Ty<'_>| ty.is_pointer() && ty.decorations().has(Decoration::ArrayStride);
    if cx.decoration_kinds & DecorationList::bit(Decoration::ArrayStride) == 0
        || cx.findings.has_errors()
        || !cx.types().any(has_stride)
    {
        return;
    }
    for inst in cx.code() {
        if let Some(chain) = Chain::of(inst.op).filter(|chain| !chain.is_untyped) {
            check_stride(cx, inst, chain);
        }
    }
}

fn check_stride(cx: &Cx<'_>, inst: Inst<'_>, chain: Chain) {
    if let Some(stride) = cx.result_type(inst).decorations().get(Decoration::ArrayStride)
        && let Some((array, _)) =
            chain.steps(cx, inst).last().filter(|(ty, _)| ty.is_array() && !ty.without_arrays().is_block())
    {
        let (found, id) = (stride.value(), array.id());
        let finding = match array.decorations().value(Decoration::ArrayStride) {
            Some(wanted) if wanted == found => return,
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
}
