//! What a rule is, and how one is declared.

use std::fmt::{self, Display, Formatter};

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

#[derive(Debug)]
pub struct Rule {
    /// Stable, such as `atomic/pointee-type`.
    pub name: &'static str,
    pub level: Level,
    /// Where the specifications state it.
    pub reference: &'static str,
    pub explanation: &'static str,
    /// The numbers of the Vulkan valid usage ids that it reports.
    pub vuids: &'static [u32],
}

/// A rule of [`Level::Guard`]: the only kind whose finding can stop a check.
pub(crate) struct Guard(pub Rule);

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
/// Each is `LEVEL STATIC = "name", "place in the specification", "explanation" [, vuids NUMBERS];`
/// where the level is `guard`, `error`, `warning`, `pedantic` or `lint`.
macro_rules! rules {
    ($($level:ident $id:ident = $name:literal, $reference:literal, $explanation:literal $(, vuids $vuids:expr)?;)*) => {
        $(rules!(@declare $level $id, $name, $reference, $explanation, rules!(@vuids $($vuids)?));)*
        pub(crate) static RULES: &[&$crate::rule::Rule] = &[$(rules!(@rule $level $id)),*];
    };
    (@vuids) => { &[] };
    (@vuids $vuids:expr) => { &$vuids };
    (@rule guard $id:ident) => { &$id.0 };
    (@rule $level:ident $id:ident) => { &$id };
    (@level error) => { $crate::rule::Level::Error };
    (@level warning) => { $crate::rule::Level::Warning };
    (@level lint) => { $crate::rule::Level::Lint };
    (@level pedantic) => { $crate::rule::Level::Pedantic };
    (@declare guard $id:ident, $name:expr, $reference:expr, $explanation:expr, $vuids:expr) => {
        pub(crate) static $id: $crate::rule::Guard = $crate::rule::Guard($crate::rule::Rule {
            name: $name, level: $crate::rule::Level::Guard, reference: $reference, explanation: $explanation, vuids: $vuids,
        });
    };
    (@declare $level:ident $id:ident, $name:expr, $reference:expr, $explanation:expr, $vuids:expr) => {
        pub(crate) static $id: $crate::rule::Rule = $crate::rule::Rule {
            name: $name, level: rules!(@level $level), reference: $reference, explanation: $explanation, vuids: $vuids,
        };
    };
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
