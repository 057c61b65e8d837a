//! The stages, capabilities and signs that AMD's older extensions ask for.

use AmdTrinaryMinMax as T;

use crate::prelude::*;

rules! {
    error BIAS = "image-operand/bias-and-lod", "SPV_AMD_texture_gather_bias_lod", "A gather has at most one of Bias and Lod.";
    pedantic CONTEXT = "amd-instruction/stage-or-capability", "SPV_AMD_gcn_shader, SPV_AMD_shader_explicit_vertex_parameter",
        "The GCN instructions are for the six stages that there were in Vulkan 1.0, and InterpolateAtVertexAMD needs \
         InterpolationFunction.",
        evidence Evidence::compiler("glslang writes it for `interpolateAtVertexAMD`, and for `timeAMD` in a ray tracing shader.");
    error SIGN = "amd-instruction/signedness", "SPV_AMD_shader_trinary_minmax",
        "The U instructions take unsigned integers, and the S instructions signed ones.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ImageGather, Op::ImageSparseGather], check_gather)],
    extended: &[
        (ExtSet::AmdGcnShader, |cx, inst| {
            let stages = Stages::VERTEX | Stages::TESSELLATION | Stages::GEOMETRY | Stages::FRAGMENT | Stages::COMPUTE;
            cx.require_stages(inst, stages, &CONTEXT, inst);
            Ok(())
        }),
        (ExtSet::AmdExplicitVertexParameter, |cx, inst| {
            if !cx.has(Capability::InterpolationFunction) {
                report!(cx, CONTEXT, inst, "{inst} needs the InterpolationFunction capability");
            }
            Ok(())
        }),
        (ExtSet::AmdTrinaryMinMax, check_sign),
    ],
    ..Topic::of(RULES)
};

fn check_gather(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    const MASK: usize = 3;
    let mask = ImageOperands(inst.arg(MASK));
    if mask.has(ImageOperands::Bias) && mask.has(ImageOperands::Lod) {
        report!(cx, BIAS, inst, "{inst} cannot have both Bias and Lod").arg(MASK);
    }
    Ok(())
}

fn check_sign(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (is_signed, wanted) = match T(inst.ext_opcode()) {
        T::UMin3AMD | T::UMax3AMD | T::UMid3AMD => (false, "unsigned"),
        T::SMin3AMD | T::SMax3AMD | T::SMid3AMD => (true, "signed"),
        _ => return Ok(()),
    };
    if let ty = cx.result_type(inst)
        && ty.is_int()
        && ty.is_signed() != is_signed
    {
        report!(cx, SIGN, inst, "{inst} works on {wanted} integers, but its Result Type is {ty}").result_type();
    }
    Ok(())
}
