//! Memory semantics operands.

use spvcheck_engine::operands::scopes::{check_memory_scope, enumerant_by_id};

use crate::prelude::*;

rules! {
    error TYPE = "semantics/type", "SPIR-V 3.2.24",
        "Memory semantics are given by a 32-bit integer scalar.";
    error NOT_CONSTANT = "semantics/not-constant", "SPIR-V 2.16.2",
        "In a shader memory semantics are an OpConstant. With CooperativeMatrixNV, a specialization \
        constant will do too.";
    error CAPABILITY = "semantics/missing-capability", "SPIR-V 3.2.24",
        "UniformMemory needs the Shader capability, and the bits of the Vulkan memory model need VulkanMemoryModel.";
    pedantic ATOMIC_COUNTER = "semantics/atomic-counter-capability", "SPIR-V 3.2.24",
        "AtomicCounterMemory needs the AtomicStorage capability.",
        evidence Evidence::compiler("glslang sets the bit for every `memoryBarrier()`.");
    error UNKNOWN_BITS = "semantics/unknown-bits", "SPIR-V 3.2.24",
        "A shader's memory semantics set only bits that have a meaning.";
    error SEVERAL_ORDERS = "semantics/several-orders", "SPIR-V 3.2.24",
        "Memory semantics name one memory order at most. AcquireRelease is a bit of its own.", vuids [10865];
    error SEQUENTIAL = "semantics/sequentially-consistent", "Vulkan, Standalone SPIR-V Validation",
        "Vulkan and its memory model have no sequentially consistent order.", vuids [10866];
    error ORDER = "semantics/order-not-allowed", "SPIR-V 3.3.18; Vulkan, Standalone SPIR-V Validation",
        "A store or an arrival has nothing to acquire, and a load, a wait or a failed comparison has \
        nothing to release. \
        In Vulkan, a memory barrier does one or both.", vuids [10867, 10868, 10869, 10875, 13556, 13557];
    error NO_STORAGE = "semantics/order-without-storage", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, a memory order comes with at least one kind of memory to apply to.", vuids [10870];
    error NO_ORDER = "semantics/storage-without-order", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, relaxed semantics name no kind of memory, since they order none.", vuids [10871];
    error AVAILABILITY = "semantics/availability-without-order", "SPIR-V 3.2.24",
        "Writes are made available as part of a release, and visible as part of an acquire.", vuids [10872, 10873];
    error VOLATILE = "semantics/volatile-barrier", "SPIR-V 3.2.24",
        "Only an atomic access can be volatile.", vuids [13551];
    error INVOCATION = "semantics/ordered-invocation-scope", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, the Invocation memory scope takes relaxed semantics only.", vuids [4641];
    error UNEQUAL = "semantics/unequal-exceeds-equal", "SPIR-V 3.3.18",
        "A compare-exchange that fails asks for no more than one that succeeds, and both or neither are volatile.",
        vuids [10876, 10877, 10878, 10879];
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

type Bits = MemorySemantics;

const ACQUIRES: Bits = Bits::Acquire.with(Bits::AcquireRelease);
const RELEASES: Bits = Bits::Release.with(Bits::AcquireRelease);
const ORDERS: Bits = ACQUIRES.with(RELEASES).with(Bits::SequentiallyConsistent);
const VULKAN_STORAGE: Bits =
    Bits::UniformMemory.with(Bits::WorkgroupMemory).with(Bits::ImageMemory).with(Bits::OutputMemory);
const VULKAN_MODEL: Bits = Bits::OutputMemory.with(Bits::MakeAvailable).with(Bits::MakeVisible).with(Bits::Volatile);
const KNOWN: Bits = ORDERS
    .with(VULKAN_STORAGE)
    .with(VULKAN_MODEL)
    .with(Bits::SubgroupMemory)
    .with(Bits::CrossWorkgroupMemory)
    .with(Bits::AtomicCounterMemory);

/// Checks the memory scope at `scope_arg`, and the semantics that follow it: two for a compare-exchange, else one.
pub(super) fn check_scope_and_semantics(cx: &Cx<'_>, inst: Inst<'_>, scope_arg: usize) {
    check_memory_scope(cx, inst, scope_arg);
    let equal = valid_semantics(cx, inst, scope_arg, false);
    if matches!(inst.op, Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak)
        && let Some(unequal) = valid_semantics(cx, inst, scope_arg, true)
        && let Some(equal) = equal
    {
        unequal.compare_with(equal.bits);
    }
}

fn valid_semantics<'c>(cx: &'c Cx<'c>, inst: Inst<'c>, scope_arg: usize, is_unequal: bool) -> Option<Operand<'c>> {
    let arg = scope_arg + 1 + usize::from(is_unequal);
    let bits = MemorySemantics(enumerant_by_id(cx, inst, arg, "memory semantics", &TYPE, &NOT_CONSTANT)?);
    let is_vulkan_model = cx.is_vulkan() || cx.memory_model == MemoryModel::Vulkan;
    let operand = Operand { cx, inst, arg, bits, is_unequal, is_vulkan_model };
    if bits == Bits::Relaxed && inst.op != Op::MemoryBarrier {
        return Some(operand);
    }
    operand.check_bits_exist();
    // A mask with one wrong bit tends to break several rules, so only the first is reported.
    let is_wrong = operand.has_wrong_order() || (is_vulkan_model && operand.breaks_vulkan_model(scope_arg));
    (!is_wrong).then_some(operand)
}

