//! The registers that hold each id. A composite is a list of its scalars, so taking one apart costs no step.

use spvcheck_grammar::Op;
use spvcheck_module::constants::Scalar;
use spvcheck_module::{Id, IdFlags, Inst, Ty};

use super::lowering::{Lowered, Lowering};
use super::scalars::{Operand, Registers, View, one};
use super::{Register, Step, ZERO};
use crate::value::{Sources, Value, mix};

impl<'m> Lowering<'m> {
    pub fn scalar_count(&self, ty: Ty<'_>) -> usize {
        self.scalar_counts.0[ty.index()] as usize
    }

    pub fn scalar_type(&self, id: Id) -> Scalar {
        Scalar::of(self.model.type_of(id))
    }

    pub fn operand(&mut self, id: Id) -> Lowered<Operand> {
        if let Some(known) = self.locals.get(&id).or_else(|| self.globals.get(&id)) {
            return Ok(known.clone());
        }
        let registers = self.deeper(|lowering| lowering.global(id))?;
        let operand = self.sized(self.model.type_of(id), &registers)?;
        self.globals.insert(id, operand.clone());
        Ok(operand)
    }

    pub fn read(&mut self, id: Id) -> Lowered<Registers> {
        let list = self.operand(id)?.registers;
        self.spend(list.len() / 16)?;
        Ok(self.program.list(&list).into())
    }

    pub fn scalar(&mut self, id: Id) -> Lowered<Register> {
        let list = self.operand(id)?.registers;
        Ok(self.program.list(&list).first().copied().unwrap_or(ZERO))
    }

    pub fn bind(&mut self, id: Id, registers: &[Register]) -> Lowered {
        let operand = self.sized(self.model.type_of(id), registers)?;
        self.locals.insert(id, operand);
        Ok(())
    }

    /// With as many registers as `ty` has scalars: one stands for a whole cooperative matrix, or is repeated.
    fn sized(&mut self, ty: Ty<'_>, registers: &[Register]) -> Lowered<Operand> {
        let count = self.scalar_count(ty);
        self.spend(count)?;
        let (start, some) = (self.program.lists.len() as u32, if registers.is_empty() { &[ZERO] } else { registers });
        self.program.lists.extend(some.iter().cycle().take(count));
        Ok(Operand { registers: start..start + count as u32, view: View::default() })
    }

    pub fn copy_of(&mut self, from: Register) -> Lowered<Register> {
        self.define(&[from], |to| Step::Copy { to, from })
    }

    /// The scalars of the arguments from `first` on.
    pub fn read_arguments(&mut self, inst: Inst<'_>, first: usize) -> Lowered<Registers> {
        let mut all = Registers::new();
        for (_, id) in inst.ids_from(first) {
            let more = self.read(id)?;
            self.spend(more.len())?;
            all.extend(more);
        }
        Ok(all)
    }

    /// A constant, with specialization constants at their defaults; or a global variable.
    fn global(&mut self, id: Id) -> Lowered<Registers> {
        let (model, inst, ty) = (self.model, self.model.def(id), self.model.type_of(id));
        let register = match inst.op {
            _ if !model.is(id, IdFlags::VALUE) => ZERO,
            Op::Variable | Op::UntypedVariableKHR => self.variable(inst)?,
            Op::ConstantNull => ZERO,
            Op::Undef => self.undefined(inst)?,
            Op::ConstantComposite
            | Op::SpecConstantComposite
            | Op::ConstantCompositeReplicateEXT
            | Op::SpecConstantCompositeReplicateEXT => return self.read_arguments(inst, 0),
            _ => {
                let components = 0..if ty.is_vector() { self.scalar_count(ty) } else { 1 };
                let component = |index| match model.default_component(id, index) {
                    Some(bits) => self.constant(bits),
                    None => self.constant_of(Value::derived(mix(id.0.into(), index as u64), [], Scalar::of(ty))),
                };
                return components.map(component).collect();
            }
        };
        Ok(one(register))
    }

    pub fn undefined(&mut self, inst: Inst<'_>) -> Lowered<Register> {
        self.constant_of(Value { bits: inst.offset.into(), symbol: Value::UNDEF, sources: Sources::UNDEFINED })
    }

    /// The scalars of a composite that literal indexes select.
    pub fn part_of(&mut self, mut ty: Ty<'m>, indexes: &[u32]) -> Lowered<std::ops::Range<usize>> {
        let mut start = 0_usize;
        for index in indexes.iter().map(|index| *index as usize) {
            if ty.is_struct() {
                self.spend(index / 16)?;
                start += ty.members().take(index).map(|member| self.scalar_count(member)).sum::<usize>();
                ty = ty.member(index);
            } else if self.model.part_count(ty).is_some() {
                ty = ty.inner();
                start = start.saturating_add(index.saturating_mul(self.scalar_count(ty)));
            }
        }
        Ok(start..start.saturating_add(self.scalar_count(ty)))
    }
}
