//! `printf` operands against the conversions of a constant format.

use std::cell::RefCell;
use std::rc::Rc;

use crate::prelude::*;

rules! {
    warning FORMAT = "opencl/printf-format", "OpenCL Environment, Printf Operands",
        "A printf format has only conversions that OpenCL defines: no * width, no %n, and no ll, j or L length.",
        evidence Evidence::compiler("clang passes on conversions such as %zu and %v4f, and PoCL builds them.");
    error OPERAND = "opencl/printf-operand", "OpenCL Environment, Printf Operands",
        "Each conversion of a printf format has an operand, of the width and component count that it names.",
        lenient [Leniency::case(
            Evidence::compiler("clang passes a size_t, such as get_global_id(0), to %d as it is, and PoCL builds that."),
            "A 64-bit integer for a conversion of another type",
        )];
}

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::is_opencl, extended: &[(ExtSet::OpenCl, check_call)], ..Topic::of(RULES) };

struct Conversion {
    text: String,
    /// `None` if OpenCL does not define the conversion.
    operand: Option<Pattern>,
    /// Whether it has the z or t length, which OpenCL 3.1 added.
    is_size: bool,
}

const SIZES_SINCE: &str = "CL_VERSION_3_1";

/// How many bytes of a conversion a message quotes.
const MAX_SHOWN: usize = 80;

/// The conversions of each format's initializer, read once however many calls share it.
#[derive(Default)]
struct Formats(RefCell<HashMap<Id, Rc<Vec<Conversion>>>>);

fn check_call(cx: &Cx<'_>, inst: Inst<'_>) {
    if inst.ext_opcode() != OpenCl::printf.0 {
        return;
    }
    let Some(initializer) = format_initializer(cx, inst.id(0)) else { return };
    let read = || conversions(&characters(cx, initializer), cx.address_width().unwrap_or(64)).into();
    let all = Rc::clone(cx.memo(Formats::default).0.borrow_mut().entry(initializer).or_insert_with(read));
    for (arg, Conversion { text, operand, is_size }) in (1..).zip(all.iter()) {
        let Some(wanted) = operand else {
            report!(cx, FORMAT, inst, "OpenCL does not define the conversion {text:?}").arg(0);
            break;
        };
        // Older devices build the kernel all the same, so only a list of requirements demands the version.
        if *is_size && cx.lists_demands() {
            cx.need(&FORMAT, inst, &[SIZES_SINCE], format_args!("the conversion {text:?}"));
        } else if *is_size && !cx.device_has(SIZES_SINCE) {
            report!(cx, FORMAT, inst, "OpenCL does not define the conversion {text:?} before version 3.1").arg(0);
        }
        if arg >= inst.arg_count() {
            report!(cx, OPERAND, inst, "the conversion {text:?} has no operand").arg(0);
            break;
        }
        let ty = cx.arg_type(inst, arg);
        if !wanted.matches(ty) {
            let message = text!("the conversion {text:?} prints {wanted}, but {} is {ty}", inst.id(arg));
            cx.report_case(&OPERAND, INT.bits(64).matches(ty), inst, &message).arg(arg);
        }
    }
}

/// The constant whose first character `pointer` points to, through the casts and chains that compilers write.
fn format_initializer(cx: &Cx<'_>, mut pointer: Id) -> Option<Id> {
    const MAX_STEPS: usize = 4;
    for _ in 0..MAX_STEPS {
        let def = cx.def(pointer);
        let def = if def.op == Op::SpecConstantOp { def.as_operation() } else { def };
        let stays = || def.arg_count() <= 3 && def.ids_from(1).all(|(_, index)| cx.constant(index) == Some(0));
        match def.op {
            Op::Variable if StorageClass(def.arg(0)) == StorageClass::UniformConstant => return Some(def.id(1)),
            Op::Bitcast
            | Op::AccessChain
            | Op::InBoundsAccessChain
            | Op::PtrAccessChain
            | Op::InBoundsPtrAccessChain
                if stays() =>
            {
                pointer = def.id(0);
            }
            _ => break,
        }
    }
    None
}

/// Empty unless every character is known.
fn characters(cx: &Cx<'_>, constant: Id) -> Vec<u8> {
    let def = cx.def(constant);
    let mut all = Vec::with_capacity(def.arg_count());
    let is_known = def.op == Op::ConstantComposite
        && def.ids_from(0).all(|(_, id)| cx.constant(id).map(|code| all.push(code as u8)).is_some());
    all.truncate(all.iter().take_while(|code| is_known && **code != 0).count());
    all
}

/// How many operands a format of any dialect of printf takes. A percent sign in running text is not counted.
pub(super) fn operand_count(format: &[u8]) -> usize {
    let takes_one = |it: &&Conversion| it.text.ends_with(char::is_alphabetic) && !it.text.starts_with(' ');
    conversions(format, 64).iter().filter(takes_one).count()
}

fn conversions(mut format: &[u8], size_width: u32) -> Vec<Conversion> {
    let mut all = Vec::new();
    while let Some(start) = format.iter().position(|code| *code == b'%') {
        format = &format[start + 1..];
        let end = format
            .iter()
            .position(|code| !b"-+ #.*0123456789vhljztL".contains(code))
            .map_or(format.len(), |last| last + 1);
        let (text, rest) = format.split_at(end);
        if text != b"%" {
            // Quoted without its percent sign, after which a width would read as an id.
            let text = String::from_utf8_lossy(text);
            let (operand, is_size) = (operand_of(&text, size_width), text.contains(['z', 't']));
            all.push(Conversion { operand, is_size, text: text[..text.floor_char_boundary(MAX_SHOWN)].into() });
        }
        format = rest;
    }
    all
}

/// The type that a conversion prints, from the text after its percent sign.
fn operand_of(text: &str, size_width: u32) -> Option<Pattern> {
    let text = text.trim_start_matches(|c: char| "-+ #.".contains(c) || c.is_ascii_digit());
    let (lanes, text) = match text.strip_prefix('v') {
        Some(rest) => {
            let (count, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            (count.parse().ok().filter(|count| [2, 3, 4, 8, 16].contains(count))?, rest)
        }
        None => (1, text),
    };
    let (length, specifier) = text.split_at_checked(text.len().checked_sub(1)?)?;
    let (is_int, is_float) = ("diouxX".contains(specifier), "aAeEfFgG".contains(specifier));
    let number = if is_int { INT } else { FLOAT };
    Some(match (lanes, length) {
        (1, "") if specifier == "c" => INT,
        (1, "") if specifier == "s" || specifier == "p" => POINTER,
        _ if !is_int && !is_float => return None,
        // As in C, l has no effect on a float.
        (1, "" | "l") if is_float => FLOAT.widths(&[32, 64]),
        (1, "" | "h" | "hh") if is_int => INT32,
        (1, "l") => INT.bits(64),
        (1, "z" | "t") if is_int => INT.bits(size_width),
        (1, _) => return None,
        (_, "hh") if is_int => INT.bits(8).vector_of(&[lanes]),
        (_, "h") => number.bits(16).vector_of(&[lanes]),
        (_, "hl") => number.bits(32).vector_of(&[lanes]),
        (_, "l") => number.bits(64).vector_of(&[lanes]),
        _ => return None,
    })
}
