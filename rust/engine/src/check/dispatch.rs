//! Sends each instruction to the checks that are registered for its opcode.

use std::mem;

use spvcheck_binary::HEADER_WORDS;
use spvcheck_grammar::{ExtSet, Op};

use super::context::DecorationDispatch;
use super::module_checks::ModuleChecks;
use super::{Cx, Handler, Signature, Signatures, Topic};
use spvcheck_module::{Id, IdFlags, Inst};

#[derive(Clone, Copy)]
enum Check {
    Signature(&'static Signature, &'static Signatures),
    Handler(Handler),
    /// Goes on to the checks of the instruction's extended set.
    Extended,
    /// A range of `Dispatch::checks`.
    Several(u32, u32),
    Nothing,
}

pub(crate) struct Dispatch {
    /// Indexes into `checks`: one for each opcode, then one for each extended set.
    by_key: Vec<u16>,
    checks: Vec<Check>,
    module_checks: ModuleChecks,
    pub(crate) decorations: DecorationDispatch,
}

/// Visits each check with its key, those of one key in the order that they run.
fn for_each_check(topics: &[&'static Topic], mut visit: impl FnMut(usize, Check)) {
    for signatures in topics.iter().flat_map(|topic| topic.signatures) {
        for (ops, signature) in signatures.table {
            ops.iter().for_each(|op| visit(op.0.into(), Check::Signature(signature, signatures)));
        }
    }
    for topic in topics {
        for (ops, handler) in topic.handlers {
            ops.iter().for_each(|op| visit(op.0.into(), Check::Handler(*handler)));
        }
        for (set, handler) in topic.extended {
            visit(Op::LIMIT + *set as usize, Check::Handler(*handler));
        }
    }
    for op in [Op::ExtInst, Op::ExtInstWithForwardRefsKHR] {
        visit(op.0.into(), Check::Extended);
    }
}

impl Dispatch {
    /// A counting sort, as the launcher does this for each shader of a build.
    pub(crate) fn new(topics: &[&'static Topic]) -> Self {
        let (mut by_key, mut total) = (vec![0u16; Op::LIMIT + ExtSet::all().len()], 0);
        for_each_check(topics, |key, _| {
            by_key[key] += 1;
            total += 1;
        });
        let mut checks = Vec::with_capacity(1 + total + total / 2);
        checks.push(Check::Nothing);
        // Each count gives way to an index: of the one check, or of a range that is empty until its checks come.
        for entry in by_key.iter_mut().filter(|count| **count > 0) {
            let first = checks.len();
            checks.resize(first + usize::from(*entry), Check::Nothing);
            checks.extend((*entry > 1).then_some(Check::Several(first as u32, first as u32)));
            *entry = checks.len() as u16 - 1;
        }
        for_each_check(topics, |key, check| match &mut checks[usize::from(by_key[key])] {
            Check::Several(_, end) => {
                let free = mem::replace(end, *end + 1);
                checks[free as usize] = check;
            }
            only => *only = check,
        });
        let (mut module_checks, mut decorations) = (ModuleChecks::default(), DecorationDispatch::default());
        for topic in topics {
            module_checks.add(topic);
            decorations.add(topic);
        }
        Self { by_key, checks, module_checks, decorations }
    }

    #[inline]
    fn index_of(&self, key: usize) -> usize {
        self.by_key.get(key).copied().unwrap_or(0).into()
    }

    pub(crate) fn run(&self, cx: &Cx<'_>) {
        // The indexer's guards have poisoned what they had to themselves.
        cx.findings.take_poison();
        let rest = if cx.findings.has_errors() { Some(HEADER_WORDS as u32) } else { self.run_until_an_error(cx) };
        if let Some(offset) = rest {
            self.run_after_an_error(cx, offset);
        }
        self.module_checks.run(cx);
        if let Some(inst) = cx.flow_gave_up_at() {
            cx.give_up(inst.into());
        }
    }

    /// The offset of the instruction after the first with an error. Up to there, nothing can be tainted.
    fn run_until_an_error(&self, cx: &Cx<'_>) -> Option<u32> {
        for inst in cx.unchecked.iter().map(|offset| cx.inst_at(*offset)) {
            self.run_check(cx, inst, self.index_of(inst.op.0.into()));
            if cx.findings.has_errors() {
                Self::apply_poison(cx, inst);
                return Some(inst.offset + inst.words.len() as u32);
            }
        }
        None
    }

    #[cold]
    fn run_after_an_error(&self, cx: &Cx<'_>, offset: u32) {
        for inst in cx.instructions_from(offset).take_while(|_| !cx.findings.is_full()) {
            if Self::should_check(cx, inst) {
                self.run_key(cx, inst, usize::from(inst.op.0));
                Self::apply_poison(cx, inst);
            }
        }
    }

    #[inline(never)]
    fn run_key(&self, cx: &Cx<'_>, inst: Inst<'_>, key: usize) {
        self.run_check(cx, inst, self.index_of(key));
    }

    #[inline(always)]
    fn run_check(&self, cx: &Cx<'_>, inst: Inst<'_>, index: usize) {
        match self.checks[index] {
            Check::Signature(signature, rules) => signature.check(cx, inst, rules.result, rules.operand),
            Check::Handler(handler) => handler(cx, inst),
            Check::Extended => {
                if let Some(set) = cx.imported_set(Id(inst.word(3))) {
                    self.run_key(cx, inst.in_set(set), Op::LIMIT + set as usize);
                }
            }
            Check::Several(first, end) => self.run_several(cx, inst, first, end),
            Check::Nothing => {}
        }
    }

    #[inline(never)]
    fn run_several(&self, cx: &Cx<'_>, inst: Inst<'_>, first: u32, end: u32) {
        for index in (first..end).take_while(|_| !cx.findings.has_poison()) {
            self.run_check(cx, inst, index as usize);
        }
    }

    fn apply_poison(cx: &Cx<'_>, inst: Inst<'_>) {
        if cx.findings.take_poison() {
            Self::poison_result(cx, inst);
        }
    }

    /// Passes over an instruction whose errors would be echoes, and hands the poison on where its result needs it.
    #[cold]
    fn should_check(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
        let is_tainted = cx.is_tainted(inst);
        if is_tainted && (cx.is(inst.result(), IdFlags::TYPE) || cx.is_poisoned(inst.result_type_id())) {
            Self::poison_result(cx, inst);
        }
        !is_tainted
    }

    #[cold]
    fn poison_result(cx: &Cx<'_>, inst: Inst<'_>) {
        let def = cx.defs.get(inst.result());
        if def.offset != 0 {
            def.mark(IdFlags::POISONED);
        }
    }
}
