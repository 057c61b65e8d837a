//! Follows a state that instructions turn on and off, and that is off when an entry point starts.

use smallvec::SmallVec;
use spvcheck_grammar::Op;

use super::contexts::CallSites;
use super::control_dependence::post_dominators;
use super::loops::blocks_run_twice;
use crate::{BlockIndex, Function, Inst, Model};

#[derive(Clone, Copy)]
pub enum Toggle {
    Off,
    On,
    /// Leaves the state as it is, and is misplaced where that is off.
    NeedsOn,
}

/// An instruction that, on every path to it, finds the state as it would leave it, or not as it needs it.
pub struct Misplaced {
    pub offset: u32,
    /// One that set the state before; 0 if there is none.
    pub previous: u32,
}

/// The states that are possible at a point: off, on, and as it was when the function was called. Each has the offset
/// of an instruction that brings it about.
#[derive(Clone, Copy, Default)]
struct States([Option<u32>; 3]);

impl States {
    const INHERITED: usize = 2;

    fn only(state: usize, offset: u32) -> Self {
        Self(std::array::from_fn(|index| (index == state).then_some(offset)))
    }

    fn sole(self) -> Option<(usize, u32)> {
        let mut possible = self.0.into_iter().enumerate().filter_map(|(state, offset)| Some((state, offset?)));
        possible.next().filter(|_| possible.next().is_none())
    }

    /// True if any of `other` is new.
    fn add(&mut self, other: Self) -> bool {
        let before = self.0;
        self.0 = std::array::from_fn(|state| before[state].or(other.0[state]));
        self.0 != before
    }
}

/// What an instruction or a call does.
#[derive(Clone, Copy, Default)]
struct Effect {
    leaves: States,
    /// For each state, an instruction that is misplaced if that state holds at the start.
    forbids: [Option<u32>; 2],
}

impl Effect {
    fn of(toggle: Toggle, offset: u32) -> Self {
        match toggle {
            Toggle::NeedsOn => Self { leaves: States::only(States::INHERITED, 0), forbids: [Some(offset), None] },
            state => Self {
                leaves: States::only(state as usize, offset),
                forbids: std::array::from_fn(|index| (index == state as usize).then_some(offset)),
            },
        }
    }

    /// That of an instruction which may as well leave the state alone.
    fn or_none(mut self) -> Self {
        self.leaves.add(States::only(States::INHERITED, 0));
        Self { leaves: self.leaves, ..Self::default() }
    }

    fn apply(self, before: States) -> States {
        let [off, on, keeps] = self.leaves.0;
        let mut after = States([off, on, None]);
        after.add(if keeps.is_some() { before } else { States::default() });
        if before.0 == [None; 3] { before } else { after }
    }
}

/// What an instruction does to the state.
#[derive(Clone, Copy)]
pub(super) enum Action {
    Toggle(Toggle),
    /// It calls that variant of a function.
    Call(usize),
}

/// A function can be followed in several variants, such as one for each parameter that can name an object.
pub(super) trait Actions {
    fn variants(&self, _function: &Function) -> usize {
        1
    }

