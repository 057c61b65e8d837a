//! Sends each instruction to the checks that are registered for its opcode.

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

impl Dispatch {
    pub(crate) fn new(topics: &[&'static Topic]) -> Self {
        let (mut keyed, mut module_checks) = (Vec::with_capacity(2048), ModuleChecks::default());
        let mut decorations = DecorationDispatch::default();
        for topic in topics {
            for signatures in topic.signatures {
                for (ops, signature) in signatures.table {
                    keyed.extend(ops.iter().map(|op| (op.0.into(), Check::Signature(signature, signatures))));
                }
            }
            for (ops, handler) in topic.handlers {
                keyed.extend(ops.iter().map(|op| (op.0.into(), Check::Handler(*handler))));
            }
            for (set, handler) in topic.extended {
                keyed.push((Op::LIMIT + *set as usize, Check::Handler(*handler)));
            }
            module_checks.add(topic);
            decorations.add(topic);
        }
        keyed.extend([Op::ExtInst, Op::ExtInstWithForwardRefsKHR].map(|op| (op.0.into(), Check::Extended)));
        keyed.sort_by_cached_key(|(key, check)| (*key as u16, !matches!(check, Check::Signature(..))));
        let (mut by_key, mut checks) = (vec![0; Op::LIMIT + ExtSet::all().len()], vec![Check::Nothing]);
        for group in keyed.chunk_by(|a, b| a.0 == b.0) {
            let first = checks.len() as u32;
            checks.extend(group.iter().map(|(_, check)| check));
            if group.len() > 1 {
                checks.push(Check::Several(first, checks.len() as u32));
            }
            by_key[group[0].0] = checks.len() as u16 - 1;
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
