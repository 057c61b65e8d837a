//! How each value varies between invocations.

use smallvec::SmallVec;
use spvcheck_grammar::{Decoration, Glsl, Op, StorageClass};

use super::inputs::Numbering;
use super::samples::{ALL, COUNT, Group, Lanes, Samples};
use super::{Evidence, Pick};
use crate::flow::{Analysis, Edge, Kind, Source, any_of, compute};
use crate::{BlockIndex, Id, IdFlags, Inst, Model, Reach};

#[derive(Clone, Default)]
pub(super) struct Fact {
    pub(super) samples: Option<Samples>,
    /// An Input variable that it depends on, with `Evidence::Data` or `Evidence::Position`.
    pub(super) input: Option<(Evidence, Id)>,
    /// A value decorated `NonUniform` that it is computed from.
    mark: Option<Id>,
    pub(super) pick: Option<Pick>,
    /// Whether it is computed from what numbers the invocations, even where that leaves no samples.
    is_numbered: bool,
    /// For a condition, the outcome that only invocations which agree on some varying value have.
    pub(super) singles_out: Option<bool>,
}

impl Fact {
    pub(super) fn evidence(&self, group: Group, lanes: Lanes) -> Option<(Evidence, Id)> {
        let differs = self.samples.as_ref().map(|samples| samples.differ(group, lanes));
        match (differs, self.input) {
            (Some(true), Some((_, origin))) => Some((Evidence::Certain, origin)),
            _ if self.mark.is_some() => self.mark.map(|mark| (Evidence::Marked, mark)),
            (Some(false), Some((Evidence::Data, _))) if self.is_numbered => None,
            _ => self.input,
        }
    }

    fn varies(&self) -> bool {
        self.samples.as_ref().is_some_and(|samples| samples.rank() == 2)
    }

    /// Takes on what `other` depends on. True if that is news.
    fn depend_on(&mut self, other: &Self) -> bool {
        let strength =
            |fact: &Self| (fact.input.map(|input| input.0), fact.mark.is_some(), fact.pick.is_some(), fact.is_numbered);
        let before = strength(self);
        if before.0 < strength(other).0 || (before.0 == strength(other).0 && other.varies() && !self.is_numbered) {
            self.input = other.input;
        }
        self.mark = self.mark.or(other.mark);
        self.pick = self.pick.or(other.pick);
        self.is_numbered |= other.is_numbered;
        strength(self) != before
    }

    fn depending_on(inputs: &[&Self]) -> Self {
        let mut fact = Self::default();
        inputs.iter().for_each(|input| _ = fact.depend_on(input));
        fact
    }
}

pub(super) struct Variation {
    /// For an Input variable or a function: how an entry point that reaches it numbers its invocations.
    numberings: foldhash::HashMap<Id, Numbering>,
}

impl Variation {
    pub(super) fn new(model: &Model<'_>) -> Self {
        let (mut numberings, reach) =
            (foldhash::HashMap::default(), Reach::from_entry_points(model, model.entry_points()));
        let sizes = model.workgroup_sizes();
        let of_entries: Vec<_> = model.entry_points().map(|entry| Numbering::of(model, entry, sizes)).collect();
        for function in &model.functions {
            let Some(numbering) = reach.entry_of(function).map(|entry| of_entries[entry]) else { continue };
            let globals = model.global_uses_in(function).iter().map(|used| used.id);
            for id in globals.filter(|id| model.variable_storage(*id) == Some(StorageClass::Input)).chain([function.id])
            {
                // The smallest group claims the least of a variable that several entry points share.
                let known: &mut Numbering = numberings.entry(id).or_insert(numbering);
                if numbering.count() < known.count() {
                    *known = numbering;
                }
            }
        }
        Self { numberings }
    }

    fn numbering(&self, id: Id) -> Numbering {
        self.numberings.get(&id).copied().unwrap_or_default()
    }

