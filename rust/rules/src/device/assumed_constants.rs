//! The specialization constants whose defaults a verdict on a device's limits rests on.
//!
//! A default is often a placeholder that the application replaces, so that the module fits only as it is stored.

use std::collections::BTreeMap;

use ExecutionMode as M;
use StorageClass as S;
use spvcheck_engine::{AssumedConstant, Knowledge};
use spvcheck_module::Model;
use spvcheck_module::constants::{SpecKey, SpecValue, float, named_spec_ids, signed, values_by_spec_id};

use super::used_variables::used_variables;
use crate::prelude::*;

/// Those that `given` has no value for, by `SpecId`. There are none where no limit is checked or listed.
#[cold]
pub(crate) fn assumed_constants(
    model: &Model<'_>,
    settings: &Settings,
    given: &[(SpecKey, SpecValue)],
) -> Vec<AssumedConstant> {
    let device = settings.environment.device.as_ref();
    let has_limits = device.is_some_and(|it| it.knowledge == Knowledge::Wanted || !it.limits.is_empty());
    if !has_limits || model.decorations_of([Decoration::SpecId]).next().is_none() {
        return Vec::new();
    }
    let given = values_by_spec_id(model.words, given);
    // Constants can share a SpecId and differ in their defaults.
    let mut found = BTreeMap::<(u32, u64), (Id, Vec<&'static str>)>::new();
    for (quantity, id) in behind(model, limited_quantities(model)) {
        let spec_id = model.decorations(id).value(Decoration::SpecId).filter(|spec_id| !given.contains_key(spec_id));
        if let Some(key) = spec_id.zip(model.declared_default(id)) {
            let (_, quantities) = found.entry(key).or_insert((id, Vec::new()));
            quantities.extend(Some(quantity).filter(|it| !quantities.contains(it)));
        }
    }
    let names: HashMap<u32, String> =
        named_spec_ids(model.words).into_iter().rev().map(|(name, id)| (id, name)).collect();
    let describe = |((id, bits), (constant, mut decides)): ((u32, u64), (Id, Vec<&'static str>))| {
        decides.sort_unstable();
        AssumedConstant { id, name: names.get(&id).cloned(), default: value(bits, model.type_of(constant)), decides }
    };
    found.into_iter().map(describe).collect()
}

fn value(bits: u64, ty: Ty<'_>) -> SpecValue {
    let whole = if ty.is_signed() { signed(bits, ty).into() } else { bits.into() };
    Some(ty).filter(|ty| ty.is_float()).and_then(|ty| float(bits, ty)).map_or(SpecValue::Int(whole), SpecValue::Float)
}

/// What limits bound, each with a constant or type that it follows from. A rule that reads a default needs a row here,
/// which `tests/devices/test_assumed_constants.py` asks for.
fn limited_quantities(model: &Model<'_>) -> Vec<(&'static str, Id)> {
    let mut roots = Vec::new();
    let (sizes, mut seen) = (model.workgroup_sizes(), HashSet::default());
    for size in model.entry_points().filter_map(|entry| sizes.of(entry)).filter(|it| seen.insert(it.inst.offset)) {
        roots.extend([0, 1, 2].map(|axis| ("workgroup size", size.id(axis).unwrap_or(size.inst.result()))));
    }
    for variable in used_variables(model) {
        let ty = model.variable_type(variable);
        let (quantity, sized) = match S(variable.arg(0)) {
            S::Workgroup => ("shared memory", ty),
            S::TaskPayloadWorkgroupEXT | S::NodePayloadAMDX => ("payload size", ty),
            S::Input | S::Output => ("inputs and outputs", ty),
            S::HitAttributeKHR | S::HitObjectAttributeEXT => ("hit attribute size", ty),
            S::PushConstant => ("push constant size", ty),
            S::Uniform | S::StorageBuffer | S::UniformConstant => {
                let arrays = std::iter::successors(Some(ty), |ty| Some(ty.inner())).take_while(|ty| ty.is_array());
                let lengths = arrays.take_while(|array| seen.insert(array.def().offset));
                roots.extend(lengths.map(|array| ("descriptor count", array.def().id(1))));
                ("resource size", ty.without_arrays())
            }
            _ => continue,
        };
        roots.push((quantity, sized.id()));
    }
    for inst in model.instructions() {
        let (quantity, args) = match inst.op {
            Op::ExecutionModeId => match Mode::of(inst).kind {
                M::StaticNumWorkgroupsAMDX | M::MaxNumWorkgroupsAMDX => ("workgroup count", 2..5),
                M::MaxNodeRecursionAMDX => ("graph depth", 2..3),
                _ => continue,
            },
            Op::DecorateId if Decoration(inst.arg(1)) == Decoration::NodeMaxPayloadsAMDX => ("payload size", 2..3),
            Op::MemberDecorateIdEXT => ("descriptor offset", 3..4),
            Op::TypeNodePayloadArrayAMDX => ("payload size", 0..1),
            Op::AbortKHR => ("message size", 0..1),
            Op::TensorReadARM | Op::TensorWriteARM => {
                let moved =
                    if inst.op == Op::TensorReadARM { model.result_type(inst) } else { model.arg_type(inst, 2) };
                roots.push(("tensor access size", moved.id()));
                continue;
            }
            Op::TypeCooperativeMatrixKHR => ("matrix size", 1..4),
            Op::TypeVectorIdEXT => ("vector size", 1..2),
            Op::EmitMeshTasksEXT => ("mesh workgroup count", 0..3),
            Op::SetMeshOutputsEXT => ("mesh output count", 0..2),
            Op::EmitStreamVertex | Op::EndStreamPrimitive => ("stream", 0..1),
            Op::AllocateNodePayloadsAMDX => ("payload size", 1..2),
            op if op.class() == Some(Class::Image) => {
                const AFTER_COORDINATE: usize = 5;
                model.for_each_id(inst, |word, id| {
                    let ty = model.type_of(id).without_arrays();
                    roots.extend(
                        (word >= AFTER_COORDINATE && ty.is_int() && ty.is_vector()).then_some(("texel offset", id)),
                    );
                });
                continue;
            }
            _ => continue,
        };
        roots.extend(args.map(|arg| (quantity, inst.id(arg))));
    }
    roots
}

/// The specialization constants that each quantity follows from, through types and other such constants.
fn behind(model: &Model<'_>, mut pending: Vec<(&'static str, Id)>) -> Vec<(&'static str, Id)> {
    let (mut constants, mut seen) = (Vec::new(), HashSet::default());
    while let Some((quantity, id)) = pending.pop() {
        // What a pointer points to adds nothing to its size.
        let is_sized = model.is(id, IdFlags::TYPE) && model.ty(id).storage().is_none();
        if (is_sized || model.is_spec_constant(id)) && seen.insert((quantity, id)) {
            constants.extend((!is_sized).then_some((quantity, id)));
            model.for_each_id(model.def(id), |_, operand| pending.push((quantity, operand)));
        }
    }
    constants
}
