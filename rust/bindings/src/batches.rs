//! Draws modules from a Python iterator, a bounded batch at a time.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pyo3::exceptions::{PyBaseException, PyException};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyIterator, PyString};
use pyo3::{PyTraverseError, PyVisit};
use spvcheck_engine::Validator;
use spvcheck_project::outcome::{self, Outcome};
use spvcheck_project::parallel::{self, BYTES_PER_FILE};

use crate::buffer::{frozen, guarded};
use crate::checker::{Checker, Findings};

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

    fn bytes<'a>(&'a self, py: Python<'_>) -> &'a [u8] {
        if let Self::Bytes(bytes) = self { bytes.as_bytes(py) } else { &[] }
    }
}

/// The outcomes of a prefix of `items`: no more is started once files have brought in the threads' share of bytes.
fn validate(validator: &Validator, items: &[(&Item, &[u8])], threads: usize) -> Vec<Outcome> {
    let cost = |(item, bytes): &(&Item, &[u8])| if let Item::Bytes(_) = item { bytes.len() } else { BYTES_PER_FILE };
    let file_bytes = AtomicUsize::new(0);
    let is_enough = || file_bytes.load(Relaxed) >= threads * MAX_BYTES_PER_THREAD;
    parallel::map(items, items.iter().map(cost).sum(), Some(threads), is_enough, |(item, bytes)| match item {
        Item::Bytes(_) => outcome::of_bytes(validator, bytes),
        Item::File(_, path) if path.is_file() => {
            let (outcome, length) = outcome::of_file(validator, path);
            file_bytes.fetch_add(length, Relaxed);
            outcome
        }
        _ => Outcome::Deferred,
    })
}

/// A module whose batch has been validated.
pub enum Ready {
    CleanBuffer,
    Validated {
        found: Option<Py<Findings>>,
        path: Option<Py<PyAny>>,
    },
    /// Left to Python's one-module path.
    Deferred(Py<PyAny>),
}

pub struct Batches {
    /// Without one, every module is deferred.
    checker: Option<Py<Checker>>,
    /// `None` once it has ended.
    source: Option<Py<PyIterator>>,
    /// What the source raised, held until the modules before it have had their turn.
    failure: Option<Py<PyBaseException>>,
    waiting: Vec<Item>,
    ready: VecDeque<Ready>,
    threads: usize,
    size: usize,
}

impl Batches {
    fn draw(&mut self, py: Python<'_>) -> PyResult<()> {
        let Some(mut source) = self.source.take().map(|source| source.into_bound(py)) else { return Ok(()) };
        let mut bytes: usize = self.waiting.iter().map(|item| item.bytes(py).len()).sum();
        let budget = self.threads * MAX_BYTES_PER_THREAD;
        // However large the modules are, each thread gets one.
        while self.waiting.len() < self.threads || (self.waiting.len() < self.size && bytes < budget) {
            match source.next().transpose() {
                Ok(Some(object)) => {
                    let item = Item::new(object);
                    bytes += item.bytes(py).len();
                    self.waiting.push(item);
                }
                Err(interrupt) if !interrupt.is_instance_of::<PyException>(py) => return Err(interrupt),
                ending => {
                    self.failure = ending.err().map(|error| error.into_value(py));
                    return Ok(());
                }
            }
        }
        self.source = Some(source.unbind());
        self.size = (2 * self.size).min(self.threads * MAX_MODULES_PER_THREAD);
        Ok(())
    }

    pub fn new(checker: Option<Py<Checker>>, source: Py<PyIterator>, threads: usize) -> Self {
        let (waiting, ready) = (Vec::new(), VecDeque::new());
        Self { checker, source: Some(source), failure: None, waiting, ready, threads, size: FIRST_BATCH }
    }

    /// The next module, if it needs no more work.
    pub fn pop(&mut self) -> Option<Ready> {
        self.ready.pop_front()
    }

    /// Validates the next batch. If nothing is ready after that, the source has ended.
    pub fn refill(&mut self, py: Python<'_>) -> PyResult<()> {
        py.check_signals()?;
        self.draw(py)?;
        if self.waiting.is_empty() {
            return self.failure.take().map_or(Ok(()), |error| Err(PyErr::from_value(error.into_bound(py).into_any())));
        }
        let inputs: Vec<_> = self.waiting.iter().map(|item| (item, item.bytes(py))).collect();
        let threads = self.threads;
        let outcomes = match self.checker.as_ref().map(|checker| &checker.get().0) {
            Some(validator) => guarded(py, || validate(validator, &inputs, threads))?,
            None => inputs.iter().map(|_| Outcome::Deferred).collect(),
        };
        let findings = |report, module| Py::new(py, Findings::new(report, module)).map(Some);
        for pair in self.waiting.drain(..outcomes.len()).zip(outcomes) {
            self.ready.push_back(match pair {
                (Item::Bytes(_), Outcome::Clean) => Ready::CleanBuffer,
                (Item::Bytes(bytes), Outcome::Found(report, _)) => {
                    Ready::Validated { found: findings(report, bytes)?, path: None }
                }
                (Item::Bytes(bytes), Outcome::Deferred) => Ready::Deferred(bytes.into_any()),
                (Item::File(path, _), Outcome::Clean) => Ready::Validated { found: None, path: Some(path) },
                (Item::File(path, _), Outcome::Found(report, contents)) => Ready::Validated {
                    found: findings(report, PyBytes::new(py, &contents).unbind())?,
                    path: Some(path),
                },
                (Item::File(object, _) | Item::Unusable(object), _) => Ready::Deferred(object),
            });
        }
        Ok(())
    }

    /// Shows the garbage collector each object that could lead back to the iterator.
    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.source)?;
        visit.call(&self.failure)?;
        self.waiting.iter().try_for_each(|item| match item {
            Item::Bytes(bytes) => visit.call(bytes),
            Item::File(object, _) | Item::Unusable(object) => visit.call(object),
        })?;
        self.ready.iter().try_for_each(|ready| match ready {
            Ready::CleanBuffer => Ok(()),
            Ready::Validated { found, path } => visit.call(found).and_then(|()| visit.call(path)),
            Ready::Deferred(object) => visit.call(object),
        })
    }

    pub fn clear(&mut self) {
        (self.source, self.failure) = (None, None);
        self.waiting.clear();
        self.ready.clear();
    }
}
