//! How each value varies between invocations.

use std::cell::OnceCell;

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_grammar::{Class, Decoration, Glsl, Op, StorageClass};

use super::facts::Fact;
use super::inputs::Numbering;
use super::samples::{ALL, COUNT, FIRST_QUAD, Group, Lanes, Samples};
use super::{Certainty, Pick};
use crate::constants::Computation;
use crate::flow::{Allowance, Analysis, Kind, Node, any_of, taken};
use crate::{BlockIndex, Id, IdFlags, Inst, Model};

#[derive(Default)]
pub(super) struct Variation {
    /// For an Input variable or a function: how the entry points that reach it number their invocations.
    numberings: OnceCell<HashMap<Id, Numbering>>,
}

fn numberings(model: &Model<'_>) -> HashMap<Id, Numbering> {
    let (mut all, sizes) = (HashMap::<Id, Numbering>::default(), model.workgroup_sizes());
    let add = |all: &mut HashMap<Id, Numbering>, id, numbering: Numbering| {
        all.entry(id).and_modify(|known| *known = known.or(numbering)).or_insert(numbering);
    };
    model.entry_points().for_each(|entry| add(&mut all, entry.function_id(), Numbering::of(model, entry, sizes)));
    for function in model.call_graph.callees_first.iter().rev().map(|index| &model.functions[*index as usize]) {
        let numbering = all.get(&function.id).copied().unwrap_or_default();
        let globals = model.global_uses_in(function).iter().map(|used| used.id);
        let inputs = globals.filter(|id| model.variable_storage(*id) == Some(StorageClass::Input));
        inputs
            .chain(model.calls_in(function).iter().map(|call| call.callee))
            .for_each(|id| add(&mut all, id, numbering));
    }
    all
}

impl Variation {
    fn numbering(&self, model: &Model<'_>, id: Id) -> Numbering {
        self.numberings.get_or_init(|| numberings(model)).get(&id).copied().unwrap_or_default()
    }

    fn cross_component(&self, model: &Model<'_>, inst: Inst<'_>, inputs: &[&Fact]) -> Fact {
        match inst.op {
            Op::GroupNonUniformElect => {
                let numbering = self.numbering(model, model.function_at(inst).map_or(Id(0), |function| function.id));
                let fact = Fact::of_input(Certainty::Data, inst.result()).numbered(numbering.elected(), FIRST_QUAD);
                Fact { singles_out: Some(true), ..fact }
            }
            Op::GroupNonUniformAllEqual | Op::SubgroupAllEqualKHR => {
                Fact { singles_out: Some(true), ..Fact::default() }
            }
            _ => Fact::depending_on(inputs),
        }
    }
}

impl Analysis for Variation {
    type Fact = Fact;

    fn derive(&self, model: &Model<'_>, node: &Node, inputs: &[Option<&Fact>]) -> Option<Fact> {
        let (id, inst) = (node.id(), model.def(node.id()));
        let known: SmallVec<[&Fact; 4]> = inputs.iter().copied().flatten().collect();
        Some(match node.kind {
            Kind::Select | Kind::Switch(_) => choice(model, node, inputs[0]?, &inputs[1..])?,
            _ if known.len() < inputs.len() => return None,
            Kind::Constant(bits) => Fact::same(bits),
            Kind::Variable => Fact::same(id.0.into()),
            Kind::Input => self.numbering(model, id).input(model, id, node.path()),
            Kind::Operation => Fact { singles_out: singles_out(inst.op, &known), ..operate(model, inst, &known) },
            Kind::CrossComponent => self.cross_component(model, inst, &known),
            Kind::Fetched => {
                let is_sampled = inst.op.class() == Some(Class::Image) && known.iter().any(|it| it.splits_quads());
                Fact { is_sampled, ..fetched(&known) }
            }
            Kind::Element => {
                let mut element = Fact { exact: 0, singles_out: None, ..known[0].clone() };
                element.samples.take_if(|_| !known[0].varies());
                element.depend_on(&fetched(&known[1..]));
                element
            }
            Kind::Descriptor => {
                let variable = Id(known[1].samples.as_ref().map_or(0, |address| address.at(0) as u32));
                let index = inst.id(if inst.is_typed_access_chain() { 1 } else { 2 });
                let element = Fact {
                    pick: (!model.is_constant(index)).then_some(Pick { chain: id, variable }),
                    ..known[0].clone()
                };
                // Two arrays have no descriptor in common.
                let samples = element.samples.map(|samples| samples.flipping(u64::from(variable.0) << 32));
                Fact { samples, ..element }
            }
            Kind::Opaque if model.is_constant(id) => Fact::default(),
            Kind::Choice | Kind::Undefined | Kind::Opaque => Fact::opaque(),
        })
    }

