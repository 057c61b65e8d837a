//! Splits assembly text into tokens.

use std::fmt;
use std::ops::Range;

/// A run of text between separators, or one of `,()`. It is empty at the end of the input.
#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub text: &'a [u8],
    pub offset: usize,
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

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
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
        let gap = &text[gap_start..token.offset];
        if let Some(line_feed) = gap.iter().position(|byte| *byte == b'\n') {
            return gap[..line_feed].ends_with(b"\r");
        }
        if token.text.is_empty() {
            return true;
        }
        gap_start = token.end();
    }
}

/// The tokens in a stretch of text that only spaces separate, as a bit for each byte.
///
/// Finding them together spares a mispredicted branch on the length of each token and each indent.
#[derive(Default)]
struct Window {
    offset: usize,
    starts: u64,
    ends: u64,
}

impl Window {
    /// Stops before the first byte that is neither plain nor a space, and is empty near the end of the text.
    #[inline(never)]
    fn at(text: &[u8], offset: usize) -> Self {
        let Some(bytes) = text.get(offset..).and_then(<[u8]>::first_chunk) else { return Self::default() };
        let spaces = bits_where(bytes, *b" \t\r\n");
        let special = bits_where(bytes, *b";,()\"\\");
        let before_special = special.wrapping_sub(1) & !special;
        Self { offset, starts: !spaces & (spaces << 1 | 1), ends: spaces & !spaces << 1 & before_special }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Range<usize>> {
        if self.ends == 0 {
            return None;
        }
        let (start, end) = (self.starts.trailing_zeros() as usize, self.ends.trailing_zeros() as usize);
        self.starts &= self.starts - 1;
        self.ends &= self.ends - 1;
        Some(self.offset + start..self.offset + end)
    }
}

#[inline(always)]
fn bits_where<const N: usize>(bytes: &[u8; 64], wanted: [u8; N]) -> u64 {
    // Multiplying by this gathers the low bits of eight bytes in the top one.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for one in wanted {
        for (flag, byte) in flags.iter_mut().zip(bytes) {
            *flag |= u8::from(*byte == one);
        }
    }
    let groups = flags.as_chunks().0.iter().map(|group| u64::from_le_bytes(*group).wrapping_mul(GATHER) >> 56);
    groups.rfold(0, |bits, group| bits << 8 | group)
}

/// Looks two tokens ahead, as only the `=` after an id tells a new instruction from one more operand.
pub struct Lexer<'a> {
    text: &'a [u8],
    line_terminator: u8,
    window: Window,
    current: Token<'a>,
    following: Token<'a>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let nothing = Token::default();
        let mut lexer = Self {
            text,
            line_terminator: line_terminator(text),
            window: Window::default(),
            current: nothing,
            following: nothing,
        };
        lexer.advance();
        lexer.advance();
        lexer
    }

    #[inline]
    pub fn peek(&self) -> Token<'a> {
        self.current
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Token<'a> {
        if self.window.ends == 0 {
            self.window = Window::at(self.text, self.following.end());
        }
        let scanned = match self.window.pop() {
            Some(range) => Token { offset: range.start, text: &self.text[range] },
            None => self.scan(self.following.end()),
        };
        std::mem::replace(&mut self.current, std::mem::replace(&mut self.following, scanned))
    }

    /// The next token, unless the text ends or an instruction starts there.
    #[inline]
    pub fn operand(&mut self) -> Option<Token<'a>> {
        let starts_instruction = match self.current.text {
            [] => true,
            [b'%', ..] => self.following.text == b"=",
            _ => self.current.looks_like_opcode(),
        };
        (!starts_instruction).then(|| self.advance())
    }

    #[inline]
    fn class(&self, at: usize) -> Option<ByteClass> {
        self.text.get(at).map(|byte| CLASSES[usize::from(*byte)])
    }

    /// The token at or after `offset`, whatever it is.
    #[inline(never)]
    fn scan(&self, mut offset: usize) -> Token<'a> {
        loop {
            match self.class(offset) {
                Some(ByteClass::Space) => offset += 1,
                Some(ByteClass::Comment) => {
                    offset += self.text[offset..].iter().take_while(|byte| **byte != self.line_terminator).count();
                }
                Some(ByteClass::Punctuation) => return Token { text: &self.text[offset..=offset], offset },
                _ => break,
            }
        }
        let mut end = offset;
        while self.class(end) == Some(ByteClass::Plain) {
            end += 1;
        }
        if matches!(self.class(end), Some(ByteClass::Quote | ByteClass::Backslash)) {
            end = self.end_of_quoted(end);
        }
        Token { text: &self.text[offset..end], offset }
    }

    fn end_of_quoted(&self, mut end: usize) -> usize {
        let mut quoted = false;
        while let Some(class) = self.class(end) {
            match class {
                ByteClass::Quote => quoted = !quoted,
                ByteClass::Backslash => end += 1,
                ByteClass::Space | ByteClass::Comment | ByteClass::Punctuation if !quoted => break,
                _ => {}
            }
            end += 1;
        }
        end.min(self.text.len())
    }
}
