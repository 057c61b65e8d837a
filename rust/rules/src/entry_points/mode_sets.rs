//! The execution modes of an entry point, taken together. The one walk over them is here.

use ExecutionMode as M;

use super::mode_table::{self as table, CONFLICT, EXTENSION_CONFLICT, EXTENSION_MISSING, MISSING, OPTIONAL, REQUIRED};
use super::mode_values;
use crate::prelude::*;

rules! {
    error REPEATED = "mode/repeated", "SPIR-V 2.16.1", "An entry point declares a mode once, or once for each float type where the mode names one.";
    error FLOAT_CONFLICT = "mode/conflicting-float-controls", "SPIR-V 2.16.1",
        "For each float width, an entry point has at most one denormal mode and one rounding mode.";
    error LIMIT = "limit/execution-modes", "SPIR-V 2.17", "An entry point has at most 255 execution modes, which is all that a driver must take.";
}

pub(super) static TOPIC: Topic = Topic {
    module: &[|cx| cx.findings.unless_valid(has_only_needed_mode(cx), || check_mode_sets(cx))],
    ..Topic::of(RULES)
};

const MAX_MODES: usize = 255;

/// The fast path, for one entry point with just the mode that its stage needs. Gains 1%, and 4% with that for interfaces.
#[inline]
fn has_only_needed_mode(cx: &Cx) -> bool {
    let [entry] = &cx.entry_records[..] else { return false };
    let needed = match entry.stage {
        _ if cx.has(Capability::PoisonFreezeKHR) => return false,
        ExecutionModels::VERTEX | ExecutionModels::KERNEL => return cx.mode_records.is_empty(),
        ExecutionModels::FRAGMENT => M::OriginUpperLeft,
        ExecutionModels::COMPUTE => M::LocalSize,
        _ => return false,
    };
    matches!(cx.mode_records[..], [(id, at)] if id == entry.function_id && Mode::of(cx.inst_at(at)).kind == needed)
}

#[inline(never)]
fn check_mode_sets(cx: &Cx) {
    for records in cx.mode_records.chunk_by(|a, b| a.0 == b.0).filter(|records| records.len() > 1) {
        check_repeats(cx, records);
    }
    for entry in cx.distinct_entry_points() {
        entry.modes().for_each(|mode| check_mode(cx, entry, mode));
        check_choices(cx, entry);
        mode_values::check_counts(cx, entry);
        if cx.has(Capability::PoisonFreezeKHR) {
            require(cx, entry, "the PoisonFreezeKHR capability", &[M::ArithmeticPoisonKHR]);
        }
        if let Some(mode) = entry.modes().nth(MAX_MODES) {
            report!(cx, LIMIT, mode.inst, "{entry} has more than {MAX_MODES} execution modes");
        }
    }
}

fn check_mode(cx: &Cx, entry: EntryPoint, mode: Mode) {
    let (kind, (allowed, rule)) = (mode.kind, table::stages_of(cx, mode.kind));
    if !allowed.contains(entry.stage()) {
        let vuid = match kind {
            M::NonCoherentTileAttachmentReadQCOM if cx.is_vulkan() => 10687,
            M::TileShadingRateQCOM if cx.is_vulkan() => 10688,
            _ => 0,
        };
        report!(cx, *rule, mode.inst, "{kind} is only for {allowed} entry points, but {entry} declares it")
            .arg(1)
            .vuid(vuid)
            .related(entry, "declared here");
        return;
    }
    let is_first = || entry.mode(kind).is_some_and(|first| first.inst.offset == mode.inst.offset);
    match kind {
        M::TileShadingRateQCOM if cx.is_vulkan() => {
            exclude(cx, entry, mode, &[M::LocalSize, M::LocalSizeId], &CONFLICT).vuid(10692);
        }
        M::FPFastMathDefault if is_first() => {
            exclude(cx, entry, mode, &[M::ContractionOff, M::SignedZeroInfNanPreserve], &CONFLICT).vuid(0);
        }
        M::PostDepthCoverage => require(cx, entry, kind, &[M::EarlyFragmentTests]),
        M::EarlyAndLateFragmentTestsAMD if is_first() => {
            for (replacing, hints) in
                [(M::DepthReplacing, table::DEPTH_HINTS), (M::StencilRefReplacingEXT, table::STENCIL_HINTS)]
            {
                if entry.has_mode(replacing) {
                    require(cx, entry, format_args!("{replacing} with {kind}"), hints);
                }
            }
        }
        _ => mode_values::check(cx, entry, mode),
    }
}

fn require(cx: &Cx<'_>, entry: EntryPoint<'_>, cause: impl std::fmt::Display, any_of: &[M]) {
    if !any_of.iter().any(|kind| entry.has_mode(*kind)) {
        report!(cx, EXTENSION_MISSING, entry, "{entry} needs the execution mode {}, because of {cause}", OneOf(any_of));
    }
}

fn exclude<'c>(cx: &'c Cx, entry: EntryPoint, mode: Mode, others: &[M], rule: &'static Rule) -> Finding<'c, Rule> {
    let conflicts = |other: &Mode| other.kind != mode.kind && others.contains(&other.kind);
    let Some(other) = entry.leading_modes().find(conflicts) else { return Finding::NONE };
    report!(cx, *rule, other.inst, "{entry} cannot have both {} and {}", mode.kind, other.kind)
        .arg(1)
        .related(entry, "the entry point is declared here")
        .related(mode, format_args!("{} is declared here", mode.kind))
}

fn check_choices(cx: &Cx, entry: EntryPoint) {
    let has_several = entry.modes().nth(1).is_some();
    let choices =
        REQUIRED.iter().map(|it| (it, true)).chain(OPTIONAL.iter().take_while(|_| has_several).map(|it| (it, false)));
    for (&(_, rule, modes), is_required) in choices.filter(|(it, _)| it.0.intersects(entry.stage())) {
        match entry.modes().find(|mode| modes.contains(&mode.kind)) {
            Some(mode) if has_several => _ = exclude(cx, entry, mode, modes, rule).vuid(0),
            // Without the capability, the stage is the fault.
            None if *rule == EXTENSION_CONFLICT && !cx.has(Capability::MeshShadingNV) => {}
            None if is_required && *rule == EXTENSION_CONFLICT => require(cx, entry, "its stage", modes),
            None if is_required => _ = report!(cx, MISSING, entry, "{entry} needs the execution mode {}", OneOf(modes)),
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
