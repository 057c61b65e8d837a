//! Collects findings whose places can be in different modules.

use std::cell::{Cell, RefCell};
use std::fmt::Display;

use spvcheck_engine::{
    Api, Diagnostic, Location, MAX_DIAGNOSTICS, Related, Rule, Settings, Severity, rules, vuid_names,
};
use spvcheck_module::Place;

use super::Unit;
use crate::Stage;

rules! {
    guard WORK = "limit/joint-work", "spvcheck limits",
        "Checks between stages or linked modules take at most 16 steps for each word of the modules, plus 16 million.";
}

const FREE_STEPS: u64 = 1 << 24;
const STEPS_PER_WORD: u64 = 16;

/// `report!(findings, RULE, site, "format", …)`. Ids in a message are those of its site's module.
macro_rules! report {
    ($findings:expr, $rule:expr, $site:expr, $($message:tt)+) => {
        $findings.report(&$rule, $site.into(), &format_args!($($message)+))
    };
}

/// The input, and the stage if there is one, that a place is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub input: usize,
    pub stage: Option<Stage>,
}

/// An instruction of a model, a module as a whole, or nothing.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    origin: Option<Origin>,
    location: Option<Location>,
}

impl Site {
    /// For a fault in the description alone.
    pub const NOWHERE: Self = Self { origin: None, location: None };

    pub fn new(origin: Origin, place: impl Into<Place>) -> Self {
        let location =
            place.into().offset.map(|word_offset| Location { instruction: None, word_offset, operand_word: None });
        Self { origin: Some(origin), location }
    }

