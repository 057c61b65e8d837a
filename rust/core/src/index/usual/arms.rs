//! Which arm reads which opcode, under the topics that apply.

use spvcheck_grammar::Op;
use spvcheck_module::{IdFlags, Traits};

use crate::check::Dispatch;
use crate::index::layout::Placement;
use crate::index::plan::{Plan, Role};
use crate::index::tails::Enablers;

/// Opcodes from here on belong to extensions, and have no arm.
const CORE_OPCODES: usize = 512;

/// Declares `Arm`, whose variants are named after their opcodes.
macro_rules! arms {
    (settling: $($settling:ident),+; indexing: $($indexing:ident),+;) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(super) enum Arm {
            General,
            /// Any instruction that takes a fixed number of values and gives one.
            Operation,
            $($settling,)+
            $($indexing,)+
        }

        const SETTLING: &[(Op, Arm)] = &[$((Op::$settling, Arm::$settling)),+];
        const INDEXING: &[(Op, Arm)] = &[$((Op::$indexing, Arm::$indexing)),+];
    };
}

arms! {
    settling: Name, Decorate, MemberDecorate, TypeVoid, TypeBool, TypeInt, TypeFloat, TypeVector, TypePointer,
        TypeFunction, Constant, ConstantComposite, ConstantNull, Variable, Function, FunctionParameter, FunctionEnd,
        Label, Branch, BranchConditional, Return, ReturnValue, Line, Load, Store, AccessChain, CompositeExtract,
        CompositeConstruct, VectorShuffle;
    indexing: Capability, MemoryModel, EntryPoint, ExecutionMode, MemberName, TypeMatrix, TypeArray, TypeStruct,
        SelectionMerge, LoopMerge, Phi, FunctionCall, ExtInst, CompositeInsert, InBoundsPtrAccessChain;
}

#[derive(Clone, Copy)]
pub(super) struct Operation {
    /// It is settled if its result and all its operands have one type, with no traits but these.
    pub(super) uniform: Traits,
    pub(super) enablers: Enablers,
    pub(super) word_count: u8,
}

pub(crate) struct Arms {
    by_opcode: [Arm; CORE_OPCODES],
    operations: Box<[Operation; CORE_OPCODES]>,
}

impl Arms {
    /// Leaves everything to the general code.
    pub(crate) fn none() -> Self {
        let operation = Operation { uniform: Traits::empty(), enablers: Enablers::ALWAYS, word_count: 0 };
        Self { by_opcode: [Arm::General; CORE_OPCODES], operations: Box::new([operation; CORE_OPCODES]) }
    }

    pub(crate) fn new(dispatch: &Dispatch) -> Self {
        let mut arms = Self::none();
        for op in (0..CORE_OPCODES as u16).map(Op) {
            let (plan, index) = (Plan::of(op), usize::from(op.0));
            if is_operation(plan) {
                let uniform = dispatch.uniform_traits(op);
                arms.operations[index] = Operation { uniform, enablers: plan.enablers, word_count: plan.ids_end };
                arms.by_opcode[index] = Arm::Operation;
            }
        }
        for (op, arm) in SETTLING.iter().filter(|(op, _)| dispatch.can_settle(*op)).chain(INDEXING) {
            arms.by_opcode[usize::from(op.0)] = *arm;
        }
        arms
    }

    #[inline(always)]
    pub(super) fn of(&self, op: Op) -> Arm {
        self.by_opcode.get(usize::from(op.0)).copied().unwrap_or(Arm::General)
    }

    #[inline(always)]
    pub(super) fn operation(&self, op: Op) -> &Operation {
        &self.operations[usize::from(op.0) % CORE_OPCODES]
    }
}

fn is_operation(plan: &Plan) -> bool {
    (plan.placement, plan.role, plan.first_argument) == (Placement::Body, Role::None, 3)
        && plan.tail.is_empty()
        && plan.probe == Plan::of(Op::IAdd).probe
        && plan.result_flags == IdFlags::VALUE
}
