//! Images and samplers as integer handles (SPV_NV_bindless_texture).

use super::special_accesses::{IMAGE, SAMPLED, TYPE};
use crate::prelude::*;

rules! {
    lint HANDLE_WIDTH = "image/handle-width", "SPV_NV_bindless_texture",
        "A handle should be unsigned, and as wide as OpSamplerImageAddressingModeNV says.";
    error ADDRESSING_COUNT = "extension/handle-addressing-count", "SPV_NV_bindless_texture",
        "A module with BindlessTextureNV has exactly one OpSamplerImageAddressingModeNV.";
    error ADDRESSING_WIDTH = "extension/handle-addressing-width", "SPV_NV_bindless_texture", "Sampler and image handles are 32 or 64 bits wide.";
}

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::ConvertUToImageNV], sig(IMAGE, &[HANDLE])),
            (&[Op::ConvertUToSamplerNV], sig(SAMPLER, &[HANDLE])),
            (&[Op::ConvertUToSampledImageNV], sig(SAMPLED, &[HANDLE])),
            (&[Op::ConvertImageToUNV], sig(HANDLE, &[IMAGE])),
            (&[Op::ConvertSamplerToUNV], sig(HANDLE, &[SAMPLER])),
            (&[Op::ConvertSampledImageToUNV], sig(HANDLE, &[SAMPLED])),
        ],
    }],
    handlers: &[
        (&[Op::SamplerImageAddressingModeNV], check_handle_addressing),
        (&[Op::ConvertUToImageNV, Op::ConvertUToSamplerNV, Op::ConvertUToSampledImageNV], |cx, inst| {
            check_handle(cx, inst, cx.arg_type(inst, 0))
        }),
        (&[Op::ConvertImageToUNV, Op::ConvertSamplerToUNV, Op::ConvertSampledImageToUNV], |cx, inst| {
            check_handle(cx, inst, cx.result_type(inst))
        }),
    ],
    module: &[check_handle_addressing_is_present],
    capabilities: &[Capability::BindlessTextureNV],
    ..Topic::of(RULES)
};

const SAMPLER: Pattern = declared_by(Op::TypeSampler);
const HANDLE: Pattern = INT.or_vector().widths(&[32, 64]).lanes(&[2]);

fn check_handle(cx: &Cx<'_>, inst: Inst<'_>, ty: Ty<'_>) {
    if let Some(width @ (32 | 64)) = handle_width(cx)
        && (ty.is_signed() || ty.lanes().saturating_mul(ty.width()) != width)
    {
        report!(cx, HANDLE_WIDTH, inst, "handles are {width} unsigned bits in this module, but {inst} has {ty}");
    }
}

fn check_handle_addressing(cx: &Cx, inst: Inst) {
    if !matches!(inst.arg(0), 32 | 64) {
        report!(cx, ADDRESSING_WIDTH, inst, "handles are {} bits wide here, but can only be 32 or 64", inst.arg(0))
            .arg(0);
    }
    let next = cx.next_after(inst);
    if next.op == inst.op {
        report!(cx, ADDRESSING_COUNT, next, "the module has a second {inst}").related(inst, "the first is here");
    }
}

fn check_handle_addressing_is_present(cx: &Cx) {
    if handle_width(cx).is_none() {
        report!(
            cx,
            ADDRESSING_COUNT,
            Place::MODULE,
            "BindlessTextureNV is declared, but the module has no OpSamplerImageAddressingModeNV"
        );
    }
}

fn handle_width(cx: &Cx<'_>) -> Option<u32> {
    struct Width(Option<u32>);
    cx.memo(|| {
        Width(cx.instructions().find(|inst| inst.op == Op::SamplerImageAddressingModeNV).map(|inst| inst.arg(0)))
    })
    .0
}
