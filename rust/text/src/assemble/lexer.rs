//! Splits assembly text into tokens.

use std::fmt;

use wide::{CmpEq, CmpGt, i8x16};

/// How many bytes are compared at once.
const CHUNK: usize = size_of::<i8x16>();

/// A run of text between separators, or one of `,()`. It is empty at the end of the input.
///
/// It is just a slice, so that it travels in registers. Its address tells where it is.
#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub text: &'a [u8],
}

impl Token<'_> {
    #[inline]
    pub fn starts_with(&self, byte: u8) -> bool {
        self.text.first() == Some(&byte)
    }

    #[inline]
    pub fn looks_like_opcode(&self) -> bool {
        matches!(self.text, [b'O', b'p', b'A'..=b'Z', ..])
    }

    /// `text` must be what it was taken from.
    #[inline]
    pub fn offset_in(&self, text: &[u8]) -> usize {
        self.text.as_ptr().addr() - text.as_ptr().addr()
    }
}

/// Quoted, escaped and cut short, for messages.
impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 60;
        if self.text.is_empty() {
            return f.write_str("the end of the text");
        }
        let text = String::from_utf8_lossy(&self.text[..self.text.len().min(4 * SHOWN + 4)]);
        f.write_str("`")?;
        for character in text.chars().take(SHOWN) {
            match character {
                ' '..='~' => write!(f, "{character}")?,
                _ => write!(f, "{}", character.escape_debug())?,
            }
        }
        f.write_str(if text.chars().nth(SHOWN).is_some() { "...`" } else { "`" })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ByteClass {
    Plain,
    Space,
    Comment,
    Punctuation,
    Quote,
    Backslash,
}

impl ByteClass {
    fn ends_token(self) -> bool {
        matches!(self, Self::Space | Self::Comment | Self::Punctuation)
    }
}

static CLASSES: [ByteClass; 256] = {
    let mut classes = [ByteClass::Plain; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte as usize] = match byte {
            b' ' | b'\t' | b'\r' | b'\n' => ByteClass::Space,
            b';' => ByteClass::Comment,
            b',' | b'(' | b')' => ByteClass::Punctuation,
            b'"' => ByteClass::Quote,
            b'\\' => ByteClass::Backslash,
            _ => ByteClass::Plain,
        };
        byte += 1u8;
    }
    classes
};

/// The byte that ends lines: a lone carriage return does only in a text without line feeds.
pub fn line_terminator(text: &[u8]) -> u8 {
    if text.contains(&b'\n') { b'\n' } else { b'\r' }
}

/// Whether the text may have been saved with CRLF line endings: it was not if a bare LF comes first outside strings.
pub fn has_crlf_endings(text: &[u8]) -> bool {
    let mut lexer = Lexer::new(text);
    let mut gap_start = 0;
    loop {
        let token = lexer.advance();
        let gap = &text[gap_start..token.offset_in(text)];
        if let Some(line_feed) = gap.iter().position(|byte| *byte == b'\n') {
            return gap[..line_feed].ends_with(b"\r");
        }
        if token.text.is_empty() {
            return true;
        }
        gap_start += gap.len() + token.text.len();
    }
}

/// The lines, counted from 0 by line feeds, that start inside a string.
pub fn lines_in_strings(text: &[u8]) -> Vec<usize> {
    let mut lexer = Lexer::new(text);
    let is_inside = |line_feed: usize| {
        while !lexer.peek().text.is_empty() && lexer.peek().offset_in(text) + lexer.peek().text.len() <= line_feed {
            lexer.advance();
        }
        lexer.peek().offset_in(text) < line_feed
    };
    let line_feeds = memchr::memchr_iter(b'\n', text).map(is_inside);
    (1..).zip(line_feeds).filter_map(|(line, is_inside)| is_inside.then_some(line)).collect()
}

/// A bit for each byte of a chunk that is not plain, and for a few that are, such as `%` and those outside ASCII.
#[inline(always)]
fn possible_ends(chunk: &[u8]) -> u32 {
    let bytes: i8x16 = bytemuck::pod_read_unaligned(chunk);
    (splat(b',' + 1).cmp_gt(bytes) | bytes.cmp_eq(splat(b';')) | bytes.cmp_eq(splat(b'\\'))).move_mask() as u32
}

/// How many blanks `text` starts with, up to one chunk; or 0 if it is shorter than that.
#[inline(always)]
fn leading_blanks(text: &[u8]) -> usize {
    let Some(bytes) = text.get(..CHUNK).map(bytemuck::pod_read_unaligned::<i8x16>) else { return 0 };
    (bytes.cmp_eq(splat(b' ')).move_mask() as u16).trailing_ones() as usize
}

