//! Gives numbers to the ids of a text.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashMapExt};

use super::lexer::Lexer;
use crate::id_map::IdMap;
use crate::number;

/// Ids are numbered from 1 in the order of the module's words, around those that keep their own number.
pub struct Ids<'a> {
    by_name: HashMap<&'a [u8], u32>,
    /// Most names are short decimals, which an array finds faster than hashing does. Zero marks a new one.
    by_decimal_name: IdMap<u32>,
    /// Each id with its first spelling.
    names: Vec<(u32, &'a [u8])>,
    preserved: Option<IdMap<bool>>,
    last_assigned: u32,
    bound: u32,
}

impl<'a> Ids<'a> {
    pub fn new(text: &'a [u8], preserve_numeric: bool, dense_limit: usize) -> Self {
        Self {
            by_name: HashMap::with_capacity((text.len() / 256).min(4096)),
            by_decimal_name: IdMap::new(dense_limit),
            names: Vec::new(),
            preserved: preserve_numeric.then(|| numeric_ids(text, dense_limit)),
            last_assigned: 0,
            bound: 1,
        }
    }

    /// The id called `name`, or `None` if that is not a valid name.
    #[inline]
    pub fn resolve(&mut self, name: &'a [u8]) -> Option<u32> {
        let id = if self.preserved.is_some()
            && name.first()?.is_ascii_digit()
            && let Some(id) = number::parse_word(name)
        {
            self.bound = self.bound.max(id.wrapping_add(1));
            return Some(id);
        } else if let Some(decimal) = short_decimal(name) {
            let slot = self.by_decimal_name.slot(decimal);
            if *slot != 0 {
                return Some(*slot);
            }
            *slot = next_free(self.last_assigned, self.preserved.as_ref());
            *slot
        } else {
            match self.by_name.entry(name) {
                Entry::Occupied(known) => return Some(*known.get()),
                Entry::Vacant(_) if !is_valid(name) => return None,
                Entry::Vacant(slot) => *slot.insert(next_free(self.last_assigned, self.preserved.as_ref())),
            }
        };
        self.last_assigned = id;
        self.bound = self.bound.max(id + 1);
        self.names.push((id, name));
        Some(id)
    }

    pub fn bound(&self) -> u32 {
        self.bound
    }

    /// Every id that did not keep its own number, with its name.
    pub fn names(&self) -> impl Iterator<Item = (u32, String)> {
        self.names.iter().map(|(id, name)| (*id, String::from_utf8_lossy(name).into_owned()))
    }
}

#[inline]
fn short_decimal(name: &[u8]) -> Option<u32> {
    if !matches!(name, [b'1'..=b'9', ..]) || name.len() > 9 {
        return None;
    }
    name.iter().try_fold(0, |sum, digit| digit.is_ascii_digit().then(|| sum * 10 + u32::from(digit - b'0')))
}

fn is_valid(name: &[u8]) -> bool {
    !name.is_empty() && name.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
}

#[inline]
fn next_free(last: u32, preserved: Option<&IdMap<bool>>) -> u32 {
    let mut id = last + 1;
    while preserved.is_some_and(|preserved| preserved.get(id)) {
        id += 1;
    }
    id
}

fn numeric_ids(text: &[u8], dense_limit: usize) -> IdMap<bool> {
    let mut ids = IdMap::new(dense_limit);
    let mut lexer = Lexer::new(text);
    while !lexer.peek().text.is_empty() {
        if let Some(id) = lexer.advance().text.strip_prefix(b"%").and_then(number::parse_word) {
            *ids.slot(id) = true;
        }
    }
    ids
}
