//! The size of a workgroup, from an execution mode or the WorkgroupSize constant.

use ExecutionMode as M;

use crate::rules::prelude::*;

rules! {
    error MISSING = "mode/workgroup-size-missing", "Vulkan, Standalone SPIR-V Validation",
        "A compute, task or mesh shader has a workgroup size: LocalSize, LocalSizeId, TileShadingRateQCOM or a WorkgroupSize constant.",
        vuids [10685],
        lenient [Leniency::on(&[Op::ConditionalEntryPointINTEL])];
    error EMPTY = "mode/workgroup-size-zero", "SPIR-V 2.16.1", "No dimension of a workgroup is zero.";
    error DERIVATIVES = "mode/derivative-group-size", "SPV_KHR_compute_shader_derivatives",
        "Derivatives need groups of four invocations: an even width and height for quads, and a total that divides by 4 for linear groups. \
         The NV modes are the same modes, and are reported under the KHR ids.",
        vuids [10151, 10152];
}

pub(super) static TOPIC: Topic = Topic { module: &[check_sizes], ..Topic::of(RULES) };

const SHADERS: Stages = Stages::any_of(&[Stages::COMPUTE, Stages::TASK, Stages::MESH]);

/// The three dimensions, where they are not specialized, and the instruction that gives them.
#[derive(Clone, Copy)]
struct Size<'c> {
    dimensions: [Option<u64>; 3],
    inst: Inst<'c>,
}

impl<'c> Size<'c> {
    fn of_mode(cx: &Cx, mode: Mode<'c>) -> Option<Self> {
        let parameters = [0, 1, 2].map(|index| mode.parameter(index));
        let dimensions = match mode.kind {
            M::LocalSize => parameters.map(|literal| Some(literal.into())),
            M::LocalSizeId => parameters.map(|id| cx.constant(Id(id))),
            _ => return None,
        };
        Some(Self { dimensions, inst: mode.inst })
    }

    fn of_constant(cx: &Cx<'c>, id: Id) -> Self {
        let inst = cx.def(id);
        let dimension = |index| cx.constant(inst.id(index)).filter(|_| inst.op == Op::ConstantComposite);
        Self { dimensions: [0, 1, 2].map(dimension), inst }
    }
}

impl std::fmt::Display for Size<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.dimensions.map(|known| known.map_or("?".to_owned(), |size| size.to_string())).join(" x "))
    }
}

fn check_sizes(cx: &Cx) {
    if !cx.stages.intersects(SHADERS | Stages::KERNEL) {
        return;
    }
    let mut constant = None;
    for decorated in cx.all_decorations() {
        if decorated.kind == Decoration::BuiltIn && BuiltIn(decorated.value()) == BuiltIn::WorkgroupSize {
            constant = Some(Size::of_constant(cx, decorated.target));
        }
    }
    super::for_each_function_and_stage(cx, |entry| {
        let declared = entry.modes().filter_map(|mode| Size::of_mode(cx, mode));
        declared.clone().for_each(|size| check_not_empty(cx, size));
        // The constant overrides the mode.
        let size = constant.or_else(|| declared.clone().next());
        if size.is_none()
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
        if let Some(size) = size
            && cx.has_any(&[Capability::ComputeDerivativeGroupQuadsKHR, Capability::ComputeDerivativeGroupLinearKHR])
        {
            let groupings = [M::DerivativeGroupQuadsKHR, M::DerivativeGroupLinearKHR].map(|kind| entry.mode(kind));
            groupings.into_iter().flatten().for_each(|mode| check_derivative_groups(cx, mode, size));
        }
    });
}

/// Checks a constant that is decorated WorkgroupSize, whatever the module's stages.
pub(crate) fn check_workgroup_size_constant(cx: &Cx, id: Id) {
    check_not_empty(cx, Size::of_constant(cx, id));
}

fn check_not_empty(cx: &Cx, size: Size) {
    if size.dimensions.contains(&Some(0)) {
        report!(cx, EMPTY, size.inst, "the workgroup size is {size}, but every dimension must be at least 1");
    }
}

fn check_derivative_groups(cx: &Cx, mode: Mode, size: Size) {
    let [Some(x), Some(y), Some(z)] = size.dimensions else { return };
    let (wanted, vuid) = match mode.kind {
        M::DerivativeGroupQuadsKHR if (x | y) % 2 != 0 => ("an even width and height", 10151),
        M::DerivativeGroupLinearKHR if x.wrapping_mul(y).wrapping_mul(z) % 4 != 0 => {
            ("a multiple of 4 invocations", 10152)
        }
        _ => return,
    };
    report!(cx, DERIVATIVES, size.inst, "the workgroup size is {size}, but {} needs {wanted}", mode.kind)
        .vuid(vuid)
        .related(mode, "the mode is declared here");
}
