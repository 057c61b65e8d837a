//! Wildcards in an argument, which no shell on Windows expands. They follow its conventions on every system.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::mem;
use std::path::{self, Component, Path, PathBuf};

use crate::config::Config;
use crate::folders::{has_suffix, walk};
use crate::globs::NameGlobs;
use crate::value::Error;

/// The paths that `argument` stands for, sorted. One that exists or has no `*` or `?` stands for itself. A folder that
/// cannot be read might hold a match, so it is an error unless `config` excludes it. One that matches stands for
/// the files with `suffixes` in it, so those are left out.
pub fn expand_wildcards(argument: &Path, config: &Config, suffixes: &[impl AsRef<str>]) -> Result<Vec<PathBuf>, Error> {
    if !argument.components().any(has_wildcard) || argument.symlink_metadata().is_ok() {
        return Ok(vec![argument.into()]);
    }
    let is_absent = |error: &io::Error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    let fail = |folder: &Path, error: io::Error| match is_absent(&error) || config.is_excluded(folder) {
        true => Ok(()),
        false => Err(Error::Value(format!("{}: {error}", folder.display()))),
    };
    let (mut paths, mut parts) = (BTreeSet::from([PathBuf::new()]), argument.components().peekable());
    let mut at_any_depth = false;
    while let Some(part) = parts.next() {
        let text = part.as_os_str().to_string_lossy();
        // `**.spv` is `**/*.spv`.
        at_any_depth |= text.starts_with("**");
        if text == "**" && parts.peek().is_some() {
            continue;
        }
        if !has_wildcard(part) && !at_any_depth {
            paths = paths.iter().map(|path| path.join(part)).collect();
            continue;
        }
        // On Windows `*.*` also matches a name without a dot, and `[` starts no class.
        let glob = if text == "*.*" { "*".into() } else { text.to_lowercase().replace('[', "[[]") };
        let glob = NameGlobs::new([(glob, 0)].into_iter())?;
        for folder in mem::take(&mut paths) {
            let root = if folder.as_os_str().is_empty() { Path::new(".") } else { &folder };
            walk(root, fail, |path, _| {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let is_match = !glob.matches(&name.to_lowercase()).is_empty();
                paths.extend(is_match.then(|| folder.join(path.strip_prefix(root).unwrap_or(&path))));
                Ok(at_any_depth)
            })?;
        }
        at_any_depth = false;
    }
    let wants_folders = argument.to_string_lossy().ends_with(path::is_separator);
    // One that cannot be looked at stays, so that reading it is an error.
    paths.retain(|path| match path.symlink_metadata() {
        Ok(_) => !wants_folders || path.is_dir(),
        Err(error) => !is_absent(&error),
    });
    if paths.is_empty() {
        return Err(Error::Value("no file matches".into()));
    }
    let is_in_its_walk = |path: &Path| match path.is_dir() {
        true => !path.is_symlink(),
        false => suffixes.iter().any(|suffix| has_suffix(path, suffix.as_ref())),
    };
    // What is in a folder sorts right after it.
    let mut outermost: Option<PathBuf> = None;
    paths.retain(|path| match &outermost {
        Some(folder) if path.starts_with(folder) => !is_in_its_walk(path),
        _ => {
            outermost = Some(path.clone());
            true
        }
    });
    // A bare `-` would be standard input.
    Ok(paths.into_iter().map(|path| if path == Path::new("-") { Path::new(".").join(path) } else { path }).collect())
}

/// The `?` of a prefix such as `\\?\C:` is none.
fn has_wildcard(part: Component) -> bool {
    matches!(part, Component::Normal(name) if name.as_encoded_bytes().iter().any(|byte| b"*?".contains(byte)))
}
