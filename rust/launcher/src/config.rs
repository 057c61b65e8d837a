//! Reads `[tool.spvcheck]` from the nearest pyproject.toml that has it.

use std::io::ErrorKind;
use std::{env, fs};

use toml_edit::visit::Visit;
use toml_edit::{Datetime, Formatted, ImDocument, Item, TableLike};

use crate::request::{Request, Setting, Value};

/// No project's file comes near this.
const MOST_BYTES: u64 = 1 << 20;

pub fn apply(request: &mut Request) -> Option<()> {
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
            return apply_table(table.as_table_like()?, request);
        }
    }
    Some(())
}

fn apply_table(table: &dyn TableLike, request: &mut Request) -> Option<()> {
    let mut names = Vec::new();
    for (key, item) in table.iter() {
        let name = key.replace('_', "-");
        if names.contains(&name) {
            return None;
        }
        request.set(Setting::named(&name)?, value(item)?)?;
        names.push(name);
    }
    Some(())
}

fn value(item: &Item) -> Option<Value<'_>> {
    use toml_edit::Value as Toml;
    Some(match item.as_value()? {
        Toml::Boolean(truth) => Value::Boolean(*truth.value()),
        Toml::Integer(number) => Value::Number(*number.value()),
        Toml::String(text) => Value::Text(text.value()),
        Toml::Array(names) => Value::Names(names.iter().map(Toml::as_str).collect::<Option<_>>()?),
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
