//! Validates each of several modules, and keeps their models.

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_binary::{Instructions, words_of};
use spvcheck_core::{Inspection, Prepared, Report, SpecValue, Validator};
use spvcheck_grammar::{ExecutionModel, Op};
use spvcheck_module::{Inst, Model};

use super::{Findings, JointReport};
use crate::Stage;

/// A module, and which of its entry points are meant: all that have the name and the stage, where those are given.
#[derive(Clone, Debug, Default)]
pub struct Input<'a> {
    pub module: &'a [u8],
    pub entry_point: Option<&'a [u8]>,
    pub stage: Option<Stage>,
    /// In place of the validator's own.
    pub specialization: Option<&'a [(u32, SpecValue)]>,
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
    let mut prepared = Vec::with_capacity(inputs.len());
    let mut ranks = HashMap::default();
    let mut shared = SmallVec::<[(usize, usize); 8]>::new();
    for (index, input) in inputs.iter().enumerate() {
        let own = input.specialization.map(|_| index);
        shared.push(*ranks.entry((input.module.as_ptr_range(), own)).or_insert_with(|| {
            let values = input.specialization.or(validator.settings().specialization.as_deref());
            prepared.push(validator.prepare(input.module, values));
            (index, prepared.len() - 1)
        }));
    }
    let inspections: Vec<Inspection<'_>> = prepared.iter().map(|each| validator.inspect(each)).collect();
    let unit = |(input, &(first, rank)): (usize, &(usize, usize))| {
        let inspection: &Inspection<'_> = &inspections[rank];
        Unit { input, first, prepared: &prepared[rank], report: &inspection.report, model: inspection.model() }
    };
    let units: SmallVec<[Unit<'_>; 8]> = shared.iter().enumerate().map(unit).collect();
    let findings = Findings::new(validator.settings(), prepared.iter().map(|each| each.original_words().len()).sum());
    let result = check(&units, &findings);
    (findings.finish(&units), result)
}

/// The stage and name of each entry point, read without validating the module.
pub fn entry_points(module: &[u8]) -> Vec<(Stage, String)> {
    let words = words_of(module).unwrap_or_default();
    let all = Instructions::of(&words).map_while(Result::ok).map(Inst::from_raw);
    let declared = all.take_while(|inst| inst.op != Op::Function).filter(|inst| inst.op == Op::EntryPoint);
    declared.filter_map(|inst| Some((Stage::of(ExecutionModel(inst.arg(0)))?, inst.string(2).to_text()))).collect()
}
