//! Checks the files that a command line names, if it asks for nothing that only Python knows.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use spvcheck_engine::{Kind, Setting, Settings, Validator};
use spvcheck_project::outcome::{self, Outcome};
use spvcheck_project::parallel::{self, BYTES_PER_FILE};
use spvcheck_project::{
    Arguments, Config, Layer, SUFFIXES, Value, config_files, expand_wildcards, files_in, target_in_toml,
};

use crate::table::{COMMANDS, DEFAULT_TARGET, SILENT_FORMATS, TARGETS};

pub struct Checked {
    pub clean: usize,
    /// The files that Python has to read, in order.
    pub others: Vec<PathBuf>,
}

pub fn check(arguments: &[OsString]) -> Option<Checked> {
    arguments.first().filter(|word| !COMMANDS.iter().any(|command| word == command))?;
    let Arguments { paths, flags, reads_config, .. } = Arguments::parse(arguments)?;
    let mut config = if reads_config { read_config()? } else { Config::default() };
    // Python also refuses a mistake that a later layer hides, or that applies to no file.
    let configured = config.overrides.iter().chain([&config.table]).flat_map(Layer::entries);
    configured.chain(flags.clone()).all(|(setting, value)| is_known(setting, &value)).then_some(())?;
    let flags = Layer::new(flags, Path::new("")).ok()?;
    config.exclude(&flags, Path::new(".")).ok()?;
    let settings_with = |overrides: &[usize]| {
        let overrides = overrides.iter().map(|rank| &config.overrides[*rank]);
        Layer::merged([&config.table].into_iter().chain(overrides).chain([&flags]))
    };
    let (run, paths) = (settings_with(&[]), find(&paths, &config)?);
    // A terminal gets a progress bar and a summary for several modules, and a hint if no target was chosen.
    let is_quiet = run.get("quiet") == Some(&Value::Boolean(true));
    if !is_quiet && (paths.len() > 1 || run.get("env").is_none()) && io::stderr().is_terminal() {
        return None;
    }
    let threads = if let Some(&Value::Integer(jobs)) = run.get("jobs") { Some(jobs as usize) } else { None };
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (rank, path) in paths.iter().enumerate() {
        groups.entry(config.overrides_of(path)).or_default().push(rank);
    }
    let mut others = BTreeSet::<usize>::new();
    for (overrides, ranks) in groups {
        let validator = validator(&settings_with(&overrides))?;
        let is_clean = |rank: usize| matches!(outcome::of_file(&validator, &paths[rank]), (Outcome::Clean, _));
        let unclean = |&rank: &usize| (!is_clean(rank)).then_some(rank);
        others.extend(parallel::map(&ranks, ranks.len() * BYTES_PER_FILE, threads, || false, unclean).iter().flatten());
    }
    Some(Checked {
        clean: paths.len() - others.len(),
        others: others.iter().map(|&rank| paths[rank].clone()).collect(),
    })
}

/// Python reads the encodings other than UTF-8.
fn read_config() -> Option<Config> {
    for path in config_files(Path::new(".")) {
        path.metadata().ok().filter(|about| about.len() <= spvcheck_binary::MAX_BYTES as u64)?;
        if let Some(config) = Config::parse(&fs::read_to_string(&path).ok()?, &path).ok()? {
            return Some(config);
        }
    }
    Some(Config::default())
}

/// Whether a clean run does all that the setting asks.
fn is_known(setting: &Setting, value: &Value) -> bool {
    match (setting.name, setting.kind) {
        ("env", _) => target(value).is_some(),
        ("format", _) => SILENT_FORMATS.iter().any(|name| *value == Value::Text(name.into())),
        ("exclude" | "source_root" | "quiet" | "jobs", _) => true,
        (_, Kind::Boolean(Some(_)) | Kind::Integer { set: Some(_), .. }) => true,
        (_, kind) => matches!(kind, Kind::Switch(..) | Kind::Layout(_) | Kind::Rules(_)),
    }
}

fn target(name: &Value) -> Option<&'static str> {
    TARGETS.iter().find(|(known, _)| *name == Value::Text(known.into())).map(|(_, description)| *description)
}

fn validator(layer: &Layer) -> Option<Validator> {
    let mut settings = target_in_toml(target(layer.get("env").unwrap_or(&Value::Text(DEFAULT_TARGET.into())))?)?;
    layer.apply(&mut settings);
    // One finding is enough to hand a file over.
    Some(spvcheck_rules::validator(Settings { max_errors: 1, ..settings }))
}

/// Only regular files: reading anything else could consume it, or block.
fn find(arguments: &[PathBuf], config: &Config) -> Option<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for argument in arguments {
        let (mut named, before) = (expand_wildcards(argument, config, SUFFIXES).ok()?, paths.len());
        named.retain(|path| !config.is_excluded(path));
        for path in &named {
            let about = path.metadata().ok()?;
            // Outside Linux, opening these shares the position in the file with a stream that Python would read.
            let is_stream = path.starts_with("/dev/fd") || path.starts_with("/dev/stdin");
            if about.is_dir() {
                paths.extend(files_in(path, |_, error| Err(error), |it| Ok(config.is_excluded(it)), SUFFIXES).ok()?);
            } else {
                (about.is_file() && !is_stream).then(|| paths.push(path.into()))?;
            }
        }
        (named.is_empty() || paths.len() > before).then_some(())?;
    }
    Some(paths)
}
