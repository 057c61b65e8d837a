//! Runs each fault again, to tell whether it is the module's and to find the plainest values that show it.

use spvcheck_grammar::Op;
use spvcheck_module::constants::Class;
use spvcheck_module::{Id, Ty};

use super::{Found, Role, Search, Trial};
use crate::machine::{Fault, Filling, Inputs, Lane, Origin};
use crate::names::{Names, SUBGROUP_SIZE, WORKGROUP_ID, along};
use crate::program::{Contents, Memory, Pointer, Storage};
use crate::value::Sources;
use crate::witness::Key;
use crate::{Access, AccessKind, Condition, Element, Event, Invocation, Obstacle, Source, WORKGROUP_STAGES, Witness};

impl Search<'_> {
    pub(super) fn witnesses(&mut self, found: Vec<Found>) -> Vec<Witness> {
        let overruns = |found: &Found| match found.fault.key() {
            Key::Overrun(object) => self.program.objects.get(object),
            _ => None,
        };
        // The host replaces those defaults, and all else in the run can follow from them.
        if found.iter().filter_map(overruns).any(|object| self.has_size_from_a_placeholder(object.variable)) {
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

    fn run_for(&mut self, key: Key, inputs: Inputs) -> Option<Fault> {
        _ = self.machine.run(inputs);
        self.machine.faults.iter().find(|fault| fault.key() == key).copied()
    }

    fn shows(&mut self, found: &Found, trial: &Trial) -> Option<Fault> {
        let key = found.fault.key();
        self.run_for(key, Inputs { sought: Some(key), ..self.parameters.inputs(trial) })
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
        let mut needed = Vec::new();
        for index in self.parameters.among(found.influences).collect::<Vec<_>>() {
            needed.extend(self.plain_value(&mut found, index).map(|harmless| (index, harmless)));
        }
        let fillings = [Filling::Ascending, Filling::Scattered, Filling::FewValues];
        let needs_data = found.influences.contains(Sources::DATA)
            && fillings
                .into_iter()
                .any(|filling| self.shows(&found, &Trial { filling, ..found.trial.clone() }).is_none());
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
        Some(Witness { key: found.fault.key(), event: self.event(&found, &names)?, conditions, needs_data })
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

    /// Gives a parameter the least value that shows the fault. `Some` if it matters, with a harmless value if any.
    fn plain_value(&mut self, found: &mut Found, index: usize) -> Option<Option<i64>> {
        let (first, extent) = (found.trial.values[index], found.trial.extent());
        let wanted = [1, 2, 3, 4, 8, 16, extent, extent + 1].map(|value| self.parameters.allowed(index, value));
        let mut smaller: Vec<_> =
            wanted.into_iter().filter(|value| *value < first || (first == 0 && *value == 1)).collect();
        smaller.sort_unstable();
        smaller.dedup();
        let too_small =
            smaller.into_iter().take_while(|value| !self.adopt(found, found.trial.with(index, *value))).last();
        let mut others = vec![self.parameters.allowed(index, 2 * extent.max(4)), self.parameters.allowed(index, 0)];
        if let Role::Assumed(choices) = &self.parameters.roles[index] {
            others.extend(choices.samples());
        }
        let harmless = others
            .into_iter()
            .find(|value| *value != first && self.shows(found, &found.trial.with(index, *value)).is_none());
        harmless.or(too_small).map(|_| harmless.filter(|value| *value > 0).or(too_small))
    }

    fn is_mode(&self, index: usize) -> bool {
        matches!(self.parameters.roles[index], Role::Free) && self.modes.iter().any(|(other, _)| *other == index)
    }

    /// False if the fault needs a mode that is neither 0 nor one of those that the module tests for.
    fn adopt_known_modes(&mut self, found: &mut Found) -> bool {
        let modes: Vec<_> = self.parameters.among(found.influences).filter(|index| self.is_mode(*index)).collect();
        modes.into_iter().all(|index| {
            let tested = self.modes.iter().filter(|(other, _)| *other == index).map(|(_, value)| *value);
            let values: Vec<_> = tested.chain([0]).collect();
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
                let trial = sizes.iter().fold(found.trial.clone(), |trial, index| {
                    trial.with(*index, self.parameters.allowed(*index, value))
                });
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
        needed.iter().any(|&(index, _)| {
            let [near, far] = [4, 8].map(|factor| {
                let trial = found.trial.with(index, found.trial.values[index].saturating_mul(factor));
                let inputs = Inputs { can_shrink: Sources::empty(), ..self.parameters.inputs(&trial) };
                match matches!(self.parameters.roles[index], Role::Free)
                    .then(|| self.run_for(found.fault.key(), inputs))
                {
                    Some(Some(Fault::Overrun { worst, .. })) => Some(worst),
                    _ => None,
                }
            });
            matches!(self.parameters.roles[index], Role::Free) && (near != far || found.trial.values[index] == 0)
        })
    }

    /// Whether an array's length is computed from a specialization constant whose default of 1 the host replaces.
    fn has_size_from_a_placeholder(&self, variable: Id) -> bool {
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
            model.op_of(id) == Op::SpecConstant && model.default_value(id) == Some(1)
        })
    }

    fn event(&mut self, found: &Found, names: &Names<'_>) -> Option<Event> {
        let (launch, has_workgroup) = (found.trial.launch, self.entry.stage().intersects(WORKGROUP_STAGES));
        let invocation = |lane: Lane| match u32::from(lane) {
            _ if !has_workgroup => Invocation::Any,
            lane if lane == launch.lanes() => Invocation::AsynchronousCopy,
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
            Some((Element { variable: object.variable, name: path.text }, path.ty, object))
        };
        let element =
            |place| part(place, &|_, _| false).map_or(Element { variable: Id(0), name: String::new() }, |part| part.0);
        Some(match found.fault {
            Fault::Race { place, memory, first, second, has_barrier } => Event::Race {
                element: element(place),
                memory,
                first: access(first.offset, first.lane, first.kind),
                second: access(second.offset, second.lane, second.kind),
                has_barrier,
            },
            Fault::Divergence { offset, present, absent, is_of_subgroup } => {
                let (key, watched) = (found.fault.key(), Some([present, absent]));
                self.run_for(key, Inputs { sought: Some(key), watched, ..self.parameters.inputs(&found.trial) });
                let (present, absent) = (invocation(present), invocation(absent));
                Event::Divergence { offset, present, absent, branch: self.machine.parting, is_of_subgroup }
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
            Fault::Undefined { offset, lane, used_as, origin } => {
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
            Fault::Unreachable { offset, lane } => Event::Unreachable { offset, invocation: invocation(lane) },
        })
    }
}
