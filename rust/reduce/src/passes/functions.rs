//! Removes functions, entry points, parameters and results.

use foldhash::HashSet;
use spvcheck_grammar::{Capability, Kind, Op};

use super::pass::{Pass, Site, by_instruction, instructions_where, parts, remove, without};
use crate::edit::Edit;
use crate::instruction::{Instruction, Word};
use crate::module::Module;

pub static FUNCTIONS: Pass =
    Pass { sites: |module| instructions_where(module, |_, it| it.op == Op::Function), apply: remove };

pub static ENTRY_POINTS: Pass = Pass {
    sites: |module| instructions_where(module, |_, inst| inst.op == Op::EntryPoint),
    apply: remove_entry_points,
};

/// A function that nothing calls takes the place of the first entry point's.
pub static AS_ENTRY_POINT: Pass = Pass {
    sites: |module| instructions_where(module, |at, it| it.op == Op::Function && module.consumers(at).next().is_none()),
    apply: make_entry_point,
};

pub static PARAMETERS: Pass = Pass {
    sites: |module| {
        parts(module, |at, inst| 0..if inst.op == Op::Function { parameters(module, at).count() } else { 0 })
    },
    apply: remove_parameters,
};

pub static RESULTS: Pass = Pass {
    sites: |module| {
        instructions_where(module, |_, it| it.op == Op::Function && it.type_id().is_some_and(|id| !module.is_void(id)))
    },
    apply: remove_results,
};

/// The function stays, but not the modes of one that is no entry point any more. Only a library can do without any.
fn remove_entry_points(edit: &mut Edit<'_>, sites: &[Site]) {
    remove(edit, sites);
    let module = edit.module;
    let kept = module.iter().filter(|(at, inst)| inst.op == Op::EntryPoint && !edit.is_removed(*at));
    let functions: HashSet<u32> = kept.map(|(_, inst)| inst.arg(1)).collect();
    for (at, inst) in module.iter() {
        if inst.is_execution_mode() && !functions.contains(&inst.arg(0)) {
            edit.remove(at);
        }
    }
    let is_linkage = |inst: &Instruction| inst.op == Op::Capability && Capability(inst.arg(0)) == Capability::Linkage;
    if functions.is_empty() && !module.iter().any(|(_, inst)| is_linkage(inst)) {
        edit.insert(0, Instruction::new(Op::Capability, [Word::new(Kind::Capability, Capability::Linkage.0)]));
    }
}

fn make_entry_point(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    let old = module.iter().find(|(_, inst)| inst.op == Op::EntryPoint).and_then(|(_, it)| module.index_of(it.arg(1)));
    let (Some(old), Some(new)) = (old, sites.last().and_then(|site| module[site.at].result())) else { return };
    edit.replace(old, new);
    for at in module[old].result().into_iter().flat_map(|id| module.users(id)) {
        if module[at].is_execution_mode() {
            edit.rewrite(at, module[at].with_arg(0, new));
        }
    }
}

pub fn parameters(module: &Module, function: usize) -> impl Iterator<Item = usize> {
    let range = module.function_at(function).map_or(0..0, |it| it.range.clone());
    range.take_while(|at| module[*at].op != Op::Label).filter(|at| module[*at].op == Op::FunctionParameter)
}

fn calls(module: &Module, function: usize) -> impl Iterator<Item = usize> {
    let calls = move |it: &Instruction| it.op == Op::FunctionCall && Some(it.arg(0)) == module[function].result();
    module.consumers(function).filter(move |at| calls(&module[*at]))
}

fn remove_parameters(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    for (function, dropped) in by_instruction(sites) {
        let all: Vec<usize> = parameters(module, function).collect();
        dropped.iter().for_each(|position| edit.remove(all[*position]));
        retype(edit, function, module[function].type_id().unwrap_or(0), without(all, &dropped));
        for call in calls(module, function) {
            let (callee, arguments) = module[call].args().split_at(module[call].args().len().min(1));
            edit.rewrite(call, module[call].with_args(callee.iter().chain(without(arguments, &dropped)).copied()));
        }
    }
}

fn remove_results(edit: &mut Edit<'_>, sites: &[Site]) {
    let (module, void) = (edit.module, edit.declare(Op::TypeVoid, None, &[]));
    for function in sites.iter().filter_map(|site| module.function_at(site.at)) {
        let start = function.range.start;
        retype(edit, start, void, parameters(module, start));
        for at in function.range.clone().filter(|at| module[*at].op == Op::ReturnValue) {
            edit.rewrite(at, Instruction::new(Op::Return, []));
        }
        for call in calls(module, start) {
            // Under a new id, so that the old one's users get a stand-in.
            let inst = Instruction::defining(Op::FunctionCall, Some(void), edit.new_id(), module[call].args());
            edit.insert(call, Instruction { origin: module[call].origin, ..inst });
            edit.remove(call);
        }
    }
}

fn retype(edit: &mut Edit<'_>, function: usize, result: u32, parameters: impl Iterator<Item = usize>) {
    let module = edit.module;
    let types = [result].into_iter().chain(parameters.filter_map(|at| module[at].type_id()));
    let signature = edit.declare(Op::TypeFunction, None, &types.map(Word::id).collect::<Vec<_>>());
    let inst = module[function].with_arg(1, signature);
    let rest = inst.words.iter().skip(1).copied();
    edit.rewrite(function, inst.with_words([Word::new(Kind::IdResultType, result)].into_iter().chain(rest)));
}
