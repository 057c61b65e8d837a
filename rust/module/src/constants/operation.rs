//! The operations that work component by component, and the instructions that perform each.

use spvcheck_grammar::{Decoration, ExtSet, Glsl, Op, OpenCl};

use crate::index::{Id, Inst, Module};

macro_rules! operations {
    (core: $($core:ident $(= $($op:ident)|+)?),+; extended: $($extended:ident = [$($glsl:ident)*] [$($opencl:ident)*],)+) => {
        /// What [`evaluate`](super::evaluate) can compute. Each is named for an instruction that performs it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operation {
            $($core,)+
            $($extended,)+
            /// A signed remainder that is defined for no negative operand.
            NonNegativeMod,
        }

        impl Operation {
            pub fn of_opcode(op: Op) -> Option<Self> {
                match op {
                    $(Op::$core $($(| Op::$op)+)? => Some(Self::$core),)+
                    _ => None,
                }
            }

            fn of_extended(set: ExtSet, number: u32) -> Option<Self> {
                match (set, Glsl(number), OpenCl(number)) {
                    $($((ExtSet::Glsl, Glsl::$glsl, _) => Some(Self::$extended),)*)+
                    $($((ExtSet::OpenCl, _, OpenCl::$opencl) => Some(Self::$extended),)*)+
                    _ => None,
                }
            }
        }
    };
}

// OpenCL.std defines the results that GLSL.std.450 leaves undefined, so those functions are not shared.
operations! {
    core: Select, Bitcast, UConvert, SConvert, FConvert, ConvertFToU, ConvertFToS, ConvertUToF, ConvertSToF,
        SNegate, IAdd, ISub, IMul, UDiv, SDiv, UMod, SRem, SMod,
        Not = LogicalNot, BitwiseAnd = LogicalAnd, BitwiseOr = LogicalOr, BitwiseXor,
        ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic,
        BitFieldInsert, BitFieldUExtract, BitFieldSExtract, BitReverse, BitCount,
        IEqual = LogicalEqual | PtrEqual, INotEqual = LogicalNotEqual | PtrNotEqual,
        ULessThan, ULessThanEqual, UGreaterThan, UGreaterThanEqual,
        SLessThan, SLessThanEqual, SGreaterThan, SGreaterThanEqual,
        FNegate, FAdd, FSub, FMul = VectorTimesScalar | MatrixTimesScalar, FDiv, FRem, FMod, IsNan, IsInf,
        FOrdEqual, FOrdNotEqual, FOrdLessThan, FOrdLessThanEqual, FOrdGreaterThan, FOrdGreaterThanEqual,
        FUnordEqual, FUnordNotEqual, FUnordLessThan, FUnordLessThanEqual, FUnordGreaterThan, FUnordGreaterThanEqual;
    extended:
        UMin = [UMin] [u_min], UMax = [UMax] [u_max], UClamp = [UClamp] [u_clamp],
        SMin = [SMin] [s_min], SMax = [SMax] [s_max], SClamp = [SClamp] [s_clamp],
        SAbs = [SAbs] [s_abs], SSign = [SSign] [],
        UMulHigh = [] [u_mul_hi], IMul24 = [] [u_mul24 s_mul24], IMulAdd24 = [] [u_mad24 s_mad24],
        FindILsb = [FindILsb] [], FindUMsb = [FindUMsb] [], FindSMsb = [FindSMsb] [],
        LeadingZeros = [] [clz], TrailingZeros = [] [ctz], PopCount = [] [popcount],
        FMin = [FMin NMin] [fmin fmin_common], FMax = [FMax NMax] [fmax fmax_common],
        FClamp = [FClamp NClamp] [fclamp], FAbs = [FAbs] [fabs], Fma = [Fma] [fma mad],
        Floor = [Floor] [floor], Ceil = [Ceil] [ceil], Trunc = [Trunc] [trunc], RoundEven = [RoundEven] [rint],
        Fract = [Fract] [], SmoothStep = [SmoothStep] [smoothstep],
        Sqrt = [Sqrt] [], InverseSqrt = [InverseSqrt] [], Pow = [Pow] [], Exp2 = [Exp2] [exp2],
        Log = [Log] [], Log2 = [Log2] [], Asin = [Asin] [], Acos = [Acos] [], Acosh = [Acosh] [],
        Atanh = [Atanh] [], Atan2 = [Atan2] [],
}

impl Operation {
    /// That of a core or extended instruction.
    pub fn of(module: &Module<'_>, inst: Inst<'_>) -> Option<Self> {
        match inst.op {
            Op::ExtInst => Self::of_extended(module.imported_set(Id(inst.word(3)))?, inst.ext_opcode()),
            Op::ConvertFToU | Op::ConvertFToS
                if module
                    .decorations(inst.result())
                    .has_any(&[Decoration::SaturatedConversion, Decoration::FPRoundingMode]) =>
            {
                None
            }
            op => Self::of_opcode(op),
        }
    }
}

impl Module<'_> {
    /// Whether a component of an extended instruction's result can depend on other components of its operands.
    pub fn mixes_components(&self, inst: Inst<'_>) -> bool {
        let number = inst.ext_opcode();
        match self.ext_inst_of(inst.result()).map(|(set, _)| set) {
            _ if !self.result_type(inst).is_vector() => true,
            Some(ExtSet::Glsl) => {
                matches!(
                    Glsl(number),
                    Glsl::Cross | Glsl::Normalize | Glsl::FaceForward | Glsl::Reflect | Glsl::Refract
                )
            }
            Some(ExtSet::OpenCl) => matches!(
                OpenCl(number),
                OpenCl::cross | OpenCl::normalize | OpenCl::fast_normalize | OpenCl::shuffle | OpenCl::shuffle2
            ),
            set => set.is_some(),
        }
    }
}
