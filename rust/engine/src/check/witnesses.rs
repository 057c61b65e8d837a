//! The words for what a witness needs.

use std::fmt::{self, Display, Formatter};

use spvcheck_trials::{Condition, Witness};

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

impl<R> Finding<'_, R> {
    /// Helps with the `remedy`, and with the assumption that would rule `witness` out.
    pub fn witness(self, witness: &Witness, remedy: impl Display) -> Self {
        let avoidable = witness.conditions.iter().find(|condition| condition.harmless_value.is_some());
        match avoidable.or(witness.conditions.first()) {
            Some(Condition { name, value, harmless_value }) => {
                let other = harmless_value.as_deref().unwrap_or("VALUES");
                self.help(format_args!(
                    "{remedy}. If the host never passes {value}, say what it does: --assume {name}={other}"
                ))
            }
            None => self.help(remedy),
        }
    }
}
