//! The order of a module's sections, and of the instructions in a function.

use smallvec::SmallVec;
use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{ExtSet, Op, ShaderDebugInfo};

use super::Indexer;
use super::placement::{Placement, Position};
use super::plan::Plan;
use crate::findings::Place;

rules! {
    guard SECTION = "module/section-order", "SPIR-V 2.4",
        "A module has, in this order: capabilities, extensions, imports, the memory model, entry points, execution \
         modes, debug strings and sources, names, processes, annotations, types with constants and global variables, \
         functions, and graphs.";
    guard MEMORY_MODEL = "module/memory-model", "SPIR-V 2.4", "A module has exactly one OpMemoryModel.";
    guard OUTSIDE_FUNCTION = "module/outside-function", "SPIR-V 2.4", "Labels, parameters and executable instructions stand inside a function.";
    guard INSIDE_FUNCTION = "module/inside-function", "SPIR-V 2.4",
        "Types, constants, annotations and the other module-level instructions stand outside functions.";
    guard OUTSIDE_BLOCK = "module/outside-block", "SPIR-V 2.4", "An instruction in a function stands between an OpLabel and that block's terminator.";
    guard TERMINATOR = "module/missing-terminator", "SPIR-V 2.16.1", "Every block ends with a branch, a return or another terminator.";
    guard FUNCTION_END = "module/missing-function-end", "SPIR-V 2.4", "Every function ends with OpFunctionEnd.";
    guard PARAMETER = "module/parameter-position", "SPIR-V 2.4", "Parameters directly follow their OpFunction.";
    guard MERGE = "module/merge-position", "SPIR-V OpSelectionMerge, OpLoopMerge",
        "OpSelectionMerge directly precedes OpBranchConditional or OpSwitch; OpLoopMerge, OpBranch or OpBranchConditional.";
    error DECLARATION = "module/declaration-after-definition", "SPIR-V 2.4", "Functions without a body come before all functions with one.";
    error VARIABLE = "module/variable-position", "SPIR-V 2.4", "A function's variables are the first instructions of its first block.";
    error PHI = "module/phi-position", "SPIR-V OpPhi", "OpPhi instructions come first in their block, which is not a function's first.";
}

/// What the indexer remembers of earlier sections.
#[derive(Default)]
pub(super) struct Progress {
    /// The instruction that opened the current section.
    section_start: u32,
    memory_model: u32,
    memory_model_is_reported: bool,
    has_left_declarations: bool,
    pub(super) has_function_body: bool,
    /// Where the last run of stray instructions ends; only the first of a run is reported.
    stray_end: usize,
    pub(super) group_decorations: SmallVec<[u32; 4]>,
}

impl Progress {
    pub(super) fn has_memory_model(&self) -> bool {
        self.memory_model != 0
    }

    pub(super) fn has_passed_declarations(&self) -> bool {
        self.has_left_declarations
    }
}

impl Indexer<'_, '_> {
    /// Moves to where `raw` stands, or reports that it cannot stand there.
    pub(super) fn advance(&mut self, raw: &RawInstruction<'_>, plan: &Plan) {
        let mut placement = plan.placement;
        if placement == Placement::Extended {
            placement = self.placement_of_extended(raw);
        }
        if self.position == Position::AfterMerge {
            self.check_merge_is_followed(raw);
        }
        if placement == Placement::Anywhere {
        } else if self.entry_block == 0 {
            self.advance_outside_functions(raw, placement);
        } else {
            self.advance_in_function(raw, placement);
        }
    }

    fn placement_of_extended(&self, raw: &RawInstruction<'_>) -> Placement {
        use ShaderDebugInfo as Debug;
        let Some(set) = self.set_of(raw) else { return Placement::Anywhere };
        if !set.is_debug_info() {
            let is_free = set.is_non_semantic() && self.entry_block == 0;
            return if is_free { Placement::Line } else { Placement::Body };
        }
        // The three debug sets number the instructions that they share alike.
        let is_local = matches!(
            Debug(raw.word(4)),
            Debug::DebugScope
                | Debug::DebugNoScope
                | Debug::DebugDeclare
                | Debug::DebugValue
                | Debug::DebugLine
                | Debug::DebugNoLine
                | Debug::DebugFunctionDefinition
        );
        match self.position {
            _ if !is_local => Placement::Section(Position::Globals),
            Position::Variables | Position::Phis if set == ExtSet::ShaderDebugInfo => Placement::Body,
            _ if self.entry_block != 0 => Placement::Line,
            _ => Placement::Body,
        }
    }

