//! The floating-point behaviour that a module asks for.

use ExecutionMode as M;

use crate::prelude::*;

rules! {
    error CONTROL = "device/float-control", "Vulkan, Runtime SPIR-V Validation",
        "A mode that fixes rounding, denormals or special values is used only for float widths where the device can.",
        vuids [6293, 6294, 6295, 6296, 6297, 6298, 6299, 6300, 6301, 6302, 6303, 6304, 6305, 6306, 6307];
    error INDEPENDENCE = "device/float-control-independence", "Vulkan, Runtime SPIR-V Validation",
        "Float widths get different rounding or denormal modes only where the device controls them separately.",
        vuids [6289, 6290, 6291, 6292];
    error FAST_MATH = "device/fast-math-flags", "Vulkan, Runtime SPIR-V Validation",
        "Fast-math flags leave out NSZ, NotInf or NotNaN only for float widths whose special values the device keeps.",
        vuids [9559, 9560, 9561, 9562, 9563, 9564];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    module: &[check_modes, check_fast_math_decorations],
    ..Topic::of(RULES)
};

const WIDTHS: [u32; 3] = [16, 32, 64];

/// In the order of their VUIDs, which run through the widths from 6293. Each property is named after its mode.
const CONTROLS: [M; 5] =
    [M::SignedZeroInfNanPreserve, M::DenormPreserve, M::DenormFlushToZero, M::RoundingModeRTE, M::RoundingModeRTZ];

/// Two opposite modes, the property that says where they can be mixed, and the first of two VUIDs.
const OPPOSITES: [(M, M, &str, u32); 2] = [
    (M::DenormPreserve, M::DenormFlushToZero, "denormBehaviorIndependence", 6289),
    (M::RoundingModeRTE, M::RoundingModeRTZ, "roundingModeIndependence", 6291),
];

fn rank(width: u32) -> Option<u32> {
    WIDTHS.iter().position(|known| *known == width).map(|rank| rank as u32)
}

fn check_modes(cx: &Cx<'_>) {
    for entry in cx.distinct_entry_points() {
        for mode in entry.modes() {
            let (kind, width) = (mode.kind, mode.parameter(0));
            if let (Some(control), Some(rank)) = (CONTROLS.iter().position(|known| *known == kind), rank(width)) {
                let what = format_args!("{kind} for {width}-bit floats");
                cx.need(&CONTROL, mode, &[format!("shader{kind}Float{width}")], what)
                    .vuid(6293 + 3 * control as u32 + rank);
            } else if kind == M::FPFastMathDefault
                && let Some(flags) = cx.default_value(Id(mode.parameter(1)))
            {
                check_flags(cx, mode.into(), cx.ty(Id(mode.parameter(0))), flags as u32, 9559);
            }
        }
        OPPOSITES.into_iter().for_each(|opposites| check_independence(cx, entry, opposites));
    }
}

fn check_independence(cx: &Cx<'_>, entry: EntryPoint<'_>, (one, other, property, first_vuid): (M, M, &str, u32)) {
    let mode_of =
        |width| entry.modes().find(|mode| (mode.kind == one || mode.kind == other) && mode.parameter(0) == width);
    let [half, single, double] = WIDTHS.map(mode_of);
    let [all, only_32] =
        ["ALL", "32_BIT_ONLY"].map(|level| format!("{property}=VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_{level}"));
    let vuid = first_vuid + u32::from(!cx.device_has(&only_32));
    let either = [only_32, all];
    for (a, b, any_of) in [(half, double, &either[1..]), (half, single, &either[..]), (single, double, &either[..])] {
        if let Some((a, b)) = a.zip(b).filter(|(a, b)| a.kind != b.kind) {
            let what = format_args!("{} for {} bits beside {} for {}", b.kind, b.parameter(0), a.kind, a.parameter(0));
            if cx.need(&INDEPENDENCE, b, any_of, what).vuid(vuid).related(a, "the other mode is here").is_recorded() {
                return;
            }
        }
    }
}

fn check_flags(cx: &Cx<'_>, place: Place, ty: Ty<'_>, flags: u32, first_vuid: u32) {
    const LOSSY: u32 = FPFastMathMode::NSZ.0 | FPFastMathMode::NotInf.0 | FPFastMathMode::NotNaN.0;
    if flags & LOSSY == LOSSY || flags & FPFastMathMode::Fast.0 != 0 {
        return;
    }
    let kinds = [Contains::FLOAT16, Contains::FLOAT32, Contains::FLOAT64];
    for (rank, width) in WIDTHS.into_iter().enumerate().filter(|(rank, _)| ty.contains(kinds[*rank])) {
        let what = format_args!("fast math on {width}-bit floats without all of NSZ, NotInf and NotNaN");
        cx.need(&FAST_MATH, place, &[format!("shaderSignedZeroInfNanPreserveFloat{width}")], what)
            .vuid(first_vuid + 2 * rank as u32);
    }
}

fn check_fast_math_decorations(cx: &Cx<'_>) {
    let mut seen = HashSet::default();
    for decorated in cx.decorations_of([Decoration::FPFastMathMode]).filter(|it| seen.insert(it.target)) {
        cx.for_each_id(cx.def(decorated.target), |_, id| {
            let ty = if cx.is(id, IdFlags::TYPE) { cx.ty(id) } else { cx.type_of(id) };
            check_flags(cx, decorated.into(), ty, decorated.value(), 9560);
        });
    }
}
