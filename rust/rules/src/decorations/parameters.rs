//! The parameters of decorations.

use Decoration as D;

use super::target::BUFFERS;
use crate::prelude::*;

rules! {
    error PARAMETER = "decoration/parameter", "SPV_EXT_descriptor_heap", "An offset or stride given by id is a 32-bit integer, and a stride is not zero.";
    error PARAMETER_ORDER = "decoration/parameter-after-target", "SPIR-V OpDecorateId",
        "An id that is a decoration's parameter is defined before the id that is decorated.";
    error ID = "decoration/id-parameter", "SPIR-V 3.2.19, OpDecorateId",
        "AlignmentId and MaxByteOffsetId take an integer constant, UniformId a constant scope other than Invocation, and \
         CounterBuffer a buffer variable.";
    error VALUE = "decoration/extension-value", "SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_INTEL_fp_max_error",
        "An initiation interval and a maximum error are above 0.";
}

pub(super) static TOPIC: Topic = Topic {
    decorations: &[
        (&[D::AlignmentId, D::MaxByteOffsetId, D::CounterBuffer, D::UniformId], check_id),
        (&[D::InitiationIntervalALTERA, D::FPMaxErrorDecorationINTEL], check_positive),
    ],
    ..Topic::of(RULES)
};

/// For `OpDecorateId` and `OpMemberDecorateIdEXT`, whose parameters start at argument `first`.
pub(super) fn check_parameters(cx: &Cx, inst: Inst, first: usize) {
    let (target, kind, value) = (inst.id(0), Decoration(inst.arg(first - 1)), inst.id(first));
    if matches!(kind, D::OffsetIdEXT | D::ArrayStrideIdEXT) && !cx.type_of(value).is_int32() {
        report!(cx, PARAMETER, inst, "{kind} takes a 32-bit integer, but {value} is {}", cx.type_of(value))
            .arg(first)
            .declaration(cx, value);
    } else if kind == D::ArrayStrideIdEXT && cx.constant(value) == Some(0) {
        report!(cx, PARAMETER, inst, "the stride {value} is 0, but must be positive").arg(first).declaration(cx, value);
    }
    for (index, id) in inst.ids_from(first).filter(|(_, id)| cx.def(*id).offset >= cx.def(target).offset) {
        report!(cx, PARAMETER_ORDER, inst, "the parameter {id} must be defined before {target}, which it decorates")
            .arg(index)
            .declaration(cx, id)
            .declaration(cx, target);
    }
}

fn check_id(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, value) = (decorated.kind, Id(decorated.value()));
    if decorated.inst().op != Op::DecorateId {
        return;
    }
    let wanted = match kind {
        D::CounterBuffer => {
            cx.variable_storage(value).is_none_or(|it| !BUFFERS.contains(&it)).then_some("a buffer variable")
        }
        // Shaders and Vulkan have rules for every scope.
        D::UniformId if cx.constant(value) == Some(Scope::Invocation.0.into()) => {
            (!cx.is_vulkan()).then_some("a scope other than Invocation")
        }
        D::UniformId => (!cx.is_constant(value) && !cx.has(Capability::Shader)).then_some("a constant"),
        _ => (!cx.is_constant(value) || !cx.type_of(value).is_int_scalar()).then_some("an integer constant"),
    };
    if let Some(wanted) = wanted {
        report!(cx, ID, decorated, "{kind} takes {wanted}, which {value} is not").arg(0).declaration(cx, value);
    }
}

fn check_positive(cx: &Cx<'_>, decorated: Decorated<'_>) {
    let (kind, value) = (decorated.kind, decorated.value());
    let is_positive = if kind == D::FPMaxErrorDecorationINTEL { f32::from_bits(value) > 0.0 } else { value != 0 };
    if !is_positive {
        report!(cx, VALUE, decorated, "the {kind} of {} must be above 0", decorated.target).arg(0);
    }
}
