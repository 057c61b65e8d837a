//! What in a module an assumption can be about, and whether it can have the assumed values.

use spvcheck_grammar::{Decoration, StorageClass};
use spvcheck_module::constants::{SpecValue, encoded};
use spvcheck_module::layout::MatrixLayout;
use spvcheck_module::{ExecutionModels, Id, Model, Ty};

use crate::names::{AXES, Names, SUBGROUP_SIZE, WORKGROUP_ID, WORKGROUP_SIZE};
use crate::search::{Assumption, Number};

/// Naming a scalar takes a fixed number of steps, and one for each member that is passed on the way to it.
const STEPS_PER_NAME: usize = 256;
const MOST_STEPS: usize = 1 << 25;

/// A scalar that the host passes.
struct Parameter<'m> {
    variable: Id,
    ty: Ty<'m>,
    names: Vec<String>,
}

/// An assumed value that the type of a parameter in `variable` cannot hold.
pub struct UnfitAssumption<'m> {
    pub variable: Id,
    pub ty: Ty<'m>,
    pub name: String,
    pub value: SpecValue,
}

/// For each thing in the module that an assumption can be about, its names, the most telling first.
pub fn assumable_names(model: &Model<'_>) -> Vec<Vec<String>> {
    let mut all: Vec<_> = parameters(model).into_iter().map(|it| it.names).filter(|it| !it.is_empty()).collect();
    if model.stages.intersects(ExecutionModels::WORKGROUP) {
        for name in [WORKGROUP_SIZE, WORKGROUP_ID] {
            let axes = AXES[..3].iter().map(|axis| format!("{name}.{axis}"));
            all.push([name.to_owned()].into_iter().chain(axes).collect());
        }
        all.push(vec![SUBGROUP_SIZE.to_owned()]);
    }
    all
}

/// One for each parameter at most. Of the assumptions that name a parameter, the last counts.
pub fn unfit_assumptions<'m>(model: &'m Model<'m>, assumptions: &[Assumption]) -> Vec<UnfitAssumption<'m>> {
    let value = |number| match number {
        Number::Int(value) => SpecValue::Int(value.into()),
        Number::Float(value) => SpecValue::Float(value),
    };
    let misfit = |Parameter { variable, ty, names }| {
        let assumption = assumptions.iter().rfind(|assumption| names.contains(&assumption.name))?;
        let mut ends = assumption.values.iter().flat_map(|&(least, most)| [least, most]).map(value);
        let value = ends.find(|end| ty.width() <= 64 && encoded(*end, ty, 0).is_none())?;
        Some(UnfitAssumption { variable, ty, name: assumption.name.clone(), value })
    };
    parameters(model).into_iter().filter_map(misfit).collect()
}

fn parameters<'m>(model: &'m Model<'m>) -> Vec<Parameter<'m>> {
    let names = Names::new(model);
    let is_given = |id: &Id| {
        matches!(
            model.variable_storage(*id),
            Some(StorageClass::PushConstant | StorageClass::Uniform | StorageClass::UniformConstant)
        )
    };
    let blocks = model.global_variables().map(|variable| variable.result()).filter(is_given);
    let kernels = model
        .functions
        .iter()
        .filter(|function| function.is_entry_point && function.stages.contains(ExecutionModels::KERNEL));
    let arguments = kernels.flat_map(|kernel| model.parameters_of(kernel)).map(|argument| argument.result());
    let (mut all, mut steps) = (Vec::new(), MOST_STEPS);
    for variable in blocks.chain(arguments) {
        let (ty, is_array) = names.root_type(variable);
        if !is_array && !ty.decorations().has(Decoration::BufferBlock) {
            let parameter = |(offset, ty)| Parameter { variable, ty, names: names.of_parameter(variable, offset) };
            all.extend(scalars(model, ty, &mut steps).into_iter().map(parameter));
        }
    }
    all
}

/// The offsets and types of the scalars of a block or an argument that are outside arrays.
fn scalars<'m>(model: &'m Model<'m>, ty: Ty<'m>, steps: &mut usize) -> Vec<(u64, Ty<'m>)> {
    let (layout, mut scalars, mut pending) =
        (model.layout(model.layout_rule(ty)), Vec::new(), vec![(ty, 0_u64, STEPS_PER_NAME)]);
    while let Some((ty, start, cost)) = pending.pop().filter(|_| *steps > 0) {
        let count = layout.members(model, ty).count();
        let members = layout.members(model, ty);
        pending.extend(members.map(|it| (it.ty, start.saturating_add(it.offset.unwrap_or(0)), cost + count)));
        let size = layout.extent(model, ty.scalar(), MatrixLayout::default()).size;
        let lanes = if ty.is_matrix() { 0 } else { ty.lanes().min(16) };
        *steps = steps.saturating_sub((count + 1) * STEPS_PER_NAME + lanes as usize * cost);
        scalars.extend((0..u64::from(lanes)).map(|lane| (start.saturating_add(lane * size), ty.scalar())));
    }
    scalars.sort_unstable_by_key(|(offset, _)| *offset);
    scalars
}
