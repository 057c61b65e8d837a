//! What can be done with floats that are not IEEE 754: bfloat16, the 8-bit formats and the microscaling formats.

use super::{blame, reject_result};
use crate::prelude::*;

rules! {
    error OPERATION = "float-encoding/no-arithmetic",
        "SPV_KHR_bfloat16; SPV_EXT_float8; SPV_EXT_ocp_microscaling_types",
        "Floats in an encoding other than IEEE 754 can be stored, moved and converted, but arithmetic, comparisons, \
         atomics and non-uniform instructions do not take them. Some dot and matrix products are the exception.";
    error UNLISTED = "float-encoding/unsupported-instruction",
        "SPV_KHR_bfloat16; SPV_EXT_float8; SPV_EXT_ocp_microscaling_types",
        "Floats in an encoding other than IEEE 754 are used only by the instructions that their extension lists.";
    error DOT = "float-encoding/bfloat16-dot-capability", "SPV_KHR_bfloat16",
        "OpDot takes bfloat16 vectors only under the BFloat16DotProductKHR capability.";
    error CONVERSION = "float-encoding/microscaling-conversion", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, the one numeric conversion of a microscaling float is OpFConvert to a float of another family.",
        vuids [12465, 12466, 12467];
    error EXTRACT = "float-encoding/bitcast-extract-type", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan, OpBitcastExtractEXT takes 4- or 6-bit floats out of integers.", vuids [12468, 12469];
}

const ENCODED: Contains = Contains::BFLOAT16.union(Contains::FLOAT8).union(Contains::SUB_BYTE_FLOAT);

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::AtomicLoad], check_atomic_load)],
    module: &[check_uses],
    types: ENCODED,
    ..Topic::of(RULES)
};

/// Whether the scalar of `ty` is in one of the formats of the OCP Microscaling specification.
pub(super) fn is_microscaling(ty: Ty) -> bool {
    ty.has(Traits::MINIFLOAT)
        && !matches!(FPEncoding(ty.scalar().def().arg(1)), FPEncoding::Float8E4M3EXT | FPEncoding::Float8E5M2EXT)
}

fn check_uses(cx: &Cx) {
    let mut last_reported = 0;
    for IdUse { id, offset } in cx.notable_uses.iter().copied() {
        let inst = cx.inst_at(offset);
        if offset != last_reported
            && cx.is(id, IdFlags::ENCODED_FLOAT)
            && !cx.is_poisoned(inst.result())
            && let Some(rule) = rule_against(cx, inst.op, cx.type_of(id))
        {
            last_reported = offset;
            reject_use(cx, inst, id, rule);
        }
    }
}

fn rule_against(cx: &Cx, op: Op, ty: Ty) -> Option<&'static Rule> {
    match op {
        Op::Select => None,
        Op::Dot if ty.has(Traits::BFLOAT) => (!cx.has(Capability::BFloat16DotProductKHR)).then_some(&DOT),
        Op::CooperativeMatrixMulAddKHR => is_microscaling(ty).then_some(&UNLISTED),
        Op::CooperativeMatrixReduceNV | Op::GroupNonUniformFMax => Some(&UNLISTED),
        _ => match op.class()? {
            Class::Arithmetic | Class::RelationalandLogical | Class::Atomic | Class::NonUniform => Some(&OPERATION),
            Class::Group | Class::Image => Some(&UNLISTED),
            _ => None,
        },
    }
}

#[cold]
fn reject_use(cx: &Cx, inst: Inst, id: Id, rule: &'static Rule) {
    let ty = cx.type_of(id);
    let finding = if std::ptr::eq(rule, &DOT) {
        report!(cx, DOT, inst, "{inst} on {ty} needs the capability BFloat16DotProductKHR")
            .help("declare `OpCapability BFloat16DotProductKHR`")
    } else {
        report!(cx, *rule, inst, "{inst} takes only IEEE 754 floats, but {id} is {ty}")
    };
    if finding.is_recorded() {
        finding.naming(cx, inst, id).related(cx.def(id), format_args!("{id} is defined here"));
    }
}

/// It has no operand for `check_uses` to find.
fn check_atomic_load(cx: &Cx, inst: Inst) {
    if cx.result_type(inst).contains(ENCODED) {
        reject_result(cx, inst, &OPERATION, "an integer or an IEEE 754 float");
    }
}

/// For a numeric conversion whose types are otherwise right.
#[inline(never)]
pub(super) fn check_vulkan_conversion(cx: &Cx, inst: Inst) {
    let (result, operand) = (cx.result_type(inst), cx.arg_type(inst, 0));
    let vuid = match (inst.op == Op::FConvert, is_microscaling(operand), is_microscaling(result)) {
        (false, true, _) | (false, _, true) => 12465,
        (true, false, true) => 12466,
        (true, true, true) => {
            report!(cx, CONVERSION, inst, "Vulkan cannot convert {operand} to another microscaling format").vuid(12467);
            12466
        }
        _ => return,
    };
    let finding = report!(cx, CONVERSION, inst, "Vulkan has no {inst} from {operand} to {result}").vuid(vuid);
    blame(cx, finding, inst, 0);
}

pub(super) fn check_vulkan_extract(cx: &Cx, inst: Inst) {
    let (result, base) = (cx.result_type(inst), cx.arg_type(inst, 0));
    if cx.is_vulkan() && !result.contains(Contains::SUB_BYTE_FLOAT) {
        report!(cx, EXTRACT, inst, "in Vulkan, {inst} must yield 4- or 6-bit floats, but its Result Type is {result}")
            .result_type()
            .vuid(12468);
    }
    if cx.is_vulkan() && base.is_float() {
        let finding = report!(cx, EXTRACT, inst, "in Vulkan, Base of {inst} must hold integers, but it is {base}");
        blame(cx, finding, inst, 0).vuid(12469);
    }
}
