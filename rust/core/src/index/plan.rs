//! What the indexer does for each opcode, worked out once from the grammar.

use std::sync::LazyLock;

use spvcheck_grammar::{Category, Class, InstructionInfo, Kind, Op, Operand, Quantifier};

use super::layout::{Placement, Position};
use crate::module::IdFlags;

pub(super) static PLANS: LazyLock<Box<[Plan]>> = LazyLock::new(|| {
    let mut plans = vec![Plan::UNKNOWN; Op::LIMIT];
    for info in Op::all() {
        plans[usize::from(info.opcode)] = Plan::of(info);
    }
    plans.into()
});

/// What follows an instruction's leading ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tail {
    /// Nothing, or operands that may all be absent.
    Optional,
    Ids,
    Literals,
    /// Anything else, which takes the general decoder.
    Other,
}

/// The table that an instruction adds to, beside that of ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    None,
    Declaration,
    Import,
    MemoryModel,
    EntryPoint,
    Mode,
    Decoration,
    MemberDecoration,
    GroupDecoration,
    Type,
    ForwardPointer,
    Variable,
    Function,
    Call,
    Extended,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) placement: Placement,
    /// The position where it can stand without changing it.
    pub(super) home: Position,
    pub(super) role: Role,
    /// Whether it needs a capability, extension or version.
    pub(super) has_needs: bool,
    pub(super) first_argument: u8,
    /// The word after the required ids that its arguments start with.
    pub(super) ids_end: u8,
    pub(super) tail: Tail,
    /// The kinds of id that its operands may be.
    pub(super) accepts: IdFlags,
    /// The kinds of id that it may use before their definition.
    pub(super) accepts_early: IdFlags,
    /// An operand whose flags among these are just `VALUE` needs only its dominance checked.
    pub(super) probe: IdFlags,
    pub(super) result_flags: IdFlags,
}

impl Plan {
    pub(super) const UNKNOWN: Self = Self {
        placement: Placement::Anywhere,
        home: Position::Nowhere,
        role: Role::None,
        has_needs: false,
        first_argument: 1,
        ids_end: 1,
        tail: Tail::Other,
        accepts: IdFlags::ANY_KIND,
        accepts_early: IdFlags::ANY_KIND,
        probe: IdFlags::empty(),
        result_flags: IdFlags::empty(),
    };

    fn of(info: &InstructionInfo) -> Self {
        let op = Op(info.opcode);
        let is_type = info.name.starts_with("OpType");
        let is_required_id = |o: &&Operand| o.kind.info().category == Category::Id && o.quantifier == Quantifier::One;
        let leading = info.operands.iter().take_while(is_required_id).count();
        let tail = match &info.operands[leading..] {
            [Operand { kind: Kind::IdRef | Kind::PairIdRefIdRef, quantifier: Quantifier::Many, .. }] => Tail::Ids,
            [Operand { kind: Kind::LiteralInteger, quantifier: Quantifier::Many, .. }] => Tail::Literals,
            rest if rest.iter().all(|operand| operand.quantifier != Quantifier::One) => Tail::Optional,
            _ => Tail::Other,
        };
        let result_flags = result_flags(op, info, is_type);
        let placement = Placement::of(op, info, is_type || result_flags.contains(IdFlags::CONSTANT));
        let (accepts, accepts_early) = accepted_kinds(op, info, is_type);
        let mut probe = IdFlags::VALUE | IdFlags::GLOBAL_VARIABLE | IdFlags::NON_SEMANTIC | IdFlags::NOTABLE;
        if matches!(op, Op::Load | Op::Store | Op::AccessChain | Op::InBoundsAccessChain | Op::FunctionCall) {
            probe -= IdFlags::POINTER;
        } else if op == Op::Phi {
            probe -= IdFlags::VALUE;
        }
        Self {
            placement,
            home: placement.home(),
            role: role(op, info, is_type),
            has_needs: !info.needs.is_nothing(),
            first_argument: (1 + info.operands.len() - info.arguments().len()) as u8,
            ids_end: 1 + leading as u8,
            tail,
            accepts,
            accepts_early,
            probe,
            result_flags,
        }
    }

    pub(super) fn shapes_control_flow(&self) -> bool {
        matches!(self.placement, Placement::Label | Placement::Merge | Placement::Terminator)
    }
}

fn result_flags(op: Op, info: &InstructionInfo, is_type: bool) -> IdFlags {
    let kind = match op {
        Op::Label => return IdFlags::LABEL,
        Op::Function => return IdFlags::FUNCTION,
        _ if is_type => return IdFlags::TYPE,
        _ if info.has_result_type() => IdFlags::VALUE,
        _ => IdFlags::OTHER,
    };
    match info.name {
        name if name.starts_with("OpSpecConstant") => kind | IdFlags::CONSTANT | IdFlags::SPEC_CONSTANT,
        name if name.starts_with("OpConstant") || op == Op::GraphConstantARM => kind | IdFlags::CONSTANT,
        _ => kind,
    }
}

