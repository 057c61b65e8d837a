//! Constants of tensor type, which are listed one outermost slice at a time.

use foldhash::HashSet;

use crate::prelude::*;

rules! {
    error SHAPELESS = "constant/tensor-without-shape", "SPV_ARM_tensors", "A tensor constant's type has a shape.";
    error SLICES = "constant/tensor-constituents", "SPV_ARM_tensors",
        "A tensor constant has a constituent for each index of its outermost dimension: an element at rank 1, and \
         otherwise a tensor of the remaining dimensions.";
}

pub(super) static TOPIC: Topic = Topic::of(RULES);

pub(super) fn has_shape(tensor: Ty) -> bool {
    tensor.def().arg_count() > 2
}

fn rank(cx: &Cx, tensor: Ty) -> Option<u64> {
    cx.constant(tensor.def().id(1))
}

fn dimension(cx: &Cx, tensor: Ty, index: u64) -> Option<u64> {
    let shape = cx.def(tensor.def().id(2));
    match shape.op {
        Op::ConstantComposite => cx.constant(shape.id(index as usize)),
        Op::ConstantCompositeReplicateEXT => cx.constant(shape.id(0)),
        _ => None,
    }
}

pub(super) fn check_tensor_constituents(cx: &Cx, inst: Inst) {
    let (tensor, given) = (cx.result_type(inst), inst.arg_count());
    if !has_shape(tensor) {
        report!(cx, SHAPELESS, inst, "{inst} cannot make {tensor}, which has no shape").result_type().poisons();
        return;
    }
    if let Some(size) = dimension(cx, tensor, 0).filter(|size| *size != given as u64) {
        report!(
            cx,
            SLICES,
            inst,
            "the outermost dimension of {tensor} is {size}, but {inst} has {}",
            Count(given, "constituent")
        );
    }
    let Some(rank) = rank(cx, tensor) else { return };
    let mut seen = HashSet::default();
    for (index, id) in inst.ids_from(0).filter(|(_, id)| seen.insert(cx.type_of(*id).id())) {
        let found = cx.type_of(id);
        if let Some(wanted) = unmet_demand(cx, tensor, rank, found) {
            report!(cx, SLICES, inst, "constituent {index} of {inst} must be {wanted}, but {id} is {found}")
                .arg(index)
                .related(found, "its type is declared here");
            return;
        }
    }
}

/// What a slice of `tensor` is and `slice` is not.
fn unmet_demand(cx: &Cx, tensor: Ty, tensor_rank: u64, slice: Ty) -> Option<String> {
    let element = tensor.inner();
    if tensor_rank <= 1 {
        return (slice != element).then(|| element.to_string());
    }
    let slice_rank = tensor_rank - 1;
    if !slice.has(Traits::TENSOR) || slice.inner() != element || rank(cx, slice).is_some_and(|rank| rank != slice_rank)
    {
        return Some(format!("a tensor of {element} with rank {slice_rank}"));
    }
    // Past the longer list of dimensions, they are either replicated or unknown.
    let listed = |ty: Ty| cx.def(ty.def().id(2)).arg_count() as u64;
    let compared = 0..slice_rank.min(listed(tensor).max(listed(slice)));
    compared.take_while(|_| cx.afford(1, tensor)).find_map(|index| {
        let wanted = dimension(cx, tensor, index + 1)?;
        (dimension(cx, slice, index)? != wanted).then(|| format!("a tensor whose dimension {index} is {wanted}"))
    })
}
