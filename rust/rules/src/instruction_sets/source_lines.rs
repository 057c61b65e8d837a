//! The lines of the texts in debug information. One string can be a piece of any number of texts, any number of times,
//! so each is scanned once and no text is ever joined.

use std::rc::Rc;

use crate::prelude::*;

/// Where an OpString's lines end.
struct Scanned {
    id: Id,
    bytes: u32,
    newlines: Vec<u32>,
}

/// A string in its place in a text.
struct Piece {
    string: Rc<Scanned>,
    bytes_before: u64,
    newlines_before: u64,
}

/// What a DebugSource and its DebugSourceContinued instructions hold.
#[derive(Default)]
pub(super) struct Text {
    pieces: Vec<Piece>,
    bytes: u64,
    newlines: u64,
}

impl Text {
    fn append(&mut self, string: Rc<Scanned>) {
        let (bytes_before, newlines_before) = (self.bytes, self.newlines);
        self.bytes += u64::from(string.bytes);
        self.newlines += string.newlines.len() as u64;
        self.pieces.push(Piece { string, bytes_before, newlines_before });
    }

    /// The position of the newline with that index.
    fn newline(&self, index: u64) -> Option<u64> {
        let piece = self.pieces[..self.pieces.partition_point(|piece| piece.newlines_before <= index)].last()?;
        let within = piece.string.newlines.get(usize::try_from(index - piece.newlines_before).ok()?)?;
        Some(piece.bytes_before + u64::from(*within))
    }

    fn byte_before(&self, cx: &Cx<'_>, end: u64) -> Option<u8> {
        let piece = self.pieces[..self.pieces.partition_point(|piece| piece.bytes_before < end)].last()?;
        let within = (end - 1 - piece.bytes_before) as usize;
        Some(cx.def(piece.string.id).arg(within / 4).to_le_bytes()[within % 4])
    }

    pub fn line_count(&self, cx: &Cx<'_>) -> u64 {
        self.newlines + u64::from(self.byte_before(cx, self.bytes) != Some(b'\n'))
    }

    /// The bytes of a line, counted from 0, without its ending.
    pub fn line_length(&self, cx: &Cx<'_>, index: u64) -> Option<u64> {
        let start = if index == 0 { 0 } else { self.newline(index - 1)? + 1 };
        let end = self.newline(index).or_else(|| (index < self.line_count(cx)).then_some(self.bytes))?;
        Some(end - start - u64::from(self.byte_before(cx, end) == Some(b'\r')))
    }
}

/// Each DebugSource's offset and text, in module order. A text is unknown if a piece of it is absent or empty.
pub(super) struct Texts(Vec<(u32, Option<Text>)>);

impl Texts {
    pub fn of(cx: &Cx<'_>) -> Self {
        let (mut sources, mut scanned) = (Vec::new(), HashMap::default());
        let is_debug_info = |inst: &Inst<'_>| {
            matches!(cx.imported_set(Id(inst.word(3))), Some(ExtSet::ShaderDebugInfo | ExtSet::OpenClDebugInfo))
        };
        for inst in cx.globals().filter(|inst| inst.op == Op::ExtInst).filter(is_debug_info) {
            let id = match ShaderDebugInfo(inst.ext_opcode()) {
                ShaderDebugInfo::DebugSource => {
                    sources.push((inst.offset, Some(Text::default())));
                    inst.id(1)
                }
                ShaderDebugInfo::DebugSourceContinued => inst.id(0),
                _ => continue,
            };
            let Some((_, known)) = sources.last_mut() else { continue };
            match (known.as_mut(), scanned.entry(id).or_insert_with(|| scan(cx, id))) {
                (Some(text), Some(string)) => text.append(Rc::clone(string)),
                _ => *known = None,
            }
        }
        Self(sources)
    }

    pub fn in_source(&self, source: Inst<'_>) -> Option<&Text> {
        self.0[self.0.binary_search_by_key(&source.offset, |(offset, _)| *offset).ok()?].1.as_ref()
    }
}

fn scan(cx: &Cx<'_>, id: Id) -> Option<Rc<Scanned>> {
    let string = Some(cx.def(id)).filter(|string| string.op == Op::String && string.arg(0) != 0)?;
    let bytes = string.string(0).bytes();
    let newlines = memchr::memchr_iter(b'\n', &bytes).map(|at| at as u32).collect();
    Some(Rc::new(Scanned { id, bytes: bytes.len() as u32, newlines }))
}
