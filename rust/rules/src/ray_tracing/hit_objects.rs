//! Hit objects and invocation reordering, in their NV and EXT forms.

use super::signatures::*;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "hit-object/result-type", "SPV_EXT_ and SPV_NV_shader_invocation_reorder",
        "What is read from a hit object has the type that the extension gives that property.";
    error OPERAND_TYPE = "hit-object/operand-type", "SPV_EXT_ and SPV_NV_shader_invocation_reorder",
        "A hit object is passed by pointer, and described by 32-bit integers, floats and vectors of three floats. \
        A payload or attribute is a variable in a storage class made for it.";
    error STAGE = "hit-object/stage", "SPV_EXT_ and SPV_NV_shader_invocation_reorder",
        "Hit objects are for the stages that trace rays, and only ray generation reorders its invocations.";
    error HINT = "hit-object/hint-without-bits", "SPV_EXT_ and SPV_NV_shader_invocation_reorder",
        "A reordering hint comes with the number of its bits that count.";
}

const NV: Slot = Slot::PointerTo(Op::TypeHitObjectNV);
const EXT: Slot = Slot::PointerTo(Op::TypeHitObjectEXT);
const NV_ATTRIBUTES: Slot = Slot::Variable(&[StorageClass::HitObjectAttributeNV]);
const EXT_ATTRIBUTES: Slot = Slot::Variable(&[StorageClass::HitObjectAttributeEXT]);
const REORDERING: ExecutionModels = ExecutionModels::RAY_GENERATION;

