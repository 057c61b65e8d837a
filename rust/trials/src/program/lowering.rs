//! The state of lowering, and how steps, registers and blocks are added.

use std::rc::Rc;

use foldhash::HashMap;
use spvcheck_grammar::Capability;
use spvcheck_module::constants::{Operation, Scalar};
use spvcheck_module::{EntryPoint, ExecutionModels, Id, Model};

use super::scalars::{Operand, ScalarCounts};
use super::{Block, Exit, List, Place, Position, Program, Register, RegisterInfo, Step, ZERO};
use crate::value::Value;
use crate::{Obstacle, limits};

pub(super) type Lowered<T = ()> = Result<T, Obstacle>;

#[derive(Default)]
pub(super) struct Objects {
    /// The first object at each descriptor set and binding. Workgroup blocks, which all alias, are at none.
    pub aliases: HashMap<Option<(u32, u32)>, u32>,
    pub parameters: HashMap<(Id, u64), Register>,
    /// Global variables with an initializer: a pointer to each, and the offset of its instruction.
    pub initializers: Vec<(Register, u32)>,
    /// The registers that ids of invocations or workgroups are loaded to, each with its axis.
    pub id_loads: Vec<(Register, usize)>,
}

/// A hoisted load whose select is yet to be lowered.
pub(super) struct Speculation {
    /// The offsets of the load and of the select.
    pub load: u32,
    pub select: u32,
    pub places: Vec<Place>,
    pub condition: Id,
    pub when: bool,
}

pub(super) struct Lowering<'m> {
    pub model: &'m Model<'m>,
    pub entry: EntryPoint<'m>,
    defines_negative_remainders: bool,
    pub program: Program,
    /// Those of constants and global variables.
    pub globals: HashMap<Id, Operand>,
    /// Those of the call that is being inlined.
    pub locals: HashMap<Id, Operand>,
    pub objects: Objects,
    pub scalar_counts: Rc<ScalarCounts>,
    /// Of calls, or of the parts of a type or a constant.
    pub depth: u32,
    /// That of the instruction being lowered.
    pub offset: u32,
    /// For cells of private variables, the register that this block has loaded from or stored to each.
    pub forwarded: HashMap<Register, Register>,
    pub speculations: Vec<Speculation>,
    /// For each register, the block that defines it and the last that reads it, if any does.
    spans: Vec<(Position, Option<Position>)>,
    constants: HashMap<u64, Register>,
    room: usize,
}

/// This takes its steps from `allowance`.
pub(crate) fn lower<'m>(
    model: &'m Model<'m>,
    entry: EntryPoint<'m>,
    defines_negative_remainders: bool,
    allowance: &mut u64,
) -> Lowered<Program> {
    let mut lowering = Lowering {
        model,
        entry,
        defines_negative_remainders,
        program: Program {
            is_kernel: model.has(Capability::Kernel),
            is_patch: entry.stage() == ExecutionModels::TESS_CONTROL,
            ..Program::default()
        },
        globals: HashMap::default(),
        locals: HashMap::default(),
        objects: Objects::default(),
        scalar_counts: model.memo(|| ScalarCounts::of(model)),
        depth: 0,
        offset: entry.inst().offset,
        forwarded: HashMap::default(),
        speculations: Vec::new(),
        spans: Vec::new(),
        constants: HashMap::default(),
        room: limits::PROGRAM_SIZE,
    };
    let outcome = lowering.entry_point();
    *allowance = allowance.saturating_sub(limits::STEPS_TO_LOWER * (limits::PROGRAM_SIZE - lowering.room) as u64);
    outcome.map(|()| lowering.finish())
}

