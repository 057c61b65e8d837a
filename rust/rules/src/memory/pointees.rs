//! What the rarer users of a pointer ask of its kind, and of the type behind it.

use crate::prelude::*;
use spvcheck_module::pointers::{has_explicit_layout, logical_storage, root_of};

rules! {
    error LENGTH_POINTER = "array-length/physical-pointer", "SPIR-V OpArrayLength",
        "OpArrayLength takes a logical pointer: an address does not say where its buffer ends.";
    error LENGTH_WIDTH = "array-length/wide-result", "SPIR-V OpArrayLength; SPV_EXT_shader_64bit_indexing",
        "An array's length has 64 bits only with SPV_EXT_shader_64bit_indexing.";
    error DIFFERENCE = "pointer/difference-stride", "SPIR-V OpPtrDiff",
        "Pointers that are subtracted point to what can be an array's element, and have an ArrayStride in explicitly laid out memory.",
        lenient [NO_STRIDE];
    error SIZELESS = "size-of/abstract-type", "SPIR-V OpSizeOf", "OpSizeOf measures numbers, physical pointers, and composites of them.";
    pedantic UNDEFINED = "pointer/undefined-logical", "SPIR-V 2.16.1", "OpUndef gives no logical pointer.",
        evidence Evidence::compiler("clspv writes one for a pointer that an OpPhi carries and that has no value on some path.");
    error BOOLEAN = "storage/physical-boolean", "SPIR-V OpTypeBool", "Booleans have no bit pattern, so a physical storage buffer holds none.";
    error MATRIX = "pointer/physical-matrix", "SPIR-V 2.16.1",
        "A matrix's layout is on the member that holds it. So a PhysicalStorageBuffer pointer to or into one comes from a struct by \
         access chains, and is only indexed further, loaded from or stored to.";
    warning ADDRESSING = "type/physical-pointer-addressing", "SPIR-V 2.16.1",
        "The PhysicalStorageBuffer storage class needs PhysicalStorageBuffer64 addressing.",
        evidence Evidence::KHRONOS_TESTS;
    error VOID_OBJECT = "memory/void-object", "SPIR-V 2.2.1", "Void has no values, so no variable holds it and no load gives it.";
    pedantic LIFETIME = "lifetime/size-of-typed-pointer", "SPIR-V OpLifetimeStart, OpLifetimeStop",
        "A lifetime marker has a size only for a pointer to void.",
        evidence Evidence::compiler("llvm-spirv and clang give a size with a pointer to bytes, for the local variables of optimized \
         kernels.");
}

const NO_STRIDE: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "Pointers without an `ArrayStride`", |module, _, inst| {
        !module.arg_type(inst, 0).pointee().has(UNSIZED)
    });

const UNSIZED: Traits = Traits::VOID.union(Traits::RUNTIME_ARRAY);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ArrayLength, Op::UntypedArrayLengthKHR], check_array_length),
        (&[Op::PtrDiff], check_difference),
        (&[Op::SizeOf], check_size_of),
        (&[Op::Undef], check_undefined),
        (&[Op::LifetimeStart, Op::LifetimeStop], check_lifetime),
        (&[Op::Variable, Op::Load], check_not_void),
    ],
    covered: &[Op::Variable, Op::Load],
    module: &[check_physical_pointees],
    capabilities: &[Capability::PhysicalStorageBufferAddresses],
    ..Topic::of(RULES)
};

fn check_not_void(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    if (if inst.op == Op::Load { cx.result_type(inst) } else { cx.variable_type(inst) }).is_void() {
        report!(cx, VOID_OBJECT, inst, "{inst} cannot give {} the type void, which has no values", inst.result())
            .result_type();
    }
    Ok(())
}

