//! Tells at a glance that an interface is of the usual kind, to which no rule objects.

use Decoration as D;
use StorageClass as S;
use spvcheck_module::DecorationList;

use super::interpolation::DISCRETE;
use super::static_use::IdSet;
use crate::prelude::*;

const STAGES: Stages = Stages::any_of(&[Stages::VERTEX, Stages::FRAGMENT, Stages::COMPUTE, Stages::KERNEL]);

const QUALIFIERS: u64 = DecorationList::own_bits(&[D::Flat, D::NoPerspective, D::Centroid]);
const UNCONCERNED: u64 =
    DecorationList::own_bits(&[D::RelaxedPrecision, D::Invariant, D::Constant, D::LinkageAttributes]);
const LOCATION: u64 = DecorationList::bit(D::Location);
const BUILT_IN: u64 = DecorationList::bit(D::BuiltIn);

/// What the inputs, or the outputs, have taken so far.
#[derive(Clone, Copy, Default)]
struct Side {
    locations: u64,
    built_ins: u64,
    has_block: bool,
}

/// Whether `number` is low and was free.
#[inline]
fn take(taken: &mut u64, number: Option<u32>) -> bool {
    number.is_some_and(|number| number < u64::BITS && std::mem::replace(taken, *taken | 1 << number) >> number & 1 == 0)
}

/// Adds to `listed` as it goes: all that `entry` lists if the answer is yes.
#[inline(never)]
pub(super) fn is_plain(cx: &Cx, entry: EntryPoint, listed: &mut IdSet) -> bool {
    let stage = entry.stage();
    if !STAGES.intersects(stage) {
        return false;
    }
    let (mut sides, mut has_push_block) = ([Side::default(); 2], false);
    entry.interface().all(|(_, id)| {
        let def = cx.defs.get(id);
        let is_sound = def.op == Op::Variable && def.is(IdFlags::GLOBAL_VARIABLE) && !def.is(IdFlags::POISONED);
        if !is_sound || !listed.insert(cx, id) {
            return false;
        }
        let (pointer, decorations) = (cx.type_at(def.ty), cx.decorations(id));
        let (ty, kinds) = (pointer.inner(), decorations.summary() & !UNCONCERNED);
        let is_input = match pointer.storage() {
            Some(S::Input) => true,
            Some(S::Output) => false,
            storage => {
                let is_usual = match storage {
                    Some(S::UniformConstant | S::Uniform | S::StorageBuffer | S::Private) => true,
                    Some(S::PushConstant) => !std::mem::replace(&mut has_push_block, true),
                    Some(S::Workgroup) => {
                        !ty.contains(Contains::BLOCK) && !cx.has(Capability::WorkgroupMemoryExplicitLayoutKHR)
                    }
                    _ => false,
                };
                let is_built_in = kinds & BUILT_IN != 0 || ty.contains(Contains::BUILT_IN);
                return is_usual && !is_built_in && cx.version() >= Version::V1_4;
            }
        };
        let (side, is_interpolated) = (&mut sides[usize::from(is_input)], is_input == (stage == Stages::FRAGMENT));
        if stage == Stages::FRAGMENT && is_input && ty.contains(DISCRETE) && !decorations.has(D::Flat) {
            return false;
        }
        match if is_interpolated { kinds & !QUALIFIERS } else { kinds } {
            LOCATION => {
                let fits_one = ty.has(Traits::SCALAR | Traits::VECTOR) && ty.has(Traits::BITS_32) && ty.lanes() <= 4;
                fits_one && take(&mut side.locations, decorations.value(D::Location))
            }
            BUILT_IN => {
                !ty.contains(Contains::STRUCT | Contains::EXPLICIT_LAYOUT)
                    && take(&mut side.built_ins, decorations.value(D::BuiltIn))
            }
            0 => {
                ty.member_count() != 0
                    && !ty.contains(Contains::EXPLICIT_LAYOUT)
                    && ty.decorations().has(D::Block)
                    && !std::mem::replace(&mut side.has_block, true)
                    && ty.decorated_members().all(|(_, member)| take(&mut side.built_ins, member.value(D::BuiltIn)))
            }
            _ => false,
        }
    })
}
