//! The rules, by area of the specifications. Each file declares its rules and a `TOPIC` that says when they run.

mod agreement;
mod built_ins;
mod control_flow;
mod declarations;
mod decorations;
mod device;
mod entry_points;
mod extended;
mod extensions;
mod functions;
mod groups;
mod images;
mod lints;
mod memory;
mod opencl;
mod opengl;
mod prelude;
mod runtime;
mod scopes;
mod synchronization;
mod types;
mod values;

pub(crate) use device::assumed_constants;

use crate::check::Topic;

pub(crate) fn topics() -> impl Iterator<Item = &'static Topic> {
    // An area comes after those whose guards it relies on.
    let areas = [
        declarations::TOPICS,
        types::TOPICS,
        values::TOPICS,
        memory::TOPICS,
        functions::TOPICS,
        scopes::TOPICS,
        synchronization::TOPICS,
        control_flow::TOPICS,
        images::TOPICS,
        extended::TOPICS,
        decorations::TOPICS,
        entry_points::TOPICS,
        built_ins::TOPICS,
        groups::TOPICS,
        extensions::TOPICS,
        extensions::arm::TOPICS,
        extensions::cooperative::TOPICS,
        opencl::TOPICS,
        opengl::TOPICS,
        runtime::TOPICS,
        device::TOPICS,
        agreement::TOPICS,
        // Last, so that they use up nothing that another rule needs.
        lints::TOPICS,
    ];
    areas.into_iter().flatten().copied()
}
