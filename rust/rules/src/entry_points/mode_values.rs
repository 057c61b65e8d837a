//! The values of execution modes' parameters.

use ExecutionMode as M;

use crate::prelude::*;

rules! {
    error TYPE = "mode/id-parameter-type", "SPIR-V 3.2.5", "LocalSizeId, LocalSizeHintId and SubgroupsPerWorkgroupId take integer scalars.";
    error HINT = "mode/vector-hint-type", "SPIR-V 3.2.5", "The low half of VecTypeHint names one of seven data types, 0 to 6.";
    warning SIZES = "mode/several-workgroup-sizes", "SPIR-V 2.16.1",
        "An entry point has at most one of LocalSize, LocalSizeId, LocalSizeHint and LocalSizeHintId.",
        evidence Evidence::compiler("llvm-spirv and clang write both LocalSize and LocalSizeHint for a kernel with \
         `reqd_work_group_size` and `work_group_size_hint`.");
    error COUNT = "mode/missing-count", "Vulkan, Pipelines",
        "A geometry shader says how many vertices it can emit and how often it is invoked. Neither these nor a patch size is 0.",
        vuids [713, 714, 715],
        lenient [ABSENT];
    error LIMIT = "limit/execution-modes", "SPIR-V 2.17", "An entry point has at most 255 execution modes, which is all that a driver must take.";
}

const ABSENT: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS.except_on_devices(), "A count that is not given", |_, _, inst| {
        inst.op == Op::EntryPoint
    });

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ExecutionModeId], check_id_types)],
    module: &[check_entry_points],
    features: Features::SEVERAL_MODES.union(Features::KERNEL).union(Features::PRIMITIVES),
    ..Topic::of(RULES)
};

const SIZE_MODES: &[M] = &[M::LocalSize, M::LocalSizeId, M::LocalSizeHint, M::LocalSizeHintId];

fn check_id_types(cx: &Cx<'_>, inst: Inst<'_>) -> Checked {
    let kind = Mode::of(inst).kind;
    let is_wrong = |(_, id): &(usize, Id)| cx.is_constant(*id) && !cx.type_of(*id).is_int_scalar();
    if matches!(kind, M::LocalSizeId | M::LocalSizeHintId | M::SubgroupsPerWorkgroupId)
        && let Some((at, id)) = inst.ids_from(2).find(is_wrong)
    {
        report!(cx, TYPE, inst, "{kind} takes integer scalars, but {id} is {}", cx.type_of(id))
            .arg(at)
            .declaration(cx, id);
    }
    Ok(())
}

fn check_entry_points(cx: &Cx<'_>) {
    const MAX_MODES: usize = 255;
    super::for_each_function_and_stage(cx, |entry| {
        check_sizes(cx, entry);
        match entry.stage() {
            Stages::KERNEL => check_hint(cx, entry),
            Stages::GEOMETRY if cx.is_vulkan() => {
                check_count(cx, entry, M::OutputVertices, 714);
                check_count(cx, entry, M::Invocations, 715);
            }
            Stages::TESS_CONTROL | Stages::TESS_EVAL if cx.is_vulkan() => {
                check_count(cx, entry, M::OutputVertices, 713)
            }
            _ => {}
        }
        if let Some(mode) = entry.modes().nth(MAX_MODES) {
            report!(cx, LIMIT, mode.inst, "{entry} has more than {MAX_MODES} execution modes");
        }
    });
}

fn check_sizes(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    let mut sizes = entry.leading_modes().filter(|mode| SIZE_MODES.contains(&mode.kind));
    if let Some(first) = sizes.next()
        && let Some(other) = sizes.find(|mode| mode.kind != first.kind)
    {
        report!(cx, SIZES, other.inst, "{entry} cannot have both {} and {}", first.kind, other.kind)
            .arg(1)
            .related(first.inst, format_args!("{} is given here", first.kind));
    }
}

fn check_hint(cx: &Cx<'_>, entry: EntryPoint<'_>) {
    const DATA_TYPES: u32 = 7;
    if let Some(mode) = entry.mode(M::VecTypeHint)
        && let data_type @ DATA_TYPES.. = mode.parameter(0) & 0xffff
    {
        report!(cx, HINT, mode, "the data type of VecTypeHint is between 0 and 6, but it is {data_type}").arg(0);
    }
}

fn check_count(cx: &Cx<'_>, entry: EntryPoint<'_>, kind: M, vuid: u32) {
    match entry.mode(kind) {
        Some(mode) if mode.parameter(0) == 0 => {
            report!(cx, COUNT, mode, "{kind} of {entry} must be above 0").arg(0).vuid(vuid)
        }
        // Either tessellation stage can give the patch size.
        None if entry.stage() == Stages::GEOMETRY => {
            report!(cx, COUNT, entry, "{entry} needs the execution mode {kind}").vuid(vuid)
        }
        _ => return,
    };
}
