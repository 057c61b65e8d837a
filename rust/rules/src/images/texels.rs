//! The texels, coordinates and mip levels that each environment can access.

use super::types::{EXTENSION, MSAA};
use crate::prelude::*;

rules! {
    error TEXEL = "device/texel-components", "Vulkan, Runtime SPIR-V Validation",
        "A written texel has at least as many components as the image's format.", vuids [7112],
        lenient [THREE_FOR_FOUR];
    error COORDINATE = "opencl/image-coordinate", "OpenCL Environment, Coordinate Format for Reading and Writing Images",
        "A coordinate has exactly one, two or four components, by the image's type.";
    error OPENCL_TEXEL = "opencl/image-texel", "OpenCL Environment, Data Format for Reading and Writing Images",
        "A texel is four 16- or 32-bit floats or four 32-bit integers; that of a depth image is one float.";
    error OPERATION = "opencl/image-operation", "OpenCL Environment, OpenCL Extensions",
        "A multisampled image is never written.";
}

const THREE_FOR_FOUR: Leniency = Leniency::at(
    Evidence::compiler("glslang gives HLSL's `RWTexture2D<float3>` the format Rgba32f, and writes three components.")
        .except_on_devices(),
    "a texel of three components",
    |module, _, inst| module.arg_type(inst, 2).lanes() == 3,
);

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::is_vulkan, handlers: &[(&[Op::ImageWrite], check_texel)], ..Topic::of(RULES) };

pub(super) static OPENCL_TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[
        (&[Op::ImageRead, Op::ImageSampleExplicitLod, Op::ImageWrite], check_opencl_access),
        (&[Op::ImageQuerySizeLod], |cx, inst| check_level(cx, inst, 1)),
    ],
    ..Topic::of(&[])
};

fn check_texel(cx: &Cx<'_>, inst: Inst<'_>) {
    let (format, texel) = (ImageFormat(cx.arg_type(inst, 0).def().arg(6)), cx.arg_type(inst, 2));
    if texel.lanes() >= 4 {
        return;
    }
    let needed = match format.info().map_or("", |info| info.name()) {
        _ if format == ImageFormat::R11fG11fB10f => 3,
        name if name.starts_with("Rgb") => 4,
        name if name.starts_with("Rg") => 2,
        _ => 1,
    };
    if (1..needed).contains(&texel.lanes()) {
        report!(cx, TEXEL, inst, "the format {format} has {needed} components, but {inst} writes {texel}").arg(2);
    }
}

fn check_opencl_access(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(image) = ImageType::of(cx.arg_type(inst, 0)) else { return };
    let (dim, is_write) = (image.dim, inst.op == Op::ImageWrite);
    let lanes = match (dim, image.is_arrayed) {
        (Dim::Dim1D | Dim::Buffer, false) => 1,
        (Dim::Dim1D, true) | (Dim::Dim2D, false) => 2,
        _ => 4,
    };
    let coordinate = cx.arg_type(inst, 1);
    if coordinate.lanes() != lanes {
        report!(
            cx,
            COORDINATE,
            inst,
            "under OpenCL, this image's coordinate has {}, but {} is {coordinate}",
            Count(lanes, "component"),
            inst.id(1)
        )
        .arg(1)
        .related(image.ty, "the image type is declared here");
    }
    check_opencl_texel(cx, inst, if is_write { cx.arg_type(inst, 2) } else { cx.result_type(inst) }, image.depth == 1);
    let mask_arg = 2 + usize::from(is_write);
    let mask = ImageOperands(inst.arg(mask_arg));
    if is_write && dim == Dim::Dim3D {
        cx.need(&EXTENSION, inst, &["cl_khr_3d_image_writes"], "a write to a 3D image").arg(0);
    }
    // Otherwise the image's type is an error already.
    if is_write && image.is_multisampled && cx.settings.considers_extension(MSAA) {
        report!(cx, OPERATION, inst, "under OpenCL, {inst} does not take a multisampled image").arg(0);
    }
    if mask.has(ImageOperands::Lod) {
        check_level(cx, inst, mask_arg + 1);
    }
}

fn check_opencl_texel(cx: &Cx<'_>, inst: Inst<'_>, texel: Ty<'_>, is_depth: bool) {
    const FLOATS: Pattern = FLOAT.widths(&[16, 32]);
    let (fits, wanted) = match is_depth {
        true => (FLOATS.matches(texel), "one 16- or 32-bit float"),
        false => (
            const { FLOATS.vector_of(&[4]) }.matches(texel) || const { INT32.vector_of(&[4]) }.matches(texel),
            "four 16- or 32-bit floats or four 32-bit integers",
        ),
    };
    // SPIR-V has sampling give four components, and compilers take the first for a depth.
    let is_sampled_depth = is_depth && inst.op == Op::ImageSampleExplicitLod && texel.is_float();
    if !fits && !is_sampled_depth {
        report!(cx, OPENCL_TEXEL, inst, "under OpenCL, this image's texel is {wanted}, but {inst} has {texel}");
    }
}

fn check_level(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    let id = inst.id(arg);
    let is_zero = cx.constant(id) == Some(0) || cx.float_constant(id) == Some(0.0);
    if !is_zero && !cx.has(Capability::ImageMipmap) {
        let extension = if inst.op == Op::ImageWrite { "cl_khr_mipmap_image_writes" } else { "cl_khr_mipmap_image" };
        cx.need(&EXTENSION, inst, &[extension], format_args!("{inst} at a level other than the constant 0")).arg(arg);
    }
}
