//! Pipelines and links.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyDict};
use spvcheck_engine::{Report, SpecKey, SpecValue};
use spvcheck_pipeline::{
    Binding, BindingKind, Description, Flag, Format, Formats, Input, Layout, Number, PushRange, SHADER_STAGES, Stage,
    StageSet, Topology,
};

use crate::buffer::{guarded_by_size, with_bytes};
use crate::checker::{Checker, Findings};
use crate::specialization::{Values, given};

type Names = Option<Vec<PyBackedStr>>;
type RawFormat = (String, Vec<PyBackedStr>, u32, u32);
type RawLayout<Kind, Stages> = (Vec<(u32, u32, Kind, u32, Stages)>, Vec<(u32, u32, Stages)>);
type NamedLayout = RawLayout<&'static str, Vec<&'static str>>;
type Selection<'py> = (
    Bound<'py, PyBytes>,
    Option<Bound<'py, PyBytes>>,
    Option<PyBackedStr>,
    Option<Values>,
    Option<Bound<'py, Checker>>,
);

fn named<T>(name: &str, parse: fn(&str) -> Option<T>) -> PyResult<T> {
    parse(name).ok_or_else(|| PyValueError::new_err(format!("unknown name {name:?}")))
}

/// An input, which keeps Python's objects alive.
pub struct StageInput<'py> {
    module: Bound<'py, PyBytes>,
    entry_point: Option<Bound<'py, PyBytes>>,
    stage: Option<Stage>,
    specialization: Option<Vec<(SpecKey, SpecValue)>>,
    checker: Option<Bound<'py, Checker>>,
}

/// From `bytes`, or from an object whose `_input` has them with what selects an entry point.
impl<'py> FromPyObject<'_, 'py> for StageInput<'py> {
    type Error = PyErr;

    fn extract(item: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (module, entry_point, stage, constants, checker): Selection<'py> = match item.cast::<PyBytes>() {
            Ok(module) => (module.to_owned(), None, None, None, None),
            Err(_) => item.getattr(intern!(item.py(), "_input"))?.extract()?,
        };
        let stage = stage.map(|name| named(&name, Stage::named)).transpose()?;
        Ok(Self { module, entry_point, stage, specialization: constants.map(given), checker })
    }
}

impl StageInput<'_> {
    fn input(&self) -> Input<'_> {
        let (entry_point, specialization) =
            (self.entry_point.as_ref().map(|name| name.as_bytes()), self.specialization.as_deref());
        let validator = self.checker.as_ref().map(|checker| &checker.get().0);
        Input { module: self.module.as_bytes(), entry_point, stage: self.stage, specialization, validator }
    }
}

