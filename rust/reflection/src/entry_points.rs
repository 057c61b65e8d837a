//! Entry points, with their modes and workgroups.

use spvcheck_grammar::{Kind, Op};
use spvcheck_module::workgroup::WorkgroupSize;
use spvcheck_module::{Id, Mode, Stages};

use super::constants::spec_ids_behind;
use super::context::{Context, TooLarge, UNITS_PER_RECORD, enumerant};
use super::kernels::arguments;
use super::resources::Resources;
use super::types::Types;
use super::value::Value;
use super::variables::Variables;
use spvcheck_module::Stage;

const WITH_WORKGROUPS: Stages = Stages::any_of(&[Stages::COMPUTE, Stages::TASK, Stages::MESH, Stages::KERNEL]);

pub(super) fn entry_points<'m>(
    cx: &'m Context<'m>,
    types: &mut Types<'_>,
    variables: &mut Variables,
    resources: &Resources<'_>,
) -> Result<Vec<Value>, TooLarge> {
    let sizes = cx.model.workgroup_sizes();
    let mut records = Vec::new();
    for entry in cx.model.entry_points() {
        let size = sizes.of(entry).filter(|_| WITH_WORKGROUPS.intersects(entry.stage()));
        let ([inputs, outputs], used) = (variables.of(cx, types, entry)?, resources.used_by(entry)?);
        records.push(record! {
            name: entry.name().to_text(),
            stage: Stage::of(entry.model()).map(Stage::name),
            modes: entry.modes().map(|mode| describe_mode(cx, mode)).collect::<Result<Vec<_>, _>>()?,
            workgroup_size: size.and_then(|size| size.at_defaults().into_iter().collect::<Option<Vec<_>>>()),
            workgroup_spec_ids: size.map(|size| workgroup_spec_ids(cx, size)).transpose()?,
            inputs: inputs,
            outputs: outputs,
            descriptors: used.descriptors,
            written_descriptors: used.written,
            push_constants: used.push_blocks,
            arguments: arguments(cx, types, entry)?,
        });
    }
    Ok(records)
}

fn workgroup_spec_ids(cx: &Context<'_>, size: WorkgroupSize<'_>) -> Result<Vec<Vec<u32>>, TooLarge> {
    (0..3).map(|axis| spec_ids_behind(cx, size.id(axis).unwrap_or(size.inst.result()))).collect()
}

/// An id among the operands stands for its value, or for a type's width.
fn describe_mode(cx: &Context<'_>, mode: Mode<'_>) -> Result<Value, TooLarge> {
    cx.spend(UNITS_PER_RECORD + mode.inst.words.len())?;
    let operand = |(_, id): (usize, Id)| match mode.inst.op {
        Op::ExecutionMode => Some(id.0.into()),
        _ if cx.ty(id).exists() => Some(cx.ty(id).width().into()),
        _ => cx.default_bits(id),
    };
    let operands: Vec<Option<u64>> = mode.inst.ids_from(2).map(operand).collect();
    Ok(record! { name: enumerant(Kind::ExecutionMode, mode.kind.0), operands: operands })
}
