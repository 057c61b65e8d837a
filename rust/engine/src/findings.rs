//! Collects what rules report, in one module or between several. Nothing here runs for a clean module.

use std::cell::{Cell, RefCell, RefMut};
use std::fmt::Display;
use std::marker::PhantomData;

use spvcheck_binary::{HEADER_WORDS, Instructions};
pub use spvcheck_module::Place;
use spvcheck_module::interface::InterfaceVariable;
use spvcheck_module::{Id, Inst, Module};

use crate::diagnostic::Text;
use crate::rule::{Declared, Guard};
use crate::{
    AssumedConstant, Demand, Diagnostic, Incomplete, Level, Location, MAX_DIAGNOSTICS, Origin, Related, Report, Rule,
    Settings, Severity, TextRange, vuid_names,
};

/// Proof that the module is invalid, which entitles a check to stop early.
#[derive(Debug)]
pub struct Skip(());

pub type Checked<T = ()> = Result<T, Skip>;

/// What a finding points at: a [`Place`], and among several modules also which of them it is in.
#[derive(Clone, Copy)]
pub struct Site {
    origin: Option<Origin>,
    location: Option<Location>,
    first_argument: u32,
}

impl<P: Into<Place>> From<P> for Site {
    #[inline]
    fn from(place: P) -> Self {
        let Place { offset, first_argument } = place.into();
        let location = offset.map(|word_offset| Location { instruction: None, word_offset, operand_word: None });
        Self { origin: None, location, first_argument }
    }
}

impl Site {
    /// For a fault in the description of a pipeline alone.
    pub const NOWHERE: Self = Self { origin: None, location: None, first_argument: 0 };

    pub fn new(origin: Origin, place: impl Into<Place>) -> Self {
        Self { origin: Some(origin), ..place.into().into() }
    }

    /// Marks a word of the instruction, where the opcode word is 0.
    pub fn word(self, word: usize) -> Self {
        Self { location: self.location.map(|at| Location { operand_word: Some(word as u32), ..at }), ..self }
    }
}

pub struct Findings<'a> {
    settings: &'a Settings,
    /// There is none for a clean module.
    report: RefCell<Option<Box<Report>>>,
    /// The struct whose VUIDs are given, where several have one with the same number.
    pub create_info: Cell<&'static str>,
    /// By severity.
    counts: [Cell<usize>; 2],
    has_errors: Cell<bool>,
    full: Cell<bool>,
    /// Set when a finding declares the result of the instruction under check unusable.
    poisons: Cell<bool>,
}

impl<'a> Findings<'a> {
    const MAX_RELATED: usize = 12;
    /// Bytes of message, notes and help. Growing piece by piece takes longer than formatting.
    const USUAL_TEXT: usize = 360;

    #[inline]
    pub fn new(settings: &'a Settings) -> Self {
        let (report, create_info, counts, has_errors, full, poisons) = Default::default();
        Self { settings, report, create_info, counts, has_errors, full, poisons }
    }

