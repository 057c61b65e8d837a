//! Names for the parts of variables, as the source spells them.

use std::cmp::Reverse;
use std::fmt::Write;

use spvcheck_grammar::{Decoration, Op, StorageClass};
use spvcheck_module::layout::{LayoutRule, MatrixLayout, align};
use spvcheck_module::{Id, Model, Ty};

use crate::{AtLine, limits};

/// Alone, these two name the x axis. `.x`, `.y` and `.z` can follow.
pub const WORKGROUP_SIZE: &str = "workgroup_size";
pub const WORKGROUP_ID: &str = "workgroup_id";
pub const SUBGROUP_SIZE: &str = "subgroup_size";
pub(crate) const AXES: [&str; 4] = ["x", "y", "z", "w"];

/// The name of one axis of a size or an id.
pub(crate) fn along(name: &str, axis: usize) -> String {
    if axis == 0 { name.to_owned() } else { format!("{name}.{}", AXES[axis]) }
}

/// The first four integer and Boolean specialization constants that were not given a value, by name or `SpecId`.
pub(crate) struct Defaults(pub Vec<String>);

impl Defaults {
    pub fn of(model: &Model<'_>) -> Self {
        let can_steer =
            |id: Id| !model.type_of(id).is_float() && model.users_of(id).any(|user| !model.only_mentions(user));
        let constants = model.all_decorations().filter(|it| it.kind == Decoration::SpecId && can_steer(it.target));
        let mut named: Vec<_> = constants.map(|it| (it.value(), Reverse(model.identifier(it.target, None)))).collect();
        named.sort_unstable();
        named.dedup_by_key(|(spec_id, _)| *spec_id);
        let name = |(spec_id, Reverse(name)): (u32, Reverse<Option<String>>)| {
            name.map_or_else(|| format!("constant {spec_id}"), |name| format!("`{name}`"))
        };
        Self(named.into_iter().take(4).map(name).collect())
    }
}

pub(crate) struct Names<'m> {
    model: &'m Model<'m>,
}

/// A part of a variable.
pub(crate) struct Path<'m> {
    /// The variable's name, if it has one, and then the members' names and the indexes, each with its punctuation.
    pub text: String,
    pub steps: Vec<u32>,
    /// The position of the outermost member.
    pub member: Option<usize>,
    /// Where in the text a vector's component starts.
    pub component: Option<usize>,
    pub ty: Ty<'m>,
}

impl<'m> Names<'m> {
    pub fn new(model: &'m Model<'m>) -> Self {
        Self { model }
    }

    pub fn line(&self, offset: u32) -> AtLine {
        AtLine(self.model.debug_info().line(offset as usize).map(|(_, line, _)| line).filter(|line| *line != 0))
    }

    /// What a variable holds, or a kernel's argument is or points to; and whether that is the first of many.
    pub fn root_type(&self, variable: Id) -> (Ty<'m>, bool) {
        let (inst, ty) = (self.model.def(variable), self.model.type_of(variable));
        match (inst.op, ty.storage()) {
            (Op::FunctionParameter, None) => (ty, false),
            (Op::FunctionParameter, Some(class)) => (ty.pointee(), class != StorageClass::Function),
            _ => (self.model.variable_type(inst), false),
        }
    }

    /// The scalar at `offset`, or else the first part around it that `is_wanted`.
    pub fn path(
        &self,
        variable: Id,
        rule: LayoutRule,
        offset: i64,
        is_wanted: impl Fn(Ty<'m>, u64) -> bool,
    ) -> Path<'m> {
        let (model, layout) = (self.model, self.model.layout(rule));
        let (mut ty, is_array) = self.root_type(variable);
        // The members of a block without a name stand for themselves.
        let mut text = model
            .variable_name(variable)
            .or_else(|| (!ty.is_block()).then(|| variable.to_string()))
            .unwrap_or_default();
        let (whole, mut steps) = (ty, Vec::new());
        let (mut offset, mut matrix, mut outermost, mut is_component) = (offset, MatrixLayout::default(), None, false);
        if is_array {
            let extent = layout.extent(model, ty, matrix);
            let stride = align(extent.padded_size, extent.alignment.into()).clamp(1, i64::MAX as u64) as i64;
            _ = write!(text, "[{}]", offset.div_euclid(stride));
            offset = offset.rem_euclid(stride);
        }
        let mut offset = offset.unsigned_abs();
        for _ in 0..limits::DEPTH {
            if is_wanted(ty, offset) {
                break;
            }
            if ty.is_struct() {
                let before =
                    layout.members(model, ty).filter(|member| member.offset.is_some_and(|start| start <= offset));
                let Some(member) = before.max_by_key(|member| member.offset) else { break };
                steps.push(member.index as u32);
                outermost.get_or_insert(member.index);
                (ty, matrix, offset) = (member.ty, member.matrix, offset - member.offset.unwrap_or(0));
                continue;
            }
            let stride = match () {
                () if ty.is_array() => layout.array_stride(model, ty).unwrap_or(limits::DESCRIPTOR_STRIDE),
                () if ty.is_matrix() && !matrix.is_row_major => layout.matrix_vectors(ty, matrix).2,
                () if ty.is_vector() => layout.extent(model, ty.inner(), matrix).size,
                () => break,
            };
            let index = offset / stride.max(1);
            is_component = ty.is_vector();
            steps.push(index.min((u32::MAX - 1).into()) as u32);
            (ty, offset) = (ty.inner(), offset - index * stride);
        }
        let component = is_component.then(|| model.with_steps(text.clone(), whole, &steps[..steps.len() - 1]).len());
        Path { text: model.with_steps(text, whole, &steps), steps, member: outermost, component, ty }
    }

    /// What an assumption can call a parameter, the most telling first: the ends of its path, and its position.
    pub fn of_parameter(&self, variable: Id, offset: u64) -> Vec<String> {
        let (model, inst) = (self.model, self.model.def(variable));
        let is_argument = inst.op == Op::FunctionParameter;
        let rule = if is_argument { LayoutRule::OpenCl } else { model.layout_rule(self.root_type(variable).0) };
        let path = self.path(variable, rule, offset as i64, |_, _| false);
        let position = match model.function_at(inst) {
            Some(kernel) if is_argument => model.parameters_of(kernel).position(|it| it.result() == variable),
            _ => path.member.filter(|_| model.variable_storage(variable) == Some(StorageClass::PushConstant)),
        };
        let has_name = !path.text.starts_with('%');
        let (whole, component) = path.text.split_at(path.component.unwrap_or(path.text.len()));
        let ends = whole.rmatch_indices('.').map(|(dot, _)| &whole[dot + 1..]).chain(has_name.then_some(whole));
        let names = ends.map(String::from).chain(position.map(|position| position.to_string()));
        names.map(|name| name + component).collect()
    }
}
