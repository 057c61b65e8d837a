//! Small pieces of English for messages.

use std::fmt::{self, Display, Formatter};

/// Shows "A", "A or B", "A, B or C".
pub struct OneOf<'a, T>(pub &'a [T]);

impl<T: Display> Display for OneOf<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            let before = match index {
                0 => "",
                _ if index + 1 == self.0.len() => " or ",
                _ => ", ",
            };
            write!(f, "{before}{item}")?;
        }
        Ok(())
    }
}

/// Shows "1 member", "2 members".
pub struct Count<N>(pub N, pub &'static str);

impl<N: Display> Display for Count<N> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let number = self.0.to_string();
        let ending = match self.1 {
            _ if number == "1" => "",
            noun if noun.ends_with(['s', 'x', 'h']) => "es",
            _ => "s",
        };
        write!(f, "{number} {}{ending}", self.1)
    }
}
