//! Access chains, loads, stores, copies and atomics.

use spvcheck_grammar::{BuiltIn, Decoration, Op, OpenCl, StorageClass as S};
use spvcheck_module::constants::{Class, Operation, Scalar};
use spvcheck_module::layout::{Layout, MatrixLayout, align};
use spvcheck_module::pointers::{Chain, member_index};
use spvcheck_module::{Id, Inst, Ty};

use super::lowering::{Lowered, Lowering};
use super::scalars::{Operand, Registers, View};
use super::{Contents, Place, Pointer, Register, Step, Storage, Update, ZERO};
use crate::Obstacle;
use crate::built_ins::is_of_invocations;
use crate::limits::DESCRIPTOR_STRIDE;

impl<'m> Lowering<'m> {
    fn class_of(&self, pointer: Id) -> S {
        self.model.type_of(pointer).storage().unwrap_or(S::Function)
    }

    pub fn pointee_size(&self, pointer: Id) -> u64 {
        self.model.extent(self.model.type_of(pointer).pointee(), self.layout_rule(self.class_of(pointer))).size
    }

    /// How far apart the parts of an array, matrix or vector are, and the view of one.
    pub fn stride(&self, layout: &Layout, ty: Ty<'_>, view: View) -> (u64, View) {
        let component = layout.extent(self.model, ty.scalar(), MatrixLayout::default()).size;
        match () {
            () if ty.is_array() => {
                (layout.array_stride(self.model, ty).unwrap_or(DESCRIPTOR_STRIDE), View { is_in_array: true, ..view })
            }
            () if ty.is_matrix() => match layout.matrix_vectors(ty, view.matrix) {
                (.., stride) if view.matrix.is_row_major => (component, View { component_stride: stride, ..view }),
                (.., stride) => (stride, view),
            },
            () if ty.is_vector() => (component.max(view.component_stride), view),
            () => (0, view),
        }
    }

    /// Each scalar of `ty`, at a pointer that is yet to be filled in.
    pub fn places(&mut self, ty: Ty<'m>, view: View, class: S) -> Lowered<Vec<Place>> {
        let (layout, mut places) = (self.model.layout(self.layout_rule(class)), Vec::new());
        self.add_places(&layout, ty, view, 0, &mut places).map(|()| places)
    }

    fn add_places(&mut self, layout: &Layout, ty: Ty<'m>, view: View, offset: u64, to: &mut Vec<Place>) -> Lowered {
        self.spend(1)?;
        let model = self.model;
        match model.part_count(ty) {
            _ if self.scalar_count(ty) == 0 => Ok(()),
            _ if ty.is_struct() => self.deeper(|lowering| {
                layout.members(model, ty).try_for_each(|member| {
                    let start = offset.wrapping_add(member.offset.unwrap_or(0));
                    lowering.add_places(layout, member.ty, View { matrix: member.matrix, ..view }, start, to)
                })
            }),
            Some(count) => self.deeper(|lowering| {
                let (stride, view) = lowering.stride(layout, ty, view);
                let mut starts = (0..count).map(|index| offset.wrapping_add(index.wrapping_mul(stride)));
                starts.try_for_each(|start| lowering.add_places(layout, ty.inner(), view, start, to))
            }),
            None => {
                let size = layout.extent(model, ty, view.matrix).size.min(8) as u8;
                to.push(Place { pointer: ZERO, offset, size, scalar: Scalar::of(ty) });
                Ok(())
            }
        }
    }

    fn moved(
        &mut self,
        base: Register,
        (index, of_index): (Register, Scalar),
        stride: u64,
        length: u64,
    ) -> Lowered<Register> {
        let known = self.bits_of(index).map(|bits| of_index.signed(bits) as u64);
        match (self.bits_of(base), known.filter(|index| length == 0 || *index < length)) {
            (_, Some(0)) => Ok(base),
            (Some(pointer), Some(index)) => self.constant(Pointer(pointer).moved(index.wrapping_mul(stride)).0),
            _ => {
                self.define(&[base, index], |to| Step::Index { to, base, index, width: of_index.width, stride, length })
            }
        }
    }

