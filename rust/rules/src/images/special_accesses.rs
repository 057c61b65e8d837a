//! Footprints, fragment masks, extended gathers and block transfers.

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
    error FOOTPRINT = "image/footprint", "SPV_NV_shader_image_footprint",
        "A footprint is a struct of a Boolean, three unsigned vectors and two unsigned scalars. It is asked of a 2D \
         or 3D image, with a granularity that the image has and a constant Coarse.",
        lenient [PASSED_COARSE];
    error IMAGE_TYPE = "image/vendor-image-type", "SPV_AMD_shader_fragment_mask; SPV_QCOM_image_processing, 2 and 3; SPV_INTEL_subgroups",
        "Fragments are fetched from multisampled 2D images or subpass data, and image processing takes single-sampled \
         images. A fetch or gather gives the image's Sampled Type, and a block transfer takes an image without a sampler.";
}

pub(super) const IMAGE: Pattern = declared_by(Op::TypeImage);
pub(super) const SAMPLED: Pattern = declared_by(Op::TypeSampledImage);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::ImageSampleFootprintNV], sig(ANY.forms(Traits::STRUCT), &[SAMPLED, FLOAT.or_vector(), INT, BOOL])),
            (&[Op::FragmentMaskFetchAMD], sig(INT32, &[IMAGE, INT.or_vector()])),
            (&[Op::FragmentFetchAMD], sig(NUMBER.vector_of(&[4]), &[IMAGE, INT.or_vector(), INT])),
            (&[Op::ImageGatherQCOM], sig(NUMBER.vector_of(&[4]), &[SAMPLED, FLOAT.vector(), INT32, INT32.constant()])),
        ],
    }],
    handlers: &[
        (&[Op::ImageGatherQCOM], extended_gather),
        (&[Op::ImageSampleFootprintNV], check_footprint),
        (&[Op::FragmentMaskFetchAMD, Op::FragmentFetchAMD], check_fragment_fetch),
        (&[Op::ImageGatherQCOM], check_sampled_type),
        (
            &[
                Op::SubgroupImageBlockReadINTEL,
                Op::SubgroupImageBlockWriteINTEL,
                Op::SubgroupImageMediaBlockReadINTEL,
                Op::SubgroupImageMediaBlockWriteINTEL,
            ],
            |cx, inst| expect_image(cx, inst, 0, "an image with Sampled 0 or 2", |image| image.sampled != 1),
        ),
    ],
    ..Topic::of(RULES)
};

fn extended_gather(cx: &Cx<'_>, inst: Inst<'_>) {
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
}

const PASSED_COARSE: Leniency = Leniency::case(
    Evidence::compiler("Slang writes it for every footprint query that it does not inline."),
    "A Coarse that is a function's parameter",
);

pub(super) fn expect_image(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, wanted: &str, fits: fn(ImageType<'_>) -> bool) {
    if let Some(ImageType { ty: image, .. }) = ImageType::of(cx.arg_type(inst, arg)).filter(|image| !fits(*image)) {
        report!(cx, IMAGE_TYPE, inst, "{inst} takes {wanted}, but {} has {image}", inst.id(arg))
            .arg(arg)
            .related(image, "the image type is declared here");
    }
}

fn check_sampled_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let result = cx.result_type(inst);
    if let Some(wanted) = ImageType::of(cx.arg_type(inst, 0))
        .map(|image| image.ty.inner())
        .filter(|ty| !ty.is_void() && *ty != result.scalar())
    {
        report!(cx, IMAGE_TYPE, inst, "the image holds {wanted}, but the Result Type of {inst} is {result}")
            .result_type();
    }
}

fn check_fragment_fetch(cx: &Cx<'_>, inst: Inst<'_>) {
    expect_image(cx, inst, 0, "a multisampled 2D or SubpassData image", |image| {
        image.is_multisampled && matches!(image.dim, Dim::Dim2D | Dim::SubpassData)
    });
    if inst.op == Op::FragmentFetchAMD {
        return check_sampled_type(cx, inst);
    }
    cx.expect_result(inst, UINT32, &IMAGE_TYPE);
}

fn check_footprint(cx: &Cx<'_>, inst: Inst<'_>) {
    /// A bit for each granularity that 2D and 3D images have.
    const GRANULARITIES: [u64; 2] = [0b1111_1000_1111_1110, 0b0111_1100_0000_1010];
    let Some(image) = ImageType::of(cx.arg_type(inst, 0)) else { return };
    let (dim, result, lanes) = (image.dim, cx.result_type(inst), cx.arg_type(inst, 1).lanes());
    if !matches!(dim, Dim::Dim2D | Dim::Dim3D) || image.is_arrayed || image.is_multisampled {
        report!(cx, FOOTPRINT, inst, "{inst} takes a single-sampled 2D or 3D image without layers, not {}", image.ty)
            .arg(0);
        return;
    }
    cx.expect(inst, 1, FLOAT.vector(), &FOOTPRINT);
    let coarse = inst.id(3);
    if !cx.is_constant(coarse) {
        let source = cx.op_of(coarse);
        let message = text!("operand Coarse of {inst} must be a constant, but {coarse} comes from {source}");
        cx.report_case(&FOOTPRINT, source == Op::FunctionParameter, inst, &message).arg(3).definition(cx, coarse);
    }
    let known = GRANULARITIES[usize::from(dim == Dim::Dim3D)];
    if let Some(granularity) = cx.constant(inst.id(2)).filter(|value| *value >= 16 || known >> value & 1 == 0) {
        report!(cx, FOOTPRINT, inst, "a {dim} image has no granularity {granularity}").arg(2);
    }
    let position = UINT.vector_of(&[lanes]);
    let members = [BOOL, position, position, UINT.vector_of(&[2]), UINT, UINT];
    if result.member_count() != members.len() {
        report!(cx, FOOTPRINT, inst, "a footprint is a struct of 6 members, but the Result Type is {result}")
            .result_type();
    } else if let Some(index) = (0..members.len()).find(|index| !members[*index].matches(result.member(*index))) {
        let (wanted, found) = (members[index], result.member(index));
        report!(cx, FOOTPRINT, inst, "member {index} of a footprint must be {wanted}, but it is {found}").result_type();
    }
}
