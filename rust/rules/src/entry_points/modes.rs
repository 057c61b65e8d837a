//! `OpExecutionMode` and `OpExecutionModeId`, each on its own.

use ExecutionMode as M;

use crate::prelude::*;

rules! {
    error TARGET = "mode/not-an-entry-point", "SPIR-V OpExecutionMode", "An execution mode applies to a function that an OpEntryPoint names.";
    error INSTRUCTION = "mode/wrong-instruction", "SPIR-V OpExecutionMode, OpExecutionModeId",
        "A mode whose parameters are ids is declared by OpExecutionModeId, and no other is.";
    error PARAMETER = "mode/parameter", "SPIR-V 3.2.5", "A mode's parameters are constants of the kind and range that it takes.", vuids [7330, 7331];
    error UNSUPPORTED = "mode/unsupported", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan the origin is at the upper left and pixel centers are at halves. LocalSizeId needs Vulkan 1.3 or the maintenance4 feature.",
        vuids [4653, 4654];
    error TYPE = "mode/id-parameter-type", "SPIR-V 3.2.5", "LocalSizeId, LocalSizeHintId and SubgroupsPerWorkgroupId take integer scalars.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ExecutionMode, Op::ExecutionModeId], check_mode), (&[Op::ExecutionModeId], check_id_types)],
    ..Topic::of(RULES)
};

/// What the entry points name as their functions.
struct EntryIds(HashSet<Id>);

fn check_mode(cx: &Cx, inst: Inst) {
    let (mode, target) = (Mode::of(inst), inst.id(0));
    let kind = mode.kind;
    let named = || EntryIds(cx.entry_points().map(EntryPoint::function_id).collect());
    let is_named = || cx.memo(named).0.contains(&target);
    if !cx.function(target).map_or_else(is_named, |function| function.is_entry_point) {
        report!(cx, TARGET, inst, "{kind} is declared for {target}, which no OpEntryPoint names")
            .arg(0)
            .declaration(cx, target);
    }
    let first_parameter = kind.info().and_then(|info| info.parameters().first());
    let takes_ids = first_parameter.is_some_and(|parameter| parameter.kind.info().category == Category::Id);
    if takes_ids != (inst.op == Op::ExecutionModeId) {
        let (takes, wanted) = if takes_ids { ("ids", Op::ExecutionModeId) } else { ("no ids", Op::ExecutionMode) };
        report!(cx, INSTRUCTION, inst, "{kind} takes {takes}, so it needs {wanted} rather than {inst}").arg(1);
    } else if takes_ids {
        check_id_parameters(cx, mode);
    } else if kind == M::TileShadingRateQCOM
        && let Some(index) = (0..2).find(|index| !mode.parameter(*index).is_power_of_two())
    {
        report!(
            cx,
            PARAMETER,
            mode,
            "the x and y rates of {kind} are powers of 2, but one is {}",
            mode.parameter(index)
        )
        .arg(index);
    }
    if cx.is_vulkan() {
        check_supported_by_vulkan(cx, mode);
    }
}

fn check_id_parameters(cx: &Cx, mode: Mode) {
    let kind = mode.kind;
    // The first parameter of FPFastMathDefault is a type.
    let first = if kind == M::FPFastMathDefault { 3 } else { 2 };
    for (index, id) in mode.inst.ids_from(first) {
        if !cx.is_constant(id) {
            report!(cx, PARAMETER, mode.inst, "{kind} takes constants, but {id} comes from {}", cx.op_of(id))
                .arg(index)
                .declaration(cx, id);
        } else if kind == M::OpacityMicromapIdKHR && !cx.type_of(id).is_bool_scalar() {
            report!(cx, PARAMETER, mode.inst, "{kind} takes a Boolean, but {id} is {}", cx.type_of(id))
                .arg(index)
                .declaration(cx, id);
        }
    }
}

fn check_supported_by_vulkan(cx: &Cx, mode: Mode) {
    let (kind, environment) = (mode.kind, &cx.settings.environment);
    let vuid = match kind {
        M::OriginLowerLeft => 4653,
        M::PixelCenterInteger => 4654,
        M::LocalSizeId if environment.api_version < (1, 3) && !cx.option(Options::ALLOW_LOCALSIZEID) => 0,
        _ => return,
    };
    report!(cx, UNSUPPORTED, mode.inst, "{} does not support the {kind} execution mode", environment.title)
        .arg(1)
        .vuid(vuid);
}

fn check_id_types(cx: &Cx<'_>, inst: Inst<'_>) {
    let kind = Mode::of(inst).kind;
    let is_wrong = |(_, id): &(usize, Id)| cx.is_constant(*id) && !cx.type_of(*id).is_int_scalar();
    if matches!(kind, M::LocalSizeId | M::LocalSizeHintId | M::SubgroupsPerWorkgroupId)
        && let Some((at, id)) = inst.ids_from(2).find(is_wrong)
    {
        report!(cx, TYPE, inst, "{kind} takes integer scalars, but {id} is {}", cx.type_of(id))
            .arg(at)
            .declaration(cx, id);
    }
}
