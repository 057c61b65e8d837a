//! Shortens instructions: their lists, optional operands, masks and strings.

use spvcheck_binary::Resolver;
use spvcheck_grammar::{Category, Kind, Op, Quantifier};

use super::pass::{Pass, Site, by_instruction, instructions_where, parts, without};
use crate::edit::Edit;
use crate::instruction::{Instruction, Word};
use crate::module::Module;

/// What is left of a string, with its terminator. It is enough to recognize a name by.
const STRING_WORDS: usize = 2;

pub static INTERFACES: Pass = Pass {
    sites: |module| {
        parts(module, |_, inst| {
            (inst.list_start().unwrap_or(usize::MAX)..inst.words.len()).filter(|at| inst.words[*at].is_use())
        })
    },
    apply: |edit, sites| {
        for (at, words) in by_instruction(sites) {
            edit.rewrite(at, edit.module[at].with_words(without(edit.module[at].words.iter().copied(), &words)));
        }
    },
};

pub static SWITCH_CASES: Pass =
    Pass { sites: |module| parts(module, |_, inst| 0..cases(inst).count()), apply: remove_cases };

/// The part of a site is the number of words that stay.
pub static OPTIONAL: Pass = Pass {
    sites: |module| parts(module, |_, inst| required_words(module, inst).filter(|count| *count < inst.words.len())),
    apply: |edit, sites| {
        for site in sites {
            edit.rewrite(
                site.at,
                edit.module[site.at].with_words(edit.module[site.at].words[..site.part].iter().copied()),
            );
            edit.mark_cfg_changed(site.at);
        }
    },
};

/// The part of a site is 32 times the mask's word, plus the bit.
pub static MASK_BITS: Pass = Pass {
    sites: |module| {
        parts(module, |_, inst| {
            let masks = inst.words.iter().enumerate().filter(|(_, word)| word.is(Category::BitEnum));
            masks.flat_map(|(at, mask)| (0..32).filter(|bit| mask.value >> bit & 1 != 0).map(move |bit| at * 32 + bit))
        })
    },
    // From the back, so that a bit's parameters are still where they were.
    apply: |edit, sites| sites.iter().rev().for_each(|site| clear_bit(edit, *site)),
};

pub static STRINGS: Pass = Pass {
    sites: |module| {
        let is_free = |inst: &Instruction| !matches!(inst.op, Op::Extension | Op::ExtInstImport);
        instructions_where(module, |_, it| {
            is_free(it) && it.words.iter().filter(|it| is_text(it)).count() > STRING_WORDS
        })
    },
    apply: |edit, sites| sites.iter().for_each(|site| edit.rewrite(site.at, with_short_string(&edit.module[site.at]))),
};

/// Each is a literal and a label.
fn cases(inst: &Instruction) -> impl Iterator<Item = &[Word]> {
    inst.words.get(2..).filter(|_| inst.op == Op::Switch).unwrap_or_default().split_inclusive(|word| word.is_use())
}

fn remove_cases(edit: &mut Edit<'_>, sites: &[Site]) {
    for (at, dropped) in by_instruction(sites) {
        let inst = &edit.module[at];
        edit.rewrite(
            at,
            inst.with_words(inst.words[..2].iter().chain(without(cases(inst), &dropped).flatten()).copied()),
        );
        edit.mark_cfg_changed(at);
    }
}

/// Of an instruction that does not decode, the words up to the first that is at fault.
fn required_words(module: &Module, inst: &Instruction) -> Option<usize> {
    if let Some(undecoded) = inst.words.iter().position(|word| word.kind.is_none()) {
        return Some(undecoded + 1);
    }
    let (before, info) = match inst.words.iter().position(|word| word.kind == Some(Kind::LiteralExtInstInteger)) {
        Some(at) => (at + 1, module.declarations.instruction_set(inst.arg(0))?.instruction(inst.words[at].value)?),
        // Before an optional operand, only an entry point has one of several words.
        None => (0, inst.op.info().filter(|_| inst.op != Op::EntryPoint)?),
    };
    Some(before + info.operands().iter().position(|operand| operand.quantifier != Quantifier::One)?)
}

fn clear_bit(edit: &mut Edit<'_>, site: Site) {
    let (inst, at, bit) = (edit.get(site.at), site.part / 32, site.part % 32);
    let mut words = inst.words.to_vec();
    let Some(mask) = words.get_mut(at) else { return };
    let Word { value, kind } = *mask;
    mask.value &= !(1 << bit);
    let parameters = |bit: usize| kind.and_then(|it| it.enumerant(1 << bit)).map_or(0, |it| it.parameters().len());
    let start = at + 1 + (0..bit).filter(|lower| value >> lower & 1 != 0).map(parameters).sum::<usize>();
    let dropped: Vec<usize> = (start..start + parameters(bit)).collect();
    edit.rewrite(site.at, inst.with_words(without(words, &dropped)));
}

fn is_text(word: &Word) -> bool {
    word.kind == Some(Kind::LiteralString)
}

fn with_short_string(inst: &Instruction) -> Instruction {
    let mut seen = 0;
    inst.with_words(inst.words.iter().filter_map(|word| {
        seen += usize::from(is_text(word));
        match seen {
            _ if !is_text(word) => Some(*word),
            ..STRING_WORDS => Some(*word),
            STRING_WORDS => Some(Word { value: word.value & 0x00ff_ffff, ..*word }),
            _ => None,
        }
    }))
}
