//! `OpEntryPoint`.

use crate::prelude::*;

rules! {
    error NONE = "entry-point/missing", "SPIR-V 2.16.1", "A module has an entry point, unless it declares Linkage or GraphARM.";
    error NOT_A_FUNCTION = "entry-point/not-a-function", "SPIR-V OpEntryPoint", "An entry point names an OpFunction.";
    error SIGNATURE = "entry-point/signature", "SPIR-V 2.16.1", "An entry point returns void, and only a kernel has parameters.", vuids [4633];
    error NAME = "entry-point/duplicate-name", "SPIR-V OpEntryPoint", "Entry points of one execution model have different names.";
    error CALLED = "entry-point/called", "SPIR-V 2.16.1", "A function is either an entry point or the target of calls, not both.";
    error MESH_MIX = "entry-point/mixed-mesh-models", "Vulkan, Standalone SPIR-V Validation",
        "A module's task and mesh shaders are all of the EXT kind or all of the NV kind.", vuids [7102];
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::EntryPoint, Op::ConditionalEntryPointINTEL], check_entry_point)],
    module: &[check_entry_points],
    ..Topic::of(RULES)
};

fn check_entry_points(cx: &Cx) {
    match cx.entry_points().len() {
        0 if !cx.has_any(&[Capability::Linkage, Capability::GraphARM]) => {
            report!(
                cx,
                NONE,
                Place::MODULE,
                "the module has no OpEntryPoint, and is not a library with the Linkage capability"
            );
        }
        0 | 1 => {}
        _ => {
            check_names(cx);
            check_mesh_models(cx);
        }
    }

    for call in cx.calls.iter().filter(|call| cx.function(call.callee).is_some_and(|callee| callee.is_entry_point)) {
        report!(cx, CALLED, cx.inst_at(call.offset), "{} is an entry point, so it cannot be called", call.callee)
            .arg(0)
            .declaration(cx, call.callee);
    }
}

fn check_entry_point(cx: &Cx, inst: Inst) {
    if let Some(entry) = cx.entry_point(cx.entry_records.partition_point(|record| record.offset < inst.offset)) {
        check_function(cx, entry);
    }
}

fn check_function(cx: &Cx, entry: EntryPoint) {
    let id = entry.function_id();
    let def = cx.def(id);
    if def.op != Op::Function {
        report!(cx, NOT_A_FUNCTION, entry, "{entry} must name a function, but {id} comes from {def}")
            .arg(1)
            .declaration(cx, id);
        return;
    }
    let (returned, parameters) = (cx.result_type(def), cx.ty(def.id(1)).def().arg_count().saturating_sub(1));
    if returned.exists() && !returned.is_void() {
        report!(cx, SIGNATURE, entry, "{entry} must return void, but returns {returned}").arg(1).declaration(cx, id);
    }
    if parameters != 0 && entry.stage() != ExecutionModels::KERNEL {
        report!(cx, SIGNATURE, entry, "{entry} has {}, but only a kernel can have any", Count(parameters, "parameter"))
            .arg(1)
            .declaration(cx, id);
    }
}

#[inline(never)]
fn check_names(cx: &Cx) {
    // Conditional entry points can share a name, as specialization leaves one of them.
    let unconditional = cx.entry_points().filter(|entry| entry.inst().op == Op::EntryPoint);
    let mut names: SmallVec<[_; 8]> =
        unconditional.map(|entry| (entry.model(), entry.name().bytes(), entry.index)).collect();
    names.sort_unstable();
    for pair in names.windows(2).filter(|pair| (pair[0].0, &pair[0].1) == (pair[1].0, &pair[1].1)) {
        if let (Some(first), Some(again)) = (cx.entry_point(pair[0].2), cx.entry_point(pair[1].2)) {
            report!(cx, NAME, again, "there is already a {again}").arg(2).related(first, "first declared here");
        }
    }
}

#[inline(never)]
fn check_mesh_models(cx: &Cx) {
    let first_of = |stages: ExecutionModels| cx.entry_points().find(|entry| stages.intersects(entry.stage()));
    if let Some(nv) = first_of(ExecutionModels::TASK_NV | ExecutionModels::MESH_NV)
        && let Some(ext) = first_of(ExecutionModels::TASK_EXT | ExecutionModels::MESH_EXT)
    {
        report!(cx, MESH_MIX, nv, "{nv} cannot share a module with {ext}").arg(0).related(ext, "declared here");
    }
}