#[derive(Clone, Copy)]
struct Operand<'c> {
    cx: &'c Cx<'c>,
    inst: Inst<'c>,
    arg: usize,
    bits: Bits,
    is_unequal: bool,
    is_vulkan_model: bool,
}

impl<'c> Operand<'c> {
    #[cold]
    fn report(&self, rule: &'static Rule, problem: impl std::fmt::Display) -> Finding<'c, Rule> {
        self.report_bits(rule, Bits::Relaxed, problem)
    }

    /// Names only the `relevant` bits, or all of them if it has none of those.
    #[cold]
    fn report_bits(&self, rule: &'static Rule, relevant: Bits, problem: impl std::fmt::Display) -> Finding<'c, Rule> {
        let Self { cx, inst, arg, bits, .. } = *self;
        let part = bits & relevant;
        let (verb, bits) = if part == bits || part == Bits::Relaxed { ("are", bits) } else { ("include", part) };
        let (id, which) = (inst.id(arg), if self.is_unequal { "Unequal " } else { "" });
        report!(cx, *rule, inst, "the {which}semantics of {inst} {verb} {bits}, but {problem}")
            .arg(arg)
            .related(cx.def(id), format_args!("{id} is defined here"))
    }

    /// Reports `problem` if `is_broken`, and says whether it was recorded.
    #[inline]
    fn breaks(&self, is_broken: bool, rule: &'static Rule, vuid: u32, problem: &str) -> bool {
        is_broken && self.report(rule, problem).vuid(vuid).is_recorded()
    }

    fn check_bits_exist(&self) {
        let needs = |bits: Bits, capability: Capability, rule| {
            if self.bits.has(bits) && !self.cx.has(capability) {
                self.report(rule, format_args!("{} needs the {capability} capability", self.bits & bits));
            }
        };
        needs(Bits::UniformMemory, Capability::Shader, &CAPABILITY);
        needs(VULKAN_MODEL, Capability::VulkanMemoryModel, &CAPABILITY);
        needs(Bits::AtomicCounterMemory, Capability::AtomicStorage, &ATOMIC_COUNTER);
        let unknown = self.bits.0 & !KNOWN.0;
        if unknown != 0 && self.cx.has(Capability::Shader) {
            self.report(&UNKNOWN_BITS, format_args!("the bits {unknown:#x} have no meaning"));
        }
    }

    /// Like [`Self::breaks`], for a fault of the memory order alone.
    #[inline]
    fn order_breaks(&self, is_broken: bool, rule: &'static Rule, vuid: u32, problem: &str) -> bool {
        is_broken && self.report_bits(rule, ORDERS, problem).vuid(vuid).is_recorded()
    }

    fn has_wrong_order(&self) -> bool {
        let Self { bits, inst: Inst { op, .. }, .. } = *self;
        let is_sequential = self.is_vulkan_model && bits.has(Bits::SequentiallyConsistent);
        let is_store = matches!(op, Op::AtomicStore | Op::AtomicFlagClear);
        self.order_breaks(
            (bits & ORDERS).0.count_ones() > 1,
            &SEVERAL_ORDERS,
            10865,
            "only one memory order can be given",
        ) || self.order_breaks(is_sequential, &SEQUENTIAL, 10866, "Vulkan's strongest memory order is AcquireRelease")
            || self.order_breaks(is_store && bits.has(ACQUIRES), &ORDER, 10867, "a store cannot acquire")
            || self.order_breaks(op == Op::AtomicLoad && bits.has(RELEASES), &ORDER, 10868, "a load cannot release")
            || (!self.is_vulkan_model && self.releases_on_failure())
    }

    fn releases_on_failure(&self) -> bool {
        self.breaks(
            self.is_unequal && self.bits.has(RELEASES),
            &ORDER,
            10875,
            "a failed comparison stores nothing to release",
        )
    }

    fn breaks_vulkan_model(&self, scope_arg: usize) -> bool {
        let Self { cx, inst, bits, .. } = *self;
        let (is_ordered, has_storage) = (bits.has(ORDERS), bits.has(VULKAN_STORAGE));
        let (acquires, releases) = (bits.has(ACQUIRES), bits.has(RELEASES));
        let is_volatile_barrier = bits.has(Bits::Volatile) && !inst.op.is(OpTraits::ATOMIC);
        let is_invocation = cx.constant(inst.id(scope_arg)) == Some(Scope::Invocation.0.into());
        self.breaks(
            inst.op == Op::MemoryBarrier && !is_ordered,
            &ORDER,
            10869,
            "a memory barrier must acquire, release or do both",
        ) || self.breaks(
            is_ordered && !has_storage,
            &NO_STORAGE,
            10870,
            "an order needs UniformMemory, WorkgroupMemory, ImageMemory or OutputMemory to apply to",
        ) || self.breaks(
            has_storage && !is_ordered,
            &NO_ORDER,
            10871,
            "naming a kind of memory takes Acquire, Release or AcquireRelease",
        ) || self.breaks(
            bits.has(Bits::MakeAvailable) && !releases,
            &AVAILABILITY,
            10872,
            "MakeAvailable takes Release or AcquireRelease",
        ) || self.breaks(
            bits.has(Bits::MakeVisible) && !acquires,
            &AVAILABILITY,
            10873,
            "MakeVisible takes Acquire or AcquireRelease",
        ) || self.breaks(is_volatile_barrier, &VOLATILE, 13551, "a barrier cannot be Volatile")
            || self.releases_on_failure()
            || self.breaks(
                is_invocation && is_ordered,
                &INVOCATION,
                4641,
                "the Invocation memory scope takes no memory order",
            )
            || self.breaks(
                inst.op == Op::ControlBarrierArriveEXT && acquires,
                &ORDER,
                13556,
                "an arrival cannot acquire",
            )
            || self.breaks(inst.op == Op::ControlBarrierWaitEXT && releases, &ORDER, 13557, "a wait cannot release")
    }

    /// Checks the semantics of a failed comparison against those of a successful one.
    fn compare_with(&self, equal: Bits) {
        let added = MemorySemantics(self.bits.0 & !equal.0);
        let (vuid, relevant, problem) = match () {
            () if added.has(Bits::SequentiallyConsistent) || (self.bits.has(ORDERS) && !equal.has(ORDERS)) => {
                (10876, ORDERS, "the Equal semantics have a weaker order")
            }
            () if !self.is_vulkan_model => return,
            () if added.has(VULKAN_STORAGE) => (10877, added & VULKAN_STORAGE, "the Equal semantics do not"),
            () if added.has(Bits::MakeVisible) => (10878, Bits::MakeVisible, "the Equal semantics do not"),
            () if added.has(Bits::Volatile) => (10879, Bits::Volatile, "the Equal semantics are not Volatile"),
            () if equal.has(Bits::Volatile) && !self.bits.has(Bits::Volatile) => {
                (10879, Bits::Relaxed, "they must be Volatile, like the Equal semantics")
            }
            () => return,
        };
        self.report_bits(&UNEQUAL, relevant, problem).vuid(vuid);
    }
}
