//! GLSL.std.450.

use Glsl as G;

use super::check_float_encoding;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "glsl-std/result-type", "GLSL.std.450",
        "A GLSL.std.450 instruction's result has a type that the instruction can compute.";
    error OPERAND_TYPE = "glsl-std/operand-type", "GLSL.std.450",
        "A GLSL.std.450 instruction's operands have the types that go with its result.";
    error REMOVED = "glsl-std/reserved-instruction", "GLSL.std.450", "IMix has a number, but is not an instruction of the set.";
    error CAPABILITY = "glsl-std/interpolation-capability", "GLSL.std.450",
        "The InterpolateAt instructions need the InterpolationFunction capability.";
    error STAGE = "glsl-std/interpolation-stage", "GLSL.std.450", "Only fragment shaders interpolate.";
    error INTERPOLANT = "glsl-std/interpolant", "GLSL.std.450",
        "What is interpolated is given as an Input pointer to the result's type.";
    warning ETA = "glsl-std/refract-eta-type", "GLSL.std.450 Refract", "Refract's eta has the result's component type.",
        evidence Evidence::KHRONOS_TESTS;
    warning BIT_WIDTH = "glsl-std/find-lsb-width", "GLSL.std.450 FindILsb", "Like FindSMsb and FindUMsb, FindILsb works on 32-bit integers only.",
        evidence Evidence::compiler("glslang writes it for findLSB of a 16- or 64-bit integer.");
    error READ_ONLY = "glsl-std/read-only-pointer", "GLSL.std.450 Modf, Frexp; SPIR-V 3.2.6",
        "Modf and Frexp store their second result into memory that can be written.";
    error ENCODING = "glsl-std/float-encoding", "GLSL.std.450",
        "GLSL.std.450 computes on IEEE 754 floats only, not on bfloat16 or the 8-bit and smaller encodings.";
}

pub(super) static TOPIC: Topic =
    Topic { extended: &[(ExtSet::Glsl, check_instruction)], uniform_glsl, ..Topic::of(RULES) };

const FLOATS: Pattern = FLOAT.or_vector();
const INTS: Pattern = INT.or_vector();
const SAME: &[Pattern] = &[SAME_AS_RESULT; 3];
const SAME_SIZE_INTS: &[Pattern] = &[INTS.lanes_of(RESULT).width_of(RESULT); 3];
const FLOAT_PAIR: Pattern = FLOAT32.vector_of(&[2]);
const FLOAT_QUAD: Pattern = FLOAT32.vector_of(&[4]);
const INT_PAIR: Pattern = INT32.vector_of(&[2]);

#[rustfmt::skip]
fn signature(instruction: Glsl) -> Option<&'static Signature> {
    Some(match instruction {
        G::Round | G::RoundEven | G::Trunc | G::FAbs | G::FSign | G::Floor | G::Ceil | G::Fract | G::Sqrt
        | G::InverseSqrt | G::FMin | G::FMax | G::FClamp | G::FMix | G::Step | G::SmoothStep | G::Fma | G::Normalize
        | G::FaceForward | G::Reflect | G::NMin | G::NMax | G::NClamp => const { &sig(FLOATS, SAME) },
        G::Radians | G::Degrees | G::Sin | G::Cos | G::Tan | G::Asin | G::Acos | G::Atan | G::Sinh | G::Cosh | G::Tanh
        | G::Asinh | G::Acosh | G::Atanh | G::Atan2 | G::Pow | G::Exp | G::Log | G::Exp2 | G::Log2
            => const { &sig(FLOATS.widths(&[16, 32]), SAME) },
        G::SAbs | G::SSign | G::UMin | G::SMin | G::UMax | G::SMax | G::UClamp | G::SClamp | G::FindILsb
            => const { &sig(INTS, SAME_SIZE_INTS) },
        G::FindSMsb | G::FindUMsb => const { &sig(INTS.bits(32), SAME_SIZE_INTS) },
        G::Modf => takes!(SAME_AS_RESULT, SAME_AS_RESULT.pointer() => FLOATS),
        G::Frexp => takes!(SAME_AS_RESULT => FLOATS),
        G::Ldexp => takes!(SAME_AS_RESULT, INTS.lanes_of(RESULT) => FLOATS),
        G::PackSnorm4x8 | G::PackUnorm4x8 => takes!(FLOAT_QUAD => INT32),
        G::PackSnorm2x16 | G::PackUnorm2x16 | G::PackHalf2x16 => takes!(FLOAT_PAIR => INT32),
        G::PackDouble2x32 => takes!(INT_PAIR => FLOAT.bits(64)),
        G::UnpackSnorm4x8 | G::UnpackUnorm4x8 => takes!(INT32 => FLOAT_QUAD),
        G::UnpackSnorm2x16 | G::UnpackUnorm2x16 | G::UnpackHalf2x16 => takes!(INT32 => FLOAT_PAIR),
        G::UnpackDouble2x32 => takes!(FLOAT.bits(64) => INT_PAIR),
        G::Length | G::Distance
            => takes!(FLOATS.scalar_of(RESULT), FLOATS.scalar_of(0).lanes_of(0) => FLOAT),
        G::Cross => const { &sig(FLOAT.vector_of(&[3]), SAME) },
        G::Refract => takes!(SAME_AS_RESULT, SAME_AS_RESULT, FLOAT => FLOATS),
        G::Determinant => takes!(FLOAT.matrix().scalar_of(RESULT) => FLOAT),
        G::MatrixInverse => const { &sig(FLOAT.matrix(), SAME) },
        G::InterpolateAtSample => takes!(ANY, INT32 => FLOATS),
        G::InterpolateAtCentroid | G::InterpolateAtOffset => takes!(=> FLOATS),
        _ => return None,
    })
}

