//! The table of decorations: where each may go.

use Decoration as D;
use StorageClass as S;

use super::row::{ANY_ID, ANYWHERE, MEMBERS, Row, ids};
use super::target::{BUFFERS, Target};
use crate::prelude::*;

rules! {
    error CORE = "decoration/unsuitable-target", "SPIR-V 3.2.19",
        "Alignment and MaxByteOffset are for pointers, Constant for global variables, LinkageAttributes for those and functions, \
         NonUniform for values, SaturatedConversion for conversions to integers, and CounterBuffer for buffers.",
        lenient [INTEGER_TYPE, SATURATED_TWICE];
    error EXTENSION = "decoration/extension-target", "The extension that adds the decoration",
        "A decoration from an extension is on the kind of id that the extension names: UTFEncodedKHR on an array of \
         8-bit integers, BankNV on a push constant variable, and so on.",
        lenient [BANK_ON_BLOCK, FPGA_MEMORY];
    error OFFSET = "decoration/offset-target", "SPIR-V 3.2.19; ARB_gl_spirv",
        "Offset is for a member, a captured output or an atomic counter.";
    pedantic SEMANTIC = "decoration/user-semantic-target", "SPIR-V 3.2.19", "UserSemantic is for a member, an input or an output.",
        evidence Evidence::compiler("llvm-spirv writes it for a local variable with the `annotate` attribute.");
}

pub(super) const INTEGER_TYPE: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "On an `OpTypeInt`", |module, _, inst| {
        module.op_of(inst.id(0)) == Op::TypeInt
    });

const SATURATED_TWICE: Leniency = Leniency::at(
    Evidence::compiler("clang's SPIR-V back end writes it for a saturating conversion that changes the sign."),
    "`SaturatedConversion` on `OpSatConvertSToU` or `OpSatConvertUToS`",
    |module, _, inst| {
        D(inst.arg(1)) == D::SaturatedConversion
            && matches!(module.op_of(inst.id(0)), Op::SatConvertSToU | Op::SatConvertUToS)
    },
);

const BANK_ON_BLOCK: Leniency = Leniency::at(
    Evidence::compiler("glslang writes it for a push constant block with `layout(bank = N)`."),
    "`BankNV` on a Block",
    |module, _, inst| inst.op == Op::Decorate && D(inst.arg(1)) == D::BankNV && module.ty(inst.id(0)).is_block(),
);

const FPGA_MEMORY: Leniency = Leniency::at(
    Evidence::compiler("llvm-spirv writes it for SYCL's FPGA memory attributes and I/O pipes."),
    "An FPGA memory attribute or `IOPipeStorageALTERA` on any pointer",
    |module, _, inst| {
        let kinds = [MEMORY_ATTRIBUTES, ARRAY_ATTRIBUTES, &[D::IOPipeStorageALTERA]];
        kinds.iter().any(|kinds| kinds.contains(&D(inst.arg(1)))) && module.arg_type(inst, 0).is_pointer()
    },
);

#[rustfmt::skip]
const MEMORY_ATTRIBUTES: &[D] = &[
    D::RegisterALTERA, D::MemoryALTERA, D::NumbanksALTERA, D::BankwidthALTERA, D::MaxPrivateCopiesALTERA,
    D::SinglepumpALTERA, D::DoublepumpALTERA, D::MaxReplicatesALTERA, D::SimpleDualPortALTERA, D::MergeALTERA,
    D::BankBitsALTERA, D::ForcePow2DepthALTERA, D::TrueDualPortALTERA,
];
const ARRAY_ATTRIBUTES: &[D] = &[D::StridesizeALTERA, D::WordsizeALTERA];

pub(super) static TOPIC: Topic = Topic::of(RULES);

const ALL: ExecutionModels = ExecutionModels::all();
const NONE: ExecutionModels = ExecutionModels::empty();
const CAPTURING: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::VERTEX, ExecutionModels::TESSELLATION, ExecutionModels::GEOMETRY]);

