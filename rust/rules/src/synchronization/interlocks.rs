//! A fragment shader's critical section (SPV_EXT_fragment_shader_interlock).

use ExecutionMode as M;
use spvcheck_module::flow::{Toggle, misplaced_toggles, repeated};

use crate::prelude::*;

rules! {
    error ORDER = "interlock/order", "SPV_EXT_fragment_shader_interlock",
        "A critical section begins once and then ends once. Reported where that fails on every path, or a loop \
         certainly repeats it.";
    pedantic UNUSED = "interlock/no-critical-section", "SPV_EXT_fragment_shader_interlock",
        "An entry point with an interlock execution mode has a critical section.",
        evidence Evidence::compiler(
            "glslang writes the mode for `layout(pixel_interlock_ordered) in;`, which GLSL allows without a critical section."
        );
    error INTERLOCK_STAGE = "interlock/stage", "SPV_EXT_fragment_shader_interlock",
        "Only a fragment shader has an interlocked critical section.";
    error INTERLOCK_MODE = "interlock/missing-mode", "SPV_EXT_fragment_shader_interlock",
        "An entry point with a critical section has an execution mode that says which invocations it keeps apart.";
}

pub(super) static TOPIC: Topic = Topic {
    module: &[check_order, check_presence],
    capabilities: &[
        Capability::FragmentShaderPixelInterlockEXT,
        Capability::FragmentShaderSampleInterlockEXT,
        Capability::FragmentShaderShadingRateInterlockEXT,
    ],
    handlers: &[(&[BEGIN, END], check_interlock)],
    ..Topic::of(RULES)
};

const BEGIN: Op = Op::BeginInvocationInterlockEXT;
const END: Op = Op::EndInvocationInterlockEXT;

fn check_order(cx: &Cx<'_>) {
    for found in repeated(cx, BEGIN) {
        let finding = report!(cx, ORDER, cx.inst_at(found.offset), "the critical section begins a second time here");
        if found.previous != found.offset {
            finding.related(cx.inst_at(found.previous), "the first is here");
        }
    }
    let toggle = |inst: Inst<'_>| match inst.op {
        BEGIN => Some(Toggle::On),
        END => Some(Toggle::Off),
        _ => None,
    };
    for end in
        misplaced_toggles(cx, toggle).into_iter().map(|found| cx.inst_at(found.offset)).filter(|inst| inst.op == END)
    {
        report!(cx, ORDER, end, "no critical section is open for {END} to end");
    }
}

fn check_presence(cx: &Cx<'_>) {
    // By function: whether it, or one that it calls, has a beginning, and an end.
    let mut has = vec![(false, false); cx.functions.len()];
    for function in cx.call_graph.callees_first.iter().filter_map(|index| cx.functions.get(*index as usize)) {
        let own = cx.body(function).map(|inst| (inst.op == BEGIN, inst.op == END));
        let called =
            cx.calls_in(function).iter().filter_map(|call| Some(has[cx.function(call.callee)?.index as usize]));
        has[function.index as usize] =
            own.chain(called).fold((false, false), |all, one| (all.0 | one.0, all.1 | one.1));
    }
    for entry in cx.entry_points().filter(|entry| entry.stage() == ExecutionModels::FRAGMENT) {
        let Some(mode) = entry.leading_modes().find(|mode| INTERLOCK_MODES.contains(&mode.kind)) else { continue };
        match entry.function().map(|function| has[function.index as usize]) {
            Some((true, false)) => report!(cx, ORDER, entry, "{entry} begins a critical section, but has no {END}"),
            Some((false, false)) => report!(cx, UNUSED, mode.inst, "{entry} has {}, but no {BEGIN}", mode.kind),
            _ => continue,
        };
    }
}

const INTERLOCK_MODES: &[ExecutionMode] = &[
    M::PixelInterlockOrderedEXT,
    M::PixelInterlockUnorderedEXT,
    M::SampleInterlockOrderedEXT,
    M::SampleInterlockUnorderedEXT,
    M::ShadingRateInterlockOrderedEXT,
    M::ShadingRateInterlockUnorderedEXT,
];

static LACKS_INTERLOCK_MODE: EntryFilter = EntryFilter(|_, entry| {
    entry.stage() == ExecutionModels::FRAGMENT && !entry.modes().any(|mode| INTERLOCK_MODES.contains(&mode.kind))
});

fn check_interlock(cx: &Cx<'_>, inst: Inst<'_>) {
    cx.require_stages(inst, ExecutionModels::FRAGMENT, &INTERLOCK_STAGE, inst);
    if let Some(reached) = cx.reached_by(inst, &LACKS_INTERLOCK_MODE) {
        report!(
            cx,
            INTERLOCK_MODE,
            inst,
            "{inst} needs an interlock execution mode, such as PixelInterlockOrderedEXT, but {reached} has none"
        )
        .call_path(reached);
    }
}
