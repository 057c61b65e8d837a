//! Lowers each instruction of a block, but for phis and terminators.

use spvcheck_grammar::{Class as OpClass, ExtSet, Op, OpTraits, StorageClass};
use spvcheck_module::constants::{Class, Operation as O, Scalar};
use spvcheck_module::flow::Writes;
use spvcheck_module::pointers::Chain;
use spvcheck_module::{Id, IdFlags, Inst};

use super::lowering::{Lowered, Lowering};
use super::scalars::{Registers, View, one};
use super::{Exit, Step, ZERO};
use crate::Obstacle;
use crate::value::mix;

impl<'m> Lowering<'m> {
    pub fn instruction(&mut self, inst: Inst<'m>) -> Lowered {
        let (model, ty) = (self.model, self.model.result_type(inst));
        let set = model.imported_set(Id(inst.word(3))).filter(|_| inst.op == Op::ExtInst);
        let is_to_integer = model.arg_type(inst, 0).is_pointer() && !ty.is_pointer();
        if !self.speculations.is_empty() {
            self.confirm_speculations(inst)?;
        }
        let result = match inst.op {
            Op::Label | Op::Line | Op::NoLine | Op::Nop | Op::SelectionMerge | Op::LoopMerge => return Ok(()),
            Op::LifetimeStart | Op::LifetimeStop | Op::AssumeTrueKHR | Op::ExtInstWithForwardRefsKHR => return Ok(()),
            Op::ExtInst if ty.is_void() && set.is_none_or(|set| set != ExtSet::OpenCl) => return Ok(()),
            Op::Load => self.load_or_speculate(inst)?,
            Op::Store => {
                let values = self.read(inst.id(1))?;
                return self.store_through(inst.id(0), model.arg_type(inst, 1), &values);
            }
            Op::CopyMemory | Op::CopyMemorySized => return self.copy_memory(inst),
            Op::Variable | Op::UntypedVariableKHR => one(self.variable(inst)?),
            Op::RawAccessChainNV => one(self.raw_access_chain(inst)?),
            Op::Undef => one(self.undefined(inst)?),
            Op::FunctionCall => {
                let arguments = inst.ids_from(1).map(|(_, id)| self.operand(id)).collect::<Lowered<_>>()?;
                self.inline(model.function(inst.id(0)).ok_or(Obstacle::Import(inst.id(0)))?, arguments)?
            }
            // A pointer's object is in its high bits.
            Op::Bitcast | Op::ConvertPtrToU if is_to_integer && ty.width() * ty.lanes() < 64 => self.derive(inst)?,
            Op::CopyObject
            | Op::CopyLogical
            | Op::ExpectKHR
            | Op::ArithmeticFenceEXT
            | Op::ConvertPtrToU
            | Op::ConvertUToPtr
            | Op::PtrCastToGeneric
            | Op::GenericCastToPtr
            | Op::GenericCastToPtrExplicit => {
                let operand = self.operand(inst.id(0))?;
                self.locals.insert(inst.result(), operand);
                return Ok(());
            }
            Op::Bitcast => self.bitcast(inst)?,
            Op::CompositeConstruct | Op::CompositeConstructReplicateEXT => self.read_arguments(inst, 0)?,
            Op::CompositeExtract | Op::CompositeInsert | Op::VectorShuffle => self.rearrange(inst)?,
            Op::VectorExtractDynamic | Op::VectorInsertDynamic => self.index_vector(inst)?,
            Op::Any | Op::All => {
                let (components, is_any) = (self.read(inst.id(0))?, inst.op == Op::Any);
                one(self.fold(if is_any { O::BitwiseOr } else { O::BitwiseAnd }, &components, Scalar::BOOL)?)
            }
            Op::IAddCarry | Op::ISubBorrow | Op::UMulExtended => self.extended_arithmetic(inst)?,
            Op::ControlBarrier | Op::MemoryBarrier | Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT => {
                return self.barrier(inst);
            }
            Op::CooperativeMatrixStoreKHR | Op::CooperativeMatrixStoreNV => return self.matrix_access(inst),
            Op::CooperativeMatrixLoadKHR | Op::CooperativeMatrixLoadNV => {
                self.matrix_access(inst).map(|()| one(ZERO))?
            }
            // What a helper invocation goes on to compute reaches neither memory nor an attachment.
            Op::DemoteToHelperInvocation => {
                self.end_block(Exit::End);
                return Ok(());
            }
            Op::EmitVertex | Op::EmitStreamVertex if !Writes::of(model).has_streams => {
                return self.emit(Step::EmitOutputs, &[]);
            }
            Op::SetMeshOutputsEXT => {
                let count = self.scalar(inst.id(1))?;
                self.emit(Step::SetPrimitiveCount(count), &[count])?;
                self.derive(inst)?
            }
            Op::MemoryNamedBarrier | Op::FunctionPointerCallINTEL => return Err(Obstacle::Instruction(inst.offset)),
            op if op.is(OpTraits::ATOMIC) => one(self.atomic(inst)?),
            _ => match (Chain::of(inst.op), O::of(model, inst)) {
                (Some(chain), _) => return self.access_chain(inst, chain),
                (_, Some(operation)) => self.by_component(inst, operation)?,
                _ => self.rare_instruction(inst, set)?,
            },
        };
        if ty.exists() { self.bind(inst.result(), &result) } else { Ok(()) }
    }

