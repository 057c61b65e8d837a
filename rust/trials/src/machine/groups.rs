//! Operations across the active invocations of a subgroup or workgroup.

use std::ops::Range;

use spvcheck_grammar::GroupOperation;
use spvcheck_module::constants::{Class, Operation as O, Scalar};

use super::faults::Origin;
use super::memory::combined;
use super::{Lane, Machine, Running};
use crate::program::{Collective, Register, Scope};
use crate::value::{Sources, Value};

fn identity(operation: O, scalar: Scalar) -> Value {
    let (ones, float) = (scalar.truncated(u64::MAX), |value| scalar.float_bits(value).unwrap_or(0));
    Value::known(match operation {
        O::IMul => 1,
        O::FMul => float(1.0),
        O::UMin | O::BitwiseAnd => ones,
        O::SMin => ones >> 1,
        O::SMax => ones ^ ones >> 1,
        O::FMin => float(f64::INFINITY),
        O::FMax => float(f64::NEG_INFINITY),
        _ => 0,
    })
}

impl Machine<'_> {
    fn group_size(&self, scope: Scope) -> Lane {
        if scope == Scope::Workgroup { self.lanes as Lane } else { self.inputs.launch.subgroup_size as Lane }
    }

    /// The ranges of `active` that are in one group.
    pub(super) fn groups(&self, scope: Scope) -> Vec<Range<usize>> {
        self.runs_of(self.group_size(scope))
    }

    fn runs_of(&self, size: Lane) -> Vec<Range<usize>> {
        let runs = self.active.chunk_by(|a, b| a / size == b / size);
        runs.scan(0, |start, run| Some(std::mem::replace(start, *start + run.len())..*start)).collect()
    }

    /// The scheduler has seen to a whole workgroup.
    pub(super) fn gather(&mut self, scope: Scope) -> Running {
        let size = self.group_size(scope);
        self.has_diverged &= scope != Scope::Workgroup || self.active.len() < self.lanes;
        if scope != Scope::Subgroup {
            return Ok(());
        }
        for group in self.groups(scope) {
            let first = self.active[group.start] / size * size;
            let whole = first..(first + size).min(self.lanes as Lane);
            if group.len() < whole.len() && self.is_in_lockstep {
                let present = self.active[group].to_vec();
                return self.diverge(self.step, &present, whole, scope);
            }
        }
        Ok(())
    }

    pub(super) fn collective(
        &mut self,
        to: Register,
        [from, second]: [Register; 2],
        operation: Collective,
        scope: Scope,
        scalar: Scalar,
    ) -> Running {
        self.spend(4 * self.active.len())?;
        let size = self.group_size(scope);
        let run = match operation {
            Collective::Combine(_, GroupOperation::ClusteredReduce) => {
                self.registers.get(second, 0).bits.clamp(1, size.into()) as Lane
            }
            _ => size,
        };
        let mut results = Vec::with_capacity(self.active.len());
        for group in self.runs_of(run) {
            let lanes = self.active[group].to_vec();
            let values: Vec<_> = lanes.iter().map(|lane| self.registers.get(from, *lane)).collect();
            let mut for_all = |value| results.extend(lanes.iter().map(|_| value));
            match operation {
                Collective::Size => for_all(Value::known(size.into())),
                Collective::First => for_all(values[0]),
                Collective::AllEqual => {
                    let bits = values.iter().all(|value| value.bits == values[0].bits).into();
                    for_all(gathered(bits, &values, Scalar::BOOL));
                }
                Collective::Ballot(word) => {
                    let ranks =
                        lanes.iter().zip(&values).filter(|(_, value)| value.bits != 0).map(|(lane, _)| lane % size);
                    let bits =
                        ranks.filter(|rank| rank / 32 == word.into()).fold(0, |bits, rank| bits | 1 << (rank % 32));
                    for_all(gathered(bits, &values, scalar));
                }
                Collective::Combine(operation, kind) => {
                    let mut total = identity(operation, scalar);
                    let mut scan = Vec::with_capacity(values.len() + 1);
                    scan.push(total);
                    for value in &values {
                        total = combined(operation, total, *value, scalar);
                        scan.push(total);
                    }
                    match kind {
                        GroupOperation::InclusiveScan => results.extend(&scan[1..]),
                        GroupOperation::ExclusiveScan => results.extend(&scan[..values.len()]),
                        _ => for_all(total),
                    }
                }
                Collective::Elect => results.extend(lanes.iter().map(|lane| Value::known((*lane == lanes[0]).into()))),
                Collective::Rank => results.extend(lanes.iter().map(|lane| Value::known((lane % size).into()))),
                Collective::Read => {
                    for &lane in &lanes {
                        let source = self.registers.get(second, lane);
                        let found = lanes.binary_search_by_key(&source.bits, |lane| (lane % size).into());
                        results.push(match found {
                            _ if source.is(Sources::UNDEFINED) => source,
                            Ok(index) => values[index].resting_on(source.sources & Sources::GUESSED),
                            Err(_) => self.read_absent(lane, source, size, scalar),
                        });
                    }
                }
            }
        }
        if results.iter().any(|result| result.is(Sources::READS)) {
            self.clocks.exchange(&self.active);
        }
        let is_uniform = results.iter().all(|result| *result == results[0]);
        let mut results = results.into_iter();
        self.set_each(to, is_uniform, |_, _| Ok(results.next().unwrap_or_default()))
    }

    #[cold]
    fn read_absent(&mut self, lane: Lane, source: Value, size: Lane, scalar: Scalar) -> Value {
        let origin = Origin::Absent { offset: self.offset, lane, source: source.bits, size: size.into() };
        let is_certain =
            source.symbol == 0 && !source.is(Sources::DATA | Sources::PARAMETERS) && source.bits >= size.into();
        let guess = Value::guessed(self.new_unknown(), scalar, 0);
        is_certain.then(|| self.undefined(origin)).flatten().unwrap_or(guess)
    }
}

/// A result that rests on every invocation's value.
fn gathered(bits: u64, values: &[Value], scalar: Scalar) -> Value {
    let derived = Value::derived(0, values.iter().copied(), scalar);
    let sources = values.iter().fold(Sources::empty(), |all, value| all | value.sources);
    match () {
        () if sources.contains(Sources::UNDEFINED) => derived,
        () if sources.contains(Sources::DATA) && scalar.class != Class::Bool => Value { bits, ..derived },
        () => Value { bits, symbol: 0, sources },
    }
}