    fn moved_by(&mut self, base: Register, index: Id, stride: u64, length: u64) -> Lowered<Register> {
        let index = (self.scalar(index)?, self.scalar_type(index));
        self.moved(base, index, stride, length)
    }

    pub fn access_chain(&mut self, inst: Inst<'m>, chain: Chain) -> Lowered {
        let (model, base) = (self.model, inst.id(chain.base()));
        let layout = model.layout(self.layout_rule(self.class_of(base)));
        let (mut pointer, mut view) = (self.scalar(base)?, self.operand(base)?.view);
        if chain.has_element {
            let extent = layout.extent(model, chain.start(model, inst), view.matrix);
            let declared = model.type_of(base).decorations().value(Decoration::ArrayStride).map(u64::from);
            let stride = declared.unwrap_or(align(extent.padded_size, extent.alignment.into()));
            pointer = self.moved_by(pointer, inst.id(chain.base() + 1), stride, 0)?;
        }
        for (ty, index) in chain.steps(model, inst) {
            if ty.is_struct() {
                self.spend(ty.member_count() / 4)?;
                let Some(member) = layout.members(model, ty).nth(member_index(model, index)) else { break };
                let bytes = (self.constant(member.offset.unwrap_or(0))?, Scalar::int(64));
                (pointer, view.matrix) = (self.moved(pointer, bytes, 1, 0)?, member.matrix);
            } else {
                // In a kernel a chain is address arithmetic, which only has to stay inside the variable.
                let length =
                    model.part_count(ty).filter(|_| !self.program.is_kernel && !self.has_placeholder_length(ty));
                let (stride, of_part) = self.stride(&layout, ty, view);
                (pointer, view) = (self.moved_by(pointer, index, stride, length.unwrap_or(0))?, of_part);
            }
        }
        let registers = self.list(&[pointer])?;
        self.locals.insert(inst.result(), Operand { registers, view });
        Ok(())
    }

    pub fn raw_access_chain(&mut self, inst: Inst<'m>) -> Lowered<Register> {
        let (base, stride) = (self.scalar(inst.id(0))?, self.model.default_value(inst.id(1)).unwrap_or(0));
        let element = self.moved_by(base, inst.id(2), stride, 0)?;
        self.moved_by(element, inst.id(3), 1, 0)
    }

    /// The object and offset of a place, where they are the same in every trial.
    fn fixed(&self, place: Place) -> Option<(super::Object, u64)> {
        let pointer = Pointer(self.bits_of(place.pointer)?).moved(place.offset);
        Some((*self.program.objects.get(pointer.object())?, pointer.offset().try_into().ok()?))
    }

    /// The register of a private cell that is all of a place.
    fn cell_of(&self, place: Place) -> Option<Register> {
        let (object, offset) = self.fixed(place)?;
        let Storage::Private(first) = object.storage else { return None };
        let is_whole = u64::from(place.size) == 1 << object.shift && offset % u64::from(place.size) == 0;
        (is_whole && offset < object.size).then(|| first + (offset >> object.shift) as Register)
    }

    fn load_place(&mut self, place: Place, view: View) -> Lowered<Register> {
        let fixed = self.fixed(place);
        if let Some((object, offset)) = fixed
            && object.contents == Contents::Parameters
            && place.scalar.class != Class::Other
            && !view.is_in_array
        {
            return self.parameter(object.variable, offset, place.scalar);
        }
        let Some(cell) = self.cell_of(place) else {
            return self.define(&[place.pointer], |to| Step::Load { to, place });
        };
        if let Some(known) = self.forwarded.get(&cell) {
            return Ok(*known);
        }
        let loaded = self.copy_of(cell)?;
        self.forwarded.insert(cell, loaded);
        if let Some((object, offset)) = fixed
            && let Contents::BuiltIn(built_in) = object.contents
            && is_of_invocations(built_in)
        {
            let is_vector = matches!(built_in, BuiltIn::LocalInvocationId | BuiltIn::GlobalInvocationId);
            self.objects.id_loads.push((loaded, if is_vector { (offset >> object.shift).min(2) as usize } else { 0 }));
        }
        Ok(loaded)
    }

