//! The locations and components that Vulkan and OpenGL assign to a stage's inputs and outputs.

use Decoration as D;
use spvcheck_module::interface::components;

use super::interpolation::QUALIFIERS;
use super::wide_blocks::{Interval, Intervals, Summaries, is_wide};
use crate::prelude::*;

rules! {
    error MISSING = "location/missing", "Vulkan, Location and Component Assignment",
        "An input or output that is no built-in has a Location. A Block can have one on each member instead.", vuids [4916, 4917, 4919];
    error NESTED = "location/on-member-of-located", "Vulkan, Location and Component Assignment",
        "Members follow on from the Location of the variable or member that holds them, and have none of their own.", vuids [4918];
    error TYPE = "location/type", "Vulkan, User-Defined Variable Interface", "Inputs and outputs hold numbers, and composites of them.";
    error OVERLAP = "location/overlap", "Vulkan, Location and Component Assignment",
        "No two inputs, and no two outputs, of an entry point take the same component of a location.",
        vuids [8721, 8722];
    lint OVERLAP_BY_DEFAULT = "location/overlap-at-default-length", "Vulkan, Location and Component Assignment",
        "Inputs or outputs overlap unless an array is specialized to less than its default length. On a device, that is `location/overlap`.",
        vuids [8721, 10586, 10587, 10588];
    warning OVERLAP_ACROSS = "location/overlap-across-patch-or-stream", "Vulkan, Location and Component Assignment",
        "Patch variables share their locations with per-vertex ones, and all streams of a geometry shader share theirs.",
        vuids [10586, 10588],
        evidence Evidence::KHRONOS_TESTS;
    error MESH = "location/mesh-output", "Vulkan, Location and Component Assignment",
        "A mesh shader's outputs have locations like those of other stages, and do not overlap.", vuids [4916, 4917, 4918, 4919, 10586];
    error SHARED = "location/mixed-types", "Vulkan, Fragment Output Interface, Vertex Input; ARB_gl_spirv 15.2.3.1",
        "Fragment outputs that share a location have the same numeric type, and vertex inputs the same width.";
    error OUTPUT_WIDTH = "location/fragment-output-width", "Vulkan, Fragment Output Interface; ARB_gl_spirv 15.2.3.1",
        "A fragment output holds 32-bit numbers or, in Vulkan or with an AMD extension, 16-bit ones.",
        lenient [INTEGERS_64];
    error INDEX = "location/index-stage", "Vulkan, Fragment Output Interface", "Index is for fragment outputs.";
    error MIXED = "interpolation/mixed-in-location", "Vulkan, Standalone SPIR-V Validation",
        "Fragment inputs that share a location are interpolated in the same way.", vuids [10604];
    error DIMENSIONS = "location/component-on-nested-array", "Vulkan, Standalone SPIR-V Validation",
        "An array of arrays has a Component only where the outer array is over the vertices of a primitive.", vuids [10584, 10585];
}

const INTEGERS_64: Leniency =
    Leniency::at(Evidence::KHRONOS_TESTS, "An output of 64-bit integers", |module, _, inst| {
        module.variable_type(inst).contains(Contains::INT64)
    });

pub(super) static TOPIC: Topic = Topic::of(RULES);

const STAGES: ExecutionModels = ExecutionModels::any_of(&[
    ExecutionModels::VERTEX,
    ExecutionModels::TESSELLATION,
    ExecutionModels::GEOMETRY,
    ExecutionModels::FRAGMENT,
]);

/// The locations of a mesh shader have a rule of their own. It differs only in its name, which is permanent.
fn rule_in(stage: ExecutionModels, rule: &'static Rule) -> &'static Rule {
    if ExecutionModels::MESH.intersects(stage) { &MESH } else { rule }
}

/// Per-view outputs are left out: their extra dimension takes no locations.
fn is_mesh_output(variable: &InterfaceVariable) -> bool {
    let lists = [variable.decorations, variable.ty.without_arrays().member_decorations(0)];
    ExecutionModels::MESH.intersects(variable.entry.stage())
        && !variable.is_input()
        && !lists.iter().any(|list| list.has(D::PerViewNV))
}

/// spirv-val numbers locations afresh in each of these. Vulkan does so only by direction and blend source.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Space {
    is_input: bool,
    is_patch: bool,
    /// The blend source of a fragment output, or the stream of a geometry output.
    channel: u32,
}

