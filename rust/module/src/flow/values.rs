//! What a part of a value is made from.

use spvcheck_grammar::{Class, ExtSet, Op, StorageClass};

use super::contexts::{Context, Frame};
use super::graph::{Expansion, Graph, Inputs, Key, Kind, leaf, made_of, same_as};
use super::path::{Overlap, Path, overlap};
use crate::resources::ImageType;
use crate::{BlockIndex, Contains, Id, IdFlags, Inst, Model, Ty, images};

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
#[inline]
pub fn literal(model: &Model<'_>, id: Id) -> Option<u64> {
    let bits = |inst: Inst<'_>| u64::from(inst.arg(0)) | u64::from(inst.arg(1)) << 32;
    match model.op_of(id) {
        Op::Constant => model.constant(id).or_else(|| Some(bits(model.def(id)))),
        Op::ConstantNull | Op::ConstantFalse => Some(0),
        Op::ConstantTrue => Some(1),
        _ => None,
    }
}

impl Graph {
    /// A pointer or handle stands for the resource that it leads to, wherever in it.
    pub(super) fn value(&mut self, model: &Model<'_>, context: Context, id: Id, path: &[u32]) -> Expansion {
        if let Some(bits) = literal(model, id) {
            return leaf(Kind::Constant(bits));
        }
        let inst = model.def(id);
        let part = |arg: usize, path: &[u32]| Key::value(context, inst.id(arg), path);
        let lane = |index: Id| model.constant(index).and_then(|lane| lane.try_into().ok()).unwrap_or(Path::DYNAMIC);
        match inst.op {
            Op::Undef => leaf(Kind::Undefined),
            _ if path == [Path::DYNAMIC] && model.type_of(id).is_vector() && model.type_of(id).lanes() != 0 => {
                made_of(Kind::Choice, components(model, context, id))
            }
            Op::Variable | Op::UntypedVariableKHR => leaf(Kind::Variable),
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
            Op::SampledImage => made_of(Kind::Choice, [part(0, path), part(1, path)]),
            Op::ConstantComposite | Op::SpecConstantComposite | Op::CompositeConstruct => {
                self.constituent(model, context, inst, path)
            }
            Op::ConstantCompositeReplicateEXT
            | Op::SpecConstantCompositeReplicateEXT
            | Op::CompositeConstructReplicateEXT => same_as(part(0, path.get(1..).unwrap_or_default())),
            Op::CompositeExtract => {
                same_as(part(0, Path::join(inst.args().get(1..).unwrap_or_default(), path).steps()))
            }
            Op::CompositeInsert => {
                insertion(context, inst.id(1), inst.id(0), inst.args().get(2..).unwrap_or_default(), path)
            }
            Op::VectorInsertDynamic => insertion(context, inst.id(0), inst.id(1), &[lane(inst.id(2))], path),
            Op::VectorExtractDynamic => match lane(inst.id(1)) {
                Path::DYNAMIC => made_of(Kind::Element, [part(0, &[Path::DYNAMIC]), part(1, &[])]),
                lane => same_as(part(0, &[lane])),
            },
            Op::VectorShuffle => {
                let (chosen, split) = (
                    path.first().and_then(|lane| inst.optional_arg(2 + *lane as usize)),
                    model.arg_type(inst, 0).lanes(),
                );
                match chosen.filter(|lane| *lane != u32::MAX && split != 0) {
                    Some(lane) if lane < split => same_as(part(0, &[lane])),
                    Some(lane) => same_as(part(1, &[lane - split])),
                    None => leaf(Kind::Opaque),
                }
            }
            Op::Select => {
                let condition = part(0, if model.arg_type(inst, 0).is_vector() { path } else { &[] });
                made_of(Kind::Select, [condition, part(1, path), part(2, path)])
            }
            Op::Phi => {
                let pairs = inst.args().chunks_exact(2).map(|pair| (model.block_of(Id(pair[1])), Id(pair[0])));
                let arrivals = pairs.map(|(block, id)| (block, Key::value(context, id, path))).collect();
                self.phi(model, context, model.block_of(id), arrivals)
            }
            Op::Load => self.load(model, context, inst.id(0), path, inst),
            Op::FunctionCall => (
                Kind::Choice,
                self.at_returns(model, context, inst, |_, inner, end| Key::value(inner, end.id(0), path)),
            ),
            Op::FunctionParameter => match self.parameter(model, inst) {
                Some((function, arg)) => self.at_callers(model, context, function, Key::opaque(), |_, outer, call| {
                    Key::value(outer, call.id(arg), path)
                }),
                None => leaf(Kind::Opaque),
            },
            Op::GroupNonUniformElect | Op::GroupNonUniformAllEqual | Op::SubgroupAllEqualKHR => {
                leaf(Kind::CrossComponent)
            }
            _ => operation(model, context, inst, path),
        }
    }

