//! The types, scopes and memory orders of atomics and barriers.

use spvcheck_binary::Header;
use spvcheck_module::Module;

use crate::prelude::*;

rules! {
    error ATOMIC_TYPE = "opencl/atomic-type", "OpenCL Environment, Validation Rules",
        "Atomics work on 32-bit integers; on 64-bit ones with Int64Atomics, and on floats with cl_ext_float_atomics.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv and clang write it for atomic_xchg and atomic_float, which are core OpenCL C."),
            "Loads, stores and exchanges of 32- and 64-bit floats",
            |module, _, atomic| moves_wide_float(module, atomic),
        )];
    error EXECUTION_SCOPE = "opencl/execution-scope", "OpenCL Environment, Validation Rules",
        "An execution scope is Workgroup, or Subgroup where the device has sub-groups. Asynchronous copies are for \
         Workgroup only, and collectives over a work-group are an optional feature.",
        lenient [Leniency::at(
            Evidence::compiler("clang's own back end gives work_group_barrier its memory scope as the execution scope too."),
            "A control barrier from that back end whose two scopes are the same",
            |module, _, inst| {
                inst.op == Op::ControlBarrier && inst.id(0) == inst.id(1) && module.header.tool() == Header::LLVM_BACK_END
            },
        )];
    error CLOCK = "opencl/clock-scope", "OpenCL Environment, OpenCL Extensions",
        "OpReadClockKHR reads only a clock that the device has.";
    error MEMORY_SCOPE = "opencl/memory-scope", "OpenCL Environment, Validation Rules",
        "In OpenCL 1.2 a barrier has Workgroup memory scope and an atomic Device. Later, the device says which it has.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv and clang give OpenCL 1.2's atomics Workgroup scope, and pass on memory_scope_work_item."),
            "Atomics with Workgroup or Invocation scope",
            |module, _, inst| {
                inst.op.class() == Some(Class::Atomic)
                    && matches!(scope_of(module, inst, 1), Some(Scope::Workgroup | Scope::Invocation))
            },
        )];
    error MEMORY_ORDER = "opencl/memory-order", "OpenCL Environment, Validation Rules",
        "In OpenCL 1.2 a barrier is SequentiallyConsistent and an atomic relaxed. Later, the device says which orders it has.",
        lenient [Leniency::on(
            Evidence::compiler("llvm-spirv gives mem_fence AcquireRelease, and a barrier SequentiallyConsistent or, without flags, no order."),
            &[Op::ControlBarrier, Op::MemoryBarrier],
        )];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[
        (ops_of!(Atomic), check_atomic),
        (&[Op::ControlBarrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], |cx, inst| {
            check_execution_scope(cx, inst)?;
            FENCE.check(cx, inst, 1, &[2])
        }),
        (&[Op::MemoryBarrier], |cx, inst| FENCE.check(cx, inst, 0, &[1])),
        (&[Op::MemoryNamedBarrier], |cx, inst| FENCE.check(cx, inst, 1, &[2])),
        (&[Op::ReadClockKHR], check_clock),
        (ops_of!(Group), check_execution_scope),
        (ops_of!(NonUniform), check_execution_scope),
        (
            &[
                Op::GroupReserveReadPipePackets,
                Op::GroupReserveWritePipePackets,
                Op::GroupCommitReadPipe,
                Op::GroupCommitWritePipe,
            ],
            check_execution_scope,
        ),
    ],
    ..Topic::of(RULES)
};

fn scope_of(module: &Module<'_>, inst: Inst<'_>, arg: usize) -> Option<Scope> {
    module
        .constant(inst.id(arg))
        .filter(|value| *value <= Scope::ShaderCallKHR.0.into())
        .map(|value| Scope(value as u32))
}

fn need_subgroups(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, rule: &'static Rule) {
    use Capability as C;
    // Where the target takes one of these, it has sub-groups.
    const DECLARED: &[C] = &[
        C::GroupNonUniform,
        C::SubgroupDispatch,
        C::NamedBarrier,
        C::SubgroupShuffleINTEL,
        C::SubgroupBufferBlockIOINTEL,
    ];
    if !cx.has_any(DECLARED) {
        let what = format_args!("the Subgroup scope of {inst}");
        cx.need(rule, inst, &["subgroups", "cl_khr_subgroups", "cl_intel_subgroups"], what).arg(arg);
    }
}

