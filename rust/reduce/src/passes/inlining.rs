//! Moves the body of a function that is called once into its caller.

use foldhash::HashSet;
use spvcheck_grammar::Op;

use super::functions::parameters;
use super::pass::{Pass, Site, instructions_where};
use crate::edit::Edit;
use crate::instruction::Instruction;
use crate::module::{Function, Module};

pub static INLINE: Pass =
    Pass { sites: |module| instructions_where(module, |at, _| sole_callee(module, at).is_some()), apply: inline_all };

/// The function that `call` calls, if it has a body and nothing else uses it.
fn sole_callee(module: &Module, call: usize) -> Option<&Function> {
    let start = module.index_of((module[call].op == Op::FunctionCall).then(|| module[call].arg(0))?)?;
    let callee = module.function_at(start).filter(|it| it.range.start == start && !it.range.contains(&call))?;
    (!callee.blocks.is_empty() && module.consumers(start).eq([call])).then_some(callee)
}

fn inline_all(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    // A body moves as it was, so a function either gives or takes in one edit.
    let (mut callers, mut callees) = (HashSet::default(), HashSet::default());
    for site in sites {
        let (Some(caller), Some(callee)) = (module.function_at(site.at), sole_callee(module, site.at)) else {
            continue;
        };
        if !callees.contains(&caller.range.start) && !callers.contains(&callee.range.start) {
            callers.insert(caller.range.start);
            callees.insert(callee.range.start);
            inline(edit, site.at, caller, callee);
        }
    }
}

/// Only a return at the very end goes on after the call. Any other leaves the caller.
fn inline(edit: &mut Edit<'_>, call: usize, caller: &Function, callee: &Function) {
    let module = edit.module;
    let label = module.block_at(call).and_then(|block| module[block.start].result());
    let last = callee.blocks.last().and_then(|block| module.terminator(block));
    let (Some(label), Some(last), Some(entry)) = (label, last, caller.blocks.first()) else { return };
    let first = callee.blocks[0].start;
    for (parameter, argument) in parameters(module, callee.range.start).zip(module[call].args().iter().skip(1)) {
        edit.replace(parameter, argument.value);
    }
    edit.replace(first, label);
    for at in first + 1..last {
        edit.relocate(at, if module[at].op.is_variable() { entry.start + 1 } else { call });
    }
    match module[last].op {
        Op::Return => {}
        Op::ReturnValue => edit.replace(call, module[last].arg(0)),
        _ => {
            edit.relocate(last, call);
            let rest = Instruction::defining(Op::Label, None, edit.new_id(), &[]);
            edit.insert(call, rest);
        }
    }
    edit.remove(call);
    edit.remove(callee.range.start);
}
