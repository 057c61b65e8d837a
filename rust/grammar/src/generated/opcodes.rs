// Written by scripts/generate_grammar.py from SPIRV-Headers 0d25db97cb9b8f725e4c95e4553001710e7fc39d. Do not edit.
impl Op {
    pub const Nop: Self = Self(0);
    pub const Undef: Self = Self(1);
    pub const SourceContinued: Self = Self(2);
    pub const Source: Self = Self(3);
    pub const SourceExtension: Self = Self(4);
    pub const Name: Self = Self(5);
    pub const MemberName: Self = Self(6);
    pub const String: Self = Self(7);
    pub const Line: Self = Self(8);
    pub const Extension: Self = Self(10);
    pub const ExtInstImport: Self = Self(11);
    pub const ExtInst: Self = Self(12);
    pub const MemoryModel: Self = Self(14);
    pub const EntryPoint: Self = Self(15);
    pub const ExecutionMode: Self = Self(16);
    pub const Capability: Self = Self(17);
    pub const TypeVoid: Self = Self(19);
    pub const TypeBool: Self = Self(20);
    pub const TypeInt: Self = Self(21);
    pub const TypeFloat: Self = Self(22);
    pub const TypeVector: Self = Self(23);
    pub const TypeMatrix: Self = Self(24);
    pub const TypeImage: Self = Self(25);
    pub const TypeSampler: Self = Self(26);
    pub const TypeSampledImage: Self = Self(27);
    pub const TypeArray: Self = Self(28);
    pub const TypeRuntimeArray: Self = Self(29);
    pub const TypeStruct: Self = Self(30);
    pub const TypeOpaque: Self = Self(31);
    pub const TypePointer: Self = Self(32);
    pub const TypeFunction: Self = Self(33);
    pub const TypeEvent: Self = Self(34);
    pub const TypeDeviceEvent: Self = Self(35);
    pub const TypeReserveId: Self = Self(36);
    pub const TypeQueue: Self = Self(37);
    pub const TypePipe: Self = Self(38);
    pub const TypeForwardPointer: Self = Self(39);
    pub const ConstantTrue: Self = Self(41);
    pub const ConstantFalse: Self = Self(42);
    pub const Constant: Self = Self(43);
    pub const ConstantComposite: Self = Self(44);
    pub const ConstantSampler: Self = Self(45);
    pub const ConstantNull: Self = Self(46);
    pub const SpecConstantTrue: Self = Self(48);
    pub const SpecConstantFalse: Self = Self(49);
    pub const SpecConstant: Self = Self(50);
    pub const SpecConstantComposite: Self = Self(51);
    pub const SpecConstantOp: Self = Self(52);
    pub const Function: Self = Self(54);
    pub const FunctionParameter: Self = Self(55);
    pub const FunctionEnd: Self = Self(56);
    pub const FunctionCall: Self = Self(57);
    pub const Variable: Self = Self(59);
    pub const ImageTexelPointer: Self = Self(60);
    pub const Load: Self = Self(61);
    pub const Store: Self = Self(62);
    pub const CopyMemory: Self = Self(63);
    pub const CopyMemorySized: Self = Self(64);
    pub const AccessChain: Self = Self(65);
    pub const InBoundsAccessChain: Self = Self(66);
    pub const PtrAccessChain: Self = Self(67);
    pub const ArrayLength: Self = Self(68);
    pub const GenericPtrMemSemantics: Self = Self(69);
    pub const InBoundsPtrAccessChain: Self = Self(70);
    pub const Decorate: Self = Self(71);
    pub const MemberDecorate: Self = Self(72);
    pub const DecorationGroup: Self = Self(73);
    pub const GroupDecorate: Self = Self(74);
    pub const GroupMemberDecorate: Self = Self(75);
    pub const VectorExtractDynamic: Self = Self(77);
    pub const VectorInsertDynamic: Self = Self(78);
    pub const VectorShuffle: Self = Self(79);
    pub const CompositeConstruct: Self = Self(80);
    pub const CompositeExtract: Self = Self(81);
    pub const CompositeInsert: Self = Self(82);
    pub const CopyObject: Self = Self(83);
    pub const Transpose: Self = Self(84);
    pub const SampledImage: Self = Self(86);
    pub const ImageSampleImplicitLod: Self = Self(87);
    pub const ImageSampleExplicitLod: Self = Self(88);
    pub const ImageSampleDrefImplicitLod: Self = Self(89);
    pub const ImageSampleDrefExplicitLod: Self = Self(90);
    pub const ImageSampleProjImplicitLod: Self = Self(91);
    pub const ImageSampleProjExplicitLod: Self = Self(92);
    pub const ImageSampleProjDrefImplicitLod: Self = Self(93);
    pub const ImageSampleProjDrefExplicitLod: Self = Self(94);
    pub const ImageFetch: Self = Self(95);
    pub const ImageGather: Self = Self(96);
    pub const ImageDrefGather: Self = Self(97);
    pub const ImageRead: Self = Self(98);
    pub const ImageWrite: Self = Self(99);
    pub const Image: Self = Self(100);
    pub const ImageQueryFormat: Self = Self(101);
    pub const ImageQueryOrder: Self = Self(102);
    pub const ImageQuerySizeLod: Self = Self(103);
    pub const ImageQuerySize: Self = Self(104);
    pub const ImageQueryLod: Self = Self(105);
    pub const ImageQueryLevels: Self = Self(106);
    pub const ImageQuerySamples: Self = Self(107);
    pub const ConvertFToU: Self = Self(109);
    pub const ConvertFToS: Self = Self(110);
    pub const ConvertSToF: Self = Self(111);
    pub const ConvertUToF: Self = Self(112);
    pub const UConvert: Self = Self(113);
    pub const SConvert: Self = Self(114);
    pub const FConvert: Self = Self(115);
    pub const QuantizeToF16: Self = Self(116);
    pub const ConvertPtrToU: Self = Self(117);
    pub const SatConvertSToU: Self = Self(118);
    pub const SatConvertUToS: Self = Self(119);
    pub const ConvertUToPtr: Self = Self(120);
    pub const PtrCastToGeneric: Self = Self(121);
    pub const GenericCastToPtr: Self = Self(122);
    pub const GenericCastToPtrExplicit: Self = Self(123);
    pub const Bitcast: Self = Self(124);
    pub const SNegate: Self = Self(126);
    pub const FNegate: Self = Self(127);
    pub const IAdd: Self = Self(128);
    pub const FAdd: Self = Self(129);
    pub const ISub: Self = Self(130);
    pub const FSub: Self = Self(131);
    pub const IMul: Self = Self(132);
    pub const FMul: Self = Self(133);
    pub const UDiv: Self = Self(134);
    pub const SDiv: Self = Self(135);
    pub const FDiv: Self = Self(136);
    pub const UMod: Self = Self(137);
    pub const SRem: Self = Self(138);
    pub const SMod: Self = Self(139);
    pub const FRem: Self = Self(140);
    pub const FMod: Self = Self(141);
    pub const VectorTimesScalar: Self = Self(142);
    pub const MatrixTimesScalar: Self = Self(143);
    pub const VectorTimesMatrix: Self = Self(144);
    pub const MatrixTimesVector: Self = Self(145);
    pub const MatrixTimesMatrix: Self = Self(146);
    pub const OuterProduct: Self = Self(147);
    pub const Dot: Self = Self(148);
    pub const IAddCarry: Self = Self(149);
    pub const ISubBorrow: Self = Self(150);
    pub const UMulExtended: Self = Self(151);
    pub const SMulExtended: Self = Self(152);
    pub const Any: Self = Self(154);
    pub const All: Self = Self(155);
    pub const IsNan: Self = Self(156);
    pub const IsInf: Self = Self(157);
    pub const IsFinite: Self = Self(158);
    pub const IsNormal: Self = Self(159);
    pub const SignBitSet: Self = Self(160);
    pub const LessOrGreater: Self = Self(161);
    pub const Ordered: Self = Self(162);
    pub const Unordered: Self = Self(163);
    pub const LogicalEqual: Self = Self(164);
    pub const LogicalNotEqual: Self = Self(165);
    pub const LogicalOr: Self = Self(166);
    pub const LogicalAnd: Self = Self(167);
    pub const LogicalNot: Self = Self(168);
    pub const Select: Self = Self(169);
    pub const IEqual: Self = Self(170);
    pub const INotEqual: Self = Self(171);
    pub const UGreaterThan: Self = Self(172);
    pub const SGreaterThan: Self = Self(173);
    pub const UGreaterThanEqual: Self = Self(174);
    pub const SGreaterThanEqual: Self = Self(175);
    pub const ULessThan: Self = Self(176);
    pub const SLessThan: Self = Self(177);
    pub const ULessThanEqual: Self = Self(178);
    pub const SLessThanEqual: Self = Self(179);
    pub const FOrdEqual: Self = Self(180);
    pub const FUnordEqual: Self = Self(181);
    pub const FOrdNotEqual: Self = Self(182);
    pub const FUnordNotEqual: Self = Self(183);
    pub const FOrdLessThan: Self = Self(184);
    pub const FUnordLessThan: Self = Self(185);
    pub const FOrdGreaterThan: Self = Self(186);
    pub const FUnordGreaterThan: Self = Self(187);
    pub const FOrdLessThanEqual: Self = Self(188);
    pub const FUnordLessThanEqual: Self = Self(189);
    pub const FOrdGreaterThanEqual: Self = Self(190);
    pub const FUnordGreaterThanEqual: Self = Self(191);
    pub const ShiftRightLogical: Self = Self(194);
    pub const ShiftRightArithmetic: Self = Self(195);
    pub const ShiftLeftLogical: Self = Self(196);
    pub const BitwiseOr: Self = Self(197);
    pub const BitwiseXor: Self = Self(198);
    pub const BitwiseAnd: Self = Self(199);
    pub const Not: Self = Self(200);
    pub const BitFieldInsert: Self = Self(201);
    pub const BitFieldSExtract: Self = Self(202);
    pub const BitFieldUExtract: Self = Self(203);
    pub const BitReverse: Self = Self(204);
    pub const BitCount: Self = Self(205);
    pub const DPdx: Self = Self(207);
    pub const DPdy: Self = Self(208);
    pub const Fwidth: Self = Self(209);
    pub const DPdxFine: Self = Self(210);
    pub const DPdyFine: Self = Self(211);
    pub const FwidthFine: Self = Self(212);
    pub const DPdxCoarse: Self = Self(213);
    pub const DPdyCoarse: Self = Self(214);
    pub const FwidthCoarse: Self = Self(215);
    pub const EmitVertex: Self = Self(218);
    pub const EndPrimitive: Self = Self(219);
    pub const EmitStreamVertex: Self = Self(220);
    pub const EndStreamPrimitive: Self = Self(221);
    pub const ControlBarrier: Self = Self(224);
    pub const MemoryBarrier: Self = Self(225);
    pub const AtomicLoad: Self = Self(227);
    pub const AtomicStore: Self = Self(228);
    pub const AtomicExchange: Self = Self(229);
    pub const AtomicCompareExchange: Self = Self(230);
    pub const AtomicCompareExchangeWeak: Self = Self(231);
    pub const AtomicIIncrement: Self = Self(232);
    pub const AtomicIDecrement: Self = Self(233);
    pub const AtomicIAdd: Self = Self(234);
    pub const AtomicISub: Self = Self(235);
    pub const AtomicSMin: Self = Self(236);
    pub const AtomicUMin: Self = Self(237);
    pub const AtomicSMax: Self = Self(238);
    pub const AtomicUMax: Self = Self(239);
    pub const AtomicAnd: Self = Self(240);
    pub const AtomicOr: Self = Self(241);
    pub const AtomicXor: Self = Self(242);
    pub const Phi: Self = Self(245);
    pub const LoopMerge: Self = Self(246);
    pub const SelectionMerge: Self = Self(247);
    pub const Label: Self = Self(248);
    pub const Branch: Self = Self(249);
    pub const BranchConditional: Self = Self(250);
    pub const Switch: Self = Self(251);
    pub const Kill: Self = Self(252);
    pub const Return: Self = Self(253);
    pub const ReturnValue: Self = Self(254);
    pub const Unreachable: Self = Self(255);
    pub const LifetimeStart: Self = Self(256);
    pub const LifetimeStop: Self = Self(257);
    pub const GroupAsyncCopy: Self = Self(259);
    pub const GroupWaitEvents: Self = Self(260);
    pub const GroupAll: Self = Self(261);
    pub const GroupAny: Self = Self(262);
    pub const GroupBroadcast: Self = Self(263);
    pub const GroupIAdd: Self = Self(264);
    pub const GroupFAdd: Self = Self(265);
    pub const GroupFMin: Self = Self(266);
    pub const GroupUMin: Self = Self(267);
    pub const GroupSMin: Self = Self(268);
    pub const GroupFMax: Self = Self(269);
    pub const GroupUMax: Self = Self(270);
    pub const GroupSMax: Self = Self(271);
    pub const ReadPipe: Self = Self(274);
    pub const WritePipe: Self = Self(275);
    pub const ReservedReadPipe: Self = Self(276);
    pub const ReservedWritePipe: Self = Self(277);
    pub const ReserveReadPipePackets: Self = Self(278);
    pub const ReserveWritePipePackets: Self = Self(279);
    pub const CommitReadPipe: Self = Self(280);
    pub const CommitWritePipe: Self = Self(281);
    pub const IsValidReserveId: Self = Self(282);
    pub const GetNumPipePackets: Self = Self(283);
    pub const GetMaxPipePackets: Self = Self(284);
    pub const GroupReserveReadPipePackets: Self = Self(285);
    pub const GroupReserveWritePipePackets: Self = Self(286);
    pub const GroupCommitReadPipe: Self = Self(287);
    pub const GroupCommitWritePipe: Self = Self(288);
    pub const EnqueueMarker: Self = Self(291);
    pub const EnqueueKernel: Self = Self(292);
    pub const GetKernelNDrangeSubGroupCount: Self = Self(293);
    pub const GetKernelNDrangeMaxSubGroupSize: Self = Self(294);
    pub const GetKernelWorkGroupSize: Self = Self(295);
    pub const GetKernelPreferredWorkGroupSizeMultiple: Self = Self(296);
    pub const RetainEvent: Self = Self(297);
    pub const ReleaseEvent: Self = Self(298);
    pub const CreateUserEvent: Self = Self(299);
    pub const IsValidEvent: Self = Self(300);
    pub const SetUserEventStatus: Self = Self(301);
    pub const CaptureEventProfilingInfo: Self = Self(302);
    pub const GetDefaultQueue: Self = Self(303);
    pub const BuildNDRange: Self = Self(304);
    pub const ImageSparseSampleImplicitLod: Self = Self(305);
    pub const ImageSparseSampleExplicitLod: Self = Self(306);
    pub const ImageSparseSampleDrefImplicitLod: Self = Self(307);
    pub const ImageSparseSampleDrefExplicitLod: Self = Self(308);
    pub const ImageSparseSampleProjImplicitLod: Self = Self(309);
    pub const ImageSparseSampleProjExplicitLod: Self = Self(310);
    pub const ImageSparseSampleProjDrefImplicitLod: Self = Self(311);
    pub const ImageSparseSampleProjDrefExplicitLod: Self = Self(312);
    pub const ImageSparseFetch: Self = Self(313);
    pub const ImageSparseGather: Self = Self(314);
    pub const ImageSparseDrefGather: Self = Self(315);
    pub const ImageSparseTexelsResident: Self = Self(316);
    pub const NoLine: Self = Self(317);
    pub const AtomicFlagTestAndSet: Self = Self(318);
    pub const AtomicFlagClear: Self = Self(319);
    pub const ImageSparseRead: Self = Self(320);
    pub const SizeOf: Self = Self(321);
    pub const TypePipeStorage: Self = Self(322);
    pub const ConstantPipeStorage: Self = Self(323);
    pub const CreatePipeFromPipeStorage: Self = Self(324);
    pub const GetKernelLocalSizeForSubgroupCount: Self = Self(325);
    pub const GetKernelMaxNumSubgroups: Self = Self(326);
    pub const TypeNamedBarrier: Self = Self(327);
    pub const NamedBarrierInitialize: Self = Self(328);
    pub const MemoryNamedBarrier: Self = Self(329);
    pub const ModuleProcessed: Self = Self(330);
    pub const ExecutionModeId: Self = Self(331);
    pub const DecorateId: Self = Self(332);
    pub const GroupNonUniformElect: Self = Self(333);
    pub const GroupNonUniformAll: Self = Self(334);
    pub const GroupNonUniformAny: Self = Self(335);
    pub const GroupNonUniformAllEqual: Self = Self(336);
    pub const GroupNonUniformBroadcast: Self = Self(337);
    pub const GroupNonUniformBroadcastFirst: Self = Self(338);
    pub const GroupNonUniformBallot: Self = Self(339);
    pub const GroupNonUniformInverseBallot: Self = Self(340);
    pub const GroupNonUniformBallotBitExtract: Self = Self(341);
    pub const GroupNonUniformBallotBitCount: Self = Self(342);
    pub const GroupNonUniformBallotFindLSB: Self = Self(343);
    pub const GroupNonUniformBallotFindMSB: Self = Self(344);
    pub const GroupNonUniformShuffle: Self = Self(345);
    pub const GroupNonUniformShuffleXor: Self = Self(346);
    pub const GroupNonUniformShuffleUp: Self = Self(347);
    pub const GroupNonUniformShuffleDown: Self = Self(348);
    pub const GroupNonUniformIAdd: Self = Self(349);
    pub const GroupNonUniformFAdd: Self = Self(350);
    pub const GroupNonUniformIMul: Self = Self(351);
    pub const GroupNonUniformFMul: Self = Self(352);
    pub const GroupNonUniformSMin: Self = Self(353);
    pub const GroupNonUniformUMin: Self = Self(354);
    pub const GroupNonUniformFMin: Self = Self(355);
    pub const GroupNonUniformSMax: Self = Self(356);
    pub const GroupNonUniformUMax: Self = Self(357);
    pub const GroupNonUniformFMax: Self = Self(358);
    pub const GroupNonUniformBitwiseAnd: Self = Self(359);
    pub const GroupNonUniformBitwiseOr: Self = Self(360);
    pub const GroupNonUniformBitwiseXor: Self = Self(361);
    pub const GroupNonUniformLogicalAnd: Self = Self(362);
    pub const GroupNonUniformLogicalOr: Self = Self(363);
    pub const GroupNonUniformLogicalXor: Self = Self(364);
    pub const GroupNonUniformQuadBroadcast: Self = Self(365);
    pub const GroupNonUniformQuadSwap: Self = Self(366);
    pub const CopyLogical: Self = Self(400);
    pub const PtrEqual: Self = Self(401);
    pub const PtrNotEqual: Self = Self(402);
    pub const PtrDiff: Self = Self(403);
    pub const ColorAttachmentReadEXT: Self = Self(4160);
    pub const DepthAttachmentReadEXT: Self = Self(4161);
    pub const StencilAttachmentReadEXT: Self = Self(4162);
    pub const TypeTensorARM: Self = Self(4163);
    pub const TensorReadARM: Self = Self(4164);
    pub const TensorWriteARM: Self = Self(4165);
    pub const TensorQuerySizeARM: Self = Self(4166);
    pub const GraphConstantARM: Self = Self(4181);
    pub const GraphEntryPointARM: Self = Self(4182);
    pub const GraphARM: Self = Self(4183);
    pub const GraphInputARM: Self = Self(4184);
    pub const GraphSetOutputARM: Self = Self(4185);
    pub const GraphEndARM: Self = Self(4186);
    pub const TypeGraphARM: Self = Self(4190);
    pub const BitcastExtractEXT: Self = Self(4195);
    pub const TerminateInvocation: Self = Self(4416);
    pub const TypeUntypedPointerKHR: Self = Self(4417);
    pub const UntypedVariableKHR: Self = Self(4418);
    pub const UntypedAccessChainKHR: Self = Self(4419);
    pub const UntypedInBoundsAccessChainKHR: Self = Self(4420);
    pub const SubgroupBallotKHR: Self = Self(4421);
    pub const SubgroupFirstInvocationKHR: Self = Self(4422);
    pub const UntypedPtrAccessChainKHR: Self = Self(4423);
    pub const UntypedInBoundsPtrAccessChainKHR: Self = Self(4424);
    pub const UntypedArrayLengthKHR: Self = Self(4425);
    pub const UntypedPrefetchKHR: Self = Self(4426);
    pub const FmaKHR: Self = Self(4427);
    pub const SubgroupAllKHR: Self = Self(4428);
    pub const SubgroupAnyKHR: Self = Self(4429);
    pub const SubgroupAllEqualKHR: Self = Self(4430);
    pub const GroupNonUniformRotateKHR: Self = Self(4431);
    pub const SubgroupReadInvocationKHR: Self = Self(4432);
    pub const ExtInstWithForwardRefsKHR: Self = Self(4433);
    pub const UntypedGroupAsyncCopyKHR: Self = Self(4434);
    pub const TraceRayKHR: Self = Self(4445);
    pub const ExecuteCallableKHR: Self = Self(4446);
    pub const ConvertUToAccelerationStructureKHR: Self = Self(4447);
    pub const IgnoreIntersectionKHR: Self = Self(4448);
    pub const TerminateRayKHR: Self = Self(4449);
    pub const SDot: Self = Self(4450);
    pub const SDotKHR: Self = Self(4450);
    pub const UDot: Self = Self(4451);
    pub const UDotKHR: Self = Self(4451);
    pub const SUDot: Self = Self(4452);
    pub const SUDotKHR: Self = Self(4452);
    pub const SDotAccSat: Self = Self(4453);
    pub const SDotAccSatKHR: Self = Self(4453);
    pub const UDotAccSat: Self = Self(4454);
    pub const UDotAccSatKHR: Self = Self(4454);
    pub const SUDotAccSat: Self = Self(4455);
    pub const SUDotAccSatKHR: Self = Self(4455);
    pub const TypeCooperativeMatrixKHR: Self = Self(4456);
    pub const CooperativeMatrixLoadKHR: Self = Self(4457);
    pub const CooperativeMatrixStoreKHR: Self = Self(4458);
    pub const CooperativeMatrixMulAddKHR: Self = Self(4459);
    pub const CooperativeMatrixLengthKHR: Self = Self(4460);
    pub const ConstantCompositeReplicateEXT: Self = Self(4461);
    pub const SpecConstantCompositeReplicateEXT: Self = Self(4462);
    pub const CompositeConstructReplicateEXT: Self = Self(4463);
    pub const TypeRayQueryKHR: Self = Self(4472);
    pub const RayQueryInitializeKHR: Self = Self(4473);
    pub const RayQueryTerminateKHR: Self = Self(4474);
    pub const RayQueryGenerateIntersectionKHR: Self = Self(4475);
    pub const RayQueryConfirmIntersectionKHR: Self = Self(4476);
    pub const RayQueryProceedKHR: Self = Self(4477);
    pub const RayQueryGetIntersectionTypeKHR: Self = Self(4479);
    pub const ImageSampleWeightedQCOM: Self = Self(4480);
    pub const ImageBoxFilterQCOM: Self = Self(4481);
    pub const ImageBlockMatchSSDQCOM: Self = Self(4482);
    pub const ImageBlockMatchSADQCOM: Self = Self(4483);
    pub const BitCastArrayQCOM: Self = Self(4497);
    pub const ImageBlockMatchWindowSSDQCOM: Self = Self(4500);
    pub const ImageBlockMatchWindowSADQCOM: Self = Self(4501);
    pub const ImageBlockMatchGatherSSDQCOM: Self = Self(4502);
    pub const ImageBlockMatchGatherSADQCOM: Self = Self(4503);
    pub const CompositeConstructCoopMatQCOM: Self = Self(4540);
    pub const CompositeExtractCoopMatQCOM: Self = Self(4541);
    pub const ExtractSubArrayQCOM: Self = Self(4542);
    pub const ImageGatherQCOM: Self = Self(4545);
    pub const GroupIAddNonUniformAMD: Self = Self(5000);
    pub const GroupFAddNonUniformAMD: Self = Self(5001);
    pub const GroupFMinNonUniformAMD: Self = Self(5002);
    pub const GroupUMinNonUniformAMD: Self = Self(5003);
    pub const GroupSMinNonUniformAMD: Self = Self(5004);
    pub const GroupFMaxNonUniformAMD: Self = Self(5005);
    pub const GroupUMaxNonUniformAMD: Self = Self(5006);
    pub const GroupSMaxNonUniformAMD: Self = Self(5007);
    pub const FragmentMaskFetchAMD: Self = Self(5011);
    pub const FragmentFetchAMD: Self = Self(5012);
    pub const ReadClockKHR: Self = Self(5056);
    pub const AllocateNodePayloadsAMDX: Self = Self(5074);
    pub const EnqueueNodePayloadsAMDX: Self = Self(5075);
    pub const TypeNodePayloadArrayAMDX: Self = Self(5076);
    pub const FinishWritingNodePayloadAMDX: Self = Self(5078);
    pub const NodePayloadArrayLengthAMDX: Self = Self(5090);
    pub const IsNodePayloadValidAMDX: Self = Self(5101);
    pub const ConstantStringAMDX: Self = Self(5103);
    pub const SpecConstantStringAMDX: Self = Self(5104);
    pub const GroupNonUniformQuadAllKHR: Self = Self(5110);
    pub const GroupNonUniformQuadAnyKHR: Self = Self(5111);
    pub const TypeBufferEXT: Self = Self(5115);
    pub const BufferPointerEXT: Self = Self(5119);
    pub const AbortKHR: Self = Self(5121);
    pub const UntypedImageTexelPointerEXT: Self = Self(5126);
    pub const MemberDecorateIdEXT: Self = Self(5127);
    pub const ConstantSizeOfEXT: Self = Self(5129);
    pub const ConstantDataKHR: Self = Self(5147);
    pub const SpecConstantDataKHR: Self = Self(5148);
    pub const PoisonKHR: Self = Self(5158);
    pub const FreezeKHR: Self = Self(5159);
    pub const HitObjectRecordHitMotionNV: Self = Self(5249);
    pub const HitObjectRecordHitWithIndexMotionNV: Self = Self(5250);
    pub const HitObjectRecordMissMotionNV: Self = Self(5251);
    pub const HitObjectGetWorldToObjectNV: Self = Self(5252);
    pub const HitObjectGetObjectToWorldNV: Self = Self(5253);
    pub const HitObjectGetObjectRayDirectionNV: Self = Self(5254);
    pub const HitObjectGetObjectRayOriginNV: Self = Self(5255);
    pub const HitObjectTraceRayMotionNV: Self = Self(5256);
    pub const HitObjectGetShaderRecordBufferHandleNV: Self = Self(5257);
    pub const HitObjectGetShaderBindingTableRecordIndexNV: Self = Self(5258);
    pub const HitObjectRecordEmptyNV: Self = Self(5259);
    pub const HitObjectTraceRayNV: Self = Self(5260);
    pub const HitObjectRecordHitNV: Self = Self(5261);
    pub const HitObjectRecordHitWithIndexNV: Self = Self(5262);
    pub const HitObjectRecordMissNV: Self = Self(5263);
    pub const HitObjectExecuteShaderNV: Self = Self(5264);
    pub const HitObjectGetCurrentTimeNV: Self = Self(5265);
    pub const HitObjectGetAttributesNV: Self = Self(5266);
    pub const HitObjectGetHitKindNV: Self = Self(5267);
    pub const HitObjectGetPrimitiveIndexNV: Self = Self(5268);
    pub const HitObjectGetGeometryIndexNV: Self = Self(5269);
    pub const HitObjectGetInstanceIdNV: Self = Self(5270);
    pub const HitObjectGetInstanceCustomIndexNV: Self = Self(5271);
    pub const HitObjectGetWorldRayDirectionNV: Self = Self(5272);
    pub const HitObjectGetWorldRayOriginNV: Self = Self(5273);
    pub const HitObjectGetRayTMaxNV: Self = Self(5274);
    pub const HitObjectGetRayTMinNV: Self = Self(5275);
    pub const HitObjectIsEmptyNV: Self = Self(5276);
    pub const HitObjectIsHitNV: Self = Self(5277);
    pub const HitObjectIsMissNV: Self = Self(5278);
    pub const ReorderThreadWithHitObjectNV: Self = Self(5279);
    pub const ReorderThreadWithHintNV: Self = Self(5280);
    pub const TypeHitObjectNV: Self = Self(5281);
    pub const ImageSampleFootprintNV: Self = Self(5283);
    pub const TypeVectorIdEXT: Self = Self(5288);
    pub const TypeCooperativeVectorNV: Self = Self(5288);
    pub const CooperativeVectorMatrixMulNV: Self = Self(5289);
    pub const CooperativeVectorOuterProductAccumulateNV: Self = Self(5290);
    pub const CooperativeVectorReduceSumAccumulateNV: Self = Self(5291);
    pub const CooperativeVectorMatrixMulAddNV: Self = Self(5292);
    pub const CooperativeMatrixConvertNV: Self = Self(5293);
    pub const CooperativeMatrixConvertUseEXT: Self = Self(5293);
    pub const EmitMeshTasksEXT: Self = Self(5294);
    pub const SetMeshOutputsEXT: Self = Self(5295);
    pub const GroupNonUniformPartitionEXT: Self = Self(5296);
    pub const GroupNonUniformPartitionNV: Self = Self(5296);
    pub const WritePackedPrimitiveIndices4x8NV: Self = Self(5299);
    pub const FetchMicroTriangleVertexPositionNV: Self = Self(5300);
    pub const FetchMicroTriangleVertexBarycentricNV: Self = Self(5301);
    pub const CooperativeVectorLoadNV: Self = Self(5302);
    pub const CooperativeVectorStoreNV: Self = Self(5303);
    pub const HitObjectRecordFromQueryEXT: Self = Self(5304);
    pub const HitObjectRecordMissEXT: Self = Self(5305);
    pub const HitObjectRecordMissMotionEXT: Self = Self(5306);
    pub const HitObjectGetIntersectionTriangleVertexPositionsEXT: Self = Self(5307);
    pub const HitObjectGetRayFlagsEXT: Self = Self(5308);
    pub const HitObjectSetShaderBindingTableRecordIndexEXT: Self = Self(5309);
    pub const HitObjectReorderExecuteShaderEXT: Self = Self(5310);
    pub const HitObjectTraceReorderExecuteEXT: Self = Self(5311);
    pub const HitObjectTraceMotionReorderExecuteEXT: Self = Self(5312);
    pub const TypeHitObjectEXT: Self = Self(5313);
    pub const ReorderThreadWithHintEXT: Self = Self(5314);
    pub const ReorderThreadWithHitObjectEXT: Self = Self(5315);
    pub const HitObjectTraceRayEXT: Self = Self(5316);
    pub const HitObjectTraceRayMotionEXT: Self = Self(5317);
    pub const HitObjectRecordEmptyEXT: Self = Self(5318);
    pub const HitObjectExecuteShaderEXT: Self = Self(5319);
    pub const HitObjectGetCurrentTimeEXT: Self = Self(5320);
    pub const HitObjectGetAttributesEXT: Self = Self(5321);
    pub const HitObjectGetHitKindEXT: Self = Self(5322);
    pub const HitObjectGetPrimitiveIndexEXT: Self = Self(5323);
    pub const HitObjectGetGeometryIndexEXT: Self = Self(5324);
    pub const HitObjectGetInstanceIdEXT: Self = Self(5325);
    pub const HitObjectGetInstanceCustomIndexEXT: Self = Self(5326);
    pub const HitObjectGetObjectRayOriginEXT: Self = Self(5327);
    pub const HitObjectGetObjectRayDirectionEXT: Self = Self(5328);
    pub const HitObjectGetWorldRayDirectionEXT: Self = Self(5329);
    pub const HitObjectGetWorldRayOriginEXT: Self = Self(5330);
    pub const HitObjectGetObjectToWorldEXT: Self = Self(5331);
    pub const HitObjectGetWorldToObjectEXT: Self = Self(5332);
    pub const HitObjectGetRayTMaxEXT: Self = Self(5333);
    pub const ReportIntersectionKHR: Self = Self(5334);
    pub const ReportIntersectionNV: Self = Self(5334);
    pub const IgnoreIntersectionNV: Self = Self(5335);
    pub const TerminateRayNV: Self = Self(5336);
    pub const TraceNV: Self = Self(5337);
    pub const TraceMotionNV: Self = Self(5338);
    pub const TraceRayMotionNV: Self = Self(5339);
    pub const RayQueryGetIntersectionTriangleVertexPositionsKHR: Self = Self(5340);
    pub const TypeAccelerationStructureKHR: Self = Self(5341);
    pub const TypeAccelerationStructureNV: Self = Self(5341);
    pub const ExecuteCallableNV: Self = Self(5344);
    pub const RayQueryGetIntersectionClusterIdNV: Self = Self(5345);
    pub const RayQueryGetClusterIdNV: Self = Self(5345);
    pub const HitObjectGetClusterIdNV: Self = Self(5346);
    pub const HitObjectGetRayTMinEXT: Self = Self(5347);
    pub const HitObjectGetShaderBindingTableRecordIndexEXT: Self = Self(5348);
    pub const HitObjectGetShaderRecordBufferHandleEXT: Self = Self(5349);
    pub const HitObjectIsEmptyEXT: Self = Self(5350);
    pub const HitObjectIsHitEXT: Self = Self(5351);
    pub const HitObjectIsMissEXT: Self = Self(5352);
    pub const TypeCooperativeMatrixNV: Self = Self(5358);
    pub const CooperativeMatrixLoadNV: Self = Self(5359);
    pub const CooperativeMatrixStoreNV: Self = Self(5360);
    pub const CooperativeMatrixMulAddNV: Self = Self(5361);
    pub const CooperativeMatrixLengthNV: Self = Self(5362);
    pub const CooperativeMatrixGetCoordinateEXT: Self = Self(5363);
    pub const BeginInvocationInterlockEXT: Self = Self(5364);
    pub const EndInvocationInterlockEXT: Self = Self(5365);
    pub const CooperativeMatrixReduceNV: Self = Self(5366);
    pub const CooperativeMatrixReduceEXT: Self = Self(5366);
    pub const CooperativeMatrixLoadTensorNV: Self = Self(5367);
    pub const CooperativeMatrixStoreTensorNV: Self = Self(5368);
    pub const CooperativeMatrixPerElementOpNV: Self = Self(5369);
    pub const CooperativeMatrixPerElementOpEXT: Self = Self(5369);
    pub const TypeTensorLayoutNV: Self = Self(5370);
    pub const TypeTensorViewNV: Self = Self(5371);
    pub const CreateTensorLayoutNV: Self = Self(5372);
    pub const TensorLayoutSetDimensionNV: Self = Self(5373);
    pub const TensorLayoutSetStrideNV: Self = Self(5374);
    pub const TensorLayoutSliceNV: Self = Self(5375);
    pub const TensorLayoutSetClampValueNV: Self = Self(5376);
    pub const CreateTensorViewNV: Self = Self(5377);
    pub const TensorViewSetDimensionNV: Self = Self(5378);
    pub const TensorViewSetStrideNV: Self = Self(5379);
    pub const DemoteToHelperInvocation: Self = Self(5380);
    pub const DemoteToHelperInvocationEXT: Self = Self(5380);
    pub const IsHelperInvocationEXT: Self = Self(5381);
    pub const TensorViewSetClipNV: Self = Self(5382);
    pub const TensorLayoutSetBlockSizeNV: Self = Self(5384);
    pub const CooperativeMatrixTransposeNV: Self = Self(5390);
    pub const ConvertUToImageNV: Self = Self(5391);
    pub const ConvertUToSamplerNV: Self = Self(5392);
    pub const ConvertImageToUNV: Self = Self(5393);
    pub const ConvertSamplerToUNV: Self = Self(5394);
    pub const ConvertUToSampledImageNV: Self = Self(5395);
    pub const ConvertSampledImageToUNV: Self = Self(5396);
    pub const SamplerImageAddressingModeNV: Self = Self(5397);
    pub const RawAccessChainNV: Self = Self(5398);
    pub const RayQueryGetIntersectionSpherePositionNV: Self = Self(5427);
    pub const RayQueryGetIntersectionSphereRadiusNV: Self = Self(5428);
    pub const RayQueryGetIntersectionLSSPositionsNV: Self = Self(5429);
    pub const RayQueryGetIntersectionLSSRadiiNV: Self = Self(5430);
    pub const RayQueryGetIntersectionLSSHitValueNV: Self = Self(5431);
    pub const HitObjectGetSpherePositionNV: Self = Self(5432);
    pub const HitObjectGetSphereRadiusNV: Self = Self(5433);
    pub const HitObjectGetLSSPositionsNV: Self = Self(5434);
    pub const HitObjectGetLSSRadiiNV: Self = Self(5435);
    pub const HitObjectIsSphereHitNV: Self = Self(5436);
    pub const HitObjectIsLSSHitNV: Self = Self(5437);
    pub const RayQueryIsSphereHitNV: Self = Self(5438);
    pub const RayQueryIsLSSHitNV: Self = Self(5439);
    pub const SubgroupShuffleINTEL: Self = Self(5571);
    pub const SubgroupShuffleDownINTEL: Self = Self(5572);
    pub const SubgroupShuffleUpINTEL: Self = Self(5573);
    pub const SubgroupShuffleXorINTEL: Self = Self(5574);
    pub const SubgroupBlockReadINTEL: Self = Self(5575);
    pub const SubgroupBlockWriteINTEL: Self = Self(5576);
    pub const SubgroupImageBlockReadINTEL: Self = Self(5577);
    pub const SubgroupImageBlockWriteINTEL: Self = Self(5578);
    pub const SubgroupImageMediaBlockReadINTEL: Self = Self(5580);
    pub const SubgroupImageMediaBlockWriteINTEL: Self = Self(5581);
    pub const UCountLeadingZerosINTEL: Self = Self(5585);
    pub const UCountTrailingZerosINTEL: Self = Self(5586);
    pub const AbsISubINTEL: Self = Self(5587);
    pub const AbsUSubINTEL: Self = Self(5588);
    pub const IAddSatINTEL: Self = Self(5589);
    pub const UAddSatINTEL: Self = Self(5590);
    pub const IAverageINTEL: Self = Self(5591);
    pub const UAverageINTEL: Self = Self(5592);
    pub const IAverageRoundedINTEL: Self = Self(5593);
    pub const UAverageRoundedINTEL: Self = Self(5594);
    pub const ISubSatINTEL: Self = Self(5595);
    pub const USubSatINTEL: Self = Self(5596);
    pub const IMul32x16INTEL: Self = Self(5597);
    pub const UMul32x16INTEL: Self = Self(5598);
    pub const ConstantFunctionPointerINTEL: Self = Self(5600);
    pub const FunctionPointerCallINTEL: Self = Self(5601);
    pub const AsmTargetINTEL: Self = Self(5609);
    pub const AsmINTEL: Self = Self(5610);
    pub const AsmCallINTEL: Self = Self(5611);
    pub const AtomicFMinEXT: Self = Self(5614);
    pub const AtomicFMaxEXT: Self = Self(5615);
    pub const AssumeTrueKHR: Self = Self(5630);
    pub const ExpectKHR: Self = Self(5631);
    pub const DecorateString: Self = Self(5632);
    pub const DecorateStringGOOGLE: Self = Self(5632);
    pub const MemberDecorateString: Self = Self(5633);
    pub const MemberDecorateStringGOOGLE: Self = Self(5633);
    pub const VmeImageINTEL: Self = Self(5699);
    pub const TypeVmeImageINTEL: Self = Self(5700);
    pub const TypeAvcImePayloadINTEL: Self = Self(5701);
    pub const TypeAvcRefPayloadINTEL: Self = Self(5702);
    pub const TypeAvcSicPayloadINTEL: Self = Self(5703);
    pub const TypeAvcMcePayloadINTEL: Self = Self(5704);
    pub const TypeAvcMceResultINTEL: Self = Self(5705);
    pub const TypeAvcImeResultINTEL: Self = Self(5706);
    pub const TypeAvcImeResultSingleReferenceStreamoutINTEL: Self = Self(5707);
    pub const TypeAvcImeResultDualReferenceStreamoutINTEL: Self = Self(5708);
    pub const TypeAvcImeSingleReferenceStreaminINTEL: Self = Self(5709);
    pub const TypeAvcImeDualReferenceStreaminINTEL: Self = Self(5710);
    pub const TypeAvcRefResultINTEL: Self = Self(5711);
    pub const TypeAvcSicResultINTEL: Self = Self(5712);
    pub const SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: Self = Self(5713);
    pub const SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: Self = Self(5714);
    pub const SubgroupAvcMceGetDefaultInterShapePenaltyINTEL: Self = Self(5715);
    pub const SubgroupAvcMceSetInterShapePenaltyINTEL: Self = Self(5716);
    pub const SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: Self = Self(5717);
    pub const SubgroupAvcMceSetInterDirectionPenaltyINTEL: Self = Self(5718);
    pub const SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: Self = Self(5719);
    pub const SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: Self = Self(5720);
    pub const SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: Self = Self(5721);
    pub const SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: Self = Self(5722);
    pub const SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: Self = Self(5723);
    pub const SubgroupAvcMceSetMotionVectorCostFunctionINTEL: Self = Self(5724);
    pub const SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: Self = Self(5725);
    pub const SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: Self = Self(5726);
    pub const SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: Self = Self(5727);
    pub const SubgroupAvcMceSetAcOnlyHaarINTEL: Self = Self(5728);
    pub const SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: Self = Self(5729);
    pub const SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: Self = Self(5730);
    pub const SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: Self = Self(5731);
    pub const SubgroupAvcMceConvertToImePayloadINTEL: Self = Self(5732);
    pub const SubgroupAvcMceConvertToImeResultINTEL: Self = Self(5733);
    pub const SubgroupAvcMceConvertToRefPayloadINTEL: Self = Self(5734);
    pub const SubgroupAvcMceConvertToRefResultINTEL: Self = Self(5735);
    pub const SubgroupAvcMceConvertToSicPayloadINTEL: Self = Self(5736);
    pub const SubgroupAvcMceConvertToSicResultINTEL: Self = Self(5737);
    pub const SubgroupAvcMceGetMotionVectorsINTEL: Self = Self(5738);
    pub const SubgroupAvcMceGetInterDistortionsINTEL: Self = Self(5739);
    pub const SubgroupAvcMceGetBestInterDistortionsINTEL: Self = Self(5740);
    pub const SubgroupAvcMceGetInterMajorShapeINTEL: Self = Self(5741);
    pub const SubgroupAvcMceGetInterMinorShapeINTEL: Self = Self(5742);
    pub const SubgroupAvcMceGetInterDirectionsINTEL: Self = Self(5743);
    pub const SubgroupAvcMceGetInterMotionVectorCountINTEL: Self = Self(5744);
    pub const SubgroupAvcMceGetInterReferenceIdsINTEL: Self = Self(5745);
    pub const SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: Self = Self(5746);
    pub const SubgroupAvcImeInitializeINTEL: Self = Self(5747);
    pub const SubgroupAvcImeSetSingleReferenceINTEL: Self = Self(5748);
    pub const SubgroupAvcImeSetDualReferenceINTEL: Self = Self(5749);
    pub const SubgroupAvcImeRefWindowSizeINTEL: Self = Self(5750);
    pub const SubgroupAvcImeAdjustRefOffsetINTEL: Self = Self(5751);
    pub const SubgroupAvcImeConvertToMcePayloadINTEL: Self = Self(5752);
    pub const SubgroupAvcImeSetMaxMotionVectorCountINTEL: Self = Self(5753);
    pub const SubgroupAvcImeSetUnidirectionalMixDisableINTEL: Self = Self(5754);
    pub const SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: Self = Self(5755);
    pub const SubgroupAvcImeSetWeightedSadINTEL: Self = Self(5756);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceINTEL: Self = Self(5757);
    pub const SubgroupAvcImeEvaluateWithDualReferenceINTEL: Self = Self(5758);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: Self = Self(5759);
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: Self = Self(5760);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: Self = Self(5761);
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: Self = Self(5762);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: Self = Self(5763);
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: Self = Self(5764);
    pub const SubgroupAvcImeConvertToMceResultINTEL: Self = Self(5765);
    pub const SubgroupAvcImeGetSingleReferenceStreaminINTEL: Self = Self(5766);
    pub const SubgroupAvcImeGetDualReferenceStreaminINTEL: Self = Self(5767);
    pub const SubgroupAvcImeStripSingleReferenceStreamoutINTEL: Self = Self(5768);
    pub const SubgroupAvcImeStripDualReferenceStreamoutINTEL: Self = Self(5769);
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: Self = Self(5770);
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: Self = Self(5771);
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: Self = Self(5772);
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: Self = Self(5773);
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: Self = Self(5774);
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: Self = Self(5775);
    pub const SubgroupAvcImeGetBorderReachedINTEL: Self = Self(5776);
    pub const SubgroupAvcImeGetTruncatedSearchIndicationINTEL: Self = Self(5777);
    pub const SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: Self = Self(5778);
    pub const SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: Self = Self(5779);
    pub const SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: Self = Self(5780);
    pub const SubgroupAvcFmeInitializeINTEL: Self = Self(5781);
    pub const SubgroupAvcBmeInitializeINTEL: Self = Self(5782);
    pub const SubgroupAvcRefConvertToMcePayloadINTEL: Self = Self(5783);
    pub const SubgroupAvcRefSetBidirectionalMixDisableINTEL: Self = Self(5784);
    pub const SubgroupAvcRefSetBilinearFilterEnableINTEL: Self = Self(5785);
    pub const SubgroupAvcRefEvaluateWithSingleReferenceINTEL: Self = Self(5786);
    pub const SubgroupAvcRefEvaluateWithDualReferenceINTEL: Self = Self(5787);
    pub const SubgroupAvcRefEvaluateWithMultiReferenceINTEL: Self = Self(5788);
    pub const SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: Self = Self(5789);
    pub const SubgroupAvcRefConvertToMceResultINTEL: Self = Self(5790);
    pub const SubgroupAvcSicInitializeINTEL: Self = Self(5791);
    pub const SubgroupAvcSicConfigureSkcINTEL: Self = Self(5792);
    pub const SubgroupAvcSicConfigureIpeLumaINTEL: Self = Self(5793);
    pub const SubgroupAvcSicConfigureIpeLumaChromaINTEL: Self = Self(5794);
    pub const SubgroupAvcSicGetMotionVectorMaskINTEL: Self = Self(5795);
    pub const SubgroupAvcSicConvertToMcePayloadINTEL: Self = Self(5796);
    pub const SubgroupAvcSicSetIntraLumaShapePenaltyINTEL: Self = Self(5797);
    pub const SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: Self = Self(5798);
    pub const SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: Self = Self(5799);
    pub const SubgroupAvcSicSetBilinearFilterEnableINTEL: Self = Self(5800);
    pub const SubgroupAvcSicSetSkcForwardTransformEnableINTEL: Self = Self(5801);
    pub const SubgroupAvcSicSetBlockBasedRawSkipSadINTEL: Self = Self(5802);
    pub const SubgroupAvcSicEvaluateIpeINTEL: Self = Self(5803);
    pub const SubgroupAvcSicEvaluateWithSingleReferenceINTEL: Self = Self(5804);
    pub const SubgroupAvcSicEvaluateWithDualReferenceINTEL: Self = Self(5805);
    pub const SubgroupAvcSicEvaluateWithMultiReferenceINTEL: Self = Self(5806);
    pub const SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: Self = Self(5807);
    pub const SubgroupAvcSicConvertToMceResultINTEL: Self = Self(5808);
    pub const SubgroupAvcSicGetIpeLumaShapeINTEL: Self = Self(5809);
    pub const SubgroupAvcSicGetBestIpeLumaDistortionINTEL: Self = Self(5810);
    pub const SubgroupAvcSicGetBestIpeChromaDistortionINTEL: Self = Self(5811);
    pub const SubgroupAvcSicGetPackedIpeLumaModesINTEL: Self = Self(5812);
    pub const SubgroupAvcSicGetIpeChromaModeINTEL: Self = Self(5813);
    pub const SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: Self = Self(5814);
    pub const SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: Self = Self(5815);
    pub const SubgroupAvcSicGetInterRawSadsINTEL: Self = Self(5816);
    pub const VariableLengthArrayINTEL: Self = Self(5818);
    pub const SaveMemoryINTEL: Self = Self(5819);
    pub const RestoreMemoryINTEL: Self = Self(5820);
    pub const ArbitraryFloatSinCosPiALTERA: Self = Self(5840);
    pub const ArbitraryFloatSinCosPiINTEL: Self = Self(5840);
    pub const ArbitraryFloatCastALTERA: Self = Self(5841);
    pub const ArbitraryFloatCastINTEL: Self = Self(5841);
    pub const ArbitraryFloatCastFromIntALTERA: Self = Self(5842);
    pub const ArbitraryFloatCastFromIntINTEL: Self = Self(5842);
    pub const ArbitraryFloatCastToIntALTERA: Self = Self(5843);
    pub const ArbitraryFloatCastToIntINTEL: Self = Self(5843);
    pub const ArbitraryFloatAddALTERA: Self = Self(5846);
    pub const ArbitraryFloatAddINTEL: Self = Self(5846);
    pub const ArbitraryFloatSubALTERA: Self = Self(5847);
    pub const ArbitraryFloatSubINTEL: Self = Self(5847);
    pub const ArbitraryFloatMulALTERA: Self = Self(5848);
    pub const ArbitraryFloatMulINTEL: Self = Self(5848);
    pub const ArbitraryFloatDivALTERA: Self = Self(5849);
    pub const ArbitraryFloatDivINTEL: Self = Self(5849);
    pub const ArbitraryFloatGTALTERA: Self = Self(5850);
    pub const ArbitraryFloatGTINTEL: Self = Self(5850);
    pub const ArbitraryFloatGEALTERA: Self = Self(5851);
    pub const ArbitraryFloatGEINTEL: Self = Self(5851);
    pub const ArbitraryFloatLTALTERA: Self = Self(5852);
    pub const ArbitraryFloatLTINTEL: Self = Self(5852);
    pub const ArbitraryFloatLEALTERA: Self = Self(5853);
    pub const ArbitraryFloatLEINTEL: Self = Self(5853);
    pub const ArbitraryFloatEQALTERA: Self = Self(5854);
    pub const ArbitraryFloatEQINTEL: Self = Self(5854);
    pub const ArbitraryFloatRecipALTERA: Self = Self(5855);
    pub const ArbitraryFloatRecipINTEL: Self = Self(5855);
    pub const ArbitraryFloatRSqrtALTERA: Self = Self(5856);
    pub const ArbitraryFloatRSqrtINTEL: Self = Self(5856);
    pub const ArbitraryFloatCbrtALTERA: Self = Self(5857);
    pub const ArbitraryFloatCbrtINTEL: Self = Self(5857);
    pub const ArbitraryFloatHypotALTERA: Self = Self(5858);
    pub const ArbitraryFloatHypotINTEL: Self = Self(5858);
    pub const ArbitraryFloatSqrtALTERA: Self = Self(5859);
    pub const ArbitraryFloatSqrtINTEL: Self = Self(5859);
    pub const ArbitraryFloatLogINTEL: Self = Self(5860);
    pub const ArbitraryFloatLog2INTEL: Self = Self(5861);
    pub const ArbitraryFloatLog10INTEL: Self = Self(5862);
    pub const ArbitraryFloatLog1pINTEL: Self = Self(5863);
    pub const ArbitraryFloatExpINTEL: Self = Self(5864);
    pub const ArbitraryFloatExp2INTEL: Self = Self(5865);
    pub const ArbitraryFloatExp10INTEL: Self = Self(5866);
    pub const ArbitraryFloatExpm1INTEL: Self = Self(5867);
    pub const ArbitraryFloatSinINTEL: Self = Self(5868);
    pub const ArbitraryFloatCosINTEL: Self = Self(5869);
    pub const ArbitraryFloatSinCosINTEL: Self = Self(5870);
    pub const ArbitraryFloatSinPiINTEL: Self = Self(5871);
    pub const ArbitraryFloatCosPiINTEL: Self = Self(5872);
    pub const ArbitraryFloatASinINTEL: Self = Self(5873);
    pub const ArbitraryFloatASinPiINTEL: Self = Self(5874);
    pub const ArbitraryFloatACosINTEL: Self = Self(5875);
    pub const ArbitraryFloatACosPiINTEL: Self = Self(5876);
    pub const ArbitraryFloatATanINTEL: Self = Self(5877);
    pub const ArbitraryFloatATanPiINTEL: Self = Self(5878);
    pub const ArbitraryFloatATan2INTEL: Self = Self(5879);
    pub const ArbitraryFloatPowINTEL: Self = Self(5880);
    pub const ArbitraryFloatPowRINTEL: Self = Self(5881);
    pub const ArbitraryFloatPowNINTEL: Self = Self(5882);
    pub const LoopControlINTEL: Self = Self(5887);
    pub const AliasDomainDeclINTEL: Self = Self(5911);
    pub const AliasScopeDeclINTEL: Self = Self(5912);
    pub const AliasScopeListDeclINTEL: Self = Self(5913);
    pub const FixedSqrtALTERA: Self = Self(5923);
    pub const FixedSqrtINTEL: Self = Self(5923);
    pub const FixedRecipALTERA: Self = Self(5924);
    pub const FixedRecipINTEL: Self = Self(5924);
    pub const FixedRsqrtALTERA: Self = Self(5925);
    pub const FixedRsqrtINTEL: Self = Self(5925);
    pub const FixedSinALTERA: Self = Self(5926);
    pub const FixedSinINTEL: Self = Self(5926);
    pub const FixedCosALTERA: Self = Self(5927);
    pub const FixedCosINTEL: Self = Self(5927);
    pub const FixedSinCosALTERA: Self = Self(5928);
    pub const FixedSinCosINTEL: Self = Self(5928);
    pub const FixedSinPiALTERA: Self = Self(5929);
    pub const FixedSinPiINTEL: Self = Self(5929);
    pub const FixedCosPiALTERA: Self = Self(5930);
    pub const FixedCosPiINTEL: Self = Self(5930);
    pub const FixedSinCosPiALTERA: Self = Self(5931);
    pub const FixedSinCosPiINTEL: Self = Self(5931);
    pub const FixedLogALTERA: Self = Self(5932);
    pub const FixedLogINTEL: Self = Self(5932);
    pub const FixedExpALTERA: Self = Self(5933);
    pub const FixedExpINTEL: Self = Self(5933);
    pub const PtrCastToCrossWorkgroupALTERA: Self = Self(5934);
    pub const PtrCastToCrossWorkgroupINTEL: Self = Self(5934);
    pub const CrossWorkgroupCastToPtrALTERA: Self = Self(5938);
    pub const CrossWorkgroupCastToPtrINTEL: Self = Self(5938);
    pub const ReadPipeBlockingALTERA: Self = Self(5946);
    pub const ReadPipeBlockingINTEL: Self = Self(5946);
    pub const WritePipeBlockingALTERA: Self = Self(5947);
    pub const WritePipeBlockingINTEL: Self = Self(5947);
    pub const FPGARegALTERA: Self = Self(5949);
    pub const FPGARegINTEL: Self = Self(5949);
    pub const RayQueryGetRayTMinKHR: Self = Self(6016);
    pub const RayQueryGetRayFlagsKHR: Self = Self(6017);
    pub const RayQueryGetIntersectionTKHR: Self = Self(6018);
    pub const RayQueryGetIntersectionInstanceCustomIndexKHR: Self = Self(6019);
    pub const RayQueryGetIntersectionInstanceIdKHR: Self = Self(6020);
    pub const RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: Self = Self(6021);
    pub const RayQueryGetIntersectionGeometryIndexKHR: Self = Self(6022);
    pub const RayQueryGetIntersectionPrimitiveIndexKHR: Self = Self(6023);
    pub const RayQueryGetIntersectionBarycentricsKHR: Self = Self(6024);
    pub const RayQueryGetIntersectionFrontFaceKHR: Self = Self(6025);
    pub const RayQueryGetIntersectionCandidateAABBOpaqueKHR: Self = Self(6026);
    pub const RayQueryGetIntersectionObjectRayDirectionKHR: Self = Self(6027);
    pub const RayQueryGetIntersectionObjectRayOriginKHR: Self = Self(6028);
    pub const RayQueryGetWorldRayDirectionKHR: Self = Self(6029);
    pub const RayQueryGetWorldRayOriginKHR: Self = Self(6030);
    pub const RayQueryGetIntersectionObjectToWorldKHR: Self = Self(6031);
    pub const RayQueryGetIntersectionWorldToObjectKHR: Self = Self(6032);
    pub const AtomicFAddEXT: Self = Self(6035);
    pub const TypeBufferSurfaceINTEL: Self = Self(6086);
    pub const TypeStructContinuedINTEL: Self = Self(6090);
    pub const ConstantCompositeContinuedINTEL: Self = Self(6091);
    pub const SpecConstantCompositeContinuedINTEL: Self = Self(6092);
    pub const CompositeConstructContinuedINTEL: Self = Self(6096);
    pub const ConvertFToBF16INTEL: Self = Self(6116);
    pub const ConvertBF16ToFINTEL: Self = Self(6117);
    pub const ControlBarrierArriveEXT: Self = Self(6142);
    pub const ControlBarrierArriveINTEL: Self = Self(6142);
    pub const ControlBarrierWaitEXT: Self = Self(6143);
    pub const ControlBarrierWaitINTEL: Self = Self(6143);
    pub const ArithmeticFenceEXT: Self = Self(6145);
    pub const TaskSequenceCreateALTERA: Self = Self(6163);
    pub const TaskSequenceCreateINTEL: Self = Self(6163);
    pub const TaskSequenceAsyncALTERA: Self = Self(6164);
    pub const TaskSequenceAsyncINTEL: Self = Self(6164);
    pub const TaskSequenceGetALTERA: Self = Self(6165);
    pub const TaskSequenceGetINTEL: Self = Self(6165);
    pub const TaskSequenceReleaseALTERA: Self = Self(6166);
    pub const TaskSequenceReleaseINTEL: Self = Self(6166);
    pub const TypeTaskSequenceALTERA: Self = Self(6199);
    pub const TypeTaskSequenceINTEL: Self = Self(6199);
    pub const SubgroupBlockPrefetchINTEL: Self = Self(6221);
    pub const Subgroup2DBlockLoadINTEL: Self = Self(6231);
    pub const Subgroup2DBlockLoadTransformINTEL: Self = Self(6232);
    pub const Subgroup2DBlockLoadTransposeINTEL: Self = Self(6233);
    pub const Subgroup2DBlockPrefetchINTEL: Self = Self(6234);
    pub const Subgroup2DBlockStoreINTEL: Self = Self(6235);
    pub const SubgroupMatrixMultiplyAccumulateINTEL: Self = Self(6237);
    pub const BitwiseFunctionINTEL: Self = Self(6242);
    pub const UntypedVariableLengthArrayINTEL: Self = Self(6244);
    pub const ConditionalExtensionINTEL: Self = Self(6248);
    pub const ConditionalEntryPointINTEL: Self = Self(6249);
    pub const ConditionalCapabilityINTEL: Self = Self(6250);
    pub const SpecConstantTargetINTEL: Self = Self(6251);
    pub const SpecConstantArchitectureINTEL: Self = Self(6252);
    pub const SpecConstantCapabilitiesINTEL: Self = Self(6253);
    pub const ConditionalCopyObjectINTEL: Self = Self(6254);
    pub const PredicatedLoadINTEL: Self = Self(6258);
    pub const PredicatedStoreINTEL: Self = Self(6259);
    pub const GroupIMulKHR: Self = Self(6401);
    pub const GroupFMulKHR: Self = Self(6402);
    pub const GroupBitwiseAndKHR: Self = Self(6403);
    pub const GroupBitwiseOrKHR: Self = Self(6404);
    pub const GroupBitwiseXorKHR: Self = Self(6405);
    pub const GroupLogicalAndKHR: Self = Self(6406);
    pub const GroupLogicalOrKHR: Self = Self(6407);
    pub const GroupLogicalXorKHR: Self = Self(6408);
    pub const RoundFToTF32INTEL: Self = Self(6426);
    pub const MaskedGatherINTEL: Self = Self(6428);
    pub const MaskedScatterINTEL: Self = Self(6429);
    pub const ConvertHandleToImageINTEL: Self = Self(6529);
    pub const ConvertHandleToSamplerINTEL: Self = Self(6530);
    pub const ConvertHandleToSampledImageINTEL: Self = Self(6531);
    pub const FDot2MixAcc32VALVE: Self = Self(6916);
    pub const FDot2MixAcc16VALVE: Self = Self(6917);
    pub const FDot4MixAcc32VALVE: Self = Self(6918);
}
pub(crate) static OPCODE_RANKS: [u16; 6919] = ranks(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 41, 42, 43, 44, 45, 46, 48, 49, 50, 51, 52, 54, 55, 56, 57, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 77, 78, 79, 80, 81, 82, 83, 84, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 207, 208, 209, 210, 211, 212, 213, 214, 215, 218, 219, 220, 221, 224, 225, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 259, 260, 261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 274, 275, 276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286, 287, 288, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334, 335, 336, 337, 338, 339, 340, 341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364, 365, 366, 400, 401, 402, 403, 4160, 4161, 4162, 4163, 4164, 4165, 4166, 4181, 4182, 4183, 4184, 4185, 4186, 4190, 4195, 4416, 4417, 4418, 4419, 4420, 4421, 4422, 4423, 4424, 4425, 4426, 4427, 4428, 4429, 4430, 4431, 4432, 4433, 4434, 4445, 4446, 4447, 4448, 4449, 4450, 4451, 4452, 4453, 4454, 4455, 4456, 4457, 4458, 4459, 4460, 4461, 4462, 4463, 4472, 4473, 4474, 4475, 4476, 4477, 4479, 4480, 4481, 4482, 4483, 4497, 4500, 4501, 4502, 4503, 4540, 4541, 4542, 4545, 5000, 5001, 5002, 5003, 5004, 5005, 5006, 5007, 5011, 5012, 5056, 5074, 5075, 5076, 5078, 5090, 5101, 5103, 5104, 5110, 5111, 5115, 5119, 5121, 5126, 5127, 5129, 5147, 5148, 5158, 5159, 5249, 5250, 5251, 5252, 5253, 5254, 5255, 5256, 5257, 5258, 5259, 5260, 5261, 5262, 5263, 5264, 5265, 5266, 5267, 5268, 5269, 5270, 5271, 5272, 5273, 5274, 5275, 5276, 5277, 5278, 5279, 5280, 5281, 5283, 5288, 5289, 5290, 5291, 5292, 5293, 5294, 5295, 5296, 5299, 5300, 5301, 5302, 5303, 5304, 5305, 5306, 5307, 5308, 5309, 5310, 5311, 5312, 5313, 5314, 5315, 5316, 5317, 5318, 5319, 5320, 5321, 5322, 5323, 5324, 5325, 5326, 5327, 5328, 5329, 5330, 5331, 5332, 5333, 5334, 5335, 5336, 5337, 5338, 5339, 5340, 5341, 5344, 5345, 5346, 5347, 5348, 5349, 5350, 5351, 5352, 5358, 5359, 5360, 5361, 5362, 5363, 5364, 5365, 5366, 5367, 5368, 5369, 5370, 5371, 5372, 5373, 5374, 5375, 5376, 5377, 5378, 5379, 5380, 5381, 5382, 5384, 5390, 5391, 5392, 5393, 5394, 5395, 5396, 5397, 5398, 5427, 5428, 5429, 5430, 5431, 5432, 5433, 5434, 5435, 5436, 5437, 5438, 5439, 5571, 5572, 5573, 5574, 5575, 5576, 5577, 5578, 5580, 5581, 5585, 5586, 5587, 5588, 5589, 5590, 5591, 5592, 5593, 5594, 5595, 5596, 5597, 5598, 5600, 5601, 5609, 5610, 5611, 5614, 5615, 5630, 5631, 5632, 5633, 5699, 5700, 5701, 5702, 5703, 5704, 5705, 5706, 5707, 5708, 5709, 5710, 5711, 5712, 5713, 5714, 5715, 5716, 5717, 5718, 5719, 5720, 5721, 5722, 5723, 5724, 5725, 5726, 5727, 5728, 5729, 5730, 5731, 5732, 5733, 5734, 5735, 5736, 5737, 5738, 5739, 5740, 5741, 5742, 5743, 5744, 5745, 5746, 5747, 5748, 5749, 5750, 5751, 5752, 5753, 5754, 5755, 5756, 5757, 5758, 5759, 5760, 5761, 5762, 5763, 5764, 5765, 5766, 5767, 5768, 5769, 5770, 5771, 5772, 5773, 5774, 5775, 5776, 5777, 5778, 5779, 5780, 5781, 5782, 5783, 5784, 5785, 5786, 5787, 5788, 5789, 5790, 5791, 5792, 5793, 5794, 5795, 5796, 5797, 5798, 5799, 5800, 5801, 5802, 5803, 5804, 5805, 5806, 5807, 5808, 5809, 5810, 5811, 5812, 5813, 5814, 5815, 5816, 5818, 5819, 5820, 5840, 5841, 5842, 5843, 5846, 5847, 5848, 5849, 5850, 5851, 5852, 5853, 5854, 5855, 5856, 5857, 5858, 5859, 5860, 5861, 5862, 5863, 5864, 5865, 5866, 5867, 5868, 5869, 5870, 5871, 5872, 5873, 5874, 5875, 5876, 5877, 5878, 5879, 5880, 5881, 5882, 5887, 5911, 5912, 5913, 5923, 5924, 5925, 5926, 5927, 5928, 5929, 5930, 5931, 5932, 5933, 5934, 5938, 5946, 5947, 5949, 6016, 6017, 6018, 6019, 6020, 6021, 6022, 6023, 6024, 6025, 6026, 6027, 6028, 6029, 6030, 6031, 6032, 6035, 6086, 6090, 6091, 6092, 6096, 6116, 6117, 6142, 6143, 6145, 6163, 6164, 6165, 6166, 6199, 6221, 6231, 6232, 6233, 6234, 6235, 6237, 6242, 6244, 6248, 6249, 6250, 6251, 6252, 6253, 6254, 6258, 6259, 6401, 6402, 6403, 6404, 6405, 6406, 6407, 6408, 6426, 6428, 6429, 6529, 6530, 6531, 6916, 6917, 6918]);
pub(crate) static INSTRUCTIONS: [InstructionInfo; 876] = [
    instruction("OpNop", &[], 0, Class::Miscellaneous, &[], Needs::NOTHING),
    instruction("OpUndef", &[], 1, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpSourceContinued", &[], 2, Class::Debug, &[operand(Kind::LiteralString, One, "Continued Source")], Needs::NOTHING),
    instruction("OpSource", &[], 3, Class::Debug, &[operand(Kind::SourceLanguage, One, ""), operand(Kind::LiteralInteger, One, "Version"), operand(Kind::IdRef, Optional, "File"), operand(Kind::LiteralString, Optional, "Source")], Needs::NOTHING),
    instruction("OpSourceExtension", &[], 4, Class::Debug, &[operand(Kind::LiteralString, One, "Extension")], Needs::NOTHING),
    instruction("OpName", &[], 5, Class::Debug, &[operand(Kind::IdRef, One, "Target"), operand(Kind::LiteralString, One, "Name")], Needs::NOTHING),
    instruction("OpMemberName", &[], 6, Class::Debug, &[operand(Kind::IdRef, One, "Type"), operand(Kind::LiteralInteger, One, "Member"), operand(Kind::LiteralString, One, "Name")], Needs::NOTHING),
    instruction("OpString", &[], 7, Class::Debug, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralString, One, "String")], Needs::NOTHING),
    instruction("OpLine", &[], 8, Class::Debug, &[operand(Kind::IdRef, One, "File"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column")], Needs::NOTHING),
    instruction("OpExtension", &[], 10, Class::Extension, &[operand(Kind::LiteralString, One, "Name")], Needs::NOTHING),
    instruction("OpExtInstImport", &[], 11, Class::Extension, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralString, One, "Name")], Needs::NOTHING),
    instruction("OpExtInst", &[], 12, Class::Extension, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Set"), operand(Kind::LiteralExtInstInteger, One, "Instruction"), operand(Kind::IdRef, Many, "Operand 1")], Needs::NOTHING),
    instruction("OpMemoryModel", &[], 14, Class::ModeSetting, &[operand(Kind::AddressingModel, One, ""), operand(Kind::MemoryModel, One, "")], Needs::NOTHING),
    instruction("OpEntryPoint", &[], 15, Class::ModeSetting, &[operand(Kind::ExecutionModel, One, ""), operand(Kind::IdRef, One, "Entry Point"), operand(Kind::LiteralString, One, "Name"), operand(Kind::IdRef, Many, "Interface")], Needs::NOTHING),
    instruction("OpExecutionMode", &[], 16, Class::ModeSetting, &[operand(Kind::IdRef, One, "Entry Point"), operand(Kind::ExecutionMode, One, "Mode")], Needs::NOTHING),
    instruction("OpCapability", &[], 17, Class::ModeSetting, &[operand(Kind::Capability, One, "Capability")], Needs::NOTHING),
    instruction("OpTypeVoid", &[], 19, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpTypeBool", &[], 20, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpTypeInt", &[], 21, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "Width"), operand(Kind::LiteralInteger, One, "Signedness")], Needs::NOTHING),
    instruction("OpTypeFloat", &[], 22, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "Width"), operand(Kind::FPEncoding, Optional, "Floating Point Encoding")], Needs::NOTHING),
    instruction("OpTypeVector", &[], 23, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Component Type"), operand(Kind::LiteralInteger, One, "Component Count")], Needs::NOTHING),
    instruction("OpTypeMatrix", &[], 24, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Column Type"), operand(Kind::LiteralInteger, One, "Column Count")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpTypeImage", &[], 25, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Type"), operand(Kind::Dim, One, ""), operand(Kind::LiteralInteger, One, "Depth"), operand(Kind::LiteralInteger, One, "Arrayed"), operand(Kind::LiteralInteger, One, "MS"), operand(Kind::LiteralInteger, One, "Sampled"), operand(Kind::ImageFormat, One, ""), operand(Kind::AccessQualifier, Optional, "")], Needs::NOTHING),
    instruction("OpTypeSampler", &[], 26, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpTypeSampledImage", &[], 27, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image Type")], Needs::NOTHING),
    instruction("OpTypeArray", &[], 28, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Element Type"), operand(Kind::IdRef, One, "Length")], Needs::NOTHING),
    instruction("OpTypeRuntimeArray", &[], 29, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Element Type")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpTypeStruct", &[], 30, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "Member 0 type")], Needs::NOTHING),
    instruction("OpTypeOpaque", &[], 31, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralString, One, "The name of the opaque type.")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpTypePointer", &[], 32, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::StorageClass, One, ""), operand(Kind::IdRef, One, "Type")], Needs::NOTHING),
    instruction("OpTypeFunction", &[], 33, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Return Type"), operand(Kind::IdRef, Many, "Parameter 0 Type")], Needs::NOTHING),
    instruction("OpTypeEvent", &[], 34, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpTypeDeviceEvent", &[], 35, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpTypeReserveId", &[], 36, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpTypeQueue", &[], 37, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpTypePipe", &[], 38, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::AccessQualifier, One, "Qualifier")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpTypeForwardPointer", &[], 39, Class::TypeDeclaration, &[operand(Kind::IdRef, One, "Pointer Type"), operand(Kind::StorageClass, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses, Capability::PhysicalStorageBufferAddresses], &[])),
    instruction("OpConstantTrue", &[], 41, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpConstantFalse", &[], 42, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpConstant", &[], 43, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralContextDependentNumber, One, "Value")], Needs::NOTHING),
    instruction("OpConstantComposite", &[], 44, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "Constituents")], Needs::NOTHING),
    instruction("OpConstantSampler", &[], 45, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::SamplerAddressingMode, One, ""), operand(Kind::LiteralInteger, One, "Param"), operand(Kind::SamplerFilterMode, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::LiteralSampler], &[])),
    instruction("OpConstantNull", &[], 46, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpSpecConstantTrue", &[], 48, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpSpecConstantFalse", &[], 49, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpSpecConstant", &[], 50, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralContextDependentNumber, One, "Value")], Needs::NOTHING),
    instruction("OpSpecConstantComposite", &[], 51, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "Constituents")], Needs::NOTHING),
    instruction("OpSpecConstantOp", &[], 52, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralSpecConstantOpInteger, One, "Opcode")], Needs::NOTHING),
    instruction("OpFunction", &[], 54, Class::Function, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::FunctionControl, One, ""), operand(Kind::IdRef, One, "Function Type")], Needs::NOTHING),
    instruction("OpFunctionParameter", &[], 55, Class::Function, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpFunctionEnd", &[], 56, Class::Function, &[], Needs::NOTHING),
    instruction("OpFunctionCall", &[], 57, Class::Function, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Function"), operand(Kind::IdRef, Many, "Argument 0")], Needs::NOTHING),
    instruction("OpVariable", &[], 59, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::StorageClass, One, ""), operand(Kind::IdRef, Optional, "Initializer")], Needs::NOTHING),
    instruction("OpImageTexelPointer", &[], 60, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Sample")], Needs::NOTHING),
    instruction("OpLoad", &[], 61, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::MemoryAccess, Optional, "")], Needs::NOTHING),
    instruction("OpStore", &[], 62, Class::Memory, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Object"), operand(Kind::MemoryAccess, Optional, "")], Needs::NOTHING),
    instruction("OpCopyMemory", &[], 63, Class::Memory, &[operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, One, "Source"), operand(Kind::MemoryAccess, Optional, ""), operand(Kind::MemoryAccess, Optional, "")], Needs::NOTHING),
    instruction("OpCopyMemorySized", &[], 64, Class::Memory, &[operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Size"), operand(Kind::MemoryAccess, Optional, ""), operand(Kind::MemoryAccess, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses, Capability::UntypedPointersKHR], &[])),
    instruction("OpAccessChain", &[], 65, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, Many, "Indexes")], Needs::NOTHING),
    instruction("OpInBoundsAccessChain", &[], 66, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, Many, "Indexes")], Needs::NOTHING),
    instruction("OpPtrAccessChain", &[], 67, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Element"), operand(Kind::IdRef, Many, "Indexes")], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses, Capability::VariablePointers, Capability::VariablePointersStorageBuffer, Capability::PhysicalStorageBufferAddresses], &[])),
    instruction("OpArrayLength", &[], 68, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Structure"), operand(Kind::LiteralInteger, One, "Array member")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpGenericPtrMemSemantics", &[], 69, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpInBoundsPtrAccessChain", &[], 70, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Element"), operand(Kind::IdRef, Many, "Indexes")], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses], &[])),
    instruction("OpDecorate", &[], 71, Class::Annotation, &[operand(Kind::IdRef, One, "Target"), operand(Kind::Decoration, One, "")], Needs::NOTHING),
    instruction("OpMemberDecorate", &[], 72, Class::Annotation, &[operand(Kind::IdRef, One, "Structure Type"), operand(Kind::LiteralInteger, One, "Member"), operand(Kind::Decoration, One, "")], Needs::NOTHING),
    instruction("OpDecorationGroup", &[], 73, Class::Annotation, &[operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpGroupDecorate", &[], 74, Class::Annotation, &[operand(Kind::IdRef, One, "Decoration Group"), operand(Kind::IdRef, Many, "Targets")], Needs::NOTHING),
    instruction("OpGroupMemberDecorate", &[], 75, Class::Annotation, &[operand(Kind::IdRef, One, "Decoration Group"), operand(Kind::PairIdRefLiteralInteger, Many, "Targets")], Needs::NOTHING),
    instruction("OpVectorExtractDynamic", &[], 77, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector"), operand(Kind::IdRef, One, "Index")], Needs::NOTHING),
    instruction("OpVectorInsertDynamic", &[], 78, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector"), operand(Kind::IdRef, One, "Component"), operand(Kind::IdRef, One, "Index")], Needs::NOTHING),
    instruction("OpVectorShuffle", &[], 79, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::LiteralInteger, Many, "Components")], Needs::NOTHING),
    instruction("OpCompositeConstruct", &[], 80, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "Constituents")], Needs::NOTHING),
    instruction("OpCompositeExtract", &[], 81, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Composite"), operand(Kind::LiteralInteger, Many, "Indexes")], Needs::NOTHING),
    instruction("OpCompositeInsert", &[], 82, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Object"), operand(Kind::IdRef, One, "Composite"), operand(Kind::LiteralInteger, Many, "Indexes")], Needs::NOTHING),
    instruction("OpCopyObject", &[], 83, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], Needs::NOTHING),
    instruction("OpTranspose", &[], 84, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpSampledImage", &[], 86, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Sampler")], Needs::NOTHING),
    instruction("OpImageSampleImplicitLod", &[], 87, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageSampleExplicitLod", &[], 88, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, One, "")], Needs::NOTHING),
    instruction("OpImageSampleDrefImplicitLod", &[], 89, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageSampleDrefExplicitLod", &[], 90, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageSampleProjImplicitLod", &[], 91, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageSampleProjExplicitLod", &[], 92, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageSampleProjDrefImplicitLod", &[], 93, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageSampleProjDrefExplicitLod", &[], 94, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageFetch", &[], 95, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], Needs::NOTHING),
    instruction("OpImageGather", &[], 96, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Component"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageDrefGather", &[], 97, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpImageRead", &[], 98, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], Needs::NOTHING),
    instruction("OpImageWrite", &[], 99, Class::Image, &[operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Texel"), operand(Kind::ImageOperands, Optional, "")], Needs::NOTHING),
    instruction("OpImage", &[], 100, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image")], Needs::NOTHING),
    instruction("OpImageQueryFormat", &[], 101, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpImageQueryOrder", &[], 102, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpImageQuerySizeLod", &[], 103, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Level of Detail")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::ImageQuery], &[])),
    instruction("OpImageQuerySize", &[], 104, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::ImageQuery], &[])),
    instruction("OpImageQueryLod", &[], 105, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate")], needs(Version::V1_0, Version::NEVER, &[Capability::ImageQuery], &[])),
    instruction("OpImageQueryLevels", &[], 106, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::ImageQuery], &[])),
    instruction("OpImageQuerySamples", &[], 107, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel, Capability::ImageQuery], &[])),
    instruction("OpConvertFToU", &[], 109, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Float Value")], Needs::NOTHING),
    instruction("OpConvertFToS", &[], 110, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Float Value")], Needs::NOTHING),
    instruction("OpConvertSToF", &[], 111, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Signed Value")], Needs::NOTHING),
    instruction("OpConvertUToF", &[], 112, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Unsigned Value")], Needs::NOTHING),
    instruction("OpUConvert", &[], 113, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Unsigned Value")], Needs::NOTHING),
    instruction("OpSConvert", &[], 114, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Signed Value")], Needs::NOTHING),
    instruction("OpFConvert", &[], 115, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Float Value")], Needs::NOTHING),
    instruction("OpQuantizeToF16", &[], 116, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpConvertPtrToU", &[], 117, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses, Capability::PhysicalStorageBufferAddresses], &[])),
    instruction("OpSatConvertSToU", &[], 118, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Signed Value")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpSatConvertUToS", &[], 119, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Unsigned Value")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpConvertUToPtr", &[], 120, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Integer Value")], needs(Version::V1_0, Version::NEVER, &[Capability::Addresses, Capability::PhysicalStorageBufferAddresses], &[])),
    instruction("OpPtrCastToGeneric", &[], 121, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpGenericCastToPtr", &[], 122, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpGenericCastToPtrExplicit", &[], 123, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::StorageClass, One, "Storage")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpBitcast", &[], 124, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], Needs::NOTHING),
    instruction("OpSNegate", &[], 126, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], Needs::NOTHING),
    instruction("OpFNegate", &[], 127, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], Needs::NOTHING),
    instruction("OpIAdd", &[], 128, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFAdd", &[], 129, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpISub", &[], 130, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFSub", &[], 131, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpIMul", &[], 132, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFMul", &[], 133, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpUDiv", &[], 134, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSDiv", &[], 135, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFDiv", &[], 136, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpUMod", &[], 137, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSRem", &[], 138, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSMod", &[], 139, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFRem", &[], 140, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFMod", &[], 141, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpVectorTimesScalar", &[], 142, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector"), operand(Kind::IdRef, One, "Scalar")], Needs::NOTHING),
    instruction("OpMatrixTimesScalar", &[], 143, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix"), operand(Kind::IdRef, One, "Scalar")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpVectorTimesMatrix", &[], 144, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector"), operand(Kind::IdRef, One, "Matrix")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpMatrixTimesVector", &[], 145, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix"), operand(Kind::IdRef, One, "Vector")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpMatrixTimesMatrix", &[], 146, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "LeftMatrix"), operand(Kind::IdRef, One, "RightMatrix")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpOuterProduct", &[], 147, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2")], needs(Version::V1_0, Version::NEVER, &[Capability::Matrix], &[])),
    instruction("OpDot", &[], 148, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2")], Needs::NOTHING),
    instruction("OpIAddCarry", &[], 149, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpISubBorrow", &[], 150, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpUMulExtended", &[], 151, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSMulExtended", &[], 152, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpAny", &[], 154, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector")], Needs::NOTHING),
    instruction("OpAll", &[], 155, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector")], Needs::NOTHING),
    instruction("OpIsNan", &[], 156, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("OpIsInf", &[], 157, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("OpIsFinite", &[], 158, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpIsNormal", &[], 159, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpSignBitSet", &[], 160, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpLessOrGreater", &[], 161, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], needs(Version::V1_0, Version::V1_5, &[Capability::Kernel], &[])),
    instruction("OpOrdered", &[], 162, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpUnordered", &[], 163, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpLogicalEqual", &[], 164, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpLogicalNotEqual", &[], 165, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpLogicalOr", &[], 166, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpLogicalAnd", &[], 167, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpLogicalNot", &[], 168, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], Needs::NOTHING),
    instruction("OpSelect", &[], 169, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Condition"), operand(Kind::IdRef, One, "Object 1"), operand(Kind::IdRef, One, "Object 2")], Needs::NOTHING),
    instruction("OpIEqual", &[], 170, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpINotEqual", &[], 171, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpUGreaterThan", &[], 172, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSGreaterThan", &[], 173, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpUGreaterThanEqual", &[], 174, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSGreaterThanEqual", &[], 175, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpULessThan", &[], 176, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSLessThan", &[], 177, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpULessThanEqual", &[], 178, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpSLessThanEqual", &[], 179, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFOrdEqual", &[], 180, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFUnordEqual", &[], 181, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFOrdNotEqual", &[], 182, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFUnordNotEqual", &[], 183, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFOrdLessThan", &[], 184, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFUnordLessThan", &[], 185, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFOrdGreaterThan", &[], 186, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFUnordGreaterThan", &[], 187, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFOrdLessThanEqual", &[], 188, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFUnordLessThanEqual", &[], 189, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFOrdGreaterThanEqual", &[], 190, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpFUnordGreaterThanEqual", &[], 191, Class::RelationalandLogical, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpShiftRightLogical", &[], 194, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Shift")], Needs::NOTHING),
    instruction("OpShiftRightArithmetic", &[], 195, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Shift")], Needs::NOTHING),
    instruction("OpShiftLeftLogical", &[], 196, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Shift")], Needs::NOTHING),
    instruction("OpBitwiseOr", &[], 197, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpBitwiseXor", &[], 198, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpBitwiseAnd", &[], 199, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], Needs::NOTHING),
    instruction("OpNot", &[], 200, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], Needs::NOTHING),
    instruction("OpBitFieldInsert", &[], 201, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Insert"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Count")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::BitInstructions], &[])),
    instruction("OpBitFieldSExtract", &[], 202, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Count")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::BitInstructions], &[])),
    instruction("OpBitFieldUExtract", &[], 203, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Count")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::BitInstructions], &[])),
    instruction("OpBitReverse", &[], 204, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader, Capability::BitInstructions], &[])),
    instruction("OpBitCount", &[], 205, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base")], Needs::NOTHING),
    instruction("OpDPdx", &[], 207, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpDPdy", &[], 208, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpFwidth", &[], 209, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpDPdxFine", &[], 210, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::DerivativeControl], &[])),
    instruction("OpDPdyFine", &[], 211, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::DerivativeControl], &[])),
    instruction("OpFwidthFine", &[], 212, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::DerivativeControl], &[])),
    instruction("OpDPdxCoarse", &[], 213, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::DerivativeControl], &[])),
    instruction("OpDPdyCoarse", &[], 214, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::DerivativeControl], &[])),
    instruction("OpFwidthCoarse", &[], 215, Class::Derivative, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[Capability::DerivativeControl], &[])),
    instruction("OpEmitVertex", &[], 218, Class::Primitive, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    instruction("OpEndPrimitive", &[], 219, Class::Primitive, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Geometry], &[])),
    instruction("OpEmitStreamVertex", &[], 220, Class::Primitive, &[operand(Kind::IdRef, One, "Stream")], needs(Version::V1_0, Version::NEVER, &[Capability::GeometryStreams], &[])),
    instruction("OpEndStreamPrimitive", &[], 221, Class::Primitive, &[operand(Kind::IdRef, One, "Stream")], needs(Version::V1_0, Version::NEVER, &[Capability::GeometryStreams], &[])),
    instruction("OpControlBarrier", &[], 224, Class::Barrier, &[operand(Kind::IdScope, One, "Execution"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], Needs::NOTHING),
    instruction("OpMemoryBarrier", &[], 225, Class::Barrier, &[operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], Needs::NOTHING),
    instruction("OpAtomicLoad", &[], 227, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], Needs::NOTHING),
    instruction("OpAtomicStore", &[], 228, Class::Atomic, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicExchange", &[], 229, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicCompareExchange", &[], 230, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Equal"), operand(Kind::IdMemorySemantics, One, "Unequal"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Comparator")], Needs::NOTHING),
    instruction("OpAtomicCompareExchangeWeak", &[], 231, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Equal"), operand(Kind::IdMemorySemantics, One, "Unequal"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Comparator")], needs(Version::V1_0, Version::V1_3, &[Capability::Kernel], &[])),
    instruction("OpAtomicIIncrement", &[], 232, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], Needs::NOTHING),
    instruction("OpAtomicIDecrement", &[], 233, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], Needs::NOTHING),
    instruction("OpAtomicIAdd", &[], 234, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicISub", &[], 235, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicSMin", &[], 236, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicUMin", &[], 237, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicSMax", &[], 238, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicUMax", &[], 239, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicAnd", &[], 240, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicOr", &[], 241, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpAtomicXor", &[], 242, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpPhi", &[], 245, Class::ControlFlow, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::PairIdRefIdRef, Many, "Variable")], Needs::NOTHING),
    instruction("OpLoopMerge", &[], 246, Class::ControlFlow, &[operand(Kind::IdRef, One, "Merge Block"), operand(Kind::IdRef, One, "Continue Target"), operand(Kind::LoopControl, One, "")], Needs::NOTHING),
    instruction("OpSelectionMerge", &[], 247, Class::ControlFlow, &[operand(Kind::IdRef, One, "Merge Block"), operand(Kind::SelectionControl, One, "")], Needs::NOTHING),
    instruction("OpLabel", &[], 248, Class::ControlFlow, &[operand(Kind::IdResult, One, "")], Needs::NOTHING),
    instruction("OpBranch", &[], 249, Class::ControlFlow, &[operand(Kind::IdRef, One, "Target Label")], Needs::NOTHING),
    instruction("OpBranchConditional", &[], 250, Class::ControlFlow, &[operand(Kind::IdRef, One, "Condition"), operand(Kind::IdRef, One, "True Label"), operand(Kind::IdRef, One, "False Label"), operand(Kind::LiteralInteger, Many, "Branch weights")], Needs::NOTHING),
    instruction("OpSwitch", &[], 251, Class::ControlFlow, &[operand(Kind::IdRef, One, "Selector"), operand(Kind::IdRef, One, "Default"), operand(Kind::PairLiteralIntegerIdRef, Many, "Target")], Needs::NOTHING),
    instruction("OpKill", &[], 252, Class::ControlFlow, &[], needs(Version::V1_0, Version::NEVER, &[Capability::Shader], &[])),
    instruction("OpReturn", &[], 253, Class::ControlFlow, &[], Needs::NOTHING),
    instruction("OpReturnValue", &[], 254, Class::ControlFlow, &[operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("OpUnreachable", &[], 255, Class::ControlFlow, &[], Needs::NOTHING),
    instruction("OpLifetimeStart", &[], 256, Class::ControlFlow, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::LiteralInteger, One, "Size")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpLifetimeStop", &[], 257, Class::ControlFlow, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::LiteralInteger, One, "Size")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpGroupAsyncCopy", &[], 259, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Destination"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Num Elements"), operand(Kind::IdRef, One, "Stride"), operand(Kind::IdRef, One, "Event")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpGroupWaitEvents", &[], 260, Class::Group, &[operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Num Events"), operand(Kind::IdRef, One, "Events List")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpGroupAll", &[], 261, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Predicate")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupAny", &[], 262, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Predicate")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupBroadcast", &[], 263, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "LocalId")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupIAdd", &[], 264, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupFAdd", &[], 265, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupFMin", &[], 266, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupUMin", &[], 267, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupSMin", &[], 268, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupFMax", &[], 269, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupUMax", &[], 270, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpGroupSMax", &[], 271, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::V1_0, Version::NEVER, &[Capability::Groups], &[])),
    instruction("OpReadPipe", &[], 274, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpWritePipe", &[], 275, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpReservedReadPipe", &[], 276, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Reserve Id"), operand(Kind::IdRef, One, "Index"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpReservedWritePipe", &[], 277, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Reserve Id"), operand(Kind::IdRef, One, "Index"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpReserveReadPipePackets", &[], 278, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Num Packets"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpReserveWritePipePackets", &[], 279, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Num Packets"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpCommitReadPipe", &[], 280, Class::Pipe, &[operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Reserve Id"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpCommitWritePipe", &[], 281, Class::Pipe, &[operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Reserve Id"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpIsValidReserveId", &[], 282, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Reserve Id")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpGetNumPipePackets", &[], 283, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpGetMaxPipePackets", &[], 284, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpGroupReserveReadPipePackets", &[], 285, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Num Packets"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpGroupReserveWritePipePackets", &[], 286, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Num Packets"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpGroupCommitReadPipe", &[], 287, Class::Pipe, &[operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Reserve Id"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpGroupCommitWritePipe", &[], 288, Class::Pipe, &[operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Reserve Id"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::V1_0, Version::NEVER, &[Capability::Pipes], &[])),
    instruction("OpEnqueueMarker", &[], 291, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Queue"), operand(Kind::IdRef, One, "Num Events"), operand(Kind::IdRef, One, "Wait Events"), operand(Kind::IdRef, One, "Ret Event")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpEnqueueKernel", &[], 292, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Queue"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, One, "ND Range"), operand(Kind::IdRef, One, "Num Events"), operand(Kind::IdRef, One, "Wait Events"), operand(Kind::IdRef, One, "Ret Event"), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align"), operand(Kind::IdRef, Many, "Local Size")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpGetKernelNDrangeSubGroupCount", &[], 293, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "ND Range"), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpGetKernelNDrangeMaxSubGroupSize", &[], 294, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "ND Range"), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpGetKernelWorkGroupSize", &[], 295, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpGetKernelPreferredWorkGroupSizeMultiple", &[], 296, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpRetainEvent", &[], 297, Class::DeviceSideEnqueue, &[operand(Kind::IdRef, One, "Event")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpReleaseEvent", &[], 298, Class::DeviceSideEnqueue, &[operand(Kind::IdRef, One, "Event")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpCreateUserEvent", &[], 299, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpIsValidEvent", &[], 300, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Event")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpSetUserEventStatus", &[], 301, Class::DeviceSideEnqueue, &[operand(Kind::IdRef, One, "Event"), operand(Kind::IdRef, One, "Status")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpCaptureEventProfilingInfo", &[], 302, Class::DeviceSideEnqueue, &[operand(Kind::IdRef, One, "Event"), operand(Kind::IdRef, One, "Profiling Info"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpGetDefaultQueue", &[], 303, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpBuildNDRange", &[], 304, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "GlobalWorkSize"), operand(Kind::IdRef, One, "LocalWorkSize"), operand(Kind::IdRef, One, "GlobalWorkOffset")], needs(Version::V1_0, Version::NEVER, &[Capability::DeviceEnqueue], &[])),
    instruction("OpImageSparseSampleImplicitLod", &[], 305, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleExplicitLod", &[], 306, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleDrefImplicitLod", &[], 307, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleDrefExplicitLod", &[], 308, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, One, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleProjImplicitLod", &[], 309, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleProjExplicitLod", &[], 310, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleProjDrefImplicitLod", &[], 311, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseSampleProjDrefExplicitLod", &[], 312, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseFetch", &[], 313, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseGather", &[], 314, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Component"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseDrefGather", &[], 315, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "D~ref~"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpImageSparseTexelsResident", &[], 316, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Resident Code")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpNoLine", &[], 317, Class::Debug, &[], Needs::NOTHING),
    instruction("OpAtomicFlagTestAndSet", &[], 318, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpAtomicFlagClear", &[], 319, Class::Atomic, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], needs(Version::V1_0, Version::NEVER, &[Capability::Kernel], &[])),
    instruction("OpImageSparseRead", &[], 320, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::ImageOperands, Optional, "")], needs(Version::V1_0, Version::NEVER, &[Capability::SparseResidency], &[])),
    instruction("OpSizeOf", &[], 321, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::V1_1, Version::NEVER, &[Capability::Addresses], &[])),
    instruction("OpTypePipeStorage", &[], 322, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::V1_1, Version::NEVER, &[Capability::PipeStorage], &[])),
    instruction("OpConstantPipeStorage", &[], 323, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "Packet Size"), operand(Kind::LiteralInteger, One, "Packet Alignment"), operand(Kind::LiteralInteger, One, "Capacity")], needs(Version::V1_1, Version::NEVER, &[Capability::PipeStorage], &[])),
    instruction("OpCreatePipeFromPipeStorage", &[], 324, Class::Pipe, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pipe Storage")], needs(Version::V1_1, Version::NEVER, &[Capability::PipeStorage], &[])),
    instruction("OpGetKernelLocalSizeForSubgroupCount", &[], 325, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Subgroup Count"), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align")], needs(Version::V1_1, Version::NEVER, &[Capability::SubgroupDispatch], &[])),
    instruction("OpGetKernelMaxNumSubgroups", &[], 326, Class::DeviceSideEnqueue, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Invoke"), operand(Kind::IdRef, One, "Param"), operand(Kind::IdRef, One, "Param Size"), operand(Kind::IdRef, One, "Param Align")], needs(Version::V1_1, Version::NEVER, &[Capability::SubgroupDispatch], &[])),
    instruction("OpTypeNamedBarrier", &[], 327, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::V1_1, Version::NEVER, &[Capability::NamedBarrier], &[])),
    instruction("OpNamedBarrierInitialize", &[], 328, Class::Barrier, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Subgroup Count")], needs(Version::V1_1, Version::NEVER, &[Capability::NamedBarrier], &[])),
    instruction("OpMemoryNamedBarrier", &[], 329, Class::Barrier, &[operand(Kind::IdRef, One, "Named Barrier"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], needs(Version::V1_1, Version::NEVER, &[Capability::NamedBarrier], &[])),
    instruction("OpModuleProcessed", &[], 330, Class::Debug, &[operand(Kind::LiteralString, One, "Process")], needs(Version::V1_1, Version::NEVER, &[], &[])),
    instruction("OpExecutionModeId", &[], 331, Class::ModeSetting, &[operand(Kind::IdRef, One, "Entry Point"), operand(Kind::ExecutionMode, One, "Mode")], needs(Version::V1_2, Version::NEVER, &[], &[])),
    instruction("OpDecorateId", &[], 332, Class::Annotation, &[operand(Kind::IdRef, One, "Target"), operand(Kind::Decoration, One, "")], needs(Version::V1_2, Version::NEVER, &[], &[Extension::SPV_GOOGLE_hlsl_functionality1])),
    instruction("OpGroupNonUniformElect", &[], 333, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniform], &[])),
    instruction("OpGroupNonUniformAll", &[], 334, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Predicate")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformVote], &[])),
    instruction("OpGroupNonUniformAny", &[], 335, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Predicate")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformVote], &[])),
    instruction("OpGroupNonUniformAllEqual", &[], 336, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformVote], &[])),
    instruction("OpGroupNonUniformBroadcast", &[], 337, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Invocation Id")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformBroadcastFirst", &[], 338, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformBallot", &[], 339, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Predicate")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformInverseBallot", &[], 340, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformBallotBitExtract", &[], 341, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Index")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformBallotBitCount", &[], 342, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformBallotFindLSB", &[], 343, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformBallotFindMSB", &[], 344, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformBallot], &[])),
    instruction("OpGroupNonUniformShuffle", &[], 345, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Invocation Id")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformShuffle], &[])),
    instruction("OpGroupNonUniformShuffleXor", &[], 346, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Mask")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformShuffle], &[])),
    instruction("OpGroupNonUniformShuffleUp", &[], 347, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Delta")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformShuffleRelative], &[])),
    instruction("OpGroupNonUniformShuffleDown", &[], 348, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Delta")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformShuffleRelative], &[])),
    instruction("OpGroupNonUniformIAdd", &[], 349, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformFAdd", &[], 350, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformIMul", &[], 351, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformFMul", &[], 352, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformSMin", &[], 353, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformUMin", &[], 354, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformFMin", &[], 355, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformSMax", &[], 356, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformUMax", &[], 357, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformFMax", &[], 358, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformBitwiseAnd", &[], 359, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformBitwiseOr", &[], 360, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformBitwiseXor", &[], 361, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformLogicalAnd", &[], 362, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformLogicalOr", &[], 363, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformLogicalXor", &[], 364, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformArithmetic, Capability::GroupNonUniformClustered, Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpGroupNonUniformQuadBroadcast", &[], 365, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Index")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformQuad], &[])),
    instruction("OpGroupNonUniformQuadSwap", &[], 366, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Direction")], needs(Version::V1_3, Version::NEVER, &[Capability::GroupNonUniformQuad], &[])),
    instruction("OpCopyLogical", &[], 400, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    instruction("OpPtrEqual", &[], 401, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    instruction("OpPtrNotEqual", &[], 402, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::V1_4, Version::NEVER, &[], &[])),
    instruction("OpPtrDiff", &[], 403, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::V1_4, Version::NEVER, &[Capability::Addresses, Capability::VariablePointers, Capability::VariablePointersStorageBuffer], &[])),
    instruction("OpColorAttachmentReadEXT", &[], 4160, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Attachment"), operand(Kind::IdRef, Optional, "Sample")], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageColorReadAccessEXT], &[])),
    instruction("OpDepthAttachmentReadEXT", &[], 4161, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Optional, "Sample")], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageDepthReadAccessEXT], &[])),
    instruction("OpStencilAttachmentReadEXT", &[], 4162, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Optional, "Sample")], needs(Version::NEVER, Version::NEVER, &[Capability::TileImageStencilReadAccessEXT], &[])),
    instruction("OpTypeTensorARM", &[], 4163, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Element Type"), operand(Kind::IdRef, Optional, "Rank"), operand(Kind::IdRef, Optional, "Shape")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    instruction("OpTensorReadARM", &[], 4164, Class::Tensor, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Tensor"), operand(Kind::IdRef, One, "Coordinates"), operand(Kind::TensorOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    instruction("OpTensorWriteARM", &[], 4165, Class::Tensor, &[operand(Kind::IdRef, One, "Tensor"), operand(Kind::IdRef, One, "Coordinates"), operand(Kind::IdRef, One, "Object"), operand(Kind::TensorOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    instruction("OpTensorQuerySizeARM", &[], 4166, Class::Tensor, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Tensor"), operand(Kind::IdRef, One, "Dimension")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorsARM], &[])),
    instruction("OpGraphConstantARM", &[], 4181, Class::Graph, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "GraphConstantID")], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpGraphEntryPointARM", &[], 4182, Class::Graph, &[operand(Kind::IdRef, One, "Graph"), operand(Kind::LiteralString, One, "Name"), operand(Kind::IdRef, Many, "Interface")], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpGraphARM", &[], 4183, Class::Graph, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpGraphInputARM", &[], 4184, Class::Graph, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "InputIndex"), operand(Kind::IdRef, Many, "ElementIndex")], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpGraphSetOutputARM", &[], 4185, Class::Graph, &[operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "OutputIndex"), operand(Kind::IdRef, Many, "ElementIndex")], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpGraphEndARM", &[], 4186, Class::Graph, &[], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpTypeGraphARM", &[], 4190, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "NumInputs"), operand(Kind::IdRef, Many, "InOutTypes")], needs(Version::NEVER, Version::NEVER, &[Capability::GraphARM], &[])),
    instruction("OpBitcastExtractEXT", &[], 4195, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Offset")], needs(Version::NEVER, Version::NEVER, &[Capability::BitcastExtractEXT], &[])),
    instruction("OpTerminateInvocation", &[], 4416, Class::ControlFlow, &[], needs(Version::V1_6, Version::NEVER, &[Capability::Shader], &[Extension::SPV_KHR_terminate_invocation])),
    instruction("OpTypeUntypedPointerKHR", &[], 4417, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::StorageClass, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpUntypedVariableKHR", &[], 4418, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::StorageClass, One, ""), operand(Kind::IdRef, Optional, "Data Type"), operand(Kind::IdRef, Optional, "Initializer")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpUntypedAccessChainKHR", &[], 4419, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, Many, "Indexes")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpUntypedInBoundsAccessChainKHR", &[], 4420, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, Many, "Indexes")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpSubgroupBallotKHR", &[], 4421, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Predicate")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupBallotKHR], &[Extension::SPV_KHR_shader_ballot])),
    instruction("OpSubgroupFirstInvocationKHR", &[], 4422, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupBallotKHR], &[Extension::SPV_KHR_shader_ballot])),
    instruction("OpUntypedPtrAccessChainKHR", &[], 4423, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Element"), operand(Kind::IdRef, Many, "Indexes")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpUntypedInBoundsPtrAccessChainKHR", &[], 4424, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Element"), operand(Kind::IdRef, Many, "Indexes")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpUntypedArrayLengthKHR", &[], 4425, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Structure"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::LiteralInteger, One, "Array member")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpUntypedPrefetchKHR", &[], 4426, Class::Memory, &[operand(Kind::IdRef, One, "Pointer Type"), operand(Kind::IdRef, One, "Num Bytes"), operand(Kind::IdRef, Optional, "RW"), operand(Kind::IdRef, Optional, "Locality"), operand(Kind::IdRef, Optional, "Cache Type")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpFmaKHR", &[], 4427, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2"), operand(Kind::IdRef, One, "Operand 3")], needs(Version::NEVER, Version::NEVER, &[Capability::FMAKHR], &[])),
    instruction("OpSubgroupAllKHR", &[], 4428, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Predicate")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupVoteKHR], &[Extension::SPV_KHR_subgroup_vote])),
    instruction("OpSubgroupAnyKHR", &[], 4429, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Predicate")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupVoteKHR], &[Extension::SPV_KHR_subgroup_vote])),
    instruction("OpSubgroupAllEqualKHR", &[], 4430, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Predicate")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupVoteKHR], &[Extension::SPV_KHR_subgroup_vote])),
    instruction("OpGroupNonUniformRotateKHR", &[], 4431, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Delta"), operand(Kind::IdRef, Optional, "ClusterSize")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupNonUniformRotateKHR], &[])),
    instruction("OpSubgroupReadInvocationKHR", &[], 4432, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Index")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupBallotKHR], &[Extension::SPV_KHR_shader_ballot])),
    instruction("OpExtInstWithForwardRefsKHR", &[], 4433, Class::Extension, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Set"), operand(Kind::LiteralExtInstInteger, One, "Instruction"), operand(Kind::IdRef, Many, "Operand 1")], needs(Version::NEVER, Version::NEVER, &[], &[Extension::SPV_KHR_relaxed_extended_instruction])),
    instruction("OpUntypedGroupAsyncCopyKHR", &[], 4434, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Execution"), operand(Kind::IdRef, One, "Destination"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Element Num Bytes"), operand(Kind::IdRef, One, "Num Elements"), operand(Kind::IdRef, One, "Stride"), operand(Kind::IdRef, One, "Event"), operand(Kind::MemoryAccess, Optional, "Destination Memory Operands"), operand(Kind::MemoryAccess, Optional, "Source Memory Operands")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedPointersKHR], &[])),
    instruction("OpTraceRayKHR", &[], 4445, Class::Reserved, &[operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_KHR_ray_tracing])),
    instruction("OpExecuteCallableKHR", &[], 4446, Class::Reserved, &[operand(Kind::IdRef, One, "SBT Index"), operand(Kind::IdRef, One, "Callable Data")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_KHR_ray_tracing])),
    instruction("OpConvertUToAccelerationStructureKHR", &[], 4447, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Accel")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR, Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_tracing, Extension::SPV_KHR_ray_query])),
    instruction("OpIgnoreIntersectionKHR", &[], 4448, Class::Reserved, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_KHR_ray_tracing])),
    instruction("OpTerminateRayKHR", &[], 4449, Class::Reserved, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingKHR], &[Extension::SPV_KHR_ray_tracing])),
    instruction("OpSDot", &["OpSDotKHR"], 4450, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::PackedVectorFormat, Optional, "Packed Vector Format")], needs(Version::V1_6, Version::NEVER, &[Capability::DotProduct], &[Extension::SPV_KHR_integer_dot_product])),
    instruction("OpUDot", &["OpUDotKHR"], 4451, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::PackedVectorFormat, Optional, "Packed Vector Format")], needs(Version::V1_6, Version::NEVER, &[Capability::DotProduct], &[Extension::SPV_KHR_integer_dot_product])),
    instruction("OpSUDot", &["OpSUDotKHR"], 4452, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::PackedVectorFormat, Optional, "Packed Vector Format")], needs(Version::V1_6, Version::NEVER, &[Capability::DotProduct], &[Extension::SPV_KHR_integer_dot_product])),
    instruction("OpSDotAccSat", &["OpSDotAccSatKHR"], 4453, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::IdRef, One, "Accumulator"), operand(Kind::PackedVectorFormat, Optional, "Packed Vector Format")], needs(Version::V1_6, Version::NEVER, &[Capability::DotProduct], &[Extension::SPV_KHR_integer_dot_product])),
    instruction("OpUDotAccSat", &["OpUDotAccSatKHR"], 4454, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::IdRef, One, "Accumulator"), operand(Kind::PackedVectorFormat, Optional, "Packed Vector Format")], needs(Version::V1_6, Version::NEVER, &[Capability::DotProduct], &[Extension::SPV_KHR_integer_dot_product])),
    instruction("OpSUDotAccSat", &["OpSUDotAccSatKHR"], 4455, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::IdRef, One, "Accumulator"), operand(Kind::PackedVectorFormat, Optional, "Packed Vector Format")], needs(Version::V1_6, Version::NEVER, &[Capability::DotProduct], &[Extension::SPV_KHR_integer_dot_product])),
    instruction("OpTypeCooperativeMatrixKHR", &[], 4456, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Component Type"), operand(Kind::IdScope, One, "Scope"), operand(Kind::IdRef, One, "Rows"), operand(Kind::IdRef, One, "Columns"), operand(Kind::IdRef, One, "Use")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixKHR], &[])),
    instruction("OpCooperativeMatrixLoadKHR", &[], 4457, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "MemoryLayout"), operand(Kind::IdRef, Optional, "Stride"), operand(Kind::MemoryAccess, Optional, "Memory Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixKHR], &[])),
    instruction("OpCooperativeMatrixStoreKHR", &[], 4458, Class::Memory, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Object"), operand(Kind::IdRef, One, "MemoryLayout"), operand(Kind::IdRef, Optional, "Stride"), operand(Kind::MemoryAccess, Optional, "Memory Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixKHR], &[])),
    instruction("OpCooperativeMatrixMulAddKHR", &[], 4459, Class::Arithmetic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::IdRef, One, "B"), operand(Kind::IdRef, One, "C"), operand(Kind::CooperativeMatrixOperands, Optional, "Cooperative Matrix Operands")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixKHR], &[])),
    instruction("OpCooperativeMatrixLengthKHR", &[], 4460, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Type")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixKHR], &[])),
    instruction("OpConstantCompositeReplicateEXT", &[], 4461, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::ReplicatedCompositesEXT], &[])),
    instruction("OpSpecConstantCompositeReplicateEXT", &[], 4462, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::ReplicatedCompositesEXT], &[])),
    instruction("OpCompositeConstructReplicateEXT", &[], 4463, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::ReplicatedCompositesEXT], &[])),
    instruction("OpTypeRayQueryKHR", &[], 4472, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryInitializeKHR", &[], 4473, Class::Reserved, &[operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "RayFlags"), operand(Kind::IdRef, One, "CullMask"), operand(Kind::IdRef, One, "RayOrigin"), operand(Kind::IdRef, One, "RayTMin"), operand(Kind::IdRef, One, "RayDirection"), operand(Kind::IdRef, One, "RayTMax")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryTerminateKHR", &[], 4474, Class::Reserved, &[operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGenerateIntersectionKHR", &[], 4475, Class::Reserved, &[operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "HitT")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryConfirmIntersectionKHR", &[], 4476, Class::Reserved, &[operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryProceedKHR", &[], 4477, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionTypeKHR", &[], 4479, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpImageSampleWeightedQCOM", &[], 4480, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Texture"), operand(Kind::IdRef, One, "Coordinates"), operand(Kind::IdRef, One, "Weights")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureSampleWeightedQCOM], &[])),
    instruction("OpImageBoxFilterQCOM", &[], 4481, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Texture"), operand(Kind::IdRef, One, "Coordinates"), operand(Kind::IdRef, One, "Box Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBoxFilterQCOM], &[])),
    instruction("OpImageBlockMatchSSDQCOM", &[], 4482, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, One, "Target Coordinates"), operand(Kind::IdRef, One, "Reference"), operand(Kind::IdRef, One, "Reference Coordinates"), operand(Kind::IdRef, One, "Block Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBlockMatchQCOM], &[])),
    instruction("OpImageBlockMatchSADQCOM", &[], 4483, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, One, "Target Coordinates"), operand(Kind::IdRef, One, "Reference"), operand(Kind::IdRef, One, "Reference Coordinates"), operand(Kind::IdRef, One, "Block Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBlockMatchQCOM], &[])),
    instruction("OpBitCastArrayQCOM", &[], 4497, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Source Array")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionQCOM], &[])),
    instruction("OpImageBlockMatchWindowSSDQCOM", &[], 4500, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target Sampled Image"), operand(Kind::IdRef, One, "Target Coordinates"), operand(Kind::IdRef, One, "Reference Sampled Image"), operand(Kind::IdRef, One, "Reference Coordinates"), operand(Kind::IdRef, One, "Block Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBlockMatch2QCOM], &[])),
    instruction("OpImageBlockMatchWindowSADQCOM", &[], 4501, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target Sampled Image"), operand(Kind::IdRef, One, "Target Coordinates"), operand(Kind::IdRef, One, "Reference Sampled Image"), operand(Kind::IdRef, One, "Reference Coordinates"), operand(Kind::IdRef, One, "Block Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBlockMatch2QCOM], &[])),
    instruction("OpImageBlockMatchGatherSSDQCOM", &[], 4502, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target Sampled Image"), operand(Kind::IdRef, One, "Target Coordinates"), operand(Kind::IdRef, One, "Reference Sampled Image"), operand(Kind::IdRef, One, "Reference Coordinates"), operand(Kind::IdRef, One, "Block Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBlockMatch2QCOM], &[])),
    instruction("OpImageBlockMatchGatherSADQCOM", &[], 4503, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target Sampled Image"), operand(Kind::IdRef, One, "Target Coordinates"), operand(Kind::IdRef, One, "Reference Sampled Image"), operand(Kind::IdRef, One, "Reference Coordinates"), operand(Kind::IdRef, One, "Block Size")], needs(Version::NEVER, Version::NEVER, &[Capability::TextureBlockMatch2QCOM], &[])),
    instruction("OpCompositeConstructCoopMatQCOM", &[], 4540, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Source Array")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionQCOM], &[])),
    instruction("OpCompositeExtractCoopMatQCOM", &[], 4541, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Source Cooperative Matrix")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionQCOM], &[])),
    instruction("OpExtractSubArrayQCOM", &[], 4542, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Source Array"), operand(Kind::IdRef, One, "index")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionQCOM], &[])),
    instruction("OpImageGatherQCOM", &[], 4545, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Component"), operand(Kind::IdRef, One, "Mode"), operand(Kind::ImageOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::ImageGatherLinearQCOM, Capability::ImageGatherExtendedModesQCOM], &[])),
    instruction("OpGroupIAddNonUniformAMD", &[], 5000, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupFAddNonUniformAMD", &[], 5001, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupFMinNonUniformAMD", &[], 5002, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupUMinNonUniformAMD", &[], 5003, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupSMinNonUniformAMD", &[], 5004, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupFMaxNonUniformAMD", &[], 5005, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupUMaxNonUniformAMD", &[], 5006, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpGroupSMaxNonUniformAMD", &[], 5007, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::Groups], &[Extension::SPV_AMD_shader_ballot])),
    instruction("OpFragmentMaskFetchAMD", &[], 5011, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate")], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentMaskAMD], &[Extension::SPV_AMD_shader_fragment_mask])),
    instruction("OpFragmentFetchAMD", &[], 5012, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Fragment Index")], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentMaskAMD], &[Extension::SPV_AMD_shader_fragment_mask])),
    instruction("OpReadClockKHR", &[], 5056, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Scope")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderClockKHR], &[])),
    instruction("OpAllocateNodePayloadsAMDX", &[], 5074, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Visibility"), operand(Kind::IdRef, One, "Payload Count"), operand(Kind::IdRef, One, "Node Index")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpEnqueueNodePayloadsAMDX", &[], 5075, Class::Reserved, &[operand(Kind::IdRef, One, "Payload Array")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpTypeNodePayloadArrayAMDX", &[], 5076, Class::Reserved, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload Type")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpFinishWritingNodePayloadAMDX", &[], 5078, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpNodePayloadArrayLengthAMDX", &[], 5090, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload Array")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpIsNodePayloadValidAMDX", &[], 5101, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload Type"), operand(Kind::IdRef, One, "Node Index")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpConstantStringAMDX", &[], 5103, Class::Reserved, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralString, One, "Literal String")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpSpecConstantStringAMDX", &[], 5104, Class::Reserved, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralString, One, "Literal String")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderEnqueueAMDX], &[])),
    instruction("OpGroupNonUniformQuadAllKHR", &[], 5110, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Predicate")], needs(Version::NEVER, Version::NEVER, &[Capability::QuadControlKHR], &[])),
    instruction("OpGroupNonUniformQuadAnyKHR", &[], 5111, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Predicate")], needs(Version::NEVER, Version::NEVER, &[Capability::QuadControlKHR], &[])),
    instruction("OpTypeBufferEXT", &[], 5115, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::StorageClass, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    instruction("OpBufferPointerEXT", &[], 5119, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Buffer")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    instruction("OpAbortKHR", &[], 5121, Class::ControlFlow, &[operand(Kind::IdRef, One, "Message Type"), operand(Kind::IdRef, One, "Message")], needs(Version::NEVER, Version::NEVER, &[Capability::AbortKHR], &[])),
    instruction("OpUntypedImageTexelPointerEXT", &[], 5126, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "ImageType"), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Sample")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    instruction("OpMemberDecorateIdEXT", &[], 5127, Class::Annotation, &[operand(Kind::IdRef, One, "Structure Type"), operand(Kind::LiteralInteger, One, "Member"), operand(Kind::Decoration, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    instruction("OpConstantSizeOfEXT", &[], 5129, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Type")], needs(Version::NEVER, Version::NEVER, &[Capability::DescriptorHeapEXT], &[])),
    instruction("OpConstantDataKHR", &[], 5147, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, Many, "Data")], needs(Version::NEVER, Version::NEVER, &[Capability::ConstantDataKHR], &[])),
    instruction("OpSpecConstantDataKHR", &[], 5148, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, Many, "Data")], needs(Version::NEVER, Version::NEVER, &[Capability::ConstantDataKHR], &[])),
    instruction("OpPoisonKHR", &[], 5158, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::PoisonFreezeKHR], &[])),
    instruction("OpFreezeKHR", &[], 5159, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::PoisonFreezeKHR], &[])),
    instruction("OpHitObjectRecordHitMotionNV", &[], 5249, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "InstanceId"), operand(Kind::IdRef, One, "PrimitiveId"), operand(Kind::IdRef, One, "GeometryIndex"), operand(Kind::IdRef, One, "Hit Kind"), operand(Kind::IdRef, One, "SBT Record Offset"), operand(Kind::IdRef, One, "SBT Record Stride"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "Current Time"), operand(Kind::IdRef, One, "HitObject Attributes")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectRecordHitWithIndexMotionNV", &[], 5250, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "InstanceId"), operand(Kind::IdRef, One, "PrimitiveId"), operand(Kind::IdRef, One, "GeometryIndex"), operand(Kind::IdRef, One, "Hit Kind"), operand(Kind::IdRef, One, "SBT Record Index"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "Current Time"), operand(Kind::IdRef, One, "HitObject Attributes")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectRecordMissMotionNV", &[], 5251, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "SBT Index"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "Current Time")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectGetWorldToObjectNV", &[], 5252, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetObjectToWorldNV", &[], 5253, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetObjectRayDirectionNV", &[], 5254, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetObjectRayOriginNV", &[], 5255, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectTraceRayMotionNV", &[], 5256, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "RayFlags"), operand(Kind::IdRef, One, "Cullmask"), operand(Kind::IdRef, One, "SBT Record Offset"), operand(Kind::IdRef, One, "SBT Record Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "Time"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectGetShaderRecordBufferHandleNV", &[], 5257, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetShaderBindingTableRecordIndexNV", &[], 5258, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectRecordEmptyNV", &[], 5259, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectTraceRayNV", &[], 5260, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "RayFlags"), operand(Kind::IdRef, One, "Cullmask"), operand(Kind::IdRef, One, "SBT Record Offset"), operand(Kind::IdRef, One, "SBT Record Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectRecordHitNV", &[], 5261, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "InstanceId"), operand(Kind::IdRef, One, "PrimitiveId"), operand(Kind::IdRef, One, "GeometryIndex"), operand(Kind::IdRef, One, "Hit Kind"), operand(Kind::IdRef, One, "SBT Record Offset"), operand(Kind::IdRef, One, "SBT Record Stride"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "HitObject Attributes")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectRecordHitWithIndexNV", &[], 5262, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "InstanceId"), operand(Kind::IdRef, One, "PrimitiveId"), operand(Kind::IdRef, One, "GeometryIndex"), operand(Kind::IdRef, One, "Hit Kind"), operand(Kind::IdRef, One, "SBT Record Index"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax"), operand(Kind::IdRef, One, "HitObject Attributes")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectRecordMissNV", &[], 5263, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "SBT Index"), operand(Kind::IdRef, One, "Origin"), operand(Kind::IdRef, One, "TMin"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "TMax")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectExecuteShaderNV", &[], 5264, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetCurrentTimeNV", &[], 5265, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetAttributesNV", &[], 5266, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Hit Object Attribute")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetHitKindNV", &[], 5267, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetPrimitiveIndexNV", &[], 5268, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetGeometryIndexNV", &[], 5269, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetInstanceIdNV", &[], 5270, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetInstanceCustomIndexNV", &[], 5271, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetWorldRayDirectionNV", &[], 5272, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetWorldRayOriginNV", &[], 5273, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetRayTMaxNV", &[], 5274, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectGetRayTMinNV", &[], 5275, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectIsEmptyNV", &[], 5276, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectIsHitNV", &[], 5277, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpHitObjectIsMissNV", &[], 5278, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpReorderThreadWithHitObjectNV", &[], 5279, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, Optional, "Hint"), operand(Kind::IdRef, Optional, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpReorderThreadWithHintNV", &[], 5280, Class::Reserved, &[operand(Kind::IdRef, One, "Hint"), operand(Kind::IdRef, One, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpTypeHitObjectNV", &[], 5281, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderNV], &[])),
    instruction("OpImageSampleFootprintNV", &[], 5283, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sampled Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Granularity"), operand(Kind::IdRef, One, "Coarse"), operand(Kind::ImageOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::ImageFootprintNV], &[Extension::SPV_NV_shader_image_footprint])),
    instruction("OpTypeVectorIdEXT", &["OpTypeCooperativeVectorNV"], 5288, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Component Type"), operand(Kind::IdRef, One, "Component Count")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorNV, Capability::LongVectorEXT], &[])),
    instruction("OpCooperativeVectorMatrixMulNV", &[], 5289, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::IdRef, One, "InputInterpretation"), operand(Kind::IdRef, One, "Matrix"), operand(Kind::IdRef, One, "MatrixOffset"), operand(Kind::IdRef, One, "MatrixInterpretation"), operand(Kind::IdRef, One, "M"), operand(Kind::IdRef, One, "K"), operand(Kind::IdRef, One, "MemoryLayout"), operand(Kind::IdRef, One, "Transpose"), operand(Kind::IdRef, Optional, "MatrixStride"), operand(Kind::CooperativeMatrixOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorNV], &[])),
    instruction("OpCooperativeVectorOuterProductAccumulateNV", &[], 5290, Class::Reserved, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "A"), operand(Kind::IdRef, One, "B"), operand(Kind::IdRef, One, "MemoryLayout"), operand(Kind::IdRef, One, "MatrixInterpretation"), operand(Kind::IdRef, Optional, "MatrixStride")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorTrainingNV], &[])),
    instruction("OpCooperativeVectorReduceSumAccumulateNV", &[], 5291, Class::Reserved, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "V")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorTrainingNV], &[])),
    instruction("OpCooperativeVectorMatrixMulAddNV", &[], 5292, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::IdRef, One, "InputInterpretation"), operand(Kind::IdRef, One, "Matrix"), operand(Kind::IdRef, One, "MatrixOffset"), operand(Kind::IdRef, One, "MatrixInterpretation"), operand(Kind::IdRef, One, "Bias"), operand(Kind::IdRef, One, "BiasOffset"), operand(Kind::IdRef, One, "BiasInterpretation"), operand(Kind::IdRef, One, "M"), operand(Kind::IdRef, One, "K"), operand(Kind::IdRef, One, "MemoryLayout"), operand(Kind::IdRef, One, "Transpose"), operand(Kind::IdRef, Optional, "MatrixStride"), operand(Kind::CooperativeMatrixOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorNV], &[])),
    instruction("OpCooperativeMatrixConvertNV", &["OpCooperativeMatrixConvertUseEXT"], 5293, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionsEXT, Capability::CooperativeMatrixConversionsNV], &[])),
    instruction("OpEmitMeshTasksEXT", &[], 5294, Class::Reserved, &[operand(Kind::IdRef, One, "Group Count X"), operand(Kind::IdRef, One, "Group Count Y"), operand(Kind::IdRef, One, "Group Count Z"), operand(Kind::IdRef, Optional, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[])),
    instruction("OpSetMeshOutputsEXT", &[], 5295, Class::Reserved, &[operand(Kind::IdRef, One, "Vertex Count"), operand(Kind::IdRef, One, "Primitive Count")], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingEXT], &[])),
    instruction("OpGroupNonUniformPartitionEXT", &["OpGroupNonUniformPartitionNV"], 5296, Class::NonUniform, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupNonUniformPartitionedEXT], &[])),
    instruction("OpWritePackedPrimitiveIndices4x8NV", &[], 5299, Class::Reserved, &[operand(Kind::IdRef, One, "Index Offset"), operand(Kind::IdRef, One, "Packed Indices")], needs(Version::NEVER, Version::NEVER, &[Capability::MeshShadingNV], &[Extension::SPV_NV_mesh_shader])),
    instruction("OpFetchMicroTriangleVertexPositionNV", &[], 5300, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "Instance Id"), operand(Kind::IdRef, One, "Geometry Index"), operand(Kind::IdRef, One, "Primitive Index"), operand(Kind::IdRef, One, "Barycentric")], needs(Version::NEVER, Version::NEVER, &[Capability::DisplacementMicromapNV], &[])),
    instruction("OpFetchMicroTriangleVertexBarycentricNV", &[], 5301, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "Instance Id"), operand(Kind::IdRef, One, "Geometry Index"), operand(Kind::IdRef, One, "Primitive Index"), operand(Kind::IdRef, One, "Barycentric")], needs(Version::NEVER, Version::NEVER, &[Capability::DisplacementMicromapNV], &[])),
    instruction("OpCooperativeVectorLoadNV", &[], 5302, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Offset"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorNV], &[])),
    instruction("OpCooperativeVectorStoreNV", &[], 5303, Class::Memory, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Object"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeVectorNV], &[])),
    instruction("OpHitObjectRecordFromQueryEXT", &[], 5304, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Ray Query"), operand(Kind::IdRef, One, "SBT Record Index"), operand(Kind::IdRef, One, "Hit Object Attributes"), operand(Kind::IdRef, Optional, "Hit Kind")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectRecordMissEXT", &[], 5305, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectRecordMissMotionEXT", &[], 5306, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Current Time")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectGetIntersectionTriangleVertexPositionsEXT", &[], 5307, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetRayFlagsEXT", &[], 5308, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectSetShaderBindingTableRecordIndexEXT", &[], 5309, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "SBT Record Index")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectReorderExecuteShaderEXT", &[], 5310, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, Optional, "Hint"), operand(Kind::IdRef, Optional, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectTraceReorderExecuteEXT", &[], 5311, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, Optional, "Hint"), operand(Kind::IdRef, Optional, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectTraceMotionReorderExecuteEXT", &[], 5312, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Current Time"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, Optional, "Hint"), operand(Kind::IdRef, Optional, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpTypeHitObjectEXT", &[], 5313, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpReorderThreadWithHintEXT", &[], 5314, Class::Reserved, &[operand(Kind::IdRef, One, "Hint"), operand(Kind::IdRef, One, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpReorderThreadWithHitObjectEXT", &[], 5315, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, Optional, "Hint"), operand(Kind::IdRef, Optional, "Bits")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectTraceRayEXT", &[], 5316, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectTraceRayMotionEXT", &[], 5317, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Acceleration Structure"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Current Time"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectRecordEmptyEXT", &[], 5318, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectExecuteShaderEXT", &[], 5319, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetCurrentTimeEXT", &[], 5320, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT, Capability::RayTracingMotionBlurNV], &[])),
    instruction("OpHitObjectGetAttributesEXT", &[], 5321, Class::Reserved, &[operand(Kind::IdRef, One, "Hit Object"), operand(Kind::IdRef, One, "Hit Object Attribute")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetHitKindEXT", &[], 5322, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetPrimitiveIndexEXT", &[], 5323, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetGeometryIndexEXT", &[], 5324, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetInstanceIdEXT", &[], 5325, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetInstanceCustomIndexEXT", &[], 5326, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetObjectRayOriginEXT", &[], 5327, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetObjectRayDirectionEXT", &[], 5328, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetWorldRayDirectionEXT", &[], 5329, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetWorldRayOriginEXT", &[], 5330, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetObjectToWorldEXT", &[], 5331, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetWorldToObjectEXT", &[], 5332, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetRayTMaxEXT", &[], 5333, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpReportIntersectionKHR", &["OpReportIntersectionNV"], 5334, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit"), operand(Kind::IdRef, One, "HitKind")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing])),
    instruction("OpIgnoreIntersectionNV", &[], 5335, Class::Reserved, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV], &[Extension::SPV_NV_ray_tracing])),
    instruction("OpTerminateRayNV", &[], 5336, Class::Reserved, &[], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV], &[Extension::SPV_NV_ray_tracing])),
    instruction("OpTraceNV", &[], 5337, Class::Reserved, &[operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "PayloadId")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV], &[Extension::SPV_NV_ray_tracing])),
    instruction("OpTraceMotionNV", &[], 5338, Class::Reserved, &[operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Time"), operand(Kind::IdRef, One, "PayloadId")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingMotionBlurNV], &[Extension::SPV_NV_ray_tracing_motion_blur])),
    instruction("OpTraceRayMotionNV", &[], 5339, Class::Reserved, &[operand(Kind::IdRef, One, "Accel"), operand(Kind::IdRef, One, "Ray Flags"), operand(Kind::IdRef, One, "Cull Mask"), operand(Kind::IdRef, One, "SBT Offset"), operand(Kind::IdRef, One, "SBT Stride"), operand(Kind::IdRef, One, "Miss Index"), operand(Kind::IdRef, One, "Ray Origin"), operand(Kind::IdRef, One, "Ray Tmin"), operand(Kind::IdRef, One, "Ray Direction"), operand(Kind::IdRef, One, "Ray Tmax"), operand(Kind::IdRef, One, "Time"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingMotionBlurNV], &[Extension::SPV_NV_ray_tracing_motion_blur])),
    instruction("OpRayQueryGetIntersectionTriangleVertexPositionsKHR", &[], 5340, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryPositionFetchKHR], &[])),
    instruction("OpTypeAccelerationStructureKHR", &["OpTypeAccelerationStructureNV"], 5341, Class::TypeDeclaration, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV, Capability::RayTracingKHR, Capability::RayQueryKHR, Capability::DisplacementMicromapNV], &[Extension::SPV_NV_ray_tracing, Extension::SPV_KHR_ray_tracing, Extension::SPV_KHR_ray_query, Extension::SPV_NV_displacement_micromap])),
    instruction("OpExecuteCallableNV", &[], 5344, Class::Reserved, &[operand(Kind::IdRef, One, "SBT Index"), operand(Kind::IdRef, One, "Callable DataId")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingNV], &[Extension::SPV_NV_ray_tracing])),
    instruction("OpRayQueryGetIntersectionClusterIdNV", &["OpRayQueryGetClusterIdNV"], 5345, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingClusterAccelerationStructureNV], &[])),
    instruction("OpHitObjectGetClusterIdNV", &[], 5346, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingClusterAccelerationStructureNV], &[])),
    instruction("OpHitObjectGetRayTMinEXT", &[], 5347, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetShaderBindingTableRecordIndexEXT", &[], 5348, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectGetShaderRecordBufferHandleEXT", &[], 5349, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectIsEmptyEXT", &[], 5350, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectIsHitEXT", &[], 5351, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpHitObjectIsMissEXT", &[], 5352, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::ShaderInvocationReorderEXT], &[])),
    instruction("OpTypeCooperativeMatrixNV", &[], 5358, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Component Type"), operand(Kind::IdScope, One, "Execution"), operand(Kind::IdRef, One, "Rows"), operand(Kind::IdRef, One, "Columns")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixNV], &[Extension::SPV_NV_cooperative_matrix])),
    instruction("OpCooperativeMatrixLoadNV", &[], 5359, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Stride"), operand(Kind::IdRef, One, "Column Major"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixNV], &[Extension::SPV_NV_cooperative_matrix])),
    instruction("OpCooperativeMatrixStoreNV", &[], 5360, Class::Reserved, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Object"), operand(Kind::IdRef, One, "Stride"), operand(Kind::IdRef, One, "Column Major"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixNV], &[Extension::SPV_NV_cooperative_matrix])),
    instruction("OpCooperativeMatrixMulAddNV", &[], 5361, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::IdRef, One, "B"), operand(Kind::IdRef, One, "C")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixNV], &[Extension::SPV_NV_cooperative_matrix])),
    instruction("OpCooperativeMatrixLengthNV", &[], 5362, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Type")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixNV], &[Extension::SPV_NV_cooperative_matrix])),
    instruction("OpCooperativeMatrixGetCoordinateEXT", &[], 5363, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix"), operand(Kind::IdRef, One, "Index")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixGetCoordinateEXT], &[])),
    instruction("OpBeginInvocationInterlockEXT", &[], 5364, Class::Reserved, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderSampleInterlockEXT, Capability::FragmentShaderPixelInterlockEXT, Capability::FragmentShaderShadingRateInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    instruction("OpEndInvocationInterlockEXT", &[], 5365, Class::Reserved, &[], needs(Version::NEVER, Version::NEVER, &[Capability::FragmentShaderSampleInterlockEXT, Capability::FragmentShaderPixelInterlockEXT, Capability::FragmentShaderShadingRateInterlockEXT], &[Extension::SPV_EXT_fragment_shader_interlock])),
    instruction("OpCooperativeMatrixReduceNV", &["OpCooperativeMatrixReduceEXT"], 5366, Class::Function, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix"), operand(Kind::CooperativeMatrixReduce, One, "Reduce"), operand(Kind::IdRef, One, "CombineFunc")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixReductionsEXT], &[])),
    instruction("OpCooperativeMatrixLoadTensorNV", &[], 5367, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Object"), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::MemoryAccess, One, "Memory Operand"), operand(Kind::TensorAddressingOperands, One, "Tensor Addressing Operands")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixTensorAddressingNV], &[])),
    instruction("OpCooperativeMatrixStoreTensorNV", &[], 5368, Class::Memory, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Object"), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::MemoryAccess, One, "Memory Operand"), operand(Kind::TensorAddressingOperands, One, "Tensor Addressing Operands")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixTensorAddressingNV], &[])),
    instruction("OpCooperativeMatrixPerElementOpNV", &["OpCooperativeMatrixPerElementOpEXT"], 5369, Class::Function, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix"), operand(Kind::IdRef, One, "Func"), operand(Kind::IdRef, Many, "Operands")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixPerElementOperationsEXT], &[])),
    instruction("OpTypeTensorLayoutNV", &[], 5370, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Dim"), operand(Kind::IdRef, One, "ClampMode")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTypeTensorViewNV", &[], 5371, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Dim"), operand(Kind::IdRef, One, "HasDimensions"), operand(Kind::IdRef, Many, "p")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpCreateTensorLayoutNV", &[], 5372, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorLayoutSetDimensionNV", &[], 5373, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::IdRef, Many, "Dim")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorLayoutSetStrideNV", &[], 5374, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::IdRef, Many, "Stride")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorLayoutSliceNV", &[], 5375, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::IdRef, Many, "Operands")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorLayoutSetClampValueNV", &[], 5376, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpCreateTensorViewNV", &[], 5377, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorViewSetDimensionNV", &[], 5378, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorView"), operand(Kind::IdRef, Many, "Dim")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorViewSetStrideNV", &[], 5379, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorView"), operand(Kind::IdRef, Many, "Stride")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpDemoteToHelperInvocation", &["OpDemoteToHelperInvocationEXT"], 5380, Class::ControlFlow, &[], needs(Version::V1_6, Version::NEVER, &[Capability::DemoteToHelperInvocation], &[])),
    instruction("OpIsHelperInvocationEXT", &[], 5381, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::DemoteToHelperInvocation], &[Extension::SPV_EXT_demote_to_helper_invocation])),
    instruction("OpTensorViewSetClipNV", &[], 5382, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorView"), operand(Kind::IdRef, One, "ClipRowOffset"), operand(Kind::IdRef, One, "ClipRowSpan"), operand(Kind::IdRef, One, "ClipColOffset"), operand(Kind::IdRef, One, "ClipColSpan")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpTensorLayoutSetBlockSizeNV", &[], 5384, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "TensorLayout"), operand(Kind::IdRef, Many, "BlockSize")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorAddressingNV], &[])),
    instruction("OpCooperativeMatrixTransposeNV", &[], 5390, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Matrix")], needs(Version::NEVER, Version::NEVER, &[Capability::CooperativeMatrixConversionsNV], &[])),
    instruction("OpConvertUToImageNV", &[], 5391, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpConvertUToSamplerNV", &[], 5392, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpConvertImageToUNV", &[], 5393, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpConvertSamplerToUNV", &[], 5394, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpConvertUToSampledImageNV", &[], 5395, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpConvertSampledImageToUNV", &[], 5396, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpSamplerImageAddressingModeNV", &[], 5397, Class::Reserved, &[operand(Kind::LiteralInteger, One, "Bit Width")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessTextureNV], &[])),
    instruction("OpRawAccessChainNV", &[], 5398, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Base"), operand(Kind::IdRef, One, "Byte stride"), operand(Kind::IdRef, One, "Element index"), operand(Kind::IdRef, One, "Byte offset"), operand(Kind::RawAccessChainOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::RawAccessChainsNV], &[])),
    instruction("OpRayQueryGetIntersectionSpherePositionNV", &[], 5427, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[])),
    instruction("OpRayQueryGetIntersectionSphereRadiusNV", &[], 5428, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[])),
    instruction("OpRayQueryGetIntersectionLSSPositionsNV", &[], 5429, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpRayQueryGetIntersectionLSSRadiiNV", &[], 5430, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpRayQueryGetIntersectionLSSHitValueNV", &[], 5431, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpHitObjectGetSpherePositionNV", &[], 5432, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[])),
    instruction("OpHitObjectGetSphereRadiusNV", &[], 5433, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[])),
    instruction("OpHitObjectGetLSSPositionsNV", &[], 5434, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpHitObjectGetLSSRadiiNV", &[], 5435, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpHitObjectIsSphereHitNV", &[], 5436, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[])),
    instruction("OpHitObjectIsLSSHitNV", &[], 5437, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Hit Object")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpRayQueryIsSphereHitNV", &[], 5438, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingSpheresGeometryNV], &[])),
    instruction("OpRayQueryIsLSSHitNV", &[], 5439, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayTracingLinearSweptSpheresGeometryNV], &[])),
    instruction("OpSubgroupShuffleINTEL", &[], 5571, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Data"), operand(Kind::IdRef, One, "InvocationId")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupShuffleINTEL], &[])),
    instruction("OpSubgroupShuffleDownINTEL", &[], 5572, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Current"), operand(Kind::IdRef, One, "Next"), operand(Kind::IdRef, One, "Delta")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupShuffleINTEL], &[])),
    instruction("OpSubgroupShuffleUpINTEL", &[], 5573, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Previous"), operand(Kind::IdRef, One, "Current"), operand(Kind::IdRef, One, "Delta")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupShuffleINTEL], &[])),
    instruction("OpSubgroupShuffleXorINTEL", &[], 5574, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Data"), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupShuffleINTEL], &[])),
    instruction("OpSubgroupBlockReadINTEL", &[], 5575, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Ptr")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupBufferBlockIOINTEL], &[])),
    instruction("OpSubgroupBlockWriteINTEL", &[], 5576, Class::Group, &[operand(Kind::IdRef, One, "Ptr"), operand(Kind::IdRef, One, "Data")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupBufferBlockIOINTEL], &[])),
    instruction("OpSubgroupImageBlockReadINTEL", &[], 5577, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupImageBlockIOINTEL], &[])),
    instruction("OpSubgroupImageBlockWriteINTEL", &[], 5578, Class::Group, &[operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Data")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupImageBlockIOINTEL], &[])),
    instruction("OpSubgroupImageMediaBlockReadINTEL", &[], 5580, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Width"), operand(Kind::IdRef, One, "Height")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupImageMediaBlockIOINTEL], &[])),
    instruction("OpSubgroupImageMediaBlockWriteINTEL", &[], 5581, Class::Group, &[operand(Kind::IdRef, One, "Image"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Width"), operand(Kind::IdRef, One, "Height"), operand(Kind::IdRef, One, "Data")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupImageMediaBlockIOINTEL], &[])),
    instruction("OpUCountLeadingZerosINTEL", &[], 5585, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpUCountTrailingZerosINTEL", &[], 5586, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpAbsISubINTEL", &[], 5587, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpAbsUSubINTEL", &[], 5588, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpIAddSatINTEL", &[], 5589, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpUAddSatINTEL", &[], 5590, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpIAverageINTEL", &[], 5591, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpUAverageINTEL", &[], 5592, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpIAverageRoundedINTEL", &[], 5593, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpUAverageRoundedINTEL", &[], 5594, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpISubSatINTEL", &[], 5595, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpUSubSatINTEL", &[], 5596, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpIMul32x16INTEL", &[], 5597, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpUMul32x16INTEL", &[], 5598, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand 1"), operand(Kind::IdRef, One, "Operand 2")], needs(Version::NEVER, Version::NEVER, &[Capability::IntegerFunctions2INTEL], &[])),
    instruction("OpConstantFunctionPointerINTEL", &[], 5600, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Function")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionPointersINTEL], &[Extension::SPV_INTEL_function_pointers])),
    instruction("OpFunctionPointerCallINTEL", &[], 5601, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "Operand 1")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionPointersINTEL], &[Extension::SPV_INTEL_function_pointers])),
    instruction("OpAsmTargetINTEL", &[], 5609, Class::Exclude, &[operand(Kind::IdResult, One, ""), operand(Kind::LiteralString, One, "Asm target")], needs(Version::NEVER, Version::NEVER, &[Capability::AsmINTEL], &[])),
    instruction("OpAsmINTEL", &[], 5610, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Asm type"), operand(Kind::IdRef, One, "Target"), operand(Kind::LiteralString, One, "Asm instructions"), operand(Kind::LiteralString, One, "Constraints")], needs(Version::NEVER, Version::NEVER, &[Capability::AsmINTEL], &[])),
    instruction("OpAsmCallINTEL", &[], 5611, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Asm"), operand(Kind::IdRef, Many, "Argument")], needs(Version::NEVER, Version::NEVER, &[Capability::AsmINTEL], &[])),
    instruction("OpAtomicFMinEXT", &[], 5614, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::AtomicFloat16MinMaxEXT, Capability::AtomicFloat32MinMaxEXT, Capability::AtomicFloat64MinMaxEXT, Capability::AtomicFloat16VectorNV], &[])),
    instruction("OpAtomicFMaxEXT", &[], 5615, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::AtomicFloat16MinMaxEXT, Capability::AtomicFloat32MinMaxEXT, Capability::AtomicFloat64MinMaxEXT, Capability::AtomicFloat16VectorNV], &[])),
    instruction("OpAssumeTrueKHR", &[], 5630, Class::Miscellaneous, &[operand(Kind::IdRef, One, "Condition")], needs(Version::NEVER, Version::NEVER, &[Capability::ExpectAssumeKHR], &[Extension::SPV_KHR_expect_assume])),
    instruction("OpExpectKHR", &[], 5631, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "ExpectedValue")], needs(Version::NEVER, Version::NEVER, &[Capability::ExpectAssumeKHR], &[Extension::SPV_KHR_expect_assume])),
    instruction("OpDecorateString", &["OpDecorateStringGOOGLE"], 5632, Class::Annotation, &[operand(Kind::IdRef, One, "Target"), operand(Kind::Decoration, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_GOOGLE_decorate_string, Extension::SPV_GOOGLE_hlsl_functionality1])),
    instruction("OpMemberDecorateString", &["OpMemberDecorateStringGOOGLE"], 5633, Class::Annotation, &[operand(Kind::IdRef, One, "Struct Type"), operand(Kind::LiteralInteger, One, "Member"), operand(Kind::Decoration, One, "")], needs(Version::V1_4, Version::NEVER, &[], &[Extension::SPV_GOOGLE_decorate_string, Extension::SPV_GOOGLE_hlsl_functionality1])),
    instruction("OpVmeImageINTEL", &[], 5699, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image Type"), operand(Kind::IdRef, One, "Sampler")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeVmeImageINTEL", &[], 5700, Class::Exclude, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image Type")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcImePayloadINTEL", &[], 5701, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcRefPayloadINTEL", &[], 5702, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcSicPayloadINTEL", &[], 5703, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcMcePayloadINTEL", &[], 5704, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcMceResultINTEL", &[], 5705, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcImeResultINTEL", &[], 5706, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcImeResultSingleReferenceStreamoutINTEL", &[], 5707, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcImeResultDualReferenceStreamoutINTEL", &[], 5708, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcImeSingleReferenceStreaminINTEL", &[], 5709, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcImeDualReferenceStreaminINTEL", &[], 5710, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcRefResultINTEL", &[], 5711, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpTypeAvcSicResultINTEL", &[], 5712, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL", &[], 5713, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Slice Type"), operand(Kind::IdRef, One, "Qp")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL", &[], 5714, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Reference Base Penalty"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL", &[], 5715, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Slice Type"), operand(Kind::IdRef, One, "Qp")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetInterShapePenaltyINTEL", &[], 5716, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Packed Shape Penalty"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL", &[], 5717, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Slice Type"), operand(Kind::IdRef, One, "Qp")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetInterDirectionPenaltyINTEL", &[], 5718, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Direction Cost"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL", &[], 5719, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Slice Type"), operand(Kind::IdRef, One, "Qp")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL", &[], 5720, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Slice Type"), operand(Kind::IdRef, One, "Qp")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL", &[], 5721, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL", &[], 5722, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL", &[], 5723, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL", &[], 5724, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Packed Cost Center Delta"), operand(Kind::IdRef, One, "Packed Cost Table"), operand(Kind::IdRef, One, "Cost Precision"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL", &[], 5725, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Slice Type"), operand(Kind::IdRef, One, "Qp")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL", &[], 5726, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL", &[], 5727, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationChromaINTEL], &[])),
    instruction("OpSubgroupAvcMceSetAcOnlyHaarINTEL", &[], 5728, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL", &[], 5729, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Source Field Polarity"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL", &[], 5730, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Reference Field Polarity"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL", &[], 5731, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Forward Reference Field Polarity"), operand(Kind::IdRef, One, "Backward Reference Field Polarity"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceConvertToImePayloadINTEL", &[], 5732, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceConvertToImeResultINTEL", &[], 5733, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceConvertToRefPayloadINTEL", &[], 5734, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceConvertToRefResultINTEL", &[], 5735, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceConvertToSicPayloadINTEL", &[], 5736, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceConvertToSicResultINTEL", &[], 5737, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetMotionVectorsINTEL", &[], 5738, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterDistortionsINTEL", &[], 5739, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetBestInterDistortionsINTEL", &[], 5740, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterMajorShapeINTEL", &[], 5741, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterMinorShapeINTEL", &[], 5742, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterDirectionsINTEL", &[], 5743, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterMotionVectorCountINTEL", &[], 5744, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterReferenceIdsINTEL", &[], 5745, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL", &[], 5746, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Packed Reference Ids"), operand(Kind::IdRef, One, "Packed Reference Parameter Field Polarities"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeInitializeINTEL", &[], 5747, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Coord"), operand(Kind::IdRef, One, "Partition Mask"), operand(Kind::IdRef, One, "SAD Adjustment")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeSetSingleReferenceINTEL", &[], 5748, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Ref Offset"), operand(Kind::IdRef, One, "Search Window Config"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeSetDualReferenceINTEL", &[], 5749, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Fwd Ref Offset"), operand(Kind::IdRef, One, "Bwd Ref Offset"), operand(Kind::IdRef, One, "Search Window Config"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeRefWindowSizeINTEL", &[], 5750, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Search Window Config"), operand(Kind::IdRef, One, "Dual Ref")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeAdjustRefOffsetINTEL", &[], 5751, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Ref Offset"), operand(Kind::IdRef, One, "Src Coord"), operand(Kind::IdRef, One, "Ref Window Size"), operand(Kind::IdRef, One, "Image Size")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeConvertToMcePayloadINTEL", &[], 5752, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeSetMaxMotionVectorCountINTEL", &[], 5753, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Max Motion Vector Count"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL", &[], 5754, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL", &[], 5755, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Threshold"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeSetWeightedSadINTEL", &[], 5756, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Packed Sad Weights"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL", &[], 5757, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithDualReferenceINTEL", &[], 5758, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Fwd Ref Image"), operand(Kind::IdRef, One, "Bwd Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL", &[], 5759, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Ref Image"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Streamin Components")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL", &[], 5760, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Fwd Ref Image"), operand(Kind::IdRef, One, "Bwd Ref Image"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Streamin Components")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL", &[], 5761, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL", &[], 5762, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Fwd Ref Image"), operand(Kind::IdRef, One, "Bwd Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL", &[], 5763, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Ref Image"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Streamin Components")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL", &[], 5764, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Fwd Ref Image"), operand(Kind::IdRef, One, "Bwd Ref Image"), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Streamin Components")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeConvertToMceResultINTEL", &[], 5765, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetSingleReferenceStreaminINTEL", &[], 5766, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetDualReferenceStreaminINTEL", &[], 5767, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL", &[], 5768, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeStripDualReferenceStreamoutINTEL", &[], 5769, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL", &[], 5770, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Major Shape")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL", &[], 5771, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Major Shape")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL", &[], 5772, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Major Shape")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL", &[], 5773, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Major Shape"), operand(Kind::IdRef, One, "Direction")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL", &[], 5774, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Major Shape"), operand(Kind::IdRef, One, "Direction")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL", &[], 5775, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload"), operand(Kind::IdRef, One, "Major Shape"), operand(Kind::IdRef, One, "Direction")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetBorderReachedINTEL", &[], 5776, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Image Select"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL", &[], 5777, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL", &[], 5778, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL", &[], 5779, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL", &[], 5780, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcFmeInitializeINTEL", &[], 5781, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Coord"), operand(Kind::IdRef, One, "Motion Vectors"), operand(Kind::IdRef, One, "Major Shapes"), operand(Kind::IdRef, One, "Minor Shapes"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "Pixel Resolution"), operand(Kind::IdRef, One, "Sad Adjustment")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcBmeInitializeINTEL", &[], 5782, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Coord"), operand(Kind::IdRef, One, "Motion Vectors"), operand(Kind::IdRef, One, "Major Shapes"), operand(Kind::IdRef, One, "Minor Shapes"), operand(Kind::IdRef, One, "Direction"), operand(Kind::IdRef, One, "Pixel Resolution"), operand(Kind::IdRef, One, "Bidirectional Weight"), operand(Kind::IdRef, One, "Sad Adjustment")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefConvertToMcePayloadINTEL", &[], 5783, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefSetBidirectionalMixDisableINTEL", &[], 5784, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefSetBilinearFilterEnableINTEL", &[], 5785, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL", &[], 5786, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefEvaluateWithDualReferenceINTEL", &[], 5787, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Fwd Ref Image"), operand(Kind::IdRef, One, "Bwd Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL", &[], 5788, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Packed Reference Ids"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL", &[], 5789, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Packed Reference Ids"), operand(Kind::IdRef, One, "Packed Reference Field Polarities"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcRefConvertToMceResultINTEL", &[], 5790, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicInitializeINTEL", &[], 5791, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Coord")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicConfigureSkcINTEL", &[], 5792, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Skip Block Partition Type"), operand(Kind::IdRef, One, "Skip Motion Vector Mask"), operand(Kind::IdRef, One, "Motion Vectors"), operand(Kind::IdRef, One, "Bidirectional Weight"), operand(Kind::IdRef, One, "Sad Adjustment"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicConfigureIpeLumaINTEL", &[], 5793, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Luma Intra Partition Mask"), operand(Kind::IdRef, One, "Intra Neighbour Availabilty"), operand(Kind::IdRef, One, "Left Edge Luma Pixels"), operand(Kind::IdRef, One, "Upper Left Corner Luma Pixel"), operand(Kind::IdRef, One, "Upper Edge Luma Pixels"), operand(Kind::IdRef, One, "Upper Right Edge Luma Pixels"), operand(Kind::IdRef, One, "Sad Adjustment"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicConfigureIpeLumaChromaINTEL", &[], 5794, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Luma Intra Partition Mask"), operand(Kind::IdRef, One, "Intra Neighbour Availabilty"), operand(Kind::IdRef, One, "Left Edge Luma Pixels"), operand(Kind::IdRef, One, "Upper Left Corner Luma Pixel"), operand(Kind::IdRef, One, "Upper Edge Luma Pixels"), operand(Kind::IdRef, One, "Upper Right Edge Luma Pixels"), operand(Kind::IdRef, One, "Left Edge Chroma Pixels"), operand(Kind::IdRef, One, "Upper Left Corner Chroma Pixel"), operand(Kind::IdRef, One, "Upper Edge Chroma Pixels"), operand(Kind::IdRef, One, "Sad Adjustment"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationChromaINTEL], &[])),
    instruction("OpSubgroupAvcSicGetMotionVectorMaskINTEL", &[], 5795, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Skip Block Partition Type"), operand(Kind::IdRef, One, "Direction")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicConvertToMcePayloadINTEL", &[], 5796, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL", &[], 5797, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Packed Shape Penalty"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL", &[], 5798, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Luma Mode Penalty"), operand(Kind::IdRef, One, "Luma Packed Neighbor Modes"), operand(Kind::IdRef, One, "Luma Packed Non Dc Penalty"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL", &[], 5799, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Chroma Mode Base Penalty"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationChromaINTEL], &[])),
    instruction("OpSubgroupAvcSicSetBilinearFilterEnableINTEL", &[], 5800, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL", &[], 5801, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Packed Sad Coefficients"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL", &[], 5802, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Block Based Skip Type"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicEvaluateIpeINTEL", &[], 5803, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL", &[], 5804, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicEvaluateWithDualReferenceINTEL", &[], 5805, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Fwd Ref Image"), operand(Kind::IdRef, One, "Bwd Ref Image"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL", &[], 5806, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Packed Reference Ids"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL", &[], 5807, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Src Image"), operand(Kind::IdRef, One, "Packed Reference Ids"), operand(Kind::IdRef, One, "Packed Reference Field Polarities"), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicConvertToMceResultINTEL", &[], 5808, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicGetIpeLumaShapeINTEL", &[], 5809, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL", &[], 5810, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL", &[], 5811, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpSubgroupAvcSicGetPackedIpeLumaModesINTEL", &[], 5812, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicGetIpeChromaModeINTEL", &[], 5813, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationChromaINTEL], &[])),
    instruction("OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL", &[], 5814, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL", &[], 5815, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL, Capability::SubgroupAvcMotionEstimationIntraINTEL], &[])),
    instruction("OpSubgroupAvcSicGetInterRawSadsINTEL", &[], 5816, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Payload")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupAvcMotionEstimationINTEL], &[])),
    instruction("OpVariableLengthArrayINTEL", &[], 5818, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Length")], needs(Version::NEVER, Version::NEVER, &[Capability::VariableLengthArrayINTEL], &[])),
    instruction("OpSaveMemoryINTEL", &[], 5819, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::VariableLengthArrayINTEL], &[])),
    instruction("OpRestoreMemoryINTEL", &[], 5820, Class::Memory, &[operand(Kind::IdRef, One, "Ptr")], needs(Version::NEVER, Version::NEVER, &[Capability::VariableLengthArrayINTEL], &[])),
    instruction("OpArbitraryFloatSinCosPiALTERA", &["OpArbitraryFloatSinCosPiINTEL"], 5840, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "MResult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "RoundingAccuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatCastALTERA", &["OpArbitraryFloatCastINTEL"], 5841, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatCastFromIntALTERA", &["OpArbitraryFloatCastFromIntINTEL"], 5842, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "FromSign"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatCastToIntALTERA", &["OpArbitraryFloatCastToIntINTEL"], 5843, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "ToSign"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatAddALTERA", &["OpArbitraryFloatAddINTEL"], 5846, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "MResult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatSubALTERA", &["OpArbitraryFloatSubINTEL"], 5847, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatMulALTERA", &["OpArbitraryFloatMulINTEL"], 5848, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatDivALTERA", &["OpArbitraryFloatDivINTEL"], 5849, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatGTALTERA", &["OpArbitraryFloatGTINTEL"], 5850, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatGEALTERA", &["OpArbitraryFloatGEINTEL"], 5851, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatLTALTERA", &["OpArbitraryFloatLTINTEL"], 5852, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatLEALTERA", &["OpArbitraryFloatLEINTEL"], 5853, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatEQALTERA", &["OpArbitraryFloatEQINTEL"], 5854, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatRecipALTERA", &["OpArbitraryFloatRecipINTEL"], 5855, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatRSqrtALTERA", &["OpArbitraryFloatRSqrtINTEL"], 5856, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatCbrtALTERA", &["OpArbitraryFloatCbrtINTEL"], 5857, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatHypotALTERA", &["OpArbitraryFloatHypotINTEL"], 5858, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatSqrtALTERA", &["OpArbitraryFloatSqrtINTEL"], 5859, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatLogINTEL", &[], 5860, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatLog2INTEL", &[], 5861, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatLog10INTEL", &[], 5862, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatLog1pINTEL", &[], 5863, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatExpINTEL", &[], 5864, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatExp2INTEL", &[], 5865, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatExp10INTEL", &[], 5866, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatExpm1INTEL", &[], 5867, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatSinINTEL", &[], 5868, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatCosINTEL", &[], 5869, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatSinCosINTEL", &[], 5870, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatSinPiINTEL", &[], 5871, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatCosPiINTEL", &[], 5872, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatASinINTEL", &[], 5873, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatASinPiINTEL", &[], 5874, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatACosINTEL", &[], 5875, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "M1"), operand(Kind::LiteralInteger, One, "Mout"), operand(Kind::LiteralInteger, One, "EnableSubnormals"), operand(Kind::LiteralInteger, One, "RoundingMode"), operand(Kind::LiteralInteger, One, "RoundingAccuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatACosPiINTEL", &[], 5876, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatATanINTEL", &[], 5877, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatATanPiINTEL", &[], 5878, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatATan2INTEL", &[], 5879, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatPowINTEL", &[], 5880, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatPowRINTEL", &[], 5881, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "Mb"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpArbitraryFloatPowNINTEL", &[], 5882, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::LiteralInteger, One, "Ma"), operand(Kind::IdRef, One, "B"), operand(Kind::LiteralInteger, One, "SignOfB"), operand(Kind::LiteralInteger, One, "Mresult"), operand(Kind::LiteralInteger, One, "Subnormal"), operand(Kind::LiteralInteger, One, "Rounding"), operand(Kind::LiteralInteger, One, "Accuracy")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFloatingPointALTERA], &[])),
    instruction("OpLoopControlINTEL", &[], 5887, Class::Reserved, &[operand(Kind::LiteralInteger, Many, "Loop Control Parameters")], needs(Version::NEVER, Version::NEVER, &[Capability::UnstructuredLoopControlsINTEL], &[Extension::SPV_INTEL_unstructured_loop_controls])),
    instruction("OpAliasDomainDeclINTEL", &[], 5911, Class::Exclude, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Optional, "Name")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[Extension::SPV_INTEL_memory_access_aliasing])),
    instruction("OpAliasScopeDeclINTEL", &[], 5912, Class::Exclude, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Alias Domain"), operand(Kind::IdRef, Optional, "Name")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[Extension::SPV_INTEL_memory_access_aliasing])),
    instruction("OpAliasScopeListDeclINTEL", &[], 5913, Class::Exclude, &[operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "AliasScope 1")], needs(Version::NEVER, Version::NEVER, &[Capability::MemoryAccessAliasingINTEL], &[Extension::SPV_INTEL_memory_access_aliasing])),
    instruction("OpFixedSqrtALTERA", &["OpFixedSqrtINTEL"], 5923, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedRecipALTERA", &["OpFixedRecipINTEL"], 5924, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedRsqrtALTERA", &["OpFixedRsqrtINTEL"], 5925, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedSinALTERA", &["OpFixedSinINTEL"], 5926, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedCosALTERA", &["OpFixedCosINTEL"], 5927, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedSinCosALTERA", &["OpFixedSinCosINTEL"], 5928, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedSinPiALTERA", &["OpFixedSinPiINTEL"], 5929, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedCosPiALTERA", &["OpFixedCosPiINTEL"], 5930, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedSinCosPiALTERA", &["OpFixedSinCosPiINTEL"], 5931, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedLogALTERA", &["OpFixedLogINTEL"], 5932, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpFixedExpALTERA", &["OpFixedExpINTEL"], 5933, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input"), operand(Kind::LiteralInteger, One, "S"), operand(Kind::LiteralInteger, One, "I"), operand(Kind::LiteralInteger, One, "rI"), operand(Kind::LiteralInteger, One, "Q"), operand(Kind::LiteralInteger, One, "O")], needs(Version::NEVER, Version::NEVER, &[Capability::ArbitraryPrecisionFixedPointALTERA], &[])),
    instruction("OpPtrCastToCrossWorkgroupALTERA", &["OpPtrCastToCrossWorkgroupINTEL"], 5934, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::NEVER, Version::NEVER, &[Capability::USMStorageClassesALTERA], &[])),
    instruction("OpCrossWorkgroupCastToPtrALTERA", &["OpCrossWorkgroupCastToPtrINTEL"], 5938, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer")], needs(Version::NEVER, Version::NEVER, &[Capability::USMStorageClassesALTERA], &[])),
    instruction("OpReadPipeBlockingALTERA", &["OpReadPipeBlockingINTEL"], 5946, Class::Exclude, &[operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::NEVER, Version::NEVER, &[Capability::BlockingPipesALTERA], &[])),
    instruction("OpWritePipeBlockingALTERA", &["OpWritePipeBlockingINTEL"], 5947, Class::Exclude, &[operand(Kind::IdRef, One, "Pipe"), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Packet Size"), operand(Kind::IdRef, One, "Packet Alignment")], needs(Version::NEVER, Version::NEVER, &[Capability::BlockingPipesALTERA], &[])),
    instruction("OpFPGARegALTERA", &["OpFPGARegINTEL"], 5949, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Input")], needs(Version::NEVER, Version::NEVER, &[Capability::FPGARegALTERA], &[])),
    instruction("OpRayQueryGetRayTMinKHR", &[], 6016, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetRayFlagsKHR", &[], 6017, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionTKHR", &[], 6018, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionInstanceCustomIndexKHR", &[], 6019, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionInstanceIdKHR", &[], 6020, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR", &[], 6021, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionGeometryIndexKHR", &[], 6022, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionPrimitiveIndexKHR", &[], 6023, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionBarycentricsKHR", &[], 6024, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionFrontFaceKHR", &[], 6025, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionCandidateAABBOpaqueKHR", &[], 6026, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionObjectRayDirectionKHR", &[], 6027, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionObjectRayOriginKHR", &[], 6028, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetWorldRayDirectionKHR", &[], 6029, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetWorldRayOriginKHR", &[], 6030, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionObjectToWorldKHR", &[], 6031, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpRayQueryGetIntersectionWorldToObjectKHR", &[], 6032, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "RayQuery"), operand(Kind::IdRef, One, "Intersection")], needs(Version::NEVER, Version::NEVER, &[Capability::RayQueryKHR], &[Extension::SPV_KHR_ray_query])),
    instruction("OpAtomicFAddEXT", &[], 6035, Class::Atomic, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics"), operand(Kind::IdRef, One, "Value")], needs(Version::NEVER, Version::NEVER, &[Capability::AtomicFloat16AddEXT, Capability::AtomicFloat32AddEXT, Capability::AtomicFloat64AddEXT, Capability::AtomicFloat16VectorNV], &[Extension::SPV_EXT_shader_atomic_float_add])),
    instruction("OpTypeBufferSurfaceINTEL", &[], 6086, Class::TypeDeclaration, &[operand(Kind::IdResult, One, ""), operand(Kind::AccessQualifier, One, "AccessQualifier")], needs(Version::NEVER, Version::NEVER, &[Capability::VectorComputeINTEL], &[])),
    instruction("OpTypeStructContinuedINTEL", &[], 6090, Class::TypeDeclaration, &[operand(Kind::IdRef, Many, "Member 0 type")], needs(Version::NEVER, Version::NEVER, &[Capability::LongCompositesINTEL], &[])),
    instruction("OpConstantCompositeContinuedINTEL", &[], 6091, Class::ConstantCreation, &[operand(Kind::IdRef, Many, "Constituents")], needs(Version::NEVER, Version::NEVER, &[Capability::LongCompositesINTEL], &[])),
    instruction("OpSpecConstantCompositeContinuedINTEL", &[], 6092, Class::ConstantCreation, &[operand(Kind::IdRef, Many, "Constituents")], needs(Version::NEVER, Version::NEVER, &[Capability::LongCompositesINTEL], &[])),
    instruction("OpCompositeConstructContinuedINTEL", &[], 6096, Class::Composite, &[operand(Kind::IdRef, Many, "Constituents")], needs(Version::NEVER, Version::NEVER, &[Capability::LongCompositesINTEL], &[])),
    instruction("OpConvertFToBF16INTEL", &[], 6116, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Float Value")], needs(Version::NEVER, Version::NEVER, &[Capability::BFloat16ConversionINTEL], &[])),
    instruction("OpConvertBF16ToFINTEL", &[], 6117, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "BFloat16 Value")], needs(Version::NEVER, Version::NEVER, &[Capability::BFloat16ConversionINTEL], &[])),
    instruction("OpControlBarrierArriveEXT", &["OpControlBarrierArriveINTEL"], 6142, Class::Barrier, &[operand(Kind::IdScope, One, "Execution"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], needs(Version::NEVER, Version::NEVER, &[Capability::SplitBarrierEXT], &[])),
    instruction("OpControlBarrierWaitEXT", &["OpControlBarrierWaitINTEL"], 6143, Class::Barrier, &[operand(Kind::IdScope, One, "Execution"), operand(Kind::IdScope, One, "Memory"), operand(Kind::IdMemorySemantics, One, "Semantics")], needs(Version::NEVER, Version::NEVER, &[Capability::SplitBarrierEXT], &[])),
    instruction("OpArithmeticFenceEXT", &[], 6145, Class::Miscellaneous, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Target")], needs(Version::NEVER, Version::NEVER, &[Capability::ArithmeticFenceEXT], &[])),
    instruction("OpTaskSequenceCreateALTERA", &["OpTaskSequenceCreateINTEL"], 6163, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Function"), operand(Kind::LiteralInteger, One, "Pipelined"), operand(Kind::LiteralInteger, One, "UseStallEnableClusters"), operand(Kind::LiteralInteger, One, "GetCapacity"), operand(Kind::LiteralInteger, One, "AsyncCapacity")], needs(Version::NEVER, Version::NEVER, &[Capability::TaskSequenceALTERA], &[])),
    instruction("OpTaskSequenceAsyncALTERA", &["OpTaskSequenceAsyncINTEL"], 6164, Class::Exclude, &[operand(Kind::IdRef, One, "Sequence"), operand(Kind::IdRef, Many, "Arguments")], needs(Version::NEVER, Version::NEVER, &[Capability::TaskSequenceALTERA], &[])),
    instruction("OpTaskSequenceGetALTERA", &["OpTaskSequenceGetINTEL"], 6165, Class::Exclude, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Sequence")], needs(Version::NEVER, Version::NEVER, &[Capability::TaskSequenceALTERA], &[])),
    instruction("OpTaskSequenceReleaseALTERA", &["OpTaskSequenceReleaseINTEL"], 6166, Class::Exclude, &[operand(Kind::IdRef, One, "Sequence")], needs(Version::NEVER, Version::NEVER, &[Capability::TaskSequenceALTERA], &[])),
    instruction("OpTypeTaskSequenceALTERA", &["OpTypeTaskSequenceINTEL"], 6199, Class::Exclude, &[operand(Kind::IdResult, One, "")], needs(Version::NEVER, Version::NEVER, &[Capability::TaskSequenceALTERA], &[])),
    instruction("OpSubgroupBlockPrefetchINTEL", &[], 6221, Class::Group, &[operand(Kind::IdRef, One, "Ptr"), operand(Kind::IdRef, One, "NumBytes"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupBufferPrefetchINTEL], &[])),
    instruction("OpSubgroup2DBlockLoadINTEL", &[], 6231, Class::Group, &[operand(Kind::IdRef, One, "Element Size"), operand(Kind::IdRef, One, "Block Width"), operand(Kind::IdRef, One, "Block Height"), operand(Kind::IdRef, One, "Block Count"), operand(Kind::IdRef, One, "Src Base Pointer"), operand(Kind::IdRef, One, "Memory Width"), operand(Kind::IdRef, One, "Memory Height"), operand(Kind::IdRef, One, "Memory Pitch"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Dst Pointer")], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockIOINTEL], &[])),
    instruction("OpSubgroup2DBlockLoadTransformINTEL", &[], 6232, Class::Group, &[operand(Kind::IdRef, One, "Element Size"), operand(Kind::IdRef, One, "Block Width"), operand(Kind::IdRef, One, "Block Height"), operand(Kind::IdRef, One, "Block Count"), operand(Kind::IdRef, One, "Src Base Pointer"), operand(Kind::IdRef, One, "Memory Width"), operand(Kind::IdRef, One, "Memory Height"), operand(Kind::IdRef, One, "Memory Pitch"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Dst Pointer")], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockTransformINTEL], &[])),
    instruction("OpSubgroup2DBlockLoadTransposeINTEL", &[], 6233, Class::Group, &[operand(Kind::IdRef, One, "Element Size"), operand(Kind::IdRef, One, "Block Width"), operand(Kind::IdRef, One, "Block Height"), operand(Kind::IdRef, One, "Block Count"), operand(Kind::IdRef, One, "Src Base Pointer"), operand(Kind::IdRef, One, "Memory Width"), operand(Kind::IdRef, One, "Memory Height"), operand(Kind::IdRef, One, "Memory Pitch"), operand(Kind::IdRef, One, "Coordinate"), operand(Kind::IdRef, One, "Dst Pointer")], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockTransposeINTEL], &[])),
    instruction("OpSubgroup2DBlockPrefetchINTEL", &[], 6234, Class::Group, &[operand(Kind::IdRef, One, "Element Size"), operand(Kind::IdRef, One, "Block Width"), operand(Kind::IdRef, One, "Block Height"), operand(Kind::IdRef, One, "Block Count"), operand(Kind::IdRef, One, "Src Base Pointer"), operand(Kind::IdRef, One, "Memory Width"), operand(Kind::IdRef, One, "Memory Height"), operand(Kind::IdRef, One, "Memory Pitch"), operand(Kind::IdRef, One, "Coordinate")], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockIOINTEL], &[])),
    instruction("OpSubgroup2DBlockStoreINTEL", &[], 6235, Class::Group, &[operand(Kind::IdRef, One, "Element Size"), operand(Kind::IdRef, One, "Block Width"), operand(Kind::IdRef, One, "Block Height"), operand(Kind::IdRef, One, "Block Count"), operand(Kind::IdRef, One, "Src Pointer"), operand(Kind::IdRef, One, "Dst Base Pointer"), operand(Kind::IdRef, One, "Memory Width"), operand(Kind::IdRef, One, "Memory Height"), operand(Kind::IdRef, One, "Memory Pitch"), operand(Kind::IdRef, One, "Coordinate")], needs(Version::NEVER, Version::NEVER, &[Capability::Subgroup2DBlockIOINTEL], &[])),
    instruction("OpSubgroupMatrixMultiplyAccumulateINTEL", &[], 6237, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "K Dim"), operand(Kind::IdRef, One, "Matrix A"), operand(Kind::IdRef, One, "Matrix B"), operand(Kind::IdRef, One, "Matrix C"), operand(Kind::MatrixMultiplyAccumulateOperands, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::SubgroupMatrixMultiplyAccumulateINTEL], &[])),
    instruction("OpBitwiseFunctionINTEL", &[], 6242, Class::Bit, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "A"), operand(Kind::IdRef, One, "B"), operand(Kind::IdRef, One, "C"), operand(Kind::IdRef, One, "LUTIndex")], needs(Version::NEVER, Version::NEVER, &[Capability::TernaryBitwiseFunctionINTEL], &[])),
    instruction("OpUntypedVariableLengthArrayINTEL", &[], 6244, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Element Type"), operand(Kind::IdRef, One, "Length")], needs(Version::NEVER, Version::NEVER, &[Capability::UntypedVariableLengthArrayINTEL], &[])),
    instruction("OpConditionalExtensionINTEL", &[], 6248, Class::Extension, &[operand(Kind::IdRef, One, "Condition"), operand(Kind::LiteralString, One, "Name")], needs(Version::NEVER, Version::NEVER, &[Capability::SpecConditionalINTEL], &[])),
    instruction("OpConditionalEntryPointINTEL", &[], 6249, Class::ModeSetting, &[operand(Kind::IdRef, One, "Condition"), operand(Kind::ExecutionModel, One, ""), operand(Kind::IdRef, One, "Entry Point"), operand(Kind::LiteralString, One, "Name"), operand(Kind::IdRef, Many, "Interface")], needs(Version::NEVER, Version::NEVER, &[Capability::SpecConditionalINTEL], &[])),
    instruction("OpConditionalCapabilityINTEL", &[], 6250, Class::ModeSetting, &[operand(Kind::IdRef, One, "Condition"), operand(Kind::Capability, One, "Capability")], needs(Version::NEVER, Version::NEVER, &[Capability::SpecConditionalINTEL], &[])),
    instruction("OpSpecConstantTargetINTEL", &[], 6251, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "Target"), operand(Kind::LiteralInteger, Many, "Features")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionVariantsINTEL], &[])),
    instruction("OpSpecConstantArchitectureINTEL", &[], 6252, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::LiteralInteger, One, "Category"), operand(Kind::LiteralInteger, One, "Family"), operand(Kind::LiteralInteger, One, "Opcode"), operand(Kind::LiteralInteger, One, "Architecture")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionVariantsINTEL], &[])),
    instruction("OpSpecConstantCapabilitiesINTEL", &[], 6253, Class::ConstantCreation, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::Capability, Many, "Capabilities")], needs(Version::NEVER, Version::NEVER, &[Capability::FunctionVariantsINTEL], &[])),
    instruction("OpConditionalCopyObjectINTEL", &[], 6254, Class::Composite, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, Many, "Condition 0")], needs(Version::NEVER, Version::NEVER, &[Capability::SpecConditionalINTEL], &[])),
    instruction("OpPredicatedLoadINTEL", &[], 6258, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Predicate"), operand(Kind::IdRef, One, "Default Value"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::PredicatedIOINTEL], &[])),
    instruction("OpPredicatedStoreINTEL", &[], 6259, Class::Memory, &[operand(Kind::IdRef, One, "Pointer"), operand(Kind::IdRef, One, "Object"), operand(Kind::IdRef, One, "Predicate"), operand(Kind::MemoryAccess, Optional, "")], needs(Version::NEVER, Version::NEVER, &[Capability::PredicatedIOINTEL], &[])),
    instruction("OpGroupIMulKHR", &[], 6401, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupFMulKHR", &[], 6402, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupBitwiseAndKHR", &[], 6403, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupBitwiseOrKHR", &[], 6404, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupBitwiseXorKHR", &[], 6405, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupLogicalAndKHR", &[], 6406, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupLogicalOrKHR", &[], 6407, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpGroupLogicalXorKHR", &[], 6408, Class::Group, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdScope, One, "Execution"), operand(Kind::GroupOperation, One, "Operation"), operand(Kind::IdRef, One, "X")], needs(Version::NEVER, Version::NEVER, &[Capability::GroupUniformArithmeticKHR], &[])),
    instruction("OpRoundFToTF32INTEL", &[], 6426, Class::Conversion, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Float Value")], needs(Version::NEVER, Version::NEVER, &[Capability::TensorFloat32RoundingINTEL], &[])),
    instruction("OpMaskedGatherINTEL", &[], 6428, Class::Memory, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "PtrVector"), operand(Kind::LiteralInteger, One, "Alignment"), operand(Kind::IdRef, One, "Mask"), operand(Kind::IdRef, One, "FillEmpty")], needs(Version::NEVER, Version::NEVER, &[Capability::MaskedGatherScatterINTEL], &[])),
    instruction("OpMaskedScatterINTEL", &[], 6429, Class::Memory, &[operand(Kind::IdRef, One, "InputVector"), operand(Kind::IdRef, One, "PtrVector"), operand(Kind::LiteralInteger, One, "Alignment"), operand(Kind::IdRef, One, "Mask")], needs(Version::NEVER, Version::NEVER, &[Capability::MaskedGatherScatterINTEL], &[])),
    instruction("OpConvertHandleToImageINTEL", &[], 6529, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessImagesINTEL], &[])),
    instruction("OpConvertHandleToSamplerINTEL", &[], 6530, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessImagesINTEL], &[])),
    instruction("OpConvertHandleToSampledImageINTEL", &[], 6531, Class::Image, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Operand")], needs(Version::NEVER, Version::NEVER, &[Capability::BindlessImagesINTEL], &[])),
    instruction("OpFDot2MixAcc32VALVE", &[], 6916, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::IdRef, One, "Accumulator")], needs(Version::NEVER, Version::NEVER, &[Capability::DotProductFloat16AccFloat32VALVE, Capability::DotProductBFloat16AccVALVE], &[])),
    instruction("OpFDot2MixAcc16VALVE", &[], 6917, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::IdRef, One, "Accumulator")], needs(Version::NEVER, Version::NEVER, &[Capability::DotProductFloat16AccFloat16VALVE, Capability::DotProductBFloat16AccVALVE], &[])),
    instruction("OpFDot4MixAcc32VALVE", &[], 6918, Class::Reserved, &[operand(Kind::IdResultType, One, ""), operand(Kind::IdResult, One, ""), operand(Kind::IdRef, One, "Vector 1"), operand(Kind::IdRef, One, "Vector 2"), operand(Kind::IdRef, One, "Accumulator")], needs(Version::NEVER, Version::NEVER, &[Capability::DotProductFloat8AccFloat32VALVE], &[])),
];
