//! Validates one buffer or file of a batch, on any thread.

use std::fs::File;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use spvcheck_binary::{MAGIC, MAX_BYTES};
use spvcheck_engine::{Report, SpecKey, Validator};

/// Most shaders are smaller, and are read without asking for their size.
const FIRST_READ: usize = 32 << 10;

pub enum Outcome {
    Clean,
    /// With the contents, if they came from a file.
    Found(Box<Report>, Vec<u8>),
    /// Text, an unreadable file, a panic: Python's one-module path has the answer or the exception.
    Deferred,
}

/// The report, unless Python needs neither that nor the module, which it searches for the names that settings give.
#[inline]
pub fn report_unless_clean(validator: &Validator, module: &[u8]) -> Option<Box<Report>> {
    let (report, settings) = (validator.report_if_any(module), validator.settings());
    let mut given = settings.specialization.iter().flatten();
    if !settings.assumptions.is_empty() || given.any(|(key, _)| matches!(key, SpecKey::Name(_))) {
        return Some(report.unwrap_or_default());
    }
    report.filter(|it| !(it.diagnostics.is_empty() && it.assumed_constants.is_empty() && it.incomplete.is_empty()))
}

pub fn of_bytes(validator: &Validator, module: &[u8]) -> Outcome {
    match catch_unwind(AssertUnwindSafe(|| report_unless_clean(validator, module))) {
        Ok(None) => Outcome::Clean,
        Ok(Some(report)) => Outcome::Found(report, Vec::new()),
        Err(_) => Outcome::Deferred,
    }
}

/// With the number of bytes that were read. The file must be a regular one, as opening a pipe can block.
pub fn of_file(validator: &Validator, path: &Path) -> (Outcome, usize) {
    let Some(mut module) = read_binary(path) else { return (Outcome::Deferred, 0) };
    let (length, mut outcome) = (module.len(), of_bytes(validator, &module));
    if let Outcome::Found(_, contents) = &mut outcome {
        module.shrink_to_fit();
        *contents = module;
    }
    (outcome, length)
}

/// The contents of a file, if they are a binary module.
fn read_binary(path: &Path) -> Option<Vec<u8>> {
    let (mut file, mut contents) = (File::open(path).ok()?, Vec::with_capacity(FIRST_READ));
    let length = (&file).take(FIRST_READ as u64).read_to_end(&mut contents).ok()?;
    [MAGIC.to_le_bytes(), MAGIC.to_be_bytes()].contains(contents.first_chunk()?).then_some(())?;
    if length == FIRST_READ {
        file.metadata().ok().filter(|about| about.len() <= MAX_BYTES as u64)?;
        file.read_to_end(&mut contents).ok()?;
    }
    Some(contents)
}