impl Lowering<'_> {
    fn entry_point(&mut self) -> Lowered {
        self.program.blocks.push(Block::default());
        let zero = self.constant(0)?;
        debug_assert_eq!(zero, ZERO);
        self.add_any_buffer()?;
        self.end_block(Exit::Jump(1));
        let function = self.entry.function().ok_or(Obstacle::Import(self.entry.function_id()))?;
        let arguments = self.model.parameters_of(function).map(|parameter| self.argument(parameter));
        let arguments = arguments.collect::<Lowered<_>>()?;
        self.inline(function, arguments)?;
        self.emit_all_outputs()?;
        self.end_block(Exit::End);
        // Which global variables are used is known only now.
        self.initialize_globals()?;
        let prologue = self.program.blocks.pop().unwrap_or_default();
        self.program.blocks[0].steps = prologue.steps;
        Ok(())
    }

    fn finish(mut self) -> Program {
        let program = &mut self.program;
        for (register, (home, last_use)) in program.registers.iter_mut().zip(&self.spans) {
            let in_loop = program.blocks.get(*home as usize).and_then(|block| block.in_loop.as_ref());
            register.outlives_writes |= in_loop.zip(*last_use).is_some_and(|(blocks, last)| last >= blocks.end);
        }
        for (register, axis) in &self.objects.id_loads {
            program.axes[*axis] |= self.spans[*register as usize].1.is_some();
        }
        self.program
    }

    /// Inlining and large composites can multiply a module's size.
    pub fn spend(&mut self, amount: usize) -> Lowered {
        self.room = self.room.checked_sub(amount).ok_or(Obstacle::TooLarge)?;
        Ok(())
    }

    /// Recursion is bounded, as the input decides its depth.
    pub fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Lowered<T>) -> Lowered<T> {
        if self.depth == limits::DEPTH {
            return Err(Obstacle::TooLarge);
        }
        self.depth += 1;
        let outcome = work(self);
        self.depth -= 1;
        outcome
    }

    pub fn position(&self) -> Position {
        self.program.blocks.len() as Position - 1
    }

    /// Ends the block under way, and starts the next.
    pub fn end_block(&mut self, exit: Exit) {
        if let Exit::Switch { selector, .. } = exit {
            self.note_use(selector);
        }
        let (position, end) = (self.position() as usize, self.program.steps.len() as u32);
        let block = &mut self.program.blocks[position];
        (block.exit, block.exit_offset) = (exit, self.offset);
        self.program.blocks.push(Block { steps: end..end, ..Block::default() });
        if !self.forwarded.is_empty() {
            self.forwarded = HashMap::default();
        }
    }

    /// Makes the next step the first of its block.
    pub fn split_block(&mut self) {
        self.end_block(Exit::Jump(self.position() + 1));
    }

    /// The first of `count` new registers.
    pub fn registers(&mut self, count: usize, info: RegisterInfo) -> Lowered<Register> {
        self.spend(count)?;
        let first = self.program.registers.len();
        self.program.registers.resize(first + count, info);
        self.spans.resize(first + count, (self.position(), None));
        Ok(first as Register)
    }

    /// Registers that several steps write, as a phi's are.
    pub fn variables(&mut self, count: usize) -> Lowered<Register> {
        self.registers(count, RegisterInfo { constant: None, outlives_writes: true })
    }

    pub fn constant_of(&mut self, value: Value) -> Lowered<Register> {
        self.registers(1, RegisterInfo { constant: Some(value), outlives_writes: false })
    }

    pub fn constant(&mut self, bits: u64) -> Lowered<Register> {
        if let Some(known) = self.constants.get(&bits) {
            return Ok(*known);
        }
        let register = self.constant_of(Value::known(bits))?;
        self.constants.insert(bits, register);
        Ok(register)
    }

    /// The bits of a register that is certain to hold them.
    pub fn bits_of(&self, register: Register) -> Option<u64> {
        self.program.registers[register as usize].constant.filter(|value| value.symbol == 0).map(|value| value.bits)
    }

    pub fn list(&mut self, registers: &[Register]) -> Lowered<List> {
        self.spend(registers.len())?;
        let start = self.program.lists.len() as u32;
        self.program.lists.extend(registers);
        Ok(start..self.program.lists.len() as u32)
    }

    fn note_use(&mut self, register: Register) {
        self.spans[register as usize].1 = Some(self.position());
    }

    /// `reads` are the registers that the step reads.
    pub fn emit(&mut self, step: Step, reads: &[Register]) -> Lowered {
        self.spend(1)?;
        reads.iter().for_each(|register| self.note_use(*register));
        let can_write_privately = matches!(
            step,
            Step::Store { .. }
                | Step::Atomic { .. }
                | Step::Declare { .. }
                | Step::Clobber { .. }
                | Step::Transfer { .. }
        );
        if can_write_privately && !self.forwarded.is_empty() {
            self.forwarded = HashMap::default();
        }
        self.program.steps.push(step);
        self.program.offsets.push(self.offset);
        let position = self.position() as usize;
        self.program.blocks[position].steps.end += 1;
        Ok(())
    }

    /// Emits a step that writes a new register.
    pub fn define(&mut self, reads: &[Register], step: impl FnOnce(Register) -> Step) -> Lowered<Register> {
        let to = self.registers(1, RegisterInfo::default())?;
        self.emit(step(to), reads).map(|()| to)
    }

    pub fn copy(&mut self, to: Register, from: Register) -> Lowered {
        self.emit(Step::Copy { to, from }, &[from])
    }

    pub fn compute(
        &mut self,
        operation: Operation,
        reads: &[Register],
        source: Scalar,
        result: Scalar,
    ) -> Lowered<Register> {
        let operation =
            if self.defines_negative_remainders { operation } else { operation.without_negative_remainders() };
        let from = std::array::from_fn(|index| reads.get(index).copied().unwrap_or(ZERO));
        self.define(reads, |to| Step::Compute { to, operation, from, source, result })
    }

    /// An operation whose operands and result have one type.
    pub fn combine(&mut self, operation: Operation, reads: &[Register], scalar: Scalar) -> Lowered<Register> {
        self.compute(operation, reads, scalar, scalar)
    }

    pub fn fold(&mut self, operation: Operation, reads: &[Register], scalar: Scalar) -> Lowered<Register> {
        let (first, rest) = reads.split_first().unwrap_or((&ZERO, &[]));
        rest.iter().try_fold(*first, |so_far, next| self.combine(operation, &[so_far, *next], scalar))
    }

    /// `chosen` where `index` is `number`, else `other`.
    pub fn choose(
        &mut self,
        (index, of_index): (Register, Scalar),
        number: usize,
        [chosen, other]: [Register; 2],
    ) -> Lowered<Register> {
        let number = self.constant(number as u64)?;
        let is_it = self.compute(Operation::IEqual, &[index, number], of_index, Scalar::BOOL)?;
        self.compute(Operation::Select, &[is_it, chosen, other], Scalar::BOOL, Scalar::int(64))
    }

    /// The one of `choices` that `index` numbers.
    pub fn pick(&mut self, index: (Register, Scalar), choices: &[Register]) -> Lowered<Register> {
        if let Some(chosen) = self.bits_of(index.0).and_then(|index| choices.get(usize::try_from(index).ok()?)) {
            return Ok(*chosen);
        }
        let mut numbered = choices.iter().enumerate();
        let first = numbered.next().map_or(ZERO, |(_, first)| *first);
        numbered.try_fold(first, |other, (number, chosen)| self.choose(index, number, [*chosen, other]))
    }
}
