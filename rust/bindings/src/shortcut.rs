//! Stands in front of `spvcheck.validate`, as a Python frame costs a tenth of what a small shader does.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::checker::Checker;

const MOST_REMEMBERED: usize = 256;

/// Takes the calls whose keywords are a target and switches, and leaves all others to the function.
#[pyclass(frozen, dict, weakref, module = "spvcheck._native")]
struct Shortcut {
    function: Py<PyAny>,
    default_env: Py<PyAny>,
    /// Gives for a target and switches: a checker or None, the report on a clean module, and a maker of other reports.
    compile: Py<PyAny>,
    compiled: Py<PyDict>,
}

impl Shortcut {
    #[inline]
    fn compiled_for<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> Option<Bound<'py, PyTuple>> {
        let py = args.py();
        let mut env = match args.len() {
            1 => None,
            2 => args.get_item(1).ok(),
            _ => return None,
        };
        let mut switches = Vec::new();
        for (name, value) in keywords.into_iter().flatten() {
            // Other values could equal a key of another type, as 1 does True.
            if value.is_exact_instance_of::<PyBool>() {
                switches.push((name, value));
            } else if !name.is(intern!(py, "env")) || env.replace(value).is_some() {
                return None;
            }
        }
        let env = env.unwrap_or_else(|| self.default_env.bind(py).clone());
        let key = if switches.is_empty() {
            env.clone()
        } else {
            (&env, PyTuple::new(py, &switches).ok()?).into_pyobject(py).ok()?.into_any()
        };
        let known = self.compiled.bind(py).get_item(&key).ok()?;
        known.or_else(|| self.remember(&key, &env, switches).ok())?.cast_into().ok()
    }

    #[cold]
    fn remember<'py>(
        &self,
        key: &Bound<'py, PyAny>,
        env: &Bound<'py, PyAny>,
        switches: Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let made = self.compile.bind(key.py()).call1((env, switches))?;
        let compiled = self.compiled.bind(key.py());
        if compiled.len() >= MOST_REMEMBERED {
            compiled.clear();
        }
        compiled.set_item(key, &made).map(|()| made)
    }

    /// `None` also for any error, which the function then meets and words.
    #[inline]
    fn report<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> Option<PyResult<Bound<'py, PyAny>>> {
        let compiled = self.compiled_for(args, keywords)?;
        let checker = compiled.get_borrowed_item(0).ok()?.cast_exact::<Checker>().ok()?;
        Some(match checker.get().check(&*args.get_borrowed_item(0).ok()?).ok()? {
            None => compiled.get_item(1),
            Some(found) => compiled.get_item(2).and_then(|wrap| wrap.call1((found, None::<bool>))),
        })
    }
}

#[pymethods]
impl Shortcut {
    #[new]
    fn new(py: Python<'_>, function: Py<PyAny>, default_env: Py<PyAny>, compile: Py<PyAny>) -> Self {
        Self { function, default_env, compile, compiled: PyDict::new(py).unbind() }
    }

    #[pyo3(signature = (*args, **kwargs))]
    fn __call__<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        kwargs: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.report(args, kwargs).unwrap_or_else(|| self.function.bind(args.py()).call(args, kwargs))
    }

    /// With this, `help()` and documentation tools take it for a function.
    fn __get__<'py>(
        this: Bound<'py, Self>,
        instance: Option<Bound<'py, PyAny>>,
        owner: Option<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match instance {
            None => Ok(this.into_any()),
            Some(_) => this.get().function.bind(this.py()).call_method1("__get__", (instance, owner)),
        }
    }

    /// It is pickled by name, as a function is.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.function.bind(py).getattr("__qualname__")
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.function.bind(py).repr()?.extract()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        [&self.function, &self.default_env, &self.compile, self.compiled.as_any()]
            .into_iter()
            .try_for_each(|object| visit.call(object))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Shortcut>()
}
