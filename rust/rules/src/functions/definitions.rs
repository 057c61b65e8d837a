//! A function's agreement with its type, and its controls.

use crate::prelude::*;

rules! {
    guard TYPE = "function/not-a-function-type", "SPIR-V OpFunction", "The Function Type of a function is an OpTypeFunction.";
    error RETURN_TYPE = "function/return-type", "SPIR-V OpFunction", "A function's Result Type is the return type of its function type.";
    error PARAMETER_TYPE = "function/parameter-type", "SPIR-V OpFunctionParameter", "Each parameter has the type that the function type gives it.";
    error EXTRA = "function/extra-parameter", "SPIR-V OpFunction", "A function has no more parameters than its type lists.";
    error MISSING = "function/missing-parameter", "SPIR-V OpFunction", "A function has an OpFunctionParameter for each parameter that its type lists.",
        lenient [NO_PARAMETERS];
    error INLINE = "function/unoptimized-and-inline", "SPV_EXT_optnone", "A function is not both OptNoneEXT and Inline.";
}

const NO_PARAMETERS: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "A function that declares none of its parameters", |module, _, inst| {
        module.function(inst.result()).is_some_and(|function| module.parameters_of(function).next().is_none())
    });

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::Function], guarded!(check_function))],
    fast_paths: &[(&[Op::Function], fast_function)],
    module: &[check_controls],
    capabilities: &[Capability::OptNoneEXT],
    ..Topic::of(RULES)
};

/// With those for returns and conditional branches, it gains 2.5% more than indexing alone.
fn fast_function(pass: &mut Indexer, words: &[u32]) -> Outcome {
    const PARAMETER: u32 = 3 << 16 | Op::FunctionParameter.0 as u32;
    let [returned, parameters @ ..] = pass.function(words)? else { return Some(false) };
    let mut following = pass.module.words[pass.offset as usize + words.len()..].chunks(3);
    let has_parameters = parameters.iter().all(|ty| matches!(following.next(), Some([PARAMETER, own, _]) if own == ty));
    let is_closed = following.next().is_some_and(|next| matches!(Op(next[0] as u16), Op::Label | Op::FunctionEnd));
    Some(*returned == words[1] && has_parameters && is_closed)
}

fn check_function(cx: &Cx, inst: Inst) -> Checked {
    let (id, signature, returned) = (inst.result(), cx.ty(inst.id(1)), cx.result_type(inst));
    if signature.op() != Op::TypeFunction {
        let named = inst.id(1);
        return report!(
            cx,
            TYPE,
            inst,
            "the Function Type must be an OpTypeFunction, but {named} comes from {}",
            cx.op_of(named)
        )
        .arg(1)
        .stop();
    }
    if returned != signature.inner() {
        report!(
            cx,
            RETURN_TYPE,
            inst,
            "{id} has the Result Type {returned}, but its function type returns {}",
            signature.inner()
        )
        .result_type()
        .related(signature, "the function type is declared here")
        .poisons();
    }
    if let Some(function) = cx.function(id) {
        check_parameters(cx, function, signature);
    }
    Ok(())
}

fn check_parameters(cx: &Cx, function: &Function, signature: Ty) {
    let mut listed = signature.def().ids_from(1);
    let count = Count(listed.len(), "parameter");
    for parameter in cx.parameters_of(function) {
        let Some((_, wanted)) = listed.next() else {
            report!(
                cx,
                EXTRA,
                parameter,
                "the type of {} has {count}, so {} is one too many",
                function.id,
                parameter.result()
            )
            .related(signature, "the function type is declared here");
            return;
        };
        if parameter.result_type_id() != wanted {
            let (id, found, wanted) = (parameter.result(), cx.result_type(parameter), cx.ty(wanted));
            report!(
                cx,
                PARAMETER_TYPE,
                parameter,
                "the parameter {id} is {found}, but the function type has {wanted} there"
            )
            .result_type()
            .related(signature, "the function type is declared here");
        }
    }
    if listed.len() != 0 {
        report!(
            cx,
            MISSING,
            function,
            "the type of {} has {count}, but the function declares {}",
            function.id,
            count.0 - listed.len()
        )
        .related(signature, "the function type is declared here");
    }
}

fn check_controls(cx: &Cx<'_>) {
    for header in cx.functions.iter().map(|function| cx.def(function.id)) {
        let control = FunctionControl(header.arg(0));
        if control.has(FunctionControl::OptNoneEXT) && control.has(FunctionControl::Inline) {
            report!(cx, INLINE, header, "{} cannot be both OptNoneEXT and Inline", header.result()).arg(0);
        }
    }
}