fn role(op: Op, info: &InstructionInfo, is_type: bool) -> Role {
    match op {
        Op::Capability | Op::ConditionalCapabilityINTEL => Role::Declaration,
        Op::Extension | Op::ConditionalExtensionINTEL => Role::Declaration,
        Op::ExtInstImport => Role::Import,
        Op::MemoryModel => Role::MemoryModel,
        Op::EntryPoint | Op::ConditionalEntryPointINTEL => Role::EntryPoint,
        Op::ExecutionMode | Op::ExecutionModeId => Role::Mode,
        Op::Decorate | Op::DecorateId | Op::DecorateString => Role::Decoration,
        Op::MemberDecorate | Op::MemberDecorateIdEXT | Op::MemberDecorateString => Role::MemberDecoration,
        Op::GroupDecorate | Op::GroupMemberDecorate => Role::GroupDecoration,
        Op::TypeForwardPointer => Role::ForwardPointer,
        Op::Variable | Op::UntypedVariableKHR => Role::Variable,
        Op::Function => Role::Function,
        Op::FunctionCall => Role::Call,
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR => Role::Extended,
        _ if is_type && info.has_result() => Role::Type,
        _ => Role::None,
    }
}

const TAKE_TYPES: &[Op] = &[
    Op::Function,
    Op::CooperativeMatrixLengthKHR,
    Op::CooperativeMatrixLengthNV,
    Op::SpecConstantOp,
    Op::ConstantSizeOfEXT,
    Op::SizeOf,
    Op::AbortKHR,
    Op::UntypedVariableKHR,
    Op::UntypedAccessChainKHR,
    Op::UntypedInBoundsAccessChainKHR,
    Op::UntypedPtrAccessChainKHR,
    Op::UntypedInBoundsPtrAccessChainKHR,
    Op::UntypedArrayLengthKHR,
    Op::UntypedImageTexelPointerEXT,
    Op::UntypedVariableLengthArrayINTEL,
];

const TAKE_FUNCTIONS: &[Op] = &[
    Op::FunctionCall,
    Op::EnqueueKernel,
    Op::GetKernelNDrangeSubGroupCount,
    Op::GetKernelNDrangeMaxSubGroupSize,
    Op::GetKernelWorkGroupSize,
    Op::GetKernelPreferredWorkGroupSizeMultiple,
    Op::GetKernelLocalSizeForSubgroupCount,
    Op::GetKernelMaxNumSubgroups,
    Op::CooperativeMatrixPerElementOpNV,
    Op::CooperativeMatrixReduceNV,
    Op::CooperativeMatrixLoadTensorNV,
    Op::ConstantFunctionPointerINTEL,
    Op::TaskSequenceCreateALTERA,
];

/// These take results that have no type, such as an alias scope list or a target.
const TAKE_OTHERS: &[Op] = &[
    Op::Load,
    Op::Store,
    Op::CopyMemory,
    Op::CopyMemorySized,
    Op::AliasScopeDeclINTEL,
    Op::AliasScopeListDeclINTEL,
    Op::AliasDomainDeclINTEL,
];

/// The kinds of id that an instruction takes, and those it takes before their definition.
fn accepted_kinds(op: Op, info: &InstructionInfo, is_type: bool) -> (IdFlags, IdFlags) {
    let (any, none, value) = (IdFlags::ANY_KIND, IdFlags::empty(), IdFlags::VALUE);
    match op {
        Op::TypeForwardPointer | Op::Phi | Op::Name | Op::MemberName | Op::GraphEntryPointARM => (any, any),
        Op::ConditionalExtensionINTEL | Op::ExtInstWithForwardRefsKHR => (any, any),
        Op::ExtInst | Op::AsmINTEL => (any, none),
        Op::Branch | Op::BranchConditional | Op::Switch | Op::LoopMerge | Op::SelectionMerge => (any, IdFlags::LABEL),
        _ if matches!(info.class, Class::Annotation | Class::ModeSetting) => (any, any),
        _ if is_type || info.class == Class::Debug => (any, none),
        _ if TAKE_TYPES.contains(&op) => (value | IdFlags::TYPE, none),
        _ if TAKE_FUNCTIONS.contains(&op) => (value | IdFlags::FUNCTION, IdFlags::FUNCTION),
        _ if TAKE_OTHERS.contains(&op) => (value | IdFlags::OTHER, none),
        _ => (value, none),
    }
}
