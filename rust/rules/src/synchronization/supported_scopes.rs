//! The scopes and memory orders that OpenCL and OpenGL have. `spvcheck_engine::operands::scopes` checks the rest.

use spvcheck_binary::Header;
use spvcheck_module::Module;

use crate::prelude::*;

rules! {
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
    error OPENGL_SCOPE = "opengl/scope", "ARB_gl_spirv A.spv.4",
        "An execution scope is Workgroup or Subgroup, and a memory scope Device, Workgroup or Invocation.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[
        (ops_of!(Atomic), |cx, inst| {
            let compares = matches!(inst.op, Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak);
            ATOMIC.check(cx, inst, 1, if compares { &[2, 3] } else { &[2] })
        }),
        (&[Op::ControlBarrier, Op::ControlBarrierArriveEXT, Op::ControlBarrierWaitEXT], |cx, inst| {
            check_execution_scope(cx, inst);
            FENCE.check(cx, inst, 1, &[2])
        }),
        (&[Op::MemoryBarrier], |cx, inst| FENCE.check(cx, inst, 0, &[1])),
        (&[Op::MemoryNamedBarrier], |cx, inst| FENCE.check(cx, inst, 1, &[2])),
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

pub(super) static OPENGL_TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[
        (&[Op::ControlBarrier], |cx, inst| {
            expect_opengl_scope(cx, inst, 0, "execution", &[Scope::Workgroup, Scope::Subgroup]);
            check_opengl_memory_scope(cx, inst, 1)
        }),
        (&[Op::MemoryBarrier], |cx, inst| check_opengl_memory_scope(cx, inst, 0)),
        (ops_of!(Atomic), |cx, inst| check_opengl_memory_scope(cx, inst, 1)),
    ],
    ..Topic::of(&[])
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

fn check_execution_scope(cx: &Cx<'_>, inst: Inst<'_>) {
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
    fn check(&self, cx: &Cx<'_>, inst: Inst<'_>, scope_arg: usize, semantics_args: &[usize]) {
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
            return;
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
    }
}

fn expect_opengl_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, role: &str, allowed: &[Scope]) {
    if let Some(scope) =
        cx.constant(inst.id(arg)).map(|value| Scope(value as u32)).filter(|scope| !allowed.contains(scope))
    {
        report!(cx, OPENGL_SCOPE, inst, "the {role} scope must be {} in OpenGL, but it is {scope}", OneOf(allowed))
            .arg(arg);
    }
}

fn check_opengl_memory_scope(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    const SCOPES: &[Scope] = &[Scope::Device, Scope::Workgroup, Scope::Invocation, Scope::Subgroup];
    // KHR_shader_subgroup has barriers for a subgroup's memory.
    let count = SCOPES.len() - usize::from(!cx.has(Capability::GroupNonUniform));
    expect_opengl_scope(cx, inst, arg, "memory", &SCOPES[..count]);
}
