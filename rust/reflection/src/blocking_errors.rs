//! Which errors prevent reflection. A module with only others, such as a misaligned member, is still reflected.

use std::sync::LazyLock;

use spvcheck_engine::{Diagnostic, Level, Report, Settings, Severity, Validator};
use spvcheck_module::{Model, Subject};
use spvcheck_rules::all_rules;

/// Errors that leave a declaration without a meaning, or with two.
const BLOCKING: &[&str] = &[
    "constant/result-type",
    "decoration/conflicting",
    "decoration/group-as-target",
    "decoration/member-index",
    "decoration/member-of-non-struct",
    "decoration/not-a-group",
    REPEATED,
    "entry-point/not-a-function",
    "interface/not-a-global-variable",
    "layout/array-stride-missing",
    "layout/matrix-layout-missing",
    "layout/offset-missing",
    "specialization/value-type",
    "type/array-length",
    "type/forward-pointer-mismatch",
    "type/invalid-width",
    "type/matrix-column",
    "type/matrix-size",
    "type/vector-component",
    "type/void-part",
];

/// It blocks only where the two decorations disagree.
const REPEATED: &str = "decoration/repeated";

/// The areas whose guards make unknown what a function uses or calls. Any guard outside functions blocks too.
const STRUCTURAL: &[&str] = &["binary/", "call/", "function/", "id/", "limit/", "module/"];

/// Harmless errors count too, and a run that stops early has not seen everything.
const MAX_ERRORS: usize = 10_000;

pub(super) static VALIDATOR: LazyLock<Validator> = LazyLock::new(|| {
    let harmless = all_rules().into_iter().filter(|rule| rule.level != Level::Guard && !BLOCKING.contains(&rule.name));
    spvcheck_rules::validator(Settings { max_errors: MAX_ERRORS, ..Settings::default() }.ignoring(harmless))
});

/// The errors of `report` that stand in the way, if any do. `model` is `None` where the words could not be indexed.
pub(super) fn check_reflectable(report: &Report, model: Option<&Model<'_>>) -> Result<(), Report> {
    if report.is_valid() {
        return Ok(());
    }
    let errors = || report.diagnostics.iter().filter(|found| found.severity == Severity::Error);
    let model = model.filter(|_| errors().count() < MAX_ERRORS);
    let is_ambiguous = model.is_none_or(has_conflicting_decorations);
    let first_function = model.and_then(|model| model.functions.first()).map_or(u32::MAX, |first| first.words.start);
    let blocks = |found: &&Diagnostic| match found.rule.name {
        REPEATED => is_ambiguous,
        _ if found.rule.level != Level::Guard => true,
        name => {
            found.location.is_none_or(|at| at.word_offset < first_function)
                || STRUCTURAL.iter().any(|area| name.starts_with(area))
        }
    };
    let mut blocking = errors().filter(blocks).cloned();
    let diagnostics: Vec<_> = blocking.by_ref().take(Settings::default().max_errors).collect();
    let truncated = blocking.next().is_some();
    if diagnostics.is_empty() { Ok(()) } else { Err(Report { diagnostics, truncated, ..Report::default() }) }
}

/// Whether something is decorated twice with different numbers that a reflection gives.
fn has_conflicting_decorations(model: &Model<'_>) -> bool {
    use spvcheck_grammar::Decoration as D;
    const REFLECTED: &[D] = &[
        D::ArrayStride,
        D::Binding,
        D::BuiltIn,
        D::Component,
        D::DescriptorSet,
        D::Index,
        D::InputAttachmentIndex,
        D::Location,
        D::MatrixStride,
        D::Offset,
        D::SpecId,
    ];
    let mut reflected = model.all_decorations().filter(|decorated| REFLECTED.contains(&decorated.kind));
    reflected.any(|it| Subject::of(it).decorations(model).value(it.kind).is_some_and(|first| first != it.value()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_listed_rules_and_areas_exist() {
        let rules = all_rules();
        for name in BLOCKING {
            assert!(rules.iter().any(|rule| rule.name == *name && rule.level == Level::Error), "{name}");
        }
        for area in STRUCTURAL {
            assert!(rules.iter().any(|rule| rule.name.starts_with(area) && rule.level == Level::Guard), "{area}");
        }
    }
}
