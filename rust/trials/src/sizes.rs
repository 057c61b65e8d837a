//! The workgroup's size. Where the module leaves it to the host, only a fault that every size shows is kept.

use spvcheck_grammar::{Decoration, ExecutionMode, Op};
use spvcheck_module::constants::{SpecKey, SpecValue};
use spvcheck_module::{EntryPoint, ExecutionModels, Id, Model};

use crate::names::{WORKGROUP_SIZE, along};
use crate::program::{self, Program};
use crate::search::{Host, search};
use crate::witness::{AccessKind, Condition, Event, Obstacle, Outcome, Witness};
use crate::{Memory, limits};

/// How many invocations of a stage without workgroups are run, each on other inputs.
const INDEPENDENT_INVOCATIONS: u32 = 8;

/// By the number of dimensions.
const COMMON_SIZES: [[[u32; 3]; 3]; 3] =
    [[[64, 1, 1], [16, 1, 1], [256, 1, 1]], [[8, 8, 1], [4, 4, 1], [16, 16, 1]], [[4, 4, 4], [2, 2, 2], [8, 8, 4]]];

pub(crate) struct Runs<'a> {
    model: &'a Model<'a>,
    entry: EntryPoint<'a>,
    host: &'a Host<'a>,
    /// The steps that are left.
    pub allowance: u64,
    /// For each axis, the `SpecId` of a size whose default of 1 only holds the place of the host's.
    placeholders: [Option<u32>; 3],
    /// Those of all the integer specialization constants, with their defaults.
    spec_ids: Vec<(u32, u64)>,
}

impl<'a> Runs<'a> {
    pub fn new(model: &'a Model<'a>, entry: EntryPoint<'a>, host: &'a Host<'a>, allowance: u64) -> Self {
        Self { model, entry, host, allowance, placeholders: [None; 3], spec_ids: Vec::new() }
    }

    pub fn in_each_size(&mut self) -> Outcome {
        let model = self.model;
        if !self.entry.has_workgroup() {
            let patch = self
                .entry
                .mode(ExecutionMode::OutputVertices)
                .filter(|_| self.entry.stage() == ExecutionModels::TESS_CONTROL);
            let count = patch.map_or(INDEPENDENT_INVOCATIONS, |vertices| vertices.parameter(0).max(1));
            return self.in_size([count, 1, 1], None);
        }
        self.allowance = self.allowance.saturating_sub(model.decoration_records.len() as u64);
        let constants = model.all_decorations().filter(|it| it.kind == Decoration::SpecId);
        self.spec_ids = constants.filter_map(|it| Some((it.value(), model.default_value(it.target)?))).collect();
        if let Some(declared) = model.workgroup_sizes().of(self.entry) {
            let size = declared.at_defaults().map(as_length);
            let spec_id = |id: Id| {
                model.decorations(id).value(Decoration::SpecId).filter(|_| model.op_of(id) == Op::SpecConstant)
            };
            let spec_ids = [0, 1, 2].map(|axis| declared.id(axis).and_then(spec_id));
            // glslang gives the size a constant of its own, beside the one that the shader declares with that `SpecId`.
            let of_twin =
                |spec_id| self.spec_ids.iter().filter(|(other, _)| Some(*other) == spec_id).map(|it| it.1).max();
            let of_twins = spec_ids.map(|spec_id| as_length(of_twin(spec_id)));
            // A width of 32 is often meant to be that of a subgroup, and one of 64 seldom.
            let is_narrow = |spec_id, default| Some(spec_id) == spec_ids[0] && default == 32;
            self.spec_ids
                .retain(|&(spec_id, default)| is_narrow(spec_id, default) || !spec_ids.contains(&Some(spec_id)));
            if size != [1; 3] || spec_ids == [None; 3] {
                let with_twins = [0, 1, 2].map(|axis| if size[axis] == 1 { of_twins[axis] } else { size[axis] });
                if with_twins != size {
                    self.placeholders = spec_ids;
                }
                return self.in_size(with_twins, None);
            }
            self.placeholders = spec_ids;
            if of_twins != [1; 3] && self.host.workgroup_sizes().is_none() {
                return self.in_size(of_twins, None);
            }
        }
        let Some(assumed) = self.host.workgroup_sizes() else { return self.in_every_size() };
        let mut all = Outcome::default();
        for size in assumed {
            let outcome = self.in_guessed_size(size, None);
            let new: Vec<_> = outcome.witnesses.into_iter().filter(|one| !has(&all.witnesses, one)).collect();
            all.witnesses.extend(new);
            all.obstacle = all.obstacle.or(outcome.obstacle);
        }
        all
    }

    fn is_fixed(&self, axis: usize) -> bool {
        self.placeholders != [None; 3] && self.placeholders[axis].is_none()
    }

    /// Whether a specialization constant can be the size of a subgroup, by its default or its given value.
    fn can_specialize_subgroups(&self) -> bool {
        let is_32 = |value: &SpecValue| matches!(value, SpecValue::Int(32) | SpecValue::Raw { bits: 32, .. });
        self.spec_ids.iter().any(|(_, default)| matches!(default, 32 | 64))
            || self.host.specialization.iter().any(|(_, value)| is_32(value))
    }

