//! Spells types for people, close to GLSL: `uint`, `vec3`, `f16mat4x3`, `float[4]`, `struct %7`.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use spvcheck_grammar::{FPEncoding, Op};

use super::{Traits, Ty};

/// Deeper types are shown by their id, which also ends pointer cycles.
const MAX_DEPTH: u32 = 4;

struct TypeName<'m>(Ty<'m>, u32);

impl Display for Ty<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        TypeName(*self, 0).fmt(f)
    }
}

/// A scalar's name, and the prefix of its vectors' and matrices' names.
fn scalar_names(ty: Ty<'_>) -> (Cow<'static, str>, Cow<'static, str>) {
    let width = ty.width();
    let (name, prefix) = match width {
        _ if ty.is_bool() => ("bool", "b"),
        32 if ty.is_signed() => ("int", "i"),
        32 if ty.is_int() => ("uint", "u"),
        _ if ty.is_signed() => return (format!("int{width}").into(), format!("i{width}").into()),
        _ if ty.is_int() => return (format!("uint{width}").into(), format!("u{width}").into()),
        _ if ty.has(Traits::BFLOAT) => ("bfloat16", "bf16"),
        _ if ty.has(Traits::MINIFLOAT) => {
            let encoding = FPEncoding(ty.def().arg(1));
            return (encoding.to_string().into(), format!("{encoding} ").into());
        }
        32 => ("float", ""),
        64 => ("double", "d"),
        _ => return (format!("float{width}").into(), format!("f{width}").into()),
    };
    (name.into(), prefix.into())
}

/// The outermost length comes first, as in GLSL and C.
fn spell_array(ty: Ty<'_>, depth: u32, f: &mut Formatter<'_>) -> fmt::Result {
    let levels = std::iter::successors(Some(ty), |array| Some(array.inner())).take_while(|ty| ty.is_array());
    let shown: Vec<_> = levels.take((MAX_DEPTH + 1 - depth) as usize).collect();
    TypeName(shown[shown.len() - 1].inner(), depth + shown.len() as u32).fmt(f)?;
    shown.iter().try_for_each(|array| match array.array_length() {
        Some(length) => write!(f, "[{length}]"),
        None if array.is_runtime_array() => f.write_str("[]"),
        None => write!(f, "[{}]", array.def().id(1)),
    })
}

impl Display for TypeName<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(ty, depth) = *self;
        let (inner, id, lanes) = (TypeName(ty.inner(), depth + 1), ty.id(), ty.lanes());
        let prefix = || scalar_names(ty.scalar()).1;
        let is_numeric = ty.scalar().is_scalar();
        match ty.op() {
            _ if !ty.exists() => f.write_str("no type"),
            _ if ty.is_scalar() => f.write_str(&scalar_names(ty).0),
            _ if depth > MAX_DEPTH => id.fmt(f),
            Op::TypeVoid => f.write_str("void"),
            Op::TypeVector if is_numeric => write!(f, "{}vec{lanes}", prefix()),
            Op::TypeVectorIdEXT if lanes == 0 => write!(f, "vector<{inner}, {}>", ty.def().id(1)),
            Op::TypeVector | Op::TypeVectorIdEXT => write!(f, "vector<{inner}, {lanes}>"),
            Op::TypeMatrix if is_numeric && ty.inner().lanes() == lanes => write!(f, "{}mat{lanes}", prefix()),
            Op::TypeMatrix if is_numeric => write!(f, "{}mat{lanes}x{}", prefix(), ty.inner().lanes()),
            Op::TypeArray | Op::TypeRuntimeArray => spell_array(ty, depth, f),
            Op::TypeStruct => write!(f, "struct {id}"),
            Op::TypePointer => write!(f, "{} pointer to {inner}", ty.storage().unwrap_or_default()),
            Op::TypeUntypedPointerKHR => write!(f, "untyped {} pointer", ty.storage().unwrap_or_default()),
            Op::TypeImage => write!(f, "image {id}"),
            Op::TypeSampler => f.write_str("sampler"),
            Op::TypeSampledImage => write!(f, "sampled {inner}"),
            Op::TypeFunction => write!(f, "function type {id}"),
            Op::TypeCooperativeMatrixKHR | Op::TypeCooperativeMatrixNV => {
                write!(f, "cooperative matrix {id} of {inner}")
            }
            op => write!(f, "{op} {id}"),
        }
    }
}
