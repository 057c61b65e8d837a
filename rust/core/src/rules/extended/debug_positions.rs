//! Lines and columns in debug information, which must lie within the source text where there is one.

use std::ops::Range;

use ShaderDebugInfo as D;
use spvcheck_binary::HEADER_WORDS;

use super::debug_operands::number;
use crate::rules::prelude::*;

rules! {
    error ORDER = "debug-info/line-range", "NonSemantic.Shader.DebugInfo DebugLine",
        "A DebugLine starts at line 1 or later, and does not end before it starts.";
    error OUTSIDE = "debug-info/position-outside-source", "NonSemantic.Shader.DebugInfo; OpenCL.DebugInfo.100",
        "Where a DebugSource holds its text, the lines and columns that refer to it exist in that text.";
}

#[inline]
pub(super) fn check(cx: &Cx<'_>, inst: Inst<'_>) {
    let source = match ShaderDebugInfo(inst.ext_opcode()) {
        D::DebugLine if inst.set == Some(ExtSet::ShaderDebugInfo) => return check_range(cx, inst),
        D::DebugLexicalBlock => 0,
        D::DebugTypedef | D::DebugTypeEnum | D::DebugTypeComposite | D::DebugTypeMember | D::DebugGlobalVariable => 2,
        D::DebugFunctionDeclaration | D::DebugFunction | D::DebugLocalVariable => 2,
        D::DebugTypeTemplateParameter => 3,
        _ => return,
    };
    if let (Some(line), Some(column)) = (number(cx, inst, source + 1), number(cx, inst, source + 2)) {
        check_within(cx, inst, source, &[(line, column)]);
    }
}

fn check_range(cx: &Cx<'_>, inst: Inst<'_>) {
    let [Some(first), Some(last), Some(from), Some(to)] = [1, 2, 3, 4].map(|index| cx.constant(inst.id(index))) else {
        return;
    };
    if first == 0 {
        report!(cx, ORDER, inst, "{inst} starts at line 0, but lines count from 1").arg(1);
    } else if (last, to) < (first, from) {
        report!(cx, ORDER, inst, "{inst} ends at {last}:{to}, before its start at {first}:{from}");
    } else {
        check_within(cx, inst, 0, &[(last, to), (first, from)]);
    }
}

/// Line 0 stands for an unknown position. A column may be just past the line's last byte.
fn check_within(cx: &Cx<'_>, inst: Inst<'_>, source_arg: usize, positions: &[(u64, u64)]) {
    let source = cx.def(inst.id(source_arg));
    if source.arg_count() < 2 {
        return;
    }
    let texts = cx.memo(|| Texts::of(cx));
    let Some(lengths) = texts.line_lengths(source) else { return };
    for &(line, column) in positions.iter().filter(|(line, _)| *line != 0) {
        let finding = match usize::try_from(line - 1).ok().and_then(|index| lengths.get(index)) {
            None => {
                report!(cx, OUTSIDE, inst, "{inst} is at line {line} of a source of {}", Count(lengths.len(), "line"))
            }
            Some(&length) if column > u64::from(length) + 1 => {
                report!(
                    cx,
                    OUTSIDE,
                    inst,
                    "{inst} is at column {column} of line {line}, which has {}",
                    Count(length, "byte")
                )
            }
            Some(_) => continue,
        };
        finding.related(source, "the source is here");
        return;
    }
}

/// The length of every line of every source.
#[derive(Default)]
struct Texts {
    /// Each source's offset and range of `lengths`, in module order. Those whose text is unknown are left out.
    sources: Vec<(u32, Range<usize>)>,
    lengths: Vec<u32>,
}

impl Texts {
    fn of(cx: &Cx<'_>) -> Self {
        let mut sources: Vec<(u32, Vec<Id>)> = Vec::new();
        let globals = cx.instructions_from(HEADER_WORDS as u32).take_while(|inst| inst.op != Op::Function);
        for inst in globals.filter(|inst| inst.op == Op::ExtInst) {
            match (ShaderDebugInfo(inst.ext_opcode()), sources.last_mut()) {
                _ if !matches!(
                    cx.imported_set(Id(inst.word(3))),
                    Some(ExtSet::ShaderDebugInfo | ExtSet::OpenClDebugInfo)
                ) => {}
                (D::DebugSource, _) => sources.push((inst.offset, vec![inst.id(1)])),
                (D::DebugSourceContinued, Some((_, pieces))) => pieces.push(inst.id(0)),
                _ => {}
            }
        }
        // Sources can share their strings.
        let (mut texts, mut measured) = (Self::default(), foldhash::HashMap::default());
        for (offset, pieces) in &sources {
            let lines = measured.entry(pieces).or_insert_with(|| texts.measure(cx, pieces));
            texts.sources.extend(lines.clone().map(|lines| (*offset, lines)));
        }
        texts
    }

    /// Adds the lines of a text, unless one of its `pieces` is absent or empty.
    fn measure(&mut self, cx: &Cx<'_>, pieces: &[Id]) -> Option<Range<usize>> {
        let mut text = Vec::new();
        for piece in pieces.iter().map(|id| cx.def(*id)) {
            if piece.op != Op::String || piece.arg(0) == 0 || !cx.afford(piece.words.len(), piece) {
                return None;
            }
            text.extend_from_slice(&piece.string(0).bytes());
        }
        let start = self.lengths.len();
        let lines = text.strip_suffix(b"\n").unwrap_or(&text).split(|byte| *byte == b'\n');
        self.lengths.extend(lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line).len() as u32));
        Some(start..self.lengths.len())
    }

    fn line_lengths(&self, source: Inst<'_>) -> Option<&[u32]> {
        let found = self.sources.binary_search_by_key(&source.offset, |(offset, _)| *offset).ok()?;
        self.lengths.get(self.sources[found].1.clone())
    }
}
