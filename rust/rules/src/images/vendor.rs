//! Vendors' image instructions: bindless handles, footprints, fragment masks and extended gathers.

use super::image::Image;
use crate::prelude::*;

rules! {
    error TYPE = "image/vendor-operand-type",
        "SPV_NV_bindless_texture, SPV_NV_shader_image_footprint, SPV_AMD_shader_fragment_mask, \
         SPV_QCOM_image_processing3",
        "The result and operands of a vendor's image instruction have the types that its extension gives them.";
    error GATHER = "image/extended-gather", "SPV_QCOM_image_processing3",
        "OpImageGatherQCOM takes a single-sampled 2D or Rect image, a mode whose capability is declared and, under \
         Vulkan, a constant component.", vuids [4664];
}

const IMAGE: Pattern = declared_by(Op::TypeImage);
const SAMPLER: Pattern = declared_by(Op::TypeSampler);
const SAMPLED: Pattern = declared_by(Op::TypeSampledImage);
const HANDLE: Pattern = INT.or_vector().widths(&[32, 64]).lanes(&[2]);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::ConvertUToImageNV], sig(IMAGE, &[HANDLE])),
            (&[Op::ConvertUToSamplerNV], sig(SAMPLER, &[HANDLE])),
            (&[Op::ConvertUToSampledImageNV], sig(SAMPLED, &[HANDLE])),
            (&[Op::ConvertImageToUNV], sig(HANDLE, &[IMAGE])),
            (&[Op::ConvertSamplerToUNV], sig(HANDLE, &[SAMPLER])),
            (&[Op::ConvertSampledImageToUNV], sig(HANDLE, &[SAMPLED])),
            (&[Op::ImageSampleFootprintNV], sig(ANY.forms(Traits::STRUCT), &[SAMPLED, FLOAT.or_vector(), INT, BOOL])),
            (&[Op::FragmentMaskFetchAMD], sig(INT32, &[IMAGE, INT.or_vector()])),
            (&[Op::FragmentFetchAMD], sig(NUMBER.vector_of(&[4]), &[IMAGE, INT.or_vector(), INT])),
            (&[Op::ImageGatherQCOM], sig(NUMBER.vector_of(&[4]), &[SAMPLED, FLOAT.vector(), INT32, INT32.constant()])),
        ],
    }],
    handlers: &[(&[Op::ImageGatherQCOM], extended_gather)],
    ..Topic::of(RULES)
};

fn extended_gather(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let ty = cx.arg_type(inst, 0);
    let image = Image::of(ty.inner());
    if SAMPLED.matches(ty) && (image.is_multisampled || !matches!(image.dim, Dim::Dim2D | Dim::Rect)) {
        image.explain(report!(cx, GATHER, inst, "{inst} takes a single-sampled 2D or Rect image")).vuid(0);
    }
    if cx.is_vulkan() {
        cx.expect(inst, 2, ANY.constant(), &GATHER).vuid(4664);
    }
    if let Some(mode) = cx.constant(inst.id(3)) {
        let needed =
            if mode == 0 { Capability::ImageGatherLinearQCOM } else { Capability::ImageGatherExtendedModesQCOM };
        if !cx.has(needed) {
            report!(cx, GATHER, inst, "gather mode {mode} needs the {needed} capability").arg(3).vuid(0);
        }
    }
    Ok(())
}
