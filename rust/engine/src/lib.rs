//! Reads a module, and runs a set of rules on it.
//!
//! A run has three stages. `index` reads the words once into the tables of `spvcheck_module`, which derives the control
//! flow and call graphs; `check` sends each instruction to its `rules`, then runs those that look at the whole module.

#[macro_use]
pub mod rule;

pub mod check;
pub mod descriptor_indexing;
pub mod descriptor_limits;
mod diagnostic;
pub mod findings;
mod index;
pub mod operands;
mod settings;
mod specialize;
pub mod type_matching;
mod validator;
mod vuid;

pub use diagnostic::{
    AssumedConstant, Demand, Diagnostic, Incomplete, Location, Origin, Piece, Related, Report, Text, TextRange, pieces,
};
pub use index::{fast, has_structural_role};
pub use rule::{Evidence, Guard, Leniency, Level, Rule};
pub use settings::{
    Api, Device, Environment, Group, Kind, Knowledge, Limits, MAX_DIAGNOSTICS, Options, Setting, Settings, Severity,
    all_settings,
};
pub use spvcheck_module::constants::{SpecKey, SpecValue, named_spec_ids};
pub use spvcheck_module::heaps::{DescriptorLayout, DescriptorLayouts};
pub use spvcheck_trials::{Assumption, Number, SUBGROUP_SIZE, WORKGROUP_ID, WORKGROUP_SIZE, Witness, assumable_names};
pub use validator::{Inspection, Prepared, RuleSet, Validator};
pub use vuid::vuid_names;