    fn advance_outside_functions(&mut self, raw: &RawInstruction<'_>, placement: Placement) {
        let is_in_graph = self.position == Position::Graphs;
        match placement {
            Placement::Section(section) => self.enter_section(raw, section),
            Placement::Line if self.position >= Position::Globals => {}
            Placement::Body if is_in_graph && matches!(raw.op(), Op::ExtInst | Op::CompositeExtract) => {}
            Placement::Line | Placement::GlobalOrBody | Placement::Variable => {
                self.enter_section(raw, Position::Globals)
            }
            Placement::Function => {
                self.enter_section(raw, Position::BetweenFunctions);
                self.open_function(raw);
            }
            _ => {
                if self.starts_stray_run(raw) {
                    report!(self.findings, OUTSIDE_FUNCTION, raw, "{} can only stand inside a function", raw.op());
                }
                self.mark_broken(raw);
            }
        }
    }

    fn starts_stray_run(&mut self, raw: &RawInstruction<'_>) -> bool {
        std::mem::replace(&mut self.progress.stray_end, raw.offset + raw.words.len()) != raw.offset
    }

    #[inline]
    fn enter_section(&mut self, raw: &RawInstruction<'_>, section: Position) {
        if section == self.position && section != Position::MemoryModel {
            return;
        }
        let (op, progress) = (raw.op(), &mut self.progress);
        let mut is_reported = false;
        if section == Position::MemoryModel {
            let first = progress.memory_model;
            is_reported = first != 0 || progress.memory_model_is_reported;
            if first != 0 {
                report!(self.findings, MEMORY_MODEL, raw, "the module has a second OpMemoryModel")
                    .related(Place::at(first), "the first is here");
            }
        } else if section > Position::MemoryModel && progress.memory_model == 0 && !progress.memory_model_is_reported {
            progress.memory_model_is_reported = true;
            report!(self.findings, MEMORY_MODEL, raw, "an OpMemoryModel must come before {op}");
        }
        if section < self.position && !is_reported {
            let (own, current) = (section.section_name(), self.position.section_name());
            report!(self.findings, SECTION, raw, "{op} is out of order: {own} must come before {current}")
                .related(Place::at(progress.section_start), format_args!("{current} start here"));
        }
        // Going back too means that one misplaced instruction gives one error, whether it is early or late.
        self.start_section(section, raw.offset as u32);
    }

    #[inline(always)]
    pub(super) fn start_section(&mut self, section: Position, offset: u32) {
        if section == Position::MemoryModel {
            self.progress.memory_model = offset;
        }
        self.progress.has_left_declarations |= section > Position::Extensions;
        (self.position, self.progress.section_start) = (section, offset);
    }

    #[inline]
    fn advance_in_function(&mut self, raw: &RawInstruction<'_>, placement: Placement) {
        let op = raw.op();
        match placement {
            Placement::Line | Placement::Anywhere => {}
            Placement::Label => {
                self.check_block_has_ended(raw);
                self.open_block(raw);
            }
            Placement::FunctionEnd => {
                self.check_block_has_ended(raw);
                self.check_declaration_order(raw);
                self.close_function(raw.offset + raw.words.len());
            }
            Placement::Function => {
                self.report_missing_function_end(raw.into());
                self.close_function(raw.offset);
                self.open_function(raw);
            }
            Placement::Section(section) => {
                if self.starts_stray_run(raw) {
                    report!(
                        self.findings,
                        INSIDE_FUNCTION,
                        raw,
                        "{op} stands inside a function, but {} must come before functions",
                        section.section_name()
                    );
                }
                self.mark_broken(raw);
            }
            Placement::Parameter => {
                report!(
                    self.findings,
                    PARAMETER,
                    raw,
                    "{op} must come directly after OpFunction and the other parameters"
                );
                self.mark_broken(raw);
            }
            _ => self.advance_in_block(raw, placement),
        }
    }

