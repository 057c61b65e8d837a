//! Opcodes, enumerants and extended instructions by name.

use std::cell::LazyCell;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;
use spvcheck_grammar::{Enumerant, ExtSet, InstructionInfo, Kind, Op};

/// The entries of one table, under their names and aliases.
pub struct Vocabulary<T: 'static>(HashMap<&'static [u8], &'static T>);

impl<T> Vocabulary<T> {
    fn new(entries: &'static [T], names: fn(&T) -> (&'static str, &'static [&'static str])) -> Self {
        let spellings = entries.iter().flat_map(|entry| {
            let (name, aliases) = names(entry);
            aliases.iter().copied().chain([name]).map(move |name| (name.as_bytes(), entry))
        });
        Self(spellings.collect())
    }

    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<&'static T> {
        self.0.get(name).copied()
    }

    pub fn nearest(&self, misspelt: &[u8]) -> Option<&'static str> {
        nearest(misspelt, self.0.keys().filter_map(|name| str::from_utf8(name).ok()))
    }
}

pub fn opcodes() -> &'static Vocabulary<InstructionInfo> {
    static OPCODES: LazyLock<Vocabulary<InstructionInfo>> = LazyLock::new(|| instructions(Op::all()));
    &OPCODES
}

const _: () = assert!(size_of::<Kind>() == 1 && size_of::<ExtSet>() == 1, "each indexes a table of 256");

pub fn enumerants(kind: Kind) -> &'static Vocabulary<Enumerant> {
    static KINDS: [OnceLock<Vocabulary<Enumerant>>; 256] = [const { OnceLock::new() }; 256];
    KINDS[kind as usize].get_or_init(|| Vocabulary::new(kind.info().enumerants, |entry| (entry.name, entry.aliases)))
}

pub fn extended_instructions(set: ExtSet) -> &'static Vocabulary<InstructionInfo> {
    static SETS: [OnceLock<Vocabulary<InstructionInfo>>; 256] = [const { OnceLock::new() }; 256];
    SETS[set as usize].get_or_init(|| instructions(set.info().instructions))
}

fn instructions(entries: &'static [InstructionInfo]) -> Vocabulary<InstructionInfo> {
    Vocabulary::new(entries, |entry| (entry.name, entry.aliases))
}

/// The candidate fewest edits away, if it is close enough to be what was meant. Case is ignored.
pub fn nearest(misspelt: &[u8], candidates: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let tolerance = (misspelt.len() + 1) / 3;
    let lowercase = LazyCell::new(|| String::from_utf8_lossy(misspelt).to_ascii_lowercase());
    candidates
        .filter(|name| name.len().abs_diff(misspelt.len()) <= tolerance)
        .map(|name| (strsim::osa_distance(&lowercase, &name.to_ascii_lowercase()), name))
        .min()
        .and_then(|(distance, name)| (distance <= tolerance).then_some(name))
}
