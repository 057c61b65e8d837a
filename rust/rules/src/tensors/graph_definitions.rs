//! The inside of a graph: the order of its instructions, and its inputs and outputs.

use super::graphs::{GRAPH, ports};
use crate::prelude::*;

rules! {
    error ORDER = "graph/instruction-order", "SPV_ARM_graph",
        "A graph is OpGraphARM, its inputs, its body, at least one output, and OpGraphEndARM. Only entry points stand \
         between graphs.";
    error INDEX_TYPE = "graph/index-type", "SPV_ARM_graph",
        "Inputs, outputs and their elements are picked by 32-bit integers.";
    error VARIABLE_INDEX = "graph/index-not-constant", "Vulkan, Standalone SPIR-V Validation",
        "Under Vulkan, inputs, outputs and their elements are picked by constants.", vuids [9931, 9932];
    error RANGE = "graph/index-out-of-range", "SPV_ARM_graph",
        "An index picks one of the graph's inputs or outputs, and an element index an element of one that is an array.";
    error PORT_TYPE = "graph/port-type", "SPV_ARM_graph",
        "An input or output has the type that the graph's type gives it.";
    error DUPLICATE = "graph/duplicate-port", "SPV_ARM_graph",
        "A graph takes each input, and sets each output, at most once, whole or by element.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::GraphInputARM, Op::GraphSetOutputARM], indexes)],
    module: &[definitions],
    capabilities: &[Capability::GraphARM],
    ..Topic::of(RULES)
};

/// The argument that picks the input or output.
fn index_arg(inst: Inst<'_>) -> usize {
    usize::from(inst.op == Op::GraphSetOutputARM)
}

