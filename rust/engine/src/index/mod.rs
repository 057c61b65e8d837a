//! The one pass that reads a module's words into its tables.
//!
//! It also checks what the tables rely on: that instructions decode, stand in order, and name ids that exist.
//! `fast` reads most instructions. The other files are the general reader, which reads any and reports the errors.

mod availability;
mod decoding;
mod decorations;
mod definitions;
mod enablers;
pub mod fast;
mod layout;
mod placement;
mod plan;
mod structure;
mod types;
mod uses;

use std::cell::Cell;

use spvcheck_binary::{HEADER_WORDS, Instructions, RawInstruction};
use spvcheck_grammar::CapabilitySet;

pub(crate) use decoding::report_undecodable;
use enablers::Enabled;
use fast::FastPaths;
use placement::Position;
use plan::Plan;
pub use plan::has_structural_role;

use crate::findings::{Checked, Findings};
use crate::{Rule, Settings};
use spvcheck_module::{BlockIndex, Module};

pub(crate) static RULE_LISTS: &[&[&Rule]] =
    &[availability::RULES, decoding::RULES, decorations::RULES, definitions::RULES, layout::RULES, uses::RULES];

/// The state of the pass. Instructions go by reference: copying one just after it was stored stalls the processor.
///
/// What fast paths read most comes first, where shorter machine code reaches it.
#[repr(C)]
pub struct Indexer<'i, 'a> {
    /// That of the instruction that a fast path is reading.
    pub offset: u32,
    /// The current block, and the first of its function; 0 outside functions.
    block: BlockIndex,
    entry_block: BlockIndex,
    /// How many ids are used and not yet defined.
    forward_references: u32,
    position: Position,
    enabled: Enabled,
    /// It is owned, so that the compiler knows that a write into one table moves no other.
    pub module: Module<'a>,
    pub settings: &'i Settings,
    findings: &'i Findings<'i>,
    /// That of the instruction that the general reader is reading.
    plan: &'static Plan,
    progress: layout::Progress,
    /// Capabilities that an error has asked for. One error is enough for each.
    requested: Cell<CapabilitySet>,
    /// Whether the instructions are known to follow each other properly to the end; an error if they do not.
    framing: Checked<bool>,
    seen_types: types::SeenTypes,
    fast_paths: &'i FastPaths,
}

impl<'i, 'a> Indexer<'i, 'a> {
    #[inline(always)]
    pub(crate) fn new(
        module: Module<'a>,
        settings: &'i Settings,
        fast_paths: &'i FastPaths,
        findings: &'i Findings<'i>,
    ) -> Self {
        Self {
            module,
            settings,
            findings,
            offset: 0,
            plan: &Plan::UNKNOWN,
            position: Position::Capabilities,
            progress: layout::Progress::default(),
            block: 0,
            entry_block: 0,
            forward_references: 0,
            requested: Cell::default(),
            framing: Ok(false),
            seen_types: types::SeenTypes::new(fast_paths.is_on),
            fast_paths,
            enabled: Enabled::default(),
        }
    }

    /// Fills the module's tables. If it fails, they are not fit for rules to read.
    #[inline(never)]
    pub(crate) fn read_module(&mut self) -> Checked {
        let words = self.module.words;
        self.module.reset();
        self.check_header()?;
        self.read_declarations();
        let mut offset = HEADER_WORDS;
        loop {
            if !self.findings.has_errors() {
                offset = self.read_fast(offset);
            }
            match Instructions::starting_at(words, offset).next() {
                None => break,
                Some(Err(error)) => return report_undecodable(self.findings, error, error.word_offset).stop(),
                Some(Ok(raw)) => offset += self.read(&raw).map(|()| raw.words.len())?,
            }
        }
        self.finish_layout();
        self.report_undefined_ids();
        self.link_decorations();
        self.link_entry_points();
        Ok(())
    }

    #[inline(never)]
    fn read(&mut self, raw: &RawInstruction<'_>) -> Checked {
        let plan = Plan::of(raw.op());
        self.plan = plan;
        if plan.home != self.position {
            self.advance(raw, plan);
        }
        if !self.enabled.covers(plan.enablers) {
            self.check_opcode_is_available(raw);
        }
        self.read_operands(raw, plan);
        if self.framing.is_err() {
            return std::mem::replace(&mut self.framing, Ok(false)).map(drop);
        }
        if plan.first_argument > 1 {
            self.define_result(raw, plan);
        }
        self.record(raw, plan.role);
        self.module.unchecked.push(raw.offset as u32);
        Ok(())
    }

    /// Keeps rules away from an instruction that has been reported as malformed.
    #[cold]
    fn mark_broken(&mut self, raw: &RawInstruction<'_>) {
        debug_assert!(self.findings.has_errors());
        if !self.is_broken(raw) {
            self.module.broken.push(raw.offset as u32);
        }
        if self.plan.shapes_control_flow() {
            self.mark_function_malformed();
        }
    }

    #[inline]
    fn is_broken(&self, raw: &RawInstruction<'_>) -> bool {
        self.module.broken.last() == Some(&(raw.offset as u32))
    }
}