    pub fn load(&mut self, pointer: Id, ty: Ty<'m>) -> Lowered<Registers> {
        let (register, mut view) = (self.scalar(pointer)?, self.operand(pointer)?.view);
        view.is_in_array |= ty.is_array();
        let places = self.places(ty, view, self.class_of(pointer))?;
        places.into_iter().map(|place| self.load_place(Place { pointer: register, ..place }, view)).collect()
    }

    fn store_places(&mut self, pointer: Register, places: Vec<Place>, values: &[Register]) -> Lowered {
        for (place, &from) in places.into_iter().map(|place| Place { pointer, ..place }).zip(values) {
            match self.cell_of(place).filter(|_| self.fixed(place).is_some_and(|(object, _)| !object.is_output)) {
                Some(cell) => self.copy(cell, from).map(|()| _ = self.forwarded.insert(cell, from))?,
                None => self.emit(Step::Store { from, place }, &[pointer, from])?,
            }
        }
        Ok(())
    }

    pub fn store(&mut self, pointer: Register, view: View, class: S, value: Id) -> Lowered {
        let (places, values) = (self.places(self.model.type_of(value), view, class)?, self.read(value)?);
        self.store_places(pointer, places, &values)
    }

    pub fn store_through(&mut self, pointer: Id, ty: Ty<'m>, values: &[Register]) -> Lowered {
        let (register, view) = (self.scalar(pointer)?, self.operand(pointer)?.view);
        let places = self.places(ty, view, self.class_of(pointer))?;
        self.store_places(register, places, values)
    }

    pub fn copy_memory(&mut self, inst: Inst<'m>) -> Lowered {
        if inst.op == Op::CopyMemorySized {
            let [to, from, count] = [self.scalar(inst.id(0))?, self.scalar(inst.id(1))?, self.scalar(inst.id(2))?];
            return self.emit(Step::Transfer { to, from, count }, &[to, from, count]);
        }
        let typed = usize::from(self.model.arg_type(inst, 0).is_untyped_pointer());
        let ty = self.model.arg_type(inst, typed).pointee();
        let values = self.load(inst.id(1), ty)?;
        self.store_through(inst.id(0), ty, &values)
    }

    /// OpenCL.std's loads and stores of vectors; `None` for its other instructions.
    pub fn vector_access(&mut self, inst: Inst<'m>) -> Lowered<Option<Registers>> {
        let (is_store, is_aligned) = match OpenCl(inst.ext_opcode()) {
            OpenCl::vloadn | OpenCl::vload_half | OpenCl::vload_halfn => (false, false),
            OpenCl::vloada_halfn => (false, true),
            OpenCl::vstorea_halfn | OpenCl::vstorea_halfn_r => (true, true),
            OpenCl::vstoren | OpenCl::vstore_half | OpenCl::vstore_half_r => (true, false),
            OpenCl::vstore_halfn | OpenCl::vstore_halfn_r => (true, false),
            _ => return Ok(None),
        };
        let ty = if is_store { self.model.arg_type(inst, 0) } else { self.model.result_type(inst) };
        let is_half = !matches!(OpenCl(inst.ext_opcode()), OpenCl::vloadn | OpenCl::vstoren);
        let (outer, count) = (Scalar::of(ty), u64::from(ty.lanes()));
        let scalar = if is_half { Scalar { width: 16, ..outer } } else { outer };
        let (size, first) = (scalar.width.div_ceil(8), usize::from(is_store));
        let stride = u64::from(size) * if is_aligned { count.next_power_of_two() } else { count };
        let base = self.scalar(inst.id(first + 1))?;
        let pointer = self.moved_by(base, inst.id(first), stride, 0)?;
        let places = (0..count).map(|index| Place { pointer, offset: index * u64::from(size), size, scalar });
        let mut values = match is_store {
            true => self.read(inst.id(0))?,
            false => places.clone().map(|place| self.load_place(place, View::default())).collect::<Lowered<_>>()?,
        };
        let (source, result) = if is_store { (outer, scalar) } else { (scalar, outer) };
        for value in values.iter_mut().filter(|_| is_half) {
            *value = self.compute(Operation::FConvert, &[*value], source, result)?;
        }
        if is_store {
            self.store_places(pointer, places.collect(), &values)?;
        }
        Ok(Some(values))
    }

