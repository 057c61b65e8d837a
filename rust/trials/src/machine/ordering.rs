//! What the memory model orders, and so which two accesses race.
//!
//! Time counts fences and barriers. An invocation's release fence covers its accesses so far, in the kinds of memory
//! that the semantics name. A control barrier, or an atomic that another acquires, then hands those on.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;

use super::Lane;
use crate::AccessKind;
use crate::limits::EVENTS;
use crate::program::{Memory, Scope, Semantics};
use crate::value::Sources;

#[derive(Clone, Copy, Default)]
pub(crate) struct Access {
    /// 0 for no access.
    pub time: u32,
    /// That of its instruction.
    pub offset: u32,
    /// That of its address.
    pub symbol: u32,
    pub lane: Lane,
    /// Of a write, the last of the invocations that wrote the same value.
    pub last_lane: Lane,
    pub kind: AccessKind,
    /// One bit for each byte of the cell.
    pub bytes: u8,
    /// Whether its address does not rest on a guess or a parameter that the host would choose otherwise.
    pub is_firm: bool,
    /// Whether it is an atomic whose scope leaves out other subgroups.
    pub is_of_subgroup: bool,
}

impl Access {
    #[inline(always)]
    fn is_atomic(&self) -> bool {
        matches!(self.kind, AccessKind::AtomicRead | AccessKind::AtomicWrite)
    }

    /// Whether it can stand for an `earlier` one, in the races that follow.
    #[inline(always)]
    fn covers(&self, earlier: &Self) -> bool {
        self.lane == earlier.lane && self.kind >= earlier.kind && (earlier.is_atomic() || !self.is_atomic())
    }
}

/// The accesses to a cell that a later one could race with.
#[derive(Clone, Copy, Default)]
pub(super) struct History {
    write: Access,
    /// The first and the last of those since. If two invocations have read, any writer differs from one of them.
    others: [Access; 2],
}

/// For each invocation, the time before which its accesses are known to be complete.
type Clock = Rc<[u32]>;

fn joined(a: Option<Clock>, b: Option<&Clock>) -> Option<Clock> {
    match (a, b) {
        (Some(a), Some(b)) if !Rc::ptr_eq(&a, b) => Some(a.iter().zip(b.iter()).map(|(a, b)| *a.max(b)).collect()),
        (a, b) => a.or_else(|| b.cloned()),
    }
}

/// For one kind of memory. The lists have an entry for each invocation, and then for each event.
#[derive(Default)]
struct Order {
    /// The times of each invocation's last release: at any scope, and for the whole workgroup.
    released: Vec<u32>,
    released_to_all: Vec<u32>,
    /// The clock that all invocations share.
    complete: Vec<u32>,
    /// What an invocation knows besides, and what it will once it executes an acquire fence.
    acquired: Vec<Option<Clock>>,
    observed: Vec<Option<Clock>>,
    /// The reads before the first time have had their values used. Those before the second had so at a barrier, which
    /// then orders them whatever its semantics.
    reads_used: u32,
    reads_complete: u32,
    /// What the atomic writes to each cell have released.
    published: HashMap<usize, Clock>,
}

#[derive(Default)]
pub(super) struct Clocks {
    pub now: u32,
    /// When the workgroup last met at a barrier.
    pub last_meeting: u32,
    /// When each invocation last exchanged a value that comes from a read with its subgroup.
    exchanged: Vec<u32>,
    lanes: usize,
    subgroup_size: usize,
    orders: [Order; 2],
}

impl Clocks {
    pub fn reset(&mut self, lanes: usize, subgroup_size: u32) {
        (self.now, self.last_meeting, self.lanes, self.subgroup_size) = (1, 0, lanes, subgroup_size as usize);
        self.exchanged = vec![0; lanes + EVENTS];
        for order in &mut self.orders {
            (order.reads_used, order.reads_complete) = (0, 0);
            [order.released, order.released_to_all, order.complete] = std::array::from_fn(|_| vec![0; lanes + EVENTS]);
            [order.acquired, order.observed] = std::array::from_fn(|_| vec![None; lanes + EVENTS]);
            order.published.clear();
        }
    }

