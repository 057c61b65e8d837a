//! Chooses the explanatory comments of a listing.

use foldhash::HashMap;
use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Class, Op};

use crate::declarations::declares_type;

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Debug,
    Annotations,
    Types,
    Function(u32),
}

#[derive(Default)]
pub struct Comments<'a> {
    sections_seen: Vec<Heading>,
    decorations: HashMap<u32, Vec<RawInstruction<'a>>>,
}

impl<'a> Comments<'a> {
    /// The heading above `instruction`, if it opens a function or is the first of its section.
    pub fn heading(&mut self, instruction: RawInstruction<'_>) -> Option<Heading> {
        let info = instruction.op().info()?;
        let section = match (instruction.op(), info.class) {
            (Op::Function, _) => return Some(Heading::Function(instruction.word(2))),
            (Op::DecorationGroup, _) => return None,
            (_, Class::Debug) => Heading::Debug,
            (_, Class::Annotation) => Heading::Annotations,
            _ if declares_type(info) => Heading::Types,
            _ => return None,
        };
        (!self.sections_seen.contains(&section)).then(|| {
            self.sections_seen.push(section);
            section
        })
    }

    /// The earlier `OpDecorate`s of the id that `instruction` defines. Every instruction must pass through here.
    pub fn decorations(&mut self, instruction: RawInstruction<'a>) -> Vec<RawInstruction<'a>> {
        if instruction.op() == Op::Decorate {
            self.decorations.entry(instruction.word(1)).or_default().push(instruction);
        }
        let result = instruction.op().result_word().map(|at| instruction.word(at));
        result.and_then(|id| self.decorations.remove(&id)).unwrap_or_default()
    }
}
