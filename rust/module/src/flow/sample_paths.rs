//! Paths that an invocation can really take.
//!
//! A sample path draws a value for each input that a branch depends on, and follows the branches from the start of an entry
//! point, so equal conditions come out alike. It steps over loops, and over branches that it cannot decide.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use spvcheck_grammar::{Class as OpClass, Decoration, Op, StorageClass};

use super::address::Address;
use super::contexts::{CallSites, Context, Frame};
use super::control_dependence::post_dominators;
use super::graph::{Graph, Key, Kind, Node, Origin};
use super::{Path, part_type, taken};
use crate::constants::{Class, Computation, Scalar};
use crate::{BlockIndex, ExecutionModels, Function, Id, Inst, Model, switch_cases};

/// What keeps a fragment's outputs from being used.
pub const DISCARDS: &[Op] = &[Op::Kill, Op::TerminateInvocation, Op::DemoteToHelperInvocation];

const SAMPLE_PATHS: u64 = 64;
/// Once the sample paths have taken these steps, there is no further one.
const STEPS: usize = 200_000;
/// Of calls, and of expressions.
const DEPTH: u32 = 48;

pub(super) type Nodes = SmallVec<[u32; 8]>;

#[derive(Clone, Copy)]
struct Number {
    bits: u64,
    /// Whether it is an input, and not computed from one.
    is_drawn: bool,
}

/// Why a sample path does not return.
enum Stop {
    /// The rest of its path is not known.
    Undecided,
    /// It is discarded, or rests on values that the host is unlikely to pass.
    Rejected,
}

#[derive(Default)]
pub(super) struct SamplePath {
    seed: u64,
    steps: usize,
    /// The integers to draw from.
    integers: Rc<[u64]>,
    visits: HashMap<BlockIndex, SmallVec<[Context; 1]>>,
    /// For the offset of a label or call, that of the branch or return by which it was left behind.
    arrivals: HashMap<(Context, u32), u32>,
    values: HashMap<u32, Option<Number>>,
    /// The drawn values that a test for equality has failed on.
    unmatched: HashSet<u64>,
    /// The nodes that are known not to be undefined here.
    pub(super) defined: HashSet<u32>,
}

/// The memo that says that a sample path did not end within its steps.
struct TooLong;

impl Model<'_> {
    /// Whether a path was too long to sample, so that what is unwritten only on some paths went unseen.
    pub fn has_unsampled_paths(&self) -> bool {
        self.existing_memo::<TooLong>().is_some()
    }
}

pub(super) fn run(model: &Model<'_>) -> Vec<SamplePath> {
    let (graph, integers) = (Graph::of(model), compared_integers(model).into());
    let (graph, mut samples, mut steps) = (&mut *graph.borrow_mut(), Vec::<SamplePath>::new(), 0);
    let entries = model.functions.iter().filter(|function| function.is_entry_point);
    for (seed, function) in (0..SAMPLE_PATHS).flat_map(|seed| entries.clone().map(move |function| (seed, function))) {
        if steps > STEPS && seed != 0 {
            break;
        }
        let mut sample = SamplePath { seed, integers: Rc::clone(&integers), ..SamplePath::default() };
        // Paths are much alike, and growing their tables takes longer than filling them.
        if let Some(last) = samples.last().filter(|_| seed != 0) {
            sample.visits.reserve(last.visits.len());
            sample.arrivals.reserve(last.arrivals.len());
            sample.values.reserve(last.values.len());
        }
        let outcome = sample.follow(model, graph, Context::ANY, function, 0);
        steps += sample.steps;
        if sample.steps > STEPS {
            model.memo(|| TooLong);
        }
        samples.extend((!matches!(outcome, Err(Stop::Rejected))).then_some(sample));
    }
    samples
}

/// The small integers, and those at which a comparison or a switch comes out otherwise.
fn compared_integers(model: &Model<'_>) -> Vec<u64> {
    let mut integers = vec![0, 1, 2, 3];
    for inst in model.code() {
        if inst.op == Op::Switch {
            integers.extend(switch_cases(model, inst).map(|(literal, _)| literal));
        } else if inst.op.class() == Some(OpClass::RelationalandLogical) && inst.op != Op::Select {
            integers.extend(
                inst.ids_from(0).filter_map(|(_, id)| model.constant(id)).flat_map(|it| [it, it.wrapping_add(1)]),
            );
        }
    }
    integers.sort_unstable();
    integers.dedup();
    integers
}

impl SamplePath {
    pub(super) fn contexts_of(&self, block: BlockIndex) -> SmallVec<[Context; 1]> {
        self.visits.get(&block).cloned().unwrap_or_default()
    }

