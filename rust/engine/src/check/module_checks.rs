//! Runs the checks of the whole module whose topics concern it.

use spvcheck_grammar::{CapabilitySet, ExtensionSet};
use spvcheck_module::Contains;

use super::{Cx, Features, Topic};

/// A set of checks, by their place in the order.
#[derive(Clone, Copy, Default)]
struct Selection([u64; 4]);

impl Selection {
    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}

/// For each rank of a capability, extension, kind of type or feature, the checks that it calls for.
#[derive(Default)]
struct Gates(Vec<Selection>);

impl Gates {
    fn open(&mut self, rank: usize, check: usize) {
        self.0.resize(self.0.len().max(rank + 1), Selection::default());
        self.0[rank].insert(check);
    }
}

#[derive(Default)]
pub(super) struct ModuleChecks {
    checks: Vec<fn(&Cx<'_>)>,
    ungated: Selection,
    capabilities: (CapabilitySet, Gates),
    extensions: (ExtensionSet, Gates),
    features: (u64, Gates),
}

#[inline]
fn feature_bits(types: Contains, features: Features) -> u64 {
    u64::from(types.bits()) | u64::from(features.bits()) << 32
}

impl ModuleChecks {
    pub(super) fn add(&mut self, topic: &Topic) {
        let capabilities: CapabilitySet = topic.capabilities.iter().copied().collect();
        let extensions: ExtensionSet = topic.extensions.iter().copied().collect();
        self.capabilities.0.extend(topic.capabilities.iter().copied());
        self.extensions.0.extend(topic.extensions.iter().copied());
        let features = feature_bits(topic.types, topic.features);
        self.features.0 |= features;
        for check in topic.module {
            let index = self.checks.len();
            self.checks.push(*check);
            for_each_bit(capabilities.words(), |rank| self.capabilities.1.open(rank, index));
            for_each_bit(extensions.words(), |rank| self.extensions.1.open(rank, index));
            for_each_bit([features], |rank| self.features.1.open(rank, index));
            if topic.capabilities.is_empty() && topic.extensions.is_empty() && features == 0 {
                self.ungated.insert(index);
            }
        }
    }

    pub(super) fn run(&self, cx: &Cx<'_>) {
        let mut chosen = self.ungated;
        let mut open = |gates: &Gates, rank: usize| gates.0.get(rank).into_iter().for_each(|more| chosen.add(more));
        if cx.capabilities.intersects(&self.capabilities.0) {
            for_each_bit(cx.capabilities.words(), |rank| open(&self.capabilities.1, rank));
        }
        if cx.extensions.intersects(&self.extensions.0) {
            for_each_bit(cx.extensions.words(), |rank| open(&self.extensions.1, rank));
        }
        for_each_bit([feature_bits(cx.declared_types, Features::of(cx)) & self.features.0], |rank| {
            open(&self.features.1, rank)
        });
        for_each_bit(chosen.0, |index| {
            if !cx.findings.is_full() {
                self.checks[index](cx);
            }
        });
    }
}

#[inline(always)]
fn for_each_bit<const N: usize>(words: [u64; N], mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.into_iter().enumerate() {
        while word != 0 {
            visit(64 * index + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
