//! AMD's four extended sets.

use AmdTrinaryMinMax as T;

use crate::prelude::*;

rules! {
    error RESULT_TYPE = "amd-instruction/result-type", "SPV_AMD_* extensions",
        "An instruction of AMD's extended sets has a result of a type that it can compute.";
    error OPERAND_TYPE = "amd-instruction/operand-type", "SPV_AMD_* extensions",
        "The operands of an instruction of AMD's extended sets have the types that go with its result.";
    error RANGE = "amd-instruction/operand-range", "SPV_AMD_shader_ballot, SPV_AMD_shader_explicit_vertex_parameter",
        "A swizzle's offsets are at most 3 and its masks at most 31, and a vertex index is at most 2.";
    error STAGE = "amd-instruction/stage", "SPV_AMD_shader_explicit_vertex_parameter",
        "Only fragment shaders use InterpolateAtVertexAMD.";
    pedantic STAGE_OR_CAPABILITY = "amd-instruction/stage-or-capability", "SPV_AMD_gcn_shader, SPV_AMD_shader_explicit_vertex_parameter",
        "The GCN instructions are for the six stages that there were in Vulkan 1.0, and InterpolateAtVertexAMD needs \
         InterpolationFunction.",
        evidence Evidence::compiler("glslang writes it for `interpolateAtVertexAMD`, and for `timeAMD` in a ray tracing shader.");
    error SIGNEDNESS = "amd-instruction/signedness", "SPV_AMD_shader_trinary_minmax",
        "The U instructions take unsigned integers, and the S instructions signed ones.";
}

pub(super) static TOPIC: Topic = Topic {
    extended: &[
        (ExtSet::AmdGcnShader, check_gcn),
        (ExtSet::AmdShaderBallot, check_ballot),
        (ExtSet::AmdExplicitVertexParameter, check_interpolation),
        (ExtSet::AmdTrinaryMinMax, check_trinary),
        (ExtSet::AmdTrinaryMinMax, check_signedness),
    ],
    ..Topic::of(RULES)
};

const DATA: Pattern = NUMBER_OR_BOOL.or_vector();

fn check_types(cx: &Cx<'_>, inst: Inst<'_>, signature: &Signature) {
    signature.check(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
}

fn check_gcn(cx: &Cx<'_>, inst: Inst<'_>) {
    // The extension has CubeFaceCoordAMD take a pointer, but compilers and drivers pass the vector.
    const DIRECTION: Pattern = FLOAT32.vector_of(&[3]);
    let stages = ExecutionModels::VERTEX
        | ExecutionModels::TESSELLATION
        | ExecutionModels::GEOMETRY
        | ExecutionModels::FRAGMENT
        | ExecutionModels::COMPUTE;
    cx.require_stages(inst, stages, &STAGE_OR_CAPABILITY, inst);
    let signature = match AmdGcnShader(inst.ext_opcode()) {
        AmdGcnShader::CubeFaceIndexAMD => takes!(DIRECTION => FLOAT32),
        AmdGcnShader::CubeFaceCoordAMD if cx.arg_type(inst, 0).is_pointer() => {
            takes!(DIRECTION.pointer() => FLOAT32.vector_of(&[2]))
        }
        AmdGcnShader::CubeFaceCoordAMD => takes!(DIRECTION => FLOAT32.vector_of(&[2])),
        _ => takes!(=> UINT.bits(64)),
    };
    check_types(cx, inst, signature)
}

fn check_ballot(cx: &Cx<'_>, inst: Inst<'_>) {
    let signature = match AmdShaderBallot(inst.ext_opcode()) {
        AmdShaderBallot::SwizzleInvocationsAMD => {
            check_range(cx, inst, 3);
            takes!(SAME_AS_RESULT, UINT.vector_of(&[4]).constant() => DATA)
        }
        AmdShaderBallot::SwizzleInvocationsMaskedAMD => {
            check_range(cx, inst, 31);
            takes!(SAME_AS_RESULT, UINT.vector_of(&[3]).constant() => DATA)
        }
        AmdShaderBallot::WriteInvocationAMD => takes!(SAME_AS_RESULT, SAME_AS_RESULT, UINT32 => DATA),
        // The extension says 32 bits, but the GLSL function that it serves takes a 64-bit mask.
        _ => takes!(UINT.widths(&[32, 64]) => UINT32),
    };
    check_types(cx, inst, signature)
}

fn check_interpolation(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, ExecutionModels::FRAGMENT, &STAGE, inst);
    if !cx.has(Capability::InterpolationFunction) {
        report!(cx, STAGE_OR_CAPABILITY, inst, "{inst} needs the InterpolationFunction capability");
    }
    check_range(cx, inst, 2);
    if let Some(storage) = cx.arg_type(inst, 0).storage().filter(|storage| *storage != StorageClass::Input) {
        report!(cx, OPERAND_TYPE, inst, "{inst} takes an Input pointer, but {} points into {storage}", inst.id(0))
            .arg(0);
    }
    check_types(cx, inst, takes!(SAME_AS_RESULT.pointer(), INT.constant() => DATA))
}

fn check_trinary(cx: &Cx<'_>, inst: Inst<'_>) {
    let signature = match T(inst.ext_opcode()) {
        T::FMin3AMD | T::FMax3AMD | T::FMid3AMD => const { &sig(FLOAT.or_vector(), &[SAME_AS_RESULT; 3]) },
        _ => const { &sig(INT.or_vector(), &[SAME_AS_RESULT; 3]) },
    };
    check_types(cx, inst, signature)
}

/// The second operand, or each of its components, is at most `most`.
fn check_range(cx: &Cx<'_>, inst: Inst<'_>, most: u64) {
    let constant = cx.def(inst.id(1));
    let components = constant.ids_from(0).take(4).map(|(_, id)| id).filter(|_| constant.op == Op::ConstantComposite);
    if let Some(value) = components.chain([inst.id(1)]).filter_map(|id| cx.constant(id)).find(|value| *value > most) {
        report!(cx, RANGE, inst, "{} of {inst} must be from 0 to {most}, but it has {value}", inst.arg_name(1)).arg(1);
    }
}

fn check_signedness(cx: &Cx<'_>, inst: Inst<'_>) {
    let (is_signed, wanted) = match T(inst.ext_opcode()) {
        T::UMin3AMD | T::UMax3AMD | T::UMid3AMD => (false, "unsigned"),
        T::SMin3AMD | T::SMax3AMD | T::SMid3AMD => (true, "signed"),
        _ => return,
    };
    let ty = cx.result_type(inst);
    if ty.is_int() && ty.is_signed() != is_signed {
        report!(cx, SIGNEDNESS, inst, "{inst} works on {wanted} integers, but its Result Type is {ty}").result_type();
    }
}
