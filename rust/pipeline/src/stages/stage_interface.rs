//! The interface between two stages: the outputs of one, and the inputs of the next.

use smallvec::SmallVec;
use spvcheck_grammar::{Decoration, StorageClass};
use spvcheck_module::interface::{InterfaceVariable, Span};

use super::shader::Shader;
use super::slots::{self, Occupant};
use crate::module_set::Context;

/// The spans are sorted by location.
pub(super) struct StageInterface<'m> {
    pub producer: &'m Shader<'m>,
    pub consumer: &'m Shader<'m>,
    pub outputs: Vec<Span<'m>>,
    pub inputs: Vec<Span<'m>>,
}

impl<'m> StageInterface<'m> {
    /// `None` where the allowance of work is spent.
    pub fn new(cx: &Context<'_>, producer: &'m Shader<'m>, consumer: &'m Shader<'m>) -> Option<Self> {
        let mut outputs = producer.spans(cx, producer.outputs())?;
        outputs.retain(|span| {
            producer.model.variable_storage(span.variable) == Some(StorageClass::Output)
                || span.decoration(Decoration::PassthroughNV).is_some()
        });
        let inputs = consumer.spans(cx, consumer.user_defined(StorageClass::Input))?;
        Some(Self { producer, consumer, outputs, inputs })
    }

    /// Shows `visit` the outputs and the inputs of each location that is unlike those before it.
    pub fn compare(&self, visit: impl FnMut(u64, &[Occupant<'m>], &[Occupant<'m>])) {
        slots::compare((self.producer.model, &self.outputs), (self.consumer.model, &self.inputs), visit);
    }
}

/// Fast path: whether each input has an output with the same slots and type. Most do, and then no slot need be compared.
pub(super) fn is_exact_match(producer: &Shader<'_>, consumer: &Shader<'_>) -> bool {
    let mut written = SmallVec::<[Signature; 16]>::new();
    let has_signatures = all_signatures(producer, StorageClass::Output, |signature| {
        written.push(signature);
        true
    });
    written.sort_unstable();
    // Both sides usually list their variables in one order.
    let mut next = 0;
    has_signatures
        && all_signatures(consumer, StorageClass::Input, |signature| {
            let found =
                if written.get(next) == Some(&signature) { Ok(next) } else { written.binary_search(&signature) };
            found.map(|rank| next = rank + 1).is_ok()
        })
}

/// All that matching asks about a span without structs: its first location, its number of them, and what each holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Signature(u64, u64, u32);

impl Signature {
    #[inline]
    fn of(span: &Span<'_>) -> Option<Self> {
        let element = span.ty.without_arrays();
        let vector = if element.is_matrix() { element.inner() } else { element };
        let has = |kind| u32::from(span.decoration(kind).is_some());
        let rate = has(Decoration::Patch) << 1 | has(Decoration::PerPrimitiveEXT);
        let held =
            vector.width() << 8 | vector.lanes() << 5 | span.component << 3 | rate << 1 | u32::from(vector.is_float());
        let fits = vector.width() <= 64 && vector.lanes() <= 4 && span.component < 4;
        (fits && !element.is_struct()).then_some(Self(span.location, span.count, held))
    }
}

/// False too for a span that has no signature, or for more members than a module that lists each variable once can have.
#[inline]
fn all_signatures(shader: &Shader<'_>, storage: StorageClass, mut test: impl FnMut(Signature) -> bool) -> bool {
    let (model, mut members) = (shader.model, 0);
    for (arg, id) in shader.entry.interface().filter(|(_, id)| model.variable_storage(*id) == Some(storage)) {
        let variable = InterfaceVariable::new(model, shader.entry, arg, id);
        if variable.is_built_in() {
            continue;
        }
        members += variable.element_type().member_count();
        if members > model.words.len()
            || !model.spans(&variable).all(|span| Signature::of(&span).is_some_and(&mut test))
        {
            return false;
        }
    }
    true
}
