//! Removes debug information, annotations, capabilities, and declarations that nothing uses.

use spvcheck_binary::Resolver;
use spvcheck_grammar::{Class, Op};

use super::pass::{Pass, Site, instructions_where, remove};
use crate::instruction::Instruction;
use crate::module::Module;

pub static DEBUG_INFORMATION: Pass =
    Pass { sites: |module| instructions_where(module, |_, inst| is_debug_information(module, inst)), apply: remove };

pub static ANNOTATIONS: Pass = Pass {
    sites: |module| instructions_where(module, |_, it| it.target().is_some() && !is_debug_information(module, it)),
    apply: remove,
};

pub static CAPABILITIES: Pass = Pass {
    sites: |module| instructions_where(module, |_, inst| matches!(inst.op, Op::Capability | Op::Extension)),
    apply: remove,
};

pub static UNUSED: Pass = Pass { sites: unused, apply: remove };

/// Strings are left until they are unused, as a call to printf can need one.
fn is_debug_information(module: &Module, inst: &Instruction) -> bool {
    match inst.op {
        Op::ExtInst | Op::ExtInstWithForwardRefsKHR => {
            module.declarations.instruction_set(inst.arg(0)).is_some_and(|set| set.is_debug_info())
        }
        op => op.class() == Some(Class::Debug) && op != Op::String,
    }
}

/// Those that only annotations, interfaces and other unused declarations name.
fn unused(module: &Module) -> Vec<Site> {
    let mut is_used: Vec<bool> =
        module.iter().map(|(at, inst)| inst.result().is_none() || !module.is_global(at)).collect();
    let mut pending: Vec<usize> = (0..module.len()).filter(|at| is_used[*at]).collect();
    while let Some(at) = pending.pop() {
        let inst = &module[at];
        let needed = inst.words.iter().take(inst.list_start().unwrap_or(usize::MAX));
        let needed = needed.skip(inst.target().is_some().into()).filter(|word| word.is_use());
        for definition in needed.filter_map(|word| module.index_of(word.value)) {
            if !std::mem::replace(&mut is_used[definition], true) {
                pending.push(definition);
            }
        }
    }
    instructions_where(module, |at, _| !is_used[at])
}
