//! The sections of a module and the parts of a function, and where each opcode may stand.

use spvcheck_grammar::{Class, InstructionInfo, Op, OpTraits};

/// How far the module has got. The sections are in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Position {
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    HandleAddressing,
    EntryPoints,
    Modes,
    Sources,
    Names,
    Processes,
    Annotations,
    Globals,
    BetweenFunctions,
    Graphs,
    FunctionHeader,
    BetweenBlocks,
    Variables,
    Phis,
    Body,
    AfterMerge,
    Nowhere,
}

impl Position {
    pub(super) fn section_name(self) -> &'static str {
        const NAMES: [&str; 14] = [
            "capabilities",
            "extensions",
            "imports",
            "the memory model",
            "the sampler addressing mode",
            "entry points",
            "execution modes",
            "debug strings and sources",
            "names",
            "OpModuleProcessed",
            "annotations",
            "types, constants and global variables",
            "functions",
            "graphs",
        ];
        NAMES.get(self as usize).unwrap_or(&"functions")
    }
}

/// Where an opcode may stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    Section(Position),
    GlobalOrBody,
    Variable,
    Line,
    Extended,
    Function,
    Parameter,
    FunctionEnd,
    Label,
    Phi,
    Merge,
    Terminator,
    Body,
    Anywhere,
}

impl Placement {
    pub(super) const fn of(op: Op, info: &InstructionInfo, is_type_or_constant: bool) -> Self {
        Self::Section(match op {
            Op::Capability | Op::ConditionalCapabilityINTEL => Position::Capabilities,
            Op::Extension | Op::ConditionalExtensionINTEL => Position::Extensions,
            Op::ExtInstImport => Position::Imports,
            Op::MemoryModel => Position::MemoryModel,
            Op::SamplerImageAddressingModeNV => Position::HandleAddressing,
            Op::EntryPoint | Op::ConditionalEntryPointINTEL => Position::EntryPoints,
            Op::ExecutionMode | Op::ExecutionModeId => Position::Modes,
            Op::String | Op::Source | Op::SourceContinued | Op::SourceExtension => Position::Sources,
            Op::Name | Op::MemberName => Position::Names,
            Op::ModuleProcessed => Position::Processes,
            Op::AsmTargetINTEL => Position::Globals,
            _ if op.is(OpTraits::GLOBAL_OR_LOCAL) => return Self::GlobalOrBody,
            _ if matches!(info.class, Class::Annotation) || op.is(OpTraits::ALIAS_DECLARATION) => Position::Annotations,
            _ if is_type_or_constant => Position::Globals,
            _ if matches!(info.class, Class::Graph) => Position::Graphs,
            _ => return Self::outside_sections(op),
        })
    }

    const fn outside_sections(op: Op) -> Self {
        match op {
            Op::Variable | Op::UntypedVariableKHR => Self::Variable,
            Op::Line | Op::NoLine => Self::Line,
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR => Self::Extended,
            Op::Function => Self::Function,
            Op::FunctionParameter => Self::Parameter,
            Op::FunctionEnd => Self::FunctionEnd,
            Op::Label => Self::Label,
            Op::Phi => Self::Phi,
            Op::SelectionMerge | Op::LoopMerge => Self::Merge,
            _ if op.is(OpTraits::TERMINATOR) => Self::Terminator,
            _ => Self::Body,
        }
    }

    pub(super) const fn home(self) -> Position {
        match self {
            Self::Section(Position::MemoryModel) => Position::Nowhere,
            Self::Section(section) => section,
            Self::Body | Self::GlobalOrBody | Self::Line => Position::Body,
            Self::Phi => Position::Phis,
            Self::Variable => Position::Variables,
            Self::Parameter => Position::FunctionHeader,
            _ => Position::Nowhere,
        }
    }
}
