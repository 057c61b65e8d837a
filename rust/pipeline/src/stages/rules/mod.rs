//! The rules, one topic a file.

mod attachments;
mod blocks;
mod built_ins;
mod composition;
mod descriptors;
mod exact_match;
mod flags;
mod interfaces;
mod limits;
mod multiview;
mod payloads;
mod primitives;
mod push_constants;
mod tessellation;
mod tiles;
mod transform_feedback;
mod unused_outputs;
mod unwritten_outputs;
mod vertex_input;

use spvcheck_engine::Rule;

pub(super) use descriptors::check_conflicts;

use super::pipeline::Pipeline;

/// What most topics use.
mod prelude {
    pub(super) use spvcheck_engine::Evidence;
    pub(super) use spvcheck_grammar::{BuiltIn, Capability, Decoration, ExecutionMode, Op, StorageClass};
    pub(super) use spvcheck_module::access::Access;

    pub(super) use crate::Stage;
    pub(super) use crate::module_set::Site;
    pub(super) use crate::stages::pipeline::Pipeline;
    pub(super) use crate::stages::shader::Shader;
}

/// A file's rules, and the function that checks them.
type Topic = (&'static [&'static Rule], fn(&Pipeline<'_>));

macro_rules! topics {
    ($($topic:ident),+) => { &[$(($topic::RULES, $topic::check)),+] };
}

/// In the order in which their findings are reported: stages among themselves, then against the description.
pub(super) static TOPICS: &[Topic] = topics![
    composition,
    interfaces,
    built_ins,
    unwritten_outputs,
    tessellation,
    primitives,
    transform_feedback,
    payloads,
    descriptors,
    push_constants,
    blocks,
    limits,
    vertex_input,
    attachments,
    multiview,
    tiles,
    flags
];

/// Those of files that another topic calls.
pub(super) static OTHER_RULES: [&[&Rule]; 2] = [exact_match::RULES, unused_outputs::RULES];
