//! The control-flow graph of all functions, over `BlockIndex`.

use spvcheck_grammar::{Capability, Op};

use super::constructs::{Constructs, Links};
use super::dominators::{Dominators, Scratch};
use super::graph::Graph;
use crate::index::{BlockIndex, Function, Id, IdFlags, Inst, Module, rarely};

/// Empty where no function has a second block or a branch. A malformed function's blocks count as unreachable.
#[derive(Default)]
pub struct Cfg {
    /// Without repeats.
    pub successors: Graph,
    /// Sorted, without repeats.
    pub predecessors: Graph,
    pub dominators: Dominators,
    /// Over branch, merge and continue edges. It and `constructs` are filled in only for shaders.
    pub structural: Dominators,
    pub constructs: Constructs,
    links: Vec<Links>,
    structured_successors: Graph,

    roots: Vec<BlockIndex>,
    scratch: Scratch,
}

/// The labels that a terminator branches to, each with its argument index. A switch's default comes first.
#[inline(always)]
pub fn branch_targets<'a>(
    module: &Module<'_>,
    terminator: Inst<'a>,
) -> impl Iterator<Item = (usize, Id)> + Clone + use<'a> {
    let (first, step, end) = match terminator.op {
        Op::Branch => (0, 1, 1),
        Op::BranchConditional => (1, 1, 3),
        Op::Switch => (1, 1 + module.arg_type(terminator, 0).width().div_ceil(32).max(1) as usize, usize::MAX),
        _ => (0, 1, 0),
    };
    let end = terminator.arg_count().min(end);
    let indexes = std::iter::successors(Some(first), move |index| Some(index + step));
    indexes.take_while(move |index| *index < end).map(move |index| (index, terminator.id(index)))
}

/// The literal and the label of each case of an `OpSwitch`.
pub fn switch_cases<'a>(module: &Module<'_>, switch: Inst<'a>) -> impl Iterator<Item = (u64, Id)> + use<'a> {
    let width = module.arg_type(switch, 0).width().clamp(1, 64);
    let literal = move |label: usize| match width {
        ..=32 => u64::from(switch.arg(label - 1)) & u64::MAX >> (64 - width),
        _ => u64::from(switch.arg(label - 2)) | u64::from(switch.arg(label - 1)) << 32,
    };
    branch_targets(module, switch).skip(1).map(move |(arg, label)| (literal(arg), label))
}

impl Cfg {
    pub(super) fn analyse(&mut self, module: &mut Module<'_>) {
        let is_straight = |function: &Function| {
            let ending = module.block(function.blocks.start).ending;
            function.blocks.len() <= 1 && !matches!(ending, Op::Branch | Op::BranchConditional | Op::Switch)
        };
        self.clear();
        if module.functions.iter().all(is_straight) {
            return;
        }
        self.links.resize(module.blocks.len(), Links::default());
        for index in 0..module.functions.len() {
            let function = &module.functions[index];
            let is_well_formed = self.add_function(module, function) && !function.is_malformed;
            if is_well_formed && !function.blocks.is_empty() {
                self.roots.push(function.blocks.start);
            }
            module.functions[index].is_malformed = !is_well_formed;
        }
        self.predecessors.reverse(&self.successors);
        let is_in_order = self.dominators.compute(&self.roots, &self.successors, &mut self.scratch);
        if module.has(Capability::Shader) {
            if is_in_order && self.has_only_simple_selections() {
                self.structural.copy(&self.dominators);
            } else {
                self.find_structural_dominators();
            }
            self.constructs.compute(module, &self.structural, &self.links, &self.predecessors);
        }
    }

    fn clear(&mut self) {
        self.successors.clear();
        self.predecessors.clear();
        self.dominators.clear();
        self.structural.clear();
        self.constructs.clear();
        self.links.clear();
        self.roots.clear();
    }

    #[inline]
    pub fn links(&self, block: BlockIndex) -> Links {
        self.links.get(block as usize).copied().unwrap_or_else(|| rarely(Links::default()))
    }

