//! Runs a program once, with the invocations of a workgroup side by side.

mod cells;
mod comparisons;
mod compute;
mod data_branches;
mod faults;
mod groups;
mod memory;
mod ordering;
mod outputs;
mod registers;
mod schedule;
mod transfers;

pub(crate) use comparisons::Comparison;
pub(crate) use faults::{Fault, Origin};
pub(crate) use ordering::Access;
pub(crate) use registers::Lane;

use foldhash::HashMap;
use spvcheck_grammar::BuiltIn;

use self::cells::Cells;
use self::data_branches::DataBranches;
use self::ordering::Clocks;
use self::registers::{Registers, Slot};
use crate::built_ins::{self, Launch};
use crate::program::{Contents, Object, Pointer, Program, Register, Storage};
use crate::value::{Sources, Value, mix};
use crate::witness::{Key, Obstacle};

/// How the contents of buffers are guessed. Floats are always between 0 and 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Filling {
    /// Each integer is one more than the last, which keeps most promises of hosts: sorted, unique and in range.
    #[default]
    Ascending,
    Scattered,
    /// From 0 to 3, as flags and kinds are.
    FewValues,
}

/// All that a run starts from.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    /// One for each of the program's parameters.
    pub parameters: Vec<Value>,
    /// The parameters that a later run can make smaller.
    pub can_shrink: Sources,
    /// Those that are less than the workgroup's extent, and so would be too small as a stride.
    pub are_small: Sources,
    pub launch: Launch,
    pub filling: Filling,
    /// The run ends as soon as it meets this fault.
    pub sought: Option<Key>,
    /// Two invocations, for the branch at which they last parted.
    pub watched: Option<[Lane; 2]>,
    /// The accesses of later invocations race with none, so that a race among these is met.
    pub last_recorded: Option<Lane>,
}

/// Why a run ends before its invocations do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// At a fault after which nothing can be trusted, or at the one that was sought.
    Fault,
    /// These parameters, or the data, keep a loop going for longer than is worth watching.
    LongLoop(Sources),
    /// These parameters have values that the host cannot be passing.
    Precondition(Sources),
    /// A buffer that was taken for read-only is written, so its reads have to be recorded after all.
    Restart,
    Obstacle(Obstacle),
}

type Running<T = ()> = Result<T, Stop>;

pub(crate) struct Machine<'p> {
    program: &'p Program,
    inputs: Inputs,
    registers: Registers,
    cells: Cells,
    clocks: Clocks,
    /// The size of the workgroup.
    lanes: usize,
    /// Those that run the current block, in order.
    active: Vec<Lane>,
    /// Those that have not ended.
    alive: usize,
    /// Whether the invocations in a loop are all in the same round of it.
    is_in_lockstep: bool,
    /// From a barrier that only some got to, until one that all get to. Other faults there may be consequences.
    has_diverged: bool,
    /// During a load that races with nothing.
    is_speculating: bool,
    /// The offset of the current instruction, and the index of the current step.
    offset: u32,
    step: u32,
    /// By object: whether any run has written it, and whether this one has read it without a record.
    is_written: Vec<bool>,
    was_read: Vec<bool>,
    /// By object: whether it is written at places that the data choose, so that none is sure to be uninitialized.
    is_clobbered: Vec<bool>,
    /// How many writes have changed shared memory, and how many atomics have run.
    changes: u64,
    atomics: u64,
    unknowns: u64,
    /// How many the asynchronous copies have made.
    events: usize,
    origins: Vec<Origin>,
    data_branches: DataBranches,
    /// What has been written to the outputs of a mesh or a patch, by address.
    shared_outputs: HashMap<u64, Value>,
    primitive_count: Option<u64>,
    is_compared: Vec<bool>,
    steps_at_start: u64,
    /// Of all runs so far.
    pub steps: u64,
    pub most_steps: u64,
    pub faults: Vec<Fault>,
    /// The unwritten scalars of the output that was last checked, each in the first element that lacks it.
    pub unwritten: Vec<Pointer>,
    /// The first execution of each comparison that involves a parameter or the workgroup's id.
    pub comparisons: Vec<Comparison>,
    /// All that the branches and the addresses of shared memory have rested on.
    pub influences: Sources,
    /// The offset of the branch at which the watched invocations last parted.
    pub parting: Option<u32>,
}

impl<'p> Machine<'p> {
    pub fn new(program: &'p Program, most_steps: u64) -> Self {
        let by_object = || vec![false; program.objects.len()];
        Self {
            program,
            inputs: Inputs::default(),
            registers: Registers::default(),
            cells: Cells::default(),
            clocks: Clocks::default(),
            lanes: 0,
            active: Vec::new(),
            alive: 0,
            is_in_lockstep: true,
            has_diverged: false,
            is_speculating: false,
            offset: 0,
            step: 0,
            is_written: by_object(),
            was_read: by_object(),
            is_clobbered: by_object(),
            changes: 0,
            atomics: 0,
            unknowns: 0,
            events: 0,
            origins: Vec::new(),
            data_branches: DataBranches::default(),
            shared_outputs: HashMap::default(),
            primitive_count: None,
            unwritten: Vec::new(),
            is_compared: vec![false; program.steps.len() + program.blocks.len()],
            steps_at_start: 0,
            steps: 0,
            most_steps,
            faults: Vec::new(),
            comparisons: Vec::new(),
            influences: Sources::empty(),
            parting: None,
        }
    }

