//! Device-side enqueue instructions.

use super::{expect_storage, size_type};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "enqueue/result-type", "SPIR-V 3.3.22",
        "A device-side enqueue instruction's result has the type of what it yields: a 32-bit status or \
        size, an event or a queue.",
        lenient [Leniency::at(
            POINTER_QUEUES,
            "A default queue that is a pointer",
            |module, _, inst| inst.op == Op::GetDefaultQueue && module.result_type(inst).is_pointer(),
        )];
    error OPERAND_TYPE = "enqueue/operand-type", "SPIR-V 3.3.22",
        "Device-side enqueue instructions take queues, device events, pointers to bytes, and 32-bit sizes and counts.",
        lenient [
            Leniency::case(POINTER_QUEUES, "A Queue of `OpEnqueueKernel` that is a pointer"),
            Leniency::case(
                Evidence::KHRONOS_TESTS,
                "An OpTypeEvent for the events of `OpEnqueueKernel`, and an 8-bit integer for Param",
            ),
        ];
    error ND_RANGE = "enqueue/nd-range", "SPIR-V 3.3.22",
        "An ND range is a struct of a 32-bit dimension count and three arrays of three sizes. \
        It is built from three sizes, or three arrays of two or three sizes.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv passes the ndrange_t of enqueue_kernel and of the kernel queries by pointer."),
            "An ND Range operand that is a pointer",
            |module, _, inst| inst.op != Op::BuildNDRange && module.type_of(inst.id(range_arg(inst))).is_pointer(),
        )];
    error INVOKE = "enqueue/invoked-function", "SPIR-V 3.3.22",
        "An enqueued function returns nothing, and takes a pointer to bytes and then only Workgroup pointers.",
        lenient [Leniency::at(
            Evidence::KHRONOS_TESTS,
            "A function that returns nothing and takes one pointer, to another type",
            |module, _, inst| {
                let signature = module.ty(module.def(inst.id(invoke_arg(inst))).id(1));
                let def = signature.def();
                signature.inner().is_void() && def.arg_count() == 2 && module.ty(def.id(1)).is_pointer()
            },
        )];
}

const POINTER_QUEUES: Evidence = Evidence::compiler("llvm-spirv writes it for LLVM IR in which queue_t is a pointer.");

const QUEUE: Pattern = declared_by(Op::TypeQueue);
const EVENT: Pattern = declared_by(Op::TypeDeviceEvent);
const EVENTS: Pattern = EVENT.pointer();
const BYTES: Pattern = INT.bits(8).pointer();

const RANGE_QUERIES: &[Op] = &[Op::GetKernelNDrangeSubGroupCount, Op::GetKernelNDrangeMaxSubGroupSize];
const KERNEL_QUERIES: &[Op] =
    &[Op::GetKernelWorkGroupSize, Op::GetKernelPreferredWorkGroupSizeMultiple, Op::GetKernelMaxNumSubgroups];

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &OPERAND_TYPE,
        table: &[
            (&[Op::EnqueueMarker], sig(INT32, &[QUEUE, INT32, EVENTS, EVENTS])),
            (&[Op::EnqueueKernel], sig(INT32, &[UNCHECKED, INT, UNCHECKED, INT32])),
            (RANGE_QUERIES, sig(INT32, &[])),
            (KERNEL_QUERIES, sig(INT32, &[])),
            (&[Op::GetKernelLocalSizeForSubgroupCount], sig(INT32, &[INT32])),
            (&[Op::RetainEvent, Op::ReleaseEvent, Op::SetUserEventStatus], sig(ANY, &[EVENT, INT32])),
            (&[Op::CreateUserEvent], sig(EVENT, &[])),
            (&[Op::IsValidEvent], sig(BOOL, &[EVENT])),
            (&[Op::CaptureEventProfilingInfo], sig(ANY, &[EVENT, INT, BYTES])),
            (&[Op::GetDefaultQueue], sig(QUEUE, &[])),
            (&[Op::BuildNDRange], sig(ANY, &[ANY, same_as(0), same_as(0)])),
        ],
    }],
    handlers: &[
        (&[Op::EnqueueKernel], check_enqueue),
        (RANGE_QUERIES, check_range_and_invoke),
        (KERNEL_QUERIES, check_invoke),
        (&[Op::GetKernelLocalSizeForSubgroupCount], check_invoke),
        (&[Op::CaptureEventProfilingInfo], check_profiling_target),
        (&[Op::BuildNDRange], check_build_range),
    ],
    ..Topic::of(RULES)
};

