//! Tensor types, and reading, writing and measuring tensors (SPV_ARM_tensors).

use std::cell::RefCell;

use TensorOperands as Bit;

use crate::prelude::*;

rules! {
    guard ELEMENT = "tensor/element-type", "SPV_ARM_tensors", "A tensor holds scalars.";
    guard RANK = "tensor/rank", "SPV_ARM_tensors", "A tensor's Rank is an integer constant above 0.";
    guard SHAPE = "tensor/shape", "SPV_ARM_tensors",
        "A tensor's Shape is a constant array with an integer above 0 for each dimension.";
    guard UNRANKED = "tensor/expected-ranked-tensor", "SPV_ARM_tensors",
        "Only a tensor whose type has a Rank is read, written or measured.";
    error VALUE = "tensor/value-type", "SPV_ARM_tensors",
        "What is read or written is one of the tensor's elements or an array of them; an out-of-bounds value is one \
         element.";
    error COORDINATES = "tensor/coordinates", "SPV_ARM_tensors",
        "Coordinates are an array with an integer for each dimension.";
    error OPERANDS = "tensor/operands", "SPV_ARM_tensors",
        "OutOfBoundsValueARM and MakeElementVisibleARM are for reads, and MakeElementAvailableARM for writes. The \
         last two \
         take a scope and need NonPrivateElementARM.";
    error FALLBACK = "tensor/out-of-bounds-value-not-constant", "SPV_ARM_tensors",
        "What a read gives outside its tensor is a constant.";
    error QUERY = "tensor/size-query", "SPV_ARM_tensors",
        "A size query gives an integer, for a constant dimension below the tensor's Rank.";
    warning IN_SHADER = "device/tensor-type", "Vulkan, Runtime SPIR-V Validation",
        "In a shader, a tensor type has a rank and no shape.", vuids [9902, 9907],
        evidence Evidence::KHRONOS_TESTS.except_on_devices();
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::TypeTensorARM], guarded!(declaration)),
        (&[Op::TensorReadARM, Op::TensorWriteARM], guarded!(access)),
        (&[Op::TensorQuerySizeARM], guarded!(size)),
    ],
    ..Topic::of(RULES)
};

pub(super) static VULKAN_TOPIC: Topic =
    Topic { applies: Settings::is_vulkan, handlers: &[(&[Op::TypeTensorARM], check_shader_type)], ..Topic::of(&[]) };

fn declaration(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let element = cx.ty(inst.id(0));
    if !element.is_scalar() {
        return report!(cx, ELEMENT, inst, "a tensor holds scalars, not {element}").arg(0).stop();
    }
    if inst.arg_count() < 2 {
        return Ok(());
    }
    cx.require(inst, 1, INT.constant(), &RANK)?;
    let rank = cx.constant(inst.id(1));
    if rank == Some(0) {
        return report!(cx, RANK, inst, "a tensor's Rank is at least 1, not 0").arg(1).stop();
    }
    if inst.arg_count() < 3 {
        return Ok(());
    }
    let (id, ty) = (inst.id(2), cx.require(inst, 2, ANY.constant(), &SHAPE)?);
    if !is_index_array(ty, rank) {
        return report!(cx, SHAPE, inst, "Shape must be an array with an integer for each dimension, but {id} is {ty}")
            .arg(2)
            .stop();
    }
    if let Some(dimension) = empty_dimension(cx, id) {
        return report!(cx, SHAPE, inst, "dimension {dimension} of the shape {id} has size 0").arg(2).stop();
    }
    Ok(())
}

/// Remembered by shape, as many types can share a long one.
#[derive(Default)]
struct EmptyDimensions(RefCell<HashMap<Id, Option<usize>>>);

fn empty_dimension(cx: &Cx<'_>, shape: Id) -> Option<usize> {
    let known = cx.memo(EmptyDimensions::default);
    let find = || cx.def(shape).ids_from(0).position(|(_, size)| cx.constant(size) == Some(0));
    *known.0.borrow_mut().entry(shape).or_insert_with(find)
}

fn is_index_array(ty: Ty<'_>, rank: Option<u64>) -> bool {
    ty.has(Traits::ARRAY)
        && ty.inner().is_int_scalar()
        && ty.array_length().zip(rank).is_none_or(|(length, rank)| length == rank)
}