    /// This and the next few give the steps that they took.
    pub fn fence(&mut self, lanes: &[Lane], semantics: Semantics) -> u64 {
        self.now += 1;
        let (now, mut steps) = (self.now, lanes.len());
        let stamp = |times: &mut [u32]| match lanes.len() == self.lanes {
            true => times[..lanes.len()].fill(now),
            false => lanes.iter().for_each(|lane| times[usize::from(*lane)] = now),
        };
        let orders = self.orders.iter_mut().zip(semantics.orders);
        for (order, _) in orders.filter(|(_, is_named)| *is_named && semantics.scope != Scope::Invocation) {
            if semantics.releases {
                stamp(&mut order.released);
            }
            if semantics.releases && semantics.scope == Scope::Workgroup {
                stamp(&mut order.released_to_all);
            }
            // Only what was published can have been observed.
            if !semantics.acquires || order.published.is_empty() {
                continue;
            }
            for lane in lanes.iter().map(|lane| usize::from(*lane)) {
                if let Some(observed) = order.observed[lane].take() {
                    order.acquired[lane] = joined(order.acquired[lane].take(), Some(&observed));
                    steps += self.lanes / 4;
                }
            }
        }
        steps as u64
    }

    pub fn barrier(&mut self, lanes: &[Lane], scope: Scope) -> u64 {
        self.now += 1;
        let mut steps = lanes.len();
        if scope == Scope::Workgroup {
            self.last_meeting = self.now;
        }
        for order in self.orders.iter_mut().filter(|_| scope != Scope::Invocation) {
            if scope == Scope::Workgroup {
                order.reads_complete = order.reads_used;
                order.complete.iter_mut().zip(&order.released_to_all).for_each(|(old, new)| *old = *new.max(old));
            }
            // Unlike `all`, this is vectorized.
            if order.released.iter().zip(&order.complete).fold(true, |all, (released, done)| all & (released <= done)) {
                continue;
            }
            for subgroup in
                lanes.chunk_by(|a, b| usize::from(*a) / self.subgroup_size == usize::from(*b) / self.subgroup_size)
            {
                let members = || subgroup.iter().map(|lane| usize::from(*lane));
                let mut known: Vec<_> = members().filter_map(|lane| order.acquired[lane].as_ref()).collect();
                known.dedup_by(|a, b| Rc::ptr_eq(a, b));
                steps += (1 + known.len()) * self.lanes / 4;
                let mut clock = vec![0; self.lanes + EVENTS];
                known
                    .iter()
                    .for_each(|known| clock.iter_mut().zip(known.iter()).for_each(|(all, one)| *all = *one.max(all)));
                members().for_each(|lane| clock[lane] = order.released[lane]);
                let clock: Clock = clock.into();
                members().for_each(|lane| order.acquired[lane] = Some(Rc::clone(&clock)));
            }
        }
        steps as u64
    }

    /// A value is stored or branched on, so the reads that it comes from cannot be put off any longer.
    #[inline(always)]
    pub fn use_value(&mut self, sources: Sources) {
        for memory in [Memory::Workgroup, Memory::Buffer] {
            if sources.contains(Sources::read_of(memory)) {
                self.orders[memory as usize].reads_used = self.now + 1;
            }
        }
    }

    /// These invocations pass each other values that come from reads, so those reads are over before any goes on.
    pub fn exchange(&mut self, lanes: &[Lane]) {
        self.now += 1;
        lanes.iter().for_each(|lane| self.exchanged[usize::from(*lane)] = self.now);
    }

    /// An atomic write hands on what its invocation has released, and what that has acquired.
    pub fn publish(&mut self, lane: Lane, cell: usize) -> u64 {
        let (lane, mut steps) = (usize::from(lane), 0);
        for order in self.orders.iter_mut().filter(|order| order.released_to_all[lane] > order.complete[lane]) {
            let known = joined(order.published.remove(&cell), order.acquired[lane].as_ref());
            let mut clock = known.map_or_else(|| vec![0; self.lanes + EVENTS], |known| known.to_vec());
            clock[lane] = order.released_to_all[lane];
            order.published.insert(cell, clock.into());
            steps += 20 + self.lanes as u64 / 2;
        }
        steps
    }

    /// An atomic read sees what was published, for an acquire to take.
    pub fn observe(&mut self, lane: Lane, cell: usize) -> u64 {
        let mut steps = 0;
        for order in &mut self.orders {
            if let Some(published) = order.published.get(&cell) {
                let observed = &mut order.observed[usize::from(lane)];
                *observed = joined(observed.take(), Some(published));
                steps += self.lanes as u64 / 4;
            }
        }
        steps
    }

