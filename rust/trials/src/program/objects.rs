//! Variables, and the arguments of a kernel.

use spvcheck_grammar::{BuiltIn, Decoration, Op, StorageClass as S};
use spvcheck_module::constants::Scalar;
use spvcheck_module::layout::LayoutRule;
use spvcheck_module::{Contains, ExecutionModels, Id, Inst, Ty};

use super::lowering::{Lowered, Lowering};
use super::scalars::{Operand, View};
use super::{Contents, Memory, Object, Parameter, Pointer, Register, RegisterInfo, Step, Storage};
use crate::built_ins::{is_known_built_in, is_of_subgroups};
use crate::value::{Value, mix};
use crate::{Obstacle, limits};

impl<'m> Lowering<'m> {
    pub fn add_any_buffer(&mut self) -> Lowered {
        let buffer = self.buffer(Id(0), S::PhysicalStorageBuffer);
        self.add_object(buffer).map(drop)
    }

    pub fn layout_rule(&self, class: S) -> LayoutRule {
        match class {
            _ if self.program.is_kernel => LayoutRule::OpenCl,
            S::Uniform | S::StorageBuffer | S::PushConstant | S::PhysicalStorageBuffer | S::ShaderRecordBufferKHR => {
                LayoutRule::Explicit
            }
            S::Workgroup if self.objects.aliases.contains_key(&None) => LayoutRule::Explicit,
            _ => LayoutRule::Std430,
        }
    }

    /// Invocations of other stages are not run together, so their accesses are not compared.
    fn shared(&self, memory: Memory) -> Storage {
        if self.entry.has_workgroup() { Storage::Shared(memory) } else { Storage::Untracked }
    }

    fn buffer(&self, variable: Id, class: S) -> Object {
        Object {
            variable,
            storage: self.shared(Memory::Buffer),
            layout: self.layout_rule(class),
            size: 0,
            shift: 2,
            alias: self.program.objects.len() as u32,
            contents: Contents::Data,
            is_output: false,
            is_payload: !matches!(class, S::StorageBuffer | S::Uniform | S::PhysicalStorageBuffer | S::CrossWorkgroup),
        }
    }

    /// Gives a pointer to it.
    fn add_object(&mut self, object: Object) -> Lowered<Register> {
        if self.program.objects.len() == Pointer::MOST_OBJECTS {
            return Err(Obstacle::TooLarge);
        }
        self.program.objects.push(object);
        self.constant(Pointer::to(self.program.objects.len() as u32 - 1).0)
    }

    pub fn variable(&mut self, inst: Inst<'m>) -> Lowered<Register> {
        let (model, id, class, ty) = (self.model, inst.result(), S(inst.arg(0)), self.model.variable_type(inst));
        let initializer = initializer_of(inst);
        let (decorations, number) = (model.decorations(id), self.program.objects.len() as u32);
        let is_aliased_block = class == S::Workgroup && ty.is_block();
        let binding = decorations.value(Decoration::DescriptorSet).zip(decorations.value(Decoration::Binding));
        let is_buffer = class == S::StorageBuffer || ty.without_arrays().decorations().has(Decoration::BufferBlock);
        let mut object = self.buffer(id, class);
        if is_aliased_block || (is_buffer && binding.is_some()) {
            object.alias = *self.objects.aliases.entry(binding.filter(|_| is_buffer)).or_insert(number);
            object.layout = LayoutRule::Explicit;
        }
        let is_unbounded = self.has_placeholder_length(ty) && !matches!(class, S::Function | S::Private);
        let size = if is_unbounded { 0 } else { model.extent(ty, object.layout).padded_size };
        let shift = self.cell_shift(ty);
        let is_own_output = !self
            .entry
            .stage()
            .intersects(ExecutionModels::MESH | ExecutionModels::TASK | ExecutionModels::TESS_CONTROL);
        let is_patch = self.program.is_patch;
        let built_in = decorations.value(Decoration::BuiltIn).map(BuiltIn).filter(|it| is_known_built_in(*it));
        let contents = match (class, built_in) {
            _ if is_buffer => return self.add_object(object),
            (S::Input | S::UniformConstant | S::CrossWorkgroup, Some(built_in)) if self.entry.has_workgroup() => {
                self.program.has_subgroups |= is_of_subgroups(built_in);
                Contents::BuiltIn(built_in)
            }
            (S::Input, _) if is_patch && decorations.value(Decoration::BuiltIn) == Some(BuiltIn::InvocationId.0) => {
                Contents::BuiltIn(BuiltIn::LocalInvocationIndex)
            }
            (S::CrossWorkgroup, _) => return self.add_object(Object { size, ..object }),
            (S::Workgroup | S::TaskPayloadWorkgroupEXT, _) => {
                let is_given = class != S::Workgroup && self.entry.stage().intersects(ExecutionModels::MESH);
                let blank = if initializer.is_some() { Contents::Zeros } else { Contents::Uninitialized };
                // Each block may be shorter than the memory that they share.
                let (size, shift) = if is_aliased_block { (0, 2) } else { (size, shift) };
                let (storage, contents) =
                    (self.shared(Memory::Workgroup), if is_given { Contents::Data } else { blank });
                return self.add_object(Object { storage, size, shift, contents, ..object });
            }
            (S::Function | S::Private, _) => Contents::Uninitialized,
            (S::Output, _) if is_own_output => Contents::Uninitialized,
            (S::UniformConstant, _) if initializer.is_some() => Contents::Uninitialized,
            (S::PushConstant | S::Uniform | S::UniformConstant, _) => Contents::Parameters,
            (S::Input, _) if !is_patch => Contents::Input,
            _ => Contents::Data,
        };
        object = Object { storage: Storage::Untracked, size, shift, contents, is_output: class == S::Output, ..object };
        let is_private = matches!(contents, Contents::Uninitialized | Contents::BuiltIn(_));
        if is_private && (1..=limits::PRIVATE_CELLS).contains(&object.cells()) {
            object.storage = Storage::Private(self.variables(object.cells() as usize)?);
        } else if !self.program.is_kernel {
            object.size = 0;
        }
        let pointer = self.add_object(object)?;
        if class == S::Output && initializer.is_none() {
            self.add_output(inst, number)?;
        }
        match initializer {
            _ if object.storage == Storage::Untracked => {}
            Some(value) if class == S::Function => self.store(pointer, View::default(), class, value)?,
            Some(_) => self.objects.initializers.push((pointer, inst.offset)),
            None if class == S::Function => self.emit(Step::Declare { object: number }, &[])?,
            None => {}
        }
        Ok(pointer)
    }

