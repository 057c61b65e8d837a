//! What a pass is.

use crate::edit::Edit;
use crate::instruction::Instruction;
use crate::module::Module;

/// Each is a `static`, and is known by its address.
pub struct Pass {
    /// In module order.
    pub sites: fn(&Module) -> Vec<Site>,
    pub apply: fn(&mut Edit<'_>, &[Site]),
}

/// A place that a pass can change.
#[derive(Clone, Copy)]
pub struct Site {
    /// The instruction.
    pub at: usize,
    /// What its pass needs besides: the position of a member, parameter, case or operand, unless the pass says otherwise.
    pub part: usize,
}

pub fn instructions_where(module: &Module, picks: impl Fn(usize, &Instruction) -> bool) -> Vec<Site> {
    parts(module, |at, inst| picks(at, inst).then_some(0))
}

pub fn parts<'m, P>(module: &'m Module, mut parts_of: impl FnMut(usize, &'m Instruction) -> P) -> Vec<Site>
where
    P: IntoIterator<Item = usize>,
{
    module.iter().flat_map(|(at, inst)| parts_of(at, inst).into_iter().map(move |part| Site { at, part })).collect()
}

/// Each instruction, with its parts among `sites` in order.
pub fn by_instruction(sites: &[Site]) -> impl Iterator<Item = (usize, Vec<usize>)> {
    sites.chunk_by(|a, b| a.at == b.at).map(|run| (run[0].at, run.iter().map(|site| site.part).collect()))
}

/// `items`, but for those at the sorted `positions`.
pub fn without<T>(items: impl IntoIterator<Item = T>, positions: &[usize]) -> impl Iterator<Item = T> {
    items.into_iter().enumerate().filter(|(at, _)| positions.binary_search(at).is_err()).map(|(_, item)| item)
}

pub fn remove(edit: &mut Edit<'_>, sites: &[Site]) {
    sites.iter().for_each(|site| edit.remove(site.at));
}
