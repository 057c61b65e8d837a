//! The values that a host can pass, and those that are worth a trial.

use std::ops::RangeInclusive;

use spvcheck_module::Model;
use spvcheck_module::constants::{Class, Scalar, SpecKey, SpecValue};

use crate::built_ins::Launch;
use crate::machine::{Comparison, Filling, Inputs};
use crate::names::{AXES, Names, SUBGROUP_SIZE, WORKGROUP_ID, WORKGROUP_SIZE};
use crate::program::Program;
use crate::value::{Sources, Value, mix, symbol_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Int(i64),
    Float(f64),
}

/// What the host passes for the parameter of some name.
#[derive(Clone, Debug, PartialEq)]
pub struct Assumption {
    pub name: String,
    /// At least one range, each with both of its ends.
    pub values: Vec<(Number, Number)>,
}

pub struct Host<'a> {
    pub assumptions: &'a [Assumption],
    pub subgroup_sizes: RangeInclusive<u32>,
    pub defines_negative_remainders: bool,
    /// What it has given to specialization constants, which are ordinary ones in the model.
    pub specialization: &'a [(SpecKey, SpecValue)],
}

impl Host<'_> {
    fn choices(&self, names: &[String], scalar: Scalar) -> Option<Choices> {
        let assumption = self.assumptions.iter().rfind(|assumption| names.contains(&assumption.name))?;
        let bits = |number| match number {
            Number::Int(value) => scalar.float_bits(value as f64).map_or(value, |bits| bits as i64),
            Number::Float(value) => scalar.float_bits(value).map_or(value as i64, |bits| bits as i64),
        };
        let ranges = assumption.values.iter().map(|(least, most)| (bits(*least), bits(*most)));
        Some(Choices(match scalar.class {
            Class::Float => ranges.flat_map(|(least, most)| [least..=least, most..=most]).collect(),
            _ => ranges.map(|(least, most)| least..=most.max(least)).collect(),
        }))
    }

    pub(super) fn along(&self, name: &str, axis: usize) -> Option<Choices> {
        self.choices(
            &[format!("{name}.{}", AXES[axis]), if axis == 0 { name.to_owned() } else { String::new() }],
            Scalar::int(32),
        )
    }

    pub(crate) fn workgroup_sizes(&self) -> Option<Vec<[u32; 3]>> {
        let choices = [0, 1, 2].map(|axis| self.along(WORKGROUP_SIZE, axis));
        choices.iter().any(Option::is_some).then(|| {
            let [xs, ys, zs] = choices.map(|choices| choices.map_or(vec![1], |choices| choices.samples()));
            let count = xs.len().max(ys.len()).max(zs.len());
            (0..count)
                .map(|index| [&xs, &ys, &zs].map(|all| all[index % all.len()].clamp(1, u32::MAX.into()) as u32))
                .collect()
        })
    }

    /// The most common first. A host that specializes a module can be passing the size in a constant, whose default
    /// then suits no other.
    pub(super) fn subgroup_sizes(&self, can_specialize_subgroups: bool) -> Vec<u32> {
        let assumed = self.choices(&[SUBGROUP_SIZE.to_owned()], Scalar::int(32));
        let is_allowed = |size: &u32| match &assumed {
            Some(choices) => choices.nearest((*size).into()) == i64::from(*size),
            None => self.subgroup_sizes.contains(size),
        };
        let most = if can_specialize_subgroups && assumed.is_none() { 1 } else { usize::MAX };
        let allowed: Vec<_> = [32, 64, 16, 8, 4, 128, 2, 1].into_iter().filter(is_allowed).take(most).collect();
        if allowed.is_empty() { vec![32] } else { allowed }
    }
}

pub(super) struct Choices(Vec<RangeInclusive<i64>>);

impl Choices {
    pub fn nearest(&self, wanted: i64) -> i64 {
        let each = self.0.iter().map(|range| wanted.clamp(*range.start(), *range.end()));
        each.min_by_key(|value| value.abs_diff(wanted)).unwrap_or(wanted)
    }

    /// The ends of each range, and the value after its start.
    pub fn samples(&self) -> Vec<i64> {
        let of = |range: &RangeInclusive<i64>| {
            [*range.start(), range.start().saturating_add(1).min(*range.end()), *range.end()]
        };
        let mut all: Vec<_> = self.0.iter().flat_map(of).collect();
        all.dedup();
        all
    }
}

