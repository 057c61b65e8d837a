//! Pipelines and links.

use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyBytes, PyDict, PyList, PyTuple};
use spvcheck_engine::{SpecKey, SpecValue};
use spvcheck_pipeline::{
    Binding, BindingKind, Description, Flag, Format, Formats, Input, JointReport, Layout, Number, Origin, PushRange,
    Stage, StageSet, Topology,
};

use crate::buffer::{guarded, guarded_attached, with_bytes};
use crate::checker::{Checker, MIN_BYTES_TO_DETACH};
use crate::diagnostics::{RawDiagnostic, raw_diagnostic};
use crate::specialization::{Values, given};

type Names = Option<Vec<PyBackedStr>>;
type RawFormat = (String, Vec<PyBackedStr>, u32, u32);
type RawLayout<Kind, Stages> = (Vec<(u32, u32, Kind, u32, Stages)>, Vec<(u32, u32, Stages)>);
type NamedLayout = RawLayout<String, Vec<&'static str>>;
/// `None` for nothing to report.
type Outcome<'py> = Option<Bound<'py, PyAny>>;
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
struct Held<'py> {
    module: Bound<'py, PyBytes>,
    entry_point: Option<Bound<'py, PyBytes>>,
    stage: Option<Stage>,
    specialization: Option<Vec<(SpecKey, SpecValue)>>,
    checker: Option<Bound<'py, Checker>>,
}

impl<'py> Held<'py> {
    /// From `bytes`, or from an object whose `_input` has them with what selects an entry point.
    fn new(item: &Bound<'py, PyAny>) -> PyResult<Option<Self>> {
        if let Ok(module) = item.cast::<PyBytes>() {
            let (entry_point, stage, specialization, checker) = Default::default();
            return Ok(Some(Self { module: module.clone(), entry_point, stage, specialization, checker }));
        }
        let Some(input) = item.getattr_opt(intern!(item.py(), "_input"))? else { return Ok(None) };
        let (module, entry_point, stage, constants, checker): Selection<'py> = input.extract()?;
        let stage = stage.map(|name| named(&name, Stage::named)).transpose()?;
        Ok(Some(Self { module, entry_point, stage, specialization: constants.map(given), checker }))
    }

    fn input(&self) -> Input<'_> {
        let (entry_point, specialization) =
            (self.entry_point.as_ref().map(|name| name.as_bytes()), self.specialization.as_deref());
        let validator = self.checker.as_ref().map(|checker| &checker.get().0);
        Input { module: self.module.as_bytes(), entry_point, stage: self.stage, specialization, validator }
    }
}

/// `None` unless `items` is a list or tuple of inputs that are ready, and not empty.
fn held<'py>(items: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Held<'py>>>> {
    fn of<'py>(items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>) -> PyResult<Option<Vec<Held<'py>>>> {
        let mut all = Vec::with_capacity(items.len());
        for item in items {
            let Some(ready) = Held::new(&item)? else { return Ok(None) };
            all.push(ready);
        }
        Ok((!all.is_empty()).then_some(all))
    }
    match items.cast::<PyList>() {
        Ok(list) => of(list.iter()),
        Err(_) => items.cast::<PyTuple>().map_or(Ok(None), |tuple| of(tuple.iter())),
    }
}

fn with_inputs<R: Send>(py: Python<'_>, held: &[Held<'_>], work: impl FnOnce(&[Input<'_>]) -> R + Send) -> PyResult<R> {
    let inputs: Vec<Input<'_>> = held.iter().map(Held::input).collect();
    match inputs.iter().map(|input| input.module.len()).sum::<usize>() < MIN_BYTES_TO_DETACH {
        true => guarded_attached(|| work(&inputs)),
        false => guarded(py, || work(&inputs)),
    }
}

fn stage_set(names: Names) -> PyResult<StageSet> {
    let every = StageSet::between(Stage::Vertex, Stage::Callable);
    names.map_or(Ok(every), |names| names.iter().map(|name| named(name, Stage::named)).collect())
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

type RawOrigin = (usize, Option<&'static str>);

#[derive(IntoPyObject)]
struct RawFound<'a> {
    diagnostic: RawDiagnostic<'a>,
    origin: Option<RawOrigin>,
    related: Vec<RawOrigin>,
}

#[derive(IntoPyObject)]
struct RawReport<'a> {
    valid: bool,
    truncated: bool,
    found: Vec<RawFound<'a>>,
}

fn outcome<'py>(py: Python<'py>, report: &JointReport) -> PyResult<Outcome<'py>> {
    if report.found.is_empty() {
        return Ok(None);
    }
    let raw = |origin: &Origin| (origin.input, origin.stage.map(Stage::name));
    let found = report.found.iter().map(|found| RawFound {
        diagnostic: raw_diagnostic(&found.diagnostic),
        origin: found.origin.as_ref().map(raw),
        related: found.related.iter().map(raw).collect(),
    });
    let whole = RawReport { valid: report.is_valid(), truncated: report.truncated, found: found.collect() };
    Ok(Some(whole.into_pyobject(py)?.into_any()))
}

