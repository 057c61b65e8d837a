//! Wildcards in an argument, which no shell on Windows expands. They follow its conventions on every system.

use std::collections::BTreeSet;
use std::io::ErrorKind::{NotADirectory, NotFound};
use std::path::{self, Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::globs::NameGlobs;
use crate::value::Error;

/// The paths that `argument` stands for, sorted. One that exists or has no `*` or `?` stands for itself.
pub fn expand_wildcards(argument: &Path) -> Result<Vec<PathBuf>, Error> {
    if !argument.components().any(has_wildcard) || argument.symlink_metadata().is_ok() {
        return Ok(vec![argument.into()]);
    }
    let (mut paths, mut parts) = (BTreeSet::from([PathBuf::new()]), argument.components().peekable());
    while let Some(part) = parts.next() {
        let text = part.as_os_str().to_string_lossy();
        if !has_wildcard(part) {
            paths = paths.iter().map(|path| path.join(part)).collect();
            continue;
        }
        // `**.spv` is `**/*.spv`.
        if text.starts_with("**") {
            paths.append(&mut entries(&paths, usize::MAX, |entry| entry.file_type().is_dir())?);
        }
        if text == "**" && parts.peek().is_some() {
            continue;
        }
        // On Windows `*.*` also matches a name without a dot, and `[` starts no class.
        let glob = if text == "*.*" { "*".into() } else { text.to_lowercase().replace('[', "[[]") };
        let glob = NameGlobs::new([(glob, 0)].into_iter())?;
        let matches = |name: &str| !glob.matches(&name.to_lowercase()).is_empty();
        paths = entries(&paths, 1, |entry| matches(&entry.file_name().to_string_lossy()))?;
    }
    let wants_folders = argument.to_string_lossy().ends_with(path::is_separator);
    paths.retain(|path| if wants_folders { path.is_dir() } else { path.symlink_metadata().is_ok() });
    if paths.is_empty() {
        return Err(Error::Value("no file matches".into()));
    }
    // A folder stands for what is in it, which sorts right after it.
    let mut paths = Vec::from_iter(paths);
    paths.dedup_by(|path, folder| path.starts_with(folder));
    // A bare `-` would be standard input.
    Ok(paths.into_iter().map(|path| if path == Path::new("-") { Path::new(".").join(path) } else { path }).collect())
}

/// The `?` of a prefix such as `\\?\C:` is none.
fn has_wildcard(part: Component) -> bool {
    matches!(part, Component::Normal(name) if name.as_encoded_bytes().iter().any(|byte| b"*?".contains(byte)))
}

/// Those that are wanted, down to `depth` in each of `folders`. One that cannot be read might hold a match, so it fails.
fn entries(
    folders: &BTreeSet<PathBuf>,
    depth: usize,
    is_wanted: impl Fn(&DirEntry) -> bool,
) -> Result<BTreeSet<PathBuf>, Error> {
    let mut found = BTreeSet::new();
    for folder in folders {
        let root = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
        for entry in WalkDir::new(root).min_depth(1).max_depth(depth) {
            match entry {
                Ok(entry) if !is_wanted(&entry) => {}
                Ok(entry) => drop(found.insert(folder.join(entry.path().strip_prefix(root).unwrap_or(entry.path())))),
                Err(error) if error.io_error().is_some_and(|it| matches!(it.kind(), NotFound | NotADirectory)) => {}
                Err(error) => return Err(Error::Value(error.to_string())),
            }
        }
    }
    Ok(found)
}
