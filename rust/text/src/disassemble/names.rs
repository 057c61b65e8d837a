//! The names of ids, and how a draft becomes one that is valid and unique.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use spvcheck_binary::NumberType;

use crate::append::append_prefix;
use crate::hash_table::HashTable;
use crate::id_map::IdMap;
use crate::name_bytes::in_name;
use crate::number;

/// A longer name gives way to the id's number. As names nest and repeat, this is what keeps the text linear in size.
pub const LONGEST_NAME: usize = 256;
/// Once names take this much and twice the module's size, further types and constants go by their numbers.
const SPARE_NAME_BYTES: usize = 16 << 20;
/// What stands before an id among operands. Each name is stored after it, so that one copy writes both.
const PREFIX: &[u8] = b" %";
/// Text up to this long is copied as one block.
const BLOCK: usize = 32;

/// A stretch of the names' text. It is empty for an id that has no name yet.
#[derive(Clone, Copy, Default)]
struct Name {
    start: usize,
    length: usize,
}

impl Name {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }
}

/// Distinct ids have distinct names, and the first name that an id gets is the one it keeps.
pub struct Names {
    by_id: IdMap<Name>,
    text: Vec<u8>,
}

impl Names {
    /// Every id goes by its number.
    pub fn numeric() -> Self {
        Self { by_id: IdMap::new(0), text: Vec::new() }
    }

    /// Writes the name after `prefix`, which is ` %`, `%` or nothing.
    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>, prefix: &str, id: u32) {
        debug_assert!(PREFIX.ends_with(prefix.as_bytes()));
        let Name { start, length } = self.by_id.get(id);
        if (1..=BLOCK - prefix.len()).contains(&length)
            && let Some(block) = self.text[start - prefix.len()..].first_chunk::<BLOCK>()
        {
            append_prefix(out, block, prefix.len() + length);
        } else {
            self.write_long_or_unnamed(out, prefix, id);
        }
    }

    #[inline(never)]
    fn write_long_or_unnamed(&self, out: &mut Vec<u8>, prefix: &str, id: u32) {
        out.extend_from_slice(prefix.as_bytes());
        match &self.text[self.by_id.get(id).range()] {
            [] => number::write_unsigned(out, id.into()),
            name => out.extend_from_slice(name),
        }
    }

    #[inline]
    pub fn length(&self, id: u32) -> usize {
        match self.by_id.get(id).length {
            0 => id.max(1).ilog10() as usize + 1,
            length => length,
        }
    }
}

/// A name that no further id can have. An id's number is entered only once a draft spells it too.
struct Taken {
    name: Name,
    /// The first suffix that has not been tried on it.
    next_suffix: u32,
}

pub struct Namer {
    names: Names,
    /// Where in the names' text the one being drafted starts.
    draft: usize,
    taken: HashTable<Taken>,
    hasher: RandomState,
    has_all_digit_names: bool,
    /// What is left of the bytes that textual names may take.
    spare_bytes: usize,
}

impl Namer {
    pub fn new(word_count: usize) -> Self {
        let expected = (word_count / 8).min(1 << 10);
        let mut text = Vec::with_capacity(BLOCK * expected);
        text.extend_from_slice(PREFIX);
        Self {
            names: Names { by_id: IdMap::with_capacity(2 * expected, word_count), text },
            draft: PREFIX.len(),
            taken: HashTable::with_capacity(expected),
            hasher: RandomState::default(),
            has_all_digit_names: false,
            spare_bytes: SPARE_NAME_BYTES + 2 * size_of::<u32>() * word_count,
        }
    }

    pub fn finish(mut self) -> Names {
        // So that the last names start a whole block too.
        self.text([0; BLOCK]);
        self.names
    }

    pub fn suggest(&mut self, id: u32, name: &[u8]) {
        if self.is_undecided(id) {
            self.sanitized(name).adopt_draft(id);
        }
    }

    /// Whether types and constants still get names.
    #[inline]
    pub(super) fn has_room(&self) -> bool {
        self.spare_bytes > 0
    }

