//! Patterns: what a type must be, as data that can both be matched and be put into words.
//!
//! `FLOAT.or_vector().bits(32)`, `INT.vector_of(&[2, 3])`, `BOOL.or_vector().lanes_of(RESULT)`, `SAME_AS_RESULT`.

use std::fmt::{self, Display, Formatter};

use bitflags::bitflags;
use spvcheck_grammar::Op;

use spvcheck_module::wording::OneOf;
use spvcheck_module::{Traits, Ty};

/// What a pattern compares with: an argument's index, or this for the result.
pub const RESULT: u8 = u8::MAX;

bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(super) struct Demands: u8 {
        const SAME_TYPE = 1 << 0;
        const SAME_LANES = 1 << 1;
        const SAME_WIDTH = 1 << 2;
        const SAME_SCALAR = 1 << 3;
        const CONSTANT = 1 << 4;
        const BEHIND_POINTER = 1 << 5;
        const DECLARED_BY = 1 << 6;
        const RELATIONS = 0xf;
    }
}

#[derive(Clone, Copy)]
pub struct Pattern {
    /// A type matches if it has no other trait.
    pub(super) allowed: Traits,
    pub(super) demands: Demands,
    pub(super) anchor: u8,
    op: Op,
}

pub const ANY: Pattern = Pattern {
    allowed: Traits::all().difference(Traits::NOT_A_TYPE),
    demands: Demands::empty(),
    anchor: RESULT,
    op: Op::Nop,
};
pub const SAME_AS_RESULT: Pattern = same_as(RESULT);
pub const VOID: Pattern = ANY.forms(Traits::VOID);
/// Typed or untyped.
pub const POINTER: Pattern = ANY.forms(Traits::POINTER);
pub const BOOL: Pattern = scalar(Traits::BOOL);
pub const INT: Pattern = scalar(Traits::INT);
pub const UINT: Pattern = scalar(Traits::UNSIGNED);
/// In any encoding.
pub const FLOAT: Pattern = scalar(Traits::FLOAT);
pub const NUMBER: Pattern = scalar(Traits::INT.union(Traits::FLOAT));
pub const NUMBER_OR_BOOL: Pattern = scalar(Traits::INT.union(Traits::FLOAT).union(Traits::BOOL));
pub const INT32: Pattern = INT.bits(32);
pub const UINT32: Pattern = UINT.bits(32);
pub const FLOAT32: Pattern = FLOAT.bits(32);

/// A scalar of one of `classes`.
pub const fn scalar(classes: Traits) -> Pattern {
    ANY.forms(Traits::SCALAR).only(Traits::CLASSES, classes)
}

/// The very type of an argument, or of `RESULT`.
pub const fn same_as(anchor: u8) -> Pattern {
    ANY.related(Demands::SAME_TYPE, anchor)
}

/// A type that `op` declares, such as `Op::TypeSampler`.
pub const fn declared_by(op: Op) -> Pattern {
    Pattern { op, demands: Demands::DECLARED_BY, ..ANY }
}

impl Pattern {
    const fn only(self, group: Traits, kept: Traits) -> Self {
        Self { allowed: self.allowed.difference(group).union(kept), ..self }
    }

    /// All of a pattern's relations share one anchor.
    const fn related(self, relation: Demands, anchor: u8) -> Self {
        Self { demands: self.demands.union(relation), anchor, ..self }
    }

    /// These forms instead.
    pub const fn forms(self, forms: Traits) -> Self {
        self.only(Traits::FORMS, forms)
    }

    /// These forms too.
    pub const fn or(self, forms: Traits) -> Self {
        self.only(Traits::empty(), forms)
    }

    pub const fn vector(self) -> Self {
        self.forms(Traits::ANY_VECTOR)
    }

    pub const fn or_vector(self) -> Self {
        self.or(Traits::ANY_VECTOR)
    }

    pub const fn vector_of(self, counts: &[u32]) -> Self {
        self.vector().lanes(counts)
    }

    pub const fn matrix(self) -> Self {
        self.forms(Traits::MATRIX)
    }

    /// Limits the components of a vector, but does not demand one.
    pub const fn lanes(self, counts: &[u32]) -> Self {
        match counts {
            [] => self.only(Traits::LANES, Traits::empty()),
            [first, rest @ ..] => self.lanes(rest).only(Traits::empty(), Traits::of_lanes(*first)),
        }
    }

    pub const fn bits(self, width: u32) -> Self {
        self.widths(&[width])
    }

    pub const fn widths(self, widths: &[u32]) -> Self {
        match widths {
            [] => self.only(Traits::WIDTHS, Traits::empty()),
            [first, rest @ ..] => self.widths(rest).only(Traits::empty(), Traits::of_width(*first)),
        }
    }

    /// As many components as `anchor`, and a scalar if that is one.
    pub const fn lanes_of(self, anchor: u8) -> Self {
        self.related(Demands::SAME_LANES, anchor)
    }

    pub const fn width_of(self, anchor: u8) -> Self {
        self.related(Demands::SAME_WIDTH, anchor)
    }

