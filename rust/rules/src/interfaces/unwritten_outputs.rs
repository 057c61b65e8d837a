//! Outputs that fixed-function stages take, and that some path leaves unwritten.

use foldhash::HashSet;
use spvcheck_module::Model;
use spvcheck_module::flow::{Path, UnwrittenOutput};
use spvcheck_module::interface::Port;

use crate::prelude::*;

rules! {
    lint UNWRITTEN = "lint/unwritten-output", "Vulkan, Shader Input and Output Interfaces",
        "A position, a depth, a color or, in a pipeline, what the next stage reads is not written on some path. The \
         device then hands on whatever its registers held.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&UNWRITTEN, check_module)], ..Topic::of(RULES) };

fn check_module(cx: &Cx<'_>) {
    let mut reported = HashSet::default();
    for entry in cx.entry_points().filter(|_| !cx.findings.has_errors()) {
        let outputs: Vec<_> = cx.ports(entry).filter(|port| !port.is_input()).collect();
        let is_color = |port: &Port<'_>| entry.stage() == Stages::FRAGMENT && !port.is_built_in();
        let has_color = outputs.iter().any(|port| is_color(port) && cx.is_written(port.id, &Path::default()));
        for port in outputs.iter().filter(|port| is_color(port) || port.is_built_in()) {
            // A shader that writes no color at all is meant for a pass without attachments.
            let is_forgotten = has_color && is_color(port) && !port.ty.is_array();
            let mut needed = fixed_function_scalars(cx, port);
            needed.retain(|(vector, _)| is_forgotten || cx.is_written(port.id, vector));
            let scalars: Vec<_> = needed.into_iter().map(|(_, scalar)| scalar).collect();
            let Some(found) = &cx.unwritten_output(port, &scalars) else { continue };
            if found.source.as_ref().is_some_and(|it| cx.is_never_written(it.id))
                || !reported.insert((port.id, found.offset))
            {
                continue;
            }
            let finding = report!(cx, UNWRITTEN, cx.inst_at(found.offset), "{found}");
            output_notes(cx, found).into_iter().fold(finding, |it, (at, note)| it.related(cx.inst_at(at), note));
        }
    }
}

/// The scalars of an output that a fixed-function stage takes, each after the vector that it is in, or itself.
pub fn fixed_function_scalars(model: &Model<'_>, port: &Port<'_>) -> Vec<(Path, Path)> {
    let is_needed = |decorations: Decorations<'_>| {
        let built_in = decorations.value(Decoration::BuiltIn).map(BuiltIn);
        matches!(
            built_in,
            Some(BuiltIn::Position | BuiltIn::FragDepth | BuiltIn::SampleMask | BuiltIn::FragStencilRefEXT)
        )
    };
    let (ty, vertex) = (port.element_type(), &[Path::DYNAMIC][..port.is_arrayed().into()]);
    let is_color = port.entry.stage() == Stages::FRAGMENT && !port.is_built_in();
    let mut needed = Vec::new();
    for path in model.scalars(ty) {
        let member = path.steps().first().filter(|_| ty.is_struct());
        let part = member.map_or(ty, |member| ty.member(*member as usize));
        if is_color || is_needed(member.map_or(port.decorations, |member| ty.member_decorations(*member as usize))) {
            let depth = path.steps().len() - usize::from(part.without_arrays().is_vector());
            needed.push((Path::join(vertex, &path.steps()[..depth]), Path::join(vertex, path.steps())));
        }
    }
    needed
}

/// The instructions, by offset, that explain `found`.
pub fn output_notes(model: &Model<'_>, found: &UnwrittenOutput) -> Vec<(u32, &'static str)> {
    found.source.iter().flat_map(|source| source.notes(model)).collect()
}
