//! Uses and definitions of ids, on the part of their table that is indexed by id.

use spvcheck_grammar::Op;
use spvcheck_module::{Def, IdFlags};

/// The index of the type that `id` has declared, unless it is a function type, whose uses are recorded.
#[inline(always)]
pub(super) fn data_type(defs: &[Def], id: u32) -> Option<u32> {
    let def = defs.get(id as usize)?;
    (def.flags.get() == IdFlags::TYPE && def.op != Op::TypeFunction).then_some(def.ty)
}

/// Makes `new` the definition of `id`, if there is none and every earlier use accepts it.
#[inline(always)]
pub(super) fn define(defs: &mut [Def], awaited: &mut u32, id: u32, new: Def) -> Option<()> {
    let def = defs.get_mut(id as usize).filter(|_| id != 0)?;
    // Only a forward pointer has a type before it has a place.
    if def.offset | def.ty | def.decorations & u32::from(new.flags.get().bits()) != 0 {
        return None;
    }
    *awaited -= u32::from(def.is(IdFlags::AWAITED));
    *def = new;
    Some(())
}

/// Notes a use of `id`, which has to become one of `kinds`, if it is not defined yet. Gives its entry.
#[inline(always)]
pub(super) fn mention<'d>(
    defs: &'d mut [Def],
    awaited: &mut u32,
    id: u32,
    kinds: IdFlags,
    offset: usize,
) -> Option<&'d Def> {
    let def = defs.get_mut(id as usize).filter(|_| id != 0)?;
    if def.offset == 0 {
        *awaited += u32::from(def.await_as(kinds, offset as u32));
    }
    Some(def)
}
