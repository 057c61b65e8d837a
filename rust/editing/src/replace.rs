//! A new module, with text in the place of some instructions.

use spvcheck_binary::{Header, in_byte_order_of};
use spvcheck_text::AssemblyError;

use crate::list::InstructionList;

impl<B: AsRef<[u8]>> InstructionList<B> {
    /// The words of a module, in the byte order of this one. `replacements` are indexes, strictly ascending, with their texts.
    pub fn replace(&self, replacements: &[(usize, &[u8])]) -> Result<Vec<u32>, AssemblyError> {
        let (words, mut bound) = (self.words(), Header::of(self.words()).bound);
        // A bound that has no room to grow leaves new names the ids that are free below it.
        let last_id = if bound < Header::MAX_BOUND { bound.saturating_sub(1) } else { 0 };
        let texts: Vec<&[u8]> = replacements.iter().map(|(_, text)| *text).collect();
        let fragments = self.codec().assemble(&texts, last_id, || self.ids_above(last_id));
        let in_text_for = |index: usize, error: AssemblyError| AssemblyError {
            message: format!("{} (in the text for instruction {index})", error.message),
            ..error
        };
        let fragments = fragments.map_err(|(position, error)| in_text_for(replacements[position].0, error))?;

        let mut patched = Vec::with_capacity(words.len() + fragments.iter().map(|it| it.words.len()).sum::<usize>());
        let mut copied = 0;
        for ((index, _), fragment) in replacements.iter().zip(fragments) {
            let old = self.get(*index);
            // An instruction that is restated changes nothing, even if its ids are past the bound.
            if fragment.words != old.words {
                patched.extend_from_slice(&words[copied..old.offset]);
                patched.extend_from_slice(&fragment.words);
                copied = old.offset + old.words.len();
                bound = bound.max(fragment.bound.map_err(|error| in_text_for(*index, error))?);
            }
        }
        patched.extend_from_slice(&words[copied..]);
        patched[Header::BOUND_WORD] = bound;
        Ok(in_byte_order_of(self.bytes().as_ref(), patched).into_owned())
    }

    /// Those that the module defines or uses, with repeats.
    fn ids_above(&self, last_id: u32) -> Vec<u32> {
        let mut ids = Vec::new();
        let mut note = |id| ids.extend((id > last_id).then_some(id));
        for instruction in self.iter() {
            instruction.result_id().into_iter().for_each(&mut note);
            self.codec().for_each_used_id(instruction, &mut note);
        }
        ids
    }
}