pub(super) enum Role {
    /// An integer or Boolean of which nothing is known.
    Free,
    Assumed(Choices),
    /// A float, which is guessed as data are.
    Guessed,
}

/// One choice of everything that the module leaves open.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Trial {
    /// One for each of the program's parameters.
    pub values: Vec<i64>,
    pub launch: Launch,
    pub filling: Filling,
}

impl Trial {
    pub fn with(&self, index: usize, value: i64) -> Self {
        self.with_all([(index, value)])
    }

    pub fn with_all(&self, values: impl IntoIterator<Item = (usize, i64)>) -> Self {
        let mut changed = self.clone();
        values.into_iter().for_each(|(index, value)| changed.values[index] = value);
        changed
    }

    pub fn launched(&self, change: impl FnOnce(&mut Launch)) -> Self {
        let mut changed = self.clone();
        change(&mut changed.launch);
        changed
    }

    /// A value for parameters at which guards pass and loops repeat.
    pub fn large_value(&self) -> i64 {
        2 * self.extent().max(4)
    }

    /// The longest side of the workgroup.
    pub fn extent(&self) -> i64 {
        self.launch.size.into_iter().max().unwrap_or(1).into()
    }
}

/// A loop is not shortened below this.
const SHORTEST: i64 = 2;
/// Larger values that a comparison suggests are sentinels and limits of types.
const LARGEST: i64 = 1 << 26;

pub(super) struct Parameters<'p> {
    program: &'p Program,
    pub roles: Vec<Role>,
    workgroups: [Option<Choices>; 3],
}

impl<'p> Parameters<'p> {
    pub fn new(model: &Model<'_>, program: &'p Program, host: &Host<'_>) -> Self {
        let names = (!host.assumptions.is_empty()).then(|| Names::new(model));
        let roles = program.parameters.iter().map(|parameter| {
            let names = names.as_ref().map(|names| names.of_parameter(parameter.variable, parameter.offset));
            match names.and_then(|names| host.choices(&names, parameter.scalar)) {
                Some(choices) => Role::Assumed(choices),
                None if parameter.scalar.class == Class::Float => Role::Guessed,
                None => Role::Free,
            }
        });
        let workgroups = [0, 1, 2].map(|axis| names.as_ref().and_then(|_| host.along(WORKGROUP_ID, axis)));
        Self { program, roles: roles.collect(), workgroups }
    }

    /// The nearest to `wanted` that the host can pass.
    pub fn allowed(&self, index: usize, wanted: i64) -> i64 {
        let scalar = self.program.parameters[index].scalar;
        match &self.roles[index] {
            Role::Assumed(choices) => choices.nearest(wanted),
            Role::Free => wanted.clamp(0, (scalar.truncated(u64::MAX) >> 1).max(1) as i64),
            Role::Guessed => 0,
        }
    }

    pub fn in_workgroup(&self, trial: &Trial, wanted: [u32; 3]) -> Trial {
        let allowed = |axis: usize| {
            self.workgroups[axis].as_ref().map_or(wanted[axis], |choices| choices.nearest(wanted[axis].into()) as u32)
        };
        trial.launched(|launch| launch.workgroup = [0, 1, 2].map(allowed))
    }

    pub fn all_near(&self, wanted: i64) -> Vec<i64> {
        (0..self.roles.len()).map(|index| self.allowed(index, wanted)).collect()
    }

    /// Those that a value with these sources can rest on.
    pub fn among(&self, sources: Sources) -> impl Iterator<Item = usize> {
        let is_among = move |index: &usize| sources.intersects(Sources::parameter(*index));
        (0..self.roles.len()).filter(is_among).filter(|index| !matches!(self.roles[*index], Role::Guessed))
    }

    fn shrunk_value(&self, trial: &Trial, index: usize) -> Option<i64> {
        let value = trial.values[index];
        Some(self.allowed(index, (value / 4).max(SHORTEST))).filter(|smaller| *smaller < value)
    }

    pub fn shrunk(&self, trial: &Trial, sources: Sources) -> Trial {
        trial.with_all(self.among(sources).filter_map(|index| Some((index, self.shrunk_value(trial, index)?))))
    }

