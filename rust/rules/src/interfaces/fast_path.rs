//! The fast path of `variables.rs`: resources, built-ins, and 32-bit scalars and vectors at distinct locations.
//! With its counterpart for built-ins, it saves 3% of the instructions on real modules.

use Decoration as D;
use StorageClass as S;

use super::interpolation::DISCRETE;
use super::static_use::IdSet;
use crate::prelude::*;

const STAGES: ExecutionModels = ExecutionModels::any_of(&[
    ExecutionModels::VERTEX,
    ExecutionModels::FRAGMENT,
    ExecutionModels::COMPUTE,
    ExecutionModels::KERNEL,
]);

const QUALIFIERS: u64 = DecorationList::own_bits(&[D::Flat, D::NoPerspective, D::Centroid]);
const IRRELEVANT: u64 =
    DecorationList::own_bits(&[D::RelaxedPrecision, D::Invariant, D::Constant, D::LinkageAttributes]);
const LOCATION: u64 = DecorationList::bit(D::Location);
const BUILT_IN: u64 = DecorationList::bit(D::BuiltIn);

/// Adds to `listed` as it goes: all that `entry` lists if the answer is yes.
#[inline(never)]
pub(super) fn accepts(cx: &Cx, entry: EntryPoint, listed: &mut IdSet) -> bool {
    let stage = entry.stage();
    if !STAGES.intersects(stage) || cx.settings.is_opengl() {
        return false;
    }
    // A bit for each location that the outputs, and the inputs, have taken.
    let (mut locations, mut has_push_block) = ([0u64; 2], false);
    entry.interface().all(|(_, id)| {
        let def = cx.defs.get(id);
        let is_sound = def.op == Op::Variable && def.is(IdFlags::GLOBAL_VARIABLE) && !def.is(IdFlags::POISONED);
        if !is_sound || !listed.insert(cx, id) {
            return false;
        }
        let (pointer, decorations) = (cx.type_at(def.ty), cx.decoration_list(def.decorations));
        let (ty, kinds) = (pointer.inner(), decorations.summary() & !IRRELEVANT);
        let is_input = match pointer.storage() {
            Some(S::Input) => true,
            Some(S::Output) => false,
            storage => {
                let is_accepted = match storage {
                    Some(S::UniformConstant | S::Uniform | S::StorageBuffer | S::Private) => true,
                    Some(S::PushConstant) => !std::mem::replace(&mut has_push_block, true),
                    Some(S::Workgroup) => {
                        !ty.contains(Contains::BLOCK) && !cx.has(Capability::WorkgroupMemoryExplicitLayoutKHR)
                    }
                    _ => false,
                };
                return is_accepted && cx.version() >= Version::V1_4;
            }
        };
        let (taken, is_interpolated) =
            (&mut locations[usize::from(is_input)], is_input == (stage == ExecutionModels::FRAGMENT));
        if stage == ExecutionModels::FRAGMENT && is_input && ty.contains(DISCRETE) && !decorations.has(D::Flat) {
            return false;
        }
        match if is_interpolated { kinds & !QUALIFIERS } else { kinds } {
            LOCATION => {
                let fits_one = ty.has(Traits::SCALAR | Traits::VECTOR) && ty.has(Traits::BITS_32) && ty.lanes() <= 4;
                let bit = decorations.value(D::Location).and_then(|location| 1u64.checked_shl(location));
                fits_one && bit.is_some_and(|bit| std::mem::replace(taken, *taken | bit) & bit == 0)
            }
            BUILT_IN => !ty.contains(Contains::STRUCT | Contains::EXPLICIT_LAYOUT),
            0 => ty.is_struct() && ty.contains(Contains::BUILT_IN) && !ty.contains(Contains::EXPLICIT_LAYOUT),
            _ => false,
        }
    })
}
