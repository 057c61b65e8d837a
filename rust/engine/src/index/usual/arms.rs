//! Which arm reads which opcode, under the topics that apply.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{ExtSet, Glsl, Op};
use spvcheck_module::{IdFlags, Traits};

use super::Outcome;
use crate::check::Dispatch;
use crate::index::Indexer;
use crate::index::layout::Placement;
use crate::index::plan::{Plan, Role};
use crate::index::tails::Enablers;

/// Opcodes from here on belong to extensions, and have no arm.
const CORE_OPCODES: usize = 512;

const GLSL_INSTRUCTIONS: usize = Glsl::NClamp.0 as usize + 1;

/// The instruction comes in pieces, which travel in registers.
type Arm = fn(&mut Indexer<'_, '_>, &[u32], u32) -> Outcome;

macro_rules! arm {
    ($method:ident $(, $op:expr)?) => {
        |indexer, words, offset| indexer.$method(&RawInstruction { words, offset: offset as usize } $(, $op)?)
    };
}

/// `Opcode => method`, or `method(op)` for one that is compiled for each of its opcodes.
macro_rules! arms {
    ($($($op:ident)|+ => $method:ident $parameter:tt,)+) => { &[$($((Op::$op, arms!(@one $method $parameter $op))),+),+] };
    (@one $method:ident () $op:ident) => { arm!($method) };
    (@one $method:ident (op) $op:ident) => { arm!($method, Op::$op) };
}

/// These can settle an instruction, which counts only if every topic that checks its opcode lists it as `settled`.
const SETTLING: &[(Op, Arm)] = arms! {
    Capability => capability(), Source => source(), SourceExtension => source_extension(), String => string(), Name | MemberName => name(op), Decorate | MemberDecorate => decorate(op),
    ExtInstImport => import(), MemoryModel => memory_model(), ExecutionMode => execution_mode(),
    TypeVoid | TypeBool | TypeSampler => plain_type(op), TypeInt => int_type(), TypeFloat => float_type(),
    TypeVector => vector_type(), TypeMatrix => matrix_type(), TypePointer => pointer_type(), TypeFunction => function_type(),
    Constant | SpecConstant => number(op), ConstantComposite => composite(), ConstantNull => null(), ConstantTrue | ConstantFalse => truth(op),
    Variable => variable(), Load => load(), Store => store(), AccessChain => access_chain(),
    CompositeExtract => extract(), CompositeConstruct => construct(), VectorShuffle => shuffle(),
    Function => function(), FunctionParameter => parameter(), FunctionEnd => function_end(), Label => label(),
    Branch => branch(), BranchConditional => conditional_branch(), Return => return_nothing(), ReturnValue => return_value(),
    Unreachable => unreachable(), Line => line(), InBoundsPtrAccessChain => pointer_chain(),
};

/// These leave every instruction to its handlers, or have their own way to tell that it needs none.
const INDEXING: &[(Op, Arm)] = arms! {
    Extension => extension(), EntryPoint => entry_point(),
    TypeArray => array_type(), TypeStruct | TypeRuntimeArray | TypeSampledImage => type_of_types(op), TypeImage => image_type(),
    SelectionMerge | LoopMerge => merge(op), Phi => phi(), FunctionCall => call(), ExtInst => extended(),
    CompositeInsert => insert(), DecorationGroup => group(), GroupDecorate => group_decorate(),
};

const NUMBER: Traits = Traits::INT.union(Traits::IEEE_FLOAT);

/// The opcodes of the arm `convert`, with the classes of their result and of their operands.
#[rustfmt::skip]
const CONVERTING: &[(&[Op], Traits, Traits)] = &[
    (&[Op::IEqual, Op::INotEqual, Op::UGreaterThan, Op::SGreaterThan, Op::UGreaterThanEqual, Op::SGreaterThanEqual,
       Op::ULessThan, Op::SLessThan, Op::ULessThanEqual, Op::SLessThanEqual], Traits::BOOL, Traits::INT),
    (&[Op::FOrdEqual, Op::FOrdNotEqual, Op::FUnordNotEqual, Op::FOrdLessThan, Op::FOrdGreaterThan,
       Op::FOrdLessThanEqual, Op::FOrdGreaterThanEqual], Traits::BOOL, Traits::IEEE_FLOAT),
    (&[Op::ConvertSToF, Op::ConvertUToF], Traits::IEEE_FLOAT, Traits::INT),
    (&[Op::ConvertFToS], Traits::INT, Traits::IEEE_FLOAT),
    (&[Op::ConvertFToU], Traits::UNSIGNED, Traits::IEEE_FLOAT),
    (&[Op::Bitcast], NUMBER, NUMBER),
];

