//! Runs Rust code on Python's bytes, without the GIL and without letting a panic through.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMemoryView};
use spvcheck_binary::{MAX_BYTES, Problem};

pyo3::import_exception!(spvcheck._base.errors, Error);

#[cold]
fn internal_error(panic: Box<dyn Any + Send>) -> PyErr {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Error::new_err(format!("internal error in spvcheck, please report it: {}", cause.unwrap_or("unknown cause")))
}

/// Runs `work` with the GIL released. A panic becomes a `spvcheck.Error`.
#[inline]
pub fn guarded<R: Send>(py: Python<'_>, work: impl FnOnce() -> R + Send) -> PyResult<R> {
    py.detach(|| catch_unwind(AssertUnwindSafe(work))).map_err(internal_error)
}

/// Like [`guarded`], for work too short to release the GIL for.
#[inline]
pub fn guarded_attached<R>(work: impl FnOnce() -> R) -> PyResult<R> {
    catch_unwind(AssertUnwindSafe(work)).map_err(internal_error)
}

/// The contents of any buffer. All but `bytes` are copied, as another thread could change them while Rust reads.
#[inline]
pub fn frozen<'py>(data: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyBytes>> {
    match data.cast::<PyBytes>() {
        Ok(bytes) => Ok(bytes.clone()),
        Err(_) => match excessive_size(data)? {
            Some(bytes) => Err(PyOverflowError::new_err(Problem::TooLarge { bytes }.to_string())),
            None => Ok(PyMemoryView::from(data)?.call_method0(pyo3::intern!(data.py(), "tobytes"))?.cast_into()?),
        },
    }
}

/// The size of a buffer that is too large to be a module, which [`frozen`] refuses to copy.
pub fn excessive_size(data: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
    let size = match data.cast::<PyBytes>() {
        Ok(bytes) => bytes.as_bytes().len(),
        Err(_) => PyMemoryView::from(data)?.getattr(pyo3::intern!(data.py(), "nbytes"))?.extract()?,
    };
    Ok((size > MAX_BYTES).then_some(size))
}

/// Like [`guarded`], for work on the contents of a buffer.
#[inline]
pub fn with_bytes<R: Send>(data: &Bound<'_, PyAny>, work: impl FnOnce(&[u8]) -> R + Send) -> PyResult<R> {
    let frozen = frozen(data)?;
    let bytes = frozen.as_bytes();
    guarded(data.py(), || work(bytes))
}
