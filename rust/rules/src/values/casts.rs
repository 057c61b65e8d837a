//! `OpBitcast`, and conversions to, from and between pointers.

use super::conversions::{OPERAND_TYPE, RESULT_TYPE};
use super::storage_only::forbid_storage_only_result;
use super::{blame, cooperative_shapes, operand_fits, reject_operand, reject_result, result_fits};
use crate::prelude::*;

rules! {
    error LOGICAL = "conversion/logical-pointer", "SPIR-V 3.3.11",
        "Only a physical pointer has an address that converts to or from an integer.";
    error ADDRESS_WIDTH = "conversion/address-not-64-bit", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, the integer that a PhysicalStorageBuffer pointer converts to or from has 64 bits.", vuids [4710];
    error STORAGE = "conversion/cast-storage-class", "SPIR-V 3.3.11",
        "A generic cast goes between the Generic storage class and Workgroup, CrossWorkgroup or Function.";
    error POINTEE = "conversion/cast-pointee", "SPIR-V 3.3.11", "A generic cast keeps the type that is pointed to.";
    pedantic SIGNED_ADDRESS = "conversion/signed-address", "SPIR-V 3.3.11",
        "The integer that OpConvertUToPtr takes has a Signedness of 0.",
        evidence Evidence::compiler("Slang writes it for a cast from `int64_t` to a pointer.");
    error BITCAST_STORAGE = "conversion/bitcast-storage-class", "SPIR-V 3.3.11",
        "OpBitcast from one pointer to another keeps the storage class.";
    error BITCAST_WIDTH = "conversion/bitcast-pointer-size", "SPIR-V 3.3.11",
        "The integers that OpBitcast turns a physical pointer into, or makes one from, have as many bits as an \
         address.",
        lenient [WIDE_INTEGER];
    error BITCAST_SIZE = "conversion/bitcast-size", "SPIR-V 3.3.11",
        "The operand and result of OpBitcast have the same number of bits.";
    pedantic BITCAST_UNCHANGED = "conversion/bitcast-same-type", "SPIR-V 3.3.11",
        "OpBitcast changes the type of its operand.",
        evidence Evidence::compiler("llvm-spirv casts pointers to their own type, and Mesa's Zink the texels of storage images.");
}

const WIDE_INTEGER: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "64 bits under Physical32 addressing", |module, _, inst| {
        let has_64_bits = |ty: Ty| ty.is_int() && ty.width().checked_mul(ty.lanes()) == Some(64);
        module.addressing_model == AddressingModel::Physical32
            && [module.result_type(inst), module.arg_type(inst, 0)].into_iter().any(has_64_bits)
    });

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ConvertPtrToU], check_pointer_to_integer),
        (&[Op::ConvertUToPtr], check_integer_to_pointer),
        (&[Op::PtrCastToGeneric, Op::GenericCastToPtr, Op::GenericCastToPtrExplicit], check_generic_cast),
        (&[Op::Bitcast], check_bitcast),
    ],
    ..Topic::of(RULES)
};

/// A pointer itself, or the component of a vector, which `MaskedGatherScatterINTEL` lets be a pointer.
fn component(ty: Ty) -> Ty {
    if ty.is_vector() { ty.inner() } else { ty }
}

fn holds_pointers(ty: Ty) -> bool {
    component(ty).is_pointer()
}

/// `scalar`, or a vector of them to go with a vector of pointers.
fn like(pointers: Ty, scalar: Pattern) -> Pattern {
    if pointers.is_vector() { scalar.vector() } else { scalar }
}

/// Whether the operand is a vector exactly if the result is, and as long. If not, it has been reported.
fn lanes_fit(cx: &Cx, inst: Inst) -> bool {
    let (result, operand) = (cx.result_type(inst), cx.arg_type(inst, 0));
    let lanes = |ty: Ty| ty.is_vector().then(|| ty.lanes());
    let fits = lanes(result) == lanes(operand);
    if !fits {
        let wanted = format_args!("of as many components as the Result Type ({result})");
        reject_operand(cx, inst, 0, &OPERAND_TYPE, wanted);
    }
    fits
}

fn check_pointer_to_integer(cx: &Cx, inst: Inst) {
    let pointer = cx.arg_type(inst, 0);
    if !holds_pointers(pointer) {
        cx.expect(inst, 0, POINTER, &OPERAND_TYPE);
    } else if result_fits(cx, inst, like(pointer, UINT), &RESULT_TYPE) && lanes_fit(cx, inst) {
        check_address(cx, inst, component(pointer), cx.result_type(inst));
    }
}

fn check_integer_to_pointer(cx: &Cx, inst: Inst) {
    let pointer = cx.result_type(inst);
    if !holds_pointers(pointer) {
        cx.expect_result(inst, POINTER, &RESULT_TYPE);
    } else if operand_fits(cx, inst, 0, like(pointer, INT), &OPERAND_TYPE) && lanes_fit(cx, inst) {
        check_address(cx, inst, component(pointer), cx.arg_type(inst, 0));
        cx.expect(inst, 0, like(pointer, UINT), &SIGNED_ADDRESS);
    }
}

fn check_address(cx: &Cx, inst: Inst, pointer: Ty, integer: Ty) {
    let model = cx.addressing_model;
    if model == AddressingModel::Logical || !cx.is_physical(pointer.storage().unwrap_or_default()) {
        report!(
            cx,
            LOGICAL,
            inst,
            "{inst} needs a physical pointer, but under {model} addressing a {pointer} is logical"
        )
        .related(pointer, "the pointer type is declared here")
        .poisons();
    } else if integer.width() != 64 && cx.is_vulkan() && model == AddressingModel::PhysicalStorageBuffer64 {
        report!(
            cx,
            ADDRESS_WIDTH,
            inst,
            "Vulkan needs a 64-bit integer for the address in {inst}, but it is {integer}"
        );
    }
}

