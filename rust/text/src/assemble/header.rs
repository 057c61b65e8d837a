//! What a disassembler's header says, in the comments above the first instruction.

use spvcheck_grammar::Version;

use crate::number;

pub fn stated_version(text: &[u8]) -> Option<Version> {
    values_of(text, b"Version:").find_map(|value| match value {
        [b'1', b'.', _, b'0'..=b'9', ..] => None,
        [b'1', b'.', minor @ b'0'..=b'6', ..] => Some(Version::new(1, minor - b'0')),
        _ => None,
    })
}

pub fn stated_schema(text: &[u8]) -> Option<u32> {
    values_of(text, b"Schema:").find_map(|value| number::parse_digits(value, 10).ok())?.try_into().ok()
}

fn values_of<'a>(text: &'a [u8], field: &[u8]) -> impl Iterator<Item = &'a [u8]> {
    let mut start = 0;
    let ends = memchr::memchr2_iter(b'\r', b'\n', text).chain([text.len()]);
    let lines = ends.map(move |end| text[std::mem::replace(&mut start, end)..end].trim_ascii());
    let comments = lines.filter(|line| !line.is_empty()).map_while(|line| line.strip_prefix(b";"));
    comments.filter_map(move |comment| comment.trim_ascii_start().strip_prefix(field)).map(<[u8]>::trim_ascii_start)
}
