//! Atomic instructions.

use spvcheck_module::Module;
use spvcheck_module::pointers::is_in_block_variable;

use super::semantics::check_scope_and_semantics;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "atomic/result-type", "SPIR-V 3.3.18",
        "An atomic instruction's result has a scalar type of the kind that the instruction works on.";
    error POINTER_TYPE = "atomic/pointer-type", "SPIR-V 3.3.18",
        "An atomic instruction reaches memory through a pointer, which for a flag is a typed one.";
    error POINTEE_TYPE = "atomic/pointee-type", "SPIR-V 3.3.18",
        "An atomic instruction's pointer points to the type that the instruction reads or writes.";
    error OPERAND_TYPE = "atomic/operand-type", "SPIR-V 3.3.18",
        "The value and comparator of an atomic instruction have the type that it reads or writes.";
    error STORAGE_CLASS = "atomic/storage-class", "SPIR-V 2.16.1, 2.16.2",
        "Atomic instructions work only in the storage classes that SPIR-V and the environment list for them.",
        vuids [4686];
    error UNIFORM_BLOCK = "atomic/uniform-block", "SPIR-V 2.16.1",
        "In Uniform storage, atomic instructions work on a BufferBlock and not on a Block.";
    error COUNTER = "atomic/counter-operation", "SPIR-V 3.2.30",
        "Without AtomicStorageOps, an atomic counter is only loaded, incremented and decremented.";
    error CAPABILITY = "atomic/missing-capability", "SPIR-V 3.2.30; SPV_EXT_shader_atomic_float_add, _min_max",
        "Atomic access to 64-bit integers, and atomic arithmetic on each float type, needs a capability of its own.";
    error OPENCL_TYPE = "opencl/atomic-type", "OpenCL Environment, Validation Rules",
        "Atomics work on 32-bit integers; on 64-bit ones with Int64Atomics, and on floats with cl_ext_float_atomics.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv and clang write it for atomic_xchg and atomic_float, which are core OpenCL C."),
            "Loads, stores and exchanges of 32- and 64-bit floats",
            |module, _, atomic| moves_wide_float(module, atomic),
        )];
    error OPENGL_TYPE = "opengl/atomic-type", "ARB_gl_spirv A.spv.4",
        "Atomics work on 32-bit integers, and with Int64Atomics on 64-bit ones. The float atomics of extensions are the exception.",
        lenient [Leniency::at(
            Evidence::compiler("glslang writes it for `imageAtomicExchange` on an `r32f` image, which core GLSL has."),
            "`OpAtomicExchange` on a 32-bit float",
            |module, _, inst| inst.op == Op::AtomicExchange && FLOAT32.matches(module.result_type(inst)),
        )];
    pedantic COUNTER_SEMANTICS = "opengl/atomic-counter-semantics", "ARB_gl_spirv A.spv.4",
        "An atomic on a counter has the semantics AtomicCounterMemory, and no others.",
        evidence Evidence::compiler("glslang gives no semantics to `atomicCounterIncrement` and its like.");
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::AtomicLoad], |cx, inst| check_read(cx, inst, NUMBER)),
        (&[Op::AtomicStore], check_store),
        (
            &[
                Op::AtomicCompareExchange,
                Op::AtomicCompareExchangeWeak,
                Op::AtomicIIncrement,
                Op::AtomicIDecrement,
                Op::AtomicIAdd,
                Op::AtomicISub,
                Op::AtomicSMin,
                Op::AtomicUMin,
                Op::AtomicSMax,
                Op::AtomicUMax,
                Op::AtomicAnd,
                Op::AtomicOr,
                Op::AtomicXor,
            ],
            |cx, inst| check_read(cx, inst, INT),
        ),
        (&[Op::AtomicExchange], |cx, inst| check_read(cx, inst, or_half_vector(cx, inst, NUMBER))),
        (&[Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT], |cx, inst| {
            check_read(cx, inst, or_half_vector(cx, inst, FLOAT))
        }),
        (&[Op::AtomicFlagTestAndSet, Op::AtomicFlagClear], check_flag),
    ],
    ..Topic::of(RULES)
};

pub(super) static OPENCL_TOPIC: Topic =
    Topic { applies: Settings::is_opencl, handlers: &[(ops_of!(Atomic), check_opencl_type)], ..Topic::of(&[]) };

pub(super) static OPENGL_TOPIC: Topic =
    Topic { applies: Settings::is_opengl, handlers: &[(ops_of!(Atomic), check_opengl_atomic)], ..Topic::of(&[]) };