fn check_execution_scope(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let is_copy = matches!(inst.op, Op::GroupAsyncCopy | Op::GroupWaitEvents | Op::UntypedGroupAsyncCopyKHR);
    let has_scope =
        inst.op.info().and_then(|info| info.arguments().first()).is_some_and(|first| first.kind == Kind::IdScope);
    match scope_of(cx, inst, 0).filter(|_| has_scope || is_copy) {
        Some(Scope::Workgroup) if !is_copy && inst.op.class() == Some(Class::Group) => {
            let what = format_args!("{inst} over a work-group");
            cx.need(&EXECUTION_SCOPE, inst, &["work_group_collective_functions"], what).arg(0);
        }
        None | Some(Scope::Workgroup) => {}
        Some(Scope::Subgroup) if !is_copy => need_subgroups(cx, inst, 0, &EXECUTION_SCOPE),
        Some(scope) => {
            let allowed = if is_copy { "Workgroup" } else { "Workgroup or Subgroup" };
            report!(
                cx,
                EXECUTION_SCOPE,
                inst,
                "under OpenCL, the execution scope of {inst} must be {allowed}, but it is {scope}"
            )
            .arg(0);
        }
    }
    Ok(())
}

fn check_clock(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (scope, feature) = match scope_of(cx, inst, 0).filter(|_| cx.settings.has_device()) {
        Some(scope @ Scope::Device) => (scope, "kernel_clock_scope_device"),
        Some(scope @ Scope::Workgroup) => (scope, "kernel_clock_scope_work_group"),
        Some(scope @ Scope::Subgroup) => (scope, "kernel_clock_scope_sub_group"),
        _ => return Ok(()),
    };
    cx.need(&CLOCK, inst, &[feature], format_args!("reading the {scope} clock")).arg(0);
    Ok(())
}

fn operated_type<'m>(module: &'m Module<'_>, atomic: Inst<'_>) -> Ty<'m> {
    if atomic.op == Op::AtomicStore { module.type_of(atomic.id(3)) } else { module.result_type(atomic) }
}

fn moves_wide_float(module: &Module<'_>, atomic: Inst<'_>) -> bool {
    matches!(atomic.op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange)
        && const { FLOAT.widths(&[32, 64]) }.matches(operated_type(module, atomic))
}

fn check_atomic(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    use Capability as C;
    const EXTENSION: &str = "cl_ext_float_atomics";
    const FLOAT_ATOMICS: &[C] = &[
        C::AtomicFloat16AddEXT,
        C::AtomicFloat32AddEXT,
        C::AtomicFloat64AddEXT,
        C::AtomicFloat16MinMaxEXT,
        C::AtomicFloat32MinMaxEXT,
        C::AtomicFloat64MinMaxEXT,
    ];
    let ty = operated_type(cx, inst);
    if ty.is_int_scalar() && !matches!(ty.width(), 32 | 64) {
        report!(cx, ATOMIC_TYPE, inst, "{inst} works on {ty}, but OpenCL's atomic integers have 32 or 64 bits");
    } else if ty.is_float() && !cx.has_any(FLOAT_ATOMICS) {
        // Every device runs OpenCL C's own, so those demand nothing.
        if !moves_wide_float(cx, inst) {
            cx.need(&ATOMIC_TYPE, inst, &[EXTENSION], format_args!("{inst} on {ty}"));
        } else if cx.settings.has_device() && !cx.device_has(EXTENSION) {
            report!(
                cx,
                ATOMIC_TYPE,
                inst,
                "{inst} works on {ty}, but without {EXTENSION} OpenCL has only atomic integers"
            );
        }
    }
    let compares = matches!(inst.op, Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak);
    ATOMIC.check(cx, inst, 1, if compares { &[2, 3] } else { &[2] })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Relaxed,
    AcquireOrRelease,
    Sequential,
}

impl Order {
    fn of(bits: u64) -> Self {
        use MemorySemantics as M;
        let semantics = M(bits as u32);
        match () {
            () if semantics.has(M::SequentiallyConsistent) => Self::Sequential,
            () if [M::Acquire, M::Release, M::AcquireRelease].into_iter().any(|bit| semantics.has(bit)) => {
                Self::AcquireOrRelease
            }
            () => Self::Relaxed,
        }
    }

