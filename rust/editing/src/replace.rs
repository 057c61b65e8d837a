//! A new module, with text in the place of some instructions.

use spvcheck_binary::{Header, MAGIC};
use spvcheck_text::AssemblyError;

use crate::list::InstructionList;

const BOUND_WORD: usize = 3;
/// The specification's universal limit.
const MAX_BOUND: u32 = 4_194_303;

impl<B: AsRef<[u8]>> InstructionList<B> {
    /// The words of a module, in the byte order of this one. `replacements` are indexes, strictly ascending, with their texts.
    pub fn replace(&self, replacements: &[(usize, &[u8])]) -> Result<Vec<u32>, AssemblyError> {
        let (words, mut bound) = (self.words(), Header::of(self.words()).bound);
        // A bound that has no room to grow leaves new names the ids that are free below it.
        let last_id = if bound < MAX_BOUND { bound.saturating_sub(1) } else { 0 };
        let texts: Vec<&[u8]> = replacements.iter().map(|(_, text)| *text).collect();
        let fragments = self.context().assemble(&texts, last_id, || self.ids_above(last_id));
        let fragments = fragments.map_err(|(position, error)| {
            let message = format!("{} (in the text for instruction {})", error.message, replacements[position].0);
            AssemblyError { message, ..error }
        })?;

        let mut patched = Vec::with_capacity(words.len() + fragments.iter().map(|it| it.words.len()).sum::<usize>());
        let mut copied = 0;
        for ((index, _), fragment) in replacements.iter().zip(&fragments) {
            let old = self.get(*index);
            // An instruction that is restated changes nothing, even if its ids are past the bound.
            if fragment.words != old.words {
                patched.extend_from_slice(&words[copied..old.offset]);
                patched.extend_from_slice(&fragment.words);
                (copied, bound) = (old.offset + old.words.len(), bound.max(fragment.bound));
            }
        }
        patched.extend_from_slice(&words[copied..]);
        patched[BOUND_WORD] = bound;
        if !self.bytes().as_ref().starts_with(&MAGIC.to_ne_bytes()) {
            patched.iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        Ok(patched)
    }

    /// Those that the module defines or uses, with repeats.
    fn ids_above(&self, last_id: u32) -> Vec<u32> {
        let mut ids = Vec::new();
        let mut note = |id| ids.extend((id > last_id).then_some(id));
        for instruction in self.iter() {
            instruction.result_id().into_iter().for_each(&mut note);
            self.context().for_each_used_id(instruction, &mut note);
        }
        ids
    }
}