    #[inline]
    pub(super) fn is_undecided(&self, id: u32) -> bool {
        self.names.by_id.get(id).length == 0
    }

    #[inline]
    pub(super) fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.names.text.extend_from_slice(text.as_ref());
        self
    }

    pub(super) fn sanitized(&mut self, text: &[u8]) -> &mut Self {
        let enough = &text[..text.len().min(LONGEST_NAME + 1)];
        self.names.text.extend(enough.iter().map(|byte| in_name(*byte)));
        self
    }

    #[inline]
    pub(super) fn number(&mut self, value: u32) -> &mut Self {
        number::write_unsigned(&mut self.names.text, value.into());
        self
    }

    /// A minus becomes an `n`.
    pub(super) fn literal(&mut self, words: &[u32], number: NumberType) -> &mut Self {
        let start = self.names.text.len();
        number::write(&mut self.names.text, words, number);
        self.names.text[start..].iter_mut().for_each(|byte| *byte = if *byte == b'-' { b'n' } else { in_name(*byte) });
        self
    }

    pub(super) fn name(&mut self, id: u32) -> &mut Self {
        if self.is_undecided(id) {
            return self.number(id);
        }
        self.names.text.extend_from_within(self.names.by_id.get(id).range());
        self
    }

    /// Drops the draft, and calls `id` by its number, with a suffix if a name spells that.
    #[inline]
    pub(super) fn adopt_number(&mut self, id: u32) {
        self.names.text.truncate(self.draft);
        self.number(id);
        if self.has_all_digit_names && self.find_draft(self.draft_hash()).is_some() {
            return self.adopt_draft(id);
        }
        self.assign_draft(id);
    }

    /// Makes the draft a name that no other id has, and gives it to `id`.
    pub(super) fn adopt_draft(&mut self, id: u32) {
        if self.drafted().length > LONGEST_NAME {
            self.names.text.truncate(self.draft);
            self.number(id);
        } else if self.drafted().length == 0 {
            self.text("_");
        }
        let draft = &self.names.text[self.draft..];
        if draft.iter().all(u8::is_ascii_digit) {
            self.has_all_digit_names = true;
            let namesake = number::parse_word(draft).map(|other| self.names.by_id.get(other));
            if namesake.is_some_and(|name| self.names.text[name.range()] == *draft) {
                self.take_draft();
            }
        }
        self.take_draft_uniquely();
        self.spare_bytes = self.spare_bytes.saturating_sub(self.drafted().length);
        self.assign_draft(id);
    }

    #[inline]
    fn assign_draft(&mut self, id: u32) {
        *self.names.by_id.slot(id) = self.drafted();
        self.draft = self.text(PREFIX).names.text.len();
    }

    /// Takes the draft, with the first suffix that makes it new.
    #[inline]
    fn take_draft_uniquely(&mut self) {
        let Some(stem) = self.take_draft() else { return };
        let stem_end = self.names.text.len();
        loop {
            let suffix = self.taken.at_mut(stem).next_suffix;
            self.taken.at_mut(stem).next_suffix += 1;
            if self.text("_").number(suffix).take_draft().is_none() {
                return;
            }
            self.names.text.truncate(stem_end);
        }
    }

    /// If the draft is taken already, gives its position among the taken names instead.
    #[inline]
    fn take_draft(&mut self) -> Option<usize> {
        let hash = self.draft_hash();
        let position = self.find_draft(hash);
        if position.is_none() {
            self.taken.insert(hash, Taken { name: self.drafted(), next_suffix: 0 });
        }
        position
    }

    #[inline]
    fn find_draft(&self, hash: u64) -> Option<usize> {
        let text = &self.names.text;
        self.taken.find(hash, |taken| text[taken.name.range()] == text[self.draft..]).map(|(position, _)| position)
    }

    #[inline]
    fn draft_hash(&self) -> u64 {
        self.hasher.hash_one(&self.names.text[self.draft..])
    }

    #[inline]
    fn drafted(&self) -> Name {
        Name { start: self.draft, length: self.names.text.len() - self.draft }
    }
}