    /// Gives the offset of the instruction by which `function` returns.
    fn follow(
        &mut self,
        model: &Model<'_>,
        graph: &mut Graph,
        context: Context,
        function: &Function,
        depth: u32,
    ) -> Result<u32, Stop> {
        let mut block = function.blocks.start;
        while function.blocks.contains(&block) && model.is_reachable(block) && depth < DEPTH {
            let visits = self.visits.entry(block).or_default();
            if visits.last() == Some(&context) {
                block = Some(model.cfg.links(block).merge).filter(|merge| *merge > block).ok_or(Stop::Undecided)?;
                continue;
            }
            visits.push(context);
            for inst in model.instructions_in(block) {
                self.steps += 1;
                match inst.op {
                    _ if self.steps > STEPS || !graph.allowance.spend(1) => return Err(Stop::Rejected),
                    op if op == Op::Unreachable || DISCARDS.contains(&op) => return Err(Stop::Rejected),
                    Op::Return | Op::ReturnValue => return Ok(inst.offset),
                    Op::FunctionCall => self.call(model, graph, context, inst, depth)?,
                    _ => {}
                }
            }
            block = self.next_block(model, graph, context, block)?;
        }
        Err(Stop::Undecided)
    }

    fn call(
        &mut self,
        model: &Model<'_>,
        graph: &mut Graph,
        outer: Context,
        call: Inst<'_>,
        depth: u32,
    ) -> Result<(), Stop> {
        let Some(callee) = model.function(call.id(0)) else { return Ok(()) };
        let context = graph.contexts.within(Frame::Call(outer, call.offset));
        match self.follow(model, graph, context, callee, depth + 1) {
            Ok(end) => _ = self.arrivals.insert((outer, call.offset), end),
            Err(Stop::Undecided) => {}
            Err(Stop::Rejected) => return Err(Stop::Rejected),
        }
        Ok(())
    }

    fn next_block(
        &mut self,
        model: &Model<'_>,
        graph: &mut Graph,
        context: Context,
        block: BlockIndex,
    ) -> Result<BlockIndex, Stop> {
        let (branch, successors) = (model.terminator(block), model.cfg.successors.edges(block));
        let next = match successors {
            [] => return Err(Stop::Undecided),
            [only] => *only,
            _ => {
                let condition = graph.node(model, &Key::value(context, branch.id(0), &[]));
                let Some(value) = self.value(model, graph, condition, 0) else {
                    let ends_loop =
                        |next: &BlockIndex| model.cfg.links(model.cfg.links(*next).merge_of).continue_target != 0;
                    let exit = successors.iter().copied().find(ends_loop);
                    if let Some(merge) = exit.filter(|merge| can_end_without_break(model, block, *merge)) {
                        self.arrivals.insert((context, model.block(merge).label), branch.offset);
                    }
                    return Ok(exit.unwrap_or_else(|| post_dominators(model).parent(block)));
                };
                graph.allowance.spend(branch.words.len() / 8);
                let next = taken(model, branch, value.bits);
                if self.is_unhandled_case(model, graph, condition, branch, next) {
                    return Err(Stop::Rejected);
                }
                next
            }
        };
        self.arrivals.insert((context, model.block(next).label), branch.offset);
        Ok(next)
    }

    /// Whether an input other than 0 matches none of several cases, and the source has no `default` or `else` for that.
    fn is_unhandled_case(
        &mut self,
        model: &Model<'_>,
        graph: &mut Graph,
        condition: u32,
        branch: Inst<'_>,
        next: BlockIndex,
    ) -> bool {
        let is_empty = model.terminator(next).op == Op::Branch && model.instructions_in(next).count() == 2;
        let skips = next == model.cfg.links(model.block_at(branch)).merge || is_empty;
        let (tested, is_among_several) = match (branch.op, model.op_of(branch.id(0))) {
            (Op::Switch, _) if next == model.block_of(branch.id(1)) => {
                (Nodes::from_slice(&[condition]), branch.arg_count() > 4)
            }
            (_, Op::IEqual | Op::FOrdEqual) if next == model.block_of(branch.id(2)) => {
                (Nodes::from_slice(graph.inputs_of(condition)), false)
            }
            _ => return false,
        };
        let mode = tested.into_iter().find_map(|node| self.value(model, graph, node, 0).filter(|it| it.is_drawn));
        mode.is_some_and(|mode| (!self.unmatched.insert(mode.bits) || is_among_several) && skips && mode.bits != 0)
    }

