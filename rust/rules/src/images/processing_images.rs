//! The images that QCOM image processing takes.

use spvcheck_engine::operands::uniformity::expect_uniform;
use spvcheck_module::resources::ImageType;
use spvcheck_module::uniformity::Group;

use crate::prelude::*;

rules! {
    error IMAGE = "image-processing/image-type", "Vulkan, Runtime SPIR-V Validation",
        "Weights are a sampled 2D array image, and block matching compares sampled 2D images that are no arrays. None \
         has depth or several samples.", vuids [6980, 6983, 9220], lenient [SEPARABLE_WEIGHTS];
}

const SEPARABLE_WEIGHTS: Leniency = Leniency::at(
    Evidence::compiler("glslang writes it for `textureWeightedQCOM` with the `sampler1DArray` of a separable filter."),
    "weights of Dim 1D",
    |module, _, inst| {
        inst.op == Op::ImageSampleWeightedQCOM
            && ImageType::of(module.arg_type(inst, 2)).is_some_and(|image| image.dim == Dim::Dim1D)
    },
);

pub(super) static TOPIC: Topic = Topic {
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
    ..Topic::of(RULES)
};

const WINDOWS_AND_GATHERS: &[Op] = &[
    Op::ImageBlockMatchWindowSSDQCOM,
    Op::ImageBlockMatchWindowSADQCOM,
    Op::ImageBlockMatchGatherSSDQCOM,
    Op::ImageBlockMatchGatherSADQCOM,
];

fn check_images(cx: &Cx<'_>, inst: Inst<'_>, args: &[usize], is_arrayed: bool, vuid: u32) -> Checked {
    for &arg in args {
        let Some(image) = ImageType::of(cx.arg_type(inst, arg)) else { continue };
        if (image.dim, image.depth, image.is_arrayed, image.is_multisampled, image.sampled)
            != (Dim::Dim2D, 0, is_arrayed, false, 1)
        {
            let (name, arrayed, ty) = (inst.arg_name(arg), u8::from(is_arrayed), image.ty);
            report!(
                cx,
                IMAGE,
                inst,
                "{name} of {inst} must have Dim 2D, Depth 0, Arrayed {arrayed}, MS 0 and Sampled 1, but it is {ty}"
            )
            .arg(arg)
            .vuid(vuid)
            .related(ty, "the type is declared here");
        }
    }
    Ok(())
}

fn quad(cx: &Cx<'_>, inst: Inst<'_>) -> Group {
    Group::quad_in(cx.stages_at(inst))
}
