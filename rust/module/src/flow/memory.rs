//! What a part of a variable holds at a point of the program.

use spvcheck_grammar::{Op, StorageClass};

use super::address::Address;
use super::contexts::Context;
use super::graph::{Expansion, Graph, Inputs, Key, Kind, Origin, leaf, made_of, same_as};
use super::path::{Overlap, Path, overlap};
use super::writes::Writes;
use crate::{ExecutionModels, Id, IdFlags, Inst, Model};

impl Model<'_> {
    /// For a load of a whole variable that only its invocation changes, the offset of the definition that reaches it.
    /// Two loads with one definition give the same value.
    pub fn reaching_definition(&self, load: Inst<'_>) -> Option<u32> {
        let key = Graph::of(self).borrow_mut().contents(self, Context::ANY, load.id(0), Path::default(), load);
        match key.origin {
            Origin::Definition(offset) if self.is_variable(key.id) && self.flow_gave_up_at().is_none() => Some(offset),
            _ => None,
        }
    }
}

impl Graph {
    /// A part of what `user` reads through `pointer`.
    pub(super) fn load(
        &mut self,
        model: &Model<'_>,
        context: Context,
        pointer: Id,
        part: &[u32],
        user: Inst<'_>,
    ) -> Expansion {
        let (resource, storage) = (Key::value(context, pointer, &[]), model.type_of(pointer).storage());
        if storage == Some(StorageClass::UniformConstant) {
            return same_as(resource);
        }
        let Address { root, path, dynamic } = Address::of(model, &self.allowance, pointer);
        let path = Path::join(path.steps(), part);
        let indexes = dynamic.iter().map(|index| Key::value(context, *index, &[]));
        let contents = match storage {
            Some(StorageClass::Input) if model.is_variable(root) && path.constant_prefix() == path.steps() => {
                Key { context: Context::ANY, id: root, path, origin: Origin::Input }
            }
            Some(StorageClass::Function | StorageClass::Private) => self.contents(model, context, root, path, user),
            Some(StorageClass::Output) if owns_outputs(model.stages_at(user)) => {
                self.contents(model, context, root, path, user)
            }
            _ if storage.is_some_and(is_shared) => return made_of(Kind::Fetched, indexes.chain([resource])),
            _ => return made_of(Kind::Fetched, indexes.chain([Key::opaque()])),
        };
        made_of(if dynamic.is_empty() { Kind::Choice } else { Kind::Element }, [contents].into_iter().chain(indexes))
    }

    /// What a part of `root` holds just before `user`. It is opaque unless only the invocation itself changes `root`.
    pub(super) fn contents(
        &mut self,
        model: &Model<'_>,
        context: Context,
        root: Id,
        path: Path,
        user: Inst<'_>,
    ) -> Key {
        let is_own = matches!(
            (model.op_of(root), model.type_of(root).storage()),
            (Op::Variable | Op::FunctionParameter, Some(StorageClass::Function))
                | (Op::Variable, Some(StorageClass::Private | StorageClass::Output))
        );
        if !is_own || Writes::of(model).escapes(model, root) {
            return Key::opaque();
        }
        let found = self.definitions.reaching(model, &self.allowance, root, &path, user);
        found.map_or_else(Key::opaque, |offset| Key { context, id: root, path, origin: Origin::Definition(offset) })
    }

    /// What the part of a variable that `key` names holds after `definition`.
    pub(super) fn definition(&mut self, model: &Model<'_>, key: &Key, definition: Inst<'_>) -> Expansion {
        let before =
            |graph: &mut Self, context, user: Inst<'_>| graph.contents(model, context, key.id, key.path.clone(), user);
        match definition.op {
            Op::Function => self.at_entry(model, key, definition),
            Op::Label => {
                let block = model.block_at(definition);
                let arrive = |source: &u32| (*source, before(self, key.context, model.terminator(*source)));
                let arrivals = model.cfg.predecessors.edges(block).iter().map(arrive).collect();
                self.phi(model, key.context, block, arrivals)
            }
            // Only the outputs of that stream are lost.
            Op::EmitStreamVertex if Writes::of(model).has_streams => leaf(Kind::Opaque),
            Op::EmitVertex | Op::EmitStreamVertex => leaf(Kind::Undefined),
            Op::FunctionCall if model.is(key.id, IdFlags::GLOBAL_VARIABLE) => {
                (Kind::Choice, self.at_returns(model, key.context, definition, before))
            }
            _ => self.after_write(model, key, definition),
        }
    }

