//! Where a ray's acceleration structure comes from, and the values of its constant operands.

use RayFlags as F;

use crate::prelude::*;
use spvcheck_module::pointers::Chain;

rules! {
    error CHOSEN = "ray-tracing/chosen-acceleration-structure", "SPV_KHR_ray_tracing; SPV_KHR_ray_query",
        "An acceleration structure that is taken from an array is no operand of OpPhi or OpSelect.";
    pedantic MOVED = "ray-tracing/acceleration-structure-use", "SPV_KHR_ray_tracing; SPV_KHR_ray_query",
        "An acceleration structure that is taken from an array is used in the same block, and is not passed, returned or \
         put into a composite.",
        evidence Evidence::compiler("glslang writes it where a later argument of `traceRayEXT` has a `?:`.");
    error FLAGS = "ray-tracing/conflicting-flags", "SPV_KHR_ray_tracing; SPV_KHR_ray_query",
        "Outside Vulkan too, a ray has at most one flag on opacity, does not skip triangles and cull them or cull both \
         faces, and does not skip both triangles and boxes.";
    error INTERSECTION = "ray-query/unknown-intersection", "SPV_KHR_ray_query",
        "The Intersection of a ray query instruction is 0, the candidate, or 1, the committed one.";
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_structures],
    capabilities: &[Capability::RayTracingKHR, Capability::RayQueryKHR],
    ..Topic::of(RULES)
};

/// Groups of flags of which a ray has at most one.
pub(crate) const EXCLUSIVE_FLAGS: [F; 3] = [
    F::SkipTrianglesKHR.with(F::SkipAABBsKHR),
    F::SkipTrianglesKHR.with(F::CullBackFacingTrianglesKHR).with(F::CullFrontFacingTrianglesKHR),
    F::OpaqueKHR.with(F::NoOpaqueKHR).with(F::CullOpaqueKHR).with(F::CullNoOpaqueKHR),
];

/// Vulkan has a rule of its own, with an id for each instruction and group.
pub(super) fn check_exclusive_flags(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, flags: F) {
    if let Some(group) =
        EXCLUSIVE_FLAGS.into_iter().find(|group| (flags & *group).0.count_ones() > 1 && !cx.is_vulkan())
    {
        report!(cx, FLAGS, inst, "a ray can have only one of the flags {}", flags & group).arg(arg);
    }
}

pub(super) fn check_intersection(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(value @ 2..) = cx.constant(inst.id(1)) {
        report!(cx, INTERSECTION, inst, "the Intersection of {inst} must be 0 or 1, but it is {value}").arg(1);
    }
}

fn check_structures(cx: &Cx<'_>) {
    let is_structure = |ty: Ty<'_>| ty.op() == Op::TypeAccelerationStructureKHR;
    if cx.option(Options::BEFORE_HLSL_LEGALIZATION) || !cx.types().any(|ty| ty.is_array() && is_structure(ty.inner())) {
        return;
    }
    let is_element = |inst: &Inst<'_>| {
        is_structure(cx.result_type(*inst))
            && (inst.op == Op::CompositeExtract || inst.op == Op::Load && Chain::of(cx.op_of(inst.id(0))).is_some())
    };
    for def in cx.functions.iter().flat_map(|function| cx.body(function)).filter(is_element) {
        let id = def.result();
        let is_code = |user: &Inst<'_>| cx.function_at(*user).is_some() && user.op != Op::ExtInst;
        for user in cx.users_of(id).filter(is_code) {
            let rule = match user.op {
                Op::Phi | Op::Select => &CHOSEN,
                Op::FunctionCall | Op::ReturnValue | Op::CompositeConstruct | Op::CompositeInsert => &MOVED,
                _ if cx.block_at(user) == cx.block_of(id) => continue,
                _ => {
                    report!(cx, MOVED, user, "{user} uses {id}, which is taken from its array in another block")
                        .declaration(cx, id);
                    continue;
                }
            };
            report!(cx, *rule, user, "{id} is an acceleration structure from an array, so {user} cannot take it")
                .declaration(cx, id);
        }
    }
}
