//! Execution modes: which stages take them, which they need, and which exclude each other.

use ExecutionMode as M;
use smallvec::SmallVec;

use crate::prelude::*;

rules! {
    error TARGET = "mode/not-an-entry-point", "SPIR-V OpExecutionMode", "An execution mode applies to a function that an OpEntryPoint names.";
    error INSTRUCTION = "mode/wrong-instruction", "SPIR-V OpExecutionMode, OpExecutionModeId",
        "A mode whose parameters are ids is declared by OpExecutionModeId, and no other is.";
    error PARAMETER = "mode/parameter", "SPIR-V 3.2.5", "A mode's parameters are constants of the kind and range that it takes.", vuids [7330, 7331];
    error STAGE = "mode/wrong-stage", "SPIR-V 3.2.5", "Most execution modes are for certain execution models only.", vuids [10687, 10688];
    error REPEATED = "mode/repeated", "SPIR-V 2.16.1", "An entry point declares a mode once, or once for each float type where the mode names one.";
    error MISSING = "mode/missing", "SPIR-V 2.16.2",
        "A fragment shader declares its origin, a geometry shader its input and output primitives, and a mesh shader its output primitive and counts.";
    error CONFLICT = "mode/conflicting", "SPIR-V 2.16.2", "An entry point declares at most one of a set of alternative modes.", vuids [10692];
    error UNSUPPORTED = "mode/unsupported", "Vulkan, Standalone SPIR-V Validation",
        "In Vulkan the origin is at the upper left and pixel centers are at halves. LocalSizeId needs Vulkan 1.3 or the maintenance4 feature.",
        vuids [4653, 4654];
    error FLOAT_CONFLICT = "mode/conflicting-float-controls", "SPIR-V 2.16.1",
        "For each float width, an entry point has at most one denormal mode and one rounding mode.";
}

pub(super) static TOPIC: Topic = Topic {
    handlers: &[(&[Op::ExecutionMode, Op::ExecutionModeId], check_mode)],
    module: &[|cx| cx.findings.unless_plain(has_usual_modes(cx), || check_mode_sets(cx))],
    covered: &[Op::ExecutionMode],
    ..Topic::of(RULES)
};

const INTERLOCKS: &[M] = &[
    M::PixelInterlockOrderedEXT,
    M::PixelInterlockUnorderedEXT,
    M::SampleInterlockOrderedEXT,
    M::SampleInterlockUnorderedEXT,
    M::ShadingRateInterlockOrderedEXT,
    M::ShadingRateInterlockUnorderedEXT,
];
const DEPTH_HINTS: &[M] = &[M::DepthGreater, M::DepthLess, M::DepthUnchanged];
const FRONT_STENCIL_HINTS: &[M] =
    &[M::StencilRefUnchangedFrontAMD, M::StencilRefGreaterFrontAMD, M::StencilRefLessFrontAMD];
const BACK_STENCIL_HINTS: &[M] =
    &[M::StencilRefUnchangedBackAMD, M::StencilRefGreaterBackAMD, M::StencilRefLessBackAMD];

