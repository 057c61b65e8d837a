//! What a check between modules sees: the settings, somewhere to report, and an allowance of work.

use std::fmt::Display;

use spvcheck_engine::findings::{self, Findings, Site};
use spvcheck_engine::{Rule, Settings};
use spvcheck_module::flow::Allowance;

rules! {
    guard WORK = "limit/joint-work", "spvcheck limits",
        "Checks between stages or linked modules take at most 16 steps for each word of the modules, plus 16 million.";
}

const FREE_STEPS: usize = 1 << 24;

pub(crate) type Finding<'f> = findings::Finding<'f, Rule>;

pub(crate) struct Context<'s> {
    pub settings: &'s Settings,
    pub findings: Findings<'s>,
    allowance: Allowance,
}

impl<'s> Context<'s> {
    pub(super) fn new(settings: &'s Settings, words: usize) -> Self {
        Self { settings, findings: Findings::new(settings), allowance: Allowance::new(FREE_STEPS, words) }
    }

    /// Whether `rule` reports at all, and so is worth checking.
    pub fn wants(&self, rule: &Rule) -> bool {
        rule.is_on(self.settings)
    }

    /// Whether `steps` more steps are within the allowance. If not, the verdict is invalid.
    pub fn afford(&self, steps: usize, site: Site) -> bool {
        if !self.allowance.is_spent() && !self.allowance.spend(steps) {
            report!(self, WORK.0, site, "checking this takes more work than modules of this size are allowed");
        }
        !self.allowance.is_spent()
    }

    /// Use `report!`. Ids in a message are those of its site's module.
    pub fn report(&self, rule: &'static Rule, site: impl Into<Site>, message: &dyn Display) -> Finding<'_> {
        self.findings.report_between(rule, site.into(), message)
    }
}
