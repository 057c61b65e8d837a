//! The header, and each instruction's operands.

use spvcheck_binary::{
    DecodeError, Decoded, Instructions, LiteralString, Problem, RawInstruction, Resolver, Visitor, decode_operands,
    decode_operands_from,
};
use spvcheck_grammar::{Enumerant, Kind, Op, Version};

use super::Indexer;
use super::plan::Plan;
use crate::findings::{Checked, Finding, Findings, Place};
use crate::rule::Guard;
use spvcheck_module::resolve_through;

rules! {
    guard LENGTH = "binary/length", "SPIR-V 2.3",
        "A module is a five-word header and then whole 32-bit words. spvcheck reads modules of up to 1 GiB.";
    guard MAGIC_NUMBER = "binary/magic-number", "SPIR-V 2.3", "A module starts with 0x07230203, in either byte order.";
    guard WORD_COUNT = "binary/word-count", "SPIR-V 2.3",
        "An instruction's word count is at least 1 and does not reach past the end of the module.";
    guard OPCODE = "binary/unknown-opcode", "SPIR-V 3.3", "Every opcode is one that SPIR-V or an extension defines.";
    guard OPERAND_COUNT = "binary/operand-count", "SPIR-V 2.16.1",
        "An instruction has exactly the operands that its opcode and enumerants call for.";
    guard STRING = "binary/unterminated-string", "SPIR-V 2.2.1", "A literal string ends with a zero byte.";
    guard ENUMERANT = "binary/unknown-enumerant", "SPIR-V 3.2",
        "An enumerated operand, and each bit of a mask, is a value that SPIR-V or an extension defines.";
    guard LITERAL_TYPE = "binary/literal-type", "SPIR-V 2.2.1",
        "The literals of OpConstant, OpSpecConstant and OpSwitch take their size from a numeric type declared earlier.";
    guard EXTENDED = "binary/unknown-extended-instruction", "SPIR-V 2.10",
        "OpExtInstImport names a known or non-semantic set, and OpExtInst names an instruction of an imported set.";
    guard OPERATION = "binary/spec-constant-operation", "SPIR-V OpSpecConstantOp",
        "OpSpecConstantOp performs only one of a fixed list of operations.";
    guard VERSION_WORD = "version/unknown", "SPIR-V 2.3", "The header's version is one of SPIR-V 1.0 to 1.6.";
    error VERSION_TARGET = "version/too-new", "Client API specifications",
        "The module's SPIR-V version is one that the target environment accepts.";
    error ID_BOUND = "limit/id-bound", "SPIR-V 2.17", "The header's id bound is within the limit, 4,194,303 by default.";
    error PADDING = "string/padding", "SPIR-V 2.2.1", "The bytes after a string's terminator, to the end of its word, are 0.";
    error SCHEMA = "binary/schema", "SPIR-V 2.3", "The last word of the header is reserved and holds 0.";
    // Python reads text, and reports these two.
    guard ASSEMBLY_SYNTAX = "input/assembly-syntax", "SPIR-V assembly syntax", "An assembly file assembles.";
    guard HEX_SYNTAX = "input/hex-syntax", "spvcheck input formats",
        "An array or a hex dump that starts as a module does holds only plain numbers of one size.";
}

/// Reports a decoding error in the instruction, or word of the header, at `offset`.
#[cold]
pub(crate) fn report_undecodable<'f>(
    findings: &'f Findings<'_>,
    error: DecodeError,
    offset: usize,
) -> Finding<'f, Guard> {
    let rule = match error.problem {
        Problem::Empty | Problem::TooLarge { .. } | Problem::RaggedLength { .. } | Problem::ShortHeader { .. } => {
            &LENGTH
        }
        Problem::WrongMagic { .. } => &MAGIC_NUMBER,
        Problem::ZeroWordCount { .. } | Problem::Truncated { .. } => &WORD_COUNT,
        Problem::UnknownOpcode { .. } => &OPCODE,
        Problem::MissingOperand { .. } | Problem::ExtraWords { .. } => &OPERAND_COUNT,
        Problem::UnterminatedString { .. } => &STRING,
        Problem::UnknownEnumerant { .. } => &ENUMERANT,
        Problem::NotANumberType { .. } | Problem::NotAnIntegerSelector { .. } => &LITERAL_TYPE,
        Problem::NotAnInstructionSet { .. } | Problem::UnknownExtendedInstruction { .. } => &EXTENDED,
        Problem::NotASpecConstantOperation { .. } => &OPERATION,
    };
    report!(findings, *rule, Place::at(offset as u32), "{error}").word(error.word_offset - offset)
}

