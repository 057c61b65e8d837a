//! Video motion estimation (SPV_INTEL_device_side_avc_motion_estimation).

use crate::prelude::*;

rules! {
    error TYPE = "intel/motion-estimation-type", "SPV_INTEL_device_side_avc_motion_estimation",
        "A motion estimation instruction takes and gives the payloads, results, images and integers that its extension lists.";
    error IMAGE = "intel/motion-estimation-image", "SPV_INTEL_device_side_avc_motion_estimation",
        "A VME image is made from a 2D image. It is used in the block that makes it, and not by OpPhi or OpSelect.";
}

pub(crate) static TOPIC: Topic = Topic {
    signatures: &[Signatures { result: &TYPE, operand: &TYPE, table: SIGNATURES }],
    handlers: &[(&[Op::TypeVmeImageINTEL], check_image_type), (&[Op::VmeImageINTEL], check_image_uses)],
    ..Topic::of(RULES)
};

fn check_image_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let image = cx.ty(inst.id(0));
    if image.op() != Op::TypeImage || Dim(image.def().arg(1)) != Dim::Dim2D {
        report!(cx, IMAGE, inst, "{inst} takes a 2D image type, not {image}").arg(0);
    }
}

fn check_image_uses(cx: &Cx<'_>, inst: Inst<'_>) {
    let id = inst.result();
    for user in cx.users_of(id).filter(|user| cx.function_at(*user).is_some() && user.op != Op::ExtInst) {
        if matches!(user.op, Op::Phi | Op::Select) {
            report!(cx, IMAGE, user, "{id} comes from {inst}, so {user} cannot take it").declaration(cx, id);
        } else if cx.block_at(user) != cx.block_of(id) {
            report!(cx, IMAGE, user, "{id} comes from {inst}, but {user} uses it in another block").declaration(cx, id);
        }
    }
}

// The extension is at odds with itself on the payload of the MCE queries, the result of setting a threshold, and the widths
// of partition types and chroma pixels. Those are `ANY` or `INT`, as is what it gives no type.
const INT8: Pattern = INT.bits(8);
const INT16: Pattern = INT.bits(16);
const INT64: Pattern = INT.bits(64);
const PAIR16: Pattern = INT16.vector_of(&[2]);
const PAIR32: Pattern = INT32.vector_of(&[2]);
const MCE_PAYLOAD: Pattern = declared_by(Op::TypeAvcMcePayloadINTEL);
const IME_PAYLOAD: Pattern = declared_by(Op::TypeAvcImePayloadINTEL);
const IME_RESULT: Pattern = declared_by(Op::TypeAvcImeResultINTEL);
const MCE_RESULT: Pattern = declared_by(Op::TypeAvcMceResultINTEL);
const REF_PAYLOAD: Pattern = declared_by(Op::TypeAvcRefPayloadINTEL);
const REF_RESULT: Pattern = declared_by(Op::TypeAvcRefResultINTEL);
const SIC_PAYLOAD: Pattern = declared_by(Op::TypeAvcSicPayloadINTEL);
const SIC_RESULT: Pattern = declared_by(Op::TypeAvcSicResultINTEL);
const VME_IMAGE: Pattern = declared_by(Op::TypeVmeImageINTEL);
const SINGLE_STREAMIN: Pattern = declared_by(Op::TypeAvcImeSingleReferenceStreaminINTEL);
const DUAL_STREAMIN: Pattern = declared_by(Op::TypeAvcImeDualReferenceStreaminINTEL);
const SINGLE_STREAMOUT: Pattern = declared_by(Op::TypeAvcImeResultSingleReferenceStreamoutINTEL);
const DUAL_STREAMOUT: Pattern = declared_by(Op::TypeAvcImeResultDualReferenceStreamoutINTEL);