/// The locations that a variable or member takes.
#[derive(Clone, Copy)]
pub(super) struct Span {
    space: Space,
    start: u64,
    end: u64,
    /// Where it ends however its arrays are specialized.
    least_end: u64,
    /// The components taken in even locations, and in the high four bits, those in odd ones.
    lanes: u8,
    /// A bit for each interpolation decoration.
    qualifiers: u8,
    /// Those of its scalar, vector or matrix.
    traits: Traits,
    subject: Subject,
    variable: Id,
}

impl Interval for Span {
    /// Whether it is an input.
    type Group = bool;

    fn bounds(&self) -> (bool, u64, u64) {
        (self.space.is_input, self.start, self.end)
    }
}

/// A variable, with what its members inherit.
#[derive(Clone, Copy)]
struct Holder {
    id: Id,
    stage: ExecutionModels,
    space: Space,
    /// `None` where nothing is interpolated.
    qualifiers: Option<u8>,
}

pub(super) type LocatedBlocks = Summaries<(Id, Space, Option<u8>), Intervals<Span>>;

#[derive(Default)]
pub(super) struct Locations {
    spans: SmallVec<[Span; 16]>,
    /// Blocks whose members are yet to be added.
    wide: Vec<(Id, Holder)>,
}

#[inline]
fn qualifier_bits(decorations: Decorations) -> u8 {
    QUALIFIERS.into_iter().chain([D::PerVertexKHR]).fold(0, |bits, kind| bits << 1 | u8::from(decorations.has(kind)))
}

impl Locations {
    #[inline]
    pub(super) fn add(&mut self, cx: &Cx, variable: &InterfaceVariable) {
        let InterfaceVariable { entry, id, decorations, .. } = *variable;
        if decorations.has(D::Component) && cx.is_vulkan() {
            check_dimensions(cx, variable);
        }
        if !(STAGES.intersects(entry.stage()) || is_mesh_output(variable)) {
            return;
        }
        if variable.is_built_in() {
            return check_built_in_block(cx, variable);
        }
        let ty = variable.element_type();
        let is_bindless = cx.settings.is_opengl() && cx.has(Capability::BindlessTextureNV);
        let is_opaque = ty.contains(Contains::OTHER_OPAQUE | Contains::LOGICAL_POINTER)
            || ty.contains(Contains::HANDLE) && !is_bindless;
        if ty.is_void() || is_opaque {
            report!(
                cx,
                *rule_in(entry.stage(), &TYPE),
                variable.inst,
                "{id} is an {} of {entry}, so it must hold numbers, but it is {ty}",
                variable.storage
            )
            .declaration(cx, ty.without_arrays().id());
            return;
        }
        if entry.stage() == ExecutionModels::FRAGMENT && !variable.is_input() {
            check_output_width(cx, variable);
        }
        let is_interpolated = variable.is_input() && entry.stage() == ExecutionModels::FRAGMENT;
        let qualifiers = is_interpolated.then(|| qualifier_bits(decorations));
        let holder = Holder { id, stage: entry.stage(), space: space_of(cx, variable), qualifiers };
        if decorations.has(D::Location) {
            self.add_span(cx, holder, Subject { id, member: None }, ty);
        } else if ty.is_struct() && ty.decorations().has(D::Block) {
            if is_wide(ty) { self.wide.push((ty.id(), holder)) } else { self.add_members(cx, holder, ty) }
        } else {
            report!(
                cx,
                *rule_in(entry.stage(), &MISSING),
                variable.inst,
                "{id} is an {} of {entry}, so it needs a Location",
                variable.storage
            )
            .vuid(if ty.is_struct() { 4917 } else { 4916 })
            .listing(variable);
        }
    }

    fn add_members(&mut self, cx: &Cx, variable: Holder, block: Ty) {
        for (index, ty) in block.members().enumerate() {
            let subject = Subject { id: block.id(), member: Some(index as u32) };
            if !block.member_decorations(index).has(D::Location) {
                report!(
                    cx,
                    *rule_in(variable.stage, &MISSING),
                    block,
                    "{subject} needs a Location, as the variable {} has none",
                    variable.id
                )
                .arg(index)
                .vuid(4919)
                .declaration(cx, variable.id);
                return;
            }
            self.add_span(cx, variable, subject, ty);
        }
    }

