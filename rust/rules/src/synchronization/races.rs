//! Accesses of two invocations of a workgroup that nothing orders.

use spvcheck_engine::check::When;
use spvcheck_trials::{Event, Invocation, Memory};

use crate::prelude::*;

rules! {
    lint RACE = "lint/data-race", "Vulkan, Memory Model; OpenCL, Memory Consistency Model",
        "Two invocations of a workgroup access one place, one of them writes, and no barrier, release or acquire \
         orders the two. The result depends on the device's timing.";
}

pub(super) static TOPIC: Topic = Topic { late: &[(&[&RACE], report_races)], ..Topic::of(RULES) };

fn report_races(cx: &Cx<'_>) {
    for witness in cx.witnesses() {
        let Event::Race { element, memory, first, second, has_barrier } = &witness.event else { continue };
        let is_kernel = cx.has(Capability::Kernel);
        let (noun, fence) = match (memory, is_kernel) {
            (Memory::Workgroup, false) => ("shared memory", "barrier()"),
            (Memory::Buffer, false) => ("buffers", "memoryBarrierBuffer() and barrier()"),
            (Memory::Workgroup, true) => ("local memory", "barrier(CLK_LOCAL_MEM_FENCE)"),
            (Memory::Buffer, true) => ("global memory", "barrier(CLK_GLOBAL_MEM_FENCE)"),
        };
        let (one, other, when) = (first.invocation, second.invocation, When(witness));
        let is_copy = [one, other].iter().any(|it| matches!(it, Invocation::AsynchronousCopy));
        let between = match () {
            () if is_copy => "no wait between".into(),
            () if *has_barrier => format!("no barrier between that orders {noun}"),
            () => "no barrier between".into(),
        };
        let remedy = match () {
            () if is_copy => format!("put {fence} before the copy, and wait for its event after it"),
            () if *has_barrier => format!("use {fence} there"),
            () if first.offset == second.offset && first.kind == second.kind => {
                "give each invocation a place of its own, let one of them write, or use an atomic".into()
            }
            () => format!("put {fence} between the two"),
        };
        let earlier = format!("{one} {} {element}{}", first.kind, first.line);
        let (inst, does, line) = (cx.inst_at(second.offset), second.kind, second.line);
        report!(cx, RACE, inst, "{earlier} and {other} {does} it{line}, with {between}{when}")
            .related(cx.inst_at(first.offset), format_args!("{one} {} it here", first.kind))
            .witness(witness, remedy);
    }
}
