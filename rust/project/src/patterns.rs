//! Patterns of paths. One with an inner or leading `/` starts at a given folder, and a folder stands for all in it.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::path::{self, Component, MAIN_SEPARATOR, Path};

use crate::globs::NameGlobs;
use crate::value::Error;

/// The first two parts, which are no globs.
const ANY_FOLDERS: usize = 0;
const PARENT: usize = 1;
const ROOT: usize = 0;

/// Lists of patterns, as a trie of their parts. A path therefore costs the same however many there are.
#[derive(Default)]
pub struct PathPatterns {
    /// The names on the way to the folder, as it is written and with its links resolved.
    folder: Vec<String>,
    real_folder: Vec<String>,
    globs: NameGlobs,
    /// By a node and a part, the next node.
    edges: BTreeMap<(usize, usize), usize>,
    /// By a node, the lists with a pattern that ends there.
    ends: BTreeMap<usize, Vec<usize>>,
}

impl PathPatterns {
    pub fn new(lists: &[Vec<String>], folder: &Path) -> Result<Self, Error> {
        let real_folder = names(&folder.canonicalize().unwrap_or_else(|_| folder.into()));
        let mut this = Self { folder: names(folder), real_folder, ..Self::default() };
        let mut ids = BTreeMap::from([("**".into(), ANY_FOLDERS), ("..".into(), PARENT)]);
        for (list, pattern) in lists.iter().enumerate().flat_map(|(rank, list)| iter::repeat(rank).zip(list)) {
            let mut node = ROOT;
            for part in this.parts(&pattern.replace(MAIN_SEPARATOR, "/"))? {
                let (new_id, new_node) = (ids.len(), this.edges.len() + 1);
                let id = *ids.entry(part).or_insert(new_id);
                node = *this.edges.entry((node, id)).or_insert(new_node);
                if id == ANY_FOLDERS {
                    this.edges.insert((node, id), node);
                }
            }
            this.ends.entry(node).or_default().push(list);
        }
        this.globs = NameGlobs::new(ids.into_iter().filter(|(_, id)| *id > PARENT))?;
        Ok(this)
    }

    /// The lists with a pattern that matches `path` or a folder that it is in, in order.
    pub fn matches(&self, path: &Path) -> Vec<usize> {
        if self.ends.is_empty() {
            return Vec::new();
        }
        let step = |node: usize, part: usize| self.edges.get(&(node, part)).copied();
        // `**` can also stand for no folder.
        let with_skips = |node: usize| iter::once(node).chain(step(node, ANY_FOLDERS));
        let mut nodes: BTreeSet<_> = with_skips(ROOT).collect();
        let mut reached = nodes.clone();
        for name in self.relative(path) {
            let parts = if name == ".." { vec![PARENT] } else { self.globs.matches(&name) };
            let steps = |&node: &usize| parts.iter().chain(&[ANY_FOLDERS]).filter_map(move |&part| step(node, part));
            nodes = nodes.iter().flat_map(steps).flat_map(with_skips).collect();
            reached.extend(&nodes);
        }
        let lists: BTreeSet<_> = reached.iter().filter_map(|node| self.ends.get(node)).flatten().collect();
        lists.into_iter().copied().collect()
    }

    /// The names that lead from the folder to `path`. To another drive they lead by way of the drive's name.
    fn relative(&self, path: &Path) -> Vec<String> {
        let from = |folder: &[String], path: &Path| {
            let mut names = names(path);
            let shared = folder.iter().zip(&names).take_while(|(one, other)| one == other).count();
            names.splice(..shared, iter::repeat_n("..".into(), folder.len() - shared));
            names
        };
        let names = from(&self.folder, path);
        // Perhaps it is outside only by way of a link.
        let real = names.first().filter(|name| *name == "..").and_then(|_| path.canonicalize().ok());
        real.map_or(names, |real| from(&self.real_folder, &real))
    }

    fn parts(&self, pattern: &str) -> Result<Vec<String>, Error> {
        if pattern.starts_with('!') || pattern.trim_matches('/').is_empty() {
            return Err(Error::Value(format!("'{pattern}' is no pattern of paths; none is empty or starts with !")));
        }
        // `/gen` starts at the folder, and `/home/me/gen` at the root.
        let has_a_parent = || pattern.rsplit_once('/').is_some_and(|(parent, _)| Path::new(parent).exists());
        if Path::new(pattern).is_absolute() && (cfg!(windows) || has_a_parent()) {
            return Ok(self.relative(pattern.as_ref()));
        }
        let at_any_depth = (!pattern.trim_end_matches('/').contains('/')).then_some("**");
        let parts = pattern.split('/').filter(|part| !matches!(*part, "" | "."));
        Ok(at_any_depth.into_iter().chain(parts).map(folded).collect())
    }
}

/// Those on the way to `path`, from its drive or the root.
fn names(path: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for component in path::absolute(path).unwrap_or_default().components() {
        let name = folded(&component.as_os_str().to_string_lossy());
        match component {
            Component::Prefix(_) => names.push(name.replace(r"\\?\unc", r"\").replace(r"\\?\", "")),
            Component::Normal(_) => names.push(name),
            Component::ParentDir => drop(names.pop()),
            Component::RootDir | Component::CurDir => {}
        }
    }
    names
}

fn folded(name: &str) -> String {
    if cfg!(windows) { name.to_lowercase() } else { name.into() }
}
