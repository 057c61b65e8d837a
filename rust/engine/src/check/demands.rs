//! The one way in which a rule asks for a feature or a limit.

use std::cell::RefCell;
use std::fmt::Display;

use foldhash::HashSet;
use spvcheck_module::wording::OneOf;
use spvcheck_module::{ExecutionModels, Stage};

use super::Cx;
use crate::diagnostic::Demand;
use crate::findings::{Finding, Place};
use crate::rule::{Level, Rule};
use crate::settings::{Device, Knowledge, Severity};

/// The demands that were reported or listed already: one use of a missing feature tells as much as a thousand.
#[derive(Default)]
struct Stated(RefCell<HashSet<Key>>);

/// A rule's name, the names that it asks for, and a limit's value.
type Key = (&'static str, Vec<String>, Option<i64>);

/// What a rule can ask of the target's device. The settings decide whether a demand is checked or listed.
///
/// What a device lacks is an error, whatever the rule's level. Where the target is only a version, what no device of
/// that version has is reported at the rule's level, and what an extension brings is no fault.
pub trait Demands {
    fn device(&self) -> Option<&Device>;

    /// Demands one of some features for `what`.
    fn need(
        &self,
        rule: &'static Rule,
        place: impl Into<Place>,
        any_of: &[impl AsRef<str>],
        what: impl Display,
    ) -> Finding<'_, Rule>;

    /// Demands that a limit allows `value`. `what` is a clause that states the value.
    fn need_limit(
        &self,
        rule: &'static Rule,
        place: impl Into<Place>,
        name: &str,
        value: impl TryInto<i64>,
        what: impl Display,
    ) -> Finding<'_, Rule>;

    /// Demands a capability or SPIR-V extension, called `name`, that no feature is known to enable.
    fn need_unknown(&self, rule: &'static Rule, place: Place, name: &str, what: impl Display) -> Finding<'_, Rule>;

    #[inline]
    fn device_has(&self, feature: &str) -> bool {
        self.device().is_some_and(|device| device.features.contains(feature))
    }

    fn device_limit(&self, name: &str) -> Option<i64> {
        self.device()?.limits.get(name).copied()
    }

    fn lists_demands(&self) -> bool {
        self.device().is_some_and(|device| device.knowledge == Knowledge::Wanted)
    }

    /// Demands that the mask of stages called `property` has each of `stages`.
    fn need_stages(
        &self,
        rule: &'static Rule,
        vuid: u32,
        place: impl Into<Place> + Copy,
        property: &str,
        stages: ExecutionModels,
        what: impl Display,
    ) {
        for (stage, flag, _) in Stage::IN_VULKAN.iter().filter(|(stage, ..)| stages.intersects(stage.models())) {
            let (name, stage) = (format!("{property}={flag}"), stage.models() & stages);
            self.need(rule, place, &[name], format_args!("{what} in a {stage} shader")).vuid(vuid);
        }
    }
}

impl Demands for Cx<'_> {
    #[inline]
    fn device(&self) -> Option<&Device> {
        self.settings.environment.device.as_ref()
    }

    fn need(
        &self,
        rule: &'static Rule,
        place: impl Into<Place>,
        any_of: &[impl AsRef<str>],
        what: impl Display,
    ) -> Finding<'_, Rule> {
        let may_have = |name: &str| self.device_has(name) || (!self.settings.has_device() && name.starts_with("cl_"));
        if self.device().is_none() || any_of.iter().any(|name| may_have(name.as_ref())) {
            return Finding::NONE;
        }
        let names: Vec<String> = any_of.iter().map(|name| name.as_ref().to_owned()).collect();
        let (title, listed) = (&self.settings.environment.title, OneOf(&names));
        let message = format_args!("{what} needs {listed}, which {title} does not have");
        state(self, rule, place.into(), (&names, None), &what, &message)
    }

    fn need_limit(
        &self,
        rule: &'static Rule,
        place: impl Into<Place>,
        name: &str,
        value: impl TryInto<i64>,
        what: impl Display,
    ) -> Finding<'_, Rule> {
        let (value, limit) = (value.try_into().unwrap_or(i64::MAX), self.device_limit(name));
        let is_exceeded = limit.is_some_and(|limit| match name {
            "CL_DEVICE_ADDRESS_BITS" => value != limit,
            _ if name.starts_with("min") || name.ends_with("Alignment") => value < limit,
            _ => value > limit,
        });
        if !is_exceeded && !self.lists_demands() {
            return Finding::NONE;
        }
        let (limit, title) = (limit.unwrap_or_default(), &self.settings.environment.title);
        let message = format_args!("{what}, but {name} is {limit} on {title}");
        state(self, rule, place.into(), (&[name.to_owned()], Some(value)), &what, &message)
    }

    fn need_unknown(&self, rule: &'static Rule, place: Place, name: &str, what: impl Display) -> Finding<'_, Rule> {
        let title = &self.settings.environment.title;
        state(self, rule, place, (&[name.to_owned()], None), &what, &format_args!("{title} does not support {what}"))
    }
}

/// Lists or reports a demand that the device does not meet, unless it was stated before.
#[cold]
fn state<'c>(
    cx: &'c Cx<'_>,
    rule: &'static Rule,
    place: Place,
    (names, value): (&[String], Option<i64>),
    reason: &dyn Display,
    message: &dyn Display,
) -> Finding<'c, Rule> {
    if !cx.memo(Stated::default).0.borrow_mut().insert((rule.name, names.to_vec(), value)) {
        return Finding::NONE;
    }
    let finding = match cx.settings.has_device() {
        false => cx.report(rule, place, message),
        true if cx.lists_demands() || cx.is_echo(place) => Finding::NONE,
        true => cx.findings.report_lack(rule, place, message),
    };
    // A lack that a setting has lowered to a warning keeps the module from no device.
    let is_error = rule.severity(cx.settings, Level::Error) == Some(Severity::Error);
    if cx.lists_demands() || (finding.is_recorded() && is_error) {
        let demand = Demand { rule, names: names.to_vec(), value, reason: reason.to_string() };
        cx.findings.demand(demand);
    }
    finding
}
