//! The constants, undefined values and variables that take the place of removed values.

use spvcheck_binary::Resolver;
use spvcheck_grammar::{AddressingModel, Kind, Op, OpTraits, StorageClass};

use super::{Edit, StandIn};
use crate::instruction::{Instruction, Word};
use crate::module::Function;

/// The memory model comes after the capabilities, extensions and imports, of which there are few.
const MAX_BEFORE_MEMORY_MODEL: usize = 1024;

impl Edit<'_> {
    /// The id of this type or constant, which is added unless the module has it.
    pub fn declare(&mut self, op: Op, type_id: Option<u32>, args: &[Word]) -> u32 {
        let globals_end = self.module.functions.first().map_or(self.module.len(), |it| it.range.start);
        self.find_or_insert(op, type_id, args, globals_end)
    }

    fn find_or_insert(&mut self, op: Op, type_id: Option<u32>, args: &[Word], before: usize) -> u32 {
        let key = |op: Op, type_id: Option<u32>, args: &[Word], place: usize| -> Vec<u32> {
            [op.0.into(), type_id.unwrap_or(0), place as u32]
                .into_iter()
                .chain(args.iter().map(|it| it.value))
                .collect()
        };
        let module = self.module;
        let declared = self.declared.get_or_insert_with(|| {
            let globals = module.draft.instructions.split(|inst| inst.op == Op::Function).next().unwrap_or_default();
            let shared =
                globals.iter().filter(|it| it.op.is(OpTraits::TYPE.or(OpTraits::CONSTANT)) || it.op == Op::Undef);
            shared
                .rev()
                .filter_map(|it| Some((key(it.op, it.type_id(), it.args(), globals.len()), it.result()?)))
                .collect()
        });
        let key = key(op, type_id, args, before);
        let known = declared.get(&key).copied();
        if let Some(id) = known.filter(|id| module.index_of(*id).is_none_or(|at| !self.is_removed(at))) {
            return id;
        }
        let id = self.new_id();
        self.insert(before, Instruction::defining(op, type_id, id, args));
        self.declared.get_or_insert_default().insert(key, id);
        id
    }

    pub fn constant(&mut self, type_id: u32, value: u32) -> u32 {
        let count = self.module.declarations.number_type(type_id).map_or(1, |number| number.word_count().min(4));
        let words = [value, 0, 0, 0].map(|value| Word::new(Kind::LiteralContextDependentNumber, value));
        self.declare(Op::Constant, Some(type_id), &words[..count])
    }

    /// Whether something else can take the place of the value that `at` defines.
    pub(super) fn has_stand_in(&self, at: usize) -> bool {
        let inst = &self.module[at];
        let is_value = inst.op != Op::Function && !inst.op.is_variable() && !self.module.is_global(at);
        is_value && inst.type_id().and_then(|type_id| self.stand_in_op(type_id)).is_some()
    }

    fn stand_in_op(&self, type_id: u32) -> Option<Op> {
        let ty = &self.module[self.module.index_of(type_id).filter(|at| !self.is_removed(*at))?];
        Some(match ty.op {
            Op::TypeVoid => return None,
            Op::TypePointer if StorageClass(ty.arg(0)) == StorageClass::Function => Op::Variable,
            Op::TypePointer | Op::TypeUntypedPointerKHR => {
                self.is_physical(StorageClass(ty.arg(0))).then_some(Op::Undef)?
            }
            _ if self.stand_in != StandIn::Zero => Op::Undef,
            Op::TypeBool => Op::ConstantFalse,
            Op::TypeInt | Op::TypeFloat => Op::Constant,
            Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeStruct => Op::ConstantNull,
            _ => Op::Undef,
        })
    }

    fn is_physical(&self, storage: StorageClass) -> bool {
        let model = self.module.iter().take(MAX_BEFORE_MEMORY_MODEL).find(|(_, inst)| inst.op == Op::MemoryModel);
        let addressing = model.map(|(_, inst)| AddressingModel(inst.arg(0)));
        storage == StorageClass::PhysicalStorageBuffer
            || matches!(addressing, Some(AddressingModel::Physical32 | AddressingModel::Physical64))
    }

    /// A value of that type, for use in the function around `at`.
    pub(super) fn stand_in_for(&mut self, type_id: u32, at: usize) -> Option<u32> {
        Some(match self.stand_in_op(type_id)? {
            Op::Constant => self.constant(type_id, 0),
            Op::Variable => {
                let after_label = self.module.function_at(at)?.blocks.first()?.start + 1;
                let storage = Word::new(Kind::StorageClass, StorageClass::Function.0);
                self.find_or_insert(Op::Variable, Some(type_id), &[storage], after_label)
            }
            op => self.declare(op, Some(type_id), &[]),
        })
    }

    /// A terminator that leaves `function`.
    pub fn return_from(&mut self, function: &Function) -> Instruction {
        let (at, module) = (function.range.start, self.module);
        match module[at].type_id().filter(|id| !module.is_void(*id)).map(|id| self.stand_in_for(id, at)) {
            None => Instruction::new(Op::Return, []),
            Some(Some(value)) => Instruction::new(Op::ReturnValue, [Word::id(value)]),
            Some(None) => Instruction::new(Op::Unreachable, []),
        }
    }
}