    fn rare_instruction(&mut self, inst: Inst<'m>, set: Option<ExtSet>) -> Lowered<Registers> {
        let is_of_group = inst.op.info().is_some_and(|info| matches!(info.class, OpClass::Group | OpClass::NonUniform));
        let modelled = match set {
            Some(ExtSet::OpenCl) => self.vector_access(inst)?,
            None if is_of_group || inst.op.is(OpTraits::UNIFORM_GROUP) => self.group_operation(inst)?,
            _ => None,
        };
        // A guess at such a number could send invocations to one place, or apart, where the real one would not.
        let can_steer = matches!(Scalar::of(self.model.result_type(inst)).class, Class::Int | Class::Bool);
        match modelled {
            Some(result) => Ok(result),
            None if is_of_group && can_steer => Err(Obstacle::Instruction(inst.offset)),
            None if set.is_some() && self.has_separate_components(inst) => self.derive_by_component(inst),
            None => self.derive(inst),
        }
    }

    fn has_separate_components(&self, inst: Inst<'m>) -> bool {
        let (model, lanes) = (self.model, self.model.result_type(inst).lanes());
        let is_alike = |(_, id)| model.type_of(id).is_vector() && model.type_of(id).lanes() == lanes;
        !model.mixes_components(inst) && inst.ids_from(0).all(is_alike)
    }

    /// A component that nothing wrote then leaves the others defined.
    fn derive_by_component(&mut self, inst: Inst<'m>) -> Lowered<Registers> {
        let operands = inst.ids_from(0).map(|(_, id)| self.read(id)).collect::<Lowered<Vec<_>>>()?;
        let (ty, operation) = (self.model.result_type(inst), mix(inst.op.0.into(), inst.ext_opcode().into()));
        let component = |index: usize| {
            let reads: Registers = operands.iter().filter_map(|all| all.get(index).copied()).collect();
            let (from, scalar) = (self.list(&reads)?, Scalar::of(ty));
            self.define(&reads, |to| Step::Derive { to, operation, from, scalar })
        };
        (0..ty.lanes() as usize).map(component).collect()
    }

    /// An operand with one scalar serves for every component.
    fn by_component(&mut self, inst: Inst<'m>, operation: O) -> Lowered<Registers> {
        let operands = inst.ids_from(0).take(4).map(|(_, id)| self.read(id)).collect::<Lowered<Vec<_>>>()?;
        let (ty, source) = (self.model.result_type(inst), self.scalar_type(inst.id(0)));
        let component = |index: usize| {
            let reads: Registers =
                operands.iter().map(|all| *all.get(index).or(all.first()).unwrap_or(&ZERO)).collect();
            self.compute(operation, &reads, source, Scalar::of(ty))
        };
        let count = operands.iter().map(Registers::len).max().unwrap_or(0);
        (0..count).map(component).collect()
    }

    fn extended_arithmetic(&mut self, inst: Inst<'m>) -> Lowered<Registers> {
        let (scalar, mut low, mut high) = (self.scalar_type(inst.id(0)), Registers::new(), Registers::new());
        for (a, b) in self.read(inst.id(0))?.into_iter().zip(self.read(inst.id(1))?) {
            let (first, second) = match inst.op {
                Op::IAddCarry => (O::IAdd, O::ULessThan),
                Op::ISubBorrow => (O::ISub, O::ULessThan),
                _ => (O::IMul, O::UMulHigh),
            };
            let result = self.combine(first, &[a, b], scalar)?;
            high.push(self.combine(second, &[if first == O::IAdd { result } else { a }, b], scalar)?);
            low.push(result);
        }
        Ok(low.into_iter().chain(high).collect())
    }

