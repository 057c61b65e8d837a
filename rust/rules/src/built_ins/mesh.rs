//! Per-primitive built-ins of mesh shaders under Vulkan, which must agree with their entry point's execution modes.

use super::declarations::{Declaration, Declarations, listed_variables};
use crate::prelude::*;
use spvcheck_module::variable_users::VariableUsers;

rules! {
    error PER_PRIMITIVE = "built-in/missing-per-primitive", "Vulkan, Built-In Variables",
        "In a MeshEXT shader, a built-in that describes a whole primitive is decorated PerPrimitiveEXT.",
        vuids [7038, 7039, 7040, 7059, 7060];
    error NO_BLOCK = "built-in/cull-primitive-outside-block", "Vulkan, Built-In Variables",
        "A struct that has CullPrimitiveEXT as a member is a Block.", vuids [7036];
    error COUNT = "built-in/primitive-count", "Vulkan, Built-In Variables",
        "A MeshEXT shader's per-primitive built-in has as many elements as OutputPrimitivesEXT says.",
        vuids [7046, 7052, 7058, 10589, 10590, 10593, 10594, 10596, 10597, 10599, 10600, 10602, 10603];
    error TOPOLOGY = "built-in/primitive-topology", "Vulkan, Built-In Variables",
        "A MeshEXT shader uses the point, line or triangle indices that match what it outputs.", vuids [7042, 7048, 7054];
    error SECOND_CULL = "built-in/second-cull-primitive", "Vulkan, Built-In Variables",
        "An entry point's interface has CullPrimitiveEXT at most once.", vuids [10591];
    error NV_COUNT = "built-in/primitive-index-count", "Vulkan, Built-In Variables",
        "PrimitiveIndicesNV has one element for each vertex of each primitive that the shader can output.",
        vuids [4342, 4343, 4344];
}

/// A built-in, and the VUIDs for its missing decoration, its own length, and the length of its array of blocks.
const PER_PRIMITIVE_BUILT_INS: [(BuiltIn, u32, u32, u32); 5] = [
    (BuiltIn::CullPrimitiveEXT, 7038, 10589, 10590),
    (BuiltIn::Layer, 7039, 10593, 10594),
    (BuiltIn::PrimitiveId, 7040, 10596, 10597),
    (BuiltIn::PrimitiveShadingRateKHR, 7059, 10599, 10600),
    (BuiltIn::ViewportIndex, 7060, 10602, 10603),
];

struct Topology {
    mode: ExecutionMode,
    vertices: u64,
    indices: BuiltIn,
    /// For the wrong mode, the length, and the length of `PrimitiveIndicesNV`.
    vuids: [u32; 3],
}

const fn topology(mode: ExecutionMode, vertices: u64, indices: BuiltIn, vuids: [u32; 3]) -> Topology {
    Topology { mode, vertices, indices, vuids }
}

static TOPOLOGIES: [Topology; 3] = [
    topology(ExecutionMode::OutputPoints, 1, BuiltIn::PrimitivePointIndicesEXT, [7042, 7046, 4342]),
    topology(ExecutionMode::OutputLinesEXT, 2, BuiltIn::PrimitiveLineIndicesEXT, [7048, 7052, 4343]),
    topology(ExecutionMode::OutputTrianglesEXT, 3, BuiltIn::PrimitiveTriangleIndicesEXT, [7054, 7058, 4344]),
];

#[inline]
pub(super) fn check<'c>(cx: &'c Cx<'c>, all: &Declarations<'c>) {
    if !cx.stages.intersects(ExecutionModels::MESH) {
        return;
    }
    for entry in cx.entry_points().filter(|entry| ExecutionModels::MESH.intersects(entry.stage())) {
        let topology = TOPOLOGIES.iter().find(|topology| entry.has_mode(topology.mode));
        let mut mesh = Mesh { cx, entry, topology, count: entry.mode(ExecutionMode::OutputPrimitivesEXT), cull: None };
        for (_, variable) in listed_variables(cx, entry) {
            all.held_by(cx, variable).for_each(|declaration| mesh.check(declaration, variable));
        }
    }
}

struct Mesh<'c> {
    cx: &'c Cx<'c>,
    entry: EntryPoint<'c>,
    topology: Option<&'static Topology>,
    count: Option<Mode<'c>>,
    cull: Option<Inst<'c>>,
}

