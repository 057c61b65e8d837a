//! The sizes of workgroups, and of the grids that task shaders launch.

use crate::prelude::*;

rules! {
    error SIZE = "device/workgroup-size", "Vulkan, Runtime SPIR-V Validation; OpenCL, clEnqueueNDRangeKernel",
        "Each dimension of a workgroup is within the device's limit for the stage. With a cooperative matrix of \
         Subgroup scope, a fixed width is a whole number of subgroups.",
        vuids [6429, 6430, 6431, 7291, 7292, 7293, 7295, 7296, 7297, 8987];
    error INVOCATIONS = "device/workgroup-invocations", "Vulkan, Runtime SPIR-V Validation; OpenCL, clEnqueueNDRangeKernel",
        "A workgroup has no more invocations than the device's limit for the stage.", vuids [6432, 7294, 7298, 10169];
    error MESH_GROUPS = "device/mesh-workgroup-count", "Vulkan, Runtime SPIR-V Validation",
        "A task shader launches no more mesh workgroups than the device allows. Only constant counts are checked.",
        vuids [7299, 7300, 7301, 7302];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::has_device,
    handlers: &[(&[Op::EmitMeshTasksEXT], check_mesh_grid)],
    module: &[check_sizes],
    ..Topic::of(RULES)
};

/// A stage's limit on each dimension, its limit on their product, and the first of their four VUIDs.
const LIMITS: &[(ExecutionModels, &str, &str, u32)] = &[
    (ExecutionModels::COMPUTE, "maxComputeWorkGroupSize", "maxComputeWorkGroupInvocations", 6429),
    (ExecutionModels::TASK_EXT, "maxTaskWorkGroupSize", "maxTaskWorkGroupInvocations", 7291),
    (ExecutionModels::MESH_EXT, "maxMeshWorkGroupSize", "maxMeshWorkGroupInvocations", 7295),
    (ExecutionModels::TASK_NV, "maxTaskWorkGroupSizeNV", "maxTaskWorkGroupInvocationsNV", 0),
    (ExecutionModels::MESH_NV, "maxMeshWorkGroupSizeNV", "maxMeshWorkGroupInvocationsNV", 0),
    (ExecutionModels::KERNEL, "CL_DEVICE_MAX_WORK_ITEM_SIZES", "CL_DEVICE_MAX_WORK_GROUP_SIZE", 0),
];
const AXES: [&str; 3] = ["x", "y", "z"];

fn product(dimensions: [u64; 3]) -> u64 {
    dimensions.into_iter().fold(1, u64::saturating_mul)
}

pub(super) fn has_matrix(cx: &Cx<'_>, scope: Scope) -> bool {
    let has_scope = |ty: Ty<'_>| cx.default_value(ty.def().id(1)) == Some(scope.0.into());
    cx.types().any(|ty| ty.op() == Op::TypeCooperativeMatrixKHR && has_scope(ty))
}

fn check_sizes(cx: &Cx<'_>) {
    let sizes = cx.workgroup_sizes();
    let [has_workgroup_matrix, has_subgroup_matrix] = [Scope::Workgroup, Scope::Subgroup].map(|it| has_matrix(cx, it));
    for entry in cx.distinct_entry_points() {
        let Some(&(_, each, total, first_vuid)) = LIMITS.iter().find(|row| row.0 == entry.stage()) else { continue };
        let Some(place) = sizes.of(entry) else { continue };
        // A dimension that cannot be told is at least 1.
        let size = place.at_defaults().map(|dimension| dimension.unwrap_or(1));
        let vuid = |index: usize| if first_vuid == 0 { 0 } else { first_vuid + index as u32 };
        for (axis, value) in size.into_iter().enumerate() {
            let what = format_args!("the workgroup of {entry} is {value} wide in {}", AXES[axis]);
            cx.need_limit(&SIZE, place, &format!("{each}[{axis}]"), value, what).vuid(vuid(axis)).arg(axis);
        }
        let ([x, y, z], count) = (size, product(size));
        let what = format_args!("the workgroup of {entry} has {x} x {y} x {z} = {}", Count(count, "invocation"));
        cx.need_limit(&INVOCATIONS, place, total, count, what).vuid(vuid(3));
        if has_workgroup_matrix {
            let (limit, what) =
                ("cooperativeMatrixWorkgroupScopeMaxWorkgroupSize", format_args!("{what} around a matrix"));
            cx.need_limit(&INVOCATIONS, place, limit, count, what).vuid(10169);
        }
        // A width that can be specialized is usually set to fit the device. Subgroup sizes are powers of two.
        if let Some(x) = place.fixed()[0].filter(|x| has_subgroup_matrix && *x != 0) {
            let largest = 1u64 << x.trailing_zeros();
            let what = format_args!("{entry} has a matrix, and its width of {x} takes subgroups of at most {largest}");
            cx.need_limit(&SIZE, place, "minSubgroupSize", largest, what).vuid(8987).arg(0);
        }
    }
}

fn check_mesh_grid(cx: &Cx<'_>, inst: Inst<'_>) {
    let counts = [0, 1, 2].map(|axis| cx.default_value(inst.id(axis)));
    for (axis, count) in counts.into_iter().enumerate().filter_map(|(axis, count)| Some((axis, count?))) {
        let what = format_args!("{inst} launches {} in {}", Count(count, "workgroup"), AXES[axis]);
        cx.need_limit(&MESH_GROUPS, inst, &format!("maxMeshWorkGroupCount[{axis}]"), count, what)
            .vuid(7299 + axis as u32)
            .arg(axis);
    }
    if let [Some(x), Some(y), Some(z)] = counts {
        let count = product([x, y, z]);
        let what = format_args!("{inst} launches {} in all", Count(count, "workgroup"));
        cx.need_limit(&MESH_GROUPS, inst, "maxMeshWorkGroupTotalCount", count, what).vuid(7302);
    }
}
