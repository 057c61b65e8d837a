//! OpenCL's entry points, and their arguments.

use crate::prelude::*;

rules! {
    error MODEL = "opencl/execution-model", "OpenCL Environment, Validation Rules", "Every entry point is a Kernel.";
    error ARGUMENT = "opencl/kernel-argument-type", "OpenCL Environment, Kernel Arguments",
        "A kernel takes only what the host can pass: numbers, vectors and structs of them, pointers, samplers, images, \
         pipes and queues.";
    error ARGUMENT_STORAGE = "opencl/kernel-argument-storage", "OpenCL Environment, Kernel Arguments",
        "A kernel's pointer arguments point to CrossWorkgroup, Workgroup or UniformConstant storage. A Function pointer \
         with the ByVal attribute, by which compilers pass a struct, counts as that struct.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv makes a kernel of each enqueued block, which takes its captures by a Generic pointer."),
            "Generic pointers",
            |module, _, parameter| module.result_type(parameter).storage() == Some(StorageClass::Generic),
        )];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[(&[Op::EntryPoint], check_model)],
    module: &[check_arguments],

    ..Topic::of(RULES)
};

fn check_model(cx: &Cx<'_>, inst: Inst<'_>) {
    let model = ExecutionModel(inst.arg(0));
    if model != ExecutionModel::Kernel {
        report!(cx, MODEL, inst, "OpenCL runs only Kernel entry points, but this one is {model}").arg(0);
    }
}

fn check_arguments(cx: &Cx<'_>) {
    for function in cx.functions.iter().filter(|function| function.is_entry_point) {
        cx.parameters_of(function).for_each(|parameter| check_argument(cx, parameter));
    }
}

/// What has no representation on the host, and so cannot be part of an argument.
const NOT_DATA: [(Contains, &str); 3] = [
    (Contains::BOOL, "a Boolean"),
    (Contains::HANDLE.union(Contains::OTHER_OPAQUE), "an opaque type"),
    (Contains::MATRIX.union(Contains::COOP_MATRIX), "a matrix"),
];

fn check_argument(cx: &Cx<'_>, parameter: Inst<'_>) {
    use StorageClass as S;
    const STORAGE: &[S] = &[S::CrossWorkgroup, S::Workgroup, S::UniformConstant];
    let (id, mut ty) = (parameter.result(), cx.result_type(parameter));
    let is_by_value =
        |it: Decorated<'_>| it.kind == Decoration::FuncParamAttr && it.value() == FunctionParameterAttribute::ByVal.0;
    let mut takes_arrays = false;
    match ty.storage() {
        Some(S::Function) if cx.decorations(id).iter().any(is_by_value) => (ty, takes_arrays) = (ty.pointee(), true),
        // The storage classes of extensions come with capabilities of their own.
        Some(storage) if STORAGE.contains(&storage) || storage.0 > S::StorageBuffer.0 => return,
        Some(storage) => {
            let allowed = OneOf(STORAGE);
            report!(
                cx,
                ARGUMENT_STORAGE,
                parameter,
                "the kernel argument {id} points to {storage} storage, not {allowed}"
            )
            .result_type();
            return;
        }
        None => {}
    }
    let held = NOT_DATA.iter().find(|(kinds, _)| ty.contains(*kinds)).map(|(_, name)| *name);
    let held = held.or((ty.contains(Contains::ARRAY) && !takes_arrays).then_some("an array"));
    match (ty.op(), held) {
        _ if !ty.exists() => {}
        (Op::TypeBufferSurfaceINTEL, _) => {}
        (Op::TypeSampler | Op::TypeImage | Op::TypePipe | Op::TypeQueue, _) => {}
        (Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeStruct, None) => {}
        (Op::TypeArray, None) if takes_arrays => {}
        (Op::TypeStruct, Some(held)) => {
            report!(
                cx,
                ARGUMENT,
                parameter,
                "the kernel argument {id} is {ty}, which holds {held}: the host cannot pass that"
            )
            .result_type()
            .related(ty, format_args!("{} is declared here", ty.id()));
        }
        _ => {
            _ = report!(cx, ARGUMENT, parameter, "the kernel argument {id} is {ty}, which the host cannot pass")
                .result_type()
        }
    }
}