    pub fn bytes(&self) -> usize {
        self.orders.iter().map(|order| order.published.len() * 4 * self.lanes).sum()
    }

    pub fn complete_copies(&mut self, lanes: Range<Lane>) {
        self.now += 1;
        self.orders.iter_mut().for_each(|order| order.complete[lanes.start.into()..lanes.end.into()].fill(self.now));
    }

    /// As the barrier would that mends a race, so that the accesses that it would order are not reported too.
    pub fn order_everything(&mut self) {
        self.now += 1;
        self.orders.iter_mut().for_each(|order| order.complete.fill(self.now));
    }

    #[inline(always)]
    fn is_complete(&self, memory: Memory, access: &Access) -> bool {
        let order = &self.orders[memory as usize];
        access.time == 0
            || access.time < order.complete[usize::from(access.lane)]
            || (access.kind <= AccessKind::AtomicRead
                && access.time < if access.is_atomic() { self.last_meeting } else { order.reads_complete }
                && usize::from(access.lane) < self.lanes)
    }

    /// `earlier` as it races with `later`, if it does.
    #[inline(always)]
    fn race(&self, memory: Memory, earlier: &Access, later: &Access) -> Option<Access> {
        let is_own = earlier.lane == later.lane && earlier.last_lane == later.lane;
        if is_own || self.is_complete(memory, earlier) {
            None
        } else {
            self.race_unless_acquired(memory, earlier, *later)
        }
    }

    /// It takes a copy of `later`, so that its callers need not have theirs in memory.
    fn race_unless_acquired(&self, memory: Memory, earlier: &Access, later: Access) -> Option<Access> {
        use AccessKind::{AtomicRead, AtomicWrite, Read, Rewrite, Write};
        let lane = if earlier.lane == later.lane { earlier.last_lane } else { earlier.lane };
        let is_in_subgroup = usize::from(lane) / self.subgroup_size == usize::from(later.lane) / self.subgroup_size;
        let conflicts = match (earlier.kind, later.kind) {
            (Read | AtomicRead | Rewrite, Read | AtomicRead | Rewrite) | (Write, Rewrite) => false,
            // It reads the value that it wrote itself, whoever else did too.
            (Write, Read) => !(earlier.lane..=earlier.last_lane).contains(&later.lane),
            (Read, _) if is_in_subgroup => {
                [lane, later.lane].iter().any(|lane| self.exchanged[usize::from(*lane)] <= earlier.time)
            }
            (AtomicRead | AtomicWrite, AtomicRead | AtomicWrite) => {
                (earlier.is_of_subgroup || later.is_of_subgroup) && !is_in_subgroup
            }
            _ => true,
        };
        let is_one_place =
            earlier.bytes & later.bytes != 0 && (earlier.symbol == later.symbol || (earlier.is_firm && later.is_firm));
        let acquired = self.orders[memory as usize].acquired[usize::from(later.lane)].as_ref();
        let is_ordered = acquired.is_some_and(|clock| earlier.time < clock[usize::from(lane)]);
        (conflicts && is_one_place && !is_ordered).then_some(Access { lane, ..*earlier })
    }

    /// Adds an access to a cell's history, and gives an earlier one that it races with.
    #[inline(always)]
    pub fn record(&self, memory: Memory, history: &mut History, access: Access) -> Option<Access> {
        let [first, last] = &mut history.others;
        let race = match access.kind {
            AccessKind::Read if first.kind != AccessKind::AtomicWrite && last.kind != AccessKind::AtomicWrite => None,
            _ => self.race(memory, first, &access).or_else(|| self.race(memory, last, &access)),
        };
        let race = self.race(memory, &history.write, &access).or(race);
        match access.kind {
            AccessKind::Write => *history = History { write: access, ..History::default() },
            AccessKind::Rewrite if history.write.time == access.time && history.write.bytes == access.bytes => {
                let write = &mut history.write;
                (write.lane, write.last_lane) = (write.lane.min(access.lane), write.last_lane.max(access.lane));
            }
            _ if self.is_complete(memory, first) || access.covers(first) => *first = access,
            // Later atomics race only with accesses that are not atomic, so those are the ones to keep.
            _ if first.is_atomic() && !access.is_atomic() => *last = std::mem::replace(first, access),
            AccessKind::AtomicRead if !last.is_atomic() && !self.is_complete(memory, last) => {}
            _ => *last = access,
        }
        race
    }
}
