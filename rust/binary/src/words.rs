//! Byte order, the header, and the boundaries between instructions.

use std::borrow::Cow;

use spvcheck_grammar::{Op, Version};

use crate::{DecodeError, HEADER_WORDS, MAGIC, MAX_BYTES, Problem};

/// The module's words in this machine's byte order, copied only if misaligned or swapped. A whole header is among them.
#[inline]
pub fn words_of(bytes: &[u8]) -> Result<Cow<'_, [u32]>, DecodeError> {
    let length = bytes.len();
    let fail = |problem, word_offset| Err(DecodeError { problem, word_offset });
    let (chunks, rest) = bytes.as_chunks::<4>();
    let Some(magic) = chunks.first().map(|first| u32::from_ne_bytes(*first)) else {
        return fail(if length == 0 { Problem::Empty } else { Problem::ShortHeader { bytes: length } }, 0);
    };
    if magic != MAGIC && magic != MAGIC.swap_bytes() {
        return fail(Problem::WrongMagic { found: magic }, 0);
    }
    if length > MAX_BYTES {
        return fail(Problem::TooLarge { bytes: length }, 0);
    }
    if chunks.len() < HEADER_WORDS {
        return fail(Problem::ShortHeader { bytes: length }, chunks.len());
    }
    if !rest.is_empty() {
        return fail(Problem::RaggedLength { bytes: length }, chunks.len());
    }
    let native = chunks.iter().map(|chunk| u32::from_ne_bytes(*chunk));
    Ok(match bytemuck::try_cast_slice(bytes) {
        _ if magic != MAGIC => native.map(u32::swap_bytes).collect(),
        Ok(words) => Cow::Borrowed(words),
        Err(_) => native.collect(),
    })
}

/// Undoes [`words_of`]: words in this machine's byte order, put in that of the module in `bytes`.
pub fn in_byte_order_of<'w>(bytes: &[u8], words: impl Into<Cow<'w, [u32]>>) -> Cow<'w, [u32]> {
    let mut words = words.into();
    if !bytes.starts_with(&MAGIC.to_ne_bytes()) {
        words.to_mut().iter_mut().for_each(|word| *word = word.swap_bytes());
    }
    words
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    pub version: Version,
    pub generator: u32,
    pub bound: u32,
    pub schema: u32,
}

impl Header {
    pub const BOUND_WORD: usize = 3;
    /// The specification's universal limit.
    pub const MAX_BOUND: u32 = 4_194_303;

    /// Values of [`Self::tool`] in Khronos's registry: llvm-spirv, and LLVM's own back end.
    pub const LLVM_TRANSLATOR: u32 = 6;
    pub const LLVM_BACK_END: u32 = 43;

    /// The generator without its version.
    pub fn tool(self) -> u32 {
        self.generator >> 16
    }

    /// Words past the end read as zero.
    #[inline]
    pub fn of(words: &[u32]) -> Self {
        let word = |at: usize| words.get(at).copied().unwrap_or(0);
        Self { version: Version(word(1)), generator: word(2), bound: word(Self::BOUND_WORD), schema: word(4) }
    }
}

/// One instruction: its words, the opcode word first, and where they start in the module.
#[derive(Clone, Copy, Debug)]
pub struct RawInstruction<'a> {
    pub words: &'a [u32],
    pub offset: usize,
}

impl RawInstruction<'_> {
    #[inline]
    pub fn op(&self) -> Op {
        Op(self.word(0) as u16)
    }

    /// Words past the end read as zero.
    #[inline]
    pub fn word(&self, at: usize) -> u32 {
        self.words.get(at).copied().unwrap_or(0)
    }

    /// `None` for an unknown opcode, and for an instruction that ends before its result.
    #[inline]
    pub fn result_id(&self) -> Option<u32> {
        self.words.get(self.op().result_word()?).copied()
    }

    #[inline]
    pub fn result_type_id(&self) -> Option<u32> {
        self.op().info().filter(|info| info.has_result_type()).and(self.words.get(1).copied())
    }
}

/// The instructions after the header. Ends after the first broken word count.
#[derive(Clone)]
pub struct Instructions<'a> {
    rest: &'a [u32],
    offset: usize,
}

impl<'a> Instructions<'a> {
    #[inline]
    pub fn of(words: &'a [u32]) -> Self {
        Self::starting_at(words, HEADER_WORDS)
    }

    #[inline]
    pub fn starting_at(words: &'a [u32], offset: usize) -> Self {
        Self { rest: words.get(offset..).unwrap_or_default(), offset }
    }

    /// The next instruction, unless its word count is broken. Unlike a `Result`, this stays in registers.
    #[inline(always)]
    pub fn next_whole(&mut self) -> Option<RawInstruction<'a>> {
        let (claimed, offset) = ((*self.rest.first()? >> 16) as usize, self.offset);
        if claimed.wrapping_sub(1) >= self.rest.len() {
            return None;
        }
        let words;
        (words, self.rest) = self.rest.split_at(claimed);
        self.offset += claimed;
        Some(RawInstruction { words, offset })
    }
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Result<RawInstruction<'a>, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(instruction) = self.next_whole() {
            return Some(Ok(instruction));
        }
        let rest = std::mem::take(&mut self.rest);
        let (op, claimed) = rest.first().map(|first| (Op(*first as u16), (first >> 16) as usize))?;
        let problem = if claimed == 0 {
            Problem::ZeroWordCount { op }
        } else {
            Problem::Truncated { op, claimed, left: rest.len() }
        };
        Some(Err(DecodeError { problem, word_offset: self.offset }))
    }
}
