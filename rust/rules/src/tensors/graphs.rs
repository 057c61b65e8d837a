//! Graph types, constants and entry points (SPV_ARM_graph).

use crate::prelude::*;

rules! {
    guard TYPE = "graph/type", "SPV_ARM_graph",
        "A graph type lists its inputs and then at least one output, each a tensor or an array of tensors.";
    guard RESULT_TYPE = "graph/result-type", "SPV_ARM_graph",
        "A graph has a graph type, and a graph constant a tensor type.";
    error DUPLICATE_CONSTANT = "graph/duplicate-constant-id", "SPV_ARM_graph",
        "Each graph constant has its own GraphConstantID.";
    error NO_ENTRY_POINT = "graph/no-entry-point", "SPV_ARM_graph",
        "A module with the GraphARM capability has a graph entry point.";
    guard NOT_A_GRAPH = "graph/entry-point-not-graph", "SPV_ARM_graph", "A graph entry point names an OpGraphARM.";
    error DUPLICATE_NAME = "graph/duplicate-entry-point", "SPV_ARM_graph", "Each graph entry point has its own name.";
    error INTERFACE = "graph/interface", "SPV_ARM_graph",
        "A graph entry point lists a UniformConstant variable of the right type for each input, and then for each \
         output.";
    error SHAPE = "device/graph-tensor-shape", "Vulkan, Runtime SPIR-V Validation",
        "The inputs, outputs and constants of a data graph that is an entry point are tensors with a shape.",
        vuids [9919, 9920];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeGraphARM], guarded!(graph_type)),
        (&[Op::GraphARM], guarded!(Cx::require_result, GRAPH, &RESULT_TYPE)),
        (&[Op::GraphConstantARM], guarded!(Cx::require_result, ANY.forms(Traits::TENSOR), &RESULT_TYPE)),
        (&[Op::GraphEntryPointARM], guarded!(entry_point)),
    ],
    module: &[identities],
    capabilities: &[Capability::GraphARM],
    ..Topic::of(RULES)
};

pub(super) static SHAPES_TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    module: &[check_shapes],
    capabilities: &[Capability::GraphARM],
    ..Topic::of(&[])
};

pub(super) const GRAPH: Pattern = declared_by(Op::TypeGraphARM);

/// The type ids of a graph type's inputs and of its outputs.
pub(super) fn ports(ty: Ty<'_>) -> (&[u32], &[u32]) {
    let def = ty.def();
    let all = def.args().get(1..).unwrap_or_default();
    all.split_at(all.len().min(def.arg(0) as usize))
}

fn graph_type(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (inputs, listed) = (inst.arg(0), inst.ids_from(1).len());
    if listed <= inputs as usize {
        let (inputs, listed) = (Count(inputs, "input"), Count(listed, "type"));
        return report!(cx, TYPE, inst, "a graph with {inputs} also needs an output, but this lists only {listed}")
            .arg(0)
            .stop();
    }
    for (arg, id) in inst.ids_from(1) {
        let ty = cx.ty(id);
        if !if ty.is_array() { ty.inner() } else { ty }.has(Traits::TENSOR) {
            return report!(cx, TYPE, inst, "a graph takes and gives tensors or arrays of them, but {id} is {ty}")
                .arg(arg)
                .stop();
        }
    }
    Ok(())
}

fn entry_point(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let graph = cx.def(inst.id(0));
    if graph.op != Op::GraphARM {
        return report!(cx, NOT_A_GRAPH, inst, "{inst} must name a graph, but {} comes from {graph}", inst.id(0))
            .arg(0)
            .stop();
    }
    let ty = cx.result_type(graph);
    if !GRAPH.matches(ty) {
        // The graph itself reports that.
        return Ok(());
    }
    let (ports, interface) = (ty.def().ids_from(1), inst.ids_from(1 + name_words(inst).len()));
    if ports.len() != interface.len() {
        let (listed, needed) = (Count(interface.len(), "variable"), ports.len());
        report!(
            cx,
            INTERFACE,
            inst,
            "the entry point lists {listed}, but its graph's inputs and outputs number {needed}"
        )
        .related(ty, "the graph's type is declared here");
        return Ok(());
    }
    for ((arg, id), (_, port)) in interface.zip(ports) {
        let (variable, wanted) = (cx.def(id), cx.ty(port));
        let held = cx.variable_type(variable);
        let finding = if variable.op != Op::Variable || StorageClass(variable.arg(0)) != StorageClass::UniformConstant {
            report!(cx, INTERFACE, inst, "{id} is in a graph's interface, so it must be a UniformConstant variable")
        } else if held != wanted {
            report!(cx, INTERFACE, inst, "{id} holds {held}, but the graph has {wanted} in its position")
        } else {
            continue;
        };
        finding.arg(arg).related(variable, format_args!("{id} is defined here"));
    }
    Ok(())
}

/// The words of a graph entry point's name, up to the one with the terminator.
fn name_words(inst: Inst<'_>) -> &[u32] {
    let rest = inst.args().get(1..).unwrap_or_default();
    rest.split_inclusive(|word| word.to_le_bytes().contains(&0)).next().unwrap_or_default()
}

fn identities(cx: &Cx<'_>) {
    let (mut constants, mut names) = (HashMap::default(), HashMap::default());
    for inst in cx.instructions() {
        if inst.op == Op::GraphConstantARM
            && let Some(earlier) = constants.insert(inst.arg(0), inst)
        {
            report!(cx, DUPLICATE_CONSTANT, inst, "{} already has GraphConstantID {}", earlier.result(), inst.arg(0))
                .arg(0)
                .related(earlier, "it is declared here");
        } else if inst.op == Op::GraphEntryPointARM
            && let Some(earlier) = names.insert(name_words(inst), inst)
        {
            report!(cx, DUPLICATE_NAME, inst, "two graph entry points are named {}", inst.string(1))
                .arg(1)
                .related(earlier, "the other is here");
        }
    }
    if names.is_empty() {
        report!(cx, NO_ENTRY_POINT, Place::MODULE, "the module declares GraphARM, but has no OpGraphEntryPointARM");
    }
}

fn lacks_shape(ty: Ty<'_>) -> bool {
    let element = ty.without_arrays();
    element.op() == Op::TypeTensorARM && element.def().arg_count() < 3
}

fn check_shapes(cx: &Cx<'_>) {
    let all = || cx.instructions();
    let entries: HashSet<Id> = all().filter(|inst| inst.op == Op::GraphEntryPointARM).map(|inst| inst.id(0)).collect();
    let (mut is_in_entry, mut seen) = (false, HashSet::default());
    for inst in all() {
        if inst.op == Op::GraphARM {
            is_in_entry = entries.contains(&inst.result());
            let signature = cx.result_type(inst).def();
            if is_in_entry
                && seen.insert(signature.result())
                && let Some((arg, ty)) = signature.ids_from(1).find(|(_, ty)| lacks_shape(cx.ty(*ty)))
            {
                report!(cx, SHAPE, signature, "{ty} has no shape, but is an input or output of an entry point's graph")
                    .vuid(9919)
                    .arg(arg);
            }
        } else if is_in_entry {
            is_in_entry = inst.op != Op::GraphEndARM;
            cx.for_each_id(inst, |_, id| {
                if cx.op_of(id) == Op::GraphConstantARM && lacks_shape(cx.type_of(id)) && seen.insert(id) {
                    report!(cx, SHAPE, cx.def(id), "{id} has no shape, but is a constant of an entry point's graph")
                        .vuid(9920)
                        .related(inst, "used here");
                }
            });
        }
    }
}
