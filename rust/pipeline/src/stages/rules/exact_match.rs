//! The exact match of interfaces that the specification asks for, which compares declarations rather than slots.

use foldhash::{HashMap, HashSet};
use spvcheck_module::Id;
use spvcheck_module::interface::InterfaceVariable;

use super::prelude::*;
use crate::module_set::Comparison;
use crate::stages::stage_interface::StageInterface;

rules! {
    pedantic DECLARATION = "pipeline/declaration-mismatch", "Vulkan, Interface Matching",
        "Each input has an output at its location and component that is declared with the same type, signedness included, \
         and with the same Patch, PerPrimitiveEXT and Invariant decorations. With maintenance4 a vector can be shorter.",
        evidence Evidence::LAYERS;
}

const MATCHED: [Decoration; 3] = [Decoration::Patch, Decoration::PerPrimitiveEXT, Decoration::Invariant];

/// The `faulty` inputs have an error already.
pub(super) fn check<'m>(cx: &Pipeline<'m>, interface: &StageInterface<'m>, faulty: &HashSet<Id>) {
    let StageInterface { producer, consumer, .. } = *interface;
    let start = |shader: &Shader<'m>, variable: &InterfaceVariable<'m>| {
        let span = shader.model.spans(variable).next()?;
        Some((span.location, span.component, span.decoration(Decoration::Patch).is_some()))
    };
    let outputs: HashMap<_, _> = producer.outputs().filter_map(|it| Some((start(producer, &it)?, it))).collect();
    let mut comparison = Comparison::new(consumer.model, producer.model);
    for input in consumer.user_defined(StorageClass::Input).filter(|it| !faulty.contains(&it.id)) {
        let Some((location, component, is_patch)) = start(consumer, &input) else { continue };
        let (id, ours, site) = (input.id, input.element_type(), consumer.variable(input.id));
        let Some(output) = [is_patch, !is_patch].iter().find_map(|rate| outputs.get(&(location, component, *rate)))
        else {
            let place = format_args!("location {location}, component {component}");
            report!(
                cx,
                DECLARATION,
                site,
                "{consumer} reads {id} as {ours} at {place}, where no output of {producer} starts"
            )
            .related(producer, producer);
            continue;
        };
        let theirs = output.element_type();
        // A longer output vector that needs maintenance4 and lacks it is an error already.
        let (a, b) = match ours.is_vector() && theirs.is_vector() && theirs.lanes() > ours.lanes() {
            true => (ours.scalar(), theirs.scalar()),
            false => (ours, theirs),
        };
        let difference = comparison.difference(a, b, cx, site).map(|difference| difference.to_string());
        if let Some(difference) = difference.or_else(|| decoration_difference((consumer, &input), (producer, output))) {
            report!(cx, DECLARATION, site, "{consumer} declares {id} unlike its output in {producer}: {difference}")
                .related(producer.variable(output.id), format_args!("{producer} declares {} as {theirs}", output.id));
        }
    }
}

/// For variables of like types.
fn decoration_difference<'m>(
    input: (&Shader<'m>, &InterfaceVariable<'m>),
    output: (&Shader<'m>, &InterfaceVariable<'m>),
) -> Option<String> {
    let is_block = |variable: &InterfaceVariable<'_>| variable.element_type().without_arrays().is_block();
    if is_block(input.1) != is_block(output.1) {
        return Some("one is a block and the other a plain struct".to_owned());
    }
    input.0.model.spans(input.1).zip(output.0.model.spans(output.1)).find_map(|(ours, theirs)| {
        let subject = ours.subject;
        if (ours.location, ours.component) != (theirs.location, theirs.component) {
            let [here, there] =
                [ours, theirs].map(|span| format!("location {}, component {}", span.location, span.component));
            return Some(format!("{subject} is at {here} here and at {there} there"));
        }
        let kind =
            MATCHED.into_iter().find(|kind| ours.decoration(*kind).is_some() != theirs.decoration(*kind).is_some())?;
        Some(format!(
            "{subject} is decorated {kind} only {}",
            if ours.decoration(kind).is_some() { "here" } else { "there" }
        ))
    })
}
