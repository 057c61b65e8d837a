//! The outputs that a run checks for scalars that nothing wrote: those that the analysis of values cannot follow.

use spvcheck_grammar::{BuiltIn, Decoration, Op, StorageClass};
use spvcheck_module::flow::{Path, Writes};
use spvcheck_module::interface::InterfaceVariable;
use spvcheck_module::layout::LayoutRule;
use spvcheck_module::{EntryPoint, ExecutionModels, Inst};

use super::lowering::{Lowered, Lowering};
use super::scalars::View;
use super::{Object, Step, Storage};
use crate::limits;
use crate::names::Names;

pub(crate) const PRIMITIVE_INDICES: &[BuiltIn] =
    &[BuiltIn::PrimitivePointIndicesEXT, BuiltIn::PrimitiveLineIndicesEXT, BuiltIn::PrimitiveTriangleIndicesEXT];

/// What an output has one element for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Elements {
    One,
    Vertices,
    Primitives,
}

pub(crate) struct Output {
    pub object: u32,
    pub elements: Elements,
    pub length: u64,
    pub stride: u64,
    /// The offset in an element of each scalar that something can write, and the built-in that it belongs to.
    pub scalars: Vec<(u64, Option<BuiltIn>)>,
}

/// Whether invocations share the outputs of `entry`, in a way that runs can follow.
pub fn has_outputs_to_check(entry: EntryPoint<'_>) -> bool {
    entry.stage().intersects(ExecutionModels::MESH_EXT | ExecutionModels::TESS_CONTROL)
}

impl<'m> Lowering<'m> {
    pub fn add_output(&mut self, variable: Inst<'m>, object: u32) -> Lowered {
        let (model, id) = (self.model, variable.result());
        let is_own = matches!(self.program.objects[object as usize].storage, Storage::Private(_));
        let is_indexed = || is_own && Writes::of(model).has_dynamic_index(model, id);
        if !has_outputs_to_check(self.entry) && !is_indexed() {
            return Ok(());
        }
        let output = InterfaceVariable::new(model, self.entry, 0, id);
        if self.scalar_count(output.element_type()) > limits::OUTPUT_SCALARS {
            return Ok(());
        }
        let (names, mut scalars) = (Names::new(model), Vec::new());
        for place in self.places(output.element_type(), View::default(), StorageClass::Output)? {
            let mut steps = names.path(id, LayoutRule::Std430, place.offset as i64, |_, _| false).steps;
            let built_in = output.built_in_at(&steps);
            steps.iter_mut().take(output.is_arrayed().into()).for_each(|element| *element = Path::DYNAMIC);
            scalars.extend(model.is_written(id, &Path::of(&steps)).then_some((place.offset, built_in)));
        }
        let has_indices =
            scalars.iter().any(|(_, built_in)| built_in.is_some_and(|it| PRIMITIVE_INDICES.contains(&it)));
        let elements = match output.is_arrayed() {
            true if has_indices || output.first_decoration(&[Decoration::PerPrimitiveEXT]).is_some() => {
                Elements::Primitives
            }
            true => Elements::Vertices,
            false => Elements::One,
        };
        let (stride, _) = self.stride(&model.layout(LayoutRule::Std430), output.ty, View::default());
        let length = if elements == Elements::One { 1 } else { model.part_count(output.ty).unwrap_or(0) };
        self.program.outputs.push(Output { object, elements, length, stride, scalars });
        Ok(())
    }

    /// At the end of any entry point but a geometry shader, whose emits hand its outputs on.
    pub fn emit_all_outputs(&mut self) -> Lowered {
        // The pipeline says how many vertices come in, and a shader can count on that.
        let is_patch_size = |it: &Object| {
            self.model.decorations(it.variable).value(Decoration::BuiltIn) == Some(BuiltIn::PatchVertices.0)
        };
        if self.program.is_patch && self.program.objects.iter().any(is_patch_size) {
            return Ok(());
        }
        let blocks = self.entry.function().into_iter().flat_map(|function| function.blocks.clone());
        let end = blocks.map(|block| self.model.terminator(block)).rfind(|end| end.op == Op::Return);
        let Some(end) =
            end.filter(|_| !self.program.outputs.is_empty() && self.entry.stage() != ExecutionModels::GEOMETRY)
        else {
            return Ok(());
        };
        self.offset = end.offset;
        self.emit(Step::EmitOutputs, &[])
    }
}
