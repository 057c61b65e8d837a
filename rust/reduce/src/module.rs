//! The form that passes read: a list of instructions, with its definitions, uses, functions and blocks.

use std::cell::OnceCell;
use std::ops::{Index, Range};

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_binary::{HEADER_WORDS, Header, Instructions, RawInstruction};
use spvcheck_grammar::Op;
use spvcheck_text::Declarations;

use crate::instruction::Instruction;

/// What each step has to lower, so that the search ends. Code counts most, as a constant can take its place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// Functions and parameters.
    signatures: usize,
    code: Size,
    all: Size,
    /// Of every word, which falls when a mask loses a bit.
    sum: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    instructions: usize,
    words: usize,
}

impl Size {
    fn of(part: &[Instruction]) -> Self {
        Self { instructions: part.len(), words: part.iter().map(|inst| inst.words.len()).sum() }
    }
}

/// A module without tables, which is all that a rejected candidate needs.
pub struct Draft {
    pub header: Header,
    pub instructions: Vec<Instruction>,
}

impl Draft {
    pub fn encode(&self) -> Vec<u32> {
        let Header { version, generator, bound, schema } = self.header;
        let mut words = vec![spvcheck_binary::MAGIC, version.0, generator, bound, schema];
        self.instructions.iter().for_each(|inst| inst.encode(&mut words));
        words
    }

    pub fn cost(&self) -> Cost {
        let all = &self.instructions[..];
        let code = &all[all.iter().position(|inst| inst.op == Op::Function).unwrap_or(all.len())..];
        let signatures = code.iter().filter(|inst| matches!(inst.op, Op::Function | Op::FunctionParameter)).count();
        let sum: u64 = all.iter().flat_map(|inst| inst.words.iter()).map(|word| u64::from(word.value)).sum();
        Cost { signatures, code: Size::of(code), all: Size::of(all), sum }
    }
}

pub struct Function {
    /// From its `OpFunction` to its `OpFunctionEnd`, or as far as it gets.
    pub range: Range<usize>,
    /// Each starts with its `OpLabel`.
    pub blocks: Vec<Range<usize>>,
}

/// An instruction is known by its index. Where an id is defined twice, the first definition counts.
pub struct Module {
    pub draft: Draft,
    pub functions: Vec<Function>,
    pub declarations: Declarations,
    definitions: HashMap<u32, usize>,
    users: OnceCell<HashMap<u32, SmallVec<[u32; 4]>>>,
}

impl Module {
    pub fn decode(words: &[u32]) -> Self {
        let mut module = Self::empty(words);
        let mut offset = HEADER_WORDS;
        for (origin, framed) in (0..).zip(Instructions::of(words)) {
            let raw = framed.unwrap_or(RawInstruction { words: &words[offset..], offset });
            offset += raw.words.len();
            module.push(Instruction::decode(raw, origin, &module.declarations));
        }
        module
    }

    /// `words` are the draft's.
    pub fn new(draft: Draft, words: &[u32]) -> Self {
        let mut module = Self::empty(words);
        draft.instructions.into_iter().for_each(|inst| module.push(inst));
        module
    }

    fn empty(words: &[u32]) -> Self {
        let draft = Draft { header: Header::of(words), instructions: Vec::new() };
        let (functions, definitions, users) = Default::default();
        Self { draft, functions, declarations: Declarations::of(words), definitions, users }
    }

    fn push(&mut self, inst: Instruction) {
        let at = self.len();
        if let Some(id) = inst.result() {
            self.definitions.entry(id).or_insert(at);
        }
        let follows_end = self.draft.instructions.last().is_some_and(|last| last.op == Op::FunctionEnd);
        if inst.op == Op::Function {
            self.functions.push(Function { range: at..at + 1, blocks: Vec::new() });
        } else if let Some(function) = self.functions.last_mut().filter(|it| it.range.end == at && !follows_end) {
            function.range.end += 1;
            match (inst.op, function.blocks.last_mut()) {
                (Op::Label, _) => function.blocks.push(at..at + 1),
                (Op::FunctionEnd, _) | (_, None) => {}
                (_, Some(block)) => block.end += 1,
            }
        }
        self.draft.instructions.push(inst);
    }

    pub fn len(&self) -> usize {
        self.draft.instructions.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &Instruction)> {
        self.draft.instructions.iter().enumerate()
    }

    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.definitions.get(&id).copied()
    }

    pub fn definition(&self, id: u32) -> Option<&Instruction> {
        self.index_of(id).map(|at| &self[at])
    }

    /// The definition of a value's type.
    pub fn type_of(&self, id: u32) -> Option<&Instruction> {
        self.definition(self.definition(id)?.type_id()?)
    }

    pub fn is_void(&self, type_id: u32) -> bool {
        self.definition(type_id).is_some_and(|it| it.op == Op::TypeVoid)
    }

    /// The instructions that name `id`, in order, each once.
    pub fn users(&self, id: u32) -> impl Iterator<Item = usize> {
        let users = self.users.get_or_init(|| {
            let mut users = HashMap::<u32, SmallVec<[u32; 4]>>::default();
            for (at, id) in self.iter().flat_map(|(at, inst)| inst.uses().map(move |id| (at as u32, id))) {
                let list = users.entry(id).or_default();
                if list.last() != Some(&at) {
                    list.push(at);
                }
            }
            users
        });
        users.get(&id).into_iter().flatten().map(|at| *at as usize)
    }

    /// The users of an instruction's result, without those that only describe it.
    pub fn consumers(&self, at: usize) -> impl Iterator<Item = usize> {
        let id = self[at].result();
        id.into_iter().flat_map(|id| self.users(id)).filter(move |user| self[*user].target() != id)
    }

    pub fn function_at(&self, at: usize) -> Option<&Function> {
        self.functions.get(self.functions.partition_point(|it| it.range.end <= at)).filter(|it| it.range.contains(&at))
    }

    pub fn block_at(&self, at: usize) -> Option<&Range<usize>> {
        let blocks = &self.function_at(at)?.blocks;
        blocks.get(blocks.partition_point(|block| block.end <= at)).filter(|block| block.contains(&at))
    }

    pub fn is_global(&self, at: usize) -> bool {
        self.function_at(at).is_none()
    }

    pub fn terminator(&self, block: &Range<usize>) -> Option<usize> {
        block.clone().rfind(|at| self[*at].is_terminator())
    }

    pub fn merge(&self, block: &Range<usize>) -> Option<usize> {
        block.clone().rfind(|at| self[*at].op.is_merge())
    }
}

impl Index<usize> for Module {
    type Output = Instruction;

    fn index(&self, at: usize) -> &Instruction {
        &self.draft.instructions[at]
    }
}
