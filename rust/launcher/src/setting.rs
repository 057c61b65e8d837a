//! What a flag or a key of the configuration sets.

use spvcheck_engine::{DescriptorLayout, DescriptorLayouts, Limits, Options, Settings};

#[derive(Clone, Copy)]
pub enum Setting {
    /// With the switches that it implies.
    Switch(&'static [Options]),
    Limit(fn(&mut Limits) -> &mut u32),
    Descriptors(fn(&mut DescriptorLayouts) -> &mut Option<DescriptorLayout>),
    /// Turns more rules on, or raises their findings.
    Level(fn(&mut Settings) -> &mut bool),
    Target,
    Ignore,
    MaxErrors,
    Format,
    Jobs,
    Quiet,
    Exclude,
    SourceRoot,
}
