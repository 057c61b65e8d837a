//! Instructions that ask about an image.

use super::image::{Image, MIPMAPPED, MULTISAMPLED, WITH_SAMPLER, sampling_float};
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "image/query-result", "SPIR-V 3.3.10",
        "A size has an integer for each dimension and one for the layers, a level of detail is two floats, and the \
         other queries give one integer.";
    error LEVEL_TYPE = "image/query-level-type", "SPIR-V OpImageQuerySizeLod",
        "The level to query is a 32-bit integer.";
    error NEEDS_LEVEL = "image/query-needs-level", "SPIR-V OpImageQuerySize",
        "The size of a sampled image that can have mip levels is queried with OpImageQuerySizeLod.";
    error STORAGE_LEVELS = "image/query-storage-levels", "Vulkan, Standalone SPIR-V Validation",
        "Under Vulkan, only an image with Sampled 1 has levels to query.", vuids [4659];
    error MULTISAMPLED_LEVELS = "image/query-multisampled-levels", "SPIR-V OpImageQueryLevels, OpImageQueryLod",
        "A multisampled image has no levels to query.";
}

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &RESULT_TYPE,
        operand: &LEVEL_TYPE,
        table: &[
            (&[Op::ImageQueryFormat, Op::ImageQueryOrder, Op::ImageQueryLevels, Op::ImageQuerySamples], sig(INT, &[])),
            (&[Op::ImageQuerySize], sig(INT.or_vector(), &[])),
            (&[Op::ImageQuerySizeLod], sig(INT.or_vector(), &[ANY, INT32])),
            (&[Op::ImageQueryLod], sig(FLOAT.vector_of(&[2]), &[])),
        ],
    }],
    handlers: &[
        (&[Op::ImageQueryFormat, Op::ImageQueryOrder], guarded!(channels)),
        (&[Op::ImageQuerySize], guarded!(size)),
        (&[Op::ImageQuerySizeLod], guarded!(level_size)),
        (&[Op::ImageQueryLevels], guarded!(level_count)),
        (&[Op::ImageQueryLod], guarded!(level_of_detail)),
        (&[Op::ImageQuerySamples], guarded!(sample_count)),
    ],
    ..Topic::of(RULES)
};

fn channels(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    Image::bare(cx, inst)?.forbid_dim(cx, inst, &[Dim::TileImageDataEXT]);
    Ok(())
}

fn size(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let image = Image::bare(cx, inst)?;
    if image.forbid_dim(cx, inst, &[Dim::SubpassData, Dim::TileImageDataEXT]) {
        size_components(cx, inst, image);
    }
    if image.has_levels() && image.sampled == WITH_SAMPLER {
        image
            .explain(report!(
                cx,
                NEEDS_LEVEL,
                inst,
                "{inst} cannot take a sampled {} image, whose size varies by level",
                image.dim
            ))
            .help("use OpImageQuerySizeLod");
    }
    Ok(())
}

fn level_size(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let image = Image::bare(cx, inst)?;
    // cl_khr_gl_msaa_sharing allows it, and without that the image's type is an error.
    if !cx.is_opencl() {
        image.forbid_multisampling(cx, inst);
    }
    if has_level_dim(cx, inst, image) {
        size_components(cx, inst, image);
    }
    Ok(())
}

fn size_components(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) {
    let needed = if image.dim == Dim::Cube { 2 } else { image.plane_size() } + u32::from(image.is_arrayed);
    let ty = cx.result_type(inst);
    if ty.lanes() != needed && ty.lanes() != 0 {
        let (dim, array, needed) =
            (image.dim, if image.is_arrayed { " array" } else { "" }, Count(needed, "component"));
        image
            .explain(report!(
                cx,
                RESULT_TYPE,
                inst,
                "the size of a {dim}{array} image has {needed}, but the result is {ty}"
            ))
            .result_type();
    }
}

/// Checks what all queries about levels share, and says whether the Dim has them.
fn has_level_dim(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) -> bool {
    if image.sampled != WITH_SAMPLER && cx.is_vulkan() {
        image.explain(report!(
            cx,
            STORAGE_LEVELS,
            inst,
            "under Vulkan, {inst} takes an image with Sampled 1, not {}",
            image.sampled
        ));
    }
    if image.is_multisampled && inst.op != Op::ImageQuerySizeLod {
        image.explain(report!(cx, MULTISAMPLED_LEVELS, inst, "{inst} cannot take a multisampled image"));
    }
    image.expect_dim(cx, inst, MIPMAPPED)
}

fn level_count(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    has_level_dim(cx, inst, Image::bare(cx, inst)?);
    Ok(())
}

fn level_of_detail(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let image = Image::sampled(cx, inst)?;
    if has_level_dim(cx, inst, image) {
        image.expect_coordinate(cx, inst, sampling_float(cx).or_vector(), image.plane_size());
    }
    Ok(())
}

fn sample_count(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let image = Image::bare(cx, inst)?;
    image.expect_dim(cx, inst, &[Dim::Dim2D]);
    if !image.is_multisampled {
        image.explain(report!(cx, MULTISAMPLED, inst, "{inst} takes a multisampled image"));
    }
    Ok(())
}
