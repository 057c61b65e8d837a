//! Lines and columns in debug information, which must lie within the source text where there is one.

use ShaderDebugInfo as D;

use super::debug_operands::number;
use super::source_lines::Texts;
use crate::prelude::*;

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
    let Some(text) = texts.in_source(source) else { return };
    let mut lengths = positions
        .iter()
        .filter(|(line, _)| *line != 0)
        .map(|&(line, column)| (line, column, text.line_length(cx, line - 1)));
    let Some((line, column, length)) = lengths.find(|(_, column, length)| length.is_none_or(|it| *column > it + 1))
    else {
        return;
    };
    let report = || match length.map(|length| Count(length, "byte")) {
        None => {
            report!(cx, OUTSIDE, inst, "{inst} is at line {line} of a source of {}", Count(text.line_count(cx), "line"))
        }
        Some(bytes) => report!(cx, OUTSIDE, inst, "{inst} is at column {column} of line {line}, which has {bytes}"),
    };
    // A text that is not the one compiled is one fault, however many positions lie outside it.
    let finding = cx.once(&OUTSIDE, source.result(), report).related(source, "the source is here");
    if finding.is_recorded() && cx.def(source.id(1)).string(0).bytes().starts_with(b"//__CSK_") {
        finding.help("the text is a checksum that llvm-spirv put there; with -gdwarf-4, clang computes none");
    }
}
