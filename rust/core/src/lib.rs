//! The SPIR-V validator behind spvcheck.
//!
//! ```
//! use spvcheck_core::{Settings, Validator};
//!
//! let report = Validator::new(Settings::default()).validate(b"not a module");
//! assert!(!report.is_valid());
//! assert_eq!(report.diagnostics[0].rule.name, "binary/magic-number");
//! ```
//!
//! A run has three stages. `index` reads the words once into the tables of `spvcheck_module`, which derives the control
//! flow and call graphs; `check` sends each instruction to its `rules`, then runs those that look at the whole module.

#[macro_use]
mod rule;

mod check;
pub mod descriptor_limits;
mod diagnostic;
mod findings;
mod index;
mod rules;
mod settings;
mod specialize;
mod validator;
mod vuid;

pub use diagnostic::{AssumedConstant, Demand, Diagnostic, Location, Piece, Related, Report, pieces};
pub use rule::{Evidence, Guard, Leniency, Level, Rule};
pub use settings::{Api, Device, Environment, Knowledge, Limits, MAX_DIAGNOSTICS, Options, Settings, Severity};
pub use spvcheck_module::constants::{SpecKey, SpecValue, named_spec_ids};
pub use spvcheck_module::heaps::{DescriptorLayout, DescriptorLayouts};
pub use validator::{Inspection, Prepared, Validator, all_rules};
pub use vuid::{all_vuids, vuid_name, vuid_names};
