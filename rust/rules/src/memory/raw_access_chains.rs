//! `OpRawAccessChainNV`.

use super::access_chains::RESULT_KIND;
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
    error BLOCK = "raw-access-chain/base-not-a-block", "SPV_NV_raw_access_chains",
        "A StorageBuffer base points to a Block, and a Uniform one to a BufferBlock, or to an array of them.";
    error OFFSET = "raw-access-chain/offset", "SPV_NV_raw_access_chains",
        "A constant Index or Offset is not negative, and what is pointed to ends within a Stride other than 0.";
    error ALIGNMENT = "raw-access-chain/alignment", "SPV_NV_raw_access_chains",
        "A load or store through the result is aligned to at least the size of one component.";
}

const UNALIGNED: Leniency = Leniency::on(Evidence::KHRONOS_TESTS, &[Op::Load, Op::Store]);

pub(super) static TOPIC: Topic =
    Topic { handlers: &[(&[Op::RawAccessChainNV], guarded!(check_raw_chain))], ..Topic::of(RULES) };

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
    check_base(cx, inst);
    check_offset(cx, inst);
    check_uses(cx, inst);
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

fn check_uses(cx: &Cx, inst: Inst) {
    let (id, pointee) = (inst.result(), cx.result_type(inst).pointee());
    for user in cx.users_of(id).filter(|user| cx.function_at(*user).is_some() && user.op != Op::ExtInst) {
        let mask = 1 + usize::from(user.op == Op::Store);
        let (found, needed) = (user.arg(mask + 1), pointee.width() / 8);
        if !matches!(user.op, Op::Load | Op::Store) || !MemoryAccess(user.arg(mask)).has(MemoryAccess::Aligned) {
            report!(
                cx,
                USE,
                user,
                "{id} comes from OpRawAccessChainNV, so only a load or store with Aligned can use it"
            )
            .related(inst, "defined here");
        } else if found < needed {
            report!(
                cx,
                ALIGNMENT,
                user,
                "{pointee} needs an alignment of at least {needed}, but {user} states {found}"
            )
            .arg(mask + 1);
        }
    }
}

fn check_base(cx: &Cx<'_>, inst: Inst<'_>) {
    let (id, base) = (inst.id(0), cx.arg_type(inst, 0));
    let wanted = match base.storage() {
        Some(StorageClass::StorageBuffer) => Decoration::Block,
        Some(StorageClass::Uniform) => Decoration::BufferBlock,
        _ => return,
    };
    if !base.pointee().without_arrays().decorations().has(wanted) {
        report!(cx, BLOCK, inst, "the base of {inst} must point to a {wanted}, but {id} is {base}")
            .arg(0)
            .declaration(cx, id);
    }
}

fn check_offset(cx: &Cx<'_>, inst: Inst<'_>) {
    let negative = |arg: usize| Some((arg, cx.signed_constant(inst.id(arg)).filter(|value| *value < 0)?));
    let pointee = cx.result_type(inst).pointee();
    let size = u64::from(pointee.lanes()) * u64::from(pointee.width()) / 8;
    if let Some((arg, value)) =
        negative(2).or(negative(3)).filter(|_| cx.arg_type(inst, 0).contains(Contains::LOGICAL_POINTER))
    {
        report!(cx, OFFSET, inst, "{} of {inst} cannot be negative, but it is {value}", inst.arg_name(arg)).arg(arg);
    } else if let Some(stride @ 1..) = cx.constant(inst.id(1))
        && let offset = cx.constant(inst.id(3)).unwrap_or(0)
        && offset.saturating_add(size) > stride
    {
        let size = Count(size, "byte");
        report!(cx, OFFSET, inst, "{pointee} takes {size} from offset {offset}, which is past the Stride of {stride}")
            .arg(3);
    }
}
