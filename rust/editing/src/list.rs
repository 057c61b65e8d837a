//! Where each instruction is. Every other table is built when it is first needed, in one pass.

use std::borrow::Cow;
use std::sync::OnceLock;

use spvcheck_binary::{DecodeError, Instructions, RawInstruction, words_of};
use spvcheck_text::ModuleContext;

use crate::decorations::Decorations;
use crate::uses::Uses;

/// Instructions are known by their index. One past the end is a bug of the caller's, and panics.
pub struct InstructionList<B> {
    bytes: B,
    /// The words, if the bytes are swapped or misaligned.
    converted: Option<Vec<u32>>,
    offsets: Vec<u32>,
    context: OnceLock<ModuleContext>,
    uses: OnceLock<Uses>,
    decorations: OnceLock<Decorations>,
}

impl<B: AsRef<[u8]>> InstructionList<B> {
    /// The bytes must stay where they are when `bytes` moves, as those of a `Vec` or a slice do.
    pub fn new(bytes: B) -> Result<Self, DecodeError> {
        let words = words_of(bytes.as_ref())?;
        let offsets = Instructions::of(&words).map(|found| found.map(|instruction| instruction.offset as u32));
        let offsets = offsets.collect::<Result<_, _>>()?;
        let converted = if let Cow::Owned(words) = words { Some(words) } else { None };
        let (context, uses, decorations) = Default::default();
        Ok(Self { bytes, converted, offsets, context, uses, decorations })
    }

    pub fn bytes(&self) -> &B {
        &self.bytes
    }

    /// In this machine's byte order.
    pub fn words(&self) -> &[u32] {
        self.converted.as_deref().unwrap_or_else(|| bytemuck::cast_slice(self.bytes.as_ref()))
    }

    pub fn count(&self) -> usize {
        self.offsets.len()
    }

    pub fn get(&self, index: usize) -> RawInstruction<'_> {
        let (words, offset) = (self.words(), self.offsets[index] as usize);
        RawInstruction { words: &words[offset..][..(words[offset] >> 16) as usize], offset }
    }

    pub fn iter(&self) -> impl Iterator<Item = RawInstruction<'_>> {
        Instructions::of(self.words()).map_while(Result::ok)
    }

    /// The index of the instruction that starts at a word.
    pub fn index_at(&self, word_offset: usize) -> usize {
        self.offsets.partition_point(|offset| (*offset as usize) < word_offset)
    }

    pub fn context(&self) -> &ModuleContext {
        self.context.get_or_init(|| ModuleContext::new(self.words()))
    }

    /// The instructions that have `id` as an operand or as their result's type, once each and in order.
    pub fn uses(&self, id: u32) -> Vec<u32> {
        self.uses.get_or_init(|| Uses::new(self.iter(), self.context(), self.count())).of(id)
    }

    /// The instructions that hold the decorations of an id or of its member, in order. Some may target a group.
    pub fn decorations(&self, id: u32, member: Option<u32>) -> Vec<u32> {
        self.decorations.get_or_init(|| Decorations::new(self.iter())).of((id, member))
    }
}
