//! Where a rule that is otherwise an error only warns, because spirv-val does not apply it to that instruction.
//!
//! docs/differences.md lists the same cases.

use crate::rules::prelude::*;

/// Whether the rule called `name` is just a warning when `inst` breaks it.
#[cold]
pub(crate) fn only_warns(cx: &Cx<'_>, name: &str, inst: Inst<'_>) -> bool {
    let area = name.split('/').next().unwrap_or(name);
    let is_untyped_variable = |id| cx.op_of(id) == Op::UntypedVariableKHR;
    match inst.op {
        Op::TraceNV | Op::TraceMotionNV | Op::TraceRayMotionNV | Op::ExecuteCallableNV => area == "ray-tracing",
        Op::IgnoreIntersectionNV | Op::TerminateRayNV => area == "ray-tracing",
        Op::FetchMicroTriangleVertexPositionNV | Op::FetchMicroTriangleVertexBarycentricNV => area == "ray-tracing",
        Op::HitObjectRecordHitMotionNV | Op::HitObjectRecordHitWithIndexMotionNV | Op::HitObjectRecordMissMotionNV => {
            area == "hit-object"
        }
        Op::WritePackedPrimitiveIndices4x8NV => area == "mesh",
        Op::UntypedGroupAsyncCopyKHR => matches!(area, "async-copy" | "scope"),
        Op::FreezeKHR | Op::ArithmeticFenceEXT => area == "copy",
        Op::ConvertFToBF16INTEL | Op::ConvertBF16ToFINTEL | Op::RoundFToTF32INTEL => area == "conversion",
        Op::CooperativeMatrixMulAddKHR => {
            name == "cooperative-matrix/wrong-use"
                && (0..3).all(|arg| cx.constant(cx.arg_type(inst, arg).def().id(4)) == Some(arg as u64))
        }
        Op::BitwiseFunctionINTEL => area == "bit",
        Op::SpecConstantDataKHR => area == "constant",
        Op::ConditionalEntryPointINTEL => matches!(name, "mode/missing" | "mode/workgroup-size-missing"),
        Op::InBoundsPtrAccessChain => match name {
            "access-chain/index-type" => !cx.arg_type(inst, 1).is_int_scalar(),
            _ => name == "access-chain/missing-stride",
        },
        Op::ConstantComposite | Op::SpecConstantComposite => {
            name == "composite/not-a-composite" && cx.result_type(inst).is_runtime_array()
        }
        Op::Store => {
            name == "memory/store-to-read-only"
                && cx.arg_type(inst, 0).is_untyped_pointer()
                && cx.arg_type(inst, 0).storage() == Some(StorageClass::Uniform)
        }
        Op::Variable => {
            name == "interface/mesh-output-not-array" && cx.decorations(inst.result()).has(Decoration::BuiltIn)
        }
        Op::Decorate => {
            name == "decoration/storage-class"
                && matches!(Decoration(inst.arg(1)), Decoration::DescriptorSet | Decoration::Binding)
                && is_untyped_variable(inst.id(0))
        }
        Op::DecorateId => {
            matches!(name, "decoration/repeated" | "decoration/conflicting")
                && Decoration(inst.arg(1)) == Decoration::ArrayStrideIdEXT
        }
        Op::MemberDecorate => name == "decoration/wrong-instruction",
        Op::ExecutionMode => match ExecutionMode(inst.arg(1)) {
            ExecutionMode::OpacityMicromapIdKHR | ExecutionMode::MaximumRegistersIdINTEL => {
                name == "mode/wrong-instruction"
            }
            ExecutionMode::TileShadingRateQCOM => name == "mode/parameter" && !cx.is_vulkan(),
            _ => false,
        },
        Op::ExtInst => {
            name == "import/instruction-too-new"
                && cx.imported_set(Id(inst.word(3))) == Some(ExtSet::ClspvReflection)
                && inst.ext_opcode() >= ClspvReflection::NormalizedSamplerMaskPushConstant.0
        }
        Op::BufferPointerEXT => {
            name == "descriptor-heap/buffer-storage-class" && cx.result_type(inst).is_pointer() && !cx.is_vulkan()
        }
        _ => area == "scope" && inst.name().starts_with("OpGroup") && !inst.name().starts_with("OpGroupNonUniform"),
    }
}
