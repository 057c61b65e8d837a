//! Operands on which invocations have to agree, whatever the capabilities and decorations.

use spvcheck_module::uniformity::{Certainty, Group};

use crate::agreement::{disagreement, rule_for};
use crate::descriptors::non_uniform::explain;
use crate::images::processing_images::WINDOWS_AND_GATHERS;
use crate::prelude::*;

rules! {
    error OPERAND = "non-uniform/operand-differs", "SPIR-V OpGroupNonUniformQuadBroadcast; Vulkan, Runtime SPIR-V Validation",
        "The index of a quad broadcast is dynamically uniform, and a quad agrees on the images and region of an image \
         processing instruction. Reported where they certainly differ.", vuids [6979, 6982, 6990, 9219];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::GroupNonUniformQuadBroadcast], |cx, inst| check_operands(cx, inst, &[2], Group::Subgroup, 0)),
        (&[Op::ImageSampleWeightedQCOM], |cx, inst| check_operands(cx, inst, &[0, 2], quad(cx, inst), 6979)),
        (&[Op::ImageBoxFilterQCOM], |cx, inst| check_operands(cx, inst, &[0, 2], Group::All, 6990)),
        (&[Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM], |cx, inst| {
            check_operands(cx, inst, &[0, 2, 4], quad(cx, inst), 6982)
        }),
        (WINDOWS_AND_GATHERS, |cx, inst| check_operands(cx, inst, &[0, 2, 4], quad(cx, inst), 9219)),
    ],
    ..Topic::of(RULES)
};

fn quad(cx: &Cx<'_>, inst: Inst<'_>) -> Group {
    Group::quad_in(cx.stages_at(inst))
}

fn check_operands(cx: &Cx<'_>, inst: Inst<'_>, args: &[usize], group: Group, vuid: u32) -> Checked {
    for &arg in args.iter().filter(|_| vuid == 0 || cx.is_vulkan()) {
        if let Some(found) = disagreement(cx, inst, inst.id(arg), group) {
            let vuid = if found.certainty == Certainty::Certain { vuid } else { 0 };
            let finding = report!(
                cx,
                *rule_for(found.certainty, &OPERAND),
                inst,
                "{} of {inst} differs between invocations that must agree on it",
                inst.arg_name(arg)
            );
            explain(cx, finding.arg(arg).vuid(vuid), found);
        }
    }
    Ok(())
}