    #[inline]
    fn add_span(&mut self, cx: &Cx, variable: Holder, subject: Subject, ty: Ty) {
        let (decorations, footprint) = (subject.decorations(cx), cx.footprint(ty));
        if footprint.located_struct != Id(0) {
            // ARB_gl_spirv does not forbid it, nor say where the members then lie.
            if cx.settings.is_opengl() {
                return;
            }
            let inner = cx.ty(footprint.located_struct);
            report!(
                cx,
                *rule_in(variable.stage, &NESTED),
                cx.def(variable.id),
                "{subject} has a Location, so the members of {inner} cannot have their own"
            )
            .declaration(cx, inner.id());
            return;
        }
        let start = u64::from(decorations.value(D::Location).unwrap_or(0));
        let element = ty.without_arrays();
        let count = if element.has(Traits::SCALAR | Traits::ANY_VECTOR) { components(element) } else { 4 };
        let lanes: u8 = match count {
            // What does not fit into the location is reported with its Component decoration.
            ..=4 => (((1 << count) - 1) << decorations.value(D::Component).unwrap_or(0).min(4) & 0xf) * 0x11,
            5..=7 => (0xff_u8 >> (8 - count)).rotate_left(start as u32 % 2 * 4),
            _ => 0xff,
        };
        let qualifiers = variable.qualifiers.map_or(0, |inherited| inherited | qualifier_bits(decorations));
        let [end, least_end] = [footprint.locations, footprint.fewest_locations].map(|it| it.saturating_add(start));
        self.spans.push(Span {
            space: variable.space,
            start,
            end,
            least_end,
            lanes,
            qualifiers,
            traits: element.traits(),
            subject,
            variable: variable.id,
        });
    }

    #[cold]
    fn add_wide_blocks(&mut self, cx: &Cx, entry: EntryPoint, known: &mut LocatedBlocks) {
        let (mut wide, others) = (std::mem::take(&mut self.wide), self.spans.len());
        wide.sort_by_key(|(block, holder)| (holder.space.is_input, *block));
        for blocks in wide.chunk_by(|a, b| a.1.space.is_input == b.1.space.is_input) {
            let set: Vec<_> = blocks.iter().map(|(block, holder)| (*block, holder.space, holder.qualifiers)).collect();
            let (first, members) = (self.spans.len(), blocks.iter().map(|it| cx.ty(it.0).member_count()).sum());
            if let Some(summary) = known.get(&set) {
                let variable = |span: &Span| blocks[blocks.partition_point(|it| it.0 < span.subject.id)].1.id;
                let near = summary.near(cx, entry, &self.spans[..others], Vec::new());
                self.spans.extend(near.iter().map(|span| Span { variable: variable(span), ..*span }));
            } else if known.admits(cx, entry, members) {
                blocks.iter().for_each(|(block, holder)| self.add_members(cx, *holder, cx.ty(*block)));
                known.keep(cx, set, members, || Intervals::new(self.spans[first..].to_vec()));
            }
        }
    }

    #[inline]
    pub(super) fn finish(&mut self, cx: &Cx, entry: EntryPoint, known: &mut LocatedBlocks) {
        if !self.wide.is_empty() {
            self.add_wide_blocks(cx, entry, known);
        }
        // OpenGL lets vertex inputs alias, and gives one of four doubles a single location.
        if entry.stage() == ExecutionModels::VERTEX && cx.settings.is_opengl() {
            self.spans.retain(|span| !span.space.is_input);
        }
        let spans = self.spans.as_mut_slice();
        if !sort_apart(spans) && report_overlaps(cx, entry, spans) {
            return;
        }
        if entry.stage().intersects(ExecutionModels::TESSELLATION | ExecutionModels::GEOMETRY) && cx.is_vulkan() {
            spans.iter_mut().for_each(|span| span.space = Space { is_patch: false, channel: 0, ..span.space });
            if !sort_apart(spans) {
                sweep(cx, entry, spans, &OVERLAP_ACROSS);
            }
        }
    }
}

