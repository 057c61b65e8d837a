//! Bounds the few checks whose work is a product of two sizes, such as entry points and the members of a shared block.

use super::Cx;
use crate::findings::Place;

rules! {
    guard WORK = "limit/work", "spvcheck limits",
        "Checks that go over a shared declaration once for each of its users take at most 16 steps for each word of \
         the module, plus a million. The analysis of values takes as many, plus two million. No compiler's \
         output comes near that.";
}

pub static WORK_RULES: &[&crate::Rule] = RULES;

impl Cx<'_> {
    /// Whether `steps` more steps are within the module's allowance. If not, the module is invalid.
    #[inline]
    pub fn afford(&self, steps: usize, place: impl Into<Place>) -> bool {
        let is_affordable = self.allowance.spend(steps);
        if !is_affordable {
            self.give_up(place.into());
        }
        is_affordable
    }

    /// Makes the module invalid, which entitles the caller to skip a check that would take too long.
    #[cold]
    pub fn give_up(&self, place: Place) {
        struct Reported;
        self.memo(|| {
            const REASON: &str = "takes more work than a module of this size is allowed";
            if self.is_linting.get() {
                self.findings.stopped_early(format!("the lints stopped early: following its values {REASON}"));
            } else {
                report!(self.findings, WORK, place, "checking this {REASON}");
            }
            Reported
        });
    }

    /// Runs the `late` checks of topics. Running out of work there leaves the module valid.
    #[cold]
    pub(crate) fn run_lints(&self, checks: &[fn(&Cx<'_>)]) {
        self.is_linting.set(true);
        checks.iter().take_while(|_| !self.findings.is_full()).for_each(|check| check(self));
        if self.has_unsampled_paths() {
            self.findings.stopped_early(
                "values that only some paths leave unwritten were not looked for, as a path is too long".into(),
            );
        }
        if let Some(inst) = self.flow_gave_up_at() {
            self.give_up(inst.into());
        }
    }
}