    /// With the action comes whether it is certain to concern this state. Any other call is one of variant 0.
    fn at(&self, inst: Inst<'_>, variant: usize) -> Option<(Action, bool)>;
}

impl<F: Fn(Inst<'_>) -> Option<Toggle>> Actions for F {
    fn at(&self, inst: Inst<'_>, _variant: usize) -> Option<(Action, bool)> {
        self(inst).map(|toggle| (Action::Toggle(toggle), true))
    }
}

/// The instructions of opcode `op` that certainly run after one has. One that a loop repeats is its own `previous`.
pub fn repeated(model: &Model<'_>, op: Op) -> Vec<Misplaced> {
    find(model, &|inst: Inst<'_>| (inst.op == op).then_some(Toggle::On), true)
}

pub fn misplaced_toggles(model: &Model<'_>, toggle: impl Fn(Inst<'_>) -> Option<Toggle>) -> Vec<Misplaced> {
    find(model, &toggle, false)
}

pub(super) fn find(model: &Model<'_>, actions: &dyn Actions, stays_on: bool) -> Vec<Misplaced> {
    let unknown = Effect { leaves: States([Some(0); 3]), ..Effect::default() };
    let (mut summaries, mut found) = (vec![SmallVec::<[Effect; 1]>::new(); model.functions.len()], Vec::new());
    let functions = model.call_graph.callees_first.iter().map(|index| &model.functions[*index as usize]);
    let bodies = functions.filter(|function| !function.is_malformed && !function.blocks.is_empty());
    for (function, variant) in bodies.flat_map(|it| (0..actions.variants(it)).map(move |variant| (it, variant))) {
        let effect_of = |inst: Inst<'_>| {
            let plain_call = (inst.op == Op::FunctionCall).then_some((Action::Call(0), true));
            let (action, is_certain) = actions.at(inst, variant).or(plain_call)?;
            let effect = match action {
                Action::Toggle(toggle) => Effect::of(toggle, inst.offset),
                Action::Call(variant) => {
                    summaries[model.function(inst.id(0))?.index as usize].get(variant).copied().unwrap_or(unknown)
                }
            };
            Some(if is_certain { effect } else { effect.or_none() })
        };
        let effects: Vec<Vec<Effect>> =
            function.blocks.clone().map(|block| model.instructions_in(block).filter_map(effect_of).collect()).collect();
        let summary = summarize(model, function, &effects, &mut found);
        if stays_on {
            add_repeats_by_loops(model, function, &effects, &mut found);
        }
        if function.is_entry_point {
            found.extend(summary.forbids[Toggle::Off as usize].map(|offset| Misplaced { offset, previous: 0 }));
        }
        summaries[function.index as usize].push(summary);
    }
    found.retain(|misplaced| model.can_execute(model.inst_at(misplaced.offset)));
    found.sort_by_key(|misplaced| misplaced.offset);
    found.dedup_by_key(|misplaced| misplaced.offset);
    found
}

fn add_repeats_by_loops(model: &Model<'_>, function: &Function, effects: &[Vec<Effect>], found: &mut Vec<Misplaced>) {
    let turns_on = |effect: &Effect| effect.leaves.sole().filter(|(state, _)| *state == Toggle::On as usize);
    let setter_in = |block: BlockIndex| {
        effects.get(block.wrapping_sub(function.blocks.start) as usize)?.iter().find_map(turns_on).map(|it| it.1)
    };
    let in_loop = |block: &BlockIndex| model.cfg.constructs.within(*block).loop_header != 0;
    if function.blocks.clone().filter(in_loop).any(|block| setter_in(block).is_some()) {
        let headers = function.blocks.clone().filter(|block| model.cfg.links(*block).continue_target != 0);
        let repeated = headers.flat_map(|header| blocks_run_twice(model, header)).filter_map(setter_in);
        found.extend(repeated.map(|offset| Misplaced { offset, previous: offset }));
    }
}

fn summarize(model: &Model<'_>, function: &Function, effects: &[Vec<Effect>], found: &mut Vec<Misplaced>) -> Effect {
    let slot = |block: BlockIndex| (block - function.blocks.start) as usize;
    let (mut at_start, mut pending) = (vec![States::default(); effects.len()], vec![function.blocks.start]);
    at_start[0] = States::only(States::INHERITED, 0);
    while let Some(block) = pending.pop() {
        let at_end = effects[slot(block)].iter().fold(at_start[slot(block)], |states, effect| effect.apply(states));
        pending.extend(model.cfg.successors.edges(block).iter().filter(|next| at_start[slot(**next)].add(at_end)));
    }
    // With several callers, an argument may keep each from the blocks that would be wrong for it.
    let runs_for_any_caller = |block: BlockIndex| {
        block == function.blocks.start
            || function.is_entry_point
            || CallSites::of(model).to(function).len() == 1
            || post_dominators(model).dominates(block, function.blocks.start)
    };
    let mut summary = Effect::default();
    for block in function.blocks.clone() {
        let mut states = at_start[slot(block)];
        for effect in &effects[slot(block)] {
            match states.sole() {
                Some((States::INHERITED, _)) if !runs_for_any_caller(block) => {}
                Some((States::INHERITED, _)) => {
                    summary.forbids = [0, 1].map(|state| summary.forbids[state].or(effect.forbids[state]))
                }
                Some((state, previous)) => {
                    found.extend(effect.forbids[state].map(|offset| Misplaced { offset, previous }))
                }
                None => {}
            }
            states = effect.apply(states);
        }
        if matches!(model.terminator(block).op, Op::Return | Op::ReturnValue) {
            summary.leaves.add(states);
        }
    }
    summary
}
