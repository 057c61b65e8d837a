//! Pointers to functions (SPV_INTEL_function_pointers).

use crate::prelude::*;

rules! {
    error FUNCTION_POINTER = "intel/function-pointer-constant", "SPV_INTEL_function_pointers",
        "A function pointer constant names a function, and has the type of a pointer to that function's type.";
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::ConstantFunctionPointerINTEL], check_constant)], ..Topic::of(RULES) };

fn check_constant(cx: &Cx<'_>, inst: Inst<'_>) {
    let (result, id, function) = (cx.result_type(inst), inst.id(0), cx.def(inst.id(0)));
    if function.op != Op::Function {
        report!(cx, FUNCTION_POINTER, inst, "{inst} takes a function, but {id} comes from {function}").arg(0);
    } else if result.pointee() != cx.ty(function.id(1)) {
        let ty = cx.ty(function.id(1));
        report!(cx, FUNCTION_POINTER, inst, "a pointer to {id} must point to {ty}, but the result is {result}")
            .result_type()
            .related(function, "the function is defined here");
    }
}