    fn widen(fact: &mut Fact, other: &Fact) -> bool {
        let rank = |fact: &Fact| fact.samples.as_ref().map(Samples::rank);
        let (shows_more, singles_out) =
            (rank(other) > rank(fact), fact.singles_out.is_none() && other.singles_out.is_some());
        let is_same = fact.samples == other.samples && !fact.is_offset && !other.is_offset;
        let exact = if is_same { fact.exact & other.exact } else { 0 };
        let is_changed = fact.depend_on(other) | (std::mem::replace(&mut fact.exact, exact) != exact);
        if shows_more {
            fact.samples = other.samples.clone();
        }
        fact.singles_out = fact.singles_out.or(other.singles_out);
        is_changed || shows_more || singles_out
    }

    fn annotate(&self, model: &Model<'_>, node: &Node, fact: &mut Fact) {
        if fact.mark.is_some()
            || !model.decorations(node.id()).has(Decoration::NonUniform)
            || model.is_constant(node.id())
        {
            return;
        }
        let ty = model.type_of(node.id());
        let is_descriptor = model.is(node.id(), IdFlags::HANDLE)
            || ty.storage() == Some(StorageClass::UniformConstant)
            || ty.pointee().is_block();
        let is_variable = model.is_variable(node.id()) && !matches!(node.kind, Kind::Variable);
        let says_it_varies = match () {
            () if is_descriptor => fact.pick.is_some(),
            () => {
                is_variable
                    || !ty.is_pointer()
                    || (matches!(node.kind, Kind::Descriptor) && marks_the_pick(model, node.id(), fact))
            }
        };
        fact.mark = says_it_varies.then_some(node.id());
    }
}

/// On an access chain, `NonUniform` may be about a place within one buffer. It is taken to be about the descriptor if
/// that index can differ, or no other can.
fn marks_the_pick(model: &Model<'_>, chain: Id, fact: &Fact) -> bool {
    let is_dynamic = |(_, id): &(usize, Id)| model.type_of(*id).is_int() && !model.is_constant(*id);
    fact.pick.is_some()
        && Allowance::of(model).spend(model.def(chain).arg_count() / 16)
        && (fact.certainty(Group::Subgroup, ALL).is_some()
            || model.def(chain).ids_from(1).filter(is_dynamic).nth(1).is_none())
}

/// What is read at a place that `indexes` give.
fn fetched(indexes: &[&Fact]) -> Fact {
    let origin = indexes.iter().find_map(|index| index.certainty(Group::Subgroup, ALL));
    let is_opaque = indexes.iter().any(|index| !index.is_uniform());
    Fact { input: origin.map(|(_, origin)| (Certainty::Data, origin)), is_opaque, ..Fact::default() }
}

fn choice(model: &Model<'_>, node: &Node, decider: &Fact, options: &[Option<&Fact>]) -> Option<Fact> {
    let mut fact = any_of::<Variation>(options.iter().copied())?;
    let samples: Option<SmallVec<[&Samples; 4]>> = options.iter().map(|option| (*option)?.samples.as_ref()).collect();
    let exact = || options.iter().flatten().fold(decider.exact_values(), |lanes, option| lanes & option.exact_values());
    match (node.kind, &decider.samples, samples.as_deref()) {
        (Kind::Select, Some(condition @ Samples::Each(..)), Some([yes, no])) => {
            fact.samples = Some(Samples::each(|lane| if condition.at(lane) == 0 { no } else { yes }.at(lane)));
            fact.exact = exact();
        }
        (Kind::Switch(block), Some(selector @ Samples::Each(..)), Some(cases)) => {
            fact.samples = switched(model, block, selector, cases);
            fact.exact = exact();
        }
        (_, Some(Samples::Each(..)), _) => fact.samples = None,
        _ => {}
    }
    // `a && b` is often a choice between `b` and `a`.
    fact.singles_out = fact.singles_out.or(decider.singles_out.filter(|_| matches!(node.kind, Kind::Select)));
    let can_differ = fact.varies() || options.windows(2).any(|pair| !is_same(pair[0], pair[1]));
    if can_differ {
        fact.depend_on(&Fact { mark: None, ..decider.clone() });
    }
    Some(fact)
}

/// What each invocation brings to `block`, the end of a switch, where its case leads there by one way only.
fn switched(model: &Model<'_>, block: BlockIndex, selector: &Samples, cases: &[&Samples]) -> Option<Samples> {
    let (dominators, sources) = (&model.cfg.dominators, model.cfg.predecessors.edges(block));
    let header = dominators.parent(block);
    let switch = model.terminator(header);
    Allowance::of(model).spend(switch.words.len() + sources.len()).then_some(())?;
    let value_in = |lane| {
        let target = taken(model, switch, selector.at(lane));
        let is_way =
            |source: u32| if target == block { source == header } else { dominators.dominates(target, source) };
        let mut ways =
            sources.iter().filter(|source| dominators.reaches(**source)).zip(cases).filter(|way| is_way(*way.0));
        ways.next().filter(|_| ways.next().is_none()).map(|(_, case)| case.at(lane))
    };
    Samples::try_each(value_in)
}

