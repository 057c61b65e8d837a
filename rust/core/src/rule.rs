//! What a rule is, and how one is declared.

use std::fmt::{self, Display, Formatter};

use spvcheck_grammar::Op;
use spvcheck_module::{Inst, Module};

use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// An error that later checks rely on, so it cannot be ignored.
    Guard,
    /// spirv-val rejects it too.
    Error,
    /// The specifications forbid it and spirv-val does not: an error only in strict mode.
    Warning,
    /// Like a warning, but so common in compiler output that only strict mode reports it.
    Pedantic,
    /// Valid, but very likely a mistake: a warning on request, which strict mode does not raise.
    Lint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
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
    /// How a finding at `level` is reported, if at all.
    pub fn severity(&self, settings: &Settings, level: Level) -> Option<Severity> {
        let Settings { strict, warnings_are_errors, lint, ref ignored, .. } = *settings;
        match level {
            Level::Guard => Some(Severity::Error),
            _ if ignored.iter().any(|name| name == self.name) => None,
            Level::Lint => lint.then_some(Severity::Warning),
            Level::Pedantic if !strict => None,
            Level::Warning if !strict && !warnings_are_errors => Some(Severity::Warning),
            _ => Some(Severity::Error),
        }
    }

    /// Its level where `inst` breaks it.
    pub(crate) fn level_at(&self, module: &Module<'_>, settings: &Settings, inst: Inst<'_>) -> Level {
        let covers = |leniency: &Leniency| match leniency.scope {
            Scope::Opcodes(ops) => ops.contains(&inst.op),
            Scope::Instructions(_, picks) => picks(module, settings, inst),
            Scope::Renamed(..) => false,
        };
        if self.leniencies.iter().any(covers) { Level::Warning } else { self.level }
    }

    /// Itself, or where the fault `is_tolerated`, the rule that its [`Leniency::renamed`] names.
    pub(crate) fn or_lenient(&'static self, is_tolerated: bool) -> &'static Self {
        let twin = self.leniencies.iter().find_map(Leniency::reported_as);
        debug_assert!(twin.is_some(), "{} declares no leniency to that end", self.name);
        twin.filter(|_| is_tolerated).unwrap_or(self)
    }
}

/// Cases in which spirv-val lets an error's fault pass, so that spvcheck only warns. Shown as those cases.
#[derive(Clone, Copy, Debug)]
pub struct Leniency {
    scope: Scope,
}

type Picks = fn(&Module<'_>, &Settings, Inst<'_>) -> bool;

#[derive(Clone, Copy, Debug)]
enum Scope {
    Opcodes(&'static [Op]),
    Instructions(&'static str, Picks),
    Renamed(&'static str, &'static Rule),
}

impl Leniency {
    /// Findings at any of `ops`.
    pub(crate) const fn on(ops: &'static [Op]) -> Self {
        Self { scope: Scope::Opcodes(ops) }
    }

    /// Findings at the instructions that `picks` picks.
    pub(crate) const fn at(cases: &'static str, picks: Picks) -> Self {
        Self { scope: Scope::Instructions(cases, picks) }
    }

    /// Cases that only the check can tell, by [`Rule::or_lenient`], and that have a rule of their own.
    pub(crate) const fn renamed(cases: &'static str, twin: &'static Rule) -> Self {
        Self { scope: Scope::Renamed(cases, twin) }
    }

    pub fn reported_as(&self) -> Option<&'static Rule> {
        if let Scope::Renamed(_, twin) = self.scope { Some(twin) } else { None }
    }
}

impl Display for Leniency {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.scope {
            Scope::Opcodes(ops) => f.write_str(&ops.iter().map(|op| format!("`{op}`")).collect::<Vec<_>>().join(", ")),
            Scope::Instructions(cases, _) | Scope::Renamed(cases, _) => f.write_str(cases),
        }
    }
}

/// A rule of [`Level::Guard`]: the only kind whose finding can stop a check.
pub struct Guard(pub Rule);

pub(crate) trait Declared: 'static {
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
/// Each is `LEVEL STATIC = "name", "place in the specification", "explanation" [, vuids NUMBERS] [, lenient CASES];`
/// where the level is `guard`, `error`, `warning`, `pedantic` or `lint`, and the cases are an array of [`Leniency`].
#[macro_export]
macro_rules! rules {
    ($($level:ident $id:ident = $name:literal, $reference:literal, $explanation:literal
        $(, vuids $vuids:expr)? $(, lenient $leniencies:expr)?;)*) => {
        $(rules!(@declare $level $id, $crate::Rule {
            name: $name,
            level: rules!(@level $level),
            reference: $reference,
            explanation: $explanation,
            vuids: rules!(@list $($vuids)?),
            leniencies: rules!(@list $($leniencies)?),
        });)*
        pub(crate) static RULES: &[&$crate::Rule] = &[$(rules!(@rule $level $id)),*];
    };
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
macro_rules! text {
    ($($message:tt)+) => {
        $crate::rule::Lazy(move |formatter: &mut std::fmt::Formatter<'_>| write!(formatter, $($message)+))
    };
}

/// `report!(cx, RULE, place, "format", …)` records a [`Finding`](crate::findings::Finding), to which detail can be added.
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
pub(crate) struct Lazy<F>(pub F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Lazy<F> {
    #[cold]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
