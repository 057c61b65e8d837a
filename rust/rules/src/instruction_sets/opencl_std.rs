//! OpenCL.std.

use OpenCl as C;
use StorageClass as Storage;

use super::check_float_encoding;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "opencl-std/result-type", "OpenCL.std",
        "An OpenCL.std instruction's result has a type that the instruction can compute.";
    error OPERAND_TYPE = "opencl-std/operand-type", "OpenCL.std",
        "An OpenCL.std instruction's operands have the types that go with its result.";
    error STORAGE = "opencl-std/storage-class", "OpenCL.std",
        "A pointer given to an OpenCL.std instruction points into memory that the instruction can read or write.";
    error ADDRESSING = "opencl-std/addressing-model", "OpenCL.std",
        "Vector loads and stores and prefetch take a size_t, which only the Physical32 and Physical64 models define.";
    error COUNT = "opencl-std/component-count", "OpenCL.std 2.5", "The n of a vector load is the length of its result.";
    warning PRECISION = "opencl-std/float-width", "OpenCL.std 2.1",
        "The half_ and native_ instructions work on 32-bit floats only, and the loads of halves give those.",
        evidence Evidence::KHRONOS_TESTS;
    error ENCODING = "opencl-std/float-encoding", "OpenCL.std 2",
        "OpenCL.std works on half, float and double only, not on bfloat16 or the 8-bit and smaller encodings.";
    pedantic FORMAT_ARRAY = "opencl-std/format-array", "OpenCL.std printf",
        "The format of printf points to its first character, not to the array of them.",
        evidence Evidence::compiler("llvm-spirv and clang pass the array of every string literal.");
}

pub(super) static TOPIC: Topic = Topic { extended: &[(ExtSet::OpenCl, check_instruction)], ..Topic::of(RULES) };

const LENGTHS: &[u32] = &[2, 3, 4, 8, 16];
const FLOATS: Pattern = FLOAT.or_vector().lanes(LENGTHS);
const INTS: Pattern = INT.or_vector().lanes(LENGTHS);
const NUMBERS: Pattern = NUMBER.or_vector().lanes(LENGTHS);
const POINTS: Pattern = FLOATS.lanes(&[2, 3, 4]);
const EXPONENTS: Pattern = INTS.bits(32).lanes_of(RESULT);
const SAME_SIZE_INTS: Pattern = INTS.lanes_of(RESULT).width_of(RESULT);
const SHUFFLED: Pattern = NUMBER.vector_of(&[2, 4, 8, 16]);
const MASK: Pattern = SAME_SIZE_INTS.vector();
const HALF_POINTER: Pattern = FLOAT.bits(16).pointer();
const WIDE: Pattern = FLOAT.widths(&[32, 64]);
const SAME: &[Pattern] = &[SAME_AS_RESULT; 3];

const WRITABLE: &[Storage] = &[Storage::Generic, Storage::CrossWorkgroup, Storage::Workgroup, Storage::Function];
const READABLE: &[Storage] =
    &[Storage::UniformConstant, Storage::Generic, Storage::CrossWorkgroup, Storage::Workgroup, Storage::Function];

#[rustfmt::skip]
fn signature(instruction: OpenCl) -> &'static Signature {
    match instruction {
        C::fract | C::modf | C::sincos => takes!(SAME_AS_RESULT, SAME_AS_RESULT.pointer() => FLOATS),
        C::frexp | C::lgamma_r => takes!(SAME_AS_RESULT, EXPONENTS.pointer() => FLOATS),
        C::remquo => takes!(SAME_AS_RESULT, SAME_AS_RESULT, EXPONENTS.pointer() => FLOATS),
        C::ilogb => takes!(FLOATS.lanes_of(RESULT) => INTS.bits(32)),
        C::ldexp | C::pown | C::rootn => takes!(SAME_AS_RESULT, EXPONENTS => FLOATS),
        C::nan => takes!(SAME_SIZE_INTS => FLOATS),
        C::s_abs | C::s_abs_diff | C::s_add_sat | C::u_add_sat | C::s_hadd | C::u_hadd | C::s_rhadd | C::u_rhadd
        | C::s_clamp | C::u_clamp | C::clz | C::ctz | C::s_mad_hi | C::u_mad_sat | C::s_mad_sat | C::s_max | C::u_max
        | C::s_min | C::u_min | C::s_mul_hi | C::rotate | C::s_sub_sat | C::u_sub_sat | C::popcount | C::u_abs
        | C::u_abs_diff | C::u_mul_hi | C::u_mad_hi => const { &sig(INTS, SAME) },
        C::s_mad24 | C::u_mad24 | C::s_mul24 | C::u_mul24 => const { &sig(INTS.bits(32), SAME) },
        C::u_upsample | C::s_upsample => takes!(INTS.lanes_of(RESULT), same_as(0) => INTS.widths(&[16, 32, 64])),
        C::cross => const { &sig(FLOAT.vector_of(&[3, 4]), SAME) },
        C::distance | C::fast_distance | C::length | C::fast_length
            => takes!(POINTS.scalar_of(RESULT), same_as(0) => FLOAT),
        C::normalize | C::fast_normalize => const { &sig(POINTS, SAME) },
        C::bitselect => const { &sig(NUMBERS, SAME) },
        C::select => takes!(SAME_AS_RESULT, SAME_AS_RESULT, SAME_SIZE_INTS => NUMBERS),
        C::vloadn => takes!(ANY, NUMBER.scalar_of(RESULT).pointer() => NUMBERS.vector()),
        C::vstoren => takes!(NUMBERS.vector(), ANY, NUMBER.scalar_of(0).pointer() => VOID),
        C::vload_half => takes!(ANY, HALF_POINTER => FLOAT),
        C::vload_halfn | C::vloada_halfn => takes!(ANY, HALF_POINTER => FLOATS.vector()),
        C::vstore_half | C::vstore_half_r => takes!(WIDE, ANY, HALF_POINTER => VOID),
        C::vstore_halfn | C::vstore_halfn_r | C::vstorea_halfn | C::vstorea_halfn_r
            => takes!(WIDE.vector_of(LENGTHS), ANY, HALF_POINTER => VOID),
        C::shuffle => takes!(SHUFFLED.scalar_of(RESULT), MASK => SHUFFLED),
        C::shuffle2 => takes!(SHUFFLED.scalar_of(RESULT), same_as(0), MASK => SHUFFLED),
        C::printf => takes!(POINTER => INT32),
        C::prefetch => takes!(NUMBERS.pointer() => VOID),
        // All the rest map floats to floats of the same type.
        _ => const { &sig(FLOATS, SAME) },
    }
}

