//! Outputs that the next stage or the rasterizer reads, and that some path leaves unwritten.

use foldhash::HashMap;
use spvcheck_engine::Rule;
use spvcheck_module::flow::Path;
use spvcheck_module::interface::{InterfaceVariable, Span};
use spvcheck_rules::{OutputFault, UNWRITTEN_OUTPUT, output_fault};

use super::prelude::*;
use crate::module_set::Finding;
use crate::stages::Flag;

/// Its rule is one of a module's.
pub(super) static RULES: &[&Rule] = &[];

/// A location, and a component in it.
type Slot = (u64, u64);

pub(super) fn check(cx: &Pipeline<'_>) {
    if !cx.wants(UNWRITTEN_OUTPUT) {
        return;
    }
    cx.neighbours().for_each(|(producer, consumer)| check_interface(cx, producer, consumer));
    if cx.has(Stage::Fragment) && cx.description.flag(Flag::RasterizerDiscard) != Some(true) {
        cx.last_before_fragment().into_iter().for_each(|last| check_position(cx, last));
    }
    for shader in cx.shaders.iter().filter(|shader| shader.model.flow_gave_up_at().is_some()) {
        cx.findings.stopped_early(format!("following the values of {shader} takes more work than it is allowed"));
    }
}

fn check_interface(cx: &Pipeline<'_>, producer: &Shader<'_>, consumer: &Shader<'_>) {
    let mut read = HashMap::default();
    for variable in consumer.user_defined(StorageClass::Input) {
        let parts = consumer.model.parts_read(variable.id);
        for (slot, path) in slots(cx, consumer, &variable) {
            if !cx.afford(parts.len(), consumer.variable(variable.id)) {
                return;
            }
            let reader = parts.iter().find(|(part, _)| part.overlaps(&path));
            read.extend(reader.map(|(_, offset)| (slot, *offset)));
        }
    }
    for variable in producer.user_defined(StorageClass::Output) {
        let needed =
            slots(cx, producer, &variable).into_iter().filter_map(|(slot, path)| Some((path, *read.get(&slot)?)));
        let (scalars, readers): (Vec<_>, Vec<_>) = needed.unzip();
        let Some(found) = output_fault(producer.model, producer.unit.witnesses, &variable, &scalars) else { continue };
        let reader = consumer.at(consumer.model.inst_at(readers[found.rank]));
        report_output(cx, producer, &found, &format!("{consumer} reads it"))
            .related(reader, format_args!("{consumer} reads it here"));
    }
}

/// A position that is written in part, or on some paths, is a finding of its module.
fn check_position(cx: &Pipeline<'_>, last: &Shader<'_>) {
    if last.model.has(Capability::GeometryShaderPassthroughNV) {
        return;
    }
    // Compilers leave out a position that the shader never names.
    let Some(position) = last.built_in(BuiltIn::Position, StorageClass::Output) else {
        let message = format_args!("in {last}, the position is never written, but the rasterizer needs it");
        cx.report(UNWRITTEN_OUTPUT, last.at(last.entry.inst()), &message);
        return;
    };
    let (vectors, scalars): (Vec<_>, Vec<_>) =
        last.model.fixed_function_scalars(&position.variable).into_iter().unzip();
    if !vectors.iter().any(|vector| last.model.is_written(position.variable.id, vector))
        && let Some(found) = output_fault(last.model, last.unit.witnesses, &position.variable, &scalars)
    {
        report_output(cx, last, &found, "the rasterizer needs it");
    }
}

fn report_output<'c>(cx: &'c Pipeline<'_>, producer: &Shader<'_>, found: &OutputFault<'_>, need: &str) -> Finding<'c> {
    let message = format_args!("in {producer}, {}, but {need}", found.message);
    let notes = found.notes.iter().map(|(inst, note)| (producer.at(*inst), *note));
    cx.report(UNWRITTEN_OUTPUT, producer.at(found.inst), &message).notes(notes)
}

/// The scalars of a variable, each after its slot.
fn slots(cx: &Pipeline<'_>, shader: &Shader<'_>, variable: &InterfaceVariable<'_>) -> Vec<(Slot, Path)> {
    let mut slots = Vec::new();
    for span in shader.spans(cx, [*variable].into_iter()).unwrap_or_default() {
        let outer: Vec<_> =
            variable.is_arrayed().then_some(Path::DYNAMIC).into_iter().chain(span.subject.member).collect();
        let paths = shader.model.scalars(span.ty).into_iter().map(|path| Path::join(&outer, path.steps()));
        slots.extend(slots_of(shader, &span).zip(paths));
    }
    slots
}

fn slots_of<'m>(shader: &Shader<'m>, span: &Span<'m>) -> impl Iterator<Item = Slot> + use<'m> {
    span.runs(shader.model).flat_map(|run| {
        let size = u64::from(run.vector.width().div_ceil(32));
        let components = (0..run.vector.lanes()).map(move |lane| u64::from(run.component) + u64::from(lane) * size);
        let starts = (run.location..run.location.saturating_add(run.count)).step_by(run.period().max(1) as usize);
        starts.flat_map(move |start| components.clone().map(move |at| (start.saturating_add(at / 4), at % 4)))
    })
}
