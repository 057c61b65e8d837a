//! Splits assembly text into tokens.

use std::fmt;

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

/// Looks two tokens ahead, as only the `=` after an id tells a new instruction from one more operand.
pub struct Lexer<'a> {
    text: &'a [u8],
    line_terminator: u8,
    current: Token<'a>,
    following: Token<'a>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let nothing = Token::default();
        let mut lexer = Self { text, line_terminator: line_terminator(text), current: nothing, following: nothing };
        lexer.advance();
        lexer.advance();
        lexer
    }

    #[inline]
    pub fn peek(&self) -> Token<'a> {
        self.current
    }

    #[inline]
    pub fn advance(&mut self) -> Token<'a> {
        let scanned = self.scan(self.following.end());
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

    fn scan(&self, mut offset: usize) -> Token<'a> {
        loop {
            match self.class(offset) {
                Some(ByteClass::Space) => offset += 1 + self.spaces_at(offset + 1),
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

    /// Counts up to sixteen spaces at once: indentation is a third of a typical listing.
    #[inline]
    fn spaces_at(&self, offset: usize) -> usize {
        let chunk = self.text.get(offset..).and_then(<[u8]>::first_chunk::<16>);
        let differences = chunk.map(|chunk| u128::from_le_bytes(*chunk) ^ u128::from_le_bytes([b' '; 16]));
        differences.map_or(0, |differences| differences.trailing_zeros() as usize / 8)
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
