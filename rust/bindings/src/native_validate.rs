//! Stands in front of `spvcheck.validate`, as a Python frame costs a tenth of what a small shader does.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyInt, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::checker::Checker;

const MOST_REMEMBERED: usize = 256;

/// The names and values of switches and `max_errors`.
type Options<'py> = Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>;

/// Other values could equal a key of another type, as 1 does True.
fn is_plain(name: &Bound<'_, PyAny>, value: &Bound<'_, PyAny>) -> bool {
    match name.cast::<PyString>().is_ok_and(|name| name == "max_errors") {
        true => value.is_exact_instance_of::<PyInt>(),
        false => value.is_exact_instance_of::<PyBool>(),
    }
}

/// Most targets' names are equally long, and differ at an end. Comparing those first spares calls of `memcmp`.
#[inline]
fn is_same(known: &str, name: &str) -> bool {
    let ends = |text: &str| (text.bytes().next(), text.bytes().next_back());
    ends(known) == ends(name) && known == name
}

/// A checker unless the target is "auto", the report on a clean module, and a maker of other reports.
#[derive(FromPyObject)]
struct Compiled(Option<Py<Checker>>, Py<PyAny>, Py<PyAny>);

impl Compiled {
    /// `None` also for any error, which the Python function then raises.
    #[inline(always)]
    fn report<'py>(&self, data: &Bound<'py, PyAny>) -> Option<PyResult<Bound<'py, PyAny>>> {
        let Self(checker, clean, wrap) = self;
        Some(match checker.as_ref()?.get().check(data).ok()? {
            None => Ok(clean.bind(data.py()).clone()),
            Some(found) => wrap.bind(data.py()).call1((found, None::<bool>)),
        })
    }
}

/// Takes the calls whose keywords are a target, switches and `max_errors`, and leaves all others to the function.
#[pyclass(frozen, dict, weakref, module = "spvcheck._native")]
pub struct NativeValidate {
    function: Py<PyAny>,
    default_env: Py<PyAny>,
    /// Gives the parts of a `Compiled` for a target and options.
    compile: Py<PyAny>,
    /// The first names that came without options. Searching these takes less than a dictionary does.
    by_name: [OnceLock<(Box<str>, Compiled)>; 16],
    /// What `compile` gave for all else.
    by_settings: Py<PyDict>,
}

impl NativeValidate {
    #[inline]
    fn report<'py>(
        &self,
        args: &Bound<'py, PyTuple>,
        keywords: Option<&Bound<'py, PyDict>>,
    ) -> Option<PyResult<Bound<'py, PyAny>>> {
        let (py, mut options) = (args.py(), Options::new());
        let mut env = match args.len() {
            1 => None,
            2 => args.get_item(1).ok(),
            _ => return None,
        };
        if let Some(keywords) = keywords {
            // Knowing their number spares the call that finds no more.
            for (name, value) in keywords.iter().take(keywords.len()) {
                if name.is(intern!(py, "env")) {
                    env.replace(value).is_none().then_some(())?;
                } else {
                    options.push(is_plain(&name, &value).then_some((name, value))?);
                }
            }
        }
        let (data, env) = (args.get_borrowed_item(0).ok()?, env.as_ref().unwrap_or(self.default_env.bind(py)));
        let name = env.cast_exact::<PyString>().ok().filter(|_| options.is_empty()).and_then(|name| name.to_str().ok());
        match self
            .by_name
            .iter()
            .map_while(OnceLock::get)
            .find(|(known, _)| name.is_some_and(|name| is_same(known, name)))
        {
            Some((_, compiled)) => compiled.report(&data),
            None => self.look_up(env, name, options).ok()?.report(&data),
        }
    }

    #[inline(never)]
    fn look_up<'py>(&self, env: &Bound<'py, PyAny>, name: Option<&str>, options: Options<'py>) -> PyResult<Compiled> {
        let (known, options) = (self.by_settings.bind(env.py()), PyTuple::new(env.py(), options)?);
        let key = (env, options).into_pyobject(env.py())?;
        if let Some(parts) = known.get_item(&key)? {
            return parts.extract();
        }
        let parts = self.compile.bind(env.py()).call1(&key)?;
        if known.len() >= MOST_REMEMBERED {
            known.clear();
        }
        known.set_item(key, &parts)?;
        if let Some((name, free)) = name.zip(self.by_name.iter().find(|slot| slot.get().is_none())) {
            // If another thread was quicker, the dictionary serves.
            drop(free.set((name.into(), parts.extract()?)));
        }
        parts.extract()
    }
}

#[pymethods]
impl NativeValidate {
    #[new]
    fn new(py: Python<'_>, function: Py<PyAny>, default_env: Py<PyAny>, compile: Py<PyAny>) -> Self {
        Self { function, default_env, compile, by_name: Default::default(), by_settings: PyDict::new(py).unbind() }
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
        [&self.function, &self.default_env, &self.compile, self.by_settings.as_any()]
            .into_iter()
            .try_for_each(|object| visit.call(object))
    }
}
