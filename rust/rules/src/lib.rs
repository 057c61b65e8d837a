//! The rules for one module, by subject. Each file declares its rules and a `TOPIC` that says when they run.
//!
//! ```
//! let report = spvcheck_rules::validator(spvcheck_engine::Settings::default()).validate(b"not a module");
//! assert_eq!(report.diagnostics[0].rule.name, "binary/magic-number");
//! ```

#[macro_use]
extern crate spvcheck_engine;

mod built_ins;
mod control_flow;
mod cooperative;
mod declarations;
mod decorations;
mod descriptors;
mod device;
mod entry_points;
mod fpga;
mod functions;
mod geometry;
mod groups;
mod images;
mod instruction_sets;
mod interfaces;
mod kernels;
mod layout;
mod memory;
mod mesh;
mod prelude;
mod ray_tracing;
mod synchronization;
mod tensors;
mod types;
mod values;
mod work_graphs;

pub use interfaces::unwritten_outputs::{OutputFault, output_fault};
use spvcheck_engine::{Rule, RuleSet, Settings, Validator};

pub static RULE_SET: RuleSet = RuleSet {
    // A subject comes after those whose guards it relies on.
    subjects: &[
        declarations::TOPICS,
        types::TOPICS,
        values::TOPICS,
        memory::TOPICS,
        functions::TOPICS,
        synchronization::TOPICS,
        control_flow::TOPICS,
        images::TOPICS,
        instruction_sets::TOPICS,
        decorations::TOPICS,
        layout::TOPICS,
        entry_points::TOPICS,
        interfaces::TOPICS,
        built_ins::TOPICS,
        groups::TOPICS,
        kernels::TOPICS,
        geometry::TOPICS,
        ray_tracing::TOPICS,
        mesh::TOPICS,
        descriptors::TOPICS,
        work_graphs::TOPICS,
        tensors::TOPICS,
        cooperative::TOPICS,
        fpga::TOPICS,
        device::TOPICS,
    ],
    assumed_constants: device::assumed_constants,
};

/// It is also reported between stages.
pub static UNWRITTEN_OUTPUT: &Rule = &interfaces::unwritten_outputs::UNWRITTEN;

pub fn validator(settings: Settings) -> Validator {
    Validator::new(&RULE_SET, settings)
}

/// Every rule for one module, by name.
pub fn all_rules() -> Vec<&'static Rule> {
    RULE_SET.rules()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_names_are_well_formed() {
        let rules = all_rules();

        let is_slug = |part: &str| part.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == b'-');
        for rule in rules {
            assert!(rule.name.split_once('/').is_some_and(|(a, b)| is_slug(a) && is_slug(b)), "{}", rule.name);
        }
    }
}
