//! Folds branches and switches, and takes loops and selections apart.

use spvcheck_grammar::Op;

use super::pass::{Pass, Site, instructions_where};
use crate::edit::Edit;
use crate::instruction::{Instruction, Word};
use crate::module::Module;

pub static SKIP_CONSTRUCTS: Pass = Pass {
    sites: |module| instructions_where(module, |_, inst| inst.op.is_merge()),
    apply: |edit, sites| sites.iter().for_each(|site| edit.end_block(site.at, branch(edit.module[site.at].arg(0)))),
};

pub static FOLD_TO_FIRST: Pass =
    Pass { sites: choices, apply: |edit, sites| fold(edit, sites, |inst| inst.uses().nth(1)) };

pub static FOLD_TO_LAST: Pass =
    Pass { sites: choices, apply: |edit, sites| fold(edit, sites, |inst| inst.uses().last()) };

pub static UNLOOP: Pass =
    Pass { sites: |module| instructions_where(module, |_, it| it.op == Op::LoopMerge), apply: unloop };

pub static RETURN_EARLY: Pass = Pass {
    sites: |module| {
        instructions_where(module, |_, it| matches!(it.op, Op::Branch | Op::BranchConditional | Op::Switch))
    },
    apply: return_early,
};

fn branch(label: u32) -> Instruction {
    Instruction::new(Op::Branch, [Word::id(label)])
}

fn choices(module: &Module) -> Vec<Site> {
    instructions_where(module, |_, inst| matches!(inst.op, Op::BranchConditional | Op::Switch))
}

fn fold(edit: &mut Edit<'_>, sites: &[Site], target: fn(&Instruction) -> Option<u32>) {
    let module = edit.module;
    for (at, label) in sites.iter().filter_map(|site| Some((site.at, target(&module[site.at])?))) {
        // A loop's header stays one.
        if at > 0 && module[at - 1].op == Op::SelectionMerge {
            edit.remove(at - 1);
        }
        edit.rewrite(at, branch(label));
        edit.mark_cfg_changed(at);
    }
}

/// The body runs once: the back edge leads to the merge block.
fn unloop(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    for (site, header) in sites.iter().filter_map(|site| Some((site, module.block_at(site.at)?))) {
        edit.remove(site.at);
        edit.mark_cfg_changed(site.at);
        for back_edge in module.consumers(header.start).filter(|at| *at > site.at && module[*at].is_terminator()) {
            edit.rewrite(back_edge, branch(module[site.at].arg(0)));
        }
    }
}

fn return_early(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    for (site, function) in sites.iter().filter_map(|site| Some((site, module.function_at(site.at)?))) {
        let terminator = edit.return_from(function);
        edit.end_block(site.at, terminator);
    }
}
