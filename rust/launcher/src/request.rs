//! The settings of a run, from the configuration and then the flags.

use spvcheck_core::{Level, Limits, Options, Settings, all_rules};

use crate::table::{DEFAULT_TARGET, JOBS, MAX_ERRORS, SETTINGS, SILENT_FORMATS, TARGETS};
use crate::target::Target;

#[derive(Clone, Copy)]
pub enum Setting {
    /// With the switches that it implies.
    Switch(&'static [Options]),
    Limit(fn(&mut Limits) -> &mut u32),
    /// Turns more rules on, or raises their findings.
    Level(fn(&mut Settings) -> &mut bool),
    Target,
    Ignore,
    MaxErrors,
    Format,
    Jobs,
    Quiet,
}

impl Setting {
    /// By its key, which is also its flag without the dashes.
    pub fn named(name: &str) -> Option<Self> {
        SETTINGS.iter().find(|(known, _)| *known == name).map(|(_, setting)| *setting)
    }
}

pub enum Value<'a> {
    Boolean(bool),
    Number(i64),
    Text(&'a str),
    Names(Vec<&'a str>),
}

#[derive(Default)]
pub struct Request {
    pub target: Option<&'static Target>,
    pub jobs: Option<usize>,
    pub is_quiet: bool,
    settings: Settings,
}

impl Request {
    pub fn set(&mut self, setting: Setting, value: Value<'_>) -> Option<()> {
        let settings = &mut self.settings;
        match (setting, value) {
            (Setting::Switch(options), Value::Boolean(true)) => settings.options.extend(options.iter().copied()),
            (Setting::Switch(_), Value::Boolean(false)) => {}
            (Setting::Limit(field), Value::Number(most)) => *field(&mut settings.limits) = most.try_into().ok()?,
            (Setting::Level(field), Value::Boolean(is_on)) => *field(settings) = is_on,
            (Setting::Target, Value::Text(name)) => self.target = Some(target(name)?),
            (Setting::Ignore, Value::Text(name)) => settings.ignored.push(name.into()),
            (Setting::Ignore, Value::Names(names)) => settings.ignored.extend(names.into_iter().map(String::from)),
            (Setting::MaxErrors, Value::Number(most)) if MAX_ERRORS.contains(&most) => {}
            (Setting::Format, Value::Text(name)) if SILENT_FORMATS.contains(&name) => {}
            (Setting::Jobs, Value::Number(count)) if JOBS.contains(&count) => self.jobs = Some(count as usize),
            (Setting::Quiet, Value::Boolean(is_on)) => self.is_quiet = is_on,
            _ => return None,
        }
        Some(())
    }

    pub fn into_settings(self) -> Option<Settings> {
        let mut settings = self.settings;
        if !settings.ignored.is_empty() {
            let rules = all_rules();
            let can_ignore = |name: &String| rules.iter().any(|rule| rule.name == name && rule.level != Level::Guard);
            settings.ignored.iter().all(can_ignore).then_some(())?;
        }
        let target = self.target.or_else(|| target(DEFAULT_TARGET))?;
        settings.environment = target.environment();
        settings.options.extend(target.switches.iter().copied());
        settings.warnings_are_errors |= target.warnings_are_errors;
        // One finding is enough to hand over.
        settings.max_errors = 1;
        Some(settings)
    }
}

fn target(name: &str) -> Option<&'static Target> {
    TARGETS.iter().find(|target| target.name == name)
}
