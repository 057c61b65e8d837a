//! Validation, with results as plain tuples for Python to dress.

use pyo3::prelude::*;
use spvcheck_core::{Diagnostic, Level, Location, Report, Severity, Validator, all_rules, vuid_name};

use crate::buffer::with_bytes;
use crate::settings::Description;

type RawLocation = (Option<u32>, u32, Option<u32>);
type RawDiagnostic = (
    &'static str,
    &'static str,
    String,
    Option<&'static str>,
    Option<RawLocation>,
    Vec<(RawLocation, String)>,
    Option<String>,
    Vec<Vec<String>>,
);
/// `None` for a module with nothing to report.
type RawReport = Option<(Vec<RawDiagnostic>, bool)>;
type RawRule = (&'static str, &'static str, &'static str, &'static str, Vec<&'static str>);

fn raw_location(location: Location) -> RawLocation {
    (location.instruction, location.word_offset, location.operand_word)
}

fn raw_diagnostic(found: Diagnostic) -> RawDiagnostic {
    let severity = if found.severity == Severity::Error { "error" } else { "warning" };
    let related = found.related.into_iter().map(|other| (raw_location(other.location), other.message)).collect();
    let location = found.location.map(raw_location);
    (found.rule.name, severity, found.message, found.vuid, location, related, found.help, found.table)
}

fn raw_report(report: Report) -> RawReport {
    let Report { diagnostics, truncated } = report;
    (!diagnostics.is_empty()).then(|| (diagnostics.into_iter().map(raw_diagnostic).collect(), truncated))
}

#[pyclass(frozen, module = "spvcheck._native")]
struct Checker(Validator);

#[pymethods]
impl Checker {
    #[new]
    fn new(description: Description) -> PyResult<Self> {
        Ok(Self(Validator::new(description.into_settings()?)))
    }

    #[pyo3(signature = (data, /))]
    fn check(&self, data: &Bound<'_, PyAny>) -> PyResult<RawReport> {
        with_bytes(data, |bytes| self.0.validate(bytes)).map(raw_report)
    }
}

/// Each rule's name, level, place in the specification, explanation and VUIDs.
#[pyfunction]
fn rules() -> Vec<RawRule> {
    let level = |level| match level {
        Level::Guard => "guard",
        Level::Error => "error",
        Level::Warning => "warning",
        Level::Pedantic => "pedantic",
    };
    let vuids = |numbers: &[u32]| numbers.iter().copied().filter_map(vuid_name).collect();
    all_rules().iter().map(|r| (r.name, level(r.level), r.reference, r.explanation, vuids(r.vuids))).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Checker>()?;
    module.add_function(wrap_pyfunction!(rules, module)?)
}
