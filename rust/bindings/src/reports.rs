//! The iterator of `validate_many`, which any number of threads may share.

use std::cell::RefCell;
use std::thread;
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use pyo3::{PyTraverseError, PyVisit};

use crate::batches::{Batches, Ready};
use crate::checker::Checker;

/// A thread that finds a batch under way looks again after this long. A lock would do without polling, but Ctrl-C
/// could not interrupt the wait for it, and it could change hands in the middle of a garbage collection.
const PAUSE: Duration = Duration::from_micros(500);

thread_local! {
    /// The addresses of the iterators that this thread is refilling, so that it never waits for itself.
    static REFILLING: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

#[pyclass(module = "spvcheck._native")]
pub struct Reports {
    batches: Batches,
    /// The report on a clean buffer.
    clean: Py<PyAny>,
    /// Makes a report of findings and a path.
    wrap: Py<PyAny>,
    /// Validates a module that no batch can.
    fall_back: Py<PyAny>,
}

impl Reports {
    fn take_turn<'py>(this: &Bound<'py, Self>) -> PyResult<PyRefMut<'py, Self>> {
        loop {
            if let Ok(reports) = this.try_borrow_mut() {
                return Ok(reports);
            }
            if REFILLING.with_borrow(|addresses| addresses.contains(&this.as_ptr().addr())) {
                return Err(PyValueError::new_err("the source of modules asked its own validate_many() for a report"));
            }
            this.py().detach(|| thread::sleep(PAUSE));
            this.py().check_signals()?;
        }
    }
}

#[pymethods]
impl Reports {
    #[new]
    fn new(
        checker: Option<Py<Checker>>,
        source: Py<PyIterator>,
        threads: u16,
        clean: Py<PyAny>,
        wrap: Py<PyAny>,
        fall_back: Py<PyAny>,
    ) -> Self {
        Self { batches: Batches::new(checker, source, usize::from(threads.max(1))), clean, wrap, fall_back }
    }

    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(this: &Bound<'_, Self>) -> PyResult<Option<Py<PyAny>>> {
        let (py, mut reports) = (this.py(), Self::take_turn(this)?);
        let mut ready = reports.batches.pop();
        if ready.is_none() {
            REFILLING.with_borrow_mut(|addresses| addresses.push(this.as_ptr().addr()));
            let outcome = reports.batches.refill(py);
            REFILLING.with_borrow_mut(Vec::pop);
            outcome?;
            ready = reports.batches.pop();
        }
        // The borrow ends before Python is called, so that other threads go on meanwhile.
        match ready {
            None => Ok(None),
            Some(Ready::CleanBuffer) => Ok(Some(reports.clean.clone_ref(py))),
            Some(Ready::Validated { found, path }) => {
                let wrap = reports.wrap.clone_ref(py);
                drop(reports);
                wrap.call1(py, (found, path)).map(Some)
            }
            Some(Ready::Deferred(module)) => {
                let fall_back = reports.fall_back.clone_ref(py);
                drop(reports);
                fall_back.call1(py, (module,)).map(Some)
            }
        }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        [&self.clean, &self.wrap, &self.fall_back].into_iter().try_for_each(|object| visit.call(object))?;
        self.batches.traverse(&visit)
    }

    fn __clear__(&mut self) {
        self.batches.clear();
    }
}
