//! The settings of a run, from the configuration, its overrides and then the flags.

use std::path::{Path, PathBuf};

use spvcheck_engine::{DescriptorLayout, Level, Options, Settings};
use spvcheck_rules::all_rules;

use crate::patterns::{PathPatterns, wildcard};
use crate::setting::Setting;
use crate::table::{DEFAULT_TARGET, JOBS, MAX_ERRORS, SETTINGS, SILENT_FORMATS, TARGETS};
use crate::target::Target;

impl Setting {
    /// By its key, which is also its flag without the dashes.
    pub fn named(name: &str) -> Option<Self> {
        SETTINGS.iter().find(|(known, _)| *known == name).map(|(_, setting)| *setting)
    }

    pub fn is_for_a_whole_run(self) -> bool {
        matches!(self, Self::Format | Self::Jobs | Self::Quiet | Self::Exclude | Self::SourceRoot)
    }
}

pub enum Value {
    Boolean(bool),
    Number(i64),
    Text(String),
    List(Vec<String>),
}

impl Value {
    /// One text stands for a list of one.
    pub fn list(&self) -> Option<&[String]> {
        match self {
            Self::Text(text) => Some(std::slice::from_ref(text)),
            Self::List(texts) => Some(texts),
            _ => None,
        }
    }
}

/// The settings of one table, or the flags.
#[derive(Default)]
pub struct Layer {
    /// What its paths are relative to.
    pub folder: PathBuf,
    pub settings: Vec<(Setting, Value)>,
}

#[derive(Clone, Default)]
pub struct Request {
    pub target: Option<&'static Target>,
    pub jobs: Option<usize>,
    pub is_quiet: bool,
    excluded: Vec<PathPatterns>,
    /// Apart, so that turning one off leaves on what another implies.
    switches: Vec<&'static [Options]>,
    settings: Settings,
}

impl Request {
    /// A later layer wins, and its lists add to earlier ones.
    pub fn of<'a>(layers: impl IntoIterator<Item = &'a Layer>) -> Option<Self> {
        let mut request = Self::default();
        for layer in layers {
            for (setting, value) in &layer.settings {
                request.set(*setting, value, &layer.folder)?;
            }
        }
        Some(request)
    }

    fn set(&mut self, setting: Setting, value: &Value, folder: &Path) -> Option<()> {
        let settings = &mut self.settings;
        match (setting, value) {
            (Setting::Switch(options), Value::Boolean(true)) => self.switches.push(options),
            (Setting::Switch(options), Value::Boolean(false)) => self.switches.retain(|on| *on != options),
            (Setting::Limit(field), &Value::Number(most)) => *field(&mut settings.limits) = most.try_into().ok()?,
            (Setting::Descriptors(field), Value::Text(text)) => {
                *field(&mut settings.descriptor_layouts) = Some(descriptor_layout(text)?);
            }
            (Setting::Level(field), &Value::Boolean(is_on)) => *field(settings) = is_on,
            (Setting::Target, Value::Text(name)) => self.target = Some(target(name)?),
            (Setting::MaxErrors, Value::Number(most)) if MAX_ERRORS.contains(most) => {}
            (Setting::Format, Value::Text(name)) if SILENT_FORMATS.contains(&name.as_str()) => {}
            (Setting::Jobs, &Value::Number(count)) if JOBS.contains(&count) => self.jobs = Some(count as usize),
            (Setting::Quiet, &Value::Boolean(is_on)) => self.is_quiet = is_on,
            (Setting::Exclude, _) => self.excluded.push(PathPatterns::new(value.list()?, folder)?),
            (Setting::SourceRoot, _) if value.list()?.iter().all(|root| folder.join(root).is_dir()) => {}
            (Setting::Ignore, _) => {
                for pattern in value.list()? {
                    settings.severities.extend(ignorable(pattern)?.into_iter().map(|name| (name, None)));
                }
            }
            _ => return None,
        }
        Some(())
    }

    pub fn is_excluded(&self, path: &Path) -> Option<bool> {
        self.excluded.iter().try_fold(false, |so_far, patterns| Some(so_far || patterns.match_path(path)?))
    }

    pub fn into_settings(self) -> Option<Settings> {
        let mut settings = self.settings;
        let target = self.target.or_else(|| target(DEFAULT_TARGET))?;
        settings.environment = target.environment();
        settings.options.extend(self.switches.into_iter().chain([target.switches]).flatten().copied());
        // One finding is enough to hand over.
        settings.max_errors = 1;
        Some(settings)
    }
}

fn target(name: &str) -> Option<&'static Target> {
    TARGETS.iter().find(|target| target.name == name)
}

/// The names of the rules that match, of which there must be one.
fn ignorable(pattern: &str) -> Option<Vec<String>> {
    let pattern = wildcard(pattern)?;
    let rules = all_rules().into_iter().filter(|rule| rule.level != Level::Guard && pattern.matches(rule.name));
    Some(rules.map(|rule| rule.name.into()).collect()).filter(|names: &Vec<_>| !names.is_empty())
}

/// Only in the plainest spelling of SIZE:ALIGN.
fn descriptor_layout(text: &str) -> Option<DescriptorLayout> {
    let (size, alignment) = text.split_once(':')?;
    let (size, alignment): (u32, u32) = (size.parse().ok()?, alignment.parse().ok()?);
    let is_sound = size > 0 && alignment.is_power_of_two() && text == format!("{size}:{alignment}");
    is_sound.then_some(DescriptorLayout { size, alignment })
}
