//! The types on which an environment has group operations.

use super::{collectives, non_uniform};
use crate::prelude::*;

rules! {
    warning TYPE = "opencl/group-operand-type", "OpenCL Environment, OpenCL Extensions",
        "Sub-group and work-group operations take scalars, but for broadcasts. Narrow integers and vectors in the \
         uniform sub-group operations need cl_khr_subgroup_extended_types, and are an error on a device without it.",
        evidence Evidence::compiler("llvm-spirv and clang give a group operation the type that the source has.");
    error CLUSTER = "opencl/cluster-size", "OpenCL Environment, OpenCL Extensions",
        "A scan or reduction has a ClusterSize only in a module that declares GroupNonUniformClustered.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[
        (&[Op::GroupBroadcast], check_extended_type),
        (collectives::INTEGER, check_extended_type),
        (collectives::FLOATING, check_extended_type),
        (&[Op::GroupIMulKHR, Op::GroupBitwiseAndKHR, Op::GroupBitwiseOrKHR, Op::GroupBitwiseXorKHR], |cx, inst| {
            check_value(cx, inst, 2, const { INT.widths(&[32, 64]) })
        }),
        (&[Op::GroupFMulKHR], |cx, inst| check_value(cx, inst, 2, FLOAT)),
        (collectives::EXTENSION_LOGICAL, |cx, inst| check_value(cx, inst, 2, BOOL)),
        (&[Op::GroupNonUniformBroadcast], |cx, inst| check_value(cx, inst, 1, NUMBER.or_vector())),
        (&[Op::GroupNonUniformAllEqual], |cx, inst| check_value(cx, inst, 1, NUMBER)),
        (non_uniform::SHUFFLES, |cx, inst| check_value(cx, inst, 1, NUMBER)),
        (non_uniform::INTEGER, |cx, inst| check_reduction(cx, inst, NUMBER)),
        (non_uniform::UNSIGNED, |cx, inst| check_reduction(cx, inst, NUMBER)),
        (non_uniform::FLOATING, |cx, inst| check_reduction(cx, inst, NUMBER)),
        (non_uniform::LOGICAL, |cx, inst| check_reduction(cx, inst, BOOL)),
    ],
    ..Topic::of(RULES)
};

fn check_value(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, allowed: Pattern) {
    let ty = cx.arg_type(inst, arg);
    if !allowed.matches(ty) {
        report!(cx, TYPE, inst, "under OpenCL, {inst} works on {allowed}, but {} is {ty}", inst.id(arg)).arg(arg);
    }
}

fn check_reduction(cx: &Cx<'_>, inst: Inst<'_>, allowed: Pattern) {
    if inst.arg_count() > 3 && !cx.has(Capability::GroupNonUniformClustered) {
        report!(
            cx,
            CLUSTER,
            inst,
            "{inst} has a ClusterSize, but the module does not declare GroupNonUniformClustered"
        )
        .arg(3);
    }
    check_value(cx, inst, 2, allowed)
}

fn check_extended_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let ty = cx.result_type(inst);
    if cx.constant(inst.id(0)) != Some(Scope::Subgroup.0.into()) {
        return;
    }
    if ty.is_vector() && inst.op != Op::GroupBroadcast {
        return check_value(cx, inst, 2, NUMBER);
    }
    if ty.is_vector() || ty.contains(Contains::INT8 | Contains::INT16) {
        cx.need(&TYPE, inst, &["cl_khr_subgroup_extended_types"], format_args!("{inst} on {ty} over a sub-group"));
    }
}
