//! The outputs of each stage against the inputs of the next, slot by slot as the Vulkan Validation Layers match them.

use std::collections::BTreeMap;

use foldhash::HashSet;
use spvcheck_module::Ty;
use spvcheck_module::interface::Span;

use super::prelude::*;
use super::{exact_match, unused_outputs};
use crate::module_set::Finding;
use crate::stages::slots::Occupant;
use crate::stages::stage_interface::{StageInterface, is_exact_match};
use crate::stages::wording::{Numbered, declared, locations_of, within};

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
}

pub(super) fn check(cx: &Pipeline<'_>) {
    let (wants_exact_match, wants_unused) = (cx.wants(&exact_match::DECLARATION), cx.wants(&unused_outputs::UNUSED));
    for (producer, consumer) in cx.neighbours() {
        if !wants_exact_match && !wants_unused && is_exact_match(producer, consumer) {
            continue;
        }
        let Some(interface) = &StageInterface::new(cx, producer, consumer) else { continue };
        let matching = Matching { cx, interface };
        let faults = matching.faults();
        let (mut incomplete, mut blamed) = (HashSet::default(), HashSet::default());
        for (&(span, is_unwritten), &(location, fault)) in &faults {
            // The members of a block that the producer lacks are one fault.
            if !is_unwritten || incomplete.insert(interface.inputs[span].variable) {
                blamed.extend(matching.report(location, &interface.inputs[span], fault));
            }
        }
        if wants_exact_match {
            exact_match::check(
                cx,
                interface,
                &faults.keys().map(|(span, _)| interface.inputs[*span].variable).collect(),
            );
        }
        if wants_unused {
            unused_outputs::check(cx, interface, &blamed);
        }
    }
}

#[derive(Clone, Copy)]
enum Fault<'m> {
    /// The components that no output has, and an output in the same location.
    Unwritten(u8, Option<Occupant<'m>>),
    Type(Occupant<'m>),
    Vector(Occupant<'m>),
    PerPrimitive(Occupant<'m>),
}

struct Matching<'c, 'm> {
    cx: &'c Pipeline<'m>,
    interface: &'c StageInterface<'m>,
}

fn is_alike(a: Ty<'_>, b: Ty<'_>) -> bool {
    (a.is_float(), a.width()) == (b.is_float(), b.width())
}

impl<'m> Matching<'_, 'm> {
    /// For each input, by its index: the first location that is wrong, and the first that is unwritten.
    fn faults(&self) -> BTreeMap<(usize, bool), (u64, Fault<'m>)> {
        let mut faults = BTreeMap::new();
        self.interface.compare(|location, written, read| {
            for input in read {
                if let Some(fault) = self.fault(input, written) {
                    faults.entry((input.span, matches!(fault, Fault::Unwritten(..)))).or_insert((location, fault));
                }
            }
        });
        faults
    }

    fn fault(&self, input: &Occupant<'m>, written: &[Occupant<'m>]) -> Option<Fault<'m>> {
        let ours = &self.interface.inputs[input.span];
        let feeding = written.iter().copied().filter(|output| output.mask & input.mask != 0);
        // spirv-val lets a patch and a vertex use the same slot, so the output of the same kind comes first.
        let is_same_rate = |output: &Occupant<'_>| {
            self.interface.outputs[output.span].decoration(Decoration::Patch).is_some()
                == ours.decoration(Decoration::Patch).is_some()
        };
        let has_same_rate =
            self.interface.producer.stage == Stage::TessControl && feeding.clone().any(|output| is_same_rate(&output));
        let mut missing = input.mask;
        for output in feeding.filter(|output| !has_same_rate || is_same_rate(output)) {
            let theirs = &self.interface.outputs[output.span];
            if !is_alike(input.run.vector, output.run.vector) {
                return Some(Fault::Type(output));
            }
            if output.run.vector.lanes() > input.run.vector.lanes() && self.is_narrowed(ours, theirs) {
                return Some(Fault::Vector(output));
            }
            if self.interface.producer.stage == Stage::Mesh && self.rates_differ(ours, theirs) {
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

    /// A difference between members alone is left to the rule for an exact match.
    fn rates_differ(&self, input: &Span<'_>, output: &Span<'_>) -> bool {
        let of_variable = |shader: &Shader<'_>, span: &Span<'_>| {
            shader.model.decorations(span.variable).has(Decoration::PerPrimitiveEXT)
        };
        let in_effect = |span: &Span<'_>| span.decoration(Decoration::PerPrimitiveEXT).is_some();
        in_effect(input) != in_effect(output)
            && of_variable(self.interface.consumer, input) != of_variable(self.interface.producer, output)
    }

    fn with_output<'f>(&self, finding: Finding<'f>, span: usize) -> Finding<'f> {
        let (producer, output) = (self.interface.producer, &self.interface.outputs[span]);
        finding.related(producer.span(output), format_args!("{producer} writes {}", declared(output)))
    }

    /// Returns the output that shares the blame.
    fn report(&self, location: u64, ours: &Span<'m>, fault: Fault<'m>) -> Option<usize> {
        let (cx, StageInterface { producer, consumer, .. }) = (self.cx, self.interface);
        let (site, reads) = (consumer.span(ours), format!("{consumer} reads {}", declared(ours)));
        let there = within(ours, location);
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
        let producer = self.interface.producer;
        if !finding.is_recorded() || !self.cx.afford(self.interface.outputs.len(), self.interface.consumer.span(input))
        {
            return None;
        }
        let name = self.interface.consumer.name_of(input.subject).map(base_name);
        let is_short = |output: &Span<'_>| output.end() == location && location > input.location;
        let has_same_name =
            |output: &Span<'_>| name.is_some() && producer.name_of(output.subject).map(base_name) == name;
        let meant = self
            .interface
            .outputs
            .iter()
            .position(is_short)
            .or_else(|| self.interface.outputs.iter().position(has_same_name));
        match meant {
            Some(span) => self.with_output(finding, span),
            None => {
                let written = locations_of(&self.interface.outputs);
                finding.related(producer, format_args!("{producer} writes {written}"))
            }
        };
        meant
    }
}

/// A name without what marks its direction: `outColor`, `in_color`, `v_color` and `in.var.COLOR` are all "color".
fn base_name(name: String) -> String {
    let name = name.rsplit('.').next().unwrap_or_default();
    let is_boundary = |rest: &&str| rest.starts_with(|next: char| next == '_' || next.is_ascii_uppercase());
    let rest = ["in", "out", "frag", "v"].iter().find_map(|prefix| name.strip_prefix(prefix).filter(is_boundary));
    rest.unwrap_or(name).trim_start_matches('_').to_ascii_lowercase()
}
