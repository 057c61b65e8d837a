//! The instructions of ray tracing pipelines.

use super::signatures::*;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "ray-tracing/result-type", "SPV_KHR_ray_tracing; SPV_NV_displacement_micromap",
        "A ray tracing instruction's result has the type that its extension gives it.";
    error OPERAND_TYPE = "ray-tracing/operand-type", "SPV_KHR_ray_tracing; SPV_NV_ray_tracing, _motion_blur",
        "Rays are described by 32-bit integers, floats and vectors of three floats. \
        A payload or callable data is a variable in a storage class made for it.";
    error STAGE = "ray-tracing/stage", "SPV_KHR_ray_tracing; SPV_NV_ray_tracing, _motion_blur",
        "Each ray tracing instruction belongs to certain stages of the ray tracing pipeline.";
}

const CALLERS: ExecutionModels = TRACERS.union(ExecutionModels::CALLABLE);
/// The extension names only the NV kind of mesh shader, and compilers allow both.
const FETCHERS: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::RAY_GENERATION, ExecutionModels::MESH, ExecutionModels::COMPUTE]);
const CALLABLE_DATA: Slot = Slot::Variable(&[StorageClass::CallableDataKHR, StorageClass::IncomingCallableDataKHR]);
const GRID_POINT: Slot = Slot::Value(INT.vector_of(&[2]));

pub(super) static TOPIC: Topic = Topic {
    handlers: ray_signatures! { check;
        TraceRayKHR in TRACERS => NOTHING, [SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, PAYLOAD];
        TraceRayMotionNV in TRACERS => NOTHING, [SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, F32, PAYLOAD];
        TraceNV in TRACERS => NOTHING, [SCENE, I32, I32, I32, I32, I32, VEC3, F32, VEC3, F32, I32];
        TraceMotionNV in TRACERS => NOTHING, [SCENE, I32, I32, I32, I32, I32, VEC3, F32, VEC3, F32, F32, I32];
        ExecuteCallableKHR in CALLERS => NOTHING, [U32, CALLABLE_DATA];
        ExecuteCallableNV in CALLERS => NOTHING, [I32, I32];
        ReportIntersectionKHR in ExecutionModels::INTERSECTION => BOOLEAN, [F32, U32];
        IgnoreIntersectionKHR | TerminateRayKHR | IgnoreIntersectionNV | TerminateRayNV
            in ExecutionModels::ANY_HIT => NOTHING, [];
        ConvertUToAccelerationStructureKHR in ANYWHERE => SCENE, [Slot::Address];
        FetchMicroTriangleVertexPositionNV in FETCHERS => VEC3, [SCENE, I32, I32, I32, GRID_POINT];
        FetchMicroTriangleVertexBarycentricNV in FETCHERS => VEC2, [SCENE, I32, I32, I32, GRID_POINT];
    },
    ..Topic::of(RULES)
};

fn check(cx: &Cx, inst: Inst, signature: &RaySignature) {
    cx.require_stages(inst, signature.stages, &STAGE, inst);
    signature.check_types(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
}
