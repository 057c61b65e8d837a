//! What a rule is, and how one is declared.

use std::fmt::{self, Display, Formatter};

use spvcheck_grammar::Op;
use spvcheck_module::{Inst, Module};

use crate::settings::{Settings, Severity};

/// How sure the harm is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// An error that later checks rely on, so no setting can lower it.
    Guard,
    /// A specification forbids it.
    Error,
    /// A specification forbids it, but there is [`Evidence`] that it must be tolerated.
    Warning,
    /// Like a warning, but so common or harmless that it is off by default.
    Pedantic,
    /// Valid, but very likely a bug. It is off by default, and strict mode does not raise it.
    Lint,
}

impl Level {
    #[inline]
    pub fn is_error(self) -> bool {
        matches!(self, Self::Guard | Self::Error)
    }
}

/// Why something that a specification forbids is not an error.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    pub sentence: &'static str,
    pub holds_on_devices: bool,
}

impl Evidence {
    pub const KHRONOS_TESTS: Self =
        Self { sentence: "Khronos's validator tests call such modules valid.", holds_on_devices: true };
    pub const LAYERS: Self =
        Self { sentence: "The Vulkan Validation Layers accept such pipelines.", holds_on_devices: true };

    /// `sentence` says which compiler writes it, and for what ordinary code.
    pub const fn compiler(sentence: &'static str) -> Self {
        Self { sentence, holds_on_devices: true }
    }

    /// For what a device lacks, or the Vulkan Validation Layers reject.
    pub const fn except_on_devices(self) -> Self {
        Self { holds_on_devices: false, ..self }
    }

    fn holds_under(self, settings: &Settings) -> bool {
        self.holds_on_devices || !settings.has_device()
    }
}

