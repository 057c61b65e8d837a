//! Gives the users of a value or type a simpler one, or one that is there anyway.

use foldhash::HashMap;
use spvcheck_grammar::{Op, OpTraits};

use super::pass::{Pass, Site, instructions_where, parts};
use crate::edit::Edit;
use crate::instruction::Instruction;
use crate::module::Module;

/// `a + b` becomes `a`, which keeps what `a` depends on.
pub static BY_OPERAND: Pass = Pass {
    sites: |module| {
        parts(module, |at, inst| {
            let is_used = inst.type_id().is_some() && module.consumers(at).next().is_some();
            let has_type =
                |id| module.definition(id).is_some_and(|it| it.op != Op::Function && it.type_id() == inst.type_id());
            (0..inst.args().len()).filter(move |arg| is_used && inst.args()[*arg].is_use() && has_type(inst.arg(*arg)))
        })
    },
    apply: by_argument,
};

/// The part of a site is the id that the nearest store before a load wrote.
pub static BY_STORED: Pass = Pass { sites: loads_after_stores, apply: by_id };

/// An array becomes its element, and a struct its only member.
pub static BY_PART: Pass = Pass {
    sites: |module| {
        instructions_where(module, |_, inst| match inst.op {
            Op::TypeStruct => inst.args().len() == 1,
            op => matches!(op, Op::TypeArray | Op::TypeRuntimeArray | Op::TypeMatrix | Op::TypeVector),
        })
    },
    apply: by_argument,
};

pub static BY_NULL: Pass = Pass {
    sites: |module| {
        instructions_where(module, |_, it| {
            matches!(it.op, Op::ConstantComposite | Op::SpecConstantComposite | Op::SpecConstantOp)
        })
    },
    apply: |edit, sites| {
        for site in sites {
            edit.rewrite(site.at, Instruction { op: Op::ConstantNull, ..edit.module[site.at].with_args([]) });
        }
    },
};

/// The part of a site is the id of the first constant, variable, string or type of its kind.
pub static BY_EARLIER: Pass = Pass { sites: repeated, apply: by_id };

fn by_argument(edit: &mut Edit<'_>, sites: &[Site]) {
    sites.iter().for_each(|site| edit.replace(site.at, edit.module[site.at].arg(site.part)));
}

fn by_id(edit: &mut Edit<'_>, sites: &[Site]) {
    sites.iter().for_each(|site| edit.replace(site.at, site.part as u32));
}

fn loads_after_stores(module: &Module) -> Vec<Site> {
    let mut stored = HashMap::default();
    parts(module, |_, inst| {
        match inst.op {
            Op::Load => return stored.get(&inst.arg(0)).copied(),
            Op::Store => _ = stored.insert(inst.arg(0), inst.arg(1) as usize),
            Op::Function => stored = HashMap::default(),
            _ => {}
        }
        None
    })
}

fn repeated(module: &Module) -> Vec<Site> {
    let mut firsts = HashMap::default();
    parts(module, |at, inst| {
        let (op, details) = match inst.op {
            op if op.is(OpTraits::CONSTANT) || op == Op::Undef => (Op::Constant, vec![inst.type_id()?]),
            Op::Variable => (Op::Variable, vec![inst.type_id()?]),
            Op::String => (Op::String, Vec::new()),
            Op::TypeInt | Op::TypeFloat => (inst.op, vec![inst.arg(0)]),
            op if op.is(OpTraits::TYPE) => (op, inst.args().iter().map(|word| word.value).collect()),
            _ => return None,
        };
        let (id, scope) = (inst.result()?, module.function_at(at).map(|it| it.range.start));
        let first = *firsts.entry((op, details, scope)).or_insert(id);
        (first != id).then_some(first as usize)
    })
}
