//! The values that describe a ray, where they follow from constants.

use RayFlags as F;
use spvcheck_module::flow::Path;

use crate::prelude::*;

rules! {
    error FLAGS = "device/ray-flags", "Vulkan, Runtime SPIR-V Validation",
        "A ray's flags do not contradict each other, and force two-state micromaps only with that capability. Reported \
         where the flags follow from constants.",
        vuids [6552, 6889, 6890, 6891, 6892, 6893, 7712, 7713, 7714, 11542, 11883, 11884, 11885];
    error VALUE = "device/ray-value", "Vulkan, Runtime SPIR-V Validation",
        "A ray has a finite origin and direction, an interval that is ordered and not negative, and a time from 0 to 1; \
         a hit kind is at most 127. Reported where the value follows from constants.",
        vuids [
            6348, 6349, 6350, 6351, 6355, 6356, 6357, 6358, 6361, 6362, 6363, 6364, 6366, 6998, 7705, 7706, 7707, 7708,
            7710, 11878, 11879, 11880, 11881, 11882
        ],
        lenient [Leniency::case(Evidence::KHRONOS_TESTS, "A time above 1 in `OpHitObjectTraceMotionReorderExecuteEXT`")];
    error HIT_DISTANCE = "ray-query/hit-out-of-range", "Vulkan, Runtime SPIR-V Validation",
        "A generated hit is within its ray's interval, so its distance is not negative. Reported where the value follows from constants.",
        vuids [6353];
    error CONFLICTING_FLAGS = "ray-tracing/conflicting-flags", "SPV_KHR_ray_tracing; SPV_KHR_ray_query",
        "Outside Vulkan too, a ray has at most one flag on opacity, does not skip triangles and cull them or cull both \
         faces, and does not skip both triangles and boxes.";
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    handlers: &[
        (&[Op::RayQueryInitializeKHR], |cx, inst| QUERY.check(cx, inst)),
        (&[Op::TraceRayKHR], |cx, inst| TRACE.check(cx, inst)),
        (&[Op::TraceRayMotionNV], |cx, inst| Ray { time: Some(6366), ..MOTION }.check(cx, inst)),
        (&[Op::HitObjectTraceRayNV], |cx, inst| HIT_NV.check(cx, inst)),
        (&[Op::HitObjectTraceRayMotionNV], |cx, inst| Ray { time: Some(7710), ..HIT_NV }.check(cx, inst)),
        (&[Op::HitObjectTraceRayEXT, Op::HitObjectTraceReorderExecuteEXT], |cx, inst| HIT.check(cx, inst)),
        (&[Op::HitObjectTraceRayMotionEXT, Op::HitObjectTraceMotionReorderExecuteEXT], |cx, inst| {
            Ray { time: Some(11882), ..HIT }.check(cx, inst)
        }),
        (&[Op::ReportIntersectionKHR], check_hit_kind),
        (&[Op::RayQueryGenerateIntersectionKHR], check_hit_distance),
    ],
    ..Topic::of(RULES)
};

struct Ray {
    flags_arg: usize,
    /// The origin is followed by the least distance, the direction, the greatest distance, and any time.
    origin_arg: usize,
    /// The VUIDs of `EXCLUSIVE_FLAGS`.
    flags: [u32; 3],
    /// The first of the VUIDs for: infinite, negative, out of order, not a number.
    values: u32,
    time: Option<u32>,
}

const QUERY: Ray = Ray { flags_arg: 2, origin_arg: 4, flags: [6889, 6890, 6891], values: 6348, time: None };
const TRACE: Ray = Ray { flags_arg: 1, origin_arg: 6, flags: [6552, 6892, 6893], values: 6355, time: None };
const MOTION: Ray = Ray { flags: [0; 3], values: 6361, ..TRACE };
const HIT_NV: Ray = Ray { flags_arg: 2, origin_arg: 7, flags: [7712, 7713, 7714], values: 7705, time: None };
const HIT: Ray = Ray { flags: [11883, 11884, 11885], values: 11878, ..HIT_NV };

/// A value of a 32-bit float that is `faulty`, if all that it can have are.
fn float_fault(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, faulty: impl Fn(f32) -> bool) -> Option<f32> {
    let (ty, float) = (cx.arg_type(inst, arg), |bits: u64| f32::from_bits(bits as u32));
    let fault = |path: Path| cx.possible_values(inst.id(arg), path.steps()).always(|bits| faulty(float(bits)));
    cx.components(ty).find_map(fault).filter(|_| FLOAT32.matches(ty.scalar()) && cx.can_execute(inst)).map(float)
}

fn integer_fault(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, faulty: impl Fn(u32) -> bool) -> Option<u32> {
    let found = cx.possible_values(inst.id(arg), &[]).always(|bits| faulty(bits as u32));
    found.filter(|_| cx.can_execute(inst)).map(|bits| bits as u32)
}

