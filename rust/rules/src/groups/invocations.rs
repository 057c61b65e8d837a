//! Fragment invocations' critical sections, and demotion to helper invocations.

use crate::prelude::*;

rules! {
    error INTERLOCK_STAGE = "interlock/stage", "SPV_EXT_fragment_shader_interlock",
        "Only a fragment shader has an interlocked critical section.";
    error INTERLOCK_MODE = "interlock/missing-mode", "SPV_EXT_fragment_shader_interlock",
        "An entry point with a critical section has an execution mode that says which invocations it keeps apart.";
    error HELPER_STAGE = "helper-invocation/stage", "SPIR-V 3.3.17; SPV_EXT_demote_to_helper_invocation",
        "Only fragment shaders have helper invocations.";
    error HELPER_RESULT = "helper-invocation/result-type", "SPV_EXT_demote_to_helper_invocation",
        "OpIsHelperInvocationEXT yields a Boolean scalar.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[
        (&[Op::BeginInvocationInterlockEXT, Op::EndInvocationInterlockEXT], check_interlock),
        (&[Op::DemoteToHelperInvocation, Op::IsHelperInvocationEXT], check_helper),
    ],
    ..Topic::of(RULES)
};

const INTERLOCK_MODES: &[ExecutionMode] = &[
    ExecutionMode::PixelInterlockOrderedEXT,
    ExecutionMode::PixelInterlockUnorderedEXT,
    ExecutionMode::SampleInterlockOrderedEXT,
    ExecutionMode::SampleInterlockUnorderedEXT,
    ExecutionMode::ShadingRateInterlockOrderedEXT,
    ExecutionMode::ShadingRateInterlockUnorderedEXT,
];

static LACKS_INTERLOCK_MODE: EntryFilter = EntryFilter(|_, entry| {
    entry.stage() == Stages::FRAGMENT && !entry.modes().any(|mode| INTERLOCK_MODES.contains(&mode.kind))
});

fn check_interlock(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.require_stages(inst, Stages::FRAGMENT, &INTERLOCK_STAGE, inst);
    if let Some(reached) = cx.reached_by(inst, &LACKS_INTERLOCK_MODE) {
        report!(
            cx,
            INTERLOCK_MODE,
            inst,
            "{inst} needs an interlock execution mode, such as PixelInterlockOrderedEXT, but {reached} has none"
        )
        .call_path(reached);
    }
    Ok(())
}

fn check_helper(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    cx.require_stages(inst, Stages::FRAGMENT, &HELPER_STAGE, inst);
    if inst.op == Op::IsHelperInvocationEXT {
        cx.expect_result(inst, BOOL, &HELPER_RESULT);
    }
    Ok(())
}
