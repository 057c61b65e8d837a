//! Removes and joins blocks.

use spvcheck_grammar::Op;

use super::pass::{Pass, Site, instructions_where};
use crate::edit::Edit;
use crate::module::Module;

pub static FLATTEN: Pass = Pass {
    sites: |module| {
        module
            .functions
            .iter()
            .filter(|it| it.blocks.len() > 1)
            .map(|it| Site { at: it.range.start, part: 0 })
            .collect()
    },
    apply: flatten,
};

pub static UNREACHABLE: Pass = Pass {
    sites: |module| later_labels(module, |at| module.consumers(at).all(|user| module[user].op == Op::Phi)),
    apply: |edit, sites| sites.iter().for_each(|site| remove_block(edit, site.at)),
};

pub static BYPASS: Pass =
    Pass { sites: |module| later_labels(module, |at| sole_successor(module, at).is_some()), apply: bypass };

pub static MERGE: Pass =
    Pass { sites: |module| later_labels(module, |at| continues_previous(module, at)), apply: merge };

/// Among those that do not start their function.
fn later_labels(module: &Module, picks: impl Fn(usize) -> bool) -> Vec<Site> {
    let is_later =
        |at| module.function_at(at).is_some_and(|it| it.blocks.first().is_some_and(|first| first.start < at));
    instructions_where(module, |at, inst| inst.op == Op::Label && is_later(at) && picks(at))
}

/// Makes one block of all. A block comes after those that dominate it, so values stay defined before their uses.
fn flatten(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    for function in sites.iter().filter_map(|site| module.function_at(site.at)) {
        let [first, .., last] = &function.blocks[..] else { continue };
        for at in first.start + 1..last.end {
            let inst = &module[at];
            if matches!(inst.op, Op::Label | Op::Phi) || inst.op.is_merge() || inst.is_terminator() {
                edit.remove(at);
            }
        }
        let terminator = edit.return_from(function);
        edit.insert(last.end, terminator);
    }
}

fn remove_block(edit: &mut Edit<'_>, label: usize) {
    edit.module.block_at(label).cloned().into_iter().flatten().for_each(|at| edit.remove(at));
    edit.mark_cfg_changed(label);
}

fn sole_successor(module: &Module, label: usize) -> Option<u32> {
    let block = module.block_at(label)?;
    let terminator = &module[module.terminator(block)?];
    (terminator.op == Op::Branch && module.merge(block).is_none()).then(|| terminator.arg(0))
}

fn bypass(edit: &mut Edit<'_>, sites: &[Site]) {
    for site in sites {
        sole_successor(edit.module, site.at).into_iter().for_each(|next| edit.replace(site.at, next));
        if edit.is_removed(site.at) {
            remove_block(edit, site.at);
        }
    }
}

/// Whether only the instruction before a label leads to it, and does nothing else.
fn continues_previous(module: &Module, label: usize) -> bool {
    let is_plain = module[label - 1].op == Op::Branch && !module[label - 2].op.is_merge();
    is_plain && module.consumers(label).filter(|user| module[*user].op != Op::Phi).eq([label - 1])
}

fn merge(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    for site in sites {
        let (Some(previous), Some(block)) = (module.block_at(site.at - 1), module.block_at(site.at)) else { continue };
        edit.remove(site.at - 1);
        module[previous.start].result().into_iter().for_each(|label| edit.replace(site.at, label));
        block.clone().filter(|at| module[*at].op == Op::Phi).for_each(|phi| edit.replace(phi, module[phi].arg(0)));
    }
}
