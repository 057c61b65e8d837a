//! Numbers the ids from 1 in the order in which they appear, as an assembler does.

use foldhash::HashMap;
use spvcheck_binary::Header;
use spvcheck_grammar::Category;

use crate::instruction::Word;
use crate::module::Draft;

pub fn renumbered(draft: &Draft) -> Draft {
    let mut numbers = HashMap::default();
    let mut renumber = |word: &Word| {
        let next = numbers.len() as u32 + 1;
        if word.is(Category::Id) { Word { value: *numbers.entry(word.value).or_insert(next), ..*word } } else { *word }
    };
    let instructions = draft.instructions.iter().map(|it| it.with_words(it.words.iter().map(&mut renumber))).collect();
    Draft { header: Header { bound: numbers.len() as u32 + 1, ..draft.header }, instructions }
}
