//! The one way in which a rule asks for a feature or a limit.

use std::cell::RefCell;
use std::fmt::Display;

use foldhash::HashSet;

use crate::rules::prelude::*;
use crate::{Demand, Device, Knowledge};

/// The demands that were reported or listed already: one use of a missing feature tells as much as a thousand.
#[derive(Default)]
struct Stated(RefCell<HashSet<Key>>);

/// A rule's name, the names that it asks for, and a limit's value.
type Key = (&'static str, Vec<String>, Option<i64>);

/// Vulkan's name for each stage's bit, after `VK_SHADER_STAGE_`.
const STAGE_BITS: &[(Stages, &str)] = &[
    (Stages::VERTEX, "VERTEX_BIT"),
    (Stages::TESS_CONTROL, "TESSELLATION_CONTROL_BIT"),
    (Stages::TESS_EVAL, "TESSELLATION_EVALUATION_BIT"),
    (Stages::GEOMETRY, "GEOMETRY_BIT"),
    (Stages::FRAGMENT, "FRAGMENT_BIT"),
    (Stages::COMPUTE, "COMPUTE_BIT"),
    (Stages::TASK, "TASK_BIT_EXT"),
    (Stages::MESH, "MESH_BIT_EXT"),
    (Stages::RAY_GENERATION, "RAYGEN_BIT_KHR"),
    (Stages::INTERSECTION, "INTERSECTION_BIT_KHR"),
    (Stages::ANY_HIT, "ANY_HIT_BIT_KHR"),
    (Stages::CLOSEST_HIT, "CLOSEST_HIT_BIT_KHR"),
    (Stages::MISS, "MISS_BIT_KHR"),
    (Stages::CALLABLE, "CALLABLE_BIT_KHR"),
];

impl Cx<'_> {
    #[inline]
    pub(crate) fn device(&self) -> Option<&Device> {
        self.settings.environment.device.as_ref()
    }

    #[inline]
    pub(crate) fn device_has(&self, feature: &str) -> bool {
        self.device().is_some_and(|device| device.features.contains(feature))
    }

    pub(crate) fn device_limit(&self, name: &str) -> Option<i64> {
        self.device()?.limits.get(name).copied()
    }

    pub(crate) fn lists_demands(&self) -> bool {
        self.device().is_some_and(|device| device.knowledge == Knowledge::Wanted)
    }

    /// Demands one of some features for `what`.
    pub(crate) fn need(
        &self,
        rule: &'static Rule,
        place: impl Into<Place>,
        any_of: &[impl AsRef<str>],
        what: impl Display,
    ) -> Finding<'_, Rule> {
        if self.device().is_none() || any_of.iter().any(|name| self.device_has(name.as_ref())) {
            return Finding::NONE;
        }
        let names: Vec<String> = any_of.iter().map(|name| name.as_ref().to_owned()).collect();
        if !self.is_to_report(rule, &names, None, &what) {
            return Finding::NONE;
        }
        let title = &self.settings.environment.title;
        let lacks = match self.device().map(|device| device.knowledge) {
            Some(Knowledge::Guarantees) => "does not guarantee",
            _ => "does not have",
        };
        report!(self, *rule, place, "{what} needs {}, which {title} {lacks}", OneOf(&names))
    }

    /// Demands that a limit allows `value`. `what` is a clause that states the value.
    pub(crate) fn need_limit(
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
            _ if name.starts_with("min") => value < limit,
            _ => value > limit,
        });
        if !(is_exceeded || self.lists_demands()) || !self.is_to_report(rule, &[name.to_owned()], Some(value), &what) {
            return Finding::NONE;
        }
        let (limit, title) = (limit.unwrap_or_default(), &self.settings.environment.title);
        report!(self, *rule, place, "{what}, but {name} is {limit} on {title}")
    }

    /// Demands that the mask of stages called `property` has each of `stages`.
    pub(super) fn need_stages(
        &self,
        rule: &'static Rule,
        vuid: u32,
        place: impl Into<Place> + Copy,
        property: &str,
        stages: Stages,
        what: impl Display,
    ) {
        for (stage, bit) in STAGE_BITS.iter().filter(|(stage, _)| stages.intersects(*stage)) {
            let (name, stage) = (format!("{property}=VK_SHADER_STAGE_{bit}"), *stage & stages);
            self.need(rule, place, &[name], format_args!("{what} in a {stage} shader")).vuid(vuid);
        }
    }

    /// Lists a new demand if that is what the settings ask for. True if it is new and is to be reported instead.
    #[cold]
    fn is_to_report(&self, rule: &Rule, names: &[String], value: Option<i64>, reason: &dyn Display) -> bool {
        let is_new = self.memo(Stated::default).0.borrow_mut().insert((rule.name, names.to_vec(), value));
        if is_new && self.lists_demands() {
            self.findings.demands.borrow_mut().push(Demand {
                names: names.to_vec(),
                value,
                reason: reason.to_string(),
            });
        }
        is_new && !self.lists_demands()
    }
}
