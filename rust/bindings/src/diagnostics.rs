//! Diagnostics as dictionaries, which `_native.pyi` describes.

use pyo3::prelude::*;
use spvcheck_engine::{Diagnostic, Incomplete, Location, Origin, Piece, Severity, pieces};
use spvcheck_pipeline::Stage;

#[derive(IntoPyObject)]
pub enum RawPiece<'a> {
    #[pyo3(transparent)]
    Text(&'a str),
    Id {
        id: u32,
        member: Option<u32>,
    },
}

type RawText<'a> = Vec<RawPiece<'a>>;
type RawOrigin = (usize, Option<&'static str>);

#[derive(IntoPyObject)]
struct RawLocation {
    instruction: Option<u32>,
    word_offset: u32,
    operand_word: Option<u32>,
}

#[derive(IntoPyObject)]
struct RawRelated<'a> {
    origin: Option<RawOrigin>,
    location: RawLocation,
    message: RawText<'a>,
}

#[derive(IntoPyObject)]
pub struct RawDiagnostic<'a> {
    rule: &'static str,
    severity: &'static str,
    can_be_ignored: bool,
    is_lint: bool,
    is_blocking: bool,
    message: RawText<'a>,
    vuid: Option<&'static str>,
    origin: Option<RawOrigin>,
    location: Option<RawLocation>,
    related: Vec<RawRelated<'a>>,
    help: Option<RawText<'a>>,
    table: Vec<Vec<RawText<'a>>>,
}

fn raw_text(text: &str) -> RawText<'_> {
    let raw = |piece| match piece {
        Piece::Text(text) => RawPiece::Text(text),
        Piece::Id { id, member } => RawPiece::Id { id, member },
    };
    pieces(text).into_iter().map(raw).collect()
}

fn raw_location(Location { instruction, word_offset, operand_word }: Location) -> RawLocation {
    RawLocation { instruction, word_offset, operand_word }
}

fn raw_origin(origin: Origin) -> RawOrigin {
    (origin.input, origin.stage.map(Stage::name))
}

pub type RawIncomplete<'a> = (Option<RawOrigin>, RawText<'a>);

pub fn raw_incomplete(analysis: &Incomplete) -> RawIncomplete<'_> {
    (analysis.origin.map(raw_origin), raw_text(&analysis.message))
}

/// By a comment.
pub fn can_be_ignored(found: &Diagnostic) -> bool {
    found.is_tolerated || found.severity != Severity::Error
}

pub fn raw_diagnostic(found: &Diagnostic) -> RawDiagnostic<'_> {
    let related = found.related.iter();
    RawDiagnostic {
        rule: found.rule.name,
        severity: if found.severity == Severity::Error { "error" } else { "warning" },
        can_be_ignored: can_be_ignored(found),
        is_lint: found.rule.level == spvcheck_engine::Level::Lint,
        is_blocking: found.rule.is_blocking(),
        message: raw_text(&found[found.message]),
        vuid: found.vuid,
        origin: found.origin.map(raw_origin),
        location: found.location.map(raw_location),
        related: related
            .map(|other| RawRelated {
                origin: other.origin.map(raw_origin),
                location: raw_location(other.location),
                message: raw_text(&found[other.message]),
            })
            .collect(),
        help: found.help.map(|help| raw_text(&found[help])),
        table: found.table.iter().map(|row| row.iter().map(|cell| raw_text(cell)).collect()).collect(),
    }
}