#[inline(always)]
fn splat(byte: u8) -> i8x16 {
    i8x16::splat(byte as i8)
}

#[inline(always)]
fn class(byte: u8) -> ByteClass {
    CLASSES[usize::from(byte)]
}

pub struct Lexer<'a> {
    line_terminator: u8,
    current: Token<'a>,
    /// The text from the token after the current one.
    rest: &'a [u8],
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut lexer = Self { line_terminator: line_terminator(text), current: Token::default(), rest: text };
        lexer.skip_gap();
        lexer.scan();
        lexer
    }

    #[inline]
    pub fn peek(&self) -> Token<'a> {
        self.current
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Token<'a> {
        let token = self.current;
        if self.scan_plain().is_none() {
            self.scan();
        }
        token
    }

    /// Takes the `%name =` that starts an instruction, if that is next.
    #[inline(always)]
    pub fn result(&mut self) -> Option<Token<'a>> {
        if !self.is_at_result() {
            return None;
        }
        // Before an opcode there is no gap to measure.
        if let [b'=', b' ', b'O', ..] = self.rest {
            self.rest = &self.rest[2..];
        } else {
            self.rest = &self.rest[1..];
            self.skip_gap();
        }
        Some(self.advance())
    }

    /// The next token, unless the text ends or an instruction starts there.
    #[inline(always)]
    pub fn operand(&mut self) -> Option<Token<'a>> {
        let starts_instruction = match self.current.text {
            [] => true,
            [b'%', ..] => self.is_at_result(),
            _ => self.current.looks_like_opcode(),
        };
        if starts_instruction { None } else { Some(self.advance()) }
    }

    /// Only the `=` after an id tells a new instruction from one more operand.
    #[inline(always)]
    fn is_at_result(&self) -> bool {
        let [b'=', after @ ..] = self.rest else { return false };
        self.current.starts_with(b'%') && after.first().is_none_or(|byte| class(*byte).ends_token())
    }

    /// The fast path of [`Self::scan`], for a short token before a space.
    #[inline(always)]
    fn scan_plain(&mut self) -> Option<()> {
        // The first byte, two chunks, the space, and what follows that.
        let block = self.rest.first_chunk::<{ 2 * CHUNK + 3 }>()?;
        let (first, second) = block[1..=2 * CHUNK].split_at(CHUNK);
        let ends = match possible_ends(first) {
            0 => possible_ends(second) << CHUNK,
            ends => ends,
        };
        let end = 1 + ends.trailing_zeros() as usize;
        if class(block[0]) != ByteClass::Plain || class(block[end]) != ByteClass::Space {
            return None;
        }
        (self.current.text, self.rest) = (&block[..end], &self.rest[end + 1..]);
        if matches!(class(block[end + 1]), ByteClass::Space | ByteClass::Comment) {
            self.skip_gap();
        }
        Some(())
    }

    /// Makes the next token the current one.
    #[inline(never)]
    fn scan(&mut self) {
        let (rest, mut end, mut quoted) = (self.rest, 0, false);
        while let Some(byte) = rest.get(end) {
            end += match class(*byte) {
                ByteClass::Quote => {
                    quoted = !quoted;
                    1
                }
                ByteClass::Backslash => 2,
                _ if quoted => memchr::memchr2(b'"', b'\\', &rest[end..]).unwrap_or(rest.len()),
                ByteClass::Plain => 1,
                _ => break,
            };
        }
        // Only punctuation stops a token before its first byte, and is a token itself.
        (self.current.text, self.rest) = rest.split_at(end.max(1).min(rest.len()));
        self.skip_gap();
    }

    /// Skips spaces and comments.
    #[inline(always)]
    fn skip_gap(&mut self) {
        self.rest = &self.rest[leading_blanks(self.rest)..];
        if self.rest.first().is_some_and(|byte| matches!(class(*byte), ByteClass::Space | ByteClass::Comment)) {
            self.skip_any_gap();
        }
    }

    #[inline(never)]
    fn skip_any_gap(&mut self) {
        while let [byte, after @ ..] = self.rest {
            self.rest = match class(*byte) {
                ByteClass::Space => &after[leading_blanks(after)..],
                ByteClass::Comment => &after[memchr::memchr(self.line_terminator, after).unwrap_or(after.len())..],
                _ => break,
            };
        }
    }
}
