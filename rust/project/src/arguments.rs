//! Reads a command line of paths and settings. Any other is for Python's parser, which also words the mistakes.

use std::ffi::OsString;
use std::path::PathBuf;

use lexopt::{Arg, Parser};
use spvcheck_engine::{Kind, Setting};

use crate::value::Value;

pub struct Arguments {
    pub paths: Vec<PathBuf>,
    pub flags: Vec<(&'static Setting, Value)>,
    pub reads_config: bool,
    pub color: Option<bool>,
}

impl Arguments {
    pub fn parse(words: &[OsString]) -> Option<Self> {
        let names_a_file_of_arguments = |word: &OsString| word.as_encoded_bytes().starts_with(b"@");
        if words.iter().any(names_a_file_of_arguments) {
            return None;
        }
        let (mut paths, mut flags, mut reads_config, mut color) = (Vec::new(), Vec::new(), true, None);
        let mut parser = Parser::from_args(words);
        while let Some(argument) = parser.next().ok()? {
            match argument {
                Arg::Value(path) if path != "-" => paths.push(path.into()),
                Arg::Long("no-config") => reads_config = false,
                Arg::Long(key @ ("color" | "no-color")) => color = Some(key == "color"),
                Arg::Long(key) => flags.push(flag(key.into(), &mut parser)?),
                Arg::Short('q') => flags.push(flag("quiet".into(), &mut parser)?),
                Arg::Short('j') => flags.push(flag("jobs".into(), &mut parser)?),
                _ => return None,
            }
        }
        (!paths.is_empty()).then_some(Self { paths, flags, reads_config, color })
    }
}

fn flag(key: String, parser: &mut Parser) -> Option<(&'static Setting, Value)> {
    let setting = Setting::with_key(&key).filter(|setting| setting.key() == key)?;
    let mut text = || parser.value().ok().filter(|text| !text.as_encoded_bytes().starts_with(b"-"));
    let value = match setting.kind {
        Kind::Boolean(_) | Kind::Switch(..) => Value::Boolean(true),
        Kind::Integer { .. } => Value::Integer(text()?.to_str()?.parse().ok()?),
        _ => Value::Text(text()?),
    };
    Some((setting, value))
}