    /// Marks a word of the instruction, where the opcode word is 0.
    pub fn word(self, word: usize) -> Self {
        Self { location: self.location.map(|at| Location { operand_word: Some(word as u32), ..at }), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Found {
    pub diagnostic: Diagnostic,
    /// `None` where only the description is at fault.
    pub origin: Option<Origin>,
    /// One for each related place.
    pub related: Vec<Origin>,
}

#[derive(Clone, Debug, Default)]
pub struct JointReport {
    /// Those of each module on its own, then those between them.
    pub found: Vec<Found>,
    pub truncated: bool,
}

impl JointReport {
    pub fn is_valid(&self) -> bool {
        self.found.iter().all(|found| found.diagnostic.severity != Severity::Error)
    }
}

pub(crate) struct Findings<'s> {
    pub settings: &'s Settings,
    /// The struct whose valid usage ids are given, where several have one with the same number.
    pub create_info: Cell<&'static str>,
    report: RefCell<JointReport>,
    /// How many at the start are the modules' own, whose places are final.
    adopted: Cell<usize>,
    /// Of errors, and of warnings.
    counts: [Cell<usize>; 2],
    steps_left: Cell<Option<u64>>,
}

impl<'s> Findings<'s> {
    pub(super) fn new(settings: &'s Settings, words: usize) -> Self {
        let (create_info, report, adopted, counts) = Default::default();
        let steps_left = Cell::new(Some(FREE_STEPS + STEPS_PER_WORD * words as u64));
        Self { settings, create_info, report, adopted, counts, steps_left }
    }

    /// Whether `rule` reports at all, and so is worth checking.
    pub fn wants(&self, rule: &Rule) -> bool {
        rule.is_on(self.settings)
    }

    /// Whether `steps` more steps are within the allowance. If not, the verdict is invalid.
    pub fn afford(&self, steps: u64, site: Site) -> bool {
        let before = self.steps_left.get();
        self.steps_left.set(before.and_then(|left| left.checked_sub(steps)));
        if before.is_some() && self.steps_left.get().is_none() {
            report!(self, WORK.0, site, "checking this takes more work than modules of this size are allowed");
        }
        self.steps_left.get().is_some()
    }

    /// Passes on what was found in a module alone.
    pub fn adopt(&self, unit: &Unit<'_>, origin_of: impl Fn(&Diagnostic) -> Origin) {
        self.report.borrow_mut().truncated |= unit.report.truncated;
        for diagnostic in unit.report.diagnostics.iter().filter(|found| self.has_room(found.severity)) {
            let origin = origin_of(diagnostic);
            let related = vec![origin; diagnostic.related.len()];
            self.report.borrow_mut().found.push(Found {
                diagnostic: diagnostic.clone(),
                origin: Some(origin),
                related,
            });
            self.adopted.set(self.adopted.get() + 1);
        }
    }

    fn has_room(&self, severity: Severity) -> bool {
        let count = &self.counts[severity as usize];
        let has_room = count.replace(count.get() + 1) < self.settings.max_errors.clamp(1, MAX_DIAGNOSTICS);
        self.report.borrow_mut().truncated |= !has_room;
        has_room
    }

    /// Use `report!`.
    #[cold]
    pub fn report(&self, rule: &'static Rule, site: Site, message: &dyn Display) -> Finding<'_> {
        let severity = rule.severity(self.settings, rule.level).filter(|severity| self.has_room(*severity));
        let Some(severity) = severity else { return Finding(None) };
        let (message, location) = (message.to_string(), site.location);
        let (vuid, related, help, table) = Default::default();
        let diagnostic = Diagnostic { rule, severity, message, vuid, location, related, help, table };
        self.report.borrow_mut().found.push(Found { diagnostic, origin: site.origin, related: Vec::new() });
        match rule.vuids {
            [only] => Finding(Some(self)).vuid(*only),
            _ => Finding(Some(self)),
        }
    }

    /// Moves each place from its model to the words that were given, and numbers its instruction.
    pub(super) fn finish(&self, units: &[Unit<'_>]) -> JointReport {
        let mut report = self.report.take();
        if report.found.is_empty() {
            return report;
        }
        let mut places = Vec::new();
        for Found { diagnostic, origin, related } in &mut report.found[self.adopted.get()..] {
            places.extend(origin.zip(diagnostic.location.as_mut()));
            places.extend(related.iter().copied().zip(diagnostic.related.iter_mut().map(|other| &mut other.location)));
        }
        places.sort_by_key(|(origin, _)| units[origin.input].first);
        for of_unit in places.chunk_by_mut(|(a, _), (b, _)| units[a.input].first == units[b.input].first) {
            let prepared = units[of_unit[0].0.input].prepared;
            of_unit.iter_mut().for_each(|(_, at)| at.word_offset = prepared.original_offset(at.word_offset));
            Location::number(of_unit.iter_mut().map(|(_, at)| &mut **at), prepared.original_words());
        }
        report
    }
}

/// A finding that was just reported, or nothing, in which case every method does nothing.
pub(crate) struct Finding<'f>(Option<&'f Findings<'f>>);

impl Finding<'_> {
    fn edit(self, change: impl FnOnce(&mut Found)) -> Self {
        if let Some(findings) = self.0 {
            findings.report.borrow_mut().found.last_mut().map(change);
        }
        self
    }

    pub fn is_recorded(&self) -> bool {
        self.0.is_some()
    }

    /// Picks one of the rule's VUIDs, or none for 0. It shows under Vulkan only; a rule's sole VUID needs no picking.
    pub fn vuid(self, number: u32) -> Self {
        let Some(findings) = self.0.filter(|it| it.settings.environment.api == Api::Vulkan) else { return self };
        self.edit(|found| {
            let rule = found.diagnostic.rule;
            debug_assert!(number == 0 || rule.vuids.contains(&number), "{} lacks {number}", rule.name);
            found.diagnostic.vuid = vuid_names(number).min_by_key(|name| !name.contains(findings.create_info.get()));
        })
    }

    /// Points at another instruction that explains this one. Ids in `message` are those of its module.
    pub fn related(self, site: Site, message: impl Display) -> Self {
        let Some((origin, location)) = site.origin.zip(site.location) else { return self };
        self.edit(|found| {
            found.diagnostic.related.push(Related { location, message: message.to_string() });
            found.related.push(origin);
        })
    }

    pub fn help(self, help: impl Display) -> Self {
        self.edit(|found| found.diagnostic.help = Some(help.to_string()))
    }

    /// Rows of supporting facts, the headings first.
    pub fn table(self, rows: impl FnOnce() -> Vec<Vec<String>>) -> Self {
        self.edit(|found| found.diagnostic.table = rows())
    }
}
