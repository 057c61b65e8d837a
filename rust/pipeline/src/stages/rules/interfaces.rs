//! The outputs of each stage against the inputs of the next, slot by slot as the Vulkan Validation Layers match them.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use spvcheck_module::interface::{Port, Span};
use spvcheck_module::{Id, Ty};

use super::letter;
use super::prelude::*;
use crate::joint::Finding;
use crate::stages::slots::{self, Occupant};
use crate::stages::wording::Numbered;

rules! {
    error UNWRITTEN = "pipeline/missing-output", "Vulkan, Interface Matching",
        "Each location and component of a stage's inputs is among the outputs of the stage before it.", vuids [8743];
    error TYPE = "pipeline/type-mismatch", "Vulkan, Interface Matching",
        "An input and the output in the same location and component are both floats or both integers, of one width.",
        vuids [7754];
    error VECTOR = "pipeline/vector-size", "Vulkan, Interface Matching",
        "Without the maintenance4 feature, an output vector has no more components than the input vector that it feeds.",
        vuids [6817];
    error PER_PRIMITIVE = "pipeline/per-primitive", "Vulkan, Interface Matching",
        "An output variable of a mesh shader and the input that it feeds are both decorated PerPrimitiveEXT, or neither is.",
        vuids [8746];
    lint UNUSED = "pipeline/unused-output", "Vulkan, Interface Matching",
        "Something takes each output: the next stage, transform feedback or, where they are described, an attachment.";
}

pub(super) fn check(cx: &Pipeline<'_>) {
    for (producer, consumer) in cx.neighbours() {
        let outputs = producer.spans(cx, outputs_of(producer));
        let inputs = consumer.spans(cx, consumer.ports(StorageClass::Input));
        if let Some((outputs, inputs)) = outputs.zip(inputs) {
            Seam { cx, producer, consumer, outputs, inputs }.check();
        }
    }
}

/// With the inputs that a geometry shader passes through.
pub(super) fn outputs_of<'m>(shader: &Shader<'m>) -> impl Iterator<Item = Port<'m>> + use<'m> {
    let passes_through = shader.stage == Stage::Geometry && shader.model.has(Capability::GeometryShaderPassthroughNV);
    let is_passed = |port: &Port<'_>| {
        let block = port.element_type();
        let mut members = (0..block.member_count()).map(|index| block.member_decorations(index));
        port.decorations.has(Decoration::PassthroughNV) || members.any(|list| list.has(Decoration::PassthroughNV))
    };
    let ports = shader.model.ports(shader.entry).filter(|port| !port.is_built_in());
    ports.filter(move |port| !port.is_input() || passes_through && is_passed(port))
}

