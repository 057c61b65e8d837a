//! The names of ids, and how a draft becomes one that is valid and unique.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use spvcheck_binary::NumberType;

use crate::append::append_prefix;
use crate::id_map::IdMap;
use crate::name_bytes::sanitize;
use crate::number;
use crate::spare::{self, Spare};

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

thread_local! {
    static SPARE_NAMES: Spare<Names> = const { Spare::new(None) };
    static SPARE_TAKEN: Spare<HashTable<Taken>> = const { Spare::new(None) };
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

    pub fn recycle(self, word_count: usize) {
        spare::keep(&SPARE_NAMES, self, word_count);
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
    hash: u64,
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
        let mut names = SPARE_NAMES.take().unwrap_or_else(Names::numeric);
        names.by_id.reset(2 * expected, word_count);
        names.text.clear();
        names.text.reserve(BLOCK * expected);
        names.text.extend_from_slice(PREFIX);
        let mut taken = SPARE_TAKEN.take().unwrap_or_default();
        taken.clear();
        taken.reserve(expected, |taken| taken.hash);
        Self {
            names,
            draft: PREFIX.len(),
            taken,
            hasher: RandomState::default(),
            has_all_digit_names: false,
            spare_bytes: SPARE_NAME_BYTES + 2 * size_of::<u32>() * word_count,
        }
    }

    pub fn finish(mut self, word_count: usize) -> Names {
        // So that the last names start a whole block too.
        self.text([0; BLOCK]);
        spare::keep(&SPARE_TAKEN, self.taken, word_count);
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
        self.names.text.extend(enough.iter().map(|byte| sanitize(*byte)));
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
        self.names.text[start..].iter_mut().for_each(|byte| *byte = if *byte == b'-' { b'n' } else { sanitize(*byte) });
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
        if self.has_all_digit_names && matches!(self.draft_entry().0, Entry::Occupied(_)) {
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
        let stem_end = self.names.text.len();
        while let Some(stem) = self.take_draft() {
            let suffix = stem.next_suffix;
            stem.next_suffix += 1;
            if self.text("_").number(suffix).take_draft().is_none() {
                return;
            }
            self.names.text.truncate(stem_end);
        }
    }

    /// If the draft is taken already, gives its entry instead.
    #[inline]
    fn take_draft(&mut self) -> Option<&mut Taken> {
        let name = self.drafted();
        match self.draft_entry() {
            (Entry::Occupied(taken), _) => Some(taken.into_mut()),
            (Entry::Vacant(free), hash) => {
                free.insert(Taken { name, hash, next_suffix: 0 });
                None
            }
        }
    }

    /// With the draft's hash.
    #[inline]
    fn draft_entry(&mut self) -> (Entry<'_, Taken>, u64) {
        let (text, draft) = (&self.names.text, &self.names.text[self.draft..]);
        let hash = self.hasher.hash_one(draft);
        (self.taken.entry(hash, |taken| text[taken.name.range()] == *draft, |taken| taken.hash), hash)
    }

    #[inline]
    fn drafted(&self) -> Name {
        Name { start: self.draft, length: self.names.text.len() - self.draft }
    }
}
