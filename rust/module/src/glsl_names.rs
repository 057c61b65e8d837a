//! GLSL's names for types that have no parts of their own to name.

use crate::index::{Traits, Ty};
use crate::resources::ImageType;
use spvcheck_grammar::{Dim, Op};

/// `None` for arrays, structs, pointers and functions. A type that GLSL lacks is named after its opcode.
pub fn glsl_name(ty: Ty<'_>) -> Option<String> {
    Some(match ty.op() {
        _ if ty.is_array() || ty.is_struct() || ty.is_pointer() => return None,
        Op::TypeFunction => return None,
        Op::TypeInt | Op::TypeFloat => {
            let (name, has_width) = (ty.to_string(), ty.width() != 32 && !(ty.is_float() && ty.width() == 64));
            if has_width && !ty.has(Traits::MINIFLOAT) { name + "_t" } else { name }
        }
        Op::TypeVoid | Op::TypeBool | Op::TypeVector | Op::TypeMatrix | Op::TypeSampler => ty.to_string(),
        Op::TypeAccelerationStructureKHR => "accelerationStructureEXT".to_owned(),
        op => match ImageType::of(ty) {
            Some(image) => image_name(image, op == Op::TypeSampledImage),
            None => op.to_string().trim_start_matches("OpType").to_owned(),
        },
    })
}

fn image_name(image: ImageType<'_>, is_combined: bool) -> String {
    let texel = image.ty.inner();
    let class = match () {
        () if texel.is_signed() => "i",
        () if texel.is_int() => "u",
        () => "",
    };
    let prefix = match texel.width() {
        0 | 32 => class.to_owned(),
        width => format!("{}{width}", if class.is_empty() { "f" } else { class }),
    };
    let base = match image.sampled {
        _ if is_combined => "sampler",
        1 => "texture",
        _ => "image",
    };
    let (base, dim) = match image.dim {
        Dim::SubpassData => ("subpassInput", ""),
        Dim::TileImageDataEXT => ("attachmentEXT", ""),
        Dim::Rect => (base, "2DRect"),
        dim => (base, dim.info().map_or("", |known| known.name())),
    };
    let suffix = |applies: bool, text| if applies { text } else { "" };
    let (samples, layers) = (suffix(image.is_multisampled, "MS"), suffix(image.is_arrayed, "Array"));
    [&prefix, base, dim, samples, layers, suffix(is_combined && image.depth == 1, "Shadow")].concat()
}
