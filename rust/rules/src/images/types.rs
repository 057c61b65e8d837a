//! Declarations of image and sampled image types.

use super::image::{Image, STORAGE, USE_UNKNOWN};
use crate::prelude::*;

rules! {
    error SAMPLED_TYPE = "image/sampled-type", "SPIR-V OpTypeImage",
        "An image's Sampled Type is a numeric scalar or void. Vulkan takes only 32-bit floats and 32- or 64-bit \
         integers, and OpenCL only void.", vuids [4656];
    guard LITERAL = "image/type-literal", "SPIR-V OpTypeImage",
        "Arrayed and MS are 0 or 1; Depth and Sampled are 0, 1 or 2.";
    error ATTACHMENT = "image/attachment-type", "SPIR-V OpTypeImage, SPV_EXT_shader_tile_image",
        "A SubpassData or TileImageDataEXT image has Sampled 2 and an Unknown format. A tile image also has a numeric \
         Sampled Type and neither depth nor layers; under Vulkan, subpass data has no layers.", vuids [6214];
    error CAPABILITY = "image/missing-capability", "SPIR-V 3.2.30",
        "Some kinds of storage image need a capability of their own, as does access to one of Unknown format.";
    error UNKNOWN_USE = "image/unknown-use", "Vulkan, Standalone SPIR-V Validation",
        "Under Vulkan an image type says whether it is sampled (1) or storage (2).", vuids [4657];
    error RECT = "image/rect", "Vulkan, Standalone SPIR-V Validation", "Vulkan has no Rect images.", vuids [9638];
    error FORMAT = "image/format-mismatch", "Vulkan, Image Format and Type Matching",
        "An image's format agrees with its Sampled Type in kind and width, and with each access in signedness.",
        vuids [4965];
    error OPENCL_TYPE = "image/opencl-type", "OpenCL SPIR-V Environment, Image-Related Data Types",
        "An OpenCL image has an access qualifier, MS 0 and Sampled 0, and is arrayed only if 1D or 2D.";
    guard NOT_AN_IMAGE = "image/sampled-image-of-non-image", "SPIR-V OpTypeSampledImage",
        "A sampled image type is built on an image type.";
    error UNSAMPLEABLE = "image/not-sampleable", "SPIR-V OpTypeSampledImage",
        "A sampler cannot be combined with a storage image or an attachment, nor, from SPIR-V 1.6, with a Buffer \
         image.",
        vuids [4657, 6671];
    error OPENGL_SAMPLED_TYPE = "opengl/sampled-type", "ARB_gl_spirv A.spv.4", "An image's Sampled Type is a 32-bit float or integer.";
    error VULKAN_TYPE = "opengl/vulkan-only-type", "ARB_gl_spirv, Overview", "OpenGL has no separate samplers and no input attachments.";
    error NOT_SAMPLED = "opengl/image-not-sampled", "ARB_gl_spirv A.spv.4",
        "OpSampledImage, OpImageQuerySizeLod and OpImageQueryLevels take an image with Sampled 1.";
    error OPENCL_SHAPE = "opencl/image-shape", "OpenCL Environment, Image-Related Data Types",
        "An image is 1D, 2D, 3D or a buffer, has no format, and holds depth or several samples only if it is 2D.";
    error EXTENSION = "opencl/image-extension", "OpenCL Environment, OpenCL Extensions",
        "Depth images, multisampled images, writes to 3D images, and mip levels other than 0 each need an extension \
         where the version does not have them.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::TypeImage], guarded!(image_type)), (&[Op::TypeSampledImage], guarded!(sampled_image_type))],
    ..Topic::of(RULES)
};

pub(super) static OPENGL_TOPIC: Topic = Topic {
    applies: Settings::is_opengl,
    handlers: &[
        (&[Op::TypeImage], check_opengl_type),
        (&[Op::TypeSampler], check_sampler_type),
        (&[Op::SampledImage, Op::ImageQuerySizeLod, Op::ImageQueryLevels], check_is_sampled),
    ],
    ..Topic::of(&[])
};

pub(super) static OPENCL_TOPIC: Topic =
    Topic { applies: Settings::is_opencl, handlers: &[(&[Op::TypeImage], check_opencl_shape)], ..Topic::of(&[]) };

/// What a format's texels are converted to in a shader.
#[derive(Clone, Copy)]
pub(super) struct Converted {
    pub(super) class: Traits,
    width: u32,
}

