//! What every part of a reflection draws on: the model, its names, the result and an allowance for its size.

use std::cell::Cell;
use std::ops::Deref;

use foldhash::HashMap;
use spvcheck_binary::LiteralString;
use spvcheck_grammar::{Class, Kind, Op};
use spvcheck_module::{Id, Inst, Model};

use super::tree::{Builder, Value};

/// The result would be out of proportion to the module.
pub(super) struct TooLarge;

/// In units of one number in a list, or one word of a name.
const FREE_UNITS: usize = 1 << 21;
const UNITS_PER_WORD: usize = 32;
pub(super) const UNITS_PER_RECORD: usize = 16;

pub(super) struct Context<'m> {
    pub(super) model: &'m Model<'m>,
    pub(super) tree: Builder,
    /// The offsets of `OpName` by the slots of their ids, or 0, and those of `OpMemberName`.
    names: Vec<u32>,
    member_names: HashMap<(Id, u32), u32>,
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
        let (mut names, mut declarations) = (vec![0; model.defs.slot_count()], Vec::new());
        let mut member_names = HashMap::with_capacity_and_hasher(model.member_name_offsets.len(), Default::default());
        for inst in model.instructions() {
            let is_named = |index| inst.arg(index) as u8 != 0;
            match inst.op {
                Op::Name if is_named(1) => {
                    if let first @ 0 = &mut names[model.defs.slot(inst.id(0))] {
                        *first = inst.offset;
                    }
                }
                Op::MemberName if is_named(2) => {
                    _ = member_names.entry((inst.id(0), inst.arg(1))).or_insert(inst.offset)
                }
                Op::Capability | Op::Extension | Op::Source => declarations.push(inst),
                op if matches!(op.class(), Some(Class::Annotation | Class::TypeDeclaration)) => break,
                _ => {}
            }
        }
        Self { model, tree: Builder::new(), names, member_names, declarations, units_left }
    }

    /// Accounts for a part of the result that can repeat what the module says once.
    pub(super) fn spend(&self, units: usize) -> Result<(), TooLarge> {
        self.units_left.get().checked_sub(units).map(|left| self.units_left.set(left)).ok_or(TooLarge)
    }

    pub(super) fn text(&self, string: LiteralString<'_>) -> Result<Value, TooLarge> {
        let bytes = string.bytes();
        self.spend(bytes.len() / 4 + 1).map(|()| self.tree.text(&bytes))
    }

    pub(super) fn name(&self, id: Id) -> Result<Option<Value>, TooLarge> {
        let offset = self.names[self.defs.slot(id)];
        (offset != 0).then(|| self.text(self.inst_at(offset).string(1))).transpose()
    }

    pub(super) fn member_name(&self, id: Id, member: usize) -> Result<Option<Value>, TooLarge> {
        self.member_names.get(&(id, member as u32)).map(|offset| self.text(self.inst_at(*offset).string(2))).transpose()
    }

    /// A variable's name or else its block's, which is all that GLSL gives to a block without an instance name.
    pub(super) fn variable_name(&self, id: Id) -> Result<Option<Value>, TooLarge> {
        if let Some(name) = self.name(id)? {
            return Ok(Some(name));
        }
        let ty = self.variable_type(self.def(id)).without_arrays();
        if ty.is_block() { self.name(ty.id()) } else { Ok(None) }
    }
}

/// What SPIR-V calls a value of an enumeration.
pub(super) fn enumerant(kind: Kind, value: u32) -> Option<&'static str> {
    kind.enumerant(value).map(|known| known.name())
}
