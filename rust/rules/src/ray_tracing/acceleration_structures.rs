//! Where an acceleration structure that is taken from an array can go.

use crate::prelude::*;

rules! {
    error CHOSEN = "ray-tracing/chosen-acceleration-structure", "SPV_KHR_ray_tracing; SPV_KHR_ray_query",
        "An acceleration structure that is taken from an array is no operand of OpPhi or OpSelect.";
    pedantic MOVED = "ray-tracing/acceleration-structure-use", "SPV_KHR_ray_tracing; SPV_KHR_ray_query",
        "An acceleration structure that is taken from an array is used in the same block, and is not passed, returned or \
         put into a composite.",
        evidence Evidence::compiler("glslang writes it where a later argument of `traceRayEXT` has a `?:`.");
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_structures],
    capabilities: &[Capability::RayTracingKHR, Capability::RayQueryKHR],
    ..Topic::of(RULES)
};

fn check_structures(cx: &Cx<'_>) {
    let is_structure = |ty: Ty<'_>| ty.op() == Op::TypeAccelerationStructureKHR;
    if cx.option(Options::BEFORE_HLSL_LEGALIZATION) || !cx.types().any(|ty| ty.is_array() && is_structure(ty.inner())) {
        return;
    }
    let is_element = |inst: &Inst<'_>| {
        is_structure(cx.result_type(*inst))
            && (inst.op == Op::CompositeExtract || inst.op == Op::Load && Chain::of(cx.op_of(inst.id(0))).is_some())
    };
    for def in cx.code().filter(is_element) {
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
