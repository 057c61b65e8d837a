//! A reflection as objects. Each is a view of a record, whose fields are converted when they are read.
//!
//! No object refers to one that holds it, so all are freed without the garbage collector.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};
use spvcheck_reflection::{Class, Record, Shape, Table, Tree, Value};

use super::plain::{Reflected, scalar};

/// What all views of one reflection have in common.
struct Source {
    tree: Arc<Tree>,
    /// Python's `Data`, which types are views of.
    data: OnceLock<Py<PyAny>>,
}

impl Source {
    fn data(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        static DATA: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        get_or_make(&self.data, || {
            Ok(DATA.import(py, "spvcheck._reflection.data", "Data")?.call1((Reflected(self.tree.clone()),))?.unbind())
        })
    }
}

/// No lock is held while `make` runs Python. Of two threads that both make one, the first's is kept.
fn get_or_make<T>(cell: &OnceLock<T>, make: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}

/// The objects of each [`Table`], which the reflection and its entry points share.
type Tables = [OnceLock<Py<PyTuple>>; Table::FIELDS.len()];

/// What a value is converted with. The items of a table have no `tables`, which would make a cycle.
#[derive(Clone)]
struct Scope {
    source: Arc<Source>,
    tables: Option<Arc<Tables>>,
}

impl Scope {
    /// `position` is that of the value in its list.
    fn convert<'py>(&self, py: Python<'py>, value: Value, position: usize) -> PyResult<Bound<'py, PyAny>> {
        static TYPE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        match (value, &self.tables) {
            (Value::List(list), _) => {
                let items = self.source.tree.items(list).iter().enumerate();
                Ok(PyTuple::new(py, items.map(|(position, item)| Item(self, *item, position)))?.into_any())
            }
            (Value::Record(record), _) => self.view(py, record, position),
            (Value::Item(table, index), Some(tables)) => self.table(py, tables, table as usize)?.get_item(index),
            (Value::Type(index), _) => {
                TYPE.import(py, "spvcheck.reflection", "Type")?.call1((self.source.data(py)?, index))
            }
            _ => scalar(py, &self.source.tree, value),
        }
    }

    /// `table` is an index into [`Table::FIELDS`].
    fn table<'a, 'py>(&self, py: Python<'py>, tables: &'a Tables, table: usize) -> PyResult<&'a Bound<'py, PyTuple>> {
        let make = || {
            let list = self.source.tree.field(self.source.tree.root, Table::FIELDS[table]).unwrap_or(Value::Null);
            Ok(Self { source: self.source.clone(), tables: None }.convert(py, list, 0)?.cast_into()?.unbind())
        };
        Ok(get_or_make(&tables[table], make)?.bind(py))
    }

    fn view<'py>(&self, py: Python<'py>, record: Record, position: usize) -> PyResult<Bound<'py, PyAny>> {
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        /// Each as the arguments of `__new__`.
        static CLASSES: [PyOnceLock<Py<PyTuple>>; Class::COUNT] = [const { PyOnceLock::new() }; Class::COUNT];
        let class = record.shape.class.ok_or_else(|| PyAttributeError::new_err("only plain data has this record"))?;
        let import = || {
            PyResult::Ok(PyTuple::new(py, [py.import("spvcheck.reflection")?.getattr(format!("{class:?}"))?])?.unbind())
        };
        let new = NEW.get_or_try_init(py, || py.get_type::<View>().getattr("__new__").map(Bound::unbind))?;
        let object = new.bind(py).call1(CLASSES[class as usize].get_or_try_init(py, import)?.bind(py))?;
        object.cast::<View>()?.get().0.get_or_init(|| Viewed {
            scope: self.clone(),
            record,
            position,
            kept: Mutex::default(),
        });
        Ok(object)
    }
}

/// Converts as its tuple is filled.
struct Item<'a>(&'a Scope, Value, usize);

impl<'py> IntoPyObject<'py> for Item<'_> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.0.convert(py, self.1, self.2)
    }
}

struct Viewed {
    scope: Scope,
    record: Record,
    position: usize,
    /// The tuples and types that were read, by the index of their field, so that reading one again is quick.
    kept: Mutex<Vec<(usize, Py<PyAny>)>>,
}

impl Viewed {
    fn kept(&self) -> MutexGuard<'_, Vec<(usize, Py<PyAny>)>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read<'py>(&self, py: Python<'py>, field: &Field) -> PyResult<Bound<'py, PyAny>> {
        let (scope, tree, name) = (&self.scope, &self.scope.source.tree, field.name.as_str());
        let index = field.index_in(self.record.shape).ok_or_else(|| PyAttributeError::new_err(name.to_owned()))?;
        let value = tree.field_at(self.record, index);
        if !matches!(value, Value::List(_) | Value::Type(_)) {
            return scalar(py, tree, value);
        }
        if let (Some(Class::Reflection), Some(tables)) = (self.record.shape.class, &scope.tables)
            && let Some(table) = Table::FIELDS.iter().position(|field| *field == name)
        {
            return Ok(scope.table(py, tables, table)?.clone().into_any());
        }
        if let Some((_, kept)) = self.kept().iter().find(|(own, _)| *own == index) {
            return Ok(kept.bind(py).clone());
        }
        let made = scope.convert(py, value, 0)?;
        self.kept().push((index, made.clone().unbind()));
        Ok(made)
    }
}

/// The base of reflection's classes. One that Python constructs views nothing.
#[pyclass(frozen, subclass, module = "spvcheck._native")]
pub struct View(OnceLock<Viewed>);

impl View {
    fn viewed(&self) -> PyResult<&Viewed> {
        self.0.get().ok_or_else(|| PyAttributeError::new_err("this object was not made by reflect()"))
    }
}

#[pymethods]
impl View {
    #[new]
    #[pyo3(signature = (*_args, **_kwargs))]
    fn new(_args: &Bound<'_, PyTuple>, _kwargs: Option<&Bound<'_, PyDict>>) -> Self {
        Self(OnceLock::new())
    }

    /// That of the whole reflection.
    fn _plain_data(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        self.viewed()?.scope.source.data(py)
    }

    /// Its index in the list that holds it.
    fn _position(&self) -> PyResult<usize> {
        Ok(self.viewed()?.position)
    }
}

/// The descriptor that reads a view's field of this name.
#[pyclass(frozen, module = "spvcheck._native")]
pub struct Field {
    name: String,
    /// The shape of its class, and its index there.
    place: OnceLock<(&'static Shape, Option<usize>)>,
}

impl Field {
    fn index_in(&self, shape: &'static Shape) -> Option<usize> {
        let (known, index) = *self.place.get_or_init(|| (shape, shape.index_of(&self.name)));
        if std::ptr::eq(known, shape) { index } else { shape.index_of(&self.name) }
    }
}

#[pymethods]
impl Field {
    #[new]
    fn new(name: String) -> Self {
        Self { name, place: OnceLock::new() }
    }

    fn __get__<'py>(
        this: &Bound<'py, Self>,
        view: &Bound<'py, PyAny>,
        _owner: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if view.is_none() {
            return Ok(this.clone().into_any());
        }
        view.cast::<View>()?.get().viewed()?.read(this.py(), this.get())
    }
}

pub fn reflection(py: Python<'_>, tree: Tree) -> PyResult<Bound<'_, PyAny>> {
    let (root, source) = (tree.root, Source { tree: Arc::new(tree), data: OnceLock::new() });
    Scope { source: Arc::new(source), tables: Some(Arc::default()) }.view(py, root, 0)
}
