//! The tree of plain data that a reflection is. docs/reflection.md describes its fields.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    /// Finite, as in JSON.
    Float(f64),
    Text(Cow<'static, str>),
    List(Vec<Value>),
    Record(Vec<(&'static str, Value)>),
}

impl Value {
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }
}

/// `record! { field: value, … }`, where each value converts into a [`Value`].
macro_rules! record {
    ($($field:ident: $value:expr),* $(,)?) => {
        $crate::Value::Record(vec![$((stringify!($field), $value.into())),*])
    };
}

macro_rules! conversions {
    ($($value:ident: $ty:ty => $converted:expr,)+) => {$(
        impl From<$ty> for Value {
            fn from($value: $ty) -> Self {
                $converted
            }
        }
    )+};
}

conversions! {
    value: bool => Self::Bool(value),
    value: u32 => Self::Unsigned(value.into()),
    value: u64 => Self::Unsigned(value),
    value: i64 => Self::Signed(value),
    value: usize => Self::Unsigned(value as u64),
    value: f64 => if value.is_finite() { Self::Float(value) } else { value.to_string().to_lowercase().into() },
    value: &'static str => Self::Text(value.into()),
    value: String => Self::Text(value.into()),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(values: Vec<T>) -> Self {
        Self::List(values.into_iter().map(Into::into).collect())
    }
}