const POINTER_ARG: usize = 0;
const SCOPE_ARG: usize = 1;

fn or_half_vector(cx: &Cx<'_>, inst: Inst<'_>, scalar: Pattern) -> Pattern {
    const HALF_VECTOR: Pattern = FLOAT.bits(16).vector_of(&[2, 4]);
    if cx.result_type(inst).is_vector() && cx.has(Capability::AtomicFloat16VectorNV) { HALF_VECTOR } else { scalar }
}

/// Checks an instruction that returns what the memory held.
fn check_read(cx: &Cx<'_>, inst: Inst<'_>, allowed: Pattern) {
    check_access(cx, inst);
    if cx.expect_result(inst, allowed, &RESULT_TYPE).is_recorded() {
        return;
    }
    let is_comparison = matches!(inst.op, Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak);
    let is_pointee_wrong = cx.arg_type(inst, POINTER_ARG).is_pointer()
        && cx.expect(inst, POINTER_ARG, SAME_AS_RESULT.pointer(), &POINTEE_TYPE).is_recorded();
    if !is_pointee_wrong {
        for arg in 3 + usize::from(is_comparison)..inst.arg_count() {
            cx.expect(inst, arg, SAME_AS_RESULT, &OPERAND_TYPE);
        }
        check_type_capability(cx, inst, cx.result_type(inst));
    }
}

fn check_store(cx: &Cx<'_>, inst: Inst<'_>) {
    const VALUE_ARG: usize = 3;
    check_access(cx, inst);
    let (pointee, value) = (cx.arg_type(inst, POINTER_ARG).pointee(), cx.arg_type(inst, VALUE_ARG));
    if !pointee.exists() {
        cx.expect(inst, VALUE_ARG, NUMBER, &OPERAND_TYPE);
    } else if !cx.expect(inst, POINTER_ARG, NUMBER.pointer(), &POINTEE_TYPE).is_recorded() && value != pointee {
        let (pointer, id) = (inst.id(POINTER_ARG), inst.id(VALUE_ARG));
        report!(
            cx,
            OPERAND_TYPE,
            inst,
            "Value of {inst} must be {pointee}, which {pointer} points to, but {id} is {value}"
        )
        .arg(VALUE_ARG)
        .related(cx.def(id), format_args!("{id} is defined here"));
    }
    check_type_capability(cx, inst, if pointee.exists() { pointee } else { value });
}

fn check_flag(cx: &Cx<'_>, inst: Inst<'_>) {
    check_access(cx, inst);
    if inst.op == Op::AtomicFlagTestAndSet {
        cx.expect_result(inst, BOOL, &RESULT_TYPE);
    }
    if cx.arg_type(inst, POINTER_ARG).is_pointer() {
        cx.expect(inst, POINTER_ARG, ANY.forms(Traits::TYPED_POINTER), &POINTER_TYPE);
        cx.expect(inst, POINTER_ARG, INT32.pointer(), &POINTEE_TYPE);
    }
}

/// Checks what does not depend on the type accessed.
fn check_access(cx: &Cx<'_>, inst: Inst<'_>) {
    match cx.arg_type(inst, POINTER_ARG).storage() {
        Some(storage) => check_storage_class(cx, inst, storage),
        None => drop(cx.expect(inst, POINTER_ARG, POINTER, &POINTER_TYPE)),
    }
    check_scope_and_semantics(cx, inst, SCOPE_ARG);
}

fn check_storage_class(cx: &Cx<'_>, inst: Inst<'_>, storage: StorageClass) {
    use StorageClass as S;
    // Vulkan's come first, and Function last.
    const ALL: &[S] = &[
        S::StorageBuffer,
        S::Workgroup,
        S::Uniform,
        S::Image,
        S::PhysicalStorageBuffer,
        S::TaskPayloadWorkgroupEXT,
        S::CrossWorkgroup,
        S::Generic,
        S::AtomicCounter,
        S::Function,
    ];
    let (allowed, place) = match () {
        () if cx.is_vulkan() => (&ALL[..6], " in Vulkan"),
        () if cx.is_opencl() => (&[S::CrossWorkgroup, S::Workgroup, S::Generic, S::Function][..], " in OpenCL"),
        () if cx.has(Capability::Shader) => (&ALL[..ALL.len() - 1], " in a shader"),
        () => (ALL, ""),
    };
    if storage == S::Uniform && is_in_block_variable(cx, inst.id(POINTER_ARG)) {
        let id = inst.id(POINTER_ARG);
        report!(cx, UNIFORM_BLOCK, inst, "{id} points into a Uniform Block, but {inst} needs a BufferBlock there")
            .arg(POINTER_ARG);
    }
    let is_basic = matches!(inst.op, Op::AtomicLoad | Op::AtomicIIncrement | Op::AtomicIDecrement);
    if storage == S::AtomicCounter && !is_basic && !cx.has(Capability::AtomicStorageOps) && !cx.is_vulkan() {
        report!(cx, COUNTER, inst, "{inst} on an atomic counter needs the AtomicStorageOps capability")
            .arg(POINTER_ARG);
    }
    if !allowed.contains(&storage) {
        let id = inst.id(POINTER_ARG);
        report!(
            cx,
            STORAGE_CLASS,
            inst,
            "{id} points into {storage} storage, but{place} {inst} works only on {}",
            OneOf(allowed)
        )
        .arg(POINTER_ARG)
        .related(cx.def(id), format_args!("{id} is defined here"));
    }
}

