//! `OpSpecConstantOp`.

use spvcheck_module::pointers::Chain;

use super::check_operation;
use super::storage_only::forbid_storage_only_result;
use crate::prelude::*;

rules! {
    error UNAVAILABLE = "spec-constant/operation-unavailable", "SPIR-V 3.3.7",
        "OpSpecConstantOp does float arithmetic, casts and access chains only with the Kernel capability, and \
         OpQuantizeToF16 only with Shader. Shaders have OpUConvert from SPIR-V 1.4.";
    error NOT_A_VALUE = "spec-constant/operand-not-a-value", "SPIR-V 3.3.7",
        "The operation of OpSpecConstantOp takes a type only where the instruction of that opcode does.";
    error MATRIX_LENGTH = "spec-constant/matrix-length-type", "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_matrix",
        "The length of a cooperative matrix is a 32-bit unsigned integer, taken from the matching kind of matrix type.";
    pedantic NOT_CONSTANT = "spec-constant/non-constant-operand", "SPIR-V 3.3.7",
        "The operands of OpSpecConstantOp are constants or undefined values. The base of an access chain can be a \
         global variable.",
        evidence Evidence::compiler("clang's SPIR-V back end casts a global variable so, where its address initializes another.");
    warning ACCESS_CHAIN = "spec-constant/access-chain-type", "SPIR-V 3.3.7, 3.3.8",
        "An access chain in OpSpecConstantOp goes from a pointer, by integer indexes, to a pointer to the selected \
         part in the same storage class.",
        evidence Evidence::compiler("llvm-spirv and clang write such chains where the address of an element initializes a global \
         variable.");
}

pub(super) static TOPIC: Topic = Topic { handlers: &[(&[Op::SpecConstantOp], check_spec_op)], ..Topic::of(RULES) };
#[rustfmt::skip]
const KERNEL_ONLY: &[Op] = &[
    Op::ConvertFToS, Op::ConvertSToF, Op::ConvertFToU, Op::ConvertUToF, Op::ConvertPtrToU, Op::ConvertUToPtr,
    Op::GenericCastToPtr, Op::PtrCastToGeneric, Op::Bitcast, Op::FNegate, Op::FAdd, Op::FSub, Op::FMul, Op::FDiv,
    Op::FRem, Op::FMod,
];

fn check_spec_op(cx: &Cx, inst: Inst) {
    let operation = inst.as_operation();
    check_availability(cx, inst, operation.op);
    forbid_storage_only_result(cx, inst);
    match operation.op {
        Op::CooperativeMatrixLengthKHR => check_matrix_length(cx, operation, Op::TypeCooperativeMatrixKHR),
        Op::CooperativeMatrixLengthNV => check_matrix_length(cx, operation, Op::TypeCooperativeMatrixNV),
        _ if !operands_are_values(cx, operation) => {}
        op => match Chain::of(op) {
            Some(parts) => check_access_chain(cx, operation, parts),
            None => check_operation(cx, operation),
        },
    }
}

fn check_availability(cx: &Cx, inst: Inst, op: Op) {
    let needed = match op {
        Op::QuantizeToF16 if !cx.has(Capability::Shader) => "the capability Shader",
        _ if cx.has(Capability::Kernel) => return,
        Op::UConvert if cx.version() < Version::V1_4 && !cx.has_extension(Extension::SPV_AMD_gpu_shader_int16) => {
            "SPIR-V 1.4, the capability Kernel or the extension SPV_AMD_gpu_shader_int16"
        }
        _ if KERNEL_ONLY.contains(&op) || Chain::of(op).is_some() => "the capability Kernel",
        _ => return,
    };
    report!(cx, UNAVAILABLE, inst, "{inst} needs {needed} to perform {op}").arg(0);
}

/// False after an error. One that is a value but no constant is tolerated.
fn operands_are_values(cx: &Cx, operation: Inst) -> bool {
    let (first, end) = match operation.op {
        Op::CompositeExtract => (0, 1),
        Op::CompositeInsert | Op::VectorShuffle => (0, 2),
        op => (Chain::of(op).map_or(0, Chain::base), usize::MAX),
    };
    for (index, id) in operation.ids_from(first).take_while(|(index, _)| *index < end) {
        let source = cx.op_of(id);
        if !cx.is(id, IdFlags::VALUE) {
            report!(cx, NOT_A_VALUE, operation, "{operation} takes a value here, but {id} comes from {source}")
                .arg(index);
            return false;
        }
        let is_base = index == first && Chain::of(operation.op).is_some() && cx.is(id, IdFlags::GLOBAL_VARIABLE);
        if !cx.is_constant(id) && !is_base && !matches!(source, Op::Undef | Op::PoisonKHR) {
            report!(cx, NOT_CONSTANT, operation, "OpSpecConstantOp takes constants, but {id} comes from {source}")
                .arg(index)
                .related(cx.def(id), format_args!("{id} is defined here"));
        }
    }
    true
}

fn check_matrix_length(cx: &Cx, operation: Inst, matrix: Op) {
    cx.expect_result(operation, UINT32, &MATRIX_LENGTH);
    let (id, found) = (operation.id(0), cx.op_of(operation.id(0)));
    if found != matrix {
        report!(cx, MATRIX_LENGTH, operation, "{operation} takes an {matrix}, but {id} comes from {found}").arg(0);
    }
}

fn check_access_chain(cx: &Cx, chain: Inst, parts: Chain) {
    let base = parts.base();
    let (result, pointer) = (cx.result_type(chain), cx.arg_type(chain, base));
    if !pointer.is_pointer() {
        cx.expect(chain, base, POINTER, &ACCESS_CHAIN);
        return;
    }
    let mut part = parts.start(cx, chain);
    for (at, id) in chain.ids_from(base + 1) {
        let outer = part;
        part = match cx.constant(id).and_then(|index| usize::try_from(index).ok()) {
            _ if !cx.type_of(id).is_int_scalar() => cx.ty(Id(0)),
            _ if parts.has_element && at == base + 1 => continue,
            index if outer.is_struct() => outer.member(index.unwrap_or(usize::MAX)),
            _ if outer.is_array() || outer.is_vector() || outer.is_matrix() || outer.is_coop_matrix() => outer.inner(),
            _ => cx.ty(Id(0)),
        };
        if !part.exists() {
            report!(cx, ACCESS_CHAIN, chain, "index {id} of {chain} selects no part of {outer}").arg(at);
            return;
        }
    }
    if result.storage() != pointer.storage() || base == 0 && result.pointee() != part {
        let storage = pointer.storage().unwrap_or_default();
        report!(
            cx,
            ACCESS_CHAIN,
            chain,
            "{chain} yields a {storage} pointer to {part}, but its Result Type is {result}"
        )
        .result_type();
    }
}
