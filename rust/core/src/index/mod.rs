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
mod tails;
mod types;
mod uses;

pub(crate) use decorations::takes_string;

use std::cell::Cell;
use std::sync::LazyLock;

use spvcheck_binary::{Instructions, RawInstruction};
use spvcheck_grammar::{CapabilitySet, Op};

pub(crate) use decoding::report_undecodable;
use layout::Position;
use plan::Plan;
use tails::Enablers;

use crate::findings::{Checked, Findings};
use crate::{Rule, Settings};
use spvcheck_module::{BlockIndex, Module};

pub(crate) static RULE_LISTS: &[&[&Rule]] =
    &[availability::RULES, decoding::RULES, decorations::RULES, definitions::RULES, layout::RULES, uses::RULES];

/// Its methods take instructions by reference: copying one just after it was stored stalls the processor.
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
    let (words, readers) = (module.words, &**READERS);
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
    let mut instructions = Instructions::of(words);
    while let Some(raw) = instructions.next_whole() {
        indexer.read_with(&raw, readers.get(usize::from(raw.op().0)).copied().unwrap_or(Reader::Any));
    }
    if let Some(Err(error)) = instructions.next() {
        return report_undecodable(findings, error, error.word_offset).stop();
    }
    indexer.finish_layout();
    indexer.report_undefined_ids();
    indexer.link_decorations();
    indexer.link_entry_points();
    Ok(())
}

/// Compiles `Indexer::read` once for the plan of each listed opcode, which folds away most of its branches.
macro_rules! readers {
    ($($op:ident),+ $(,)?) => {
        #[derive(Clone, Copy)]
        enum Reader {
            $($op,)+
            Any,
        }

        /// By opcode. Opcodes with equal plans, such as most binary operators, share a reader.
        static READERS: LazyLock<Box<[Reader]>> = LazyLock::new(|| {
            let mut readers = vec![Reader::Any; Op::LIMIT];
            for op in Op::all().iter().map(|info| Op(info.opcode)) {
                let shared = [$((Op::$op, Reader::$op)),+].into_iter().find(|(model, _)| Plan::of(*model) == Plan::of(op));
                readers[usize::from(op.0)] = shared.map_or(Reader::Any, |(_, reader)| reader);
            }
            readers.into()
        });

        impl Indexer<'_, '_> {
            #[inline(always)]
            fn read_with(&mut self, raw: &RawInstruction<'_>, reader: Reader) {
                match reader {
                    $(Reader::$op => self.read(raw, &const { *Plan::of(Op::$op) }),)+
                    Reader::Any => self.read_any(raw),
                }
            }
        }
    };
}

#[rustfmt::skip]
readers!(
    Name, MemberName, Decorate, MemberDecorate, TypeInt, TypeVector, TypeStruct, TypePointer, Constant, ConstantComposite,
    Variable, Load, Store, AccessChain, CompositeExtract, CompositeConstruct, VectorShuffle, Bitcast, IAdd, Select, ExtInst,
    Capability, TypeFloat, TypeVoid, TypeFunction, Function, FunctionEnd, Label, Phi, SelectionMerge, Branch, BranchConditional, Return,
);

impl Indexer<'_, '_> {
    #[inline(never)]
    fn read_any(&mut self, raw: &RawInstruction<'_>) {
        self.read(raw, Plan::of(raw.op()));
    }

    #[inline(always)]
    fn read(&mut self, raw: &RawInstruction<'_>, plan: &'static Plan) {
        self.plan = plan;
        if plan.home != self.position {
            self.advance(raw, plan);
        }
        if plan.enablers != Enablers::ALWAYS && !plan.enablers.are_in(self.module) {
            self.check_opcode_is_available(raw);
        }
        self.read_operands(raw, plan);
        if plan.first_argument > 1 {
            self.define_result(raw, plan);
        }
        self.record(raw, plan.role);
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