/// Alternatives, of which an entry point has at most one.
enum Choice {
    Required(&'static [M]),
    Optional(&'static [M]),
}

fn choices_of(stage: Stages) -> &'static [Choice] {
    use Choice::{Optional, Required};
    match stage {
        Stages::FRAGMENT => &[
            Required(&[M::OriginUpperLeft, M::OriginLowerLeft]),
            Optional(DEPTH_HINTS),
            Optional(INTERLOCKS),
            Optional(FRONT_STENCIL_HINTS),
            Optional(BACK_STENCIL_HINTS),
        ],
        Stages::TESS_CONTROL | Stages::TESS_EVAL => &[
            Optional(&[M::SpacingEqual, M::SpacingFractionalEven, M::SpacingFractionalOdd]),
            Optional(&[M::Triangles, M::Quads, M::Isolines]),
            Optional(&[M::VertexOrderCw, M::VertexOrderCcw]),
        ],
        Stages::GEOMETRY => &[
            Required(&[
                M::InputPoints,
                M::InputLines,
                M::InputLinesAdjacency,
                M::Triangles,
                M::InputTrianglesAdjacency,
            ]),
            Required(&[M::OutputPoints, M::OutputLineStrip, M::OutputTriangleStrip]),
        ],
        Stages::MESH_EXT => &[
            Required(&[M::OutputPoints, M::OutputLinesEXT, M::OutputTrianglesEXT]),
            Required(&[M::OutputVertices]),
            Required(&[M::OutputPrimitivesEXT]),
        ],
        _ => &[],
    }
}

fn stages_of(cx: &Cx, kind: M) -> Stages {
    match kind {
        M::OriginUpperLeft | M::OriginLowerLeft | M::PixelCenterInteger | M::EarlyFragmentTests => Stages::FRAGMENT,
        M::LocalSize | M::LocalSizeId => Stages::COMPUTE | Stages::KERNEL | Stages::TASK | Stages::MESH,
        M::DepthReplacing | M::PostDepthCoverage | M::EarlyAndLateFragmentTestsAMD => Stages::FRAGMENT,
        M::StencilRefReplacingEXT | M::RequireFullQuadsKHR | M::NonCoherentColorAttachmentReadEXT => Stages::FRAGMENT,
        M::NonCoherentDepthAttachmentReadEXT | M::NonCoherentStencilAttachmentReadEXT => Stages::FRAGMENT,
        M::Invocations | M::InputPoints | M::InputLines | M::InputLinesAdjacency => Stages::GEOMETRY,
        M::InputTrianglesAdjacency | M::OutputLineStrip | M::OutputTriangleStrip => Stages::GEOMETRY,
        M::SpacingEqual | M::SpacingFractionalEven | M::SpacingFractionalOdd => Stages::TESSELLATION,
        M::VertexOrderCw | M::VertexOrderCcw | M::PointMode | M::Quads | M::Isolines => Stages::TESSELLATION,
        M::Triangles => Stages::TESSELLATION | Stages::GEOMETRY,
        M::OutputVertices => Stages::TESSELLATION | Stages::GEOMETRY | Stages::MESH,
        M::OutputPoints => Stages::GEOMETRY | Stages::MESH,
        M::OutputLinesEXT | M::OutputTrianglesEXT | M::OutputPrimitivesEXT => Stages::MESH,
        M::LocalSizeHint | M::LocalSizeHintId | M::VecTypeHint | M::ContractionOff => Stages::KERNEL,
        M::QuadDerivativesKHR => Stages::FRAGMENT | Stages::COMPUTE,
        M::NonCoherentTileAttachmentReadQCOM if cx.is_vulkan() => Stages::FRAGMENT,
        M::TileShadingRateQCOM if cx.is_vulkan() => Stages::COMPUTE,
        _ if [DEPTH_HINTS, INTERLOCKS, FRONT_STENCIL_HINTS, BACK_STENCIL_HINTS]
            .iter()
            .any(|set| set.contains(&kind)) =>
        {
            Stages::FRAGMENT
        }
        _ => Stages::all(),
    }
}

/// What the entry points name as their functions.
struct EntryIds(foldhash::HashSet<Id>);

fn check_mode(cx: &Cx, inst: Inst) -> Checked {
    let (mode, target) = (Mode::of(inst), inst.id(0));
    let kind = mode.kind;
    let named = || EntryIds(cx.entry_points().map(EntryPoint::function_id).collect());
    let is_named = || cx.memo(named).0.contains(&target);
    if !cx.function(target).map_or_else(is_named, |function| function.is_entry_point) {
        report!(cx, TARGET, inst, "{kind} is declared for {target}, which no OpEntryPoint names")
            .arg(0)
            .declaration(cx, target);
    }
    let first_parameter = kind.info().and_then(|info| info.parameters.first());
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
    Ok(())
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

/// Whether the module has one entry point, with just the mode that its stage needs.
#[inline]
fn has_usual_modes(cx: &Cx) -> bool {
    let [entry] = &cx.entry_records[..] else { return false };
    let kind_at = |offset: u32| cx.words.get(offset as usize + 2).copied().map(M);
    match (entry.stage, &cx.mode_records[..]) {
        (Stages::VERTEX | Stages::KERNEL, []) => true,
        (Stages::FRAGMENT, &[(id, offset)]) => id == entry.function_id && kind_at(offset) == Some(M::OriginUpperLeft),
        (Stages::COMPUTE, &[(_, offset)]) => kind_at(offset) == Some(M::LocalSize),
        _ => false,
    }
}

#[inline(never)]
fn check_mode_sets(cx: &Cx) {
    for records in cx.mode_records.chunk_by(|a, b| a.0 == b.0).filter(|records| records.len() > 1) {
        check_repeats(cx, records);
    }
    super::for_each_function_and_stage(cx, |entry| {
        entry.modes().for_each(|mode| check_stage(cx, entry, mode));
        check_choices(cx, entry);
    });
}

fn check_stage(cx: &Cx, entry: EntryPoint, mode: Mode) {
    let (kind, allowed) = (mode.kind, stages_of(cx, mode.kind));
    if !allowed.contains(entry.stage()) {
        let vuid = match kind {
            M::NonCoherentTileAttachmentReadQCOM => 10687,
            M::TileShadingRateQCOM => 10688,
            _ => 0,
        };
        report!(cx, STAGE, mode.inst, "{kind} is only for {allowed} entry points, but {entry} declares it")
            .arg(1)
            .vuid(vuid)
            .related(entry, "declared here");
    } else if matches!(kind, M::OutputVertices | M::OutputPrimitivesEXT) {
        if cx.is_vulkan() && entry.stage() == Stages::MESH_EXT && mode.parameter(0) == 0 {
            report!(cx, PARAMETER, mode, "{kind} of {entry} must be at least 1, but is 0")
                .arg(0)
                .vuid(if kind == M::OutputVertices { 7330 } else { 7331 });
        }
    } else if kind == M::TileShadingRateQCOM && cx.is_vulkan() {
        check_excludes(cx, entry, mode, &[M::LocalSize, M::LocalSizeId]).vuid(10692);
    } else if kind == M::FPFastMathDefault
        && entry.mode(kind).is_some_and(|first| first.inst.offset == mode.inst.offset)
    {
        check_excludes(cx, entry, mode, &[M::ContractionOff, M::SignedZeroInfNanPreserve]).vuid(0);
    }
}

fn check_excludes<'c>(cx: &'c Cx, entry: EntryPoint, mode: Mode, rivals: &[M]) -> Finding<'c, Rule> {
    let is_rival = |other: &Mode| other.kind != mode.kind && rivals.contains(&other.kind);
    let Some(other) = entry.leading_modes().find(is_rival) else { return Finding::NONE };
    report!(cx, CONFLICT, other.inst, "{entry} cannot have both {} and {}", mode.kind, other.kind)
        .arg(1)
        .related(entry, "the entry point is declared here")
        .related(mode, format_args!("{} is declared here", mode.kind))
}