fn check_instruction(cx: &Cx<'_>, inst: Inst<'_>) {
    let instruction = OpenCl(inst.ext_opcode());
    signature(instruction).check(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
    check_float_encoding(cx, inst, &ENCODING);
    match instruction {
        C::fract | C::modf | C::sincos | C::frexp | C::lgamma_r => check_storage(cx, inst, 1, WRITABLE),
        C::remquo => check_storage(cx, inst, 2, WRITABLE),
        C::u_upsample | C::s_upsample => check_halves(cx, inst),
        C::vloadn | C::vload_half | C::vload_halfn | C::vloada_halfn => {
            check_size(cx, inst, 0);
            check_storage(cx, inst, 1, READABLE);
            check_count(cx, inst);
            if instruction != C::vloadn {
                check_single_precision(cx, inst);
            }
        }
        _ if (C::vstoren.0..=C::vstorea_halfn_r.0).contains(&instruction.0) => {
            check_size(cx, inst, 1);
            check_storage(cx, inst, 2, WRITABLE);
        }
        C::prefetch => {
            check_storage(cx, inst, 0, &[Storage::CrossWorkgroup]);
            check_size(cx, inst, 1);
        }
        C::printf => check_format(cx, inst),

        _ if (C::half_cos.0..=C::native_tan.0).contains(&instruction.0) => check_single_precision(cx, inst),
        _ => {}
    }
}

fn check_storage(cx: &Cx<'_>, inst: Inst<'_>, index: usize, allowed: &[Storage]) {
    if let Some(storage) = cx.arg_type(inst, index).storage().filter(|storage| !allowed.contains(storage)) {
        let (name, id, allowed) = (inst.arg_name(index), inst.id(index), OneOf(allowed));
        report!(cx, STORAGE, inst, "{name} of {inst} must point into {allowed}, but {id} points into {storage}")
            .arg(index)
            .definition(cx, id);
    }
}

fn check_size(cx: &Cx<'_>, inst: Inst<'_>, index: usize) {
    let model = cx.addressing_model;
    match cx.address_width() {
        Some(width) => cx.expect(inst, index, INT.bits(width), &OPERAND_TYPE),
        None => report!(
            cx,
            ADDRESSING,
            inst,
            "{inst} needs Physical32 or Physical64 addressing, but the module has {model}"
        ),
    };
}

fn check_count(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.result_type(inst);
    if let Some(count) = inst.optional_arg(2).filter(|count| ty.is_vector() && *count != ty.lanes()) {
        report!(cx, COUNT, inst, "{inst} loads {}, but its Result Type is {ty}", Count(count, "component")).arg(2);
    }
}

fn check_halves(cx: &Cx<'_>, inst: Inst<'_>) {
    let (result, half) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if result.is_int() && half.is_int() && result.width() > 8 && half.width() * 2 != result.width() {
        let hi = inst.id(0);
        report!(cx, OPERAND_TYPE, inst, "{inst} joins two values half as wide as {result}, but {hi} is {half}").arg(0);
    }
}

fn check_format(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_relaxed = cx.has_extension(Extension::SPV_EXT_relaxed_printf_string_address_space);
    check_storage(cx, inst, 0, if is_relaxed { READABLE } else { &[Storage::UniformConstant] });
    let pointer = cx.arg_type(inst, 0);
    let text = pointer.pointee();
    let character = if text.has(Traits::ARRAY) { text.inner() } else { text };
    let format = inst.id(0);
    if text.exists() && !INT.bits(8).matches(character) {
        report!(cx, OPERAND_TYPE, inst, "the format of printf must point to 8-bit integers, but {format} is {pointer}")
            .arg(0);
    } else if text != character {
        report!(cx, FORMAT_ARRAY, inst, "the format of printf must point to a character, but {format} is {pointer}")
            .arg(0);
    }
}

fn check_single_precision(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.result_type(inst);
    if ty.is_float() && ty.width() != 32 {
        report!(cx, PRECISION, inst, "{inst} works on 32-bit floats only, but its Result Type is {ty}").result_type();
    }
}