/// `NotImplemented` where Python must first read or refuse the stages.
#[pyfunction]
#[pyo3(signature = (checker, stages, described, /))]
fn check_pipeline<'py>(
    checker: &Checker,
    stages: &Bound<'py, PyAny>,
    described: Option<&Bound<'py, PyDict>>,
) -> PyResult<Outcome<'py>> {
    let py = stages.py();
    let Some(held) = held(stages)? else { return Ok(Some(py.NotImplemented().into_bound(py))) };
    let description = described.map(description).transpose()?.unwrap_or_default();
    outcome(py, &with_inputs(py, &held, |inputs| spvcheck_pipeline::check_pipeline(&checker.0, inputs, &description))?)
}

/// For pairs of stages and their description.
#[pyfunction]
#[pyo3(signature = (checker, pipelines, /))]
fn check_pipelines<'py>(
    py: Python<'py>,
    checker: &Checker,
    pipelines: Vec<(Bound<'py, PyAny>, Bound<'py, PyDict>)>,
) -> PyResult<Vec<Outcome<'py>>> {
    let (mut all, mut ranges, mut descriptions) = (Vec::new(), Vec::new(), Vec::new());
    for (stages, described) in &pipelines {
        let start = all.len();
        all.extend(held(stages)?.unwrap_or_default());
        ranges.push(start..all.len());
        descriptions.push(description(described)?);
    }
    let reports = with_inputs(py, &all, |inputs| {
        let groups: Vec<_> = ranges.into_iter().map(|range| &inputs[range]).collect();
        spvcheck_pipeline::check_pipelines(&checker.0, &groups, &descriptions)
    })?;
    reports.iter().map(|report| outcome(py, report)).collect()
}

#[pyfunction]
#[pyo3(signature = (checker, modules, /))]
fn check_link<'py>(checker: &Checker, modules: &Bound<'py, PyAny>) -> PyResult<Outcome<'py>> {
    let (py, held) = (modules.py(), held(modules)?.unwrap_or_default());
    outcome(py, &with_inputs(py, &held, |inputs| spvcheck_pipeline::check_link(&checker.0, inputs))?)
}

#[pyfunction]
#[pyo3(signature = (checker, stages, /))]
fn smallest_layout<'py>(checker: &Checker, stages: &Bound<'py, PyAny>) -> PyResult<(Outcome<'py>, NamedLayout)> {
    let (py, held) = (stages.py(), held(stages)?.unwrap_or_default());
    let (report, layout) = with_inputs(py, &held, |inputs| spvcheck_pipeline::smallest_layout(&checker.0, inputs))?;
    let names = |stages: StageSet| stages.iter().map(Stage::name).collect();
    let bindings =
        layout.bindings.iter().map(|it| (it.set, it.binding, it.kind.to_string(), it.count, names(it.stages)));
    let ranges = layout.ranges.iter().map(|it| (it.offset, it.size, names(it.stages)));
    Ok((outcome(py, &report)?, (bindings.collect(), ranges.collect())))
}

/// The stage and name of each entry point, of a module that need not be valid.
#[pyfunction]
#[pyo3(signature = (data, /))]
fn entry_points(data: &Bound<'_, PyAny>) -> PyResult<Vec<(&'static str, String)>> {
    let all = with_bytes(data, spvcheck_pipeline::entry_points)?;
    Ok(all.into_iter().map(|(stage, name)| (stage.name(), name)).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(check_pipeline, module)?)?;
    module.add_function(wrap_pyfunction!(check_pipelines, module)?)?;
    module.add_function(wrap_pyfunction!(check_link, module)?)?;
    module.add_function(wrap_pyfunction!(smallest_layout, module)?)?;
    module.add_function(wrap_pyfunction!(entry_points, module)?)
}
