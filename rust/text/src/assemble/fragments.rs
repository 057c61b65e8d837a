//! Texts that become parts of a module that exists.

use spvcheck_binary::Instructions;
use spvcheck_grammar::Version;

use super::error::{AssemblyError, Fault, Outcome};
use super::ids::{Ids, id_numbers, id_tokens};
use super::lexer::{Lexer, Token};
use super::{Assembler, Statement, check_is_text};
use crate::declarations::Declarations;
use crate::id_map::IdMap;
use crate::number;

/// Any number of whole instructions.
pub struct Fragment {
    pub words: Vec<u32>,
    /// Above the ids that it gives by number, and those of the names that it is the first to use. It is an error
    /// for a number that no bound is above.
    pub bound: Result<u32, AssemblyError>,
}

/// `%7` is id 7. A name is the same id in all texts: one above `last_id` that neither they nor `module_ids` have.
///
/// `module_ids` is called only if there are names. An error comes with the position of its text among `texts`.
pub fn assemble_fragments<I: IntoIterator<Item = u32>>(
    texts: &[&[u8]],
    context: &Declarations,
    last_id: u32,
    module_ids: impl FnOnce() -> I,
) -> Result<Vec<Fragment>, (usize, AssemblyError)> {
    let dense_limit = texts.iter().map(|text| text.len() / 4).sum();
    let numbers = || texts.iter().flat_map(|text| id_numbers(text));
    let mut taken = IdMap::new(dense_limit);
    if numbers().any(|number| number.is_none()) {
        numbers().flatten().chain(module_ids()).filter(|id| *id > last_id).for_each(|id| *taken.slot(id) = true);
    }
    // Whether the module's version has an instruction is for validation to judge.
    let assembler = Assembler::new(&[], Version::NEVER, Ids::after(last_id, taken), dense_limit);
    // A carriage return in a string is data, as a fragment is no file whose line endings could have been changed.
    let mut assembler = Assembler { context: Some(context), has_crlf_endings: false.into(), ..assembler };
    let fragments = texts.iter().enumerate();
    fragments.map(|(position, text)| assembler.fragment(text).map_err(|fault| (position, fault.locate(text)))).collect()
}

impl<'a> Assembler<'a> {
    fn fragment(&mut self, text: &'a [u8]) -> Outcome<Fragment> {
        check_is_text(text)?;
        (self.text, self.lexer, self.statement) = (text, Lexer::new(text), Statement::default());
        self.ids.continue_in(text);
        while !self.lexer.peek().text.is_empty() {
            self.statement()?;
        }
        if let Some(error) = Instructions::starting_at(&self.words, 0).find_map(Result::err) {
            let message = format!("the immediates do not make whole instructions: {}", error.problem);
            return Err(Fault::at(Token { text: &text[..0] }, message));
        }
        let bound = check_id_numbers(text).map(|()| self.ids.bound()).map_err(|fault| fault.locate(text));
        Ok(Fragment { words: std::mem::take(&mut self.words), bound })
    }
}

/// The assembler takes a number that is no word for a name, which in a fragment would silently be another id.
fn check_id_numbers(text: &[u8]) -> Outcome {
    let is_numeral = |name: &[u8]| match name {
        [b'0', b'x' | b'X', digits @ ..] => !digits.is_empty() && digits.iter().all(u8::is_ascii_hexdigit),
        digits => digits.iter().all(u8::is_ascii_digit),
    };
    let is_no_id = |name: &[u8]| is_numeral(name) && number::parse_word(name).is_none_or(|id| id == u32::MAX);
    match id_tokens(text).find(|token| is_no_id(&token.text[1..])) {
        Some(token) => Err(Fault::at(token, format!("{token} is no id: an id is a number below {}", u32::MAX))),
        None => Ok(()),
    }
}