    fn name(self) -> &'static str {
        ["relaxed", "acquire or release", "sequentially consistent"][self as usize]
    }
}

/// What atomics, or fences, can be.
struct Ordering {
    /// The only form in OpenCL 1.2. Every later device runs 1.2 programs, so it needs no feature.
    classic: (Scope, Order),
    scopes: &'static [(Scope, &'static str)],
    /// By `Order`.
    orders: [&'static str; 3],
}

const ATOMIC: Ordering = Ordering {
    classic: (Scope::Device, Order::Relaxed),
    scopes: &[
        (Scope::Subgroup, "atomic_scope_work_group"),
        (Scope::Workgroup, "atomic_scope_work_group"),
        (Scope::Device, "atomic_scope_device"),
        (Scope::CrossDevice, "atomic_scope_all_devices"),
    ],
    orders: ["atomic_order_relaxed", "atomic_order_acq_rel", "atomic_order_seq_cst"],
};

const FENCE: Ordering = Ordering {
    classic: (Scope::Workgroup, Order::Sequential),
    scopes: &[
        (Scope::Invocation, "fence_scope_work_item"),
        (Scope::Subgroup, "fence_scope_work_group"),
        (Scope::Workgroup, "fence_scope_work_group"),
        (Scope::Device, "fence_scope_device"),
        (Scope::CrossDevice, "fence_scope_all_devices"),
    ],
    orders: ["fence_order_relaxed", "fence_order_acq_rel", "fence_order_seq_cst"],
};

impl Ordering {
    fn check(&self, cx: &Cx<'_>, inst: Inst<'_>, scope_arg: usize, semantics_args: &[usize]) -> Checked {
        let (classic_scope, classic_order) = self.classic;
        let scope = scope_of(cx, inst, scope_arg);
        let orders = || semantics_args.iter().filter_map(|arg| Some((*arg, Order::of(cx.constant(inst.id(*arg))?))));
        // cl_khr_subgroups adds a scope to the fences of OpenCL 1.2.
        let is_subgroup_fence = scope == Some(Scope::Subgroup) && classic_scope == Scope::Workgroup;
        let is_classic_scope = scope.is_none_or(|scope| scope == classic_scope) || is_subgroup_fence;
        if scope == Some(Scope::Subgroup) {
            need_subgroups(cx, inst, scope_arg, &MEMORY_SCOPE);
        }
        if is_classic_scope && orders().all(|(_, order)| order == classic_order) {
            return Ok(());
        }
        let is_old = cx.settings.environment.api_version < (2, 0);
        match (scope, self.scopes.iter().find(|(known, _)| Some(*known) == scope)) {
            (None, _) => {}
            (Some(_), _) if is_old && is_classic_scope => {}
            (Some(scope), _) if is_old => {
                report!(
                    cx,
                    MEMORY_SCOPE,
                    inst,
                    "under OpenCL 1.2, the memory scope of {inst} must be {classic_scope}, but it is {scope}"
                )
                .arg(scope_arg);
            }
            (Some(scope), Some((_, feature))) => {
                cx.need(&MEMORY_SCOPE, inst, &[feature], format_args!("the {scope} memory scope of {inst}"))
                    .arg(scope_arg);
            }
            (Some(scope), None) => {
                _ = report!(cx, MEMORY_SCOPE, inst, "OpenCL has no {scope} memory scope for {inst}").arg(scope_arg)
            }
        }
        for (arg, order) in orders() {
            let (name, classic) = (order.name(), classic_order.name());
            let feature = self.orders[order as usize];
            if !is_old && inst.op == Op::ControlBarrier && order == classic_order {
                // The source cannot choose a barrier's order, so this one demands nothing.
                if cx.settings.has_device() && !cx.device_has(feature) {
                    report!(cx, MEMORY_ORDER, inst, "{inst} is {name}, but the device does not have {feature}")
                        .arg(arg);
                }
            } else if !is_old {
                cx.need(&MEMORY_ORDER, inst, &[feature], format_args!("the {name} order of {inst}")).arg(arg);
            } else if order != classic_order {
                report!(
                    cx,
                    MEMORY_ORDER,
                    inst,
                    "under OpenCL 1.2, the order of {inst} must be {classic}, but it is {name}"
                )
                .arg(arg);
            }
        }
        Ok(())
    }
}
