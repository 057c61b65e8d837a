//! `OpRawAccessChainNV`.

use super::chains::RESULT_KIND;
use crate::prelude::*;

rules! {
    error RESULT_TYPE = "raw-access-chain/result-type", "SPV_NV_raw_access_chains",
        "The result points into StorageBuffer, PhysicalStorageBuffer or Uniform memory, and not to an array, matrix or struct.";
    error OPERAND = "raw-access-chain/operand-type", "SPV_NV_raw_access_chains",
        "Stride is an integer OpConstant; Index and Offset are 32-bit integers.";
    error ROBUSTNESS = "raw-access-chain/robustness", "SPV_NV_raw_access_chains",
        "At most one kind of robustness is asked for, and none for PhysicalStorageBuffer. Robustness per element needs a stride above 0.";
    error BASE = "raw-access-chain/base", "SPV_NV_raw_access_chains", "The base is a pointer into the storage class of the result.";
    error USE = "raw-access-chain/use", "SPV_NV_raw_access_chains", "The result is used only by loads and stores that state their alignment.",
        lenient [UNALIGNED];
}

const UNALIGNED: Leniency = Leniency::on(Evidence::KHRONOS_TESTS, &[Op::Load, Op::Store]);

pub(super) static TOPIC: Topic = Topic { handlers: &[(&[Op::RawAccessChainNV], check_raw_chain)], ..Topic::of(RULES) };

const BUFFERS: &[StorageClass] =
    &[StorageClass::StorageBuffer, StorageClass::PhysicalStorageBuffer, StorageClass::Uniform];

fn check_raw_chain(cx: &Cx, inst: Inst) -> Checked {
    let result = cx.require_result(inst, ANY.forms(Traits::TYPED_POINTER), &RESULT_KIND)?;
    let (pointee, stride) = (result.pointee(), inst.id(1));
    if let Some(storage) = result.storage().filter(|storage| !BUFFERS.contains(storage)) {
        report!(cx, RESULT_TYPE, inst, "{inst} must point into {}, not {storage}", OneOf(BUFFERS)).result_type();
    }
    if pointee.has(Traits::ARRAY | Traits::MATRIX | Traits::STRUCT) {
        report!(cx, RESULT_TYPE, inst, "{inst} cannot point to an array, matrix or struct, but it points to {pointee}")
            .result_type();
    }
    if cx.arg_type(inst, 0).storage() != result.storage() {
        report!(
            cx,
            BASE,
            inst,
            "the base must point into the same storage class as {result}, but it is {}",
            cx.arg_type(inst, 0)
        )
        .arg(0);
    }
    if cx.op_of(stride) == Op::Constant {
        cx.expect(inst, 1, INT, &OPERAND);
    } else {
        report!(cx, OPERAND, inst, "Stride must be an OpConstant, but {stride} comes from {}", cx.op_of(stride)).arg(1);
    }
    cx.expect(inst, 2, INT32, &OPERAND);
    cx.expect(inst, 3, INT32, &OPERAND);
    check_robustness(cx, inst, result);
    check_uses(cx, inst.result());
    Ok(())
}

fn check_robustness(cx: &Cx, inst: Inst, result: Ty) {
    let asks = |bit: RawAccessChainOperands| inst.arg(4) & bit.0 != 0;
    let per_component = asks(RawAccessChainOperands::RobustnessPerComponentNV);
    let per_element = asks(RawAccessChainOperands::RobustnessPerElementNV);
    let problem = match () {
        () if per_component && per_element => {
            "robustness is either per component or per element, but both are asked for"
        }
        () if per_element && cx.constant(inst.id(1)) == Some(0) => "robustness per element needs a Stride above 0",
        () if (per_component || per_element) && result.storage() == Some(StorageClass::PhysicalStorageBuffer) => {
            "PhysicalStorageBuffer memory has no bounds, so access to it cannot be robust"
        }
        () => return,
    };
    report!(cx, ROBUSTNESS, inst, "{problem}").arg(4);
}

fn check_uses(cx: &Cx, id: Id) {
    for user in cx.users_of(id).filter(|user| cx.function_at(*user).is_some() && user.op != Op::ExtInst) {
        let mask = match user.op {
            Op::Load => user.arg(1),
            Op::Store => user.arg(2),
            _ => 0,
        };
        if mask & MemoryAccess::Aligned.0 == 0 {
            report!(
                cx,
                USE,
                user,
                "{id} comes from OpRawAccessChainNV, so only a load or store with Aligned can use it"
            )
            .related(cx.def(id), "defined here");
        }
    }
}
