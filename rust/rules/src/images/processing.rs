//! QCOM image processing: weighted sampling, box filters and block matching.

use Decoration as D;

use super::operation::Operation;
use crate::prelude::*;

rules! {
    error SOURCE = "image-processing/not-loaded", "SPV_QCOM_image_processing",
        "A weight or block-matching image, and a window match's sampler, is loaded straight from its variable.";
    error UNDECORATED = "image-processing/missing-decoration", "SPV_QCOM_image_processing, SPV_QCOM_image_processing2",
        "The variable behind a weight image, a block-matching image or a window match's sampler is decorated as such.", vuids [6981, 6984, 9221];
    error OTHER_USE = "image-processing/ordinary-use", "SPV_QCOM_image_processing",
        "An image that is decorated for image processing is used by no other image instruction.";
    error TYPE = "image-processing/operand-type", "SPV_QCOM_image_processing, SPV_QCOM_image_processing2",
        "Image processing takes sampled images, with float vectors for filtering and pairs of integers for block \
         matching.";
}

pub(super) const OPERATIONS: &[Op] = &[
    Op::ImageSampleWeightedQCOM,
    Op::ImageBoxFilterQCOM,
    Op::ImageBlockMatchSSDQCOM,
    Op::ImageBlockMatchSADQCOM,
    Op::ImageBlockMatchWindowSSDQCOM,
    Op::ImageBlockMatchWindowSADQCOM,
    Op::ImageBlockMatchGatherSSDQCOM,
    Op::ImageBlockMatchGatherSADQCOM,
];

const SAMPLED: Pattern = declared_by(Op::TypeSampledImage);
const PAIR: Pattern = INT.vector_of(&[2]);

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::ImageSampleWeightedQCOM], sig(ANY, &[SAMPLED, FLOAT.vector(), SAMPLED])),
            (&[Op::ImageBoxFilterQCOM], sig(ANY, &[SAMPLED, FLOAT.vector(), FLOAT.vector()])),
            (OPERATIONS.split_at(2).1, sig(ANY, &[SAMPLED, PAIR, SAMPLED, PAIR, PAIR])),
        ],
    }],
    handlers: &[(OPERATIONS, sources)],
    module: &[ordinary_uses],
    extensions: &[Extension::SPV_QCOM_image_processing, Extension::SPV_QCOM_image_processing2],
    ..Topic::of(RULES)
};

const MARKS: &[Decoration] = &[D::WeightTextureQCOM, D::BlockMatchTextureQCOM, D::BlockMatchSamplerQCOM];

/// Which operand of `OpSampledImage` a decoration is about.
fn part_of(decoration: Decoration) -> usize {
    usize::from(decoration == D::BlockMatchSamplerQCOM)
}

/// The instruction that gives the image (`part` 0) or sampler (1) within the handle `id`.
fn origin<'c>(cx: &Cx<'c>, id: Id, part: usize) -> Inst<'c> {
    let def = cx.def(id);
    if def.op == Op::SampledImage { cx.def(def.id(part)) } else { def }
}

fn sources(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (args, decorations): (&[usize], &[Decoration]) = match inst.op {
        Op::ImageBoxFilterQCOM => return Ok(()),
        Op::ImageSampleWeightedQCOM => (&[2], &[D::WeightTextureQCOM]),
        Op::ImageBlockMatchWindowSSDQCOM | Op::ImageBlockMatchWindowSADQCOM => {
            (&[0, 2], &[D::BlockMatchTextureQCOM, D::BlockMatchSamplerQCOM])
        }
        _ => (&[0, 2], &[D::BlockMatchTextureQCOM]),
    };
    // The two operands often share a sampler, so each decoration is reported once.
    for &decoration in decorations {
        for &arg in args {
            if !is_marked(cx, inst, arg, decoration) {
                break;
            }
        }
    }
    Ok(())
}

/// Whether argument `arg` comes from a variable with `decoration`, after a report if not.
fn is_marked(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, decoration: Decoration) -> bool {
    let (id, name) = (inst.id(arg), inst.arg_name(arg));
    let load = origin(cx, id, part_of(decoration));
    if load.op != Op::Load {
        report!(cx, SOURCE, inst, "{name} of {inst} must be loaded from a variable, but it comes from {load}")
            .arg(arg)
            .related(load, "it comes from here");
    } else if !cx.decorations(load.id(0)).has(decoration) {
        let variable = load.id(0);
        report!(cx, UNDECORATED, inst, "{name} of {inst} comes from {variable}, which is not decorated {decoration}")
            .arg(arg)
            .vuid(match inst.op {
                _ if decoration == D::BlockMatchSamplerQCOM => 0,
                Op::ImageSampleWeightedQCOM => 6981,
                Op::ImageBlockMatchSSDQCOM | Op::ImageBlockMatchSADQCOM => 6984,
                _ => 9221,
            })
            .related(load, "it is loaded here")
            .related(cx.def(id), format_args!("{id} is defined here"));
    } else {
        return true;
    }
    false
}

fn ordinary_uses(cx: &Cx<'_>) {
    for &IdUse { id, offset } in &cx.notable_uses {
        let user = cx.inst_at(offset);
        let is_query = (Op::ImageQueryFormat.0..=Op::ImageQuerySamples.0).contains(&user.op.0);
        if Operation::of(user.op).is_none() && !is_query && user.op != Op::Image {
            continue;
        }
        let load = origin(cx, id, 0);
        if load.op == Op::Load
            && let Some(mark) = MARKS.iter().find_map(|kind| cx.decorations(load.id(0)).get(*kind))
        {
            report!(cx, OTHER_USE, user, "{user} cannot use {}, which is decorated {}", mark.target, mark.kind)
                .arg(0)
                .related(mark, "decorated here");
        }
    }
}
