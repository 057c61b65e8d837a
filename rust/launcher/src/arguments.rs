//! Reads a command line, but only in spellings that Python's parser is sure to read the same way.

use std::ffi::OsString;
use std::path::Path;

use crate::request::{Layer, Value};
use crate::setting::Setting;
use crate::table::COMMANDS;

pub struct Arguments<'a> {
    pub paths: Vec<&'a Path>,
    pub flags: Layer,
    pub reads_config: bool,
}

impl<'a> Arguments<'a> {
    pub fn parse(words: &'a [OsString]) -> Option<Self> {
        let names_a_file_of_arguments = |word: &OsString| word.as_encoded_bytes().starts_with(b"@");
        let is_command = |word: &OsString| COMMANDS.iter().any(|command| word == command);
        if is_command(words.first()?) || words.iter().any(names_a_file_of_arguments) {
            return None;
        }
        let mut arguments = Self { paths: Vec::new(), flags: Layer::default(), reads_config: true };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            if !word.as_encoded_bytes().starts_with(b"-") {
                arguments.paths.push(word.as_ref());
                continue;
            }
            match word.to_str()? {
                "--" => arguments.paths.extend(words.by_ref().map(Path::new)),
                "--no-config" => arguments.reads_config = false,
                "--color" | "--no-color" => {}
                flag => arguments.flags.settings.push(setting(flag, || words.next()?.to_str())?),
            }
        }
        let reads_standard_input = arguments.paths.is_empty() || arguments.paths.contains(&Path::new("-"));
        (!reads_standard_input).then_some(arguments)
    }
}

fn setting<'a>(flag: &'a str, next_word: impl FnOnce() -> Option<&'a str>) -> Option<(Setting, Value)> {
    let (name, attached) = match (flag, flag.strip_prefix("-j")) {
        ("-q", _) => ("quiet", None),
        (_, Some(count)) => ("jobs", Some(count).filter(|count| !count.is_empty())),
        _ => {
            let long = flag.strip_prefix("--")?;
            long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)))
        }
    };
    let setting = Setting::named(name)?;
    let text = || attached.or_else(next_word).filter(|text| !text.starts_with('-'));
    let value = match setting {
        Setting::Switch(_) | Setting::Level(_) | Setting::Quiet => {
            attached.is_none().then_some(Value::Boolean(true))?
        }
        Setting::Limit(_) | Setting::MaxErrors | Setting::Jobs => {
            Value::Number(text().filter(|digits| digits.len() <= MOST_DIGITS)?.parse::<u32>().ok()?.into())
        }
        Setting::Descriptors(_) | Setting::Target | Setting::Format | Setting::Exclude | Setting::SourceRoot => {
            Value::Text(text()?.into())
        }
        Setting::Ignore => Value::List(text()?.split(',').map(String::from).collect()),
    };
    Some((setting, value))
}

/// Python refuses a number with thousands of leading zeros.
const MOST_DIGITS: usize = 10;
