//! How a file of rules says when it runs.

use spvcheck_grammar::{Capability, Decoration, ExtSet, Extension, Glsl, Op};

use super::pattern::Pattern;
use super::{Cx, DecorationHandler, Features, Signatures};
use crate::index::fast::FastPath;
use crate::{Rule, Settings};
use spvcheck_module::{Contains, Inst, Traits};

/// Checks one instruction. It is decoded, in its place, and names only ids that are defined and not poisoned.
pub type Handler = fn(&Cx<'_>, Inst<'_>);

/// The [`Handler`] for a check that a guard can stop, with the check's further arguments. The guard has reported why.
#[macro_export]
macro_rules! guarded {
    ($check:expr $(, $argument:expr)*) => {
        |cx, inst| drop::<$crate::findings::Checked<_>>($check(cx, inst $(, $argument)*))
    };
}

type ModuleCheck = fn(&Cx<'_>);

pub struct Topic {
    pub rules: &'static [&'static Rule],
    /// A topic that does not apply costs nothing.
    pub applies: fn(&Settings) -> bool,
    /// Opcodes whose types a signature describes. These run before any handler.
    pub signatures: &'static [Signatures],
    /// An opcode can have several handlers. They run in order, until one poisons the result.
    pub handlers: &'static [(&'static [Op], Handler)],
    /// Each reads the common form of an instruction, and knows when its handlers report nothing. Change them together.
    pub fast_paths: &'static [(&'static [Op], FastPath)],
    /// Opcodes whose fast path, in another topic, knows that of these checks too. No other handler is ever skipped.
    pub covered: &'static [Op],
    /// These handlers report nothing if an instruction's result and operands all have one type that fits the pattern.
    pub uniform: &'static [(&'static [Op], Pattern)],
    /// For a GLSL.std.450 instruction, the same as `uniform`.
    pub uniform_glsl: fn(Glsl) -> Traits,
    /// Handlers for the instructions of an extended set.
    pub extended: &'static [(ExtSet, Handler)],
    /// Handlers for each decoration of some kinds, directly applied or through a group.
    pub decorations: &'static [(&'static [Decoration], DecorationHandler)],
    /// The same, where the fast path for decorations knows when they report nothing. Change the two together.
    pub fast_path_decorations: &'static [(&'static [Decoration], DecorationHandler)],
    /// Checks of the whole module, which run last. They meet poisoned ids and malformed instructions.
    pub module: &'static [fn(&Cx<'_>)],
    /// Unless these four are all empty, the checks of the whole module run only where it has one of them.
    pub capabilities: &'static [Capability],
    pub extensions: &'static [Extension],
    pub types: Contains,
    pub features: Features,
    /// Checks of the whole module, each after the lints that it reports. One runs if any of those is on, and after all
    /// other checks, so that it uses up no work that another rule needs.
    pub late: &'static [(&'static [&'static Rule], ModuleCheck)],
}

impl Topic {
    /// The base for `Topic { handlers: …, ..Topic::of(RULES) }`.
    pub const fn of(rules: &'static [&'static Rule]) -> Self {
        Self {
            rules,
            applies: |_| true,
            signatures: &[],
            handlers: &[],
            fast_paths: &[],
            covered: &[],
            uniform: &[],
            uniform_glsl: |_| Traits::empty(),
            extended: &[],
            decorations: &[],
            fast_path_decorations: &[],
            module: &[],
            capabilities: &[],
            extensions: &[],
            types: Contains::empty(),
            features: Features::empty(),
            late: &[],
        }
    }
}