    /// What it finds is in the public fields until the next run.
    pub fn run(&mut self, inputs: Inputs) -> Running {
        self.inputs = inputs;
        loop {
            match self.start().and_then(|()| self.schedule()) {
                Err(Stop::Restart) => {}
                outcome => return outcome,
            }
        }
    }

    fn start(&mut self) -> Running {
        let program = self.program;
        self.lanes = self.inputs.launch.lanes() as usize;
        self.registers.reset(program, self.lanes);
        self.steps += self.cells.reset(program.objects.len());
        self.clocks.reset(self.lanes, self.inputs.launch.subgroup_size);
        (self.active, self.alive) = ((0..self.lanes as Lane).collect(), self.lanes);
        (self.is_in_lockstep, self.has_diverged) = (!program.is_irreducible, false);
        (self.unknowns, self.events, self.influences, self.parting) = (0, 0, Sources::empty(), None);
        [&mut self.was_read, &mut self.is_clobbered, &mut self.is_compared].into_iter().for_each(|all| all.fill(false));
        (self.data_branches, self.shared_outputs, self.primitive_count) = Default::default();
        self.origins.clear();
        self.faults.clear();
        self.comparisons.clear();
        self.steps_at_start = self.steps;
        self.spend(program.registers.len() + program.steps.len() / 8 + program.blocks.len() + 4 * self.lanes)?;
        for (parameter, value) in program.parameters.iter().zip(&self.inputs.parameters) {
            self.registers.set_uniform(parameter.register, *value);
        }
        for (number, object) in (0..).zip(&program.objects) {
            match (object.storage, object.contents) {
                (Storage::Private(first), Contents::BuiltIn(built_in)) => self.set_built_in(built_in, object, first)?,
                (Storage::Private(_), _) => self.declare(number)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn set_built_in(&mut self, built_in: BuiltIn, object: &Object, first: Register) -> Running {
        let launch = self.inputs.launch;
        for (register, component) in (first..).zip(0..object.cells().min(4) as usize) {
            self.set_each(register, built_ins::is_uniform(built_in, &launch, component), |machine, lane| {
                machine.steps += 4;
                Ok(built_ins::value_of(built_in, &launch, lane.into(), component).unwrap_or_default())
            })?;
        }
        self.spend(0)
    }

    #[inline(always)]
    fn spend(&mut self, steps: usize) -> Running {
        self.steps += steps as u64;
        match () {
            () if self.steps > self.most_steps => Err(Stop::Obstacle(Obstacle::Steps)),
            () if self.registers.bytes() > crate::limits::BYTES => Err(Stop::Obstacle(Obstacle::Memory)),
            () => Ok(()),
        }
    }

    /// Whether a write has to leave the values of the invocations that are not active as they are.
    #[inline(always)]
    fn keeps_others(&self, register: Register) -> bool {
        self.active.len() != self.alive
            && (!self.is_in_lockstep || self.program.registers[register as usize].outlives_writes)
    }

    /// Prepares a register for a value from each active invocation.
    #[inline(always)]
    fn target(&mut self, register: Register) -> Slot {
        self.registers.make_varying(register, self.keeps_others(register))
    }

    #[inline(always)]
    fn set_for_all(&mut self, register: Register, value: Value) {
        if !self.keeps_others(register) {
            return self.registers.set_uniform(register, value);
        }
        if !self.registers.slot(register).is_uniform() || self.registers.get(register, 0) != value {
            let slot = self.registers.make_varying(register, true);
            self.active.iter().for_each(|lane| self.registers.values[slot.of(*lane)] = value);
            self.steps += self.active.len() as u64 / 2;
        }
    }

    /// Writes what `value_of` gives for each active invocation, or for the first if they are sure to agree.
    /// Hot callers have `value_of` inlined, as a value that is returned through memory stalls the processor.
    #[inline(always)]
    fn set_each(
        &mut self,
        register: Register,
        is_uniform: bool,
        mut value_of: impl FnMut(&mut Self, Lane) -> Running<Value>,
    ) -> Running {
        if is_uniform {
            let value = value_of(self, self.active[0])?;
            self.set_for_all(register, value);
            return Ok(());
        }
        let slot = self.target(register);
        self.steps += self.active.len() as u64;
        for index in 0..self.active.len() {
            let lane = self.active[index];
            let value = value_of(self, lane)?;
            self.registers.values[slot.of(lane)] = value;
        }
        Ok(())
    }

    /// A hash that stands for no other unknown.
    fn new_unknown(&mut self) -> u64 {
        self.unknowns += 1;
        mix(self.unknowns, 0)
    }
}
