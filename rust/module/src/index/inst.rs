//! One instruction.

use spvcheck_binary::{Instructions, LiteralString, RawInstruction};
use spvcheck_grammar::{ExtSet, Op, Quantifier};

use super::Id;
use super::Place;
use super::hints::{or_empty, rarely};

/// An instruction. Its *arguments* are the words after the result type and result id; for `OpExtInst`, those after
/// the instruction number. Words past the end read as zero, which is no id.
#[derive(Clone, Copy)]
pub struct Inst<'a> {
    pub words: &'a [u32],
    pub offset: u32,
    pub op: Op,
    first_argument: u8,
    /// The set that an `OpExtInst` under check comes from.
    pub set: Option<ExtSet>,
}

/// For each opcode, the word where its arguments start. Unknown ones have entries too, which spares a test.
static FIRST_ARGUMENTS: [u8; 1 << u16::BITS] = {
    let (mut table, all) = ([1; _], Op::all());
    let mut rank = 0;
    while rank < all.len() {
        table[all[rank].opcode as usize] += all[rank].has_result_type() as u8 + all[rank].has_result() as u8;
        rank += 1;
    }
    table[Op::ExtInst.0 as usize] = 5;
    table[Op::ExtInstWithForwardRefsKHR.0 as usize] = 5;
    table
};

impl<'a> Inst<'a> {
    #[inline(always)]
    pub fn from_raw(raw: RawInstruction<'a>) -> Self {
        let op = raw.op();
        let first_argument = FIRST_ARGUMENTS[usize::from(op.0)];
        Self { words: raw.words, offset: raw.offset as u32, op, first_argument, set: None }
    }

    #[inline]
    pub(super) fn at(module: &'a [u32], offset: u32) -> Self {
        let start = offset as usize;
        let words = module
            .get(start)
            .filter(|_| start != 0)
            .and_then(|first| module.get(start..start + (first >> 16) as usize));
        match words {
            Some(words @ [_, ..]) => Self::from_raw(RawInstruction { words, offset: start }),
            _ => rarely(Self { words: &[], offset, op: Op::Nop, first_argument: 1, set: None }),
        }
    }

    #[inline]
    pub fn raw(self) -> RawInstruction<'a> {
        RawInstruction { words: self.words, offset: self.offset as usize }
    }

    #[inline]
    pub fn in_set(self, set: ExtSet) -> Self {
        Self { set: Some(set), ..self }
    }

    /// An `OpSpecConstantOp` seen as the operation it performs.
    pub fn as_operation(self) -> Self {
        Self { op: Op(self.word(3) as u16), first_argument: 4, ..self }
    }

    #[inline]
    pub fn word(self, at: usize) -> u32 {
        self.words.get(at).copied().unwrap_or_else(|| rarely(0))
    }

    /// The word that holds argument 0.
    #[inline]
    pub fn first_argument(self) -> usize {
        self.first_argument.into()
    }

    #[inline]
    pub fn result_type_id(self) -> Id {
        Id(if self.first_argument >= 3 { self.word(1) } else { 0 })
    }

    #[inline]
    pub fn result(self) -> Id {
        Id(if self.first_argument >= 2 { self.word(self.first_argument().min(3) - 1) } else { 0 })
    }

    #[inline]
    pub fn args(self) -> &'a [u32] {
        or_empty(self.words.get(self.first_argument()..))
    }

    #[inline]
    pub fn arg_count(self) -> usize {
        self.words.len().saturating_sub(self.first_argument())
    }

    #[inline]
    pub fn arg(self, index: usize) -> u32 {
        self.word(self.first_argument() + index)
    }

    #[inline]
    pub fn optional_arg(self, index: usize) -> Option<u32> {
        self.args().get(index).copied()
    }

    #[inline]
    pub fn id(self, index: usize) -> Id {
        Id(self.arg(index))
    }

    /// The arguments from `index` on, as ids with their own index.
    #[inline]
    pub fn ids_from(self, index: usize) -> impl ExactSizeIterator<Item = (usize, Id)> + Clone + use<'a> {
        or_empty(self.words.get(self.first_argument() + index..))
            .iter()
            .enumerate()
            .map(move |(rank, word)| (index + rank, Id(*word)))
    }

    pub fn string(self, index: usize) -> LiteralString<'a> {
        LiteralString::within(self.args().get(index..).unwrap_or_default())
    }

    /// Whether it is a typed access chain without an Element.
    #[inline]
    pub fn is_typed_access_chain(self) -> bool {
        matches!(self.op, Op::AccessChain | Op::InBoundsAccessChain)
    }

    /// The instruction number of an `OpExtInst`.
    #[inline]
    pub fn ext_opcode(self) -> u32 {
        self.word(4)
    }

    /// `OpLoad`, or for an extended instruction under check, `FMax`.
    pub fn name(self) -> &'static str {
        let extended = self.set.and_then(|set| set.instruction(self.ext_opcode()));
        extended.or(self.op.info()).map_or("an unknown instruction", |info| info.name())
    }

    /// What the specification calls an argument, if all before it are one word long.
    pub fn arg_name(self, index: usize) -> &'static str {
        let extended = self.set.and_then(|set| set.instruction(self.ext_opcode())).map(|info| info.operands());
        let listed = extended.or(self.op.info().map(|info| info.arguments())).unwrap_or_default();
        match listed.get(index).or(listed.last().filter(|last| last.quantifier == Quantifier::Many)) {
            Some(operand) => operand.name.as_str(),
            None => "an operand",
        }
    }
}

/// The instructions from some offset on, up to the first whose word count is broken.
#[derive(Clone)]
pub struct Insts<'a>(Instructions<'a>);

impl<'a> Insts<'a> {
    #[inline]
    pub(super) fn starting_at(words: &'a [u32], offset: u32) -> Self {
        Self(Instructions::starting_at(words, offset as usize))
    }
}

impl<'a> Iterator for Insts<'a> {
    type Item = Inst<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Inst<'a>> {
        self.0.next_whole().map(Inst::from_raw)
    }
}

/// The instruction's name.
impl std::fmt::Display for Inst<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Inst<'_>> for Place {
    #[inline]
    fn from(inst: Inst<'_>) -> Self {
        Self { offset: Some(inst.offset).filter(|offset| *offset != 0), first_argument: inst.first_argument.into() }
    }
}