    pub fn inputs(&self, trial: &Trial) -> Inputs {
        let mut inputs = Inputs { launch: trial.launch, filling: trial.filling, ..Inputs::default() };
        for (index, (parameter, role)) in self.program.parameters.iter().zip(&self.roles).enumerate() {
            let (bits, sources) = (parameter.scalar.truncated(trial.values[index] as u64), Sources::parameter(index));
            inputs.parameters.push(match role {
                Role::Guessed => Value::guessed(mix(hash_of(index), trial.filling as u64), parameter.scalar, 0),
                Role::Free => Value { bits, symbol: symbol_of(hash_of(index)), sources },
                // The user vouches for each of these values, so what follows from one is as sure as from a constant.
                Role::Assumed(choices) if choices.samples().len() == 1 => Value::known(bits),
                Role::Assumed(_) => Value { bits, symbol: 0, sources },
            });
            if !matches!(role, Role::Guessed) {
                inputs.can_shrink.extend(self.shrunk_value(trial, index).map(|_| sources));
                inputs.are_small.extend((trial.values[index] < trial.extent()).then_some(sources));
            }
        }
        inputs
    }

    /// Trials in which a comparison comes out otherwise, or differs between invocations.
    pub fn across(&self, trial: &Trial, comparison: &Comparison) -> Vec<Trial> {
        let [first, middle, last] = comparison.differences;
        let free: Vec<_> =
            self.among(comparison.sources).filter(|index| matches!(self.roles[*index], Role::Free)).collect();
        let with = |index: usize, value: i64| trial.with(index, self.allowed(index, value));
        match (&free[..], comparison.mask) {
            ([], _) => self.workgroup_across(trial, comparison).into_iter().collect(),
            (&[index], Some(mask)) => {
                let lowest = (mask & mask.wrapping_neg()) as i64;
                [trial.values[index] ^ lowest]
                    .into_iter()
                    .filter(|value| *value < LARGEST)
                    .map(|value| with(index, value))
                    .collect()
            }
            (&[index], None) if slope(comparison.symbol, index).is_some() => {
                let slope = slope(comparison.symbol, index).unwrap_or(1);
                let is_mixed = first.signum() != last.signum();
                let change = if is_mixed { last } else { middle }.wrapping_neg().wrapping_div(slope);
                let changes = match change.signum() {
                    0 => vec![1, -1],
                    _ if comparison.is_equality => vec![change],
                    direction => vec![change.saturating_add(direction)],
                };
                let values = changes.into_iter().map(|change| trial.values[index].saturating_add(change));
                values.filter(|value| *value < LARGEST).map(|value| with(index, value)).collect()
            }
            // They start equal, and either can be the less.
            (&[one, other], None) => vec![with(other, 1), with(other, trial.extent() + 1), with(one, 1)],
            (&[.., index], _) => vec![with(index, 1), with(index, trial.extent() + 1)],
        }
    }

    /// The workgroup in which an id meets what it is compared with.
    fn workgroup_across(&self, trial: &Trial, comparison: &Comparison) -> Option<Trial> {
        let axis = (0..3).find(|axis| comparison.sources.contains(Sources::workgroup_id(*axis)))?;
        let ([first, _, last], size) = (comparison.differences, i64::from(trial.launch.size[axis]));
        let step = match last.checked_sub(first)? {
            0 if comparison.is_equality => -first.signum(),
            spread => (spread / (size - 1).max(1)).checked_mul(size)?,
        };
        let mut wanted = trial.launch.workgroup;
        let later = first.checked_neg()?.checked_div(step).filter(|later| (1..1 << 16).contains(later))?;
        wanted[axis] = wanted[axis].checked_add(later as u32).filter(|_| comparison.mask.is_none())?;
        Some(self.in_workgroup(trial, wanted))
    }
}

fn hash_of(parameter: usize) -> u64 {
    mix(!0, parameter as u64)
}

/// How much a value with this symbol changes with a parameter, where it is a small multiple of that.
pub(super) fn slope(symbol: u32, parameter: usize) -> Option<i64> {
    // Newton's method gives the inverse of an odd number modulo 2^32.
    let own = symbol_of(hash_of(parameter));
    let inverse = (0..4).fold(own, |guess, _| guess.wrapping_mul(2_u32.wrapping_sub(own.wrapping_mul(guess))));
    Some(i64::from(symbol.wrapping_mul(inverse) as i32)).filter(|slope| (1..=1 << 16).contains(&slope.abs()))
}
