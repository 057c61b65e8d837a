//! The configuration, wildcards, and the walk of a folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use spvcheck_engine::Kind;
use spvcheck_project::{self as project, Arguments, Value};

use crate::settings::{exception, keywords, layer, object};

#[pyclass(module = "spvcheck._native")]
pub struct Config(project::Config);

#[pymethods]
impl Config {
    #[new]
    fn new() -> Self {
        Self(project::Config::default())
    }

    /// `text` is UTF-8, but for stray bytes.
    #[staticmethod]
    fn parse(text: &[u8], path: PathBuf) -> PyResult<Option<Self>> {
        Ok(project::Config::parse(&String::from_utf8_lossy(text), &path).map_err(exception)?.map(Self))
    }

    /// The table, and then each override.
    fn layers<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        [&self.0.table].into_iter().chain(&self.0.overrides).map(|layer| keywords(py, layer)).collect()
    }

    fn pipelines<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        object(py, self.0.pipelines.as_ref().unwrap_or(&Value::List(Vec::new())))
    }

    /// Adds the `exclude` of the flags.
    fn exclude(&mut self, flags: &Bound<'_, PyDict>) -> PyResult<()> {
        self.0.exclude(&layer(flags)?, Path::new(".")).map_err(exception)
    }

    fn is_excluded(&self, path: PathBuf) -> bool {
        self.0.is_excluded(&path)
    }

    fn overrides_of(&self, path: PathBuf) -> Vec<usize> {
        self.0.overrides_of(&path)
    }
}

/// The flags and paths of a command line that the launcher reads, as Python's own parser gives them.
#[pyfunction]
pub fn plain_arguments(py: Python<'_>, words: Vec<OsString>) -> PyResult<Option<(Bound<'_, PyDict>, Vec<OsString>)>> {
    let Some(Arguments { paths, flags, reads_config, color }) = Arguments::parse(&words) else { return Ok(None) };
    let given = PyDict::new(py);
    given.set_item("color", color)?;
    given.set_item("no_config", !reads_config)?;
    for (setting, value) in flags {
        let value = object(py, &value)?;
        if matches!(setting.kind, Kind::Rules(_) | Kind::Names | Kind::Patterns | Kind::Folders | Kind::Assumptions) {
            given.call_method1("setdefault", (setting.name, PyList::empty(py)))?.cast::<PyList>()?.append(value)?;
        } else {
            given.set_item(setting.name, value)?;
        }
    }
    Ok(Some((given, paths.into_iter().map(OsString::from).collect())))
}

#[pyfunction]
pub fn config_files(start: PathBuf) -> Vec<OsString> {
    project::config_files(&start).into_iter().map(OsString::from).collect()
}

/// `fail` gets a folder and the reason why it cannot be read.
#[pyfunction]
#[pyo3(signature = (root, fail, is_excluded, suffixes = vec![String::new()]))]
pub fn files_in(
    root: PathBuf,
    fail: &Bound<'_, PyAny>,
    is_excluded: &Bound<'_, PyAny>,
    suffixes: Vec<String>,
) -> PyResult<Vec<OsString>> {
    let reason = |error: std::io::Error| error.to_string().split(" (os error").next().map(String::from);
    let fail = |folder: &Path, error| fail.call1((folder.as_os_str(), reason(error))).map(drop);
    let paths = project::files_in(&root, fail, |path| is_excluded.call1((path.as_os_str(),))?.is_truthy(), &suffixes)?;
    Ok(paths.into_iter().map(OsString::from).collect())
}

#[pyfunction]
#[pyo3(signature = (argument, config = None, suffixes = vec![String::new()]))]
pub fn expand_wildcards(argument: PathBuf, config: Option<&Config>, suffixes: Vec<String>) -> PyResult<Vec<OsString>> {
    let paths = project::expand_wildcards(&argument, config.map_or(&project::Config::default(), |it| &it.0), &suffixes);
    Ok(paths.map_err(exception)?.into_iter().map(OsString::from).collect())
}

#[pyfunction]
pub fn cores() -> usize {
    project::parallel::cores()
}
