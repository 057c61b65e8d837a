//! What a file of rules imports: `use crate::prelude::*;`.

pub(crate) use spvcheck_grammar::*;

pub(crate) use spvcheck_engine::check::pattern::*;
pub(crate) use spvcheck_engine::check::{Cx, Demands, EntryFilter, Signature, Signatures, Signs, Topic, sig};
pub(crate) use spvcheck_engine::findings::{Checked, Finding, Place};
pub(crate) use spvcheck_engine::rule::{Evidence, Guard, Leniency};
pub(crate) use spvcheck_engine::{Options, Rule, Settings};
pub(crate) use spvcheck_module::wording::{Count, OneOf};
pub(crate) use spvcheck_module::{
    Contains, Decorated, Decorations, EntryPoint, Function, Id, IdFlags, IdUse, Inst, MemberOf, Mode, Stages, Traits,
    Ty,
};
