//! Written texels.

use crate::prelude::*;

rules! {
    error TEXEL = "device/texel-components", "Vulkan, Runtime SPIR-V Validation",
        "A written texel has at least as many components as the image's format.", vuids [7112],
        lenient [THREE_FOR_FOUR];
}

const THREE_FOR_FOUR: Leniency = Leniency::at(
    Evidence::compiler("glslang gives HLSL's `RWTexture2D<float3>` the format Rgba32f, and writes three components.")
        .except_on_devices(),
    "a texel of three components",
    |module, _, inst| module.arg_type(inst, 2).lanes() == 3,
);

pub(super) static TOPIC: Topic =
    Topic { applies: Settings::is_vulkan, handlers: &[(&[Op::ImageWrite], check_texel)], ..Topic::of(RULES) };

fn check_texel(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (format, texel) = (ImageFormat(cx.arg_type(inst, 0).def().arg(6)), cx.arg_type(inst, 2));
    if texel.lanes() >= 4 {
        return Ok(());
    }
    let needed = match format.info().map_or("", |info| info.name) {
        _ if format == ImageFormat::R11fG11fB10f => 3,
        name if name.starts_with("Rgb") => 4,
        name if name.starts_with("Rg") => 2,
        _ => 1,
    };
    if (1..needed).contains(&texel.lanes()) {
        report!(cx, TEXEL, inst, "the format {format} has {needed} components, but {inst} writes {texel}").arg(2);
    }
    Ok(())
}
