//! An instruction that owns its words, and knows which of them are ids.

use std::rc::Rc;

use spvcheck_binary::{RawInstruction, Resolver, decode_with};
use spvcheck_grammar::{Category, Class, Kind, Op, OpTraits};

#[derive(Clone, Copy)]
pub struct Word {
    pub value: u32,
    /// That of the operand that it is part of. `None` from where an instruction stops decoding.
    pub kind: Option<Kind>,
}

impl Word {
    pub fn new(kind: Kind, value: u32) -> Self {
        Self { value, kind: Some(kind) }
    }

    pub fn id(value: u32) -> Self {
        Self::new(Kind::IdRef, value)
    }

    pub fn is(self, category: Category) -> bool {
        self.kind.is_some_and(|kind| kind.info().category == category)
    }

    pub fn is_use(self) -> bool {
        self.kind.is_some_and(Kind::is_id_use)
    }
}

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    /// Its index in the input, unless a pass made it.
    pub origin: Option<u32>,
    /// Those after the opcode's.
    pub words: Rc<[Word]>,
    /// The word count that it claims, if that is wrong. It then holds the rest of the module.
    pub broken_count: Option<u16>,
}

impl Instruction {
    pub fn new(op: Op, words: impl IntoIterator<Item = Word>) -> Self {
        Self { op, origin: None, words: words.into_iter().collect(), broken_count: None }
    }

    pub fn defining(op: Op, type_id: Option<u32>, result: u32, args: &[Word]) -> Self {
        let type_id = type_id.map(|id| Word::new(Kind::IdResultType, id));
        Self::new(op, type_id.into_iter().chain([Word::new(Kind::IdResult, result)]).chain(args.iter().copied()))
    }

    pub fn decode(raw: RawInstruction<'_>, origin: u32, resolver: &impl Resolver) -> Self {
        let mut words: Vec<Word> = raw.words[1..].iter().map(|value| Word { value: *value, kind: None }).collect();
        // What does not decode is kept as it is, since it may be the fault.
        _ = decode_with(raw, resolver, |operand| {
            words[operand.start - 1..][..operand.word_count].iter_mut().for_each(|it| it.kind = Some(operand.kind));
        });
        let claimed = (raw.word(0) >> 16) as u16;
        let broken_count = (usize::from(claimed) != raw.words.len()).then_some(claimed);
        Self { op: raw.op(), origin: Some(origin), words: words.into(), broken_count }
    }

    pub fn encode(&self, words: &mut Vec<u32>) {
        let count = self.broken_count.map_or(self.words.len() as u32 + 1, u32::from);
        words.push(count << 16 | u32::from(self.op.0));
        words.extend(self.words.iter().map(|word| word.value));
    }

    pub fn type_id(&self) -> Option<u32> {
        self.words.first().filter(|word| word.kind == Some(Kind::IdResultType)).map(|word| word.value)
    }

    pub fn result(&self) -> Option<u32> {
        self.words.iter().take(2).find(|word| word.kind == Some(Kind::IdResult)).map(|word| word.value)
    }

    /// The words after the result type and the result.
    pub fn args(&self) -> &[Word] {
        &self.words[usize::from(self.type_id().is_some()) + usize::from(self.result().is_some())..]
    }

    /// Arguments past the end read as zero.
    pub fn arg(&self, index: usize) -> u32 {
        self.args().get(index).map_or(0, |word| word.value)
    }

    pub fn with_words(&self, words: impl IntoIterator<Item = Word>) -> Self {
        Self { words: words.into_iter().collect(), ..*self }
    }

    pub fn with_args(&self, args: impl IntoIterator<Item = Word>) -> Self {
        self.with_words(self.words[..self.words.len() - self.args().len()].iter().copied().chain(args))
    }

    pub fn with_arg(&self, index: usize, value: u32) -> Self {
        let args = self.args().iter().enumerate();
        self.with_args(args.map(|(at, word)| if at == index { Word { value, ..*word } } else { *word }))
    }

    pub fn uses(&self) -> impl Iterator<Item = u32> {
        self.words.iter().filter(|word| word.is_use()).map(|word| word.value)
    }

    /// The id that it names, decorates or otherwise describes, and that can do without it.
    pub fn target(&self) -> Option<u32> {
        let describes = match self.op {
            Op::Name | Op::MemberName | Op::ExecutionMode | Op::ExecutionModeId | Op::TypeForwardPointer => true,
            op => op.class() == Some(Class::Annotation) && self.result().is_none(),
        };
        describes.then(|| self.arg(0))
    }

    /// The word from which on its ids are a list, of which any can be left out.
    pub fn list_start(&self) -> Option<usize> {
        match self.op {
            Op::EntryPoint => Some(2),
            Op::GroupDecorate => Some(1),
            _ => None,
        }
    }

    pub fn is_terminator(&self) -> bool {
        self.op.is(OpTraits::TERMINATOR)
    }

    pub fn is_execution_mode(&self) -> bool {
        matches!(self.op, Op::ExecutionMode | Op::ExecutionModeId)
    }
}