    fn constituent(&self, model: &Model<'_>, context: Context, inst: Inst<'_>, path: &[u32]) -> Expansion {
        let Some((&(mut index), rest)) = path.split_first() else { return leaf(Kind::Opaque) };
        if !model.result_type(inst).is_vector() {
            return match index {
                Path::DYNAMIC => made_of(Kind::Choice, inst.ids_from(0).map(|(_, id)| Key::value(context, id, rest))),
                _ => same_as(Key::value(context, inst.id(index as usize), rest)),
            };
        }
        for (_, id) in inst.ids_from(0) {
            self.allowance.spend(1);
            let ty = model.type_of(id);
            if index < ty.lanes() || ty.lanes() == 0 {
                return same_as(Key::value(context, id, &[index][..ty.is_vector().into()]));
            }
            index -= ty.lanes();
        }
        leaf(Kind::Opaque)
    }

    /// What `block` gets, given what arrives from each of its predecessors.
    pub(super) fn phi(
        &mut self,
        model: &Model<'_>,
        context: Context,
        block: BlockIndex,
        mut arrivals: Vec<(BlockIndex, Key)>,
    ) -> Expansion {
        let dominators = &model.cfg.dominators;
        self.allowance.spend(arrivals.len());
        arrivals.retain(|(source, _)| dominators.reaches(*source));
        let is_back_edge = |(source, _): &(BlockIndex, Key)| dominators.dominates(block, *source);
        if !arrivals.iter().any(is_back_edge) {
            arrivals.sort_by_key(|(source, _)| *source);
            return selection(model, context, block, arrivals);
        }
        let earlier = match self.contexts.frame(context) {
            Some(Frame::Iteration { header, is_second }) if header == block => {
                arrivals.retain(|arrival| is_back_edge(arrival) == is_second);
                if is_second {
                    self.contexts.within(Frame::Iteration { header, is_second: false })
                } else {
                    Context::ANY
                }
            }
            // An outer loop leads back to this one's last iteration.
            Some(Frame::Iteration { .. }) => Context::ANY,
            _ => context,
        };
        made_of(Kind::Choice, arrivals.into_iter().map(|(_, key)| Key { context: earlier, ..key }))
    }
}

/// A part of `composite` once `object` has been put at `place` in it.
fn insertion(context: Context, composite: Id, object: Id, place: &[u32], path: &[u32]) -> Expansion {
    let kept = Key::value(context, composite, path);
    match overlap(place, path) {
        Overlap::None => same_as(kept),
        Overlap::Must(rest) => same_as(Key::value(context, object, rest)),
        Overlap::May(rest) => made_of(Kind::Choice, [Key::value(context, object, rest), kept]),
        Overlap::Partial => leaf(Kind::Opaque),
    }
}

fn chain(model: &Model<'_>, context: Context, inst: Inst<'_>, base: usize, start: Ty<'_>) -> Expansion {
    let picks = model.arg_type(inst, base).storage().is_some_and(|storage| is_descriptor_array(storage, start));
    match inst.optional_arg(base + 1).filter(|_| picks) {
        Some(index) => {
            made_of(Kind::Descriptor, [Id(index), inst.id(base)].into_iter().map(|id| Key::value(context, id, &[])))
        }
        None => same_as(Key::value(context, inst.id(base), &[])),
    }
}

