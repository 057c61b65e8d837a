//! Removes members from structs, and renumbers the others wherever they are named.

use foldhash::HashMap;
use spvcheck_grammar::Op;
use spvcheck_module::pointers::Chain;

use super::pass::{Pass, Site, by_instruction, parts, without};
use crate::edit::Edit;
use crate::instruction::Instruction;
use crate::module::Module;

pub static MEMBERS: Pass = Pass {
    sites: |module| parts(module, |_, inst| 0..if inst.op == Op::TypeStruct { inst.args().len() } else { 0 }),
    apply: remove_members,
};

/// By a struct's id, in order.
type Dropped = HashMap<u32, Vec<usize>>;

fn remove_members(edit: &mut Edit<'_>, sites: &[Site]) {
    let module = edit.module;
    let dropped: Dropped =
        by_instruction(sites).filter_map(|(at, members)| Some((module[at].result()?, members))).collect();
    for (at, inst) in module.iter() {
        let listed = match inst.op {
            Op::TypeStruct => inst.result(),
            Op::ConstantComposite | Op::SpecConstantComposite | Op::CompositeConstruct => inst.type_id(),
            _ => None,
        };
        if let Some(members) = listed.and_then(|id| dropped.get(&id)) {
            edit.rewrite(at, inst.with_args(without(inst.args().iter().copied(), members)));
        } else if let Some((whole, first)) = path_of(module, inst) {
            renumber_path(edit, at, whole, first, &dropped);
        }
    }
}

/// The type that an instruction's indexes start from, and the argument that is the first of them.
fn path_of(module: &Module, inst: &Instruction) -> Option<(u32, usize)> {
    let pointee = || module.type_of(inst.arg(0)).map(|pointer| pointer.arg(1));
    let type_of = |arg| module.definition(inst.arg(arg))?.type_id();
    if let Some(chain) = Chain::of(inst.op) {
        return Some((if chain.is_untyped { inst.arg(0) } else { pointee()? }, chain.first_index()));
    }
    Some(match inst.op {
        Op::MemberName | Op::MemberDecorate | Op::MemberDecorateString | Op::MemberDecorateIdEXT => (inst.arg(0), 1),
        Op::ArrayLength => (pointee()?, 1),
        Op::UntypedArrayLengthKHR => (inst.arg(0), 2),
        Op::CompositeExtract => (type_of(0)?, 1),
        Op::CompositeInsert => (type_of(1)?, 2),
        _ => return None,
    })
}

/// Removes the instruction if its path leads through a member that goes.
fn renumber_path(edit: &mut Edit<'_>, at: usize, mut type_id: u32, first: usize, dropped: &Dropped) {
    let (module, inst) = (edit.module, &edit.module[at]);
    let length = if inst.target().is_some() { 1 } else { usize::MAX };
    for (arg, index) in inst.args().iter().enumerate().skip(first).take(length) {
        let Some(ty) = module.definition(type_id) else { return };
        if ty.op != Op::TypeStruct {
            type_id = ty.arg(0);
            continue;
        }
        let constant = match index.is_use().then(|| module.definition(index.value)) {
            Some(None) => return,
            constant => constant.flatten(),
        };
        let member = constant.map_or(index.value, |it| it.arg(0));
        match dropped.get(&type_id).map_or(Err(0), |members| members.binary_search(&(member as usize))) {
            Ok(_) => edit.remove(at),
            Err(0) => {}
            Err(before) => {
                let member = member - before as u32;
                let index = constant.and_then(Instruction::type_id).map_or(member, |ty| edit.constant(ty, member));
                edit.rewrite(at, edit.get(at).with_arg(arg, index));
            }
        }
        type_id = ty.arg(member as usize);
    }
}