    fn lower(&mut self) -> Result<Program, Obstacle> {
        if self.allowance == 0 {
            return Err(Obstacle::Steps);
        }
        program::lower(self.model, self.entry, self.host.defines_negative_remainders, &mut self.allowance)
    }

    fn in_size(&mut self, size: [u32; 3], lowered: Option<&Program>) -> Outcome {
        if size.iter().fold(1_u64, |count, length| count.saturating_mul((*length).into())) > limits::INVOCATIONS {
            return Outcome::stopped_by(Obstacle::TooManyInvocations);
        }
        let given = self
            .placeholders
            .iter()
            .zip(size)
            .filter_map(|(spec_id, length)| Some((SpecKey::Id((*spec_id)?), SpecValue::Int(length.into()))));
        let values: Vec<_> = given.collect();
        let can_specialize_subgroups = self.can_specialize_subgroups();
        let (model, entry, host) = (self.model, self.entry, self.host);
        self.allowance = self.allowance.saturating_sub((values.len() * 4 * model.words.len()) as u64);
        let mut run = || {
            let program = match lowered.filter(|_| values.is_empty()) {
                Some(program) => program,
                None => &self.lower()?,
            };
            Ok(search(model, entry, program, host, size, can_specialize_subgroups, &mut self.allowance))
        };
        if values.is_empty() { run() } else { model.with_defaults(&values, run) }.unwrap_or_else(Outcome::stopped_by)
    }

    /// Its witnesses say the size.
    fn in_guessed_size(&mut self, size: [u32; 3], lowered: Option<&Program>) -> Outcome {
        let size = [0, 1, 2].map(|axis| if self.is_fixed(axis) { 1 } else { size[axis] });
        let mut outcome = self.in_size(size, lowered);
        for witness in &mut outcome.witnesses {
            witness.conditions.extend((0..3).filter(|axis| size[*axis] > 1).map(|axis| Condition {
                name: along(WORKGROUP_SIZE, axis),
                value: size[axis].to_string(),
                harmless_value: None,
            }));
        }
        outcome
    }

    fn in_every_size(&mut self) -> Outcome {
        let program = match self.lower() {
            Ok(program) => program,
            Err(obstacle) => return Outcome::stopped_by(obstacle),
        };
        // A kernel that does not ask which invocation it is is meant for one.
        let Some(last_axis) = (0..3).rfind(|axis| program.axes[*axis] && !self.is_fixed(*axis)) else {
            return self.in_size([1; 3], Some(&program));
        };
        let [first, others @ ..] = COMMON_SIZES[last_axis];
        let first = self.in_guessed_size(first, Some(&program));
        if first.witnesses.is_empty() {
            return first;
        }
        let mut runs = vec![first];
        runs.extend(others.map(|size| self.in_guessed_size(size, Some(&program))));
        let mut kept = self.in_size([1; 3], Some(&program));
        kept.obstacle = runs.iter().find_map(|run| run.obstacle);
        kept.witnesses.retain(|one| runs.iter().all(|run| has(&run.witnesses, one)));
        // Any other overrun shows that the kernel is not meant for that size.
        let is_misfit = |one: &Witness| matches!(one.event, Event::Overrun { .. }) && !has(&kept.witnesses, one);
        runs.retain(|run| !run.witnesses.iter().any(is_misfit));
        let wants_a_row = last_axis > 0 && runs.iter().flat_map(|run| &run.witnesses).any(can_need_rows);
        let row = wants_a_row.then(|| self.in_size([16, 1, 1], Some(&program)).witnesses);
        let is_everywhere = |one: &Witness| {
            runs.iter().all(|run| has(&run.witnesses, one))
                && row.as_ref().is_none_or(|row| !can_need_rows(one) || has(row, one))
        };
        let between_invocations = runs
            .iter()
            .flat_map(|run| &run.witnesses)
            .filter(|one| matches!(one.event, Event::Race { .. } | Event::Divergence { .. }));
        let (certain, open): (Vec<_>, Vec<_>) = between_invocations.partition(|one| is_everywhere(one));
        if runs.is_empty() || !open.is_empty() {
            kept.obstacle.get_or_insert(Obstacle::WorkgroupSize);
        }
        let keys: Vec<_> = certain.iter().map(|one| one.key).collect();
        kept.witnesses
            .extend(runs.into_iter().take(1).flat_map(|run| run.witnesses).filter(|one| keys.contains(&one.key)));
        kept
    }
}

fn as_length(value: Option<u64>) -> u32 {
    value.unwrap_or(1).clamp(1, u32::MAX.into()) as u32
}

fn has(all: &[Witness], one: &Witness) -> bool {
    all.iter().any(|other| other.key == one.key)
}

/// Whether the host could avoid it with workgroups that are one invocation high.
fn can_need_rows(witness: &Witness) -> bool {
    match witness.event {
        Event::Race { first, second, memory, .. } => {
            first.offset == second.offset || (memory == Memory::Buffer && second.kind >= AccessKind::Rewrite)
        }
        Event::Divergence { .. } => true,
        _ => false,
    }
}
