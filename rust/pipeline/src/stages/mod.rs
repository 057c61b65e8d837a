//! Rules between the stages of a pipeline, and between them and what the application describes.

mod description;
mod needs;
mod pipeline;
mod rules;
mod selection;
mod shader;
mod slots;
mod stage_interface;
mod wording;

use spvcheck_engine::{Report, Rule, Validator};

pub use description::{Binding, BindingKind, Description, Flag, Format, Formats, Layout, Number, PushRange, Topology};
use pipeline::Pipeline;
pub use pipeline::SHADER_STAGES;

use crate::module_set::{Context, Input, Unit, with_groups, with_units};

pub(crate) fn rule_lists() -> impl Iterator<Item = &'static [&'static Rule]> {
    rules::TOPICS.iter().map(|(rules, _)| *rules).chain(rules::OTHER_RULES).chain([selection::RULES])
}

/// Validates each module, then all stages together. Only a guard's error stops the second step.
pub fn check_pipeline(validator: &Validator, inputs: &[Input<'_>], description: &Description) -> Report {
    with_units(validator, inputs, |units, cx| check(inputs, description, units, cx)).0
}

/// [`check_pipeline`] for each, with one validation of a module that several have.
pub fn check_pipelines(validator: &Validator, inputs: &[&[Input<'_>]], descriptions: &[Description]) -> Vec<Report> {
    with_groups(validator, inputs, |rank, units, cx| check(inputs[rank], &descriptions[rank], units, cx))
}

fn check<'m>(inputs: &[Input<'_>], description: &Description, units: &'m [Unit<'m>], cx: &'m Context<'m>) {
    if let Some(shaders) = selection::select(inputs, units, cx) {
        let pipeline = Pipeline::new(&shaders, description, cx);
        rules::TOPICS.iter().for_each(|(_, check)| check(&pipeline));
    }
}

/// The smallest layout that serves the stages, which need not form one pipeline. It means nothing if the report is invalid.
pub fn smallest_layout(validator: &Validator, inputs: &[Input<'_>]) -> (Report, Layout) {
    with_units(validator, inputs, |units, cx| {
        let shaders = selection::select(inputs, units, cx).unwrap_or_default();
        let description = Description::default();
        let pipeline = Pipeline::new(&shaders, &description, cx);
        rules::check_conflicts(&pipeline);
        pipeline.needs().smallest_layout()
    })
}
