// Written by scripts/generate_grammar.py from SPIRV-Headers 0d25db97cb9b8f725e4c95e4553001710e7fc39d. Do not edit.
/// An extended instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExtSet {
    ArmExperimentalMl,
    ArmMotionEngine,
    DebugInfo,
    Glsl,
    ClspvReflection,
    DebugBreak,
    DebugPrintf,
    GraphDebugInfo,
    ShaderDebugInfo,
    VkspReflection,
    OpenClDebugInfo,
    OpenCl,
    AmdGcnShader,
    AmdShaderBallot,
    AmdExplicitVertexParameter,
    AmdTrinaryMinMax,
    Tosa,
    /// A `NonSemantic.*` set that has no grammar here.
    OtherNonSemantic,
}
extended_opcode!(ArmExperimentalMl);
impl ArmExperimentalMl {
    pub const CALL: Self = Self(0);
}
pub(crate) static ArmExperimentalMl_INSTRUCTIONS: [InstructionInfo; 1] = [
    instruction("CALL", &[], 0, Class::Extension, &[operand(Kind::LiteralInteger, One, "Opcode"), operand(Kind::IdRef, Many, "Parameters")], Needs::NOTHING),
];
extended_opcode!(ArmMotionEngine);
impl ArmMotionEngine {
    pub const MIN_SAD: Self = Self(0);
    pub const MIN_SAD_COST: Self = Self(1);
    pub const RAW_SAD: Self = Self(2);
}
pub(crate) static ArmMotionEngine_INSTRUCTIONS: [InstructionInfo; 3] = [
    instruction("MIN_SAD", &[], 0, Class::Extension, &[operand(Kind::IdRef, One, "kernel_sizes"), operand(Kind::IdRef, One, "search_window_sizes"), operand(Kind::IdRef, One, "input_strides"), operand(Kind::IdRef, One, "window_strides"), operand(Kind::IdRef, One, "window_offsets"), operand(Kind::IdRef, One, "padding"), operand(Kind::IdRef, One, "search_pattern"), operand(Kind::IdRef, One, "input0"), operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("MIN_SAD_COST", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "kernel_sizes"), operand(Kind::IdRef, One, "search_window_sizes"), operand(Kind::IdRef, One, "input_strides"), operand(Kind::IdRef, One, "window_strides"), operand(Kind::IdRef, One, "window_offsets"), operand(Kind::IdRef, One, "padding"), operand(Kind::IdRef, One, "search_pattern"), operand(Kind::IdRef, One, "input0"), operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("RAW_SAD", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "kernel_sizes"), operand(Kind::IdRef, One, "search_window_sizes"), operand(Kind::IdRef, One, "input_strides"), operand(Kind::IdRef, One, "window_strides"), operand(Kind::IdRef, One, "window_offsets"), operand(Kind::IdRef, One, "padding"), operand(Kind::IdRef, One, "input0"), operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
];
extended_opcode!(DebugInfo);
impl DebugInfo {
    pub const DebugInfoNone: Self = Self(0);
    pub const DebugCompilationUnit: Self = Self(1);
    pub const DebugTypeBasic: Self = Self(2);
    pub const DebugTypePointer: Self = Self(3);
    pub const DebugTypeQualifier: Self = Self(4);
    pub const DebugTypeArray: Self = Self(5);
    pub const DebugTypeVector: Self = Self(6);
    pub const DebugTypedef: Self = Self(7);
    pub const DebugTypeFunction: Self = Self(8);
    pub const DebugTypeEnum: Self = Self(9);
    pub const DebugTypeComposite: Self = Self(10);
    pub const DebugTypeMember: Self = Self(11);
    pub const DebugTypeInheritance: Self = Self(12);
    pub const DebugTypePtrToMember: Self = Self(13);
    pub const DebugTypeTemplate: Self = Self(14);
    pub const DebugTypeTemplateParameter: Self = Self(15);
    pub const DebugTypeTemplateTemplateParameter: Self = Self(16);
    pub const DebugTypeTemplateParameterPack: Self = Self(17);
    pub const DebugGlobalVariable: Self = Self(18);
    pub const DebugFunctionDeclaration: Self = Self(19);
    pub const DebugFunction: Self = Self(20);
    pub const DebugLexicalBlock: Self = Self(21);
    pub const DebugLexicalBlockDiscriminator: Self = Self(22);
    pub const DebugScope: Self = Self(23);
    pub const DebugNoScope: Self = Self(24);
    pub const DebugInlinedAt: Self = Self(25);
    pub const DebugLocalVariable: Self = Self(26);
    pub const DebugInlinedVariable: Self = Self(27);
    pub const DebugDeclare: Self = Self(28);
    pub const DebugValue: Self = Self(29);
    pub const DebugOperation: Self = Self(30);
    pub const DebugExpression: Self = Self(31);
    pub const DebugMacroDef: Self = Self(32);
    pub const DebugMacroUndef: Self = Self(33);
}
pub(crate) static DebugInfo_INSTRUCTIONS: [InstructionInfo; 34] = [
    instruction("DebugInfoNone", &[], 0, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugCompilationUnit", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Version"), operand(Kind::LiteralInteger, One, "DWARF Version")], Needs::NOTHING),
    instruction("DebugTypeBasic", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Size"), operand(Kind::DebugInfoDebugBaseTypeAttributeEncoding, One, "Encoding")], Needs::NOTHING),
    instruction("DebugTypePointer", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::StorageClass, One, "Storage Class"), operand(Kind::DebugInfoDebugInfoFlags, One, "Literal Flags")], Needs::NOTHING),
    instruction("DebugTypeQualifier", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::DebugInfoDebugTypeQualifier, One, "Type Qualifier")], Needs::NOTHING),
    instruction("DebugTypeArray", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, Many, "Component Counts")], Needs::NOTHING),
    instruction("DebugTypeVector", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::LiteralInteger, One, "Component Count")], Needs::NOTHING),
    instruction("DebugTypedef", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugTypeFunction", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "Return Type"), operand(Kind::IdRef, Many, "Paramter Types")], Needs::NOTHING),
    instruction("DebugTypeEnum", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Underlying Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Size"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::PairIdRefIdRef, Many, "Value")], Needs::NOTHING),
    instruction("DebugTypeComposite", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::DebugInfoDebugCompositeType, One, "Tag"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Size"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, Many, "Members")], Needs::NOTHING),
    instruction("DebugTypeMember", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, Optional, "Value")], Needs::NOTHING),
    instruction("DebugTypeInheritance", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "Child"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags")], Needs::NOTHING),
    instruction("DebugTypePtrToMember", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "Member Type"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugTypeTemplate", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, Many, "Parameters")], Needs::NOTHING),
    instruction("DebugTypeTemplateParameter", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Actual Type"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column")], Needs::NOTHING),
    instruction("DebugTypeTemplateTemplateParameter", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Template Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column")], Needs::NOTHING),
    instruction("DebugTypeTemplateParameterPack", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, Many, "Template Parameters")], Needs::NOTHING),
    instruction("DebugGlobalVariable", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Variable"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, Optional, "Static Member Declaration")], Needs::NOTHING),
    instruction("DebugFunctionDeclaration", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags")], Needs::NOTHING),
    instruction("DebugFunction", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::DebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::LiteralInteger, One, "Scope Line"), operand(Kind::IdRef, One, "Function"), operand(Kind::IdRef, Optional, "Declaration")], Needs::NOTHING),
    instruction("DebugLexicalBlock", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, Optional, "Name")], Needs::NOTHING),
    instruction("DebugLexicalBlockDiscriminator", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "Scope"), operand(Kind::LiteralInteger, One, "Discriminator"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugScope", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, Optional, "Inlined At")], Needs::NOTHING),
    instruction("DebugNoScope", &[], 24, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugInlinedAt", &[], 25, Class::Extension, &[operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, Optional, "Inlined")], Needs::NOTHING),
    instruction("DebugLocalVariable", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::LiteralInteger, Optional, "Arg Number")], Needs::NOTHING),
    instruction("DebugInlinedVariable", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Inlined")], Needs::NOTHING),
    instruction("DebugDeclare", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "Local Variable"), operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Expression")], Needs::NOTHING),
    instruction("DebugValue", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Expression"), operand(Kind::IdRef, Many, "Indexes")], Needs::NOTHING),
    instruction("DebugOperation", &[], 30, Class::Extension, &[operand(Kind::DebugInfoDebugOperation, One, "OpCode"), operand(Kind::LiteralInteger, Many, "Operands ...")], Needs::NOTHING),
    instruction("DebugExpression", &[], 31, Class::Extension, &[operand(Kind::IdRef, Many, "Operands ...")], Needs::NOTHING),
    instruction("DebugMacroDef", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Optional, "Value")], Needs::NOTHING),
    instruction("DebugMacroUndef", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "Macro")], Needs::NOTHING),
];
extended_opcode!(Glsl);
impl Glsl {
    pub const Round: Self = Self(1);
    pub const RoundEven: Self = Self(2);
    pub const Trunc: Self = Self(3);
    pub const FAbs: Self = Self(4);
    pub const SAbs: Self = Self(5);
    pub const FSign: Self = Self(6);
    pub const SSign: Self = Self(7);
    pub const Floor: Self = Self(8);
    pub const Ceil: Self = Self(9);
    pub const Fract: Self = Self(10);
    pub const Radians: Self = Self(11);
    pub const Degrees: Self = Self(12);
    pub const Sin: Self = Self(13);
    pub const Cos: Self = Self(14);
    pub const Tan: Self = Self(15);
    pub const Asin: Self = Self(16);
    pub const Acos: Self = Self(17);
    pub const Atan: Self = Self(18);
    pub const Sinh: Self = Self(19);
    pub const Cosh: Self = Self(20);
    pub const Tanh: Self = Self(21);
    pub const Asinh: Self = Self(22);
    pub const Acosh: Self = Self(23);
    pub const Atanh: Self = Self(24);
    pub const Atan2: Self = Self(25);
    pub const Pow: Self = Self(26);
    pub const Exp: Self = Self(27);
    pub const Log: Self = Self(28);
    pub const Exp2: Self = Self(29);
    pub const Log2: Self = Self(30);
    pub const Sqrt: Self = Self(31);
    pub const InverseSqrt: Self = Self(32);
    pub const Determinant: Self = Self(33);
    pub const MatrixInverse: Self = Self(34);
    pub const Modf: Self = Self(35);
    pub const ModfStruct: Self = Self(36);
    pub const FMin: Self = Self(37);
    pub const UMin: Self = Self(38);
    pub const SMin: Self = Self(39);
    pub const FMax: Self = Self(40);
    pub const UMax: Self = Self(41);
    pub const SMax: Self = Self(42);
    pub const FClamp: Self = Self(43);
    pub const UClamp: Self = Self(44);
    pub const SClamp: Self = Self(45);
    pub const FMix: Self = Self(46);
    pub const IMix: Self = Self(47);
    pub const Step: Self = Self(48);
    pub const SmoothStep: Self = Self(49);
    pub const Fma: Self = Self(50);
    pub const Frexp: Self = Self(51);
    pub const FrexpStruct: Self = Self(52);
    pub const Ldexp: Self = Self(53);
    pub const PackSnorm4x8: Self = Self(54);
    pub const PackUnorm4x8: Self = Self(55);
    pub const PackSnorm2x16: Self = Self(56);
    pub const PackUnorm2x16: Self = Self(57);
    pub const PackHalf2x16: Self = Self(58);
    pub const PackDouble2x32: Self = Self(59);
    pub const UnpackSnorm2x16: Self = Self(60);
    pub const UnpackUnorm2x16: Self = Self(61);
    pub const UnpackHalf2x16: Self = Self(62);
    pub const UnpackSnorm4x8: Self = Self(63);
    pub const UnpackUnorm4x8: Self = Self(64);
    pub const UnpackDouble2x32: Self = Self(65);
    pub const Length: Self = Self(66);
    pub const Distance: Self = Self(67);
    pub const Cross: Self = Self(68);
    pub const Normalize: Self = Self(69);
    pub const FaceForward: Self = Self(70);
    pub const Reflect: Self = Self(71);
    pub const Refract: Self = Self(72);
    pub const FindILsb: Self = Self(73);
    pub const FindSMsb: Self = Self(74);
    pub const FindUMsb: Self = Self(75);
    pub const InterpolateAtCentroid: Self = Self(76);
    pub const InterpolateAtSample: Self = Self(77);
    pub const InterpolateAtOffset: Self = Self(78);
    pub const NMin: Self = Self(79);
    pub const NMax: Self = Self(80);
    pub const NClamp: Self = Self(81);
}
pub(crate) static Glsl_INSTRUCTIONS: [InstructionInfo; 81] = [
    instruction("Round", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("RoundEven", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Trunc", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("FAbs", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("SAbs", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("FSign", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("SSign", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Floor", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Ceil", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Fract", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Radians", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "degrees")], Needs::NOTHING),
    instruction("Degrees", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "radians")], Needs::NOTHING),
    instruction("Sin", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Cos", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Tan", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Asin", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Acos", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Atan", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "y_over_x")], Needs::NOTHING),
    instruction("Sinh", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Cosh", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Tanh", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Asinh", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Acosh", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Atanh", &[], 24, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Atan2", &[], 25, Class::Extension, &[operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Pow", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("Exp", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Log", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Exp2", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Log2", &[], 30, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Sqrt", &[], 31, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("InverseSqrt", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Determinant", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("MatrixInverse", &[], 34, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Modf", &[], 35, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "i")], Needs::NOTHING),
    instruction("ModfStruct", &[], 36, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("FMin", &[], 37, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("UMin", &[], 38, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("SMin", &[], 39, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("FMax", &[], 40, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("UMax", &[], 41, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("SMax", &[], 42, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("FClamp", &[], 43, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minVal"), operand(Kind::IdRef, One, "maxVal")], Needs::NOTHING),
    instruction("UClamp", &[], 44, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minVal"), operand(Kind::IdRef, One, "maxVal")], Needs::NOTHING),
    instruction("SClamp", &[], 45, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minVal"), operand(Kind::IdRef, One, "maxVal")], Needs::NOTHING),
    instruction("FMix", &[], 46, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "a")], Needs::NOTHING),
    instruction("IMix", &[], 47, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "a")], Needs::NOTHING),
    instruction("Step", &[], 48, Class::Extension, &[operand(Kind::IdRef, One, "edge"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("SmoothStep", &[], 49, Class::Extension, &[operand(Kind::IdRef, One, "edge0"), operand(Kind::IdRef, One, "edge1"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Fma", &[], 50, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
    instruction("Frexp", &[], 51, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "exp")], Needs::NOTHING),
    instruction("FrexpStruct", &[], 52, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Ldexp", &[], 53, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "exp")], Needs::NOTHING),
    instruction("PackSnorm4x8", &[], 54, Class::Extension, &[operand(Kind::IdRef, One, "v")], Needs::NOTHING),
    instruction("PackUnorm4x8", &[], 55, Class::Extension, &[operand(Kind::IdRef, One, "v")], Needs::NOTHING),
    instruction("PackSnorm2x16", &[], 56, Class::Extension, &[operand(Kind::IdRef, One, "v")], Needs::NOTHING),
    instruction("PackUnorm2x16", &[], 57, Class::Extension, &[operand(Kind::IdRef, One, "v")], Needs::NOTHING),
    instruction("PackHalf2x16", &[], 58, Class::Extension, &[operand(Kind::IdRef, One, "v")], Needs::NOTHING),
    instruction("PackDouble2x32", &[], 59, Class::Extension, &[operand(Kind::IdRef, One, "v")], needs(Version::V1_0, Version::NEVER, &[Capability::Float64], &[])),
    instruction("UnpackSnorm2x16", &[], 60, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("UnpackUnorm2x16", &[], 61, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("UnpackHalf2x16", &[], 62, Class::Extension, &[operand(Kind::IdRef, One, "v")], Needs::NOTHING),
    instruction("UnpackSnorm4x8", &[], 63, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("UnpackUnorm4x8", &[], 64, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("UnpackDouble2x32", &[], 65, Class::Extension, &[operand(Kind::IdRef, One, "v")], needs(Version::V1_0, Version::NEVER, &[Capability::Float64], &[])),
    instruction("Length", &[], 66, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("Distance", &[], 67, Class::Extension, &[operand(Kind::IdRef, One, "p0"), operand(Kind::IdRef, One, "p1")], Needs::NOTHING),
    instruction("Cross", &[], 68, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("Normalize", &[], 69, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("FaceForward", &[], 70, Class::Extension, &[operand(Kind::IdRef, One, "N"), operand(Kind::IdRef, One, "I"), operand(Kind::IdRef, One, "Nref")], Needs::NOTHING),
    instruction("Reflect", &[], 71, Class::Extension, &[operand(Kind::IdRef, One, "I"), operand(Kind::IdRef, One, "N")], Needs::NOTHING),
    instruction("Refract", &[], 72, Class::Extension, &[operand(Kind::IdRef, One, "I"), operand(Kind::IdRef, One, "N"), operand(Kind::IdRef, One, "eta")], Needs::NOTHING),
    instruction("FindILsb", &[], 73, Class::Extension, &[operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("FindSMsb", &[], 74, Class::Extension, &[operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("FindUMsb", &[], 75, Class::Extension, &[operand(Kind::IdRef, One, "Value")], Needs::NOTHING),
    instruction("InterpolateAtCentroid", &[], 76, Class::Extension, &[operand(Kind::IdRef, One, "interpolant")], needs(Version::V1_0, Version::NEVER, &[Capability::InterpolationFunction], &[])),
    instruction("InterpolateAtSample", &[], 77, Class::Extension, &[operand(Kind::IdRef, One, "interpolant"), operand(Kind::IdRef, One, "sample")], needs(Version::V1_0, Version::NEVER, &[Capability::InterpolationFunction], &[])),
    instruction("InterpolateAtOffset", &[], 78, Class::Extension, &[operand(Kind::IdRef, One, "interpolant"), operand(Kind::IdRef, One, "offset")], needs(Version::V1_0, Version::NEVER, &[Capability::InterpolationFunction], &[])),
    instruction("NMin", &[], 79, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("NMax", &[], 80, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("NClamp", &[], 81, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minVal"), operand(Kind::IdRef, One, "maxVal")], Needs::NOTHING),
];
extended_opcode!(ClspvReflection);
impl ClspvReflection {
    pub const Kernel: Self = Self(1);
    pub const ArgumentInfo: Self = Self(2);
    pub const ArgumentStorageBuffer: Self = Self(3);
    pub const ArgumentUniform: Self = Self(4);
    pub const ArgumentPodStorageBuffer: Self = Self(5);
    pub const ArgumentPodUniform: Self = Self(6);
    pub const ArgumentPodPushConstant: Self = Self(7);
    pub const ArgumentSampledImage: Self = Self(8);
    pub const ArgumentStorageImage: Self = Self(9);
    pub const ArgumentSampler: Self = Self(10);
    pub const ArgumentWorkgroup: Self = Self(11);
    pub const SpecConstantWorkgroupSize: Self = Self(12);
    pub const SpecConstantGlobalOffset: Self = Self(13);
    pub const SpecConstantWorkDim: Self = Self(14);
    pub const PushConstantGlobalOffset: Self = Self(15);
    pub const PushConstantEnqueuedLocalSize: Self = Self(16);
    pub const PushConstantGlobalSize: Self = Self(17);
    pub const PushConstantRegionOffset: Self = Self(18);
    pub const PushConstantNumWorkgroups: Self = Self(19);
    pub const PushConstantRegionGroupOffset: Self = Self(20);
    pub const ConstantDataStorageBuffer: Self = Self(21);
    pub const ConstantDataUniform: Self = Self(22);
    pub const LiteralSampler: Self = Self(23);
    pub const PropertyRequiredWorkgroupSize: Self = Self(24);
    pub const SpecConstantSubgroupMaxSize: Self = Self(25);
    pub const ArgumentPointerPushConstant: Self = Self(26);
    pub const ArgumentPointerUniform: Self = Self(27);
    pub const ProgramScopeVariablesStorageBuffer: Self = Self(28);
    pub const ProgramScopeVariablePointerRelocation: Self = Self(29);
    pub const ImageArgumentInfoChannelOrderPushConstant: Self = Self(30);
    pub const ImageArgumentInfoChannelDataTypePushConstant: Self = Self(31);
    pub const ImageArgumentInfoChannelOrderUniform: Self = Self(32);
    pub const ImageArgumentInfoChannelDataTypeUniform: Self = Self(33);
    pub const ArgumentStorageTexelBuffer: Self = Self(34);
    pub const ArgumentUniformTexelBuffer: Self = Self(35);
    pub const ConstantDataPointerPushConstant: Self = Self(36);
    pub const ProgramScopeVariablePointerPushConstant: Self = Self(37);
    pub const PrintfInfo: Self = Self(38);
    pub const PrintfBufferStorageBuffer: Self = Self(39);
    pub const PrintfBufferPointerPushConstant: Self = Self(40);
    pub const NormalizedSamplerMaskPushConstant: Self = Self(41);
    pub const WorkgroupVariableSize: Self = Self(42);
}
pub(crate) static ClspvReflection_INSTRUCTIONS: [InstructionInfo; 42] = [
    instruction("Kernel", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Optional, "NumArguments"), operand(Kind::IdRef, Optional, "Flags"), operand(Kind::IdRef, Optional, "Attributes")], Needs::NOTHING),
    instruction("ArgumentInfo", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Optional, "Type Name"), operand(Kind::IdRef, Optional, "Address Qualifier"), operand(Kind::IdRef, Optional, "Access Qualifier"), operand(Kind::IdRef, Optional, "Type Qualifier")], Needs::NOTHING),
    instruction("ArgumentStorageBuffer", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentUniform", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentPodStorageBuffer", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentPodUniform", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentPodPushConstant", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentSampledImage", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentStorageImage", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentSampler", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentWorkgroup", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "SpecId"), operand(Kind::IdRef, One, "ElemSize"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("SpecConstantWorkgroupSize", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "X"), operand(Kind::IdRef, One, "Y"), operand(Kind::IdRef, One, "Z")], Needs::NOTHING),
    instruction("SpecConstantGlobalOffset", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "X"), operand(Kind::IdRef, One, "Y"), operand(Kind::IdRef, One, "Z")], Needs::NOTHING),
    instruction("SpecConstantWorkDim", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "Dim")], Needs::NOTHING),
    instruction("PushConstantGlobalOffset", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("PushConstantEnqueuedLocalSize", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("PushConstantGlobalSize", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("PushConstantRegionOffset", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("PushConstantNumWorkgroups", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("PushConstantRegionGroupOffset", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("ConstantDataStorageBuffer", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Data")], Needs::NOTHING),
    instruction("ConstantDataUniform", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Data")], Needs::NOTHING),
    instruction("LiteralSampler", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Mask")], Needs::NOTHING),
    instruction("PropertyRequiredWorkgroupSize", &[], 24, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "X"), operand(Kind::IdRef, One, "Y"), operand(Kind::IdRef, One, "Z")], Needs::NOTHING),
    instruction("SpecConstantSubgroupMaxSize", &[], 25, Class::Extension, &[operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("ArgumentPointerPushConstant", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentPointerUniform", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ProgramScopeVariablesStorageBuffer", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Data")], Needs::NOTHING),
    instruction("ProgramScopeVariablePointerRelocation", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "ObjectOffset"), operand(Kind::IdRef, One, "PointerOffset"), operand(Kind::IdRef, One, "PointerSize")], Needs::NOTHING),
    instruction("ImageArgumentInfoChannelOrderPushConstant", &[], 30, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("ImageArgumentInfoChannelDataTypePushConstant", &[], 31, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("ImageArgumentInfoChannelOrderUniform", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("ImageArgumentInfoChannelDataTypeUniform", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("ArgumentStorageTexelBuffer", &[], 34, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ArgumentUniformTexelBuffer", &[], 35, Class::Extension, &[operand(Kind::IdRef, One, "Decl"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, Optional, "ArgInfo")], Needs::NOTHING),
    instruction("ConstantDataPointerPushConstant", &[], 36, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Data")], Needs::NOTHING),
    instruction("ProgramScopeVariablePointerPushConstant", &[], 37, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Data")], Needs::NOTHING),
    instruction("PrintfInfo", &[], 38, Class::Extension, &[operand(Kind::IdRef, One, "PrintfID"), operand(Kind::IdRef, One, "FormatString"), operand(Kind::IdRef, Many, "ArgumentSizes")], Needs::NOTHING),
    instruction("PrintfBufferStorageBuffer", &[], 39, Class::Extension, &[operand(Kind::IdRef, One, "DescriptorSet"), operand(Kind::IdRef, One, "Binding"), operand(Kind::IdRef, One, "BufferSize")], Needs::NOTHING),
    instruction("PrintfBufferPointerPushConstant", &[], 40, Class::Extension, &[operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "BufferSize")], Needs::NOTHING),
    instruction("NormalizedSamplerMaskPushConstant", &[], 41, Class::Extension, &[operand(Kind::IdRef, One, "Kernel"), operand(Kind::IdRef, One, "Ordinal"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
    instruction("WorkgroupVariableSize", &[], 42, Class::Extension, &[operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Size")], Needs::NOTHING),
];
extended_opcode!(DebugBreak);
impl DebugBreak {
    pub const DebugBreak: Self = Self(1);
}
pub(crate) static DebugBreak_INSTRUCTIONS: [InstructionInfo; 1] = [
    instruction("DebugBreak", &[], 1, Class::Extension, &[], Needs::NOTHING),
];
extended_opcode!(DebugPrintf);
impl DebugPrintf {
    pub const DebugPrintf: Self = Self(1);
}
pub(crate) static DebugPrintf_INSTRUCTIONS: [InstructionInfo; 1] = [
    instruction("DebugPrintf", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "Format"), operand(Kind::IdRef, Many, "")], Needs::NOTHING),
];
extended_opcode!(GraphDebugInfo);
impl GraphDebugInfo {
    pub const DebugGraph: Self = Self(1);
    pub const DebugOperation: Self = Self(2);
    pub const DebugTensor: Self = Self(3);
}
pub(crate) static GraphDebugInfo_INSTRUCTIONS: [InstructionInfo; 3] = [
    instruction("DebugGraph", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "Graph"), operand(Kind::IdRef, One, "Name")], Needs::NOTHING),
    instruction("DebugOperation", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "DebugGraph"), operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Many, "Instructions")], Needs::NOTHING),
    instruction("DebugTensor", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "Tensor"), operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Optional, "Index")], Needs::NOTHING),
];
extended_opcode!(ShaderDebugInfo);
impl ShaderDebugInfo {
    pub const DebugInfoNone: Self = Self(0);
    pub const DebugCompilationUnit: Self = Self(1);
    pub const DebugTypeBasic: Self = Self(2);
    pub const DebugTypePointer: Self = Self(3);
    pub const DebugTypeQualifier: Self = Self(4);
    pub const DebugTypeArray: Self = Self(5);
    pub const DebugTypeVector: Self = Self(6);
    pub const DebugTypedef: Self = Self(7);
    pub const DebugTypeFunction: Self = Self(8);
    pub const DebugTypeEnum: Self = Self(9);
    pub const DebugTypeComposite: Self = Self(10);
    pub const DebugTypeMember: Self = Self(11);
    pub const DebugTypeInheritance: Self = Self(12);
    pub const DebugTypePtrToMember: Self = Self(13);
    pub const DebugTypeTemplate: Self = Self(14);
    pub const DebugTypeTemplateParameter: Self = Self(15);
    pub const DebugTypeTemplateTemplateParameter: Self = Self(16);
    pub const DebugTypeTemplateParameterPack: Self = Self(17);
    pub const DebugGlobalVariable: Self = Self(18);
    pub const DebugFunctionDeclaration: Self = Self(19);
    pub const DebugFunction: Self = Self(20);
    pub const DebugLexicalBlock: Self = Self(21);
    pub const DebugLexicalBlockDiscriminator: Self = Self(22);
    pub const DebugScope: Self = Self(23);
    pub const DebugNoScope: Self = Self(24);
    pub const DebugInlinedAt: Self = Self(25);
    pub const DebugLocalVariable: Self = Self(26);
    pub const DebugInlinedVariable: Self = Self(27);
    pub const DebugDeclare: Self = Self(28);
    pub const DebugValue: Self = Self(29);
    pub const DebugOperation: Self = Self(30);
    pub const DebugExpression: Self = Self(31);
    pub const DebugMacroDef: Self = Self(32);
    pub const DebugMacroUndef: Self = Self(33);
    pub const DebugImportedEntity: Self = Self(34);
    pub const DebugSource: Self = Self(35);
    pub const DebugFunctionDefinition: Self = Self(101);
    pub const DebugSourceContinued: Self = Self(102);
    pub const DebugLine: Self = Self(103);
    pub const DebugNoLine: Self = Self(104);
    pub const DebugBuildIdentifier: Self = Self(105);
    pub const DebugStoragePath: Self = Self(106);
    pub const DebugEntryPoint: Self = Self(107);
    pub const DebugTypeMatrix: Self = Self(108);
    pub const DebugTypeVectorIdEXT: Self = Self(109);
    pub const DebugTypeCooperativeMatrixKHR: Self = Self(110);
}
pub(crate) static ShaderDebugInfo_INSTRUCTIONS: [InstructionInfo; 46] = [
    instruction("DebugInfoNone", &[], 0, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugCompilationUnit", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "Version"), operand(Kind::IdRef, One, "DWARF Version"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Language")], Needs::NOTHING),
    instruction("DebugTypeBasic", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Encoding"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, Optional, "FPEncoding")], Needs::NOTHING),
    instruction("DebugTypePointer", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Storage Class"), operand(Kind::IdRef, One, "Flags")], Needs::NOTHING),
    instruction("DebugTypeQualifier", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Type Qualifier")], Needs::NOTHING),
    instruction("DebugTypeArray", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, Many, "Component Counts")], Needs::NOTHING),
    instruction("DebugTypeVector", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Component Count")], Needs::NOTHING),
    instruction("DebugTypedef", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugTypeFunction", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, One, "Return Type"), operand(Kind::IdRef, Many, "Parameter Types")], Needs::NOTHING),
    instruction("DebugTypeEnum", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Underlying Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Flags"), operand(Kind::PairIdRefIdRef, Many, "Value")], Needs::NOTHING),
    instruction("DebugTypeComposite", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Tag"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, Many, "Members")], Needs::NOTHING),
    instruction("DebugTypeMember", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, Optional, "Value")], Needs::NOTHING),
    instruction("DebugTypeInheritance", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::IdRef, One, "Flags")], Needs::NOTHING),
    instruction("DebugTypePtrToMember", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "Member Type"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugTypeTemplate", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, Many, "Parameters")], Needs::NOTHING),
    instruction("DebugTypeTemplateParameter", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Actual Type"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column")], Needs::NOTHING),
    instruction("DebugTypeTemplateTemplateParameter", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Template Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column")], Needs::NOTHING),
    instruction("DebugTypeTemplateParameterPack", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, Many, "Template Parameters")], Needs::NOTHING),
    instruction("DebugGlobalVariable", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, Optional, "Static Member Declaration")], Needs::NOTHING),
    instruction("DebugFunctionDeclaration", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Flags")], Needs::NOTHING),
    instruction("DebugFunction", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, One, "Scope Line"), operand(Kind::IdRef, Optional, "Declaration")], Needs::NOTHING),
    instruction("DebugLexicalBlock", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, Optional, "Name")], Needs::NOTHING),
    instruction("DebugLexicalBlockDiscriminator", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Discriminator"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugScope", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, Optional, "Inlined At")], Needs::NOTHING),
    instruction("DebugNoScope", &[], 24, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugInlinedAt", &[], 25, Class::Extension, &[operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, Optional, "Inlined")], Needs::NOTHING),
    instruction("DebugLocalVariable", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Flags"), operand(Kind::IdRef, Optional, "Arg Number")], Needs::NOTHING),
    instruction("DebugInlinedVariable", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Inlined")], Needs::NOTHING),
    instruction("DebugDeclare", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "Local Variable"), operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Expression"), operand(Kind::IdRef, Many, "Indexes")], Needs::NOTHING),
    instruction("DebugValue", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "Local Variable"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Expression"), operand(Kind::IdRef, Many, "Indexes")], Needs::NOTHING),
    instruction("DebugOperation", &[], 30, Class::Extension, &[operand(Kind::IdRef, One, "OpCode"), operand(Kind::IdRef, Many, "Operands ...")], Needs::NOTHING),
    instruction("DebugExpression", &[], 31, Class::Extension, &[operand(Kind::IdRef, Many, "Operands ...")], Needs::NOTHING),
    instruction("DebugMacroDef", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Optional, "Value")], Needs::NOTHING),
    instruction("DebugMacroUndef", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Macro")], Needs::NOTHING),
    instruction("DebugImportedEntity", &[], 34, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Tag"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Entity"), operand(Kind::IdRef, One, "Line"), operand(Kind::IdRef, One, "Column"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugSource", &[], 35, Class::Extension, &[operand(Kind::IdRef, One, "File"), operand(Kind::IdRef, Optional, "Text")], Needs::NOTHING),
    instruction("DebugFunctionDefinition", &[], 101, Class::Extension, &[operand(Kind::IdRef, One, "Function"), operand(Kind::IdRef, One, "Definition")], Needs::NOTHING),
    instruction("DebugSourceContinued", &[], 102, Class::Extension, &[operand(Kind::IdRef, One, "Text")], Needs::NOTHING),
    instruction("DebugLine", &[], 103, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Line Start"), operand(Kind::IdRef, One, "Line End"), operand(Kind::IdRef, One, "Column Start"), operand(Kind::IdRef, One, "Column End")], Needs::NOTHING),
    instruction("DebugNoLine", &[], 104, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugBuildIdentifier", &[], 105, Class::Extension, &[operand(Kind::IdRef, One, "Identifier"), operand(Kind::IdRef, One, "Flags")], Needs::NOTHING),
    instruction("DebugStoragePath", &[], 106, Class::Extension, &[operand(Kind::IdRef, One, "Path")], Needs::NOTHING),
    instruction("DebugEntryPoint", &[], 107, Class::Extension, &[operand(Kind::IdRef, One, "Entry Point"), operand(Kind::IdRef, One, "Compilation Unit"), operand(Kind::IdRef, One, "Compiler Signature"), operand(Kind::IdRef, One, "Command-line Arguments")], Needs::NOTHING),
    instruction("DebugTypeMatrix", &[], 108, Class::Extension, &[operand(Kind::IdRef, One, "Vector Type"), operand(Kind::IdRef, One, "Vector Count"), operand(Kind::IdRef, One, "Column Major")], Needs::NOTHING),
    instruction("DebugTypeVectorIdEXT", &[], 109, Class::Extension, &[operand(Kind::IdRef, One, "Component Type"), operand(Kind::IdRef, One, "Component Count")], Needs::NOTHING),
    instruction("DebugTypeCooperativeMatrixKHR", &[], 110, Class::Extension, &[operand(Kind::IdRef, One, "Component Type"), operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, One, "Rows"), operand(Kind::IdRef, One, "Columns"), operand(Kind::IdRef, One, "Use")], Needs::NOTHING),
];
extended_opcode!(VkspReflection);
impl VkspReflection {
    pub const Configuration: Self = Self(1);
    pub const StartCounter: Self = Self(2);
    pub const StopCounter: Self = Self(3);
    pub const PushConstants: Self = Self(4);
    pub const SpecializationMapEntry: Self = Self(5);
    pub const DescriptorSetBuffer: Self = Self(6);
    pub const DescriptorSetImage: Self = Self(7);
    pub const DescriptorSetSampler: Self = Self(8);
}
pub(crate) static VkspReflection_INSTRUCTIONS: [InstructionInfo; 8] = [
    instruction("Configuration", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "enabledExtensionNames"), operand(Kind::IdRef, One, "specializationInfoDataSize"), operand(Kind::IdRef, One, "specializationInfoData"), operand(Kind::IdRef, One, "shaderName"), operand(Kind::IdRef, One, "EntryPoint"), operand(Kind::IdRef, One, "groupCountX"), operand(Kind::IdRef, One, "groupCountY"), operand(Kind::IdRef, One, "groupCountZ"), operand(Kind::IdRef, One, "dispatchId")], Needs::NOTHING),
    instruction("StartCounter", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "name")], Needs::NOTHING),
    instruction("StopCounter", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "counter")], Needs::NOTHING),
    instruction("PushConstants", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "size"), operand(Kind::IdRef, One, "pValues"), operand(Kind::IdRef, One, "stageFlags")], Needs::NOTHING),
    instruction("SpecializationMapEntry", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "constantID"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "size")], Needs::NOTHING),
    instruction("DescriptorSetBuffer", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "ds"), operand(Kind::IdRef, One, "binding"), operand(Kind::IdRef, One, "type"), operand(Kind::IdRef, One, "flags"), operand(Kind::IdRef, One, "queueFamilyIndexCount"), operand(Kind::IdRef, One, "sharingMode"), operand(Kind::IdRef, One, "size"), operand(Kind::IdRef, One, "usage"), operand(Kind::IdRef, One, "range"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "memorySize"), operand(Kind::IdRef, One, "memoryType"), operand(Kind::IdRef, One, "bindOffset"), operand(Kind::IdRef, One, "viewFlags"), operand(Kind::IdRef, One, "viewFormat")], Needs::NOTHING),
    instruction("DescriptorSetImage", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "ds"), operand(Kind::IdRef, One, "binding"), operand(Kind::IdRef, One, "type"), operand(Kind::IdRef, One, "imageLayout"), operand(Kind::IdRef, One, "imageFlags"), operand(Kind::IdRef, One, "imageType"), operand(Kind::IdRef, One, "imageformat"), operand(Kind::IdRef, One, "width"), operand(Kind::IdRef, One, "height"), operand(Kind::IdRef, One, "depth"), operand(Kind::IdRef, One, "mipLevels"), operand(Kind::IdRef, One, "arrayLayers"), operand(Kind::IdRef, One, "samples"), operand(Kind::IdRef, One, "tiling"), operand(Kind::IdRef, One, "usage"), operand(Kind::IdRef, One, "sharingMode"), operand(Kind::IdRef, One, "queueFamilyIndexCount"), operand(Kind::IdRef, One, "initialLayout"), operand(Kind::IdRef, One, "aspectMask"), operand(Kind::IdRef, One, "baseMipLevel"), operand(Kind::IdRef, One, "levelCount"), operand(Kind::IdRef, One, "baseArrayLayer"), operand(Kind::IdRef, One, "layerCount"), operand(Kind::IdRef, One, "viewFlags"), operand(Kind::IdRef, One, "viewType"), operand(Kind::IdRef, One, "viewFormat"), operand(Kind::IdRef, One, "component_a"), operand(Kind::IdRef, One, "component_b"), operand(Kind::IdRef, One, "component_g"), operand(Kind::IdRef, One, "component_r"), operand(Kind::IdRef, One, "memorySize"), operand(Kind::IdRef, One, "memoryType"), operand(Kind::IdRef, One, "bindOffset")], Needs::NOTHING),
    instruction("DescriptorSetSampler", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "ds"), operand(Kind::IdRef, One, "binding"), operand(Kind::IdRef, One, "type"), operand(Kind::IdRef, One, "flags"), operand(Kind::IdRef, One, "magFilter"), operand(Kind::IdRef, One, "minFilter"), operand(Kind::IdRef, One, "mipmapMode"), operand(Kind::IdRef, One, "addressModeU"), operand(Kind::IdRef, One, "addressModeV"), operand(Kind::IdRef, One, "addressModeW"), operand(Kind::IdRef, One, "mipLodBias"), operand(Kind::IdRef, One, "anisotropyEnable"), operand(Kind::IdRef, One, "maxAnisotropy"), operand(Kind::IdRef, One, "compareEnable"), operand(Kind::IdRef, One, "compareOp"), operand(Kind::IdRef, One, "minLod"), operand(Kind::IdRef, One, "maxLod"), operand(Kind::IdRef, One, "borderColor"), operand(Kind::IdRef, One, "unnormalizedCoordinates")], Needs::NOTHING),
];
extended_opcode!(OpenClDebugInfo);
impl OpenClDebugInfo {
    pub const DebugInfoNone: Self = Self(0);
    pub const DebugCompilationUnit: Self = Self(1);
    pub const DebugTypeBasic: Self = Self(2);
    pub const DebugTypePointer: Self = Self(3);
    pub const DebugTypeQualifier: Self = Self(4);
    pub const DebugTypeArray: Self = Self(5);
    pub const DebugTypeVector: Self = Self(6);
    pub const DebugTypedef: Self = Self(7);
    pub const DebugTypeFunction: Self = Self(8);
    pub const DebugTypeEnum: Self = Self(9);
    pub const DebugTypeComposite: Self = Self(10);
    pub const DebugTypeMember: Self = Self(11);
    pub const DebugTypeInheritance: Self = Self(12);
    pub const DebugTypePtrToMember: Self = Self(13);
    pub const DebugTypeTemplate: Self = Self(14);
    pub const DebugTypeTemplateParameter: Self = Self(15);
    pub const DebugTypeTemplateTemplateParameter: Self = Self(16);
    pub const DebugTypeTemplateParameterPack: Self = Self(17);
    pub const DebugGlobalVariable: Self = Self(18);
    pub const DebugFunctionDeclaration: Self = Self(19);
    pub const DebugFunction: Self = Self(20);
    pub const DebugLexicalBlock: Self = Self(21);
    pub const DebugLexicalBlockDiscriminator: Self = Self(22);
    pub const DebugScope: Self = Self(23);
    pub const DebugNoScope: Self = Self(24);
    pub const DebugInlinedAt: Self = Self(25);
    pub const DebugLocalVariable: Self = Self(26);
    pub const DebugInlinedVariable: Self = Self(27);
    pub const DebugDeclare: Self = Self(28);
    pub const DebugValue: Self = Self(29);
    pub const DebugOperation: Self = Self(30);
    pub const DebugExpression: Self = Self(31);
    pub const DebugMacroDef: Self = Self(32);
    pub const DebugMacroUndef: Self = Self(33);
    pub const DebugImportedEntity: Self = Self(34);
    pub const DebugSource: Self = Self(35);
    pub const DebugModuleINTEL: Self = Self(36);
}
pub(crate) static OpenClDebugInfo_INSTRUCTIONS: [InstructionInfo; 37] = [
    instruction("DebugInfoNone", &[], 0, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugCompilationUnit", &[], 1, Class::Extension, &[operand(Kind::LiteralInteger, One, "Version"), operand(Kind::LiteralInteger, One, "DWARF Version"), operand(Kind::IdRef, One, "Source"), operand(Kind::SourceLanguage, One, "Language")], Needs::NOTHING),
    instruction("DebugTypeBasic", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Size"), operand(Kind::OpenClDebugInfoDebugBaseTypeAttributeEncoding, One, "Encoding")], Needs::NOTHING),
    instruction("DebugTypePointer", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::StorageClass, One, "Storage Class"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags")], Needs::NOTHING),
    instruction("DebugTypeQualifier", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::OpenClDebugInfoDebugTypeQualifier, One, "Type Qualifier")], Needs::NOTHING),
    instruction("DebugTypeArray", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, Many, "Component Counts")], Needs::NOTHING),
    instruction("DebugTypeVector", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "Base Type"), operand(Kind::LiteralInteger, One, "Component Count")], Needs::NOTHING),
    instruction("DebugTypedef", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Base Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugTypeFunction", &[], 8, Class::Extension, &[operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, One, "Return Type"), operand(Kind::IdRef, Many, "Parameter Types")], Needs::NOTHING),
    instruction("DebugTypeEnum", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Underlying Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Size"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::PairIdRefIdRef, Many, "Value")], Needs::NOTHING),
    instruction("DebugTypeComposite", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::OpenClDebugInfoDebugCompositeType, One, "Tag"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Size"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, Many, "Members")], Needs::NOTHING),
    instruction("DebugTypeMember", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, Optional, "Value")], Needs::NOTHING),
    instruction("DebugTypeInheritance", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "Child"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Offset"), operand(Kind::IdRef, One, "Size"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags")], Needs::NOTHING),
    instruction("DebugTypePtrToMember", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "Member Type"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugTypeTemplate", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "Target"), operand(Kind::IdRef, Many, "Parameters")], Needs::NOTHING),
    instruction("DebugTypeTemplateParameter", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Actual Type"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column")], Needs::NOTHING),
    instruction("DebugTypeTemplateTemplateParameter", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Template Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column")], Needs::NOTHING),
    instruction("DebugTypeTemplateParameterPack", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, Many, "Template Parameters")], Needs::NOTHING),
    instruction("DebugGlobalVariable", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::IdRef, One, "Variable"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::IdRef, Optional, "Static Member Declaration")], Needs::NOTHING),
    instruction("DebugFunctionDeclaration", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags")], Needs::NOTHING),
    instruction("DebugFunction", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, One, "Linkage Name"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::LiteralInteger, One, "Scope Line"), operand(Kind::IdRef, One, "Function"), operand(Kind::IdRef, Optional, "Declaration")], Needs::NOTHING),
    instruction("DebugLexicalBlock", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::IdRef, Optional, "Name")], Needs::NOTHING),
    instruction("DebugLexicalBlockDiscriminator", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Discriminator"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugScope", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, Optional, "Inlined At")], Needs::NOTHING),
    instruction("DebugNoScope", &[], 24, Class::Extension, &[], Needs::NOTHING),
    instruction("DebugInlinedAt", &[], 25, Class::Extension, &[operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "Scope"), operand(Kind::IdRef, Optional, "Inlined")], Needs::NOTHING),
    instruction("DebugLocalVariable", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Type"), operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent"), operand(Kind::OpenClDebugInfoDebugInfoFlags, One, "Flags"), operand(Kind::LiteralInteger, Optional, "Arg Number")], Needs::NOTHING),
    instruction("DebugInlinedVariable", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Inlined")], Needs::NOTHING),
    instruction("DebugDeclare", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "Local Variable"), operand(Kind::IdRef, One, "Variable"), operand(Kind::IdRef, One, "Expression")], Needs::NOTHING),
    instruction("DebugValue", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "Local Variable"), operand(Kind::IdRef, One, "Value"), operand(Kind::IdRef, One, "Expression"), operand(Kind::IdRef, Many, "Indexes")], Needs::NOTHING),
    instruction("DebugOperation", &[], 30, Class::Extension, &[operand(Kind::OpenClDebugInfoDebugOperation, One, "OpCode"), operand(Kind::LiteralInteger, Many, "Operands ...")], Needs::NOTHING),
    instruction("DebugExpression", &[], 31, Class::Extension, &[operand(Kind::IdRef, Many, "Operands ...")], Needs::NOTHING),
    instruction("DebugMacroDef", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, Optional, "Value")], Needs::NOTHING),
    instruction("DebugMacroUndef", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "Source"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "Macro")], Needs::NOTHING),
    instruction("DebugImportedEntity", &[], 34, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::OpenClDebugInfoDebugImportedEntity, One, "Tag"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Entity"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::LiteralInteger, One, "Column"), operand(Kind::IdRef, One, "Parent")], Needs::NOTHING),
    instruction("DebugSource", &[], 35, Class::Extension, &[operand(Kind::IdRef, One, "File"), operand(Kind::IdRef, Optional, "Text")], Needs::NOTHING),
    instruction("DebugModuleINTEL", &[], 36, Class::Extension, &[operand(Kind::IdRef, One, "Name"), operand(Kind::IdRef, One, "Source"), operand(Kind::IdRef, One, "Parent"), operand(Kind::LiteralInteger, One, "Line"), operand(Kind::IdRef, One, "ConfigurationMacros"), operand(Kind::IdRef, One, "IncludePath"), operand(Kind::IdRef, One, "APINotesFile"), operand(Kind::LiteralInteger, One, "IsDeclaration")], Needs::NOTHING),
];
extended_opcode!(OpenCl);
impl OpenCl {
    pub const acos: Self = Self(0);
    pub const acosh: Self = Self(1);
    pub const acospi: Self = Self(2);
    pub const asin: Self = Self(3);
    pub const asinh: Self = Self(4);
    pub const asinpi: Self = Self(5);
    pub const atan: Self = Self(6);
    pub const atan2: Self = Self(7);
    pub const atanh: Self = Self(8);
    pub const atanpi: Self = Self(9);
    pub const atan2pi: Self = Self(10);
    pub const cbrt: Self = Self(11);
    pub const ceil: Self = Self(12);
    pub const copysign: Self = Self(13);
    pub const cos: Self = Self(14);
    pub const cosh: Self = Self(15);
    pub const cospi: Self = Self(16);
    pub const erfc: Self = Self(17);
    pub const erf: Self = Self(18);
    pub const exp: Self = Self(19);
    pub const exp2: Self = Self(20);
    pub const exp10: Self = Self(21);
    pub const expm1: Self = Self(22);
    pub const fabs: Self = Self(23);
    pub const fdim: Self = Self(24);
    pub const floor: Self = Self(25);
    pub const fma: Self = Self(26);
    pub const fmax: Self = Self(27);
    pub const fmin: Self = Self(28);
    pub const fmod: Self = Self(29);
    pub const fract: Self = Self(30);
    pub const frexp: Self = Self(31);
    pub const hypot: Self = Self(32);
    pub const ilogb: Self = Self(33);
    pub const ldexp: Self = Self(34);
    pub const lgamma: Self = Self(35);
    pub const lgamma_r: Self = Self(36);
    pub const log: Self = Self(37);
    pub const log2: Self = Self(38);
    pub const log10: Self = Self(39);
    pub const log1p: Self = Self(40);
    pub const logb: Self = Self(41);
    pub const mad: Self = Self(42);
    pub const maxmag: Self = Self(43);
    pub const minmag: Self = Self(44);
    pub const modf: Self = Self(45);
    pub const nan: Self = Self(46);
    pub const nextafter: Self = Self(47);
    pub const pow: Self = Self(48);
    pub const pown: Self = Self(49);
    pub const powr: Self = Self(50);
    pub const remainder: Self = Self(51);
    pub const remquo: Self = Self(52);
    pub const rint: Self = Self(53);
    pub const rootn: Self = Self(54);
    pub const round: Self = Self(55);
    pub const rsqrt: Self = Self(56);
    pub const sin: Self = Self(57);
    pub const sincos: Self = Self(58);
    pub const sinh: Self = Self(59);
    pub const sinpi: Self = Self(60);
    pub const sqrt: Self = Self(61);
    pub const tan: Self = Self(62);
    pub const tanh: Self = Self(63);
    pub const tanpi: Self = Self(64);
    pub const tgamma: Self = Self(65);
    pub const trunc: Self = Self(66);
    pub const half_cos: Self = Self(67);
    pub const half_divide: Self = Self(68);
    pub const half_exp: Self = Self(69);
    pub const half_exp2: Self = Self(70);
    pub const half_exp10: Self = Self(71);
    pub const half_log: Self = Self(72);
    pub const half_log2: Self = Self(73);
    pub const half_log10: Self = Self(74);
    pub const half_powr: Self = Self(75);
    pub const half_recip: Self = Self(76);
    pub const half_rsqrt: Self = Self(77);
    pub const half_sin: Self = Self(78);
    pub const half_sqrt: Self = Self(79);
    pub const half_tan: Self = Self(80);
    pub const native_cos: Self = Self(81);
    pub const native_divide: Self = Self(82);
    pub const native_exp: Self = Self(83);
    pub const native_exp2: Self = Self(84);
    pub const native_exp10: Self = Self(85);
    pub const native_log: Self = Self(86);
    pub const native_log2: Self = Self(87);
    pub const native_log10: Self = Self(88);
    pub const native_powr: Self = Self(89);
    pub const native_recip: Self = Self(90);
    pub const native_rsqrt: Self = Self(91);
    pub const native_sin: Self = Self(92);
    pub const native_sqrt: Self = Self(93);
    pub const native_tan: Self = Self(94);
    pub const fclamp: Self = Self(95);
    pub const degrees: Self = Self(96);
    pub const fmax_common: Self = Self(97);
    pub const fmin_common: Self = Self(98);
    pub const mix: Self = Self(99);
    pub const radians: Self = Self(100);
    pub const step: Self = Self(101);
    pub const smoothstep: Self = Self(102);
    pub const sign: Self = Self(103);
    pub const cross: Self = Self(104);
    pub const distance: Self = Self(105);
    pub const length: Self = Self(106);
    pub const normalize: Self = Self(107);
    pub const fast_distance: Self = Self(108);
    pub const fast_length: Self = Self(109);
    pub const fast_normalize: Self = Self(110);
    pub const s_abs: Self = Self(141);
    pub const s_abs_diff: Self = Self(142);
    pub const s_add_sat: Self = Self(143);
    pub const u_add_sat: Self = Self(144);
    pub const s_hadd: Self = Self(145);
    pub const u_hadd: Self = Self(146);
    pub const s_rhadd: Self = Self(147);
    pub const u_rhadd: Self = Self(148);
    pub const s_clamp: Self = Self(149);
    pub const u_clamp: Self = Self(150);
    pub const clz: Self = Self(151);
    pub const ctz: Self = Self(152);
    pub const s_mad_hi: Self = Self(153);
    pub const u_mad_sat: Self = Self(154);
    pub const s_mad_sat: Self = Self(155);
    pub const s_max: Self = Self(156);
    pub const u_max: Self = Self(157);
    pub const s_min: Self = Self(158);
    pub const u_min: Self = Self(159);
    pub const s_mul_hi: Self = Self(160);
    pub const rotate: Self = Self(161);
    pub const s_sub_sat: Self = Self(162);
    pub const u_sub_sat: Self = Self(163);
    pub const u_upsample: Self = Self(164);
    pub const s_upsample: Self = Self(165);
    pub const popcount: Self = Self(166);
    pub const s_mad24: Self = Self(167);
    pub const u_mad24: Self = Self(168);
    pub const s_mul24: Self = Self(169);
    pub const u_mul24: Self = Self(170);
    pub const vloadn: Self = Self(171);
    pub const vstoren: Self = Self(172);
    pub const vload_half: Self = Self(173);
    pub const vload_halfn: Self = Self(174);
    pub const vstore_half: Self = Self(175);
    pub const vstore_half_r: Self = Self(176);
    pub const vstore_halfn: Self = Self(177);
    pub const vstore_halfn_r: Self = Self(178);
    pub const vloada_halfn: Self = Self(179);
    pub const vstorea_halfn: Self = Self(180);
    pub const vstorea_halfn_r: Self = Self(181);
    pub const shuffle: Self = Self(182);
    pub const shuffle2: Self = Self(183);
    pub const printf: Self = Self(184);
    pub const prefetch: Self = Self(185);
    pub const bitselect: Self = Self(186);
    pub const select: Self = Self(187);
    pub const u_abs: Self = Self(201);
    pub const u_abs_diff: Self = Self(202);
    pub const u_mul_hi: Self = Self(203);
    pub const u_mad_hi: Self = Self(204);
}
pub(crate) static OpenCl_INSTRUCTIONS: [InstructionInfo; 162] = [
    instruction("acos", &[], 0, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("acosh", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("acospi", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("asin", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("asinh", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("asinpi", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("atan", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("atan2", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("atanh", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("atanpi", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("atan2pi", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("cbrt", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("ceil", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("copysign", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("cos", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("cosh", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("cospi", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("erfc", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("erf", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("exp", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("exp2", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("exp10", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("expm1", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("fabs", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("fdim", &[], 24, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("floor", &[], 25, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("fma", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
    instruction("fmax", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("fmin", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("fmod", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("fract", &[], 30, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "ptr")], Needs::NOTHING),
    instruction("frexp", &[], 31, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "exp")], Needs::NOTHING),
    instruction("hypot", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("ilogb", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("ldexp", &[], 34, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "k")], Needs::NOTHING),
    instruction("lgamma", &[], 35, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("lgamma_r", &[], 36, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "signp")], Needs::NOTHING),
    instruction("log", &[], 37, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("log2", &[], 38, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("log10", &[], 39, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("log1p", &[], 40, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("logb", &[], 41, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("mad", &[], 42, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
    instruction("maxmag", &[], 43, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("minmag", &[], 44, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("modf", &[], 45, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "iptr")], Needs::NOTHING),
    instruction("nan", &[], 46, Class::Extension, &[operand(Kind::IdRef, One, "nancode")], Needs::NOTHING),
    instruction("nextafter", &[], 47, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("pow", &[], 48, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("pown", &[], 49, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("powr", &[], 50, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("remainder", &[], 51, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("remquo", &[], 52, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "quo")], Needs::NOTHING),
    instruction("rint", &[], 53, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("rootn", &[], 54, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("round", &[], 55, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("rsqrt", &[], 56, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("sin", &[], 57, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("sincos", &[], 58, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "cosval")], Needs::NOTHING),
    instruction("sinh", &[], 59, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("sinpi", &[], 60, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("sqrt", &[], 61, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("tan", &[], 62, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("tanh", &[], 63, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("tanpi", &[], 64, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("tgamma", &[], 65, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("trunc", &[], 66, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_cos", &[], 67, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_divide", &[], 68, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("half_exp", &[], 69, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_exp2", &[], 70, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_exp10", &[], 71, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_log", &[], 72, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_log2", &[], 73, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_log10", &[], 74, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_powr", &[], 75, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("half_recip", &[], 76, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_rsqrt", &[], 77, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_sin", &[], 78, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_sqrt", &[], 79, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("half_tan", &[], 80, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_cos", &[], 81, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_divide", &[], 82, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("native_exp", &[], 83, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_exp2", &[], 84, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_exp10", &[], 85, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_log", &[], 86, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_log2", &[], 87, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_log10", &[], 88, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_powr", &[], 89, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("native_recip", &[], 90, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_rsqrt", &[], 91, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_sin", &[], 92, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_sqrt", &[], 93, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("native_tan", &[], 94, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("fclamp", &[], 95, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minval"), operand(Kind::IdRef, One, "maxval")], Needs::NOTHING),
    instruction("degrees", &[], 96, Class::Extension, &[operand(Kind::IdRef, One, "radians")], Needs::NOTHING),
    instruction("fmax_common", &[], 97, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("fmin_common", &[], 98, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("mix", &[], 99, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "a")], Needs::NOTHING),
    instruction("radians", &[], 100, Class::Extension, &[operand(Kind::IdRef, One, "degrees")], Needs::NOTHING),
    instruction("step", &[], 101, Class::Extension, &[operand(Kind::IdRef, One, "edge"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("smoothstep", &[], 102, Class::Extension, &[operand(Kind::IdRef, One, "edge0"), operand(Kind::IdRef, One, "edge1"), operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("sign", &[], 103, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("cross", &[], 104, Class::Extension, &[operand(Kind::IdRef, One, "p0"), operand(Kind::IdRef, One, "p1")], Needs::NOTHING),
    instruction("distance", &[], 105, Class::Extension, &[operand(Kind::IdRef, One, "p0"), operand(Kind::IdRef, One, "p1")], Needs::NOTHING),
    instruction("length", &[], 106, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("normalize", &[], 107, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("fast_distance", &[], 108, Class::Extension, &[operand(Kind::IdRef, One, "p0"), operand(Kind::IdRef, One, "p1")], Needs::NOTHING),
    instruction("fast_length", &[], 109, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("fast_normalize", &[], 110, Class::Extension, &[operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("s_abs", &[], 141, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("s_abs_diff", &[], 142, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("s_add_sat", &[], 143, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_add_sat", &[], 144, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("s_hadd", &[], 145, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_hadd", &[], 146, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("s_rhadd", &[], 147, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_rhadd", &[], 148, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("s_clamp", &[], 149, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minval"), operand(Kind::IdRef, One, "maxval")], Needs::NOTHING),
    instruction("u_clamp", &[], 150, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "minval"), operand(Kind::IdRef, One, "maxval")], Needs::NOTHING),
    instruction("clz", &[], 151, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("ctz", &[], 152, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("s_mad_hi", &[], 153, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
    instruction("u_mad_sat", &[], 154, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], Needs::NOTHING),
    instruction("s_mad_sat", &[], 155, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], Needs::NOTHING),
    instruction("s_max", &[], 156, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_max", &[], 157, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("s_min", &[], 158, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_min", &[], 159, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("s_mul_hi", &[], 160, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("rotate", &[], 161, Class::Extension, &[operand(Kind::IdRef, One, "v"), operand(Kind::IdRef, One, "i")], Needs::NOTHING),
    instruction("s_sub_sat", &[], 162, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_sub_sat", &[], 163, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_upsample", &[], 164, Class::Extension, &[operand(Kind::IdRef, One, "hi"), operand(Kind::IdRef, One, "lo")], Needs::NOTHING),
    instruction("s_upsample", &[], 165, Class::Extension, &[operand(Kind::IdRef, One, "hi"), operand(Kind::IdRef, One, "lo")], Needs::NOTHING),
    instruction("popcount", &[], 166, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("s_mad24", &[], 167, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], Needs::NOTHING),
    instruction("u_mad24", &[], 168, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], Needs::NOTHING),
    instruction("s_mul24", &[], 169, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_mul24", &[], 170, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("vloadn", &[], 171, Class::Extension, &[operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p"), operand(Kind::LiteralInteger, One, "n")], Needs::NOTHING),
    instruction("vstoren", &[], 172, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("vload_half", &[], 173, Class::Extension, &[operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("vload_halfn", &[], 174, Class::Extension, &[operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p"), operand(Kind::LiteralInteger, One, "n")], Needs::NOTHING),
    instruction("vstore_half", &[], 175, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("vstore_half_r", &[], 176, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p"), operand(Kind::FPRoundingMode, One, "mode")], Needs::NOTHING),
    instruction("vstore_halfn", &[], 177, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("vstore_halfn_r", &[], 178, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p"), operand(Kind::FPRoundingMode, One, "mode")], Needs::NOTHING),
    instruction("vloada_halfn", &[], 179, Class::Extension, &[operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p"), operand(Kind::LiteralInteger, One, "n")], Needs::NOTHING),
    instruction("vstorea_halfn", &[], 180, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p")], Needs::NOTHING),
    instruction("vstorea_halfn_r", &[], 181, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "p"), operand(Kind::FPRoundingMode, One, "mode")], Needs::NOTHING),
    instruction("shuffle", &[], 182, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "shuffle mask")], Needs::NOTHING),
    instruction("shuffle2", &[], 183, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "shuffle mask")], Needs::NOTHING),
    instruction("printf", &[], 184, Class::Extension, &[operand(Kind::IdRef, One, "format"), operand(Kind::IdRef, Many, "additional arguments")], Needs::NOTHING),
    instruction("prefetch", &[], 185, Class::Extension, &[operand(Kind::IdRef, One, "ptr"), operand(Kind::IdRef, One, "num elements")], Needs::NOTHING),
    instruction("bitselect", &[], 186, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
    instruction("select", &[], 187, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
    instruction("u_abs", &[], 201, Class::Extension, &[operand(Kind::IdRef, One, "x")], Needs::NOTHING),
    instruction("u_abs_diff", &[], 202, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_mul_hi", &[], 203, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y")], Needs::NOTHING),
    instruction("u_mad_hi", &[], 204, Class::Extension, &[operand(Kind::IdRef, One, "a"), operand(Kind::IdRef, One, "b"), operand(Kind::IdRef, One, "c")], Needs::NOTHING),
];
extended_opcode!(AmdGcnShader);
impl AmdGcnShader {
    pub const CubeFaceIndexAMD: Self = Self(1);
    pub const CubeFaceCoordAMD: Self = Self(2);
    pub const TimeAMD: Self = Self(3);
}
pub(crate) static AmdGcnShader_INSTRUCTIONS: [InstructionInfo; 3] = [
    instruction("CubeFaceIndexAMD", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_gcn_shader])),
    instruction("CubeFaceCoordAMD", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "P")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_gcn_shader])),
    instruction("TimeAMD", &[], 3, Class::Extension, &[], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_gcn_shader])),
];
extended_opcode!(AmdShaderBallot);
impl AmdShaderBallot {
    pub const SwizzleInvocationsAMD: Self = Self(1);
    pub const SwizzleInvocationsMaskedAMD: Self = Self(2);
    pub const WriteInvocationAMD: Self = Self(3);
    pub const MbcntAMD: Self = Self(4);
}
pub(crate) static AmdShaderBallot_INSTRUCTIONS: [InstructionInfo; 4] = [
    instruction("SwizzleInvocationsAMD", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "offset")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_ballot])),
    instruction("SwizzleInvocationsMaskedAMD", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "data"), operand(Kind::IdRef, One, "mask")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_ballot])),
    instruction("WriteInvocationAMD", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "inputValue"), operand(Kind::IdRef, One, "writeValue"), operand(Kind::IdRef, One, "invocationIndex")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_ballot])),
    instruction("MbcntAMD", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "mask")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_ballot])),
];
extended_opcode!(AmdExplicitVertexParameter);
impl AmdExplicitVertexParameter {
    pub const InterpolateAtVertexAMD: Self = Self(1);
}
pub(crate) static AmdExplicitVertexParameter_INSTRUCTIONS: [InstructionInfo; 1] = [
    instruction("InterpolateAtVertexAMD", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "interpolant"), operand(Kind::IdRef, One, "vertexIdx")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_explicit_vertex_parameter])),
];
extended_opcode!(AmdTrinaryMinMax);
impl AmdTrinaryMinMax {
    pub const FMin3AMD: Self = Self(1);
    pub const UMin3AMD: Self = Self(2);
    pub const SMin3AMD: Self = Self(3);
    pub const FMax3AMD: Self = Self(4);
    pub const UMax3AMD: Self = Self(5);
    pub const SMax3AMD: Self = Self(6);
    pub const FMid3AMD: Self = Self(7);
    pub const UMid3AMD: Self = Self(8);
    pub const SMid3AMD: Self = Self(9);
}
pub(crate) static AmdTrinaryMinMax_INSTRUCTIONS: [InstructionInfo; 9] = [
    instruction("FMin3AMD", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("UMin3AMD", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("SMin3AMD", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("FMax3AMD", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("UMax3AMD", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("SMax3AMD", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("FMid3AMD", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("UMid3AMD", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
    instruction("SMid3AMD", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "x"), operand(Kind::IdRef, One, "y"), operand(Kind::IdRef, One, "z")], needs(Version::V1_0, Version::NEVER, &[], &[Extension::SPV_AMD_shader_trinary_minmax])),
];
extended_opcode!(Tosa);
impl Tosa {
    pub const ARGMAX: Self = Self(0);
    pub const AVG_POOL2D: Self = Self(1);
    pub const CONV2D: Self = Self(2);
    pub const CONV3D: Self = Self(3);
    pub const DEPTHWISE_CONV2D: Self = Self(4);
    pub const FFT2D: Self = Self(5);
    pub const MATMUL: Self = Self(6);
    pub const MAX_POOL2D: Self = Self(7);
    pub const RFFT2D: Self = Self(8);
    pub const TRANSPOSE_CONV2D: Self = Self(9);
    pub const CLAMP: Self = Self(10);
    pub const ERF: Self = Self(11);
    pub const SIGMOID: Self = Self(12);
    pub const TANH: Self = Self(13);
    pub const ADD: Self = Self(14);
    pub const ARITHMETIC_RIGHT_SHIFT: Self = Self(15);
    pub const BITWISE_AND: Self = Self(16);
    pub const BITWISE_OR: Self = Self(17);
    pub const BITWISE_XOR: Self = Self(18);
    pub const INTDIV: Self = Self(19);
    pub const LOGICAL_AND: Self = Self(20);
    pub const LOGICAL_LEFT_SHIFT: Self = Self(21);
    pub const LOGICAL_RIGHT_SHIFT: Self = Self(22);
    pub const LOGICAL_OR: Self = Self(23);
    pub const LOGICAL_XOR: Self = Self(24);
    pub const MAXIMUM: Self = Self(25);
    pub const MINIMUM: Self = Self(26);
    pub const MUL: Self = Self(27);
    pub const POW: Self = Self(28);
    pub const SUB: Self = Self(29);
    pub const TABLE: Self = Self(30);
    pub const ABS: Self = Self(31);
    pub const BITWISE_NOT: Self = Self(32);
    pub const CEIL: Self = Self(33);
    pub const CLZ: Self = Self(34);
    pub const COS: Self = Self(35);
    pub const EXP: Self = Self(36);
    pub const FLOOR: Self = Self(37);
    pub const LOG: Self = Self(38);
    pub const LOGICAL_NOT: Self = Self(39);
    pub const NEGATE: Self = Self(40);
    pub const RECIPROCAL: Self = Self(41);
    pub const RSQRT: Self = Self(42);
    pub const SIN: Self = Self(43);
    pub const SELECT: Self = Self(44);
    pub const EQUAL: Self = Self(45);
    pub const GREATER: Self = Self(46);
    pub const GREATER_EQUAL: Self = Self(47);
    pub const REDUCE_ALL: Self = Self(48);
    pub const REDUCE_ANY: Self = Self(49);
    pub const REDUCE_MAX: Self = Self(50);
    pub const REDUCE_MIN: Self = Self(51);
    pub const REDUCE_PRODUCT: Self = Self(52);
    pub const REDUCE_SUM: Self = Self(53);
    pub const CONCAT: Self = Self(54);
    pub const PAD: Self = Self(55);
    pub const RESHAPE: Self = Self(56);
    pub const REVERSE: Self = Self(57);
    pub const SLICE: Self = Self(58);
    pub const TILE: Self = Self(59);
    pub const TRANSPOSE: Self = Self(60);
    pub const GATHER: Self = Self(61);
    pub const SCATTER: Self = Self(62);
    pub const RESIZE: Self = Self(63);
    pub const CAST: Self = Self(64);
    pub const RESCALE: Self = Self(65);
}
pub(crate) static Tosa_INSTRUCTIONS: [InstructionInfo; 66] = [
    instruction("ARGMAX", &[], 0, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("AVG_POOL2D", &[], 1, Class::Extension, &[operand(Kind::IdRef, One, "kernel"), operand(Kind::IdRef, One, "stride"), operand(Kind::IdRef, One, "pad"), operand(Kind::IdRef, One, "acc_type"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "input_zp"), operand(Kind::IdRef, One, "output_zp")], Needs::NOTHING),
    instruction("CONV2D", &[], 2, Class::Extension, &[operand(Kind::IdRef, One, "pad"), operand(Kind::IdRef, One, "stride"), operand(Kind::IdRef, One, "dilation"), operand(Kind::IdRef, One, "acc_type"), operand(Kind::IdRef, One, "local_bound"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "weight"), operand(Kind::IdRef, One, "bias"), operand(Kind::IdRef, One, "input_zp"), operand(Kind::IdRef, One, "weight_zp")], Needs::NOTHING),
    instruction("CONV3D", &[], 3, Class::Extension, &[operand(Kind::IdRef, One, "pad"), operand(Kind::IdRef, One, "stride"), operand(Kind::IdRef, One, "dilation"), operand(Kind::IdRef, One, "acc_type"), operand(Kind::IdRef, One, "local_bound"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "weight"), operand(Kind::IdRef, One, "bias"), operand(Kind::IdRef, One, "input_zp"), operand(Kind::IdRef, One, "weight_zp")], Needs::NOTHING),
    instruction("DEPTHWISE_CONV2D", &[], 4, Class::Extension, &[operand(Kind::IdRef, One, "pad"), operand(Kind::IdRef, One, "stride"), operand(Kind::IdRef, One, "dilation"), operand(Kind::IdRef, One, "acc_type"), operand(Kind::IdRef, One, "local_bound"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "weight"), operand(Kind::IdRef, One, "bias"), operand(Kind::IdRef, One, "input_zp"), operand(Kind::IdRef, One, "weight_zp")], Needs::NOTHING),
    instruction("FFT2D", &[], 5, Class::Extension, &[operand(Kind::IdRef, One, "inverse"), operand(Kind::IdRef, One, "local_bound"), operand(Kind::IdRef, One, "input_real"), operand(Kind::IdRef, One, "input_imag")], Needs::NOTHING),
    instruction("MATMUL", &[], 6, Class::Extension, &[operand(Kind::IdRef, One, "A"), operand(Kind::IdRef, One, "B"), operand(Kind::IdRef, One, "A_zp"), operand(Kind::IdRef, One, "B_zp")], Needs::NOTHING),
    instruction("MAX_POOL2D", &[], 7, Class::Extension, &[operand(Kind::IdRef, One, "kernel"), operand(Kind::IdRef, One, "stride"), operand(Kind::IdRef, One, "pad"), operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("RFFT2D", &[], 8, Class::Extension, &[operand(Kind::IdRef, One, "local_bound"), operand(Kind::IdRef, One, "input_real")], Needs::NOTHING),
    instruction("TRANSPOSE_CONV2D", &[], 9, Class::Extension, &[operand(Kind::IdRef, One, "out_pad"), operand(Kind::IdRef, One, "stride"), operand(Kind::IdRef, One, "acc_type"), operand(Kind::IdRef, One, "local_bound"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "weight"), operand(Kind::IdRef, One, "bias"), operand(Kind::IdRef, One, "input_zp"), operand(Kind::IdRef, One, "weight_zp")], Needs::NOTHING),
    instruction("CLAMP", &[], 10, Class::Extension, &[operand(Kind::IdRef, One, "min_val"), operand(Kind::IdRef, One, "max_val"), operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("ERF", &[], 11, Class::Extension, &[operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("SIGMOID", &[], 12, Class::Extension, &[operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("TANH", &[], 13, Class::Extension, &[operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("ADD", &[], 14, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("ARITHMETIC_RIGHT_SHIFT", &[], 15, Class::Extension, &[operand(Kind::IdRef, One, "round"), operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("BITWISE_AND", &[], 16, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("BITWISE_OR", &[], 17, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("BITWISE_XOR", &[], 18, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("INTDIV", &[], 19, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("LOGICAL_AND", &[], 20, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("LOGICAL_LEFT_SHIFT", &[], 21, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("LOGICAL_RIGHT_SHIFT", &[], 22, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("LOGICAL_OR", &[], 23, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("LOGICAL_XOR", &[], 24, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("MAXIMUM", &[], 25, Class::Extension, &[operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("MINIMUM", &[], 26, Class::Extension, &[operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("MUL", &[], 27, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2"), operand(Kind::IdRef, One, "shift")], Needs::NOTHING),
    instruction("POW", &[], 28, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("SUB", &[], 29, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("TABLE", &[], 30, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "table")], Needs::NOTHING),
    instruction("ABS", &[], 31, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("BITWISE_NOT", &[], 32, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("CEIL", &[], 33, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("CLZ", &[], 34, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("COS", &[], 35, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("EXP", &[], 36, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("FLOOR", &[], 37, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("LOG", &[], 38, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("LOGICAL_NOT", &[], 39, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("NEGATE", &[], 40, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input1_zp"), operand(Kind::IdRef, One, "output_zp")], Needs::NOTHING),
    instruction("RECIPROCAL", &[], 41, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("RSQRT", &[], 42, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("SIN", &[], 43, Class::Extension, &[operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("SELECT", &[], 44, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2"), operand(Kind::IdRef, One, "input3")], Needs::NOTHING),
    instruction("EQUAL", &[], 45, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("GREATER", &[], 46, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("GREATER_EQUAL", &[], 47, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "input2")], Needs::NOTHING),
    instruction("REDUCE_ALL", &[], 48, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("REDUCE_ANY", &[], 49, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("REDUCE_MAX", &[], 50, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("REDUCE_MIN", &[], 51, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "nan_mode"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("REDUCE_PRODUCT", &[], 52, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("REDUCE_SUM", &[], 53, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("CONCAT", &[], 54, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, Many, "input1")], Needs::NOTHING),
    instruction("PAD", &[], 55, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "padding"), operand(Kind::IdRef, One, "pad_const")], Needs::NOTHING),
    instruction("RESHAPE", &[], 56, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "shape")], Needs::NOTHING),
    instruction("REVERSE", &[], 57, Class::Extension, &[operand(Kind::IdRef, One, "axis"), operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("SLICE", &[], 58, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "start"), operand(Kind::IdRef, One, "size")], Needs::NOTHING),
    instruction("TILE", &[], 59, Class::Extension, &[operand(Kind::IdRef, One, "input1"), operand(Kind::IdRef, One, "multiples")], Needs::NOTHING),
    instruction("TRANSPOSE", &[], 60, Class::Extension, &[operand(Kind::IdRef, One, "perms"), operand(Kind::IdRef, One, "input1")], Needs::NOTHING),
    instruction("GATHER", &[], 61, Class::Extension, &[operand(Kind::IdRef, One, "values"), operand(Kind::IdRef, One, "indices")], Needs::NOTHING),
    instruction("SCATTER", &[], 62, Class::Extension, &[operand(Kind::IdRef, One, "values_in"), operand(Kind::IdRef, One, "indices"), operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("RESIZE", &[], 63, Class::Extension, &[operand(Kind::IdRef, One, "mode"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "scale"), operand(Kind::IdRef, One, "offset"), operand(Kind::IdRef, One, "border")], Needs::NOTHING),
    instruction("CAST", &[], 64, Class::Extension, &[operand(Kind::IdRef, One, "input")], Needs::NOTHING),
    instruction("RESCALE", &[], 65, Class::Extension, &[operand(Kind::IdRef, One, "scale32"), operand(Kind::IdRef, One, "rounding_mode"), operand(Kind::IdRef, One, "per_channel"), operand(Kind::IdRef, One, "input_unsigned"), operand(Kind::IdRef, One, "output_unsigned"), operand(Kind::IdRef, One, "input"), operand(Kind::IdRef, One, "multiplier"), operand(Kind::IdRef, One, "shift"), operand(Kind::IdRef, One, "input_zp"), operand(Kind::IdRef, One, "output_zp")], Needs::NOTHING),
];
pub(crate) static SETS: [SetInfo; 18] = [
    set(ExtSet::ArmExperimentalMl, "Arm.ExperimentalMLOperations.*", 1, &ArmExperimentalMl_INSTRUCTIONS),
    set(ExtSet::ArmMotionEngine, "Arm.MotionEngine.100", 1, &ArmMotionEngine_INSTRUCTIONS),
    set(ExtSet::DebugInfo, "DebugInfo", 1, &DebugInfo_INSTRUCTIONS),
    set(ExtSet::Glsl, "GLSL.std.450", 2, &Glsl_INSTRUCTIONS),
    set(ExtSet::ClspvReflection, "NonSemantic.ClspvReflection.*", 7, &ClspvReflection_INSTRUCTIONS),
    set(ExtSet::DebugBreak, "NonSemantic.DebugBreak", 1, &DebugBreak_INSTRUCTIONS),
    set(ExtSet::DebugPrintf, "NonSemantic.DebugPrintf", 1, &DebugPrintf_INSTRUCTIONS),
    set(ExtSet::GraphDebugInfo, "NonSemantic.Graph.DebugInfo.*", 1, &GraphDebugInfo_INSTRUCTIONS),
    set(ExtSet::ShaderDebugInfo, "NonSemantic.Shader.DebugInfo.*", 1, &ShaderDebugInfo_INSTRUCTIONS),
    set(ExtSet::VkspReflection, "NonSemantic.VkspReflection.*", 4, &VkspReflection_INSTRUCTIONS),
    set(ExtSet::OpenClDebugInfo, "OpenCL.DebugInfo.100", 2, &OpenClDebugInfo_INSTRUCTIONS),
    set(ExtSet::OpenCl, "OpenCL.std", 2, &OpenCl_INSTRUCTIONS),
    set(ExtSet::AmdGcnShader, "SPV_AMD_gcn_shader", 2, &AmdGcnShader_INSTRUCTIONS),
    set(ExtSet::AmdShaderBallot, "SPV_AMD_shader_ballot", 5, &AmdShaderBallot_INSTRUCTIONS),
    set(ExtSet::AmdExplicitVertexParameter, "SPV_AMD_shader_explicit_vertex_parameter", 4, &AmdExplicitVertexParameter_INSTRUCTIONS),
    set(ExtSet::AmdTrinaryMinMax, "SPV_AMD_shader_trinary_minmax", 4, &AmdTrinaryMinMax_INSTRUCTIONS),
    set(ExtSet::Tosa, "TOSA.001000.1", 1, &Tosa_INSTRUCTIONS),
    set(ExtSet::OtherNonSemantic, "NonSemantic.*", 0, &[]),
];
