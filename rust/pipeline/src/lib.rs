//! What is asked of modules once each has been validated: whether they work together.

#[macro_use]
extern crate spvcheck_engine;

mod link;
mod module_set;
mod stages;

use spvcheck_engine::Rule;

pub use link::check_link;
pub use module_set::{Input, entry_points};
pub use spvcheck_module::{Stage, StageSet};
pub use stages::*;

/// Every rule, those for one module too, by name.
pub fn all_rules() -> Vec<&'static Rule> {
    let mut all = spvcheck_rules::all_rules();
    all.extend(stages::rule_lists().chain([module_set::RULES, link::RULES]).flatten());
    all.sort_by_key(|rule| rule.name);
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_have_unique_names_and_known_vuids() {
        let rules = all_rules();
        assert!(rules.windows(2).all(|pair| pair[0].name != pair[1].name));
        for rule in rules {
            for number in rule.vuids {
                assert!(spvcheck_engine::vuid_names(*number).next().is_some(), "{} names {number}", rule.name);
            }
        }
    }
}
