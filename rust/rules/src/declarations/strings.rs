//! The encoding and length of literal strings.

use spvcheck_binary::{LiteralString, decode_with};

use crate::prelude::*;

rules! {
    pedantic ENCODING = "string/not-utf8", "SPIR-V 2.2.1",
        "A literal string is UTF-8.",
        evidence Evidence::compiler("glslang embeds a source in whatever encoding it was saved in.");
    pedantic SPLIT = "string/split-character", "SPIR-V 2.2.1",
        "Each part of a continued source is a string of its own, so the text is cut between characters.",
        evidence Evidence::compiler("glslang cuts a long embedded source after a number of bytes, whatever character is there.");
    pedantic LENGTH = "limit/string-length", "SPIR-V 2.17", "A string has at most 65,535 characters, which is all that a driver must take.",
        evidence Evidence::compiler("glslang's debug builds embed a source in strings of up to 256 KB.");
}

#[rustfmt::skip]
const WITH_STRINGS: &[Op] = &[
    Op::Source, Op::SourceContinued, Op::SourceExtension, Op::String, Op::Name, Op::MemberName, Op::ModuleProcessed,
    Op::Extension, Op::ExtInstImport, Op::EntryPoint, Op::TypeOpaque, Op::Decorate, Op::MemberDecorate, Op::DecorateString,
    Op::MemberDecorateString, Op::ConditionalExtensionINTEL, Op::ConditionalEntryPointINTEL, Op::AsmTargetINTEL,
    Op::AsmINTEL, Op::ConstantStringAMDX, Op::SpecConstantStringAMDX,
];

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.reports_any(RULES),
    handlers: &[(WITH_STRINGS, check_strings)],
    ..Topic::of(RULES)
};

fn check_strings(cx: &Cx<'_>, inst: Inst<'_>) {
    let module: &spvcheck_module::Module<'_> = cx;
    // A handler is given only instructions that decode.
    let _ = decode_with(inst.raw(), module, |operand| {
        if operand.kind == Kind::LiteralString {
            check_string(cx, inst, operand.start);
        }
    });
}

fn continues_character(byte: &u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Whether `inst` continues a source in the middle of a character.
fn resumes_character(inst: Inst<'_>) -> bool {
    inst.op == Op::SourceContinued && continues_character(&inst.arg(0).to_le_bytes()[0])
}

fn check_string(cx: &Cx<'_>, inst: Inst<'_>, start: usize) {
    const MAX_CHARACTERS: usize = 65_535;
    let Some(string) = LiteralString::starting(&inst.words[start..]) else { return };
    let bytes = string.bytes();
    let mut skipped = 0;
    if resumes_character(inst) {
        report!(cx, SPLIT, inst, "this part of the source starts inside a UTF-8 character").word(start);
        skipped = bytes.iter().take(3).take_while(|byte| continues_character(byte)).count();
    }
    match std::str::from_utf8(&bytes[skipped..]) {
        Err(error) if error.error_len().is_none() && resumes_character(cx.next_after(inst)) => {}
        Err(error) => {
            let at = skipped + error.valid_up_to();
            let byte = bytes[at];
            report!(cx, ENCODING, inst, "the string {string} is not UTF-8 from byte {at} ({byte:#04x})")
                .word(start + at / 4);
        }
        Ok(_) => {}
    }
    let count = bytes.iter().filter(|byte| !continues_character(byte)).count();
    if count > MAX_CHARACTERS {
        report!(cx, LENGTH, inst, "the string has {count} characters, above the limit of {MAX_CHARACTERS}").word(start);
    }
}
