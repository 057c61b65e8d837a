//! Resolves the names and patterns in `ignore`, `warn` and `deny` to rules.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use globset::{Glob, GlobSet};
use spvcheck_engine::{Kind, Level, Rule, Setting, Severity};

use crate::value::Error;

static RULES: LazyLock<Vec<&'static Rule>> = LazyLock::new(spvcheck_pipeline::all_rules);

/// By a rule's name, the setting that names it.
pub type Severities = BTreeMap<&'static str, &'static Setting>;

/// Where several of the names match a rule, the one that matches fewest wins.
pub fn resolve(names: &[(&'static Setting, String)]) -> Result<Severities, Error> {
    let matches = names.iter().map(|(setting, name)| Ok((*setting, adjustable(setting, name)?)));
    let mut matches = matches.collect::<Result<Vec<_>, _>>()?;
    matches.sort_by_key(|(setting, rules)| (rules.len(), Reverse(setting.name)));
    let mut chosen = BTreeMap::new();
    for (setting, rules) in &matches {
        for rule in rules {
            let (other, breadth) = *chosen.entry(*rule).or_insert((*setting, rules.len()));
            if other.name != setting.name && breadth == rules.len() {
                return Err(Error::Value(format!("{} and {} both name the rule '{rule}'", other.name, setting.name)));
            }
        }
    }
    Ok(chosen.into_iter().map(|(rule, (setting, _))| (rule, setting)).collect())
}

/// The rule of that name, or those that a pattern such as `layout/*` matches, without guards.
fn adjustable(setting: &Setting, name: &str) -> Result<Vec<&'static str>, Error> {
    let matches = matching(name);
    let first = matches.first().ok_or_else(|| unknown(name))?;
    let names: Vec<_> = matches.iter().filter(|rule| rule.level != Level::Guard).map(|rule| rule.name).collect();
    let change = match setting.kind {
        Kind::Rules(None) if names.is_empty() => "ignored",
        Kind::Rules(Some(Severity::Warning)) if names.is_empty() => "made a warning",
        _ => return Ok(names),
    };
    let reason = "other checks rely on it, so a module that breaks it is not fully checked";
    Err(Error::Value(format!("the rule '{}' cannot be {change}: {reason}", first.name)))
}

fn matching(pattern: &str) -> Vec<&'static Rule> {
    if let Ok(rank) = RULES.binary_search_by_key(&pattern, |rule| rule.name) {
        return vec![RULES[rank]];
    }
    let glob = Glob::new(pattern).and_then(|glob| GlobSet::new([glob])).unwrap_or_default();
    // A few lints are named after their subject, and a pattern for all of `lint/` must not let them through.
    let is_every_lint = RULES.iter().filter(|rule| rule.name.starts_with("lint/")).all(|rule| glob.is_match(rule.name));
    let is_match = |rule: &&Rule| glob.is_match(rule.name) || (is_every_lint && rule.level == Level::Lint);
    RULES.iter().copied().filter(is_match).collect()
}

fn unknown(name: &str) -> Error {
    if name.to_uppercase().starts_with("VUID-") || name.parse::<u32>().is_ok() {
        return Error::Value(format!("unknown rule '{name}'; `spvcheck explain` names the rules of a VUID"));
    }
    let areas = RULES.iter().filter_map(|rule| Some(format!("{}/*", rule.name.split_once('/')?.0)));
    Error::Unknown("rule".into(), name.into(), RULES.iter().map(|rule| rule.name.into()).chain(areas).collect())
}
