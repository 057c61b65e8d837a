//! Runs Rust code on Python's bytes, without the GIL and without letting a panic through.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::PyOverflowError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView};
use spvcheck_binary::{MAX_BYTES, Problem};

pyo3::import_exception!(spvcheck._base.errors, Error);

/// A smaller input takes a few microseconds, less than it can take to get the GIL back.
const MIN_BYTES_TO_DETACH: usize = 8192;

#[cold]
fn internal_error(panic: Box<dyn Any + Send>) -> PyErr {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Error::new_err(format!("internal error in spvcheck, please report it: {}", cause.unwrap_or("unknown cause")))
}

/// Runs `work` with the GIL released. A panic becomes a `spvcheck.Error`.
#[inline(never)]
pub fn guarded<R: Send>(py: Python<'_>, work: impl FnOnce() -> R + Send) -> PyResult<R> {
    py.detach(|| catch_unwind(AssertUnwindSafe(work))).map_err(internal_error)
}

/// Like [`guarded`], for work too short to release the GIL for.
#[inline]
pub fn guarded_attached<R>(work: impl FnOnce() -> R) -> PyResult<R> {
    catch_unwind(AssertUnwindSafe(work)).map_err(internal_error)
}

/// Like [`guarded`], but keeps the GIL for an input of few `bytes`.
#[inline(always)]
pub fn guarded_by_size<R: Send>(py: Python<'_>, bytes: usize, work: impl FnOnce() -> R + Send) -> PyResult<R> {
    if bytes < MIN_BYTES_TO_DETACH { guarded_attached(work) } else { guarded(py, work) }
}

/// The contents of any buffer or `Module`. A buffer other than `bytes` is copied, as another thread could change it
/// while Rust reads.
#[inline(always)]
pub fn frozen<'py>(data: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    match data.cast::<PyBytes>() {
        Ok(bytes) => Ok(bytes.clone()),
        Err(_) => frozen_contents(data),
    }
}

#[inline(never)]
fn frozen_contents<'py>(data: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    Contents::of(data)?.frozen()
}

/// The size of a buffer that is too large to be a module, which [`frozen`] refuses to copy.
pub fn excessive_size(data: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
    Contents::of(data)?.excessive_size()
}

enum Contents<'py> {
    Bytes(Bound<'py, PyBytes>),
    View(Bound<'py, PyMemoryView>),
}

impl<'py> Contents<'py> {
    fn of(data: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = data.cast::<PyBytes>() {
            return Ok(Self::Bytes(bytes.clone()));
        }
        let of_module = || data.getattr(intern!(data.py(), "_module_bytes")).ok()?.cast_into().ok().map(Self::Bytes);
        PyMemoryView::from(data).map(Self::View).or_else(|not_a_buffer| of_module().ok_or(not_a_buffer))
    }

    fn excessive_size(&self) -> PyResult<Option<usize>> {
        let size = match self {
            Self::Bytes(bytes) => bytes.as_bytes().len(),
            Self::View(view) => view.getattr(intern!(view.py(), "nbytes"))?.extract()?,
        };
        Ok((size > MAX_BYTES).then_some(size))
    }

    fn frozen(self) -> PyResult<Bound<'py, PyBytes>> {
        match (self.excessive_size()?, self) {
            (Some(bytes), _) => Err(PyOverflowError::new_err(Problem::TooLarge { bytes }.to_string())),
            (None, Self::Bytes(bytes)) => Ok(bytes),
            (None, Self::View(view)) => Ok(view.call_method0(intern!(view.py(), "tobytes"))?.cast_into()?),
        }
    }
}

/// Like [`guarded`], for work on the contents of a buffer.
#[inline]
pub fn with_bytes<R: Send>(data: &Bound<'_, PyAny>, work: impl FnOnce(&[u8]) -> R + Send) -> PyResult<R> {
    let frozen = frozen(data)?;
    let bytes = frozen.as_bytes();
    guarded(data.py(), || work(bytes))
}
