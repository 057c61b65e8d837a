//! Runs a module's entry points on trial, once for all the lints that report what the runs meet.

use std::ops::RangeInclusive;

use foldhash::HashSet;
use spvcheck_grammar::Op;
use spvcheck_module::{EntryPoint, ExecutionModels};
use spvcheck_trials::{Host, Obstacle, Witness, limits, shares_memory};

use super::Cx;

/// The sizes of the subgroups of real devices.
const SUBGROUP_SIZES: [u32; 2] = [4, 128];

impl Cx<'_> {
    /// Of all entry points. A module with errors is not run.
    pub fn witnesses(&self) -> &[Witness] {
        self.witnesses.get_or_init(|| self.run_trials())
    }

    /// Those of the device, or of any.
    pub fn subgroup_sizes(&self) -> RangeInclusive<u32> {
        let device = self.settings.environment.device.as_ref().filter(|_| self.settings.has_device());
        let limit = |name| u32::try_from(*device?.limits.get(name)?).ok().filter(|size| *size > 0);
        let [least, most] = [("minSubgroupSize", SUBGROUP_SIZES[0]), ("maxSubgroupSize", SUBGROUP_SIZES[1])]
            .map(|(name, any)| limit(name).or_else(|| limit("subgroupSize")).unwrap_or(any));
        least..=most
    }

    /// Whether a run of a single invocation can show what the analysis of constants does not. That analysis merges the
    /// rounds of a loop and the calls of a function, and does not tell that an instruction is certainly reached.
    fn is_worth_running(&self) -> bool {
        let (mut blocks, mut callees) = (0..self.blocks.len() as u32, HashSet::default());
        blocks.any(|block| {
            self.merge_instruction(block).op == Op::LoopMerge
                || (self.block(block).ending == Op::Unreachable && self.is_reachable(block))
        }) || (self.calls.len() > 1 && self.calls.iter().any(|call| !callees.insert(call.callee)))
    }

    fn run_trials(&self) -> Vec<Witness> {
        if self.findings.has_errors() {
            if self.stages.intersects(ExecutionModels::WORKGROUP) {
                self.findings.stopped_early("there were no trial runs, as the module has errors".into());
            }
            return Vec::new();
        }
        let host = Host {
            assumptions: &self.settings.assumptions,
            subgroup_sizes: self.subgroup_sizes(),
            defines_negative_remainders: self.defines_negative_remainders(),
            specialization: self.settings.specialization.as_deref().unwrap_or_default(),
        };
        let most = limits::STEPS_PER_MODULE + limits::STEPS_PER_WORD * self.words.len() as u64;
        let mut allowance = most.min(self.settings.max_trial_steps);
        let runs_any_stage = self.is_worth_running();
        let (mut witnesses, mut places) = (Vec::new(), HashSet::default());
        for entry in self.entry_points().filter(|entry| runs_any_stage || shares_memory(*entry)) {
            if allowance == 0 {
                let left = "and later entry points had no trial runs, as the module's steps were spent";
                self.findings.stopped_early(format!("{entry} {left}"));
                break;
            }
            let outcome = spvcheck_trials::run(self, entry, &host, &mut allowance);
            // Entry points that share a function share its faults.
            witnesses.extend(outcome.witnesses.into_iter().filter(|it| places.insert(it.event.place())));
            outcome.obstacle.into_iter().for_each(|obstacle| self.stopped_by(entry, obstacle));
        }
        witnesses
    }

    fn stopped_by(&self, entry: EntryPoint<'_>, obstacle: Obstacle) {
        let reason = match obstacle {
            Obstacle::Steps => "they reached their limit of steps".into(),
            Obstacle::Faults => "they met too many faults".into(),
            Obstacle::Memory => "they reached their limit of memory".into(),
            Obstacle::TooLarge => "it is too large once its calls are inlined".into(),
            Obstacle::TooManyInvocations => format!("its workgroup has over {} invocations", limits::INVOCATIONS),
            Obstacle::Import(function) => format!("it calls {function}, which has no body"),
            Obstacle::Instruction(offset) => format!("they cannot run {}", self.inst_at(offset)),
            Obstacle::LoopOnData => "a loop that depends on data did not end".into(),
            Obstacle::Preconditions => "no trial values suit its parameters; assume those that the host passes".into(),
            Obstacle::Placeholders => {
                "the defaults of its specialization constants do not fit; give their values".into()
            }
            Obstacle::WorkgroupSize => "what they met depends on the workgroup's size; assume a workgroup_size".into(),
        };
        self.findings.stopped_early(format!("the trial runs of {entry} stopped early: {reason}"));
    }
}