impl Indexer<'_, '_> {
    pub(super) fn check_header(&self) -> Checked {
        let (header, environment) = (self.module.header, &self.settings.environment);
        let (version, newest, limit) = (header.version, environment.spirv_version, self.settings.limits.max_id_bound);
        if version.0 & 0xff00_00ff != 0 || !(Version::V1_0..=Version::LATEST).contains(&version) {
            let word = version.0;
            return report!(
                self.findings,
                VERSION_WORD,
                Place::at(1),
                "the version word {word:#010x} is no known SPIR-V version"
            )
            .stop();
        }
        if version > newest {
            let title = &environment.title;
            report!(
                self.findings,
                VERSION_TARGET,
                Place::at(1),
                "the module is SPIR-V {version}, but {title} takes at most SPIR-V {newest}"
            );
        }
        let bound = self.module.claimed_bound;
        if bound > limit {
            report!(self.findings, ID_BOUND, Place::at(3), "the id bound is {bound}, above the limit of {limit}");
        }
        if header.schema != 0 {
            report!(self.findings, SCHEMA, Place::at(4), "the header's reserved word is {}, not 0", header.schema);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn read_operands(&mut self, raw: &RawInstruction<'_>, plan: &Plan) {
        let (count, required) = (raw.words.len(), usize::from(plan.ids_end));
        if count < required {
            return self.decode_from(raw, 1);
        }
        // The pairs of a phi are read as single ids, so that its rule can say which value has no block.
        let required = if raw.op() == Op::Phi { count } else { required };
        for word in usize::from(plan.first_argument)..required {
            self.use_id(raw, word, plan);
        }
        if count > required || !plan.can_end_after_ids {
            self.decode_from(raw, required);
        }
    }

    #[inline(never)]
    fn decode_from(&mut self, raw: &RawInstruction<'_>, word: usize) {
        let outcome = match raw.op().info() {
            Some(info) => decode_operands_from(*raw, word, &info.operands()[word - 1..], self),
            None => decode_operands(*raw, self),
        };
        if let Err(error) = outcome {
            self.reject(raw, error);
        }
    }

    #[inline(never)]
    fn check_padding(&self, raw: &RawInstruction<'_>, Decoded { start, word_count, .. }: Decoded) {
        let string = LiteralString::filling(&raw.words[start..][..word_count]);
        if !string.is_padded() {
            report!(
                self.findings,
                PADDING,
                Place::at(raw.offset as u32),
                "the last word of the string {string} has bytes other than 0 after the terminator"
            )
            .word(start + word_count - 1);
        }
    }

    #[cold]
    fn reject(&mut self, raw: &RawInstruction<'_>, error: DecodeError) {
        let is_echo = match error.problem {
            Problem::NotANumberType { id, .. }
            | Problem::NotAnIntegerSelector { id }
            | Problem::NotAnInstructionSet { id } => {
                self.module.is_poisoned(spvcheck_module::Id(id)) && self.findings.has_errors()
            }
            _ => false,
        };
        if !is_echo {
            let finding = report_undecodable(self.findings, error, raw.offset);
            // Behind a wrong word count lies rubble, and every error about that would mislead.
            let mut rest = Instructions::starting_at(self.module.words, raw.offset);
            let is_framed =
                matches!(self.framing, Ok(true)) || rest.all(|next| next.is_ok_and(|next| next.op().info().is_some()));
            self.framing = if is_framed { Ok(true) } else { finding.stop() };
        }
        self.mark_broken(raw);
    }
}

impl Resolver for Indexer<'_, '_> {
    resolve_through!(module);
}

impl Visitor for Indexer<'_, '_> {
    #[inline(always)]
    fn operand(&mut self, raw: RawInstruction<'_>, operand: Decoded) {
        if matches!(operand.kind, Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics) {
            self.use_any_id(&raw, operand.start);
        } else if operand.kind == Kind::LiteralString {
            self.check_padding(&raw, operand);
        }
    }

    #[inline(always)]
    fn enumerant(&mut self, raw: RawInstruction<'_>, operand: Decoded, enumerant: &'static Enumerant) {
        if !self.is_core_and_enabled(&enumerant.needs) {
            self.check_enumerant_is_available(&raw, operand, enumerant);
        }
    }
}
