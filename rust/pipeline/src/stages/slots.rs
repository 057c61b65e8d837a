//! Walks the Location and Component slots of two interfaces side by side.
//!
//! It stops only where some run starts or ends, so an array of any length costs as much as one element.

use smallvec::SmallVec;
use spvcheck_module::Module;
use spvcheck_module::interface::{Run, Span};

/// A valid interface has four in one location, or eight with patches. More overlap, which is an error of its own.
const MOST_IN_ONE_LOCATION: usize = 8;
/// A vector of 64-bit numbers can take two locations, so patterns repeat after two.
const LONGEST_PERIOD: u64 = 2;

/// What one span holds in some location.
#[derive(Clone, Copy)]
pub(super) struct Occupant<'m> {
    /// The span's index in its interface.
    pub span: usize,
    pub run: Run<'m>,
    /// A bit for each component.
    pub mask: u8,
}

pub(super) type Occupants<'m> = SmallVec<[Occupant<'m>; 4]>;

fn end(run: &Run<'_>) -> u64 {
    run.location.saturating_add(run.count)
}

struct Side<'s, 'm, R> {
    spans: &'s [Span<'m>],
    started: usize,
    /// For each span that is under way: its index, its present run and its later ones.
    open: Vec<(usize, Run<'m>, R)>,
}

impl<'m, R: Iterator<Item = Run<'m>>> Side<'_, 'm, R> {
    fn advance(&mut self, location: u64, runs_of: impl Fn(&Span<'m>) -> R) {
        self.open.retain_mut(|(_, run, later)| end(run) > location || later.next().map(|next| *run = next).is_some());
        while let Some(span) = self.spans.get(self.started).filter(|span| span.location <= location) {
            let mut runs = runs_of(span);
            if let Some(first) = runs.next().filter(|_| self.open.len() < MOST_IN_ONE_LOCATION) {
                self.open.push((self.started, first, runs));
            }
            self.started += 1;
        }
    }

    fn next_change(&self) -> u64 {
        let start = self.spans.get(self.started).map_or(u64::MAX, |span| span.location);
        self.open.iter().fold(start, |next, (_, run, _)| next.min(end(run)))
    }

    fn occupants(&self, location: u64) -> Occupants<'m> {
        self.open
            .iter()
            .map(|(span, run, _)| Occupant { span: *span, run: *run, mask: run.mask_at(location) })
            .collect()
    }
}

/// Shows `visit` the outputs and the inputs of each location that is unlike those before it. Spans are sorted by location.
pub(super) fn compare<'m>(
    (producer, outputs): (&'m Module<'m>, &[Span<'m>]),
    (consumer, inputs): (&'m Module<'m>, &[Span<'m>]),
    mut visit: impl FnMut(u64, &[Occupant<'m>], &[Occupant<'m>]),
) {
    let mut written = Side { spans: outputs, started: 0, open: Vec::new() };
    let mut read = Side { spans: inputs, started: 0, open: Vec::new() };
    let mut location = 0;
    while location != u64::MAX {
        written.advance(location, |span| span.runs(producer));
        read.advance(location, |span| span.runs(consumer));
        let next = written.next_change().min(read.next_change());
        for location in location..next.min(location.saturating_add(LONGEST_PERIOD)) {
            if !written.open.is_empty() || !read.open.is_empty() {
                visit(location, &written.occupants(location), &read.occupants(location));
            }
        }
        location = next;
    }
}