pub(super) static TOPIC: Topic = Topic {
    handlers: ray_signatures! { check;
        ReorderThreadWithHintNV | ReorderThreadWithHintEXT in REORDERING => NOTHING, [I32, I32];

        ReorderThreadWithHitObjectNV in REORDERING => NOTHING, [NV, I32, I32];
        HitObjectTraceRayNV
            in TRACERS => NOTHING, [NV, SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, PAYLOAD];
        HitObjectTraceRayMotionNV
            in TRACERS => NOTHING, [NV, SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, F32, PAYLOAD];
        HitObjectRecordHitNV
            in TRACERS => NOTHING, [NV, SCENE, I32, I32, I32, U32, I32, I32, VEC3, F32, VEC3, F32, NV_ATTRIBUTES];
        HitObjectRecordHitMotionNV
            in TRACERS => NOTHING, [NV, SCENE, I32, I32, I32, U32, I32, I32, VEC3, F32, VEC3, F32, F32, NV_ATTRIBUTES];
        HitObjectRecordHitWithIndexNV
            in TRACERS => NOTHING, [NV, SCENE, I32, I32, I32, U32, U32, VEC3, F32, VEC3, F32, NV_ATTRIBUTES];
        HitObjectRecordHitWithIndexMotionNV
            in TRACERS => NOTHING, [NV, SCENE, I32, I32, I32, U32, U32, VEC3, F32, VEC3, F32, F32, NV_ATTRIBUTES];
        HitObjectRecordMissNV | HitObjectRecordMissMotionNV in TRACERS => NOTHING, [NV, U32, VEC3, F32, VEC3, F32, F32];
        HitObjectRecordEmptyNV | HitObjectExecuteShaderNV in TRACERS => NOTHING, [NV, PAYLOAD];
        HitObjectGetAttributesNV in TRACERS => NOTHING, [NV, NV_ATTRIBUTES];
        HitObjectIsEmptyNV | HitObjectIsHitNV | HitObjectIsMissNV | HitObjectIsSphereHitNV | HitObjectIsLSSHitNV
            in TRACERS => BOOLEAN, [NV];
        HitObjectGetHitKindNV | HitObjectGetPrimitiveIndexNV | HitObjectGetGeometryIndexNV | HitObjectGetInstanceIdNV
            | HitObjectGetInstanceCustomIndexNV | HitObjectGetShaderBindingTableRecordIndexNV | HitObjectGetClusterIdNV
            in TRACERS => I32, [NV];
        HitObjectGetCurrentTimeNV | HitObjectGetRayTMinNV | HitObjectGetRayTMaxNV | HitObjectGetSphereRadiusNV
            in TRACERS => F32, [NV];
        HitObjectGetObjectRayOriginNV | HitObjectGetObjectRayDirectionNV | HitObjectGetWorldRayOriginNV
            | HitObjectGetWorldRayDirectionNV | HitObjectGetSpherePositionNV
            in TRACERS => VEC3, [NV];
        HitObjectGetObjectToWorldNV | HitObjectGetWorldToObjectNV in TRACERS => TRANSFORM, [NV];
        HitObjectGetShaderRecordBufferHandleNV in TRACERS => IVEC2, [NV];
        HitObjectGetLSSPositionsNV in TRACERS => END_POINTS, [NV];
        HitObjectGetLSSRadiiNV in TRACERS => END_RADII, [NV];

        ReorderThreadWithHitObjectEXT in REORDERING => NOTHING, [EXT, I32, I32];
        HitObjectReorderExecuteShaderEXT in REORDERING => NOTHING, [EXT, PAYLOAD, I32, I32];
        HitObjectTraceReorderExecuteEXT
            in REORDERING => NOTHING, [EXT, SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, PAYLOAD, I32, I32];
        HitObjectTraceMotionReorderExecuteEXT in REORDERING
            => NOTHING, [EXT, SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, F32, PAYLOAD, I32, I32];
        HitObjectTraceRayEXT
            in TRACERS => NOTHING, [EXT, SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, PAYLOAD];
        HitObjectTraceRayMotionEXT
            in TRACERS => NOTHING, [EXT, SCENE, FLAGS, I32, I32, I32, I32, VEC3, F32, VEC3, F32, F32, PAYLOAD];
        HitObjectRecordFromQueryEXT in TRACERS => NOTHING, [EXT, QUERY, I32, EXT_ATTRIBUTES, U32];
        HitObjectRecordMissEXT | HitObjectRecordMissMotionEXT
            in TRACERS => NOTHING, [EXT, FLAGS, U32, VEC3, F32, VEC3, F32, F32];
        HitObjectRecordEmptyEXT | HitObjectExecuteShaderEXT in TRACERS => NOTHING, [EXT, PAYLOAD];
        HitObjectSetShaderBindingTableRecordIndexEXT in TRACERS => NOTHING, [EXT, I32];
        HitObjectGetAttributesEXT in TRACERS => NOTHING, [EXT, EXT_ATTRIBUTES];
        HitObjectIsEmptyEXT | HitObjectIsHitEXT | HitObjectIsMissEXT in TRACERS => BOOLEAN, [EXT];
        HitObjectGetHitKindEXT | HitObjectGetPrimitiveIndexEXT | HitObjectGetGeometryIndexEXT
            | HitObjectGetInstanceIdEXT | HitObjectGetInstanceCustomIndexEXT | HitObjectGetRayFlagsEXT
            | HitObjectGetShaderBindingTableRecordIndexEXT
            in TRACERS => I32, [EXT];
        HitObjectGetCurrentTimeEXT | HitObjectGetRayTMinEXT | HitObjectGetRayTMaxEXT in TRACERS => F32, [EXT];
        HitObjectGetObjectRayOriginEXT | HitObjectGetObjectRayDirectionEXT | HitObjectGetWorldRayOriginEXT
            | HitObjectGetWorldRayDirectionEXT
            in TRACERS => VEC3, [EXT];
        HitObjectGetObjectToWorldEXT | HitObjectGetWorldToObjectEXT in TRACERS => TRANSFORM, [EXT];
        HitObjectGetShaderRecordBufferHandleEXT in TRACERS => IVEC2, [EXT];
        HitObjectGetIntersectionTriangleVertexPositionsEXT in TRACERS => TRIANGLE, [EXT];
    },
    ..Topic::of(RULES)
};

fn check(cx: &Cx, inst: Inst, signature: &RaySignature) {
    cx.require_stages(inst, signature.stages, &STAGE, inst);
    // Whatever reorders ends in a hint and its number of bits.
    if signature.stages == REORDERING && inst.arg_count() + 1 == signature.operands.len() {
        report!(cx, HINT, inst, "{inst} takes Hint and Bits together, but it has only Hint").arg(inst.arg_count() - 1);
    }
    signature.check_types(cx, inst, &RESULT_TYPE, &OPERAND_TYPE);
}
