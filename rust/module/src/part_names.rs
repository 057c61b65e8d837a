//! Names a part of a variable by its indexes, as the source spells it.

use std::fmt::Write;
use std::rc::Rc;

use spvcheck_grammar::Op;

use crate::debug_info::DebugInfo;
use crate::flow::{Path, part_type};
use crate::{Id, Model};

impl Model<'_> {
    /// The first call reads the module again.
    pub fn debug_info(&self) -> Rc<DebugInfo> {
        self.memo(|| DebugInfo::of(self.words))
    }

    /// What `OpName` or `OpMemberName` says, if that could be an identifier.
    pub fn identifier(&self, id: Id, member: Option<u32>) -> Option<String> {
        const LONGEST_NAME: usize = 80;
        let is_plain = |c: char| c.is_alphanumeric() || "_.:$".contains(c);
        // glslang appends its signature to the name of a function.
        let name = self.debug_info().name(id.0, member).and_then(|name| name.split('(').next().map(String::from));
        name.filter(|name| name.len() <= LONGEST_NAME && name.chars().all(is_plain))
    }

    /// The variable that the author declared. glslang passes each argument in one of its own, called `param`, for which
    /// this gives the callee's parameter.
    pub fn authored(&self, variable: Id) -> Id {
        let parameter = || {
            let call = self.users_of(variable).find(|user| user.op == Op::FunctionCall)?;
            let position = call.ids_from(1).position(|(_, id)| id == variable)?;
            Some(self.parameters_of(self.function(call.id(0))?).nth(position)?.result())
        };
        self.identifier(variable, None).filter(|name| name == "param").and_then(|_| parameter()).unwrap_or(variable)
    }

    /// Such as `lights[2].color.x`. The members of a block without a name stand for themselves.
    pub fn part_name(&self, variable: Id, path: &[u32]) -> String {
        let mut ty = self.type_of(variable).pointee();
        let member = |ty: crate::Ty<'_>, step: Option<&u32>| self.identifier(ty.id(), Some(*step?));
        let unnamed = || if member(ty, path.first()).is_some() { String::new() } else { variable.to_string() };
        let mut text = self.identifier(self.authored(variable), None).unwrap_or_else(unnamed);
        for &step in path {
            _ = match step {
                _ if ty.is_struct() => {
                    let dot = if text.is_empty() { "" } else { "." };
                    write!(text, "{dot}{}", member(ty, Some(&step)).unwrap_or_else(|| format!("member{step}")))
                }
                Path::DYNAMIC => write!(text, "[…]"),
                0..4 if ty.is_vector() => write!(text, ".{}", ["x", "y", "z", "w"][step as usize]),
                _ => write!(text, "[{step}]"),
            };
            ty = part_type(ty, step);
        }
        text
    }
}
