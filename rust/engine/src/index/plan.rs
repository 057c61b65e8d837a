//! What the indexer does for each opcode, worked out once from the grammar.

use spvcheck_grammar::Quantifier::One;
use spvcheck_grammar::{Category, Class, InstructionInfo, Op, OpTraits, Operand};

use super::enablers::Enablers;
use super::placement::{Placement, Position};
use spvcheck_module::IdFlags;

static PLANS: [Plan; Op::all().len()] = {
    let mut plans = [Plan::UNKNOWN; Op::all().len()];
    let mut rank = 0;
    while rank < plans.len() {
        plans[rank] = Plan::new(&Op::all()[rank]);
        rank += 1;
    }
    plans
};

/// The table that an instruction adds to, beside that of ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    None,
    Declaration,
    Import,
    MemoryModel,
    MemberName,
    EntryPoint,
    Mode,
    Decoration,
    MemberDecoration,
    GroupDecoration,
    Type,
    ForwardPointer,
    Variable,
    Function,
    Parameter,
    Call,
    Extended,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) placement: Placement,
    /// The position where it can stand without changing it.
    pub(super) home: Position,
    pub(super) role: Role,
    pub(super) enablers: Enablers,
    pub(super) first_argument: u8,
    /// The word after the required ids that its arguments start with.
    pub(super) ids_end: u8,
    /// Whether the trailing operands, if there are any, are optional.
    pub(super) can_end_after_ids: bool,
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
        enablers: Enablers::ALWAYS,
        first_argument: 1,
        ids_end: 1,
        can_end_after_ids: false,
        accepts: IdFlags::ANY_KIND,
        accepts_early: IdFlags::ANY_KIND,
        probe: IdFlags::empty(),
        result_flags: IdFlags::empty(),
    };

    pub(super) const fn of(op: Op) -> &'static Self {
        match op.rank() {
            Some(rank) => &PLANS[rank],
            None => &Self::UNKNOWN,
        }
    }

    const fn new(info: &InstructionInfo) -> Self {
        let (op, is_type) = (Op(info.opcode), Op(info.opcode).is(OpTraits::TYPE));
        let leading = leading_ids(info.operands());
        let result_flags = result_flags(op, info, is_type);
        let placement = Placement::of(op, info, is_type || result_flags.contains(IdFlags::CONSTANT));
        let (accepts, accepts_early) = accepted_kinds(op, info, is_type);
        let unprobed = match op {
            Op::Load | Op::Store | Op::AccessChain | Op::InBoundsAccessChain | Op::FunctionCall => IdFlags::POINTER,
            Op::Phi => IdFlags::VALUE,
            _ => IdFlags::empty(),
        };
        let probed =
            IdFlags::VALUE.union(IdFlags::GLOBAL_VARIABLE).union(IdFlags::NON_SEMANTIC).union(IdFlags::NOTABLE);
        Self {
            placement,
            home: placement.home(),
            role: role(op, info, is_type),
            enablers: Enablers::of(&info.needs, info.needs.capabilities()),
            first_argument: (1 + info.operands().len() - info.arguments().len()) as u8,
            ids_end: 1 + leading as u8,
            can_end_after_ids: leading == info.operands().len() || !matches!(info.operands()[leading].quantifier, One),
            accepts,
            accepts_early,
            probe: probed.difference(unprobed),
            result_flags,
        }
    }

    pub(super) fn shapes_control_flow(&self) -> bool {
        matches!(self.placement, Placement::Label | Placement::Merge | Placement::Terminator)
    }
}

/// How many required ids `operands` starts with.
const fn leading_ids(operands: &[Operand]) -> usize {
    match operands {
        [Operand { kind, quantifier: One, .. }, rest @ ..] if matches!(kind.info().category, Category::Id) => {
            1 + leading_ids(rest)
        }
        _ => 0,
    }
}

const fn result_flags(op: Op, info: &InstructionInfo, is_type: bool) -> IdFlags {
    let kind = match op {
        Op::Label => return IdFlags::LABEL,
        Op::Function => return IdFlags::FUNCTION,
        _ if is_type => return IdFlags::TYPE,
        _ if info.has_result_type() => IdFlags::VALUE,
        _ => IdFlags::OTHER,
    };
    match op {
        _ if op.is(OpTraits::SPEC_CONSTANT) => kind.union(IdFlags::CONSTANT).union(IdFlags::SPEC_CONSTANT),
        _ if op.is(OpTraits::CONSTANT) => kind.union(IdFlags::CONSTANT),
        _ => kind,
    }
}

const fn role(op: Op, info: &InstructionInfo, is_type: bool) -> Role {
    match op {
        Op::Capability | Op::ConditionalCapabilityINTEL => Role::Declaration,
        Op::Extension | Op::ConditionalExtensionINTEL => Role::Declaration,
        Op::ExtInstImport => Role::Import,
        Op::MemoryModel => Role::MemoryModel,
        Op::MemberName => Role::MemberName,
        Op::EntryPoint | Op::ConditionalEntryPointINTEL => Role::EntryPoint,
        Op::ExecutionMode | Op::ExecutionModeId => Role::Mode,
        Op::Decorate | Op::DecorateId | Op::DecorateString => Role::Decoration,
        Op::MemberDecorate | Op::MemberDecorateIdEXT | Op::MemberDecorateString => Role::MemberDecoration,
        Op::GroupDecorate | Op::GroupMemberDecorate => Role::GroupDecoration,
        Op::TypeForwardPointer => Role::ForwardPointer,
        Op::Variable | Op::UntypedVariableKHR => Role::Variable,
        Op::Function => Role::Function,
        Op::FunctionParameter => Role::Parameter,
        Op::FunctionCall => Role::Call,
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR => Role::Extended,
        _ if is_type && info.has_result() => Role::Type,
        _ => Role::None,
    }
}

/// The kinds of id that an instruction takes, and those it takes before their definition.
const fn accepted_kinds(op: Op, info: &InstructionInfo, is_type: bool) -> (IdFlags, IdFlags) {
    let (any, none, value) = (IdFlags::ANY_KIND, IdFlags::empty(), IdFlags::VALUE);
    match op {
        Op::TypeForwardPointer | Op::Phi | Op::Name | Op::MemberName | Op::GraphEntryPointARM => (any, any),
        Op::ConditionalExtensionINTEL | Op::ExtInstWithForwardRefsKHR => (any, any),
        Op::ExtInst | Op::AsmINTEL => (any, none),
        Op::Branch | Op::BranchConditional | Op::Switch | Op::LoopMerge | Op::SelectionMerge => (any, IdFlags::LABEL),
        _ if matches!(info.class, Class::Annotation | Class::ModeSetting) => (any, any),
        _ if is_type || matches!(info.class, Class::Debug) => (any, none),
        _ if op.is(OpTraits::TAKES_TYPES) => (value.union(IdFlags::TYPE), none),
        _ if op.is(OpTraits::TAKES_FUNCTIONS) => (value.union(IdFlags::FUNCTION), IdFlags::FUNCTION),
        _ if op.is(OpTraits::TAKES_UNTYPED_RESULTS) => (value.union(IdFlags::OTHER), none),
        _ => (value, none),
    }
}

/// Whether the pass itself checks more of `op` than it does of any instruction.
pub fn has_structural_role(op: Op) -> bool {
    let plan = Plan::of(op);
    plan.role != Role::None || !matches!(plan.placement, Placement::Body | Placement::Anywhere)
}
