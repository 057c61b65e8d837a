//! Specialization constants.

use foldhash::HashSet;
use spvcheck_binary::NumberType;
use spvcheck_grammar::Decoration;
use spvcheck_module::constants::signed;
use spvcheck_module::{Id, Ty};
use spvcheck_text::float_value;

use super::context::{Context, TooLarge};
use super::tree::Value;
use super::types::Types;

/// Those that have a SpecId, by SpecId.
pub(super) fn specialization_constants(cx: &Context<'_>, types: &mut Types<'_>) -> Result<Value, TooLarge> {
    let decorated = cx.decorations_of([Decoration::SpecId]).filter(|it| cx.is_spec_constant(it.target));
    let mut constants: Vec<(u32, Id)> = decorated.map(|it| (it.value(), it.target)).collect();
    constants.sort_unstable();
    constants.dedup();
    let describe = |(spec_id, id): (u32, Id)| {
        let ty = cx.type_of(id);
        let default = cx.declared_default(id).map(|bits| number(bits, ty));
        let (name, ty) = (cx.name(id)?, types.natural(ty));
        Ok(record!(cx.tree, SpecializationConstant { name: name, id: spec_id, type: ty, default: default }))
    };
    cx.tree.try_list(constants.into_iter().map(describe))
}

/// The SpecIds that the value of a constant depends on, in order.
pub(super) fn spec_ids_behind(cx: &Context<'_>, id: Id) -> Result<Vec<u32>, TooLarge> {
    let (mut spec_ids, mut pending, mut seen) = (Vec::new(), vec![id], HashSet::default());
    while let Some(id) = pending.pop() {
        if cx.is_spec_constant(id) && seen.insert(id) {
            cx.spend(cx.def(id).words.len())?;
            spec_ids.extend(cx.decorations(id).value(Decoration::SpecId));
            cx.for_each_id(cx.def(id), |_, operand| pending.push(operand));
        }
    }
    spec_ids.sort_unstable();
    spec_ids.dedup();
    Ok(spec_ids)
}

fn number(bits: u64, ty: Ty<'_>) -> Value {
    match () {
        () if ty.is_bool() => (bits != 0).into(),
        () if ty.is_signed() => signed(bits, ty).into(),
        () if ty.is_int() => bits.into(),
        () => NumberType::declared_by(ty.def().raw()).and_then(|number| float_value(bits, number)).into(),
    }
}
