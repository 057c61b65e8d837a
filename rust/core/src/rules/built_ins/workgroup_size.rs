//! The `WorkgroupSize` built-in, which in a shader is a constant that overrides every entry point's local size.

use foldhash::HashSet;

use super::declarations::{Declaration, Declarations};
use super::table::WORKGROUP;
use crate::rules::prelude::*;

rules! {
    error TYPE = "built-in/workgroup-size-type", "Vulkan, Built-In Variables",
        "Under Vulkan, WorkgroupSize is a vector of three 32-bit integers.", vuids [4427];
    error VARIABLE = "built-in/workgroup-size-not-constant", "Vulkan, Built-In Variables",
        "Under Vulkan, WorkgroupSize decorates a constant or a specialization constant.", vuids [4426];
    error STAGE = "built-in/workgroup-size-stage", "Vulkan, Built-In Variables",
        "Only compute, task and mesh shaders use WorkgroupSize.", vuids [4425];
    error ZERO = "built-in/workgroup-size-zero", "SPIR-V 2.16.1", "No dimension of a constant WorkgroupSize is zero.";
    error DERIVATIVE_GROUP = "built-in/workgroup-size-derivative-group", "SPV_KHR_compute_shader_derivatives",
        "A constant WorkgroupSize divides into groups of four: 2 by 2 for DerivativeGroupQuadsKHR, and in a row for \
         DerivativeGroupLinearKHR.", vuids [10151, 10152];
}

const SIZE: Pattern = INT32.vector_of(&[3]);

#[inline]
pub(super) fn check<'c>(cx: &'c Cx<'c>, all: &Declarations<'c>) {
    let sizes = || all.list.iter().copied().filter(|declaration| declaration.built_in == BuiltIn::WorkgroupSize);
    if sizes().next().is_none() {
        return;
    }
    sizes().for_each(|declaration| check_declaration(cx, declaration));
    let constants = || sizes().map(Declaration::target).filter(|target| cx.is_constant(*target));
    if cx.is_vulkan() && !WORKGROUP.contains(cx.stages) {
        check_stages(cx, constants().collect());
    }
    if cx.has_any(&[Capability::ComputeDerivativeGroupQuadsKHR, Capability::ComputeDerivativeGroupLinearKHR]) {
        check_derivative_groups(cx, constants());
    }
}

fn dimensions(cx: &Cx<'_>, constant: Inst<'_>) -> Option<[u64; 3]> {
    let dimension = |index| cx.constant(constant.id(index)).filter(|_| constant.op == Op::ConstantComposite);
    Some([dimension(0)?, dimension(1)?, dimension(2)?])
}

fn check_declaration<'c>(cx: &'c Cx<'c>, declaration: Declaration<'c>) {
    let (place, ty) = (cx.def(declaration.target()), declaration.ty(cx));
    if cx.is_vulkan() && !cx.is_constant(declaration.target()) {
        report!(cx, VARIABLE, place, "{declaration} must be a constant, but it is declared by {place}")
            .related(declaration.decoration, "decorated here");
    }
    // The type is the client API's to choose: OpenCL's is as wide as its addresses.
    if cx.is_vulkan() && !SIZE.matches(ty) {
        report!(cx, TYPE, place, "{declaration} must be {SIZE}, but it is {ty}")
            .related(declaration.decoration, "decorated here");
    }
    if let Some([x, y, z]) = dimensions(cx, place).filter(|dimensions| dimensions.contains(&0)) {
        report!(cx, ZERO, place, "{declaration} is {x} by {y} by {z}, which leaves a workgroup with no invocation");
    }
}

/// Follows the sizes through the constants that are computed from them, and reports the first wrong use of each.
#[cold]
fn check_stages(cx: &Cx<'_>, mut pending: Vec<Id>) {
    let mut seen: HashSet<Id> = pending.iter().copied().collect();
    while let Some(id) = pending.pop() {
        for user in cx.users_of(id) {
            if cx.is_constant(user.result()) && seen.insert(user.result()) {
                pending.push(user.result());
            } else if cx.require_stages(user, WORKGROUP, &STAGE, "built-in WorkgroupSize").is_recorded() {
                break;
            }
        }
    }
}

#[cold]
fn check_derivative_groups(cx: &Cx<'_>, constants: impl Iterator<Item = Id>) {
    let find = |kind| cx.entry_points().find_map(|entry| entry.mode(kind));
    let (quads, linear) = (find(ExecutionMode::DerivativeGroupQuadsKHR), find(ExecutionMode::DerivativeGroupLinearKHR));
    for constant in constants.map(|id| cx.def(id)) {
        let Some([x, y, z]) = dimensions(cx, constant) else { continue };
        let faults = [
            (quads.filter(|_| x % 2 != 0 || y % 2 != 0), 10151, "an even width and height"),
            (linear.filter(|_| x.wrapping_mul(y).wrapping_mul(z) % 4 != 0), 10152, "a multiple of 4 invocations"),
        ];
        for (mode, vuid, wanted) in faults {
            let Some(mode) = mode else { continue };
            report!(
                cx,
                DERIVATIVE_GROUP,
                constant,
                "WorkgroupSize is {x} by {y} by {z}, but {} needs {wanted}",
                mode.kind
            )
            .vuid(vuid)
            .related(mode, "the mode is set here");
        }
    }
}
