//! The settings of one table or one command line, and how a later layer acts on an earlier one.

use std::collections::BTreeMap;
use std::path::Path;

use spvcheck_engine::{DescriptorLayout, Group, Kind, Setting, Settings, all_settings};

use crate::assumptions;
use crate::severities::{self, Severities};
use crate::value::{Error, Value};

#[derive(Default)]
pub struct Layer {
    /// By name, all but the settings that list rules.
    values: BTreeMap<&'static str, (&'static Setting, Value)>,
    severities: Severities,
}

impl Layer {
    /// Checks the values, whose paths are relative to `folder`. A setting may come more than once.
    pub fn new(given: Vec<(&'static Setting, Value)>, folder: &Path) -> Result<Self, Error> {
        let (mut layer, mut rules) = (Self::default(), Vec::new());
        for (setting, value) in given {
            let value = value.checked(setting, folder)?;
            match setting.kind {
                Kind::Rules(_) => {
                    rules.extend(value.items().iter().filter_map(Value::text).map(|name| (setting, name)))
                }
                Kind::Assumptions => layer.set(setting, assumptions::checked(&value)?),
                _ => layer.set(setting, value),
            }
        }
        layer.severities = severities::resolve(&rules)?;
        Ok(layer)
    }

    /// A later layer wins. Its lists add to earlier ones, and its target replaces a whole target.
    pub fn merged<'a>(layers: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut merged = Self::default();
        for layer in layers {
            if layer.get("env").or(layer.get("device")).is_some() {
                merged.values.retain(|_, (setting, _)| setting.group != Group::Target);
            }
            layer.values.values().for_each(|(setting, value)| merged.set(setting, value.clone()));
            merged.severities.extend(&layer.severities);
        }
        merged
    }

    fn set(&mut self, setting: &'static Setting, value: Value) {
        match (setting.kind, self.values.get_mut(setting.name), value) {
            (Kind::Names | Kind::Patterns | Kind::Assumptions, Some((_, Value::List(items))), Value::List(more)) => {
                items.extend(more)
            }
            (_, Some((_, Value::Table(pairs))), Value::Table(more)) => {
                pairs.retain(|(key, _)| more.iter().all(|(later, _)| later != key));
                pairs.extend(more);
            }
            (_, _, value) => _ = self.values.insert(setting.name, (setting, value)),
        }
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.values.get(name).map(|(_, value)| value)
    }

    /// What is set, in an order that does not depend on how it was given.
    pub fn entries(&self) -> impl Iterator<Item = (&'static Setting, Value)> {
        let rules = all_settings().filter_map(|setting| {
            let named = self.severities.iter().filter(|(_, by)| by.name == setting.name);
            let names: Vec<_> = named.map(|(rule, _)| Value::Text(rule.into())).collect();
            (!names.is_empty()).then_some((setting, Value::List(names)))
        });
        self.values.values().cloned().chain(rules)
    }

    /// Writes the settings that have a place in `to`. A switch that is off leaves on what the target turns on.
    pub fn apply(&self, to: &mut Settings) {
        for (setting, value) in self.values.values() {
            match (setting.kind, value) {
                (Kind::Boolean(Some(set)), &Value::Boolean(is_on)) => set(to, is_on),
                (Kind::Switch(options, _), Value::Boolean(true)) => to.options |= options,
                (Kind::Integer { set: Some(set), .. }, &Value::Integer(number)) => set(to, number as u32),
                (Kind::Assumptions, Value::List(texts)) => {
                    to.assumptions = texts.iter().filter_map(|text| assumptions::parse(&text.text()?).ok()).collect();
                }
                (Kind::Layout(set), Value::List(pair)) => {
                    if let [Value::Integer(size), Value::Integer(alignment)] = pair[..] {
                        set(to, Some(DescriptorLayout { size: size as u32, alignment: alignment as u32 }));
                    }
                }
                _ => {}
            }
        }
        for (rule, setting) in &self.severities {
            if let Kind::Rules(severity) = setting.kind {
                to.severities.insert(rule.to_string(), severity);
            }
        }
    }
}
