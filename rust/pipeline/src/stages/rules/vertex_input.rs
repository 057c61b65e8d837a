//! The inputs of a vertex stage against the attributes that feed them.

use spvcheck_module::interface::{Run, Span, components};
use spvcheck_module::wording::Count;

use super::prelude::*;
use crate::stages::description::formats_in;
use crate::stages::description::{Format, Formats, Number};
use crate::stages::wording::{Numbered, declared, within};

rules! {
    error MISSING = "pipeline/attribute-missing", "Vulkan, Vertex Input Interface",
        "Each location of a vertex stage's inputs has an attribute, unless the vertexAttributeRobustness or maintenance9 \
         feature is enabled.", vuids [7904];
    error FORMAT = "pipeline/attribute-format", "Vulkan, Vertex Input Interface",
        "An input and its attribute are both floats, both signed or both unsigned integers. Both are 64 bits wide or \
         neither is, and a 64-bit attribute has every component of its input.", vuids [8733, 8929, 8930, 9198];
}

pub(super) fn check(cx: &Pipeline<'_>) {
    let Some((attributes, vertex)) = cx.description.vertex_input.as_ref().zip(cx.only(Stage::Vertex)) else { return };
    let can_be_missing = cx.is_lifted_by(&["vertexAttributeRobustness", "maintenance9"]);
    for span in vertex.spans(cx, vertex.user_defined(StorageClass::Input)).unwrap_or_default() {
        let mut runs = span.runs(vertex.model);
        runs.any(|run| {
            check_formats(cx, vertex, attributes, &span, &run)
                || !can_be_missing && check_presence(cx, vertex, attributes, &span, &run)
        });
    }
}

/// Whether there was a fault.
fn check_presence(
    cx: &Pipeline<'_>,
    vertex: &Shader<'_>,
    attributes: &Formats,
    span: &Span<'_>,
    run: &Run<'_>,
) -> bool {
    let at = |location: u64| attributes.get(&u32::try_from(location).ok()?);
    let spills = |format: &Option<Format>| format.as_ref().is_none_or(|it| it.width == 64 && it.components > 2);
    let is_fed = |location: u64| at(location).is_some() || location.checked_sub(1).and_then(at).is_some_and(spills);
    let mut starts = (run.location..run.location.saturating_add(run.count)).step_by(run.period() as usize);
    let Some(location) = starts.find(|location| !is_fed(*location)) else { return false };
    let there = within(span, location);
    let given =
        Numbered("location", attributes.keys().take(1024).map(|it| u64::from(*it)..u64::from(*it) + 1).collect());
    let others = if attributes.is_empty() { "or anywhere else".to_owned() } else { format!("only at {given}") };
    report!(
        cx,
        MISSING,
        vertex.span(span),
        "{vertex} reads {}, but there is no attribute {there}, {others}",
        declared(span)
    );
    true
}

/// Whether there was a fault.
fn check_formats(cx: &Pipeline<'_>, vertex: &Shader<'_>, attributes: &Formats, span: &Span<'_>, run: &Run<'_>) -> bool {
    let (number, is_wide) = (Number::of(run.vector), run.vector.width() == 64);
    let needed = (run.component + components(run.vector)) / 2;
    formats_in(attributes, run).any(|(location, format)| {
        let (vuid, has) = match format.width == 64 {
            _ if format.numbers[0] != number => (8733, format!("gives {}", format.numbers[0].plural())),
            true if !is_wide => (8929, "has 64-bit components".to_owned()),
            false if is_wide => (8930, "does not have 64-bit components".to_owned()),
            true if needed > format.components => (9198, format!("has only {}", Count(format.components, "component"))),
            _ => return false,
        };
        let there = within(span, location.into());
        let finding = report!(
            cx,
            FORMAT,
            vertex.span(span),
            "{vertex} reads {}, but the attribute {there} is {}, which {has}",
            declared(span),
            format.name
        )
        .vuid(vuid);
        if vuid == 8733 {
            finding.help(format_args!(
                "use {}, or declare the input with {}",
                number.formats(),
                format.numbers[0].plural()
            ));
        }
        true
    })
}