/// Sorts `spans`, and tells whether no two of them have a location in common.
#[inline]
fn sort_apart(spans: &mut [Span]) -> bool {
    spans.sort_unstable_by_key(|span| (span.space, span.start, span.variable, span.subject.member));
    spans.windows(2).all(|pair| pair[0].space != pair[1].space || pair[0].end <= pair[1].start)
}

/// True if it finds a fault.
fn report_overlaps(cx: &Cx, entry: EntryPoint, spans: &[Span]) -> bool {
    // A device judges a module at its default lengths.
    if cx.settings.has_device() {
        return sweep(cx, entry, spans, rule_in(entry.stage(), &OVERLAP));
    }
    let shortest: SmallVec<[Span; 16]> = spans.iter().map(|span| Span { end: span.least_end, ..*span }).collect();
    sweep(cx, entry, &shortest, rule_in(entry.stage(), &OVERLAP))
        || (spans.iter().any(|span| span.end != span.least_end) && sweep(cx, entry, spans, &OVERLAP_BY_DEFAULT))
}

/// Vulkan forbids an overlap twice: for every stage, and stage by stage. `location/overlap` has spirv-val's id, the former.
fn overlap_vuid(rule: &Rule, stage: ExecutionModels, is_input: bool) -> u32 {
    let is_general = std::ptr::eq(rule, &OVERLAP);
    match is_input {
        true if is_general || stage == ExecutionModels::VERTEX => 8721,
        true => 10588,
        false if is_general => 8722,
        false if stage == ExecutionModels::FRAGMENT => 10587,
        false => 10586,
    }
}

/// Goes through sorted spans, keeping for each lane the one that reaches furthest. True if it finds a fault.
fn sweep(cx: &Cx, entry: EntryPoint, spans: &[Span], overlap: &'static Rule) -> bool {
    let mut is_faulty = false;
    for space in spans.chunk_by(|a, b| a.space == b.space) {
        let mut furthest: [Option<&Span>; 8] = [None; 8];
        for span in space {
            is_faulty |= check_against(cx, entry, span, &furthest, overlap);
            for (lane, holder) in furthest.iter_mut().enumerate() {
                if span.lanes >> lane & 1 != 0 && holder.is_none_or(|holder| holder.end < span.end) {
                    *holder = Some(span);
                }
            }
        }
    }
    is_faulty
}

/// A block of built-ins takes no location, but an array of them is one only by the vertices of a primitive.
#[inline]
fn check_built_in_block(cx: &Cx, variable: &InterfaceVariable) {
    let InterfaceVariable { entry, id, storage, decorations, .. } = *variable;
    if decorations.has(D::BuiltIn) || !cx.is_vulkan() || !STAGES.intersects(entry.stage()) {
        return;
    }
    if variable.element_type().is_array() {
        report!(cx, MISSING, variable.inst, "{id} is an array that is not per vertex, so as an {storage} of {entry} it is no built-in and needs a Location")
            .vuid(4916)
            .listing(variable);
    } else if decorations.has(D::Index) {
        space_of(cx, variable);
    }
}

fn space_of(cx: &Cx, variable: &InterfaceVariable) -> Space {
    let InterfaceVariable { entry, id, decorations, .. } = *variable;
    let is_input = variable.is_input();
    let channel = match (entry.stage(), decorations.get(D::Index)) {
        _ if is_input => 0,
        (ExecutionModels::FRAGMENT, index) => u32::from(index.is_some_and(|index| index.value() == 1)),
        // Elsewhere that is `decoration/wrong-stage`.
        (stage, Some(index)) if cx.is_vulkan() && STAGES.intersects(stage) => {
            report!(cx, INDEX, index, "Index is for fragment outputs, but {id} is an output of {entry}")
                .declaration(cx, id)
                .listing(variable);
            0
        }
        (ExecutionModels::GEOMETRY, _) => decorations.value(D::Stream).unwrap_or(0),
        _ => 0,
    };
    Space { is_input, is_patch: decorations.has(D::Patch), channel }
}

