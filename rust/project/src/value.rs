//! The value of a setting, whether a flag, a key or a keyword gave it, and the check of its type.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use spvcheck_engine::{Kind, Setting};
use toml::de::DeValue;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Boolean(bool),
    Integer(i128),
    Float(f64),
    /// It may be a path, and so need not be Unicode.
    Text(OsString),
    List(Vec<Value>),
    Table(Vec<(Value, Value)>),
    /// What no setting takes, as it is written.
    Other(String),
}

/// What is wrong with a setting.
#[derive(Debug)]
pub enum Error {
    Type(String),
    Value(String),
    /// What a name should stand for, the name, and the names that there are.
    Unknown(String, String, Vec<String>),
}

impl Value {
    /// The value in the one form that its kind has from here on. Paths in it are relative to `folder`.
    pub(crate) fn checked(self, setting: &Setting, folder: &Path) -> Result<Self, Error> {
        let name = setting.name;
        let expected = |what: &str| Error::Type(format!("{name} must be {what}, not {self}"));
        Ok(match (setting.kind, &self) {
            // Truth is not enough: the string "false" would turn a check off.
            (Kind::Boolean(_) | Kind::Switch(..), value) => match value {
                Self::Boolean(true) | Self::Integer(1) | Self::Float(1.0) => Self::Boolean(true),
                Self::Boolean(false) | Self::Integer(0) | Self::Float(0.0) => Self::Boolean(false),
                _ => return Err(expected("True or False")),
            },
            (Kind::Integer { least, most, .. }, _) => Self::Integer(self.between(name, least.into(), most.into())?),
            (Kind::Layout(_), _) => self.layout(name)?,
            (Kind::Assignments, Self::Table(_)) | (Kind::Text, Self::Text(_)) | (Kind::Assumptions, _) => self,
            (Kind::Assignments, _) => return Err(expected("a table of values")),
            (Kind::Text, Self::Integer(number)) => Self::Text(number.to_string().into()),
            (Kind::File, Self::Text(path)) => Self::Text(folder.join(path).into()),
            (Kind::Text | Kind::File, _) => return Err(expected("a string")),
            (Kind::Rules(_), _) => comma_separated(&self.texts(name, "rule names")?),
            (Kind::Names, _) => comma_separated(&self.texts(name, "names")?),
            (Kind::Patterns, _) => self.texts(name, "patterns")?.into_iter().map(|it| Self::Text(it.into())).collect(),
            (Kind::Folders, _) => self.items().iter().map(|it| it.folder(name, folder)).collect::<Result<_, _>>()?,
        })
    }

    /// One value stands for a list of one.
    pub(crate) fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    pub(crate) fn text(&self) -> Option<String> {
        if let Self::Text(text) = self { Some(text.to_string_lossy().into()) } else { None }
    }

    pub(crate) fn texts(&self, name: &str, of_what: &str) -> Result<Vec<String>, Error> {
        let texts = self.items().iter().map(Self::text).collect::<Option<_>>();
        texts.ok_or_else(|| Error::Type(format!("{name} must be a string or a list of {of_what}, not {self}")))
    }

    fn between(&self, name: &str, least: i128, most: i128) -> Result<i128, Error> {
        match *self {
            Self::Integer(number) if (least..=most).contains(&number) => Ok(number),
            Self::Integer(_) => Err(Error::Value(format!("{name} must be between {least} and {most}, not {self}"))),
            _ => Err(Error::Type(format!("{name} must be an integer, not {self}"))),
        }
    }

    /// A pair, from a pair or from "SIZE:ALIGN".
    fn layout(&self, name: &str) -> Result<Self, Error> {
        let mistake = || format!("{name} must be a size and an alignment, such as '32:16', not {self}");
        let numbers = |text: &str| text.split(':').map(|part| part.parse().ok().map(Self::Integer)).collect();
        let pair: Option<Vec<_>> = match self {
            Self::Text(text) => text.to_str().and_then(numbers),
            Self::List(items) if items.len() == 2 => Some(items.clone()),
            _ => return Err(Error::Type(mistake())),
        };
        let Some([size, alignment]) = pair.as_deref() else { return Err(Error::Value(mistake())) };
        let size = size.between(&format!("the size in {name}"), 1, u32::MAX.into())?;
        let alignment = alignment.between(&format!("the alignment in {name}"), 1, u32::MAX.into())?;
        if alignment.count_ones() != 1 {
            return Err(Error::Value(format!("the alignment in {name} must be a power of two, not {alignment}")));
        }
        Ok(Self::List(vec![Self::Integer(size), Self::Integer(alignment)]))
    }

    /// An absolute path, on any system, may be a folder of the machine that compiled the shaders.
    fn folder(&self, name: &str, start: &Path) -> Result<Self, Error> {
        match self {
            Self::Text(path) if matches!(path.as_encoded_bytes(), [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]) => {
                Ok(self.clone())
            }
            Self::Text(path) if start.join(path).is_dir() => Ok(Self::Text(start.join(path).into())),
            _ => Err(Error::Value(format!("the {} {self} is not a directory", name.replace('_', " ")))),
        }
    }
}

fn comma_separated(texts: &[String]) -> Value {
    texts.iter().flat_map(|text| text.split(',')).map(|name| Value::Text(name.trim().into())).collect()
}

impl From<&DeValue<'_>> for Value {
    /// The parser bounds the depth of the recursion.
    fn from(value: &DeValue<'_>) -> Self {
        match value {
            DeValue::Boolean(truth) => Self::Boolean(*truth),
            DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| Self::Other(number.to_string()), Self::Integer),
            DeValue::Float(number) => Self::Float(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::String(text) => Self::Text((**text).into()),
            DeValue::Datetime(moment) => Self::Other(moment.to_string()),
            DeValue::Array(items) => items.iter().map(|item| item.get_ref().into()).collect(),
            DeValue::Table(table) => {
                let mut pairs: Vec<_> = table.iter().collect();
                pairs.sort_by_key(|(key, _)| key.span().start);
                let pairs =
                    pairs.iter().map(|(key, item)| (Self::Text((**key.get_ref()).into()), item.get_ref().into()));
                Self::Table(pairs.collect())
            }
        }
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        Self::List(items.into_iter().collect())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boolean(truth) => write!(f, "{truth}"),
            Self::Integer(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "'{}'", text.display()),
            Self::List(items) => write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Self::Table(_) => f.write_str("a table"),
            Self::Other(text) => f.write_str(text),
        }
    }
}