fn check_choices(cx: &Cx, entry: EntryPoint) {
    let has_several = entry.modes().nth(1).is_some();
    for choice in choices_of(entry.stage()) {
        let (Choice::Required(kinds) | Choice::Optional(kinds)) = choice;
        let is_required = matches!(choice, Choice::Required(_));
        if !is_required && !has_several {
            continue;
        }
        match entry.modes().find(|mode| kinds.contains(&mode.kind)) {
            Some(mode) if has_several => _ = check_excludes(cx, entry, mode, kinds).vuid(0),
            None if is_required => _ = report!(cx, MISSING, entry, "{entry} needs the execution mode {}", OneOf(kinds)),
            _ => {}
        }
    }
}

/// `records` are the modes of one function.
fn check_repeats(cx: &Cx, records: &[(Id, u32)]) {
    let key = |mode: Mode| match mode.kind {
        M::DenormPreserve | M::DenormFlushToZero => (M::DenormPreserve, mode.parameter(0)),
        M::RoundingModeRTE | M::RoundingModeRTZ => (M::RoundingModeRTE, mode.parameter(0)),
        M::SignedZeroInfNanPreserve | M::FPFastMathDefault => (mode.kind, mode.parameter(0)),
        M::RoundingModeRTPINTEL | M::RoundingModeRTNINTEL => (mode.kind, mode.parameter(0)),
        M::FloatingPointModeALTINTEL | M::FloatingPointModeIEEEINTEL => (mode.kind, mode.parameter(0)),
        kind => (kind, 0),
    };
    let mode_at = |offset: u32| Mode::of(cx.inst_at(offset));
    let mut keys: SmallVec<[_; 8]> =
        records.iter().map(|(_, at)| (key(mode_at(*at)), mode_at(*at).kind, *at)).collect();
    keys.sort_unstable();
    for pair in keys.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        let (first, again) = (mode_at(pair[0].2), mode_at(pair[1].2));
        let (kind, function) = (again.kind, again.inst.id(0));
        if first.kind == kind {
            report!(cx, REPEATED, again.inst, "{kind} is declared twice for {function}")
                .arg(1)
                .related(first, "first declared here");
        } else {
            let width = again.parameter(0);
            report!(cx, FLOAT_CONFLICT, again, "{function} has both {} and {kind} for {width}-bit floats", first.kind)
                .related(first, "the other mode is declared here");
        }
    }
}
