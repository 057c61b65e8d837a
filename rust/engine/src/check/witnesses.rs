//! The words for what a witness shows, and for what it needs.

use std::fmt::{self, Display, Formatter};

use spvcheck_module::Inst;
use spvcheck_trials::{Condition, Event, Invocation, Use, Witness};

use super::Cx;
use crate::Rule;
use crate::findings::Finding;

/// Ends a message with what its witness needs, as in " when `count` is 5".
pub struct When<'w>(pub &'w Witness);

impl Display for When<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Witness { conditions, needs_data, .. } = self.0;
        for (index, Condition { name, value, .. }) in conditions.iter().enumerate() {
            f.write_str(match index {
                0 => ", when ",
                _ if index + 1 == conditions.len() => " and ",
                _ => ", ",
            })?;
            match name.parse::<u32>() {
                Ok(position) => write!(f, "parameter {position} is {value}")?,
                Err(_) => write!(f, "`{name}` is {value}")?,
            }
        }
        f.write_str(if *needs_data { ", for some data" } else { "" })
    }
}

/// What a value does to the instruction that uses it.
pub fn effect_of(used_as: Use) -> &'static str {
    match used_as {
        Use::Store => "goes into what is written here",
        Use::Address => "goes into this address",
        Use::Branch => "decides this branch",
        Use::Operand => "goes into this operand",
    }
}

impl Cx<'_> {
    /// Reports that `inst` gave `invocation` an undefined result, and points at where the run used it.
    pub fn report_undefined(
        &self,
        rule: &'static Rule,
        inst: Inst<'_>,
        invocation: Invocation,
        text: &str,
        witness: &Witness,
    ) -> Finding<'_, Rule> {
        let whom = if matches!(invocation, Invocation::Any) { String::new() } else { format!("in {invocation}, ") };
        let finding = self.report(rule, inst, &format_args!("{whom}{text}{}", When(witness)));
        let Event::UndefinedValue { offset, used_as, .. } = witness.event else { return finding };
        finding.related(self.inst_at(offset), format_args!("the undefined result {}", effect_of(used_as)))
    }
}

impl<R> Finding<'_, R> {
    /// Helps with the `remedy`, and with the settings that could rule `witness` out.
    pub fn witness(self, witness: &Witness, remedy: impl Display) -> Self {
        let mut help = remedy.to_string();
        let avoidable = witness.conditions.iter().find(|condition| condition.harmless_value.is_some());
        if let Some(Condition { name, value, harmless_value }) = avoidable.or(witness.conditions.first()) {
            let other = harmless_value.as_deref().unwrap_or("VALUES");
            help += &format!(". If the host never passes {value}, say what it does: --assume {name}={other}");
        }
        let defaults = match &witness.defaults[..] {
            [] => return self.help(help),
            [only] => format!("default of {only}"),
            [first, second, _, _, ..] => format!("defaults of {first}, {second} and others"),
            [earlier @ .., last] => format!("defaults of {} and {last}", earlier.join(", ")),
        };
        self.help(format_args!("{help}. The run took the {defaults}; give the host's values with --spec"))
    }
}