    fn so_far(&self) -> RefMut<'_, Report> {
        RefMut::map(self.report.borrow_mut(), |report| &mut **report.get_or_insert_default())
    }

    /// Whether the module is wrong in itself. What a device lacks, and warnings and lints that a setting has raised, do
    /// not count, so that they hide nothing.
    #[inline]
    pub fn has_errors(&self) -> bool {
        self.has_errors.get()
    }

    /// Runs `check`, unless a fast path has shown that it would find nothing. A build with debug assertions runs it
    /// all the same, so that every test holds the fast path to that.
    #[inline(always)]
    pub fn unless_valid(&self, is_valid: bool, check: impl FnOnce()) {
        if !is_valid {
            check();
        } else if cfg!(debug_assertions) && !self.has_errors() {
            let before = self.report.borrow().as_ref().map_or(0, |report| report.diagnostics.len());
            check();
            let missed = self.report.borrow().as_ref().and_then(|it| Some(it.diagnostics.get(before)?.rule.name));
            assert!(missed.is_none(), "a fast path let a fault of {missed:?} pass");
        }
    }

    /// Whether an error has been turned away, so that going on is pointless.
    #[inline]
    pub fn is_full(&self) -> bool {
        self.full.get()
    }

    #[inline]
    pub fn has_poison(&self) -> bool {
        self.poisons.get()
    }

    pub fn take_poison(&self) -> bool {
        self.poisons.take()
    }

    #[inline]
    pub fn report<R: Declared>(
        &self,
        rule: &'static R,
        place: impl Into<Place>,
        message: &dyn Display,
    ) -> Finding<'_, R> {
        self.report_at_level(rule, rule.rule().level, place.into(), message)
    }

    #[inline]
    pub fn report_at_level<R: Declared>(
        &self,
        rule: &'static R,
        level: Level,
        place: Place,
        message: &dyn Display,
    ) -> Finding<'_, R> {
        self.finding(rule, level, level.is_error(), place.into(), message)
    }

    /// What the device lacks is an error at any level of `rule`, though the module is sound.
    pub fn report_lack(&self, rule: &'static Rule, place: Place, message: &dyn Display) -> Finding<'_, Rule> {
        self.finding(rule, Level::Error, false, place.into(), message)
    }

    /// For a fault of a pipeline or a link, whose modules are sound each on its own.
    pub fn report_between(&self, rule: &'static Rule, site: Site, message: &dyn Display) -> Finding<'_, Rule> {
        self.finding(rule, rule.level, false, site, message)
    }

    /// Says, in a sentence, that an analysis did not get to its end.
    #[cold]
    pub fn stopped_early(&self, sentence: String) {
        self.so_far().incomplete.push(Incomplete { origin: None, message: sentence });
    }

    pub(crate) fn demand(&self, demand: Demand) {
        self.so_far().demands.push(demand);
    }

    pub(crate) fn assume(&self, constants: &[AssumedConstant]) {
        // With nothing to add, a clean module stays without a report.
        if !constants.is_empty() {
            self.so_far().assumed_constants.extend_from_slice(constants);
        }
    }

    /// Takes over the report on one module of a pipeline or a link. `origin_of(None)` is the module as a whole.
    pub fn adopt(&self, report: &Report, origin_of: impl Fn(Option<&Diagnostic>) -> Origin) {
        self.so_far().truncated |= report.truncated;
        self.assume(&report.assumed_constants);
        let placed = |it: &Incomplete| Incomplete { origin: Some(origin_of(None)), ..it.clone() };
        self.so_far().incomplete.extend(report.incomplete.iter().map(placed));
        for mut found in report.diagnostics.iter().filter(|found| self.count(found.severity)).cloned() {
            found.origin = Some(origin_of(Some(&found)));
            found.related.iter_mut().for_each(|other| other.origin = found.origin);
            self.so_far().diagnostics.push(found);
        }
    }

    #[inline]
    fn finding<R: Declared>(
        &self,
        rule: &'static R,
        level: Level,
        is_unsound: bool,
        site: Site,
        message: &dyn Display,
    ) -> Finding<'_, R> {
        let findings = self.record(rule.rule(), level, is_unsound, site, message).then_some(self);
        Finding { findings, first_argument: site.first_argument, is_unsound, rule: PhantomData }
    }

    /// The VUID `number`. For 0, that under which a device refuses any unsound module, if there is a device.
    #[cold]
    fn vuid(&self, rule: &Rule, number: u32, is_unsound: bool) -> Option<&'static str> {
        const MODULE_VUID: u32 = 8737;
        let is_refused = is_unsound && self.settings.has_device() && rule.is_of_a_specification();
        let mut names = vuid_names(if number == 0 && is_refused { MODULE_VUID } else { number });
        let name = match self.create_info.get() {
            "" => names.next(),
            create_info => names.min_by_key(|name| !name.contains(create_info)),
        };
        name.filter(|_| self.settings.is_vulkan())
    }

    /// Whether one more finding of `rule` would leave the report as it is.
    pub fn is_done_with(&self, rule: &Rule) -> bool {
        let is_capped =
            self.counts[Severity::Warning as usize].get() >= self.settings.max_errors && self.so_far().truncated;
        self.is_full()
            || rule
                .severity(self.settings, rule.level)
                .is_none_or(|severity| severity == Severity::Warning && is_capped)
    }

    #[cold]
    #[inline(never)]
    fn edit_last(&self, change: impl FnOnce(&mut Diagnostic)) {
        self.so_far().diagnostics.last_mut().map(change);
    }

    #[cold]
    #[inline(never)]
    fn record(&self, rule: &'static Rule, level: Level, is_unsound: bool, site: Site, message: &dyn Display) -> bool {
        let Some(severity) = rule.severity(self.settings, level).filter(|it| self.count(*it)) else { return false };
        self.has_errors.set(self.has_errors() || (is_unsound && self.stops_checks(rule, severity)));
        let vuid = self.vuid(rule, if let [only] = rule.vuids { *only } else { 0 }, is_unsound);
        let (text, Site { origin, location, .. }) = (String::with_capacity(Self::USUAL_TEXT), site);
        let (is_tolerated, (related, help, table)) = (rule.is_tolerated(self.settings, level), Default::default());
        let mut found = Diagnostic {
            rule,
            severity,
            is_tolerated,
            text,
            message: TextRange::default(),
            vuid,
            origin,
            location,
            related,
            help,
            table,
        };
        found.message = found.add_text(message);
        self.so_far().diagnostics.push(found);
        true
    }

    fn stops_checks(&self, rule: &Rule, severity: Severity) -> bool {
        severity == Severity::Error && (rule.is_blocking() || !self.settings.keeps_going)
    }

    /// Counts one more finding; false if `max_errors` leaves no room for it.
    fn count(&self, severity: Severity) -> bool {
        let count = &self.counts[severity as usize];
        if count.get() >= self.settings.max_errors.clamp(1, MAX_DIAGNOSTICS) {
            self.so_far().truncated = true;
            self.full.set(self.is_full() || severity == Severity::Error);
            return false;
        }
        count.set(count.get() + 1);
        true
    }

    /// Moves every finding from a rewritten module to the original.
    pub fn relocate(&self, original_offset: impl Fn(u32) -> u32) {
        for location in locations(&mut self.so_far().diagnostics) {
            location.word_offset = original_offset(location.word_offset);
        }
    }

    /// The report on the one module in `words`.
    pub fn into_report(self, words: &[u32]) -> Report {
        self.into_report_if_any(words).map_or_else(Report::default, |report| *report)
    }

    #[inline(always)]
    pub(crate) fn into_report_if_any(self, words: &[u32]) -> Option<Box<Report>> {
        let mut report = self.report.into_inner()?;
        sort_and_number(&mut report.diagnostics, words);
        Some(report)
    }

    /// With the diagnostics as they were reported, for the caller to give to [`Location::number`].
    pub fn into_unnumbered_report(self) -> Report {
        std::mem::take(&mut self.so_far())
    }
}

