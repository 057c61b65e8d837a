// Written by scripts/generate_grammar.py from SPIRV-Headers 0d25db97cb9b8f725e4c95e4553001710e7fc39d. Do not edit.
/// A kind of operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    ImageOperands,
    FPFastMathMode,
    SelectionControl,
    LoopControl,
    FunctionControl,
    MemorySemantics,
    MemoryAccess,
    KernelProfilingInfo,
    RayFlags,
    FragmentShadingRate,
    RawAccessChainOperands,
    SourceLanguage,
    ExecutionModel,
    AddressingModel,
    MemoryModel,
    ExecutionMode,
    StorageClass,
    Dim,
    SamplerAddressingMode,
    SamplerFilterMode,
    ImageFormat,
    ImageChannelOrder,
    ImageChannelDataType,
    FPRoundingMode,
    FPDenormMode,
    QuantizationModes,
    FPOperationMode,
    OverflowModes,
    LinkageType,
    AccessQualifier,
    HostAccessQualifier,
    FunctionParameterAttribute,
    Decoration,
    BuiltIn,
    Scope,
    GroupOperation,
    KernelEnqueueFlags,
    Capability,
    RayQueryIntersection,
    RayQueryCommittedIntersectionType,
    RayQueryCandidateIntersectionType,
    PackedVectorFormat,
    CooperativeMatrixOperands,
    CooperativeMatrixLayout,
    CooperativeMatrixUse,
    CooperativeMatrixReduce,
    TensorClampMode,
    TensorAddressingOperands,
    InitializationModeQualifier,
    LoadCacheControl,
    StoreCacheControl,
    NamedMaximumNumberOfRegisters,
    MatrixMultiplyAccumulateOperands,
    FPEncoding,
    CooperativeVectorMatrixLayout,
    ComponentType,
    GatherModes,
    IdResultType,
    IdResult,
    IdMemorySemantics,
    IdScope,
    IdRef,
    LiteralInteger,
    LiteralString,
    LiteralFloat,
    LiteralContextDependentNumber,
    LiteralExtInstInteger,
    LiteralSpecConstantOpInteger,
    PairLiteralIntegerIdRef,
    PairIdRefLiteralInteger,
    PairIdRefIdRef,
    TensorOperands,
    DebugInfoDebugInfoFlags,
    DebugInfoDebugBaseTypeAttributeEncoding,
    DebugInfoDebugCompositeType,
    DebugInfoDebugTypeQualifier,
    DebugInfoDebugOperation,
    ClspvReflectionKernelPropertyFlags,
    ShaderDebugInfoDebugInfoFlags,
    ShaderDebugInfoBuildIdentifierFlags,
    ShaderDebugInfoDebugBaseTypeAttributeEncoding,
    ShaderDebugInfoDebugCompositeType,
    ShaderDebugInfoDebugTypeQualifier,
    ShaderDebugInfoDebugOperation,
    ShaderDebugInfoDebugImportedEntity,
    OpenClDebugInfoDebugInfoFlags,
    OpenClDebugInfoDebugBaseTypeAttributeEncoding,
    OpenClDebugInfoDebugCompositeType,
    OpenClDebugInfoDebugTypeQualifier,
    OpenClDebugInfoDebugOperation,
    OpenClDebugInfoDebugImportedEntity,
}
mask!(ImageOperands);
impl ImageOperands {
    pub const None: Self = Self(0);
    pub const Bias: Self = Self(1);
    pub const Lod: Self = Self(2);
    pub const Grad: Self = Self(4);
    pub const ConstOffset: Self = Self(8);
    pub const Offset: Self = Self(16);
    pub const ConstOffsets: Self = Self(32);
    pub const Sample: Self = Self(64);
    pub const MinLod: Self = Self(128);
    pub const MakeTexelAvailable: Self = Self(256);
    pub const MakeTexelAvailableKHR: Self = Self(256);
    pub const MakeTexelVisible: Self = Self(512);
    pub const MakeTexelVisibleKHR: Self = Self(512);
    pub const NonPrivateTexel: Self = Self(1024);
    pub const NonPrivateTexelKHR: Self = Self(1024);
    pub const VolatileTexel: Self = Self(2048);
    pub const VolatileTexelKHR: Self = Self(2048);
    pub const SignExtend: Self = Self(4096);
    pub const ZeroExtend: Self = Self(8192);
    pub const Nontemporal: Self = Self(16384);
    pub const Offsets: Self = Self(65536);
}
pub(crate) static ImageOperands_VALUES: [Enumerant; 17] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("Bias", &[], 1, &[operand(Kind::IdRef, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Lod", &[], 2, &[operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("Grad", &[], 4, &[operand(Kind::IdRef, One, ""), operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("ConstOffset", &[], 8, &[operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("Offset", &[], 16, &[operand(Kind::IdRef, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::ImageGatherExtended], &[])),
    enumerant("ConstOffsets", &[], 32, &[operand(Kind::IdRef, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::ImageGatherExtended], &[])),
    enumerant("Sample", &[], 64, &[operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("MinLod", &[], 128, &[operand(Kind::IdRef, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::MinLod], &[])),
    enumerant("MakeTexelAvailable", &["MakeTexelAvailableKHR"], 256, &[operand(Kind::IdScope, One, "")], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("MakeTexelVisible", &["MakeTexelVisibleKHR"], 512, &[operand(Kind::IdScope, One, "")], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("NonPrivateTexel", &["NonPrivateTexelKHR"], 1024, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("VolatileTexel", &["VolatileTexelKHR"], 2048, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("SignExtend", &[], 4096, &[], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("ZeroExtend", &[], 8192, &[], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("Nontemporal", &[], 16384, &[], needs(Version::V1_6, Version::NEVER, &[], &[])),
    enumerant("Offsets", &[], 65536, &[operand(Kind::IdRef, One, "")], Needs::NOTHING),
];
mask!(FPFastMathMode);
impl FPFastMathMode {
    pub const None: Self = Self(0);
    pub const NotNaN: Self = Self(1);
    pub const NotInf: Self = Self(2);
    pub const NSZ: Self = Self(4);
    pub const AllowRecip: Self = Self(8);
    pub const Fast: Self = Self(16);
    pub const AllowContract: Self = Self(65536);
    pub const AllowContractFastINTEL: Self = Self(65536);
    pub const AllowReassoc: Self = Self(131072);
    pub const AllowReassocINTEL: Self = Self(131072);
    pub const AllowTransform: Self = Self(262144);
}
pub(crate) static FPFastMathMode_VALUES: [Enumerant; 9] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("NotNaN", &[], 1, &[], Needs::NOTHING),
    enumerant("NotInf", &[], 2, &[], Needs::NOTHING),
    enumerant("NSZ", &[], 4, &[], Needs::NOTHING),
    enumerant("AllowRecip", &[], 8, &[], Needs::NOTHING),
    enumerant("Fast", &[], 16, &[], Needs::NOTHING),
    enumerant("AllowContract", &["AllowContractFastINTEL"], 65536, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FloatControls2, Capability::FPFastMathModeINTEL], &[])),
    enumerant("AllowReassoc", &["AllowReassocINTEL"], 131072, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FloatControls2, Capability::FPFastMathModeINTEL], &[])),
    enumerant("AllowTransform", &[], 262144, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FloatControls2], &[])),
];
mask!(SelectionControl);
impl SelectionControl {
    pub const None: Self = Self(0);
    pub const Flatten: Self = Self(1);
    pub const DontFlatten: Self = Self(2);
}
pub(crate) static SelectionControl_VALUES: [Enumerant; 3] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("Flatten", &[], 1, &[], Needs::NOTHING),
    enumerant("DontFlatten", &[], 2, &[], Needs::NOTHING),
];
mask!(LoopControl);
impl LoopControl {
    pub const None: Self = Self(0);
    pub const Unroll: Self = Self(1);
    pub const DontUnroll: Self = Self(2);
    pub const DependencyInfinite: Self = Self(4);
    pub const DependencyLength: Self = Self(8);
    pub const MinIterations: Self = Self(16);
    pub const MaxIterations: Self = Self(32);
    pub const IterationMultiple: Self = Self(64);
    pub const PeelCount: Self = Self(128);
    pub const PartialCount: Self = Self(256);
    pub const InitiationIntervalALTERA: Self = Self(65536);
    pub const InitiationIntervalINTEL: Self = Self(65536);
    pub const MaxConcurrencyALTERA: Self = Self(131072);
    pub const MaxConcurrencyINTEL: Self = Self(131072);
    pub const DependencyArrayALTERA: Self = Self(262144);
    pub const DependencyArrayINTEL: Self = Self(262144);
    pub const PipelineEnableALTERA: Self = Self(524288);
    pub const PipelineEnableINTEL: Self = Self(524288);
    pub const LoopCoalesceALTERA: Self = Self(1048576);
    pub const LoopCoalesceINTEL: Self = Self(1048576);
    pub const MaxInterleavingALTERA: Self = Self(2097152);
    pub const MaxInterleavingINTEL: Self = Self(2097152);
    pub const SpeculatedIterationsALTERA: Self = Self(4194304);
    pub const SpeculatedIterationsINTEL: Self = Self(4194304);
    pub const NoFusionALTERA: Self = Self(8388608);
    pub const NoFusionINTEL: Self = Self(8388608);
    pub const LoopCountALTERA: Self = Self(16777216);
    pub const LoopCountINTEL: Self = Self(16777216);
    pub const MaxReinvocationDelayALTERA: Self = Self(33554432);
    pub const MaxReinvocationDelayINTEL: Self = Self(33554432);
    pub const MultipleWaitQueuesQCOM: Self = Self(268435456);
}
pub(crate) static LoopControl_VALUES: [Enumerant; 21] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("Unroll", &[], 1, &[], Needs::NOTHING),
    enumerant("DontUnroll", &[], 2, &[], Needs::NOTHING),
    enumerant("DependencyInfinite", &[], 4, &[], needs(Version::V1_1, Version::NEVER, &[], &[])),
    enumerant("DependencyLength", &[], 8, &[operand(Kind::LiteralInteger, One, "")], needs(Version::V1_1, Version::NEVER, &[], &[])),
    enumerant("MinIterations", &[], 16, &[operand(Kind::LiteralInteger, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("MaxIterations", &[], 32, &[operand(Kind::LiteralInteger, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("IterationMultiple", &[], 64, &[operand(Kind::LiteralInteger, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("PeelCount", &[], 128, &[operand(Kind::LiteralInteger, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("PartialCount", &[], 256, &[operand(Kind::LiteralInteger, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    enumerant("InitiationIntervalALTERA", &["InitiationIntervalINTEL"], 65536, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("MaxConcurrencyALTERA", &["MaxConcurrencyINTEL"], 131072, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("DependencyArrayALTERA", &["DependencyArrayINTEL"], 262144, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("PipelineEnableALTERA", &["PipelineEnableINTEL"], 524288, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("LoopCoalesceALTERA", &["LoopCoalesceINTEL"], 1048576, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("MaxInterleavingALTERA", &["MaxInterleavingINTEL"], 2097152, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("SpeculatedIterationsALTERA", &["SpeculatedIterationsINTEL"], 4194304, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("NoFusionALTERA", &["NoFusionINTEL"], 8388608, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("LoopCountALTERA", &["LoopCountINTEL"], 16777216, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("MaxReinvocationDelayALTERA", &["MaxReinvocationDelayINTEL"], 33554432, &[operand(Kind::LiteralInteger, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALoopControlsALTERA], &[])),
    enumerant("MultipleWaitQueuesQCOM", &[], 268435456, &[operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
];
mask!(FunctionControl);
impl FunctionControl {
    pub const None: Self = Self(0);
    pub const Inline: Self = Self(1);
    pub const DontInline: Self = Self(2);
    pub const Pure: Self = Self(4);
    pub const Const: Self = Self(8);
    pub const OptNoneEXT: Self = Self(65536);
    pub const OptNoneINTEL: Self = Self(65536);
}
pub(crate) static FunctionControl_VALUES: [Enumerant; 6] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("Inline", &[], 1, &[], Needs::NOTHING),
    enumerant("DontInline", &[], 2, &[], Needs::NOTHING),
    enumerant("Pure", &[], 4, &[], Needs::NOTHING),
    enumerant("Const", &[], 8, &[], Needs::NOTHING),
    enumerant("OptNoneEXT", &["OptNoneINTEL"], 65536, &[], needs(Version::NEVER, Version::NEVER, &[Capability::OptNoneEXT], &[])),
];
mask!(MemorySemantics);
impl MemorySemantics {
    pub const Relaxed: Self = Self(0);
    pub const None: Self = Self(0);
    pub const Acquire: Self = Self(2);
    pub const Release: Self = Self(4);
    pub const AcquireRelease: Self = Self(8);
    pub const SequentiallyConsistent: Self = Self(16);
    pub const UniformMemory: Self = Self(64);
    pub const SubgroupMemory: Self = Self(128);
    pub const WorkgroupMemory: Self = Self(256);
    pub const CrossWorkgroupMemory: Self = Self(512);
    pub const AtomicCounterMemory: Self = Self(1024);
    pub const ImageMemory: Self = Self(2048);
    pub const OutputMemory: Self = Self(4096);
    pub const OutputMemoryKHR: Self = Self(4096);
    pub const MakeAvailable: Self = Self(8192);
    pub const MakeAvailableKHR: Self = Self(8192);
    pub const MakeVisible: Self = Self(16384);
    pub const MakeVisibleKHR: Self = Self(16384);
    pub const Volatile: Self = Self(32768);
}
pub(crate) static MemorySemantics_VALUES: [Enumerant; 15] = [
    enumerant("Relaxed", &["None"], 0, &[], Needs::NOTHING),
    enumerant("Acquire", &[], 2, &[], Needs::NOTHING),
    enumerant("Release", &[], 4, &[], Needs::NOTHING),
    enumerant("AcquireRelease", &[], 8, &[], Needs::NOTHING),
    enumerant("SequentiallyConsistent", &[], 16, &[], Needs::NOTHING),
    enumerant("UniformMemory", &[], 64, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("SubgroupMemory", &[], 128, &[], Needs::NOTHING),
    enumerant("WorkgroupMemory", &[], 256, &[], Needs::NOTHING),
    enumerant("CrossWorkgroupMemory", &[], 512, &[], Needs::NOTHING),
    enumerant("AtomicCounterMemory", &[], 1024, &[], needs(Version::V1_0, Version::NEVER, &[Capability::AtomicStorage], &[])),
    enumerant("ImageMemory", &[], 2048, &[], Needs::NOTHING),
    enumerant("OutputMemory", &["OutputMemoryKHR"], 4096, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("MakeAvailable", &["MakeAvailableKHR"], 8192, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("MakeVisible", &["MakeVisibleKHR"], 16384, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("Volatile", &[], 32768, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
];
mask!(MemoryAccess);
impl MemoryAccess {
    pub const None: Self = Self(0);
    pub const Volatile: Self = Self(1);
    pub const Aligned: Self = Self(2);
    pub const Nontemporal: Self = Self(4);
    pub const MakePointerAvailable: Self = Self(8);
    pub const MakePointerAvailableKHR: Self = Self(8);
    pub const MakePointerVisible: Self = Self(16);
    pub const MakePointerVisibleKHR: Self = Self(16);
    pub const NonPrivatePointer: Self = Self(32);
    pub const NonPrivatePointerKHR: Self = Self(32);
    pub const AliasScopeINTELMask: Self = Self(65536);
    pub const NoAliasINTELMask: Self = Self(131072);
}
pub(crate) static MemoryAccess_VALUES: [Enumerant; 9] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("Volatile", &[], 1, &[], Needs::NOTHING),
    enumerant("Aligned", &[], 2, &[operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
    enumerant("Nontemporal", &[], 4, &[], Needs::NOTHING),
    enumerant("MakePointerAvailable", &["MakePointerAvailableKHR"], 8, &[operand(Kind::IdScope, One, "")], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("MakePointerVisible", &["MakePointerVisibleKHR"], 16, &[operand(Kind::IdScope, One, "")], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("NonPrivatePointer", &["NonPrivatePointerKHR"], 32, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("AliasScopeINTELMask", &[], 65536, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[Extension::SPV_INTEL_memory_access_aliasing])),
    enumerant("NoAliasINTELMask", &[], 131072, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[Extension::SPV_INTEL_memory_access_aliasing])),
];
mask!(KernelProfilingInfo);
impl KernelProfilingInfo {
    pub const None: Self = Self(0);
    pub const CmdExecTime: Self = Self(1);
}
pub(crate) static KernelProfilingInfo_VALUES: [Enumerant; 2] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("CmdExecTime", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
];
mask!(RayFlags);
impl RayFlags {
    pub const NoneKHR: Self = Self(0);
    pub const OpaqueKHR: Self = Self(1);
    pub const NoOpaqueKHR: Self = Self(2);
    pub const TerminateOnFirstHitKHR: Self = Self(4);
    pub const SkipClosestHitShaderKHR: Self = Self(8);
    pub const CullBackFacingTrianglesKHR: Self = Self(16);
    pub const CullFrontFacingTrianglesKHR: Self = Self(32);
    pub const CullOpaqueKHR: Self = Self(64);
    pub const CullNoOpaqueKHR: Self = Self(128);
    pub const SkipTrianglesKHR: Self = Self(256);
    pub const SkipBuiltinPrimitivesNV: Self = Self(256);
    pub const SkipAABBsKHR: Self = Self(512);
    pub const ForceOpacityMicromap2StateKHR: Self = Self(1024);
    pub const ForceOpacityMicromap2StateEXT: Self = Self(1024);
}
pub(crate) static RayFlags_VALUES: [Enumerant; 12] = [
    enumerant("NoneKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("OpaqueKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("NoOpaqueKHR", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("TerminateOnFirstHitKHR", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("SkipClosestHitShaderKHR", &[], 8, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("CullBackFacingTrianglesKHR", &[], 16, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("CullFrontFacingTrianglesKHR", &[], 32, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("CullOpaqueKHR", &[], 64, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("CullNoOpaqueKHR", &[], 128, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[])),
    enumerant("SkipTrianglesKHR", &["SkipBuiltinPrimitivesNV"], 256, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTraversalPrimitiveCullingKHR], &[])),
    enumerant("SkipAABBsKHR", &[], 512, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTraversalPrimitiveCullingKHR], &[])),
    enumerant("ForceOpacityMicromap2StateKHR", &["ForceOpacityMicromap2StateEXT"], 1024, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingOpacityMicromapKHR], &[])),
];
mask!(FragmentShadingRate);
impl FragmentShadingRate {
    pub const Vertical2Pixels: Self = Self(1);
    pub const Vertical4Pixels: Self = Self(2);
    pub const Horizontal2Pixels: Self = Self(4);
    pub const Horizontal4Pixels: Self = Self(8);
}
pub(crate) static FragmentShadingRate_VALUES: [Enumerant; 4] = [
    enumerant("Vertical2Pixels", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShadingRateKHR], &[])),
    enumerant("Vertical4Pixels", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShadingRateKHR], &[])),
    enumerant("Horizontal2Pixels", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShadingRateKHR], &[])),
    enumerant("Horizontal4Pixels", &[], 8, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShadingRateKHR], &[])),
];
mask!(RawAccessChainOperands);
impl RawAccessChainOperands {
    pub const None: Self = Self(0);
    pub const RobustnessPerComponentNV: Self = Self(1);
    pub const RobustnessPerElementNV: Self = Self(2);
}
pub(crate) static RawAccessChainOperands_VALUES: [Enumerant; 3] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("RobustnessPerComponentNV", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RawAccessChainsNV], &[])),
    enumerant("RobustnessPerElementNV", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RawAccessChainsNV], &[])),
];
enumeration!(SourceLanguage);
impl SourceLanguage {
    pub const Unknown: Self = Self(0);
    pub const ESSL: Self = Self(1);
    pub const GLSL: Self = Self(2);
    pub const OpenCL_C: Self = Self(3);
    pub const OpenCL_CPP: Self = Self(4);
    pub const HLSL: Self = Self(5);
    pub const CPP_for_OpenCL: Self = Self(6);
    pub const SYCL: Self = Self(7);
    pub const HERO_C: Self = Self(8);
    pub const NZSL: Self = Self(9);
    pub const WGSL: Self = Self(10);
    pub const Slang: Self = Self(11);
    pub const Zig: Self = Self(12);
    pub const Rust: Self = Self(13);
    pub const Pred: Self = Self(14);
    pub const ApilaJai: Self = Self(15);
}
pub(crate) static SourceLanguage_VALUES: [Enumerant; 16] = [
    enumerant("Unknown", &[], 0, &[], Needs::NOTHING),
    enumerant("ESSL", &[], 1, &[], Needs::NOTHING),
    enumerant("GLSL", &[], 2, &[], Needs::NOTHING),
    enumerant("OpenCL_C", &[], 3, &[], Needs::NOTHING),
    enumerant("OpenCL_CPP", &[], 4, &[], Needs::NOTHING),
    enumerant("HLSL", &[], 5, &[], Needs::NOTHING),
    enumerant("CPP_for_OpenCL", &[], 6, &[], Needs::NOTHING),
    enumerant("SYCL", &[], 7, &[], Needs::NOTHING),
    enumerant("HERO_C", &[], 8, &[], Needs::NOTHING),
    enumerant("NZSL", &[], 9, &[], Needs::NOTHING),
    enumerant("WGSL", &[], 10, &[], Needs::NOTHING),
    enumerant("Slang", &[], 11, &[], Needs::NOTHING),
    enumerant("Zig", &[], 12, &[], Needs::NOTHING),
    enumerant("Rust", &[], 13, &[], Needs::NOTHING),
    enumerant("Pred", &[], 14, &[], Needs::NOTHING),
    enumerant("ApilaJai", &[], 15, &[], Needs::NOTHING),
];
enumeration!(ExecutionModel);
impl ExecutionModel {
    pub const Vertex: Self = Self(0);
    pub const TessellationControl: Self = Self(1);
    pub const TessellationEvaluation: Self = Self(2);
    pub const Geometry: Self = Self(3);
    pub const Fragment: Self = Self(4);
    pub const GLCompute: Self = Self(5);
    pub const Kernel: Self = Self(6);
    pub const TaskNV: Self = Self(5267);
    pub const MeshNV: Self = Self(5268);
    pub const RayGenerationKHR: Self = Self(5313);
    pub const RayGenerationNV: Self = Self(5313);
    pub const IntersectionKHR: Self = Self(5314);
    pub const IntersectionNV: Self = Self(5314);
    pub const AnyHitKHR: Self = Self(5315);
    pub const AnyHitNV: Self = Self(5315);
    pub const ClosestHitKHR: Self = Self(5316);
    pub const ClosestHitNV: Self = Self(5316);
    pub const MissKHR: Self = Self(5317);
    pub const MissNV: Self = Self(5317);
    pub const CallableKHR: Self = Self(5318);
    pub const CallableNV: Self = Self(5318);
    pub const TaskEXT: Self = Self(5364);
    pub const MeshEXT: Self = Self(5365);
}
pub(crate) static ExecutionModel_VALUES: [Enumerant; 17] = [
    enumerant("Vertex", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("TessellationControl", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("TessellationEvaluation", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("Geometry", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("Fragment", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("GLCompute", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Kernel", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("TaskNV", &[], 5267, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[])),
    enumerant("MeshNV", &[], 5268, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[])),
    enumerant("RayGenerationKHR", &["RayGenerationNV"], 5313, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[])),
    enumerant("IntersectionKHR", &["IntersectionNV"], 5314, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[])),
    enumerant("AnyHitKHR", &["AnyHitNV"], 5315, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[])),
    enumerant("ClosestHitKHR", &["ClosestHitNV"], 5316, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[])),
    enumerant("MissKHR", &["MissNV"], 5317, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[])),
    enumerant("CallableKHR", &["CallableNV"], 5318, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[])),
    enumerant("TaskEXT", &[], 5364, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[])),
    enumerant("MeshEXT", &[], 5365, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[])),
];
enumeration!(AddressingModel);
impl AddressingModel {
    pub const Logical: Self = Self(0);
    pub const Physical32: Self = Self(1);
    pub const Physical64: Self = Self(2);
    pub const PhysicalStorageBuffer64: Self = Self(5348);
    pub const PhysicalStorageBuffer64EXT: Self = Self(5348);
}
pub(crate) static AddressingModel_VALUES: [Enumerant; 4] = [
    enumerant("Logical", &[], 0, &[], Needs::NOTHING),
    enumerant("Physical32", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses], &[])),
    enumerant("Physical64", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses], &[])),
    enumerant("PhysicalStorageBuffer64", &["PhysicalStorageBuffer64EXT"], 5348, &[], needs(Version::V1_5, Version::NEVER, &[Capability::PhysicalStorageBufferAddresses], &[Extension::SPV_EXT_physical_storage_buffer, Extension::SPV_KHR_physical_storage_buffer])),
];
enumeration!(MemoryModel);
impl MemoryModel {
    pub const Simple: Self = Self(0);
    pub const GLSL450: Self = Self(1);
    pub const OpenCL: Self = Self(2);
    pub const Vulkan: Self = Self(3);
    pub const VulkanKHR: Self = Self(3);
}
pub(crate) static MemoryModel_VALUES: [Enumerant; 4] = [
    enumerant("Simple", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("GLSL450", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("OpenCL", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Vulkan", &["VulkanKHR"], 3, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[Extension::SPV_KHR_vulkan_memory_model])),
];
enumeration!(ExecutionMode);
impl ExecutionMode {
    pub const Invocations: Self = Self(0);
    pub const SpacingEqual: Self = Self(1);
    pub const SpacingFractionalEven: Self = Self(2);
    pub const SpacingFractionalOdd: Self = Self(3);
    pub const VertexOrderCw: Self = Self(4);
    pub const VertexOrderCcw: Self = Self(5);
    pub const PixelCenterInteger: Self = Self(6);
    pub const OriginUpperLeft: Self = Self(7);
    pub const OriginLowerLeft: Self = Self(8);
    pub const EarlyFragmentTests: Self = Self(9);
    pub const PointMode: Self = Self(10);
    pub const Xfb: Self = Self(11);
    pub const DepthReplacing: Self = Self(12);
    pub const DepthGreater: Self = Self(14);
    pub const DepthLess: Self = Self(15);
    pub const DepthUnchanged: Self = Self(16);
    pub const LocalSize: Self = Self(17);
    pub const LocalSizeHint: Self = Self(18);
    pub const InputPoints: Self = Self(19);
    pub const InputLines: Self = Self(20);
    pub const InputLinesAdjacency: Self = Self(21);
    pub const Triangles: Self = Self(22);
    pub const InputTrianglesAdjacency: Self = Self(23);
    pub const Quads: Self = Self(24);
    pub const Isolines: Self = Self(25);
    pub const OutputVertices: Self = Self(26);
    pub const OutputPoints: Self = Self(27);
    pub const OutputLineStrip: Self = Self(28);
    pub const OutputTriangleStrip: Self = Self(29);
    pub const VecTypeHint: Self = Self(30);
    pub const ContractionOff: Self = Self(31);
    pub const Initializer: Self = Self(33);
    pub const Finalizer: Self = Self(34);
    pub const SubgroupSize: Self = Self(35);
    pub const SubgroupsPerWorkgroup: Self = Self(36);
    pub const SubgroupsPerWorkgroupId: Self = Self(37);
    pub const LocalSizeId: Self = Self(38);
    pub const LocalSizeHintId: Self = Self(39);
    pub const NonCoherentColorAttachmentReadEXT: Self = Self(4169);
    pub const NonCoherentDepthAttachmentReadEXT: Self = Self(4170);
    pub const NonCoherentStencilAttachmentReadEXT: Self = Self(4171);
    pub const SubgroupUniformControlFlowKHR: Self = Self(4421);
    pub const PostDepthCoverage: Self = Self(4446);
    pub const DenormPreserve: Self = Self(4459);
    pub const DenormFlushToZero: Self = Self(4460);
    pub const SignedZeroInfNanPreserve: Self = Self(4461);
    pub const RoundingModeRTE: Self = Self(4462);
    pub const RoundingModeRTZ: Self = Self(4463);
    pub const NonCoherentTileAttachmentReadQCOM: Self = Self(4489);
    pub const TileShadingRateQCOM: Self = Self(4490);
    pub const EarlyAndLateFragmentTestsAMD: Self = Self(5017);
    pub const StencilRefReplacingEXT: Self = Self(5027);
    pub const CoalescingAMDX: Self = Self(5069);
    pub const IsApiEntryAMDX: Self = Self(5070);
    pub const MaxNodeRecursionAMDX: Self = Self(5071);
    pub const StaticNumWorkgroupsAMDX: Self = Self(5072);
    pub const ShaderIndexAMDX: Self = Self(5073);
    pub const MaxNumWorkgroupsAMDX: Self = Self(5077);
    pub const StencilRefUnchangedFrontAMD: Self = Self(5079);
    pub const StencilRefGreaterFrontAMD: Self = Self(5080);
    pub const StencilRefLessFrontAMD: Self = Self(5081);
    pub const StencilRefUnchangedBackAMD: Self = Self(5082);
    pub const StencilRefGreaterBackAMD: Self = Self(5083);
    pub const StencilRefLessBackAMD: Self = Self(5084);
    pub const QuadDerivativesKHR: Self = Self(5088);
    pub const RequireFullQuadsKHR: Self = Self(5089);
    pub const SharesInputWithAMDX: Self = Self(5102);
    pub const ArithmeticPoisonKHR: Self = Self(5157);
    pub const OutputLinesEXT: Self = Self(5269);
    pub const OutputLinesNV: Self = Self(5269);
    pub const OutputPrimitivesEXT: Self = Self(5270);
    pub const OutputPrimitivesNV: Self = Self(5270);
    pub const DerivativeGroupQuadsKHR: Self = Self(5289);
    pub const DerivativeGroupQuadsNV: Self = Self(5289);
    pub const DerivativeGroupLinearKHR: Self = Self(5290);
    pub const DerivativeGroupLinearNV: Self = Self(5290);
    pub const OutputTrianglesEXT: Self = Self(5298);
    pub const OutputTrianglesNV: Self = Self(5298);
    pub const PixelInterlockOrderedEXT: Self = Self(5366);
    pub const PixelInterlockUnorderedEXT: Self = Self(5367);
    pub const SampleInterlockOrderedEXT: Self = Self(5368);
    pub const SampleInterlockUnorderedEXT: Self = Self(5369);
    pub const ShadingRateInterlockOrderedEXT: Self = Self(5370);
    pub const ShadingRateInterlockUnorderedEXT: Self = Self(5371);
    pub const Shader64BitIndexingEXT: Self = Self(5427);
    pub const SharedLocalMemorySizeINTEL: Self = Self(5618);
    pub const RoundingModeRTPINTEL: Self = Self(5620);
    pub const RoundingModeRTNINTEL: Self = Self(5621);
    pub const FloatingPointModeALTINTEL: Self = Self(5622);
    pub const FloatingPointModeIEEEINTEL: Self = Self(5623);
    pub const MaxWorkgroupSizeINTEL: Self = Self(5893);
    pub const MaxWorkDimINTEL: Self = Self(5894);
    pub const NoGlobalOffsetINTEL: Self = Self(5895);
    pub const NumSIMDWorkitemsINTEL: Self = Self(5896);
    pub const SchedulerTargetFmaxMhzINTEL: Self = Self(5903);
    pub const MaximallyReconvergesKHR: Self = Self(6023);
    pub const FPFastMathDefault: Self = Self(6028);
    pub const OpacityMicromapIdKHR: Self = Self(6031);
    pub const StreamingInterfaceINTEL: Self = Self(6154);
    pub const RegisterMapInterfaceINTEL: Self = Self(6160);
    pub const NamedBarrierCountINTEL: Self = Self(6417);
    pub const MaximumRegistersINTEL: Self = Self(6461);
    pub const MaximumRegistersIdINTEL: Self = Self(6462);
    pub const NamedMaximumRegistersINTEL: Self = Self(6463);
}
pub(crate) static ExecutionMode_VALUES: [Enumerant; 99] = [
    enumerant("Invocations", &[], 0, &[operand(Kind::LiteralInteger, One, "Number of <<Invocation")], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("SpacingEqual", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("SpacingFractionalEven", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("SpacingFractionalOdd", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("VertexOrderCw", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("VertexOrderCcw", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("PixelCenterInteger", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("OriginUpperLeft", &[], 7, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("OriginLowerLeft", &[], 8, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("EarlyFragmentTests", &[], 9, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("PointMode", &[], 10, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("Xfb", &[], 11, &[], needs(Version::V1_0, Version::NEVER, &[Capability::TransformFeedback], &[])),
    enumerant("DepthReplacing", &[], 12, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("DepthGreater", &[], 14, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("DepthLess", &[], 15, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("DepthUnchanged", &[], 16, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("LocalSize", &[], 17, &[operand(Kind::LiteralInteger, One, "x size"), operand(Kind::LiteralInteger, One, "y size"), operand(Kind::LiteralInteger, One, "z size")], Needs::NOTHING),
    enumerant("LocalSizeHint", &[], 18, &[operand(Kind::LiteralInteger, One, "x size"), operand(Kind::LiteralInteger, One, "y size"), operand(Kind::LiteralInteger, One, "z size")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("InputPoints", &[], 19, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("InputLines", &[], 20, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("InputLinesAdjacency", &[], 21, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("Triangles", &[], 22, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry, Capability::Tessellation], &[])),
    enumerant("InputTrianglesAdjacency", &[], 23, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("Quads", &[], 24, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("Isolines", &[], 25, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("OutputVertices", &[], 26, &[operand(Kind::LiteralInteger, One, "Vertex count")], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry, Capability::Tessellation, Capability::MeshShadingNV, Capability::MeshShadingEXT], &[])),
    enumerant("OutputPoints", &[], 27, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry, Capability::MeshShadingNV, Capability::MeshShadingEXT], &[])),
    enumerant("OutputLineStrip", &[], 28, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("OutputTriangleStrip", &[], 29, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("VecTypeHint", &[], 30, &[operand(Kind::LiteralInteger, One, "Vector type")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("ContractionOff", &[], 31, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Initializer", &[], 33, &[], needs(Version::V1_1, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Finalizer", &[], 34, &[], needs(Version::V1_1, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("SubgroupSize", &[], 35, &[operand(Kind::LiteralInteger, One, "Subgroup Size")], needs(Version::V1_1, Version::NEVER, &[Capability::SubgroupDispatch], &[])),
    enumerant("SubgroupsPerWorkgroup", &[], 36, &[operand(Kind::LiteralInteger, One, "Subgroups Per Workgroup")], needs(Version::V1_1, Version::NEVER, &[Capability::SubgroupDispatch], &[])),
    enumerant("SubgroupsPerWorkgroupId", &[], 37, &[operand(Kind::IdRef, One, "Subgroups Per Workgroup")], needs(Version::V1_2, Version::NEVER, &[Capability::SubgroupDispatch], &[])),
    enumerant("LocalSizeId", &[], 38, &[operand(Kind::IdRef, One, "x size"), operand(Kind::IdRef, One, "y size"), operand(Kind::IdRef, One, "z size")], needs(Version::V1_2, Version::NEVER, &[], &[])),
    enumerant("LocalSizeHintId", &[], 39, &[operand(Kind::IdRef, One, "x size hint"), operand(Kind::IdRef, One, "y size hint"), operand(Kind::IdRef, One, "z size hint")], needs(Version::V1_2, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("NonCoherentColorAttachmentReadEXT", &[], 4169, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageColorReadAccessEXT], &[])),
    enumerant("NonCoherentDepthAttachmentReadEXT", &[], 4170, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageDepthReadAccessEXT], &[])),
    enumerant("NonCoherentStencilAttachmentReadEXT", &[], 4171, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageStencilReadAccessEXT], &[])),
    enumerant("SubgroupUniformControlFlowKHR", &[], 4421, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_subgroup_uniform_control_flow])),
    enumerant("PostDepthCoverage", &[], 4446, &[], needs(Version::NEVER, Version::NEVER, &[Capability::SampleMaskPostDepthCoverage], &[Extension::SPV_KHR_post_depth_coverage])),
    enumerant("DenormPreserve", &[], 4459, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::V1_4, Version::NEVER, &[Capability::DenormPreserve], &[Extension::SPV_KHR_float_controls])),
    enumerant("DenormFlushToZero", &[], 4460, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::V1_4, Version::NEVER, &[Capability::DenormFlushToZero], &[Extension::SPV_KHR_float_controls])),
    enumerant("SignedZeroInfNanPreserve", &[], 4461, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::V1_4, Version::NEVER, &[Capability::SignedZeroInfNanPreserve], &[Extension::SPV_KHR_float_controls])),
    enumerant("RoundingModeRTE", &[], 4462, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::V1_4, Version::NEVER, &[Capability::RoundingModeRTE], &[Extension::SPV_KHR_float_controls])),
    enumerant("RoundingModeRTZ", &[], 4463, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::V1_4, Version::NEVER, &[Capability::RoundingModeRTZ], &[Extension::SPV_KHR_float_controls])),
    enumerant("NonCoherentTileAttachmentReadQCOM", &[], 4489, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileShadingQCOM], &[])),
    enumerant("TileShadingRateQCOM", &[], 4490, &[operand(Kind::LiteralInteger, One, "x rate"), operand(Kind::LiteralInteger, One, "y rate"), operand(Kind::LiteralInteger, One, "z rate")], needs(Version::NEVER, Version::NEVER, &[Capability::TileShadingQCOM], &[])),
    enumerant("EarlyAndLateFragmentTestsAMD", &[], 5017, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests])),
    enumerant("StencilRefReplacingEXT", &[], 5027, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_EXT_shader_stencil_export])),
    enumerant("CoalescingAMDX", &[], 5069, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("IsApiEntryAMDX", &[], 5070, &[operand(Kind::IdRef, One, "Is Entry")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("MaxNodeRecursionAMDX", &[], 5071, &[operand(Kind::IdRef, One, "Number of recursions")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("StaticNumWorkgroupsAMDX", &[], 5072, &[operand(Kind::IdRef, One, "x size"), operand(Kind::IdRef, One, "y size"), operand(Kind::IdRef, One, "z size")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("ShaderIndexAMDX", &[], 5073, &[operand(Kind::IdRef, One, "Shader Index")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("MaxNumWorkgroupsAMDX", &[], 5077, &[operand(Kind::IdRef, One, "x size"), operand(Kind::IdRef, One, "y size"), operand(Kind::IdRef, One, "z size")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("StencilRefUnchangedFrontAMD", &[], 5079, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests, Extension::SPV_EXT_shader_stencil_export])),
    enumerant("StencilRefGreaterFrontAMD", &[], 5080, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests, Extension::SPV_EXT_shader_stencil_export])),
    enumerant("StencilRefLessFrontAMD", &[], 5081, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests, Extension::SPV_EXT_shader_stencil_export])),
    enumerant("StencilRefUnchangedBackAMD", &[], 5082, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests, Extension::SPV_EXT_shader_stencil_export])),
    enumerant("StencilRefGreaterBackAMD", &[], 5083, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests, Extension::SPV_EXT_shader_stencil_export])),
    enumerant("StencilRefLessBackAMD", &[], 5084, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_AMD_shader_early_and_late_fragment_tests, Extension::SPV_EXT_shader_stencil_export])),
    enumerant("QuadDerivativesKHR", &[], 5088, &[], needs(Version::NEVER, Version::NEVER, &[Capability::QuadControlKHR], &[])),
    enumerant("RequireFullQuadsKHR", &[], 5089, &[], needs(Version::NEVER, Version::NEVER, &[Capability::QuadControlKHR], &[])),
    enumerant("SharesInputWithAMDX", &[], 5102, &[operand(Kind::IdRef, One, "Node Name"), operand(Kind::IdRef, One, "Shader Index")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("ArithmeticPoisonKHR", &[], 5157, &[], needs(Version::NEVER, Version::NEVER, &[Capability::PoisonFreezeKHR], &[])),
    enumerant("OutputLinesEXT", &["OutputLinesNV"], 5269, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV, Capability::MeshShadingEXT], &[Extension::SPV_NV_mesh_shader, Extension::SPV_EXT_mesh_shader])),
    enumerant("OutputPrimitivesEXT", &["OutputPrimitivesNV"], 5270, &[operand(Kind::LiteralInteger, One, "Primitive count")], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV, Capability::MeshShadingEXT], &[Extension::SPV_NV_mesh_shader, Extension::SPV_EXT_mesh_shader])),
    enumerant("DerivativeGroupQuadsKHR", &["DerivativeGroupQuadsNV"], 5289, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ComputeDerivativeGroupQuadsKHR], &[Extension::SPV_NV_compute_shader_derivatives, Extension::SPV_KHR_compute_shader_derivatives])),
    enumerant("DerivativeGroupLinearKHR", &["DerivativeGroupLinearNV"], 5290, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ComputeDerivativeGroupLinearKHR], &[Extension::SPV_NV_compute_shader_derivatives, Extension::SPV_KHR_compute_shader_derivatives])),
    enumerant("OutputTrianglesEXT", &["OutputTrianglesNV"], 5298, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV, Capability::MeshShadingEXT], &[Extension::SPV_NV_mesh_shader, Extension::SPV_EXT_mesh_shader])),
    enumerant("PixelInterlockOrderedEXT", &[], 5366, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderPixelInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("PixelInterlockUnorderedEXT", &[], 5367, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderPixelInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("SampleInterlockOrderedEXT", &[], 5368, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderSampleInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("SampleInterlockUnorderedEXT", &[], 5369, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderSampleInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("ShadingRateInterlockOrderedEXT", &[], 5370, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderShadingRateInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("ShadingRateInterlockUnorderedEXT", &[], 5371, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderShadingRateInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("Shader64BitIndexingEXT", &[], 5427, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader64BitIndexingEXT], &[])),
    enumerant("SharedLocalMemorySizeINTEL", &[], 5618, &[operand(Kind::LiteralInteger, One, "Size")], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("RoundingModeRTPINTEL", &[], 5620, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::NEVER, Version::NEVER, &[Capability::RoundToInfinityINTEL], &[])),
    enumerant("RoundingModeRTNINTEL", &[], 5621, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::NEVER, Version::NEVER, &[Capability::RoundToInfinityINTEL], &[])),
    enumerant("FloatingPointModeALTINTEL", &[], 5622, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::NEVER, Version::NEVER, &[Capability::RoundToInfinityINTEL], &[])),
    enumerant("FloatingPointModeIEEEINTEL", &[], 5623, &[operand(Kind::LiteralInteger, One, "Target Width")], needs(Version::NEVER, Version::NEVER, &[Capability::RoundToInfinityINTEL], &[])),
    enumerant("MaxWorkgroupSizeINTEL", &[], 5893, &[operand(Kind::LiteralInteger, One, "max_x_size"), operand(Kind::LiteralInteger, One, "max_y_size"), operand(Kind::LiteralInteger, One, "max_z_size")], needs(Version::NEVER, Version::NEVER, &[Capability::KernelAttributesINTEL], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("MaxWorkDimINTEL", &[], 5894, &[operand(Kind::LiteralInteger, One, "max_dimensions")], needs(Version::NEVER, Version::NEVER, &[Capability::KernelAttributesINTEL], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("NoGlobalOffsetINTEL", &[], 5895, &[], needs(Version::NEVER, Version::NEVER, &[Capability::KernelAttributesINTEL], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("NumSIMDWorkitemsINTEL", &[], 5896, &[operand(Kind::LiteralInteger, One, "vector_width")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAKernelAttributesINTEL], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("SchedulerTargetFmaxMhzINTEL", &[], 5903, &[operand(Kind::LiteralInteger, One, "target_fmax")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAKernelAttributesINTEL], &[])),
    enumerant("MaximallyReconvergesKHR", &[], 6023, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_maximal_reconvergence])),
    enumerant("FPFastMathDefault", &[], 6028, &[operand(Kind::IdRef, One, "Target Type"), operand(Kind::IdRef, One, "Fast-Math Mode")], needs(Version::NEVER, Version::NEVER, &[Capability::FloatControls2], &[])),
    enumerant("OpacityMicromapIdKHR", &[], 6031, &[operand(Kind::IdRef, One, "Enable")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingOpacityMicromapExecutionModeKHR], &[])),
    enumerant("StreamingInterfaceINTEL", &[], 6154, &[operand(Kind::LiteralInteger, One, "StallFreeReturn")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAKernelAttributesINTEL], &[])),
    enumerant("RegisterMapInterfaceINTEL", &[], 6160, &[operand(Kind::LiteralInteger, One, "WaitForDoneWrite")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAKernelAttributesv2INTEL], &[])),
    enumerant("NamedBarrierCountINTEL", &[], 6417, &[operand(Kind::LiteralInteger, One, "Barrier Count")], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("MaximumRegistersINTEL", &[], 6461, &[operand(Kind::LiteralInteger, One, "Number of Registers")], needs(Version::NEVER, Version::NEVER, &[Capability::RegisterLimitsINTEL], &[])),
    enumerant("MaximumRegistersIdINTEL", &[], 6462, &[operand(Kind::IdRef, One, "Number of Registers")], needs(Version::NEVER, Version::NEVER, &[Capability::RegisterLimitsINTEL], &[])),
    enumerant("NamedMaximumRegistersINTEL", &[], 6463, &[operand(Kind::NamedMaximumNumberOfRegisters, One, "Named Maximum Number of Registers")], needs(Version::NEVER, Version::NEVER, &[Capability::RegisterLimitsINTEL], &[])),
];
enumeration!(StorageClass);
impl StorageClass {
    pub const UniformConstant: Self = Self(0);
    pub const Input: Self = Self(1);
    pub const Uniform: Self = Self(2);
    pub const Output: Self = Self(3);
    pub const Workgroup: Self = Self(4);
    pub const CrossWorkgroup: Self = Self(5);
    pub const Private: Self = Self(6);
    pub const Function: Self = Self(7);
    pub const Generic: Self = Self(8);
    pub const PushConstant: Self = Self(9);
    pub const AtomicCounter: Self = Self(10);
    pub const Image: Self = Self(11);
    pub const StorageBuffer: Self = Self(12);
    pub const TileImageEXT: Self = Self(4172);
    pub const TileAttachmentQCOM: Self = Self(4491);
    pub const NodePayloadAMDX: Self = Self(5068);
    pub const CallableDataKHR: Self = Self(5328);
    pub const CallableDataNV: Self = Self(5328);
    pub const IncomingCallableDataKHR: Self = Self(5329);
    pub const IncomingCallableDataNV: Self = Self(5329);
    pub const RayPayloadKHR: Self = Self(5338);
    pub const RayPayloadNV: Self = Self(5338);
    pub const HitAttributeKHR: Self = Self(5339);
    pub const HitAttributeNV: Self = Self(5339);
    pub const IncomingRayPayloadKHR: Self = Self(5342);
    pub const IncomingRayPayloadNV: Self = Self(5342);
    pub const ShaderRecordBufferKHR: Self = Self(5343);
    pub const ShaderRecordBufferNV: Self = Self(5343);
    pub const PhysicalStorageBuffer: Self = Self(5349);
    pub const PhysicalStorageBufferEXT: Self = Self(5349);
    pub const HitObjectAttributeNV: Self = Self(5385);
    pub const TaskPayloadWorkgroupEXT: Self = Self(5402);
    pub const HitObjectAttributeEXT: Self = Self(5411);
    pub const CodeSectionINTEL: Self = Self(5605);
    pub const DeviceOnlyALTERA: Self = Self(5936);
    pub const DeviceOnlyINTEL: Self = Self(5936);
    pub const HostOnlyALTERA: Self = Self(5937);
    pub const HostOnlyINTEL: Self = Self(5937);
}
pub(crate) static StorageClass_VALUES: [Enumerant; 29] = [
    enumerant("UniformConstant", &[], 0, &[], Needs::NOTHING),
    enumerant("Input", &[], 1, &[], Needs::NOTHING),
    enumerant("Uniform", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Output", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Workgroup", &[], 4, &[], Needs::NOTHING),
    enumerant("CrossWorkgroup", &[], 5, &[], Needs::NOTHING),
    enumerant("Private", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::VectorComputeINTEL], &[])),
    enumerant("Function", &[], 7, &[], Needs::NOTHING),
    enumerant("Generic", &[], 8, &[], needs(Version::V1_0, Version::NEVER, &[Capability::GenericPointer], &[])),
    enumerant("PushConstant", &[], 9, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("AtomicCounter", &[], 10, &[], needs(Version::V1_0, Version::NEVER, &[Capability::AtomicStorage], &[])),
    enumerant("Image", &[], 11, &[], Needs::NOTHING),
    enumerant("StorageBuffer", &[], 12, &[], needs(Version::V1_3, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_storage_buffer_storage_class, Extension::SPV_KHR_variable_pointers])),
    enumerant("TileImageEXT", &[], 4172, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageColorReadAccessEXT], &[])),
    enumerant("TileAttachmentQCOM", &[], 4491, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileShadingQCOM], &[])),
    enumerant("NodePayloadAMDX", &[], 5068, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("CallableDataKHR", &["CallableDataNV"], 5328, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("IncomingCallableDataKHR", &["IncomingCallableDataNV"], 5329, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("RayPayloadKHR", &["RayPayloadNV"], 5338, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("HitAttributeKHR", &["HitAttributeNV"], 5339, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("IncomingRayPayloadKHR", &["IncomingRayPayloadNV"], 5342, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("ShaderRecordBufferKHR", &["ShaderRecordBufferNV"], 5343, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("PhysicalStorageBuffer", &["PhysicalStorageBufferEXT"], 5349, &[], needs(Version::V1_5, Version::NEVER, &[Capability::PhysicalStorageBufferAddresses], &[Extension::SPV_EXT_physical_storage_buffer, Extension::SPV_KHR_physical_storage_buffer])),
    enumerant("HitObjectAttributeNV", &[], 5385, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    enumerant("TaskPayloadWorkgroupEXT", &[], 5402, &[], needs(Version::V1_4, Version::NEVER, &[Capability::MeshShadingEXT], &[Extension::SPV_EXT_mesh_shader])),
    enumerant("HitObjectAttributeEXT", &[], 5411, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    enumerant("CodeSectionINTEL", &[], 5605, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionPointersINTEL], &[Extension::SPV_INTEL_function_pointers])),
    enumerant("DeviceOnlyALTERA", &["DeviceOnlyINTEL"], 5936, &[], needs(Version::NEVER, Version::NEVER, &[Capability::USMStorageClassesALTERA], &[])),
    enumerant("HostOnlyALTERA", &["HostOnlyINTEL"], 5937, &[], needs(Version::NEVER, Version::NEVER, &[Capability::USMStorageClassesALTERA], &[])),
];
enumeration!(Dim);
impl Dim {
    pub const Dim1D: Self = Self(0);
    pub const Dim2D: Self = Self(1);
    pub const Dim3D: Self = Self(2);
    pub const Cube: Self = Self(3);
    pub const Rect: Self = Self(4);
    pub const Buffer: Self = Self(5);
    pub const SubpassData: Self = Self(6);
    pub const TileImageDataEXT: Self = Self(4173);
}
pub(crate) static Dim_VALUES: [Enumerant; 8] = [
    enumerant("1D", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Sampled1D], &[])),
    enumerant("2D", &[], 1, &[], Needs::NOTHING),
    enumerant("3D", &[], 2, &[], Needs::NOTHING),
    enumerant("Cube", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rect", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampledRect], &[])),
    enumerant("Buffer", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampledBuffer], &[])),
    enumerant("SubpassData", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::InputAttachment], &[])),
    enumerant("TileImageDataEXT", &[], 4173, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageColorReadAccessEXT], &[])),
];
enumeration!(SamplerAddressingMode);
impl SamplerAddressingMode {
    pub const None: Self = Self(0);
    pub const ClampToEdge: Self = Self(1);
    pub const Clamp: Self = Self(2);
    pub const Repeat: Self = Self(3);
    pub const RepeatMirrored: Self = Self(4);
}
pub(crate) static SamplerAddressingMode_VALUES: [Enumerant; 5] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("ClampToEdge", &[], 1, &[], Needs::NOTHING),
    enumerant("Clamp", &[], 2, &[], Needs::NOTHING),
    enumerant("Repeat", &[], 3, &[], Needs::NOTHING),
    enumerant("RepeatMirrored", &[], 4, &[], Needs::NOTHING),
];
enumeration!(SamplerFilterMode);
impl SamplerFilterMode {
    pub const Nearest: Self = Self(0);
    pub const Linear: Self = Self(1);
}
pub(crate) static SamplerFilterMode_VALUES: [Enumerant; 2] = [
    enumerant("Nearest", &[], 0, &[], Needs::NOTHING),
    enumerant("Linear", &[], 1, &[], Needs::NOTHING),
];
enumeration!(ImageFormat);
impl ImageFormat {
    pub const Unknown: Self = Self(0);
    pub const Rgba32f: Self = Self(1);
    pub const Rgba16f: Self = Self(2);
    pub const R32f: Self = Self(3);
    pub const Rgba8: Self = Self(4);
    pub const Rgba8Snorm: Self = Self(5);
    pub const Rg32f: Self = Self(6);
    pub const Rg16f: Self = Self(7);
    pub const R11fG11fB10f: Self = Self(8);
    pub const R16f: Self = Self(9);
    pub const Rgba16: Self = Self(10);
    pub const Rgb10A2: Self = Self(11);
    pub const Rg16: Self = Self(12);
    pub const Rg8: Self = Self(13);
    pub const R16: Self = Self(14);
    pub const R8: Self = Self(15);
    pub const Rgba16Snorm: Self = Self(16);
    pub const Rg16Snorm: Self = Self(17);
    pub const Rg8Snorm: Self = Self(18);
    pub const R16Snorm: Self = Self(19);
    pub const R8Snorm: Self = Self(20);
    pub const Rgba32i: Self = Self(21);
    pub const Rgba16i: Self = Self(22);
    pub const Rgba8i: Self = Self(23);
    pub const R32i: Self = Self(24);
    pub const Rg32i: Self = Self(25);
    pub const Rg16i: Self = Self(26);
    pub const Rg8i: Self = Self(27);
    pub const R16i: Self = Self(28);
    pub const R8i: Self = Self(29);
    pub const Rgba32ui: Self = Self(30);
    pub const Rgba16ui: Self = Self(31);
    pub const Rgba8ui: Self = Self(32);
    pub const R32ui: Self = Self(33);
    pub const Rgb10a2ui: Self = Self(34);
    pub const Rg32ui: Self = Self(35);
    pub const Rg16ui: Self = Self(36);
    pub const Rg8ui: Self = Self(37);
    pub const R16ui: Self = Self(38);
    pub const R8ui: Self = Self(39);
    pub const R64ui: Self = Self(40);
    pub const R64i: Self = Self(41);
}
pub(crate) static ImageFormat_VALUES: [Enumerant; 42] = [
    enumerant("Unknown", &[], 0, &[], Needs::NOTHING),
    enumerant("Rgba32f", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba16f", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("R32f", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba8", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba8Snorm", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rg32f", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg16f", &[], 7, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R11fG11fB10f", &[], 8, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R16f", &[], 9, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rgba16", &[], 10, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rgb10A2", &[], 11, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg16", &[], 12, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg8", &[], 13, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R16", &[], 14, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R8", &[], 15, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rgba16Snorm", &[], 16, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg16Snorm", &[], 17, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg8Snorm", &[], 18, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R16Snorm", &[], 19, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R8Snorm", &[], 20, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rgba32i", &[], 21, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba16i", &[], 22, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba8i", &[], 23, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("R32i", &[], 24, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rg32i", &[], 25, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg16i", &[], 26, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg8i", &[], 27, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R16i", &[], 28, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R8i", &[], 29, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rgba32ui", &[], 30, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba16ui", &[], 31, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgba8ui", &[], 32, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("R32ui", &[], 33, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Rgb10a2ui", &[], 34, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg32ui", &[], 35, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg16ui", &[], 36, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("Rg8ui", &[], 37, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R16ui", &[], 38, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R8ui", &[], 39, &[], needs(Version::V1_0, Version::NEVER, &[Capability::StorageImageExtendedFormats], &[])),
    enumerant("R64ui", &[], 40, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Int64ImageEXT], &[])),
    enumerant("R64i", &[], 41, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Int64ImageEXT], &[])),
];
enumeration!(ImageChannelOrder);
impl ImageChannelOrder {
    pub const R: Self = Self(0);
    pub const A: Self = Self(1);
    pub const RG: Self = Self(2);
    pub const RA: Self = Self(3);
    pub const RGB: Self = Self(4);
    pub const RGBA: Self = Self(5);
    pub const BGRA: Self = Self(6);
    pub const ARGB: Self = Self(7);
    pub const Intensity: Self = Self(8);
    pub const Luminance: Self = Self(9);
    pub const Rx: Self = Self(10);
    pub const RGx: Self = Self(11);
    pub const RGBx: Self = Self(12);
    pub const Depth: Self = Self(13);
    pub const DepthStencil: Self = Self(14);
    pub const sRGB: Self = Self(15);
    pub const sRGBx: Self = Self(16);
    pub const sRGBA: Self = Self(17);
    pub const sBGRA: Self = Self(18);
    pub const ABGR: Self = Self(19);
}
pub(crate) static ImageChannelOrder_VALUES: [Enumerant; 20] = [
    enumerant("R", &[], 0, &[], Needs::NOTHING),
    enumerant("A", &[], 1, &[], Needs::NOTHING),
    enumerant("RG", &[], 2, &[], Needs::NOTHING),
    enumerant("RA", &[], 3, &[], Needs::NOTHING),
    enumerant("RGB", &[], 4, &[], Needs::NOTHING),
    enumerant("RGBA", &[], 5, &[], Needs::NOTHING),
    enumerant("BGRA", &[], 6, &[], Needs::NOTHING),
    enumerant("ARGB", &[], 7, &[], Needs::NOTHING),
    enumerant("Intensity", &[], 8, &[], Needs::NOTHING),
    enumerant("Luminance", &[], 9, &[], Needs::NOTHING),
    enumerant("Rx", &[], 10, &[], Needs::NOTHING),
    enumerant("RGx", &[], 11, &[], Needs::NOTHING),
    enumerant("RGBx", &[], 12, &[], Needs::NOTHING),
    enumerant("Depth", &[], 13, &[], Needs::NOTHING),
    enumerant("DepthStencil", &[], 14, &[], Needs::NOTHING),
    enumerant("sRGB", &[], 15, &[], Needs::NOTHING),
    enumerant("sRGBx", &[], 16, &[], Needs::NOTHING),
    enumerant("sRGBA", &[], 17, &[], Needs::NOTHING),
    enumerant("sBGRA", &[], 18, &[], Needs::NOTHING),
    enumerant("ABGR", &[], 19, &[], Needs::NOTHING),
];
enumeration!(ImageChannelDataType);
impl ImageChannelDataType {
    pub const SnormInt8: Self = Self(0);
    pub const SnormInt16: Self = Self(1);
    pub const UnormInt8: Self = Self(2);
    pub const UnormInt16: Self = Self(3);
    pub const UnormShort565: Self = Self(4);
    pub const UnormShort555: Self = Self(5);
    pub const UnormInt101010: Self = Self(6);
    pub const SignedInt8: Self = Self(7);
    pub const SignedInt16: Self = Self(8);
    pub const SignedInt32: Self = Self(9);
    pub const UnsignedInt8: Self = Self(10);
    pub const UnsignedInt16: Self = Self(11);
    pub const UnsignedInt32: Self = Self(12);
    pub const HalfFloat: Self = Self(13);
    pub const Float: Self = Self(14);
    pub const UnormInt24: Self = Self(15);
    pub const UnormInt101010_2: Self = Self(16);
    pub const UnormInt10X6EXT: Self = Self(17);
    pub const UnsignedIntRaw10EXT: Self = Self(19);
    pub const UnsignedIntRaw12EXT: Self = Self(20);
    pub const UnormInt2_101010EXT: Self = Self(21);
    pub const UnsignedInt10X6EXT: Self = Self(22);
    pub const UnsignedInt12X4EXT: Self = Self(23);
    pub const UnsignedInt14X2EXT: Self = Self(24);
    pub const UnormInt12X4EXT: Self = Self(25);
    pub const UnormInt14X2EXT: Self = Self(26);
}
pub(crate) static ImageChannelDataType_VALUES: [Enumerant; 26] = [
    enumerant("SnormInt8", &[], 0, &[], Needs::NOTHING),
    enumerant("SnormInt16", &[], 1, &[], Needs::NOTHING),
    enumerant("UnormInt8", &[], 2, &[], Needs::NOTHING),
    enumerant("UnormInt16", &[], 3, &[], Needs::NOTHING),
    enumerant("UnormShort565", &[], 4, &[], Needs::NOTHING),
    enumerant("UnormShort555", &[], 5, &[], Needs::NOTHING),
    enumerant("UnormInt101010", &[], 6, &[], Needs::NOTHING),
    enumerant("SignedInt8", &[], 7, &[], Needs::NOTHING),
    enumerant("SignedInt16", &[], 8, &[], Needs::NOTHING),
    enumerant("SignedInt32", &[], 9, &[], Needs::NOTHING),
    enumerant("UnsignedInt8", &[], 10, &[], Needs::NOTHING),
    enumerant("UnsignedInt16", &[], 11, &[], Needs::NOTHING),
    enumerant("UnsignedInt32", &[], 12, &[], Needs::NOTHING),
    enumerant("HalfFloat", &[], 13, &[], Needs::NOTHING),
    enumerant("Float", &[], 14, &[], Needs::NOTHING),
    enumerant("UnormInt24", &[], 15, &[], Needs::NOTHING),
    enumerant("UnormInt101010_2", &[], 16, &[], Needs::NOTHING),
    enumerant("UnormInt10X6EXT", &[], 17, &[], Needs::NOTHING),
    enumerant("UnsignedIntRaw10EXT", &[], 19, &[], Needs::NOTHING),
    enumerant("UnsignedIntRaw12EXT", &[], 20, &[], Needs::NOTHING),
    enumerant("UnormInt2_101010EXT", &[], 21, &[], Needs::NOTHING),
    enumerant("UnsignedInt10X6EXT", &[], 22, &[], Needs::NOTHING),
    enumerant("UnsignedInt12X4EXT", &[], 23, &[], Needs::NOTHING),
    enumerant("UnsignedInt14X2EXT", &[], 24, &[], Needs::NOTHING),
    enumerant("UnormInt12X4EXT", &[], 25, &[], Needs::NOTHING),
    enumerant("UnormInt14X2EXT", &[], 26, &[], Needs::NOTHING),
];
enumeration!(FPRoundingMode);
impl FPRoundingMode {
    pub const RTE: Self = Self(0);
    pub const RTZ: Self = Self(1);
    pub const RTP: Self = Self(2);
    pub const RTN: Self = Self(3);
}
pub(crate) static FPRoundingMode_VALUES: [Enumerant; 4] = [
    enumerant("RTE", &[], 0, &[], Needs::NOTHING),
    enumerant("RTZ", &[], 1, &[], Needs::NOTHING),
    enumerant("RTP", &[], 2, &[], Needs::NOTHING),
    enumerant("RTN", &[], 3, &[], Needs::NOTHING),
];
enumeration!(FPDenormMode);
impl FPDenormMode {
    pub const Preserve: Self = Self(0);
    pub const FlushToZero: Self = Self(1);
}
pub(crate) static FPDenormMode_VALUES: [Enumerant; 2] = [
    enumerant("Preserve", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
    enumerant("FlushToZero", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
];
enumeration!(QuantizationModes);
impl QuantizationModes {
    pub const TRN: Self = Self(0);
    pub const TRN_ZERO: Self = Self(1);
    pub const RND: Self = Self(2);
    pub const RND_ZERO: Self = Self(3);
    pub const RND_INF: Self = Self(4);
    pub const RND_MIN_INF: Self = Self(5);
    pub const RND_CONV: Self = Self(6);
    pub const RND_CONV_ODD: Self = Self(7);
}
pub(crate) static QuantizationModes_VALUES: [Enumerant; 8] = [
    enumerant("TRN", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("TRN_ZERO", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("RND", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("RND_ZERO", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("RND_INF", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("RND_MIN_INF", &[], 5, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("RND_CONV", &[], 6, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("RND_CONV_ODD", &[], 7, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
];
enumeration!(FPOperationMode);
impl FPOperationMode {
    pub const IEEE: Self = Self(0);
    pub const ALT: Self = Self(1);
}
pub(crate) static FPOperationMode_VALUES: [Enumerant; 2] = [
    enumerant("IEEE", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
    enumerant("ALT", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
];
enumeration!(OverflowModes);
impl OverflowModes {
    pub const WRAP: Self = Self(0);
    pub const SAT: Self = Self(1);
    pub const SAT_ZERO: Self = Self(2);
    pub const SAT_SYM: Self = Self(3);
}
pub(crate) static OverflowModes_VALUES: [Enumerant; 4] = [
    enumerant("WRAP", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("SAT", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("SAT_ZERO", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    enumerant("SAT_SYM", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
];
enumeration!(LinkageType);
impl LinkageType {
    pub const Export: Self = Self(0);
    pub const Import: Self = Self(1);
    pub const LinkOnceODR: Self = Self(2);
    pub const WeakAMD: Self = Self(3);
}
pub(crate) static LinkageType_VALUES: [Enumerant; 4] = [
    enumerant("Export", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Linkage], &[])),
    enumerant("Import", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Linkage], &[])),
    enumerant("LinkOnceODR", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Linkage], &[Extension::SPV_KHR_linkonce_odr])),
    enumerant("WeakAMD", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[Capability::WeakLinkageAMD], &[])),
];
enumeration!(AccessQualifier);
impl AccessQualifier {
    pub const ReadOnly: Self = Self(0);
    pub const WriteOnly: Self = Self(1);
    pub const ReadWrite: Self = Self(2);
}
pub(crate) static AccessQualifier_VALUES: [Enumerant; 3] = [
    enumerant("ReadOnly", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("WriteOnly", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("ReadWrite", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
];
enumeration!(HostAccessQualifier);
impl HostAccessQualifier {
    pub const NoneINTEL: Self = Self(0);
    pub const ReadINTEL: Self = Self(1);
    pub const WriteINTEL: Self = Self(2);
    pub const ReadWriteINTEL: Self = Self(3);
}
pub(crate) static HostAccessQualifier_VALUES: [Enumerant; 4] = [
    enumerant("NoneINTEL", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableHostAccessINTEL], &[])),
    enumerant("ReadINTEL", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableHostAccessINTEL], &[])),
    enumerant("WriteINTEL", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableHostAccessINTEL], &[])),
    enumerant("ReadWriteINTEL", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableHostAccessINTEL], &[])),
];
enumeration!(FunctionParameterAttribute);
impl FunctionParameterAttribute {
    pub const Zext: Self = Self(0);
    pub const Sext: Self = Self(1);
    pub const ByVal: Self = Self(2);
    pub const Sret: Self = Self(3);
    pub const NoAlias: Self = Self(4);
    pub const NoCapture: Self = Self(5);
    pub const NoWrite: Self = Self(6);
    pub const NoReadWrite: Self = Self(7);
    pub const RuntimeAlignedALTERA: Self = Self(5940);
    pub const RuntimeAlignedINTEL: Self = Self(5940);
}
pub(crate) static FunctionParameterAttribute_VALUES: [Enumerant; 9] = [
    enumerant("Zext", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Sext", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("ByVal", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Sret", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("NoAlias", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("NoCapture", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("NoWrite", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("NoReadWrite", &[], 7, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("RuntimeAlignedALTERA", &["RuntimeAlignedINTEL"], 5940, &[], needs(Version::V1_0, Version::NEVER, &[Capability::RuntimeAlignedAttributeALTERA], &[])),
];
enumeration!(Decoration);
impl Decoration {
    pub const RelaxedPrecision: Self = Self(0);
    pub const SpecId: Self = Self(1);
    pub const Block: Self = Self(2);
    pub const BufferBlock: Self = Self(3);
    pub const RowMajor: Self = Self(4);
    pub const ColMajor: Self = Self(5);
    pub const ArrayStride: Self = Self(6);
    pub const MatrixStride: Self = Self(7);
    pub const GLSLShared: Self = Self(8);
    pub const GLSLPacked: Self = Self(9);
    pub const CPacked: Self = Self(10);
    pub const BuiltIn: Self = Self(11);
    pub const NoPerspective: Self = Self(13);
    pub const Flat: Self = Self(14);
    pub const Patch: Self = Self(15);
    pub const Centroid: Self = Self(16);
    pub const Sample: Self = Self(17);
    pub const Invariant: Self = Self(18);
    pub const Restrict: Self = Self(19);
    pub const Aliased: Self = Self(20);
    pub const Volatile: Self = Self(21);
    pub const Constant: Self = Self(22);
    pub const Coherent: Self = Self(23);
    pub const NonWritable: Self = Self(24);
    pub const NonReadable: Self = Self(25);
    pub const Uniform: Self = Self(26);
    pub const UniformId: Self = Self(27);
    pub const SaturatedConversion: Self = Self(28);
    pub const Stream: Self = Self(29);
    pub const Location: Self = Self(30);
    pub const Component: Self = Self(31);
    pub const Index: Self = Self(32);
    pub const Binding: Self = Self(33);
    pub const DescriptorSet: Self = Self(34);
    pub const Offset: Self = Self(35);
    pub const XfbBuffer: Self = Self(36);
    pub const XfbStride: Self = Self(37);
    pub const FuncParamAttr: Self = Self(38);
    pub const FPRoundingMode: Self = Self(39);
    pub const FPFastMathMode: Self = Self(40);
    pub const LinkageAttributes: Self = Self(41);
    pub const NoContraction: Self = Self(42);
    pub const InputAttachmentIndex: Self = Self(43);
    pub const Alignment: Self = Self(44);
    pub const MaxByteOffset: Self = Self(45);
    pub const AlignmentId: Self = Self(46);
    pub const MaxByteOffsetId: Self = Self(47);
    pub const SaturatedToLargestFloat8NormalConversionEXT: Self = Self(4216);
    pub const NoSignedWrap: Self = Self(4469);
    pub const NoUnsignedWrap: Self = Self(4470);
    pub const WeightTextureQCOM: Self = Self(4487);
    pub const BlockMatchTextureQCOM: Self = Self(4488);
    pub const BlockMatchSamplerQCOM: Self = Self(4499);
    pub const ExplicitInterpAMD: Self = Self(4999);
    pub const NodeSharesPayloadLimitsWithAMDX: Self = Self(5019);
    pub const NodeMaxPayloadsAMDX: Self = Self(5020);
    pub const TrackFinishWritingAMDX: Self = Self(5078);
    pub const PayloadNodeNameAMDX: Self = Self(5091);
    pub const PayloadNodeBaseIndexAMDX: Self = Self(5098);
    pub const PayloadNodeSparseArrayAMDX: Self = Self(5099);
    pub const PayloadNodeArraySizeAMDX: Self = Self(5100);
    pub const PayloadDispatchIndirectAMDX: Self = Self(5105);
    pub const ArrayStrideIdEXT: Self = Self(5124);
    pub const OffsetIdEXT: Self = Self(5125);
    pub const UTFEncodedKHR: Self = Self(5145);
    pub const OverrideCoverageNV: Self = Self(5248);
    pub const PassthroughNV: Self = Self(5250);
    pub const ViewportRelativeNV: Self = Self(5252);
    pub const SecondaryViewportRelativeNV: Self = Self(5256);
    pub const PerPrimitiveEXT: Self = Self(5271);
    pub const PerPrimitiveNV: Self = Self(5271);
    pub const PerViewNV: Self = Self(5272);
    pub const PerTaskNV: Self = Self(5273);
    pub const PerVertexKHR: Self = Self(5285);
    pub const PerVertexNV: Self = Self(5285);
    pub const NonUniform: Self = Self(5300);
    pub const NonUniformEXT: Self = Self(5300);
    pub const RestrictPointer: Self = Self(5355);
    pub const RestrictPointerEXT: Self = Self(5355);
    pub const AliasedPointer: Self = Self(5356);
    pub const AliasedPointerEXT: Self = Self(5356);
    pub const MemberOffsetNV: Self = Self(5358);
    pub const HitObjectShaderRecordBufferNV: Self = Self(5386);
    pub const HitObjectShaderRecordBufferEXT: Self = Self(5389);
    pub const BankNV: Self = Self(5397);
    pub const BindlessSamplerNV: Self = Self(5398);
    pub const BindlessImageNV: Self = Self(5399);
    pub const BoundSamplerNV: Self = Self(5400);
    pub const BoundImageNV: Self = Self(5401);
    pub const CooperativeMatrixTransposeEXT: Self = Self(5440);
    pub const SIMTCallINTEL: Self = Self(5599);
    pub const ReferencedIndirectlyINTEL: Self = Self(5602);
    pub const ClobberINTEL: Self = Self(5607);
    pub const SideEffectsINTEL: Self = Self(5608);
    pub const VectorComputeVariableINTEL: Self = Self(5624);
    pub const FuncParamIOKindINTEL: Self = Self(5625);
    pub const VectorComputeFunctionINTEL: Self = Self(5626);
    pub const StackCallINTEL: Self = Self(5627);
    pub const GlobalVariableOffsetINTEL: Self = Self(5628);
    pub const CounterBuffer: Self = Self(5634);
    pub const HlslCounterBufferGOOGLE: Self = Self(5634);
    pub const UserSemantic: Self = Self(5635);
    pub const HlslSemanticGOOGLE: Self = Self(5635);
    pub const UserTypeGOOGLE: Self = Self(5636);
    pub const FunctionRoundingModeINTEL: Self = Self(5822);
    pub const FunctionDenormModeINTEL: Self = Self(5823);
    pub const RegisterALTERA: Self = Self(5825);
    pub const RegisterINTEL: Self = Self(5825);
    pub const MemoryALTERA: Self = Self(5826);
    pub const MemoryINTEL: Self = Self(5826);
    pub const NumbanksALTERA: Self = Self(5827);
    pub const NumbanksINTEL: Self = Self(5827);
    pub const BankwidthALTERA: Self = Self(5828);
    pub const BankwidthINTEL: Self = Self(5828);
    pub const MaxPrivateCopiesALTERA: Self = Self(5829);
    pub const MaxPrivateCopiesINTEL: Self = Self(5829);
    pub const SinglepumpALTERA: Self = Self(5830);
    pub const SinglepumpINTEL: Self = Self(5830);
    pub const DoublepumpALTERA: Self = Self(5831);
    pub const DoublepumpINTEL: Self = Self(5831);
    pub const MaxReplicatesALTERA: Self = Self(5832);
    pub const MaxReplicatesINTEL: Self = Self(5832);
    pub const SimpleDualPortALTERA: Self = Self(5833);
    pub const SimpleDualPortINTEL: Self = Self(5833);
    pub const MergeALTERA: Self = Self(5834);
    pub const MergeINTEL: Self = Self(5834);
    pub const BankBitsALTERA: Self = Self(5835);
    pub const BankBitsINTEL: Self = Self(5835);
    pub const ForcePow2DepthALTERA: Self = Self(5836);
    pub const ForcePow2DepthINTEL: Self = Self(5836);
    pub const StridesizeALTERA: Self = Self(5883);
    pub const StridesizeINTEL: Self = Self(5883);
    pub const WordsizeALTERA: Self = Self(5884);
    pub const WordsizeINTEL: Self = Self(5884);
    pub const TrueDualPortALTERA: Self = Self(5885);
    pub const TrueDualPortINTEL: Self = Self(5885);
    pub const BurstCoalesceALTERA: Self = Self(5899);
    pub const BurstCoalesceINTEL: Self = Self(5899);
    pub const CacheSizeALTERA: Self = Self(5900);
    pub const CacheSizeINTEL: Self = Self(5900);
    pub const DontStaticallyCoalesceALTERA: Self = Self(5901);
    pub const DontStaticallyCoalesceINTEL: Self = Self(5901);
    pub const PrefetchALTERA: Self = Self(5902);
    pub const PrefetchINTEL: Self = Self(5902);
    pub const StallEnableALTERA: Self = Self(5905);
    pub const StallEnableINTEL: Self = Self(5905);
    pub const FuseLoopsInFunctionALTERA: Self = Self(5907);
    pub const FuseLoopsInFunctionINTEL: Self = Self(5907);
    pub const MathOpDSPModeALTERA: Self = Self(5909);
    pub const MathOpDSPModeINTEL: Self = Self(5909);
    pub const AliasScopeINTEL: Self = Self(5914);
    pub const NoAliasINTEL: Self = Self(5915);
    pub const InitiationIntervalALTERA: Self = Self(5917);
    pub const InitiationIntervalINTEL: Self = Self(5917);
    pub const MaxConcurrencyALTERA: Self = Self(5918);
    pub const MaxConcurrencyINTEL: Self = Self(5918);
    pub const PipelineEnableALTERA: Self = Self(5919);
    pub const PipelineEnableINTEL: Self = Self(5919);
    pub const BufferLocationALTERA: Self = Self(5921);
    pub const BufferLocationINTEL: Self = Self(5921);
    pub const IOPipeStorageALTERA: Self = Self(5944);
    pub const IOPipeStorageINTEL: Self = Self(5944);
    pub const FunctionFloatingPointModeINTEL: Self = Self(6080);
    pub const SingleElementVectorINTEL: Self = Self(6085);
    pub const VectorComputeCallableFunctionINTEL: Self = Self(6087);
    pub const MediaBlockIOINTEL: Self = Self(6140);
    pub const StallFreeALTERA: Self = Self(6151);
    pub const StallFreeINTEL: Self = Self(6151);
    pub const FPMaxErrorDecorationINTEL: Self = Self(6170);
    pub const LatencyControlLabelALTERA: Self = Self(6172);
    pub const LatencyControlLabelINTEL: Self = Self(6172);
    pub const LatencyControlConstraintALTERA: Self = Self(6173);
    pub const LatencyControlConstraintINTEL: Self = Self(6173);
    pub const ConduitKernelArgumentALTERA: Self = Self(6175);
    pub const ConduitKernelArgumentINTEL: Self = Self(6175);
    pub const RegisterMapKernelArgumentALTERA: Self = Self(6176);
    pub const RegisterMapKernelArgumentINTEL: Self = Self(6176);
    pub const MMHostInterfaceAddressWidthALTERA: Self = Self(6177);
    pub const MMHostInterfaceAddressWidthINTEL: Self = Self(6177);
    pub const MMHostInterfaceDataWidthALTERA: Self = Self(6178);
    pub const MMHostInterfaceDataWidthINTEL: Self = Self(6178);
    pub const MMHostInterfaceLatencyALTERA: Self = Self(6179);
    pub const MMHostInterfaceLatencyINTEL: Self = Self(6179);
    pub const MMHostInterfaceReadWriteModeALTERA: Self = Self(6180);
    pub const MMHostInterfaceReadWriteModeINTEL: Self = Self(6180);
    pub const MMHostInterfaceMaxBurstALTERA: Self = Self(6181);
    pub const MMHostInterfaceMaxBurstINTEL: Self = Self(6181);
    pub const MMHostInterfaceWaitRequestALTERA: Self = Self(6182);
    pub const MMHostInterfaceWaitRequestINTEL: Self = Self(6182);
    pub const StableKernelArgumentALTERA: Self = Self(6183);
    pub const StableKernelArgumentINTEL: Self = Self(6183);
    pub const HostAccessINTEL: Self = Self(6188);
    pub const InitModeALTERA: Self = Self(6190);
    pub const InitModeINTEL: Self = Self(6190);
    pub const ImplementInRegisterMapALTERA: Self = Self(6191);
    pub const ImplementInRegisterMapINTEL: Self = Self(6191);
    pub const ConditionalINTEL: Self = Self(6247);
    pub const CacheControlLoadINTEL: Self = Self(6442);
    pub const CacheControlStoreINTEL: Self = Self(6443);
    pub const IntrinsicSAMSUNG: Self = Self(7040);
}
pub(crate) static Decoration_VALUES: [Enumerant; 152] = [
    enumerant("RelaxedPrecision", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("SpecId", &[], 1, &[operand(Kind::LiteralInteger, One, "Specialization Constant ID")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::Kernel], &[])),
    enumerant("Block", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("BufferBlock", &[], 3, &[], needs(Version::V1_0, Version::V1_3, &[Capability::Shader], &[])),
    enumerant("RowMajor", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    enumerant("ColMajor", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    enumerant("ArrayStride", &[], 6, &[operand(Kind::LiteralInteger, One, "Array Stride")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("MatrixStride", &[], 7, &[operand(Kind::LiteralInteger, One, "Matrix Stride")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    enumerant("GLSLShared", &[], 8, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("GLSLPacked", &[], 9, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("CPacked", &[], 10, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("BuiltIn", &[], 11, &[operand(Kind::BuiltIn, One, "")], Needs::NOTHING),
    enumerant("NoPerspective", &[], 13, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Flat", &[], 14, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Patch", &[], 15, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("Centroid", &[], 16, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Sample", &[], 17, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampleRateShading], &[])),
    enumerant("Invariant", &[], 18, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Restrict", &[], 19, &[], Needs::NOTHING),
    enumerant("Aliased", &[], 20, &[], Needs::NOTHING),
    enumerant("Volatile", &[], 21, &[], Needs::NOTHING),
    enumerant("Constant", &[], 22, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Coherent", &[], 23, &[], Needs::NOTHING),
    enumerant("NonWritable", &[], 24, &[], Needs::NOTHING),
    enumerant("NonReadable", &[], 25, &[], Needs::NOTHING),
    enumerant("Uniform", &[], 26, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::UniformDecoration], &[])),
    enumerant("UniformId", &[], 27, &[operand(Kind::IdScope, One, "Execution")], needs(Version::V1_4, Version::NEVER, &[Capability::Shader, Capability::UniformDecoration], &[])),
    enumerant("SaturatedConversion", &[], 28, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Stream", &[], 29, &[operand(Kind::LiteralInteger, One, "Stream Number")], needs(Version::V1_0, Version::NEVER, &[Capability::GeometryStreams], &[])),
    enumerant("Location", &[], 30, &[operand(Kind::LiteralInteger, One, "Location")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Component", &[], 31, &[operand(Kind::LiteralInteger, One, "Component")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Index", &[], 32, &[operand(Kind::LiteralInteger, One, "Index")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Binding", &[], 33, &[operand(Kind::LiteralInteger, One, "Binding Point")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("DescriptorSet", &[], 34, &[operand(Kind::LiteralInteger, One, "Descriptor Set")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Offset", &[], 35, &[operand(Kind::LiteralInteger, One, "Byte Offset")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("XfbBuffer", &[], 36, &[operand(Kind::LiteralInteger, One, "XFB Buffer Number")], needs(Version::V1_0, Version::NEVER, &[Capability::TransformFeedback], &[])),
    enumerant("XfbStride", &[], 37, &[operand(Kind::LiteralInteger, One, "XFB Stride")], needs(Version::V1_0, Version::NEVER, &[Capability::TransformFeedback], &[])),
    enumerant("FuncParamAttr", &[], 38, &[operand(Kind::FunctionParameterAttribute, One, "Function Parameter Attribute")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("FPRoundingMode", &[], 39, &[operand(Kind::FPRoundingMode, One, "Floating-Point Rounding Mode")], Needs::NOTHING),
    enumerant("FPFastMathMode", &[], 40, &[operand(Kind::FPFastMathMode, One, "Fast-Math Mode")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::FloatControls2], &[])),
    enumerant("LinkageAttributes", &[], 41, &[operand(Kind::LiteralString, One, "Name"), operand(Kind::LinkageType, One, "Linkage Type")], needs(Version::V1_0, Version::NEVER, &[Capability::Linkage], &[])),
    enumerant("NoContraction", &[], 42, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("InputAttachmentIndex", &[], 43, &[operand(Kind::LiteralInteger, One, "Attachment Index")], needs(Version::V1_0, Version::NEVER, &[Capability::InputAttachment], &[])),
    enumerant("Alignment", &[], 44, &[operand(Kind::LiteralInteger, One, "Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("MaxByteOffset", &[], 45, &[operand(Kind::LiteralInteger, One, "Max Byte Offset")], needs(Version::V1_1, Version::NEVER, &[Capability::Addresses], &[])),
    enumerant("AlignmentId", &[], 46, &[operand(Kind::IdRef, One, "Alignment")], needs(Version::V1_2, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("MaxByteOffsetId", &[], 47, &[operand(Kind::IdRef, One, "Max Byte Offset")], needs(Version::V1_2, Version::NEVER, &[Capability::Addresses], &[])),
    enumerant("SaturatedToLargestFloat8NormalConversionEXT", &[], 4216, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float8EXT], &[])),
    enumerant("NoSignedWrap", &[], 4469, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_no_integer_wrap_decoration])),
    enumerant("NoUnsignedWrap", &[], 4470, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_no_integer_wrap_decoration])),
    enumerant("WeightTextureQCOM", &[], 4487, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing])),
    enumerant("BlockMatchTextureQCOM", &[], 4488, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing])),
    enumerant("BlockMatchSamplerQCOM", &[], 4499, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing2])),
    enumerant("ExplicitInterpAMD", &[], 4999, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("NodeSharesPayloadLimitsWithAMDX", &[], 5019, &[operand(Kind::IdRef, One, "Payload Type")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("NodeMaxPayloadsAMDX", &[], 5020, &[operand(Kind::IdRef, One, "Max number of payloads")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("TrackFinishWritingAMDX", &[], 5078, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("PayloadNodeNameAMDX", &[], 5091, &[operand(Kind::IdRef, One, "Node Name")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("PayloadNodeBaseIndexAMDX", &[], 5098, &[operand(Kind::IdRef, One, "Base Index")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("PayloadNodeSparseArrayAMDX", &[], 5099, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("PayloadNodeArraySizeAMDX", &[], 5100, &[operand(Kind::IdRef, One, "Array Size")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("PayloadDispatchIndirectAMDX", &[], 5105, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("ArrayStrideIdEXT", &[], 5124, &[operand(Kind::IdRef, One, "Array Stride")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    enumerant("OffsetIdEXT", &[], 5125, &[operand(Kind::IdRef, One, "Byte Offset")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    enumerant("UTFEncodedKHR", &[], 5145, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ConstantDataKHR], &[])),
    enumerant("OverrideCoverageNV", &[], 5248, &[], needs(Version::NEVER, Version::NEVER, &[Capability::SampleMaskOverrideCoverageNV], &[Extension::SPV_NV_sample_mask_override_coverage])),
    enumerant("PassthroughNV", &[], 5250, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GeometryShaderPassthroughNV], &[Extension::SPV_NV_geometry_shader_passthrough])),
    enumerant("ViewportRelativeNV", &[], 5252, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderViewportMaskNV], &[])),
    enumerant("SecondaryViewportRelativeNV", &[], 5256, &[operand(Kind::LiteralInteger, One, "Offset")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderStereoViewNV], &[Extension::SPV_NV_stereo_view_rendering])),
    enumerant("PerPrimitiveEXT", &["PerPrimitiveNV"], 5271, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV, Capability::MeshShadingEXT], &[Extension::SPV_NV_mesh_shader, Extension::SPV_EXT_mesh_shader])),
    enumerant("PerViewNV", &[], 5272, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("PerTaskNV", &[], 5273, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("PerVertexKHR", &["PerVertexNV"], 5285, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentBarycentricKHR], &[Extension::SPV_NV_fragment_shader_barycentric, Extension::SPV_KHR_fragment_shader_barycentric])),
    enumerant("NonUniform", &["NonUniformEXT"], 5300, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("RestrictPointer", &["RestrictPointerEXT"], 5355, &[], needs(Version::V1_5, Version::NEVER, &[Capability::PhysicalStorageBufferAddresses], &[Extension::SPV_EXT_physical_storage_buffer, Extension::SPV_KHR_physical_storage_buffer])),
    enumerant("AliasedPointer", &["AliasedPointerEXT"], 5356, &[], needs(Version::V1_5, Version::NEVER, &[Capability::PhysicalStorageBufferAddresses], &[Extension::SPV_EXT_physical_storage_buffer, Extension::SPV_KHR_physical_storage_buffer])),
    enumerant("MemberOffsetNV", &[], 5358, &[operand(Kind::LiteralInteger, One, "memberOffset")], needs(Version::NEVER, Version::NEVER, &[Capability::PushConstantBanksNV], &[])),
    enumerant("HitObjectShaderRecordBufferNV", &[], 5386, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    enumerant("HitObjectShaderRecordBufferEXT", &[], 5389, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    enumerant("BankNV", &[], 5397, &[operand(Kind::LiteralInteger, One, "Bank")], needs(Version::NEVER, Version::NEVER, &[Capability::PushConstantBanksNV], &[])),
    enumerant("BindlessSamplerNV", &[], 5398, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    enumerant("BindlessImageNV", &[], 5399, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    enumerant("BoundSamplerNV", &[], 5400, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    enumerant("BoundImageNV", &[], 5401, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    enumerant("CooperativeMatrixTransposeEXT", &[], 5440, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionsEXT], &[])),
    enumerant("SIMTCallINTEL", &[], 5599, &[operand(Kind::LiteralInteger, One, "N")], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("ReferencedIndirectlyINTEL", &[], 5602, &[], needs(Version::NEVER, Version::NEVER, &[Capability::IndirectReferencesINTEL], &[Extension::SPV_INTEL_function_pointers])),
    enumerant("ClobberINTEL", &[], 5607, &[operand(Kind::LiteralString, One, "Register")], needs(Version::NEVER, Version::NEVER, &[Capability::AsmINTEL], &[])),
    enumerant("SideEffectsINTEL", &[], 5608, &[], needs(Version::NEVER, Version::NEVER, &[Capability::AsmINTEL], &[])),
    enumerant("VectorComputeVariableINTEL", &[], 5624, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("FuncParamIOKindINTEL", &[], 5625, &[operand(Kind::LiteralInteger, One, "Kind")], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("VectorComputeFunctionINTEL", &[], 5626, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("StackCallINTEL", &[], 5627, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("GlobalVariableOffsetINTEL", &[], 5628, &[operand(Kind::LiteralInteger, One, "Offset")], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("CounterBuffer", &["HlslCounterBufferGOOGLE"], 5634, &[operand(Kind::IdRef, One, "Counter Buffer")], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_GOOGLE_hlsl_functionality1])),
    enumerant("UserSemantic", &["HlslSemanticGOOGLE"], 5635, &[operand(Kind::LiteralString, One, "Semantic")], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_GOOGLE_hlsl_functionality1])),
    enumerant("UserTypeGOOGLE", &[], 5636, &[operand(Kind::LiteralString, One, "User Type")], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_GOOGLE_user_type])),
    enumerant("FunctionRoundingModeINTEL", &[], 5822, &[operand(Kind::LiteralInteger, One, "Target Width"), operand(Kind::FPRoundingMode, One, "FP Rounding Mode")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
    enumerant("FunctionDenormModeINTEL", &[], 5823, &[operand(Kind::LiteralInteger, One, "Target Width"), operand(Kind::FPDenormMode, One, "FP Denorm Mode")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
    enumerant("RegisterALTERA", &["RegisterINTEL"], 5825, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("MemoryALTERA", &["MemoryINTEL"], 5826, &[operand(Kind::LiteralString, One, "Memory Type")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("NumbanksALTERA", &["NumbanksINTEL"], 5827, &[operand(Kind::LiteralInteger, One, "Banks")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("BankwidthALTERA", &["BankwidthINTEL"], 5828, &[operand(Kind::LiteralInteger, One, "Bank Width")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("MaxPrivateCopiesALTERA", &["MaxPrivateCopiesINTEL"], 5829, &[operand(Kind::LiteralInteger, One, "Maximum Copies")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("SinglepumpALTERA", &["SinglepumpINTEL"], 5830, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("DoublepumpALTERA", &["DoublepumpINTEL"], 5831, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("MaxReplicatesALTERA", &["MaxReplicatesINTEL"], 5832, &[operand(Kind::LiteralInteger, One, "Maximum Replicates")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("SimpleDualPortALTERA", &["SimpleDualPortINTEL"], 5833, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("MergeALTERA", &["MergeINTEL"], 5834, &[operand(Kind::LiteralString, One, "Merge Key"), operand(Kind::LiteralString, One, "Merge Type")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("BankBitsALTERA", &["BankBitsINTEL"], 5835, &[operand(Kind::LiteralInteger, Many, "Bank Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("ForcePow2DepthALTERA", &["ForcePow2DepthINTEL"], 5836, &[operand(Kind::LiteralInteger, One, "Force Key")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("StridesizeALTERA", &["StridesizeINTEL"], 5883, &[operand(Kind::LiteralInteger, One, "Stride Size")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("WordsizeALTERA", &["WordsizeINTEL"], 5884, &[operand(Kind::LiteralInteger, One, "Word Size")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("TrueDualPortALTERA", &["TrueDualPortINTEL"], 5885, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAttributesALTERA], &[])),
    enumerant("BurstCoalesceALTERA", &["BurstCoalesceINTEL"], 5899, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAccessesALTERA], &[])),
    enumerant("CacheSizeALTERA", &["CacheSizeINTEL"], 5900, &[operand(Kind::LiteralInteger, One, "Cache Size in bytes")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAccessesALTERA], &[])),
    enumerant("DontStaticallyCoalesceALTERA", &["DontStaticallyCoalesceINTEL"], 5901, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAccessesALTERA], &[])),
    enumerant("PrefetchALTERA", &["PrefetchINTEL"], 5902, &[operand(Kind::LiteralInteger, One, "Prefetcher Size in bytes")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAMemoryAccessesALTERA], &[])),
    enumerant("StallEnableALTERA", &["StallEnableINTEL"], 5905, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAClusterAttributesALTERA], &[])),
    enumerant("FuseLoopsInFunctionALTERA", &["FuseLoopsInFunctionINTEL"], 5907, &[], needs(Version::NEVER, Version::NEVER, &[Capability::LoopFuseALTERA], &[])),
    enumerant("MathOpDSPModeALTERA", &["MathOpDSPModeINTEL"], 5909, &[operand(Kind::LiteralInteger, One, "Mode"), operand(Kind::LiteralInteger, One, "Propagate")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGADSPControlALTERA], &[])),
    enumerant("AliasScopeINTEL", &[], 5914, &[operand(Kind::IdRef, One, "Aliasing Scopes List")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[])),
    enumerant("NoAliasINTEL", &[], 5915, &[operand(Kind::IdRef, One, "Aliasing Scopes List")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[])),
    enumerant("InitiationIntervalALTERA", &["InitiationIntervalINTEL"], 5917, &[operand(Kind::LiteralInteger, One, "Cycles")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAInvocationPipeliningAttributesALTERA], &[])),
    enumerant("MaxConcurrencyALTERA", &["MaxConcurrencyINTEL"], 5918, &[operand(Kind::LiteralInteger, One, "Invocations")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAInvocationPipeliningAttributesALTERA], &[])),
    enumerant("PipelineEnableALTERA", &["PipelineEnableINTEL"], 5919, &[operand(Kind::LiteralInteger, One, "Enable")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAInvocationPipeliningAttributesALTERA], &[])),
    enumerant("BufferLocationALTERA", &["BufferLocationINTEL"], 5921, &[operand(Kind::LiteralInteger, One, "Buffer Location ID")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGABufferLocationALTERA], &[])),
    enumerant("IOPipeStorageALTERA", &["IOPipeStorageINTEL"], 5944, &[operand(Kind::LiteralInteger, One, "IO Pipe ID")], needs(Version::NEVER, Version::NEVER, &[Capability::IOPipesALTERA], &[])),
    enumerant("FunctionFloatingPointModeINTEL", &[], 6080, &[operand(Kind::LiteralInteger, One, "Target Width"), operand(Kind::FPOperationMode, One, "FP Operation Mode")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionFloatControlINTEL], &[])),
    enumerant("SingleElementVectorINTEL", &[], 6085, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("VectorComputeCallableFunctionINTEL", &[], 6087, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("MediaBlockIOINTEL", &[], 6140, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    enumerant("StallFreeALTERA", &["StallFreeINTEL"], 6151, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAClusterAttributesV2ALTERA], &[])),
    enumerant("FPMaxErrorDecorationINTEL", &[], 6170, &[operand(Kind::LiteralFloat, One, "Max Error")], needs(Version::NEVER, Version::NEVER, &[Capability::FPMaxErrorINTEL], &[])),
    enumerant("LatencyControlLabelALTERA", &["LatencyControlLabelINTEL"], 6172, &[operand(Kind::LiteralInteger, One, "Latency Label")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALatencyControlALTERA], &[])),
    enumerant("LatencyControlConstraintALTERA", &["LatencyControlConstraintINTEL"], 6173, &[operand(Kind::LiteralInteger, One, "Relative To"), operand(Kind::LiteralInteger, One, "Control Type"), operand(Kind::LiteralInteger, One, "Relative Cycle")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGALatencyControlALTERA], &[])),
    enumerant("ConduitKernelArgumentALTERA", &["ConduitKernelArgumentINTEL"], 6175, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("RegisterMapKernelArgumentALTERA", &["RegisterMapKernelArgumentINTEL"], 6176, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("MMHostInterfaceAddressWidthALTERA", &["MMHostInterfaceAddressWidthINTEL"], 6177, &[operand(Kind::LiteralInteger, One, "AddressWidth")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("MMHostInterfaceDataWidthALTERA", &["MMHostInterfaceDataWidthINTEL"], 6178, &[operand(Kind::LiteralInteger, One, "DataWidth")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("MMHostInterfaceLatencyALTERA", &["MMHostInterfaceLatencyINTEL"], 6179, &[operand(Kind::LiteralInteger, One, "Latency")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("MMHostInterfaceReadWriteModeALTERA", &["MMHostInterfaceReadWriteModeINTEL"], 6180, &[operand(Kind::AccessQualifier, One, "ReadWriteMode")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("MMHostInterfaceMaxBurstALTERA", &["MMHostInterfaceMaxBurstINTEL"], 6181, &[operand(Kind::LiteralInteger, One, "MaxBurstCount")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("MMHostInterfaceWaitRequestALTERA", &["MMHostInterfaceWaitRequestINTEL"], 6182, &[operand(Kind::LiteralInteger, One, "Waitrequest")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("StableKernelArgumentALTERA", &["StableKernelArgumentINTEL"], 6183, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAArgumentInterfacesALTERA], &[])),
    enumerant("HostAccessINTEL", &[], 6188, &[operand(Kind::HostAccessQualifier, One, "Access"), operand(Kind::LiteralString, One, "Name")], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableHostAccessINTEL], &[])),
    enumerant("InitModeALTERA", &["InitModeINTEL"], 6190, &[operand(Kind::InitializationModeQualifier, One, "Trigger")], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableFPGADecorationsALTERA], &[])),
    enumerant("ImplementInRegisterMapALTERA", &["ImplementInRegisterMapINTEL"], 6191, &[operand(Kind::LiteralInteger, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableFPGADecorationsALTERA], &[])),
    enumerant("ConditionalINTEL", &[], 6247, &[operand(Kind::IdRef, One, "Condition")], needs(Version::NEVER, Version::NEVER, &[Capability::SpecConditionalINTEL], &[])),
    enumerant("CacheControlLoadINTEL", &[], 6442, &[operand(Kind::LiteralInteger, One, "Cache Level"), operand(Kind::LoadCacheControl, One, "Cache Control")], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("CacheControlStoreINTEL", &[], 6443, &[operand(Kind::LiteralInteger, One, "Cache Level"), operand(Kind::StoreCacheControl, One, "Cache Control")], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("IntrinsicSAMSUNG", &[], 7040, &[operand(Kind::LiteralInteger, One, "Intrinsic ID")], needs(Version::NEVER, Version::NEVER, &[Capability::IntrinsicSAMSUNG], &[])),
];
enumeration!(BuiltIn);
impl BuiltIn {
    pub const Position: Self = Self(0);
    pub const PointSize: Self = Self(1);
    pub const ClipDistance: Self = Self(3);
    pub const CullDistance: Self = Self(4);
    pub const VertexId: Self = Self(5);
    pub const InstanceId: Self = Self(6);
    pub const PrimitiveId: Self = Self(7);
    pub const InvocationId: Self = Self(8);
    pub const Layer: Self = Self(9);
    pub const ViewportIndex: Self = Self(10);
    pub const TessLevelOuter: Self = Self(11);
    pub const TessLevelInner: Self = Self(12);
    pub const TessCoord: Self = Self(13);
    pub const PatchVertices: Self = Self(14);
    pub const FragCoord: Self = Self(15);
    pub const PointCoord: Self = Self(16);
    pub const FrontFacing: Self = Self(17);
    pub const SampleId: Self = Self(18);
    pub const SamplePosition: Self = Self(19);
    pub const SampleMask: Self = Self(20);
    pub const FragDepth: Self = Self(22);
    pub const HelperInvocation: Self = Self(23);
    pub const NumWorkgroups: Self = Self(24);
    pub const WorkgroupSize: Self = Self(25);
    pub const WorkgroupId: Self = Self(26);
    pub const LocalInvocationId: Self = Self(27);
    pub const GlobalInvocationId: Self = Self(28);
    pub const LocalInvocationIndex: Self = Self(29);
    pub const WorkDim: Self = Self(30);
    pub const GlobalSize: Self = Self(31);
    pub const EnqueuedWorkgroupSize: Self = Self(32);
    pub const GlobalOffset: Self = Self(33);
    pub const GlobalLinearId: Self = Self(34);
    pub const SubgroupSize: Self = Self(36);
    pub const SubgroupMaxSize: Self = Self(37);
    pub const NumSubgroups: Self = Self(38);
    pub const NumEnqueuedSubgroups: Self = Self(39);
    pub const SubgroupId: Self = Self(40);
    pub const SubgroupLocalInvocationId: Self = Self(41);
    pub const VertexIndex: Self = Self(42);
    pub const InstanceIndex: Self = Self(43);
    pub const CoreIDARM: Self = Self(4160);
    pub const CoreCountARM: Self = Self(4161);
    pub const CoreMaxIDARM: Self = Self(4162);
    pub const WarpIDARM: Self = Self(4163);
    pub const WarpMaxIDARM: Self = Self(4164);
    pub const SubgroupEqMask: Self = Self(4416);
    pub const SubgroupEqMaskKHR: Self = Self(4416);
    pub const SubgroupGeMask: Self = Self(4417);
    pub const SubgroupGeMaskKHR: Self = Self(4417);
    pub const SubgroupGtMask: Self = Self(4418);
    pub const SubgroupGtMaskKHR: Self = Self(4418);
    pub const SubgroupLeMask: Self = Self(4419);
    pub const SubgroupLeMaskKHR: Self = Self(4419);
    pub const SubgroupLtMask: Self = Self(4420);
    pub const SubgroupLtMaskKHR: Self = Self(4420);
    pub const BaseVertex: Self = Self(4424);
    pub const BaseInstance: Self = Self(4425);
    pub const DrawIndex: Self = Self(4426);
    pub const PrimitiveShadingRateKHR: Self = Self(4432);
    pub const DeviceIndex: Self = Self(4438);
    pub const ViewIndex: Self = Self(4440);
    pub const ShadingRateKHR: Self = Self(4444);
    pub const TileOffsetQCOM: Self = Self(4492);
    pub const TileDimensionQCOM: Self = Self(4493);
    pub const TileApronSizeQCOM: Self = Self(4494);
    pub const BaryCoordNoPerspAMD: Self = Self(4992);
    pub const BaryCoordNoPerspCentroidAMD: Self = Self(4993);
    pub const BaryCoordNoPerspSampleAMD: Self = Self(4994);
    pub const BaryCoordSmoothAMD: Self = Self(4995);
    pub const BaryCoordSmoothCentroidAMD: Self = Self(4996);
    pub const BaryCoordSmoothSampleAMD: Self = Self(4997);
    pub const BaryCoordPullModelAMD: Self = Self(4998);
    pub const FragStencilRefEXT: Self = Self(5014);
    pub const RemainingRecursionLevelsAMDX: Self = Self(5021);
    pub const ShaderIndexAMDX: Self = Self(5073);
    pub const SamplerHeapEXT: Self = Self(5122);
    pub const ResourceHeapEXT: Self = Self(5123);
    pub const ViewportMaskNV: Self = Self(5253);
    pub const SecondaryPositionNV: Self = Self(5257);
    pub const SecondaryViewportMaskNV: Self = Self(5258);
    pub const PositionPerViewNV: Self = Self(5261);
    pub const ViewportMaskPerViewNV: Self = Self(5262);
    pub const FullyCoveredEXT: Self = Self(5264);
    pub const TaskCountNV: Self = Self(5274);
    pub const PrimitiveCountNV: Self = Self(5275);
    pub const PrimitiveIndicesNV: Self = Self(5276);
    pub const ClipDistancePerViewNV: Self = Self(5277);
    pub const CullDistancePerViewNV: Self = Self(5278);
    pub const LayerPerViewNV: Self = Self(5279);
    pub const MeshViewCountNV: Self = Self(5280);
    pub const MeshViewIndicesNV: Self = Self(5281);
    pub const BaryCoordKHR: Self = Self(5286);
    pub const BaryCoordNV: Self = Self(5286);
    pub const BaryCoordNoPerspKHR: Self = Self(5287);
    pub const BaryCoordNoPerspNV: Self = Self(5287);
    pub const FragSizeEXT: Self = Self(5292);
    pub const FragmentSizeNV: Self = Self(5292);
    pub const FragInvocationCountEXT: Self = Self(5293);
    pub const InvocationsPerPixelNV: Self = Self(5293);
    pub const PrimitivePointIndicesEXT: Self = Self(5294);
    pub const PrimitiveLineIndicesEXT: Self = Self(5295);
    pub const PrimitiveTriangleIndicesEXT: Self = Self(5296);
    pub const CullPrimitiveEXT: Self = Self(5299);
    pub const LaunchIdKHR: Self = Self(5319);
    pub const LaunchIdNV: Self = Self(5319);
    pub const LaunchSizeKHR: Self = Self(5320);
    pub const LaunchSizeNV: Self = Self(5320);
    pub const WorldRayOriginKHR: Self = Self(5321);
    pub const WorldRayOriginNV: Self = Self(5321);
    pub const WorldRayDirectionKHR: Self = Self(5322);
    pub const WorldRayDirectionNV: Self = Self(5322);
    pub const ObjectRayOriginKHR: Self = Self(5323);
    pub const ObjectRayOriginNV: Self = Self(5323);
    pub const ObjectRayDirectionKHR: Self = Self(5324);
    pub const ObjectRayDirectionNV: Self = Self(5324);
    pub const RayTminKHR: Self = Self(5325);
    pub const RayTminNV: Self = Self(5325);
    pub const RayTmaxKHR: Self = Self(5326);
    pub const RayTmaxNV: Self = Self(5326);
    pub const InstanceCustomIndexKHR: Self = Self(5327);
    pub const InstanceCustomIndexNV: Self = Self(5327);
    pub const ObjectToWorldKHR: Self = Self(5330);
    pub const ObjectToWorldNV: Self = Self(5330);
    pub const WorldToObjectKHR: Self = Self(5331);
    pub const WorldToObjectNV: Self = Self(5331);
    pub const HitTNV: Self = Self(5332);
    pub const HitKindKHR: Self = Self(5333);
    pub const HitKindNV: Self = Self(5333);
    pub const CurrentRayTimeNV: Self = Self(5334);
    pub const HitTriangleVertexPositionsKHR: Self = Self(5335);
    pub const HitMicroTriangleVertexPositionsNV: Self = Self(5337);
    pub const HitMicroTriangleVertexBarycentricsNV: Self = Self(5344);
    pub const IncomingRayFlagsKHR: Self = Self(5351);
    pub const IncomingRayFlagsNV: Self = Self(5351);
    pub const RayGeometryIndexKHR: Self = Self(5352);
    pub const HitIsSphereNV: Self = Self(5359);
    pub const HitIsLSSNV: Self = Self(5360);
    pub const HitSpherePositionNV: Self = Self(5361);
    pub const WarpsPerSMNV: Self = Self(5374);
    pub const SMCountNV: Self = Self(5375);
    pub const WarpIDNV: Self = Self(5376);
    pub const SMIDNV: Self = Self(5377);
    pub const HitLSSPositionsNV: Self = Self(5396);
    pub const HitKindFrontFacingMicroTriangleNV: Self = Self(5405);
    pub const HitKindBackFacingMicroTriangleNV: Self = Self(5406);
    pub const HitSphereRadiusNV: Self = Self(5420);
    pub const HitLSSRadiiNV: Self = Self(5421);
    pub const ClusterIDNV: Self = Self(5436);
    pub const CullMaskKHR: Self = Self(6021);
}
pub(crate) static BuiltIn_VALUES: [Enumerant; 128] = [
    enumerant("Position", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("PointSize", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("ClipDistance", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::ClipDistance], &[])),
    enumerant("CullDistance", &[], 4, &[], needs(Version::V1_0, Version::NEVER, &[Capability::CullDistance], &[])),
    enumerant("VertexId", &[], 5, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("InstanceId", &[], 6, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("PrimitiveId", &[], 7, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry, Capability::Tessellation, Capability::RayTracingNV, Capability::RayTracingKHR, Capability::MeshShadingNV, Capability::MeshShadingEXT], &[])),
    enumerant("InvocationId", &[], 8, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry, Capability::Tessellation], &[])),
    enumerant("Layer", &[], 9, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry, Capability::ShaderLayer, Capability::ShaderViewportIndexLayerEXT, Capability::MeshShadingNV, Capability::MeshShadingEXT], &[])),
    enumerant("ViewportIndex", &[], 10, &[], needs(Version::V1_0, Version::NEVER, &[Capability::MultiViewport, Capability::ShaderViewportIndex, Capability::ShaderViewportIndexLayerEXT, Capability::MeshShadingNV, Capability::MeshShadingEXT], &[])),
    enumerant("TessLevelOuter", &[], 11, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("TessLevelInner", &[], 12, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("TessCoord", &[], 13, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("PatchVertices", &[], 14, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("FragCoord", &[], 15, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("PointCoord", &[], 16, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("FrontFacing", &[], 17, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("SampleId", &[], 18, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampleRateShading], &[])),
    enumerant("SamplePosition", &[], 19, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampleRateShading], &[])),
    enumerant("SampleMask", &[], 20, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("FragDepth", &[], 22, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("HelperInvocation", &[], 23, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("NumWorkgroups", &[], 24, &[], Needs::NOTHING),
    enumerant("WorkgroupSize", &[], 25, &[], Needs::NOTHING),
    enumerant("WorkgroupId", &[], 26, &[], Needs::NOTHING),
    enumerant("LocalInvocationId", &[], 27, &[], Needs::NOTHING),
    enumerant("GlobalInvocationId", &[], 28, &[], Needs::NOTHING),
    enumerant("LocalInvocationIndex", &[], 29, &[], Needs::NOTHING),
    enumerant("WorkDim", &[], 30, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("GlobalSize", &[], 31, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("EnqueuedWorkgroupSize", &[], 32, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("GlobalOffset", &[], 33, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("GlobalLinearId", &[], 34, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("SubgroupSize", &[], 36, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniform, Capability::SubgroupBallotKHR], &[])),
    enumerant("SubgroupMaxSize", &[], 37, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("NumSubgroups", &[], 38, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniform], &[])),
    enumerant("NumEnqueuedSubgroups", &[], 39, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("SubgroupId", &[], 40, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniform], &[])),
    enumerant("SubgroupLocalInvocationId", &[], 41, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniform, Capability::SubgroupBallotKHR], &[])),
    enumerant("VertexIndex", &[], 42, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("InstanceIndex", &[], 43, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("CoreIDARM", &[], 4160, &[], needs(Version::V1_0, Version::NEVER, &[Capability::CoreBuiltinsARM], &[])),
    enumerant("CoreCountARM", &[], 4161, &[], needs(Version::V1_0, Version::NEVER, &[Capability::CoreBuiltinsARM], &[])),
    enumerant("CoreMaxIDARM", &[], 4162, &[], needs(Version::V1_0, Version::NEVER, &[Capability::CoreBuiltinsARM], &[])),
    enumerant("WarpIDARM", &[], 4163, &[], needs(Version::V1_0, Version::NEVER, &[Capability::CoreBuiltinsARM], &[])),
    enumerant("WarpMaxIDARM", &[], 4164, &[], needs(Version::V1_0, Version::NEVER, &[Capability::CoreBuiltinsARM], &[])),
    enumerant("SubgroupEqMask", &["SubgroupEqMaskKHR"], 4416, &[], needs(Version::V1_3, Version::NEVER, &[Capability::SubgroupBallotKHR, Capability::GroupNonUniformBallot], &[Extension::SPV_KHR_shader_ballot])),
    enumerant("SubgroupGeMask", &["SubgroupGeMaskKHR"], 4417, &[], needs(Version::V1_3, Version::NEVER, &[Capability::SubgroupBallotKHR, Capability::GroupNonUniformBallot], &[Extension::SPV_KHR_shader_ballot])),
    enumerant("SubgroupGtMask", &["SubgroupGtMaskKHR"], 4418, &[], needs(Version::V1_3, Version::NEVER, &[Capability::SubgroupBallotKHR, Capability::GroupNonUniformBallot], &[Extension::SPV_KHR_shader_ballot])),
    enumerant("SubgroupLeMask", &["SubgroupLeMaskKHR"], 4419, &[], needs(Version::V1_3, Version::NEVER, &[Capability::SubgroupBallotKHR, Capability::GroupNonUniformBallot], &[Extension::SPV_KHR_shader_ballot])),
    enumerant("SubgroupLtMask", &["SubgroupLtMaskKHR"], 4420, &[], needs(Version::V1_3, Version::NEVER, &[Capability::SubgroupBallotKHR, Capability::GroupNonUniformBallot], &[Extension::SPV_KHR_shader_ballot])),
    enumerant("BaseVertex", &[], 4424, &[], needs(Version::V1_3, Version::NEVER, &[Capability::DrawParameters], &[Extension::SPV_KHR_shader_draw_parameters])),
    enumerant("BaseInstance", &[], 4425, &[], needs(Version::V1_3, Version::NEVER, &[Capability::DrawParameters], &[Extension::SPV_KHR_shader_draw_parameters])),
    enumerant("DrawIndex", &[], 4426, &[], needs(Version::V1_3, Version::NEVER, &[Capability::DrawParameters, Capability::MeshShadingNV, Capability::MeshShadingEXT], &[Extension::SPV_KHR_shader_draw_parameters, Extension::SPV_NV_mesh_shader, Extension::SPV_EXT_mesh_shader])),
    enumerant("PrimitiveShadingRateKHR", &[], 4432, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShadingRateKHR], &[Extension::SPV_KHR_fragment_shading_rate])),
    enumerant("DeviceIndex", &[], 4438, &[], needs(Version::V1_3, Version::NEVER, &[Capability::DeviceGroup], &[Extension::SPV_KHR_device_group])),
    enumerant("ViewIndex", &[], 4440, &[], needs(Version::V1_3, Version::NEVER, &[Capability::MultiView], &[Extension::SPV_KHR_multiview])),
    enumerant("ShadingRateKHR", &[], 4444, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShadingRateKHR], &[Extension::SPV_KHR_fragment_shading_rate])),
    enumerant("TileOffsetQCOM", &[], 4492, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileShadingQCOM], &[])),
    enumerant("TileDimensionQCOM", &[], 4493, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileShadingQCOM], &[])),
    enumerant("TileApronSizeQCOM", &[], 4494, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TileShadingQCOM], &[])),
    enumerant("BaryCoordNoPerspAMD", &[], 4992, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("BaryCoordNoPerspCentroidAMD", &[], 4993, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("BaryCoordNoPerspSampleAMD", &[], 4994, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("BaryCoordSmoothAMD", &[], 4995, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("BaryCoordSmoothCentroidAMD", &[], 4996, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("BaryCoordSmoothSampleAMD", &[], 4997, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("BaryCoordPullModelAMD", &[], 4998, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
    enumerant("FragStencilRefEXT", &[], 5014, &[], needs(Version::NEVER, Version::NEVER, &[Capability::StencilExportEXT], &[Extension::SPV_EXT_shader_stencil_export])),
    enumerant("RemainingRecursionLevelsAMDX", &[], 5021, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("ShaderIndexAMDX", &[], 5073, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    enumerant("SamplerHeapEXT", &[], 5122, &[], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    enumerant("ResourceHeapEXT", &[], 5123, &[], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    enumerant("ViewportMaskNV", &[], 5253, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderViewportMaskNV, Capability::MeshShadingNV], &[Extension::SPV_NV_viewport_array2, Extension::SPV_NV_mesh_shader])),
    enumerant("SecondaryPositionNV", &[], 5257, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderStereoViewNV], &[Extension::SPV_NV_stereo_view_rendering])),
    enumerant("SecondaryViewportMaskNV", &[], 5258, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderStereoViewNV], &[Extension::SPV_NV_stereo_view_rendering])),
    enumerant("PositionPerViewNV", &[], 5261, &[], needs(Version::NEVER, Version::NEVER, &[Capability::PerViewAttributesNV, Capability::MeshShadingNV], &[Extension::SPV_NVX_multiview_per_view_attributes, Extension::SPV_NV_mesh_shader])),
    enumerant("ViewportMaskPerViewNV", &[], 5262, &[], needs(Version::NEVER, Version::NEVER, &[Capability::PerViewAttributesNV, Capability::MeshShadingNV], &[Extension::SPV_NVX_multiview_per_view_attributes, Extension::SPV_NV_mesh_shader])),
    enumerant("FullyCoveredEXT", &[], 5264, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentFullyCoveredEXT], &[Extension::SPV_EXT_fragment_fully_covered])),
    enumerant("TaskCountNV", &[], 5274, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("PrimitiveCountNV", &[], 5275, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("PrimitiveIndicesNV", &[], 5276, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("ClipDistancePerViewNV", &[], 5277, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("CullDistancePerViewNV", &[], 5278, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("LayerPerViewNV", &[], 5279, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("MeshViewCountNV", &[], 5280, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("MeshViewIndicesNV", &[], 5281, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    enumerant("BaryCoordKHR", &["BaryCoordNV"], 5286, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentBarycentricKHR], &[Extension::SPV_NV_fragment_shader_barycentric, Extension::SPV_KHR_fragment_shader_barycentric])),
    enumerant("BaryCoordNoPerspKHR", &["BaryCoordNoPerspNV"], 5287, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentBarycentricKHR], &[Extension::SPV_NV_fragment_shader_barycentric, Extension::SPV_KHR_fragment_shader_barycentric])),
    enumerant("FragSizeEXT", &["FragmentSizeNV"], 5292, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentDensityEXT], &[Extension::SPV_EXT_fragment_invocation_density, Extension::SPV_NV_shading_rate])),
    enumerant("FragInvocationCountEXT", &["InvocationsPerPixelNV"], 5293, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentDensityEXT], &[Extension::SPV_EXT_fragment_invocation_density, Extension::SPV_NV_shading_rate])),
    enumerant("PrimitivePointIndicesEXT", &[], 5294, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[Extension::SPV_EXT_mesh_shader])),
    enumerant("PrimitiveLineIndicesEXT", &[], 5295, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[Extension::SPV_EXT_mesh_shader])),
    enumerant("PrimitiveTriangleIndicesEXT", &[], 5296, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[Extension::SPV_EXT_mesh_shader])),
    enumerant("CullPrimitiveEXT", &[], 5299, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[Extension::SPV_EXT_mesh_shader])),
    enumerant("LaunchIdKHR", &["LaunchIdNV"], 5319, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("LaunchSizeKHR", &["LaunchSizeNV"], 5320, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("WorldRayOriginKHR", &["WorldRayOriginNV"], 5321, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("WorldRayDirectionKHR", &["WorldRayDirectionNV"], 5322, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("ObjectRayOriginKHR", &["ObjectRayOriginNV"], 5323, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("ObjectRayDirectionKHR", &["ObjectRayDirectionNV"], 5324, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("RayTminKHR", &["RayTminNV"], 5325, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("RayTmaxKHR", &["RayTmaxNV"], 5326, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("InstanceCustomIndexKHR", &["InstanceCustomIndexNV"], 5327, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("ObjectToWorldKHR", &["ObjectToWorldNV"], 5330, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("WorldToObjectKHR", &["WorldToObjectNV"], 5331, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("HitTNV", &[], 5332, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV], &[Extension::SPV_NV_ray_tracing])),
    enumerant("HitKindKHR", &["HitKindNV"], 5333, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("CurrentRayTimeNV", &[], 5334, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingMotionBlurNV], &[Extension::SPV_NV_ray_tracing_motion_blur])),
    enumerant("HitTriangleVertexPositionsKHR", &[], 5335, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingPositionFetchKHR], &[])),
    enumerant("HitMicroTriangleVertexPositionsNV", &[], 5337, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingDisplacementMicromapNV], &[])),
    enumerant("HitMicroTriangleVertexBarycentricsNV", &[], 5344, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingDisplacementMicromapNV], &[])),
    enumerant("IncomingRayFlagsKHR", &["IncomingRayFlagsNV"], 5351, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    enumerant("RayGeometryIndexKHR", &[], 5352, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_KHR_ray_tracing])),
    enumerant("HitIsSphereNV", &[], 5359, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("HitIsLSSNV", &[], 5360, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("HitSpherePositionNV", &[], 5361, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("WarpsPerSMNV", &[], 5374, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderSMBuiltinsNV], &[Extension::SPV_NV_shader_sm_builtins])),
    enumerant("SMCountNV", &[], 5375, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderSMBuiltinsNV], &[Extension::SPV_NV_shader_sm_builtins])),
    enumerant("WarpIDNV", &[], 5376, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderSMBuiltinsNV], &[Extension::SPV_NV_shader_sm_builtins])),
    enumerant("SMIDNV", &[], 5377, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderSMBuiltinsNV], &[Extension::SPV_NV_shader_sm_builtins])),
    enumerant("HitLSSPositionsNV", &[], 5396, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("HitKindFrontFacingMicroTriangleNV", &[], 5405, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingDisplacementMicromapNV], &[])),
    enumerant("HitKindBackFacingMicroTriangleNV", &[], 5406, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingDisplacementMicromapNV], &[])),
    enumerant("HitSphereRadiusNV", &[], 5420, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("HitLSSRadiiNV", &[], 5421, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("ClusterIDNV", &[], 5436, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingClusterAccelerationStructureNV], &[Extension::SPV_NV_cluster_acceleration_structure])),
    enumerant("CullMaskKHR", &[], 6021, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayCullMaskKHR], &[Extension::SPV_KHR_ray_cull_mask])),
];
enumeration!(Scope);
impl Scope {
    pub const CrossDevice: Self = Self(0);
    pub const Device: Self = Self(1);
    pub const Workgroup: Self = Self(2);
    pub const Subgroup: Self = Self(3);
    pub const Invocation: Self = Self(4);
    pub const QueueFamily: Self = Self(5);
    pub const QueueFamilyKHR: Self = Self(5);
    pub const ShaderCallKHR: Self = Self(6);
}
pub(crate) static Scope_VALUES: [Enumerant; 7] = [
    enumerant("CrossDevice", &[], 0, &[], Needs::NOTHING),
    enumerant("Device", &[], 1, &[], Needs::NOTHING),
    enumerant("Workgroup", &[], 2, &[], Needs::NOTHING),
    enumerant("Subgroup", &[], 3, &[], Needs::NOTHING),
    enumerant("Invocation", &[], 4, &[], Needs::NOTHING),
    enumerant("QueueFamily", &["QueueFamilyKHR"], 5, &[], needs(Version::V1_5, Version::NEVER, &[Capability::VulkanMemoryModel], &[])),
    enumerant("ShaderCallKHR", &[], 6, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[])),
];
enumeration!(GroupOperation);
impl GroupOperation {
    pub const Reduce: Self = Self(0);
    pub const InclusiveScan: Self = Self(1);
    pub const ExclusiveScan: Self = Self(2);
    pub const ClusteredReduce: Self = Self(3);
    pub const PartitionedReduceEXT: Self = Self(6);
    pub const PartitionedReduceNV: Self = Self(6);
    pub const PartitionedInclusiveScanEXT: Self = Self(7);
    pub const PartitionedInclusiveScanNV: Self = Self(7);
    pub const PartitionedExclusiveScanEXT: Self = Self(8);
    pub const PartitionedExclusiveScanNV: Self = Self(8);
}
pub(crate) static GroupOperation_VALUES: [Enumerant; 7] = [
    enumerant("Reduce", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformBallot], &[])),
    enumerant("InclusiveScan", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformBallot], &[])),
    enumerant("ExclusiveScan", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformBallot], &[])),
    enumerant("ClusteredReduce", &[], 3, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformClustered], &[])),
    enumerant("PartitionedReduceEXT", &["PartitionedReduceNV"], 6, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GroupNonUniformPartitionedEXT], &[])),
    enumerant("PartitionedInclusiveScanEXT", &["PartitionedInclusiveScanNV"], 7, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GroupNonUniformPartitionedEXT], &[])),
    enumerant("PartitionedExclusiveScanEXT", &["PartitionedExclusiveScanNV"], 8, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GroupNonUniformPartitionedEXT], &[])),
];
enumeration!(KernelEnqueueFlags);
impl KernelEnqueueFlags {
    pub const NoWait: Self = Self(0);
    pub const WaitKernel: Self = Self(1);
    pub const WaitWorkGroup: Self = Self(2);
}
pub(crate) static KernelEnqueueFlags_VALUES: [Enumerant; 3] = [
    enumerant("NoWait", &[], 0, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("WaitKernel", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("WaitWorkGroup", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
];
enumeration!(Capability);
impl Capability {
    pub const Matrix: Self = Self(0);
    pub const Shader: Self = Self(1);
    pub const Geometry: Self = Self(2);
    pub const Tessellation: Self = Self(3);
    pub const Addresses: Self = Self(4);
    pub const Linkage: Self = Self(5);
    pub const Kernel: Self = Self(6);
    pub const Vector16: Self = Self(7);
    pub const Float16Buffer: Self = Self(8);
    pub const Float16: Self = Self(9);
    pub const Float64: Self = Self(10);
    pub const Int64: Self = Self(11);
    pub const Int64Atomics: Self = Self(12);
    pub const ImageBasic: Self = Self(13);
    pub const ImageReadWrite: Self = Self(14);
    pub const ImageMipmap: Self = Self(15);
    pub const Pipes: Self = Self(17);
    pub const Groups: Self = Self(18);
    pub const DeviceEnqueue: Self = Self(19);
    pub const LiteralSampler: Self = Self(20);
    pub const AtomicStorage: Self = Self(21);
    pub const Int16: Self = Self(22);
    pub const TessellationPointSize: Self = Self(23);
    pub const GeometryPointSize: Self = Self(24);
    pub const ImageGatherExtended: Self = Self(25);
    pub const StorageImageMultisample: Self = Self(27);
    pub const UniformBufferArrayDynamicIndexing: Self = Self(28);
    pub const SampledImageArrayDynamicIndexing: Self = Self(29);
    pub const StorageBufferArrayDynamicIndexing: Self = Self(30);
    pub const StorageImageArrayDynamicIndexing: Self = Self(31);
    pub const ClipDistance: Self = Self(32);
    pub const CullDistance: Self = Self(33);
    pub const ImageCubeArray: Self = Self(34);
    pub const SampleRateShading: Self = Self(35);
    pub const ImageRect: Self = Self(36);
    pub const SampledRect: Self = Self(37);
    pub const GenericPointer: Self = Self(38);
    pub const Int8: Self = Self(39);
    pub const InputAttachment: Self = Self(40);
    pub const SparseResidency: Self = Self(41);
    pub const MinLod: Self = Self(42);
    pub const Sampled1D: Self = Self(43);
    pub const Image1D: Self = Self(44);
    pub const SampledCubeArray: Self = Self(45);
    pub const SampledBuffer: Self = Self(46);
    pub const ImageBuffer: Self = Self(47);
    pub const ImageMSArray: Self = Self(48);
    pub const StorageImageExtendedFormats: Self = Self(49);
    pub const ImageQuery: Self = Self(50);
    pub const DerivativeControl: Self = Self(51);
    pub const InterpolationFunction: Self = Self(52);
    pub const TransformFeedback: Self = Self(53);
    pub const GeometryStreams: Self = Self(54);
    pub const StorageImageReadWithoutFormat: Self = Self(55);
    pub const StorageImageWriteWithoutFormat: Self = Self(56);
    pub const MultiViewport: Self = Self(57);
    pub const SubgroupDispatch: Self = Self(58);
    pub const NamedBarrier: Self = Self(59);
    pub const PipeStorage: Self = Self(60);
    pub const GroupNonUniform: Self = Self(61);
    pub const GroupNonUniformVote: Self = Self(62);
    pub const GroupNonUniformArithmetic: Self = Self(63);
    pub const GroupNonUniformBallot: Self = Self(64);
    pub const GroupNonUniformShuffle: Self = Self(65);
    pub const GroupNonUniformShuffleRelative: Self = Self(66);
    pub const GroupNonUniformClustered: Self = Self(67);
    pub const GroupNonUniformQuad: Self = Self(68);
    pub const ShaderLayer: Self = Self(69);
    pub const ShaderViewportIndex: Self = Self(70);
    pub const UniformDecoration: Self = Self(71);
    pub const CoreBuiltinsARM: Self = Self(4165);
    pub const TileImageColorReadAccessEXT: Self = Self(4166);
    pub const TileImageDepthReadAccessEXT: Self = Self(4167);
    pub const TileImageStencilReadAccessEXT: Self = Self(4168);
    pub const TensorsARM: Self = Self(4174);
    pub const StorageTensorArrayDynamicIndexingARM: Self = Self(4175);
    pub const StorageTensorArrayNonUniformIndexingARM: Self = Self(4176);
    pub const GraphARM: Self = Self(4191);
    pub const CooperativeMatrixLayoutsARM: Self = Self(4201);
    pub const Float8EXT: Self = Self(4212);
    pub const Float8CooperativeMatrixEXT: Self = Self(4213);
    pub const Float6EXT: Self = Self(4228);
    pub const Float4EXT: Self = Self(4229);
    pub const Float8UnsignedE8M0EXT: Self = Self(4230);
    pub const MXInt8EXT: Self = Self(4231);
    pub const BitcastExtractEXT: Self = Self(4232);
    pub const FragmentShadingRateKHR: Self = Self(4422);
    pub const SubgroupBallotKHR: Self = Self(4423);
    pub const DrawParameters: Self = Self(4427);
    pub const WorkgroupMemoryExplicitLayoutKHR: Self = Self(4428);
    pub const WorkgroupMemoryExplicitLayout8BitAccessKHR: Self = Self(4429);
    pub const WorkgroupMemoryExplicitLayout16BitAccessKHR: Self = Self(4430);
    pub const SubgroupVoteKHR: Self = Self(4431);
    pub const StorageBuffer16BitAccess: Self = Self(4433);
    pub const StorageUniformBufferBlock16: Self = Self(4433);
    pub const UniformAndStorageBuffer16BitAccess: Self = Self(4434);
    pub const StorageUniform16: Self = Self(4434);
    pub const StoragePushConstant16: Self = Self(4435);
    pub const StorageInputOutput16: Self = Self(4436);
    pub const DeviceGroup: Self = Self(4437);
    pub const MultiView: Self = Self(4439);
    pub const VariablePointersStorageBuffer: Self = Self(4441);
    pub const VariablePointers: Self = Self(4442);
    pub const AtomicStorageOps: Self = Self(4445);
    pub const SampleMaskPostDepthCoverage: Self = Self(4447);
    pub const StorageBuffer8BitAccess: Self = Self(4448);
    pub const UniformAndStorageBuffer8BitAccess: Self = Self(4449);
    pub const StoragePushConstant8: Self = Self(4450);
    pub const DenormPreserve: Self = Self(4464);
    pub const DenormFlushToZero: Self = Self(4465);
    pub const SignedZeroInfNanPreserve: Self = Self(4466);
    pub const RoundingModeRTE: Self = Self(4467);
    pub const RoundingModeRTZ: Self = Self(4468);
    pub const RayQueryProvisionalKHR: Self = Self(4471);
    pub const RayQueryKHR: Self = Self(4472);
    pub const UntypedPointersKHR: Self = Self(4473);
    pub const RayTraversalPrimitiveCullingKHR: Self = Self(4478);
    pub const RayTracingKHR: Self = Self(4479);
    pub const TextureSampleWeightedQCOM: Self = Self(4484);
    pub const TextureBoxFilterQCOM: Self = Self(4485);
    pub const TextureBlockMatchQCOM: Self = Self(4486);
    pub const TileShadingQCOM: Self = Self(4495);
    pub const CooperativeMatrixConversionQCOM: Self = Self(4496);
    pub const TextureBlockMatch2QCOM: Self = Self(4498);
    pub const MultipleWaitQueuesQCOM: Self = Self(4539);
    pub const ImageGatherLinearQCOM: Self = Self(4543);
    pub const ImageGatherExtendedModesQCOM: Self = Self(4544);
    pub const Float16ImageAMD: Self = Self(5008);
    pub const ImageGatherBiasLodAMD: Self = Self(5009);
    pub const FragmentMaskAMD: Self = Self(5010);
    pub const StencilExportEXT: Self = Self(5013);
    pub const ImageReadWriteLodAMD: Self = Self(5015);
    pub const Int64ImageEXT: Self = Self(5016);
    pub const ShaderClockKHR: Self = Self(5055);
    pub const ShaderEnqueueAMDX: Self = Self(5067);
    pub const QuadControlKHR: Self = Self(5087);
    pub const Int4TypeINTEL: Self = Self(5112);
    pub const Int4CooperativeMatrixINTEL: Self = Self(5114);
    pub const BFloat16TypeKHR: Self = Self(5116);
    pub const BFloat16DotProductKHR: Self = Self(5117);
    pub const BFloat16CooperativeMatrixKHR: Self = Self(5118);
    pub const AbortKHR: Self = Self(5120);
    pub const DescriptorHeapEXT: Self = Self(5128);
    pub const ConstantDataKHR: Self = Self(5146);
    pub const PoisonFreezeKHR: Self = Self(5156);
    pub const WeakLinkageAMD: Self = Self(5181);
    pub const SampleMaskOverrideCoverageNV: Self = Self(5249);
    pub const GeometryShaderPassthroughNV: Self = Self(5251);
    pub const ShaderViewportIndexLayerEXT: Self = Self(5254);
    pub const ShaderViewportIndexLayerNV: Self = Self(5254);
    pub const ShaderViewportMaskNV: Self = Self(5255);
    pub const ShaderStereoViewNV: Self = Self(5259);
    pub const PerViewAttributesNV: Self = Self(5260);
    pub const FragmentFullyCoveredEXT: Self = Self(5265);
    pub const MeshShadingNV: Self = Self(5266);
    pub const ImageFootprintNV: Self = Self(5282);
    pub const MeshShadingEXT: Self = Self(5283);
    pub const FragmentBarycentricKHR: Self = Self(5284);
    pub const FragmentBarycentricNV: Self = Self(5284);
    pub const ComputeDerivativeGroupQuadsKHR: Self = Self(5288);
    pub const ComputeDerivativeGroupQuadsNV: Self = Self(5288);
    pub const FragmentDensityEXT: Self = Self(5291);
    pub const ShadingRateNV: Self = Self(5291);
    pub const GroupNonUniformPartitionedEXT: Self = Self(5297);
    pub const GroupNonUniformPartitionedNV: Self = Self(5297);
    pub const ShaderNonUniform: Self = Self(5301);
    pub const ShaderNonUniformEXT: Self = Self(5301);
    pub const RuntimeDescriptorArray: Self = Self(5302);
    pub const RuntimeDescriptorArrayEXT: Self = Self(5302);
    pub const InputAttachmentArrayDynamicIndexing: Self = Self(5303);
    pub const InputAttachmentArrayDynamicIndexingEXT: Self = Self(5303);
    pub const UniformTexelBufferArrayDynamicIndexing: Self = Self(5304);
    pub const UniformTexelBufferArrayDynamicIndexingEXT: Self = Self(5304);
    pub const StorageTexelBufferArrayDynamicIndexing: Self = Self(5305);
    pub const StorageTexelBufferArrayDynamicIndexingEXT: Self = Self(5305);
    pub const UniformBufferArrayNonUniformIndexing: Self = Self(5306);
    pub const UniformBufferArrayNonUniformIndexingEXT: Self = Self(5306);
    pub const SampledImageArrayNonUniformIndexing: Self = Self(5307);
    pub const SampledImageArrayNonUniformIndexingEXT: Self = Self(5307);
    pub const StorageBufferArrayNonUniformIndexing: Self = Self(5308);
    pub const StorageBufferArrayNonUniformIndexingEXT: Self = Self(5308);
    pub const StorageImageArrayNonUniformIndexing: Self = Self(5309);
    pub const StorageImageArrayNonUniformIndexingEXT: Self = Self(5309);
    pub const InputAttachmentArrayNonUniformIndexing: Self = Self(5310);
    pub const InputAttachmentArrayNonUniformIndexingEXT: Self = Self(5310);
    pub const UniformTexelBufferArrayNonUniformIndexing: Self = Self(5311);
    pub const UniformTexelBufferArrayNonUniformIndexingEXT: Self = Self(5311);
    pub const StorageTexelBufferArrayNonUniformIndexing: Self = Self(5312);
    pub const StorageTexelBufferArrayNonUniformIndexingEXT: Self = Self(5312);
    pub const RayTracingPositionFetchKHR: Self = Self(5336);
    pub const RayTracingNV: Self = Self(5340);
    pub const RayTracingMotionBlurNV: Self = Self(5341);
    pub const VulkanMemoryModel: Self = Self(5345);
    pub const VulkanMemoryModelKHR: Self = Self(5345);
    pub const VulkanMemoryModelDeviceScope: Self = Self(5346);
    pub const VulkanMemoryModelDeviceScopeKHR: Self = Self(5346);
    pub const PhysicalStorageBufferAddresses: Self = Self(5347);
    pub const PhysicalStorageBufferAddressesEXT: Self = Self(5347);
    pub const ComputeDerivativeGroupLinearKHR: Self = Self(5350);
    pub const ComputeDerivativeGroupLinearNV: Self = Self(5350);
    pub const RayTracingProvisionalKHR: Self = Self(5353);
    pub const CooperativeMatrixNV: Self = Self(5357);
    pub const FragmentShaderSampleInterlockEXT: Self = Self(5363);
    pub const FragmentShaderShadingRateInterlockEXT: Self = Self(5372);
    pub const ShaderSMBuiltinsNV: Self = Self(5373);
    pub const FragmentShaderPixelInterlockEXT: Self = Self(5378);
    pub const DemoteToHelperInvocation: Self = Self(5379);
    pub const DemoteToHelperInvocationEXT: Self = Self(5379);
    pub const DisplacementMicromapNV: Self = Self(5380);
    pub const RayTracingOpacityMicromapKHR: Self = Self(5381);
    pub const RayTracingOpacityMicromapEXT: Self = Self(5381);
    pub const ShaderInvocationReorderNV: Self = Self(5383);
    pub const ShaderInvocationReorderEXT: Self = Self(5388);
    pub const BindlessTextureNV: Self = Self(5390);
    pub const RayQueryPositionFetchKHR: Self = Self(5391);
    pub const CooperativeVectorNV: Self = Self(5394);
    pub const AtomicFloat16VectorNV: Self = Self(5404);
    pub const RayTracingDisplacementMicromapNV: Self = Self(5409);
    pub const RawAccessChainsNV: Self = Self(5414);
    pub const RayTracingSpheresGeometryNV: Self = Self(5418);
    pub const RayTracingLinearSweptSpheresGeometryNV: Self = Self(5419);
    pub const PushConstantBanksNV: Self = Self(5423);
    pub const LongVectorEXT: Self = Self(5425);
    pub const Shader64BitIndexingEXT: Self = Self(5426);
    pub const CooperativeMatrixConversionsEXT: Self = Self(5429);
    pub const CooperativeMatrixReductionsNV: Self = Self(5430);
    pub const CooperativeMatrixReductionsEXT: Self = Self(5430);
    pub const CooperativeMatrixConversionsNV: Self = Self(5431);
    pub const CooperativeMatrixPerElementOperationsNV: Self = Self(5432);
    pub const CooperativeMatrixPerElementOperationsEXT: Self = Self(5432);
    pub const CooperativeMatrixTensorAddressingNV: Self = Self(5433);
    pub const CooperativeMatrixBlockLoadsNV: Self = Self(5434);
    pub const CooperativeVectorTrainingNV: Self = Self(5435);
    pub const RayTracingClusterAccelerationStructureNV: Self = Self(5437);
    pub const CooperativeMatrixGetCoordinateEXT: Self = Self(5438);
    pub const TensorAddressingNV: Self = Self(5439);
    pub const CooperativeMatrixDecodeVectorNV: Self = Self(5447);
    pub const SubgroupShuffleINTEL: Self = Self(5568);
    pub const SubgroupBufferBlockIOINTEL: Self = Self(5569);
    pub const SubgroupImageBlockIOINTEL: Self = Self(5570);
    pub const SubgroupImageMediaBlockIOINTEL: Self = Self(5579);
    pub const RoundToInfinityINTEL: Self = Self(5582);
    pub const FloatingPointModeINTEL: Self = Self(5583);
    pub const IntegerFunctions2INTEL: Self = Self(5584);
    pub const FunctionPointersINTEL: Self = Self(5603);
    pub const IndirectReferencesINTEL: Self = Self(5604);
    pub const AsmINTEL: Self = Self(5606);
    pub const AtomicFloat32MinMaxEXT: Self = Self(5612);
    pub const AtomicFloat64MinMaxEXT: Self = Self(5613);
    pub const AtomicFloat16MinMaxEXT: Self = Self(5616);
    pub const VectorComputeINTEL: Self = Self(5617);
    pub const VectorAnyINTEL: Self = Self(5619);
    pub const ExpectAssumeKHR: Self = Self(5629);
    pub const SubgroupAvcMotionEstimationINTEL: Self = Self(5696);
    pub const SubgroupAvcMotionEstimationIntraINTEL: Self = Self(5697);
    pub const SubgroupAvcMotionEstimationChromaINTEL: Self = Self(5698);
    pub const VariableLengthArrayINTEL: Self = Self(5817);
    pub const FunctionFloatControlINTEL: Self = Self(5821);
    pub const FPGAMemoryAttributesALTERA: Self = Self(5824);
    pub const FPGAMemoryAttributesINTEL: Self = Self(5824);
    pub const FPFastMathModeINTEL: Self = Self(5837);
    pub const ArbitraryPrecisionIntegersALTERA: Self = Self(5844);
    pub const ArbitraryPrecisionIntegersINTEL: Self = Self(5844);
    pub const ArbitraryPrecisionFloatingPointALTERA: Self = Self(5845);
    pub const ArbitraryPrecisionFloatingPointINTEL: Self = Self(5845);
    pub const UnstructuredLoopControlsINTEL: Self = Self(5886);
    pub const FPGALoopControlsALTERA: Self = Self(5888);
    pub const FPGALoopControlsINTEL: Self = Self(5888);
    pub const KernelAttributesINTEL: Self = Self(5892);
    pub const FPGAKernelAttributesINTEL: Self = Self(5897);
    pub const FPGAMemoryAccessesALTERA: Self = Self(5898);
    pub const FPGAMemoryAccessesINTEL: Self = Self(5898);
    pub const FPGAClusterAttributesALTERA: Self = Self(5904);
    pub const FPGAClusterAttributesINTEL: Self = Self(5904);
    pub const LoopFuseALTERA: Self = Self(5906);
    pub const LoopFuseINTEL: Self = Self(5906);
    pub const FPGADSPControlALTERA: Self = Self(5908);
    pub const FPGADSPControlINTEL: Self = Self(5908);
    pub const MemoryAccessAliasingINTEL: Self = Self(5910);
    pub const FPGAInvocationPipeliningAttributesALTERA: Self = Self(5916);
    pub const FPGAInvocationPipeliningAttributesINTEL: Self = Self(5916);
    pub const FPGABufferLocationALTERA: Self = Self(5920);
    pub const FPGABufferLocationINTEL: Self = Self(5920);
    pub const ArbitraryPrecisionFixedPointALTERA: Self = Self(5922);
    pub const ArbitraryPrecisionFixedPointINTEL: Self = Self(5922);
    pub const USMStorageClassesALTERA: Self = Self(5935);
    pub const USMStorageClassesINTEL: Self = Self(5935);
    pub const RuntimeAlignedAttributeALTERA: Self = Self(5939);
    pub const RuntimeAlignedAttributeINTEL: Self = Self(5939);
    pub const IOPipesALTERA: Self = Self(5943);
    pub const IOPipesINTEL: Self = Self(5943);
    pub const BlockingPipesALTERA: Self = Self(5945);
    pub const BlockingPipesINTEL: Self = Self(5945);
    pub const FPGARegALTERA: Self = Self(5948);
    pub const FPGARegINTEL: Self = Self(5948);
    pub const DotProductInputAll: Self = Self(6016);
    pub const DotProductInputAllKHR: Self = Self(6016);
    pub const DotProductInput4x8Bit: Self = Self(6017);
    pub const DotProductInput4x8BitKHR: Self = Self(6017);
    pub const DotProductInput4x8BitPacked: Self = Self(6018);
    pub const DotProductInput4x8BitPackedKHR: Self = Self(6018);
    pub const DotProduct: Self = Self(6019);
    pub const DotProductKHR: Self = Self(6019);
    pub const RayCullMaskKHR: Self = Self(6020);
    pub const CooperativeMatrixKHR: Self = Self(6022);
    pub const ReplicatedCompositesEXT: Self = Self(6024);
    pub const BitInstructions: Self = Self(6025);
    pub const GroupNonUniformRotateKHR: Self = Self(6026);
    pub const FloatControls2: Self = Self(6029);
    pub const FMAKHR: Self = Self(6030);
    pub const RayTracingOpacityMicromapExecutionModeKHR: Self = Self(6032);
    pub const AtomicFloat32AddEXT: Self = Self(6033);
    pub const AtomicFloat64AddEXT: Self = Self(6034);
    pub const LongCompositesINTEL: Self = Self(6089);
    pub const OptNoneEXT: Self = Self(6094);
    pub const OptNoneINTEL: Self = Self(6094);
    pub const AtomicFloat16AddEXT: Self = Self(6095);
    pub const DebugInfoModuleINTEL: Self = Self(6114);
    pub const BFloat16ConversionINTEL: Self = Self(6115);
    pub const SplitBarrierEXT: Self = Self(6141);
    pub const SplitBarrierINTEL: Self = Self(6141);
    pub const ArithmeticFenceEXT: Self = Self(6144);
    pub const FPGAClusterAttributesV2ALTERA: Self = Self(6150);
    pub const FPGAClusterAttributesV2INTEL: Self = Self(6150);
    pub const FPGAKernelAttributesv2INTEL: Self = Self(6161);
    pub const TaskSequenceALTERA: Self = Self(6162);
    pub const TaskSequenceINTEL: Self = Self(6162);
    pub const FPMaxErrorINTEL: Self = Self(6169);
    pub const FPGALatencyControlALTERA: Self = Self(6171);
    pub const FPGALatencyControlINTEL: Self = Self(6171);
    pub const FPGAArgumentInterfacesALTERA: Self = Self(6174);
    pub const FPGAArgumentInterfacesINTEL: Self = Self(6174);
    pub const GlobalVariableHostAccessINTEL: Self = Self(6187);
    pub const GlobalVariableFPGADecorationsALTERA: Self = Self(6189);
    pub const GlobalVariableFPGADecorationsINTEL: Self = Self(6189);
    pub const SubgroupBufferPrefetchINTEL: Self = Self(6220);
    pub const Subgroup2DBlockIOINTEL: Self = Self(6228);
    pub const Subgroup2DBlockTransformINTEL: Self = Self(6229);
    pub const Subgroup2DBlockTransposeINTEL: Self = Self(6230);
    pub const SubgroupMatrixMultiplyAccumulateINTEL: Self = Self(6236);
    pub const TernaryBitwiseFunctionINTEL: Self = Self(6241);
    pub const UntypedVariableLengthArrayINTEL: Self = Self(6243);
    pub const SpecConditionalINTEL: Self = Self(6245);
    pub const FunctionVariantsINTEL: Self = Self(6246);
    pub const PredicatedIOINTEL: Self = Self(6257);
    pub const RoundedDivideSqrtINTEL: Self = Self(6265);
    pub const GroupUniformArithmeticKHR: Self = Self(6400);
    pub const TensorFloat32RoundingINTEL: Self = Self(6425);
    pub const MaskedGatherScatterINTEL: Self = Self(6427);
    pub const CacheControlsINTEL: Self = Self(6441);
    pub const RegisterLimitsINTEL: Self = Self(6460);
    pub const BindlessImagesINTEL: Self = Self(6528);
    pub const DotProductFloat16AccFloat32VALVE: Self = Self(6912);
    pub const DotProductFloat16AccFloat16VALVE: Self = Self(6913);
    pub const DotProductBFloat16AccVALVE: Self = Self(6914);
    pub const DotProductFloat8AccFloat32VALVE: Self = Self(6915);
    pub const IntrinsicSAMSUNG: Self = Self(7041);
}
pub(crate) static Capability_VALUES: [Enumerant; 303] = [
    enumerant("Matrix", &[], 0, &[], Needs::NOTHING),
    enumerant("Shader", &[], 1, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    enumerant("Geometry", &[], 2, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Tessellation", &[], 3, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Addresses", &[], 4, &[], Needs::NOTHING),
    enumerant("Linkage", &[], 5, &[], Needs::NOTHING),
    enumerant("Kernel", &[], 6, &[], Needs::NOTHING),
    enumerant("Vector16", &[], 7, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Float16Buffer", &[], 8, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Float16", &[], 9, &[], Needs::NOTHING),
    enumerant("Float64", &[], 10, &[], Needs::NOTHING),
    enumerant("Int64", &[], 11, &[], Needs::NOTHING),
    enumerant("Int64Atomics", &[], 12, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Int64], &[])),
    enumerant("ImageBasic", &[], 13, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("ImageReadWrite", &[], 14, &[], needs(Version::V1_0, Version::NEVER, &[Capability::ImageBasic], &[])),
    enumerant("ImageMipmap", &[], 15, &[], needs(Version::V1_0, Version::NEVER, &[Capability::ImageBasic], &[])),
    enumerant("Pipes", &[], 17, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("Groups", &[], 18, &[], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_ballot])),
    enumerant("DeviceEnqueue", &[], 19, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("LiteralSampler", &[], 20, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("AtomicStorage", &[], 21, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Int16", &[], 22, &[], Needs::NOTHING),
    enumerant("TessellationPointSize", &[], 23, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Tessellation], &[])),
    enumerant("GeometryPointSize", &[], 24, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("ImageGatherExtended", &[], 25, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("StorageImageMultisample", &[], 27, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("UniformBufferArrayDynamicIndexing", &[], 28, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("SampledImageArrayDynamicIndexing", &[], 29, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("StorageBufferArrayDynamicIndexing", &[], 30, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("StorageImageArrayDynamicIndexing", &[], 31, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("ClipDistance", &[], 32, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("CullDistance", &[], 33, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("ImageCubeArray", &[], 34, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampledCubeArray], &[])),
    enumerant("SampleRateShading", &[], 35, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("ImageRect", &[], 36, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampledRect], &[])),
    enumerant("SampledRect", &[], 37, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("GenericPointer", &[], 38, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses], &[])),
    enumerant("Int8", &[], 39, &[], Needs::NOTHING),
    enumerant("InputAttachment", &[], 40, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("SparseResidency", &[], 41, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("MinLod", &[], 42, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("Sampled1D", &[], 43, &[], Needs::NOTHING),
    enumerant("Image1D", &[], 44, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Sampled1D], &[])),
    enumerant("SampledCubeArray", &[], 45, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("SampledBuffer", &[], 46, &[], Needs::NOTHING),
    enumerant("ImageBuffer", &[], 47, &[], needs(Version::V1_0, Version::NEVER, &[Capability::SampledBuffer], &[])),
    enumerant("ImageMSArray", &[], 48, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("StorageImageExtendedFormats", &[], 49, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("ImageQuery", &[], 50, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("DerivativeControl", &[], 51, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("InterpolationFunction", &[], 52, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("TransformFeedback", &[], 53, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("GeometryStreams", &[], 54, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("StorageImageReadWithoutFormat", &[], 55, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("StorageImageWriteWithoutFormat", &[], 56, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    enumerant("MultiViewport", &[], 57, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    enumerant("SubgroupDispatch", &[], 58, &[], needs(Version::V1_1, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    enumerant("NamedBarrier", &[], 59, &[], needs(Version::V1_1, Version::NEVER, &[Capability::Kernel], &[])),
    enumerant("PipeStorage", &[], 60, &[], needs(Version::V1_1, Version::NEVER, &[Capability::Pipes], &[])),
    enumerant("GroupNonUniform", &[], 61, &[], needs(Version::V1_3, Version::NEVER, &[], &[])),
    enumerant("GroupNonUniformVote", &[], 62, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("GroupNonUniformArithmetic", &[], 63, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("GroupNonUniformBallot", &[], 64, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("GroupNonUniformShuffle", &[], 65, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("GroupNonUniformShuffleRelative", &[], 66, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("GroupNonUniformClustered", &[], 67, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("GroupNonUniformQuad", &[], 68, &[], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    enumerant("ShaderLayer", &[], 69, &[], needs(Version::V1_5, Version::NEVER, &[], &[])),
    enumerant("ShaderViewportIndex", &[], 70, &[], needs(Version::V1_5, Version::NEVER, &[], &[])),
    enumerant("UniformDecoration", &[], 71, &[], needs(Version::V1_6, Version::NEVER, &[], &[])),
    enumerant("CoreBuiltinsARM", &[], 4165, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ARM_core_builtins])),
    enumerant("TileImageColorReadAccessEXT", &[], 4166, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_tile_image])),
    enumerant("TileImageDepthReadAccessEXT", &[], 4167, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_tile_image])),
    enumerant("TileImageStencilReadAccessEXT", &[], 4168, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_tile_image])),
    enumerant("TensorsARM", &[], 4174, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ARM_tensors])),
    enumerant("StorageTensorArrayDynamicIndexingARM", &[], 4175, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ARM_tensors])),
    enumerant("StorageTensorArrayNonUniformIndexingARM", &[], 4176, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ARM_tensors])),
    enumerant("GraphARM", &[], 4191, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ARM_graph])),
    enumerant("CooperativeMatrixLayoutsARM", &[], 4201, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ARM_cooperative_matrix_layouts])),
    enumerant("Float8EXT", &[], 4212, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_float8])),
    enumerant("Float8CooperativeMatrixEXT", &[], 4213, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float8EXT, Capability::CooperativeMatrixKHR], &[Extension::SPV_EXT_float8])),
    enumerant("Float6EXT", &[], 4228, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_ocp_microscaling_types])),
    enumerant("Float4EXT", &[], 4229, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_ocp_microscaling_types])),
    enumerant("Float8UnsignedE8M0EXT", &[], 4230, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_ocp_microscaling_types])),
    enumerant("MXInt8EXT", &[], 4231, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_ocp_microscaling_types])),
    enumerant("BitcastExtractEXT", &[], 4232, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_ocp_microscaling_types])),
    enumerant("FragmentShadingRateKHR", &[], 4422, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_fragment_shading_rate])),
    enumerant("SubgroupBallotKHR", &[], 4423, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_shader_ballot])),
    enumerant("DrawParameters", &[], 4427, &[], needs(Version::V1_3, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_shader_draw_parameters])),
    enumerant("WorkgroupMemoryExplicitLayoutKHR", &[], 4428, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_workgroup_memory_explicit_layout])),
    enumerant("WorkgroupMemoryExplicitLayout8BitAccessKHR", &[], 4429, &[], needs(Version::NEVER, Version::NEVER, &[Capability::WorkgroupMemoryExplicitLayoutKHR], &[Extension::SPV_KHR_workgroup_memory_explicit_layout])),
    enumerant("WorkgroupMemoryExplicitLayout16BitAccessKHR", &[], 4430, &[], needs(Version::NEVER, Version::NEVER, &[Capability::WorkgroupMemoryExplicitLayoutKHR], &[Extension::SPV_KHR_workgroup_memory_explicit_layout])),
    enumerant("SubgroupVoteKHR", &[], 4431, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_subgroup_vote])),
    enumerant("StorageBuffer16BitAccess", &["StorageUniformBufferBlock16"], 4433, &[], needs(Version::V1_3, Version::NEVER, &[], &[Extension::SPV_KHR_16bit_storage])),
    enumerant("UniformAndStorageBuffer16BitAccess", &["StorageUniform16"], 4434, &[], needs(Version::V1_3, Version::NEVER, &[Capability::StorageBuffer16BitAccess], &[Extension::SPV_KHR_16bit_storage])),
    enumerant("StoragePushConstant16", &[], 4435, &[], needs(Version::V1_3, Version::NEVER, &[], &[Extension::SPV_KHR_16bit_storage])),
    enumerant("StorageInputOutput16", &[], 4436, &[], needs(Version::V1_3, Version::NEVER, &[], &[Extension::SPV_KHR_16bit_storage])),
    enumerant("DeviceGroup", &[], 4437, &[], needs(Version::V1_3, Version::NEVER, &[], &[Extension::SPV_KHR_device_group])),
    enumerant("MultiView", &[], 4439, &[], needs(Version::V1_3, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_multiview])),
    enumerant("VariablePointersStorageBuffer", &[], 4441, &[], needs(Version::V1_3, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_variable_pointers])),
    enumerant("VariablePointers", &[], 4442, &[], needs(Version::V1_3, Version::NEVER, &[Capability::VariablePointersStorageBuffer], &[Extension::SPV_KHR_variable_pointers])),
    enumerant("AtomicStorageOps", &[], 4445, &[], needs(Version::NEVER, Version::NEVER, &[Capability::AtomicStorage], &[Extension::SPV_KHR_shader_atomic_counter_ops])),
    enumerant("SampleMaskPostDepthCoverage", &[], 4447, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_post_depth_coverage])),
    enumerant("StorageBuffer8BitAccess", &[], 4448, &[], needs(Version::V1_5, Version::NEVER, &[], &[Extension::SPV_KHR_8bit_storage])),
    enumerant("UniformAndStorageBuffer8BitAccess", &[], 4449, &[], needs(Version::V1_5, Version::NEVER, &[Capability::StorageBuffer8BitAccess], &[Extension::SPV_KHR_8bit_storage])),
    enumerant("StoragePushConstant8", &[], 4450, &[], needs(Version::V1_5, Version::NEVER, &[], &[Extension::SPV_KHR_8bit_storage])),
    enumerant("DenormPreserve", &[], 4464, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_float_controls])),
    enumerant("DenormFlushToZero", &[], 4465, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_float_controls])),
    enumerant("SignedZeroInfNanPreserve", &[], 4466, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_float_controls])),
    enumerant("RoundingModeRTE", &[], 4467, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_float_controls])),
    enumerant("RoundingModeRTZ", &[], 4468, &[], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_KHR_float_controls])),
    enumerant("RayQueryProvisionalKHR", &[], 4471, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_ray_query])),
    enumerant("RayQueryKHR", &[], 4472, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_ray_query])),
    enumerant("UntypedPointersKHR", &[], 4473, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_untyped_pointers])),
    enumerant("RayTraversalPrimitiveCullingKHR", &[], 4478, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR, Capability::RayTracingKHR], &[Extension::SPV_KHR_ray_query, Extension::SPV_KHR_ray_tracing])),
    enumerant("RayTracingKHR", &[], 4479, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_ray_tracing])),
    enumerant("TextureSampleWeightedQCOM", &[], 4484, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing])),
    enumerant("TextureBoxFilterQCOM", &[], 4485, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing])),
    enumerant("TextureBlockMatchQCOM", &[], 4486, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing])),
    enumerant("TileShadingQCOM", &[], 4495, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_QCOM_tile_shading])),
    enumerant("CooperativeMatrixConversionQCOM", &[], 4496, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixKHR], &[Extension::SPV_QCOM_cooperative_matrix_conversion])),
    enumerant("TextureBlockMatch2QCOM", &[], 4498, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing2])),
    enumerant("MultipleWaitQueuesQCOM", &[], 4539, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_multiple_wait_queues])),
    enumerant("ImageGatherLinearQCOM", &[], 4543, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing3])),
    enumerant("ImageGatherExtendedModesQCOM", &[], 4544, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_QCOM_image_processing3])),
    enumerant("Float16ImageAMD", &[], 5008, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_AMD_gpu_shader_half_float_fetch])),
    enumerant("ImageGatherBiasLodAMD", &[], 5009, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_AMD_texture_gather_bias_lod])),
    enumerant("FragmentMaskAMD", &[], 5010, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_AMD_shader_fragment_mask])),
    enumerant("StencilExportEXT", &[], 5013, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_shader_stencil_export])),
    enumerant("ImageReadWriteLodAMD", &[], 5015, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_AMD_shader_image_load_store_lod])),
    enumerant("Int64ImageEXT", &[], 5016, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Int64], &[Extension::SPV_EXT_shader_image_int64])),
    enumerant("ShaderClockKHR", &[], 5055, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_shader_clock])),
    enumerant("ShaderEnqueueAMDX", &[], 5067, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_AMDX_shader_enqueue])),
    enumerant("QuadControlKHR", &[], 5087, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_quad_control])),
    enumerant("Int4TypeINTEL", &[], 5112, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_int4])),
    enumerant("Int4CooperativeMatrixINTEL", &[], 5114, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Int4TypeINTEL, Capability::CooperativeMatrixKHR], &[Extension::SPV_INTEL_int4])),
    enumerant("BFloat16TypeKHR", &[], 5116, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_bfloat16])),
    enumerant("BFloat16DotProductKHR", &[], 5117, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BFloat16TypeKHR], &[Extension::SPV_KHR_bfloat16])),
    enumerant("BFloat16CooperativeMatrixKHR", &[], 5118, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BFloat16TypeKHR, Capability::CooperativeMatrixKHR], &[Extension::SPV_KHR_bfloat16])),
    enumerant("AbortKHR", &[], 5120, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_abort])),
    enumerant("DescriptorHeapEXT", &[], 5128, &[], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[Extension::SPV_EXT_descriptor_heap])),
    enumerant("ConstantDataKHR", &[], 5146, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_constant_data])),
    enumerant("PoisonFreezeKHR", &[], 5156, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_poison_freeze])),
    enumerant("WeakLinkageAMD", &[], 5181, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Linkage], &[Extension::SPV_AMD_weak_linkage])),
    enumerant("SampleMaskOverrideCoverageNV", &[], 5249, &[], needs(Version::NEVER, Version::NEVER, &[Capability::SampleRateShading], &[Extension::SPV_NV_sample_mask_override_coverage])),
    enumerant("GeometryShaderPassthroughNV", &[], 5251, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Geometry], &[Extension::SPV_NV_geometry_shader_passthrough])),
    enumerant("ShaderViewportIndexLayerEXT", &["ShaderViewportIndexLayerNV"], 5254, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MultiViewport], &[Extension::SPV_EXT_shader_viewport_index_layer, Extension::SPV_NV_viewport_array2])),
    enumerant("ShaderViewportMaskNV", &[], 5255, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderViewportIndexLayerEXT], &[Extension::SPV_NV_viewport_array2])),
    enumerant("ShaderStereoViewNV", &[], 5259, &[], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderViewportMaskNV], &[Extension::SPV_NV_stereo_view_rendering])),
    enumerant("PerViewAttributesNV", &[], 5260, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MultiView], &[Extension::SPV_NVX_multiview_per_view_attributes])),
    enumerant("FragmentFullyCoveredEXT", &[], 5265, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_fragment_fully_covered])),
    enumerant("MeshShadingNV", &[], 5266, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_mesh_shader])),
    enumerant("ImageFootprintNV", &[], 5282, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_shader_image_footprint])),
    enumerant("MeshShadingEXT", &[], 5283, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_mesh_shader])),
    enumerant("FragmentBarycentricKHR", &["FragmentBarycentricNV"], 5284, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_fragment_shader_barycentric, Extension::SPV_KHR_fragment_shader_barycentric])),
    enumerant("ComputeDerivativeGroupQuadsKHR", &["ComputeDerivativeGroupQuadsNV"], 5288, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_compute_shader_derivatives, Extension::SPV_KHR_compute_shader_derivatives])),
    enumerant("FragmentDensityEXT", &["ShadingRateNV"], 5291, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_fragment_invocation_density, Extension::SPV_NV_shading_rate])),
    enumerant("GroupNonUniformPartitionedEXT", &["GroupNonUniformPartitionedNV"], 5297, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_shader_subgroup_partitioned, Extension::SPV_EXT_shader_subgroup_partitioned])),
    enumerant("ShaderNonUniform", &["ShaderNonUniformEXT"], 5301, &[], needs(Version::V1_5, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("RuntimeDescriptorArray", &["RuntimeDescriptorArrayEXT"], 5302, &[], needs(Version::V1_5, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("InputAttachmentArrayDynamicIndexing", &["InputAttachmentArrayDynamicIndexingEXT"], 5303, &[], needs(Version::V1_5, Version::NEVER, &[Capability::InputAttachment], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("UniformTexelBufferArrayDynamicIndexing", &["UniformTexelBufferArrayDynamicIndexingEXT"], 5304, &[], needs(Version::V1_5, Version::NEVER, &[Capability::SampledBuffer], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("StorageTexelBufferArrayDynamicIndexing", &["StorageTexelBufferArrayDynamicIndexingEXT"], 5305, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ImageBuffer], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("UniformBufferArrayNonUniformIndexing", &["UniformBufferArrayNonUniformIndexingEXT"], 5306, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("SampledImageArrayNonUniformIndexing", &["SampledImageArrayNonUniformIndexingEXT"], 5307, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("StorageBufferArrayNonUniformIndexing", &["StorageBufferArrayNonUniformIndexingEXT"], 5308, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("StorageImageArrayNonUniformIndexing", &["StorageImageArrayNonUniformIndexingEXT"], 5309, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("InputAttachmentArrayNonUniformIndexing", &["InputAttachmentArrayNonUniformIndexingEXT"], 5310, &[], needs(Version::V1_5, Version::NEVER, &[Capability::InputAttachment, Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("UniformTexelBufferArrayNonUniformIndexing", &["UniformTexelBufferArrayNonUniformIndexingEXT"], 5311, &[], needs(Version::V1_5, Version::NEVER, &[Capability::SampledBuffer, Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("StorageTexelBufferArrayNonUniformIndexing", &["StorageTexelBufferArrayNonUniformIndexingEXT"], 5312, &[], needs(Version::V1_5, Version::NEVER, &[Capability::ImageBuffer, Capability::ShaderNonUniform], &[Extension::SPV_EXT_descriptor_indexing])),
    enumerant("RayTracingPositionFetchKHR", &[], 5336, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_ray_tracing_position_fetch])),
    enumerant("RayTracingNV", &[], 5340, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_ray_tracing])),
    enumerant("RayTracingMotionBlurNV", &[], 5341, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_ray_tracing_motion_blur])),
    enumerant("VulkanMemoryModel", &["VulkanMemoryModelKHR"], 5345, &[], needs(Version::V1_5, Version::NEVER, &[], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("VulkanMemoryModelDeviceScope", &["VulkanMemoryModelDeviceScopeKHR"], 5346, &[], needs(Version::V1_5, Version::NEVER, &[], &[Extension::SPV_KHR_vulkan_memory_model])),
    enumerant("PhysicalStorageBufferAddresses", &["PhysicalStorageBufferAddressesEXT"], 5347, &[], needs(Version::V1_5, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_physical_storage_buffer, Extension::SPV_KHR_physical_storage_buffer])),
    enumerant("ComputeDerivativeGroupLinearKHR", &["ComputeDerivativeGroupLinearNV"], 5350, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_compute_shader_derivatives, Extension::SPV_KHR_compute_shader_derivatives])),
    enumerant("RayTracingProvisionalKHR", &[], 5353, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_ray_tracing])),
    enumerant("CooperativeMatrixNV", &[], 5357, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_cooperative_matrix])),
    enumerant("FragmentShaderSampleInterlockEXT", &[], 5363, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("FragmentShaderShadingRateInterlockEXT", &[], 5372, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("ShaderSMBuiltinsNV", &[], 5373, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_shader_sm_builtins])),
    enumerant("FragmentShaderPixelInterlockEXT", &[], 5378, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_fragment_shader_interlock])),
    enumerant("DemoteToHelperInvocation", &["DemoteToHelperInvocationEXT"], 5379, &[], needs(Version::V1_6, Version::NEVER, &[Capability::Shader], &[Extension::SPV_EXT_demote_to_helper_invocation])),
    enumerant("DisplacementMicromapNV", &[], 5380, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_displacement_micromap])),
    enumerant("RayTracingOpacityMicromapKHR", &["RayTracingOpacityMicromapEXT"], 5381, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_opacity_micromap, Extension::SPV_EXT_opacity_micromap])),
    enumerant("ShaderInvocationReorderNV", &[], 5383, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_NV_shader_invocation_reorder])),
    enumerant("ShaderInvocationReorderEXT", &[], 5388, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_EXT_shader_invocation_reorder])),
    enumerant("BindlessTextureNV", &[], 5390, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_bindless_texture])),
    enumerant("RayQueryPositionFetchKHR", &[], 5391, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_ray_tracing_position_fetch])),
    enumerant("CooperativeVectorNV", &[], 5394, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_cooperative_vector])),
    enumerant("AtomicFloat16VectorNV", &[], 5404, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_shader_atomic_fp16_vector])),
    enumerant("RayTracingDisplacementMicromapNV", &[], 5409, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_NV_displacement_micromap])),
    enumerant("RawAccessChainsNV", &[], 5414, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_raw_access_chains])),
    enumerant("RayTracingSpheresGeometryNV", &[], 5418, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("RayTracingLinearSweptSpheresGeometryNV", &[], 5419, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_linear_swept_spheres])),
    enumerant("PushConstantBanksNV", &[], 5423, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_NV_push_constant_bank])),
    enumerant("LongVectorEXT", &[], 5425, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_long_vector])),
    enumerant("Shader64BitIndexingEXT", &[], 5426, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_64bit_indexing])),
    enumerant("CooperativeMatrixConversionsEXT", &[], 5429, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_cooperative_matrix_maintenance1])),
    enumerant("CooperativeMatrixReductionsNV", &["CooperativeMatrixReductionsEXT"], 5430, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_cooperative_matrix_maintenance1, Extension::SPV_NV_cooperative_matrix2])),
    enumerant("CooperativeMatrixConversionsNV", &[], 5431, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_cooperative_matrix2])),
    enumerant("CooperativeMatrixPerElementOperationsNV", &["CooperativeMatrixPerElementOperationsEXT"], 5432, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_cooperative_matrix_maintenance1, Extension::SPV_NV_cooperative_matrix2])),
    enumerant("CooperativeMatrixTensorAddressingNV", &[], 5433, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_cooperative_matrix2])),
    enumerant("CooperativeMatrixBlockLoadsNV", &[], 5434, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_cooperative_matrix2])),
    enumerant("CooperativeVectorTrainingNV", &[], 5435, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_cooperative_vector])),
    enumerant("RayTracingClusterAccelerationStructureNV", &[], 5437, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_NV_cluster_acceleration_structure])),
    enumerant("CooperativeMatrixGetCoordinateEXT", &[], 5438, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_cooperative_matrix_maintenance1])),
    enumerant("TensorAddressingNV", &[], 5439, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_NV_tensor_addressing])),
    enumerant("CooperativeMatrixDecodeVectorNV", &[], 5447, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixBlockLoadsNV], &[Extension::SPV_NV_cooperative_matrix_decode_vector])),
    enumerant("SubgroupShuffleINTEL", &[], 5568, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_subgroups])),
    enumerant("SubgroupBufferBlockIOINTEL", &[], 5569, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_subgroups])),
    enumerant("SubgroupImageBlockIOINTEL", &[], 5570, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_subgroups])),
    enumerant("SubgroupImageMediaBlockIOINTEL", &[], 5579, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_media_block_io])),
    enumerant("RoundToInfinityINTEL", &[], 5582, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_float_controls2])),
    enumerant("FloatingPointModeINTEL", &[], 5583, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_float_controls2])),
    enumerant("IntegerFunctions2INTEL", &[], 5584, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_shader_integer_functions2])),
    enumerant("FunctionPointersINTEL", &[], 5603, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_function_pointers])),
    enumerant("IndirectReferencesINTEL", &[], 5604, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_function_pointers])),
    enumerant("AsmINTEL", &[], 5606, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_inline_assembly])),
    enumerant("AtomicFloat32MinMaxEXT", &[], 5612, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_atomic_float_min_max])),
    enumerant("AtomicFloat64MinMaxEXT", &[], 5613, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_atomic_float_min_max])),
    enumerant("AtomicFloat16MinMaxEXT", &[], 5616, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_atomic_float_min_max])),
    enumerant("VectorComputeINTEL", &[], 5617, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VectorAnyINTEL], &[Extension::SPV_INTEL_vector_compute])),
    enumerant("VectorAnyINTEL", &[], 5619, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_vector_compute])),
    enumerant("ExpectAssumeKHR", &[], 5629, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_expect_assume])),
    enumerant("SubgroupAvcMotionEstimationINTEL", &[], 5696, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_device_side_avc_motion_estimation])),
    enumerant("SubgroupAvcMotionEstimationIntraINTEL", &[], 5697, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_device_side_avc_motion_estimation])),
    enumerant("SubgroupAvcMotionEstimationChromaINTEL", &[], 5698, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_device_side_avc_motion_estimation])),
    enumerant("VariableLengthArrayINTEL", &[], 5817, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_variable_length_array])),
    enumerant("FunctionFloatControlINTEL", &[], 5821, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_float_controls2])),
    enumerant("FPGAMemoryAttributesALTERA", &["FPGAMemoryAttributesINTEL"], 5824, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_memory_attributes, Extension::SPV_INTEL_fpga_memory_attributes])),
    enumerant("FPFastMathModeINTEL", &[], 5837, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Kernel], &[Extension::SPV_INTEL_fp_fast_math_mode])),
    enumerant("ArbitraryPrecisionIntegersALTERA", &["ArbitraryPrecisionIntegersINTEL"], 5844, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_arbitrary_precision_integers, Extension::SPV_INTEL_arbitrary_precision_integers])),
    enumerant("ArbitraryPrecisionFloatingPointALTERA", &["ArbitraryPrecisionFloatingPointINTEL"], 5845, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_arbitrary_precision_floating_point, Extension::SPV_INTEL_arbitrary_precision_floating_point])),
    enumerant("UnstructuredLoopControlsINTEL", &[], 5886, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_unstructured_loop_controls])),
    enumerant("FPGALoopControlsALTERA", &["FPGALoopControlsINTEL"], 5888, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_loop_controls, Extension::SPV_INTEL_fpga_loop_controls])),
    enumerant("KernelAttributesINTEL", &[], 5892, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("FPGAKernelAttributesINTEL", &[], 5897, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("FPGAMemoryAccessesALTERA", &["FPGAMemoryAccessesINTEL"], 5898, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_memory_accesses, Extension::SPV_INTEL_fpga_memory_accesses])),
    enumerant("FPGAClusterAttributesALTERA", &["FPGAClusterAttributesINTEL"], 5904, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_cluster_attributes, Extension::SPV_INTEL_fpga_cluster_attributes])),
    enumerant("LoopFuseALTERA", &["LoopFuseINTEL"], 5906, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_loop_fuse, Extension::SPV_INTEL_loop_fuse])),
    enumerant("FPGADSPControlALTERA", &["FPGADSPControlINTEL"], 5908, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_dsp_control, Extension::SPV_INTEL_fpga_dsp_control])),
    enumerant("MemoryAccessAliasingINTEL", &[], 5910, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_memory_access_aliasing])),
    enumerant("FPGAInvocationPipeliningAttributesALTERA", &["FPGAInvocationPipeliningAttributesINTEL"], 5916, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_invocation_pipelining_attributes, Extension::SPV_INTEL_fpga_invocation_pipelining_attributes])),
    enumerant("FPGABufferLocationALTERA", &["FPGABufferLocationINTEL"], 5920, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_buffer_location, Extension::SPV_INTEL_fpga_buffer_location])),
    enumerant("ArbitraryPrecisionFixedPointALTERA", &["ArbitraryPrecisionFixedPointINTEL"], 5922, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_arbitrary_precision_fixed_point, Extension::SPV_INTEL_arbitrary_precision_fixed_point])),
    enumerant("USMStorageClassesALTERA", &["USMStorageClassesINTEL"], 5935, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_usm_storage_classes, Extension::SPV_INTEL_usm_storage_classes])),
    enumerant("RuntimeAlignedAttributeALTERA", &["RuntimeAlignedAttributeINTEL"], 5939, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_runtime_aligned, Extension::SPV_INTEL_runtime_aligned])),
    enumerant("IOPipesALTERA", &["IOPipesINTEL"], 5943, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_io_pipes, Extension::SPV_INTEL_io_pipes])),
    enumerant("BlockingPipesALTERA", &["BlockingPipesINTEL"], 5945, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_blocking_pipes, Extension::SPV_INTEL_blocking_pipes])),
    enumerant("FPGARegALTERA", &["FPGARegINTEL"], 5948, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_reg, Extension::SPV_INTEL_fpga_reg])),
    enumerant("DotProductInputAll", &["DotProductInputAllKHR"], 6016, &[], needs(Version::V1_6, Version::NEVER, &[], &[Extension::SPV_KHR_integer_dot_product])),
    enumerant("DotProductInput4x8Bit", &["DotProductInput4x8BitKHR"], 6017, &[], needs(Version::V1_6, Version::NEVER, &[Capability::Int8], &[Extension::SPV_KHR_integer_dot_product])),
    enumerant("DotProductInput4x8BitPacked", &["DotProductInput4x8BitPackedKHR"], 6018, &[], needs(Version::V1_6, Version::NEVER, &[], &[Extension::SPV_KHR_integer_dot_product])),
    enumerant("DotProduct", &["DotProductKHR"], 6019, &[], needs(Version::V1_6, Version::NEVER, &[], &[Extension::SPV_KHR_integer_dot_product])),
    enumerant("RayCullMaskKHR", &[], 6020, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_ray_cull_mask])),
    enumerant("CooperativeMatrixKHR", &[], 6022, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_cooperative_matrix])),
    enumerant("ReplicatedCompositesEXT", &[], 6024, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_replicated_composites])),
    enumerant("BitInstructions", &[], 6025, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_bit_instructions])),
    enumerant("GroupNonUniformRotateKHR", &[], 6026, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GroupNonUniform], &[Extension::SPV_KHR_subgroup_rotate])),
    enumerant("FloatControls2", &[], 6029, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_float_controls2])),
    enumerant("FMAKHR", &[], 6030, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_fma])),
    enumerant("RayTracingOpacityMicromapExecutionModeKHR", &[], 6032, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_opacity_micromap])),
    enumerant("AtomicFloat32AddEXT", &[], 6033, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_atomic_float_add])),
    enumerant("AtomicFloat64AddEXT", &[], 6034, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_atomic_float_add])),
    enumerant("LongCompositesINTEL", &[], 6089, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_long_composites])),
    enumerant("OptNoneEXT", &["OptNoneINTEL"], 6094, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_optnone, Extension::SPV_INTEL_optnone])),
    enumerant("AtomicFloat16AddEXT", &[], 6095, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_shader_atomic_float16_add])),
    enumerant("DebugInfoModuleINTEL", &[], 6114, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_debug_module])),
    enumerant("BFloat16ConversionINTEL", &[], 6115, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_bfloat16_conversion])),
    enumerant("SplitBarrierEXT", &["SplitBarrierINTEL"], 6141, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_split_barrier, Extension::SPV_INTEL_split_barrier])),
    enumerant("ArithmeticFenceEXT", &[], 6144, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_EXT_arithmetic_fence])),
    enumerant("FPGAClusterAttributesV2ALTERA", &["FPGAClusterAttributesV2INTEL"], 6150, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAClusterAttributesALTERA], &[Extension::SPV_ALTERA_fpga_cluster_attributes, Extension::SPV_INTEL_fpga_cluster_attributes])),
    enumerant("FPGAKernelAttributesv2INTEL", &[], 6161, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FPGAKernelAttributesINTEL], &[Extension::SPV_INTEL_kernel_attributes])),
    enumerant("TaskSequenceALTERA", &["TaskSequenceINTEL"], 6162, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_task_sequence, Extension::SPV_INTEL_task_sequence])),
    enumerant("FPMaxErrorINTEL", &[], 6169, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_fp_max_error])),
    enumerant("FPGALatencyControlALTERA", &["FPGALatencyControlINTEL"], 6171, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_latency_control, Extension::SPV_INTEL_fpga_latency_control])),
    enumerant("FPGAArgumentInterfacesALTERA", &["FPGAArgumentInterfacesINTEL"], 6174, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_fpga_argument_interfaces, Extension::SPV_INTEL_fpga_argument_interfaces])),
    enumerant("GlobalVariableHostAccessINTEL", &[], 6187, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_global_variable_host_access])),
    enumerant("GlobalVariableFPGADecorationsALTERA", &["GlobalVariableFPGADecorationsINTEL"], 6189, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_ALTERA_global_variable_fpga_decorations, Extension::SPV_INTEL_global_variable_fpga_decorations])),
    enumerant("SubgroupBufferPrefetchINTEL", &[], 6220, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_subgroup_buffer_prefetch])),
    enumerant("Subgroup2DBlockIOINTEL", &[], 6228, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_2d_block_io])),
    enumerant("Subgroup2DBlockTransformINTEL", &[], 6229, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockIOINTEL], &[Extension::SPV_INTEL_2d_block_io])),
    enumerant("Subgroup2DBlockTransposeINTEL", &[], 6230, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockIOINTEL], &[Extension::SPV_INTEL_2d_block_io])),
    enumerant("SubgroupMatrixMultiplyAccumulateINTEL", &[], 6236, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_subgroup_matrix_multiply_accumulate])),
    enumerant("TernaryBitwiseFunctionINTEL", &[], 6241, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_ternary_bitwise_function])),
    enumerant("UntypedVariableLengthArrayINTEL", &[], 6243, &[], needs(Version::NEVER, Version::NEVER, &[Capability::VariableLengthArrayINTEL, Capability::UntypedPointersKHR], &[Extension::SPV_INTEL_variable_length_array])),
    enumerant("SpecConditionalINTEL", &[], 6245, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_function_variants])),
    enumerant("FunctionVariantsINTEL", &[], 6246, &[], needs(Version::NEVER, Version::NEVER, &[Capability::SpecConditionalINTEL], &[Extension::SPV_INTEL_function_variants])),
    enumerant("PredicatedIOINTEL", &[], 6257, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_predicated_io])),
    enumerant("RoundedDivideSqrtINTEL", &[], 6265, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_rounded_divide_sqrt])),
    enumerant("GroupUniformArithmeticKHR", &[], 6400, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_uniform_group_instructions])),
    enumerant("TensorFloat32RoundingINTEL", &[], 6425, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_tensor_float32_conversion])),
    enumerant("MaskedGatherScatterINTEL", &[], 6427, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_masked_gather_scatter])),
    enumerant("CacheControlsINTEL", &[], 6441, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_cache_controls])),
    enumerant("RegisterLimitsINTEL", &[], 6460, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_maximum_registers])),
    enumerant("BindlessImagesINTEL", &[], 6528, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_INTEL_bindless_images])),
    enumerant("DotProductFloat16AccFloat32VALVE", &[], 6912, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float16], &[Extension::SPV_VALVE_mixed_float_dot_product])),
    enumerant("DotProductFloat16AccFloat16VALVE", &[], 6913, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float16], &[Extension::SPV_VALVE_mixed_float_dot_product])),
    enumerant("DotProductBFloat16AccVALVE", &[], 6914, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BFloat16TypeKHR], &[Extension::SPV_VALVE_mixed_float_dot_product])),
    enumerant("DotProductFloat8AccFloat32VALVE", &[], 6915, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float8EXT], &[Extension::SPV_VALVE_mixed_float_dot_product])),
    enumerant("IntrinsicSAMSUNG", &[], 7041, &[], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_SAMSUNG_intrinsic])),
];
pub(crate) static CAPABILITY_RANKS: [u16; 7042] = ranks(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 22, 23, 24, 25, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 4165, 4166, 4167, 4168, 4174, 4175, 4176, 4191, 4201, 4212, 4213, 4228, 4229, 4230, 4231, 4232, 4422, 4423, 4427, 4428, 4429, 4430, 4431, 4433, 4434, 4435, 4436, 4437, 4439, 4441, 4442, 4445, 4447, 4448, 4449, 4450, 4464, 4465, 4466, 4467, 4468, 4471, 4472, 4473, 4478, 4479, 4484, 4485, 4486, 4495, 4496, 4498, 4539, 4543, 4544, 5008, 5009, 5010, 5013, 5015, 5016, 5055, 5067, 5087, 5112, 5114, 5116, 5117, 5118, 5120, 5128, 5146, 5156, 5181, 5249, 5251, 5254, 5255, 5259, 5260, 5265, 5266, 5282, 5283, 5284, 5288, 5291, 5297, 5301, 5302, 5303, 5304, 5305, 5306, 5307, 5308, 5309, 5310, 5311, 5312, 5336, 5340, 5341, 5345, 5346, 5347, 5350, 5353, 5357, 5363, 5372, 5373, 5378, 5379, 5380, 5381, 5383, 5388, 5390, 5391, 5394, 5404, 5409, 5414, 5418, 5419, 5423, 5425, 5426, 5429, 5430, 5431, 5432, 5433, 5434, 5435, 5437, 5438, 5439, 5447, 5568, 5569, 5570, 5579, 5582, 5583, 5584, 5603, 5604, 5606, 5612, 5613, 5616, 5617, 5619, 5629, 5696, 5697, 5698, 5817, 5821, 5824, 5837, 5844, 5845, 5886, 5888, 5892, 5897, 5898, 5904, 5906, 5908, 5910, 5916, 5920, 5922, 5935, 5939, 5943, 5945, 5948, 6016, 6017, 6018, 6019, 6020, 6022, 6024, 6025, 6026, 6029, 6030, 6032, 6033, 6034, 6089, 6094, 6095, 6114, 6115, 6141, 6144, 6150, 6161, 6162, 6169, 6171, 6174, 6187, 6189, 6220, 6228, 6229, 6230, 6236, 6241, 6243, 6245, 6246, 6257, 6265, 6400, 6425, 6427, 6441, 6460, 6528, 6912, 6913, 6914, 6915, 7041]);
pub(crate) const CAPABILITY_COUNT: usize = 303;
enumeration!(RayQueryIntersection);
impl RayQueryIntersection {
    pub const RayQueryCandidateIntersectionKHR: Self = Self(0);
    pub const RayQueryCommittedIntersectionKHR: Self = Self(1);
}
pub(crate) static RayQueryIntersection_VALUES: [Enumerant; 2] = [
    enumerant("RayQueryCandidateIntersectionKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
    enumerant("RayQueryCommittedIntersectionKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
];
enumeration!(RayQueryCommittedIntersectionType);
impl RayQueryCommittedIntersectionType {
    pub const RayQueryCommittedIntersectionNoneKHR: Self = Self(0);
    pub const RayQueryCommittedIntersectionTriangleKHR: Self = Self(1);
    pub const RayQueryCommittedIntersectionGeneratedKHR: Self = Self(2);
}
pub(crate) static RayQueryCommittedIntersectionType_VALUES: [Enumerant; 3] = [
    enumerant("RayQueryCommittedIntersectionNoneKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
    enumerant("RayQueryCommittedIntersectionTriangleKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
    enumerant("RayQueryCommittedIntersectionGeneratedKHR", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
];
enumeration!(RayQueryCandidateIntersectionType);
impl RayQueryCandidateIntersectionType {
    pub const RayQueryCandidateIntersectionTriangleKHR: Self = Self(0);
    pub const RayQueryCandidateIntersectionAABBKHR: Self = Self(1);
}
pub(crate) static RayQueryCandidateIntersectionType_VALUES: [Enumerant; 2] = [
    enumerant("RayQueryCandidateIntersectionTriangleKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
    enumerant("RayQueryCandidateIntersectionAABBKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[])),
];
enumeration!(PackedVectorFormat);
impl PackedVectorFormat {
    pub const PackedVectorFormat4x8Bit: Self = Self(0);
    pub const PackedVectorFormat4x8BitKHR: Self = Self(0);
}
pub(crate) static PackedVectorFormat_VALUES: [Enumerant; 1] = [
    enumerant("PackedVectorFormat4x8Bit", &["PackedVectorFormat4x8BitKHR"], 0, &[], needs(Version::V1_6, Version::NEVER, &[], &[Extension::SPV_KHR_integer_dot_product])),
];
mask!(CooperativeMatrixOperands);
impl CooperativeMatrixOperands {
    pub const NoneKHR: Self = Self(0);
    pub const MatrixASignedComponentsKHR: Self = Self(1);
    pub const MatrixBSignedComponentsKHR: Self = Self(2);
    pub const MatrixCSignedComponentsKHR: Self = Self(4);
    pub const MatrixResultSignedComponentsKHR: Self = Self(8);
    pub const SaturatingAccumulationKHR: Self = Self(16);
}
pub(crate) static CooperativeMatrixOperands_VALUES: [Enumerant; 6] = [
    enumerant("NoneKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixASignedComponentsKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBSignedComponentsKHR", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixCSignedComponentsKHR", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixResultSignedComponentsKHR", &[], 8, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("SaturatingAccumulationKHR", &[], 16, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
enumeration!(CooperativeMatrixLayout);
impl CooperativeMatrixLayout {
    pub const RowMajorKHR: Self = Self(0);
    pub const ColumnMajorKHR: Self = Self(1);
    pub const RowBlockedInterleavedARM: Self = Self(4202);
    pub const ColumnBlockedInterleavedARM: Self = Self(4203);
}
pub(crate) static CooperativeMatrixLayout_VALUES: [Enumerant; 4] = [
    enumerant("RowMajorKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("ColumnMajorKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("RowBlockedInterleavedARM", &[], 4202, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixLayoutsARM], &[])),
    enumerant("ColumnBlockedInterleavedARM", &[], 4203, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixLayoutsARM], &[])),
];
enumeration!(CooperativeMatrixUse);
impl CooperativeMatrixUse {
    pub const MatrixAKHR: Self = Self(0);
    pub const MatrixBKHR: Self = Self(1);
    pub const MatrixAccumulatorKHR: Self = Self(2);
}
pub(crate) static CooperativeMatrixUse_VALUES: [Enumerant; 3] = [
    enumerant("MatrixAKHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBKHR", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixAccumulatorKHR", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
mask!(CooperativeMatrixReduce);
impl CooperativeMatrixReduce {
    pub const Row: Self = Self(1);
    pub const Column: Self = Self(2);
    pub const CooperativeMatrixReduce2x2: Self = Self(4);
}
pub(crate) static CooperativeMatrixReduce_VALUES: [Enumerant; 3] = [
    enumerant("Row", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("Column", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("2x2", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
enumeration!(TensorClampMode);
impl TensorClampMode {
    pub const Undefined: Self = Self(0);
    pub const Constant: Self = Self(1);
    pub const ClampToEdge: Self = Self(2);
    pub const Repeat: Self = Self(3);
    pub const RepeatMirrored: Self = Self(4);
}
pub(crate) static TensorClampMode_VALUES: [Enumerant; 5] = [
    enumerant("Undefined", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("Constant", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("ClampToEdge", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("Repeat", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("RepeatMirrored", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
mask!(TensorAddressingOperands);
impl TensorAddressingOperands {
    pub const None: Self = Self(0);
    pub const TensorView: Self = Self(1);
    pub const DecodeFunc: Self = Self(2);
    pub const DecodeVectorFunc: Self = Self(4);
}
pub(crate) static TensorAddressingOperands_VALUES: [Enumerant; 4] = [
    enumerant("None", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("TensorView", &[], 1, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixTensorAddressingNV], &[])),
    enumerant("DecodeFunc", &[], 2, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixBlockLoadsNV], &[])),
    enumerant("DecodeVectorFunc", &[], 4, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixDecodeVectorNV], &[])),
];
enumeration!(InitializationModeQualifier);
impl InitializationModeQualifier {
    pub const InitOnDeviceReprogramALTERA: Self = Self(0);
    pub const InitOnDeviceReprogramINTEL: Self = Self(0);
    pub const InitOnDeviceResetALTERA: Self = Self(1);
    pub const InitOnDeviceResetINTEL: Self = Self(1);
}
pub(crate) static InitializationModeQualifier_VALUES: [Enumerant; 2] = [
    enumerant("InitOnDeviceReprogramALTERA", &["InitOnDeviceReprogramINTEL"], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableFPGADecorationsALTERA], &[])),
    enumerant("InitOnDeviceResetALTERA", &["InitOnDeviceResetINTEL"], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GlobalVariableFPGADecorationsALTERA], &[])),
];
enumeration!(LoadCacheControl);
impl LoadCacheControl {
    pub const UncachedINTEL: Self = Self(0);
    pub const CachedINTEL: Self = Self(1);
    pub const StreamingINTEL: Self = Self(2);
    pub const InvalidateAfterReadINTEL: Self = Self(3);
    pub const ConstCachedINTEL: Self = Self(4);
}
pub(crate) static LoadCacheControl_VALUES: [Enumerant; 5] = [
    enumerant("UncachedINTEL", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("CachedINTEL", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("StreamingINTEL", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("InvalidateAfterReadINTEL", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("ConstCachedINTEL", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
];
enumeration!(StoreCacheControl);
impl StoreCacheControl {
    pub const UncachedINTEL: Self = Self(0);
    pub const WriteThroughINTEL: Self = Self(1);
    pub const WriteBackINTEL: Self = Self(2);
    pub const StreamingINTEL: Self = Self(3);
}
pub(crate) static StoreCacheControl_VALUES: [Enumerant; 4] = [
    enumerant("UncachedINTEL", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("WriteThroughINTEL", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("WriteBackINTEL", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
    enumerant("StreamingINTEL", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[Capability::CacheControlsINTEL], &[])),
];
enumeration!(NamedMaximumNumberOfRegisters);
impl NamedMaximumNumberOfRegisters {
    pub const AutoINTEL: Self = Self(0);
}
pub(crate) static NamedMaximumNumberOfRegisters_VALUES: [Enumerant; 1] = [
    enumerant("AutoINTEL", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RegisterLimitsINTEL], &[])),
];
mask!(MatrixMultiplyAccumulateOperands);
impl MatrixMultiplyAccumulateOperands {
    pub const None: Self = Self(0);
    pub const MatrixASignedComponentsINTEL: Self = Self(1);
    pub const MatrixBSignedComponentsINTEL: Self = Self(2);
    pub const MatrixCBFloat16INTEL: Self = Self(4);
    pub const MatrixResultBFloat16INTEL: Self = Self(8);
    pub const MatrixAPackedInt8INTEL: Self = Self(16);
    pub const MatrixBPackedInt8INTEL: Self = Self(32);
    pub const MatrixAPackedInt4INTEL: Self = Self(64);
    pub const MatrixBPackedInt4INTEL: Self = Self(128);
    pub const MatrixATF32INTEL: Self = Self(256);
    pub const MatrixBTF32INTEL: Self = Self(512);
    pub const MatrixAPackedFloat16INTEL: Self = Self(1024);
    pub const MatrixBPackedFloat16INTEL: Self = Self(2048);
    pub const MatrixAPackedBFloat16INTEL: Self = Self(4096);
    pub const MatrixBPackedBFloat16INTEL: Self = Self(8192);
}
pub(crate) static MatrixMultiplyAccumulateOperands_VALUES: [Enumerant; 15] = [
    enumerant("None", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixASignedComponentsINTEL", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBSignedComponentsINTEL", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixCBFloat16INTEL", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixResultBFloat16INTEL", &[], 8, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixAPackedInt8INTEL", &[], 16, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBPackedInt8INTEL", &[], 32, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixAPackedInt4INTEL", &[], 64, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBPackedInt4INTEL", &[], 128, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixATF32INTEL", &[], 256, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBTF32INTEL", &[], 512, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixAPackedFloat16INTEL", &[], 1024, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBPackedFloat16INTEL", &[], 2048, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixAPackedBFloat16INTEL", &[], 4096, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("MatrixBPackedBFloat16INTEL", &[], 8192, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
enumeration!(FPEncoding);
impl FPEncoding {
    pub const BFloat16KHR: Self = Self(0);
    pub const Float8E4M3EXT: Self = Self(4214);
    pub const Float8E5M2EXT: Self = Self(4215);
    pub const Float6E2M3EXT: Self = Self(4223);
    pub const Float6E3M2EXT: Self = Self(4224);
    pub const Float4E2M1EXT: Self = Self(4225);
    pub const Float8UnsignedE8M0EXT: Self = Self(4226);
    pub const MXInt8EXT: Self = Self(4227);
}
pub(crate) static FPEncoding_VALUES: [Enumerant; 8] = [
    enumerant("BFloat16KHR", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::BFloat16TypeKHR], &[])),
    enumerant("Float8E4M3EXT", &[], 4214, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float8EXT], &[])),
    enumerant("Float8E5M2EXT", &[], 4215, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float8EXT], &[])),
    enumerant("Float6E2M3EXT", &[], 4223, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float6EXT], &[])),
    enumerant("Float6E3M2EXT", &[], 4224, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float6EXT], &[])),
    enumerant("Float4E2M1EXT", &[], 4225, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float4EXT], &[])),
    enumerant("Float8UnsignedE8M0EXT", &[], 4226, &[], needs(Version::NEVER, Version::NEVER, &[Capability::Float8UnsignedE8M0EXT], &[])),
    enumerant("MXInt8EXT", &[], 4227, &[], needs(Version::NEVER, Version::NEVER, &[Capability::MXInt8EXT], &[])),
];
enumeration!(CooperativeVectorMatrixLayout);
impl CooperativeVectorMatrixLayout {
    pub const RowMajorNV: Self = Self(0);
    pub const ColumnMajorNV: Self = Self(1);
    pub const InferencingOptimalNV: Self = Self(2);
    pub const TrainingOptimalNV: Self = Self(3);
}
pub(crate) static CooperativeVectorMatrixLayout_VALUES: [Enumerant; 4] = [
    enumerant("RowMajorNV", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("ColumnMajorNV", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("InferencingOptimalNV", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("TrainingOptimalNV", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
enumeration!(ComponentType);
impl ComponentType {
    pub const Float16NV: Self = Self(0);
    pub const Float32NV: Self = Self(1);
    pub const Float64NV: Self = Self(2);
    pub const SignedInt8NV: Self = Self(3);
    pub const SignedInt16NV: Self = Self(4);
    pub const SignedInt32NV: Self = Self(5);
    pub const SignedInt64NV: Self = Self(6);
    pub const UnsignedInt8NV: Self = Self(7);
    pub const UnsignedInt16NV: Self = Self(8);
    pub const UnsignedInt32NV: Self = Self(9);
    pub const UnsignedInt64NV: Self = Self(10);
    pub const SignedInt8PackedNV: Self = Self(1000491000);
    pub const UnsignedInt8PackedNV: Self = Self(1000491001);
    pub const FloatE4M3NV: Self = Self(1000491002);
    pub const FloatE5M2NV: Self = Self(1000491003);
}
pub(crate) static ComponentType_VALUES: [Enumerant; 15] = [
    enumerant("Float16NV", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("Float32NV", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("Float64NV", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("SignedInt8NV", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("SignedInt16NV", &[], 4, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("SignedInt32NV", &[], 5, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("SignedInt64NV", &[], 6, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("UnsignedInt8NV", &[], 7, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("UnsignedInt16NV", &[], 8, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("UnsignedInt32NV", &[], 9, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("UnsignedInt64NV", &[], 10, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("SignedInt8PackedNV", &[], 1000491000, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("UnsignedInt8PackedNV", &[], 1000491001, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("FloatE4M3NV", &[], 1000491002, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("FloatE5M2NV", &[], 1000491003, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
enumeration!(GatherModes);
impl GatherModes {
    pub const Gather4x1QCOM: Self = Self(0);
    pub const GatherDQCOM: Self = Self(1);
    pub const GatherH2QCOM: Self = Self(2);
    pub const GatherV2QCOM: Self = Self(3);
}
pub(crate) static GatherModes_VALUES: [Enumerant; 4] = [
    enumerant("Gather4x1QCOM", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("GatherDQCOM", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("GatherH2QCOM", &[], 2, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
    enumerant("GatherV2QCOM", &[], 3, &[], needs(Version::NEVER, Version::NEVER, &[], &[])),
];
mask!(TensorOperands);
impl TensorOperands {
    pub const NoneARM: Self = Self(0);
    pub const NontemporalARM: Self = Self(1);
    pub const OutOfBoundsValueARM: Self = Self(2);
    pub const MakeElementAvailableARM: Self = Self(4);
    pub const MakeElementVisibleARM: Self = Self(8);
    pub const NonPrivateElementARM: Self = Self(16);
}
pub(crate) static TensorOperands_VALUES: [Enumerant; 6] = [
    enumerant("NoneARM", &[], 0, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    enumerant("NontemporalARM", &[], 1, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    enumerant("OutOfBoundsValueARM", &[], 2, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    enumerant("MakeElementAvailableARM", &[], 4, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    enumerant("MakeElementVisibleARM", &[], 8, &[operand(Kind::IdRef, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    enumerant("NonPrivateElementARM", &[], 16, &[], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
];
mask!(DebugInfoDebugInfoFlags);
impl DebugInfoDebugInfoFlags {
    pub const None: Self = Self(0);
    pub const FlagIsProtected: Self = Self(1);
    pub const FlagIsPrivate: Self = Self(2);
    pub const FlagIsPublic: Self = Self(3);
    pub const FlagIsLocal: Self = Self(4);
    pub const FlagIsDefinition: Self = Self(8);
    pub const FlagFwdDecl: Self = Self(16);
    pub const FlagArtificial: Self = Self(32);
    pub const FlagExplicit: Self = Self(64);
    pub const FlagPrototyped: Self = Self(128);
    pub const FlagObjectPointer: Self = Self(256);
    pub const FlagStaticMember: Self = Self(512);
    pub const FlagIndirectVariable: Self = Self(1024);
    pub const FlagLValueReference: Self = Self(2048);
    pub const FlagRValueReference: Self = Self(4096);
    pub const FlagIsOptimized: Self = Self(8192);
}
pub(crate) static DebugInfoDebugInfoFlags_VALUES: [Enumerant; 16] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("FlagIsProtected", &[], 1, &[], Needs::NOTHING),
    enumerant("FlagIsPrivate", &[], 2, &[], Needs::NOTHING),
    enumerant("FlagIsPublic", &[], 3, &[], Needs::NOTHING),
    enumerant("FlagIsLocal", &[], 4, &[], Needs::NOTHING),
    enumerant("FlagIsDefinition", &[], 8, &[], Needs::NOTHING),
    enumerant("FlagFwdDecl", &[], 16, &[], Needs::NOTHING),
    enumerant("FlagArtificial", &[], 32, &[], Needs::NOTHING),
    enumerant("FlagExplicit", &[], 64, &[], Needs::NOTHING),
    enumerant("FlagPrototyped", &[], 128, &[], Needs::NOTHING),
    enumerant("FlagObjectPointer", &[], 256, &[], Needs::NOTHING),
    enumerant("FlagStaticMember", &[], 512, &[], Needs::NOTHING),
    enumerant("FlagIndirectVariable", &[], 1024, &[], Needs::NOTHING),
    enumerant("FlagLValueReference", &[], 2048, &[], Needs::NOTHING),
    enumerant("FlagRValueReference", &[], 4096, &[], Needs::NOTHING),
    enumerant("FlagIsOptimized", &[], 8192, &[], Needs::NOTHING),
];
enumeration!(DebugInfoDebugBaseTypeAttributeEncoding);
impl DebugInfoDebugBaseTypeAttributeEncoding {
    pub const Unspecified: Self = Self(0);
    pub const Address: Self = Self(1);
    pub const Boolean: Self = Self(2);
    pub const Float: Self = Self(4);
    pub const Signed: Self = Self(5);
    pub const SignedChar: Self = Self(6);
    pub const Unsigned: Self = Self(7);
    pub const UnsignedChar: Self = Self(8);
}
pub(crate) static DebugInfoDebugBaseTypeAttributeEncoding_VALUES: [Enumerant; 8] = [
    enumerant("Unspecified", &[], 0, &[], Needs::NOTHING),
    enumerant("Address", &[], 1, &[], Needs::NOTHING),
    enumerant("Boolean", &[], 2, &[], Needs::NOTHING),
    enumerant("Float", &[], 4, &[], Needs::NOTHING),
    enumerant("Signed", &[], 5, &[], Needs::NOTHING),
    enumerant("SignedChar", &[], 6, &[], Needs::NOTHING),
    enumerant("Unsigned", &[], 7, &[], Needs::NOTHING),
    enumerant("UnsignedChar", &[], 8, &[], Needs::NOTHING),
];
enumeration!(DebugInfoDebugCompositeType);
impl DebugInfoDebugCompositeType {
    pub const Class: Self = Self(0);
    pub const Structure: Self = Self(1);
    pub const Union: Self = Self(2);
}
pub(crate) static DebugInfoDebugCompositeType_VALUES: [Enumerant; 3] = [
    enumerant("Class", &[], 0, &[], Needs::NOTHING),
    enumerant("Structure", &[], 1, &[], Needs::NOTHING),
    enumerant("Union", &[], 2, &[], Needs::NOTHING),
];
enumeration!(DebugInfoDebugTypeQualifier);
impl DebugInfoDebugTypeQualifier {
    pub const ConstType: Self = Self(0);
    pub const VolatileType: Self = Self(1);
    pub const RestrictType: Self = Self(2);
}
pub(crate) static DebugInfoDebugTypeQualifier_VALUES: [Enumerant; 3] = [
    enumerant("ConstType", &[], 0, &[], Needs::NOTHING),
    enumerant("VolatileType", &[], 1, &[], Needs::NOTHING),
    enumerant("RestrictType", &[], 2, &[], Needs::NOTHING),
];
enumeration!(DebugInfoDebugOperation);
impl DebugInfoDebugOperation {
    pub const Deref: Self = Self(0);
    pub const Plus: Self = Self(1);
    pub const Minus: Self = Self(2);
    pub const PlusUconst: Self = Self(3);
    pub const BitPiece: Self = Self(4);
    pub const Swap: Self = Self(5);
    pub const Xderef: Self = Self(6);
    pub const StackValue: Self = Self(7);
    pub const Constu: Self = Self(8);
}
pub(crate) static DebugInfoDebugOperation_VALUES: [Enumerant; 9] = [
    enumerant("Deref", &[], 0, &[], Needs::NOTHING),
    enumerant("Plus", &[], 1, &[], Needs::NOTHING),
    enumerant("Minus", &[], 2, &[], Needs::NOTHING),
    enumerant("PlusUconst", &[], 3, &[operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
    enumerant("BitPiece", &[], 4, &[operand(Kind::LiteralInteger, One, ""), operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
    enumerant("Swap", &[], 5, &[], Needs::NOTHING),
    enumerant("Xderef", &[], 6, &[], Needs::NOTHING),
    enumerant("StackValue", &[], 7, &[], Needs::NOTHING),
    enumerant("Constu", &[], 8, &[operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
];
mask!(ClspvReflectionKernelPropertyFlags);
impl ClspvReflectionKernelPropertyFlags {
    pub const None: Self = Self(0);
    pub const MayUsePrintf: Self = Self(1);
}
pub(crate) static ClspvReflectionKernelPropertyFlags_VALUES: [Enumerant; 2] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("MayUsePrintf", &[], 1, &[], Needs::NOTHING),
];
mask!(ShaderDebugInfoDebugInfoFlags);
impl ShaderDebugInfoDebugInfoFlags {
    pub const None: Self = Self(0);
    pub const FlagIsProtected: Self = Self(1);
    pub const FlagIsPrivate: Self = Self(2);
    pub const FlagIsPublic: Self = Self(3);
    pub const FlagIsLocal: Self = Self(4);
    pub const FlagIsDefinition: Self = Self(8);
    pub const FlagFwdDecl: Self = Self(16);
    pub const FlagArtificial: Self = Self(32);
    pub const FlagExplicit: Self = Self(64);
    pub const FlagPrototyped: Self = Self(128);
    pub const FlagObjectPointer: Self = Self(256);
    pub const FlagStaticMember: Self = Self(512);
    pub const FlagIndirectVariable: Self = Self(1024);
    pub const FlagLValueReference: Self = Self(2048);
    pub const FlagRValueReference: Self = Self(4096);
    pub const FlagIsOptimized: Self = Self(8192);
    pub const FlagIsEnumClass: Self = Self(16384);
    pub const FlagTypePassByValue: Self = Self(32768);
    pub const FlagTypePassByReference: Self = Self(65536);
    pub const FlagUnknownPhysicalLayout: Self = Self(131072);
}
pub(crate) static ShaderDebugInfoDebugInfoFlags_VALUES: [Enumerant; 20] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("FlagIsProtected", &[], 1, &[], Needs::NOTHING),
    enumerant("FlagIsPrivate", &[], 2, &[], Needs::NOTHING),
    enumerant("FlagIsPublic", &[], 3, &[], Needs::NOTHING),
    enumerant("FlagIsLocal", &[], 4, &[], Needs::NOTHING),
    enumerant("FlagIsDefinition", &[], 8, &[], Needs::NOTHING),
    enumerant("FlagFwdDecl", &[], 16, &[], Needs::NOTHING),
    enumerant("FlagArtificial", &[], 32, &[], Needs::NOTHING),
    enumerant("FlagExplicit", &[], 64, &[], Needs::NOTHING),
    enumerant("FlagPrototyped", &[], 128, &[], Needs::NOTHING),
    enumerant("FlagObjectPointer", &[], 256, &[], Needs::NOTHING),
    enumerant("FlagStaticMember", &[], 512, &[], Needs::NOTHING),
    enumerant("FlagIndirectVariable", &[], 1024, &[], Needs::NOTHING),
    enumerant("FlagLValueReference", &[], 2048, &[], Needs::NOTHING),
    enumerant("FlagRValueReference", &[], 4096, &[], Needs::NOTHING),
    enumerant("FlagIsOptimized", &[], 8192, &[], Needs::NOTHING),
    enumerant("FlagIsEnumClass", &[], 16384, &[], Needs::NOTHING),
    enumerant("FlagTypePassByValue", &[], 32768, &[], Needs::NOTHING),
    enumerant("FlagTypePassByReference", &[], 65536, &[], Needs::NOTHING),
    enumerant("FlagUnknownPhysicalLayout", &[], 131072, &[], Needs::NOTHING),
];
mask!(ShaderDebugInfoBuildIdentifierFlags);
impl ShaderDebugInfoBuildIdentifierFlags {
    pub const IdentifierPossibleDuplicates: Self = Self(1);
}
pub(crate) static ShaderDebugInfoBuildIdentifierFlags_VALUES: [Enumerant; 1] = [
    enumerant("IdentifierPossibleDuplicates", &[], 1, &[], Needs::NOTHING),
];
enumeration!(ShaderDebugInfoDebugBaseTypeAttributeEncoding);
impl ShaderDebugInfoDebugBaseTypeAttributeEncoding {
    pub const Unspecified: Self = Self(0);
    pub const Address: Self = Self(1);
    pub const Boolean: Self = Self(2);
    pub const Float: Self = Self(3);
    pub const Signed: Self = Self(4);
    pub const SignedChar: Self = Self(5);
    pub const Unsigned: Self = Self(6);
    pub const UnsignedChar: Self = Self(7);
}
pub(crate) static ShaderDebugInfoDebugBaseTypeAttributeEncoding_VALUES: [Enumerant; 8] = [
    enumerant("Unspecified", &[], 0, &[], Needs::NOTHING),
    enumerant("Address", &[], 1, &[], Needs::NOTHING),
    enumerant("Boolean", &[], 2, &[], Needs::NOTHING),
    enumerant("Float", &[], 3, &[], Needs::NOTHING),
    enumerant("Signed", &[], 4, &[], Needs::NOTHING),
    enumerant("SignedChar", &[], 5, &[], Needs::NOTHING),
    enumerant("Unsigned", &[], 6, &[], Needs::NOTHING),
    enumerant("UnsignedChar", &[], 7, &[], Needs::NOTHING),
];
enumeration!(ShaderDebugInfoDebugCompositeType);
impl ShaderDebugInfoDebugCompositeType {
    pub const Class: Self = Self(0);
    pub const Structure: Self = Self(1);
    pub const Union: Self = Self(2);
}
pub(crate) static ShaderDebugInfoDebugCompositeType_VALUES: [Enumerant; 3] = [
    enumerant("Class", &[], 0, &[], Needs::NOTHING),
    enumerant("Structure", &[], 1, &[], Needs::NOTHING),
    enumerant("Union", &[], 2, &[], Needs::NOTHING),
];
enumeration!(ShaderDebugInfoDebugTypeQualifier);
impl ShaderDebugInfoDebugTypeQualifier {
    pub const ConstType: Self = Self(0);
    pub const VolatileType: Self = Self(1);
    pub const RestrictType: Self = Self(2);
    pub const AtomicType: Self = Self(3);
}
pub(crate) static ShaderDebugInfoDebugTypeQualifier_VALUES: [Enumerant; 4] = [
    enumerant("ConstType", &[], 0, &[], Needs::NOTHING),
    enumerant("VolatileType", &[], 1, &[], Needs::NOTHING),
    enumerant("RestrictType", &[], 2, &[], Needs::NOTHING),
    enumerant("AtomicType", &[], 3, &[], Needs::NOTHING),
];
enumeration!(ShaderDebugInfoDebugOperation);
impl ShaderDebugInfoDebugOperation {
    pub const Deref: Self = Self(0);
    pub const Plus: Self = Self(1);
    pub const Minus: Self = Self(2);
    pub const PlusUconst: Self = Self(3);
    pub const BitPiece: Self = Self(4);
    pub const Swap: Self = Self(5);
    pub const Xderef: Self = Self(6);
    pub const StackValue: Self = Self(7);
    pub const Constu: Self = Self(8);
    pub const Fragment: Self = Self(9);
}
pub(crate) static ShaderDebugInfoDebugOperation_VALUES: [Enumerant; 10] = [
    enumerant("Deref", &[], 0, &[], Needs::NOTHING),
    enumerant("Plus", &[], 1, &[], Needs::NOTHING),
    enumerant("Minus", &[], 2, &[], Needs::NOTHING),
    enumerant("PlusUconst", &[], 3, &[operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("BitPiece", &[], 4, &[operand(Kind::IdRef, One, ""), operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("Swap", &[], 5, &[], Needs::NOTHING),
    enumerant("Xderef", &[], 6, &[], Needs::NOTHING),
    enumerant("StackValue", &[], 7, &[], Needs::NOTHING),
    enumerant("Constu", &[], 8, &[operand(Kind::IdRef, One, "")], Needs::NOTHING),
    enumerant("Fragment", &[], 9, &[operand(Kind::IdRef, One, ""), operand(Kind::IdRef, One, "")], Needs::NOTHING),
];
enumeration!(ShaderDebugInfoDebugImportedEntity);
impl ShaderDebugInfoDebugImportedEntity {
    pub const ImportedModule: Self = Self(0);
    pub const ImportedDeclaration: Self = Self(1);
}
pub(crate) static ShaderDebugInfoDebugImportedEntity_VALUES: [Enumerant; 2] = [
    enumerant("ImportedModule", &[], 0, &[], Needs::NOTHING),
    enumerant("ImportedDeclaration", &[], 1, &[], Needs::NOTHING),
];
mask!(OpenClDebugInfoDebugInfoFlags);
impl OpenClDebugInfoDebugInfoFlags {
    pub const None: Self = Self(0);
    pub const FlagIsProtected: Self = Self(1);
    pub const FlagIsPrivate: Self = Self(2);
    pub const FlagIsPublic: Self = Self(3);
    pub const FlagIsLocal: Self = Self(4);
    pub const FlagIsDefinition: Self = Self(8);
    pub const FlagFwdDecl: Self = Self(16);
    pub const FlagArtificial: Self = Self(32);
    pub const FlagExplicit: Self = Self(64);
    pub const FlagPrototyped: Self = Self(128);
    pub const FlagObjectPointer: Self = Self(256);
    pub const FlagStaticMember: Self = Self(512);
    pub const FlagIndirectVariable: Self = Self(1024);
    pub const FlagLValueReference: Self = Self(2048);
    pub const FlagRValueReference: Self = Self(4096);
    pub const FlagIsOptimized: Self = Self(8192);
    pub const FlagIsEnumClass: Self = Self(16384);
    pub const FlagTypePassByValue: Self = Self(32768);
    pub const FlagTypePassByReference: Self = Self(65536);
}
pub(crate) static OpenClDebugInfoDebugInfoFlags_VALUES: [Enumerant; 19] = [
    enumerant("None", &[], 0, &[], Needs::NOTHING),
    enumerant("FlagIsProtected", &[], 1, &[], Needs::NOTHING),
    enumerant("FlagIsPrivate", &[], 2, &[], Needs::NOTHING),
    enumerant("FlagIsPublic", &[], 3, &[], Needs::NOTHING),
    enumerant("FlagIsLocal", &[], 4, &[], Needs::NOTHING),
    enumerant("FlagIsDefinition", &[], 8, &[], Needs::NOTHING),
    enumerant("FlagFwdDecl", &[], 16, &[], Needs::NOTHING),
    enumerant("FlagArtificial", &[], 32, &[], Needs::NOTHING),
    enumerant("FlagExplicit", &[], 64, &[], Needs::NOTHING),
    enumerant("FlagPrototyped", &[], 128, &[], Needs::NOTHING),
    enumerant("FlagObjectPointer", &[], 256, &[], Needs::NOTHING),
    enumerant("FlagStaticMember", &[], 512, &[], Needs::NOTHING),
    enumerant("FlagIndirectVariable", &[], 1024, &[], Needs::NOTHING),
    enumerant("FlagLValueReference", &[], 2048, &[], Needs::NOTHING),
    enumerant("FlagRValueReference", &[], 4096, &[], Needs::NOTHING),
    enumerant("FlagIsOptimized", &[], 8192, &[], Needs::NOTHING),
    enumerant("FlagIsEnumClass", &[], 16384, &[], Needs::NOTHING),
    enumerant("FlagTypePassByValue", &[], 32768, &[], Needs::NOTHING),
    enumerant("FlagTypePassByReference", &[], 65536, &[], Needs::NOTHING),
];
enumeration!(OpenClDebugInfoDebugBaseTypeAttributeEncoding);
impl OpenClDebugInfoDebugBaseTypeAttributeEncoding {
    pub const Unspecified: Self = Self(0);
    pub const Address: Self = Self(1);
    pub const Boolean: Self = Self(2);
    pub const Float: Self = Self(3);
    pub const Signed: Self = Self(4);
    pub const SignedChar: Self = Self(5);
    pub const Unsigned: Self = Self(6);
    pub const UnsignedChar: Self = Self(7);
}
pub(crate) static OpenClDebugInfoDebugBaseTypeAttributeEncoding_VALUES: [Enumerant; 8] = [
    enumerant("Unspecified", &[], 0, &[], Needs::NOTHING),
    enumerant("Address", &[], 1, &[], Needs::NOTHING),
    enumerant("Boolean", &[], 2, &[], Needs::NOTHING),
    enumerant("Float", &[], 3, &[], Needs::NOTHING),
    enumerant("Signed", &[], 4, &[], Needs::NOTHING),
    enumerant("SignedChar", &[], 5, &[], Needs::NOTHING),
    enumerant("Unsigned", &[], 6, &[], Needs::NOTHING),
    enumerant("UnsignedChar", &[], 7, &[], Needs::NOTHING),
];
enumeration!(OpenClDebugInfoDebugCompositeType);
impl OpenClDebugInfoDebugCompositeType {
    pub const Class: Self = Self(0);
    pub const Structure: Self = Self(1);
    pub const Union: Self = Self(2);
}
pub(crate) static OpenClDebugInfoDebugCompositeType_VALUES: [Enumerant; 3] = [
    enumerant("Class", &[], 0, &[], Needs::NOTHING),
    enumerant("Structure", &[], 1, &[], Needs::NOTHING),
    enumerant("Union", &[], 2, &[], Needs::NOTHING),
];
enumeration!(OpenClDebugInfoDebugTypeQualifier);
impl OpenClDebugInfoDebugTypeQualifier {
    pub const ConstType: Self = Self(0);
    pub const VolatileType: Self = Self(1);
    pub const RestrictType: Self = Self(2);
    pub const AtomicType: Self = Self(3);
}
pub(crate) static OpenClDebugInfoDebugTypeQualifier_VALUES: [Enumerant; 4] = [
    enumerant("ConstType", &[], 0, &[], Needs::NOTHING),
    enumerant("VolatileType", &[], 1, &[], Needs::NOTHING),
    enumerant("RestrictType", &[], 2, &[], Needs::NOTHING),
    enumerant("AtomicType", &[], 3, &[], Needs::NOTHING),
];
enumeration!(OpenClDebugInfoDebugOperation);
impl OpenClDebugInfoDebugOperation {
    pub const Deref: Self = Self(0);
    pub const Plus: Self = Self(1);
    pub const Minus: Self = Self(2);
    pub const PlusUconst: Self = Self(3);
    pub const BitPiece: Self = Self(4);
    pub const Swap: Self = Self(5);
    pub const Xderef: Self = Self(6);
    pub const StackValue: Self = Self(7);
    pub const Constu: Self = Self(8);
    pub const Fragment: Self = Self(9);
}
pub(crate) static OpenClDebugInfoDebugOperation_VALUES: [Enumerant; 10] = [
    enumerant("Deref", &[], 0, &[], Needs::NOTHING),
    enumerant("Plus", &[], 1, &[], Needs::NOTHING),
    enumerant("Minus", &[], 2, &[], Needs::NOTHING),
    enumerant("PlusUconst", &[], 3, &[operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
    enumerant("BitPiece", &[], 4, &[operand(Kind::LiteralInteger, One, ""), operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
    enumerant("Swap", &[], 5, &[], Needs::NOTHING),
    enumerant("Xderef", &[], 6, &[], Needs::NOTHING),
    enumerant("StackValue", &[], 7, &[], Needs::NOTHING),
    enumerant("Constu", &[], 8, &[operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
    enumerant("Fragment", &[], 9, &[operand(Kind::LiteralInteger, One, ""), operand(Kind::LiteralInteger, One, "")], Needs::NOTHING),
];
enumeration!(OpenClDebugInfoDebugImportedEntity);
impl OpenClDebugInfoDebugImportedEntity {
    pub const ImportedModule: Self = Self(0);
    pub const ImportedDeclaration: Self = Self(1);
}
pub(crate) static OpenClDebugInfoDebugImportedEntity_VALUES: [Enumerant; 2] = [
    enumerant("ImportedModule", &[], 0, &[], Needs::NOTHING),
    enumerant("ImportedDeclaration", &[], 1, &[], Needs::NOTHING),
];
pub(crate) static KINDS: [KindInfo; 91] = [
    kind("ImageOperands", Category::BitEnum, &ImageOperands_VALUES, &[]),
    kind("FPFastMathMode", Category::BitEnum, &FPFastMathMode_VALUES, &[]),
    kind("SelectionControl", Category::BitEnum, &SelectionControl_VALUES, &[]),
    kind("LoopControl", Category::BitEnum, &LoopControl_VALUES, &[]),
    kind("FunctionControl", Category::BitEnum, &FunctionControl_VALUES, &[]),
    kind("MemorySemantics", Category::BitEnum, &MemorySemantics_VALUES, &[]),
    kind("MemoryAccess", Category::BitEnum, &MemoryAccess_VALUES, &[]),
    kind("KernelProfilingInfo", Category::BitEnum, &KernelProfilingInfo_VALUES, &[]),
    kind("RayFlags", Category::BitEnum, &RayFlags_VALUES, &[]),
    kind("FragmentShadingRate", Category::BitEnum, &FragmentShadingRate_VALUES, &[]),
    kind("RawAccessChainOperands", Category::BitEnum, &RawAccessChainOperands_VALUES, &[]),
    kind("SourceLanguage", Category::ValueEnum, &SourceLanguage_VALUES, &[]),
    kind("ExecutionModel", Category::ValueEnum, &ExecutionModel_VALUES, &[]),
    kind("AddressingModel", Category::ValueEnum, &AddressingModel_VALUES, &[]),
    kind("MemoryModel", Category::ValueEnum, &MemoryModel_VALUES, &[]),
    kind("ExecutionMode", Category::ValueEnum, &ExecutionMode_VALUES, &[]),
    kind("StorageClass", Category::ValueEnum, &StorageClass_VALUES, &[]),
    kind("Dim", Category::ValueEnum, &Dim_VALUES, &[]),
    kind("SamplerAddressingMode", Category::ValueEnum, &SamplerAddressingMode_VALUES, &[]),
    kind("SamplerFilterMode", Category::ValueEnum, &SamplerFilterMode_VALUES, &[]),
    kind("ImageFormat", Category::ValueEnum, &ImageFormat_VALUES, &[]),
    kind("ImageChannelOrder", Category::ValueEnum, &ImageChannelOrder_VALUES, &[]),
    kind("ImageChannelDataType", Category::ValueEnum, &ImageChannelDataType_VALUES, &[]),
    kind("FPRoundingMode", Category::ValueEnum, &FPRoundingMode_VALUES, &[]),
    kind("FPDenormMode", Category::ValueEnum, &FPDenormMode_VALUES, &[]),
    kind("QuantizationModes", Category::ValueEnum, &QuantizationModes_VALUES, &[]),
    kind("FPOperationMode", Category::ValueEnum, &FPOperationMode_VALUES, &[]),
    kind("OverflowModes", Category::ValueEnum, &OverflowModes_VALUES, &[]),
    kind("LinkageType", Category::ValueEnum, &LinkageType_VALUES, &[]),
    kind("AccessQualifier", Category::ValueEnum, &AccessQualifier_VALUES, &[]),
    kind("HostAccessQualifier", Category::ValueEnum, &HostAccessQualifier_VALUES, &[]),
    kind("FunctionParameterAttribute", Category::ValueEnum, &FunctionParameterAttribute_VALUES, &[]),
    kind("Decoration", Category::ValueEnum, &Decoration_VALUES, &[]),
    kind("BuiltIn", Category::ValueEnum, &BuiltIn_VALUES, &[]),
    kind("Scope", Category::ValueEnum, &Scope_VALUES, &[]),
    kind("GroupOperation", Category::ValueEnum, &GroupOperation_VALUES, &[]),
    kind("KernelEnqueueFlags", Category::ValueEnum, &KernelEnqueueFlags_VALUES, &[]),
    kind("Capability", Category::ValueEnum, &Capability_VALUES, &[]),
    kind("RayQueryIntersection", Category::ValueEnum, &RayQueryIntersection_VALUES, &[]),
    kind("RayQueryCommittedIntersectionType", Category::ValueEnum, &RayQueryCommittedIntersectionType_VALUES, &[]),
    kind("RayQueryCandidateIntersectionType", Category::ValueEnum, &RayQueryCandidateIntersectionType_VALUES, &[]),
    kind("PackedVectorFormat", Category::ValueEnum, &PackedVectorFormat_VALUES, &[]),
    kind("CooperativeMatrixOperands", Category::BitEnum, &CooperativeMatrixOperands_VALUES, &[]),
    kind("CooperativeMatrixLayout", Category::ValueEnum, &CooperativeMatrixLayout_VALUES, &[]),
    kind("CooperativeMatrixUse", Category::ValueEnum, &CooperativeMatrixUse_VALUES, &[]),
    kind("CooperativeMatrixReduce", Category::BitEnum, &CooperativeMatrixReduce_VALUES, &[]),
    kind("TensorClampMode", Category::ValueEnum, &TensorClampMode_VALUES, &[]),
    kind("TensorAddressingOperands", Category::BitEnum, &TensorAddressingOperands_VALUES, &[]),
    kind("InitializationModeQualifier", Category::ValueEnum, &InitializationModeQualifier_VALUES, &[]),
    kind("LoadCacheControl", Category::ValueEnum, &LoadCacheControl_VALUES, &[]),
    kind("StoreCacheControl", Category::ValueEnum, &StoreCacheControl_VALUES, &[]),
    kind("NamedMaximumNumberOfRegisters", Category::ValueEnum, &NamedMaximumNumberOfRegisters_VALUES, &[]),
    kind("MatrixMultiplyAccumulateOperands", Category::BitEnum, &MatrixMultiplyAccumulateOperands_VALUES, &[]),
    kind("FPEncoding", Category::ValueEnum, &FPEncoding_VALUES, &[]),
    kind("CooperativeVectorMatrixLayout", Category::ValueEnum, &CooperativeVectorMatrixLayout_VALUES, &[]),
    kind("ComponentType", Category::ValueEnum, &ComponentType_VALUES, &[]),
    kind("GatherModes", Category::ValueEnum, &GatherModes_VALUES, &[]),
    kind("IdResultType", Category::Id, &[], &[]),
    kind("IdResult", Category::Id, &[], &[]),
    kind("IdMemorySemantics", Category::Id, &[], &[]),
    kind("IdScope", Category::Id, &[], &[]),
    kind("IdRef", Category::Id, &[], &[]),
    kind("LiteralInteger", Category::Literal, &[], &[]),
    kind("LiteralString", Category::Literal, &[], &[]),
    kind("LiteralFloat", Category::Literal, &[], &[]),
    kind("LiteralContextDependentNumber", Category::Literal, &[], &[]),
    kind("LiteralExtInstInteger", Category::Literal, &[], &[]),
    kind("LiteralSpecConstantOpInteger", Category::Literal, &[], &[]),
    kind("PairLiteralIntegerIdRef", Category::Composite, &[], &[Kind::LiteralInteger, Kind::IdRef]),
    kind("PairIdRefLiteralInteger", Category::Composite, &[], &[Kind::IdRef, Kind::LiteralInteger]),
    kind("PairIdRefIdRef", Category::Composite, &[], &[Kind::IdRef, Kind::IdRef]),
    kind("TensorOperands", Category::BitEnum, &TensorOperands_VALUES, &[]),
    kind("DebugInfoFlags", Category::BitEnum, &DebugInfoDebugInfoFlags_VALUES, &[]),
    kind("DebugBaseTypeAttributeEncoding", Category::ValueEnum, &DebugInfoDebugBaseTypeAttributeEncoding_VALUES, &[]),
    kind("DebugCompositeType", Category::ValueEnum, &DebugInfoDebugCompositeType_VALUES, &[]),
    kind("DebugTypeQualifier", Category::ValueEnum, &DebugInfoDebugTypeQualifier_VALUES, &[]),
    kind("DebugOperation", Category::ValueEnum, &DebugInfoDebugOperation_VALUES, &[]),
    kind("KernelPropertyFlags", Category::BitEnum, &ClspvReflectionKernelPropertyFlags_VALUES, &[]),
    kind("DebugInfoFlags", Category::BitEnum, &ShaderDebugInfoDebugInfoFlags_VALUES, &[]),
    kind("BuildIdentifierFlags", Category::BitEnum, &ShaderDebugInfoBuildIdentifierFlags_VALUES, &[]),
    kind("DebugBaseTypeAttributeEncoding", Category::ValueEnum, &ShaderDebugInfoDebugBaseTypeAttributeEncoding_VALUES, &[]),
    kind("DebugCompositeType", Category::ValueEnum, &ShaderDebugInfoDebugCompositeType_VALUES, &[]),
    kind("DebugTypeQualifier", Category::ValueEnum, &ShaderDebugInfoDebugTypeQualifier_VALUES, &[]),
    kind("DebugOperation", Category::ValueEnum, &ShaderDebugInfoDebugOperation_VALUES, &[]),
    kind("DebugImportedEntity", Category::ValueEnum, &ShaderDebugInfoDebugImportedEntity_VALUES, &[]),
    kind("DebugInfoFlags", Category::BitEnum, &OpenClDebugInfoDebugInfoFlags_VALUES, &[]),
    kind("DebugBaseTypeAttributeEncoding", Category::ValueEnum, &OpenClDebugInfoDebugBaseTypeAttributeEncoding_VALUES, &[]),
    kind("DebugCompositeType", Category::ValueEnum, &OpenClDebugInfoDebugCompositeType_VALUES, &[]),
    kind("DebugTypeQualifier", Category::ValueEnum, &OpenClDebugInfoDebugTypeQualifier_VALUES, &[]),
    kind("DebugOperation", Category::ValueEnum, &OpenClDebugInfoDebugOperation_VALUES, &[]),
    kind("DebugImportedEntity", Category::ValueEnum, &OpenClDebugInfoDebugImportedEntity_VALUES, &[]),
];