/// The type of the tensor in argument 0, and its rank unless that is specialized.
fn ranked<'c>(cx: &'c Cx<'_>, inst: Inst<'_>) -> Checked<(Ty<'c>, Option<u64>)> {
    let tensor = cx.require(inst, 0, ANY.forms(Traits::TENSOR), &UNRANKED)?;
    if tensor.def().arg_count() < 2 {
        return report!(
            cx,
            UNRANKED,
            inst,
            "{inst} needs a tensor with a Rank, but the type of {} has none",
            inst.id(0)
        )
        .arg(0)
        .related(tensor, "the type is declared here")
        .stop();
    }
    Ok((tensor, cx.constant(tensor.def().id(1))))
}

fn access(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let (tensor, rank) = ranked(cx, inst)?;
    let is_read = inst.op == Op::TensorReadARM;
    let (element, value) = (tensor.inner(), if is_read { cx.result_type(inst) } else { cx.arg_type(inst, 2) });
    if value != element && !(value.has(Traits::ARRAY) && value.inner() == element) {
        report!(
            cx,
            VALUE,
            inst,
            "{inst} on a tensor of {element} moves one {element} or an array of them, not {value}"
        )
        .related(tensor, "the tensor type is declared here");
    }
    let (id, ty) = (inst.id(1), cx.arg_type(inst, 1));
    if !is_index_array(ty, rank) {
        report!(
            cx,
            COORDINATES,
            inst,
            "Coordinates must be an array with an integer for each dimension, but {id} is {ty}"
        )
        .arg(1)
        .related(tensor, "the tensor type is declared here");
    }
    operands(cx, inst, is_read, element);
    Ok(())
}

fn operands(cx: &Cx<'_>, inst: Inst<'_>, is_read: bool, element: Ty<'_>) {
    let mask_arg = if is_read { 2 } else { 3 };
    let mask = Bit(inst.arg(mask_arg));
    let misplaced = mask
        & if is_read { Bit::MakeElementAvailableARM } else { Bit::OutOfBoundsValueARM | Bit::MakeElementVisibleARM };
    let coherence = mask & (Bit::MakeElementAvailableARM | Bit::MakeElementVisibleARM);
    if misplaced.0 != 0 {
        report!(cx, OPERANDS, inst, "{inst} cannot take {misplaced}").arg(mask_arg);
    } else if coherence.0 != 0 && !mask.has(Bit::NonPrivateElementARM) {
        report!(cx, OPERANDS, inst, "{coherence} needs NonPrivateElementARM too").arg(mask_arg);
    }
    let scope = inst.id(inst.arg_count().saturating_sub(1));
    if coherence.0 != 0 && !cx.type_of(scope).is_int32() {
        report!(
            cx,
            OPERANDS,
            inst,
            "the scope of {coherence} must be a 32-bit integer, but {scope} is {}",
            cx.type_of(scope)
        )
        .arg(inst.arg_count() - 1);
    }
    let (id, ty) = (inst.id(mask_arg + 1), cx.arg_type(inst, mask_arg + 1));
    if is_read && mask.has(Bit::OutOfBoundsValueARM) && ty != element {
        report!(cx, VALUE, inst, "the out-of-bounds value must be {element}, but {id} is {ty}").arg(mask_arg + 1);
    } else if is_read && mask.has(Bit::OutOfBoundsValueARM) && !cx.is_constant(id) {
        report!(cx, FALLBACK, inst, "the out-of-bounds value must be a constant, but {id} comes from {}", cx.op_of(id))
            .arg(mask_arg + 1);
    }
}

fn size(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.expect_result(inst, INT, &QUERY);
    cx.expect(inst, 1, INT.constant(), &QUERY);
    let (tensor, rank) = ranked(cx, inst)?;
    if let Some((dimension, rank)) = cx.constant(inst.id(1)).zip(rank).filter(|(dimension, rank)| dimension >= rank) {
        report!(cx, QUERY, inst, "a tensor of rank {rank} has no dimension {dimension}")
            .arg(1)
            .related(tensor, "the tensor type is declared here");
    }
    Ok(())
}

fn check_shader_type(cx: &Cx<'_>, inst: Inst<'_>) {
    if !cx.stages.is_empty() && inst.arg_count() != 2 {
        let (fault, vuid) = if inst.arg_count() < 2 { ("has no rank", 9907) } else { ("has a shape", 9902) };
        report!(cx, IN_SHADER, inst, "{} {fault}, which only a data graph allows", cx.ty(inst.result())).vuid(vuid);
    }
}
