//! The capabilities that an image type or a level of detail needs, beyond those of its enumerants.

use super::image::{Image, STORAGE};
use crate::prelude::*;

rules! {
    warning TYPE = "image/type-capability", "SPIR-V 3.2.30",
        "Declaring a storage image that is 1D, Rect, Buffer, a cube array or a multisampled array needs a capability, even if \
         nothing accesses it. So do a kernel's images and samplers, and its ReadWrite images.",
        evidence Evidence::KHRONOS_TESTS;
    pedantic CUBE_ARRAY = "image/cube-array-capability", "SPIR-V 3.2.30", "A sampled cube array needs SampledCubeArray.",
        evidence Evidence::compiler("DXC writes it for a `TextureCubeArray`.");
    warning MIPMAP = "image/mipmap-capability", "SPIR-V 3.2.30", "A kernel samples a level of detail other than 0 only with ImageMipmap.",
        evidence Evidence::compiler("llvm-spirv writes it for `read_imagef` with a level of detail.");
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::TypeImage, Op::TypeSampler], check_type)], ..Topic::of(RULES) };

fn is_kernel(cx: &Cx<'_>) -> bool {
    cx.has(Capability::Kernel) && !cx.has(Capability::Shader)
}

/// The capability that a storage image needs for its shape, and what to call that shape.
pub(super) fn storage_capabilities(image: Image<'_>) -> impl Iterator<Item = (&'static str, Capability)> {
    let needs = [
        (image.dim == Dim::Dim1D, "1D", Capability::Image1D),
        (image.dim == Dim::Rect, "Rect", Capability::ImageRect),
        (image.dim == Dim::Buffer, "Buffer", Capability::ImageBuffer),
        (image.dim == Dim::Cube && image.is_arrayed, "Cube array", Capability::ImageCubeArray),
        (image.is_multisampled && image.is_arrayed, "multisampled array", Capability::ImageMSArray),
    ];
    needs.into_iter().filter(|(applies, ..)| *applies).map(|(_, kind, needed)| (kind, needed))
}

fn check_type(cx: &Cx<'_>, inst: Inst<'_>) {
    let needs = |rule: &'static Rule, needed: Capability, what: std::fmt::Arguments<'_>| {
        if !cx.has(needed) {
            report!(cx, *rule, inst, "{what} needs the {needed} capability")
                .help(format_args!("add OpCapability {needed}"));
        }
    };
    if is_kernel(cx) {
        needs(&TYPE, Capability::ImageBasic, format_args!("{inst} in a kernel"));
        if inst.optional_arg(7) == Some(AccessQualifier::ReadWrite.0) {
            needs(&TYPE, Capability::ImageReadWrite, format_args!("a ReadWrite image"));
        }
    } else if inst.op == Op::TypeImage {
        let image = Image::of(cx.ty(inst.result()));
        if image.sampled != STORAGE {
            if image.dim == Dim::Cube && image.is_arrayed {
                needs(&CUBE_ARRAY, Capability::SampledCubeArray, format_args!("a sampled Cube array"));
            }
        } else if image.dim != Dim::SubpassData {
            storage_capabilities(image)
                .for_each(|(kind, needed)| needs(&TYPE, needed, format_args!("a {kind} storage image")));
        }
    }
}

/// For the Lod operand, which is argument `arg`. OpenCL has a rule of its own.
pub(super) fn check_level(cx: &Cx<'_>, inst: Inst<'_>, arg: usize) {
    let level = cx.def(inst.id(arg));
    let is_other_than_zero =
        level.op == Op::Constant && level.arg(0) << u32::from(cx.result_type(level).is_float()) != 0;
    if is_kernel(cx) && is_other_than_zero && !cx.has(Capability::ImageMipmap) && !cx.is_opencl() {
        report!(cx, MIPMAP, inst, "a Lod other than 0 needs the ImageMipmap capability in a kernel").arg(arg);
    }
}
