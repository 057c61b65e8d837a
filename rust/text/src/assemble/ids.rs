//! Gives numbers to the ids of a text.

use super::lexer::{Lexer, Token};
use super::name_map::{Key, NameMap};
use crate::id_map::IdMap;
use crate::name_bytes::is_in_names;
use crate::number;
use crate::spare::{self, Spare};

thread_local! {
    static SPARE: Spare<(IdMap<u32>, NameMap<'static, u32>)> = const { Spare::new(None) };
}

pub struct Ids<'a> {
    text: &'a [u8],
    /// Decimal names by their value, as they come nearly in order; zero marks a new one.
    decimal_names: IdMap<u32>,
    other_names: NameMap<'a, u32>,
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
        let (mut decimal_names, other_names) =
            SPARE.take().unwrap_or_else(|| (IdMap::new(0), NameMap::with_capacity(0)));
        decimal_names.reset((text.len() / 32).min(1 << 12), dense_limit);
        let other_names = other_names.emptied((text.len() / 128).min(1 << 10));
        Self { text, decimal_names, other_names, numbers: Numbers { preserved, last_assigned: 0, bound: 1 } }
    }

    pub fn recycle(self, word_count: usize) {
        spare::keep(&SPARE, (self.decimal_names, self.other_names.emptied(0)), word_count);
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
    #[inline(always)]
    pub fn resolve(&mut self, token: Token<'a>) -> Option<u32> {
        let [b'%', name @ ..] = token.text else { return None };
        if name.first()?.is_ascii_digit() {
            if self.numbers.preserved.is_some()
                && let Some(id) = number::parse_word(name)
            {
                self.numbers.bound = self.numbers.bound.max(id.wrapping_add(1));
                return Some(id);
            }
            if let Some(value) = decimal_value(name) {
                let id = self.decimal_names.slot(value);
                if *id == 0 {
                    *id = self.numbers.assign();
                }
                return Some(*id);
            }
        }
        self.other_names.get(Key::within(self.text, name)).or_else(|| self.add(name))
    }

    #[inline(never)]
    fn add(&mut self, name: &'a [u8]) -> Option<u32> {
        let key = Key::within(self.text, name);
        let id = key.has_only(is_in_names).then(|| self.numbers.assign())?;
        self.other_names.insert(key, id);
        Some(id)
    }

    pub fn bound(&self) -> u32 {
        self.numbers.bound
    }

    /// Every id that did not keep its own number, with its name, in no order.
    pub fn names(&self) -> impl Iterator<Item = (u32, String)> {
        let decimal = self.decimal_names.iter().filter(|(_, id)| *id != 0).map(|(value, id)| (id, value.to_string()));
        decimal.chain(self.other_names.iter().map(|(name, id)| (id, name)))
    }
}

impl Numbers {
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

/// The value of a name of up to eight digits without a leading zero.
#[inline]
fn decimal_value(name: &[u8]) -> Option<u32> {
    if name.len() > 8 || name[0] == b'0' {
        return None;
    }
    name.iter().try_fold(0, |value, digit| Some(10 * value + char::from(*digit).to_digit(10)?))
}

fn numeric_ids(text: &[u8], dense_limit: usize) -> IdMap<bool> {
    let mut ids = IdMap::new(dense_limit);
    id_numbers(text).flatten().for_each(|id| *ids.slot(id) = true);
    ids
}

/// The number of each id in the text, or `None` for one that is a name.
pub fn id_numbers(text: &[u8]) -> impl Iterator<Item = Option<u32>> {
    id_tokens(text).map(|token| number::parse_word(&token.text[1..]))
}

pub fn id_tokens(text: &[u8]) -> impl Iterator<Item = Token<'_>> {
    let mut lexer = Lexer::new(text);
    let tokens = std::iter::repeat_with(move || lexer.advance()).take_while(|token| !token.text.is_empty());
    tokens.filter(|token| token.starts_with(b'%'))
}
