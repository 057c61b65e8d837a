//! The tree of plain data that a reflection is. docs/reflection.md describes its fields.
//!
//! All values are in one array and all text in another, as allocating each on its own takes longer than finding it.

use std::cell::RefCell;
use std::ops::Range;

use smallvec::SmallVec;

/// The class that a record is an object of, by its name in Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Argument,
    Descriptor,
    EntryPoint,
    ExecutionMode,
    PushConstantBlock,
    Reflection,
    ShaderRecord,
    SpecializationConstant,
    Symbol,
    // The last, for `COUNT`.
    Variable,
}

impl Class {
    pub const COUNT: usize = Self::Variable as usize + 1;
}

/// A list of the root, whose items several entry points can refer to.
#[derive(Clone, Copy, Debug)]
pub enum Table {
    Variables,
    Descriptors,
    PushConstants,
}

impl Table {
    /// The root's field for each.
    pub const FIELDS: [&'static str; 3] = ["variables", "descriptors", "push_constants"];
}

#[derive(Debug)]
pub struct Shape {
    /// `None` within the table of types.
    pub class: Option<Class>,
    pub fields: &'static [&'static str],
}

impl Shape {
    pub fn index_of(&self, field: &str) -> Option<usize> {
        self.fields.iter().position(|own| *own == field)
    }
}

/// A part of one of the tree's arrays.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub shape: &'static Shape,
    start: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    Null,
    Bool(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    /// Text that does not come from the module.
    Name(&'static str),
    Text(Span),
    List(Span),
    Record(Record),
    /// An index into the root's `types`.
    Type(usize),
    Item(Table, usize),
}

#[derive(Debug)]
pub struct Tree {
    values: Vec<Value>,
    text: Vec<u8>,
    pub root: Record,
}

impl Tree {
    /// It need not be UTF-8.
    #[inline]
    pub fn text(&self, span: Span) -> &[u8] {
        &self.text[span.range()]
    }

    #[inline]
    pub fn items(&self, list: Span) -> &[Value] {
        &self.values[list.range()]
    }

    pub fn fields(&self, Record { shape, start }: Record) -> impl Iterator<Item = (&'static str, Value)> {
        shape.fields.iter().copied().zip(self.values[start..].iter().copied())
    }

    pub fn field(&self, record: Record, name: &str) -> Option<Value> {
        record.shape.index_of(name).map(|index| self.field_at(record, index))
    }

    /// `index` is one of the record's shape.
    #[inline]
    pub fn field_at(&self, record: Record, index: usize) -> Value {
        self.values[record.start + index]
    }
}

/// Parts are added before what holds them.
pub(super) struct Builder {
    values: RefCell<Vec<Value>>,
    text: RefCell<Vec<u8>>,
}

#[inline]
fn append<T: Copy>(all: &RefCell<Vec<T>>, items: &[T]) -> Span {
    let mut all = all.borrow_mut();
    all.extend_from_slice(items);
    Span { start: all.len() - items.len(), end: all.len() }
}

impl Builder {
    /// With room for most shaders.
    pub(super) fn new() -> Self {
        Self { values: Vec::with_capacity(512).into(), text: Vec::with_capacity(512).into() }
    }

    pub(super) fn text(&self, bytes: &[u8]) -> Value {
        Value::Text(append(&self.text, bytes))
    }

    /// Use [`record!`], which gives each field its value.
    #[inline]
    pub(super) fn record(&self, shape: &'static Shape, values: &[Value]) -> Record {
        Record { shape, start: append(&self.values, values).start }
    }

    pub(super) fn slice(&self, items: &[Value]) -> Value {
        Value::List(append(&self.values, items))
    }

    /// For items that add no list or record of their own.
    pub(super) fn list(&self, items: impl IntoIterator<Item: Into<Value>>) -> Value {
        let mut values = self.values.borrow_mut();
        let start = values.len();
        values.extend(items.into_iter().map(Into::into));
        Value::List(Span { start, end: values.len() })
    }

    pub(super) fn try_list<T: Into<Value>, E>(&self, items: impl Iterator<Item = Result<T, E>>) -> Result<Value, E> {
        // They are gathered first, as each can add parts of its own.
        let mut gathered = SmallVec::<[Value; 16]>::new();
        for item in items {
            gathered.push(item?.into());
        }
        Ok(self.slice(&gathered))
    }

    pub(super) fn finish(&self, root: Record) -> Tree {
        Tree { values: self.values.take(), text: self.text.take(), root }
    }
}

/// `record!(builder, Class { field: value, … })`, where each value converts into a [`Value`]. The class is optional.
macro_rules! record {
    ($builder:expr, $($class:ident)? { $($field:ident: $value:expr),* $(,)? }) => {{
        static SHAPE: $crate::tree::Shape = $crate::tree::Shape {
            class: [$(Some($crate::tree::Class::$class),)? None][0],
            fields: &[$(stringify!($field)),*],
        };
        $builder.record(&SHAPE, &[$($value.into()),*])
    }};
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
    value: f64 => Self::Float(value),
    value: &'static str => Self::Name(value),
    value: Record => Self::Record(value),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
