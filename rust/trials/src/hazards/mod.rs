//! Whether a run of a stage whose invocations share nothing could meet a fault, on any path and with any parameters.
//!
//! It could only meet an undefined value, an overrun, an unwritten element of an output or an `OpUnreachable`. A range
//! for each id rules those out in most shaders. An instruction that is not listed here counts as a hazard.

mod guards;
mod ranges;

use smallvec::SmallVec;
use spvcheck_grammar::{Capability, Class as OpClass, ExtSet, Op, StorageClass as S};
use spvcheck_module::constants::{Computation, Operation, Scalar};
use spvcheck_module::flow::{Writes, literal};
use spvcheck_module::pointers::Chain;
use spvcheck_module::{BlockIndex, Contains, Id, IdFlags, Inst, Model, Ty};

use guards::Guards;
use ranges::Range;

/// Over the code, to find a fixed point. A module that needs more is run.
const PASSES: usize = 8;

pub(crate) fn has_any(model: &Model<'_>) -> bool {
    struct HasHazards(bool);
    let rule_out = || model.uses_only_defined() && Walk::new(model, &Writes::of(model)).run().is_some();
    model.memo(|| HasHazards(model.has(Capability::Kernel) || !rule_out())).0
}

/// Its methods give `None` at a hazard.
struct Walk<'m> {
    model: &'m Model<'m>,
    writes: &'m Writes,
    /// By slot. A variable or a pointer parameter stands for what it holds, and a function for what it returns.
    ranges: Vec<Range>,
    /// By slot, in this pass.
    is_read: Vec<bool>,
    guards: Guards,
    block: BlockIndex,
    is_first_pass: bool,
    /// Whether a range has grown since this pass read it.
    is_stale: bool,
}

impl<'m> Walk<'m> {
    fn new(model: &'m Model<'m>, writes: &'m Writes) -> Self {
        let slots = model.defs.slot_count();
        let (ranges, is_read) = (vec![Range::DATA; slots], vec![false; slots]);
        Self {
            model,
            writes,
            ranges,
            is_read,
            guards: Guards::default(),
            block: 0,
            is_first_pass: true,
            is_stale: false,
        }
    }

    fn run(mut self) -> Option<()> {
        let model = self.model;
        model.globals().for_each(|inst| self.declaration(inst));
        for _ in 0..PASSES {
            for block in model.functions.iter().flat_map(|function| function.blocks.clone()) {
                self.block = block;
                for inst in model.instructions_in(block).skip(1).take_while(|_| model.is_reachable(block)) {
                    self.instruction(inst)?;
                }
            }
            if !self.is_stale {
                return Some(());
            }
            self.is_read.fill(false);
            (self.guards, self.is_first_pass, self.is_stale) = Default::default();
        }
        None
    }

    fn read(&mut self, id: Id) -> Range {
        let slot = self.model.defs.slot(id);
        self.is_read[slot] = true;
        match self.ranges[slot] {
            range if range.is_data() => range,
            range => self.guards.narrow(self.model, id, self.block, range),
        }
    }

    fn any_of(&mut self, ids: impl Iterator<Item = (usize, Id)>) -> Range {
        ids.fold(Range::DATA, |all, (_, id)| all.or(self.read(id)))
    }

    fn add(&mut self, id: Id, range: Range) {
        let slot = self.model.defs.slot(id);
        let (old, new) = (self.ranges[slot], self.ranges[slot].or(range));
        let is_stale = new != old && self.is_read[slot];
        // A counter would otherwise grow by one in each pass.
        self.ranges[slot] = if is_stale && !self.is_first_pass { new.widened() } else { new };
        self.is_stale |= is_stale;
    }

    fn copy(&mut self, to: Id, from: Id) {
        let range = self.read(from);
        self.add(to, range);
    }

    fn declaration(&mut self, inst: Inst<'m>) {
        let model = self.model;
        let range = match inst.op {
            Op::Variable => self.any_of(inst.ids_from(1)),
            Op::ConstantComposite | Op::SpecConstantComposite => self.any_of(inst.ids_from(0)),
            Op::Constant | Op::ConstantNull => Range::constant(literal(model, inst.result())),
            Op::SpecConstant => Range::constant(model.default_bits(inst.result())),
            _ if model.is_constant(inst.result()) => Range::constant(model.default_value(inst.result())),
            _ => return,
        };
        self.add(inst.result(), range);
    }

    fn instruction(&mut self, inst: Inst<'m>) -> Option<()> {
        let model = self.model;
        match inst.op {
            Op::Line | Op::NoLine | Op::SelectionMerge | Op::LoopMerge | Op::Branch | Op::Switch | Op::Return => {}
            Op::BranchConditional => {
                self.guards.add(model, inst, |id| !self.ranges[model.defs.slot(id)].is_data());
            }
            Op::Store => self.copy(self.root(inst.id(0))?, inst.id(1)),
            Op::ReturnValue => self.copy(model.function_at(inst)?.id, inst.id(0)),
            Op::AccessChain | Op::InBoundsAccessChain => self.chain(inst)?,
            _ => self.result(inst).map(|range| self.add(inst.result(), range))?,
        }
        Some(())
    }

