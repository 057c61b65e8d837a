//! Finds the files in a folder.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Those of the files that are taken for modules.
pub const SUFFIXES: &[&str] = &[".spv", ".spvasm"];

/// The files with one of `suffixes` in any letter case, sorted. Links to folders are not followed, as they can form
/// cycles. `fail` is told of each folder that cannot be read. An error of either function ends the walk.
pub fn files_in<E>(
    root: &Path,
    mut fail: impl FnMut(&Path, io::Error) -> Result<(), E>,
    mut is_excluded: impl FnMut(&Path) -> Result<bool, E>,
    suffixes: &[impl AsRef<str>],
) -> Result<Vec<PathBuf>, E> {
    let (mut paths, mut walk) = (Vec::new(), WalkDir::new(root).min_depth(1).into_iter());
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let folder = error.path().unwrap_or(root).to_owned();
                fail(&folder, error.into_io_error().unwrap_or(io::ErrorKind::Other.into()))?;
                continue;
            }
        };
        let (kind, path) = (entry.file_type(), entry.into_path());
        if kind.is_dir() {
            if is_excluded(&path)? {
                walk.skip_current_dir();
            }
        } else if suffixes.iter().any(|suffix| has_suffix(&path, suffix.as_ref())) && !is_excluded(&path)? {
            // A broken link is worth an error. A pipe would block.
            if kind.is_file() || path.is_file() || !path.exists() {
                paths.push(path);
            }
        }
    }
    paths.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    Ok(paths)
}

fn has_suffix(path: &Path, suffix: &str) -> bool {
    let name = path.as_os_str().as_encoded_bytes();
    name[name.len().saturating_sub(suffix.len())..].eq_ignore_ascii_case(suffix.as_bytes())
}
