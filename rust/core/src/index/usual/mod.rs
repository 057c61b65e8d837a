//! One loop for each section, with an arm for the usual form of each common instruction.
//!
//! An arm decodes, defines and type-checks at once, and words no error. It has three outcomes:
//!
//! | outcome | meaning |
//! |---|---|
//! | `Some(true)` | Indexed and *settled*: the handlers of its opcode would report nothing, so they are not run |
//! | `Some(false)` | Indexed, and left for its handlers |
//! | `None` | Left for the general reader, and then its handlers. An arm changes nothing that matters before this |
//!
//! The loops run only while there is no error, so they meet nothing poisoned. `Validator::without_shortcuts` leaves
//! them out, and must give the same report: builds with debug assertions, and the fuzzer, hold them to that.

mod arms;
mod code;
mod control;
mod front;
mod functions;
mod globals;
mod ids;
mod memory;
mod values;
mod variables;

pub(crate) use arms::Arms;
pub(super) use code::Facts;
pub(super) use globals::Sightings;

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Kind;

use super::Indexer;
use super::layout::Position;
use super::tails::{Tail, choice};

type Outcome = Option<bool>;

/// The instruction at `offset`, unless the words end there or its count is broken.
#[inline(always)]
fn instruction_at(words: &[u32], offset: usize) -> Option<RawInstruction<'_>> {
    let count = (*words.get(offset)? >> 16) as usize;
    // No arm takes an instruction of no words.
    Some(RawInstruction { words: words.get(offset..offset + count)?, offset })
}

impl Indexer<'_, '_> {
    /// Reads as far as instructions have their usual form, and gives the offset of the first that does not.
    #[inline(always)]
    pub(super) fn read_usual(&mut self, mut offset: usize, arms: &Arms) -> usize {
        if self.position <= Position::Annotations {
            offset = self.read_front(offset, arms);
        }
        if (Position::EntryPoints..=Position::Globals).contains(&self.position) {
            offset = self.read_globals(offset, arms);
        }
        if self.position >= Position::Globals {
            offset = self.read_functions(offset, arms);
        }
        offset
    }

    /// Passes an enumerant that is available and has no parameters.
    #[inline(always)]
    fn is_plain(&self, kind: Kind, value: u32) -> Option<()> {
        choice(self.module, kind, value).filter(Tail::is_empty).map(drop)
    }

    /// Moves on to `section`, unless that would be an error.
    #[inline(always)]
    fn reach(&mut self, section: Position, raw: &RawInstruction<'_>) -> Option<()> {
        if self.position != section {
            (self.position >= Position::MemoryModel && self.position < section && self.progress.has_memory_model())
                .then_some(())?;
            self.start_section(section, raw);
        }
        Some(())
    }
}