    /// The label or call at which the inputs of a node meet.
    fn join<'m>(model: &Model<'m>, key: &Key) -> Option<Inst<'m>> {
        let inst = if let Origin::Definition(offset) = key.origin { model.inst_at(offset) } else { model.def(key.id) };
        match inst.op {
            _ if key.path.constant_prefix() != key.path.steps() => None,
            Op::Phi => Some(model.label(model.block_at(inst))),
            Op::Label | Op::FunctionCall => Some(inst),
            _ => None,
        }
    }

    /// Whether `node` is a choice that no sample path makes.
    pub(super) fn steps_over(model: &Model<'_>, graph: &Graph, node: u32) -> bool {
        let Node { kind, key, .. } = &graph.nodes[node as usize];
        matches!((kind, graph.inputs_of(node)), (Kind::Choice, [_, _, ..]))
            && Self::join(model, key).is_none_or(|join| is_loop_header(model, join))
    }

    /// The input that a choice takes.
    pub(super) fn chosen(&mut self, model: &Model<'_>, graph: &mut Graph, node: u32) -> Option<u32> {
        self.chosen_at(model, graph, node, 0)
    }

    fn chosen_at(&mut self, model: &Model<'_>, graph: &mut Graph, node: u32, depth: u32) -> Option<u32> {
        let skipped = match (graph.nodes[node as usize].kind, graph.inputs_of(node)) {
            (Kind::Choice, &[only]) => return Some(only),
            (Kind::Select, &[condition, first, second]) => {
                return Some(if self.value(model, graph, condition, depth + 1)?.bits != 0 { first } else { second });
            }
            (Kind::Choice, _) => 0,
            _ => 1,
        };
        let key = &graph.nodes[node as usize].key;
        let join = Self::join(model, key)?;
        let arrival = *self.arrivals.get(&(key.context, join.offset))?;
        let mut ends = SmallVec::<[u32; 8]>::new();
        if join.op == Op::FunctionCall {
            ends.extend_from_slice(CallSites::of(model).returns_of(model.function(join.id(0))?));
        } else {
            let sources = model.cfg.predecessors.edges(model.block_at(join)).iter();
            ends.extend(sources.filter(|it| model.is_reachable(**it)).map(|it| model.block(*it).terminator));
            ends.sort_unstable();
        }
        graph.allowance.spend(ends.len() / 4);
        let options = graph.inputs_of(node).get(skipped..).filter(|options| options.len() == ends.len())?;
        ends.iter().position(|end| *end == arrival).filter(|_| !is_loop_header(model, join)).map(|rank| options[rank])
    }

    /// The offset of the return, or of the last branch, that decides a choice.
    pub(super) fn deciding_branch(&self, model: &Model<'_>, graph: &Graph, node: u32) -> Option<u32> {
        let key = &graph.nodes[node as usize].key;
        let join = Self::join(model, key).filter(|_| graph.inputs_of(node).len() > 1)?;
        let arrival = *self.arrivals.get(&(key.context, join.offset))?;
        if join.op == Op::FunctionCall {
            return Some(arrival);
        }
        last_branch(model, model.block_at(model.inst_at(arrival))).map(|branch| branch.offset)
    }

    pub(super) fn bits(&mut self, model: &Model<'_>, graph: &mut Graph, node: u32) -> Option<u64> {
        self.value(model, graph, node, 0).map(|number| number.bits)
    }

    fn value(&mut self, model: &Model<'_>, graph: &mut Graph, mut node: u32, depth: u32) -> Option<Number> {
        let mut copies = Nodes::new();
        let value = loop {
            if let Some(known) = self.values.get(&node) {
                break *known;
            }
            self.steps += 1;
            graph.expand(model, node, |_| true);
            // A cycle finds this.
            self.values.insert(node, None);
            copies.push(node);
            match graph.nodes[node as usize].kind {
                _ if depth > DEPTH || !graph.allowance.spend(1) => break None,
                Kind::Choice | Kind::Select | Kind::Switch(_) => match self.chosen_at(model, graph, node, depth) {
                    Some(chosen) => node = chosen,
                    None => break self.accumulated(model, graph, node),
                },
                _ => break self.computed(model, graph, node, depth),
            }
        };
        self.values.extend(copies.into_iter().map(|copy| (copy, value)));
        value
    }

    /// A float that a loop computes can be anything.
    fn accumulated(&self, model: &Model<'_>, graph: &Graph, node: u32) -> Option<Number> {
        let key = &graph.nodes[node as usize].key;
        let scalar = Some(scalar_of(model, key)).filter(|scalar| scalar.class == Class::Float)?;
        Self::join(model, key).filter(|join| is_loop_header(model, *join))?;
        self.draw(key, scalar, false).map(|bits| Number { bits, is_drawn: true })
    }

    fn computed(&mut self, model: &Model<'_>, graph: &mut Graph, node: u32, depth: u32) -> Option<Number> {
        let (key, kind) = (graph.nodes[node as usize].key.clone(), graph.nodes[node as usize].kind);
        let (inst, mut inputs) = (model.def(key.id), Nodes::from_slice(graph.inputs_of(node)));
        let scalar = scalar_of(model, &key);
        let mut place = (Id(0), Path::default());
        match kind {
            Kind::Constant(bits) => return Some(Number { bits, is_drawn: false }),
            // Trial runs know which ids the invocations of a workgroup have.
            Kind::Input if model.stages.intersects(ExecutionModels::WORKGROUP) => {
                model.decorations(key.id).get(Decoration::BuiltIn).is_none().then_some(())?;
                place.0 = key.id;
            }
            Kind::Input => place.0 = key.id,
            Kind::Fetched if inst.op == Op::Load => {
                let storage = model.arg_type(inst, 0).storage();
                (!matches!(storage?, StorageClass::Workgroup | StorageClass::Output)).then_some(())?;
                let Address { root, path, .. } = Address::of(model, &graph.allowance, inst.id(0));
                model.is_variable(root).then_some(())?;
                place = (root, path);
                inputs.pop();
            }
            Kind::Operation | Kind::CrossComponent | Kind::Fetched if !inputs.is_empty() => {}
            Kind::Opaque if key.origin == Origin::Value => {
                return model.default_bits(key.id).map(|bits| Number { bits, is_drawn: false });
            }
            _ => return None,
        }
        let operands = inputs.into_iter().map(|input| self.value(model, graph, input, depth + 1));
        let operands: SmallVec<[Number; 4]> = operands.collect::<Option<_>>()?;
        let bits: SmallVec<[u64; 4]> = operands.iter().map(|operand| operand.bits).collect();
        if let (Kind::Operation, Some(computation)) = (kind, Computation::of(model, inst)) {
            let is_drawn = operands[0].is_drawn && matches!(inst.op, Op::Bitcast | Op::UConvert | Op::SConvert);
            return computation.evaluate(&bits).ok().map(|bits| Number { bits, is_drawn });
        }
        if matches!(inst.op, Op::Any | Op::All) {
            let bits = if inst.op == Op::Any { bits.iter().max() } else { bits.iter().min() };
            return Some(Number { bits: *bits?, is_drawn: false });
        }
        // What is not computed is drawn as well, alike for equal operands.
        if matches!(kind, Kind::Operation | Kind::CrossComponent) && scalar.class != Class::Float {
            return None;
        }
        let operation = (inst.op.0, if inst.op == Op::ExtInst { inst.ext_opcode() } else { 0 });
        let path = Path::join(place.1.steps(), key.path.steps());
        let is_fraction = inst.op.class() == Some(OpClass::Image);
        self.draw((operation, place.0, path.steps(), bits), scalar, is_fraction)
            .map(|bits| Number { bits, is_drawn: true })
    }

    /// A float is between 0 and 1 half of the time, and else negative or large.
    fn draw(&self, name: impl Hash, scalar: Scalar, is_fraction: bool) -> Option<u64> {
        let hash = FixedState::default().hash_one((self.seed, name));
        match scalar.class {
            Class::Bool => Some(hash & 1),
            Class::Int => Some(scalar.truncated(self.integers[(hash % self.integers.len() as u64) as usize])),
            _ => {
                let scale =
                    if is_fraction { 1.0 } else { [1.0, 1.0, 1.0, 1.0, -1.0, -16.0, 16.0, 1024.0][hash as usize % 8] };
                scalar.float_bits((hash >> 40) as f64 / f64::from(1 << 24) * scale)
            }
        }
    }
}

