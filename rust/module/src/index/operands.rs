//! Which instructions use which ids.

use std::cell::RefCell;

use foldhash::HashMap;
use spvcheck_binary::{NumberType, Resolver, decode_with};
use spvcheck_grammar::{Class, ExtSet, Op};

use super::{Id, Inst, Module};
use crate::equal_range;

/// An id, and the instruction that has it as an operand.
#[derive(Clone, Copy)]
pub struct IdUse {
    pub id: Id,
    pub offset: u32,
}

/// Every use of every id, sorted by id and then by position.
pub struct UseIndex(Vec<IdUse>);

/// The word that first names each id in wide instructions, by offset: one of them can attract many findings.
pub(super) type WideOperands = RefCell<HashMap<u32, HashMap<Id, usize>>>;

impl Resolver for Module<'_> {
    #[inline]
    fn number_type(&self, id: u32) -> Option<NumberType> {
        NumberType::declared_by(self.def(Id(id)).raw())
    }

    #[inline]
    fn number_type_of_value(&self, id: u32) -> Option<NumberType> {
        NumberType::declared_by(self.type_of(Id(id)).def().raw())
    }

    #[inline]
    fn instruction_set(&self, id: u32) -> Option<ExtSet> {
        self.imported_set(Id(id))
    }
}

/// The body of a `Resolver` that asks the module in the given field.
#[macro_export]
macro_rules! resolve_through {
    ($module:tt) => {
        #[inline]
        fn number_type(&self, id: u32) -> Option<spvcheck_binary::NumberType> {
            self.$module.number_type(id)
        }

        #[inline]
        fn number_type_of_value(&self, id: u32) -> Option<spvcheck_binary::NumberType> {
            self.$module.number_type_of_value(id)
        }

        #[inline]
        fn instruction_set(&self, id: u32) -> Option<spvcheck_grammar::ExtSet> {
            self.$module.instruction_set(id)
        }
    };
}

impl<'a> Module<'a> {
    /// Calls `visit` with the word and value of each id operand, the result type included. It decodes `inst` anew.
    pub fn for_each_id(&self, inst: Inst<'_>, mut visit: impl FnMut(usize, Id)) {
        // What cannot be decoded was reported when the module was indexed.
        let _ = decode_with(inst.raw(), self, |operand| {
            if operand.kind.is_id_use() {
                visit(operand.start, Id(inst.raw().word(operand.start)));
            }
        });
    }

    /// The first word of `inst` that is an operand naming `id`.
    pub fn word_naming(&self, inst: Inst<'_>, id: Id) -> usize {
        const WIDE: usize = 64;
        let decode = || {
            let mut words = HashMap::default();
            self.for_each_id(inst, |word, id| _ = words.entry(id).or_insert(word));
            words
        };
        let found = if inst.words.len() <= WIDE {
            decode().get(&id).copied()
        } else {
            let mut known = self.derived.wide_operands.get_or_init(Box::default).borrow_mut();
            known.entry(inst.offset).or_insert_with(decode).get(&id).copied()
        };
        found.unwrap_or(0)
    }

    /// The instructions that have `id` as an operand, once for each such operand.
    ///
    /// The first call decodes the whole module again, so only a rule that few modules reach can afford it.
    pub fn users_of(&self, id: Id) -> impl Iterator<Item = Inst<'a>> {
        let UseIndex(uses) = &**self.derived.use_index.get_or_init(|| {
            let mut uses = Vec::new();
            for inst in self.instructions() {
                self.for_each_id(inst, |_, id| uses.push(IdUse { id, offset: inst.offset }));
            }
            uses.sort_unstable_by_key(|found| (found.id, found.offset));
            Box::new(UseIndex(uses))
        });
        equal_range(uses, id, |found| found.id).iter().map(|found| self.inst_at(found.offset))
    }

    /// Whether `user` only names, decorates, lists or describes its operands.
    pub fn only_mentions(&self, user: Inst<'_>) -> bool {
        matches!(user.op.class(), Some(Class::Debug | Class::Annotation | Class::ModeSetting))
            || self.ext_inst_of(user.result()).is_some_and(|(set, _)| set.is_non_semantic() || set.is_debug_info())
    }

    /// Whether every instruction decodes and every id is defined once, in time.
    pub fn is_well_formed(&self) -> bool {
        self.broken.is_empty() && !self.defs.iter().any(|(id, _)| self.is_poisoned(id))
    }

    /// Whether `inst` is malformed or names a poisoned id, so that an error in it would be an echo.
    pub fn names_poisoned_id(&self, inst: Inst<'_>) -> bool {
        if self.broken.binary_search(&inst.offset).is_ok() {
            return true;
        }
        if inst.op == Op::EntryPoint {
            // One bad variable must not hide what is wrong with the rest of an interface.
            return self.is_poisoned(inst.id(1));
        }
        let mut is_found = false;
        self.for_each_id(inst, |_, id| is_found |= self.is_poisoned(id));
        is_found
    }
}