fn operation(model: &Model<'_>, context: Context, inst: Inst<'_>, path: &[u32]) -> Expansion {
    let operands = |kind, count| {
        let ids = inst.ids_from(0).take(count).map(|(_, id)| id).filter(|id| model.is(*id, IdFlags::VALUE));
        let numbers = ids.filter(|id| model.type_of(*id).is_vector() || model.type_of(*id).is_scalar());
        made_of(kind, numbers.flat_map(|id| components(model, context, id)))
    };
    let is_pure = match inst.op.class() {
        Some(Class::Arithmetic | Class::Bit | Class::Conversion | Class::RelationalandLogical) => true,
        Some(Class::Image) => return texel(model, context, inst).unwrap_or_else(|| operands(Kind::Fetched, 2)),
        _ => matches!(model.ext_inst_of(inst.result()), Some((ExtSet::Glsl, _))),
    };
    match () {
        () if !is_pure => leaf(Kind::Opaque),
        () if (0..2).any(|arg| model.arg_type(inst, arg).is_matrix()) => {
            of_matrices(model, context, inst, path).unwrap_or_else(|| operands(Kind::CrossComponent, 4))
        }
        () if is_componentwise(model, inst) => {
            let part = |(_, id)| Key::value(context, id, if model.type_of(id).is_vector() { path } else { &[] });
            (Kind::Operation, inst.ids_from(0).take(4).map(part).collect())
        }
        () => operands(Kind::CrossComponent, 4),
    }
}

/// What an image access reads follows from the components of its coordinate that count, and from the later operands.
fn texel(model: &Model<'_>, context: Context, inst: Inst<'_>) -> Option<Expansion> {
    let (access, image) = (images::Operation::of(inst.op)?, ImageType::of(model.arg_type(inst, 0))?);
    let coordinate = components(model, context, inst.id(1)).take(image.coordinate_size(access) as usize);
    let later = inst.ids_from(2).take(8).filter(|(arg, id)| *arg != access.mask_arg() && !model.is_constant(*id));
    let numbers = later.map(|(_, id)| id).filter(|id| model.type_of(*id).is_vector() || model.type_of(*id).is_scalar());
    Some(made_of(Kind::Fetched, coordinate.chain(numbers.flat_map(|id| components(model, context, id)))))
}

/// A scalar of a product comes from one row and one column.
fn of_matrices(model: &Model<'_>, context: Context, inst: Inst<'_>, path: &[u32]) -> Option<Expansion> {
    let part = |arg: usize, path: &[u32]| Key::value(context, inst.id(arg), path);
    let terms = 0..model.arg_type(inst, 0).lanes().min(4);
    let inputs = match (inst.op, path) {
        (Op::Transpose, &[column, row]) => return Some(same_as(part(0, &[row, column]))),
        (Op::MatrixTimesScalar, [_, _]) => Inputs::from_iter([part(0, path), part(1, &[])]),
        (Op::MatrixTimesVector, &[row]) => terms.flat_map(|it| [part(0, &[it, row]), part(1, &[it])]).collect(),
        (Op::VectorTimesMatrix, &[column]) => terms.flat_map(|it| [part(0, &[it]), part(1, &[column, it])]).collect(),
        (Op::MatrixTimesMatrix, &[column, row]) => {
            terms.flat_map(|it| [part(0, &[it, row]), part(1, &[column, it])]).collect()
        }
        _ => return None,
    };
    Some((Kind::CrossComponent, inputs))
}

fn components(model: &Model<'_>, context: Context, id: Id) -> impl Iterator<Item = Key> {
    model.components(model.type_of(id)).map(move |path| Key::value(context, id, path.steps()))
}

/// A phi outside a loop's header, with the condition of the branch that chooses among `arrivals`, if one does.
fn selection(model: &Model<'_>, context: Context, block: BlockIndex, arrivals: Vec<(BlockIndex, Key)>) -> Expansion {
    let dominators = &model.cfg.dominators;
    let (sources, mut inputs): (Vec<_>, Inputs) = arrivals.into_iter().unzip();
    let header = dominators.parent(block);
    let branch = model.terminator(header);
    let side_of = |source: BlockIndex| {
        (1..=2).find(|arg| match model.block_of(branch.id(*arg)) {
            target if target == block => source == header,
            target => model.cfg.predecessors.edges(target).len() == 1 && dominators.dominates(target, source),
        })
    };
    let kind = match (branch.op, &sources[..]) {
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

/// Whether each component of the result depends on that component of the operands alone.
fn is_componentwise(model: &Model<'_>, inst: Inst<'_>) -> bool {
    let (result, first) = (model.result_type(inst), model.arg_type(inst, 0));
    match inst.op {
        Op::ExtInst => crate::constants::Operation::of(model, inst).is_some(),
        Op::VectorTimesMatrix => false,
        _ => [result, first].iter().all(|ty| ty.is_scalar() || ty.is_vector()) && result.lanes() == first.lanes(),
    }
}
