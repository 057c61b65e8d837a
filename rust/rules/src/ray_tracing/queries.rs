//! Ray queries.

use super::signatures::*;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "ray-query/result-type", "SPV_KHR_ray_query",
        "What is read from a ray query has the type that the extension gives that property.";
    error OPERAND_TYPE = "ray-query/operand-type", "SPV_KHR_ray_query",
        "A ray query is passed by pointer, and its ray is described by 32-bit integers, floats and vectors \
        of three floats.";
    error POINTER_SOURCE = "ray-query/pointer-source", "SPV_KHR_ray_query",
        "The pointer to a ray query is a variable, a function parameter, or an access chain into one.";
    error INTERSECTION = "ray-query/intersection-not-constant", "SPV_KHR_ray_query",
        "A constant chooses between the candidate and the committed intersection.";
    error UNKNOWN_INTERSECTION = "ray-query/unknown-intersection", "SPV_KHR_ray_query",
        "The Intersection of a ray query instruction is 0, the candidate, or 1, the committed one.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: ray_signatures! { check;
        RayQueryInitializeKHR in ANYWHERE => NOTHING, [QUERY, SCENE, FLAGS, I32, VEC3, F32, VEC3, F32];
        RayQueryTerminateKHR | RayQueryConfirmIntersectionKHR | RayQueryGenerateIntersectionKHR
            in ANYWHERE => NOTHING, [QUERY, F32];
        RayQueryProceedKHR | RayQueryGetIntersectionCandidateAABBOpaqueKHR | RayQueryGetIntersectionFrontFaceKHR
            | RayQueryIsSphereHitNV | RayQueryIsLSSHitNV
            in ANYWHERE => BOOLEAN, [QUERY, I32];
        RayQueryGetRayFlagsKHR | RayQueryGetIntersectionTypeKHR | RayQueryGetIntersectionInstanceCustomIndexKHR
            | RayQueryGetIntersectionInstanceIdKHR | RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
            | RayQueryGetIntersectionGeometryIndexKHR | RayQueryGetIntersectionPrimitiveIndexKHR
            | RayQueryGetIntersectionClusterIdNV
            in ANYWHERE => I32, [QUERY, I32];
        RayQueryGetRayTMinKHR | RayQueryGetIntersectionTKHR | RayQueryGetIntersectionSphereRadiusNV
            | RayQueryGetIntersectionLSSHitValueNV
            in ANYWHERE => F32, [QUERY, I32];
        RayQueryGetWorldRayDirectionKHR | RayQueryGetWorldRayOriginKHR | RayQueryGetIntersectionObjectRayDirectionKHR
            | RayQueryGetIntersectionObjectRayOriginKHR | RayQueryGetIntersectionSpherePositionNV
            in ANYWHERE => VEC3, [QUERY, I32];
        RayQueryGetIntersectionBarycentricsKHR in ANYWHERE => VEC2, [QUERY, I32];
        RayQueryGetIntersectionObjectToWorldKHR | RayQueryGetIntersectionWorldToObjectKHR
            in ANYWHERE => TRANSFORM, [QUERY, I32];
        RayQueryGetIntersectionTriangleVertexPositionsKHR in ANYWHERE => TRIANGLE, [QUERY, I32];
        RayQueryGetIntersectionLSSPositionsNV in ANYWHERE => END_POINTS, [QUERY, I32];
        RayQueryGetIntersectionLSSRadiiNV in ANYWHERE => END_RADII, [QUERY, I32];
    },
    ..Topic::of(RULES)
};

fn check(cx: &Cx, inst: Inst, signature: &RaySignature) {
    const SOURCES: &[Op] = &[Op::Variable, Op::FunctionParameter, Op::AccessChain, Op::InBoundsAccessChain];
    let (query, source) = (inst.id(0), cx.op_of(inst.id(0)));
    if !SOURCES.contains(&source) && cx.type_of(query).pointee().op() == Op::TypeRayQueryKHR {
        report!(
            cx,
            POINTER_SOURCE,
            inst,
            "the ray query of {inst} must come from {}, but {query} comes from {source}",
            OneOf(SOURCES)
        )
        .arg(0)
        .definition(cx, query);
    }
    if cx.result_type(inst).exists() && cx.arg_type(inst, 1).is_int32() {
        cx.expect(inst, 1, ANY.constant(), &INTERSECTION);

        if let Some(value @ 2..) = cx.constant(inst.id(1)) {
            report!(cx, UNKNOWN_INTERSECTION, inst, "the Intersection of {inst} must be 0 or 1, but it is {value}")
                .arg(1);
        }
    }
    signature.check_types(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
}