    /// False if a branch or merge names something other than a later block of the function, which a rule reports.
    fn add_function(&mut self, module: &Module<'_>, function: &Function) -> bool {
        let (mut is_well_formed, later) = (true, function.blocks.start + 1..function.blocks.end);
        let mut block_of = |label: Id| {
            let def = module.defs.get(label);
            if !def.is(IdFlags::LABEL) || !later.contains(&def.home) {
                is_well_formed = rarely(false);
                return 0;
            }
            if def.is(IdFlags::POISONED) {
                is_well_formed = rarely(false);
            }
            def.home
        };
        while self.successors.node_count() < function.blocks.start as usize {
            self.successors.finish_node();
        }
        let (links, words) = (&mut self.links[..], module.words);
        let words_at = |offset: u32| &words[offset as usize..];
        for (source, block) in function.blocks.clone().zip(module.blocks_of(function)) {
            let mut add_edge = |label| {
                let target = block_of(label);
                if target != 0 && std::mem::replace(&mut links[target as usize].last_source, source) != source {
                    self.successors.add_edge(target);
                }
            };
            match (block.ending, words_at(block.terminator)) {
                (Op::Branch, &[first, target, ..]) if first >> 16 == 2 => add_edge(Id(target)),
                (Op::BranchConditional, &[first, _, taken, other, ..]) if first >> 16 == 4 => {
                    add_edge(Id(taken));
                    add_edge(Id(other));
                }
                (Op::Branch | Op::BranchConditional | Op::Switch, _) => {
                    branch_targets(module, module.inst_at(block.terminator)).for_each(|(_, label)| add_edge(label));
                }
                _ => {}
            }
            self.successors.finish_node();
            if block.merge != 0 {
                let inst = module.inst_at(block.merge);
                let merge = block_of(Id(inst.word(1)));
                links[source as usize].merge = merge;
                if inst.op == Op::LoopMerge {
                    links[source as usize].continue_target = block_of(Id(inst.word(2)));
                }
                if merge != 0 && links[merge as usize].merge_of == 0 {
                    links[merge as usize].merge_of = source;
                }
            }
        }
        is_well_formed
    }

    /// Whether each merge edge starts at the immediate dominator of its end, so that adding it changes no dominator.
    fn has_only_simple_selections(&self) -> bool {
        let is_simple = |(header, links): (u32, &Links)| {
            links.continue_target == 0 && (links.merge == 0 || self.dominators.parent(links.merge) == header)
        };
        self.dominators.back_edges.is_empty()
            && self.dominators.postorder.len() + 1 == self.links.len()
            && (0..).zip(&self.links).all(is_simple)
    }

    /// The blocks that the structured graph reaches, in the postorder of a depth-first search.
    pub fn structured_postorder(&self) -> Vec<BlockIndex> {
        let (mut searched, mut graph) = (Dominators::default(), Graph::default());
        fill_structured(&mut graph, &self.links, &self.successors);
        searched.compute_in_general(&self.roots, &graph, &mut Scratch::default());
        searched.postorder
    }

    fn find_structural_dominators(&mut self) {
        let graph = &mut self.structured_successors;
        fill_structured(graph, &self.links, &self.successors);
        self.structural.compute(&self.roots, graph, &mut self.scratch);
        self.structural.find_unreached_back_edges(graph, &mut self.scratch);
        // The search also walked merge and continue edges, which are not back edges.
        let predecessors = &self.predecessors;
        self.structural.back_edges.retain(|(source, target)| predecessors.edges(*target).binary_search(source).is_ok());
        self.structural.back_edges.sort_unstable_by_key(|(source, target)| (*target, *source));
        self.structural.back_edges.dedup();
    }
}

/// Makes `graph` that of the merge, continue and branch edges.
fn fill_structured(graph: &mut Graph, links: &[Links], successors: &Graph) {
    graph.clear();
    for ((_, targets), links) in successors.nodes().zip(links) {
        if links.merge != 0 {
            graph.add_edge(links.merge);
        }
        if links.continue_target != 0 {
            graph.add_edge(links.continue_target);
        }
        targets.iter().for_each(|target| graph.add_edge(*target));
        graph.finish_node();
    }
}