    /// The same scalar type as `anchor`.
    pub const fn scalar_of(self, anchor: u8) -> Self {
        self.related(Demands::SAME_SCALAR, anchor)
    }

    /// The operand is a constant, perhaps a specialization constant.
    pub const fn constant(self) -> Self {
        Self { demands: self.demands.union(Demands::CONSTANT), ..self }
    }

    /// A pointer to what the pattern describes, or an untyped one.
    pub const fn pointer(self) -> Self {
        Self { demands: self.demands.union(Demands::BEHIND_POINTER), ..self }
    }

    /// Whether `ty` has the form, class, width and lanes asked for. Relations are left aside.
    #[inline]
    pub fn matches(&self, ty: Ty<'_>) -> bool {
        self.allowed.contains(ty.traits()) && (!self.demands.contains(Demands::DECLARED_BY) || ty.op() == self.op)
    }

    /// The traits within which a type fits, if what it is compared with is that very type.
    pub(super) fn uniform_traits(&self) -> Traits {
        if Demands::RELATIONS.contains(self.demands) { self.allowed } else { Traits::empty() }
    }

    #[inline(always)]
    pub(super) fn relations_hold(&self, ty: Ty<'_>, other: Ty<'_>) -> bool {
        let demands = |relation| self.demands.contains(relation);
        let is_specialized = |ty: Ty<'_>| ty.is_vector() && ty.lanes() == 0;
        let lanes_agree = || {
            ty.lanes() == other.lanes()
                || (ty.is_vector() && other.is_vector() && (is_specialized(ty) || is_specialized(other)))
        };
        (!demands(Demands::SAME_TYPE) || ty == other)
            && (!demands(Demands::SAME_LANES) || lanes_agree())
            && (!demands(Demands::SAME_WIDTH) || ty.width() == other.width())
            && (!demands(Demands::SAME_SCALAR) || ty.scalar() == other.scalar())
    }

    /// The words for those of a group's traits that are allowed; none if all are.
    fn words<T: Copy>(&self, group: Traits, names: &[(Traits, T)]) -> Vec<T> {
        let mut left = if ANY.allowed & group == self.allowed & group { Traits::empty() } else { self.allowed & group };
        let mut take = |traits: Traits| left.contains(traits).then(|| left -= traits).is_some();
        names.iter().filter(|(traits, _)| take(*traits)).map(|(_, name)| *name).collect()
    }
}

/// Reads like "a 32-bit float scalar or vector of 2 or 3 components". Relations are left aside.
impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        use Traits as T;
        const WIDTHS: &[(T, &str)] =
            &[(T::BITS_8, "8-"), (T::BITS_16, "16-"), (T::BITS_32, "32-"), (T::BITS_64, "64-")];
        const CLASSES: &[(T, &str)] = &[
            (T::INT, "integer"),
            (T::SIGNED, "signed integer"),
            (T::UNSIGNED, "unsigned integer"),
            (T::FLOAT, "float"),
            (T::IEEE_FLOAT, "IEEE 754 float"),
            (T::BFLOAT, "bfloat16"),
            (T::MINIFLOAT, "minifloat"),
            (T::BOOL, "Boolean"),
        ];
        const FORMS: &[(T, &str)] = &[
            (T::SCALAR, "scalar"),
            (T::ANY_VECTOR, "vector"),
            (T::VECTOR, "vector"),
            (T::ID_VECTOR, "cooperative vector"),
            (T::MATRIX, "matrix"),
            (T::COOP_MATRIX, "cooperative matrix"),
            (T::COOP_MATRIX_KHR, "KHR cooperative matrix"),
            (T::COOP_MATRIX_NV, "NV cooperative matrix"),
            (T::TENSOR, "tensor"),
            (T::VOID, "void type"),
            (T::POINTER, "pointer"),
            (T::TYPED_POINTER, "typed pointer"),
            (T::UNTYPED_POINTER, "untyped pointer"),
            (T::ARRAY, "array"),
            (T::RUNTIME_ARRAY, "runtime array"),
            (T::STRUCT, "struct"),
            (T::OTHER_FORM, "opaque type"),
        ];
        if self.demands.contains(Demands::DECLARED_BY) {
            return write!(f, "an {}", self.op);
        }
        let counts: Vec<_> = (2..31).map(|count| (T::of_lanes(count), count)).collect();
        let (widths, classes) = (self.words(T::WIDTHS, WIDTHS), self.words(T::CLASSES, CLASSES));
        let (forms, lanes) = (self.words(T::FORMS, FORMS), self.words(T::LANES, &counts));
        let parts = [
            (!widths.is_empty()).then(|| format!("{}bit", OneOf(&widths))),
            (!classes.is_empty()).then(|| OneOf(&classes).to_string()),
            Some(if forms.is_empty() { "type".to_owned() } else { OneOf(&forms).to_string() }),
            (!lanes.is_empty()).then(|| format!("of {} components", OneOf(&lanes))),
        ];
        let text = parts.into_iter().flatten().collect::<Vec<_>>().join(" ");
        write!(f, "{} {text}", if text.starts_with(['a', 'i', 'I', 'o', 'u', '8', 'N']) { "an" } else { "a" })
    }
}
