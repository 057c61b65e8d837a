//! What particular built-ins need beside them under Vulkan: a capability, an execution mode or another decoration.

use std::cell::OnceCell;

use super::declarations::Declaration;
use crate::prelude::*;
use spvcheck_module::variable_users::VariableUsers;

rules! {
    error DEPTH_REPLACING = "built-in/missing-depth-replacing", "Vulkan, Built-In Variables",
        "An entry point that uses FragDepth has the DepthReplacing execution mode.", vuids [4216];
    error CAPABILITY = "built-in/missing-capability", "Vulkan, Built-In Variables",
        "Layer and ViewportIndex need a capability of their own before the geometry stage, and PrimitiveId needs a \
         geometry, tessellation or mesh capability in a fragment shader.", vuids [4273, 4333, 4405];
    error PATCH = "built-in/missing-patch", "Vulkan, Standalone SPIR-V Validation",
        "The tessellation levels are decorated Patch.", vuids [10880];
    error PER_VIEW = "built-in/missing-per-view", "Vulkan, Built-In Variables",
        "A mesh shader's per-view distances and layers are decorated PerViewNV.", vuids [4194, 4203, 4279];
    error VIEW_INDEX = "built-in/dynamic-view-index", "Vulkan, Built-In Variables",
        "PositionPerViewNV and ViewportMaskPerViewNV are indexed by constants only.", vuids [4326, 4417];
    error VIEW_COUNT = "built-in/too-many-views", "Vulkan, Built-In Variables",
        "ViewportMaskPerViewNV has at most 32 elements.", vuids [4415];
    error SHADING_RATE = "built-in/shading-rate-value", "Vulkan, Built-In Variables",
        "A value stored to PrimitiveShadingRateKHR has at most one vertical flag, at most one horizontal flag, and no \
         other bits.", vuids [4487, 4488, 4489];
    warning VOLATILE = "built-in/missing-volatile", "Vulkan, Standalone SPIR-V Validation",
        "A built-in whose value can change while a ray tracing shader runs is decorated Volatile, or under the Vulkan \
         memory model is loaded with the Volatile operand.", vuids [4678, 4679],
        evidence Evidence::compiler("Slang writes it for `RayTCurrent()` in an intersection shader, and glslang for `gl_RayTmaxNV`.");
}

/// The stages whose invocations can be regrouped in the middle of a run.
const REPACKED: ExecutionModels = ExecutionModels::RAY_TRACING.difference(ExecutionModels::ANY_HIT);
const BEFORE_GEOMETRY: ExecutionModels = ExecutionModels::VERTEX.union(ExecutionModels::TESS_EVAL);

static KEEPS_DEPTH: EntryFilter = EntryFilter(|_, entry| {
    entry.stage() == ExecutionModels::FRAGMENT && !entry.has_mode(ExecutionMode::DepthReplacing)
});

pub(super) struct Requirements<'c> {
    cx: &'c Cx<'c>,
    any_entry_keeps_depth: OnceCell<bool>,
}

impl<'c> Requirements<'c> {
    pub(super) fn new(cx: &'c Cx<'c>) -> Self {
        Self { cx, any_entry_keeps_depth: OnceCell::new() }
    }

    fn any_entry_keeps_depth(&self) -> bool {
        *self.any_entry_keeps_depth.get_or_init(|| self.cx.entry_points().any(|entry| KEEPS_DEPTH.0(self.cx, entry)))
    }

    #[inline]
    pub(super) fn check(&self, declaration: Declaration<'c>, variable: Inst<'c>) {
        use BuiltIn as B;
        use Capability as C;
        let cx = self.cx;
        let held = Held { cx, declaration, variable };
        match declaration.built_in {
            B::FragDepth if self.any_entry_keeps_depth() => held.check_depth_replacing(),
            B::Layer => held.check_capability(BEFORE_GEOMETRY, &[C::ShaderLayer, C::ShaderViewportIndexLayerEXT], 4273),
            B::ViewportIndex => {
                held.check_capability(BEFORE_GEOMETRY, &[C::ShaderViewportIndex, C::ShaderViewportIndexLayerEXT], 4405);
            }
            B::PrimitiveId => {
                let capabilities = [C::Geometry, C::Tessellation, C::MeshShadingEXT, C::MeshShadingNV];
                held.check_capability(ExecutionModels::FRAGMENT, &capabilities, 4333);
            }
            B::TessLevelInner | B::TessLevelOuter => held.check_decoration(Decoration::Patch, &PATCH, 10880),
            B::ClipDistancePerViewNV => held.check_decoration(Decoration::PerViewNV, &PER_VIEW, 4194),
            B::CullDistancePerViewNV => held.check_decoration(Decoration::PerViewNV, &PER_VIEW, 4203),
            B::LayerPerViewNV => held.check_decoration(Decoration::PerViewNV, &PER_VIEW, 4279),
            B::PositionPerViewNV => held.check_view_indexes(4326),
            B::ViewportMaskPerViewNV => {
                held.check_view_indexes(4417);
                held.check_view_count();
            }
            B::PrimitiveShadingRateKHR => held.check_shading_rates(),
            B::RayTmaxKHR => held.check_volatile(ExecutionModels::INTERSECTION),
            B::SMIDNV | B::WarpIDNV | B::SubgroupSize | B::SubgroupLocalInvocationId => held.check_volatile(REPACKED),
            B::SubgroupEqMask | B::SubgroupGeMask | B::SubgroupGtMask | B::SubgroupLeMask | B::SubgroupLtMask => {
                held.check_volatile(REPACKED);
            }
            _ => {}
        }
    }
}