#[cold]
fn sort_and_number(diagnostics: &mut [Diagnostic], words: &[u32]) {
    let offset = |found: &Diagnostic| found.location.map_or(u32::MAX, |at| at.word_offset);
    if !diagnostics.is_sorted_by_key(offset) {
        diagnostics.sort_by_cached_key(offset);
    }
    Location::number(locations(diagnostics), words);
}

fn locations(diagnostics: &mut [Diagnostic]) -> impl Iterator<Item = &mut Location> {
    diagnostics
        .iter_mut()
        .flat_map(|found| found.location.iter_mut().chain(found.related.iter_mut().map(|other| &mut other.location)))
}

impl Location {
    /// Fills in `instruction`. Instructions are known by offset until here, which spares clean modules a table of them.
    #[cold]
    pub fn number<'l>(locations: impl Iterator<Item = &'l mut Location>, words: &[u32]) {
        let mut locations: Vec<&mut Location> = locations
            .filter(|location| (HEADER_WORDS..words.len()).contains(&(location.word_offset as usize)))
            .collect();
        locations.sort_unstable_by_key(|location| location.word_offset);
        let (mut instructions, mut next_offset, mut index) = (Instructions::of(words), HEADER_WORDS, 0);
        for location in locations {
            while next_offset < location.word_offset as usize
                && let Some(passed) = instructions.next_whole()
            {
                (next_offset, index) = (next_offset + passed.words.len(), index + 1);
            }
            location.instruction = Some(index);
        }
    }
}

/// A finding that was just reported, or nothing, in which case every method does nothing.
pub struct Finding<'f, R> {
    findings: Option<&'f Findings<'f>>,
    first_argument: u32,
    /// Whether the module is wrong in itself, whatever the device and the settings.
    is_unsound: bool,
    rule: PhantomData<R>,
}

