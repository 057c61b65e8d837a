//! QCOM image processing: weighted sampling, box filters and block matching.

use Decoration as D;
use spvcheck_engine::operands::uniformity::expect_uniform;
use spvcheck_module::images::{BLOCK_MATCHES, Operation, PROCESSING, WINDOWS_AND_GATHERS};
use spvcheck_module::uniformity::Group;

use super::special_accesses::expect_image;
use crate::prelude::*;

rules! {
    error SOURCE = "image-processing/not-loaded", "SPV_QCOM_image_processing",
        "A weight or block-matching image, and a window match's sampler, is loaded straight from its variable.";
    error UNDECORATED = "image-processing/missing-decoration", "SPV_QCOM_image_processing, SPV_QCOM_image_processing2",
        "The variable behind a weight image, a block-matching image or a window match's sampler is decorated as such.", vuids [6981, 6984, 9221];
    error OTHER_USE = "image-processing/ordinary-use", "SPV_QCOM_image_processing",
        "An image that is decorated for image processing is used by no other image instruction.";
    error TYPE = "image-processing/operand-type", "SPV_QCOM_image_processing, SPV_QCOM_image_processing2",
        "Image processing takes sampled images, with float vectors for filtering and pairs of integers for block \
         matching.";
    error IMAGE_TYPE = "image-processing/image-type", "Vulkan, Runtime SPIR-V Validation",
        "Weights are a sampled 2D array image, and block matching compares sampled 2D images that are no arrays. None \
         has depth or several samples.", vuids [6980, 6983, 9220], lenient [SEPARABLE_WEIGHTS];
    error PAIR_TYPE = "image-processing/pair-type", "SPV_QCOM_image_processing, SPV_QCOM_image_processing2",
        "The coordinates and sizes of image processing have two components, which for block matching are unsigned.";
    error SAMPLER = "image-processing/ordinary-sampler-use", "SPV_QCOM_image_processing2",
        "A sampler that is decorated for block matching is used for nothing else.";
}

const SAMPLED: Pattern = declared_by(Op::TypeSampledImage);
const PAIR: Pattern = INT.vector_of(&[2]);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::ImageSampleWeightedQCOM], sig(ANY, &[SAMPLED, FLOAT.vector(), SAMPLED])),
            (&[Op::ImageBoxFilterQCOM], sig(ANY, &[SAMPLED, FLOAT.vector(), FLOAT.vector()])),
            (BLOCK_MATCHES, sig(ANY, &[SAMPLED, PAIR, SAMPLED, PAIR, PAIR])),
        ],
    }],
    handlers: &[
        (PROCESSING, sources),
        (&[Op::ImageSampleWeightedQCOM], |cx, inst| check_processing(cx, inst, &[1], FLOAT)),
        (&[Op::ImageBoxFilterQCOM], |cx, inst| check_processing(cx, inst, &[1, 2], FLOAT)),
        (BLOCK_MATCHES, |cx, inst| check_processing(cx, inst, &[1, 3, 4], UINT)),
    ],
    module: &[ordinary_uses, check_sampler_uses],
    extensions: &[Extension::SPV_QCOM_image_processing, Extension::SPV_QCOM_image_processing2],
    ..Topic::of(RULES)
};

pub(super) static VULKAN_TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[
        (&[Op::ImageSampleWeightedQCOM], |cx, inst| check_images(cx, inst, &[2], true, 6980)),
        (&[Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM], |cx, inst| {
            check_images(cx, inst, &[0, 2], false, 6983)
        }),
        (WINDOWS_AND_GATHERS, |cx, inst| check_images(cx, inst, &[0, 2], false, 9220)),
        (&[Op::ImageSampleWeightedQCOM], |cx, inst| expect_uniform(cx, inst, &[0, 2], quad(cx, inst), 6979)),
        (&[Op::ImageBoxFilterQCOM], |cx, inst| expect_uniform(cx, inst, &[0, 2], Group::All, 6990)),
        (&[Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM], |cx, inst| {
            expect_uniform(cx, inst, &[0, 2, 4], quad(cx, inst), 6982)
        }),
        (WINDOWS_AND_GATHERS, |cx, inst| expect_uniform(cx, inst, &[0, 2, 4], quad(cx, inst), 9219)),
    ],
    ..Topic::of(&[])
};

const MARKS: &[Decoration] = &[D::WeightTextureQCOM, D::BlockMatchTextureQCOM, D::BlockMatchSamplerQCOM];

/// Which operand of `OpSampledImage` a decoration is about.
fn part_of(decoration: Decoration) -> usize {
    usize::from(decoration == D::BlockMatchSamplerQCOM)
}

/// The instruction that gives the image (`part` 0) or sampler (1) within the handle `id`.
fn origin<'c>(cx: &Cx<'c>, id: Id, part: usize) -> Inst<'c> {
    let def = cx.def(id);
    if def.op == Op::SampledImage { cx.def(def.id(part)) } else { def }
}