impl Ray {
    fn check(&self, cx: &Cx<'_>, inst: Inst<'_>) {
        self.check_flags(cx, inst);
        self.check_values(cx, inst);
    }

    fn check_flags(&self, cx: &Cx<'_>, inst: Inst<'_>) {
        let arg = self.flags_arg;
        for (group, vuid) in EXCLUSIVE_FLAGS.into_iter().zip(self.flags) {
            if let Some(flags) = integer_fault(cx, inst, arg, |flags| (flags & group.0).count_ones() > 1) {
                report!(cx, FLAGS, inst, "a ray can have only one of the flags {}", group & F(flags))
                    .vuid(vuid)
                    .arg(arg);
            }
        }
        let (flag, capability) = (F::ForceOpacityMicromap2StateKHR, Capability::RayTracingOpacityMicromapKHR);
        if !cx.has(capability) && integer_fault(cx, inst, arg, |flags| F(flags).has(flag)).is_some() {
            report!(cx, FLAGS, inst, "the ray flag {flag} needs the capability {capability}").vuid(11542).arg(arg);
        }
    }

    fn check_values(&self, cx: &Cx<'_>, inst: Inst<'_>) {
        for (index, arg) in (self.origin_arg..self.origin_arg + 4).enumerate() {
            let fault = |value: f32| match index % 2 {
                _ if value.is_nan() => Some(("a number", 3)),
                0 if value.is_infinite() => Some(("finite", 0)),
                1 if value < 0.0 => Some(("0 or more", 1)),
                _ => None,
            };
            let found = float_fault(cx, inst, arg, |value| fault(value).is_some());
            if let Some((value, (wanted, rank))) = found.zip(found.and_then(fault)) {
                let name = inst.arg_name(arg);
                report!(cx, VALUE, inst, "{name} of {inst} must be {wanted}, but it has the value {value}")
                    .vuid(self.values + rank)
                    .arg(arg);
            }
        }
        let ends = cx.possible_values(inst.id(self.origin_arg + 3), &[]);
        if let Some(most) = ends.values().iter().map(|bits| f32::from_bits(*bits as u32)).reduce(f32::max)
            && let Some(least) = float_fault(cx, inst, self.origin_arg + 1, |least| least > most && most >= 0.0)
        {
            report!(cx, VALUE, inst, "the ray of {inst} starts at {least}, after its end at {most}")
                .vuid(self.values + 2)
                .arg(self.origin_arg + 1);
        }
        if let Some(vuid) = self.time
            && let Some(time) = float_fault(cx, inst, self.origin_arg + 4, |time| !(0.0..=1.0).contains(&time))
        {
            let is_tolerated = inst.op == Op::HitObjectTraceMotionReorderExecuteEXT && time > 1.0;
            cx.report_case(
                &VALUE,
                is_tolerated,
                inst,
                &text!("the time of {inst} must be from 0 to 1, but it is {time}"),
            )
            .vuid(vuid)
            .arg(self.origin_arg + 4);
        }
    }
}

fn check_hit_kind(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(kind) = integer_fault(cx, inst, 1, |kind| kind > 127) {
        report!(cx, VALUE, inst, "a reported hit kind is at most 127, but this one is {kind}").vuid(6998).arg(1);
    }
}

/// No ray's interval holds a negative distance, so the query itself need not be known.
fn check_hit_distance(cx: &Cx<'_>, inst: Inst<'_>) {
    if let Some(distance) = float_fault(cx, inst, 1, |distance| distance.is_nan() || distance < 0.0) {
        report!(cx, HIT_DISTANCE, inst, "a hit is within its ray's interval, but this one is at {distance}").arg(1);
    }
}

/// Groups of flags of which a ray has at most one.
const EXCLUSIVE_FLAGS: [F; 3] = [
    F::SkipTrianglesKHR.with(F::SkipAABBsKHR),
    F::SkipTrianglesKHR.with(F::CullBackFacingTrianglesKHR).with(F::CullFrontFacingTrianglesKHR),
    F::OpaqueKHR.with(F::NoOpaqueKHR).with(F::CullOpaqueKHR).with(F::CullNoOpaqueKHR),
];

/// Vulkan has a rule of its own, with an id for each instruction and group.
pub(super) fn check_exclusive_flags(cx: &Cx<'_>, inst: Inst<'_>, arg: usize, flags: F) {
    if let Some(group) =
        EXCLUSIVE_FLAGS.into_iter().find(|group| (flags & *group).0.count_ones() > 1 && !cx.is_vulkan())
    {
        report!(cx, CONFLICTING_FLAGS, inst, "a ray can have only one of the flags {}", flags & group).arg(arg);
    }
}
