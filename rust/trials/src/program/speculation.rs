//! Loads that LLVM has hoisted out of a branch, whose value a select then takes or drops.
//!
//! It does so for local memory, where any read is safe. Only the invocations that take the value can be in a race.

use spvcheck_grammar::{Op, OpTraits, StorageClass};
use spvcheck_module::constants::Operation;
use spvcheck_module::{Id, Inst};

use super::Step;
use super::lowering::{Lowered, Lowering, Speculation};
use super::scalars::Registers;

/// From the load to the select.
const MOST_INSTRUCTIONS: usize = 32;

impl<'m> Lowering<'m> {
    pub fn load_or_speculate(&mut self, load: Inst<'m>) -> Lowered<Registers> {
        let (pointer, ty) = (load.id(0), self.model.result_type(load));
        let is_local = self.program.is_kernel && self.model.type_of(pointer).storage() == Some(StorageClass::Workgroup);
        let Some((select, condition, when)) = is_local.then(|| self.select_of(load)).flatten() else {
            return self.load(pointer, ty);
        };
        let (pointer, view) = (self.scalar(pointer)?, self.operand(pointer)?.view);
        let mut places = self.places(ty, view, StorageClass::Workgroup)?;
        places.iter_mut().for_each(|place| place.pointer = pointer);
        let values = places.iter().map(|&place| self.define(&[pointer], |to| Step::Speculate { to, place })).collect();
        self.speculations.push(Speculation { load: load.offset, select, places, condition, when });
        values
    }

    /// The offset of the select or logical operation that alone takes what is computed from `load`, with no barrier
    /// before it; its condition; and the value of that for which the load counts.
    fn select_of(&self, load: Inst<'m>) -> Option<(u32, Id, bool)> {
        let (model, mut value) = (self.model, load.result());
        let is_plain = |inst: &Inst<'_>| {
            !matches!(inst.op, Op::Label | Op::FunctionCall | Op::ControlBarrier | Op::MemoryBarrier)
                && !inst.op.is(OpTraits::ATOMIC)
                && !inst.op.is(OpTraits::UNIFORM_GROUP)
        };
        let sole_user = |value| {
            let mut users = model.users_of(value).filter(|user| !model.only_mentions(*user));
            users.next().filter(|_| users.next().is_none())
        };
        let mut user = sole_user(value)?;
        for inst in model.instructions_from(load.offset).take(MOST_INSTRUCTIONS).take_while(is_plain) {
            if inst.offset != user.offset {
                continue;
            }
            let (is_scalar, is_first) = (model.arg_type(inst, 0).is_scalar(), inst.id(0) == value);
            match inst.op {
                Op::Select if is_scalar && !is_first => return Some((inst.offset, inst.id(0), inst.id(1) == value)),
                Op::LogicalAnd | Op::LogicalOr if is_scalar && !is_first => {
                    return Some((inst.offset, inst.id(0), inst.op == Op::LogicalAnd));
                }
                _ => value = Operation::of(model, inst).map(|_| inst.result())?,
            }
            user = sole_user(value)?;
        }
        None
    }

    pub fn confirm_speculations(&mut self, select: Inst<'m>) -> Lowered {
        let due: Vec<_> = self.speculations.extract_if(.., |it| it.select == select.offset).collect();
        for Speculation { load, places, condition, when, .. } in due {
            let condition = self.scalar(condition)?;
            self.offset = load;
            for place in places {
                self.emit(Step::Confirm { place, condition, when }, &[place.pointer, condition])?;
            }
        }
        self.offset = select.offset;
        Ok(())
    }
}
