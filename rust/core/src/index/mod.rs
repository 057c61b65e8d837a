//! The one pass that reads a module's words into its tables.
//!
//! It also checks what the tables rely on: that instructions decode, stand in order, and name ids that exist.

mod availability;
mod decoding;
mod decorations;
mod definitions;
mod layout;
mod plan;
mod structure;
mod types;
mod uses;

pub(crate) use decorations::takes_string;

use std::cell::Cell;

use spvcheck_binary::{Instructions, RawInstruction};
use spvcheck_grammar::CapabilitySet;

pub(crate) use decoding::report_undecodable;
use layout::Position;
use plan::{PLANS, Plan, Role};

use crate::findings::{Checked, Findings, Place};
use crate::module::{BlockIndex, Module};
use crate::{Rule, Settings};

pub(crate) static RULE_LISTS: &[&[&Rule]] =
    &[availability::RULES, decoding::RULES, decorations::RULES, definitions::RULES, layout::RULES, uses::RULES];

struct Indexer<'i, 'a> {
    module: &'i mut Module<'a>,
    settings: &'i Settings,
    findings: &'i Findings<'i>,
    /// That of the instruction being read.
    plan: &'static Plan,
    position: Position,
    progress: layout::Progress,
    /// The current block, and the first of its function; 0 outside functions.
    block: BlockIndex,
    entry_block: BlockIndex,
    /// How many ids are used and not yet defined.
    awaited: u32,
    /// Capabilities that an error has asked for. One error is enough for each.
    requested: Cell<CapabilitySet>,
}

/// Fills the tables of `module`. An error means that they are not fit for rules to read.
pub(crate) fn build(module: &mut Module<'_>, settings: &Settings, findings: &Findings<'_>) -> Checked {
    let (words, plans) = (module.words, &**PLANS);
    let mut indexer = Indexer {
        module,
        settings,
        findings,
        plan: &Plan::UNKNOWN,
        position: Position::Capabilities,
        progress: layout::Progress::default(),
        block: 0,
        entry_block: 0,
        awaited: 0,
        requested: Cell::default(),
    };
    indexer.check_header()?;
    indexer.read_declarations();
    for instruction in Instructions::of(words) {
        match instruction {
            Ok(raw) => indexer.read(raw, plans.get(usize::from(raw.op().0)).unwrap_or(&Plan::UNKNOWN)),
            Err(error) => return report_undecodable(findings, error, error.word_offset).stop(),
        }
    }
    indexer.finish_layout();
    indexer.report_undefined_ids();
    indexer.link_decorations();
    indexer.link_entry_points();
    Ok(())
}

impl Indexer<'_, '_> {
    #[inline(always)]
    fn read(&mut self, raw: RawInstruction<'_>, plan: &'static Plan) {
        self.plan = plan;
        if plan.home != self.position {
            self.advance(raw);
        }
        if plan.has_needs {
            self.check_opcode_is_available(raw);
        }
        self.read_operands(raw, plan);
        if plan.first_argument > 1 {
            self.define_result(raw, plan);
        }
        if plan.role != Role::None {
            self.record(raw);
        }
    }

    /// Keeps rules away from an instruction that has been reported as malformed.
    #[cold]
    fn mark_broken(&mut self, raw: RawInstruction<'_>) {
        debug_assert!(self.findings.has_errors());
        if !self.is_broken(raw) {
            self.module.broken.push(raw.offset as u32);
        }
        if self.plan.shapes_control_flow() {
            self.mark_function_malformed();
        }
    }

    #[inline]
    fn is_broken(&self, raw: RawInstruction<'_>) -> bool {
        self.module.broken.last() == Some(&(raw.offset as u32))
    }
}

impl From<RawInstruction<'_>> for Place {
    fn from(raw: RawInstruction<'_>) -> Self {
        Self::at(raw.offset as u32)
    }
}