    fn bitcast(&mut self, inst: Inst<'m>) -> Lowered<Registers> {
        let (from, ty) = (self.read(inst.id(0))?, self.model.result_type(inst));
        let (source, result) = (Scalar::int(self.scalar_type(inst.id(0)).width), Scalar::int(Scalar::of(ty).width));
        let (count, mut parts) = (self.scalar_count(ty), Registers::new());
        if count == from.len() || count == 0 || from.is_empty() {
            return Ok(from);
        }
        for whole in from.iter().filter(|_| count > from.len()) {
            for place in 0..(count / from.len()) as u64 {
                let shift = self.constant(place * u64::from(result.width))?;
                parts.push(self.compute(O::ShiftRightLogical, &[*whole, shift], source, result)?);
            }
        }
        for pieces in from.chunks(from.len().div_ceil(count)).filter(|_| count < from.len()) {
            let mut shifted = Registers::new();
            for (place, piece) in (0..).zip(pieces) {
                let shift = self.constant(place * u64::from(source.width))?;
                shifted.push(self.combine(O::ShiftLeftLogical, &[*piece, shift], result)?);
            }
            parts.push(self.fold(O::IAdd, &shifted, result)?);
        }
        Ok(parts)
    }

    fn rearrange(&mut self, inst: Inst<'m>) -> Lowered<Registers> {
        let (model, first) = (self.model, self.read(inst.id(0))?);
        let rest = inst.args().get(2..).unwrap_or_default();
        if inst.op == Op::CompositeExtract {
            if model.arg_type(inst, 0).is_coop_matrix() {
                return self.derive(inst);
            }
            let part = self.part_of(model.arg_type(inst, 0), inst.args().get(1..).unwrap_or_default())?;
            return Ok(first.get(part).unwrap_or_default().into());
        }
        let mut second = self.read(inst.id(1))?;
        if inst.op == Op::CompositeInsert {
            let part = self.part_of(model.arg_type(inst, 1), rest)?;
            second.get_mut(part).unwrap_or_default().iter_mut().zip(first).for_each(|(old, new)| *old = new);
            return Ok(second);
        }
        let both = [first, second].concat();
        rest.iter().map(|index| both.get(*index as usize).map_or_else(|| self.undefined(inst), |it| Ok(*it))).collect()
    }

    fn index_vector(&mut self, inst: Inst<'m>) -> Lowered<Registers> {
        let (components, id) = (self.read(inst.id(0))?, inst.id(inst.arg_count().max(1) - 1));
        let (index, scalar, length) = (self.scalar(id)?, self.scalar_type(id), components.len() as u64);
        if self.bits_of(index).is_none_or(|index| index >= length) {
            self.emit(Step::CheckIndex { index, width: scalar.width, length }, &[index])?;
        }
        if inst.op == Op::VectorExtractDynamic {
            return self.pick((index, scalar), &components).map(one);
        }
        let new = self.scalar(inst.id(1))?;
        components
            .into_iter()
            .enumerate()
            .map(|(number, old)| self.choose((index, scalar), number, [new, old]))
            .collect()
    }

    /// For an instruction that is not computed: its result is unknown, and it may write through any pointer.
    fn derive(&mut self, inst: Inst<'m>) -> Lowered<Registers> {
        let (model, ty) = (self.model, self.model.result_type(inst));
        let (mut ids, mut reads) = (Vec::new(), Registers::new());
        model.for_each_id(inst, |_, id| ids.extend(model.is(id, IdFlags::VALUE).then_some(id)));
        let can_write = !ty.is_pointer() && !matches!(inst.op, Op::Bitcast | Op::ConvertPtrToU | Op::PtrDiff);
        let can_write = can_write && !matches!(inst.op, Op::ArrayLength | Op::UntypedArrayLengthKHR);
        for id in ids {
            reads.extend(self.read(id)?);
            self.spend(reads.len() / 16)?;
            if can_write && model.type_of(id).is_pointer() {
                // What it returns can differ from one call to the next, as with a ray query.
                let (pointer, size) = (self.scalar(id)?, self.pointee_size(id));
                reads.push(self.define(&[pointer], |to| Step::Clobber { to, pointer, size })?);
            }
        }
        let from = self.list(&reads)?;
        if self.scalar_count(ty) == 0 {
            return self.emit(Step::Observe { from }, &reads).map(|()| Registers::new());
        }
        let operation = mix(inst.op.0.into(), if inst.op == Op::ExtInst { inst.ext_opcode().into() } else { 0 });
        let places = self.places(ty, View::default(), StorageClass::Function)?;
        let scalar = places.first().map_or(Scalar::BOOL, |place| place.scalar);
        let first = self.define(&reads, |to| Step::Derive { to, operation, from, scalar })?;
        let (mut result, from) = (one(first), self.list(&[first])?);
        for (operation, place) in (0..).zip(places).skip(1) {
            let (from, scalar) = (from.clone(), place.scalar);
            result.push(self.define(&[first], |to| Step::Derive { to, operation, from, scalar })?);
        }
        Ok(result)
    }
}
