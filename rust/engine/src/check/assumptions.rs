//! Holds the values that a user assumes to the types of their parameters.

use spvcheck_trials::UnfitAssumption;

use super::Cx;

rules! {
    guard VALUE_TYPE = "assumption/value-type", "spvcheck settings",
        "An assumed value is one that the type of its parameter can hold.";
}

pub static ASSUMPTION_RULES: &[&crate::Rule] = RULES;

impl Cx<'_> {
    /// A value that was cut to fit would have the lints vouch for another than the host's.
    #[cold]
    pub(crate) fn check_assumptions(&self) {
        if self.findings.has_errors() {
            return;
        }
        for UnfitAssumption { variable, ty, name, value } in
            spvcheck_trials::unfit_assumptions(self, &self.settings.assumptions)
        {
            report!(self.findings, VALUE_TYPE, self.def(variable), "`{name}` is assumed to be {value}, but it is {ty}");
        }
    }
}
