//! What a part of a value is made from.

use spvcheck_grammar::{Class, ExtSet, Op, StorageClass};

use super::arithmetic::is_componentwise;
use super::graph::{Context, Expansion, Graph, Inputs, Key, Kind, opaque, same_as};
use super::path::{Overlap, Path, overlap};
use crate::{BlockIndex, Contains, Function, Id, IdFlags, Inst, Model, Ty};

/// Whether a pointer into `storage` that points to `ty` points to an array of descriptors.
#[inline]
pub fn is_descriptor_array(storage: StorageClass, ty: Ty<'_>) -> bool {
    ty.is_array()
        && match storage {
            StorageClass::UniformConstant => ty.contains(Contains::HANDLE | Contains::OTHER_OPAQUE | Contains::TENSOR),
            StorageClass::Uniform | StorageClass::StorageBuffer => ty.without_arrays().is_block(),
            _ => false,
        }
}

/// The bits of a constant that is spelled out. Every part of a null composite is 0 too.
pub(super) fn literal(model: &Model<'_>, id: Id) -> Option<u64> {
    let inst = model.def(id);
    match inst.op {
        Op::Constant => model.constant(id).or(Some(u64::from(inst.arg(0)) | u64::from(inst.arg(1)) << 32)),
        Op::ConstantNull | Op::ConstantFalse => Some(0),
        Op::ConstantTrue => Some(1),
        _ => None,
    }
}

impl Graph {
    /// A pointer or handle stands for the resource that it leads to, wherever in it.
    pub(super) fn value(&mut self, model: &Model<'_>, context: Context, id: Id, path: &[u32]) -> Expansion {
        if let Some(bits) = literal(model, id) {
            return (Kind::Constant(bits), Inputs::new());
        }
        let inst = model.def(id);
        let part = |arg: usize, path: &[u32]| Key::value(context, inst.id(arg), path);
        match inst.op {
            Op::Variable | Op::UntypedVariableKHR => (Kind::Variable, Inputs::new()),
            Op::CopyObject | Op::CopyLogical | Op::ExpectKHR => same_as(part(0, path)),
            // A sampled image counts as a pair, of which part 0 is the image.
            Op::Image => same_as(part(0, &[0])),
            Op::SampledImage if path == [0] => same_as(part(0, &[])),
            Op::PtrAccessChain | Op::InBoundsPtrAccessChain | Op::RawAccessChainNV | Op::ImageTexelPointer => {
                same_as(part(0, path))
            }
            Op::UntypedPtrAccessChainKHR | Op::UntypedInBoundsPtrAccessChainKHR | Op::UntypedImageTexelPointerEXT => {
                same_as(part(1, path))
            }
            Op::Bitcast if model.result_type(inst).is_pointer() && model.arg_type(inst, 0).is_pointer() => {
                same_as(part(0, path))
            }
            Op::AccessChain | Op::InBoundsAccessChain => {
                chain(model, context, inst, 0, model.arg_type(inst, 0).pointee())
            }
            Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR => {
                chain(model, context, inst, 1, model.ty(inst.id(0)))
            }
            Op::SampledImage => (Kind::Choice, Inputs::from_slice(&[part(0, path), part(1, path)])),
            Op::ConstantComposite | Op::SpecConstantComposite | Op::CompositeConstruct => {
                self.constituent(model, context, inst, path)
            }
            Op::ConstantCompositeReplicateEXT
            | Op::SpecConstantCompositeReplicateEXT
            | Op::CompositeConstructReplicateEXT => same_as(part(0, path.get(1..).unwrap_or_default())),
            Op::CompositeExtract => Path::join(inst.args().get(1..).unwrap_or_default(), path)
                .map_or_else(opaque, |path| same_as(part(0, path.steps()))),
            Op::CompositeInsert => match overlap(inst.args().get(2..).unwrap_or_default(), path) {
                Overlap::None => same_as(part(1, path)),
                Overlap::Within(rest) => same_as(part(0, rest)),
                Overlap::Unknown => opaque(),
            },
            Op::VectorShuffle => {
                let (chosen, split) = (
                    path.first().and_then(|lane| inst.optional_arg(2 + *lane as usize)),
                    model.arg_type(inst, 0).lanes(),
                );
                match chosen.filter(|lane| *lane != u32::MAX && split != 0) {
                    Some(lane) if lane < split => same_as(part(0, &[lane])),
                    Some(lane) => same_as(part(1, &[lane - split])),
                    None => opaque(),
                }
            }
            Op::VectorExtractDynamic => match model.constant(inst.id(1)).and_then(|lane| lane.try_into().ok()) {
                Some(lane) => same_as(part(0, &[lane])),
                None => (Kind::Fetched, components(model, context, inst, 2)),
            },
            Op::Select => {
                let condition = part(0, if model.arg_type(inst, 0).is_vector() { path } else { &[] });
                (Kind::Select, Inputs::from_slice(&[condition, part(1, path), part(2, path)]))
            }
            Op::Phi => {
                self.spend(inst.arg_count());
                let pairs = inst.args().chunks_exact(2).map(|pair| (model.block_of(Id(pair[1])), Id(pair[0])));
                let mut arrivals: Vec<_> = pairs.map(|(block, id)| (block, Key::value(context, id, path))).collect();
                arrivals.sort_by_key(|(block, _)| *block);
                merge(model, context, model.block_of(id), arrivals.into_iter())
            }
            Op::Load => self.load(model, context, inst.id(0), path, inst.offset),
            Op::FunctionCall => self.enter(model, context, inst).map_or_else(opaque, |(inner, _, ends)| {
                (Kind::Choice, ends.iter().map(|end| Key::value(inner, end.id(0), path)).collect())
            }),
            Op::FunctionParameter => self.parameter(model, inst).map_or_else(opaque, |(function, arg)| {
                self.at_callers(model, context, function, Key::Opaque, |outer, call| {
                    Key::value(outer, call.id(arg), path)
                })
            }),
            Op::GroupNonUniformElect | Op::GroupNonUniformAllEqual | Op::SubgroupAllEqualKHR => {
                (Kind::Mixture, Inputs::new())
            }
            _ => operation(model, context, inst, path),
        }
    }

