//! Takes a module apart, puts it together again from its instructions' text, and reduces it.
#![no_main]

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use spvcheck_binary::{Instructions, words_of};
use spvcheck_editing::InstructionList;
use spvcheck_engine::{Settings, Validator};
use spvcheck_reduce::{Invariant, reduce};

const MOST_CANDIDATES: usize = 200;

static VALIDATOR: LazyLock<Validator> = LazyLock::new(|| spvcheck_rules::validator(Settings::default()));

fn restate(data: &[u8]) {
    let Ok(list) = InstructionList::new(data) else { return };
    for (index, instruction) in list.iter().enumerate() {
        let id = instruction.result_id().unwrap_or(instruction.word(1));
        let found = list.definition(id).into_iter().chain(list.function(index));
        let naming = list.uses(id).into_iter().chain(list.decorations(id, None)).map(|at| at as usize);
        assert!(found.chain(naming).all(|at| at < list.count()));
        drop((list.codec().operands(instruction), list.name(id, None), list.name(id, Some(0))));
    }
    let texts: Vec<Vec<u8>> = list.iter().map(|instruction| list.codec().text(instruction)).collect();
    for (index, text) in texts.iter().enumerate() {
        let words = list.replace(&[(index, text)]).expect("an instruction's own text assembles");
        assert!(words.iter().flat_map(|word| word.to_ne_bytes()).eq(data.iter().copied()));
    }
}

/// Around the first finding; or, on a bit of the header's reserved word, with candidates accepted blindly, which takes
/// the passes to what no validator would let through.
fn shrink(data: &[u8]) {
    let Ok(words) = words_of(data) else { return };
    let report = VALIDATOR.validate(data);
    let fault = report.diagnostics.first().map(|found| (found.rule.name, found.location.and_then(|at| at.instruction)));
    let Some(mut invariant) = Invariant::new(&VALIDATOR, &words, fault) else { return };
    let (is_blind, is_framed) = (data[17] & 1 != 0, Instructions::of(&words).all(|it| it.is_ok()));
    let mut count = 0;
    _ = reduce(&words, |candidate| {
        assert!(!is_framed || Instructions::of(candidate.words).all(|it| it.is_ok()));
        count += 1;
        match count {
            MOST_CANDIDATES.. => Err(()),
            _ if is_blind => Ok(count % 5 == 0),
            _ => invariant.accepts(candidate, || Ok(true)),
        }
    });
}

fuzz_target!(|data: &[u8]| {
    restate(data);
    shrink(data);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    spvcheck_fuzz::mutate_module(data, size, max_size, seed)
});
