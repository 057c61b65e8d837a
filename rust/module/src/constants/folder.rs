//! Evaluates constants in module order.

use std::rc::Rc;

use foldhash::HashMap;
use spvcheck_grammar::{Decoration, Op};

use super::given::{SpecKey, SpecValue, encoded, values_by_spec_id};
use super::scalars;
use crate::index::{Id, Inst, Module, Ty};

/// Longer vectors are not evaluated, so that a few words cannot ask for millions of components.
pub(super) const MAX_LANES: u32 = 64;

/// A value that its constant's type cannot hold. The constant keeps its default.
#[derive(Clone, Copy, Debug)]
pub struct UnfitValue {
    pub constant: Id,
    pub spec_id: u32,
    pub value: SpecValue,
}

#[derive(Clone)]
pub enum Constant {
    /// Zero-extended bits.
    Scalar(u64),
    Composite(Rc<[Id]>),
    NullComposite,
}

pub struct ConstantFolder {
    given: HashMap<u32, SpecValue>,
    /// Each value, with the id of its type.
    pub(super) known: HashMap<Id, (Id, Constant)>,
    /// What the last `read` evaluated: the parts that it made up, then its result.
    evaluated: Vec<Id>,
    /// Parts that the module has no id for get one from here on.
    pub next_id: u32,
    /// How many more words evaluated operations can take. Copying composites can multiply a module's size.
    room: usize,
}

impl ConstantFolder {
    pub fn new(module: &Module<'_>, given: &[(SpecKey, SpecValue)]) -> Self {
        Self {
            given: values_by_spec_id(module.words, given),
            known: HashMap::default(),
            evaluated: Vec::new(),
            next_id: module.header.bound,
            room: Self::size_limit(module),
        }
    }

    /// The most words that a module can take once its constants are evaluated.
    pub fn size_limit(module: &Module<'_>) -> usize {
        module.words.len() + module.words.len() / 2 + (1 << 20)
    }

    /// Takes in the next instruction. What cannot be evaluated, such as a division by zero, stays unknown.
    pub fn read(&mut self, module: &Module<'_>, inst: Inst<'_>) -> Result<(), UnfitValue> {
        self.evaluated.clear();
        let ty = module.result_type(inst);
        let constant = match inst.op {
            Op::SpecConstantTrue | Op::SpecConstantFalse | Op::SpecConstant => return self.specialize(module, inst),
            Op::SpecConstantOp if self.room != 0 => {
                self.fold(module, inst.as_operation());
                return Ok(());
            }
            Op::SpecConstantComposite | Op::SpecConstantCompositeReplicateEXT if !self.knows_parts_of(module, inst) => {
                None
            }
            Op::ConstantTrue | Op::ConstantFalse | Op::Constant => literal_bits(inst, ty).map(Constant::Scalar),
            Op::ConstantNull if ty.width() <= 64 => Some(Self::null(ty)),
            Op::ConstantComposite | Op::SpecConstantComposite => {
                Some(Constant::Composite(inst.args().iter().copied().map(Id).collect()))
            }
            Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT
                if ty.is_vector() && ty.lanes() <= MAX_LANES =>
            {
                Some(Constant::Composite(vec![inst.id(0); ty.lanes() as usize].into()))
            }
            _ => None,
        };
        self.known.extend(constant.map(|constant| (inst.result(), (ty.id(), constant))));
        Ok(())
    }

    /// The scalar or operation that the last `read` evaluated, after the parts made up for it, each with its type.
    pub fn evaluated(&self) -> impl Iterator<Item = (Id, Id, &Constant)> {
        self.evaluated.iter().filter_map(|id| self.known.get(id).map(|(ty, constant)| (*id, *ty, constant)))
    }

    /// Whether no constituent of a composite is still open to specialization.
    pub fn knows_parts_of(&self, module: &Module<'_>, composite: Inst<'_>) -> bool {
        composite.ids_from(0).all(|(_, id)| !module.is_spec_constant(id) || self.known.contains_key(&id))
    }

    pub(crate) fn scalar(&self, id: Id) -> Option<u64> {
        match self.known.get(&id)? {
            (_, Constant::Scalar(bits)) => Some(*bits),
            _ => None,
        }
    }

    pub(super) fn null(ty: Ty<'_>) -> Constant {
        if ty.is_scalar() { Constant::Scalar(0) } else { Constant::NullComposite }
    }

    pub(super) fn define(&mut self, id: Id, ty: Ty<'_>, constant: Constant) -> Id {
        let parts = if let Constant::Composite(parts) = &constant { parts.len() } else { 0 };
        self.room = self.room.saturating_sub(3 + parts);
        self.known.insert(id, (ty.id(), constant));
        self.evaluated.push(id);
        id
    }

    pub(super) fn define_anew(&mut self, ty: Ty<'_>, constant: Constant) -> Option<Id> {
        self.next_id = self.next_id.checked_add(1)?;
        Some(self.define(Id(self.next_id - 1), ty, constant))
    }

    fn specialize(&mut self, module: &Module<'_>, inst: Inst<'_>) -> Result<(), UnfitValue> {
        let (constant, ty) = (inst.result(), module.result_type(inst));
        let Some(default) = literal_bits(inst, ty) else { return Ok(()) };
        let spec_id = module.decorations(constant).value(Decoration::SpecId);
        let bits = match spec_id.and_then(|spec_id| Some((spec_id, *self.given.get(&spec_id)?))) {
            Some((spec_id, value)) => encoded(value, ty, default).ok_or(UnfitValue { constant, spec_id, value }),
            None => Ok(default),
        };
        self.define(constant, ty, Constant::Scalar(bits.unwrap_or(default)));
        bits.map(drop)
    }
}

impl Module<'_> {
    /// The bits that a scalar specialization constant is declared with, whatever has replaced them since.
    pub fn declared_default(&self, id: Id) -> Option<u64> {
        let is_literal = matches!(self.op_of(id), Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse);
        literal_bits(self.def(id), self.type_of(id)).filter(|_| is_literal)
    }
}

fn literal_bits(inst: Inst<'_>, ty: Ty<'_>) -> Option<u64> {
    match inst.op {
        Op::ConstantTrue | Op::SpecConstantTrue => ty.is_bool_scalar().then_some(1),
        Op::ConstantFalse | Op::SpecConstantFalse => ty.is_bool_scalar().then_some(0),
        _ => (1..=64)
            .contains(&ty.width())
            .then(|| scalars::truncated(u64::from(inst.arg(0)) | u64::from(inst.arg(1)) << 32, ty)),
    }
}
