//! Validates each of several modules, and keeps their models.

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_binary::{Instructions, words_of};
use spvcheck_core::{Inspection, Prepared, Report, SpecKey, SpecValue, Validator};
use spvcheck_grammar::{ExecutionModel, Op};
use spvcheck_module::{Inst, Model};

use super::{Findings, JointReport};
use crate::Stage;

/// As many inputs as most pipelines have. They are handled without allocating.
const FEW: usize = 4;

/// A module, and which of its entry points are meant: all that have the name and the stage, where those are given.
#[derive(Clone, Debug, Default)]
pub struct Input<'a> {
    pub module: &'a [u8],
    pub entry_point: Option<&'a [u8]>,
    pub stage: Option<Stage>,
    /// In place of the validator's own.
    pub specialization: Option<&'a [(SpecKey, SpecValue)]>,
}

/// An input once it is validated.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'m> {
    pub input: usize,
    /// The first input with the same buffer and specialization, whose model and report this one shares.
    pub first: usize,
    pub prepared: &'m Prepared<'m>,
    pub report: &'m Report,
    /// `None` where a guard has failed.
    pub model: Option<&'m Model<'m>>,
}

/// Runs `check`, which must first pass on each unit's own diagnostics by [`Findings::adopt`].
pub(crate) fn with_units<R>(
    validator: &Validator,
    inputs: &[Input<'_>],
    check: impl for<'m> FnOnce(&'m [Unit<'m>], &'m Findings<'m>) -> R,
) -> (JointReport, R) {
    let mut prepared = SmallVec::<[Prepared<'_>; FEW]>::new();
    // For each input: the first that it shares a model with, and that model's rank.
    let mut shared = SmallVec::<[(usize, usize); FEW]>::new();
    for (index, first) in first_sharers(inputs).into_iter().enumerate() {
        if first == index {
            let values = inputs[index].specialization.or(validator.settings().specialization.as_deref());
            prepared.push(validator.prepare(inputs[index].module, values));
        }
        shared.push(shared.get(first).copied().unwrap_or((index, prepared.len() - 1)));
    }
    let inspections: Vec<Inspection<'_>> = prepared.iter().map(|each| validator.inspect(each)).collect();
    let unit = |(input, &(first, rank)): (usize, &(usize, usize))| {
        let inspection: &Inspection<'_> = &inspections[rank];
        Unit { input, first, prepared: &prepared[rank], report: &inspection.report, model: inspection.model() }
    };
    let units: SmallVec<[Unit<'_>; FEW]> = shared.iter().enumerate().map(unit).collect();
    let findings = Findings::new(validator.settings(), prepared.iter().map(|each| each.original_words().len()).sum());
    let result = check(&units, &findings);
    (findings.finish(&units), result)
}

/// For each input, the first with the same buffer. One with values of its own stands alone.
fn first_sharers(inputs: &[Input<'_>]) -> SmallVec<[usize; FEW]> {
    let key = |index: usize| (inputs[index].module.as_ptr_range(), inputs[index].specialization.map(|_| index));
    let all = 0..inputs.len();
    if inputs.len() <= FEW {
        return all.map(|index| (0..index).find(|other| key(*other) == key(index)).unwrap_or(index)).collect();
    }
    let mut firsts = HashMap::default();
    all.map(|index| *firsts.entry(key(index)).or_insert(index)).collect()
}

/// The stage and name of each entry point, read without validating the module.
pub fn entry_points(module: &[u8]) -> Vec<(Stage, String)> {
    let words = words_of(module).unwrap_or_default();
    let all = Instructions::of(&words).map_while(Result::ok).map(Inst::from_raw);
    let declared = all.take_while(|inst| inst.op != Op::Function).filter(|inst| inst.op == Op::EntryPoint);
    declared.filter_map(|inst| Some((Stage::of(ExecutionModel(inst.arg(0)))?, inst.string(2).to_text()))).collect()
}
