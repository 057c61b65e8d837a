//! What every part of a reflection draws on: the model, its names, and an allowance for the result's size.

use std::cell::Cell;
use std::ops::Deref;

use foldhash::HashMap;
use spvcheck_binary::LiteralString;
use spvcheck_grammar::{Kind, Op};
use spvcheck_module::{Id, IdFlags, Inst, Model, Subject};

/// The result would be out of proportion to the module.
pub(super) struct TooLarge;

/// In units of one number in a list, or one word of a name.
const FREE_UNITS: usize = 1 << 21;
const UNITS_PER_WORD: usize = 32;
pub(super) const UNITS_PER_RECORD: usize = 16;

/// Room for the names or types of most shaders, which saves growing their tables.
pub(super) const TYPICAL_COUNT: usize = 48;

pub(super) struct Context<'m> {
    pub(super) model: &'m Model<'m>,
    names: HashMap<Subject, LiteralString<'m>>,
    /// `OpCapability`, `OpExtension` and `OpSource`.
    pub(super) declarations: Vec<Inst<'m>>,
    units_left: Cell<usize>,
}

impl<'m> Deref for Context<'m> {
    type Target = Model<'m>;

    fn deref(&self) -> &Model<'m> {
        self.model
    }
}

impl<'m> Context<'m> {
    pub(super) fn new(model: &'m Model<'m>) -> Self {
        let units_left = Cell::new(model.words.len().saturating_mul(UNITS_PER_WORD).saturating_add(FREE_UNITS));
        let first_type = model.types().map(|ty| ty.def().offset).min().unwrap_or(u32::MAX);
        let names = HashMap::with_capacity_and_hasher(TYPICAL_COUNT, Default::default());
        let mut cx = Self { model, names, declarations: Vec::new(), units_left };
        for inst in model.instructions().take_while(|inst| inst.offset < first_type) {
            let member = match inst.op {
                Op::Name => None,
                Op::MemberName => Some(inst.arg(1)),
                Op::Capability | Op::Extension | Op::Source => {
                    cx.declarations.push(inst);
                    continue;
                }
                _ => continue,
            };
            let name = inst.string(1 + usize::from(member.is_some()));
            let id = inst.id(0);
            // Most names are those of a function's own variables.
            let is_local = model.op_of(id) == Op::Variable && !model.is(id, IdFlags::GLOBAL_VARIABLE);
            if !is_local && !name.bytes().is_empty() {
                cx.names.entry(Subject { id, member }).or_insert(name);
            }
        }
        cx
    }

    /// Accounts for a part of the result that can repeat what the module says once.
    pub(super) fn spend(&self, units: usize) -> Result<(), TooLarge> {
        self.units_left.get().checked_sub(units).map(|left| self.units_left.set(left)).ok_or(TooLarge)
    }

    pub(super) fn text(&self, string: LiteralString<'_>) -> Result<String, TooLarge> {
        self.spend(string.word_count()).map(|()| string.to_text())
    }

    pub(super) fn name_of(&self, subject: Subject) -> Result<Option<String>, TooLarge> {
        self.names.get(&subject).map(|name| self.text(*name)).transpose()
    }

    pub(super) fn name(&self, id: Id) -> Result<Option<String>, TooLarge> {
        self.name_of(Subject { id, member: None })
    }

    /// A variable's name or else its block's, which is all that GLSL gives to a block without an instance name.
    pub(super) fn variable_name(&self, id: Id) -> Result<Option<String>, TooLarge> {
        let ty = self.variable_type(self.def(id)).without_arrays();
        match self.name(id)? {
            None if ty.is_block() => self.name(ty.id()),
            name => Ok(name),
        }
    }
}

/// What SPIR-V calls a value of an enumeration.
pub(super) fn enumerant(kind: Kind, value: u32) -> Option<&'static str> {
    kind.enumerant(value).map(|known| known.name)
}
