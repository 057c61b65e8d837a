//! What a rule sees: the module, the settings, and somewhere to report.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Deref;

use foldhash::{HashMap, HashSet};
use spvcheck_binary::HEADER_WORDS;
use spvcheck_grammar::Decoration;

use crate::findings::{Finding, Findings, Place};
use crate::rule::Declared;
use crate::{Level, Limits, Options, Rule, Settings};
use spvcheck_module::flow::Allowance;
use spvcheck_module::{Decorated, Inst, Model};
use spvcheck_trials::Witness;

const FREE_STEPS: usize = 1 << 20;

pub struct Cx<'a> {
    pub model: Model<'a>,
    pub settings: &'a Settings,
    pub findings: Findings<'a>,
    pub decoration_dispatch: &'a DecorationDispatch,
    pub(super) is_linting: Cell<bool>,
    pub(super) allowance: Allowance,
    pub(crate) witnesses: OnceCell<Vec<Witness>>,
}

/// Checks one decoration. Its target exists, is no group, and is of a kind that the table of decorations allows.
pub type DecorationHandler = fn(&Cx<'_>, Decorated<'_>);

/// What the walk over the decorations sends each one to.
#[derive(Default)]
pub struct DecorationDispatch {
    /// From `Topic::fast_path_decorations`.
    pub behind_fast_path: Handlers,
    /// From `Topic::decorations`.
    pub always: Handlers,
}

#[derive(Default)]
pub struct Handlers {
    /// The `DecorationList::bit` of each kind that has a handler.
    pub kinds: u64,
    /// For each of those bits, the handlers in the order of the topics.
    pub(super) by_bit: Vec<Vec<(Decoration, DecorationHandler)>>,
}

/// Whether wide instructions name a poisoned id, by offset: one of them can attract many findings.
#[derive(Default)]
struct WideEchoes(RefCell<HashMap<u32, bool>>);

impl WideEchoes {
    const WIDE: usize = 32;
}

/// The lints that have been reported, each with its source file and line.
#[derive(Default)]
struct LintedLines(RefCell<HashSet<(&'static str, String, u32)>>);

impl<'a> Deref for Cx<'a> {
    type Target = Model<'a>;

    #[inline]
    fn deref(&self) -> &Model<'a> {
        &self.model
    }
}

impl<'a> Cx<'a> {
    #[inline(always)]
    pub(crate) fn new(
        model: Model<'a>,
        settings: &'a Settings,
        findings: Findings<'a>,
        decoration_dispatch: &'a DecorationDispatch,
    ) -> Self {
        let allowance = Allowance::new(FREE_STEPS, model.words.len());
        let (is_linting, witnesses) = Default::default();
        Self { model, settings, findings, decoration_dispatch, is_linting, allowance, witnesses }
    }

    #[inline]
    pub fn is_vulkan(&self) -> bool {
        self.settings.is_vulkan()
    }

    #[inline]
    pub fn is_opencl(&self) -> bool {
        self.settings.is_opencl()
    }

    /// Whether any of `options` is set.
    #[inline]
    pub fn option(&self, options: Options) -> bool {
        self.settings.options.intersects(options)
    }

    /// Vulkan does only with maintenance8.
    pub fn defines_negative_remainders(&self) -> bool {
        !self.is_vulkan()
            || self.settings.environment.device.as_ref().is_some_and(|it| it.features.contains("maintenance8"))
    }

    #[inline]
    pub fn limits(&self) -> &Limits {
        &self.settings.limits
    }

    /// Use `report!`. A finding at an instruction that is malformed or names a poisoned id is dropped as an echo.
    #[cold]
    #[inline(never)]
    pub fn report<R: Declared>(
        &self,
        rule: &'static R,
        place: impl Into<Place>,
        message: &dyn Display,
    ) -> Finding<'_, R> {
        let place = place.into();
        if self.findings.is_done_with(rule.rule()) || self.is_echo(place) || self.repeats_lint(rule.rule(), place) {
            return Finding::NONE;
        }
        self.findings.report_at_level(rule, self.level_at(rule.rule(), place), place, message)
    }

    /// For a rule with a [`Leniency::case`](crate::Leniency::case), which this finding is if `is_case`.
    #[cold]
    pub fn report_case(
        &self,
        rule: &'static Rule,
        is_case: bool,
        inst: Inst<'_>,
        message: &dyn Display,
    ) -> Finding<'_, Rule> {
        if !is_case || self.findings.is_done_with(rule) || self.is_echo(inst.into()) {
            return self.report(rule, inst, message);
        }
        self.findings.report_at_level(rule, Level::Warning, inst.into(), message)
    }

    /// Calls `report` unless `rule` has a finding for `key` already.
    pub fn once<'c, K: Any + Hash + Eq>(
        &'c self,
        rule: &'static Rule,
        key: K,
        report: impl FnOnce() -> Finding<'c, Rule>,
    ) -> Finding<'c, Rule> {
        let (reported, key) = (self.memo(RefCell::<HashSet<(&str, K)>>::default), (rule.name, key));
        let finding = if reported.borrow().contains(&key) { Finding::NONE } else { report() };
        reported.borrow_mut().extend(finding.is_recorded().then_some(key));
        finding
    }

    /// Whether `rule` is a lint that already has a finding on the source line of `place`. Inlining and unrolling make
    /// many instructions of one line. Declarations are left out, as compilers give them no lines of their own.
    fn repeats_lint(&self, rule: &'static Rule, place: Place) -> bool {
        let is_in_code = |offset: &u32| self.functions.first().is_some_and(|first| *offset >= first.words.start);
        let Some(offset) = place.offset.filter(|offset| rule.level == Level::Lint && is_in_code(offset)) else {
            return false;
        };
        self.debug_info().line_in_force(offset as usize).is_some_and(|(file, line, _)| {
            line != 0 && !self.memo(LintedLines::default).0.borrow_mut().insert((rule.name, file, line))
        })
    }

    #[inline(never)]
    fn level_at(&self, rule: &Rule, place: Place) -> Level {
        let inst = place.offset.filter(|offset| *offset >= HEADER_WORDS as u32).map(|offset| self.inst_at(offset));
        inst.map_or(rule.level, |inst| rule.level_at(self, self.settings, inst))
    }

    #[inline(never)]
    pub(super) fn is_echo(&self, place: Place) -> bool {
        let Some(offset) = place.offset.filter(|offset| *offset >= HEADER_WORDS as u32 && self.findings.has_errors())
        else {
            return false;
        };
        let inst = self.inst_at(offset);
        if inst.words.len() <= WideEchoes::WIDE {
            return self.names_poisoned_id(inst);
        }
        *self.memo(WideEchoes::default).0.borrow_mut().entry(offset).or_insert_with(|| self.names_poisoned_id(inst))
    }
}