impl Converted {
    pub(super) fn of(format: ImageFormat) -> Option<Self> {
        let (class, width) = match format {
            ImageFormat::Unknown => return None,
            ImageFormat::R64i => (Traits::SIGNED, 64),
            ImageFormat::R64ui => (Traits::UNSIGNED, 64),
            _ if format < ImageFormat::Rgba32i => (Traits::FLOAT, 32),
            _ if format < ImageFormat::Rgba32ui => (Traits::SIGNED, 32),
            _ => (Traits::UNSIGNED, 32),
        };
        Some(Self { class, width })
    }
}

fn image_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    for (index, most) in [(2, 2), (3, 1), (4, 1), (5, 2)] {
        let value = inst.arg(index);
        if value > most {
            let name = inst.arg_name(index);
            return report!(cx, LITERAL, inst, "{name} of an image type is at most {most}, not {value}")
                .arg(index)
                .stop();
        }
    }
    let image = Image::of(cx.ty(inst.result()));
    if sampled_type(cx, inst, image) && cx.is_vulkan() {
        format(cx, inst, image);
    }
    if matches!(image.dim, Dim::SubpassData | Dim::TileImageDataEXT) {
        attachment(cx, inst, image);
    } else if image.is_multisampled && image.sampled == STORAGE && !cx.has(Capability::StorageImageMultisample) {
        report!(cx, CAPABILITY, inst, "a multisampled storage image needs the StorageImageMultisample capability")
            .arg(4)
            .help("add `OpCapability StorageImageMultisample`");
    }
    if cx.is_vulkan() {
        if image.sampled == USE_UNKNOWN {
            report!(cx, UNKNOWN_USE, inst, "Sampled is 0, but Vulkan needs 1 (sampled) or 2 (storage)")
                .arg(5)
                .poisons();
        }
        if image.dim == Dim::Rect {
            report!(cx, RECT, inst, "Vulkan does not take images of Dim Rect").arg(1);
        }
    } else if cx.is_opencl() {
        opencl(cx, inst, image);
    }
    Ok(())
}

/// Whether the Sampled Type is acceptable.
fn sampled_type(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) -> bool {
    let ty = image.ty.inner();
    let (is_allowed, wanted) = if cx.is_vulkan() {
        let is_allowed = FLOAT32.matches(ty) || const { INT.widths(&[32, 64]) }.matches(ty);
        (is_allowed, "a 32-bit float or a 32- or 64-bit integer under Vulkan")
    } else if cx.is_opencl() {
        (ty.is_void(), "void under OpenCL")
    } else {
        (ty.is_void() || NUMBER.matches(ty), "a numeric scalar or void")
    };
    if !is_allowed {
        report!(cx, SAMPLED_TYPE, inst, "an image's Sampled Type must be {wanted}, but it is {ty}").arg(0).poisons();
    }
    is_allowed
}

fn format(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) {
    let (ty, format) = (image.ty.inner(), image.format);
    let Some(Converted { class, width }) = Converted::of(format) else { return };
    let is_float = class == Traits::FLOAT;
    if is_float != ty.is_float() || width != ty.width() {
        let kind = if is_float { "float" } else { "integer" };
        report!(cx, FORMAT, inst, "format {format} needs a {width}-bit {kind} Sampled Type, not {ty}").arg(6).poisons();
    }
}

fn attachment(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) {
    let is_tile = image.dim == Dim::TileImageDataEXT;
    let vuid = if is_tile { 0 } else { 6214 };
    let demands = [
        (is_tile && image.ty.inner().is_void(), 0, "a numeric Sampled Type", 0),
        (is_tile && image.depth != 0, 2, "Depth 0", 0),
        ((is_tile || cx.is_vulkan()) && image.is_arrayed, 3, "Arrayed 0", vuid),
        (image.sampled != STORAGE, 5, "Sampled 2", vuid),
        (image.format != ImageFormat::Unknown, 6, "the format Unknown", 0),
    ];
    for (_, arg, wanted, vuid) in demands.into_iter().filter(|(is_unmet, ..)| *is_unmet) {
        report!(cx, ATTACHMENT, inst, "an image of Dim {} must have {wanted}", image.dim).arg(arg).vuid(vuid).poisons();
    }
}