fn check_against(
    cx: &Cx,
    entry: EntryPoint,
    span: &Span,
    earlier: &[Option<&Span>; 8],
    overlap: &'static Rule,
) -> bool {
    // For each lane, the first location of `span` in which an earlier span has it.
    let shared = earlier.iter().enumerate().filter_map(|(lane, other)| {
        let location = span.start + (span.start + lane as u64 / 4) % 2;
        other.filter(|other| location < other.end.min(span.end)).map(|other| (location, lane, other))
    });
    let (subject, is_input) = (span.subject, span.space.is_input);
    let Some(place) = subject.decorations(cx).get(D::Location) else { return false };
    let clashes = shared.clone().filter(|(_, lane, _)| span.lanes >> lane & 1 != 0);
    let (finding, other) = if let Some((location, lane, other)) = clashes.min_by_key(|(location, ..)| *location) {
        let direction = if is_input { "inputs" } else { "outputs" };
        let (first, component) = (other.subject, lane % 4);
        let finding = report!(
            cx,
            *overlap,
            place,
            "the {direction} {first} and {subject} both take location {location}, component {component}"
        );
        (finding.vuid(overlap_vuid(overlap, entry.stage(), is_input)), other)
    } else if *overlap == OVERLAP_BY_DEFAULT {
        // What depends on a default length is no error.
        return false;
    } else if let Some((location, _, other)) = shared.clone().find(|(.., other)| other.qualifiers != span.qualifiers) {
        let first = other.subject;
        (
            report!(
                cx,
                MIXED,
                place,
                "{first} and {subject} share location {location}, but differ in their interpolation decorations"
            ),
            other,
        )
    } else if let Some((location, _, other)) =
        shared.clone().find(|(.., other)| (other.traits ^ span.traits).intersects(shared_traits(cx, entry, is_input)))
    {
        let (first, what) = (other.subject, if is_input { "width" } else { "numeric type" });
        (
            report!(cx, SHARED, place, "{first} and {subject} share location {location}, but differ in their {what}"),
            other,
        )
    } else {
        return false;
    };
    let other_place = other.subject.decorations(cx).get(D::Location).unwrap_or(place);
    finding
        .arg(0)
        .related(other_place, format_args!("{} starts at location {}", other.subject, other.start))
        .related(entry, format_args!("both belong to {entry}"))
        .declaration(cx, span.variable);
    true
}

/// What the components of one location have in common.
fn shared_traits(cx: &Cx, entry: EntryPoint, is_input: bool) -> Traits {
    match (entry.stage(), is_input) {
        (ExecutionModels::VERTEX, true) => Traits::WIDTHS,
        (ExecutionModels::FRAGMENT, false) if cx.is_vulkan() => Traits::CLASSES,
        (ExecutionModels::FRAGMENT, false) => Traits::FLOAT,
        _ => Traits::empty(),
    }
}

#[inline]
fn check_output_width(cx: &Cx, variable: &InterfaceVariable) {
    let InterfaceVariable { id, ty, .. } = *variable;
    let has_narrow_types = || {
        cx.is_vulkan()
            || cx
                .extensions
                .contains_any(&[Extension::SPV_AMD_gpu_shader_half_float, Extension::SPV_AMD_gpu_shader_int16])
    };
    if ty.contains(Contains::INT8 | Contains::INT64 | Contains::FLOAT64)
        || ty.contains(Contains::INT16 | Contains::FLOAT16) && !has_narrow_types()
    {
        report!(
            cx,
            OUTPUT_WIDTH,
            variable.inst,
            "the fragment output {id} is {ty}, but an attachment takes 32-bit numbers"
        )
        .listing(variable);
    }
}

fn check_dimensions(cx: &Cx, variable: &InterfaceVariable) {
    let InterfaceVariable { entry, id, ty, storage, .. } = *variable;
    let (allowed, vuid) = if variable.is_input() {
        (ExecutionModels::TESS_CONTROL | ExecutionModels::GEOMETRY, 10584)
    } else {
        (ExecutionModels::MESH_NV, 10585)
    };
    if ty.is_array()
        && ty.inner().is_array()
        && !allowed.intersects(entry.stage())
        && variable.element_type().inner().is_array()
    {
        report!(
            cx,
            DIMENSIONS,
            variable.inst,
            "{id} is {ty}, which cannot have a Component as an {storage} of {entry}"
        )
        .vuid(vuid)
        .listing(variable);
    }
}
