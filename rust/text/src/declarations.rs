//! What the spelling of an operand depends on: number types, the types of values, and imported instruction sets.

use spvcheck_binary::{Instructions, LiteralString, NumberType, RawInstruction, Resolver};
use spvcheck_grammar::{ExtSet, InstructionInfo, Op, OpTraits};

use crate::id_map::IdMap;

/// Where an id is defined twice, the first definition counts.
pub struct Declarations {
    number_types: IdMap<Option<NumberType>>,
    value_types: IdMap<u32>,
    sets: IdMap<Option<ExtSet>>,
}

impl Declarations {
    pub fn new(dense_limit: usize) -> Self {
        Self {
            number_types: IdMap::new(dense_limit),
            value_types: IdMap::with_capacity(256, dense_limit),
            sets: IdMap::new(dense_limit),
        }
    }

    /// Those of a module, up to its first broken word count.
    pub fn of(words: &[u32]) -> Self {
        let mut declarations = Self::new(words.len());
        Instructions::of(words).flatten().for_each(|instruction| declarations.record(instruction));
        declarations
    }

    #[inline(always)]
    pub fn record(&mut self, instruction: RawInstruction<'_>) {
        if result_word(instruction.op()) == Some(2) {
            let value_type = self.value_types.slot(instruction.word(2));
            if *value_type == 0 {
                *value_type = instruction.word(1);
            }
        } else if let Some(number) = NumberType::declared_by(instruction) {
            self.number_types.slot(instruction.word(1)).get_or_insert(number);
        } else if instruction.op() == Op::ExtInstImport {
            self.record_import(instruction);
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

/// Which word of an instruction is its result: 1, or 2 after a type. This is one load, where the grammar takes four.
#[inline]
pub fn result_word(op: Op) -> Option<usize> {
    static WORDS: [u8; Op::LIMIT] = {
        let (mut words, mut rest) = ([0; Op::LIMIT], Op::all());
        while let [info, others @ ..] = rest {
            words[info.opcode as usize] = info.has_result() as u8 + info.has_result_type() as u8;
            rest = others;
        }
        words
    };
    WORDS.get(usize::from(op.0)).map(|word| usize::from(*word)).filter(|word| *word != 0)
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
