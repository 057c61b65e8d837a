//! Keeps the analysis of values away from clean modules, whose whole check takes less time than it does.
//!
//! By default it runs only where a glance shows a reason to. Settings that ask for more get it wherever it can apply.

use spvcheck_module::flow::{Possible, is_descriptor_array};

use super::{non_uniform, uniform_operands};
use crate::rules::memory::{Chain, root_of};
use crate::rules::prelude::*;

pub(super) static TOPIC: Topic = Topic {
    applies: |settings| settings.is_vulkan() && !settings.options.contains(Options::BEFORE_HLSL_LEGALIZATION),
    module: &[screen_indexes],
    ..Topic::of(&[])
};

pub(super) fn is_thorough(cx: &Cx<'_>) -> bool {
    cx.settings.strict || cx.settings.lint || cx.settings.warnings_are_errors
}

/// The values of an operand that most modules of its kind have.
pub(super) fn values_of(cx: &Cx<'_>, id: Id, path: &[u32]) -> Possible {
    if is_thorough(cx) { cx.possible_values(id, path) } else { cx.spelled_value(id, path).unwrap_or_default() }
}

fn screen_indexes(cx: &Cx<'_>) {
    let has_arrays = cx.declared_types.intersects(Contains::ARRAY | Contains::RUNTIME_ARRAY);
    let (mut descriptors, mut push_constants) = (false, false);
    for variable in cx.global_variables().take_while(|_| has_arrays) {
        match StorageClass(variable.arg(0)) {
            StorageClass::Input | StorageClass::Output => {}
            StorageClass::PushConstant => {
                push_constants |= cx.variable_type(variable).contains(Contains::ARRAY);
            }
            storage => descriptors |= is_descriptor_array(storage, cx.variable_type(variable)),
        }
    }
    if descriptors || push_constants || is_thorough(cx) {
        follow_up(cx, descriptors, push_constants);
    }
}

#[inline(never)]
fn follow_up(cx: &Cx<'_>, descriptors: bool, push_constants: bool) {
    let is_suspect = |picks: fn(StorageClass, Ty<'_>) -> bool, indexes: usize| {
        let is_picked = |used: &&IdUse| picks(StorageClass(cx.def(used.id).arg(0)), cx.variable_type(cx.def(used.id)));
        is_thorough(cx)
            || cx
                .global_uses
                .iter()
                .filter(is_picked)
                .any(|used| may_index_unevenly(cx, cx.inst_at(used.offset), indexes))
    };
    let chooses_buffer = |id: &Id| {
        matches!(cx.op_of(*id), Op::Select | Op::Phi) && cx.type_of(*id).storage() == Some(StorageClass::StorageBuffer)
    };
    if (descriptors && is_suspect(is_descriptor_array, 1))
        || (is_thorough(cx) && cx.computed_pointers.iter().any(chooses_buffer))
    {
        non_uniform::check_accesses(cx);
    }
    if push_constants && is_suspect(|storage, _| storage == StorageClass::PushConstant, usize::MAX) {
        uniform_operands::check_push_constants(cx);
    }
}

/// Whether a glance at a use of a variable leaves a doubt about its first `count` indexes.
fn may_index_unevenly(cx: &Cx<'_>, user: Inst<'_>, count: usize) -> bool {
    let can_be_marked = cx.has(Capability::ShaderNonUniform);
    let Some(chain) = Chain::of(user.op) else { return can_be_marked };
    let mut indexes = user.ids_from(chain.first_index()).take(count);
    indexes.any(|(_, index)| !cx.is_constant(index) && (can_be_marked || comes_from_input(cx, index)))
}

/// Whether one of the nearest few instructions behind `id` reads an input that is not flat.
fn comes_from_input(cx: &Cx<'_>, id: Id) -> bool {
    const MAX_STEPS: usize = 12;
    let mut pending = smallvec::SmallVec::<[Id; 16]>::from_slice(&[id]);
    for _ in 0..MAX_STEPS {
        let Some(inst) = pending.pop().map(|id| cx.def(id)) else { break };
        match inst.op {
            Op::Load if cx.arg_type(inst, 0).storage() == Some(StorageClass::Input) => {
                if !cx.decorations(root_of(cx, inst.id(0))).has(Decoration::Flat) {
                    return true;
                }
            }
            Op::Load => {}
            Op::CompositeExtract => pending.push(inst.id(0)),
            _ => pending.extend(
                inst.ids_from(0)
                    .take(3)
                    .map(|(_, id)| id)
                    .filter(|id| cx.is(*id, IdFlags::VALUE) && !cx.is_constant(*id)),
            ),
        }
    }
    false
}