#[rustfmt::skip]
const SIGNATURES: &[(&[Op], Signature)] = &[
    (&[Op::VmeImageINTEL], sig(VME_IMAGE, &[declared_by(Op::TypeImage), declared_by(Op::TypeSampler)])),
    (
        &[Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL,
          Op::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL,
          Op::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL],
        sig(INT8, &[INT8, INT8]),
    ),
    (
        &[Op::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, Op::SubgroupAvcMceSetInterDirectionPenaltyINTEL,
          Op::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL,
          Op::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL],
        sig(MCE_PAYLOAD, &[INT8, MCE_PAYLOAD]),
    ),
    (&[Op::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL], sig(INT64, &[INT8, INT8])),
    (&[Op::SubgroupAvcMceSetInterShapePenaltyINTEL], sig(MCE_PAYLOAD, &[INT64, MCE_PAYLOAD])),
    (&[Op::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL], sig(INT32, &[INT8, INT8])),
    (&[Op::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL], sig(PAIR32, &[INT8, INT8])),
    (
        &[Op::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL,
          Op::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL,
          Op::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL],
        sig(PAIR32, &[]),
    ),
    (&[Op::SubgroupAvcMceSetMotionVectorCostFunctionINTEL], sig(MCE_PAYLOAD, &[INT64, PAIR32, INT8, MCE_PAYLOAD])),
    (
        &[Op::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL, Op::SubgroupAvcMceGetInterReferenceIdsINTEL],
        sig(INT32, &[]),
    ),
    (
        &[Op::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL, Op::SubgroupAvcMceGetInterMajorShapeINTEL,
          Op::SubgroupAvcMceGetInterMinorShapeINTEL, Op::SubgroupAvcMceGetInterDirectionsINTEL,
          Op::SubgroupAvcMceGetInterMotionVectorCountINTEL],
        sig(INT8, &[]),
    ),
    (&[Op::SubgroupAvcMceSetAcOnlyHaarINTEL], sig(MCE_PAYLOAD, &[MCE_PAYLOAD])),
    (&[Op::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL], sig(MCE_PAYLOAD, &[INT8, INT8, MCE_PAYLOAD])),
    (&[Op::SubgroupAvcMceConvertToImePayloadINTEL], sig(IME_PAYLOAD, &[MCE_PAYLOAD])),
    (&[Op::SubgroupAvcMceConvertToImeResultINTEL], sig(IME_RESULT, &[MCE_RESULT])),
    (&[Op::SubgroupAvcMceConvertToRefPayloadINTEL], sig(REF_PAYLOAD, &[MCE_PAYLOAD])),
    (&[Op::SubgroupAvcMceConvertToRefResultINTEL], sig(REF_RESULT, &[MCE_RESULT])),
    (&[Op::SubgroupAvcMceConvertToSicPayloadINTEL], sig(SIC_PAYLOAD, &[MCE_PAYLOAD])),
    (&[Op::SubgroupAvcMceConvertToSicResultINTEL], sig(SIC_RESULT, &[MCE_RESULT])),
    (&[Op::SubgroupAvcMceGetMotionVectorsINTEL], sig(INT64, &[])),
    (&[Op::SubgroupAvcMceGetInterDistortionsINTEL, Op::SubgroupAvcMceGetBestInterDistortionsINTEL], sig(INT16, &[])),
    (&[Op::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL], sig(INT8, &[INT32, INT32])),
    (&[Op::SubgroupAvcImeInitializeINTEL], sig(IME_PAYLOAD, &[PAIR16, INT8, INT8])),
    (&[Op::SubgroupAvcImeSetSingleReferenceINTEL], sig(IME_PAYLOAD, &[PAIR16, INT8.constant(), IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeSetDualReferenceINTEL], sig(IME_PAYLOAD, &[PAIR16, PAIR16, INT8.constant(), IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeRefWindowSizeINTEL], sig(PAIR16, &[INT8.constant(), INT8])),
    (&[Op::SubgroupAvcImeAdjustRefOffsetINTEL], sig(PAIR16, &[PAIR16, PAIR16, PAIR16, PAIR16])),
    (&[Op::SubgroupAvcImeConvertToMcePayloadINTEL], sig(MCE_PAYLOAD, &[IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeSetMaxMotionVectorCountINTEL], sig(IME_PAYLOAD, &[INT8, IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeSetUnidirectionalMixDisableINTEL], sig(IME_PAYLOAD, &[IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL], sig(ANY, &[INT8, IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeSetWeightedSadINTEL], sig(ANY, &[INT32, IME_PAYLOAD])),
    (&[Op::SubgroupAvcImeEvaluateWithSingleReferenceINTEL], sig(IME_RESULT, &[VME_IMAGE, VME_IMAGE, IME_PAYLOAD])),
    (
        &[Op::SubgroupAvcImeEvaluateWithDualReferenceINTEL],
        sig(IME_RESULT, &[VME_IMAGE, VME_IMAGE, VME_IMAGE, IME_PAYLOAD]),
    ),
    (
        &[Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL],
        sig(IME_RESULT, &[VME_IMAGE, VME_IMAGE, IME_PAYLOAD, SINGLE_STREAMIN]),
    ),
    (
        &[Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL],
        sig(IME_RESULT, &[VME_IMAGE, VME_IMAGE, VME_IMAGE, IME_PAYLOAD, DUAL_STREAMIN]),
    ),
    (
        &[Op::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL],
        sig(SINGLE_STREAMOUT, &[VME_IMAGE, VME_IMAGE, IME_PAYLOAD]),
    ),
    (
        &[Op::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL],
        sig(DUAL_STREAMOUT, &[VME_IMAGE, VME_IMAGE, VME_IMAGE, IME_PAYLOAD]),
    ),
    (
        &[Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL],
        sig(SINGLE_STREAMOUT, &[VME_IMAGE, VME_IMAGE, IME_PAYLOAD, SINGLE_STREAMIN]),
    ),
    (
        &[Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL],
        sig(DUAL_STREAMOUT, &[VME_IMAGE, VME_IMAGE, VME_IMAGE, IME_PAYLOAD, DUAL_STREAMIN]),
    ),
    (&[Op::SubgroupAvcImeConvertToMceResultINTEL], sig(MCE_RESULT, &[IME_RESULT])),
    (&[Op::SubgroupAvcImeGetSingleReferenceStreaminINTEL], sig(SINGLE_STREAMIN, &[SINGLE_STREAMOUT])),
    (&[Op::SubgroupAvcImeGetDualReferenceStreaminINTEL], sig(DUAL_STREAMIN, &[DUAL_STREAMOUT])),
    (&[Op::SubgroupAvcImeStripSingleReferenceStreamoutINTEL], sig(IME_RESULT, &[SINGLE_STREAMOUT])),
    (&[Op::SubgroupAvcImeStripDualReferenceStreamoutINTEL], sig(IME_RESULT, &[DUAL_STREAMOUT])),
    (
        &[Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL],
        sig(INT32, &[SINGLE_STREAMOUT, INT8.constant()]),
    ),
    (
        &[Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL],
        sig(INT16, &[SINGLE_STREAMOUT, INT8.constant()]),
    ),
    (
        &[Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL],
        sig(INT8, &[SINGLE_STREAMOUT, INT8.constant()]),
    ),
    (
        &[Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL],
        sig(INT32, &[DUAL_STREAMOUT, INT8.constant(), INT8.constant()]),
    ),
    (
        &[Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL],
        sig(INT16, &[DUAL_STREAMOUT, INT8.constant(), INT8.constant()]),
    ),
    (
        &[Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL],
        sig(INT8, &[DUAL_STREAMOUT, INT8.constant(), INT8.constant()]),
    ),
    (&[Op::SubgroupAvcImeGetBorderReachedINTEL], sig(INT8, &[INT8.constant(), IME_RESULT])),
    (
        &[Op::SubgroupAvcImeGetTruncatedSearchIndicationINTEL,
          Op::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL],
        sig(INT8, &[IME_RESULT]),
    ),
    (&[Op::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL], sig(INT32, &[IME_RESULT])),
    (&[Op::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL], sig(INT16, &[IME_RESULT])),
    (&[Op::SubgroupAvcFmeInitializeINTEL], sig(REF_PAYLOAD, &[PAIR16, INT64, INT8, INT8, INT8, INT8, INT8])),
    (&[Op::SubgroupAvcBmeInitializeINTEL], sig(REF_PAYLOAD, &[PAIR16, INT64, INT8, INT8, INT8, INT8, INT8, INT8])),
    (&[Op::SubgroupAvcRefConvertToMcePayloadINTEL], sig(MCE_PAYLOAD, &[REF_PAYLOAD])),
    (
        &[Op::SubgroupAvcRefSetBidirectionalMixDisableINTEL, Op::SubgroupAvcRefSetBilinearFilterEnableINTEL],
        sig(REF_PAYLOAD, &[REF_PAYLOAD]),
    ),
    (&[Op::SubgroupAvcRefEvaluateWithSingleReferenceINTEL], sig(REF_RESULT, &[VME_IMAGE, VME_IMAGE, REF_PAYLOAD])),
    (
        &[Op::SubgroupAvcRefEvaluateWithDualReferenceINTEL],
        sig(REF_RESULT, &[VME_IMAGE, VME_IMAGE, VME_IMAGE, REF_PAYLOAD]),
    ),
    (&[Op::SubgroupAvcRefEvaluateWithMultiReferenceINTEL], sig(REF_RESULT, &[VME_IMAGE, INT32, REF_PAYLOAD])),
    (
        &[Op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL],
        sig(REF_RESULT, &[VME_IMAGE, INT32, INT8, REF_PAYLOAD]),
    ),
    (&[Op::SubgroupAvcRefConvertToMceResultINTEL], sig(MCE_RESULT, &[REF_RESULT])),
    (&[Op::SubgroupAvcSicInitializeINTEL], sig(SIC_PAYLOAD, &[PAIR16])),
    (&[Op::SubgroupAvcSicConfigureSkcINTEL], sig(SIC_PAYLOAD, &[INT, INT32, INT64, INT8, INT8])),
    (&[Op::SubgroupAvcSicConfigureIpeLumaINTEL], sig(SIC_PAYLOAD, &[INT8, INT8, INT8, INT8, INT8, INT8, INT8])),
    (
        &[Op::SubgroupAvcSicConfigureIpeLumaChromaINTEL],
        sig(SIC_PAYLOAD, &[INT8, INT8, INT8, INT8, INT8, INT8, INT, INT, INT, INT8]),
    ),
    (&[Op::SubgroupAvcSicGetMotionVectorMaskINTEL], sig(INT32, &[INT, INT8])),
    (&[Op::SubgroupAvcSicConvertToMcePayloadINTEL], sig(MCE_PAYLOAD, &[SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL], sig(SIC_PAYLOAD, &[INT32, SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL], sig(SIC_PAYLOAD, &[ANY, ANY, ANY, SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL], sig(SIC_PAYLOAD, &[ANY, SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicSetBilinearFilterEnableINTEL], sig(SIC_PAYLOAD, &[SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicSetSkcForwardTransformEnableINTEL], sig(SIC_PAYLOAD, &[INT64, SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL], sig(SIC_PAYLOAD, &[INT8, SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicEvaluateIpeINTEL], sig(SIC_RESULT, &[VME_IMAGE, SIC_PAYLOAD])),
    (&[Op::SubgroupAvcSicEvaluateWithSingleReferenceINTEL], sig(SIC_RESULT, &[VME_IMAGE, VME_IMAGE, SIC_PAYLOAD])),
    (
        &[Op::SubgroupAvcSicEvaluateWithDualReferenceINTEL],
        sig(SIC_RESULT, &[VME_IMAGE, VME_IMAGE, VME_IMAGE, SIC_PAYLOAD]),
    ),
    (&[Op::SubgroupAvcSicEvaluateWithMultiReferenceINTEL], sig(SIC_RESULT, &[VME_IMAGE, INT32, SIC_PAYLOAD])),
    (
        &[Op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL],
        sig(SIC_RESULT, &[VME_IMAGE, INT32, INT8, SIC_PAYLOAD]),
    ),
    (&[Op::SubgroupAvcSicConvertToMceResultINTEL], sig(MCE_RESULT, &[SIC_RESULT])),
    (&[Op::SubgroupAvcSicGetIpeLumaShapeINTEL, Op::SubgroupAvcSicGetIpeChromaModeINTEL], sig(INT8, &[SIC_RESULT])),
    (
        &[Op::SubgroupAvcSicGetBestIpeLumaDistortionINTEL, Op::SubgroupAvcSicGetBestIpeChromaDistortionINTEL,
          Op::SubgroupAvcSicGetInterRawSadsINTEL],
        sig(INT16, &[SIC_RESULT]),
    ),
    (
        &[Op::SubgroupAvcSicGetPackedIpeLumaModesINTEL, Op::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL],
        sig(INT64, &[SIC_RESULT]),
    ),
    (&[Op::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL], sig(INT32, &[SIC_RESULT])),
];