#[rustfmt::skip]
const LOCATED: &[S] = &[
    S::Input, S::Output, S::RayPayloadKHR, S::IncomingRayPayloadKHR, S::HitAttributeKHR, S::HitObjectAttributeNV,
    S::HitObjectAttributeEXT, S::CallableDataKHR, S::IncomingCallableDataKHR, S::ShaderRecordBufferKHR, S::TileImageEXT,
];
const BOUND: &[S] = &[S::UniformConstant, S::Uniform, S::StorageBuffer, S::TileAttachmentQCOM];
const CACHED: &[S] = &[S::UniformConstant, S::Function, S::CrossWorkgroup, S::Generic];

const VARIABLE: Row = ids("a variable", |it| it.is_variable());
const MEMORY_OBJECT: Row = ids("a variable or a pointer parameter", |it| it.is_memory_object());
const MEMORY: Row = MEMORY_OBJECT.or_members();

fn extension(description: &'static str, includes: fn(Target<'_>) -> bool) -> Row {
    ANYWHERE.only(&EXTENSION, description, includes)
}

#[rustfmt::skip]
pub(super) fn row_of(cx: &Cx<'_>, decorated: Decorated<'_>) -> Row {
    let is_workgroup_size = BuiltIn(decorated.value()) == BuiltIn::WorkgroupSize;
    match decorated.kind {
        // Types and layout.
        D::Block | D::BufferBlock | D::GLSLShared | D::GLSLPacked | D::CPacked => ids("a struct type", |it| it.op == Op::TypeStruct),
        D::RowMajor | D::ColMajor | D::MatrixStride | D::OffsetIdEXT => MEMBERS,
        D::ArrayStride => ids("an array or pointer type", |it| it.is_array_type() || it.cx.ty(it.id).is_pointer()),
        D::ArrayStrideIdEXT => ids("an array type", |it| it.is_array_type()),
        D::Offset => ANYWHERE.only(&OFFSET, "a member, or an Output or AtomicCounter variable", |it| {
            it.is_member || it.is_variable_in(&[S::Output, S::AtomicCounter])
        }),
        D::UTFEncodedKHR => extension("an array type of 8-bit integers", |it| {
            matches!(it.op, Op::TypeArray | Op::TypeRuntimeArray) && INT.bits(8).matches(it.ty.inner())
        }),

        // Inputs and outputs.
        D::BuiltIn if is_workgroup_size && cx.has(Capability::Shader) => {
            ids("a constant when it is WorkgroupSize", |it| it.cx.is_constant(it.id)).or_members()
        }
        D::BuiltIn if is_workgroup_size => {
            ids("a variable or struct member", |it| it.is_variable() || it.cx.is_constant(it.id)).or_members()
        }
        D::BuiltIn => ids("a variable or struct member", |it| it.is_variable()).or_members(),
        D::Location => VARIABLE.or_members().in_vulkan(LOCATED, 6672),
        D::Component => MEMORY.in_vulkan(LOCATED, 6672),
        D::Index => VARIABLE.stages(NONE, ExecutionModels::FRAGMENT).in_vulkan(&[S::Output], 0),
        D::Invariant => VARIABLE.or_members(),
        D::Flat | D::NoPerspective | D::Centroid | D::Sample => MEMORY.in_vulkan(&[S::Input, S::Output], 4670),
        D::Patch => MEMORY.stages(ExecutionModels::TESSELLATION, ExecutionModels::TESSELLATION),
        D::Stream => MEMORY.stages(NONE, ExecutionModels::GEOMETRY),
        D::XfbBuffer | D::XfbStride => MEMORY.stages(NONE, CAPTURING),
        D::PerPrimitiveEXT => MEMORY.stages(ExecutionModels::FRAGMENT, ExecutionModels::MESH),
        D::PerViewNV => ANYWHERE.stages(NONE, ExecutionModels::MESH_NV),
        D::PerTaskNV => ANYWHERE.stages(ExecutionModels::MESH_NV, ExecutionModels::TASK_NV),
        D::PerVertexKHR if cx.has_extension(Extension::SPV_NV_fragment_shader_barycentric) => ANYWHERE.in_vulkan(&[S::Input], 6777),
        D::PerVertexKHR => ANYWHERE.stages(ALL, NONE).in_vulkan(&[S::Input], 6777),
        D::PassthroughNV => ANYWHERE.stages(ALL, NONE),
        D::ViewportRelativeNV | D::SecondaryViewportRelativeNV => ANYWHERE.stages(NONE, ALL),
        D::UserSemantic => ANYWHERE.only(&SEMANTIC, "an Input or Output variable or a member", |it| {
            it.is_member || it.is_variable_in(&[S::Input, S::Output])
        }),

        // Resources, memory and pointers.
        D::Binding | D::DescriptorSet => VARIABLE.in_vulkan(BOUND, 6491),
        D::InputAttachmentIndex => VARIABLE.in_vulkan(&[S::UniformConstant], 6678),
        D::Restrict | D::Volatile | D::Coherent | D::NonWritable | D::NonReadable => MEMORY,
        D::Aliased | D::RestrictPointer | D::AliasedPointer => MEMORY_OBJECT,
        D::Constant => VARIABLE.only(&CORE, "a global variable", |it| it.is_global()),
        D::CounterBuffer => ANY_ID.only(&CORE, "a buffer variable", |it| it.is_variable_in(BUFFERS)),
        D::Alignment | D::AlignmentId | D::MaxByteOffset | D::MaxByteOffsetId => {
            ANY_ID.only(&CORE, "a pointer value", |it| it.cx.type_of(it.id).is_pointer())
        }
        D::HitObjectShaderRecordBufferEXT => extension("a variable", |it| it.is_variable()),
        D::BankNV | D::MemberOffsetNV => extension("a PushConstant variable", |it| it.is_variable_in(&[S::PushConstant])),
        D::CacheControlLoadINTEL => extension("a Function, UniformConstant, CrossWorkgroup or Generic pointer", |it| it.points_into(CACHED)),
        D::CacheControlStoreINTEL => extension("a Function, CrossWorkgroup or Generic pointer", |it| it.points_into(&CACHED[1..])),

        // Values and operations.
        D::RelaxedPrecision => ids("a value, function or struct member", |it| !it.cx.is(it.id, IdFlags::TYPE)).or_members(),
        D::SpecId => ids("a scalar specialization constant", |it| {
            matches!(it.op, Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse | Op::SpecConstantDataKHR)
        }),
        D::Uniform | D::UniformId => ids("a value of a type other than void", |it| it.has_data()),
        D::NonUniform => ANY_ID.only(&CORE, "a value", |it| it.has_data()),
        D::SaturatedConversion => ANY_ID.only(&CORE, "OpConvertFToU, OpConvertFToS, OpUConvert or OpSConvert", |it| {
            matches!(it.op, Op::ConvertFToU | Op::ConvertFToS | Op::UConvert | Op::SConvert)
        }),
        D::FPFastMathMode if cx.has(Capability::FloatControls2) => {
            ANY_ID.only(&EXTENSION, "an instruction that takes or gives floats", |it| it.works_on_floats())
        }
        D::FPFastMathMode | D::FPRoundingMode | D::NoContraction | D::NoSignedWrap | D::NoUnsignedWrap => ANY_ID,
        D::FPMaxErrorDecorationINTEL => extension("an instruction that takes or gives floats", |it| it.is_value() && it.works_on_floats()),
        D::SaturatedToLargestFloat8NormalConversionEXT => extension("a conversion to Float8E4M3EXT or Float8E5M2EXT", |it| {
            let encoding = it.ty.scalar().def().optional_arg(1).filter(|_| it.ty.is_float()).map(FPEncoding);
            matches!(it.op, Op::FConvert | Op::ConvertSToF | Op::ConvertUToF)
                && matches!(encoding, Some(FPEncoding::Float8E4M3EXT | FPEncoding::Float8E5M2EXT))
        }),

        // Functions and linking.
        D::FuncParamAttr => ANY_ID,
        D::LinkageAttributes => ANY_ID.only(&CORE, "a function or a global variable", |it| it.is_global() || it.op == Op::Function),
        D::HostAccessINTEL | D::ImplementInRegisterMapALTERA => extension("a global variable", |it| it.is_global()),

        // Work graphs.
        D::NodeMaxPayloadsAMDX | D::NodeSharesPayloadLimitsWithAMDX | D::PayloadNodeNameAMDX | D::PayloadNodeBaseIndexAMDX
        | D::PayloadNodeSparseArrayAMDX | D::PayloadNodeArraySizeAMDX => {
            extension("an OpTypeNodePayloadArrayAMDX", |it| it.op == Op::TypeNodePayloadArrayAMDX)
        }
        D::TrackFinishWritingAMDX => extension("a struct type", |it| it.op == Op::TypeStruct),
        D::PayloadDispatchIndirectAMDX => extension("a member of one to three unsigned integers of at most 32 bits", |it| {
            it.is_member && UINT.or_vector().lanes(&[2, 3]).widths(&[8, 16, 32]).matches(it.ty)
        }),

        // FPGAs.
        D::InitModeALTERA => extension("a global variable with an initializer", |it| {
            it.is_global() && it.def.arg_count() > 1 + usize::from(it.op == Op::UntypedVariableKHR)
        }),
        D::ConduitKernelArgumentALTERA | D::RegisterMapKernelArgumentALTERA | D::StableKernelArgumentALTERA => {
            extension("a parameter of an entry point", |it| it.is_kernel_parameter())
        }
        D::MMHostInterfaceAddressWidthALTERA | D::MMHostInterfaceDataWidthALTERA | D::MMHostInterfaceLatencyALTERA
        | D::MMHostInterfaceReadWriteModeALTERA | D::MMHostInterfaceMaxBurstALTERA | D::MMHostInterfaceWaitRequestALTERA => {
            extension("a pointer parameter of an entry point", |it| it.is_kernel_parameter() && it.is_pointer())
        }
        D::StallEnableALTERA | D::StallFreeALTERA | D::MathOpDSPModeALTERA | D::InitiationIntervalALTERA
        | D::MaxConcurrencyALTERA | D::PipelineEnableALTERA | D::FuseLoopsInFunctionALTERA => {
            extension("a function", |it| it.op == Op::Function)
        }
        D::BufferLocationALTERA | D::BurstCoalesceALTERA | D::CacheSizeALTERA | D::DontStaticallyCoalesceALTERA
        | D::PrefetchALTERA => extension("a pointer", |it| it.is_pointer() || it.is_member && it.ty.is_pointer()),
        D::LatencyControlLabelALTERA | D::LatencyControlConstraintALTERA => {
            extension("a pointer or a pipe", |it| it.is_pointer() || it.is_value() && it.ty.op() == Op::TypePipe)
        }
        D::IOPipeStorageALTERA => extension("an OpConstantPipeStorage", |it| it.op == Op::ConstantPipeStorage),
        kind if MEMORY_ATTRIBUTES.contains(&kind) => extension("a variable or a member", |it| it.is_member || it.is_variable()),
        kind if ARRAY_ATTRIBUTES.contains(&kind) => extension("a variable or a member that is an array", |it| {
            if it.is_member { it.ty.is_array() } else { it.is_variable() && it.cx.variable_type(it.def).is_array() }
        }),

        _ => ANYWHERE,
    }
}
