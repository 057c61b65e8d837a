//! The fast path of `interfaces.rs`: distinct built-ins without a location, and at most one Block of them each way.
//! With its counterpart for other variables, it saves 3% of the instructions on real modules.

use Decoration as D;

use crate::prelude::*;

#[inline]
pub(super) fn accepts(cx: &Cx, entry: EntryPoint) -> bool {
    const LOCATED: u64 = DecorationList::own_bits(&[D::Location, D::Component]);
    // For the outputs and the inputs, a bit for each built-in modulo 64, and whether there is a block.
    let mut directions = [(0u64, false); 2];
    entry.interface().all(|(_, id)| {
        let def = cx.defs.get(id);
        let (pointer, own) = (cx.type_at(def.ty), cx.decoration_list(def.decorations));
        let (ty, is_block) = (pointer.inner(), pointer.inner().contains(Contains::BUILT_IN));
        if !is_block && !own.has(D::BuiltIn) {
            return ty.exists() && def.is(IdFlags::VALUE);
        }
        let (taken, has_block) = &mut directions[usize::from(pointer.storage() == Some(StorageClass::Input))];
        let mut take = |list: Decorations| {
            let bit = list.value(D::BuiltIn).map_or(0, |built_in| 1 << (built_in % u64::BITS));
            list.summary() & LOCATED == 0 && std::mem::replace(taken, *taken | bit) & bit == 0
        };
        ty.exists()
            && def.is(IdFlags::VALUE)
            && take(own)
            && (!is_block
                || ty.is_struct()
                    && ty.decorations().has(D::Block)
                    && !std::mem::replace(has_block, true)
                    && ty.decorated_members().all(|(_, member)| member.has(D::BuiltIn) && take(member)))
    })
}
