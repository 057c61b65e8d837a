//! Literal strings: UTF-8 packed into words, low byte first, ended by a zero byte.

use std::borrow::Cow;
use std::fmt;

const BLOCK: usize = 16;

/// Its lowest set bit is in the first byte of `word` that is zero; 0 without one.
#[inline(always)]
fn zero_bytes(word: u32) -> u32 {
    word.wrapping_sub(0x0101_0101) & !word & 0x8080_8080
}

/// Whether `word` has a zero byte, and no other after that.
#[inline(always)]
fn ends_in_zeros(word: u32) -> bool {
    word < zero_bytes(word) & zero_bytes(word).wrapping_neg()
}

/// How many words at the start are in whole blocks without a zero byte. It compiles to vector instructions, which pays
/// as a debug build is mostly source text.
#[cold]
#[inline(never)]
fn words_without_zero(words: &[u32]) -> usize {
    let is_text = |block: &&[u32]| block.iter().fold(0, |all, word| all | zero_bytes(*word)) == 0;
    BLOCK * words.chunks_exact(BLOCK).take_while(is_text).count()
}

/// A literal string.
#[derive(Clone, Copy, Debug, Default)]
pub struct LiteralString<'a> {
    words: &'a [u32],
    /// Whether the last of `words` is known to hold the terminator.
    is_measured: bool,
}

impl<'a> LiteralString<'a> {
    /// How many characters `Display` shows.
    const SHOWN: usize = 80;

    /// The string that `words` starts with, or `None` if it has no terminator.
    #[inline(always)]
    pub fn starting(words: &'a [u32]) -> Option<Self> {
        let skipped = if words.len() > 2 * BLOCK { words_without_zero(words) } else { 0 };
        let last = skipped + words[skipped..].iter().position(|word| zero_bytes(*word) != 0)?;
        Some(Self::filling(&words[..=last]))
    }

    /// Whether only zeros follow the terminator.
    #[inline]
    pub fn is_padded(self) -> bool {
        self.own_words().last().is_none_or(|last| ends_in_zeros(*last))
    }

    /// Whether `words` are one string, with only zeros after its terminator.
    #[inline(always)]
    pub fn fills(words: &[u32]) -> bool {
        let Some((last, text)) = words.split_last() else { return false };
        let skipped = if text.len() >= 2 * BLOCK { words_without_zero(text) } else { 0 };
        ends_in_zeros(*last) && text[skipped..].iter().all(|word| zero_bytes(*word) == 0)
    }

    /// The string whose terminator is in the last of `words`.
    #[inline]
    pub fn filling(words: &'a [u32]) -> Self {
        Self { words, is_measured: true }
    }

    /// Like [`Self::starting`], but empty without a terminator. Its end is not looked for just to quote it.
    #[inline]
    pub fn within(words: &'a [u32]) -> Self {
        Self { words, is_measured: false }
    }

    #[inline]
    fn own_words(self) -> &'a [u32] {
        if self.is_measured { self.words } else { Self::starting(self.words).unwrap_or_default().words }
    }

    #[inline]
    pub fn word_count(self) -> usize {
        self.own_words().len()
    }

    /// The bytes before the terminator. They need not be valid UTF-8.
    #[inline]
    pub fn bytes(self) -> Cow<'a, [u8]> {
        let words = self.own_words();
        let Some((last, whole)) = words.split_last() else { return Cow::Borrowed(&[]) };
        let length = whole.len() * 4 + last.to_le_bytes().iter().take_while(|byte| **byte != 0).count();
        if cfg!(target_endian = "little") {
            Cow::Borrowed(&bytemuck::cast_slice(words)[..length])
        } else {
            words.iter().flat_map(|word| word.to_le_bytes()).take(length).collect()
        }
    }

    pub fn to_text(self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}

/// Quoted, escaped and cut short, as a module's strings are untrusted.
impl fmt::Display for LiteralString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.words.iter().take(Self::SHOWN + 1).flat_map(|word| word.to_le_bytes());
        let bytes: Vec<u8> = start.take_while(|byte| *byte != 0).collect();
        let text = String::from_utf8_lossy(&bytes);
        match text.char_indices().nth(Self::SHOWN) {
            Some((cut, _)) => write!(f, "{:?}...", &text[..cut]),
            None => write!(f, "{text:?}"),
        }
    }
}