fn indexes(cx: &Cx<'_>, inst: Inst<'_>) {
    for (arg, _) in inst.ids_from(index_arg(inst)).take(2) {
        if !cx.expect(inst, arg, INT32, &INDEX_TYPE).is_recorded() && cx.is_vulkan() {
            let vuid = if inst.op == Op::GraphInputARM { 9931 } else { 9932 };
            cx.expect(inst, arg, INT32.constant(), &VARIABLE_INDEX).vuid(vuid);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Inputs,
    Body,
    Outputs,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Claim {
    Whole,
    SomeElement,
    Element(u64),
}

struct Graph<'c> {
    start: Inst<'c>,
    part: Part,
    has_output: bool,
    /// Who has taken or set what, by opcode and index.
    claims: HashMap<(u16, u64, Claim), Inst<'c>>,
}

fn definitions(cx: &Cx<'_>) {
    let opens_section = |inst: &Inst<'_>| {
        inst.op.class() == Some(Class::Graph) && !matches!(inst.op, Op::GraphConstantARM | Op::TypeGraphARM)
    };
    let mut open: Option<Graph<'_>> = None;
    for inst in cx.instructions().skip_while(|inst| !opens_section(inst)) {
        let is_non_semantic = cx.is(inst.result(), IdFlags::NON_SEMANTIC);
        match (inst.op, &mut open) {
            _ if is_non_semantic => {}
            (Op::GraphARM, _) => {
                if let Some(graph) = &open {
                    graph.report_missing_end(cx, inst.into());
                }
                open = Some(Graph { start: inst, part: Part::Inputs, has_output: false, claims: HashMap::default() });
            }
            (Op::GraphEntryPointARM, None) => {}
            (Op::GraphEndARM, Some(graph)) => {
                if !graph.has_output {
                    report!(cx, ORDER, inst, "graph {} ends without setting an output", graph.start.result());
                }
                open = None;
            }
            (Op::GraphInputARM, Some(graph)) => graph.add(cx, inst, Part::Inputs),
            (Op::ExtInst | Op::CompositeExtract, Some(graph)) => graph.add(cx, inst, Part::Body),
            (Op::GraphSetOutputARM, Some(graph)) => graph.add(cx, inst, Part::Outputs),
            (Op::GraphEntryPointARM | Op::Line | Op::NoLine, Some(_)) => {
                report!(cx, ORDER, inst, "{inst} cannot stand inside a graph");
            }
            (
                Op::GraphInputARM | Op::GraphSetOutputARM | Op::GraphEndARM | Op::ExtInst | Op::CompositeExtract,
                None,
            ) => {
                report!(cx, ORDER, inst, "{inst} stands outside any graph");
            }
            (Op::Line | Op::NoLine, None) => drop(report!(cx, ORDER, inst, "{inst} cannot stand among graphs")),
            // Anything else is out of its section, and reported as that.
            _ => return,
        }
    }
    if let Some(graph) = open {
        graph.report_missing_end(cx, Place::MODULE);
    }
}

impl<'c> Graph<'c> {
    fn report_missing_end(&self, cx: &Cx<'_>, place: Place) {
        report!(cx, ORDER, place, "graph {} has no OpGraphEndARM", self.start.result())
            .related(self.start, "it starts here");
    }

    fn add(&mut self, cx: &Cx<'_>, inst: Inst<'c>, part: Part) {
        if part < self.part {
            let later = if self.part == Part::Body { "body" } else { "outputs" };
            report!(cx, ORDER, inst, "{inst} must come before the graph's {later}");
        }
        self.part = part;
        self.has_output |= part == Part::Outputs;
        let arg = index_arg(inst);
        if part != Part::Body
            && GRAPH.matches(cx.result_type(self.start))
            && let Some(index) = cx.constant(inst.id(arg))
        {
            self.check_port(cx, inst, index);
            self.claim(cx, inst, index);
        }
    }

    fn check_port(&self, cx: &Cx<'_>, inst: Inst<'_>, index: u64) {
        let (ty, arg) = (cx.result_type(self.start), index_arg(inst));
        let (name, ports, actual) = match inst.op {
            Op::GraphInputARM => ("input", ports(ty).0, cx.result_type(inst)),
            _ => ("output", ports(ty).1, cx.arg_type(inst, 0)),
        };
        let declared = "the graph's type is declared here";
        let Some(mut wanted) = ports.get(index as usize).map(|port| cx.ty(Id(*port))) else {
            report!(cx, RANGE, inst, "the graph has {}, so there is no {name} {index}", Count(ports.len(), name))
                .arg(arg)
                .related(ty, declared);
            return;
        };
        if let Some(element) = inst.optional_arg(arg + 1) {
            let is_past_end =
                cx.constant(Id(element)).zip(wanted.array_length()).is_some_and(|(at, length)| at >= length);
            if !wanted.is_array() || is_past_end {
                report!(cx, RANGE, inst, "{name} {index} is {wanted}, which has no element {}", Id(element))
                    .arg(arg + 1)
                    .related(ty, declared);
                return;
            }
            wanted = wanted.inner();
        }
        if actual != wanted {
            report!(cx, PORT_TYPE, inst, "{name} {index} of the graph calls for {wanted}, not {actual}")
                .related(ty, declared);
        }
    }

    fn claim(&mut self, cx: &Cx<'_>, inst: Inst<'c>, index: u64) {
        let element = inst.optional_arg(index_arg(inst) + 1).map(|id| cx.constant(Id(id)));
        let (rivals, own) = match element {
            None => ([Claim::Whole, Claim::SomeElement], [Claim::Whole; 2]),
            Some(Some(at)) => ([Claim::Whole, Claim::Element(at)], [Claim::SomeElement, Claim::Element(at)]),
            Some(None) => return,
        };
        if let Some(earlier) = rivals.iter().find_map(|claim| self.claims.get(&(inst.op.0, index, *claim))) {
            let what = if inst.op == Op::GraphInputARM { "takes input" } else { "sets output" };
            report!(cx, DUPLICATE, inst, "the graph {what} {index} twice").related(*earlier, "the first time is here");
        }
        self.claims.extend(own.map(|claim| ((inst.op.0, index, claim), inst)));
    }
}
