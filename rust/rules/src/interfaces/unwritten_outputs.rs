//! Outputs that fixed-function stages take, and that some path leaves unwritten.

use foldhash::HashSet;
use spvcheck_engine::check::{When, notes_on};
use spvcheck_module::Model;
use spvcheck_module::flow::{Path, Uninitialized, UnwrittenOutput};
use spvcheck_module::interface::InterfaceVariable;
use spvcheck_trials::{Event, Witness, has_outputs_to_check};

use crate::prelude::*;

rules! {
    lint UNWRITTEN = "lint/unwritten-output", "Vulkan, Shader Input and Output Interfaces",
        "A position, a depth, a color, a primitive's indices or, in a pipeline, what the next stage reads is not written on some path. The \
         device then hands on whatever its registers held.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&UNWRITTEN], check_module)], ..Topic::of(RULES) };

/// An output that is handed on without a value, in words.
pub struct OutputFault<'m> {
    /// Which of the scalars that were asked about it is.
    pub rank: usize,
    pub inst: Inst<'m>,
    pub message: String,
    pub notes: Vec<(Inst<'m>, &'static str)>,
    /// The variable or `OpUndef` that it gets its contents from, if a path to that is known.
    source: Option<Id>,
}

fn check_module(cx: &Cx<'_>) {
    if !cx.global_variables().any(|variable| StorageClass(variable.arg(0)) == StorageClass::Output) {
        return;
    }
    let (witnesses, mut reported) = (cx.witnesses(), HashSet::default());
    for entry in cx.entry_points().filter(|_| !cx.findings.has_errors()) {
        let is_output = |(_, id): &(usize, Id)| cx.variable_storage(*id) == Some(StorageClass::Output);
        let outputs =
            || entry.interface().filter(is_output).map(|(arg, id)| InterfaceVariable::new(cx, entry, arg, id));
        let is_color =
            |output: &InterfaceVariable<'_>| entry.stage() == ExecutionModels::FRAGMENT && !output.is_built_in();
        let has_color = outputs().any(|it| is_color(&it) && cx.is_written(it.id, &Path::default()));
        for output in outputs().filter(|it| is_color(it) || it.is_built_in()) {
            // A shader that writes no color at all is meant for a pass without attachments.
            let is_forgotten = has_color && is_color(&output) && !output.ty.is_array();
            let mut needed = cx.fixed_function_scalars(&output);
            needed.retain(|(vector, _)| is_forgotten || cx.is_written(output.id, vector));
            let scalars: Vec<_> = needed.into_iter().map(|(_, scalar)| scalar).collect();
            // Fast path: its gain is given with that for uninitialized values, which it rests on.
            cx.findings.unless_valid(cx.is_plainly_written(&output, &scalars), || {
                if let Some(OutputFault { inst, message, notes, source, .. }) =
                    output_fault(cx, witnesses, &output, &scalars)
                    && !source.is_some_and(|it| cx.is_never_written(it))
                    && reported.insert((output.id, inst.offset))
                {
                    cx.report(&UNWRITTEN, inst, &message).notes(notes);
                }
            });
        }
    }
}

/// The first of some scalars of an output that is handed on without a value: by the analysis of values, or in a trial run.
pub fn output_fault<'m>(
    model: &Model<'m>,
    witnesses: &[Witness],
    output: &InterfaceVariable<'_>,
    scalars: &[Path],
) -> Option<OutputFault<'m>> {
    let event =
        if output.entry.stage() == ExecutionModels::GEOMETRY { "this vertex is emitted" } else { "the shader ends" };
    let Some(UnwrittenOutput { part, rank, offset, source }) = model.unwritten_output(output, scalars) else {
        return witnesses.iter().find_map(|witness| in_a_trial(model, output, scalars, witness, event));
    };
    let name = model.part_name(output.id, part.steps());
    let message = match &source {
        None => format!("`{name}` is never written"),
        Some(source) if source.is_on_every_path => format!("`{name}` has no value when {event}"),
        Some(_) => format!("`{name}` has no value on some path when {event}"),
    };
    let notes = source.as_ref().map(|source| notes_on(model, source)).unwrap_or_default();
    Some(OutputFault { rank, inst: model.inst_at(offset), message, notes, source: source.map(|it| it.id) })
}

fn in_a_trial<'m>(
    model: &Model<'m>,
    output: &InterfaceVariable<'_>,
    scalars: &[Path],
    witness: &Witness,
    event: &str,
) -> Option<OutputFault<'m>> {
    let Event::UnwrittenOutput { offset, variable, parts } = &witness.event else { return None };
    // A loop that a uniform or the data bound fills as much as the host makes it.
    let is_certain = has_outputs_to_check(output.entry) || (witness.conditions.is_empty() && !witness.needs_data);
    let mut needed = scalars.iter().enumerate().filter(|_| *variable == output.id && is_certain);
    let (rank, part) = needed.find_map(|(rank, it)| Some((rank, parts.iter().find(|part| part.overlaps(it))?)))?;
    let name = model.part_name(output.id, part.or_whole_vector(output.ty, |other| parts.contains(other)).steps());
    let message = format!("`{name}` has no value when {event}{}", When(witness));
    let notes = notes_on(model, &Uninitialized { id: output.id, ..Uninitialized::default() });
    Some(OutputFault { rank, inst: model.inst_at(*offset), message, notes, source: None })
}
