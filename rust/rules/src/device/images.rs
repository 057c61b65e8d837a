//! Texel offsets and filter regions.

use spvcheck_module::constants::signed;
use spvcheck_module::images::{ACCESSES, Action, Operation, WINDOWS_AND_GATHERS};

use crate::prelude::*;

rules! {
    error OFFSET = "device/texel-offset", "Vulkan, Runtime SPIR-V Validation",
        "Constant texel offsets are within the device's range, which gathers have their own of.", vuids [6376, 6377, 6435, 6436];
    error REGION = "device/filter-region", "Vulkan, Runtime SPIR-V Validation",
        "A constant region of block matching or box filtering is within the device's limit.", vuids [6988, 6989, 9225];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[
        (ACCESSES, check_offsets),
        (&[Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM], |cx, inst| {
            check_region(cx, inst, 4, "maxBlockMatchRegion", 6988)
        }),
        (WINDOWS_AND_GATHERS, |cx, inst| check_region(cx, inst, 4, "maxBlockMatchRegion", 9225)),
        (&[Op::ImageBoxFilterQCOM], |cx, inst| check_region(cx, inst, 2, "maxBoxFilterBlockSize", 6989)),
    ],
    ..Topic::of(RULES)
};

/// The limit and VUID for negative offsets, then for positive ones.
type Range = [(&'static str, u32); 2];
const SAMPLING: Range = [("minTexelOffset", 6435), ("maxTexelOffset", 6436)];
const GATHERING: Range = [("minTexelGatherOffset", 6376), ("maxTexelGatherOffset", 6377)];

fn check_offsets(cx: &Cx<'_>, inst: Inst<'_>) {
    use ImageOperands as Bit;
    let Some(operation) = Operation::of(inst.op).filter(|it| !matches!(it.action, Action::Read | Action::Write)) else {
        return;
    };
    let (mask_arg, range) =
        (operation.mask_arg(), if operation.action == Action::Gather { GATHERING } else { SAMPLING });
    let mask = Bit(inst.arg(mask_arg));
    if ![Bit::ConstOffset, Bit::Offset, Bit::ConstOffsets].into_iter().any(|bit| mask.has(bit)) {
        return;
    }
    // An instruction has one kind of offset at most, after these.
    let before =
        usize::from(mask.has(Bit::Bias)) + usize::from(mask.has(Bit::Lod)) + 2 * usize::from(mask.has(Bit::Grad));
    let arg = mask_arg + 1 + before;
    let offsets = constituents(cx, inst.id(arg))
        .flat_map(|part| constituents(cx, part))
        .filter_map(|id| Some(signed(cx.default_value(id)?, cx.type_of(id))));
    for offset in offsets.filter(|offset| *offset != 0) {
        let (limit, vuid) = range[usize::from(offset > 0)];
        cx.need_limit(&OFFSET, inst, limit, offset, format_args!("{inst} has the texel offset {offset}"))
            .vuid(vuid)
            .arg(arg);
    }
}

fn check_region(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, limit: &str, vuid: u32) {
    for (axis, (id, side)) in constituents(cx, inst.id(arg)).zip(["wide", "high"]).enumerate() {
        if let Some(size) = cx.constant(id).or(cx.float_constant(id).map(|size| size.ceil() as u64)) {
            let what = format_args!("the region of {inst} is {} {side}", Count(size, "texel"));
            cx.need_limit(&REGION, inst, &format!("{limit}[{axis}]"), size, what).vuid(vuid).arg(arg);
        }
    }
}

/// The first four constituents of a composite constant, or else `id` itself.
fn constituents<'c>(cx: &'c Cx<'_>, id: Id) -> impl Iterator<Item = Id> + use<'c> {
    let is_composite =
        matches!(cx.op_of(id), Op::ConstantComposite | Op::SpecConstantComposite | Op::ConstantCompositeReplicateEXT);
    let parts: &[u32] = if is_composite { cx.def(id).args() } else { &[] };
    parts.iter().take(4).map(|word| Id(*word)).chain((!is_composite).then_some(id))
}