fn check_generic_cast(cx: &Cx, inst: Inst) {
    const SPECIFIC: &[StorageClass] = &[StorageClass::Workgroup, StorageClass::CrossWorkgroup, StorageClass::Function];
    const GENERIC: &[StorageClass] = &[StorageClass::Generic];
    let (result, operand) = (component(cx.result_type(inst)), component(cx.arg_type(inst, 0)));
    let Some(to) = result.storage() else {
        cx.expect_result(inst, POINTER, &RESULT_TYPE);
        return;
    };
    let Some(from) = operand.storage() else {
        cx.expect(inst, 0, POINTER, &OPERAND_TYPE);
        return;
    };
    lanes_fit(cx, inst);
    let (sources, targets) = if inst.op == Op::PtrCastToGeneric { (SPECIFIC, GENERIC) } else { (GENERIC, SPECIFIC) };
    let is_code = from == StorageClass::CodeSectionINTEL && inst.op == Op::PtrCastToGeneric;
    let named = inst.optional_arg(1).map_or(to, StorageClass);
    if !targets.contains(&to) {
        reject_result(cx, inst, &STORAGE, format_args!("a {} pointer", OneOf(targets)));
    } else if named != to {
        reject_result(cx, inst, &STORAGE, format_args!("a {named} pointer, as its Storage operand says"));
    } else if !sources.contains(&from) && !is_code {
        reject_operand(cx, inst, 0, &STORAGE, format_args!("a {} pointer", OneOf(sources)));
    }
    if result.pointee() != operand.pointee() {
        reject_operand(cx, inst, 0, &POINTEE, format_args!("a pointer to the same type as the Result Type ({result})"));
    }
}

/// An `OpBitcast` whose result or operand holds pointers.
fn check_pointer_bitcast(cx: &Cx, inst: Inst) {
    let (result, operand) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if let (Some(to), Some(from)) = (component(result).storage(), component(operand).storage()) {
        if lanes_fit(cx, inst) && to != from {
            let finding = report!(cx, BITCAST_STORAGE, inst, "{inst} cannot move a pointer from {from} to {to}");
            blame(cx, finding, inst, 0);
        }
        return;
    }
    let (pointer, other) = if holds_pointers(result) { (result, operand) } else { (operand, result) };
    let takes_vectors = cx.version() >= Version::V1_5 || cx.has_extension(Extension::SPV_KHR_physical_storage_buffer);
    let vectors = if pointer.is_vector() { INT } else { INT32 }.forms(Traits::VECTOR);
    if !(other.is_int_scalar() || vectors.matches(other) && (takes_vectors || pointer.is_vector())) {
        let wanted = match takes_vectors {
            true => "a pointer, an integer or a vector of 32-bit integers",
            false => "a pointer or an integer before SPIR-V 1.5",
        };
        return match other == result {
            true => reject_result(cx, inst, &RESULT_TYPE, format_args!("{wanted}, as the operand is a pointer")),
            false => reject_operand(cx, inst, 0, &OPERAND_TYPE, format_args!("{wanted}, as the result is a pointer")),
        };
    }
    let address = if cx.addressing_model == AddressingModel::Physical32 { 32 } else { 64 };
    let wanted = address * u64::from(pointer.lanes().max(1));
    let found = u64::from(other.width()) * u64::from(other.lanes());
    if found != wanted && component(pointer).storage().is_some_and(|storage| cx.is_physical(storage)) {
        report!(cx, BITCAST_WIDTH, inst, "{inst} casts between {found} bits ({other}) and {wanted} bits ({pointer})");
    }
}

fn check_bitcast(cx: &Cx, inst: Inst) {
    const NUMBERS: Pattern = NUMBER.or(Traits::VECTOR);
    let (result, operand, id) = (cx.result_type(inst), cx.arg_type(inst, 0), inst.id(0));
    let bits = |ty: Ty| u64::from(ty.width()) * u64::from(ty.lanes());
    if NUMBERS.matches(result) && NUMBERS.matches(operand) {
        if bits(result) != bits(operand) {
            let (found, wanted) = (bits(operand), bits(result));
            let finding = report!(
                cx,
                BITCAST_SIZE,
                inst,
                "{inst} cannot turn the {found} bits of {id} ({operand}) into the {wanted} bits of {result}"
            );
            blame(cx, finding, inst, 0);
        }
    } else if holds_pointers(result) || holds_pointers(operand) {
        check_pointer_bitcast(cx, inst);
    } else if let Some(form) = cooperative_shapes::form_of(result) {
        if result_fits(cx, inst, NUMBER.forms(form), &RESULT_TYPE)
            && operand_fits(cx, inst, 0, NUMBER.forms(form), &OPERAND_TYPE)
            && cooperative_shapes::shape_fits(cx, inst, 0)
        {
            cx.expect(inst, 0, NUMBER.forms(form).width_of(RESULT), &BITCAST_SIZE);
        }
    } else if NUMBERS.matches(result) {
        reject_operand(cx, inst, 0, &OPERAND_TYPE, "a pointer, a number or an OpTypeVector of numbers");
    } else {
        reject_result(cx, inst, &RESULT_TYPE, "a pointer, a number or a vector of numbers");
    }
    forbid_storage_only_result(cx, inst);
    if result == operand {
        blame(
            cx,
            report!(cx, BITCAST_UNCHANGED, inst, "{inst} must change the type, but {id} is {result} already"),
            inst,
            0,
        );
    }
}
