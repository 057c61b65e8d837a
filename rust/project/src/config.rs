//! `[tool.spvcheck]` in pyproject.toml.

use std::path::{self, Path, PathBuf};

use spvcheck_engine::{Group, Setting, all_settings};
use toml::de::{DeTable, DeValue};

use crate::layer::Layer;
use crate::patterns::PathPatterns;
use crate::value::{Error, Value};

#[derive(Default)]
pub struct Config {
    pub table: Layer,
    pub overrides: Vec<Layer>,
    /// Unchecked, as only `--pipeline` reads them.
    pub pipelines: Option<Value>,
    /// One list for each override.
    override_paths: PathPatterns,
    excluded: Vec<PathPatterns>,
}

/// The files that may hold the configuration, from the folder `start` up. The first that has the table counts.
pub fn config_files(start: &Path) -> Vec<PathBuf> {
    let Ok(start) = path::absolute(start) else { return Vec::new() };
    // A broken link is an error to report, not an absent file.
    let is_there = |path: &PathBuf| path.symlink_metadata().is_ok() && (path.is_file() || !path.exists());
    start.ancestors().map(|folder| folder.join("pyproject.toml")).filter(is_there).collect()
}

impl Config {
    /// `None` if `text`, which was read from `path`, has no such table.
    pub fn parse(text: &str, path: &Path) -> Result<Option<Self>, Error> {
        let document = DeValue::Table(DeTable::parse(text).map_err(|error| syntax_error(&error))?.into_inner());
        let mut table = &document;
        for name in ["tool", "spvcheck"] {
            let mut keys = table.as_table().into_iter().flat_map(DeTable::keys);
            table = match table.get(name) {
                Some(inner) => inner.get_ref(),
                None if keys.all(|key| !key.get_ref().eq_ignore_ascii_case(name)) => return Ok(None),
                None => return Err(Error::Value("the table's name is [tool.spvcheck], in lower case".into())),
            };
        }
        Self::of(table.into(), path.parent().unwrap_or(path)).map(Some)
    }

    fn of(table: Value, folder: &Path) -> Result<Self, Error> {
        let (table, [overrides, pipelines]) =
            read("tool.spvcheck", table, folder, ["overrides", "pipelines"], |_| true)?;
        let Value::List(overrides) = overrides.unwrap_or(Value::List(Vec::new())) else {
            return Err(Error::Type("write each override as [[tool.spvcheck.overrides]], in two brackets".into()));
        };
        let (mut config, mut lists) = (Self { pipelines, ..Self::default() }, Vec::new());
        // The output formats look for all sources in the same roots.
        let can_vary = |it: &Setting| it.group != Group::Run && it.name != "source_root";
        for each in overrides {
            let (layer, [paths]) = read("tool.spvcheck.overrides", each, folder, ["paths"], can_vary)?;
            let paths = paths.map_or(Ok(Vec::new()), |paths| paths.texts("paths", "patterns"))?;
            if paths.is_empty() {
                return Err(Error::Value("an override needs `paths`, the patterns of the files it is for".into()));
            }
            config.overrides.push(layer);
            lists.push(paths);
        }
        config.override_paths = PathPatterns::new(&lists, folder)?;
        config.exclude(&table, folder)?;
        Ok(Self { table, ..config })
    }

    /// Adds the `exclude` of a layer whose patterns start at `folder`.
    pub fn exclude(&mut self, layer: &Layer, folder: &Path) -> Result<(), Error> {
        if let Some(patterns) = layer.get("exclude") {
            self.excluded.push(PathPatterns::new(&[patterns.texts("exclude", "patterns")?], folder)?);
        }
        Ok(())
    }

    pub fn is_excluded(&self, path: &Path) -> bool {
        self.excluded.iter().any(|patterns| !patterns.matches(path).is_empty())
    }

    /// Which of the overrides apply to a file, in order.
    pub fn overrides_of(&self, path: &Path) -> Vec<usize> {
        self.override_paths.matches(path)
    }
}

/// The settings that a table `takes`, and the values of its `other_keys`.
fn read<const N: usize>(
    title: &str,
    table: Value,
    folder: &Path,
    other_keys: [&str; N],
    takes: fn(&Setting) -> bool,
) -> Result<(Layer, [Option<Value>; N]), Error> {
    let Value::Table(pairs) = table else { return Err(Error::Type(format!("{title} must be a table"))) };
    let (mut settings, mut others) = (Vec::new(), [const { None }; N]);
    for (key, value) in pairs {
        let key = key.text().unwrap_or_default();
        if let Some(setting) = Setting::with_key(&key).filter(|setting| takes(setting)) {
            settings.push((setting, value));
        } else if let Some(rank) = other_keys.iter().position(|other| *other == key) {
            others[rank] = Some(value);
        } else {
            let known = all_settings().filter(|setting| takes(setting)).map(Setting::key);
            let known = known.chain(other_keys.map(String::from)).collect();
            return Err(Error::Unknown(format!("[{title}] key"), key, known));
        }
    }
    Ok((Layer::new(settings, folder)?, others))
}

/// On one line, without the parser's excerpt.
fn syntax_error(error: &toml::de::Error) -> Error {
    let whole = error.to_string();
    Error::Value(format!("{}: {}", whole.lines().next().unwrap_or_default(), error.message()))
}
