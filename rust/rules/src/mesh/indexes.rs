//! The indexes of mesh outputs, and the vertex numbers that primitives are made of, where they follow from constants.

use spvcheck_module::pointers::{original_of, root_of};

use crate::prelude::*;

rules! {
    error PRIMITIVE = "mesh/primitive-out-of-range", "Vulkan, Built-In Variables and Runtime SPIR-V Validation",
        "A mesh shader writes only as many primitives as OpSetMeshOutputsEXT gives it. Reported where the value follows from constants.",
        vuids [7045, 7051, 7057, 12333];
    error VERTEX = "mesh/vertex-out-of-range", "Vulkan, Built-In Variables",
        "A mesh shader's primitives name only vertices that it has. Reported where the value follows from constants.",
        vuids [4341, 12335, 12336, 12337];
}

pub(super) static TOPIC: Topic = Topic {
    applies: Settings::is_vulkan,
    module: &[check_module],
    capabilities: &[Capability::MeshShadingEXT, Capability::MeshShadingNV],
    ..Topic::of(RULES)
};

/// An array of vertex numbers, with the VUIDs for an index into it and for a number in it.
const TOPOLOGIES: &[(BuiltIn, u32, u32)] = &[
    (BuiltIn::PrimitivePointIndicesEXT, 7045, 12335),
    (BuiltIn::PrimitiveLineIndicesEXT, 7051, 12336),
    (BuiltIn::PrimitiveTriangleIndicesEXT, 7057, 12337),
    (BuiltIn::PrimitiveIndicesNV, 0, 4341),
];

fn check_module(cx: &Cx<'_>) {
    if !cx.stages.intersects(ExecutionModels::MESH) {
        return;
    }
    let instructions =
        || cx.functions.iter().filter(|it| it.stages.intersects(ExecutionModels::MESH)).flat_map(|it| cx.body(it));
    let setters: Vec<_> = instructions().filter(|inst| inst.op == Op::SetMeshOutputsEXT).collect();
    let [vertices, primitives] =
        [(0, ExecutionMode::OutputVertices), (1, ExecutionMode::OutputPrimitivesEXT)].map(|(arg, mode)| {
            let declared = cx
                .entry_points()
                .filter_map(|entry| Some(entry.mode(mode)?.parameter(0).into()))
                .max()
                .unwrap_or(u64::MAX);
            let set = |setter: &Inst<'_>| {
                cx.possible_values(setter.id(arg), &[]).values().iter().copied().max().unwrap_or(declared)
            };
            setters.iter().map(set).max().unwrap_or(declared)
        });
    for store in instructions()
        .filter(|inst| inst.op == Op::Store && cx.arg_type(*inst, 0).storage() == Some(StorageClass::Output))
    {
        let variable = root_of(cx, store.id(0));
        let built_in = cx.decorations(variable).value(Decoration::BuiltIn).map(BuiltIn);
        let topology = TOPOLOGIES.iter().find(|row| Some(row.0) == built_in);
        if let Some(&(.., vuid)) = topology {
            check_vertices(cx, store, vertices, vuid);
        }
        if cx.stages.contains(ExecutionModels::MESH_EXT) {
            check_primitive(cx, store, variable, primitives, topology.map(|row| row.1));
        }
    }
}

fn check_vertices(cx: &Cx<'_>, store: Inst<'_>, count: u64, vuid: u32) {
    let (id, ty) = (store.id(1), cx.arg_type(store, 1));
    let beyond = |path: &[u32]| cx.possible_values(id, path).always(|vertex| vertex >= count);
    let found = match ty.array_length() {
        None => cx.components(ty).find_map(|path| beyond(path.steps())),
        Some(length) => (0..u32::try_from(length).unwrap_or(u32::MAX))
            .take_while(|_| cx.afford(1, store))
            .find_map(|index| cx.components(ty.inner()).find_map(|path| beyond(&[&[index], path.steps()].concat()))),
    };
    if let Some(vertex) = found.filter(|_| cx.can_execute(store)) {
        report!(cx, VERTEX, store, "a primitive names vertex {vertex}, but the number of vertices is {count}")
            .arg(1)
            .vuid(vuid);
    }
}

fn check_primitive(cx: &Cx<'_>, store: Inst<'_>, variable: Id, count: u64, topology_vuid: Option<u32>) {
    let block = cx.variable_type(cx.def(variable)).without_arrays();
    let is_per_primitive =
        [cx.decorations(variable), block.member_decorations(0)].iter().any(|it| it.has(Decoration::PerPrimitiveEXT));
    let Some(vuid) = topology_vuid.or(is_per_primitive.then_some(12333)) else { return };
    let Some(index) = outermost_index(cx, store.id(0)) else { return };
    if let Some(index) = cx.possible_values(index, &[]).always(|index| index >= count).filter(|_| cx.can_execute(store))
    {
        report!(
            cx,
            PRIMITIVE,
            store,
            "this writes primitive {index} of {variable}, but the number of primitives is {count}"
        )
        .arg(0)
        .vuid(vuid);
    }
}

/// The first index on the way from a variable to `pointer`.
fn outermost_index(cx: &Cx<'_>, pointer: Id) -> Option<Id> {
    let parent = |chain: &Inst<'_>| Some(cx.def(original_of(cx, chain.id(Chain::of(chain.op)?.base()))));
    let chains =
        std::iter::successors(Some(cx.def(original_of(cx, pointer))), parent).take_while(|chain| cx.afford(1, *chain));
    let first = chains.into_iter().find(|chain| parent(chain).is_some_and(|base| cx.is_variable(base.result())))?;
    first.optional_arg(Chain::of(first.op)?.first_index()).map(Id)
}