fn check_type_capability(cx: &Cx<'_>, inst: Inst<'_>, ty: Ty<'_>) {
    use Capability as C;
    // With none of its capabilities, the opcode itself has been reported.
    let is_enabled = || inst.op.info().is_some_and(|info| cx.has_any(info.needs.capabilities()));
    let needed = match (inst.op, ty.width()) {
        (_, 64) if ty.is_int_scalar() => C::Int64Atomics,
        _ if !ty.is_float_scalar() || !is_enabled() => return,
        (Op::AtomicFAddEXT, 16) => C::AtomicFloat16AddEXT,
        (Op::AtomicFAddEXT, 32) => C::AtomicFloat32AddEXT,
        (Op::AtomicFAddEXT, 64) => C::AtomicFloat64AddEXT,
        (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, 16) => C::AtomicFloat16MinMaxEXT,
        (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, 32) => C::AtomicFloat32MinMaxEXT,
        (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, 64) => C::AtomicFloat64MinMaxEXT,
        _ => return,
    };
    if !cx.has(needed) {
        report!(
            cx,
            CAPABILITY,
            inst,
            "{inst} on {ty} needs the {needed} capability, which the module does not declare"
        );
    }
}

fn moves_wide_float(module: &Module<'_>, atomic: Inst<'_>) -> bool {
    matches!(atomic.op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange)
        && const { FLOAT.widths(&[32, 64]) }.matches(module.atomic_type(atomic))
}

fn check_opencl_type(cx: &Cx<'_>, inst: Inst<'_>) {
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
    let ty = cx.atomic_type(inst);
    if ty.is_int_scalar() && !matches!(ty.width(), 32 | 64) {
        report!(cx, OPENCL_TYPE, inst, "{inst} works on {ty}, but OpenCL's atomic integers have 32 or 64 bits");
    } else if ty.is_float() && !cx.has_any(FLOAT_ATOMICS) {
        // Every device runs OpenCL C's own, so those demand nothing.
        if !moves_wide_float(cx, inst) {
            cx.need(&OPENCL_TYPE, inst, &[EXTENSION], format_args!("{inst} on {ty}"));
        } else if cx.settings.has_device() && !cx.device_has(EXTENSION) {
            report!(
                cx,
                OPENCL_TYPE,
                inst,
                "{inst} works on {ty}, but without {EXTENSION} OpenCL has only atomic integers"
            );
        }
    }
}

fn check_opengl_atomic(cx: &Cx<'_>, inst: Inst<'_>) {
    let (id, pointer) = (inst.id(0), cx.arg_type(inst, 0));
    let (pointee, is_core) = (pointer.pointee(), inst.op <= Op::AtomicXor);
    if is_core && pointee.exists() && !INT.widths(&[32, 64]).matches(pointee) {
        report!(cx, OPENGL_TYPE, inst, "OpenGL has atomics on 32- and 64-bit integers, but {id} points to {pointee}")
            .arg(0);
    }
    let semantics = 2..3 + usize::from(inst.op == Op::AtomicCompareExchange);
    let wanted = u64::from(MemorySemantics::AtomicCounterMemory.0);
    if pointer.storage() == Some(StorageClass::AtomicCounter)
        && let Some((arg, bits)) =
            semantics.filter_map(|arg| Some((arg, cx.constant(inst.id(arg))?))).find(|(_, bits)| *bits != wanted)
    {
        let found = MemorySemantics(bits as u32);
        report!(
            cx,
            COUNTER_SEMANTICS,
            inst,
            "{id} is an atomic counter, so the semantics must be AtomicCounterMemory, not {found}"
        )
        .arg(arg);
    }
}
