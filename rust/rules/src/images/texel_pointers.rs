//! Pointers to single texels, for atomics.

use super::image::{COORDINATE_TYPE, DIM, Image};
use crate::prelude::*;

rules! {
    guard RESULT_TYPE = "image/texel-pointer-result", "SPIR-V OpImageTexelPointer",
        "A texel pointer is in the Image storage class, and points to the image's Sampled Type.";
    guard SOURCE = "image/texel-pointer-source", "SPIR-V OpImageTexelPointer",
        "A texel pointer is made from a pointer to an image.";
    error SAMPLE = "image/texel-pointer-sample", "SPIR-V OpImageTexelPointer",
        "A texel pointer's Sample is an integer, and the constant 0 unless the image is multisampled.";
    error FORMAT = "image/texel-pointer-format", "Vulkan, Standalone SPIR-V Validation",
        "Under Vulkan, atomics work on images of format R32f, R32i, R32ui, R64i or R64ui.", vuids [4658, 11416];
    error USE = "image/texel-pointer-use", "SPIR-V OpImageTexelPointer", "Only atomic instructions go through a texel pointer.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT], guarded!(texel_pointer)),
        (&[Op::ImageTexelPointer, Op::UntypedImageTexelPointerEXT], check_uses),
    ],
    ..Topic::of(RULES)
};

const ATOMIC_FORMATS: &[ImageFormat] =
    &[ImageFormat::R32f, ImageFormat::R32i, ImageFormat::R32ui, ImageFormat::R64i, ImageFormat::R64ui];

fn texel_pointer(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let is_untyped = inst.op == Op::UntypedImageTexelPointerEXT;
    let result = cx.require_result(inst, POINTER, &RESULT_TYPE)?;
    if result.storage() != Some(StorageClass::Image) {
        return report!(cx, RESULT_TYPE, inst, "{inst} gives an Image pointer, not {result}").result_type().stop();
    }
    let ty = if is_untyped {
        cx.require(inst, 1, POINTER, &SOURCE)?;
        cx.ty(inst.id(0))
    } else {
        cx.require(inst, 0, POINTER, &SOURCE)?.pointee()
    };
    if ty.op() != Op::TypeImage {
        let (id, wanted) = (inst.id(0), if is_untyped { "an image type" } else { "a pointer to an image" });
        return report!(cx, SOURCE, inst, "{inst} takes {wanted}, which {id} is not").arg(0).definition(cx, id).stop();
    }
    let (image, texel) = (Image::of(ty), result.pointee());
    let is_half_vector = is_half_vector(cx, image, texel);
    if texel.exists() && texel != ty.inner() && !is_half_vector {
        let sampled = ty.inner();
        return image
            .explain(report!(
                cx,
                RESULT_TYPE,
                inst,
                "{inst} must point to the image's Sampled Type, {sampled}, not {texel}"
            ))
            .result_type()
            .stop();
    }
    if image.forbid_dim(cx, inst, &[Dim::SubpassData, Dim::TileImageDataEXT]) {
        coordinate(cx, inst, 1 + usize::from(is_untyped), image);
    }
    sample(cx, inst, 2 + usize::from(is_untyped), image);
    if cx.is_vulkan() && !ATOMIC_FORMATS.contains(&image.format) && !is_half_vector {
        let (formats, format) = (OneOf(ATOMIC_FORMATS), image.format);
        image
            .explain(report!(cx, FORMAT, inst, "under Vulkan, {inst} takes an image of format {formats}, not {format}"))
            .vuid(if is_untyped { 11416 } else { 4658 });
    }
    Ok(())
}

/// Whether `texel` is a whole half-float texel, which SPV_NV_shader_atomic_fp16_vector updates at once.
fn is_half_vector(cx: &Cx<'_>, image: Image<'_>, texel: Ty<'_>) -> bool {
    cx.has(Capability::AtomicFloat16VectorNV)
        && image.ty.inner().is_float()
        && FLOAT.bits(16).vector().matches(texel)
        && matches!((image.format, texel.lanes()), (ImageFormat::Rg16f, 2) | (ImageFormat::Rgba16f, 4))
}

fn coordinate(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, image: Image<'_>) {
    if cx.expect(inst, arg, INT32.or_vector(), &COORDINATE_TYPE).is_recorded() {
        return;
    }
    let needed = match image.dim {
        _ if !image.is_arrayed => image.plane_size(),
        Dim::Dim1D => 2,
        Dim::Dim2D | Dim::Cube => 3,
        dim => {
            image.explain(report!(cx, DIM, inst, "{inst} takes an arrayed image of Dim 1D, 2D or Cube, not {dim}"));
            return;
        }
    };
    if ![0, needed].contains(&cx.arg_type(inst, arg).lanes()) {
        image.report_coordinate_size(cx, inst, arg, "", needed);
    }
}

fn sample(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, image: Image<'_>) {
    let id = inst.id(arg);
    if !cx.expect(inst, arg, INT, &SAMPLE).is_recorded() && !image.is_multisampled && cx.constant(id) != Some(0) {
        image
            .explain(report!(
                cx,
                SAMPLE,
                inst,
                "the image is not multisampled, so Sample must be the constant 0, which {id} is not"
            ))
            .arg(arg);
    }
}

/// Marks that the module's accesses have been searched.
struct Searched;

fn check_uses(cx: &Cx<'_>, _: Inst<'_>) {
    cx.memo(|| {
        for inst in cx.code() {
            let pointers = match inst.op {
                Op::Load | Op::Store => 0..1,
                Op::CopyMemory | Op::CopyMemorySized => 0..2,
                _ => continue,
            };
            for at in pointers.filter(|at| cx.arg_type(inst, *at).storage() == Some(StorageClass::Image)) {
                let id = inst.id(at);
                report!(cx, USE, inst, "{id} points to a texel, so only atomics can use it, not {inst}")
                    .arg(at)
                    .declaration(cx, id);
            }
        }
        Searched
    });
}
