//! What a file of rules imports: `use crate::rules::prelude::*;`.

pub(crate) use spvcheck_grammar::*;

pub(crate) use crate::check::pattern::*;
pub(crate) use crate::check::{Cx, Demands, EntryFilter, Signature, Signatures, Signs, Topic, sig};
pub(crate) use crate::findings::{Checked, Finding, Place};
pub(crate) use crate::rule::{Evidence, Guard, Leniency};
pub(crate) use crate::{Options, Rule, Settings};
pub(crate) use spvcheck_module::wording::{Count, OneOf};
pub(crate) use spvcheck_module::{
    Contains, Decorated, Decorations, EntryPoint, Function, Id, IdFlags, IdUse, Inst, MemberOf, Mode, Stages, Traits,
    Ty,
};
