//! Indexes into the arrays of push constants.

use spvcheck_engine::operands::uniformity::{report_if_certain, show_cause};
use spvcheck_module::uniformity::{Certainty, Group};

use crate::prelude::*;

rules! {
    error INDEX = "non-uniform/push-constant-index", "Vulkan, Standalone SPIR-V Validation",
        "An array in push constants is indexed by a dynamically uniform value. Reported where the index certainly \
         differs between invocations.", vuids [4745];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_legalized_for_vulkan,
    module: &[check_module],
    features: Features::PUSH_CONSTANTS,
    ..Topic::of(RULES)
};

fn points_to_arrays(pointer: Ty<'_>) -> bool {
    pointer.storage() == Some(StorageClass::PushConstant)
        && (pointer.pointee().contains(Contains::ARRAY) || !pointer.pointee().exists())
}

fn check_module(cx: &Cx<'_>) {
    let holds_arrays = |variable: Inst<'_>| {
        StorageClass(variable.arg(0)) == StorageClass::PushConstant && points_to_arrays(cx.result_type(variable))
    };
    if !cx.global_variables().any(holds_arrays) {
        return;
    }
    let by_user = cx.global_uses.chunk_by(|a, b| a.offset == b.offset);
    let uses = by_user.filter_map(|uses| uses.iter().find(|used| points_to_arrays(cx.type_of(used.id))));
    let users = uses.map(|used| cx.inst_at(used.offset));
    // Only a pointer that is derived from the variable and still leads to an array can be indexed elsewhere.
    if users.clone().any(|user| user.op == Op::FunctionCall || points_to_arrays(cx.result_type(user))) {
        cx.code().for_each(|inst| check_chain(cx, inst));
    } else {
        users.for_each(|user| check_chain(cx, user));
    }
}

fn check_chain(cx: &Cx<'_>, inst: Inst<'_>) {
    let is_push_constant = |_: &Chain| cx.result_type(inst).storage() == Some(StorageClass::PushConstant);
    let Some(chain) = Chain::of(inst.op).filter(is_push_constant) else { return };
    let steps = (chain.first_index()..).zip(chain.steps(cx, inst));
    for (arg, (ty, index)) in steps.filter(|(_, (ty, index))| ty.is_array() && !cx.is_constant(*index)) {
        if let Some(found) = cx.disagreement(index, &[], inst, Group::All).filter(|it| it.certainty > Certainty::Data) {
            let message =
                format_args!("{index} differs between invocations, so it cannot index {ty} in push constants");
            show_cause(cx, report_if_certain(cx, found.certainty, (&INDEX, 4745), inst, message).arg(arg), found);
        }
    }
}
