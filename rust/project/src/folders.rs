//! Finds the files in a folder.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{FileType, WalkDir};

/// Those of the files that are taken for modules.
pub const SUFFIXES: &[&str] = &[".spv", ".spvasm"];

/// The files with one of `suffixes` in any letter case, sorted. `fail` is told of each folder that cannot be read. An
/// error of either function ends the walk.
pub fn files_in<E>(
    root: &Path,
    fail: impl FnMut(&Path, io::Error) -> Result<(), E>,
    mut is_excluded: impl FnMut(&Path) -> Result<bool, E>,
    suffixes: &[impl AsRef<str>],
) -> Result<Vec<PathBuf>, E> {
    let mut paths = Vec::new();
    walk(root, fail, |path, kind| {
        if kind.is_dir() {
            return Ok(!is_excluded(&path)?);
        }
        let is_wanted = suffixes.iter().any(|suffix| has_suffix(&path, suffix.as_ref())) && !is_excluded(&path)?;
        // A broken link is worth an error. A pipe would block.
        if is_wanted && (kind.is_file() || path.is_file() || !path.exists()) {
            paths.push(path);
        }
        Ok(false)
    })?;
    paths.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    Ok(paths)
}

/// Calls `visit` for all that is under `root`, and enters the folders for which it says so. Links to folders are not
/// followed, as they can form cycles.
pub(crate) fn walk<E>(
    root: &Path,
    mut fail: impl FnMut(&Path, io::Error) -> Result<(), E>,
    mut visit: impl FnMut(PathBuf, FileType) -> Result<bool, E>,
) -> Result<(), E> {
    let mut entries = WalkDir::new(root).min_depth(1).into_iter();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) => {
                let kind = entry.file_type();
                if !visit(entry.into_path(), kind)? && kind.is_dir() {
                    entries.skip_current_dir();
                }
            }
            Err(error) => {
                let folder = error.path().unwrap_or(root).to_owned();
                fail(&folder, error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))?;
            }
        }
    }
    Ok(())
}

pub(crate) fn has_suffix(path: &Path, suffix: &str) -> bool {
    let name = path.as_os_str().as_encoded_bytes();
    name[name.len().saturating_sub(suffix.len())..].eq_ignore_ascii_case(suffix.as_bytes())
}
