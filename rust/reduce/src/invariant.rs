//! What a validator has to say of a candidate: the same fault, and nothing new.

use std::cell::LazyCell;

use foldhash::HashMap;
use spvcheck_binary::Instructions;
use spvcheck_engine::{Diagnostic, Piece, Report, Settings, Severity, Validator, pieces};
use spvcheck_grammar::{Op, OpTraits};

use crate::search::Candidate;

/// How many findings there are of each rule, errors apart from warnings.
type Counts = HashMap<(&'static str, bool), usize>;

const FEWEST_TRIAL_STEPS: u64 = 1 << 16;

/// Counts a report that is incomplete, which could hide anything.
const INCOMPLETE: (&str, bool) = ("", false);

pub struct Invariant {
    validator: Validator,
    fault: Option<Fault>,
    /// Those of the best module so far. None may grow, or a second fault would excuse any other of its rule.
    counts: Counts,
}

/// A finding, without what a smaller module may change about it.
struct Fault {
    rule: &'static str,
    vuid: Option<&'static str>,
    /// Its index in the input.
    instruction: Option<u32>,
    wording: String,
}

impl Invariant {
    /// `fault` is the rule and the instruction of the finding in `words` that has to stay, if one has to.
    pub fn new(validator: &Validator, words: &[u32], fault: Option<(&str, Option<u32>)>) -> Option<Self> {
        let report = validator.validate(bytemuck::cast_slice(words));
        let fault = match fault {
            Some((rule, at)) => Some(Fault::of(findings_at(&report, rule, at).next()?, &types_in(words))),
            None => None,
        };
        Some(Self { validator: with_short_trials(validator, words, &report), fault, counts: counts(&report) })
    }

    /// Whether it holds of `candidate`, and `also` does, which is asked last.
    pub fn accepts<E>(&mut self, candidate: &Candidate<'_>, also: impl FnOnce() -> Result<bool, E>) -> Result<bool, E> {
        let at = match self.fault.as_ref().and_then(|fault| fault.instruction).map(|it| candidate.index_of(it)) {
            Some(None) => return Ok(false),
            at => at.flatten(),
        };
        let report = self.validator.validate(bytemuck::cast_slice(candidate.words));
        let counts = counts(&report);
        let fault = self.fault.as_ref().and_then(|fault| fault.found_again(&report, at, candidate));
        let has_nothing_new = counts.iter().all(|(key, count)| Some(count) <= self.counts.get(key));
        let is_accepted = fault.is_some() == self.fault.is_some() && has_nothing_new && also()?;
        if is_accepted {
            (self.fault, self.counts) = (fault, counts);
        }
        Ok(is_accepted)
    }
}

/// Many candidates have a loop that never ends, so trial runs get only a few times the steps that `report` takes.
fn with_short_trials(validator: &Validator, words: &[u32], report: &Report) -> Validator {
    let with = |max_trial_steps| validator.with_settings(Settings { max_trial_steps, ..validator.settings().clone() });
    let mut tried = std::iter::successors(Some(FEWEST_TRIAL_STEPS), |steps| steps.checked_mul(4));
    let enough = tried.find(|steps| with(*steps).validate(bytemuck::cast_slice(words)) == *report);
    with(enough.map_or(u64::MAX, |steps| steps.saturating_mul(2)))
}

fn instruction_of(found: &Diagnostic) -> Option<u32> {
    found.location?.instruction
}

fn findings_at<'r>(report: &'r Report, rule: &str, at: Option<u32>) -> impl Iterator<Item = &'r Diagnostic> {
    report.diagnostics.iter().filter(move |found| found.rule.name == rule && instruction_of(found) == at)
}

fn counts(report: &Report) -> Counts {
    let mut counts = Counts::default();
    for found in &report.diagnostics {
        *counts.entry((found.rule.name, found.severity == Severity::Error)).or_default() += 1;
    }
    counts.extend((!report.incomplete.is_empty()).then_some((INCOMPLETE, 1)));
    counts
}

impl Fault {
    fn of(found: &Diagnostic, types: &Types) -> Self {
        Self {
            rule: found.rule.name,
            vuid: found.vuid,
            instruction: instruction_of(found),
            wording: wording(found, types),
        }
    }

    /// Messages quote names and source lines, so their wording may change where only those do.
    fn found_again(&self, report: &Report, at: Option<u32>, candidate: &Candidate<'_>) -> Option<Self> {
        let types = LazyCell::new(|| types_in(candidate.words));
        let all = findings_at(report, self.rule, at).map(|found| Self::of(found, &types));
        let is_same = |it: &Self| it.vuid == self.vuid && (candidate.is_cosmetic || it.wording == self.wording);
        let same = all.filter(is_same).min_by_key(|it| it.wording != self.wording)?;
        Some(Self { instruction: self.instruction, ..same })
    }
}

/// The opcode of each type, by its id.
type Types = HashMap<u32, Op>;

fn types_in(words: &[u32]) -> Types {
    let types = Instructions::of(words).flatten().filter(|inst| inst.op().is(OpTraits::TYPE));
    types.map(|inst| (inst.word(1), inst.op())).collect()
}

/// The words of a message outside quotes, without the endings of plurals. Each type counts as its opcode, so that two
/// structs that differ do not become an integer and a float.
fn wording(found: &Diagnostic, types: &Types) -> String {
    let (mut unquoted, mut is_quoted) = (String::new(), false);
    for piece in pieces(&found[found.message]) {
        match piece {
            Piece::Id { id, .. } => unquoted.extend(types.get(&id).map(|op| format!(" {op} "))),
            Piece::Text(text) => {
                let mut characters = text.chars();
                while let Some(character) = characters.next() {
                    match character {
                        '"' => is_quoted = !is_quoted,
                        '\\' => _ = characters.next(),
                        _ if is_quoted => {}
                        _ => unquoted.push(character),
                    }
                }
            }
        }
    }
    unquoted.split(|it: char| !it.is_alphabetic()).map(|word| word.trim_end_matches(['e', 's'])).collect()
}