    #[inline(always)]
    fn advance_in_block(&mut self, raw: &RawInstruction<'_>, placement: Placement) {
        if self.position <= Position::BetweenBlocks {
            return self.report_outside_block(raw);
        }
        let (offset, is_entry_block) = (raw.offset as u32, self.block == self.entry_block);
        let block = &mut self.module.tables.blocks[self.block as usize];
        self.position = match placement {
            Placement::Merge => {
                block.merge = offset;
                Position::AfterMerge
            }
            Placement::Terminator => {
                (block.terminator, block.ending) = (offset, raw.op());
                Position::BetweenBlocks
            }
            Placement::Variable => {
                let problem =
                    if is_entry_block { "follows other instructions" } else { "is not in the function's first block" };
                report!(
                    self.findings,
                    VARIABLE,
                    raw,
                    "this variable {problem}, but variables must open the first block"
                );
                Position::Variables
            }
            Placement::Phi => {
                let problem = if is_entry_block {
                    "is in a function's first block, which has no predecessors"
                } else {
                    "must come before the other instructions of its block"
                };
                report!(self.findings, PHI, raw, "OpPhi {problem}");
                Position::Phis
            }
            _ => Position::Body,
        };
    }

    #[cold]
    fn report_outside_block(&mut self, raw: &RawInstruction<'_>) {
        if self.starts_stray_run(raw) {
            let place = if self.position == Position::FunctionHeader {
                "before the function's first OpLabel"
            } else {
                "after its block's terminator"
            };
            report!(self.findings, OUTSIDE_BLOCK, raw, "{} stands {place}, outside any block", raw.op());
        }
        self.mark_broken(raw);
        self.mark_function_malformed();
    }

    #[inline]
    fn check_block_has_ended(&mut self, raw: &RawInstruction<'_>) {
        if self.position > Position::BetweenBlocks {
            let label = self.module.inst_at(self.module.block(self.block).label);
            report!(
                self.findings,
                TERMINATOR,
                raw,
                "block {} has no branch, return or other terminator before this {}",
                label.result(),
                raw.op()
            )
            .related(label, "the block starts here");
            self.mark_function_malformed();
        }
    }

    fn check_merge_is_followed(&mut self, raw: &RawInstruction<'_>) {
        let merge = self.module.inst_at(self.module.block(self.block).merge);
        let other = if merge.op == Op::LoopMerge { Op::Branch } else { Op::Switch };
        if raw.op() != Op::BranchConditional && raw.op() != other {
            report!(
                self.findings,
                MERGE,
                merge,
                "{merge} must be directly followed by OpBranchConditional or {other}, not {}",
                raw.op()
            );
            self.mark_function_malformed();
        }
        self.position = Position::Body;
    }

    fn check_declaration_order(&mut self, end: &RawInstruction<'_>) {
        if self.position != Position::FunctionHeader {
            self.progress.has_function_body = true;
        } else if let Some(function) =
            self.module.functions.last().filter(|function| self.progress.has_function_body && !function.is_malformed)
        {
            report!(
                self.findings,
                DECLARATION,
                function,
                "{} has no body, so it must come before the functions that have one",
                function.id
            )
            .related(end, "it ends here");
        }
    }

    #[cold]
    fn report_missing_function_end(&mut self, place: Place) {
        if let Some(function) = self.module.functions.last() {
            report!(self.findings, FUNCTION_END, place, "function {} has no OpFunctionEnd", function.id)
                .related(function, "it starts here");
        }
        self.mark_function_malformed();
    }

    pub(super) fn finish_layout(&mut self) {
        if self.entry_block != 0 {
            self.report_missing_function_end(Place::MODULE);
            self.close_function(self.module.words.len());
        }
        if self.progress.memory_model == 0 && !self.progress.memory_model_is_reported {
            report!(self.findings, MEMORY_MODEL, Place::MODULE, "the module has no OpMemoryModel");
        }
    }
}
