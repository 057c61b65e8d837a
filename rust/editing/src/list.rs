//! Where each instruction is. Every other table is built when it is first needed, in one pass.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use spvcheck_binary::{DecodeError, Instructions, LiteralString, RawInstruction, words_of};
use spvcheck_module::debug_info::DebugInfo;
use spvcheck_text::InstructionCodec;

use crate::decorations::Decorations;
use crate::uses::Uses;

/// Instructions are known by their index. One past the end is a bug of the caller's, and panics.
pub struct InstructionList<B> {
    bytes: B,
    /// The words, if the bytes are swapped or misaligned.
    converted: Option<Vec<u32>>,
    offsets: Vec<u32>,
    codec: OnceLock<InstructionCodec>,
    debug_info: OnceLock<Arc<DebugInfo>>,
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
        let (codec, debug_info, uses, decorations) = Default::default();
        Ok(Self { bytes, converted, offsets, codec, debug_info, uses, decorations })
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

    fn index_of(&self, instruction: RawInstruction<'_>) -> usize {
        self.offsets.partition_point(|offset| (*offset as usize) < instruction.offset)
    }

    /// The tables behind definitions, functions and names, which also know source lines.
    pub fn debug_info(&self) -> &Arc<DebugInfo> {
        self.debug_info.get_or_init(|| DebugInfo::of(self.words()).into())
    }

    /// The first, if there are several.
    pub fn definition(&self, id: u32) -> Option<usize> {
        self.debug_info().definition(id).map(|found| self.index_of(found))
    }

    /// The `OpFunction` of the function that an instruction starts, ends or is inside.
    pub fn function(&self, index: usize) -> Option<usize> {
        self.debug_info().function(self.get(index).offset).map(|found| self.index_of(found))
    }

    /// What the first `OpName` or `OpMemberName` says, unless that is empty or has no end.
    pub fn name(&self, id: u32, member: Option<u32>) -> Option<Cow<'_, [u8]>> {
        let words = self.debug_info().name_instruction(id, member)?.words;
        let name = LiteralString::starting(words.get(2 + usize::from(member.is_some())..)?)?.bytes();
        (!name.is_empty()).then_some(name)
    }

    pub fn codec(&self) -> &InstructionCodec {
        self.codec.get_or_init(|| InstructionCodec::new(self.words()))
    }

    /// The instructions that have `id` as an operand or as their result's type, once each and in order.
    pub fn uses(&self, id: u32) -> Vec<u32> {
        self.uses.get_or_init(|| Uses::new(self.iter(), self.codec(), self.count())).of(id)
    }

    /// The instructions that hold the decorations of an id or of its member, in order. Some may target a group.
    pub fn decorations(&self, id: u32, member: Option<u32>) -> Vec<u32> {
        self.decorations.get_or_init(|| Decorations::new(self.iter())).of((id, member))
    }
}