fn opencl(cx: &Cx<'_>, inst: Inst<'_>, image: Image<'_>) {
    let demands = [
        (image.is_arrayed && !matches!(image.dim, Dim::Dim1D | Dim::Dim2D), 3, "be 1D or 2D to be arrayed"),
        (image.is_multisampled && !cx.settings.considers_extension(MSAA), 4, "have MS 0"),
        (image.sampled != USE_UNKNOWN, 5, "have Sampled 0"),
        (inst.optional_arg(7).is_none(), 6, "have an access qualifier after its format"),
    ];
    for (_, arg, wanted) in demands.into_iter().filter(|(is_unmet, ..)| *is_unmet) {
        report!(cx, OPENCL_TYPE, inst, "an OpenCL image must {wanted}").arg(arg);
    }
}

fn sampled_image_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (id, ty) = (inst.id(0), cx.ty(inst.id(0)));
    if ty.op() != Op::TypeImage {
        return report!(cx, NOT_AN_IMAGE, inst, "{inst} takes an image type, but {id} is an {}", cx.op_of(id))
            .arg(0)
            .stop();
    }
    let image = Image::of(ty);
    if image.sampled == STORAGE || (image.sampled == USE_UNKNOWN && cx.is_vulkan()) {
        let sampled = image.sampled;
        image
            .explain(report!(
                cx,
                UNSAMPLEABLE,
                inst,
                "{ty} has Sampled {sampled}, so it cannot be combined with a sampler"
            ))
            .vuid(if sampled == STORAGE { 4657 } else { 6671 })
            .poisons();
    } else if image.dim == Dim::Buffer && cx.version() >= Version::V1_6 {
        image.explain(report!(
            cx,
            UNSAMPLEABLE,
            inst,
            "from SPIR-V 1.6, a Buffer image cannot be combined with a sampler"
        ));
    }
    Ok(())
}

fn check_opengl_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let sampled = cx.ty(inst.id(0));
    let is_extended = FLOAT.bits(16).matches(sampled) && cx.has(Capability::Float16ImageAMD)
        || INT.bits(64).matches(sampled) && cx.has(Capability::Int64ImageEXT);
    if !NUMBER.bits(32).matches(sampled) && !is_extended {
        report!(
            cx,
            OPENGL_SAMPLED_TYPE,
            inst,
            "the Sampled Type must be a 32-bit float or integer in OpenGL, but it is {sampled}"
        )
        .arg(0);
    }
    if Dim(inst.arg(1)) == Dim::SubpassData {
        report!(cx, VULKAN_TYPE, inst, "OpenGL has no SubpassData images").arg(1);
    }
}

fn check_sampler_type(cx: &Cx<'_>, inst: Inst<'_>) {
    if !cx.has(Capability::BindlessTextureNV) {
        report!(cx, VULKAN_TYPE, inst, "OpenGL has no samplers apart from their images");
    }
}

fn check_is_sampled(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(image) = ImageType::of(cx.arg_type(inst, 0)).filter(|image| image.sampled != 1) {
        report!(
            cx,
            NOT_SAMPLED,
            inst,
            "{inst} takes an image with Sampled 1 in OpenGL, but {} has {}",
            inst.id(0),
            image.sampled
        )
        .arg(0);
    }
}

pub(super) const MSAA: &str = "cl_khr_gl_msaa_sharing";

fn check_opencl_shape(cx: &Cx<'_>, inst: Inst<'_>) {
    let image = Image::of(cx.ty(inst.result()));
    let (is_2d, is_multisampled) =
        (image.dim == Dim::Dim2D, image.is_multisampled && cx.settings.considers_extension(MSAA));
    let demands = [
        (!matches!(image.dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Buffer), 1, "be 1D, 2D, 3D or Buffer"),
        (image.depth > u32::from(is_2d), 2, "have Depth 0, or 1 if it is 2D"),
        (is_multisampled && !is_2d, 4, "be 2D to be multisampled"),
        (image.format != ImageFormat::Unknown, 6, "have the format Unknown"),
    ];
    for (_, arg, wanted) in demands.into_iter().filter(|(is_unmet, ..)| *is_unmet) {
        report!(cx, OPENCL_SHAPE, inst, "an OpenCL image must {wanted}").arg(arg);
    }
    if is_2d && image.depth == 1 {
        cx.need(&EXTENSION, inst, &["cl_khr_depth_images"], "a depth image").arg(2);
    }
    if is_2d && is_multisampled {
        cx.need(&EXTENSION, inst, &[MSAA], "a multisampled image").arg(4);
    }
}