    fn at_entry(&mut self, model: &Model<'_>, key: &Key, start: Inst<'_>) -> Expansion {
        let initial = Key { context: Context::ANY, origin: Origin::Initial, ..key.clone() };
        match (model.variable_storage(key.id), model.function_at(start)) {
            (Some(StorageClass::Private | StorageClass::Output), Some(function)) => {
                self.at_callers(model, key.context, function, initial, |graph, outer, call| {
                    graph.contents(model, outer, key.id, key.path.clone(), call)
                })
            }
            (Some(_), _) => same_as(initial),
            (None, _) => {
                let Some((function, arg)) = self.parameter(model, model.def(key.id)) else { return leaf(Kind::Opaque) };
                self.at_callers(model, key.context, function, Key::opaque(), |graph, outer, call| {
                    let Address { root, path, .. } = Address::of(model, &graph.allowance, call.id(arg));
                    graph.contents(model, outer, root, Path::join(path.steps(), key.path.steps()), call)
                })
            }
        }
    }

    fn after_write(&mut self, model: &Model<'_>, key: &Key, write: Inst<'_>) -> Expansion {
        let (writes, context) = (Writes::of(model), key.context);
        let targets = if write.op == Op::FunctionCall { 1..write.arg_count() } else { 0..1 };
        self.allowance.spend(targets.len() / 4);
        let (mut options, mut may_keep) = (Inputs::new(), true);
        for arg in targets.filter(|arg| writes.root_of(model, write.id(*arg)) == key.id) {
            let target = Address::of(model, &self.allowance, write.id(arg));
            let part = match overlap(target.path.steps(), key.path.steps()) {
                Overlap::None => continue,
                Overlap::Partial => return leaf(Kind::Opaque),
                // Two arguments of a call that name the same memory.
                _ if !options.is_empty() => return leaf(Kind::Opaque),
                Overlap::May(part) => part,
                Overlap::Must(part) => {
                    may_keep = false;
                    part
                }
            };
            match write.op {
                Op::Store => options.push(Key::value(context, write.id(1), part)),
                Op::CopyMemory => match self.load(model, context, write.id(1), part, write) {
                    (Kind::Choice, copied) => options = copied,
                    (Kind::Element, copied) if may_keep => options.extend(copied.into_iter().take(1)),
                    _ if may_keep => options.push(Key::opaque()),
                    copied => return copied,
                },
                _ => {
                    let callee = model.function(write.id(0));
                    let parameter =
                        callee.and_then(|callee| self.parameter_for(model, callee, arg)).unwrap_or_default();
                    options = self.at_returns(model, context, write, |graph, inner, end| {
                        graph.contents(model, inner, parameter, Path::of(part), end)
                    });
                }
            }
        }
        options.extend(may_keep.then(|| self.contents(model, context, key.id, key.path.clone(), write)));
        (Kind::Choice, options)
    }
}

/// Whether no other invocation can write to the outputs of one.
pub(super) fn owns_outputs(stages: ExecutionModels) -> bool {
    !stages.intersects(ExecutionModels::TESS_CONTROL | ExecutionModels::TASK | ExecutionModels::MESH)
}

/// Whether invocations that read the same address there read the same memory.
fn is_shared(storage: StorageClass) -> bool {
    use StorageClass as S;
    matches!(
        storage,
        S::Uniform
            | S::StorageBuffer
            | S::PhysicalStorageBuffer
            | S::PushConstant
            | S::Workgroup
            | S::CrossWorkgroup
            | S::TaskPayloadWorkgroupEXT
    )
}