impl<'c> Mesh<'c> {
    fn check(&mut self, declaration: Declaration<'c>, variable: Inst<'c>) {
        let built_in = declaration.built_in;
        if self.entry.stage() == ExecutionModels::MESH_NV {
            if let Some(topology) = self.topology.filter(|_| built_in == BuiltIn::PrimitiveIndicesNV) {
                self.check_length(
                    declaration,
                    declaration.ty(self.cx),
                    topology.vertices,
                    &NV_COUNT,
                    topology.vuids[2],
                );
            }
        } else if let Some(needed) = TOPOLOGIES.iter().find(|topology| topology.indices == built_in) {
            self.check_indices(declaration, variable, needed);
        } else if let Some(&(_, missing, own, block)) = PER_PRIMITIVE_BUILT_INS.iter().find(|row| row.0 == built_in) {
            self.check_per_primitive(declaration, variable, missing, if declaration.is_member() { block } else { own });
        }
    }

    fn check_indices(&self, declaration: Declaration<'c>, variable: Inst<'c>, needed: &Topology) {
        let Self { cx, entry, .. } = *self;
        if let Some(found) = self.topology.filter(|found| found.mode != needed.mode) {
            let (place, needs, has) = (cx.def(declaration.target()), needed.mode, found.mode);
            report!(cx, TOPOLOGY, place, "{declaration} needs the {needs} execution mode, but {entry} has {has}")
                .vuid(needed.vuids[0])
                .related(entry, "the entry point");
        }
        self.check_count(declaration, variable, declaration.ty(cx), needed.vuids[1]);
    }

    fn check_per_primitive(&mut self, declaration: Declaration<'c>, variable: Inst<'c>, missing: u32, length: u32) {
        let Self { cx, entry, .. } = *self;
        let (place, ty) = (cx.def(declaration.target()), cx.variable_type(variable));
        let is_loose = declaration.is_member() && !cx.ty(declaration.target()).is_block();
        if is_loose && declaration.built_in == BuiltIn::CullPrimitiveEXT && self.is_used(variable) {
            report!(cx, NO_BLOCK, place, "{declaration} is a member, so its struct must be decorated Block")
                .related(declaration.decoration, "decorated here");
        }
        if !declaration.also_has(cx, variable, Decoration::PerPrimitiveEXT) && self.is_used(variable) {
            report!(cx, PER_PRIMITIVE, place, "{declaration} must also be decorated PerPrimitiveEXT in {entry}")
                .vuid(missing)
                .related(declaration.decoration, "decorated here");
        }
        self.check_count(declaration, variable, ty, length);
        if declaration.built_in == BuiltIn::CullPrimitiveEXT
            && let Some(first) = self.cull.replace(variable).filter(|first| first.offset != variable.offset)
        {
            report!(
                cx,
                SECOND_CULL,
                variable,
                "{entry} has CullPrimitiveEXT in both {} and {}",
                first.result(),
                variable.result()
            )
            .related(first, "the first")
            .related(cx.def(entry.function_id()), "the entry point's function")
            .related(place, "declared here");
        }
    }

    fn is_used(&self, variable: Inst<'_>) -> bool {
        VariableUsers::of(self.cx).using(variable).contains(ExecutionModels::MESH_EXT)
    }

    fn check_count(&self, declaration: Declaration<'c>, variable: Inst<'_>, array: Ty<'_>, vuid: u32) {
        if self.wrong_length(array, 1).is_some() && self.is_used(variable) {
            self.check_length(declaration, array, 1, &COUNT, vuid);
        }
    }

    /// The length found, the length wanted, and the mode that says so.
    fn wrong_length(&self, array: Ty<'_>, per_primitive: u64) -> Option<(u64, u64, Mode<'c>)> {
        let (found, mode) = (array.array_length()?, self.count?);
        let wanted = u64::from(mode.parameter(0)) * per_primitive;
        (found != wanted).then_some((found, wanted, mode))
    }

    fn check_length(&self, declaration: Declaration<'c>, array: Ty<'_>, each: u64, rule: &'static Rule, vuid: u32) {
        let Self { cx, entry, .. } = *self;
        if let Some((found, wanted, mode)) = self.wrong_length(array, each) {
            let (place, found) = (cx.def(declaration.target()), Count(found, "element"));
            report!(cx, *rule, place, "the array for {declaration} has {found}, but {entry} needs {wanted}")
                .vuid(vuid)
                .related(mode, "the number of primitives is set here");
        }
    }
}