fn sources(cx: &Cx<'_>, inst: Inst<'_>) {
    let (args, decorations): (&[usize], &[Decoration]) = match inst.op {
        Op::ImageBoxFilterQCOM => return,
        Op::ImageSampleWeightedQCOM => (&[2], &[D::WeightTextureQCOM]),
        Op::ImageBlockMatchWindowSSDQCOM | Op::ImageBlockMatchWindowSADQCOM => {
            (&[0, 2], &[D::BlockMatchTextureQCOM, D::BlockMatchSamplerQCOM])
        }
        _ => (&[0, 2], &[D::BlockMatchTextureQCOM]),
    };
    // The two operands often share a sampler, so each decoration is reported once.
    for &decoration in decorations {
        for &arg in args {
            if !is_marked(cx, inst, arg, decoration) {
                break;
            }
        }
    }
}

/// Whether argument `arg` comes from a variable with `decoration`, after a report if not.
fn is_marked(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, decoration: Decoration) -> bool {
    let (id, name) = (inst.id(arg), inst.arg_name(arg));
    let load = origin(cx, id, part_of(decoration));
    if load.op != Op::Load {
        report!(cx, SOURCE, inst, "{name} of {inst} must be loaded from a variable, but it comes from {load}")
            .arg(arg)
            .related(load, "it comes from here");
    } else if !cx.decorations(load.id(0)).has(decoration) {
        let variable = load.id(0);
        report!(cx, UNDECORATED, inst, "{name} of {inst} comes from {variable}, which is not decorated {decoration}")
            .arg(arg)
            .vuid(match inst.op {
                _ if decoration == D::BlockMatchSamplerQCOM => 0,
                Op::ImageSampleWeightedQCOM => 6981,
                Op::ImageBlockMatchSSDQCOM | Op::ImageBlockMatchSADQCOM => 6984,
                _ => 9221,
            })
            .related(load, "it is loaded here")
            .definition(cx, id);
    } else {
        return true;
    }
    false
}

fn ordinary_uses(cx: &Cx<'_>) {
    for &IdUse { id, offset } in &cx.notable_uses {
        let user = cx.inst_at(offset);
        let is_query = (Op::ImageQueryFormat.0..=Op::ImageQuerySamples.0).contains(&user.op.0);
        if Operation::of(user.op).is_none() && !is_query && user.op != Op::Image {
            continue;
        }
        let load = origin(cx, id, 0);
        if load.op == Op::Load
            && let Some(mark) = MARKS.iter().find_map(|kind| cx.decorations(load.id(0)).get(*kind))
        {
            report!(cx, OTHER_USE, user, "{user} cannot use {}, which is decorated {}", mark.target, mark.kind)
                .arg(0)
                .related(mark, "decorated here");
        }
    }
}

const SEPARABLE_WEIGHTS: Leniency = Leniency::at(
    Evidence::compiler("glslang writes it for `textureWeightedQCOM` with the `sampler1DArray` of a separable filter."),
    "weights of Dim 1D",
    |module, _, inst| {
        inst.op == Op::ImageSampleWeightedQCOM
            && ImageType::of(module.arg_type(inst, 2)).is_some_and(|image| image.dim == Dim::Dim1D)
    },
);

fn check_images(cx: &Cx<'_>, inst: Inst<'_>, args: &[usize], is_arrayed: bool, vuid: u32) {
    for &arg in args {
        let Some(image) = ImageType::of(cx.arg_type(inst, arg)) else { continue };
        if (image.dim, image.depth, image.is_arrayed, image.is_multisampled, image.sampled)
            != (Dim::Dim2D, 0, is_arrayed, false, 1)
        {
            let (name, arrayed, ty) = (inst.arg_name(arg), u8::from(is_arrayed), image.ty);
            report!(
                cx,
                IMAGE_TYPE,
                inst,
                "{name} of {inst} must have Dim 2D, Depth 0, Arrayed {arrayed}, MS 0 and Sampled 1, but it is {ty}"
            )
            .arg(arg)
            .vuid(vuid)
            .related(ty, "the type is declared here");
        }
    }
}

fn quad(cx: &Cx<'_>, inst: Inst<'_>) -> Group {
    Group::quad_in(cx.stages_at(inst))
}

fn check_processing(cx: &Cx<'_>, inst: Inst<'_>, pairs: &[usize], component: Pattern) {
    pairs.iter().find(|arg| cx.expect(inst, **arg, component.vector_of(&[2]), &PAIR_TYPE).is_recorded());
    let single_sampled = |arg| expect_image(cx, inst, arg, "single-sampled images", |image| !image.is_multisampled);
    single_sampled(0);
    single_sampled(2);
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
