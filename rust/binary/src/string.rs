//! Literal strings: UTF-8 packed into words, low byte first, ended by a zero byte.

use std::borrow::Cow;
use std::fmt;

/// A literal string, with the word that holds its terminator.
#[derive(Clone, Copy, Debug, Default)]
pub struct LiteralString<'a>(&'a [u32]);

impl<'a> LiteralString<'a> {
    /// How many characters `Display` shows.
    const SHOWN: usize = 80;

    /// The string that `words` starts with, or `None` if it has no terminator.
    #[inline]
    pub fn starting(words: &'a [u32]) -> Option<Self> {
        let has_zero_byte = |word: &u32| word.wrapping_sub(0x0101_0101) & !word & 0x8080_8080 != 0;
        words.iter().position(has_zero_byte).map(|last| Self(&words[..=last]))
    }

    #[inline]
    pub fn word_count(self) -> usize {
        self.0.len()
    }

    /// The bytes before the terminator. They need not be valid UTF-8.
    #[inline]
    pub fn bytes(self) -> Cow<'a, [u8]> {
        let Some((last, whole)) = self.0.split_last() else { return Cow::Borrowed(&[]) };
        let length = whole.len() * 4 + last.to_le_bytes().iter().take_while(|byte| **byte != 0).count();
        if cfg!(target_endian = "little") {
            Cow::Borrowed(&bytemuck::cast_slice(self.0)[..length])
        } else {
            self.0.iter().flat_map(|word| word.to_le_bytes()).take(length).collect()
        }
    }

    pub fn to_text(self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}

/// Quoted, escaped and cut short, as a module's strings are untrusted.
impl fmt::Display for LiteralString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.bytes();
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * Self::SHOWN + 4)]);
        match text.char_indices().nth(Self::SHOWN) {
            Some((cut, _)) => write!(f, "{:?}...", &text[..cut]),
            None => write!(f, "{text:?}"),
        }
    }
}
