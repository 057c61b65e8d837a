//! Control, memory, split and named barriers.

use super::semantics::check_scope_and_semantics;
use crate::prelude::*;
use spvcheck_engine::operands::scopes::check_execution_scope;

rules! {
    error RESULT_TYPE = "barrier/result-type", "SPIR-V 3.3.20",
        "OpNamedBarrierInitialize yields a named barrier.";
    error OPERAND_TYPE = "barrier/operand-type", "SPIR-V 3.3.20",
        "A named barrier is made from a 32-bit count of subgroups, and is what OpMemoryNamedBarrier waits on.";
    error STAGE = "barrier/stage", "SPIR-V 3.3.20; SPV_EXT_split_barrier",
        "Split barriers are for compute shaders and kernels. Before SPIR-V 1.3, control barriers are for \
        stages with workgroups.",
        vuids [13552];
}

const NAMED_BARRIER: Pattern = declared_by(Op::TypeNamedBarrier);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (&[Op::NamedBarrierInitialize], sig(NAMED_BARRIER, &[INT32])),
            (&[Op::MemoryNamedBarrier], sig(ANY, &[NAMED_BARRIER])),
        ],
    }],
    handlers: &[
        (&[Op::ControlBarrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], check_control_barrier),
        (&[Op::MemoryBarrier, Op::MemoryNamedBarrier], check_memory_barrier),
    ],
    ..Topic::of(RULES)
};

fn check_control_barrier(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    const COMPUTING: Stages = Stages::COMPUTE.union(Stages::KERNEL);
    const BEFORE_1_3: Stages = Stages::any_of(&[COMPUTING, Stages::TESS_CONTROL, Stages::TASK_NV, Stages::MESH_NV]);
    if inst.op != Op::ControlBarrier {
        cx.require_stages(inst, COMPUTING, &STAGE, inst);
    } else if cx.version() < Version::V1_3 {
        cx.require_stages(inst, BEFORE_1_3, &STAGE, "before SPIR-V 1.3, OpControlBarrier").vuid(0);
    }
    check_execution_scope(cx, inst, 0);
    check_scope_and_semantics(cx, inst, 1);
    Ok(())
}

fn check_memory_barrier(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    check_scope_and_semantics(cx, inst, usize::from(inst.op == Op::MemoryNamedBarrier));
    Ok(())
}
