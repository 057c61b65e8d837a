//! The types and storage class of built-in variables.

use spvcheck_module::Module;

use crate::prelude::*;

rules! {
    error STORAGE = "opencl/built-in-storage", "OpenCL Environment, Built-in Variables",
        "A built-in variable is in Input storage.",
        lenient [Leniency::at(
            Evidence::compiler("llvm-spirv keeps the address space in which a front end such as DPC++ declares a built-in."),
            "CrossWorkgroup and UniformConstant storage",
            |_, _, variable| matches!(StorageClass(variable.arg(0)), StorageClass::CrossWorkgroup | StorageClass::UniformConstant),
        )];
    error TYPE = "opencl/built-in-type", "OpenCL Environment, Built-in Variables",
        "A built-in variable has the type of its OpenCL C function: ids and sizes are as wide as addresses, and \
         dimension counts and sub-group values 32 bits.",
        lenient [Leniency::at(
            Evidence::compiler("Zig declares ids and sizes with 32 bits, whatever the addressing model."),
            "An id or size as wide as the other addressing model's",
            |module, _, variable| has_any_size_width(module, variable),
        )];
}

pub(super) static TOPIC: Topic = Topic { applies: Settings::is_opencl, module: &[check_variables], ..Topic::of(RULES) };

fn required_type(built_in: BuiltIn, size_width: u32) -> Option<Pattern> {
    use BuiltIn as B;
    Some(match built_in {
        B::GlobalSize
        | B::GlobalInvocationId
        | B::WorkgroupSize
        | B::EnqueuedWorkgroupSize
        | B::LocalInvocationId
        | B::NumWorkgroups
        | B::WorkgroupId
        | B::GlobalOffset => const { INT.vector_of(&[3]) }.bits(size_width),
        B::GlobalLinearId | B::LocalInvocationIndex => INT.bits(size_width),
        B::WorkDim
        | B::SubgroupSize
        | B::SubgroupMaxSize
        | B::NumSubgroups
        | B::NumEnqueuedSubgroups
        | B::SubgroupId
        | B::SubgroupLocalInvocationId => INT32,
        B::SubgroupEqMask | B::SubgroupGeMask | B::SubgroupGtMask | B::SubgroupLeMask | B::SubgroupLtMask => {
            const { INT32.vector_of(&[4]) }
        }
        _ => return None,
    })
}

fn has_any_size_width(module: &Module<'_>, variable: Inst<'_>) -> bool {
    let Some(decorated) = module.decorations(variable.result()).get(Decoration::BuiltIn) else { return false };
    let mut types = [32, 64].into_iter().filter_map(|width| required_type(BuiltIn(decorated.value()), width));
    types.any(|wanted| wanted.matches(module.variable_type(variable)))
}

fn check_variables(cx: &Cx<'_>) {
    for decorated in cx.all_decorations().filter(|it| it.kind == Decoration::BuiltIn) {
        let (id, built_in) = (decorated.target, BuiltIn(decorated.value()));
        let Some(storage) = cx.variable_storage(id) else { continue };
        let variable = cx.def(id);
        if storage != StorageClass::Input {
            report!(
                cx,
                STORAGE,
                variable,
                "the built-in {built_in} must be in Input storage, but {id} is in {storage}"
            )
            .arg(0)
            .related(decorated, "decorated here");
        }
        let ty = cx.variable_type(variable);
        if let Some(wanted) = cx.address_width().and_then(|width| required_type(built_in, width))
            && ty.exists()
            && !wanted.matches(ty)
        {
            let model = cx.addressing_model;
            report!(
                cx,
                TYPE,
                variable,
                "with {model} addressing, the built-in {built_in} must be {wanted}, but {id} holds {ty}"
            )
            .result_type()
            .related(decorated, "decorated here");
        }
    }
}