    fn constituent(&mut self, model: &Model<'_>, context: Context, inst: Inst<'_>, path: &[u32]) -> Expansion {
        let Some((&(mut index), rest)) = path.split_first() else { return opaque() };
        if !model.result_type(inst).is_vector() {
            return same_as(Key::value(context, inst.id(index as usize), rest));
        }
        for (_, id) in inst.ids_from(0) {
            self.spend(1);
            let ty = model.type_of(id);
            if index < ty.lanes() || ty.lanes() == 0 {
                return same_as(Key::value(context, id, &[index][..ty.is_vector().into()]));
            }
            index -= ty.lanes();
        }
        opaque()
    }

    /// The function of a parameter, and the argument of a call that it takes.
    pub(super) fn parameter<'m>(&mut self, model: &'m Model<'_>, inst: Inst<'_>) -> Option<(&'m Function, usize)> {
        let function = model.function_at(inst)?;
        let position = model.parameters_of(function).position(|parameter| parameter.offset == inst.offset)?;
        self.spend((inst.offset - function.words.start) as usize / 4);
        Some((function, 1 + position))
    }
}

fn chain(model: &Model<'_>, context: Context, inst: Inst<'_>, base: usize, start: Ty<'_>) -> Expansion {
    let picks = model.arg_type(inst, base).storage().is_some_and(|storage| is_descriptor_array(storage, start));
    match inst.optional_arg(base + 1).filter(|_| picks) {
        Some(index) => (
            Kind::Descriptor,
            Inputs::from_slice(&[Key::value(context, Id(index), &[]), Key::value(context, inst.id(base), &[])]),
        ),
        None => same_as(Key::value(context, inst.id(base), &[])),
    }
}

fn operation(model: &Model<'_>, context: Context, inst: Inst<'_>, path: &[u32]) -> Expansion {
    let is_pure = match inst.op.class() {
        Some(Class::Arithmetic | Class::Bit | Class::Conversion | Class::RelationalandLogical) => true,
        // The image and the coordinate.
        Some(Class::Image) => return (Kind::Fetched, components(model, context, inst, 2)),
        _ => matches!(model.ext_inst_of(inst.result()), Some((ExtSet::Glsl, _))),
    };
    match () {
        () if !is_pure => opaque(),
        () if is_componentwise(model, inst) => {
            let part = |(_, id)| Key::value(context, id, if model.type_of(id).is_vector() { path } else { &[] });
            (Kind::Operation, inst.ids_from(0).take(3).map(part).collect())
        }
        () => (Kind::Mixture, components(model, context, inst, 4)),
    }
}

/// The components of the first `count` arguments.
fn components(model: &Model<'_>, context: Context, inst: Inst<'_>, count: usize) -> Inputs {
    let mut inputs = Inputs::new();
    for (_, id) in inst.ids_from(0).take(count).filter(|(_, id)| model.is(*id, IdFlags::VALUE)) {
        let ty = model.type_of(id);
        if ty.is_vector() || ty.is_scalar() {
            inputs.extend(Path::components(ty).map(|path| Key::Value { context, id, path }));
        }
    }
    inputs
}

/// What `block` gets, given what comes from each of its predecessors, and from the branch that chooses among them.
pub(super) fn merge(
    model: &Model<'_>,
    context: Context,
    block: BlockIndex,
    arrivals: impl Iterator<Item = (BlockIndex, Key)>,
) -> Expansion {
    let dominators = &model.cfg.dominators;
    let (sources, mut inputs): (Vec<_>, Inputs) = arrivals.filter(|(source, _)| dominators.reaches(*source)).unzip();
    let (header, is_loop) =
        (dominators.parent(block), sources.iter().any(|source| dominators.dominates(block, *source)));
    let branch = model.terminator(header);
    let side_of = |source: BlockIndex| {
        (1..=2).find(|arg| match model.block_of(branch.id(*arg)) {
            target if target == block => source == header,
            target => model.cfg.predecessors.edges(target).len() == 1 && dominators.dominates(target, source),
        })
    };
    let kind = match (branch.op, &sources[..]) {
        _ if is_loop => Kind::Choice,
        (Op::BranchConditional, &[first, second]) => match side_of(first).zip(side_of(second)) {
            Some((1, 2)) => Kind::Select,
            Some((2, 1)) => {
                inputs.swap(0, 1);
                Kind::Select
            }
            _ => Kind::Choice,
        },
        (Op::Switch, [_, _, ..]) => Kind::Switch(block),
        _ => Kind::Choice,
    };
    if !matches!(kind, Kind::Choice) {
        inputs.insert(0, Key::value(context, branch.id(0), &[]));
    }
    (kind, inputs)
}
