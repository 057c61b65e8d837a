//! Altera's instructions: blocking pipes, registers, task sequences and casts between kinds of global memory.

use StorageClass as S;

use crate::prelude::*;

rules! {
    error TYPE = "fpga/operand-type", "SPV_ALTERA_blocking_pipes, _fpga_reg, _task_sequence",
        "A register has the type of its input. A task sequence is made from a function, and gives what that returns. A blocking \
         transfer takes a pipe, a pointer and two 32-bit integers.";
    error PIPE = "fpga/blocking-pipe", "SPV_ALTERA_blocking_pipes",
        "A blocking transfer goes in its pipe's direction, through a Generic pointer, with an alignment that divides the packet.";
    error CAST = "fpga/pointer-cast", "SPV_ALTERA_usm_storage_classes",
        "These casts go between CrossWorkgroup and DeviceOnlyALTERA or HostOnlyALTERA, and keep the type that is pointed to.";
}

const SEQUENCE: Pattern = declared_by(Op::TypeTaskSequenceALTERA);
const TRANSFERS: &[Op] = &[Op::ReadPipeBlockingALTERA, Op::WritePipeBlockingALTERA];

pub(crate) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::FPGARegALTERA], sig(ANY, &[SAME_AS_RESULT])),
            (TRANSFERS, sig(ANY, &[declared_by(Op::TypePipe), POINTER, INT32, INT32])),
            (&[Op::TaskSequenceCreateALTERA], sig(SEQUENCE, &[])),
            (
                &[Op::TaskSequenceAsyncALTERA, Op::TaskSequenceGetALTERA, Op::TaskSequenceReleaseALTERA],
                sig(ANY, &[SEQUENCE]),
            ),
        ],
    }],
    handlers: &[
        (TRANSFERS, check_transfer),
        (&[Op::TaskSequenceCreateALTERA, Op::TaskSequenceGetALTERA], check_task),
        (&[Op::PtrCastToCrossWorkgroupALTERA, Op::CrossWorkgroupCastToPtrALTERA], check_cast),
    ],
    ..Topic::of(RULES)
};

fn check_transfer(cx: &Cx<'_>, inst: Inst<'_>) {
    let wanted =
        if inst.op == Op::ReadPipeBlockingALTERA { AccessQualifier::ReadOnly } else { AccessQualifier::WriteOnly };
    let (pipe, pointer) = (cx.arg_type(inst, 0).def(), cx.arg_type(inst, 1));
    if pipe.op == Op::TypePipe && pipe.arg(0) != wanted.0 {
        report!(cx, PIPE, inst, "{inst} takes a {wanted} pipe, but {} is {}", inst.id(0), AccessQualifier(pipe.arg(0)))
            .arg(0);
    }
    if pointer.storage().is_some_and(|storage| storage != S::Generic) {
        report!(cx, PIPE, inst, "{inst} takes a Generic pointer, but {} is {pointer}", inst.id(1)).arg(1);
    }
    if let Some((size, alignment)) = cx.constant(inst.id(2)).zip(cx.constant(inst.id(3)))
        && (size == 0 || size.checked_rem(alignment) != Some(0))
    {
        report!(
            cx,
            PIPE,
            inst,
            "a packet's size is a positive multiple of its alignment, but these are {size} and {alignment}"
        )
        .arg(3);
    }
}

fn check_task(cx: &Cx<'_>, inst: Inst<'_>) {
    let source = cx.def(inst.id(0));
    if inst.op == Op::TaskSequenceCreateALTERA && source.op != Op::Function {
        report!(cx, TYPE, inst, "{inst} takes a function, but {} comes from {source}", inst.id(0)).arg(0);
    } else if source.op == Op::TaskSequenceCreateALTERA
        && let Some(task) = cx.function(source.id(0))
        && let (found, wanted) = (cx.result_type(inst), cx.result_type(cx.def(task.id)))
        && found != wanted
    {
        report!(cx, TYPE, inst, "the task {} returns {wanted}, but the Result Type of {inst} is {found}", task.id)
            .result_type();
    }
}

fn check_cast(cx: &Cx<'_>, inst: Inst<'_>) {
    let (from, to) = (cx.arg_type(inst, 0), cx.result_type(inst));
    let (general, special) = if inst.op == Op::PtrCastToCrossWorkgroupALTERA { (to, from) } else { (from, to) };
    if general.storage() != Some(S::CrossWorkgroup)
        || !matches!(special.storage(), Some(S::DeviceOnlyALTERA | S::HostOnlyALTERA))
        || from.pointee() != to.pointee()
    {
        report!(cx, CAST, inst, "{inst} cannot turn {from} into {to}").arg(0);
    }
}