/// A built-in in the variable that holds it.
#[derive(Clone, Copy)]
struct Held<'c> {
    cx: &'c Cx<'c>,
    declaration: Declaration<'c>,
    variable: Inst<'c>,
}

impl Held<'_> {
    fn check_depth_replacing(self) {
        let Self { cx, declaration, variable } = self;
        let users = VariableUsers::of(cx);
        let found = users.uses(cx, variable).find_map(|user| Some((user, cx.reached_by(user, &KEEPS_DEPTH)?)));
        if let Some((user, reached)) = found {
            report!(
                cx,
                DEPTH_REPLACING,
                user,
                "{reached} uses {declaration} without the DepthReplacing execution mode"
            )
            .call_path(reached)
            .help(format_args!("add OpExecutionMode {} DepthReplacing", reached.entry.function_id()));
        }
    }

    fn check_capability(self, stages: ExecutionModels, capabilities: &[Capability], vuid: u32) {
        let Self { cx, declaration, variable } = self;
        if cx.stages.intersects(stages)
            && !cx.has_any(capabilities)
            && let Some(user) = VariableUsers::of(cx).first_use(cx, variable, stages)
        {
            let (stage, wanted) = (cx.stages_at(user) & stages, OneOf(capabilities));
            report!(cx, CAPABILITY, user, "{declaration} needs the {wanted} capability in the {stage} stage")
                .vuid(vuid)
                .related(cx.def(declaration.target()), "declared here");
        }
    }

    fn check_decoration(self, kind: Decoration, rule: &'static Rule, vuid: u32) {
        let Self { cx, declaration, variable } = self;
        if !declaration.also_has(cx, variable, kind) {
            report!(cx, *rule, cx.def(declaration.target()), "{declaration} must also be decorated {kind}")
                .vuid(vuid)
                .related(declaration.decoration, "decorated here");
        }
    }

    /// The view is the last array index on the way to the built-in's elements.
    fn check_view_indexes(self, vuid: u32) {
        let Self { cx, declaration, variable } = self;
        let (outer, own) = (cx.variable_type(variable), declaration.ty(cx));
        let member_arg = 1 + usize::from(outer.is_array());
        let view_arg = if declaration.is_member() { member_arg + 1 } else { 1 + usize::from(own.inner().is_array()) };
        // Mesh shaders loop over their views, as their extension intends.
        let users = VariableUsers::of(cx);
        let chains =
            users.uses(cx, variable).filter(|user| user.is_typed_access_chain() && user.arg_count() > view_arg);
        for chain in chains.filter(|chain| !ExecutionModels::MESH_NV.contains(cx.stages_at(*chain))) {
            let is_chosen = |member| cx.constant(chain.id(member_arg)) == Some(u64::from(member));
            let index = chain.id(view_arg);
            if declaration.decoration.member().is_none_or(is_chosen) && !cx.is_constant(index) {
                report!(cx, VIEW_INDEX, chain, "{declaration} must be indexed by a constant, but {index} is not one")
                    .arg(view_arg)
                    .vuid(vuid);
            }
        }
    }

    fn check_view_count(self) {
        let Self { cx, declaration, .. } = self;
        let own = declaration.ty(cx);
        let views = if own.inner().is_array() { own.inner() } else { own };
        if let Some(length @ 33..) = views.array_length() {
            report!(
                cx,
                VIEW_COUNT,
                cx.def(declaration.target()),
                "{declaration} has {length} elements; the most is 32"
            );
        }
    }

    fn check_shading_rates(self) {
        let Self { cx, declaration, variable } = self;
        for store in VariableUsers::of(cx).uses(cx, variable).filter(|user| user.op == Op::Store) {
            let Some(rate) = cx.constant(store.id(1)) else { continue };
            let (vuid, fault) = match rate {
                16.. => (4489, "bits that are no shading rate flag"),
                _ if rate & 0b0011 == 0b0011 => (4487, "both Vertical2Pixels and Vertical4Pixels"),
                _ if rate & 0b1100 == 0b1100 => (4488, "both Horizontal2Pixels and Horizontal4Pixels"),
                _ => continue,
            };
            report!(cx, SHADING_RATE, store, "the value {rate} stored to {declaration} has {fault}").arg(1).vuid(vuid);
        }
    }

    fn check_volatile(self, stages: ExecutionModels) {
        let Self { cx, declaration, variable } = self;
        if !cx.stages.intersects(stages) {
            return;
        }
        let users = VariableUsers::of(cx);
        if !cx.has(Capability::VulkanMemoryModel) {
            if let Some(user) = users.first_use(cx, variable, stages)
                && !declaration.also_has(cx, variable, Decoration::Volatile)
            {
                let stage = cx.stages_at(user) & stages;
                report!(cx, VOLATILE, variable, "{declaration} must be decorated Volatile in the {stage} stage")
                    .vuid(4678)
                    .related(user, "used here");
            }
            return;
        }
        let check_load = |load: Inst<'_>| {
            if load.op == Op::Load && !MemoryAccess(load.arg(1)).has(MemoryAccess::Volatile) {
                let stage = cx.stages_at(load) & stages;
                report!(cx, VOLATILE, load, "a load of {declaration} must be Volatile in the {stage} stage").vuid(4679);
            }
        };
        for user in users.uses(cx, variable).filter(|user| cx.stages_at(*user).intersects(stages)) {
            check_load(user);
            if user.is_typed_access_chain() && user.id(0) == variable.result() && !declaration.is_member() {
                cx.users_of(user.result()).for_each(check_load);
            }
        }
    }
}