impl<R> Finding<'_, R> {
    pub const NONE: Self = Self { findings: None, first_argument: 0, is_unsound: false, rule: PhantomData };

    #[inline(always)]
    fn edit(self, change: impl FnOnce(&mut Diagnostic)) -> Self {
        if let Some(findings) = self.findings {
            findings.edit_last(change);
        }
        self
    }

    /// Marks a word of the instruction, where the opcode word is 0.
    #[inline]
    pub fn word(self, word: usize) -> Self {
        self.edit(move |found| found.location.iter_mut().for_each(|at| at.operand_word = Some(word as u32)))
    }

    /// Marks the word that `Inst::arg` reads, or a decoration's or execution mode's parameter.
    #[inline]
    pub fn arg(self, index: usize) -> Self {
        let word = self.first_argument as usize + index;
        self.word(word)
    }

    #[inline]
    pub fn result_type(self) -> Self {
        self.word(1)
    }

    /// Picks one of the rule's VUIDs, or none for 0. It shows under Vulkan only; a rule's sole VUID needs no picking.
    #[inline]
    pub fn vuid(self, number: u32) -> Self {
        let (findings, is_unsound) = (self.findings, self.is_unsound);
        self.edit(move |found| {
            debug_assert!(number == 0 || found.rule.vuids.contains(&number), "{} lacks {number}", found.rule.name);
            found.vuid = findings.and_then(|findings| findings.vuid(found.rule, number, is_unsound));
        })
    }

    /// Points at another instruction that explains this one. The most relevant comes first. Ids in `message` are
    /// those of its module.
    #[inline]
    pub fn related(self, site: impl Into<Site>, message: impl Text) -> Self {
        self.edit(move |found| {
            let Site { origin, location, .. } = site.into();
            if let Some(location) = location.filter(|_| found.related.len() < Findings::MAX_RELATED) {
                let message = found.add_text(message);
                found.related.push(Related { origin, location, message });
            }
        })
    }

    /// [`related`](Self::related), for each of several.
    pub fn notes<S: Into<Site>>(self, notes: impl IntoIterator<Item = (S, &'static str)>) -> Self {
        notes.into_iter().fold(self, |finding, (site, note)| finding.related(site, note))
    }

    /// Marks the first word of `inst` that names `id`. The instruction is decoded only for a recorded finding.
    pub fn naming(self, module: &Module<'_>, inst: Inst<'_>, id: Id) -> Self {
        if self.is_recorded() { self.word(module.word_naming(inst, id)) } else { self }
    }

    /// Points at the place where an entry point lists `variable`.
    pub fn listing(self, variable: &InterfaceVariable<'_>) -> Self {
        self.related(variable.entry, format_args!("{} lists {} here", variable.entry, variable.id))
    }

    pub fn definition(self, module: &Module<'_>, id: Id) -> Self {
        self.related(module.def(id), format_args!("{id} is defined here"))
    }

    /// Like `definition`, for a type, variable or function.
    pub fn declaration(self, module: &Module<'_>, id: Id) -> Self {
        self.related(module.def(id), format_args!("{id} is declared here"))
    }

    /// Advice that is certain to remove this error. Switches, limits and targets that do are found by the front end.
    #[inline]
    pub fn help(self, help: impl Text) -> Self {
        self.edit(move |found| found.help = Some(found.add_text(help)))
    }

    /// Rows of supporting facts, the headings first.
    #[inline]
    pub fn table(self, rows: impl FnOnce() -> Vec<Vec<String>>) -> Self {
        self.edit(move |found| found.table = rows())
    }

    /// Keeps the users of this instruction's result from being checked, as they would only repeat the error.
    #[inline]
    pub fn poisons(self) -> Self {
        let findings = self.findings.filter(|_| self.is_unsound);
        self.edit(move |found| {
            findings.filter(|f| f.stops_checks(found.rule, found.severity)).iter().for_each(|f| f.poisons.set(true))
        })
    }

    pub fn is_recorded(&self) -> bool {
        self.findings.is_some()
    }
}

impl Finding<'_, Guard> {
    /// Ends the check, and poisons the result of the instruction under check.
    #[inline]
    pub fn stop<T>(self) -> Checked<T> {
        self.poisons();
        Err(Skip(()))
    }
}