fn range_arg(inst: Inst<'_>) -> usize {
    if inst.op == Op::EnqueueKernel { 2 } else { 0 }
}

fn invoke_arg(inst: Inst<'_>) -> usize {
    if inst.op == Op::EnqueueKernel { 6 } else { usize::from(!KERNEL_QUERIES.contains(&inst.op)) }
}

/// Whether `ty` is an array of sizes with one of `lengths`, or with a length that specialization decides.
fn is_size_array(cx: &Cx<'_>, ty: Ty<'_>, lengths: &[u64]) -> bool {
    ty.has(Traits::ARRAY)
        && size_type(cx).matches(ty.inner())
        && ty.array_length().is_none_or(|length| lengths.contains(&length))
}

fn expect_range<'c>(cx: &'c Cx<'_>, inst: Inst<'_>, ty: Ty<'_>, name: &str) -> Finding<'c, Rule> {
    if ty.member_count() == 4
        && ty.member(0).is_int32()
        && ty.members().skip(1).all(|sizes| is_size_array(cx, sizes, &[3]))
    {
        return Finding::NONE;
    }
    report!(
        cx,
        ND_RANGE,
        inst,
        "{name} of {inst} must be a struct of a 32-bit integer and three arrays of three sizes, but it is {ty}"
    )
    .related(ty, "the type is declared here")
}

fn check_enqueue(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.expect_case(inst, 0, QUEUE, &OPERAND_TYPE, cx.arg_type(inst, 0).is_pointer());
    for arg in [4, 5] {
        cx.expect_case(inst, arg, EVENTS, &OPERAND_TYPE, cx.arg_type(inst, arg).op() == Op::TypeEvent);
    }
    check_range_and_invoke(cx, inst);
}

fn check_range_and_invoke(cx: &Cx<'_>, inst: Inst<'_>) {
    let arg = range_arg(inst);
    expect_range(cx, inst, cx.arg_type(inst, arg), inst.arg_name(arg)).arg(arg);
    check_invoke(cx, inst);
}

fn check_build_range(cx: &Cx<'_>, inst: Inst<'_>) {
    expect_range(cx, inst, cx.result_type(inst), "the Result Type").result_type();
    let (id, sizes, size) = (inst.id(0), cx.arg_type(inst, 0), size_type(cx));
    if !size.matches(sizes) && !is_size_array(cx, sizes, &[2, 3]) {
        report!(
            cx,
            ND_RANGE,
            inst,
            "GlobalWorkSize of {inst} must be {size} or an array of two or three, but {id} is {sizes}"
        )
        .arg(0);
    }
}

fn check_profiling_target(cx: &Cx<'_>, inst: Inst<'_>) {
    expect_storage(cx, inst, 2, &[StorageClass::CrossWorkgroup], &OPERAND_TYPE);
}

/// Invoke, and the Param, Param Size and Param Align that follow it.
fn check_invoke(cx: &Cx<'_>, inst: Inst<'_>) {
    let arg = invoke_arg(inst);
    let is_in_khronos_tests = !matches!(inst.op, Op::GetKernelMaxNumSubgroups | Op::GetKernelLocalSizeForSubgroupCount);
    cx.expect_case(inst, arg + 1, BYTES, &OPERAND_TYPE, is_in_khronos_tests && cx.arg_fits(inst, arg + 1, INT.bits(8)));
    cx.expect(inst, arg + 2, INT32, &OPERAND_TYPE);
    cx.expect(inst, arg + 3, INT32, &OPERAND_TYPE);
    let id = inst.id(arg);
    let signature = cx.ty(cx.def(id).id(1));
    // The limit keeps many calls of one oversized function linear; such a function is an error already.
    let limit = cx.limits().max_function_args as usize;
    let mut parameters = signature.def().ids_from(1).take(limit).map(|(_, parameter)| cx.ty(parameter));
    let points_to_bytes = |ty: Ty<'_>| ty.is_untyped_pointer() || INT.bits(8).matches(ty.pointee());
    let problem = match () {
        () if !cx.is(id, IdFlags::FUNCTION) => "be a function",
        () if !signature.inner().is_void() => "return void",
        () if !parameters.next().is_some_and(points_to_bytes) => "take a pointer to 8-bit integers first",
        () if parameters.any(|ty| ty.storage() != Some(StorageClass::Workgroup)) => {
            "take only Workgroup pointers after its first parameter"
        }
        () => return,
    };
    report!(cx, INVOKE, inst, "{id} must {problem}, since {inst} invokes it").arg(arg).definition(cx, id);
}