    pub fn atomic(&mut self, inst: Inst<'m>) -> Lowered<Register> {
        let is_exchange = matches!(inst.op, Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak);
        let value = self.scalar(inst.id(3 + usize::from(is_exchange)))?;
        let (comparator, one) = (self.scalar(inst.id(5))?, self.constant(1)?);
        let update = match inst.op {
            Op::AtomicLoad => Update::None,
            Op::AtomicStore | Op::AtomicFlagClear => Update::Store(value),
            Op::AtomicExchange => Update::Exchange(value),
            Op::AtomicFlagTestAndSet => Update::Exchange(one),
            _ if is_exchange => Update::CompareExchange { value, comparator },
            Op::AtomicIIncrement => Update::Combine(Operation::IAdd, one),
            Op::AtomicIDecrement => Update::Combine(Operation::ISub, one),
            Op::AtomicISub => Update::Combine(Operation::ISub, value),
            Op::AtomicSMin => Update::Combine(Operation::SMin, value),
            Op::AtomicUMin => Update::Combine(Operation::UMin, value),
            Op::AtomicSMax => Update::Combine(Operation::SMax, value),
            Op::AtomicUMax => Update::Combine(Operation::UMax, value),
            Op::AtomicAnd => Update::Combine(Operation::BitwiseAnd, value),
            Op::AtomicOr => Update::Combine(Operation::BitwiseOr, value),
            Op::AtomicXor => Update::Combine(Operation::BitwiseXor, value),
            Op::AtomicFMinEXT => Update::Combine(Operation::FMin, value),
            Op::AtomicFMaxEXT => Update::Combine(Operation::FMax, value),
            Op::AtomicFAddEXT => Update::Combine(Operation::FAdd, value),
            _ => Update::Combine(Operation::IAdd, value),
        };
        let scalar = match inst.op {
            Op::AtomicFlagClear | Op::AtomicFlagTestAndSet => Scalar::int(32),
            Op::AtomicStore => self.scalar_type(inst.id(3)),
            _ => Scalar::of(self.model.result_type(inst)),
        };
        let place = Place { pointer: self.scalar(inst.id(0))?, offset: 0, size: scalar.width.div_ceil(8), scalar };
        let semantics = self.semantics(inst.id(1), inst.id(2));
        self.define(&[place.pointer, value, comparator], |to| Step::Atomic { to, place, update, semantics })
    }

    pub fn matrix_access(&mut self, inst: Inst<'m>) -> Lowered {
        let model = self.model;
        let is_store = matches!(inst.op, Op::CooperativeMatrixStoreKHR | Op::CooperativeMatrixStoreNV);
        let is_khr = matches!(inst.op, Op::CooperativeMatrixLoadKHR | Op::CooperativeMatrixStoreKHR);
        let ty = if is_store { model.arg_type(inst, 1) } else { model.result_type(inst) };
        let first = 1 + usize::from(is_store);
        let (order, stride) = if is_khr { (first, first + 1) } else { (first + 1, first) };
        let [rows, columns] = [2, 3].map(|arg| model.default_value(ty.def().id(arg)).unwrap_or(0));
        let (lines, length) = match model.default_bits(inst.id(order)) {
            Some(0) => (rows, columns),
            Some(1) => (columns, rows),
            _ => (0, 0),
        };
        let (component, pointee) = (u64::from(ty.width().div_ceil(8)), model.arg_type(inst, 0).pointee());
        let unit = if pointee.exists() { self.pointee_size(inst.id(0)) } else { component };
        let (pointer, stride) = (self.scalar(inst.id(0))?, self.scalar(inst.id(stride))?);
        let is_placeholder =
            |arg| model.is_spec_constant(ty.def().id(arg)) && model.default_value(ty.def().id(arg)) == Some(1);
        if is_placeholder(2) || is_placeholder(3) {
            return Err(Obstacle::Placeholders);
        }
        let (scope, line_bytes) = (self.scope(ty.def().id(1)), length.saturating_mul(component));
        self.program.has_subgroups = true;
        self.emit(Step::Matrix { pointer, stride, unit, lines, line_bytes, scope, is_store }, &[pointer, stride])
    }
}
