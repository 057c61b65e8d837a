//! Draws modules from a Python iterator, a bounded batch at a time.

use std::path::PathBuf;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyString};

use crate::buffer::{frozen, guarded};
use crate::checker::{Checker, Findings};
use crate::parallel::{Input, Outcome, validate_batch};

/// A batch is bounded so that memory stays flat and Ctrl-C is seen within milliseconds.
const MAX_MODULES_PER_THREAD: usize = 2048;
const MAX_BYTES_PER_THREAD: usize = 4 << 20;
/// Batches start small and double, so that the first reports come at once.
const FIRST_BATCH: usize = 8;

enum Item {
    Bytes(Py<PyBytes>),
    File(Py<PyAny>, PathBuf),
    Unusable(Py<PyAny>),
}

impl Item {
    /// Buffers are copied now, as the iterator may be about to reuse them.
    fn new(object: Bound<'_, PyAny>) -> Self {
        let object = match object.cast_into::<PyBytes>() {
            Ok(bytes) => return Self::Bytes(bytes.unbind()),
            Err(error) => error.into_inner(),
        };
        if !object.is_instance_of::<PyString>()
            && let Ok(bytes) = frozen(&object)
        {
            return Self::Bytes(bytes.unbind());
        }
        match object.extract() {
            Ok(path) => Self::File(object.unbind(), path),
            Err(_) => Self::Unusable(object.unbind()),
        }
    }

    fn input<'a>(&'a self, py: Python<'_>) -> Input<'a> {
        match self {
            Self::Bytes(bytes) => Input::Bytes(bytes.as_bytes(py)),
            Self::File(_, path) => Input::File(path),
            Self::Unusable(_) => Input::Unusable,
        }
    }

    fn buffered_bytes(&self, py: Python<'_>) -> usize {
        if let Self::Bytes(bytes) = self { bytes.as_bytes(py).len() } else { 0 }
    }
}

/// A place in the batch, the path or deferred item there, whether it was validated, and what was found.
type Notable = (usize, Option<Py<PyAny>>, bool, Option<Findings>);

#[pyclass(module = "spvcheck._native")]
struct Batches {
    checker: Py<Checker>,
    /// `None` once it has ended.
    source: Option<Py<PyIterator>>,
    /// What the source raised, held until the modules before it have had their turn.
    failure: Option<PyErr>,
    waiting: Vec<Item>,
    threads: usize,
    size: usize,
}

impl Batches {
    fn draw(&mut self, py: Python<'_>) -> PyResult<()> {
        let Some(mut source) = self.source.take().map(|source| source.into_bound(py)) else { return Ok(()) };
        let mut bytes: usize = self.waiting.iter().map(|item| item.buffered_bytes(py)).sum();
        let budget = self.threads * MAX_BYTES_PER_THREAD;
        // However large the modules are, each thread gets one.
        while self.waiting.len() < self.threads || (self.waiting.len() < self.size && bytes < budget) {
            match source.next().transpose() {
                Ok(Some(object)) => {
                    let item = Item::new(object);
                    bytes += item.buffered_bytes(py);
                    self.waiting.push(item);
                }
                Err(interrupt) if !interrupt.is_instance_of::<PyException>(py) => return Err(interrupt),
                ending => {
                    self.failure = ending.err();
                    return Ok(());
                }
            }
        }
        self.source = Some(source.unbind());
        self.size = (2 * self.size).min(self.threads * MAX_MODULES_PER_THREAD);
        Ok(())
    }
}

#[pymethods]
impl Batches {
    #[new]
    fn new(checker: Py<Checker>, source: Py<PyIterator>, threads: u16) -> Self {
        let threads = usize::from(threads.max(1));
        Self { checker, source: Some(source), failure: None, waiting: Vec::new(), threads, size: FIRST_BATCH }
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    /// The size of the next batch, and each of its items that is not a clean buffer.
    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<(usize, Vec<Notable>)>> {
        py.check_signals()?;
        self.draw(py)?;
        if self.waiting.is_empty() {
            return self.failure.take().map_or(Ok(None), Err);
        }
        let inputs: Vec<_> = self.waiting.iter().map(|item| item.input(py)).collect();
        let (validator, threads) = (&self.checker.get().0, self.threads);
        let outcomes = guarded(py, || validate_batch(validator, &inputs, threads, threads * MAX_BYTES_PER_THREAD))?;
        let count = outcomes.len();
        let notable = self.waiting.drain(..count).zip(outcomes).enumerate().filter_map(|(index, pair)| {
            Some(match pair {
                (Item::Bytes(_), Outcome::Clean) => return None,
                (Item::Bytes(bytes), Outcome::Found(report, _)) => {
                    (index, None, true, Some(Findings::new(report, bytes)))
                }
                (Item::Bytes(bytes), Outcome::Deferred) => (index, Some(bytes.into_any()), false, None),
                (Item::File(path, _), Outcome::Clean) => (index, Some(path), true, None),
                (Item::File(path, _), Outcome::Found(report, contents)) => {
                    (index, Some(path), true, Some(Findings::new(report, PyBytes::new(py, &contents).unbind())))
                }
                (Item::File(object, _) | Item::Unusable(object), _) => (index, Some(object), false, None),
            })
        });
        Ok(Some((count, notable.collect())))
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Batches>()
}