/// Of the instructions whose operands can all have the result's type, these few have more than a signature.
fn uniform_glsl(instruction: Glsl) -> Traits {
    let has_more = matches!(
        instruction,
        G::FindILsb
            | G::MatrixInverse
            | G::Frexp
            | G::InterpolateAtCentroid
            | G::InterpolateAtSample
            | G::InterpolateAtOffset
    );
    let traits = signature(instruction).filter(|_| !has_more).map_or(Traits::empty(), Signature::uniform_traits);
    traits - (Traits::BFLOAT | Traits::MINIFLOAT)
}

fn check_instruction(cx: &Cx<'_>, inst: Inst<'_>) {
    let instruction = Glsl(inst.ext_opcode());
    if let Some(signature) = signature(instruction) {
        signature.check(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
    }
    match instruction {
        G::Determinant | G::MatrixInverse => check_square(cx, inst),
        G::Frexp => drop(cx.expect(inst, 1, exponents(cx).lanes_of(RESULT).pointer(), &OPERAND_TYPE)),
        G::ModfStruct => check_parts(cx, inst, None),
        G::FrexpStruct => check_parts(cx, inst, Some(exponents(cx))),
        G::Refract if cx.arg_fits(inst, 2, FLOAT) && FLOATS.matches(cx.result_type(inst)) => {
            cx.expect(inst, 2, FLOAT.scalar_of(RESULT), &ETA);
        }
        G::InterpolateAtCentroid | G::InterpolateAtSample | G::InterpolateAtOffset => check_interpolation(cx, inst),
        G::FindILsb if INTS.matches(cx.result_type(inst)) => drop(cx.expect_result(inst, INTS.bits(32), &BIT_WIDTH)),
        G::IMix => drop(report!(cx, REMOVED, inst, "IMix is reserved and cannot be used").word(4)),
        _ => {}
    }
    if matches!(instruction, G::Modf | G::Frexp) {
        check_writable(cx, inst);
    }
    check_float_encoding(cx, inst, &ENCODING);
}

fn check_writable(cx: &Cx<'_>, inst: Inst<'_>) {
    let id = inst.id(1);
    if let Some((storage, _)) = spvcheck_engine::operands::memory::read_only_storage(cx, id, cx.type_of(id)) {
        report!(cx, READ_ONLY, inst, "{inst} stores through {id}, which points to read-only {storage} memory").arg(1);
    }
}

fn exponents(cx: &Cx<'_>) -> Pattern {
    if cx.has_extension(Extension::SPV_AMD_gpu_shader_int16) { INTS.widths(&[16, 32]) } else { INTS.bits(32) }
}

fn check_square(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.arg_type(inst, 0);
    if ty.is_matrix() && ty.lanes() != ty.inner().lanes() {
        report!(cx, OPERAND_TYPE, inst, "{inst} takes a square matrix, but {} is {ty}", inst.id(0)).arg(0);
    }
}

/// The result is a struct of the operand's type and either that type again or its `exponents`.
fn check_parts(cx: &Cx<'_>, inst: Inst<'_>, exponents: Option<Pattern>) {
    let ty = cx.result_type(inst);
    let (first, second) = (ty.member(0), ty.member(1));
    let second_fits = exponents.map_or(second == first, |ints| ints.matches(second) && second.lanes() == first.lanes());
    if ty.member_count() != 2 || !FLOATS.matches(first) || !second_fits {
        let second = exponents.map_or("the same type again".to_owned(), |ints| format!("{ints} of the same length"));
        report!(cx, RESULT_TYPE, inst, "{inst} gives a struct of {FLOATS} and {second}, but its Result Type is {ty}")
            .result_type()
            .related(ty, "declared here")
            .poisons();
    } else if cx.arg_type(inst, 0) != first {
        let (x, found) = (inst.id(0), cx.arg_type(inst, 0));
        report!(
            cx,
            OPERAND_TYPE,
            inst,
            "x of {inst} must be {first}, like the result's first member, but {x} is {found}"
        )
        .arg(0);
    }
}

fn check_interpolation(cx: &Cx<'_>, inst: Inst<'_>) {
    if !cx.has(Capability::InterpolationFunction) {
        report!(cx, CAPABILITY, inst, "{inst} needs the InterpolationFunction capability")
            .help("add OpCapability InterpolationFunction");
    }
    cx.require_stages(inst, ExecutionModels::FRAGMENT, &STAGE, inst);
    let result = cx.result_type(inst);
    let takes_halves = cx.has_extension(Extension::SPV_AMD_gpu_shader_half_float);
    let widths = if takes_halves { FLOATS.widths(&[16, 32]) } else { FLOATS.bits(32) };
    if !FLOATS.matches(result) || cx.expect_result(inst, widths, &RESULT_TYPE).is_recorded() {
        return;
    }
    if inst.ext_opcode() == G::InterpolateAtOffset.0 {
        cx.expect(inst, 1, widths.vector_of(&[2]), &OPERAND_TYPE);
    }
    // HLSL passes the loaded value, and legalization puts the pointer in its place.
    let given = cx.def(inst.id(0));
    let interpolant =
        if cx.option(Options::BEFORE_HLSL_LEGALIZATION) && given.op == Op::Load { given.id(0) } else { inst.id(0) };
    let ty = cx.type_of(interpolant);
    if ty.storage() != Some(StorageClass::Input) || (ty.pointee() != result && !ty.is_untyped_pointer()) {
        report!(cx, INTERPOLANT, inst, "{inst} takes an Input pointer to {result}, but {interpolant} is {ty}")
            .arg(0)
            .definition(cx, interpolant);
    }
}
