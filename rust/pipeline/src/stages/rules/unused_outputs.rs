//! Outputs that the next stage does not read.

use foldhash::HashSet;
use spvcheck_module::interface::Span;

use super::prelude::*;
use crate::stages::stage_interface::StageInterface;
use crate::stages::wording::{Numbered, declared, locations_of};

rules! {
    lint UNUSED = "pipeline/unused-output", "Vulkan, Interface Matching",
        "Something takes each output: the next stage, transform feedback or, where they are described, an attachment.";
}

#[derive(Clone, Copy, Default)]
struct Use {
    is_partly_read: bool,
    /// The first location with components that nothing reads: those components, and all that the output has there.
    unread: Option<(u64, u8, u8)>,
}

/// The `blamed` outputs are part of an error already.
pub(super) fn check(cx: &Pipeline<'_>, interface: &StageInterface<'_>, blamed: &HashSet<usize>) {
    let StageInterface { producer, consumer, .. } = *interface;
    let mut uses = vec![Use::default(); interface.outputs.len()];
    interface.compare(|location, written, read| {
        let taken = read.iter().fold(0, |mask, input| mask | input.mask);
        for output in written {
            let (known, left) = (&mut uses[output.span], output.mask & !taken);
            known.is_partly_read |= left != output.mask;
            known.unread = known.unread.or((left != 0).then_some((location, left, output.mask)));
        }
    });
    for (index, (span, Use { is_partly_read, unread })) in interface.outputs.iter().zip(uses).enumerate() {
        let Some((location, mask, whole)) = unread else { continue };
        // Reading the first components of a vector is what maintenance4 is for.
        let is_narrowed = mask != whole && span.subject.member.is_none() && span.ty.without_arrays().is_vector();
        if is_narrowed || blamed.contains(&index) || has_another_reader(producer, span) {
            continue;
        }
        let part = match (is_partly_read, mask == whole) {
            (false, _) => "it".to_owned(),
            (true, true) => format!("location {location}"),
            (true, false) => format!("{} of location {location}", Numbered::components(mask)),
        };
        let (site, written) = (producer.span(span), declared(span));
        let finding = report!(cx, UNUSED, site, "{producer} writes {written}, but {consumer} does not read {part}");
        if finding.is_recorded() {
            finding.related(consumer, format_args!("{consumer} reads {}", locations_of(&interface.inputs)));
        }
    }
}

/// Transform feedback, or the other invocations of a patch.
fn has_another_reader(producer: &Shader<'_>, span: &Span<'_>) -> bool {
    producer.entry.has_mode(ExecutionMode::Xfb) && span.decoration(Decoration::Offset).is_some()
        || producer.stage == Stage::TessControl && producer.model.accesses().of(span.variable).contains(Access::READ)
}
