//! Operands on which invocations have to agree, whatever the capabilities and decorations.

use spvcheck_module::flow::Path;
use spvcheck_module::uniformity::{Evidence, Group};

use super::image_processing::WINDOWS_AND_GATHERS;
use super::non_uniform::explain;
use crate::rules::memory::Chain;
use crate::rules::prelude::*;

rules! {
    warning PUSH_CONSTANT = "non-uniform/push-constant-index", "Vulkan, Standalone SPIR-V Validation",
        "An array in push constants is indexed by a dynamically uniform value. Reported where the index certainly \
         differs between invocations.", vuids [4745];
    warning OPERAND = "non-uniform/operand-differs", "SPIR-V OpGroupNonUniformQuadBroadcast; Vulkan, Runtime SPIR-V Validation",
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
    for &arg in args.iter().filter(|arg| (vuid == 0 || cx.is_vulkan()) && !cx.is_constant(inst.id(**arg))) {
        let certain = |path: Path| {
            cx.disagreement(inst.id(arg), path.steps(), inst, group).filter(|found| found.evidence == Evidence::Certain)
        };
        if let Some(found) = Path::components(cx.arg_type(inst, arg)).find_map(certain) {
            let finding = report!(
                cx,
                OPERAND,
                inst,
                "{} of {inst} differs between invocations that must agree on it",
                inst.arg_name(arg)
            );
            explain(cx, finding.arg(arg).vuid(vuid), found);
        }
    }
    Ok(())
}

#[cold]
pub(super) fn check_push_constants(cx: &Cx<'_>) {
    for inst in cx.functions.iter().flat_map(|function| cx.body(function)) {
        let is_push_constant = |_: &Chain| cx.result_type(inst).storage() == Some(StorageClass::PushConstant);
        let Some(chain) = Chain::of(inst.op).filter(is_push_constant) else { continue };
        let steps = (chain.first_index()..).zip(chain.steps(cx, inst));
        for (arg, (ty, index)) in steps.filter(|(_, (ty, index))| ty.is_array() && !cx.is_constant(*index)) {
            if let Some(found) =
                cx.disagreement(index, &[], inst, Group::All).filter(|found| found.evidence > Evidence::Data)
            {
                let finding = report!(
                    cx,
                    PUSH_CONSTANT,
                    inst,
                    "{index} differs between invocations, so it cannot index {ty} in push constants"
                );
                explain(cx, finding.arg(arg), found);
            }
        }
    }
}
