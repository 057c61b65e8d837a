//! Shrinks a module, with Python asked only about the candidates that the validator accepts.

use std::time::{Duration, Instant};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use spvcheck_binary::{in_byte_order_of, words_of};
use spvcheck_reduce::Invariant;

use crate::buffer::guarded;
use crate::checker::Checker;

/// Taking the GIL for every candidate would mean waiting for other threads each time.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// `fault` is a rule and an instruction's index. `keep` has the last word on a candidate, so what it accepts is the
/// best module so far. Candidates have the input's byte order.
#[pyfunction]
pub fn reduce(
    py: Python<'_>,
    checker: &Checker,
    module: &[u8],
    fault: Option<(String, Option<u32>)>,
    keep: Py<PyAny>,
) -> PyResult<()> {
    guarded(py, || {
        let words = words_of(module).map_err(|error| PyValueError::new_err(error.problem.to_string()))?;
        let fault = fault.as_ref().map(|(rule, at)| (rule.as_str(), *at));
        let mut invariant = Invariant::new(&checker.0, &words, fault)
            .ok_or_else(|| PyValueError::new_err("the module does not have that fault"))?;
        let mut last_check = Instant::now();
        spvcheck_reduce::reduce(&words, |candidate| {
            if last_check.elapsed() >= BETWEEN_SIGNAL_CHECKS {
                Python::attach(|py| py.check_signals())?;
                last_check = Instant::now();
            }
            invariant.accepts(candidate, || {
                let words = in_byte_order_of(module, candidate.words);
                Python::attach(|py| keep.call1(py, (PyBytes::new(py, bytemuck::cast_slice(&words)),))?.is_truthy(py))
            })
        })
    })??;
    Ok(())
}

/// Whether it is whole words that start with a header, which is all that a reduction needs.
#[pyfunction]
pub fn is_reducible(module: &[u8]) -> bool {
    words_of(module).is_ok()
}
