//! What SPV_KHR_untyped_pointers asks beyond the rules that it shares with typed pointers.

use foldhash::HashSet;
use spvcheck_module::pointers::{Chain, original_of};

use crate::prelude::*;

rules! {
    error MATRIX = "untyped-pointer/matrix-without-struct", "SPV_KHR_untyped_pointers",
        "A matrix's layout is on the member that holds it. So in a shader, an untyped pointer is used as a matrix only \
         where access chains lead to it from a struct.",
        lenient [Leniency::on(Evidence::KHRONOS_TESTS, &[Op::Store])];
    error LENGTH = "untyped-pointer/array-length", "SPV_KHR_untyped_pointers",
        "OpUntypedArrayLengthKHR measures a Block, through a pointer to the start of a descriptor's buffer.";
    error OPTIONS = "untyped-pointer/optional-operands", "SPV_KHR_untyped_pointers",
        "A prefetch has all three hints or none: read or write (0 or 1), locality (0 to 3) and cache (0 or 1). An \
         asynchronous copy has memory operands for both pointers or neither.";
    error TEXEL = "untyped-pointer/texel-pointer", "SPV_EXT_descriptor_heap",
        "OpUntypedImageTexelPointerEXT takes and gives untyped pointers.";
    error PREFETCH = "pointer/prefetch-operand", "SPV_KHR_untyped_pointers",
        "OpUntypedPrefetchKHR takes a CrossWorkgroup pointer, an integer size, and hints that are integer constants.";
}

const UNTYPED: Pattern = ANY.forms(Traits::UNTYPED_POINTER);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::UntypedArrayLengthKHR], check_length),
        (&[Op::UntypedPrefetchKHR], check_prefetch),
        (&[Op::UntypedGroupAsyncCopyKHR], check_copy),
        (&[Op::UntypedImageTexelPointerEXT], |cx, inst| {
            cx.expect(inst, 1, UNTYPED, &TEXEL);
            cx.expect_result(inst, UNTYPED, &TEXEL);
        }),
    ],
    module: &[check_matrices],
    capabilities: &[Capability::UntypedPointersKHR],
    ..Topic::of(RULES)
};

fn check_length(cx: &Cx<'_>, inst: Inst<'_>) {
    let (structure, pointer) = (cx.ty(inst.id(0)), cx.def(original_of(cx, inst.id(1))));
    if structure.is_struct() && !structure.is_block() {
        report!(cx, LENGTH, inst, "{inst} measures a Block, but {structure} is none")
            .arg(0)
            .declaration(cx, structure.id());
    }
    let enters_buffer =
        |(ty, index): (Ty<'_>, Id)| !ty.without_arrays().is_block() && cx.constant(index).is_some_and(|at| at != 0);
    let skips_members = |(ty, index): (Ty<'_>, Id)| {
        let member = cx.constant(index).filter(|_| ty.is_struct());
        member
            .and_then(|at| ty.member_decorations(at as usize).value(Decoration::Offset))
            .is_some_and(|offset| offset != 0)
    };
    let is_inside = |step: (Ty<'_>, Id)| if step.0.is_struct() { skips_members(step) } else { enters_buffer(step) };
    // A physical pointer comes from no descriptor, so its buffer starts wherever it points.
    if cx.arg_type(inst, 1).storage() != Some(StorageClass::PhysicalStorageBuffer)
        && let Some(chain) = Chain::of(pointer.op)
        && cx.afford(pointer.arg_count(), inst)
        && chain.steps(cx, pointer).any(is_inside)
    {
        report!(cx, LENGTH, inst, "{inst} needs the start of a buffer, but {} points further in", inst.id(1))
            .arg(1)
            .declaration(cx, pointer.result());
    }
}

fn check_copy(cx: &Cx<'_>, inst: Inst<'_>) {
    const MASK: usize = 7;
    let bits = (0..u32::BITS).filter_map(|bit| Kind::MemoryAccess.enumerant(inst.arg(MASK) & 1 << bit));
    if inst.arg_count() == MASK + 1 + bits.map(|operand| operand.parameters().len()).sum::<usize>() {
        report!(cx, OPTIONS, inst, "{inst} has memory operands for Destination, so it needs them for Source too")
            .arg(MASK);
    }
}

fn check_matrices(cx: &Cx<'_>) {
    if !cx.has(Capability::Shader) || !cx.declared_types.contains(Contains::MATRIX) {
        return;
    }
    let mut from_struct = HashSet::default();
    for inst in cx.code() {
        let (arg, used_as) = match (inst.op, Chain::of(inst.op)) {
            (Op::Load, _) => (0, cx.result_type(inst)),
            (Op::Store, _) => (0, cx.arg_type(inst, 1)),
            (Op::CopyObject, _) if from_struct.contains(&inst.id(0)) => {
                from_struct.insert(inst.result());
                continue;
            }
            (_, Some(chain)) => {
                if from_struct.contains(&inst.id(chain.base())) || chain.steps(cx, inst).any(|(ty, _)| ty.is_struct()) {
                    from_struct.insert(inst.result());
                }
                (chain.base(), cx.ty(inst.id(0)))
            }
            _ => continue,
        };
        let (id, pointer) = (inst.id(arg), cx.arg_type(inst, arg));
        let is_laid_out = !matches!(pointer.storage(), Some(StorageClass::Function | StorageClass::Private));
        if pointer.is_untyped_pointer()
            && is_laid_out
            && used_as.without_arrays().is_matrix()
            && !from_struct.contains(&id)
        {
            report!(cx, MATRIX, inst, "{inst} uses {id} as {used_as}, but no access chain leads there from a struct")
                .arg(arg)
                .declaration(cx, id);
            // What is derived from it has the same fault.
            from_struct.insert(inst.result());
        }
    }
}

fn check_prefetch(cx: &Cx, inst: Inst) {
    let pointer = cx.arg_type(inst, 0);
    if pointer.storage() != Some(StorageClass::CrossWorkgroup) {
        report!(cx, PREFETCH, inst, "{inst} needs a CrossWorkgroup pointer, but {} is {pointer}", inst.id(0)).arg(0);
    }
    cx.expect(inst, 1, INT, &PREFETCH);
    for hint in 2..inst.arg_count() {
        cx.expect(inst, hint, INT.constant(), &PREFETCH);
    }
    const FIRST: usize = 2;
    const HIGHEST: [u64; 3] = [1, 3, 1];
    for ((arg, id), highest) in inst.ids_from(FIRST).zip(HIGHEST) {
        if let Some(value) = cx.constant(id).filter(|value| *value > highest) {
            report!(
                cx,
                OPTIONS,
                inst,
                "{} of {inst} must be from 0 to {highest}, but it is {value}",
                inst.arg_name(arg)
            )
            .arg(arg);
        }
    }
    if let given @ (1 | 2) = inst.ids_from(FIRST).len() {
        report!(cx, OPTIONS, inst, "{inst} takes all three hints or none, but it has {given}").arg(FIRST);
    }
}