/// Whether two options are indistinguishable, as they are when neither path changes a variable.
fn is_same(a: Option<&Fact>, b: Option<&Fact>) -> bool {
    match (a.and_then(|a| a.samples.as_ref()), b.and_then(|b| b.samples.as_ref())) {
        (Some(a), Some(b)) => (0..COUNT).all(|lane| a.at(lane) == b.at(lane)),
        (None, None) => true,
        _ => false,
    }
}

fn operate(model: &Model<'_>, inst: Inst<'_>, operands: &[&Fact]) -> Fact {
    let fact = Fact::depending_on(operands);
    let Some(samples) = operands.iter().map(|operand| operand.samples.as_ref()).collect::<Option<SmallVec<[_; 3]>>>()
    else {
        return beside_unknown(model, inst, operands).map_or(fact.clone(), |(kept, exact)| Fact {
            samples: kept.samples.clone(),
            exact,
            is_offset: true,
            ..fact
        });
    };
    let is_offset = operands.iter().any(|operand| operand.is_offset);
    let is_scale = |arg: usize| operands.get(arg).is_some_and(|it| !it.is_offset && !it.varies());
    let keeps_differences = match inst.op {
        Op::IAdd | Op::ISub | Op::Bitcast => true,
        Op::IMul => is_scale(0) || is_scale(1),
        Op::ShiftLeftLogical => is_scale(1),
        _ => false,
    };
    let exact = operands.iter().fold(if is_offset && !keeps_differences { 0 } else { ALL }, |all, it| all & it.exact);
    Fact { samples: Computation::of(model, inst).and_then(|it| compute(it, &samples)), exact, is_offset, ..fact }
}

fn compute(computation: Computation, operands: &[&Samples]) -> Option<Samples> {
    let at = |lane| {
        let values: [u64; 4] = std::array::from_fn(|arg| operands.get(arg).map_or(0, |samples| samples.at(lane)));
        computation.evaluate(values.get(..operands.len())?).ok()
    };
    if operands.iter().all(|samples| matches!(samples, Samples::Same(_))) {
        return at(0).map(Samples::Same);
    }
    Samples::try_each(at)
}

/// A uniform operand of unknown value can have one that leaves the other as it is. Gives that other, and its lanes
/// whose differences stay whatever the value.
fn beside_unknown<'f>(model: &Model<'_>, inst: Inst<'_>, operands: &[&'f Fact]) -> Option<(&'f Fact, Lanes)> {
    let kept = operands.iter().position(|operand| operand.varies())?;
    let mut others = operands.iter().enumerate().filter(|(arg, _)| *arg != kept).map(|(_, other)| other);
    if !has_neutral_operand(model, inst, kept) || others.clone().any(|it| it.input.is_some() || it.mark.is_some()) {
        return None;
    }
    let is_exact = matches!((inst.op, kept), (Op::IAdd, _) | (Op::ISub, 0)) && others.all(|other| other.is_uniform());
    Some((operands[kept], if is_exact { operands[kept].exact } else { 0 }))
}

/// Whether ordinary values of the other operands keep the differences in operand `kept`.
fn has_neutral_operand(model: &Model<'_>, inst: Inst<'_>, kept: usize) -> bool {
    use Glsl as G;
    match inst.op {
        Op::IAdd | Op::ISub | Op::IMul | Op::BitwiseAnd | Op::BitwiseOr | Op::BitwiseXor => true,
        Op::UMod | Op::SMod | Op::SRem | Op::ShiftLeftLogical => kept == 0,
        Op::ExtInst => {
            model.type_of(inst.result()).is_int()
                && matches!(G(inst.ext_opcode()), G::UMin | G::SMin | G::UMax | G::SMax | G::UClamp | G::SClamp)
        }
        _ => false,
    }
}

fn singles_out(op: Op, operands: &[&Fact]) -> Option<bool> {
    let any = |outcome| operands.iter().any(|operand| operand.singles_out == Some(outcome)).then_some(outcome);
    // Where both sides have samples, those tell exactly who is left.
    let compares_invocations = operands.iter().any(|operand| operand.mark.is_some() || operand.varies())
        && !operands.iter().all(|operand| operand.samples.is_some());
    match op {
        Op::IEqual => compares_invocations.then_some(true),
        Op::INotEqual => compares_invocations.then_some(false),
        Op::LogicalNot => operands.first()?.singles_out.map(|outcome| !outcome),
        Op::LogicalAnd => any(true),
        Op::LogicalOr => any(false),
        _ => None,
    }
}
