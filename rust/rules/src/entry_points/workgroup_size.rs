//! The size of a workgroup, from an execution mode or the WorkgroupSize constant.

use ExecutionMode as M;
use spvcheck_module::workgroup::WorkgroupSize;

use crate::prelude::*;

rules! {
    error MISSING = "mode/workgroup-size-missing", "Vulkan, Standalone SPIR-V Validation",
        "A compute, task or mesh shader has a workgroup size: LocalSize, LocalSizeId, TileShadingRateQCOM or a WorkgroupSize constant.",
        vuids [10685];
    error EMPTY = "mode/workgroup-size-zero", "SPIR-V 2.16.1", "No dimension of a workgroup is zero.";
    error DERIVATIVES = "mode/derivative-group-size", "SPV_KHR_compute_shader_derivatives",
        "Derivatives need groups of four invocations: an even width and height for quads, and a total that divides by 4 for linear groups. \
         The NV modes are the same modes, and are reported under the KHR ids.",
        vuids [10151, 10152];
    error MISSING_IN_OPENGL = "opengl/workgroup-size-missing", "ARB_gl_spirv A.spv.4", "A compute shader has LocalSize or a WorkgroupSize constant.";
}

pub(super) static TOPIC: Topic = Topic {
    fast_path_decorations: &[(&[Decoration::BuiltIn], check_constant)],
    module: &[check_sizes],
    features: Features::WORKGROUPS.union(Features::KERNEL),
    ..Topic::of(RULES)
};

const SHADERS: ExecutionModels =
    ExecutionModels::any_of(&[ExecutionModels::COMPUTE, ExecutionModels::TASK, ExecutionModels::MESH]);

fn dimensions(size: WorkgroupSize) -> String {
    size.fixed().map(|known| known.map_or("?".to_owned(), |size| size.to_string())).join(" x ")
}

fn check_sizes(cx: &Cx) {
    let has_derivatives =
        cx.has_any(&[Capability::ComputeDerivativeGroupQuadsKHR, Capability::ComputeDerivativeGroupLinearKHR]);
    let sizes = (cx.stages.intersects(SHADERS) || has_derivatives).then(|| cx.workgroup_sizes());
    if sizes.is_none() && cx.mode_records.is_empty() {
        return;
    }
    for entry in cx.distinct_entry_points() {
        entry.modes().filter_map(|mode| WorkgroupSize::of_mode(cx, mode)).for_each(|size| check_not_empty(cx, size));
        let Some(sizes) = sizes else { continue };
        let size = sizes.of(entry);
        if size.is_none()
            && sizes.built_in.is_none()
            && cx.is_vulkan()
            && SHADERS.intersects(entry.stage())
            && !entry.has_mode(M::TileShadingRateQCOM)
        {
            report!(
                cx,
                MISSING,
                entry,
                "{entry} needs a workgroup size: LocalSize, LocalSizeId or a WorkgroupSize constant"
            );
        }
        if size.is_none() && entry.stage() == ExecutionModels::COMPUTE && cx.settings.is_opengl() {
            report!(
                cx,
                MISSING_IN_OPENGL,
                entry,
                "{entry} needs the LocalSize execution mode or a WorkgroupSize constant"
            );
        }
        if let Some(size) = size.filter(|_| has_derivatives) {
            let groupings = [M::DerivativeGroupQuadsKHR, M::DerivativeGroupLinearKHR].map(|kind| entry.mode(kind));
            groupings.into_iter().flatten().for_each(|mode| check_derivative_groups(cx, mode, size));
        }
    }
}

fn check_constant(cx: &Cx, decorated: Decorated) {
    if BuiltIn(decorated.value()) == BuiltIn::WorkgroupSize {
        check_not_empty(cx, WorkgroupSize::of_constant(cx, decorated.target));
    }
}

fn check_not_empty(cx: &Cx, size: WorkgroupSize) {
    if size.fixed().contains(&Some(0)) {
        report!(
            cx,
            EMPTY,
            size.inst,
            "the workgroup size is {}, but every dimension must be at least 1",
            dimensions(size)
        );
    }
}

fn check_derivative_groups(cx: &Cx, mode: Mode, size: WorkgroupSize) {
    let [Some(x), Some(y), Some(z)] = size.fixed() else { return };
    let (wanted, vuid) = match mode.kind {
        M::DerivativeGroupQuadsKHR if (x | y) % 2 != 0 => ("an even width and height", 10151),
        M::DerivativeGroupLinearKHR if x.wrapping_mul(y).wrapping_mul(z) % 4 != 0 => {
            ("a multiple of 4 invocations", 10152)
        }
        _ => return,
    };
    report!(cx, DERIVATIVES, size.inst, "the workgroup size is {}, but {} needs {wanted}", dimensions(size), mode.kind)
        .vuid(vuid)
        .related(mode, "the mode is declared here");
}
