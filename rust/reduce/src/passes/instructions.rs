//! Removes instructions from blocks. A constant or `OpUndef` takes the place of a value, or else its users go too.

use spvcheck_grammar::Op;

use super::pass::{Pass, Site, instructions_where, remove};
use crate::edit::{Edit, StandIn};
use crate::module::Module;

pub static BY_ZERO: Pass =
    Pass { sites: |module| instructions_where(module, |at, _| is_in_body(module, at)), apply: remove };

pub static BY_UNDEF: Pass = Pass { sites: used_values, apply: |edit, sites| remove_for(edit, sites, StandIn::Undef) };

pub static WITH_USERS: Pass =
    Pass { sites: used_values, apply: |edit, sites| remove_for(edit, sites, StandIn::Nothing) };

/// For declarations with all that uses them, and for what is out of place or does not decode.
pub static ANY: Pass = Pass {
    sites: |module| instructions_where(module, |at, inst| !is_in_body(module, at) && inst.target().is_none()),
    apply: remove,
};

/// Whether it is in a block, and no part of the control flow.
fn is_in_body(module: &Module, at: usize) -> bool {
    let inst = &module[at];
    inst.op != Op::Label && !inst.op.is_merge() && !inst.is_terminator() && module.block_at(at).is_some()
}

fn used_values(module: &Module) -> Vec<Site> {
    instructions_where(module, |at, inst| {
        is_in_body(module, at) && !inst.op.is_variable() && module.consumers(at).next().is_some()
    })
}

fn remove_for(edit: &mut Edit<'_>, sites: &[Site], stand_in: StandIn) {
    edit.stand_in = stand_in;
    remove(edit, sites);
}
