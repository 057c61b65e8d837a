//! Chooses which invocations run next, and takes them through branches.
//!
//! The earliest block that any invocation waits at is run, for all that wait there. That is one legal schedule among
//! many. Races do not depend on it, as they are judged by what orders the accesses and not by what came first.

use std::mem;

use super::faults::Fault;
use super::{Lane, Machine, Running, Stop};
use crate::Use;
use crate::program::{Block, Exit, Position, Register, Scope, Step};
use crate::value::Sources;

/// A loop that a parameter or the data keep going is left after this many rounds, once the run has taken these steps.
const LONG_LOOPS: [(u32, u64); 2] = [(4, 300_000), (2, 4_000_000)];
const LONG_LOOP_ON_DATA: (u32, u64) = (64, 2_000_000);

#[derive(Clone, Copy, Default)]
struct Loop {
    rounds: u32,
    /// What its exits have rested on.
    sources: Sources,
    /// The machine's counts at the end of the last round.
    changes: u64,
    atomics: u64,
}

#[derive(Default)]
struct Queue {
    /// The latest block first.
    waiting: Vec<(Position, Vec<Lane>)>,
    /// Invocations that poll an atomic, and have to let the others go on.
    polling: Vec<(Position, Vec<Lane>)>,
    spare: Vec<Vec<Lane>>,
    /// By the position of each header.
    loops: Vec<Loop>,
    /// How many faults there were when some invocations first had to wait at a barrier.
    faults_before_waiting: Option<usize>,
}

impl Queue {
    fn push(&mut self, position: Position, mut lanes: Vec<Lane>) {
        match self.waiting.binary_search_by(|(other, _)| position.cmp(other)) {
            Ok(index) => {
                let all = &mut self.waiting[index].1;
                if lanes.first() < all.first() {
                    mem::swap(all, &mut lanes);
                }
                let is_interleaved = all.last() > lanes.first();
                all.append(&mut lanes);
                if is_interleaved {
                    all.sort();
                }
                self.spare.push(lanes);
            }
            Err(index) => self.waiting.insert(index, (position, lanes)),
        }
    }
}

