//! Instructions that ask about pointers: comparison, difference, size and storage class.

use spvcheck_module::pointers::{has_explicit_layout, logical_storage, variable_pointer_obstacle};

use crate::prelude::*;

rules! {
    error COMPARISON_TYPE = "pointer/comparison-result-type", "SPIR-V OpPtrEqual, OpPtrDiff",
        "Comparing pointers gives a Boolean scalar, and subtracting them an integer scalar.";
    error OPERANDS = "pointer/comparison-operand-type", "SPIR-V OpPtrEqual, OpPtrDiff; SPV_KHR_untyped_pointers",
        "Pointers that are compared or subtracted have the same type. A comparison with an untyped pointer needs only the same storage class.";
    error STORAGE = "pointer/comparison-storage-class", "SPIR-V 2.16.1",
        "Logical pointers are compared or subtracted only where they can be variable pointers, and PhysicalStorageBuffer pointers never.";
    error SEMANTICS = "pointer/generic-semantics-type", "SPIR-V OpGenericPtrMemSemantics",
        "OpGenericPtrMemSemantics takes a Generic pointer and gives a 32-bit unsigned integer.";
    error TOO_NEW = "version/instruction-newer-than-capability", "SPIR-V 2.22",
        "OpSizeOf needs SPIR-V 1.1 and OpPtrDiff 1.4, though their capabilities are older.";
    error DIFFERENCE = "pointer/difference-stride", "SPIR-V OpPtrDiff",
        "Pointers that are subtracted point to what can be an array's element, and have an ArrayStride in explicitly laid out memory.",
        lenient [NO_STRIDE];
    error SIZELESS = "size-of/abstract-type", "SPIR-V OpSizeOf", "OpSizeOf measures numbers, physical pointers, and composites of them.";
    error SIZE_RESULT = "size-of/result-type", "SPIR-V 3.3.1",
        "OpSizeOf yields a 32-bit integer scalar.";
    error SIZE_OPERAND = "size-of/operand-type", "SPIR-V 3.3.1",
        "OpSizeOf measures what a pointer points to.",
        lenient [Leniency::at(Evidence::KHRONOS_TESTS, "A type in place of the pointer", |module, _, inst| module.ty(inst.id(0)).exists())];
}

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &SIZE_RESULT,
        operand: &SIZE_OPERAND,
        table: &[(&[Op::SizeOf], sig(INT32, &[POINTER]))],
    }],
    handlers: &[
        (&[Op::SizeOf, Op::PtrDiff], check_version),
        (&[Op::PtrEqual, Op::PtrNotEqual, Op::PtrDiff], check_comparison),
        (&[Op::PtrDiff], check_difference),
        (&[Op::SizeOf], check_size_of),
        (&[Op::GenericPtrMemSemantics], check_generic_semantics),
    ],
    ..Topic::of(RULES)
};

fn check_comparison(cx: &Cx, inst: Inst) {
    cx.expect_result(inst, if inst.op == Op::PtrDiff { INT } else { BOOL }, &COMPARISON_TYPE);
    let (first, second) = (cx.arg_type(inst, 0), cx.arg_type(inst, 1));
    let can_differ = inst.op != Op::PtrDiff && (first.is_untyped_pointer() || second.is_untyped_pointer());
    if !first.is_pointer() {
        cx.expect(inst, 0, POINTER, &OPERANDS);
    } else if !can_differ {
        cx.expect(inst, 1, same_as(0), &OPERANDS);
    } else if first.storage() != second.storage() {
        report!(
            cx,
            OPERANDS,
            inst,
            "{inst} needs two pointers into one storage class, but it has {first} and {second}"
        )
        .arg(1);
    }
    if first.storage() == Some(StorageClass::PhysicalStorageBuffer) {
        report!(cx, STORAGE, inst, "{inst} cannot take PhysicalStorageBuffer pointers")
            .arg(0)
            .help("convert them with OpConvertPtrToU first");
    } else if let Some(obstacle) = logical_storage(first).and_then(|storage| variable_pointer_obstacle(cx, storage)) {
        report!(cx, STORAGE, inst, "{inst} takes logical pointers here, but {obstacle}").arg(0);
    }
}

fn check_generic_semantics(cx: &Cx, inst: Inst) {
    cx.expect_result(inst, UINT32, &SEMANTICS);
    let pointer = cx.arg_type(inst, 0);
    if pointer.storage() != Some(StorageClass::Generic) {
        report!(cx, SEMANTICS, inst, "{inst} needs a Generic pointer, but {} is {pointer}", inst.id(0)).arg(0);
    }
}

fn check_version(cx: &Cx<'_>, inst: Inst<'_>) {
    let version = cx.version();
    if let Some(since) = inst.op.info().map(|info| info.needs.since).filter(|since| version < *since) {
        report!(cx, TOO_NEW, inst, "{inst} needs SPIR-V {since}, but the module is SPIR-V {version}");
    }
}

const NO_STRIDE: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "Pointers without an `ArrayStride`", |module, _, inst| {
        !module.arg_type(inst, 0).pointee().has(UNSIZED)
    });

const UNSIZED: Traits = Traits::VOID.union(Traits::RUNTIME_ARRAY);

fn check_difference(cx: &Cx<'_>, inst: Inst<'_>) {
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
}

fn check_size_of(cx: &Cx<'_>, inst: Inst<'_>) {
    let pointee = cx.arg_type(inst, 0).pointee();
    if !pointee.is_concrete() {
        report!(cx, SIZELESS, inst, "{} points to {pointee}, which has no size in bytes", inst.id(0)).arg(0);
    }
}
