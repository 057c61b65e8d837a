//! Loading and storing cooperative matrices through tensor layouts.

use TensorAddressingOperands as Bit;
use spvcheck_engine::operands::memory::{Access, check_memory_operands};

use super::callbacks::Callback;
use super::matrix::{KHR, Matrix, differing};
use super::memory::shared_pointer;
use super::tensor_layouts::{LAYOUT, VIEW, dimensions};
use crate::prelude::*;

rules! {
    error OPERAND = "cooperative-matrix/tensor-operand", "SPV_NV_cooperative_matrix2",
        "A tensor access takes a tensor layout and optionally a view. A load's Object has the type that it gives.";
    error DECODER = "cooperative-matrix/misplaced-decoder", "SPV_NV_cooperative_matrix2, SPV_NV_cooperative_matrix_decode_vector",
        "Only loads decode, and DecodeVectorFunc comes with DecodeFunc.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::CooperativeMatrixLoadTensorNV, Op::CooperativeMatrixStoreTensorNV], guarded!(access))],
    ..Topic::of(RULES)
};

const MEMORY_MASK: usize = 3;

fn access(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let is_load = inst.op == Op::CooperativeMatrixLoadTensorNV;
    let matrix = if is_load { Matrix::result(cx, inst, KHR) } else { Matrix::argument(cx, inst, 1, KHR) }?;
    shared_pointer(cx, inst, 0)?;
    if is_load {
        cx.expect(inst, 1, SAME_AS_RESULT, &OPERAND);
    }
    cx.expect(inst, 2, LAYOUT, &OPERAND);
    check_memory_operands(cx, inst, MEMORY_MASK, if is_load { Access::Read(0) } else { Access::Write(0) });
    let memory_bits = (0..u32::BITS).filter_map(|bit| Kind::MemoryAccess.enumerant(inst.arg(MEMORY_MASK) & 1 << bit));
    let mask_arg = MEMORY_MASK + 1 + memory_bits.map(|operand| operand.parameters().len()).sum::<usize>();
    let mask = Bit(inst.arg(mask_arg));
    let arg_of = |bit: Bit| mask.has(bit).then(|| mask_arg + 1 + (mask.0 & (bit.0 - 1)).count_ones() as usize);
    if let Some(arg) = arg_of(Bit::TensorView).filter(|arg| !VIEW.matches(cx.arg_type(inst, *arg))) {
        let (id, ty) = (inst.id(arg), cx.arg_type(inst, arg));
        report!(cx, OPERAND, inst, "TensorView of {inst} must be a tensor view, but {id} is {ty}").arg(arg);
    }
    let decoders = mask & (Bit::DecodeFunc | Bit::DecodeVectorFunc);
    if !is_load && decoders.0 != 0 {
        report!(cx, DECODER, inst, "{inst} cannot take {decoders}, as only loads decode").arg(mask_arg);
        return Ok(());
    }
    if decoders == Bit::DecodeVectorFunc {
        report!(cx, DECODER, inst, "DecodeVectorFunc needs DecodeFunc too").arg(mask_arg);
    }
    let component = matrix.ty.inner();
    if let Some(arg) = arg_of(Bit::DecodeFunc) {
        super::operands::check_buffer(cx, inst, 0, "what is decoded");
        let decode = decoder(cx, inst, arg, "DecodeFunc")?;
        decode.expect(decode.returns() == component, format_args!("return {component}, not {}", decode.returns()));
    }
    if let Some(arg) = arg_of(Bit::DecodeVectorFunc) {
        let decode = decoder(cx, inst, arg, "DecodeVectorFunc")?;
        let vector = decode.returns();
        let fits = vector.is_vector() && vector.inner() == component && matches!(vector.lanes(), 0 | 2 | 4 | 8);
        decode.expect(fits, format_args!("return a vector of 2, 4 or 8 {component}, not {vector}"));
    }
    Ok(())
}

/// The decoding function in argument `arg`, with its parameters checked.
fn decoder<'c>(cx: &'c Cx<'c>, inst: Inst<'c>, arg: usize, name: &'static str) -> Checked<Callback<'c>> {
    let decode = Callback::of(cx, inst, arg, name)?;
    super::callbacks::check_untangled(cx, inst, arg);
    let rank = Some(cx.arg_type(inst, 2)).filter(|ty| LAYOUT.matches(*ty)).and_then(|ty| dimensions(cx, ty));
    let is_coordinate =
        |ty: Ty<'_>| ty.has(Traits::ARRAY) && ty.inner().is_int32() && differing(ty.array_length(), rank).is_none();
    let fits = decode.parameter(0).storage() == Some(StorageClass::PhysicalStorageBuffer)
        && is_coordinate(decode.parameter(1))
        && is_coordinate(decode.parameter(2));
    decode.expect(
        fits,
        format_args!("take a PhysicalStorageBuffer pointer, then two arrays with a 32-bit integer for each of the layout's dimensions"),
    );
    Ok(decode)
}
