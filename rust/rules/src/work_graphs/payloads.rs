//! The payloads of work graph nodes (SPV_AMDX_shader_enqueue).

use Decoration as D;
use spvcheck_engine::operands::uniformity::{expect_agreed, expect_together};
use spvcheck_module::uniformity::Group;

use crate::prelude::*;

rules! {
    error TYPE = "work-graph/operand-type", "SPV_AMDX_shader_enqueue",
        "Payloads are allocated, enqueued and measured through a NodePayloadAMDX pointer to a payload array, with Invocation \
         or Workgroup visibility. A length is a 32-bit unsigned integer, and a test gives a Boolean.";
    error DECORATION = "work-graph/payload-decoration", "SPV_AMDX_shader_enqueue",
        "A payload array type has NodeMaxPayloadsAMDX and, if it is allocated and not sparse, PayloadNodeArraySizeAMDX. A \
         node is named by a string constant, and limits are shared with another payload array that has its own.",
        lenient [Leniency::on(Evidence::KHRONOS_TESTS, &[Op::TypeNodePayloadArrayAMDX])];
    error FINISH = "work-graph/finish-writing", "SPV_AMDX_shader_enqueue",
        "OpFinishWritingNodePayloadAMDX takes a payload variable whose struct is TrackFinishWritingAMDX, in a node that does \
         not coalesce.";
    error DIVERGENT = "work-graph/divergent", "SPV_AMDX_shader_enqueue",
        "The whole workgroup allocates and enqueues payloads together, and agrees on the count and node of those that it \
         shares. Reported where it certainly does not.";
}

const PAYLOADS: Pattern = declared_by(Op::TypeNodePayloadArrayAMDX).pointer();

pub(super) static TOPIC: Topic = Topic {
    signatures: &[Signatures {
        result: &TYPE,
        operand: &TYPE,
        table: &[
            (&[Op::AllocateNodePayloadsAMDX], sig(PAYLOADS, &[INT32])),
            (&[Op::EnqueueNodePayloadsAMDX], sig(ANY, &[PAYLOADS])),
            (&[Op::NodePayloadArrayLengthAMDX], sig(UINT32, &[PAYLOADS])),
            (&[Op::IsNodePayloadValidAMDX, Op::FinishWritingNodePayloadAMDX], sig(BOOL, &[])),
        ],
    }],
    handlers: &[
        (&[Op::TypeNodePayloadArrayAMDX], check_array),
        (&[Op::AllocateNodePayloadsAMDX], check_allocation),
        (&[Op::AllocateNodePayloadsAMDX, Op::EnqueueNodePayloadsAMDX], check_agreement),
        (&[Op::FinishWritingNodePayloadAMDX], check_finish),
        (&[Op::IsNodePayloadValidAMDX], check_node_index),
    ],
    module: &[check_shared_inputs],
    capabilities: &[Capability::ShaderEnqueueAMDX],
    ..Topic::of(RULES)
};

fn check_name(cx: &Cx<'_>, place: impl Into<Place>, name: Id) {
    if !matches!(cx.op_of(name), Op::ConstantStringAMDX | Op::SpecConstantStringAMDX) {
        report!(cx, DECORATION, place, "a node's name is a string constant, but {name} comes from {}", cx.op_of(name))
            .arg(0);
    }
}

fn check_shared_inputs(cx: &Cx<'_>) {
    for mode in cx.entry_points().filter_map(|entry| entry.mode(ExecutionMode::SharesInputWithAMDX)) {
        check_name(cx, mode, Id(mode.parameter(0)));
    }
}

