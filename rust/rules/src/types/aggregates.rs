//! Array and struct types.

use super::part_type;
use crate::prelude::*;

rules! {
    error LENGTH = "type/array-length", "SPIR-V 3.3.6", "An array's length is an integer constant of at least 1.";
    error MEMBER_LIMIT = "type/too-many-members", "SPIR-V 2.17",
        "A struct has no more members than the limit, which is 16,383 unless changed.";
    error DEPTH_LIMIT = "type/struct-too-deep", "SPIR-V 2.17",
        "Structs nest no deeper than the limit, which is 255 unless changed.";
    error RUNTIME_ARRAY = "type/misplaced-runtime-array", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, the only type that holds a runtime array is a Block or BufferBlock struct, as its last member.",
        vuids [4680];
    error HANDLE_MEMBER = "type/image-or-sampler-in-struct", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, a struct holds no image, sampler or sampled image. DescriptorHeapEXT allows the first two.",
        vuids [4667, 11482];
    error OPAQUE_MEMBER = "type/opaque-in-struct", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, a struct holds no acceleration structure, ray query or hit object. DescriptorHeapEXT allows \
         the first.",
        vuids [4667, 11482],
        lenient [RAY_QUERY];
}

const RAY_QUERY: Leniency = Leniency::at(
    Evidence::compiler("Slang writes it at `-O0` for a local struct with a `RayQuery` or `HitObject` member."),
    "A ray query or hit object",
    |module, _, inst| {
        let is_structure = |member| held_or_pointed_to(member).op() == Op::TypeAccelerationStructureKHR;
        module.has(Capability::DescriptorHeapEXT) || !module.ty(inst.result()).members().any(is_structure)
    },
);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeArray], guarded!(check_array)),
        (&[Op::TypeRuntimeArray], guarded!(check_element)),
        (&[Op::TypeStruct], guarded!(check_struct)),
    ],
    ..Topic::of(RULES)
};

fn check_element(cx: &Cx, inst: Inst) -> Checked {
    let element = part_type(cx, inst, 0, "an element")?;
    if element.is_runtime_array() && cx.is_vulkan() {
        report!(cx, RUNTIME_ARRAY, inst, "in Vulkan, an array cannot have a runtime array ({element}) as its element")
            .arg(0)
            .poisons();
    }
    Ok(())
}

fn check_array(cx: &Cx, inst: Inst) -> Checked {
    let length = inst.id(1);
    cx.expect(inst, 1, INT.constant(), &LENGTH).poisons();
    if let Some(value) = cx.signed_constant(length)
        && (value == 0 || value < 0 && cx.type_of(length).is_signed())
    {
        report!(cx, LENGTH, inst, "an array's length must be at least 1, but {length} is {value}")
            .arg(1)
            .definition(cx, length)
            .poisons();
    }
    check_element(cx, inst)
}

fn check_struct(cx: &Cx, inst: Inst) -> Checked {
    let (ty, limits) = (cx.ty(inst.result()), cx.limits());
    if inst.arg_count() > limits.max_struct_members as usize {
        let (count, limit) = (inst.arg_count(), limits.max_struct_members);
        report!(cx, MEMBER_LIMIT, inst, "{ty} has {count} members, but the limit is {limit}");
    }
    if ty.struct_depth() > limits.max_struct_depth {
        check_depth(cx, inst, ty);
    }
    if let Some(index) = ty.members().position(|member| member.has(Traits::VOID | Traits::NOT_A_TYPE)) {
        part_type(cx, inst, index, "a member")?;
    }
    if cx.is_vulkan() {
        if ty.contains(Contains::RUNTIME_ARRAY) {
            check_runtime_array_member(cx, inst, ty);
        }
        let suspects = Contains::HANDLE | Contains::OTHER_OPAQUE | Contains::LOGICAL_POINTER;
        if ty.contains(suspects) && !cx.option(Options::BEFORE_HLSL_LEGALIZATION) {
            check_opaque_members(cx, inst, ty);
        }
    }
    Ok(())
}

#[cold]
fn check_depth(cx: &Cx, inst: Inst, ty: Ty) {
    // Unlike in `Ty::struct_depth`, an array starts the count anew.
    let depth = cx.per_type(ty, |_, ty, depths: &[u32]| {
        u32::from(ty.is_struct()) + ty.members().map(|member| depths[member.index()]).max().unwrap_or(0)
    });
    let limit = cx.limits().max_struct_depth;
    if depth > limit {
        report!(cx, DEPTH_LIMIT, inst, "structs nest {depth} deep in {ty}, but the limit is {limit}").poisons();
    }
}

fn check_runtime_array_member(cx: &Cx, inst: Inst, ty: Ty) {
    let Some(index) = ty.members().position(Ty::is_runtime_array) else { return };
    let member = MemberOf(ty.id(), index as u32);
    if index + 1 != ty.member_count() {
        report!(cx, RUNTIME_ARRAY, inst, "{member} is a runtime array, so in Vulkan it must be the last member")
            .arg(index);
    } else if !ty.decorations().has_any(&[Decoration::Block, Decoration::BufferBlock]) {
        report!(
            cx,
            RUNTIME_ARRAY,
            inst,
            "{member} is a runtime array, so in Vulkan {ty} must be a Block or BufferBlock"
        )
        .arg(index);
    }
}

fn held_or_pointed_to(member: Ty) -> Ty {
    let held = member.without_arrays();
    if held.is_pointer() { held.pointee().without_arrays() } else { held }
}

/// Looks at the struct's own members: a struct among them has had its own report.
fn check_opaque_members(cx: &Cx, inst: Inst, ty: Ty) {
    let has_heaps = cx.has(Capability::DescriptorHeapEXT);
    let rule_against = |member: Ty| match held_or_pointed_to(member).op() {
        Op::TypeImage | Op::TypeSampler | Op::TypeAccelerationStructureKHR if has_heaps => None,
        Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage => {
            (!cx.has(Capability::BindlessTextureNV)).then_some(&HANDLE_MEMBER)
        }
        Op::TypeAccelerationStructureKHR | Op::TypeRayQueryKHR | Op::TypeHitObjectNV | Op::TypeHitObjectEXT => {
            Some(&OPAQUE_MEMBER)
        }
        _ => None,
    };
    for rule in [&HANDLE_MEMBER, &OPAQUE_MEMBER] {
        let breaks_rule = |member| rule_against(member).is_some_and(|broken| std::ptr::eq(broken, rule));
        if let Some(index) = ty.members().position(breaks_rule) {
            let (member, found) = (MemberOf(ty.id(), index as u32), ty.member(index));
            report!(cx, *rule, inst, "{member} is {found}, an opaque type that Vulkan does not allow in a struct")
                .arg(index)
                .vuid(if has_heaps { 11482 } else { 4667 });
        }
    }
}
