//! Entry points, with their modes and workgroups.

use spvcheck_grammar::{Kind, Op};
use spvcheck_module::workgroup::WorkgroupSize;
use spvcheck_module::{ExecutionModels, Id, Mode};

use super::constants::spec_ids_behind;
use super::context::{Context, TooLarge, UNITS_PER_RECORD, enumerant};
use super::kernels::arguments;
use super::resources::Resources;
use super::tree::{Record, Table, Value};
use super::types::Types;
use super::variables::Variables;
use spvcheck_module::Stage;

const WITH_WORKGROUPS: ExecutionModels = ExecutionModels::any_of(&[
    ExecutionModels::COMPUTE,
    ExecutionModels::TASK,
    ExecutionModels::MESH,
    ExecutionModels::KERNEL,
]);

pub(super) fn entry_points<'m>(
    cx: &'m Context<'m>,
    types: &mut Types<'_>,
    variables: &mut Variables,
    resources: &Resources<'_>,
) -> Result<Value, TooLarge> {
    let (tree, sizes) = (&cx.tree, cx.model.workgroup_sizes());
    let items = |table, indexes: &[u32]| tree.list(indexes.iter().map(|index| Value::Item(table, *index as usize)));
    tree.try_list(cx.model.entry_points().map(|entry| {
        let size = sizes.of(entry).filter(|_| WITH_WORKGROUPS.intersects(entry.stage()));
        let lengths = size.map(|size| size.at_defaults()).filter(|lengths| lengths.iter().all(Option::is_some));
        let ([inputs, outputs], used) = (variables.of(cx, types, entry)?, resources.used_by(entry)?);
        Ok(record!(
            tree,
            EntryPoint {
                name: tree.text(&entry.name().bytes()),
                stage: Stage::of(entry.model()).map(Stage::name),
                modes: tree.try_list(entry.modes().map(|mode| describe_mode(cx, mode)))?,
                workgroup_size: lengths.map(|lengths| tree.list(lengths)),
                workgroup_spec_ids: size.map(|size| workgroup_spec_ids(cx, size)).transpose()?,
                inputs: inputs,
                outputs: outputs,
                descriptors: items(Table::Descriptors, &used.descriptors),
                written_descriptors: items(Table::Descriptors, &used.written),
                push_constants: items(Table::PushConstants, &used.push_blocks),
                arguments: arguments(cx, types, entry)?,
            }
        ))
    }))
}

fn workgroup_spec_ids(cx: &Context<'_>, size: WorkgroupSize<'_>) -> Result<Value, TooLarge> {
    let behind = |axis| spec_ids_behind(cx, size.id(axis).unwrap_or(size.inst.result()));
    cx.tree.try_list((0..3).map(|axis| behind(axis).map(|spec_ids| cx.tree.list(spec_ids))))
}

/// An id among the operands stands for its value, or for a type's width.
fn describe_mode(cx: &Context<'_>, mode: Mode<'_>) -> Result<Record, TooLarge> {
    cx.spend(UNITS_PER_RECORD + mode.inst.words.len())?;
    let operand = |(_, id): (usize, Id)| match mode.inst.op {
        Op::ExecutionMode => Some(u64::from(id.0)),
        _ if cx.ty(id).exists() => Some(cx.ty(id).width().into()),
        _ => cx.default_bits(id),
    };
    let operands = cx.tree.list(mode.inst.ids_from(2).map(operand));
    Ok(record!(cx.tree, ExecutionMode { name: enumerant(Kind::ExecutionMode, mode.kind.0), operands: operands }))
}
