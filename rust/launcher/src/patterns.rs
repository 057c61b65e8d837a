//! Patterns of paths, as far as they can be matched without asking the file system.

use std::path::{self, Component, Path, PathBuf};

use wildmatch::WildMatch;

#[derive(Clone)]
pub struct PathPatterns {
    folder: PathBuf,
    patterns: Vec<Vec<Part>>,
}

#[derive(Clone)]
enum Part {
    AnyFolders,
    Name(WildMatch),
}

impl PathPatterns {
    /// `folder` has no link in it, as it comes from the working directory.
    pub fn new(patterns: &[String], folder: &Path) -> Option<Self> {
        // There, case and the kind of slash do not count.
        if cfg!(windows) {
            return None;
        }
        let patterns = patterns.iter().map(|pattern| parts(pattern)).collect::<Option<_>>()?;
        Some(Self { folder: normal(&folder.join("."))?, patterns })
    }

    pub fn match_path(&self, path: &Path) -> Option<bool> {
        let path = normal(path)?;
        let names = path.strip_prefix(&self.folder).ok()?.iter().map(|name| name.to_str());
        let names = names.collect::<Option<Vec<_>>>()?;
        // Python follows the links of what seems to be outside the folder.
        let seems_outside = names.first().is_some_and(|name| name.starts_with(".."));
        (!seems_outside).then(|| self.patterns.iter().any(|parts| match_start(parts, &names)))
    }
}

/// `*` and `?`, without Python's `[abc]`.
pub fn wildcard(pattern: &str) -> Option<WildMatch> {
    (!pattern.contains('[')).then(|| WildMatch::new(pattern))
}

fn parts(pattern: &str) -> Option<Vec<Part>> {
    if pattern.is_empty() || pattern.starts_with(['!', '/']) {
        return None;
    }
    let is_at_any_depth = !pattern.trim_end_matches('/').contains('/');
    let names = pattern.split('/').filter(|name| !matches!(*name, "" | "."));
    let part = |name| match name {
        "**" => Some(Part::AnyFolders),
        ".." => None,
        _ => wildcard(name).map(Part::Name),
    };
    is_at_any_depth.then_some("**").into_iter().chain(names).map(part).collect()
}

/// A folder that matches stands for all in it.
fn match_start(parts: &[Part], names: &[&str]) -> bool {
    // How many of the names the parts so far can stand for, ascending.
    let counts = parts.iter().fold(vec![0], |counts, part| match part {
        Part::AnyFolders => counts.first().map_or(Vec::new(), |least| (*least..=names.len()).collect()),
        Part::Name(pattern) => {
            let is_followed = |count: &usize| names.get(*count).is_some_and(|name| pattern.matches(name));
            counts.into_iter().filter(is_followed).map(|count| count + 1).collect()
        }
    });
    !counts.is_empty()
}

fn normal(path: &Path) -> Option<PathBuf> {
    let mut normal = PathBuf::new();
    for component in path::absolute(path).ok()?.components() {
        if component == Component::ParentDir {
            normal.pop();
        } else {
            normal.push(component);
        }
    }
    Some(normal)
}
