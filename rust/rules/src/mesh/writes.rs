//! What a MeshEXT shader may write, and when.

use crate::prelude::*;

rules! {
    error EARLY_OUTPUT = "mesh/output-before-size", "SPV_EXT_mesh_shader; Vulkan, Standalone SPIR-V Validation",
        "A mesh shader executes OpSetMeshOutputsEXT before it writes any output.", vuids [7106];
    error PAYLOAD_WRITE = "mesh/task-payload-written", "SPV_EXT_mesh_shader",
        "A mesh shader only reads the payload that its task shader sent.";
}

pub(super) static TOPIC: Topic =
    Topic { module: &[check_writes], capabilities: &[Capability::MeshShadingEXT], ..Topic::of(RULES) };

/// What calling a function can do.
#[derive(Clone, Copy, Default)]
struct Effects {
    sets_size: bool,
    /// The offset of a write to an output that no `OpSetMeshOutputsEXT` under the function can precede.
    early_write: Option<u32>,
}

fn check_writes(cx: &Cx) {
    if !cx.stages.contains(ExecutionModels::MESH_EXT) {
        return;
    }
    let mut effects = vec![Effects::default(); cx.functions.len()];
    for function in cx.call_graph.callees_first.iter().filter_map(|index| cx.functions.get(*index as usize)) {
        if !function.stages.contains(ExecutionModels::MESH_EXT) {
            continue;
        }
        // A malformed function is taken to set the size, which keeps its callers quiet.
        let found = if function.is_malformed {
            Effects { sets_size: true, early_write: None }
        } else {
            effects_of(cx, function, &effects)
        };
        effects[function.index as usize] = found;
    }
    for entry in cx.entry_points().filter(|entry| entry.stage() == ExecutionModels::MESH_EXT) {
        if let Some(write) = entry.function().and_then(|function| effects[function.index as usize].early_write.take()) {
            report!(
                cx,
                EARLY_OUTPUT,
                cx.inst_at(write),
                "{entry} writes an output here, before any OpSetMeshOutputsEXT can have run"
            )
            .related(entry, format_args!("{entry} is declared here"));
        }
    }
}

fn effects_of(cx: &Cx, function: &Function, known: &[Effects]) -> Effects {
    let (mut setters, mut writes) = (Vec::new(), Vec::new());
    for index in function.blocks.clone().filter(|index| cx.cfg.dominators.reaches(*index)) {
        let (block, mut is_sized) = (cx.block(index), false);
        for inst in cx.instructions_from(block.label).take_while(|inst| inst.offset < block.terminator) {
            let effects = match inst.op {
                Op::SetMeshOutputsEXT => Effects { sets_size: true, early_write: None },
                Op::FunctionCall => {
                    cx.function(inst.id(0)).map_or_else(Effects::default, |callee| known[callee.index as usize])
                }
                _ => Effects { sets_size: false, early_write: writes_output(cx, inst).then_some(inst.offset) },
            };
            writes.extend(effects.early_write.filter(|_| !is_sized).map(|write| (index, write)));
            is_sized |= effects.sets_size;
        }
        setters.extend(is_sized.then_some(index));
    }
    let sets_size = !setters.is_empty();
    let mut follows_setter = vec![false; if writes.is_empty() { 0 } else { function.blocks.len() }];
    let slot = |block: u32| block.wrapping_sub(function.blocks.start) as usize;
    while let Some(block) = setters.pop() {
        for next in cx.cfg.successors.edges(block) {
            if follows_setter.get_mut(slot(*next)).is_some_and(|seen| !std::mem::replace(seen, true)) {
                setters.push(*next);
            }
        }
    }
    let early_write = writes.into_iter().find(|(block, _)| !follows_setter[slot(*block)]).map(|(_, write)| write);
    Effects { sets_size, early_write }
}

/// Whether `inst` writes to an output. A write to the task payload is reported on the way.
fn writes_output(cx: &Cx, inst: Inst) -> bool {
    let is_atomic_write =
        || inst.op != Op::AtomicLoad && inst.op.info().is_some_and(|info| info.class == Class::Atomic);
    if !matches!(inst.op, Op::Store | Op::CopyMemory | Op::CopyMemorySized) && !is_atomic_write() {
        return false;
    }
    let storage = cx.arg_type(inst, 0).storage();
    if storage == Some(StorageClass::TaskPayloadWorkgroupEXT)
        && let Some(reached) = cx.reached_in(inst, ExecutionModels::MESH_EXT)
    {
        report!(cx, PAYLOAD_WRITE, inst, "{inst} writes to the task payload, which {reached} can only read")
            .arg(0)
            .call_path(reached);
    }
    storage == Some(StorageClass::Output)
}
