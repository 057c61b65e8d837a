//! Validates each of several modules, and keeps their models.

use foldhash::HashMap;
use smallvec::SmallVec;
use spvcheck_binary::{Instructions, words_of};
use spvcheck_engine::{Diagnostic, Inspection, Location, Prepared, Report, SpecKey, SpecValue, Validator, Witness};
use spvcheck_grammar::{ExecutionModel, Op};
use spvcheck_module::static_use::StaticUse;
use spvcheck_module::{Inst, Model};

use super::context::Context;
use crate::Stage;

/// As many inputs as most pipelines have. They are handled without allocating.
const FEW: usize = 4;

/// A module, and which of its entry points are meant: all that have the name and the stage, where those are given.
#[derive(Clone, Default)]
pub struct Input<'a> {
    pub module: &'a [u8],
    pub entry_point: Option<&'a [u8]>,
    pub stage: Option<Stage>,
    /// In place of the validator's own.
    pub specialization: Option<&'a [(SpecKey, SpecValue)]>,
    /// What validates this module on its own, in place of the validator of all.
    pub validator: Option<&'a Validator>,
}

/// An input once it is validated.
#[derive(Clone, Copy)]
pub(crate) struct Unit<'m> {
    pub input: usize,
    /// The first input with the same buffer and specialization, whose model and report this one shares.
    pub first: usize,
    pub prepared: &'m Prepared<'m>,
    pub witnesses: &'m [Witness],
    pub report: &'m Report,
    /// `None` where a guard has failed.
    pub model: Option<&'m Model<'m>>,
    /// Where several pipelines use the module.
    pub tables: Option<&'m Tables<'m>>,
}

/// What each of a module's pipelines would otherwise walk the whole module for.
pub(crate) struct Tables<'m> {
    /// The indexes of the entry points with each name.
    pub entry_points: HashMap<Vec<u8>, Vec<usize>>,
    pub static_use: StaticUse<'m>,
}

impl<'m> Tables<'m> {
    fn of(model: &'m Model<'m>) -> Self {
        let mut entry_points = HashMap::<_, Vec<_>>::default();
        for entry in model.entry_points() {
            entry_points.entry(entry.name().bytes().to_vec()).or_default().push(entry.index);
        }
        Self { entry_points, static_use: StaticUse::new(model, |_| true) }
    }
}

/// Runs `check`, which must first pass on each unit's own report by `Findings::adopt`.
pub(crate) fn with_units<R>(
    validator: &Validator,
    inputs: &[Input<'_>],
    check: impl for<'m> FnOnce(&'m [Unit<'m>], &'m Context<'m>) -> R,
) -> (Report, R) {
    validated(validator, inputs, |units| check_together(validator, units, check))
}

/// [`with_units`] for each of several groups of inputs. A module that they share is validated once.
pub(crate) fn with_groups(
    validator: &Validator,
    groups: &[&[Input<'_>]],
    check: impl for<'m> Fn(usize, &'m [Unit<'m>], &'m Context<'m>),
) -> Vec<Report> {
    validated(validator, &groups.concat(), |units| {
        let is_shared = |unit: &Unit<'_>| groups.len() > 1 && unit.first == unit.input;
        let tables: Vec<_> = units.iter().map(|unit| unit.model.filter(|_| is_shared(unit)).map(Tables::of)).collect();
        let mut rest = units.iter();
        let check_group = |(rank, inputs): (usize, &&[Input<'_>])| {
            let firsts = first_sharers(inputs).into_iter().enumerate();
            let own: SmallVec<[Unit<'_>; FEW]> = (firsts.zip(&mut rest))
                .map(|((input, first), unit)| Unit { input, first, tables: tables[unit.first].as_ref(), ..*unit })
                .collect();
            check_together(validator, &own, |units, cx| check(rank, units, cx)).0
        };
        groups.iter().enumerate().map(check_group).collect()
    })
}

fn validated<R>(validator: &Validator, inputs: &[Input<'_>], then: impl for<'m> FnOnce(&'m [Unit<'m>]) -> R) -> R {
    let mut prepared = SmallVec::<[(&Validator, Prepared<'_>); FEW]>::new();
    // For each input: the first that it shares a model with, and that model's rank.
    let mut shared = SmallVec::<[(usize, usize); FEW]>::new();
    for (index, first) in first_sharers(inputs).into_iter().enumerate() {
        if first == index {
            let own = inputs[index].validator.unwrap_or(validator);
            let values = inputs[index].specialization.or(own.settings().specialization.as_deref());
            prepared.push((own, own.prepare(inputs[index].module, values)));
        }
        shared.push(shared.get(first).copied().unwrap_or((index, prepared.len() - 1)));
    }
    let inspections: Vec<Inspection<'_>> = prepared.iter().map(|(own, each)| own.inspect(each)).collect();
    let unit = |(input, &(first, rank)): (usize, &(usize, usize))| {
        let (inspection, prepared): (&Inspection<'_>, _) = (&inspections[rank], &prepared[rank].1);
        let Inspection { report, witnesses, .. } = inspection;
        Unit { input, first, prepared, report, witnesses, model: inspection.model(), tables: None }
    };
    let units: SmallVec<[Unit<'_>; FEW]> = shared.iter().enumerate().map(unit).collect();
    then(&units)
}

fn check_together<R>(
    validator: &Validator,
    units: &[Unit<'_>],
    check: impl for<'m> FnOnce(&'m [Unit<'m>], &'m Context<'m>) -> R,
) -> (Report, R) {
    let distinct = units.iter().filter(|unit| unit.first == unit.input);
    let cx = Context::new(validator.settings(), distinct.map(|unit| unit.prepared.original_words().len()).sum());
    let result = check(units, &cx);
    let mut report = cx.findings.into_unnumbered_report();
    number_locations(&mut report.diagnostics, units);
    (report, result)
}

/// Moves each location from its model to the words that were given, and numbers its instruction. Those in a module's
/// own diagnostics have a number already.
fn number_locations(diagnostics: &mut [Diagnostic], units: &[Unit<'_>]) {
    let mut locations = Vec::new();
    for Diagnostic { origin, location, related, .. } in diagnostics {
        locations.extend(origin.zip(location.as_mut()));
        locations.extend(related.iter_mut().filter_map(|other| other.origin.zip(Some(&mut other.location))));
    }
    locations.retain(|(_, at)| at.instruction.is_none());
    locations.sort_by_key(|(origin, _)| units[origin.input].first);
    for of_unit in locations.chunk_by_mut(|(a, _), (b, _)| units[a.input].first == units[b.input].first) {
        let prepared = units[of_unit[0].0.input].prepared;
        of_unit.iter_mut().for_each(|(_, at)| at.word_offset = prepared.original_offset(at.word_offset));
        Location::number(of_unit.iter_mut().map(|(_, at)| &mut **at), prepared.original_words());
    }
}

/// For each input, the first with the same buffer and validator. One with values of its own stands alone.
fn first_sharers(inputs: &[Input<'_>]) -> SmallVec<[usize; FEW]> {
    let key = |index: usize| {
        let Input { module, specialization, validator, .. } = inputs[index];
        (module.as_ptr_range(), validator.map(std::ptr::from_ref), specialization.map(|_| index))
    };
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