fn is_loop_header(model: &Model<'_>, join: Inst<'_>) -> bool {
    let block = model.block_at(join);
    join.op == Op::Label
        && model.cfg.predecessors.edges(block).iter().any(|it| model.cfg.dominators.dominates(block, *it))
}

fn scalar_of(model: &Model<'_>, key: &Key) -> Scalar {
    let ty = model.type_of(key.id);
    let whole = if key.origin == Origin::Value { ty } else { ty.pointee() };
    Scalar::of(key.path.steps().iter().fold(whole, |ty, step| part_type(ty, *step)))
}

/// The nearest branch with a choice that comes before the end of `block` on every path.
fn last_branch<'m>(model: &Model<'m>, block: BlockIndex) -> Option<Inst<'m>> {
    let above = |block: &BlockIndex| Some(model.cfg.dominators.parent(*block)).filter(|it| *it != 0 && it != block);
    let mut blocks = std::iter::successors(Some(block), above).take(DEPTH as usize);
    blocks.find(|block| model.cfg.successors.edges(*block).len() > 1).map(|block| model.terminator(block))
}

/// Whether a loop can go from `test` to its `merge` block without a `break`. One on a counter may be certain.
fn can_end_without_break(model: &Model<'_>, test: BlockIndex, merge: BlockIndex) -> bool {
    let is_on_floats = |branch: Inst<'_>| model.arg_type(model.def(branch.id(0)), 0).scalar().is_float();
    let sources = model.cfg.predecessors.edges(merge);
    sources.len() < DEPTH as usize
        && sources.iter().all(|it| *it == test || last_branch(model, *it).is_some_and(is_on_floats))
}
