//! How ray tracing, ray query and hit object instructions are described, and checked against that description.

use std::fmt::{self, Display, Formatter};

use crate::prelude::*;

rules! {
    error FLAG_CAPABILITY = "ray-tracing/flag-capability", "SPIR-V 3.2.31; SPV_KHR_opacity_micromap",
        "The ray flag that forces two-state opacity micromaps needs the capability for opacity micromaps.";
    warning CULLING_CAPABILITY = "ray-tracing/culling-capability", "SPIR-V 3.2.31",
        "The ray flags that skip triangles or boxes need the RayTraversalPrimitiveCullingKHR capability.",
        evidence Evidence::compiler("Slang writes it for `RAY_FLAG_SKIP_TRIANGLES` and `RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES`.");
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

/// What a result or an operand must be.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Value(Pattern),
    Array(Pattern, u64),
    /// A 32-bit integer whose bits, where it is constant, may need capabilities.
    Flags,
    /// Four columns of three floats.
    Transform,
    /// 64 unsigned bits, whole or in halves.
    Address,
    /// A typed pointer to the opaque type that the opcode declares.
    PointerTo(Op),
    /// A variable itself, in one of these storage classes.
    Variable(&'static [StorageClass]),
}

const FLOAT3: Pattern = FLOAT32.vector_of(&[3]);

pub(super) const NOTHING: Slot = Slot::Value(ANY);
pub(super) const BOOLEAN: Slot = Slot::Value(BOOL);
pub(super) const I32: Slot = Slot::Value(INT32);
pub(super) const U32: Slot = Slot::Value(UINT32);
pub(super) const F32: Slot = Slot::Value(FLOAT32);
pub(super) const IVEC2: Slot = Slot::Value(INT32.vector_of(&[2]));
pub(super) const VEC2: Slot = Slot::Value(FLOAT32.vector_of(&[2]));
pub(super) const VEC3: Slot = Slot::Value(FLOAT3);
pub(super) const FLAGS: Slot = Slot::Flags;
pub(super) const TRANSFORM: Slot = Slot::Transform;
pub(super) const TRIANGLE: Slot = Slot::Array(FLOAT3, 3);
pub(super) const END_POINTS: Slot = Slot::Array(FLOAT3, 2);
pub(super) const END_RADII: Slot = Slot::Array(FLOAT32, 2);
pub(super) const SCENE: Slot = Slot::Value(declared_by(Op::TypeAccelerationStructureKHR));
pub(super) const QUERY: Slot = Slot::PointerTo(Op::TypeRayQueryKHR);
pub(super) const PAYLOAD: Slot = Slot::Variable(&[StorageClass::RayPayloadKHR, StorageClass::IncomingRayPayloadKHR]);

pub(super) const ANYWHERE: ExecutionModels = ExecutionModels::all();
/// The stages that can send rays.
pub(super) const TRACERS: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::RAY_GENERATION, ExecutionModels::CLOSEST_HIT, ExecutionModels::MISS]);

/// Makes handlers from rows of `OPCODE | … in STAGES => RESULT, [OPERAND, …];`, which `$check` receives.
macro_rules! ray_signatures {
    ($check:path; $($($op:ident)|+ in $stages:expr => $result:expr, $operands:expr;)+) => {
        &[$((&[$(Op::$op),+], |cx, inst| {
            $check(cx, inst, &const { RaySignature { stages: $stages, result: $result, operands: &$operands } })
        })),+]
    };
}
pub(super) use ray_signatures;

pub(super) struct RaySignature {
    pub(super) stages: ExecutionModels,
    pub(super) result: Slot,
    pub(super) operands: &'static [Slot],
}

impl RaySignature {
    pub(super) fn check_types(&self, cx: &Cx, inst: Inst, result_rule: &'static Rule, operand_rule: &'static Rule) {
        for ((arg, id), slot) in inst.ids_from(0).zip(self.operands) {
            if !slot.fits(cx, id, cx.type_of(id)) {
                report_operand(cx, inst, arg, slot, operand_rule);
            } else if matches!(slot, Slot::Flags) {
                check_flags(cx, inst, arg);
            }
        }
        let (ty, wanted) = (cx.result_type(inst), &self.result);
        if ty.exists() && !wanted.fits(cx, inst.result(), ty) {
            report!(cx, *result_rule, inst, "the Result Type of {inst} must be {wanted}, but it is {ty}")
                .result_type()
                .poisons();
        }
    }
}

impl Slot {
    fn fits(&self, cx: &Cx, id: Id, ty: Ty) -> bool {
        match *self {
            Self::Value(pattern) => pattern.matches(ty),
            Self::Array(element, length) => ty.array_length() == Some(length) && element.matches(ty.inner()),
            Self::Flags => ty.is_int32(),
            Self::Transform => ty.is_matrix() && ty.lanes() == 4 && FLOAT3.matches(ty.inner()),
            Self::Address => UINT.bits(64).matches(ty) || UINT32.vector_of(&[2]).matches(ty),
            Self::PointerTo(op) => ty.pointee().op() == op,
            Self::Variable(classes) => cx.variable_storage(id).is_some_and(|storage| classes.contains(&storage)),
        }
    }
}

impl Display for Slot {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value(pattern) => pattern.fmt(f),
            Self::Array(element, length) => write!(f, "an array of {length}, each {element}"),
            Self::Flags => INT32.fmt(f),
            Self::Transform => f.write_str("a matrix of 4 columns, each of three 32-bit floats"),
            Self::Address => f.write_str("a 64-bit unsigned integer or a vector of two 32-bit ones"),
            Self::PointerTo(op) => write!(f, "a pointer to an {op}"),
            Self::Variable(classes) => write!(f, "a variable in {} storage", OneOf(classes)),
        }
    }
}

#[cold]
fn report_operand(cx: &Cx, inst: Inst, arg: usize, wanted: &Slot, rule: &'static Rule) {
    let (id, name) = (inst.id(arg), inst.arg_name(arg));
    let found = match (wanted, cx.variable_storage(id)) {
        (Slot::Variable(_), Some(storage)) => format!("is in {storage}"),
        (Slot::Variable(_), None) => format!("comes from {}", cx.op_of(id)),
        _ => format!("is {}", cx.type_of(id)),
    };
    report!(cx, *rule, inst, "operand {name} of {inst} must be {wanted}, but {id} {found}").arg(arg).definition(cx, id);
}

fn check_flags(cx: &Cx, inst: Inst, arg: usize) {
    let Some(flags) = cx.constant(inst.id(arg)).map(|bits| RayFlags(bits as u32)) else { return };
    super::rays::check_exclusive_flags(cx, inst, arg, flags);
    let needs = |bits: RayFlags, capability: Capability, rule: &'static Rule| {
        if flags.has(bits) && !cx.has(capability) {
            report!(
                cx,
                *rule,
                inst,
                "{inst} sets the ray flag {}, which needs the {capability} capability",
                flags & bits
            )
            .arg(arg);
        }
    };
    needs(RayFlags::ForceOpacityMicromap2StateKHR, Capability::RayTracingOpacityMicromapKHR, &FLAG_CAPABILITY);
    needs(
        RayFlags::SkipTrianglesKHR | RayFlags::SkipAABBsKHR,
        Capability::RayTraversalPrimitiveCullingKHR,
        &CULLING_CAPABILITY,
    );
}
