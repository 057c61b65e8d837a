//! An arm for the usual form of each common instruction.
//!
//! An arm decodes, defines and type-checks at once, and words no error. It has three outcomes:
//!
//! | outcome | meaning |
//! |---|---|
//! | `Some(true)` | Indexed and *settled*: the handlers of its opcode would report nothing, so they are not run |
//! | `Some(false)` | Indexed, and left for its handlers |
//! | `None` | Left for the general reader, and then its handlers. An arm changes nothing that matters before this |
//!
//! Arms run only while there is no error, so they meet nothing poisoned. `Validator::without_shortcuts` leaves them
//! out, and must give the same report: builds with debug assertions, and the fuzzer, hold them to that.

mod arms;
mod constants;
mod control;
mod front;
mod ids;
mod memory;
mod types;
mod values;
mod variables;

pub(crate) use arms::Arms;
pub(super) use memory::access_through;
pub(super) use types::Sightings;
pub(super) use variables::Variables;

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Kind;

use super::Indexer;
use super::layout::Position;
use super::tails::literal_parameters;

type Outcome = Option<bool>;

/// Passes where `condition` holds.
#[inline(always)]
fn require(condition: bool) -> Option<()> {
    if condition { Some(()) } else { rarely(None) }
}

/// Tells the compiler to keep the path that calls it out of the way.
#[cold]
#[inline(always)]
fn rarely<T>(value: T) -> T {
    value
}

/// Fails where `table` is full. The general reader then makes it grow, which spares an arm the call.
#[inline(always)]
fn has_room<T>(table: &Vec<T>) -> Option<()> {
    require(table.len() != table.capacity())
}

#[inline(always)]
fn append<T>(table: &mut Vec<T>, item: T) -> Option<()> {
    has_room(table).map(|()| table.push(item))
}

impl Indexer<'_, '_> {
    /// Reads as far as instructions have their usual form, and gives the offset of the first that does not.
    #[inline(never)]
    pub(super) fn read_usual(&mut self, offset: usize) -> usize {
        let (mut rest, arms) = (self.module.words.get(offset..).unwrap_or_default(), self.arms);
        let mut offset = offset as u32;
        while let Some(first) = rest.first()
            && let Some((instruction, later)) = rest.split_at_checked((first >> 16) as usize)
            && let Some(arm) = arms.by_opcode.get(*first as u16 as usize)
        {
            // No arm takes an instruction of no words.
            let outcome = arm(self, instruction, offset);
            if outcome != Some(true) {
                rarely(());
                if outcome.is_none() {
                    self.module.forget_uses_at(offset);
                    break;
                }
                self.module.unchecked.push(offset);
            }
            (rest, offset) = (later, offset + instruction.len() as u32);
        }
        offset as usize
    }

    /// Passes an enumerant that is available and has no parameters.
    #[inline(always)]
    fn is_plain(&self, kind: Kind, value: u32) -> Option<()> {
        require(literal_parameters(self.enabled, kind, value)? == 0)
    }

    /// Moves on to `section`, unless that would be an error.
    #[inline(always)]
    fn reach(&mut self, section: Position, raw: &RawInstruction<'_>) -> Option<()> {
        if self.position != section {
            require(self.position < section && self.progress.has_memory_model())?;
            self.start_section(section, raw);
        }
        Some(())
    }

    /// Moves on to the ordinary instructions of a block, past its variables or phis.
    #[inline(always)]
    fn reach_body(&mut self) -> Option<()> {
        require(matches!(self.position, Position::Variables | Position::Phis | Position::Body))?;
        self.position = Position::Body;
        Some(())
    }
}
