//! How a file of rules says when it runs.

use spvcheck_grammar::{Capability, ExtSet, Extension, Glsl, Op};

use super::pattern::Pattern;
use super::{Cx, Signatures, Signs};
use crate::findings::Checked;
use crate::{Rule, Settings};
use spvcheck_module::{Contains, Inst, Traits};

/// Checks one instruction. It is decoded, in its place, and names only ids that are defined and not poisoned.
pub(crate) type Handler = fn(&Cx<'_>, Inst<'_>) -> Checked;

pub(crate) struct Topic {
    pub(crate) rules: &'static [&'static Rule],
    /// A topic that does not apply costs nothing.
    pub(crate) applies: fn(&Settings) -> bool,
    /// Opcodes whose types a signature describes. These run before any handler.
    pub(crate) signatures: &'static [Signatures],
    /// An opcode can have several handlers. They run in order, until one poisons the result.
    pub(crate) handlers: &'static [(&'static [Op], Handler)],
    /// Opcodes whose arm in `index/usual` knows when these handlers report nothing. Change the two together.
    pub(crate) settled: &'static [Op],
    /// These handlers report nothing if an instruction's result and operands all have one type that fits the pattern.
    pub(crate) uniform: &'static [(&'static [Op], Pattern)],
    /// For a GLSL.std.450 instruction, the same as `uniform`.
    pub(crate) uniform_glsl: fn(Glsl) -> Traits,
    /// Handlers for the instructions of an extended set.
    pub(crate) extended: &'static [(ExtSet, Handler)],
    /// Checks of the whole module, which run last. They meet poisoned ids and malformed instructions.
    pub(crate) module: &'static [fn(&Cx<'_>)],
    /// Unless these four are all empty, the checks of the whole module run only where it has one of them.
    pub(crate) capabilities: &'static [Capability],
    pub(crate) extensions: &'static [Extension],
    pub(crate) types: Contains,
    pub(crate) signs: Signs,
}

impl Topic {
    /// The base for `Topic { handlers: …, ..Topic::of(RULES) }`.
    pub(crate) const fn of(rules: &'static [&'static Rule]) -> Self {
        Self {
            rules,
            applies: |_| true,
            signatures: &[],
            handlers: &[],
            settled: &[],
            uniform: &[],
            uniform_glsl: |_| Traits::empty(),
            extended: &[],
            module: &[],
            capabilities: &[],
            extensions: &[],
            types: Contains::empty(),
            signs: Signs::empty(),
        }
    }
}
