//! What a part of a variable holds at a point of the program.

use spvcheck_grammar::{Op, StorageClass};

use super::graph::{Context, Expansion, Graph, Inputs, Key, Kind, opaque, same_as};
use super::path::{Overlap, Path, overlap};
use super::values::merge;
use super::writes::Writes;
use crate::{Function, Id, Inst, Model};

/// Where a pointer leads.
struct Address {
    root: Id,
    path: Path,
    /// The indexes that are `Path::DYNAMIC`.
    dynamic: Vec<Id>,
}

impl Address {
    /// `None` where it has too many steps to follow.
    fn of(model: &Model<'_>, mut pointer: Id) -> Option<Self> {
        const MAX_STEPS: usize = 16;
        let (mut path, mut dynamic) = (Path::default(), Vec::new());
        for _ in 0..MAX_STEPS {
            let inst = model.def(pointer);
            if !Writes::derives_pointer(inst) {
                return Some(Self { root: pointer, path, dynamic });
            }
            for index in inst.args().iter().skip(1).rev().map(|index| Id(*index)) {
                let known = model.constant(index).and_then(|index| index.try_into().ok());
                dynamic.extend(known.is_none().then_some(index));
                path = Path::join(&[known.unwrap_or(Path::DYNAMIC)], path.steps())?;
            }
            pointer = inst.id(0);
        }
        None
    }

    /// The key of a part of what it points to.
    fn contents(&self, model: &Model<'_>, context: Context, part: &[u32], before: u32) -> Key {
        let (root, path) = (self.root, Path::join(self.path.steps(), part).filter(|_| self.dynamic.is_empty()));
        match path {
            Some(path) if model.variable_storage(root) == Some(StorageClass::Input) => {
                Key::Input { variable: root, path }
            }
            Some(path) if Writes::can_follow(model, root) => Key::Memory { context, root, path, before },
            _ => Key::Opaque,
        }
    }
}

impl Graph {
    pub(super) fn load(
        &mut self,
        model: &Model<'_>,
        context: Context,
        pointer: Id,
        part: &[u32],
        at: u32,
    ) -> Expansion {
        let (resource, ty) = (Key::value(context, pointer, &[]), model.type_of(pointer));
        if ty.storage() == Some(StorageClass::UniformConstant) {
            return same_as(resource);
        }
        let Some(address) = Address::of(model, pointer) else { return opaque() };
        match address.contents(model, context, part, at) {
            Key::Opaque => {
                let indexes = address.dynamic.iter().map(|index| Key::value(context, *index, &[]));
                (Kind::Fetched, indexes.chain([resource]).collect())
            }
            contents => same_as(contents),
        }
    }

    pub(super) fn memory(
        &mut self,
        model: &Model<'_>,
        context: Context,
        root: Id,
        path: Path,
        before: u32,
    ) -> Expansion {
        let (writes, here) = (Writes::of(model), model.inst_at(before));
        let Some(function) = model.function_at(here).filter(|_| !writes.escapes(model, root)) else { return opaque() };
        let (block, variable) = (model.block_at(here), model.def(root));
        let earlier = |before| Key::Memory { context, root, path, before };
        let is_global = model.function_at(variable).is_none();
        let call = if is_global { writes.last_call_that_may_write(model, root, function, before) } else { None };
        let last = writes.last_before(root, before).max(call).filter(|write| *write > model.block(block).label);
        let dominant = || {
            let only = writes.sole(root).filter(|_| !is_global && variable.op == Op::Variable)?;
            let upper = model.block_at(model.inst_at(only));
            (upper != block && model.cfg.dominators.dominates(upper, block)).then_some(only)
        };
        if let Some(write) = last.or_else(dominant) {
            return self.after_write(model, context, root, path, model.inst_at(write));
        }
        if block != function.blocks.start {
            let sources = model.cfg.predecessors.edges(block);
            self.spend(sources.len());
            let arrivals = sources.iter().map(|source| (*source, earlier(model.block(*source).terminator)));
            return merge(model, context, block, arrivals);
        }
        let initial = variable.optional_arg(1).map_or(Key::Opaque, |id| Key::value(0, Id(id), path.steps()));
        if is_global {
            self.at_callers(model, context, function, initial, |context, call| Key::Memory {
                context,
                root,
                path,
                before: call.offset,
            })
        } else if variable.op == Op::FunctionParameter {
            let Some((function, arg)) = self.parameter(model, variable) else { return opaque() };
            self.at_callers(model, context, function, Key::Opaque, |outer, call| {
                Address::of(model, call.id(arg))
                    .map_or(Key::Opaque, |to| to.contents(model, outer, path.steps(), call.offset))
            })
        } else {
            same_as(initial)
        }
    }

    fn after_write(&mut self, model: &Model<'_>, context: Context, root: Id, path: Path, write: Inst<'_>) -> Expansion {
        let (writes, is_call) = (Writes::of(model), write.op == Op::FunctionCall);
        if is_call && model.variable_storage(root) == Some(StorageClass::Private) {
            return self.after_call(model, context, write, |_| Some((root, path)));
        }
        self.spend(write.arg_count());
        let targets = if is_call { 1..write.arg_count() } else { 0..1 };
        for arg in targets.filter(|arg| writes.root_of(model, write.id(*arg)) == root) {
            let Some(address) = Address::of(model, write.id(arg)) else { return opaque() };
            let part = match overlap(address.path.steps(), path.steps()) {
                Overlap::None => continue,
                Overlap::Within(part) => part,
                Overlap::Unknown => return opaque(),
            };
            return match write.op {
                Op::Store => same_as(Key::value(context, write.id(1), part)),
                Op::CopyMemory => self.load(model, context, write.id(1), part, write.offset),
                _ => self.after_call(model, context, write, |callee| {
                    Some((model.parameters_of(callee).nth(arg - 1)?.result(), Path::join(part, &[])?))
                }),
            };
        }
        same_as(Key::Memory { context, root, path, before: write.offset })
    }

    /// What the callee leaves in the memory that `inside` names for it.
    fn after_call(
        &mut self,
        model: &Model<'_>,
        outer: Context,
        call: Inst<'_>,
        inside: impl FnOnce(&Function) -> Option<(Id, Path)>,
    ) -> Expansion {
        let Some((context, callee, ends)) = self.enter(model, outer, call) else { return opaque() };
        let Some((root, path)) = inside(callee) else { return opaque() };
        let inputs: Inputs = ends.iter().map(|end| Key::Memory { context, root, path, before: end.offset }).collect();
        (Kind::Choice, inputs)
    }
}
