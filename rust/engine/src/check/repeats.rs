//! Inlining and unrolling make many instructions of one source line. A lint reports the line once.

use std::cell::RefCell;
use std::fmt::Display;

use foldhash::{HashMap, HashSet};
use spvcheck_grammar::Op;
use spvcheck_module::{Inst, Model};

use crate::Rule;
use crate::findings::Findings;

/// Without lines, so many findings that differ only in their numbers are taken for one. Fewer can be separate faults.
const UNROLLED: usize = 4;

/// A rule's name, a function's index, an opcode, and a message without its numbers.
type Shape = (&'static str, u32, Op, String);

#[derive(Default)]
struct Reported {
    lines: HashSet<(&'static str, String, u32)>,
    /// The offsets of the first few.
    shapes: HashMap<Shape, Vec<u32>>,
}

/// Whether a finding at `inst` repeats an earlier one. Declarations never do, as compilers give them no lines.
pub(super) fn is_repeat(
    model: &Model<'_>,
    findings: &Findings<'_>,
    lint: &'static Rule,
    inst: Inst<'_>,
    message: &dyn Display,
) -> bool {
    let Some(function) = model.function_at(inst) else { return false };
    let reported = model.memo(RefCell::<Reported>::default);
    let Reported { lines, shapes } = &mut *reported.borrow_mut();
    if let Some((file, line, _)) = model.debug_info().line_in_force(inst.offset as usize).filter(|it| it.1 != 0) {
        return !lines.insert((lint.name, file, line));
    }
    let earlier =
        shapes.entry((lint.name, function.index, inst.op, without_numbers(&message.to_string()))).or_default();
    if earlier.len() < UNROLLED {
        earlier.push(inst.offset);
        if earlier.len() == UNROLLED {
            findings.retract(|found, offset| found.rule.name == lint.name && earlier[1..].contains(&offset));
        }
    }
    earlier.len() == UNROLLED
}

/// The digits of ids and names stay.
fn without_numbers(message: &str) -> String {
    let mut is_in_word = false;
    let is_kept = |c: &char| {
        is_in_word = c.is_alphabetic() || "%_".contains(*c) || (is_in_word && c.is_ascii_digit());
        is_in_word || !(c.is_ascii_digit() || "-.".contains(*c))
    };
    message.chars().filter(is_kept).collect()
}
