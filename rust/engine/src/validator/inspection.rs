//! Hands a caller the model of a module that has been checked, for reflection and for rules between modules.
//!
//! A model borrows its words, so there are two steps: [`Validator::prepare`] gives the words, and
//! [`Validator::inspect`] checks them. Any number of inspections can be alive at once.

use std::borrow::Cow;
use std::cell::RefCell;

use spvcheck_binary::{Header, words_of};
use spvcheck_module::{Allocations, Model};
use spvcheck_trials::Witness;

use super::MAX_WORDS_TO_KEEP_TABLES;
use crate::check::Cx;
use crate::findings::Findings;
use crate::specialize::{Specialized, specialize};
use crate::{Level, Report, SpecKey, SpecValue, Validator};

/// As many as a graphics pipeline has stages.
const MAX_SPARES: usize = 5;

thread_local! {
    static SPARES: RefCell<Vec<Allocations>> = const { RefCell::new(Vec::new()) };
}

/// A module's words, ready to be inspected.
pub struct Prepared<'b> {
    original: Cow<'b, [u32]>,
    specialized: Option<Specialized>,
    /// Why there is nothing to inspect.
    failure: Option<Report>,
}

impl Prepared<'_> {
    /// The words as they were given, in this machine's byte order.
    pub fn original_words(&self) -> &[u32] {
        &self.original
    }

    /// Where an instruction of the inspected model is in the original words.
    pub fn original_offset(&self, offset: u32) -> u32 {
        self.specialized.as_ref().map_or(offset, |specialized| specialized.original_offset(offset))
    }
}

pub struct Inspection<'p> {
    /// What [`Validator::validate`] gives. Its places are in the original words.
    pub report: Report,
    /// Those of the trial runs, if a lint has asked for any.
    pub witnesses: Vec<Witness>,
    model: Option<Model<'p>>,
    is_indexed: bool,
}

impl<'p> Inspection<'p> {
    /// `None` where a guard has failed, so that the model cannot be trusted. Other errors leave it usable.
    pub fn model(&self) -> Option<&Model<'p>> {
        self.indexed_model().filter(|_| self.report.diagnostics.iter().all(|found| found.rule.level != Level::Guard))
    }

    /// The model whatever the errors, for a caller that weighs them itself. `None` if the words could not be indexed.
    pub fn indexed_model(&self) -> Option<&Model<'p>> {
        self.model.as_ref().filter(|_| self.is_indexed)
    }
}

impl Drop for Inspection<'_> {
    fn drop(&mut self) {
        self.model.take().into_iter().for_each(recycle);
    }
}

fn recycle(model: Model<'_>) {
    SPARES.with_borrow_mut(|spares| {
        if spares.len() < MAX_SPARES && model.words.len() <= MAX_WORDS_TO_KEEP_TABLES {
            spares.push(model.into_allocations());
        }
    });
}

impl Validator {
    /// With `values`, even none, specialization constants become ordinary ones. Those of the settings are not used.
    pub fn prepare<'b>(&self, bytes: &'b [u8], values: Option<&[(SpecKey, SpecValue)]>) -> Prepared<'b> {
        let original = match words_of(bytes) {
            Ok(words) => words,
            Err(error) => {
                return Prepared {
                    original: Cow::default(),
                    specialized: None,
                    failure: Some(self.undecodable(error)),
                };
            }
        };
        match values.map(|values| self.specialized(&original, values)).transpose() {
            Ok(specialized) => Prepared { original, specialized, failure: None },
            Err(report) => Prepared { original, specialized: None, failure: Some(report) },
        }
    }

    /// Indexes `words`, which are the `original` ones or their specialization.
    fn index_to_keep<'p>(&'p self, words: &'p [u32], original: &[u32]) -> (Cx<'p>, bool) {
        let spare = SPARES.with_borrow_mut(Vec::pop).unwrap_or_default();
        self.with_index(words, Header::of(original).bound, spare, &self.fast_paths, |cx, is_indexed| (cx, is_indexed))
    }

    #[cold]
    fn specialized(&self, words: &[u32], values: &[(SpecKey, SpecValue)]) -> Result<Specialized, Report> {
        let (Cx { mut model, findings, .. }, is_indexed) = self.index_to_keep(words, words);
        if !is_indexed || !model.is_well_formed() {
            return Err(findings.into_report(words));
        }
        let of_values = Findings::new(self.settings());
        let mut specialized = specialize(&model, values, &of_values);
        if self.settings().has_device() {
            model.analyse();
            specialized.assumed_constants = (self.rules.assumed_constants)(&model, self.settings(), values);
        }
        recycle(model);
        if of_values.has_errors() {
            return Err(of_values.into_report(words));
        }
        specialized.warnings = of_values.into_report(words).diagnostics;
        Ok(specialized)
    }

    /// Validates a module, and keeps its model.
    pub fn inspect<'p>(&'p self, prepared: &'p Prepared<'_>) -> Inspection<'p> {
        self.inspect_assuming(prepared, &[])
    }

    /// Like [`Self::inspect`], with `values` as the defaults of specialization constants, which stay what they are.
    pub fn inspect_assuming<'p>(
        &'p self,
        prepared: &'p Prepared<'_>,
        values: &[(SpecKey, SpecValue)],
    ) -> Inspection<'p> {
        if let Some(report) = &prepared.failure {
            return Inspection { report: report.clone(), witnesses: Vec::new(), model: None, is_indexed: false };
        }
        let words = prepared.specialized.as_ref().map_or(&*prepared.original, |specialized| &specialized.words);
        let (mut cx, is_indexed) = self.index_to_keep(words, &prepared.original);
        if !values.is_empty() {
            cx.replace_defaults(values);
        }
        if is_indexed {
            self.run_rules(&mut cx);
        }
        let mut assumed_constants = Vec::new();
        if let Some(specialized) = &prepared.specialized {
            cx.findings.relocate(|offset| prepared.original_offset(offset));
            assumed_constants.clone_from(&specialized.assumed_constants);
        } else if is_indexed && self.settings().has_device() {
            assumed_constants = (self.rules.assumed_constants)(&cx, self.settings(), values);
        }
        let mut report = Report { assumed_constants, ..cx.findings.into_report(&prepared.original) };
        report.diagnostics.splice(0..0, prepared.specialized.iter().flat_map(|it| it.warnings.iter().cloned()));
        Inspection {
            report,
            witnesses: cx.witnesses.into_inner().unwrap_or_default(),
            model: Some(cx.model),
            is_indexed,
        }
    }
}
