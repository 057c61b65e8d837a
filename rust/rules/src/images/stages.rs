//! The stages in which image instructions can run.

use crate::prelude::*;

rules! {
    error STAGE = "image/wrong-stage", "SPIR-V 3.3.10, SPV_KHR_compute_shader_derivatives",
        "An implicit level of detail needs derivatives, which only fragment, compute, task and mesh shaders have. Only \
         fragment shaders read attachments.";
    error DERIVATIVE_GROUP = "image/missing-derivative-group", "SPV_KHR_compute_shader_derivatives",
        "A compute, task or mesh shader that uses an implicit level of detail says how its invocations form quads.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (
            &[
                Op::ImageSampleImplicitLod,
                Op::ImageSampleDrefImplicitLod,
                Op::ImageSampleProjImplicitLod,
                Op::ImageSampleProjDrefImplicitLod,
                Op::ImageSparseSampleImplicitLod,
                Op::ImageSparseSampleDrefImplicitLod,
                Op::ImageQueryLod,
            ],
            implicit_level,
        ),
        (&[Op::ColorAttachmentReadEXT, Op::DepthAttachmentReadEXT, Op::StencilAttachmentReadEXT], tile_read),
    ],
    ..Topic::of(RULES)
};

const GROUPED: Stages = Stages::any_of(&[Stages::COMPUTE, Stages::TASK_EXT, Stages::MESH_EXT]);

static WITHOUT_DERIVATIVE_GROUP: EntryFilter = EntryFilter(|_, entry| {
    GROUPED.contains(entry.stage())
        && !entry.has_mode(ExecutionMode::DerivativeGroupQuadsKHR)
        && !entry.has_mode(ExecutionMode::DerivativeGroupLinearKHR)
});

fn implicit_level(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.require_stages(inst, GROUPED | Stages::FRAGMENT, &STAGE, inst);
    if cx.stages.intersects(GROUPED)
        && let Some(reached) = cx.reached_by(inst, &WITHOUT_DERIVATIVE_GROUP)
    {
        report!(
            cx,
            DERIVATIVE_GROUP,
            inst,
            "{inst} needs derivatives, but {reached} has neither DerivativeGroupQuadsKHR nor DerivativeGroupLinearKHR"
        )
        .call_path(reached);
    }
    Ok(())
}

fn tile_read(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.require_stages(inst, Stages::FRAGMENT, &STAGE, inst);
    Ok(())
}

pub(super) fn subpass_read(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, Stages::FRAGMENT, &STAGE, "reading subpass data");
}
