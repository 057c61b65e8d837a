//! Validation, and the catalogue of rules.

use std::collections::HashSet;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};
use pyo3::{PyTraverseError, PyVisit};
use spvcheck_engine::{Demand, Level, Report, Rule, Settings, Severity, Validator, vuid_names};
use spvcheck_pipeline::all_rules;
use spvcheck_project::outcome::report_unless_clean;

use crate::buffer::{excessive_size, frozen, guarded, guarded_by_size};
use crate::diagnostics::{RawDiagnostic, RawIncomplete, can_be_ignored, raw_diagnostic, raw_incomplete};
use crate::settings::{environment, layer};
use crate::specialization::{RawAssumed, Values, given, raw_assumed};

#[derive(IntoPyObject)]
struct RawDemand {
    rule: &'static str,
    names: Vec<String>,
    value: Option<i64>,
    reason: String,
}

/// A report that is not clean, and the bytes it is about. Nothing is converted until Python asks.
#[pyclass(frozen, module = "spvcheck._native")]
pub struct Findings {
    report: Box<Report>,
    #[pyo3(get)]
    module: Py<PyBytes>,
}

impl Findings {
    pub fn new(report: impl Into<Box<Report>>, module: Py<PyBytes>) -> Self {
        Self { report: report.into(), module }
    }
}

#[pymethods]
impl Findings {
    /// A subclass of `bytes` can hold its own report.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.module)
    }

    #[getter]
    fn valid(&self) -> bool {
        self.report.is_valid()
    }

    #[getter]
    fn truncated(&self) -> bool {
        self.report.truncated
    }

    #[getter]
    fn any_can_be_ignored(&self) -> bool {
        self.report.diagnostics.iter().any(can_be_ignored)
    }

    fn diagnostics(&self) -> Vec<RawDiagnostic<'_>> {
        self.report.diagnostics.iter().map(raw_diagnostic).collect()
    }

    fn assumed_constants(&self) -> Vec<RawAssumed<'_>> {
        self.report.assumed_constants.iter().map(raw_assumed).collect()
    }

    fn incomplete(&self) -> Vec<RawIncomplete<'_>> {
        self.report.incomplete.iter().map(raw_incomplete).collect()
    }

    /// The rule and word offset of each error.
    fn error_keys(&self) -> Vec<(&'static str, Option<u32>)> {
        let errors = self.report.diagnostics.iter().filter(|found| found.severity == Severity::Error);
        errors.map(|found| (found.rule.name, found.location.map(|at| at.word_offset))).collect()
    }
}

#[pyclass(frozen, module = "spvcheck._native")]
pub struct Checker(pub Validator);

impl Checker {
    /// The report on a buffer that is too large to copy. For any other, the `error` stands.
    #[cold]
    fn refuse(&self, data: &Bound<'_, PyAny>, error: PyErr) -> PyResult<Findings> {
        let report = self.0.refuse(excessive_size(data)?.ok_or(error)?);
        Ok(Findings::new(report, PyBytes::new(data.py(), &[]).unbind()))
    }
}

#[pymethods]
impl Checker {
    #[new]
    fn new(target: &Bound<'_, PyAny>, keywords: &Bound<'_, PyDict>, specialization: Option<Values>) -> PyResult<Self> {
        let (environment, specialization) = (environment(target)?, specialization.map(given));
        let keeps_going = keywords.contains("baseline")?;
        let mut settings = Settings { environment, specialization, keeps_going, ..Settings::default() };
        layer(keywords)?.apply(&mut settings);
        Ok(Self(spvcheck_rules::validator(settings)))
    }

    /// `None` for a module with nothing to report.
    #[pyo3(signature = (data, /))]
    #[inline(always)]
    pub fn check(&self, data: &Bound<'_, PyAny>) -> PyResult<Option<Findings>> {
        let module = match frozen(data) {
            Ok(module) => module,
            Err(error) => return self.refuse(data, error).map(Some),
        };
        let bytes = module.as_bytes();
        let work = || report_unless_clean(&self.0, bytes);
        Ok(guarded_by_size(data.py(), bytes.len(), work)?.map(|report| Findings::new(report, module.unbind())))
    }

    /// Whether the settings leave the rule of this name on.
    #[pyo3(signature = (rule, /))]
    fn reports(&self, rule: &str) -> bool {
        all_rules().iter().any(|it| it.name == rule && it.severity(self.0.settings(), it.level).is_some())
    }

    /// What a module asks for that the device lacks, or all of it if the target only lists demands.
    #[pyo3(signature = (data, /))]
    fn demands(&self, data: &Bound<'_, PyAny>) -> PyResult<Vec<RawDemand>> {
        let module = frozen(data)?;
        let bytes = module.as_bytes();
        let report = guarded(data.py(), || self.0.validate(bytes))?;
        let raw = |Demand { rule, names, value, reason }| RawDemand { rule: rule.name, names, value, reason };
        Ok(report.demands.into_iter().map(raw).collect())
    }
}

#[derive(IntoPyObject)]
pub struct RawRule {
    name: &'static str,
    level: &'static str,
    reference: &'static str,
    explanation: &'static str,
    vuids: Vec<&'static str>,
    leniencies: Vec<RawLeniency>,
}

/// The cases, or none for all; the rule that reports them, if another; the evidence; whether it holds on devices.
type RawLeniency = (Option<String>, Option<&'static str>, &'static str, bool);

fn leniencies(rule: &Rule) -> Vec<RawLeniency> {
    let lenient = rule.leniencies.iter().map(|it| (Some(it.to_string()), it.reported_as(), it.evidence()));
    let all = [(None, None, rule.evidence)].into_iter().chain(lenient);
    all.filter_map(|(cases, twin, evidence)| {
        evidence.map(|it| (cases, twin.map(|twin| twin.name), it.sentence, it.holds_on_devices))
    })
    .collect()
}

/// The names of the rules at that level.
#[pyfunction]
pub fn lints() -> HashSet<&'static str> {
    all_rules().iter().filter(|rule| rule.level == Level::Lint).map(|rule| rule.name).collect()
}

#[pyfunction]
pub fn rules() -> Vec<RawRule> {
    let level = |level| match level {
        Level::Guard => "guard",
        Level::Error => "error",
        Level::Warning => "warning",
        Level::Lint => "lint",
        Level::Pedantic => "pedantic",
    };
    let vuids = |numbers: &[u32]| numbers.iter().copied().flat_map(vuid_names).collect();
    all_rules()
        .iter()
        .map(|r| RawRule {
            name: r.name,
            level: level(r.level),
            reference: r.reference,
            explanation: r.explanation,
            vuids: vuids(r.vuids),
            leniencies: leniencies(r),
        })
        .collect()
}
