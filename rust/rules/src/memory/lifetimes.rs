//! `OpLifetimeStart` and `OpLifetimeStop`.

use crate::prelude::*;

rules! {
    error POINTER_TYPE = "lifetime/pointer", "SPIR-V OpLifetimeStart, OpLifetimeStop", "A lifetime marker takes a pointer into the Function storage class.";
    error SIZE = "lifetime/size", "SPIR-V OpLifetimeStart, OpLifetimeStop", "A lifetime marker's size is 0 unless the module declares Addresses.";
    pedantic TYPED_SIZE = "lifetime/size-of-typed-pointer", "SPIR-V OpLifetimeStart, OpLifetimeStop",
        "A lifetime marker has a size only for a pointer to void.",
        evidence Evidence::compiler("llvm-spirv and clang give a size with a pointer to bytes, for the local variables of optimized \
         kernels.");
}

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::LifetimeStart, Op::LifetimeStop], check_lifetime)], ..Topic::of(RULES) };

fn check_lifetime(cx: &Cx, inst: Inst) {
    let (pointer, size) = (cx.arg_type(inst, 0), inst.arg(1));
    if pointer.op() != Op::TypePointer || pointer.storage() != Some(StorageClass::Function) {
        report!(cx, POINTER_TYPE, inst, "{inst} needs a Function pointer, but {} is {pointer}", inst.id(0)).arg(0);
    }
    if size != 0 && !cx.has(Capability::Addresses) {
        report!(cx, SIZE, inst, "the size is {size}, but must be 0 without the Addresses capability").arg(1);
    } else if let pointee = pointer.pointee()
        && size != 0
        && pointee.exists()
        && !pointee.is_void()
    {
        report!(cx, TYPED_SIZE, inst, "the Size must be 0, not {size}, as {} points to {pointee}", inst.id(0)).arg(1);
    }
}
