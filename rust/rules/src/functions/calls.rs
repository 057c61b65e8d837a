//! Calls: their types, and their pointer arguments.

use spvcheck_engine::type_matching::pointees_match_logically;

use crate::prelude::*;

rules! {
    guard CALLEE = "call/not-a-function", "SPIR-V OpFunctionCall", "What is called is an OpFunction.";
    error RESULT_TYPE = "call/result-type", "SPIR-V OpFunctionCall", "A call's Result Type is what the function returns.";
    error COUNT = "call/argument-count", "SPIR-V OpFunctionCall", "A call has one argument for each parameter.";
    error ARGUMENT_TYPE = "call/argument-type", "SPIR-V OpFunctionCall", "Each argument has the type of its parameter.";
    error POINTER_STORAGE = "call/pointer-storage-class", "SPIR-V 2.16.1",
        "A logical pointer that is passed points into UniformConstant, Function, Private, Workgroup or AtomicCounter memory or, \
         with variable pointers, into a StorageBuffer.";
    error POINTER_SOURCE = "call/pointer-not-a-declaration", "SPIR-V 2.16.1",
        "A logical pointer that is passed is a whole variable or parameter, unless it is in UniformConstant or can be a variable pointer.";
    pedantic PART = "call/pointer-into-uniform", "SPIR-V 2.16.1",
        "A logical UniformConstant pointer that is passed is a whole variable or parameter, or one descriptor of an array.",
        evidence Evidence::KHRONOS_TESTS;
}

pub(super) static TOPIC: Topic = Topic { handlers: &[(&[Op::FunctionCall], guarded!(check_call))], ..Topic::of(RULES) };

pub(super) static PEDANTIC_TOPIC: Topic = Topic {
    applies: |settings| PART.is_on(settings),
    handlers: &[(&[Op::FunctionCall], check_uniform_arguments)],
    ..Topic::of(&[])
};

fn check_call(cx: &Cx, inst: Inst) -> Checked {
    let id = inst.id(0);
    let Some(callee) = cx.function(id) else {
        return report!(cx, CALLEE, inst, "only a function can be called, but {id} comes from {}", cx.op_of(id))
            .arg(0)
            .stop();
    };
    let header = cx.def(id);
    let (signature, returned) = (cx.ty(header.id(1)), cx.result_type(header));
    // The function is at fault if it disagrees with its own type.
    if signature.op() != Op::TypeFunction || signature.inner() != returned {
        return Ok(());
    }
    if cx.result_type(inst) != returned {
        report!(
            cx,
            RESULT_TYPE,
            inst,
            "{id} returns {returned}, but the call's Result Type is {}",
            cx.result_type(inst)
        )
        .result_type()
        .related(callee, text!("{id} is defined here"))
        .poisons();
    }
    let (arguments, parameters) = (inst.ids_from(1), signature.def().ids_from(1));
    if arguments.len() != parameters.len() {
        report!(
            cx,
            COUNT,
            inst,
            "{id} takes {}, but the call passes {}",
            Count(parameters.len(), "argument"),
            arguments.len()
        )
        .related(callee, text!("{id} is defined here"));
        return Ok(());
    }
    for ((at, argument), (_, parameter)) in arguments.zip(parameters) {
        let (given, wanted) = (cx.type_of(argument), cx.ty(parameter));
        if given != wanted
            && !(cx.option(Options::BEFORE_HLSL_LEGALIZATION) && pointees_match_logically(cx, given, wanted))
        {
            report!(
                cx,
                ARGUMENT_TYPE,
                inst,
                "parameter {} of {id} is {wanted}, but the argument {argument} is {given}",
                at - 1
            )
            .arg(at)
            .related(callee, text!("{id} is defined here"))
            .definition(cx, argument);
        } else if let Some(storage) = wanted.storage().filter(|_| wanted.contains(Contains::LOGICAL_POINTER))
            && !cx.option(Options::RELAX_LOGICAL_POINTER)
        {
            check_pointer_argument(cx, inst, at, storage);
        }
    }
    Ok(())
}

fn check_pointer_argument(cx: &Cx, inst: Inst, at: usize, storage: StorageClass) {
    use StorageClass as S;
    let id = inst.id(at);
    let can_be_part = match storage {
        S::Function | S::Private | S::AtomicCounter | S::ShaderRecordBufferKHR | S::TileImageEXT => false,
        S::UniformConstant => true,
        S::Workgroup => cx.has(Capability::VariablePointers),
        S::StorageBuffer if cx.has(Capability::VariablePointersStorageBuffer) => true,
        S::StorageBuffer => {
            report!(
                cx,
                POINTER_STORAGE,
                inst,
                "passing the StorageBuffer pointer {id} needs the VariablePointersStorageBuffer capability"
            )
            .arg(at);
            return;
        }
        _ => {
            report!(
                cx,
                POINTER_STORAGE,
                inst,
                "{id} points into {storage}, and such a pointer cannot be passed to a function"
            )
            .arg(at);
            return;
        }
    };
    let source = cx.op_of(id);
    if !can_be_part && !matches!(source, Op::Variable | Op::UntypedVariableKHR | Op::FunctionParameter) {
        report!(
            cx,
            POINTER_SOURCE,
            inst,
            "a {storage} pointer argument must be a variable or parameter, but {id} comes from {source}"
        )
        .arg(at)
        .related(cx.def(id), "defined here");
    }
}

fn check_uniform_arguments(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_part = |id| {
        let (pointer, pointee) = (cx.type_of(id), cx.type_of(id).pointee());
        let is_descriptor =
            !pointee.exists() || pointee.contains(Contains::HANDLE | Contains::OTHER_OPAQUE | Contains::TENSOR);
        pointer.storage() == Some(StorageClass::UniformConstant)
            && pointer.contains(Contains::LOGICAL_POINTER)
            && cx.def(id).is_typed_access_chain()
            && !is_descriptor
    };
    if let Some((at, id)) = inst.ids_from(1).find(|(_, id)| is_part(*id) && !cx.option(Options::RELAX_LOGICAL_POINTER))
    {
        report!(cx, PART, inst, "{id} points into a uniform, but only a whole one can be passed")
            .arg(at)
            .declaration(cx, id);
    }
}
