//! Sends each instruction to the checks that are registered for its opcode.

use std::ops::Range;

use spvcheck_binary::Instructions;
use spvcheck_grammar::{ExtSet, Op};

use super::{Cx, Handler, Signature, Signatures, Topic};
use crate::module::{Id, IdFlags, Inst};

#[derive(Clone, Copy)]
enum Check {
    Signature(&'static Signature, &'static Signatures),
    Handler(Handler),
}

pub(crate) struct Dispatch {
    /// Ranges of `checks`: one for each opcode, then one for each extended set.
    ranges: Vec<Range<u16>>,
    checks: Vec<Check>,
    module_checks: Vec<fn(&Cx<'_>)>,
}

impl Dispatch {
    pub(crate) fn new(topics: impl Iterator<Item = &'static Topic>) -> Self {
        let (mut keyed, mut module_checks) = (Vec::new(), Vec::new());
        for topic in topics {
            let mut add = |ops: &[Op], check| keyed.extend(ops.iter().map(|op| (usize::from(op.0), check)));
            for signatures in topic.signatures {
                signatures.table.iter().for_each(|(ops, signature)| add(ops, Check::Signature(signature, signatures)));
            }
            topic.handlers.iter().for_each(|(ops, handler)| add(ops, Check::Handler(*handler)));
            keyed.extend(
                topic.extended.iter().map(|(set, handler)| (Op::LIMIT + *set as usize, Check::Handler(*handler))),
            );
            module_checks.extend(topic.module);
        }
        keyed.sort_by_key(|(key, check)| (*key, matches!(check, Check::Handler(_))));
        let mut ranges = vec![0..0; Op::LIMIT + ExtSet::all().len()];
        for (index, (key, _)) in keyed.iter().enumerate() {
            let start = if ranges[*key].is_empty() { index as u16 } else { ranges[*key].start };
            ranges[*key] = start..index as u16 + 1;
        }
        Self { ranges, checks: keyed.into_iter().map(|(_, check)| check).collect(), module_checks }
    }

    pub(crate) fn run(&self, cx: &Cx<'_>) {
        for raw in Instructions::of(cx.words).map_while(Result::ok) {
            let inst = Inst::from_raw(raw);
            if cx.findings.has_errors() && !Self::should_check(cx, inst) {
                continue;
            }
            self.run_checks(cx, inst, usize::from(inst.op.0));
            if matches!(inst.op, Op::ExtInst | Op::ExtInstWithForwardRefsKHR)
                && let Some(set) = cx.imported_set(Id(inst.word(3)))
            {
                self.run_checks(cx, inst.in_set(set), Op::LIMIT + set as usize);
            }
        }
        for check in &self.module_checks {
            if !cx.findings.is_full() {
                check(cx);
            }
        }
    }

    #[inline(always)]
    fn run_checks(&self, cx: &Cx<'_>, inst: Inst<'_>, key: usize) {
        let Some(range) = self.ranges.get(key) else { return };
        for check in &self.checks[usize::from(range.start)..usize::from(range.end)] {
            match *check {
                Check::Signature(signature, rules) => signature.check(cx, inst, rules.result, rules.operand),
                // A handler that stops has reported why.
                Check::Handler(handler) => drop(handler(cx, inst)),
            }
            if cx.findings.has_errors() && cx.findings.take_poison() {
                return Self::poison_result(cx, inst);
            }
        }
    }

    /// Passes over an instruction whose errors would be echoes, and hands the poison on where its result needs it.
    #[cold]
    fn should_check(cx: &Cx<'_>, inst: Inst<'_>) -> bool {
        if cx.findings.is_full() {
            return false;
        }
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
