//! Rules between the stages of a pipeline, and between them and what the application describes.

mod description;
mod needs;
mod pipeline;
mod rules;
mod seam;
mod selection;
mod shader;
mod slots;
mod wording;

use spvcheck_engine::{Rule, Validator};

pub use description::{Binding, BindingKind, Description, Flag, Format, Formats, Layout, Number, PushRange, Topology};
use pipeline::Pipeline;

use crate::joint::{Findings, Unit, with_groups, with_units};
use crate::{Input, JointReport};

pub(crate) fn rule_lists() -> impl Iterator<Item = &'static [&'static Rule]> {
    rules::TOPICS.iter().map(|(rules, _)| *rules).chain(rules::OTHER_RULES).chain([selection::RULES])
}

/// Validates each module, then all stages together. Only a guard's error stops the second step.
pub fn check_pipeline(validator: &Validator, inputs: &[Input<'_>], description: &Description) -> JointReport {
    with_units(validator, inputs, |units, findings| check(inputs, description, units, findings)).0
}

/// [`check_pipeline`] for each, with one validation of a module that several have.
pub fn check_pipelines(
    validator: &Validator,
    inputs: &[&[Input<'_>]],
    descriptions: &[Description],
) -> Vec<JointReport> {
    with_groups(validator, inputs, |rank, units, findings| check(inputs[rank], &descriptions[rank], units, findings))
}

fn check<'m>(inputs: &[Input<'_>], description: &Description, units: &'m [Unit<'m>], findings: &'m Findings<'m>) {
    if let Some(shaders) = selection::select(inputs, units, findings) {
        let pipeline = Pipeline::new(&shaders, description, findings);
        rules::TOPICS.iter().for_each(|(_, check)| check(&pipeline));
    }
}

/// The smallest layout that serves the stages, which need not form one pipeline. It means nothing if the report is invalid.
pub fn smallest_layout(validator: &Validator, inputs: &[Input<'_>]) -> (JointReport, Layout) {
    with_units(validator, inputs, |units, findings| {
        let shaders = selection::select(inputs, units, findings).unwrap_or_default();
        let description = Description::default();
        let pipeline = Pipeline::new(&shaders, &description, findings);
        rules::check_conflicts(&pipeline);
        pipeline.needs().smallest_layout()
    })
}