impl Machine<'_> {
    pub(super) fn schedule(&mut self) -> Running {
        let program = self.program;
        let mut queue = Queue { loops: vec![Loop::default(); program.blocks.len()], ..Queue::default() };
        queue.push(0, mem::take(&mut self.active));
        while let Some(position) = self.next_block(&mut queue)? {
            let block = &program.blocks[position as usize];
            self.data_branches.enter(position);
            for step in block.steps.clone() {
                (self.step, self.offset) = (step, program.offsets[step as usize]);
                self.spend(3)?;
                self.execute(&program.steps[step as usize])?;
            }
            self.offset = block.exit_offset;
            self.spend(4 + queue.waiting.len() / 4)?;
            self.leave(position, block, &mut queue)?;
        }
        Ok(())
    }

    /// The step at which these invocations have to wait for others, if they do.
    fn waits_at(&self, (position, lanes): &(Position, Vec<Lane>)) -> Option<u32> {
        let first =
            self.program.blocks[*position as usize].steps.clone().next().filter(|_| lanes.len() < self.lanes)?;
        matches!(self.program.steps[first as usize], Step::Gather(Scope::Workgroup)).then_some(first)
    }

    fn next_block(&mut self, queue: &mut Queue) -> Running<Option<Position>> {
        // In a shader, invocations that have parted meet only at a merge block. A kernel has no such rule.
        let can_wait = self.program.is_kernel || !self.is_in_lockstep;
        loop {
            let ready = queue.waiting.iter().rposition(|waiting| self.waits_at(waiting).is_none());
            let is_first = ready.is_some_and(|index| index + 1 == queue.waiting.len());
            if let Some(index) = ready.filter(|_| is_first || can_wait) {
                if !is_first {
                    self.is_in_lockstep = false;
                    queue.faults_before_waiting.get_or_insert(self.faults.len());
                }
                let (position, lanes) = queue.waiting.remove(index);
                if lanes.len() == self.alive && is_first {
                    (self.is_in_lockstep, queue.faults_before_waiting) = (!self.program.is_irreducible, None);
                }
                self.active = lanes;
                return Ok(Some(position));
            }
            if queue.polling.is_empty() {
                break;
            }
            mem::take(&mut queue.polling).into_iter().for_each(|(position, lanes)| queue.push(position, lanes));
        }
        let Some((step, (position, lanes))) = queue.waiting.pop().and_then(|it| Some((self.waits_at(&it)?, it))) else {
            return Ok(None);
        };
        // What the others did meanwhile is a consequence.
        self.faults.truncate(queue.faults_before_waiting.take().unwrap_or(usize::MAX));
        self.diverge(step, &lanes, 0..self.lanes as Lane, Scope::Workgroup)?;
        self.active = lanes;
        Ok(Some(position))
    }

    /// Only the invocations `present` of a `group` have come to a step that needs them all. They go on all the same,
    /// so that a fault which a project has accepted does not hide the later ones.
    pub(super) fn diverge(
        &mut self,
        step: u32,
        present: &[Lane],
        mut group: std::ops::Range<Lane>,
        scope: Scope,
    ) -> Running {
        let absent = group.find(|lane| present.binary_search(lane).is_err()).unwrap_or_default();
        let (offset, is_of_subgroup) = (self.program.offsets[step as usize], scope == Scope::Subgroup);
        self.has_diverged = true;
        self.report(Fault::Divergence { offset, present: present[0], absent, is_of_subgroup })
    }

    fn leave(&mut self, position: Position, block: &Block, queue: &mut Queue) -> Running {
        let target = match &block.exit {
            Exit::Jump(header) if *header <= position => return self.repeat(*header, queue),
            Exit::Jump(target) => {
                self.data_branches.leave(false, *target);
                *target
            }
            Exit::Switch { selector, cases, default } => {
                let sources = self.sources_of(*selector)?;
                self.steps += cases.len() as u64 / 8;
                let farthest = cases.iter().map(|case| case.1).fold(*default, Position::max);
                self.data_branches.leave(sources.contains(Sources::DATA), farthest);
                self.compare_cases(position, *selector, cases);
                if let Some(blocks) = &block.in_loop
                    && farthest >= blocks.end
                {
                    queue.loops[blocks.start as usize].sources |= sources;
                }
                match cases[..] {
                    [(literal, target)] => {
                        self.branch(*selector, queue, |bits| if bits == literal { target } else { *default })
                    }
                    _ => self.branch(*selector, queue, |bits| {
                        cases.binary_search_by_key(&bits, |case| case.0).map_or(*default, |at| cases[at].1)
                    }),
                }
            }
            exit => {
                if matches!(exit, Exit::Unreachable) {
                    self.report(Fault::Unreachable { offset: self.offset, lane: self.active[0] })?;
                    return Err(Stop::Fault);
                }
                self.alive -= self.active.len();
                return Ok(());
            }
        };
        let lanes = mem::take(&mut self.active);
        self.enter(target, lanes, queue);
        Ok(())
    }

    fn enter(&self, target: Position, lanes: Vec<Lane>, queue: &mut Queue) {
        queue.loops[target as usize] = Loop { changes: self.changes, atomics: self.atomics, ..Loop::default() };
        queue.push(target, lanes);
    }

    /// All that a branch rests on.
    fn sources_of(&mut self, selector: Register) -> Running<Sources> {
        let slot = self.registers.slot(selector);
        let lanes = &self.active[..if slot.is_uniform() { 1 } else { self.active.len() }];
        let values = lanes.iter().map(|lane| (*lane, self.registers.values[slot.of(*lane)]));
        let sources = values.clone().fold(Sources::empty(), |all, (_, value)| all | value.sources);
        if sources.contains(Sources::UNDEFINED) {
            let undefined = values.clone().find(|(_, value)| value.is(Sources::UNDEFINED));
            undefined.into_iter().try_for_each(|(lane, value)| self.observe(value, lane, Use::Branch))?;
            return Err(Stop::Fault);
        }
        self.influences |= sources;
        self.clocks.use_value(sources);
        Ok(sources)
    }

    /// Gives the target of the first active invocation, and sends on those that go elsewhere.
    fn branch(&mut self, selector: Register, queue: &mut Queue, choose: impl Fn(u64) -> Position) -> Position {
        let (slot, values) = (self.registers.slot(selector), &self.registers.values[..]);
        let target_of = |lane: Lane| choose(values[slot.of(lane)].bits);
        let kept = target_of(self.active[0]);
        if slot.is_uniform() {
            return kept;
        }
        if let Some(pair) = self.inputs.watched
            && pair.iter().all(|lane| self.active.contains(lane))
            && target_of(pair[0]) != target_of(pair[1])
        {
            self.parting = Some(self.offset);
        }
        let (mut lanes, mut target) = (mem::take(&mut self.active), kept);
        loop {
            self.steps += lanes.len() as u64;
            // Those that go one way are mostly the first ones.
            let alike = lanes.iter().take_while(|lane| target_of(**lane) == target).count();
            let mut rest = queue.spare.pop().unwrap_or_default();
            if lanes[alike..].iter().any(|lane| target_of(*lane) == target) {
                rest.extend(lanes.extract_if(alike.., |lane| target_of(*lane) != target));
            } else {
                rest.extend(lanes.drain(alike..));
            }
            if target == kept {
                self.active = lanes;
            } else {
                self.enter(target, lanes, queue);
            }
            let Some(next) = rest.first() else {
                queue.spare.push(rest);
                return kept;
            };
            (target, lanes) = (target_of(*next), rest);
        }
    }

    /// Starts another round of a loop.
    fn repeat(&mut self, header: Position, queue: &mut Queue) -> Running {
        let state = &mut queue.loops[header as usize];
        state.rounds = state.rounds.saturating_add(1);
        let is_polling = state.atomics != self.atomics && state.changes == self.changes;
        (state.atomics, state.changes) = (self.atomics, self.changes);
        let is_past = |(rounds, steps)| state.rounds > rounds && self.steps - self.steps_at_start > steps;
        if state.sources.intersects(self.inputs.can_shrink) && LONG_LOOPS.into_iter().any(is_past) {
            return Err(Stop::LongLoop(state.sources));
        }
        if state.sources.contains(Sources::DATA) && is_past(LONG_LOOP_ON_DATA) {
            return Err(Stop::LongLoop(Sources::DATA));
        }
        let lanes = mem::take(&mut self.active);
        if is_polling && state.rounds.is_multiple_of(64) && lanes.len() < self.alive {
            self.is_in_lockstep = false;
            queue.polling.push((header, lanes));
        } else {
            queue.push(header, lanes);
        }
        Ok(())
    }
}