/// An instruction that takes a fixed number of values, and gives one.
#[derive(Clone, Copy)]
pub(super) struct Operation {
    /// It is settled if its result and all its operands have one type, with no traits but these.
    pub(super) uniform: Traits,
    /// From `CONVERTING`.
    pub(super) classes: (Traits, Traits),
    pub(super) enablers: Enablers,
    pub(super) word_count: u8,
}

impl Operation {
    const NONE: Self = Self {
        uniform: Traits::empty(),
        classes: (Traits::empty(), Traits::empty()),
        enablers: Enablers::ALWAYS,
        word_count: 0,
    };
}

pub(crate) struct Arms {
    pub(super) by_opcode: [Arm; CORE_OPCODES],
    settling: [Arm; CORE_OPCODES],
    pub(super) operations: [Operation; CORE_OPCODES],
    pub(super) glsl: [Operation; GLSL_INSTRUCTIONS],
}

impl Arms {
    /// Leaves everything to the general code.
    pub(crate) const NONE: Self = Self {
        by_opcode: [|_, _, _| None; CORE_OPCODES],
        settling: [|_, _, _| None; CORE_OPCODES],
        operations: [Operation::NONE; CORE_OPCODES],
        glsl: [Operation::NONE; GLSL_INSTRUCTIONS],
    };

    pub(crate) fn new(dispatch: &Dispatch) -> Box<Self> {
        let mut arms = Box::new(Self::NONE);
        for op in (0..CORE_OPCODES as u16).map(Op).filter(|op| is_operation(Plan::of(*op))) {
            let (plan, uniform) = (Plan::of(op), dispatch.uniform_traits(op));
            arms.operations[usize::from(op.0)] =
                Operation { uniform, enablers: plan.enablers, word_count: plan.ids_end, ..Operation::NONE };
            arms.by_opcode[usize::from(op.0)] =
                if plan.ids_end == 5 { arm!(operation, Some(5)) } else { arm!(operation, None) };
        }
        for (ops, result, operand) in CONVERTING {
            for op in ops.iter().filter(|op| dispatch.can_settle(**op)) {
                arms.operations[usize::from(op.0)].classes = (*result, *operand);
                arms.by_opcode[usize::from(op.0)] = arm!(convert);
            }
        }
        for (number, operation) in (0..).zip(&mut arms.glsl) {
            let Some(info) = ExtSet::Glsl.instruction(number) else { continue };
            (operation.uniform, operation.word_count) =
                (dispatch.uniform_glsl_traits(Glsl(number)), 5 + info.operands.len() as u8);
        }
        for op in [Op::ImageSampleImplicitLod, Op::ImageSampleExplicitLod, Op::ImageFetch] {
            arms.by_opcode[usize::from(op.0)] = arm!(masked);
        }
        for (op, arm) in SETTLING {
            arms.by_opcode[usize::from(op.0)] = if dispatch.can_settle(*op) { *arm } else { without_settling };
            arms.settling[usize::from(op.0)] = *arm;
        }
        for (op, arm) in INDEXING {
            arms.by_opcode[usize::from(op.0)] = *arm;
        }
        arms
    }
}

fn without_settling(indexer: &mut Indexer<'_, '_>, words: &[u32], offset: u32) -> Outcome {
    let arm = indexer.arms.settling.get(*words.first()? as u16 as usize)?;
    arm(indexer, words, offset).map(|_| false)
}

/// One with an optional mask, as image instructions have, is an operation where that is absent.
fn is_operation(plan: &Plan) -> bool {
    (plan.placement, plan.role, plan.first_argument) == (Placement::Body, Role::None, 3)
        && plan.tail.can_be_absent()
        && plan.probe == Plan::of(Op::IAdd).probe
        && plan.result_flags == IdFlags::VALUE
}