    fn result(&mut self, inst: Inst<'m>) -> Option<Range> {
        let model = self.model;
        Some(match inst.op {
            Op::Variable => self.any_of(inst.ids_from(1)),
            _ if model.is(inst.result(), IdFlags::POINTER) => return None,
            Op::Bitcast | Op::PtrEqual | Op::PtrNotEqual if model.is(inst.id(0), IdFlags::POINTER) => return None,
            // It is only copied.
            Op::Undef => Range::DATA,
            Op::Load => self.load(inst)?,
            Op::FunctionCall => self.call(inst)?,
            Op::CopyObject | Op::CopyLogical | Op::CompositeExtract => self.read(inst.id(0)),
            Op::CompositeConstruct => self.any_of(inst.ids_from(0)),
            Op::VectorShuffle if inst.args().contains(&u32::MAX) => return None,
            Op::VectorShuffle | Op::CompositeInsert => self.any_of(inst.ids_from(0).take(2)),
            Op::Phi => self.any_of(inst.ids_from(0).step_by(2)),
            Op::Any | Op::All => self.read(inst.id(0)).scrambled(),
            Op::Bitcast if model.result_type(inst).lanes() != model.arg_type(inst, 0).lanes() => {
                self.read(inst.id(0)).scrambled()
            }
            Op::VectorExtractDynamic | Op::VectorInsertDynamic => {
                let last = inst.arg_count().max(1) - 1;
                self.index(model.arg_type(inst, 0), inst.id(last))?;
                self.any_of(inst.ids_from(0).take(last))
            }
            _ => match Operation::of(model, inst) {
                Some(operation) => self.compute(inst, operation)?,
                None => gives_data(model, inst).then_some(Range::DATA)?,
            },
        })
    }

    fn root(&self, pointer: Id) -> Option<Id> {
        Some(self.writes.root_of(self.model, pointer))
            .filter(|root| matches!(self.model.op_of(*root), Op::Variable | Op::FunctionParameter))
    }

    fn load(&mut self, inst: Inst<'m>) -> Option<Range> {
        let (model, pointer) = (self.model, inst.id(0));
        let whole_numbers = Contains::BOOL | Contains::INT8 | Contains::INT16 | Contains::INT32 | Contains::INT64;
        let held = self.read(self.root(pointer)?);
        Some(match model.type_of(pointer).storage()? {
            S::PushConstant | S::Uniform | S::UniformConstant if model.result_type(inst).contains(whole_numbers) => {
                held.or(Range::PARAMETER)
            }
            _ if held.is_data() => held,
            _ => self.guards.narrow_load(model, inst, self.block, held),
        })
    }

    fn call(&mut self, call: Inst<'m>) -> Option<Range> {
        let model = self.model;
        model.function(call.id(0)).filter(|callee| !callee.blocks.is_empty())?;
        for (parameter, argument) in model.bindings(call)? {
            self.copy(parameter, argument);
            if model.is(argument, IdFlags::POINTER) {
                self.copy(self.root(argument).filter(|root| *root == argument)?, parameter);
            }
        }
        Some(self.read(call.id(0)))
    }

    fn index(&mut self, ty: Ty<'_>, index: Id) -> Option<()> {
        let positive = 1 << (Scalar::of(self.model.type_of(index)).width - 1);
        self.read(index).is_below(self.model.part_count(ty)?.min(positive)).then_some(())
    }

    fn chain(&mut self, inst: Inst<'m>) -> Option<()> {
        let (model, storage) = (self.model, self.model.result_type(inst).storage()?);
        for (ty, index) in Chain::of(inst.op)?.steps(model, inst).filter(|(ty, _)| !ty.is_struct()) {
            match storage {
                // Only a run tells which elements are written.
                S::Output if model.constant(index).is_none() => return None,
                S::Function | S::Private | S::Output => self.index(ty, index)?,
                _ if ty.op() == Op::TypeRuntimeArray => {}
                _ => self.index(ty, index)?,
            }
        }
        Some(())
    }

    fn compute(&mut self, inst: Inst<'m>, operation: Operation) -> Option<Range> {
        let (model, mut operands) = (self.model, SmallVec::<[Range; 4]>::new());
        inst.ids_from(0).take(4).for_each(|(_, id)| operands.push(self.read(id)));
        let is_data = |operand: &Range| operand.is_data();
        let is_total = operation.restricted_operands().is_empty() && operation != Operation::Select;
        if operands.iter().all(is_data) || (is_total && operands.iter().any(is_data)) {
            return Some(Range::DATA);
        }
        let (source, result) = (Scalar::of(model.arg_type(inst, 0)), Scalar::of(model.result_type(inst)));
        let computation = Computation { operation, source, result };
        // The stricter of the two kinds of remainder, whatever the device.
        let strict = Computation { operation: operation.without_negative_remainders(), ..computation };
        (!Range::can_be_undefined(strict, &operands)).then(|| Range::computed(computation, &operands))
    }
}

/// Whether runs do not compute `inst`, so that what it gives or writes is data. It must hold of none that
/// `program::instructions` lowers to arithmetic.
fn gives_data(model: &Model<'_>, inst: Inst<'_>) -> bool {
    match inst.op {
        Op::IAddCarry | Op::ISubBorrow | Op::UMulExtended => false,
        Op::ExtInst => model.imported_set(Id(inst.word(3))) != Some(ExtSet::OpenCl),
        Op::Transpose | Op::ArrayLength | Op::Kill | Op::TerminateInvocation | Op::DemoteToHelperInvocation => true,
        Op::TraceRayKHR | Op::ExecuteCallableKHR | Op::IgnoreIntersectionKHR | Op::TerminateRayKHR => true,
        op => {
            matches!(op.class(), Some(OpClass::Arithmetic | OpClass::Image | OpClass::Derivative | OpClass::Primitive))
        }
    }
}