fn with_inputs<R: Send>(
    py: Python<'_>,
    held: &[StageInput<'_>],
    work: impl FnOnce(&[Input<'_>]) -> R + Send,
) -> PyResult<R> {
    let inputs: Vec<Input<'_>> = held.iter().map(StageInput::input).collect();
    guarded_by_size(py, inputs.iter().map(|input| input.module.len()).sum(), || work(&inputs))
}

fn stage_set(names: Names) -> PyResult<StageSet> {
    names.map_or(Ok(SHADER_STAGES), |names| names.iter().map(|name| named(name, Stage::named)).collect())
}

fn layout((bindings, ranges): RawLayout<PyBackedStr, Names>) -> PyResult<Layout> {
    let binding = |(set, binding, kind, count, stages): (_, _, PyBackedStr, _, _)| {
        Ok(Binding { set, binding, kind: named(&kind, BindingKind::named)?, count, stages: stage_set(stages)? })
    };
    let range = |(offset, size, stages)| Ok(PushRange { offset, size, stages: stage_set(stages)? });
    Ok(Layout {
        bindings: bindings.into_iter().map(binding).collect::<PyResult<_>>()?,
        ranges: ranges.into_iter().map(range).collect::<PyResult<_>>()?,
    })
}

fn formats(all: Vec<(u32, Option<RawFormat>)>) -> PyResult<Formats> {
    let format = |(name, numbers, components, width): RawFormat| {
        let numbers = numbers.iter().map(|name| named(name, Number::named)).collect::<PyResult<_>>()?;
        PyResult::Ok(Format { name, numbers, components, width })
    };
    all.into_iter().map(|(key, raw)| Ok((key, raw.map(format).transpose()?))).collect()
}

fn description(described: &Bound<'_, PyDict>) -> PyResult<Description> {
    macro_rules! field {
        ($key:literal) => {
            described.get_item(intern!(described.py(), $key))?.map(|value| value.extract()).transpose()?
        };
        ($key:literal, $convert:expr) => {
            field!($key).map($convert).transpose()?
        };
    }
    let flags: Option<Vec<(PyBackedStr, bool)>> = field!("flags");
    let flags = flags.into_iter().flatten().map(|(name, is_set)| Ok((named(&name, Flag::named)?, is_set)));
    let enabled: Option<Vec<String>> = field!("enabled");
    Ok(Description {
        layout: field!("layout", layout),
        vertex_input: field!("vertex_input", formats),
        attachments: field!("attachments", formats),
        input_attachments: field!("input_attachments", formats),
        topology: field!("topology", |name: PyBackedStr| named(&name, Topology::named)),
        view_mask: field!("view_mask"),
        min_sample_shading: field!("min_sample_shading"),
        tile_depth: field!("tile_depth"),
        flags: flags.collect::<PyResult<_>>()?,
        after_bind_sets: field!("after_bind_sets"),
        enabled: enabled.into_iter().flatten().collect(),
        lists_every_feature: field!("lists_every_feature").unwrap_or(false),
    })
}

/// `None` for nothing to report. Python has the modules.
fn findings(py: Python<'_>, report: Report) -> Option<Findings> {
    (report != Report::default()).then(|| Findings::new(report, PyBytes::new(py, &[]).unbind()))
}

#[pyfunction]
#[pyo3(signature = (checker, stages, described, /))]
pub fn check_pipeline(
    py: Python<'_>,
    checker: &Checker,
    stages: Vec<StageInput<'_>>,
    described: &Bound<'_, PyDict>,
) -> PyResult<Option<Findings>> {
    let description = description(described)?;
    let report =
        with_inputs(py, &stages, |inputs| spvcheck_pipeline::check_pipeline(&checker.0, inputs, &description))?;
    Ok(findings(py, report))
}

/// For pairs of stages and their description.
#[pyfunction]
#[pyo3(signature = (checker, pipelines, /))]
pub fn check_pipelines(
    py: Python<'_>,
    checker: &Checker,
    pipelines: Vec<(Vec<StageInput<'_>>, Bound<'_, PyDict>)>,
) -> PyResult<Vec<Option<Findings>>> {
    let (mut all, mut ranges, mut descriptions) = (Vec::new(), Vec::new(), Vec::new());
    for (stages, described) in pipelines {
        ranges.push(all.len()..all.len() + stages.len());
        all.extend(stages);
        descriptions.push(description(&described)?);
    }
    let reports = with_inputs(py, &all, |inputs| {
        let groups: Vec<_> = ranges.into_iter().map(|range| &inputs[range]).collect();
        spvcheck_pipeline::check_pipelines(&checker.0, &groups, &descriptions)
    })?;
    Ok(reports.into_iter().map(|report| findings(py, report)).collect())
}

#[pyfunction]
#[pyo3(signature = (checker, modules, /))]
pub fn check_link(py: Python<'_>, checker: &Checker, modules: Vec<StageInput<'_>>) -> PyResult<Option<Findings>> {
    Ok(findings(py, with_inputs(py, &modules, |inputs| spvcheck_pipeline::check_link(&checker.0, inputs))?))
}

#[pyfunction]
#[pyo3(signature = (checker, stages, /))]
pub fn smallest_layout(
    py: Python<'_>,
    checker: &Checker,
    stages: Vec<StageInput<'_>>,
) -> PyResult<(Option<Findings>, NamedLayout)> {
    let (report, layout) = with_inputs(py, &stages, |inputs| spvcheck_pipeline::smallest_layout(&checker.0, inputs))?;
    let names = |stages: StageSet| stages.iter().map(Stage::name).collect();
    let bindings = layout.bindings.iter().map(|it| (it.set, it.binding, it.kind.name(), it.count, names(it.stages)));
    let ranges = layout.ranges.iter().map(|it| (it.offset, it.size, names(it.stages)));
    Ok((findings(py, report), (bindings.collect(), ranges.collect())))
}

/// The stage and name of each entry point, of a module that need not be valid.
#[pyfunction]
#[pyo3(signature = (data, /))]
pub fn entry_points(data: &Bound<'_, PyAny>) -> PyResult<Vec<(&'static str, String)>> {
    let all = with_bytes(data, spvcheck_pipeline::entry_points)?;
    Ok(all.into_iter().map(|(stage, name)| (stage.name(), name)).collect())
}