    pub fn initialize_globals(&mut self) -> Lowered {
        while let Some((pointer, offset)) = self.objects.initializers.pop() {
            let variable = self.model.inst_at(offset);
            self.offset = offset;
            self.store(pointer, View::default(), S(variable.arg(0)), initializer_of(variable).unwrap_or_default())?;
        }
        Ok(())
    }

    /// A specialized length whose default is 1 is one that the host always gives.
    pub fn has_placeholder_length(&self, ty: Ty<'_>) -> bool {
        ty.is_array() && ty.array_length().is_none() && self.model.part_count(ty) == Some(1)
    }

    /// Cells are as large as the smallest scalar.
    fn cell_shift(&self, ty: Ty<'_>) -> u32 {
        let bytes = Contains::INT8 | Contains::FLOAT8;
        match () {
            () if ty.contains(bytes) || (self.program.is_kernel && ty.contains(Contains::BOOL)) => 0,
            () if ty.contains(Contains::INT16 | Contains::FLOAT16 | Contains::BFLOAT16) => 1,
            () if ty.contains(Contains::INT32 | Contains::FLOAT32 | Contains::BOOL) => 2,
            () => 2 + u32::from(ty.contains(Contains::INT64 | Contains::FLOAT64) || self.pointer_size() == 8),
        }
    }

    pub fn pointer_size(&self) -> u64 {
        if self.model.addressing_model == spvcheck_grammar::AddressingModel::Physical32 { 4 } else { 8 }
    }

    /// A kernel's pointers are taken not to alias.
    pub fn argument(&mut self, parameter: Inst<'m>) -> Lowered<Operand> {
        let (id, ty) = (parameter.result(), self.model.result_type(parameter));
        let object = self.buffer(id, S::CrossWorkgroup);
        let registers = match ty.storage() {
            None => {
                let places = self.places(ty, View::default(), S::Function)?;
                places.iter().map(|place| self.parameter(id, place.offset, place.scalar)).collect::<Lowered<_>>()?
            }
            Some(S::Workgroup) => {
                let (storage, shift) = (Storage::Shared(Memory::Workgroup), self.cell_shift(ty.pointee()).min(2));
                vec![self.add_object(Object { storage, shift, contents: Contents::Uninitialized, ..object })?]
            }
            Some(S::Function) => {
                vec![self.add_object(Object {
                    storage: Storage::Untracked,
                    contents: Contents::Parameters,
                    ..object
                })?]
            }
            Some(_) => vec![self.add_object(object)?],
        };
        Ok(Operand { registers: self.list(&registers)?, view: View::default() })
    }

    pub fn parameter(&mut self, variable: Id, offset: u64, scalar: Scalar) -> Lowered<Register> {
        if let Some(known) = self.objects.parameters.get(&(variable, offset)) {
            return Ok(*known);
        }
        if self.program.parameters.len() == limits::PARAMETERS {
            return self.constant_of(Value::derived(mix(variable.0.into(), offset), [], scalar));
        }
        let register = self.registers(1, RegisterInfo::default())?;
        self.objects.parameters.insert((variable, offset), register);
        self.program.parameters.push(Parameter { variable, offset, scalar, register });
        Ok(register)
    }
}

fn initializer_of(variable: Inst<'_>) -> Option<Id> {
    variable.optional_arg(if variable.op == Op::UntypedVariableKHR { 2 } else { 1 }).map(Id)
}