pub struct Rule {
    /// Stable, such as `atomic/pointee-type`.
    pub name: &'static str,
    pub level: Level,
    /// Where the specifications state it.
    pub reference: &'static str,
    pub explanation: &'static str,
    /// The numbers of the Vulkan valid usage ids that it reports.
    pub vuids: &'static [u32],
    /// A warning or pedantic rule has it, and no other.
    pub evidence: Option<Evidence>,
    pub leniencies: &'static [Leniency],
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Rule {
    /// Whether it reports at all, and so is worth checking.
    #[inline]
    pub fn is_on(&self, settings: &Settings) -> bool {
        self.severity(settings, self.level).is_some()
    }

    /// How a finding at `level` is reported, if at all.
    pub fn severity(&self, settings: &Settings, level: Level) -> Option<Severity> {
        let Settings { strict, warnings_are_errors, lint, .. } = *settings;
        let is_tolerated = self.is_tolerated(settings, level);
        match (level, settings.severities.get(self.name)) {
            (Level::Guard, _) => Some(Severity::Error),
            (_, Some(chosen)) => *chosen,
            (Level::Lint, _) => lint.then_some(Severity::Warning),
            (Level::Pedantic, _) if is_tolerated && !strict => None,
            (Level::Warning, _) if is_tolerated && !strict && !warnings_are_errors => Some(Severity::Warning),
            _ => Some(Severity::Error),
        }
    }

    /// Whether a finding at `level` leaves a module valid for the target, unless a setting raises it.
    pub fn is_tolerated(&self, settings: &Settings, level: Level) -> bool {
        !level.is_error() && self.evidence.is_none_or(|evidence| evidence.holds_under(settings))
    }

    /// Whether a module with this error cannot be fully checked.
    pub fn is_blocking(&self) -> bool {
        self.level == Level::Guard || self.name.starts_with("specialization/")
    }

    /// Whether it speaks of the module, and not of spvcheck's own limits or of the values that a user gave.
    pub fn is_of_a_specification(&self) -> bool {
        !self.reference.starts_with("spvcheck") && !self.name.starts_with("specialization/")
    }

    /// Its level where `inst` breaks it.
    pub fn level_at(&self, module: &Module<'_>, settings: &Settings, inst: Inst<'_>) -> Level {
        let covers = |leniency: &Leniency| match leniency.scope {
            Scope::Opcodes(evidence, ops) => evidence.holds_under(settings) && ops.contains(&inst.op),
            Scope::Instructions(evidence, _, picks) => evidence.holds_under(settings) && picks(module, settings, inst),
            Scope::Case(..) | Scope::Renamed(..) => false,
        };
        if self.leniencies.iter().any(covers) { Level::Warning } else { self.level }
    }

    /// Itself, or where the fault `is_tolerated`, the rule that its [`Leniency::renamed`] names.
    pub fn or_lenient(&'static self, is_tolerated: bool) -> &'static Self {
        let twin = self.leniencies.iter().find_map(Leniency::reported_as);
        debug_assert!(twin.is_some(), "{} declares no leniency to that end", self.name);
        twin.filter(|_| is_tolerated).unwrap_or(self)
    }
}

impl Settings {
    /// With `rules` turned off.
    pub fn ignoring<'r>(mut self, rules: impl IntoIterator<Item = &'r Rule>) -> Self {
        self.severities.extend(rules.into_iter().map(|rule| (rule.name.to_owned(), None)));
        self
    }

    pub fn reports_any(&self, rules: &[&Rule]) -> bool {
        rules.iter().any(|rule| rule.is_on(self))
    }
}

/// Cases in which an error's fault must be tolerated, so that it is a warning. Shown as those cases.
#[derive(Clone, Copy, Debug)]
pub struct Leniency {
    scope: Scope,
}

type Picks = fn(&Module<'_>, &Settings, Inst<'_>) -> bool;

#[derive(Clone, Copy, Debug)]
enum Scope {
    Opcodes(Evidence, &'static [Op]),
    Instructions(Evidence, &'static str, Picks),
    Case(Evidence, &'static str),
    Renamed(&'static str, &'static Rule),
}

impl Leniency {
    /// Findings at any of `ops`.
    pub const fn on(evidence: Evidence, ops: &'static [Op]) -> Self {
        Self { scope: Scope::Opcodes(evidence, ops) }
    }

    /// Findings at the instructions that `picks` picks.
    pub const fn at(evidence: Evidence, cases: &'static str, picks: Picks) -> Self {
        Self { scope: Scope::Instructions(evidence, cases, picks) }
    }

    /// The findings that the check marks, by `Cx::report_case`. The rule's other faults at that instruction stay errors.
    pub const fn case(evidence: Evidence, cases: &'static str) -> Self {
        Self { scope: Scope::Case(evidence, cases) }
    }

    /// Cases that only the check can tell, by [`Rule::or_lenient`], and that have a rule of their own.
    pub const fn renamed(cases: &'static str, twin: &'static Rule) -> Self {
        Self { scope: Scope::Renamed(cases, twin) }
    }

    pub fn evidence(&self) -> Option<Evidence> {
        match self.scope {
            Scope::Opcodes(evidence, _) | Scope::Instructions(evidence, ..) | Scope::Case(evidence, _) => {
                Some(evidence)
            }
            Scope::Renamed(_, twin) => twin.evidence,
        }
    }

    pub fn reported_as(&self) -> Option<&'static Rule> {
        if let Scope::Renamed(_, twin) = self.scope { Some(twin) } else { None }
    }
}

impl Display for Leniency {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.scope {
            Scope::Opcodes(_, ops) => {
                f.write_str(&ops.iter().map(|op| format!("`{op}`")).collect::<Vec<_>>().join(", "))
            }
            Scope::Instructions(_, cases, _) | Scope::Case(_, cases) | Scope::Renamed(cases, _) => f.write_str(cases),
        }
    }
}

/// A rule of [`Level::Guard`]: the only kind whose finding can stop a check.
pub struct Guard(pub Rule);

pub trait Declared: 'static {
    fn rule(&self) -> &Rule;
}

impl Declared for Rule {
    fn rule(&self) -> &Rule {
        self
    }
}

impl Declared for Guard {
    fn rule(&self) -> &Rule {
        &self.0
    }
}

/// Declares a file's rules, and `RULES`, which lists them.
///
/// Each is `LEVEL STATIC = "name", "place in the specification", "explanation"`, then any of `, vuids NUMBERS`,
/// `, evidence EVIDENCE` and `, lenient CASES`, and a semicolon. The level is `guard`, `error`, `warning`, `pedantic`
/// or `lint`, and the cases are an array of [`Leniency`].
#[macro_export]
macro_rules! rules {
    ($($level:ident $id:ident = $name:literal, $reference:literal, $explanation:literal
        $(, vuids $vuids:expr)? $(, evidence $evidence:expr)? $(, lenient $leniencies:expr)?;)*) => {
        $(rules!(@declare $level $id, $crate::Rule {
            name: $name,
            level: rules!(@level $level),
            reference: $reference,
            explanation: $explanation,
            vuids: rules!(@list $($vuids)?),
            evidence: rules!(@option $($evidence)?),
            leniencies: rules!(@list $($leniencies)?),
        });)*
        pub(crate) static RULES: &[&$crate::Rule] = &[$(rules!(@rule $level $id)),*];
    };
    (@option) => { None };
    (@option $value:expr) => { Some($value) };
    (@list) => { &[] };
    (@list $list:expr) => { &$list };
    (@rule guard $id:ident) => { &$id.0 };
    (@rule $level:ident $id:ident) => { &$id };
    (@level guard) => { $crate::Level::Guard };
    (@level error) => { $crate::Level::Error };
    (@level warning) => { $crate::Level::Warning };
    (@level lint) => { $crate::Level::Lint };
    (@level pedantic) => { $crate::Level::Pedantic };
    (@declare guard $id:ident, $rule:expr) => { pub(crate) static $id: $crate::Guard = $crate::Guard($rule); };
    (@declare $level:ident $id:ident, $rule:expr) => { pub(crate) static $id: $crate::Rule = $rule; };
}

/// Like `format_args!`, but it copies what it names and formats out of line. Borrowing would keep those values in
/// memory on the path where nothing is wrong.
#[macro_export]
macro_rules! text {
    ($($message:tt)+) => {
        $crate::rule::Lazy(move |formatter: &mut std::fmt::Formatter<'_>| write!(formatter, $($message)+))
    };
}

/// `report!(cx, RULE, place, "format", …)` records a [`Finding`](crate::findings::Finding), to which detail can be added.
#[macro_export]
macro_rules! report {
    ($indexer:ident.findings, $rule:expr, $place:expr, $($message:tt)+) => {
        $indexer.findings.report(&$rule, $place, &format_args!($($message)+))
    };
    ($cx:expr, $rule:expr, $place:expr, $($message:tt)+) => {
        $cx.report(&$rule, $place, &text!($($message)+))
    };
}

/// What `text!` makes.
#[derive(Clone, Copy)]
pub struct Lazy<F>(pub F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Lazy<F> {
    #[cold]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
