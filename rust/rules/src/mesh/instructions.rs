//! The instructions of task and mesh shaders.

use crate::prelude::*;

rules! {
    error OPERAND_TYPE = "mesh/operand-type", "SPV_EXT_mesh_shader; SPV_NV_mesh_shader",
        "Counts of workgroups, vertices and primitives are 32-bit unsigned integers, as are packed indices \
        and their offset.";
    error STAGE = "mesh/stage", "SPV_EXT_mesh_shader",
        "A TaskEXT shader launches mesh workgroups, and a MeshEXT shader sizes its output.";
    error PAYLOAD = "mesh/task-payload", "SPV_EXT_mesh_shader",
        "What a task shader hands on is a variable in TaskPayloadWorkgroupEXT storage.";
    error OUTPUT_COUNT = "mesh/too-many-outputs", "SPV_EXT_mesh_shader",
        "A mesh shader emits no more vertices and primitives than its execution modes allow.", vuids [7332, 7333];
    error PACKED_OFFSET = "mesh/packed-index-offset", "SPV_NV_mesh_shader",
        "Four packed indices are written at an offset that is a multiple of 4. Only constants are checked.";
    error DEFAULT_COUNT = "device/mesh-output-count", "Vulkan, Runtime SPIR-V Validation",
        "Like mesh/too-many-outputs, for counts that are specialization constants, at their defaults.", vuids [7332, 7333];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::EmitMeshTasksEXT], check_emit_tasks),
        (&[Op::SetMeshOutputsEXT], check_set_outputs),
        (&[Op::WritePackedPrimitiveIndices4x8NV], check_packed_indices),
    ],
    ..Topic::of(RULES)
};

pub(super) static DEFAULTS_TOPIC: Topic = Topic {
    applies: Settings::has_vulkan_device,
    handlers: &[(&[Op::SetMeshOutputsEXT], check_default_counts)],
    ..Topic::of(&[])
};

/// The modes that bound the operands of `OpSetMeshOutputsEXT`.
const BOUNDS: [ExecutionMode; 2] = [ExecutionMode::OutputVertices, ExecutionMode::OutputPrimitivesEXT];

fn check_unsigned(cx: &Cx, inst: Inst, count: usize) {
    // Operands that are wrong together are wrong for one reason.
    (0..count).find(|arg| cx.expect(inst, *arg, UINT32, &OPERAND_TYPE).is_recorded());
}

fn check_packed_indices(cx: &Cx, inst: Inst) {
    if let Some(offset) = cx.constant(inst.id(0)).filter(|offset| offset % 4 != 0) {
        report!(cx, PACKED_OFFSET, inst, "Index Offset of {inst} must be a multiple of 4, but it is {offset}").arg(0);
    }
    check_unsigned(cx, inst, 2)
}

fn check_emit_tasks(cx: &Cx, inst: Inst) {
    const PAYLOAD_ARG: usize = 3;
    cx.require_stages(inst, ExecutionModels::TASK_EXT, &STAGE, inst);
    if let Some(id) = inst.optional_arg(PAYLOAD_ARG).map(Id)
        && cx.variable_storage(id) != Some(StorageClass::TaskPayloadWorkgroupEXT)
    {
        let (ty, op) = (cx.type_of(id), cx.op_of(id));
        report!(
            cx,
            PAYLOAD,
            inst,
            "Payload of {inst} must be a variable in TaskPayloadWorkgroupEXT storage, but {id} is {ty} from {op}"
        )
        .arg(PAYLOAD_ARG)
        .definition(cx, id);
    }
    check_unsigned(cx, inst, PAYLOAD_ARG)
}

fn check_set_outputs(cx: &Cx, inst: Inst) {
    cx.require_stages(inst, ExecutionModels::MESH_EXT, &STAGE, inst);
    for (arg, kind) in BOUNDS.into_iter().enumerate() {
        if let Some(count) = cx.possible_values(inst.id(arg), &[]).values().iter().copied().min()
            && cx.arg_type(inst, arg).is_int_scalar()
            && let Some(function) = cx.function_at(inst)
            && let Some(bound) = cx.memo(|| TightestBounds::of(cx)).0.get(&(function.id, kind))
            && count > bound.limit.into()
            && (cx.is_constant(inst.id(arg)) || cx.can_execute(inst))
            && let Some(entry) = cx.entry_point(bound.entry)
        {
            let (name, limit) = (inst.arg_name(arg), bound.limit);
            report!(cx, OUTPUT_COUNT, inst, "{name} of {inst} is {count}, but {entry} allows at most {limit}")
                .vuid(7332 + arg as u32)
                .arg(arg)
                .related(cx.inst_at(bound.mode_offset), format_args!("{kind} is set here"))
                .related(function, format_args!("in function {}", function.id))
                .related(entry, format_args!("{entry} is declared here"));
        }
    }
    check_unsigned(cx, inst, BOUNDS.len())
}

#[derive(Clone, Copy)]
struct Bound {
    limit: u32,
    entry: usize,
    mode_offset: u32,
}

/// For each function and mode, the lowest limit among the mesh entry points that reach the function.
#[derive(Default)]
struct TightestBounds(HashMap<(Id, ExecutionMode), Bound>);

impl TightestBounds {
    fn of(cx: &Cx) -> Self {
        let mut this = Self::default();
        for entry in cx.entry_points().filter(|entry| entry.stage() == ExecutionModels::MESH_EXT) {
            for mode in BOUNDS.into_iter().filter_map(|kind| entry.mode(kind)) {
                let bound = Bound { limit: mode.parameter(0), entry: entry.index, mode_offset: mode.inst.offset };
                this.tighten(entry.function_id(), mode.kind, bound);
            }
        }
        let callers_first = cx.call_graph.callees_first.iter().rev();
        for function in callers_first.filter_map(|index| cx.functions.get(*index as usize)) {
            for kind in BOUNDS {
                let Some(bound) = this.0.get(&(function.id, kind)).copied() else { continue };
                cx.calls_in(function).iter().for_each(|call| this.tighten(call.callee, kind, bound));
            }
        }
        this
    }

    fn tighten(&mut self, function: Id, kind: ExecutionMode, bound: Bound) {
        let known = self.0.entry((function, kind)).or_insert(bound);
        if bound.limit < known.limit {
            *known = bound;
        }
    }
}

fn check_default_counts(cx: &Cx<'_>, inst: Inst<'_>) {
    let Some(reached) = cx.reached_in(inst, ExecutionModels::MESH_EXT) else { return };
    let declared = cx.memo(|| -> Vec<[Option<u32>; 2]> {
        let of = |entry: EntryPoint<'_>| BOUNDS.map(|kind| Some(entry.mode(kind)?.parameter(0)));
        cx.entry_points().map(of).collect()
    });
    for (arg, (noun, vuid)) in [("vertices", 7332), ("primitives", 7333)].into_iter().enumerate() {
        if cx.is_spec_constant(inst.id(arg))
            && let (Some(count), Some(most)) = (cx.default_value(inst.id(arg)), declared[reached.entry.index][arg])
            && count > most.into()
        {
            report!(cx, DEFAULT_COUNT, inst, "{inst} sets {count} {noun}, but {reached} declares at most {most}")
                .vuid(vuid)
                .arg(arg);
        }
    }
}
