//! Names a part of a variable by its indexes, as the source spells it.

use std::fmt::Write;
use std::rc::Rc;

use spvcheck_grammar::{Capability, Op};

use crate::debug_info::DebugInfo;
use crate::flow::{Path, part_type};
use crate::{Id, IdFlags, Model, Ty};

impl Model<'_> {
    /// The first call reads the module again.
    pub fn debug_info(&self) -> Rc<DebugInfo> {
        self.memo(|| DebugInfo::of(self.words))
    }

    /// What `OpName` or `OpMemberName` says, if that could be an identifier.
    pub fn identifier(&self, id: Id, member: Option<u32>) -> Option<String> {
        const LONGEST_NAME: usize = 80;
        let is_plain = |c: char| c.is_alphanumeric() || "_.:$@".contains(c);
        // glslang appends its signature to the name of a function.
        let name = self.debug_info().name(id.0, member).and_then(|name| name.split('(').next().map(String::from));
        name.filter(|name| name.len() <= LONGEST_NAME && name.chars().all(is_plain))
    }

    /// The parameter that a call passes `argument` to.
    fn parameter_taking(&self, argument: Id) -> Option<Id> {
        let call = self.users_of(argument).find(|user| user.op == Op::FunctionCall)?;
        let position = call.ids_from(1).position(|(_, id)| id == argument)?;
        Some(self.parameters_of(self.function(call.id(0))?).nth(position)?.result())
    }

    /// What the source calls a variable or a kernel's argument.
    pub fn variable_name(&self, variable: Id) -> Option<String> {
        let of_callee = || self.identifier(self.parameter_taking(variable)?, None);
        match self.identifier(variable, None) {
            // glslang passes each argument in a variable of that name.
            Some(name) if name == "param" => of_callee().or(Some(name)),
            // Clang calls a kernel's local array `kernel.array`.
            Some(name) if self.has(Capability::Kernel) && self.is(variable, IdFlags::GLOBAL_VARIABLE) => {
                Some(name.split_once('.').map_or(&*name, |(_, own)| own).to_owned())
            }
            // llvm-spirv makes a kernel a wrapper without names, around the function that has them.
            None if self.op_of(variable) == Op::FunctionParameter => of_callee(),
            name => name,
        }
    }

    /// Such as `lights[2].color.x`.
    pub fn part_name(&self, variable: Id, path: &[u32]) -> String {
        let ty = self.variable_type(self.def(variable));
        let has_member = path.first().is_some_and(|step| self.identifier(ty.id(), Some(*step)).is_some());
        let unnamed = || if has_member { String::new() } else { variable.to_string() };
        self.with_steps(self.variable_name(variable).unwrap_or_else(unnamed), ty, path)
    }

    /// Adds the members and indexes of `path` to the name of a `ty`. Those of a block without a name stand for themselves.
    pub fn with_steps(&self, mut text: String, mut ty: Ty<'_>, path: &[u32]) -> String {
        for &step in path {
            _ = match step {
                _ if ty.is_struct() => {
                    let (dot, name) = (if text.is_empty() { "" } else { "." }, self.identifier(ty.id(), Some(step)));
                    write!(text, "{dot}{}", name.unwrap_or_else(|| format!("member{step}")))
                }
                Path::DYNAMIC => write!(text, "[…]"),
                0..4 if ty.is_vector() && ty.lanes() <= 4 => write!(text, ".{}", ["x", "y", "z", "w"][step as usize]),
                _ => write!(text, "[{step}]"),
            };
            ty = part_type(ty, step);
        }
        text
    }
}
