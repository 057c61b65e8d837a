//! Runs the stages, on tables that each thread reuses.

use std::cell::Cell;

use spvcheck_binary::words_of;

use crate::check::{Cx, Dispatch};
use crate::findings::Findings;
use crate::module::{Module, Tables};
use crate::{Report, Rule, Settings, analysis, index, rules};

/// Tables that grew for a module larger than this are freed after the run.
const MAX_WORDS_TO_KEEP_TABLES: usize = 1 << 20;

thread_local! {
    static SPARE_TABLES: Cell<Tables> = Cell::default();
}

/// Settings, compiled once. It can be shared between threads.
pub struct Validator {
    settings: Settings,
    dispatch: Dispatch,
}

impl Validator {
    pub fn new(settings: Settings) -> Self {
        let dispatch = Dispatch::new(rules::topics().filter(|topic| (topic.applies)(&settings)));
        Self { settings, dispatch }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Validates a module in either byte order.
    pub fn validate(&self, bytes: &[u8]) -> Report {
        let findings = Findings::new(&self.settings);
        let words = match words_of(bytes) {
            Ok(words) => words,
            Err(error) => {
                index::report_undecodable(&findings, error, error.word_offset);
                return findings.into_report(&[]);
            }
        };
        let mut cx = Cx::new(Module::new(&words, SPARE_TABLES.take()), &self.settings, findings);
        if index::build(&mut cx.module, &self.settings, &cx.findings).is_ok() {
            analysis::run(&mut cx.module);
            self.dispatch.run(&cx);
        }
        if words.len() <= MAX_WORDS_TO_KEEP_TABLES {
            SPARE_TABLES.set(cx.module.tables);
        }
        cx.findings.into_report(&words)
    }
}

/// Every rule, by name.
pub fn all_rules() -> Vec<&'static Rule> {
    let lists = index::RULE_LISTS.iter().copied().chain(rules::topics().map(|topic| topic.rules));
    let mut all: Vec<_> = lists.flatten().copied().collect();
    all.sort_by_key(|rule| rule.name);
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_names_are_unique_and_well_formed() {
        let rules = all_rules();
        for pair in rules.windows(2) {
            assert_ne!(pair[0].name, pair[1].name);
        }
        let is_slug = |part: &str| part.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-');
        for rule in rules {
            assert!(rule.name.split_once('/').is_some_and(|(a, b)| is_slug(a) && is_slug(b)), "{}", rule.name);
        }
    }

    #[test]
    fn rules_name_only_known_vuids() {
        for rule in all_rules() {
            for number in rule.vuids {
                assert!(crate::vuid_name(*number).is_some(), "{} names {number}", rule.name);
            }
        }
    }
}
