//! Finds the entry points that the inputs name, and says which stage each module's own diagnostics are in.

use foldhash::HashMap;
use spvcheck_engine::{Diagnostic, Origin, Report};
use spvcheck_module::{EntryPoint, Model, Place};

use super::shader::Shader;
use crate::Stage;
use crate::module_set::{Context, Input, Site, Unit, entry_points};

rules! {
    guard MISSING = "pipeline/entry-point", "Vulkan VkPipelineShaderStageCreateInfo",
        "The module of a stage has an entry point with the stage's name and execution model.", vuids [707];
}

/// The shaders in the order of their stages; `None` if one is missing, or a guard has failed in its module.
pub(super) fn select<'m>(inputs: &[Input<'_>], units: &'m [Unit<'m>], cx: &Context<'_>) -> Option<Vec<Shader<'m>>> {
    let (mut shaders, mut unmatched) = (Vec::with_capacity(units.len()), Vec::new());
    for (input, unit) in inputs.iter().zip(units) {
        let Some(model) = unit.model else { continue };
        let before = shaders.len();
        let add = |entry: EntryPoint<'m>| {
            let stage = Stage::of(entry.model()).filter(|stage| input.stage.is_none_or(|wanted| wanted == *stage));
            shaders.extend(stage.map(|stage| Shader { unit, model, entry, stage }));
        };
        if let Some((tables, name)) = unit.tables.zip(input.entry_point) {
            tables
                .entry_points
                .get(name)
                .into_iter()
                .flatten()
                .filter_map(|index| model.entry_point(*index))
                .for_each(add);
        } else {
            let is_named = |entry: &EntryPoint<'_>| input.entry_point.is_none_or(|name| *entry.name().bytes() == *name);
            model.entry_points().filter(is_named).for_each(add);
        }
        if shaders.len() == before {
            unmatched.push((input, unit, model));
        }
    }
    if units.iter().any(|unit| *unit.report != Report::default()) {
        adopt_own_diagnostics(inputs, units, &shaders, cx);
    }
    for (input, unit, model) in &unmatched {
        report_missing(input, unit, model, cx);
    }
    shaders.sort_by_key(|shader| shader.stage);
    (unmatched.is_empty() && units.iter().all(|unit| unit.model.is_some())).then_some(shaders)
}

/// Where a module serves several stages, a diagnostic is in the first that reaches its instruction.
fn adopt_own_diagnostics(inputs: &[Input<'_>], units: &[Unit<'_>], shaders: &[Shader<'_>], cx: &Context<'_>) {
    let mut by_module: HashMap<usize, Vec<&Shader<'_>>> = HashMap::default();
    for shader in shaders {
        let known = by_module.entry(shader.unit.first).or_default();
        if known.iter().all(|other| other.stage != shader.stage) {
            known.push(shader);
        }
    }
    for (input, unit) in inputs.iter().zip(units).filter(|(_, unit)| unit.first == unit.input) {
        let own = by_module.remove(&unit.first).unwrap_or_default();
        let stage = input.stage.or_else(|| {
            let mut declared = entry_points(input.module).into_iter();
            declared
                .find(|(_, name)| input.entry_point.is_none_or(|wanted| wanted == name.as_bytes()))
                .map(|(stage, _)| stage)
        });
        cx.findings.adopt(unit.report, |found| {
            let shader = own.iter().find(|shader| found.is_some_and(|found| is_in(shader, found))).or(own.first());
            shader.map_or(Origin { input: unit.input, stage }, |shader| shader.origin())
        });
    }
}

fn is_in(shader: &Shader<'_>, found: &Diagnostic) -> bool {
    let Some(at) = found.location.map(|at| at.word_offset) else { return false };
    let original = |offset| shader.unit.prepared.original_offset(offset);
    let functions = &shader.model.functions;
    let function = functions[..functions.partition_point(|function| original(function.words.start) <= at)].last();
    let is_listed = |(_, id)| original(shader.model.def(id).offset) == at;
    match function {
        Some(function) => function.stages.intersects(shader.entry.stage()),
        None => original(shader.entry.inst().offset) == at || shader.entry.interface().take(256).any(is_listed),
    }
}

fn report_missing(input: &Input<'_>, unit: &Unit<'_>, model: &Model<'_>, cx: &Context<'_>) {
    const MOST_SHOWN: usize = 8;
    let origin = Origin { input: unit.input, stage: input.stage };
    let stage = input.stage.map(|stage| format!("{stage} ")).unwrap_or_default();
    let name = input.entry_point.map(|name| format!(" named {:?}", String::from_utf8_lossy(name))).unwrap_or_default();
    let finding =
        report!(cx, MISSING.0, Site::new(origin, Place::MODULE), "the module has no {stage}entry point{name}");
    model.entry_points().take(MOST_SHOWN).fold(finding, |finding, entry: EntryPoint<'_>| {
        finding.related(Site::new(origin, entry), format_args!("it has the {entry}"))
    });
}
