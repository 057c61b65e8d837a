//! Accesses of two invocations of a workgroup that nothing orders.

use spvcheck_engine::check::When;
use spvcheck_trials::{Event, Memory};

use crate::prelude::*;

rules! {
    lint RACE = "lint/data-race", "Vulkan, Memory Model; OpenCL, Memory Consistency Model",
        "Two invocations of a workgroup access one place, one of them writes, and no barrier, release or acquire \
         orders the two. The result depends on the device's timing.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&RACE, report_races)], ..Topic::of(RULES) };

fn report_races(cx: &Cx<'_>) {
    for witness in cx.witnesses().iter() {
        let Event::Race { element, memory, first, second, has_barrier } = &witness.event else { continue };
        let is_kernel = cx.has(Capability::Kernel);
        let (noun, fence) = match (memory, is_kernel) {
            (Memory::Workgroup, false) => ("shared memory", "barrier()"),
            (Memory::Buffer, false) => ("buffers", "memoryBarrierBuffer() and barrier()"),
            (Memory::Workgroup, true) => ("local memory", "barrier(CLK_LOCAL_MEM_FENCE)"),
            (Memory::Buffer, true) => ("global memory", "barrier(CLK_GLOBAL_MEM_FENCE)"),
        };
        let between =
            if *has_barrier { format!("no barrier between that orders {noun}") } else { "no barrier between".into() };
        let remedy = match first.offset == second.offset {
            true => "give each invocation a place of its own, let one of them write, or use an atomic".into(),
            false => format!("put {fence} between the two"),
        };
        let (one, other, when) = (first.invocation, second.invocation, When(witness));
        let (did, does) = (first.kind, second.kind);
        report!(
            cx,
            RACE,
            cx.inst_at(second.offset),
            "{one} {did} {element} and {other} {does} it, with {between}{when}"
        )
        .related(cx.inst_at(first.offset), format_args!("{one} {did} it here"))
        .witness(witness, remedy);
    }
}
