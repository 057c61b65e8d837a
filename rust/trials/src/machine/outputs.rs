//! Which scalars of the outputs are handed on though nothing wrote them.

use std::collections::BTreeSet;

use spvcheck_grammar::BuiltIn;
use spvcheck_module::constants::Scalar;

use super::faults::{Fault, Origin};
use super::{Machine, Running};
use crate::program::{Elements, Output, PRIMITIVE_INDICES, Pointer, Register, Storage};
use crate::value::{Sources, Value};

fn place(output: &Output, element: u64, offset: u64) -> Pointer {
    Pointer::to(output.object).moved(element.wrapping_mul(output.stride).wrapping_add(offset))
}

impl Machine<'_> {
    /// The host and the data keep a count that they give within what the shader fills.
    pub(super) fn set_primitive_count(&mut self, primitives: Register) {
        let count = self.registers.get(primitives, self.active[0]);
        let is_certain = !count.is(Sources::DATA | Sources::PARAMETERS | Sources::UNDEFINED);
        self.primitive_count = is_certain.then_some(count.bits);
    }

    pub(super) fn emit_outputs(&mut self) -> Running {
        let program = self.program;
        let steps = program.outputs.iter().map(|output| 1 + output.scalars.len()).sum();
        self.spend(steps)?;
        let is_certain = self.active.len() == self.lanes && !self.is_patch_discarded();
        let (vertices, primitives) = self.visible_mesh(steps)?;
        for output in &program.outputs {
            let is_own = matches!(program.objects[output.object as usize].storage, Storage::Private(_));
            let elements: Vec<u64> = match output.elements {
                _ if self.is_clobbered[output.object as usize] || !(is_own || is_certain) => continue,
                Elements::One => vec![0],
                Elements::Primitives => primitives.clone(),
                Elements::Vertices if program.is_patch => (0..output.length.min(self.lanes as u64)).collect(),
                Elements::Vertices => vertices.range(..output.length).copied().collect(),
            };
            self.spend(output.scalars.len() * if is_own { self.active.len() } else { 2 * elements.len() })?;
            let first_unwritten = |(offset, _): &(u64, _)| {
                elements.iter().map(|element| place(output, *element, *offset)).find(|at| self.is_unwritten(*at))
            };
            self.unwritten = output.scalars.iter().filter_map(first_unwritten).collect();
            if !self.unwritten.is_empty() {
                self.report(Fault::UnwrittenOutput { offset: self.offset, object: output.object })?;
            }
        }
        Ok(())
    }

    fn is_unwritten(&self, place: Pointer) -> bool {
        let object = &self.program.objects[place.object()];
        let Storage::Private(first) = object.storage else {
            return !self.shared_outputs.contains_key(&place.0);
        };
        let cell = first + (place.offset() >> object.shift) as Register;
        self.active.iter().map(|lane| self.registers.get(cell, *lane)).any(|value| {
            let origin = self.origin_of(value).filter(|_| value.is(Sources::UNDEFINED));
            matches!(origin, Some(Origin::Uninitialized(source)) if source.object() == place.object())
        })
    }

    /// What has been written to the scalars of some built-ins, in one element.
    fn values_of(&self, built_ins: &[BuiltIn], element: u64) -> Vec<Value> {
        let mut values = Vec::new();
        for output in &self.program.outputs {
            let scalars = output.scalars.iter().filter(|(_, it)| it.is_some_and(|it| built_ins.contains(&it)));
            values
                .extend(scalars.filter_map(|(offset, _)| self.shared_outputs.get(&place(output, element, *offset).0)));
        }
        values
    }

    fn is_patch_discarded(&self) -> bool {
        let is_positive = |level: &Value| Scalar::FLOAT.float(level.bits).is_some_and(|level| level > 0.0);
        !self.values_of(&[BuiltIn::TessLevelOuter], 0).iter().all(is_positive)
    }

    /// The vertices and the primitives of a mesh that are drawn: not those that are culled or degenerate. Each
    /// primitive takes `steps`.
    fn visible_mesh(&mut self, steps: usize) -> Running<(BTreeSet<u64>, Vec<u64>)> {
        let (outputs, mut vertices, mut primitives) = (&self.program.outputs, BTreeSet::new(), Vec::new());
        let of_primitives = || outputs.iter().filter(|output| output.elements == Elements::Primitives);
        let count = self.primitive_count.filter(|count| {
            of_primitives().all(|output| *count <= output.length && !self.is_clobbered[output.object as usize])
        });
        for primitive in 0..count.filter(|_| of_primitives().next().is_some()).unwrap_or(0) {
            self.spend(steps)?;
            let indices = self.values_of(PRIMITIVE_INDICES, primitive);
            let is_culled = self.values_of(&[BuiltIn::CullPrimitiveEXT], primitive).iter().any(|it| it.bits != 0);
            let is_repeated = |at: usize| indices[..at].iter().any(|earlier| earlier.bits == indices[at].bits);
            if !is_culled && !(1..indices.len()).any(is_repeated) {
                let certain =
                    indices.iter().filter(|it| !it.is(Sources::DATA | Sources::PARAMETERS | Sources::UNDEFINED));
                vertices.extend(certain.map(|index| index.bits));
                primitives.push(primitive);
            }
        }
        Ok((vertices, primitives))
    }
}
