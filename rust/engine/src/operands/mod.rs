//! Operands that instructions of many subjects take. The rules of a subject call these checks.

pub mod memory;
pub mod scopes;
pub mod uniformity;

pub(crate) static RULE_LISTS: [&[&crate::Rule]; 3] = [memory::RULES, scopes::RULES, uniformity::RULES];