    fn mixture(&self, model: &Model<'_>, inst: Inst<'_>, inputs: &[&Fact]) -> Fact {
        match inst.op {
            Op::GroupNonUniformElect => {
                let numbering = self.numbering(model.function_at(inst).map_or(Id(0), |function| function.id));
                let (samples, input) = (Some(numbering.elected()), Some((Evidence::Data, inst.result())));
                Fact { samples, input, is_numbered: true, singles_out: Some(true), ..Fact::default() }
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

    fn derive(&self, model: &Model<'_>, source: &Source, inputs: &[Option<&Fact>]) -> Option<Fact> {
        let (id, inst) = (source.id, model.def(source.id));
        let known: SmallVec<[&Fact; 4]> = inputs.iter().copied().flatten().collect();
        Some(match source.kind {
            Kind::Select | Kind::Switch(_) => choice(model, source, inputs[0]?, &inputs[1..])?,
            _ if known.len() < inputs.len() => return None,
            Kind::Constant(bits) => Fact { samples: Some(Samples::Same(bits)), ..Fact::default() },
            Kind::Variable => Fact { samples: Some(Samples::Same(id.0.into())), ..Fact::default() },
            Kind::Input(path) => match self.numbering(id).input(model, id, path.steps()) {
                Some((evidence, samples)) => {
                    Fact { is_numbered: samples.is_some(), samples, input: Some((evidence, id)), ..Fact::default() }
                }
                None => Fact::default(),
            },
            Kind::Operation => Fact {
                samples: operate(model, inst, &known),
                singles_out: singles_out(inst.op, &known),
                ..Fact::depending_on(&known)
            },
            Kind::Mixture => self.mixture(model, inst, &known),
            Kind::Fetched => {
                let origin = known.iter().find_map(|input| input.evidence(Group::Subgroup, ALL));
                Fact { input: origin.map(|(_, origin)| (Evidence::Data, origin)), ..Fact::default() }
            }
            Kind::Descriptor => {
                let variable = Id(known[1].samples.as_ref().map_or(0, |address| address.at(0) as u32));
                let index = inst.id(if inst.is_plain_access_chain() { 1 } else { 2 });
                let element = Fact {
                    pick: (!model.is_constant(index)).then_some(Pick { chain: id, variable }),
                    ..known[0].clone()
                };
                // Two arrays have no descriptor in common.
                let samples =
                    element.samples.as_ref().map(|samples| samples.map(|index| index ^ u64::from(variable.0) << 32));
                Fact { samples, ..element }
            }
            Kind::Choice | Kind::Opaque => Fact::default(),
        })
    }

    fn widen(fact: &mut Fact, other: &Fact) -> bool {
        let rank = |fact: &Fact| fact.samples.as_ref().map(Samples::rank);
        let (shows_more, singles_out) =
            (rank(other) > rank(fact), fact.singles_out.is_none() && other.singles_out.is_some());
        let is_changed = fact.depend_on(other);
        if shows_more {
            fact.samples = other.samples.clone();
        }
        fact.singles_out = fact.singles_out.or(other.singles_out);
        is_changed || shows_more || singles_out
    }

    fn annotate(&self, model: &Model<'_>, source: &Source, fact: &mut Fact) {
        if fact.mark.is_some()
            || !model.decorations(source.id).has(Decoration::NonUniform)
            || model.is_constant(source.id)
        {
            return;
        }
        // On a pointer into a resource, the decoration may be about the place in it.
        let ty = model.type_of(source.id);
        let is_descriptor = model.is(source.id, IdFlags::HANDLE)
            || ty.storage() == Some(StorageClass::UniformConstant)
            || ty.pointee().is_block();
        let is_variable = model.is_variable(source.id) && !matches!(source.kind, Kind::Variable);
        let says_it_varies = match () {
            () if is_descriptor => fact.pick.is_some(),
            () => {
                is_variable
                    || !ty.is_pointer()
                    || (matches!(source.kind, Kind::Descriptor) && has_one_dynamic_index(model, source.id, fact))
            }
        };
        fact.mark = says_it_varies.then_some(source.id);
    }
}

/// Whether the index that picks a descriptor is the only one of its access chain that can vary.
fn has_one_dynamic_index(model: &Model<'_>, chain: Id, fact: &Fact) -> bool {
    const MAX_INDEXES: usize = 16;
    let is_dynamic = |(_, id): &(usize, Id)| model.type_of(*id).is_int() && !model.is_constant(*id);
    fact.pick.is_some() && model.def(chain).ids_from(1).take(MAX_INDEXES).filter(is_dynamic).count() == 1
}

fn choice(model: &Model<'_>, source: &Source, decider: &Fact, options: &[Option<&Fact>]) -> Option<Fact> {
    let mut fact = any_of::<Variation>(options.iter().copied())?;
    let samples: Option<SmallVec<[&Samples; 4]>> = options.iter().map(|option| (*option)?.samples.as_ref()).collect();
    match (source.kind, &decider.samples, samples.as_deref()) {
        (Kind::Select, Some(condition @ Samples::Each(_)), Some([yes, no])) => {
            fact.samples = Some(Samples::each(|lane| if condition.at(lane) == 0 { no } else { yes }.at(lane)));
        }
        (Kind::Switch(block), Some(selector @ Samples::Each(_)), Some(cases)) => {
            fact.samples = switched(model, block, selector, cases);
        }
        (_, Some(Samples::Each(_)), _) => fact.samples = None,
        _ => {}
    }
    // `a && b` is often a choice between `b` and `a`.
    fact.singles_out = fact.singles_out.or(decider.singles_out.filter(|_| matches!(source.kind, Kind::Select)));
    let can_differ = fact.varies() || options.windows(2).any(|pair| !is_same(pair[0], pair[1]));
    if can_differ {
        fact.depend_on(&Fact { mark: None, ..decider.clone() });
    }
    Some(fact)
}

/// What each invocation brings to `block`, the end of a switch, where its case leads there by one way only.
fn switched(model: &Model<'_>, block: BlockIndex, selector: &Samples, cases: &[&Samples]) -> Option<Samples> {
    /// Keeps the work for one value from growing with the switch.
    const MAX_WORDS: usize = 256;
    let (dominators, sources) = (&model.cfg.dominators, model.cfg.predecessors.edges(block));
    let header = dominators.parent(block);
    let switch = Some(model.terminator(header)).filter(|switch| switch.words.len().max(sources.len()) <= MAX_WORDS)?;
    let value_in = |lane| {
        let target = Edge::taken(model, switch, selector.at(lane));
        let is_way =
            |source: u32| if target == block { source == header } else { dominators.dominates(target, source) };
        let mut ways =
            sources.iter().filter(|source| dominators.reaches(**source)).zip(cases).filter(|way| is_way(*way.0));
        ways.next().filter(|_| ways.next().is_none()).map(|(_, case)| case.at(lane))
    };
    let values: Vec<u64> = (0..COUNT).map(value_in).collect::<Option<_>>()?;
    Some(Samples::each(|lane| values[lane]))
}

/// Whether two options are indistinguishable, as they are when neither path changes a variable.
fn is_same(a: Option<&Fact>, b: Option<&Fact>) -> bool {
    match (a.and_then(|a| a.samples.as_ref()), b.and_then(|b| b.samples.as_ref())) {
        (Some(a), Some(b)) => (0..COUNT).all(|lane| a.at(lane) == b.at(lane)),
        (None, None) => true,
        _ => false,
    }
}

fn operate(model: &Model<'_>, inst: Inst<'_>, operands: &[&Fact]) -> Option<Samples> {
    let Some(samples) = operands.iter().map(|operand| operand.samples.as_ref()).collect::<Option<SmallVec<[_; 3]>>>()
    else {
        // A uniform operand of unknown value can have one that leaves the other as it is.
        let kept = operands.iter().position(|operand| operand.varies())?;
        let is_uniform =
            |(index, operand): (usize, &&Fact)| index == kept || (operand.input.is_none() && operand.mark.is_none());
        let is_neutral = has_neutral_operand(model, inst, kept) && operands.iter().enumerate().all(is_uniform);
        return operands[kept].samples.clone().filter(|_| is_neutral);
    };
    let at = |lane| compute(model, inst, &samples.iter().map(|samples| samples.at(lane)).collect::<SmallVec<[_; 3]>>());
    if samples.iter().all(|samples| matches!(samples, Samples::Same(_))) {
        return at(0).map(Samples::Same);
    }
    let values: Vec<u64> = (0..COUNT).map(at).collect::<Option<_>>()?;
    Some(Samples::each(|lane| values[lane]))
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
        && !operands.iter().all(|operand| matches!(operand.samples, Some(Samples::Each(_)) | Some(Samples::Same(_))));
    match op {
        Op::IEqual => compares_invocations.then_some(true),
        Op::INotEqual => compares_invocations.then_some(false),
        Op::LogicalNot => operands.first()?.singles_out.map(|outcome| !outcome),
        Op::LogicalAnd => any(true),
        Op::LogicalOr => any(false),
        _ => None,
    }
}
