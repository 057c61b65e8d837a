//! Sends each instruction to the checks that are registered for its opcode.

use spvcheck_binary::HEADER_WORDS;
use spvcheck_grammar::{ExtSet, Glsl, Op};

use super::decorations::DecorationDispatch;
use super::module_checks::ModuleChecks;
use super::{Cx, Handler, Signature, Signatures, Topic};
use crate::findings::Checked;
use spvcheck_module::{Id, IdFlags, Inst, Traits};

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

#[derive(Clone, Copy)]
struct Silence {
    is_known_to_arm: bool,
    uniform: Traits,
}

impl Silence {
    const ALWAYS: Self = Self { is_known_to_arm: true, uniform: Traits::all() };
    const NEVER: Self = Self { is_known_to_arm: false, uniform: Traits::empty() };

    fn of_handler(topic: &Topic, op: Op) -> Self {
        let pattern = topic.uniform.iter().find(|(ops, _)| ops.contains(&op));
        let uniform = pattern.map_or(Traits::empty(), |(_, pattern)| pattern.uniform_traits());
        Self { is_known_to_arm: topic.covered.contains(&op), uniform }
    }

    fn and(self, other: Self) -> Self {
        Self { is_known_to_arm: self.is_known_to_arm && other.is_known_to_arm, uniform: self.uniform & other.uniform }
    }
}

pub(crate) struct Dispatch {
    /// Indexes into `checks`: one for each opcode, then one for each extended set.
    by_key: Vec<u16>,
    checks: Vec<Check>,
    /// For each of `checks`, its handler if that is all it is.
    sole_handlers: Vec<Option<Handler>>,
    module_checks: ModuleChecks,
    pub(super) decorations: DecorationDispatch,
    glsl_topics: Vec<&'static Topic>,
    /// For each of `checks` that an opcode leads to, when all that it runs is known to report nothing.
    silences: Vec<Silence>,
}

impl Dispatch {
    pub(crate) fn new(topics: impl Iterator<Item = &'static Topic>) -> Self {
        let (mut keyed, mut module_checks, mut glsl_topics) =
            (Vec::with_capacity(2048), ModuleChecks::default(), Vec::new());
        let mut decorations = DecorationDispatch::default();
        for topic in topics {
            for signatures in topic.signatures {
                for (ops, signature) in signatures.table {
                    let silence = Silence { uniform: signature.uniform_traits(), ..Silence::NEVER };
                    keyed.extend(ops.iter().map(|op| (op.0.into(), Check::Signature(signature, signatures), silence)));
                }
            }
            for (ops, handler) in topic.handlers {
                keyed.extend(
                    ops.iter().map(|op| (op.0.into(), Check::Handler(*handler), Silence::of_handler(topic, *op))),
                );
            }
            for (set, handler) in topic.extended {
                keyed.push((Op::LIMIT + *set as usize, Check::Handler(*handler), Silence::NEVER));
            }
            module_checks.add(topic);
            decorations.add(topic);
            glsl_topics.extend(topic.extended.iter().any(|(set, _)| *set == ExtSet::Glsl).then_some(topic));
        }
        keyed.extend(
            [Op::ExtInst, Op::ExtInstWithForwardRefsKHR].map(|op| (op.0.into(), Check::Extended, Silence::NEVER)),
        );
        keyed.sort_by_cached_key(|(key, check, _)| (*key as u16, !matches!(check, Check::Signature(..))));
        let (mut by_key, mut checks) = (vec![0; Op::LIMIT + ExtSet::all().len()], vec![Check::Nothing]);
        let mut silences = vec![Silence::ALWAYS];
        for group in keyed.chunk_by(|a, b| a.0 == b.0) {
            let first = checks.len() as u32;
            checks.extend(group.iter().map(|(_, check, _)| check));
            if group.len() > 1 {
                checks.push(Check::Several(first, checks.len() as u32));
            }
            silences.resize(checks.len(), group.iter().fold(Silence::ALWAYS, |all, (.., one)| all.and(*one)));
            by_key[group[0].0] = checks.len() as u16 - 1;
        }
        let sole_handlers = checks
            .iter()
            .map(|check| if let Check::Handler(handler) = check { Some(*handler) } else { None })
            .collect();
        Self { by_key, checks, sole_handlers, module_checks, decorations, glsl_topics, silences }
    }

    #[inline]
    fn index_of(&self, key: usize) -> usize {
        self.by_key.get(key).copied().unwrap_or(0).into()
    }

    /// Whether every check of `op` is one that its arm stands in for.
    pub(crate) fn can_settle(&self, op: Op) -> bool {
        self.silences[self.index_of(op.0.into())].is_known_to_arm
    }

    /// The traits within which one type for the result and all operands satisfies every check of `op`.
    pub(crate) fn uniform_traits(&self, op: Op) -> Traits {
        self.silences[self.index_of(op.0.into())].uniform
    }

    /// The same for an instruction of GLSL.std.450.
    pub(crate) fn uniform_glsl_traits(&self, instruction: Glsl) -> Traits {
        let is_alone = matches!(self.checks[self.index_of(Op::ExtInst.0.into())], Check::Extended);
        let start = if is_alone { Traits::all() } else { Traits::empty() };
        self.glsl_topics.iter().fold(start, |all, topic| all & (topic.uniform_glsl)(instruction))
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
            let index = self.index_of(inst.op.0.into());
            // Testing for the usual case first saves one of two indirect jumps.
            match self.sole_handlers[index] {
                Some(handler) => drop::<Checked>(handler(cx, inst)),
                None => self.run_check(cx, inst, index),
            }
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
            // A handler that stops has reported why.
            Check::Handler(handler) => drop::<Checked>(handler(cx, inst)),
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