#[derive(Clone, Copy)]
enum Fault<'m> {
    /// The components that no output has, and an output in the same location.
    Unwritten(u8, Option<Occupant<'m>>),
    Type(Occupant<'m>),
    Vector(Occupant<'m>),
    PerPrimitive(Occupant<'m>),
}

/// Where two stages meet. The spans are sorted by location.
struct Seam<'c, 'm> {
    cx: &'c Pipeline<'m>,
    producer: &'m Shader<'m>,
    consumer: &'m Shader<'m>,
    outputs: Vec<Span<'m>>,
    inputs: Vec<Span<'m>>,
}

fn is_alike(a: Ty<'_>, b: Ty<'_>) -> bool {
    (a.is_float(), a.width()) == (b.is_float(), b.width())
}

fn locations(span: &Span<'_>) -> Numbered {
    Numbered::one("location", span.location..span.end())
}

/// Such as "%uv as vec2 at location 0, component 2".
pub(super) fn declared(span: &Span<'_>) -> String {
    let component = if span.component == 0 { String::new() } else { format!(", component {}", span.component) };
    format!("{} as {} at {}{component}", span.subject, span.ty, locations(span))
}

impl<'m> Seam<'_, 'm> {
    fn check(mut self) {
        let is_own =
            |span: &Span<'_>| self.producer.model.variable_storage(span.variable) == Some(StorageClass::Output);
        if self.producer.stage == Stage::Geometry {
            self.outputs.retain(|span| is_own(span) || span.decoration(Decoration::PassthroughNV).is_some());
        }
        let (cx, wants_unused) = (self.cx, self.cx.wants(&UNUSED));
        // By span: the first wrong and the first unwritten slots of an input, and the first unread ones of an output.
        let (mut faults, mut unread) = (BTreeMap::new(), HashMap::default());
        let mut is_read = vec![false; if wants_unused { self.outputs.len() } else { 0 }];
        let sides = ((&self.producer.model.module, &*self.outputs), (&self.consumer.model.module, &*self.inputs));
        slots::compare(sides.0, sides.1, |location, written, read| {
            for input in read {
                if let Some(fault) = self.fault(input, written) {
                    faults.entry((input.span, matches!(fault, Fault::Unwritten(..)))).or_insert((location, fault));
                }
            }
            let taken = read.iter().fold(0, |mask, input| mask | input.mask);
            for output in written.iter().filter(|_| wants_unused) {
                is_read[output.span] |= output.mask & taken != 0;
                if output.mask & !taken != 0 {
                    unread.entry(output.span).or_insert((location, output.mask & !taken, output.mask));
                }
            }
        });
        let (mut incomplete, mut blamed) = (HashSet::default(), HashSet::default());
        for (&(span, is_unwritten), &(location, fault)) in &faults {
            // The members of a block that the producer lacks are one fault.
            if !is_unwritten || incomplete.insert(self.inputs[span].variable) {
                blamed.extend(self.report(location, &self.inputs[span], fault));
            }
        }
        if cx.wants(&letter::DECLARATION) {
            let faulty = faults.keys().map(|(span, _)| self.inputs[*span].variable).collect();
            letter::check(cx, self.producer, self.consumer, &faulty);
        }
        if wants_unused {
            unread.retain(|span, _| !blamed.contains(span));
            self.report_unused(&unread, &is_read);
        }
    }

    fn fault(&self, input: &Occupant<'m>, written: &[Occupant<'m>]) -> Option<Fault<'m>> {
        let ours = &self.inputs[input.span];
        let feeding = written.iter().copied().filter(|output| output.mask & input.mask != 0);
        // spirv-val lets a patch and a vertex use the same slot, so the output of the same kind comes first.
        let is_same_rate = |output: &Occupant<'_>| {
            self.outputs[output.span].decoration(Decoration::Patch).is_some()
                == ours.decoration(Decoration::Patch).is_some()
        };
        let has_rival =
            self.producer.stage == Stage::TessControl && feeding.clone().any(|output| is_same_rate(&output));
        let mut missing = input.mask;
        for output in feeding.filter(|output| !has_rival || is_same_rate(output)) {
            let theirs = &self.outputs[output.span];
            if !is_alike(input.run.vector, output.run.vector) {
                return Some(Fault::Type(output));
            }
            if output.run.vector.lanes() > input.run.vector.lanes() && self.is_narrowed(ours, theirs) {
                return Some(Fault::Vector(output));
            }
            if self.producer.stage == Stage::Mesh && self.rates_differ(ours, theirs) {
                return Some(Fault::PerPrimitive(output));
            }
            missing &= !output.mask;
        }
        let near = || written.iter().copied().max_by_key(|output| output.mask & input.mask != 0);
        (missing != 0).then(|| Fault::Unwritten(missing, near()))
    }

    /// The rule is about variables that are vectors or arrays of them, not scalars, matrices or members.
    fn is_narrowed(&self, input: &Span<'_>, output: &Span<'_>) -> bool {
        [input, output].iter().all(|span| span.subject.member.is_none() && span.ty.without_arrays().is_vector())
            && !self.cx.is_lifted_by(&["maintenance4"])
    }

    /// A difference between members alone is left to the letter of the specification.
    fn rates_differ(&self, input: &Span<'_>, output: &Span<'_>) -> bool {
        let of_variable = |shader: &Shader<'_>, span: &Span<'_>| {
            shader.model.decorations(span.variable).has(Decoration::PerPrimitiveEXT)
        };
        let in_effect = |span: &Span<'_>| span.decoration(Decoration::PerPrimitiveEXT).is_some();
        in_effect(input) != in_effect(output) && of_variable(self.consumer, input) != of_variable(self.producer, output)
    }

    fn with_output<'f>(&self, finding: Finding<'f>, span: usize) -> Finding<'f> {
        let (producer, output) = (self.producer, &self.outputs[span]);
        finding.related(producer.span(output), format_args!("{producer} writes {}", declared(output)))
    }

    /// Returns the output that shares the blame.
    fn report(&self, location: u64, ours: &Span<'m>, fault: Fault<'m>) -> Option<usize> {
        let Self { cx, producer, consumer, .. } = *self;
        let (site, reads) = (consumer.span(ours), format!("{consumer} reads {}", declared(ours)));
        let there = if ours.count == 1 { "there".to_owned() } else { format!("at location {location}") };
        let (finding, output) = match fault {
            Fault::Type(output) => {
                let written = output.run.vector;
                (report!(cx, TYPE, site, "{reads}, but {producer} writes {written} {there}"), output)
            }
            Fault::Vector(output) => {
                let written = output.run.vector;
                let finding = report!(cx, VECTOR, site, "{reads}, but {producer} writes the longer {written} {there}")
                    .help("give both the same type, or enable the maintenance4 feature, which Vulkan 1.3 guarantees");
                (finding, output)
            }
            Fault::PerPrimitive(output) => {
                let is_ours = ours.decoration(Decoration::PerPrimitiveEXT).is_some();
                let (read, written) = if is_ours { ("primitive", "vertex") } else { ("vertex", "primitive") };
                let finding =
                    report!(cx, PER_PRIMITIVE, site, "{reads} per {read}, but {producer} writes it per {written}")
                        .help("decorate both with PerPrimitiveEXT (`perprimitiveEXT` in GLSL), or neither");
                (finding, output)
            }
            Fault::Unwritten(mask, Some(output)) => {
                let components = Numbered::components(mask);
                (report!(cx, UNWRITTEN, site, "{reads}, but {producer} does not write {components} {there}"), output)
            }
            Fault::Unwritten(_, None) => {
                let finding = report!(cx, UNWRITTEN, site, "{reads}, but {producer} has no output {there}");
                return self.explain_absence(finding, ours, location);
            }
        };
        self.with_output(finding, output.span);
        Some(output.span)
    }

    /// Points at the output that was probably meant: one that ends too early, or has the same name.
    fn explain_absence(&self, finding: Finding<'_>, input: &Span<'m>, location: u64) -> Option<usize> {
        let producer = self.producer;
        if !finding.is_recorded() || !self.cx.afford(self.outputs.len() as u64, self.consumer.span(input)) {
            return None;
        }
        let name = self.consumer.name_of(input.subject).map(plain_name);
        let is_short = |output: &Span<'_>| output.end() == location && location > input.location;
        let is_namesake =
            |output: &Span<'_>| name.is_some() && producer.name_of(output.subject).map(plain_name) == name;
        let meant = self.outputs.iter().position(is_short).or_else(|| self.outputs.iter().position(is_namesake));
        match meant {
            Some(span) => self.with_output(finding, span),
            None => {
                let written = Numbered("location", self.outputs.iter().map(|span| span.location..span.end()).collect());
                finding.related(producer.into(), format_args!("{producer} writes {written}"))
            }
        };
        meant
    }

    fn report_unused(&self, unread: &HashMap<usize, (u64, u8, u8)>, is_read: &[bool]) {
        let Self { cx, producer, consumer, .. } = *self;
        let is_captured = |span: &Span<'_>| {
            producer.entry.has_mode(ExecutionMode::Xfb) && span.decoration(Decoration::Offset).is_some()
        };
        let is_read_back =
            |id: Id| producer.stage == Stage::TessControl && producer.model.accesses().of(id).contains(Access::READ);
        for (index, span) in self.outputs.iter().enumerate() {
            let Some(&(location, mask, whole)) = unread.get(&index) else { continue };
            // Reading the first components of a plain vector is what maintenance4 is for.
            let is_narrowed = mask != whole && span.subject.member.is_none() && span.ty.without_arrays().is_vector();
            if is_captured(span) || is_read_back(span.variable) || is_narrowed {
                continue;
            }
            let part = match (is_read[index], mask == whole) {
                (false, _) => "it".to_owned(),
                (true, true) => format!("location {location}"),
                (true, false) => format!("{} of location {location}", Numbered::components(mask)),
            };
            report!(
                cx,
                UNUSED,
                producer.span(span),
                "{producer} writes {}, but {consumer} does not read {part}",
                declared(span)
            )
            .related(consumer.into(), format_args!("{consumer} reads {}", self.read_locations()));
        }
    }

    fn read_locations(&self) -> Numbered {
        const MOST_SPANS: usize = 1024;
        Numbered("location", self.inputs.iter().take(MOST_SPANS).map(|span| span.location..span.end()).collect())
    }
}

/// A name without what marks its direction: `outColor`, `in_color`, `v_color` and `in.var.COLOR` are all "color".
fn plain_name(name: String) -> String {
    let name = name.rsplit('.').next().unwrap_or_default();
    let is_boundary = |rest: &&str| rest.starts_with(|next: char| next == '_' || next.is_ascii_uppercase());
    let rest = ["in", "out", "frag", "v"].iter().find_map(|prefix| name.strip_prefix(prefix).filter(is_boundary));
    rest.unwrap_or(name).trim_start_matches('_').to_ascii_lowercase()
}
