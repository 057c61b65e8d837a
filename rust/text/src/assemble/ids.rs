//! Gives numbers to the ids of a text.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashMapExt};

use super::lexer::{Lexer, Token};
use crate::id_map::IdMap;
use crate::number;

const SHORT_NAME: usize = size_of::<u128>();

pub struct Ids<'a> {
    text: &'a [u8],
    /// Decimal names by their value, as they come nearly in order; zero marks a new one.
    decimal_names: IdMap<u32>,
    /// Most other names, padded with zeros into integers, which hash and compare without branching.
    short_names: HashMap<u128, u32>,
    long_names: HashMap<&'a [u8], u32>,
    numbers: Numbers,
}

/// Ids are numbered from 1 in the order of the module's words, around those that keep their own number.
struct Numbers {
    preserved: Option<IdMap<bool>>,
    last_assigned: u32,
    bound: u32,
}

impl<'a> Ids<'a> {
    pub fn new(text: &'a [u8], preserve_numeric: bool, dense_limit: usize) -> Self {
        let preserved = preserve_numeric.then(|| numeric_ids(text, dense_limit));
        Self {
            text,
            decimal_names: IdMap::new(dense_limit),
            short_names: HashMap::with_capacity((text.len() / 128).min(1 << 10)),
            long_names: HashMap::with_capacity((text.len() / 512).min(1 << 10)),
            numbers: Numbers { preserved, last_assigned: 0, bound: 1 },
        }
    }

    /// Numbers are preserved, and names get the ids after `last_assigned` that are not `taken`.
    pub fn after(last_assigned: u32, taken: IdMap<bool>) -> Self {
        Self { numbers: Numbers { preserved: Some(taken), last_assigned, bound: 0 }, ..Self::new(&[], false, 0) }
    }

    /// Goes on with another text, which shares the names and has a bound of its own.
    pub fn continue_in(&mut self, text: &'a [u8]) {
        (self.text, self.numbers.bound) = (text, 0);
    }

    /// The id that `token` names, or `None` if it is not a `%` and a valid name.
    #[inline]
    pub fn resolve(&mut self, token: Token<'a>) -> Option<u32> {
        let name = token.text.strip_prefix(b"%").filter(|name| !name.is_empty())?;
        if self.numbers.preserved.is_some()
            && name[0].is_ascii_digit()
            && let Some(id) = number::parse_word(name)
        {
            self.numbers.bound = self.numbers.bound.max(id.wrapping_add(1));
            return Some(id);
        }
        if name.len() > SHORT_NAME {
            return self.numbers.of(self.long_names.entry(name), name);
        }
        let rest = &self.text[token.offset + 1..];
        let bytes =
            rest.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|at| *rest.get(at).unwrap_or(&0)));
        let padded = u128::from_le_bytes(bytes) & u128::MAX >> (8 * (SHORT_NAME - name.len()));
        if let Some(value) = decimal_value(padded as u64, name.len()) {
            let id = self.decimal_names.slot(value);
            if *id == 0 {
                *id = self.numbers.assign();
            }
            return Some(*id);
        }
        self.numbers.of(self.short_names.entry(padded), name)
    }

    pub fn bound(&self) -> u32 {
        self.numbers.bound
    }

    /// Every id that did not keep its own number, with its name, in no order.
    pub fn names(&self) -> impl Iterator<Item = (u32, String)> {
        let spell = |name: &[u8]| name.iter().take_while(|byte| **byte != 0).copied().map(char::from).collect();
        let short = self.short_names.iter().map(move |(padded, id)| (*id, spell(&padded.to_le_bytes())));
        let decimal = self.decimal_names.iter().filter(|(_, id)| *id != 0).map(|(value, id)| (id, value.to_string()));
        decimal.chain(short).chain(self.long_names.iter().map(move |(name, id)| (*id, spell(name))))
    }
}

impl Numbers {
    #[inline]
    fn of<K>(&mut self, entry: Entry<'_, K, u32>, name: &[u8]) -> Option<u32> {
        match entry {
            Entry::Occupied(known) => Some(*known.get()),
            Entry::Vacant(slot) => is_valid(name).then(|| *slot.insert(self.assign())),
        }
    }

    #[inline]
    fn assign(&mut self) -> u32 {
        self.last_assigned += 1;
        while self.preserved.as_ref().is_some_and(|preserved| preserved.get(self.last_assigned)) {
            self.last_assigned += 1;
        }
        self.bound = self.bound.max(self.last_assigned + 1);
        self.last_assigned
    }
}

/// The value of a padded name of up to eight digits without a leading zero, converted all at once.
#[inline]
fn decimal_value(padded: u64, length: usize) -> Option<u32> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    if length > 8 || !matches!(padded as u8, b'1'..=b'9') {
        return None;
    }
    let digits = (padded ^ (0x30 * EACH_BYTE)) << (8 * (8 - length));
    let has_byte_over_nine = (digits | digits.wrapping_add(6 * EACH_BYTE)) & (0xf0 * EACH_BYTE) != 0;
    if has_byte_over_nine {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let quads = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((quads * 10_000 + (quads >> 32)) as u32)
}

#[inline]
fn is_valid(name: &[u8]) -> bool {
    name.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
}

fn numeric_ids(text: &[u8], dense_limit: usize) -> IdMap<bool> {
    let mut ids = IdMap::new(dense_limit);
    id_numbers(text).flatten().for_each(|id| *ids.slot(id) = true);
    ids
}

/// The number of each id in the text, or `None` for one that is a name.
pub fn id_numbers(text: &[u8]) -> impl Iterator<Item = Option<u32>> {
    let mut lexer = Lexer::new(text);
    let tokens = std::iter::repeat_with(move || lexer.advance().text).take_while(|token| !token.is_empty());
    tokens.filter_map(|token| token.strip_prefix(b"%")).map(number::parse_word)
}
