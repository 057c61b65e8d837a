//! The images, sizes and results of vendors' image instructions, beyond the kinds of their types.

use crate::prelude::*;

rules! {
    lint HANDLE = "image/handle-width", "SPV_NV_bindless_texture",
        "A handle should be unsigned, and as wide as OpSamplerImageAddressingModeNV says.";
    error FOOTPRINT = "image/footprint", "SPV_NV_shader_image_footprint",
        "A footprint is a struct of a Boolean, three unsigned vectors and two unsigned scalars. It is asked of a plain 2D \
         or 3D image, with a granularity that the image has and a constant Coarse.",
        lenient [PASSED_COARSE];
    error IMAGE = "image/vendor-image-type", "SPV_AMD_shader_fragment_mask; SPV_QCOM_image_processing, 2 and 3; SPV_INTEL_subgroups",
        "Fragments are fetched from multisampled 2D images or subpass data, and image processing takes single-sampled \
         images. A fetch or gather gives the image's Sampled Type, and a block transfer takes an image without a sampler.";
    error PAIR = "image-processing/pair-type", "SPV_QCOM_image_processing, SPV_QCOM_image_processing2",
        "The coordinates and sizes of image processing have two components, which for block matching are unsigned.";
    error SAMPLER = "image-processing/ordinary-sampler-use", "SPV_QCOM_image_processing2",
        "A sampler that is decorated for block matching is used for nothing else.";
}

const PASSED_COARSE: Leniency = Leniency::at(
    Evidence::compiler("Slang writes it for every footprint query that it does not inline."),
    "A Coarse that is a function's parameter",
    |module, _, inst| module.op_of(inst.id(3)) == Op::FunctionParameter,
);

#[rustfmt::skip]
const BLOCK_MATCHES: &[Op] = &[
    Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM, Op::ImageBlockMatchWindowSSDQCOM,
    Op::ImageBlockMatchWindowSADQCOM, Op::ImageBlockMatchGatherSSDQCOM, Op::ImageBlockMatchGatherSADQCOM,
];

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ConvertUToImageNV, Op::ConvertUToSamplerNV, Op::ConvertUToSampledImageNV], |cx, inst| {
            check_handle(cx, inst, cx.arg_type(inst, 0))
        }),
        (&[Op::ConvertImageToUNV, Op::ConvertSamplerToUNV, Op::ConvertSampledImageToUNV], |cx, inst| {
            check_handle(cx, inst, cx.result_type(inst))
        }),
        (&[Op::ImageSampleFootprintNV], check_footprint),
        (&[Op::FragmentMaskFetchAMD, Op::FragmentFetchAMD], check_fragment_fetch),
        (&[Op::ImageGatherQCOM], check_sampled_type),
        (&[Op::ImageSampleWeightedQCOM], |cx, inst| check_processing(cx, inst, &[1], FLOAT)),
        (&[Op::ImageBoxFilterQCOM], |cx, inst| check_processing(cx, inst, &[1, 2], FLOAT)),
        (BLOCK_MATCHES, |cx, inst| check_processing(cx, inst, &[1, 3, 4], UINT)),
        (
            &[
                Op::SubgroupImageBlockReadINTEL,
                Op::SubgroupImageBlockWriteINTEL,
                Op::SubgroupImageMediaBlockReadINTEL,
                Op::SubgroupImageMediaBlockWriteINTEL,
            ],
            |cx, inst| expect_image(cx, inst, 0, "an image with Sampled 0 or 2", |image| image.arg(SAMPLED) != 1),
        ),
    ],
    module: &[check_sampler_uses],
    capabilities: &[Capability::TextureBlockMatch2QCOM],
    ..Topic::of(RULES)
};

// The arguments of `OpTypeImage`.
const DIM: usize = 1;
const ARRAYED: usize = 3;
const MULTISAMPLED: usize = 4;
const SAMPLED: usize = 5;

/// The image type of argument `arg`, bare or with a sampler. Any other type is reported by a signature.
fn image_of<'c>(cx: &'c Cx<'_>, inst: Inst<'_>, arg: usize) -> Option<Ty<'c>> {
    let ty = cx.arg_type(inst, arg);
    Some(if ty.op() == Op::TypeSampledImage { ty.inner() } else { ty }).filter(|ty| ty.op() == Op::TypeImage)
}

