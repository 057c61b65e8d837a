//! What the spelling of an operand depends on: number types, the types of values, and imported instruction sets.

use spvcheck_binary::{Instructions, LiteralString, NumberType, RawInstruction, Resolver};
use spvcheck_grammar::{ExtSet, InstructionInfo, Op, OpTraits};

use crate::id_map::IdMap;
use crate::spare::{self, Spare};

thread_local! {
    static SPARE: Spare<Declarations> = const { Spare::new(None) };
}

/// Where an id is defined twice, the first definition counts.
#[derive(Default)]
pub struct Declarations {
    number_types: IdMap<Option<NumberType>>,
    value_types: IdMap<u32>,
    sets: IdMap<Option<ExtSet>>,
}

impl Declarations {
    pub fn new(dense_limit: usize) -> Self {
        let mut declarations = SPARE.take().unwrap_or_default();
        declarations.number_types.reset(0, dense_limit);
        declarations.value_types.reset(256, dense_limit);
        declarations.sets.reset(0, dense_limit);
        declarations
    }

    pub(crate) fn recycle(self, word_count: usize) {
        spare::keep(&SPARE, self, word_count);
    }

    /// Those of a module, up to its first broken word count.
    pub fn of(words: &[u32]) -> Self {
        let mut declarations = Self::new(words.len());
        Instructions::of(words).flatten().for_each(|it| declarations.record(it, it.op().result_word()));
        declarations
    }

    /// `result_word` is that of the instruction's opcode, which callers have at hand.
    #[inline(always)]
    pub(crate) fn record(&mut self, instruction: RawInstruction<'_>, result_word: Option<usize>) {
        match (result_word, instruction.words) {
            (Some(2), &[_, ty, id, ..]) => {
                let value_type = self.value_types.slot(id);
                if *value_type == 0 {
                    *value_type = ty;
                }
            }
            (Some(1), _) if instruction.op() == Op::ExtInstImport => self.record_import(instruction),
            (Some(1), _) => {
                if let Some(number) = NumberType::declared_by(instruction) {
                    self.number_types.slot(instruction.word(1)).get_or_insert(number);
                }
            }
            _ => {}
        }
    }

    #[cold]
    fn record_import(&mut self, instruction: RawInstruction<'_>) {
        if let Some(set) = ExtSet::from_import_name(&string_at(instruction, 2).bytes()) {
            self.sets.slot(instruction.word(1)).get_or_insert(set);
        }
    }

    pub fn type_of_value(&self, id: u32) -> Option<u32> {
        Some(self.value_types.get(id)).filter(|ty| *ty != 0)
    }
}

impl Resolver for Declarations {
    fn number_type(&self, id: u32) -> Option<NumberType> {
        self.number_types.get(id)
    }

    fn number_type_of_value(&self, id: u32) -> Option<NumberType> {
        self.number_type(self.value_types.get(id))
    }

    fn instruction_set(&self, id: u32) -> Option<ExtSet> {
        self.sets.get(id)
    }
}

/// The string that starts at word `at`; empty if it is missing or has no end.
pub fn string_at(instruction: RawInstruction<'_>, at: usize) -> LiteralString<'_> {
    instruction.words.get(at..).and_then(LiteralString::starting).unwrap_or_default()
}

/// spirv-as and spirv-dis do not count the opaque types of Intel's media extensions as types.
#[inline]
pub fn declares_type(info: &InstructionInfo) -> bool {
    const MEDIA_TYPES: std::ops::RangeInclusive<Op> = Op::TypeVmeImageINTEL..=Op::TypeAvcSicResultINTEL;
    let op = Op(info.opcode);
    op.is(OpTraits::TYPE) && info.has_result() && !MEDIA_TYPES.contains(&op) && op != Op::TypeBufferSurfaceINTEL
}
