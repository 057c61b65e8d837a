//! Reads `[tool.spvcheck]` from the nearest pyproject.toml that has it.

use std::io::ErrorKind;
use std::path::Path;
use std::{env, fs, iter};

use toml_edit::visit::Visit;
use toml_edit::{Datetime, Formatted, ImDocument, Item, TableLike};

use crate::patterns::PathPatterns;
use crate::request::{Layer, Request, Value};
use crate::setting::Setting;

/// No project's file comes near this.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Config {
    table: Layer,
    overrides: Vec<(PathPatterns, Layer)>,
}

pub fn read() -> Option<Config> {
    for folder in env::current_dir().ok()?.ancestors() {
        let path = folder.join("pyproject.toml");
        // A broken link is an error, not an absent file.
        if fs::symlink_metadata(&path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            continue;
        }
        fs::metadata(&path).ok().filter(|about| about.is_file() && about.len() <= MOST_BYTES)?;
        let document = ImDocument::parse(fs::read_to_string(&path).ok()?).ok()?;
        let mut dates = Dates::default();
        dates.visit_table(document.as_table());
        if dates.are_doubtful {
            return None;
        }
        let mut table = Some(document.as_item());
        for name in ["tool", "spvcheck"] {
            let outer = table.and_then(Item::as_table_like);
            if outer.is_some_and(|outer| outer.iter().any(|(key, _)| key != name && key.to_lowercase() == name)) {
                return None;
            }
            table = outer.and_then(|outer| outer.get(name));
        }
        if let Some(table) = table {
            return Config::of(table.as_table_like()?, folder);
        }
    }
    Some(Config::default())
}

impl Config {
    fn of(table: &dyn TableLike, folder: &Path) -> Option<Self> {
        // Only --pipeline reads the pipelines.
        let table_layer = layer(table, folder, &["overrides", "pipelines"])?;
        let mut config = Self { table: table_layer, overrides: Vec::new() };
        for each in table.get("overrides").map_or(Some(Vec::new()), tables)? {
            let (paths, settings) = (value(each.get("paths")?)?, layer(each, folder, &["paths"])?);
            let paths = paths.list().filter(|patterns| !patterns.is_empty())?;
            if settings.settings.iter().any(|(setting, _)| setting.is_for_a_whole_run()) {
                return None;
            }
            // Python refuses a mistake in one that applies to no file, too.
            Request::of([&settings])?;
            config.overrides.push((PathPatterns::new(paths, folder)?, settings));
        }
        Some(config)
    }

    /// Which of the overrides apply to a file.
    pub fn overrides_of(&self, path: &Path) -> Option<Vec<bool>> {
        self.overrides.iter().map(|(patterns, _)| patterns.match_path(path)).collect()
    }

    pub fn layers(&self, applying: &[bool]) -> impl Iterator<Item = &Layer> {
        let overrides = self.overrides.iter().zip(applying).filter(|(_, applies)| **applies);
        iter::once(&self.table).chain(overrides.map(|((_, layer), _)| layer))
    }
}

fn tables(item: &Item) -> Option<Vec<&dyn TableLike>> {
    match item {
        Item::ArrayOfTables(tables) => Some(tables.iter().map(|table| table as &dyn TableLike).collect()),
        _ => item.as_array()?.iter().map(|inline| Some(inline.as_inline_table()? as &dyn TableLike)).collect(),
    }
}

fn layer(table: &dyn TableLike, folder: &Path, other_keys: &[&str]) -> Option<Layer> {
    let (mut names, mut settings) = (Vec::new(), Vec::new());
    for (key, item) in table.iter().filter(|(key, _)| !other_keys.contains(key)) {
        let name = key.replace('_', "-");
        if names.contains(&name) {
            return None;
        }
        settings.push((Setting::named(&name)?, value(item)?));
        names.push(name);
    }
    Some(Layer { folder: folder.into(), settings })
}

fn value(item: &Item) -> Option<Value> {
    use toml_edit::Value as Toml;
    Some(match item.as_value()? {
        Toml::Boolean(truth) => Value::Boolean(*truth.value()),
        Toml::Integer(number) => Value::Number(*number.value()),
        Toml::String(text) => Value::Text(text.value().clone()),
        Toml::Array(texts) => {
            Value::List(texts.iter().map(|text| text.as_str().map(String::from)).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

/// Finds what TOML allows and Python cannot hold: the year 0 and leap seconds.
#[derive(Default)]
struct Dates {
    are_doubtful: bool,
}

impl Visit<'_> for Dates {
    fn visit_datetime(&mut self, node: &Formatted<Datetime>) {
        let Datetime { date, time, .. } = node.value();
        self.are_doubtful |= date.is_some_and(|date| date.year == 0) || time.is_some_and(|time| time.second > 59);
    }
}