fn check_array(cx: &Cx<'_>, inst: Inst<'_>) {
    let (id, decorations) = (inst.result(), cx.decorations(inst.result()));
    if !decorations.has(D::NodeMaxPayloadsAMDX) {
        report!(cx, DECORATION, inst, "the payload array {id} needs the NodeMaxPayloadsAMDX decoration");
    }
    if let Some(name) = decorations.get(D::PayloadNodeNameAMDX) {
        check_name(cx, name, Id(name.value()));
    }
    if let Some(sharing) = decorations.get(D::NodeSharesPayloadLimitsWithAMDX)
        && let other = Id(sharing.value())
        && (cx.op_of(other) != inst.op || cx.decorations(other).has(sharing.kind))
    {
        report!(
            cx,
            DECORATION,
            sharing,
            "{id} can share only the limits of a payload array that has its own, which {other} is not"
        )
        .arg(0);
    }
}

fn check_allocation(cx: &Cx<'_>, inst: Inst<'_>) {
    let result = cx.result_type(inst);
    if result.storage() != Some(StorageClass::NodePayloadAMDX) {
        report!(cx, TYPE, inst, "{inst} gives a NodePayloadAMDX pointer, not {result}").result_type();
    } else if !result.pointee().decorations().has_any(&[D::PayloadNodeSparseArrayAMDX, D::PayloadNodeArraySizeAMDX]) {
        let id = result.pointee().id();
        report!(cx, DECORATION, inst, "{id} is allocated and not sparse, so it needs PayloadNodeArraySizeAMDX")
            .declaration(cx, id);
    }
    let scope = cx.constant(inst.id(0)).map(|scope| Scope(scope as u32));
    if let Some(scope) = scope.filter(|scope| !matches!(*scope, Scope::Invocation | Scope::Workgroup)) {
        report!(cx, TYPE, inst, "payloads are visible to an Invocation or a Workgroup, not {scope}").arg(0);
    }
}

fn check_agreement(cx: &Cx<'_>, inst: Inst<'_>) {
    expect_together(cx, inst, Group::All, "of the workgroup", &DIVERGENT, 0);
    if inst.op == Op::AllocateNodePayloadsAMDX && cx.constant(inst.id(0)) == Some(Scope::Workgroup.0.into()) {
        inst.ids_from(1).for_each(|(arg, id)| expect_agreed(cx, inst, arg, id, Group::All, &DIVERGENT));
    }
}

fn check_node_index(cx: &Cx<'_>, inst: Inst<'_>) {
    let id = inst.id(0);
    let size = cx.decorations(id).value(D::PayloadNodeArraySizeAMDX).and_then(|size| cx.constant(Id(size)));
    if cx.op_of(id) != Op::TypeNodePayloadArrayAMDX {
        report!(cx, TYPE, inst, "{inst} takes a payload array type, but {id} comes from {}", cx.op_of(id)).arg(0);
    } else if let Some((index, size)) = cx.constant(inst.id(1)).zip(size).filter(|(index, size)| index >= size) {
        report!(cx, TYPE, inst, "the node array of {id} has {}, so there is no node {index}", Count(size, "node"))
            .arg(1);
    }
}

fn check_finish(cx: &Cx<'_>, inst: Inst<'_>) {
    static COALESCES: EntryFilter = EntryFilter(|_, entry| entry.has_mode(ExecutionMode::CoalescingAMDX));
    let (id, held) = (inst.id(0), cx.arg_type(inst, 0).pointee());
    let payload = if held.op() == Op::TypeNodePayloadArrayAMDX { held.inner() } else { held };
    if cx.variable_storage(id) != Some(StorageClass::NodePayloadAMDX) {
        report!(cx, FINISH, inst, "{inst} takes a NodePayloadAMDX variable, which {id} is not").arg(0);
    } else if !payload.decorations().has(D::TrackFinishWritingAMDX) {
        report!(cx, FINISH, inst, "{inst} needs the payload {payload} to be TrackFinishWritingAMDX").arg(0);
    }
    if let Some(reached) = cx.reached_by(inst, &COALESCES) {
        report!(cx, FINISH, inst, "{reached} has CoalescingAMDX, so it cannot use {inst}").call_path(reached);
    }
}
