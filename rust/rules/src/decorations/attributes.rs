//! Function parameter attributes.

use FunctionParameterAttribute as A;

use super::placement::report_unsuitable;
use super::table::{EXTENSION, INTEGER_TYPE};
use super::target::Target;
use crate::prelude::*;

rules! {
    error TARGET = "parameter-attribute/wrong-target", "SPIR-V 3.2.18",
        "FuncParamAttr is for a parameter or, on a function, its return value. ByVal, Sret, NoAlias, NoCapture, NoWrite and \
         NoReadWrite are for pointer parameters only, and Sret for the first.",
        lenient [INTEGER_TYPE, HANDLE];
    error COMBINATION = "parameter-attribute/conflicting", "SPIR-V 3.2.18", "An id has each attribute once, and not both Zext and Sext.",
        lenient [NO_ALIAS];
}

const HANDLE: Leniency = Leniency::at(
    Evidence::compiler(
        "llvm-spirv keeps a parameter's attributes where LLVM IR has the image or the like as a pointer.",
    ),
    "An image, sampler, pipe or queue parameter",
    |module, _, inst| {
        module.op_of(inst.id(0)) == Op::FunctionParameter
            && matches!(module.type_of(inst.id(0)).op(), Op::TypeImage | Op::TypeSampler | Op::TypePipe | Op::TypeQueue)
    },
);

const NO_ALIAS: Leniency = Leniency::at(
    Evidence::compiler("llvm-spirv writes it twice for a `restrict` argument of a kernel."),
    "A repeated `NoAlias`",
    |_, _, inst| A(inst.arg(2)) == A::NoAlias,
);

pub(super) static TOPIC: Topic =
    Topic { fast_path_decorations: &[(&[Decoration::FuncParamAttr], check)], ..Topic::of(RULES) };

fn check(cx: &Cx<'_>, decorated: Decorated<'_>) {
    check_target(cx, decorated);
    if A(decorated.value()) == A::RuntimeAlignedALTERA
        && let target = Target::of(cx, decorated)
        && (target.op != Op::FunctionParameter || !target.is_pointer())
    {
        report_unsuitable(&EXTENSION, decorated, A::RuntimeAlignedALTERA, "a pointer parameter", target);
    }
    let all = cx.decorations(decorated.target);
    if all.get(Decoration::FuncParamAttr).is_some_and(|first| first.is_same_instruction(decorated)) {
        check_combination(cx, all);
    }
}

fn check_target(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (id, attribute) = (decorated.target, A(decorated.value()));
    let (op, ty) = (cx.op_of(id), cx.type_of(id));
    let needs_pointer =
        matches!(attribute, A::ByVal | A::Sret | A::NoAlias | A::NoCapture | A::NoWrite | A::NoReadWrite);
    let first_parameter = || cx.function_at(cx.def(id)).and_then(|function| cx.parameters_of(function).next());
    let finding = match op {
        Op::Function if needs_pointer => {
            report!(cx, TARGET, decorated, "{attribute} is for pointer parameters, not for the return value of {id}")
        }
        Op::FunctionParameter if needs_pointer && !ty.is_pointer() => {
            report!(cx, TARGET, decorated, "{attribute} is for pointer parameters, but {id} is {ty}")
        }
        Op::FunctionParameter
            if attribute == A::Sret && first_parameter().is_some_and(|first| first.result() != id) =>
        {
            report!(cx, TARGET, decorated, "Sret is for a function's first parameter, but {id} is a later one")
        }
        Op::Function | Op::FunctionParameter => return,
        _ => report!(cx, TARGET, decorated, "FuncParamAttr is for a function or a parameter, but {id} comes from {op}"),
    };
    finding.arg(0).declaration(cx, id);
}

fn check_combination(cx: &Cx<'_>, all: Decorations<'_>) {
    let kind = |decorated: Decorated<'_>| if A(decorated.value()) == A::Sext { A::Zext } else { A(decorated.value()) };
    let mut seen = SmallVec::<[Decorated<'_>; 8]>::new();
    let affordable = all.iter().take_while(|decorated| cx.afford(1, *decorated));
    for again in affordable.filter(|decorated| decorated.kind == Decoration::FuncParamAttr) {
        if let Some(first) = seen.iter().find(|first| kind(**first) == kind(again)) {
            let (id, earlier, later) = (again.target, A(first.value()), A(again.value()));
            report!(cx, COMBINATION, again, "{id} cannot be {later}, as it is {earlier} already")
                .arg(0)
                .related(*first, format_args!("{earlier} is given here"));
            // That one is tolerated, so the search for an error goes on.
            if later != A::NoAlias {
                return;
            }
        } else {
            seen.push(again);
        }
    }
}