fn check_array_length(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let at = usize::from(inst.op == Op::UntypedArrayLengthKHR);
    let (id, pointer) = (inst.id(at), cx.arg_type(inst, at));
    if pointer.is_pointer() && logical_storage(pointer).is_none() {
        report!(cx, LENGTH_POINTER, inst, "{inst} takes a logical pointer, but {id} is {pointer}")
            .arg(at)
            .declaration(cx, id);
    }
    if UINT.bits(64).matches(cx.result_type(inst)) && !cx.has_extension(Extension::SPV_EXT_shader_64bit_indexing) {
        report!(
            cx,
            LENGTH_WIDTH,
            inst,
            "{inst} gives 32 bits, unless the module declares SPV_EXT_shader_64bit_indexing"
        )
        .result_type();
    }
    Ok(())
}

fn check_difference(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (id, pointer) = (inst.id(0), cx.arg_type(inst, 0));
    let is_laid_out =
        cx.has(Capability::Shader) && pointer.storage().is_some_and(|storage| has_explicit_layout(cx, storage));
    if pointer.pointee().has(UNSIZED) {
        report!(
            cx,
            DIFFERENCE,
            inst,
            "{inst} counts elements, but {id} points to {}, which has no size",
            pointer.pointee()
        )
        .arg(0);
    } else if is_laid_out && !pointer.decorations().has_any(&[Decoration::ArrayStride, Decoration::ArrayStrideIdEXT]) {
        report!(cx, DIFFERENCE, inst, "{inst} counts elements, so the type of {id} needs an ArrayStride")
            .arg(0)
            .declaration(cx, pointer.id());
    }
    Ok(())
}

fn check_size_of(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let abstracts = Contains::BOOL | Contains::LOGICAL_POINTER | Contains::HANDLE | Contains::OTHER_OPAQUE;
    let pointee = cx.arg_type(inst, 0).pointee();
    if pointee.is_void() || pointee.contains(abstracts) {
        report!(cx, SIZELESS, inst, "{} points to {pointee}, which has no size in bytes", inst.id(0)).arg(0);
    }
    Ok(())
}

fn check_undefined(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let ty = cx.result_type(inst);
    if logical_storage(ty).is_some() && !cx.option(Options::RELAX_LOGICAL_POINTER) {
        report!(cx, UNDEFINED, inst, "{inst} cannot give {ty}, which is a logical pointer").result_type();
    }
    Ok(())
}

fn check_lifetime(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (pointee, size) = (cx.arg_type(inst, 0).pointee(), inst.arg(1));
    if size != 0 && pointee.exists() && !pointee.is_void() && cx.has(Capability::Addresses) {
        report!(cx, LIFETIME, inst, "the Size must be 0, not {size}, as {} points to {pointee}", inst.id(0)).arg(1);
    }
    Ok(())
}

fn is_physical(ty: Ty<'_>) -> bool {
    ty.storage() == Some(StorageClass::PhysicalStorageBuffer)
}

fn check_physical_pointees(cx: &Cx<'_>) {
    let model = cx.addressing_model;
    if model != AddressingModel::PhysicalStorageBuffer64 {
        if let Some(ty) = cx.types().find(|ty| is_physical(*ty)) {
            report!(cx, ADDRESSING, ty, "{ty} needs PhysicalStorageBuffer64 addressing, but the module's is {model}")
                .arg(0);
        }
        return;
    }
    for ty in cx.types().filter(|ty| is_physical(*ty) && ty.pointee().contains(Contains::BOOL)) {
        report!(
            cx,
            BOOLEAN,
            ty,
            "a PhysicalStorageBuffer pointer cannot point to {}, which holds a Boolean",
            ty.pointee()
        )
        .arg(1);
    }
    if !cx.types().any(|ty| is_physical(ty) && ty.pointee().without_arrays().is_matrix()) {
        return;
    }
    for (id, _) in cx.defs.iter().filter(|(_, def)| def.is(IdFlags::POINTER)) {
        let ty = cx.type_of(id);
        if is_physical(ty) && ty.pointee().without_arrays().is_matrix() && root_of(cx, id) == id {
            let def = cx.def(id);
            report!(
                cx,
                MATRIX,
                def,
                "{id} points to {}, so it must come from a struct by an access chain, not from {def}",
                ty.pointee()
            );
        }
    }
}
