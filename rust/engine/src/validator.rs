//! Runs the stages, on tables that each thread reuses.

mod inspection;

use std::cell::Cell;

use spvcheck_binary::{DecodeError, Header, Problem, words_of};

pub use inspection::{Inspection, Prepared};

use crate::check::{ASSUMPTION_RULES, Cx, Dispatch, Topic, WORK_RULES, fast_paths_of};
use crate::findings::Findings;
use crate::index::Indexer;
use crate::index::fast::FastPaths;
use crate::{AssumedConstant, Report, Rule, Settings, SpecKey, SpecValue, index, operands, specialize};
use spvcheck_module::{Allocations, Model, Module};

/// Tables that grew for a module larger than this are freed after the run.
const MAX_WORDS_TO_KEEP_TABLES: usize = 1 << 20;

/// Up to this size, a build with debug assertions also validates each module without fast paths.
const MAX_WORDS_TO_CROSS_CHECK: usize = 1 << 12;

thread_local! {
    static SPARE_TABLES: Cell<Option<Allocations>> = const { Cell::new(None) };
}

/// The rules that a validator runs, besides those of the pass that reads the module.
pub struct RuleSet {
    /// In the order in which they run.
    pub subjects: &'static [&'static [&'static Topic]],
    pub assumed_constants: FindAssumed,
}

/// The specialization constants on whose defaults a device's verdict rests, given values for others.
type FindAssumed = fn(&Model<'_>, &Settings, &[(SpecKey, SpecValue)]) -> Vec<AssumedConstant>;

impl RuleSet {
    pub fn topics(&self) -> impl Iterator<Item = &'static Topic> + use<> {
        self.subjects.iter().copied().flatten().copied()
    }

    /// Every rule, the engine's own too, by name.
    pub fn rules(&self) -> Vec<&'static Rule> {
        let own = index::RULE_LISTS.iter().copied().chain(operands::RULE_LISTS).chain([
            specialize::RULES,
            WORK_RULES,
            ASSUMPTION_RULES,
        ]);
        let mut all: Vec<_> = own.chain(self.topics().map(|topic| topic.rules)).flatten().copied().collect();
        all.sort_by_key(|rule| rule.name);
        all
    }
}

/// Settings, compiled once. It can be shared between threads.
pub struct Validator {
    rules: &'static RuleSet,
    settings: Settings,
    dispatch: Dispatch,
    late_checks: Vec<fn(&Cx<'_>)>,
    fast_paths: Box<FastPaths>,
}

impl Validator {
    pub fn new(rules: &'static RuleSet, settings: Settings) -> Self {
        let topics: Vec<_> = rules.topics().filter(|topic| (topic.applies)(&settings)).collect();
        let dispatch = Dispatch::new(&topics);
        let late = topics.iter().flat_map(|topic| topic.late);
        let late_checks =
            late.filter(|(lints, _)| lints.iter().any(|lint| lint.is_on(&settings))).map(|(_, check)| *check).collect();
        Self { rules, settings, late_checks, fast_paths: fast_paths_of(&topics, rules.topics()), dispatch }
    }

    /// A slower one that gives the same reports, for tests to hold the fast paths to.
    #[doc(hidden)]
    pub fn without_fast_paths(rules: &'static RuleSet, settings: Settings) -> Self {
        Self { fast_paths: FastPaths::none(), ..Self::new(rules, settings) }
    }

    /// One with the same rules.
    pub fn with_settings(&self, settings: Settings) -> Self {
        Self::new(self.rules, settings)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Validates a module in either byte order.
    pub fn validate(&self, bytes: &[u8]) -> Report {
        self.report_if_any(bytes).map_or_else(Report::default, |report| *report)
    }

    /// The same, but an empty report may be `None`. Making and dropping one shows in the time of a small module.
    pub fn report_if_any(&self, bytes: &[u8]) -> Option<Box<Report>> {
        if let Some(values) = &self.settings.specialization {
            return Some(self.specialize_and_check(bytes, values));
        }
        let words = match words_of(bytes) {
            Ok(words) => words,
            Err(error) => return Some(self.undecodable(error).into()),
        };
        let report = self.check(&words, &self.fast_paths);
        if cfg!(debug_assertions) && words.len() <= MAX_WORDS_TO_CROSS_CHECK {
            let reports = [report.clone(), self.check(&words, &FastPaths::none())].map(Option::unwrap_or_default);
            assert_eq!(reports[0], reports[1], "a fast path disagrees with the general code");
        }
        report
    }

    #[inline(never)]
    fn specialize_and_check(&self, bytes: &[u8], values: &[(SpecKey, SpecValue)]) -> Box<Report> {
        std::mem::take(&mut self.inspect(&self.prepare(bytes, Some(values))).report).into()
    }

    /// The report on an input of more `bytes` than are read, for a caller that would otherwise have to copy it.
    pub fn refuse(&self, bytes: usize) -> Report {
        self.undecodable(DecodeError { problem: Problem::TooLarge { bytes }, word_offset: 0 })
    }

    #[cold]
    fn undecodable(&self, error: DecodeError) -> Report {
        let findings = Findings::new(&self.settings);
        index::report_undecodable(&findings, error, error.word_offset);
        findings.into_report(&[])
    }

    #[inline]
    fn check(&self, words: &[u32], fast_paths: &FastPaths) -> Option<Box<Report>> {
        let spare = SPARE_TABLES.take().unwrap_or_default();
        self.with_index(words, Header::of(words).bound, spare, fast_paths, |mut cx, is_indexed| {
            if is_indexed {
                self.run_rules(&mut cx);
                if self.settings.has_device() {
                    cx.findings.assume(&(self.rules.assumed_constants)(&cx, &self.settings, &[]));
                }
            }
            if words.len() <= MAX_WORDS_TO_KEEP_TABLES {
                SPARE_TABLES.set(Some(cx.model.into_allocations()));
            }
            cx.findings.into_report_if_any(words)
        })
    }

    /// Also tells `then` whether the module could be indexed, without which no rule may run. Returning the context
    /// instead would copy it three times.
    #[inline(always)]
    fn with_index<'a, T>(
        &'a self,
        words: &'a [u32],
        claimed_bound: u32,
        Allocations { tables, cfg, call_graph }: Allocations,
        fast_paths: &FastPaths,
        then: impl FnOnce(Cx<'a>, bool) -> T,
    ) -> T {
        let findings = Findings::new(&self.settings);
        let mut indexer =
            Indexer::new(Module::new(words, claimed_bound, tables), &self.settings, fast_paths, &findings);
        let is_indexed = indexer.read_module().is_ok();
        let model = Model { module: indexer.module, cfg, call_graph };
        then(Cx::new(model, &self.settings, findings, &self.dispatch.decorations), is_indexed)
    }

    fn run_rules(&self, cx: &mut Cx<'_>) {
        cx.model.analyse();
        self.dispatch.run(cx);
        if !self.settings.assumptions.is_empty() {
            cx.check_assumptions();
        }
        if !self.late_checks.is_empty() {
            cx.run_lints(&self.late_checks);
        }
    }
}
