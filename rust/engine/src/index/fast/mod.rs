//! Fast paths: each reads the common form of one instruction, without the general decoder, and reports nothing.
//!
//! Those here only index. One that also stands in for handlers is beside them, in its topic's `fast_paths`, and is
//! written with the public methods of [`Indexer`]. Fast paths run only while there is no error, so they meet nothing
//! poisoned. `Validator::without_fast_paths` must give the same report, which builds with debug assertions check.
//!
//! A gain in a comment is how many more instructions the processor executes on real modules without that fast path.

mod functions;
mod globals;
mod ids;
mod operations;
mod preamble;
mod table;

pub use ids::DataType;
pub(crate) use table::{Coverage, FastPaths};

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Kind, Op};
use spvcheck_module::rarely;

pub use super::Indexer;
use super::placement::Position;

/// Opcodes from here on belong to extensions, and have no fast path.
pub(crate) const CORE_OPCODES: usize = 512;

/// Takes the words of an instruction.
pub type FastPath = fn(&mut Indexer<'_, '_>, &[u32]) -> Outcome;

/// | outcome | meaning |
/// |---|---|
/// | `Some(true)` | Indexed, and valid: the handlers of its opcode would report nothing, so they are not run |
/// | `Some(false)` | Indexed, and left for its handlers |
/// | `None` | Left for the general reader, and then its handlers. Nothing may have been defined |
pub type Outcome = Option<bool>;

/// Passes where `condition` holds.
#[inline(always)]
pub fn require(condition: bool) -> Option<()> {
    if condition { Some(()) } else { rarely(None) }
}

/// Fails where `table` is full. The general reader then makes it grow, which spares a fast path the call.
#[inline(always)]
fn has_room<T>(table: &Vec<T>) -> Option<()> {
    require(table.len() != table.capacity())
}

#[inline(always)]
fn append<T>(table: &mut Vec<T>, item: T) -> Option<()> {
    has_room(table).map(|()| table.push(item))
}

impl Indexer<'_, '_> {
    /// Reads as far as fast paths take the instructions, and gives the offset of the first that they do not.
    #[inline(always)]
    pub(super) fn read_fast(&mut self, offset: usize) -> usize {
        self.offset = offset as u32;
        loop {
            self.read_by_opcode();
            let stopped_at = self.offset;
            if self.position < Position::Globals && self.fast_paths.is_on {
                if matches!(self.next_op(), Some(Op::Name | Op::MemberName)) {
                    self.read_names();
                }
                if matches!(self.next_op(), Some(Op::Decorate | Op::MemberDecorate)) {
                    self.read_decorations();
                }
            }
            if self.offset == stopped_at {
                if (stopped_at as usize) < self.module.words.len() {
                    self.module.forget_uses_at(stopped_at);
                }
                return stopped_at as usize;
            }
        }
    }

    #[inline(always)]
    fn next_op(&self) -> Option<Op> {
        self.module.words.get(self.offset as usize).map(|first| Op(*first as u16))
    }

    #[inline(never)]
    fn read_by_opcode(&mut self) {
        let by_opcode = &self.fast_paths.by_opcode;
        self.read_while(|pass, op, words| by_opcode.get(usize::from(op.0))?(pass, words));
    }

    /// Moves `offset` past the instructions that `read` takes. It must take none of no words.
    #[inline(always)]
    fn read_while(&mut self, read: impl Fn(&mut Self, Op, &[u32]) -> Outcome) {
        let mut rest = self.module.words.get(self.offset as usize..).unwrap_or_default();
        while let Some(first) = rest.first()
            && let Some((words, later)) = rest.split_at_checked((first >> 16) as usize)
        {
            let outcome = read(self, Op(*first as u16), words);
            // One test of a bit, where a comparison would become a switch.
            if outcome.map_or(2, u8::from) & 1 == 0 {
                if rarely(outcome).is_none() {
                    return;
                }
                self.module.unchecked.push(self.offset);
            }
            self.offset += words.len() as u32;
            rest = later;
        }
    }

    #[inline(always)]
    fn raw<'w>(&self, words: &'w [u32]) -> RawInstruction<'w> {
        RawInstruction { words, offset: self.offset as usize }
    }

    /// Passes an enumerant that is available and has no parameters.
    #[inline(always)]
    fn enumerant_alone(&self, kind: Kind, value: u32) -> Option<()> {
        require(self.enabled.takes_literals(kind, value, 0))
    }

    /// Moves on to `section`, unless that would be an error.
    #[inline(always)]
    fn enter(&mut self, section: Position) -> Option<()> {
        if self.position != section {
            require(rarely(self.position) < section && self.progress.has_memory_model())?;
            self.start_section(section, self.offset);
        }
        Some(())
    }

    /// Moves on to the ordinary instructions of a block, past its variables or phis.
    #[inline(always)]
    pub fn enter_body(&mut self) -> Option<()> {
        if self.position != Position::Body {
            require(matches!(rarely(self.position), Position::Variables | Position::Phis))?;
            self.position = Position::Body;
        }
        Some(())
    }
}
