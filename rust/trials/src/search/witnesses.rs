//! Runs each fault again, to tell whether it is the module's and to find the plainest values that show it.

use std::collections::BTreeSet;

use spvcheck_grammar::Op;
use spvcheck_module::constants::Class;
use spvcheck_module::flow::Path;
use spvcheck_module::{Id, Ty};

use super::{Found, Role, Search, Trial};
use crate::machine::{Fault, Filling, Inputs, Lane, Origin, Stop};
use crate::names::{Names, SUBGROUP_SIZE, WORKGROUP_ID, along};
use crate::program::{Contents, Memory, Pointer, Storage};
use crate::value::Sources;
use crate::witness::Key;
use crate::{Access, AccessKind, Condition, Element, Event, Invocation, Obstacle, Source, Witness};

impl Search<'_> {
    pub(super) fn witnesses(&mut self, found: Vec<Found>) -> Vec<Witness> {
        let overruns = |found: &Found| match found.fault.key() {
            Key::Overrun(object) => self.program.objects.get(object),
            _ => None,
        };
        // The host replaces those defaults, and all else in the run can follow from them.
        if found.iter().filter_map(overruns).any(|object| self.has_length_from(object.variable, |default| default == 1))
        {
            self.obstacle = Some(Obstacle::Placeholders);
            return Vec::new();
        }
        let raced: Vec<_> = found.iter().map(|found| found.fault.key()).collect();
        let is_consequence = |found: &Found| matches!(found.fault.key(), Key::Uninitialized(object) if raced.contains(&Key::Race(object)));
        let (mut witnesses, mut branches) = (Vec::new(), Vec::new());
        for found in found.into_iter().filter(|found| !is_consequence(found)) {
            let Some(witness) = self.witness(found) else { continue };
            // One branch can keep invocations from several barriers.
            if let Event::Divergence { branch: Some(branch), .. } = witness.event {
                if branches.contains(&branch) {
                    continue;
                }
                branches.push(branch);
            }
            witnesses.push(witness);
        }
        witnesses
    }

    /// `Err` if the run was cut short without meeting the fault.
    fn run_for(
        &mut self,
        found: &Found,
        trial: &Trial,
        adjust: impl FnOnce(&mut Inputs),
    ) -> Result<Option<Fault>, Stop> {
        const OUT_OF_STEPS: Stop = Stop::Obstacle(Obstacle::Steps);
        let key = found.fault.key();
        if self.machine.steps > self.machine.most_steps {
            self.obstacle.get_or_insert(Obstacle::Steps);
            return Err(OUT_OF_STEPS);
        }
        let mut inputs = Inputs { sought: Some(key), ..self.parameters.inputs(trial) };
        adjust(&mut inputs);
        let outcome = self.machine.run(inputs);
        match (self.machine.faults.iter().find(|fault| fault.key() == key), outcome) {
            (None, Err(stop @ (Stop::LongLoop(_) | OUT_OF_STEPS))) => Err(stop),
            (fault, _) => Ok(fault.copied()),
        }
    }

    fn shows(&mut self, found: &Found, trial: &Trial) -> Option<Fault> {
        self.run_for(found, trial, |_| {}).ok().flatten()
    }

    /// Takes `trial` for the witness if it shows the fault.
    fn adopt(&mut self, found: &mut Found, trial: Trial) -> bool {
        trial == found.trial
            || self.shows(found, &trial).map(|fault| (found.fault, found.trial) = (fault, trial)).is_some()
    }

    fn witness(&mut self, mut found: Found) -> Option<Witness> {
        let names = Names::new(self.model);
        let is_between_invocations = matches!(found.fault, Fault::Race { .. } | Fault::Divergence { .. });
        if !is_between_invocations && !self.adopt_known_modes(&mut found) {
            return None;
        }
        let mut conditions = self.plain_launch(&mut found);
        let needed = self.plain_values(&mut found);
        let fillings = [Filling::Ascending, Filling::Scattered, Filling::FewValues];
        let needs_data = found.influences.contains(Sources::DATA)
            && fillings
                .into_iter()
                .any(|filling| self.shows(&found, &Trial { filling, ..found.trial.clone() }).is_none());
        if let Fault::Undefined { origin, is_doubtful: true, .. } = found.fault
            && needs_data
            && self.is_own_and_unwritten(origin)
        {
            return None;
        }
        if !is_between_invocations
            && (self.needs_a_mismatch(&found, &needed) || self.is_bounded_by_the_host(&found, &needed, needs_data))
        {
            return None;
        }
        let of_parameters = needed.into_iter().map(|(index, harmless)| {
            let parameter = self.program.parameters[index];
            let shown = |value: i64| match parameter.scalar.float(value as u64) {
                Some(number) => format!("{number:?}"),
                None if parameter.scalar.class == Class::Bool => (value != 0).to_string(),
                None => value.to_string(),
            };
            let name = names.of_parameter(parameter.variable, parameter.offset).into_iter().next();
            let name = name.unwrap_or_else(|| parameter.variable.to_string());
            Condition { name, value: shown(found.trial.values[index]), harmless_value: harmless.map(shown) }
        });
        conditions.splice(0..0, of_parameters.collect::<Vec<_>>());
        self.plain_invocations(&mut found);
        Some(Witness {
            key: found.fault.key(),
            event: self.event(&found, &names)?,
            conditions,
            needs_data,
            defaults: Vec::new(),
        })
    }

    fn is_own_and_unwritten(&self, origin: Origin) -> bool {
        match origin {
            Origin::Uninitialized(place) => matches!(self.program.objects[place.object()].storage, Storage::Private(_)),
            origin => matches!(origin, Origin::Undef { .. }),
        }
    }

    /// The first workgroup and the usual subgroup size where they will do, and a condition for each that will not.
    fn plain_launch(&mut self, found: &mut Found) -> Vec<Condition> {
        let (mut conditions, launch) = (Vec::new(), found.trial.launch);
        let condition = |name: &str, value: u32, harmless: Option<u32>| Condition {
            name: name.to_owned(),
            value: value.to_string(),
            harmless_value: harmless.map(|value| value.to_string()),
        };
        for axis in (0..3).rev() {
            let mut wanted = found.trial.launch.workgroup;
            wanted[axis] = 0;
            let first = self.parameters.in_workgroup(&found.trial, wanted);
            if !self.adopt(found, first) {
                conditions.insert(0, condition(&along(WORKGROUP_ID, axis), launch.workgroup[axis], Some(0)));
            }
        }
        let sizes = self.subgroup_sizes.clone();
        let in_size = |trial: &Trial, size: u32| trial.launched(|launch| launch.subgroup_size = size);
        sizes.iter().any(|size| self.adopt(found, in_size(&found.trial, *size)));
        let size = found.trial.launch.subgroup_size;
        if let Some(harmless) = sizes
            .into_iter()
            .find(|other| *other != size && self.shows(found, &in_size(&found.trial, *other)).is_none())
        {
            conditions.push(condition(SUBGROUP_SIZE, size, Some(harmless)));
        }
        conditions
    }

    /// Gives the parameters the least values that show the fault. Lists those that matter, each with a harmless value
    /// if it has one.
    fn plain_values(&mut self, found: &mut Found) -> Vec<(usize, Option<i64>)> {
        let indexes: Vec<_> = self.parameters.among(found.influences).collect();
        let too_small: Vec<_> = indexes.iter().map(|index| self.adopt_least_value(found, *index)).collect();
        // What one needs can depend on the others, so those that go unsaid are large from then on.
        let (mut loosened, mut needed) = (found.trial.clone(), Vec::new());
        for (index, too_small) in indexes.into_iter().zip(too_small) {
            let large = self.parameters.allowed(index, loosened.large_value());
            let mut others = vec![large, self.parameters.allowed(index, 0)];
            if let Role::Assumed(choices) = &self.parameters.roles[index] {
                others.extend(choices.samples());
            }
            others.retain(|value| *value != loosened.values[index]);
            let mut can_be_large = false;
            let harmless = others.into_iter().find(|value| {
                let run = self.run_for(found, &loosened.with(index, *value), |_| {});
                can_be_large |= *value == large && matches!(run, Ok(Some(_)));
                matches!(run, Ok(None))
            });
            if harmless.or(too_small).is_some() {
                needed.push((index, harmless.filter(|value| *value > 0).or(too_small)));
            } else if can_be_large {
                loosened.values[index] = large;
            }
        }
        // Those values can lead to another fault at the same variable, and only that one is sure to need no more.
        if loosened != found.trial
            && let Some(other) = self.shows(found, &loosened).filter(|other| other.offsets() != found.fault.offsets())
        {
            (found.fault, found.trial) = (other, loosened);
        }
        needed
    }

    /// Gives the greatest of the smaller values that do not show the fault.
    fn adopt_least_value(&mut self, found: &mut Found, index: usize) -> Option<i64> {
        let (first, extent) = (found.trial.values[index], found.trial.extent());
        let wanted = [1, 2, 3, 4, 8, 16, extent / 2, extent, extent + 1];
        let allowed = wanted.into_iter().map(|value| self.parameters.allowed(index, value.max(1)));
        let smaller: BTreeSet<_> = allowed.filter(|value| *value < first || (first == 0 && *value == 1)).collect();
        smaller.into_iter().take_while(|value| !self.adopt(found, found.trial.with(index, *value))).last()
    }

    /// Looks for the race of the same two instructions among the first 2 invocations, then the first 3, 5, 9 and so on.
    fn plain_invocations(&mut self, found: &mut Found) {
        let Fault::Race { first, second, .. } = found.fault else { return };
        let is_invocation = |lane: &Lane| u32::from(*lane) < found.trial.launch.lanes();
        let latest = [first.lane, second.lane].into_iter().filter(is_invocation).max().unwrap_or(0);
        for last in (0..Lane::BITS).map(|power| 1 << power).take_while(|last| *last < latest) {
            // The faults that are yet to be weighed need the steps more.
            if self.machine.steps > self.machine.most_steps / 2 {
                return;
            }
            let run = self.run_for(found, &found.trial, |inputs| inputs.last_recorded = Some(last));
            // Invocations 31 and 32 are no plainer than 0 and 63.
            if let Ok(Some(race @ Fault::Race { first: one, second: other, .. })) = run
                && race.offsets() == found.fault.offsets()
                && one.lane + other.lane < first.lane + second.lane
            {
                found.fault = race;
                return;
            }
        }
    }

    fn is_mode(&self, index: usize) -> bool {
        matches!(self.parameters.roles[index], Role::Free) && self.tested_values(index).next().is_some()
    }

    fn tested_values(&self, index: usize) -> impl Iterator<Item = i64> {
        self.modes.range((index, i64::MIN)..=(index, i64::MAX)).map(|(_, value)| *value)
    }

    /// False if the fault needs a mode that is neither 0 nor one of those that the module tests for.
    fn adopt_known_modes(&mut self, found: &mut Found) -> bool {
        let modes: Vec<_> = self.parameters.among(found.influences).filter(|index| self.is_mode(*index)).collect();
        modes.into_iter().all(|index| {
            let values: Vec<_> = self.tested_values(index).chain([0]).collect();
            // A count or a flag is also tested against 0, and only that.
            values.iter().all(|value| *value == 0)
                || values.contains(&found.trial.values[index])
                || values.into_iter().any(|value| self.adopt(found, found.trial.with(index, value)))
        })
    }

    /// Whether the fault needs sizes that disagree, such as more columns than the padded row has.
    fn needs_a_mismatch(&mut self, found: &Found, needed: &[(usize, Option<i64>)]) -> bool {
        let is_of_array = match found.fault {
            Fault::Undefined { origin: Origin::Uninitialized(place), .. } => {
                matches!(self.program.objects[place.object()].storage, Storage::Shared(_))
            }
            fault => matches!(fault, Fault::Overrun { .. }),
        };
        let is_size = |index: &usize| matches!(self.parameters.roles[*index], Role::Free) && !self.is_mode(*index);
        let sizes: Vec<_> = self.parameters.among(found.influences).filter(is_size).collect();
        let values =
            needed.iter().filter(|(index, _)| sizes.contains(index)).map(|(index, _)| found.trial.values[*index]);
        let mut values: Vec<_> = values.chain([found.trial.extent() + 1]).collect();
        let is_of_several = is_of_array && values.len() > 2;
        values.dedup();
        is_of_several
            && values.into_iter().all(|value| {
                let trial =
                    found.trial.with_all(sizes.iter().map(|index| (*index, self.parameters.allowed(*index, value))));
                self.shows(found, &trial).is_none()
            })
    }

    /// Whether an overrun only shows a promise that the host has to keep.
    fn is_bounded_by_the_host(&mut self, found: &Found, needed: &[(usize, Option<i64>)], needs_data: bool) -> bool {
        let Fault::Overrun { array, .. } = found.fault else { return false };
        let object = array.and_then(|array| self.program.objects.get(array.object()));
        let is_hosts = object.is_some_and(|object| {
            object.contents != Contents::Uninitialized && object.storage != Storage::Shared(Memory::Workgroup)
        });
        if needs_data || (is_hosts && found.trial.launch.workgroup != [0; 3]) {
            return true;
        }
        // An index that grows with a parameter is bounded by nothing but the host.
        needed.iter().any(|(index, _)| matches!(self.parameters.roles[*index], Role::Free) && self.grows(found, *index))
    }

    /// Whether the farthest index of an overrun changes with a parameter.
    fn grows(&mut self, found: &Found, index: usize) -> bool {
        let value = found.trial.values[index];
        let mut worst_at = |factor: i64| {
            let trial = found.trial.with(index, value.saturating_mul(factor));
            match self.run_for(found, &trial, |inputs| (inputs.sought, inputs.can_shrink) = (None, Sources::empty())) {
                Ok(Some(Fault::Overrun { worst, .. })) => Some(worst),
                _ => None,
            }
        };
        value == 0
            || match [4, 8].map(&mut worst_at) {
                // A guard can keep the larger values from the access.
                [near @ Some(_), None] => near != worst_at(1),
                [near, far] => near != far,
            }
    }

    /// Whether an array's length is computed from a specialization constant whose default `is_wanted`.
    pub(super) fn has_length_from(&self, variable: Id, is_wanted: fn(u64) -> bool) -> bool {
        const MOST_CONSTANTS: usize = 64;
        let model = self.model;
        let levels = std::iter::successors(Some(model.type_of(variable).pointee()), |ty| Some(ty.inner()));
        let arrays = levels.take_while(|ty| ty.op() == Op::TypeArray).take(MOST_CONSTANTS);
        let mut pending: Vec<_> = arrays.map(|ty| ty.def().id(1)).collect();
        (0..MOST_CONSTANTS).any(|_| {
            let Some(id) = pending.pop() else { return false };
            if model.op_of(id) == Op::SpecConstantOp {
                pending.extend(model.def(id).ids_from(1).map(|(_, operand)| operand).take(3));
            }
            model.op_of(id) == Op::SpecConstant && model.default_value(id).is_some_and(is_wanted)
        })
    }

    fn event(&mut self, found: &Found, names: &Names<'_>) -> Option<Event> {
        let (launch, has_workgroup) = (found.trial.launch, self.entry.has_workgroup());
        let invocation = |lane: Lane| match u32::from(lane) {
            _ if !has_workgroup => Invocation::Any,
            lane if lane >= launch.lanes() => Invocation::AsynchronousCopy,
            lane => Invocation::Local(
                launch.local_id(lane),
                launch.size.iter().rposition(|length| *length > 1).map_or(1, |axis| axis + 1),
            ),
        };
        let access =
            |offset, lane, kind| Access { offset, invocation: invocation(lane), kind, line: names.line(offset) };
        let (model, objects) = (self.model, &self.program.objects);
        let part = |place: Pointer, is_wanted: &dyn Fn(Ty<'_>, u64) -> bool| {
            let object = objects.get(place.object()).filter(|object| object.variable != Id(0))?;
            let path = names.path(object.variable, object.layout, place.offset(), is_wanted);
            Some((Element { variable: object.variable, name: path.text, path: path.steps }, path.ty, object))
        };
        let element = |place| part(place, &|_, _| false).map(|part| part.0).unwrap_or_default();
        Some(match found.fault {
            Fault::Race { place, memory, first, second, has_barrier } => Event::Race {
                element: element(place),
                memory,
                first: access(first.offset, first.lane, first.kind),
                second: access(second.offset, second.lane, second.kind),
                has_barrier,
            },
            Fault::Divergence { offset, present, absent, is_of_subgroup } => {
                let run = self.run_for(found, &found.trial, |inputs| inputs.watched = Some([present, absent]));
                let (present, absent) = (invocation(present), invocation(absent));
                Event::Divergence {
                    offset,
                    present,
                    absent,
                    branch: run.ok().and(self.machine.parting),
                    is_of_subgroup,
                }
            }
            Fault::Overrun { offset, chain, lane, is_store, array, index, length, .. } => {
                let access = access(offset, lane, if is_store { AccessKind::Write } else { AccessKind::Read });
                let array = array.and_then(|array| {
                    part(array, &|ty, offset| length.is_none() || (offset == 0 && model.part_count(ty) == length))
                });
                let (index, length) = match (length, &array) {
                    (None, Some((_, ty, object))) => {
                        let size =
                            model.extent(ty.without_arrays(), object.layout).padded_size.clamp(1, object.size.max(1));
                        (
                            index.div_euclid(size as i64).max(if index < 0 {
                                i64::MIN
                            } else {
                                (object.size / size) as i64
                            }),
                            object.size / size,
                        )
                    }
                    (length, _) => (index, length?),
                };
                Event::Overrun { access, chain, array: array.map(|part| part.0), index, length }
            }
            Fault::Undefined { offset, lane, used_as, origin, .. } => {
                let source = match origin {
                    Origin::Undef { offset } | Origin::Index { offset, .. } => Source::Undef { offset },
                    Origin::Uninitialized(place) => Source::Uninitialized(element(place)),
                    Origin::Operands { offset, lane, reason, operands, scalar } => {
                        Source::Operands { offset, invocation: invocation(lane), reason, operands, scalar }
                    }
                    Origin::Absent { offset, lane, source, size } => {
                        Source::OutsideGroup { offset, invocation: invocation(lane), source, size }
                    }
                };
                Event::UndefinedValue { offset, invocation: invocation(lane), used_as, source }
            }
            Fault::UnwrittenOutput { offset, object } => {
                self.shows(found, &found.trial)?;
                let object = objects[object as usize];
                let path = |place: &Pointer| names.path(object.variable, object.layout, place.offset(), |_, _| false);
                let parts = self.machine.unwritten.iter().map(|place| Path::of(&path(place).steps)).collect();
                Event::UnwrittenOutput { offset, variable: object.variable, parts }
            }
            Fault::Unreachable { offset, lane } => Event::Unreachable { offset, invocation: invocation(lane) },
        })
    }
}
