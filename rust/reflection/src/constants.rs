//! Specialization constants.

use foldhash::HashSet;
use spvcheck_grammar::{Decoration, FPEncoding};
use spvcheck_module::constants::{float, signed};
use spvcheck_module::{Id, Traits, Ty};

use super::context::{Context, TooLarge};
use super::types::Types;
use super::value::Value;

/// Those that have a SpecId, by SpecId.
pub(super) fn specialization_constants(cx: &Context<'_>, types: &mut Types<'_>) -> Result<Vec<Value>, TooLarge> {
    let decorated = cx.all_decorations().filter(|it| it.kind == Decoration::SpecId && cx.is_spec_constant(it.target));
    let mut constants: Vec<(u32, Id)> = decorated.map(|it| (it.value(), it.target)).collect();
    constants.sort_unstable();
    constants.dedup();
    let describe = |(spec_id, id): (u32, Id)| {
        let ty = cx.type_of(id);
        let default = cx.literal(id).map(|bits| number(bits, ty));
        Ok(record! { name: cx.name(id)?, id: spec_id, type: types.natural(ty), default: default })
    };
    constants.into_iter().map(describe).collect()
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
        () => float(bits, ty).or_else(|| narrow_float(bits, ty)).into(),
    }
}

/// `None` for the encodings of under eight bits, and for scale factors.
fn narrow_float(bits: u64, ty: Ty<'_>) -> Option<f64> {
    let encoding = ty.def().optional_arg(1).map(FPEncoding);
    let (exponent_bits, has_infinity) = match encoding {
        None if ty.width() == 16 => (5, true),
        _ if ty.has(Traits::BFLOAT) && ty.width() == 16 => (8, true),
        Some(FPEncoding::Float8E5M2EXT) if ty.width() == 8 => (5, true),
        Some(FPEncoding::Float8E4M3EXT) if ty.width() == 8 => (4, false),
        _ => return None,
    };
    let fraction_bits = ty.width() as i32 - 1 - exponent_bits;
    let (top_exponent, top_fraction) = ((1 << exponent_bits) - 1, (1 << fraction_bits) - 1);
    let (exponent, fraction) = ((bits >> fraction_bits) as i32 & top_exponent, bits as i32 & top_fraction);
    let magnitude = match exponent == top_exponent {
        true if has_infinity && fraction == 0 => f64::INFINITY,
        true if has_infinity || fraction == top_fraction => return Some(f64::NAN),
        _ => {
            let significand = if exponent == 0 { fraction } else { fraction + top_fraction + 1 };
            f64::from(significand) * 2f64.powi(exponent.max(1) - top_exponent / 2 - fraction_bits)
        }
    };
    Some(if bits >> (ty.width() - 1) == 0 { magnitude } else { -magnitude })
}
