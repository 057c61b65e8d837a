//! Sends each instruction to the checks that are registered for its opcode.

use std::mem;

use spvcheck_binary::{HEADER_WORDS, RawInstruction};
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
}

/// The opcodes, and then the extended sets.
const KEYS: usize = Op::LIMIT + ExtSet::all().len();

pub(crate) struct Dispatch {
    /// Where the checks of each key start in `checks`.
    bounds: Box<[u16; KEYS + 1]>,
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
        let mut bounds = Box::new([0u16; KEYS + 1]);
        for_each_check(topics, |key, _| bounds[key + 1] += 1);
        // Counts become starts, which filling in the checks moves on to ends.
        let total = bounds.iter_mut().fold(0, |start, bound| start + mem::replace(bound, start));
        let mut checks = vec![Check::Extended; total.into()];
        for_each_check(topics, |key, check| {
            checks[usize::from(bounds[key + 1])] = check;
            bounds[key + 1] += 1;
        });
        let (mut module_checks, mut decorations) = (ModuleChecks::default(), DecorationDispatch::default());
        for topic in topics {
            module_checks.add(topic);
            decorations.add(topic);
        }
        Self { bounds, checks, module_checks, decorations }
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

    /// The offset of the instruction after the first with an error. Up to there, no id is poisoned.
    #[inline(never)]
    fn run_until_an_error(&self, cx: &Cx<'_>) -> Option<u32> {
        for offset in &cx.unchecked {
            // These have been read whole, so they need not pay for the fallback of `inst_at`.
            let (offset, rest) = (*offset as usize, &cx.words[*offset as usize..]);
            let inst = Inst::from_raw(RawInstruction { words: &rest[..(rest[0] >> 16) as usize], offset });
            self.run_checks(cx, inst, inst.op.0.into());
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
        self.run_checks(cx, inst, key);
    }

    #[inline(always)]
    fn run_checks(&self, cx: &Cx<'_>, inst: Inst<'_>, key: usize) {
        let Some(&[start, end]) = self.bounds.get(key..key + 2) else { return };
        for check in &self.checks[start.into()..end.into()] {
            match check {
                Check::Handler(handler) => handler(cx, inst),
                Check::Signature(signature, rules) => signature.check(cx, inst, rules.result, rules.operand),
                Check::Extended => {
                    if let Some(set) = cx.imported_set(Id(inst.word(3))) {
                        self.run_key(cx, inst.in_set(set), Op::LIMIT + set as usize);
                    }
                }
            }
            if cx.findings.has_poison() {
                return;
            }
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
        let is_echo = cx.names_poisoned_id(inst);
        if is_echo && (cx.is(inst.result(), IdFlags::TYPE) || cx.is_poisoned(inst.result_type_id())) {
            Self::poison_result(cx, inst);
        }
        !is_echo
    }

    #[cold]
    fn poison_result(cx: &Cx<'_>, inst: Inst<'_>) {
        let def = cx.defs.get(inst.result());
        if def.offset != 0 {
            def.mark(IdFlags::POISONED);
        }
    }
}