fn expect_image(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, wanted: &str, fits: fn(Inst<'_>) -> bool) -> Checked {
    if let Some(image) = image_of(cx, inst, arg).filter(|image| !fits(image.def())) {
        report!(cx, IMAGE, inst, "{inst} takes {wanted}, but {} has {image}", inst.id(arg))
            .arg(arg)
            .related(image, "the image type is declared here");
    }
    Ok(())
}

fn check_sampled_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let result = cx.result_type(inst);
    if let Some(wanted) = image_of(cx, inst, 0).map(Ty::inner).filter(|ty| !ty.is_void() && *ty != result.scalar()) {
        report!(cx, IMAGE, inst, "the image holds {wanted}, but the Result Type of {inst} is {result}").result_type();
    }
    Ok(())
}

fn check_fragment_fetch(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    expect_image(cx, inst, 0, "a multisampled 2D or SubpassData image", |image| {
        image.arg(MULTISAMPLED) == 1 && matches!(Dim(image.arg(DIM)), Dim::Dim2D | Dim::SubpassData)
    })?;
    if inst.op == Op::FragmentFetchAMD {
        return check_sampled_type(cx, inst);
    }
    cx.expect_result(inst, UINT32, &IMAGE);
    Ok(())
}

fn check_processing(cx: &Cx<'_>, inst: Inst<'_>, pairs: &[usize], component: Pattern) -> Checked {
    pairs.iter().find(|arg| cx.expect(inst, **arg, component.vector_of(&[2]), &PAIR).is_recorded());
    let single_sampled =
        |arg| expect_image(cx, inst, arg, "single-sampled images", |image| image.arg(MULTISAMPLED) == 0);
    single_sampled(0).and(single_sampled(2))
}

struct HandleWidth(Option<u32>);

fn check_handle(cx: &Cx<'_>, inst: Inst<'_>, ty: Ty<'_>) -> Checked {
    let find = || {
        let mut all = cx.instructions_from(spvcheck_binary::HEADER_WORDS as u32);
        HandleWidth(all.find(|inst| inst.op == Op::SamplerImageAddressingModeNV).map(|inst| inst.arg(0)))
    };
    if let Some(width @ (32 | 64)) = cx.memo(find).0
        && (ty.is_signed() || ty.lanes().saturating_mul(ty.width()) != width)
    {
        report!(cx, HANDLE, inst, "handles are {width} unsigned bits in this module, but {inst} has {ty}");
    }
    Ok(())
}

fn check_footprint(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    /// A bit for each granularity that 2D and 3D images have.
    const GRANULARITIES: [u64; 2] = [0b1111_1000_1111_1110, 0b0111_1100_0000_1010];
    let Some(image) = image_of(cx, inst, 0) else { return Ok(()) };
    let (dim, result, lanes) = (Dim(image.def().arg(DIM)), cx.result_type(inst), cx.arg_type(inst, 1).lanes());
    if !matches!(dim, Dim::Dim2D | Dim::Dim3D) || image.def().arg(ARRAYED) != 0 || image.def().arg(MULTISAMPLED) != 0 {
        report!(cx, FOOTPRINT, inst, "{inst} takes a single-sampled 2D or 3D image without layers, not {image}").arg(0);
        return Ok(());
    }
    cx.expect(inst, 1, FLOAT.vector(), &FOOTPRINT);
    cx.expect(inst, 3, ANY.constant(), &FOOTPRINT);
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
    Ok(())
}

fn check_sampler_uses(cx: &Cx<'_>) {
    for &IdUse { id, offset } in &cx.notable_uses {
        let (user, combined) = (cx.inst_at(offset), cx.def(id));
        let sampler = cx.def(combined.id(1));
        if combined.op == Op::SampledImage
            && sampler.op == Op::Load
            && user.op.class() == Some(Class::Image)
            && !BLOCK_MATCHES.contains(&user.op)
            && let Some(mark) = cx.decorations(sampler.id(0)).get(Decoration::BlockMatchSamplerQCOM)
        {
            report!(cx, SAMPLER, user, "{user} cannot use {}, which is decorated {}", mark.target, mark.kind)
                .related(mark, "decorated here");
        }
    }
}
