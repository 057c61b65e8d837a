//! Pipe instructions.

use spvcheck_engine::operands::scopes::check_leading_scope;

use super::expect_storage;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "pipe/result-type", "SPIR-V 3.3.23",
        "A pipe instruction's result has the type of what it yields: a 32-bit status or count, a \
        reservation, or a pipe.";
    error OPERAND_TYPE = "pipe/operand-type", "SPIR-V 3.3.23",
        "Pipe instructions take pipes, reservations and typed pointers, and 32-bit integers for sizes, \
        counts and indexes.";
    error ACCESS = "pipe/access-qualifier", "SPIR-V 3.3.23",
        "Reading takes a ReadOnly pipe and writing a WriteOnly one. Either can be asked for its size.";
    error STORAGE_CLASS = "pipe/storage-class", "SPIR-V 3.3.23",
        "Packets are read and written through Generic pointers.";
    warning MISPLACED = "module/pipe-storage-inside-function", "SPIR-V 2.4",
        "Like every other constant, OpConstantPipeStorage stands outside functions.",
        evidence Evidence::KHRONOS_TESTS;
}

const PIPE: Pattern = declared_by(Op::TypePipe);
const RESERVATION: Pattern = declared_by(Op::TypeReserveId);
const STORAGE: Pattern = declared_by(Op::TypePipeStorage);
const PACKET: Pattern = ANY.forms(Traits::TYPED_POINTER);

const DIRECT: &[Op] = &[Op::ReadPipe, Op::WritePipe];
const RESERVED: &[Op] = &[Op::ReservedReadPipe, Op::ReservedWritePipe];
const QUERIES: &[Op] = &[Op::GetNumPipePackets, Op::GetMaxPipePackets];
const GROUP_RESERVES: &[Op] = &[Op::GroupReserveReadPipePackets, Op::GroupReserveWritePipePackets];
const GROUP_COMMITS: &[Op] = &[Op::GroupCommitReadPipe, Op::GroupCommitWritePipe];

const READ: &[AccessQualifier] = &[AccessQualifier::ReadOnly];
const WRITE: &[AccessQualifier] = &[AccessQualifier::WriteOnly];
const EITHER: &[AccessQualifier] = &[AccessQualifier::ReadOnly, AccessQualifier::WriteOnly];

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (DIRECT, sig(INT32, &[PIPE, PACKET, INT32, INT32])),
            (RESERVED, sig(INT32, &[PIPE, RESERVATION, INT32, PACKET, INT32, INT32])),
            (
                &[Op::ReserveReadPipePackets, Op::ReserveWritePipePackets],
                sig(RESERVATION, &[PIPE, INT32, INT32, INT32]),
            ),
            (&[Op::CommitReadPipe, Op::CommitWritePipe], sig(ANY, &[PIPE, RESERVATION, INT32, INT32])),
            (GROUP_RESERVES, sig(RESERVATION, &[UNCHECKED, PIPE, INT32, INT32, INT32])),
            (GROUP_COMMITS, sig(ANY, &[UNCHECKED, PIPE, RESERVATION, INT32, INT32])),
            (&[Op::IsValidReserveId], sig(BOOL, &[RESERVATION])),
            (QUERIES, sig(INT32, &[PIPE, INT32, INT32])),
            (&[Op::ConstantPipeStorage], sig(STORAGE, &[])),
            (&[Op::CreatePipeFromPipeStorage], sig(PIPE, &[STORAGE])),
        ],
    }],
    handlers: &[
        (&[Op::ReadPipe, Op::ReservedReadPipe, Op::ReserveReadPipePackets, Op::CommitReadPipe], |cx, inst| {
            check_access(cx, inst, 0, READ)
        }),
        (&[Op::WritePipe, Op::ReservedWritePipe, Op::ReserveWritePipePackets, Op::CommitWritePipe], |cx, inst| {
            check_access(cx, inst, 0, WRITE)
        }),
        (&[Op::GroupReserveReadPipePackets, Op::GroupCommitReadPipe], |cx, inst| check_access(cx, inst, 1, READ)),
        (&[Op::GroupReserveWritePipePackets, Op::GroupCommitWritePipe], |cx, inst| check_access(cx, inst, 1, WRITE)),
        (QUERIES, |cx, inst| check_access(cx, inst, 0, EITHER)),
        (DIRECT, |cx, inst| check_packet(cx, inst, 1)),
        (RESERVED, |cx, inst| check_packet(cx, inst, 3)),
        (GROUP_RESERVES, check_leading_scope),
        (GROUP_COMMITS, check_leading_scope),
        (&[Op::ConstantPipeStorage], check_pipe_storage),
    ],
    ..Topic::of(RULES)
};

fn check_access(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, allowed: &[AccessQualifier]) {
    let (id, pipe) = (inst.id(arg), cx.arg_type(inst, arg));
    let access = AccessQualifier(pipe.def().arg(0));
    if PIPE.matches(pipe) && !allowed.contains(&access) {
        report!(cx, ACCESS, inst, "{inst} takes a {} pipe, but {id} is {access}", OneOf(allowed))
            .arg(arg)
            .related(pipe, "its type is declared here");
    }
}

fn check_packet(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    expect_storage(cx, inst, arg, &[StorageClass::Generic], &STORAGE_CLASS);
}

fn check_pipe_storage(cx: &Cx<'_>, inst: Inst<'_>) {
    if cx.function_at(inst).is_some() {
        report!(cx, MISPLACED, inst, "{inst} stands inside a function, but constants must come before functions");
    }
}
