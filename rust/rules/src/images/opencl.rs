//! Image types, coordinates, texels and mip levels.

use crate::prelude::*;

rules! {
    error TYPE = "opencl/image-shape", "OpenCL Environment, Image-Related Data Types",
        "An image is 1D, 2D, 3D or a buffer, has no format, and holds depth or several samples only if it is 2D.";
    error COORDINATE = "opencl/image-coordinate", "OpenCL Environment, Coordinate Format for Reading and Writing Images",
        "A coordinate has exactly one, two or four components, by the image's type.";
    error TEXEL = "opencl/image-texel", "OpenCL Environment, Data Format for Reading and Writing Images",
        "A texel is four 16- or 32-bit floats or four 32-bit integers; that of a depth image is one float.";
    error EXTENSION = "opencl/image-extension", "OpenCL Environment, OpenCL Extensions",
        "Depth images, multisampled images, writes to 3D images, and mip levels other than 0 each need an extension \
         where the version does not have them.";
    error OPERATION = "opencl/image-operation", "OpenCL Environment, OpenCL Extensions",
        "A multisampled image is never written.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_opencl,
    handlers: &[
        (&[Op::TypeImage], check_type),
        (&[Op::ImageRead, Op::ImageSampleExplicitLod, Op::ImageWrite], check_access),
        (&[Op::ImageQuerySizeLod], |cx, inst| check_level(cx, inst, 1)),
    ],
    ..Topic::of(RULES)
};

const MSAA: &str = "cl_khr_gl_msaa_sharing";

// The arguments of `OpTypeImage`.
const DIM: usize = 1;
const DEPTH: usize = 2;
const ARRAYED: usize = 3;
const MULTISAMPLED: usize = 4;
const FORMAT: usize = 6;

fn check_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let dim = Dim(inst.arg(DIM));
    let (is_flat, is_multisampled) =
        (dim == Dim::Dim2D, inst.arg(MULTISAMPLED) != 0 && cx.settings.considers_extension(MSAA));
    let faults = [
        (!matches!(dim, Dim::Dim1D | Dim::Dim2D | Dim::Dim3D | Dim::Buffer), DIM, "be 1D, 2D, 3D or Buffer"),
        (inst.arg(DEPTH) > u32::from(is_flat), DEPTH, "have Depth 0, or 1 if it is 2D"),
        (is_multisampled && !is_flat, MULTISAMPLED, "be 2D to be multisampled"),
        (ImageFormat(inst.arg(FORMAT)) != ImageFormat::Unknown, FORMAT, "have the format Unknown"),
    ];
    for (_, arg, wanted) in faults.into_iter().filter(|(is_fault, ..)| *is_fault) {
        report!(cx, TYPE, inst, "an OpenCL image must {wanted}").arg(arg);
    }
    if is_flat && inst.arg(DEPTH) == 1 {
        cx.need(&EXTENSION, inst, &["cl_khr_depth_images"], "a depth image").arg(DEPTH);
    }
    if is_flat && is_multisampled {
        cx.need(&EXTENSION, inst, &[MSAA], "a multisampled image").arg(MULTISAMPLED);
    }
    Ok(())
}

fn check_access(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (handle, is_write) = (cx.arg_type(inst, 0), inst.op == Op::ImageWrite);
    let image = if handle.op() == Op::TypeSampledImage { handle.inner() } else { handle }.def();
    if image.op != Op::TypeImage {
        return Ok(());
    }
    let dim = Dim(image.arg(DIM));
    let lanes = match (dim, image.arg(ARRAYED) != 0) {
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
        .related(image, "the image type is declared here");
    }
    check_texel(cx, inst, if is_write { cx.arg_type(inst, 2) } else { cx.result_type(inst) }, image.arg(DEPTH) == 1);
    let mask_arg = 2 + usize::from(is_write);
    let mask = ImageOperands(inst.arg(mask_arg));
    if is_write && dim == Dim::Dim3D {
        cx.need(&EXTENSION, inst, &["cl_khr_3d_image_writes"], "a write to a 3D image").arg(0);
    }
    // Otherwise the image's type is an error already.
    if is_write && image.arg(MULTISAMPLED) != 0 && cx.settings.considers_extension(MSAA) {
        report!(cx, OPERATION, inst, "under OpenCL, {inst} does not take a multisampled image").arg(0);
    }
    if mask.has(ImageOperands::Lod) {
        check_level(cx, inst, mask_arg + 1)?;
    }
    Ok(())
}

fn check_texel(cx: &Cx<'_>, inst: Inst<'_>, texel: Ty<'_>, is_depth: bool) {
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
        report!(cx, TEXEL, inst, "under OpenCL, this image's texel is {wanted}, but {inst} has {texel}");
    }
}

fn check_level(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) -> Checked {
    let id = inst.id(arg);
    let is_zero = cx.constant(id) == Some(0) || cx.float_constant(id) == Some(0.0);
    if !is_zero && !cx.has(Capability::ImageMipmap) {
        let extension = if inst.op == Op::ImageWrite { "cl_khr_mipmap_image_writes" } else { "cl_khr_mipmap_image" };
        cx.need(&EXTENSION, inst, &[extension], format_args!("{inst} at a level other than the constant 0")).arg(arg);
    }
    Ok(())
}
