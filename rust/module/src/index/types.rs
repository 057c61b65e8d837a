//! Types, each summarised once.

use bitflags::bitflags;
use spvcheck_grammar::{Op, StorageClass};

use super::Place;
use super::hints::{or_empty, rarely};
use super::{Id, IdFlags, Inst, Module};

bitflags! {
    /// At most one bit from each of four groups, so that a single mask test matches a type against a pattern.
    /// Class and width are those of the scalar in a scalar, vector, matrix, cooperative matrix or tensor.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u64 {
        const SCALAR = 1 << 0;
        const VECTOR = 1 << 1;
        /// `OpTypeVectorIdEXT`, also called `OpTypeCooperativeVectorNV`.
        const ID_VECTOR = 1 << 2;
        const MATRIX = 1 << 3;
        const COOP_MATRIX_KHR = 1 << 4;
        const COOP_MATRIX_NV = 1 << 5;
        const TENSOR = 1 << 6;
        const VOID = 1 << 7;
        const TYPED_POINTER = 1 << 8;
        const UNTYPED_POINTER = 1 << 9;
        const ARRAY = 1 << 10;
        const RUNTIME_ARRAY = 1 << 11;
        const STRUCT = 1 << 12;
        const OTHER_FORM = 1 << 13;
        const NOT_A_TYPE = 1 << 14;
        const FORMS = 0xffff;

        const BOOL = 1 << 16;
        const SIGNED = 1 << 17;
        const UNSIGNED = 1 << 18;
        const IEEE_FLOAT = 1 << 19;
        const BFLOAT = 1 << 20;
        /// The 4-, 6- and 8-bit float encodings.
        const MINIFLOAT = 1 << 21;
        const NO_CLASS = 1 << 22;
        const CLASSES = 0xff << 16;

        const BITS_8 = 1 << 24;
        const BITS_16 = 1 << 25;
        const BITS_32 = 1 << 26;
        const BITS_64 = 1 << 27;
        const OTHER_WIDTH = 1 << 28;
        const WIDTHS = 0xff << 24;

        /// Bit 32 + n is a vector of n components; the last bit stands for any more. A specialized count has none.
        const LANES = 0xffff_ffff << 32;

        const INT = Self::SIGNED.bits() | Self::UNSIGNED.bits();
        const FLOAT = Self::IEEE_FLOAT.bits() | Self::BFLOAT.bits() | Self::MINIFLOAT.bits();
        const ANY_VECTOR = Self::VECTOR.bits() | Self::ID_VECTOR.bits();
        const COOP_MATRIX = Self::COOP_MATRIX_KHR.bits() | Self::COOP_MATRIX_NV.bits();
        const POINTER = Self::TYPED_POINTER.bits() | Self::UNTYPED_POINTER.bits();
    }

    /// What a type is or holds at any depth. Pointers, functions and images hold nothing.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Contains: u32 {
        const BOOL = 1 << 0;
        const INT8 = 1 << 1;
        const INT16 = 1 << 2;
        const INT32 = 1 << 3;
        const INT64 = 1 << 4;
        /// IEEE 754 half precision.
        const FLOAT16 = 1 << 5;
        const FLOAT32 = 1 << 6;
        const FLOAT64 = 1 << 7;
        const BFLOAT16 = 1 << 8;
        const FLOAT8 = 1 << 9;
        /// The 4- and 6-bit float encodings.
        const SUB_BYTE_FLOAT = 1 << 10;
        const MATRIX = 1 << 11;
        const ARRAY = 1 << 12;
        const RUNTIME_ARRAY = 1 << 13;
        const STRUCT = 1 << 14;
        const LOGICAL_POINTER = 1 << 15;
        const PHYSICAL_POINTER = 1 << 16;
        const UNTYPED_POINTER = 1 << 17;
        /// An image, sampler or sampled image.
        const HANDLE = 1 << 18;
        /// Any other type without a visible representation, such as an event or an acceleration structure.
        const OTHER_OPAQUE = 1 << 19;
        const COOP_MATRIX = 1 << 20;
        const ID_VECTOR = 1 << 21;
        const TENSOR = 1 << 22;
        /// A vector of more than four components.
        const LONG_VECTOR = 1 << 23;
        /// An array whose length is a specialization constant.
        const SPECIALIZED_ARRAY = 1 << 24;
        /// A struct decorated `Block` or `BufferBlock`.
        const BLOCK = 1 << 25;
        /// A struct with a member decorated `BuiltIn`.
        const BUILT_IN = 1 << 26;
        /// An array or member decorated with a stride or an offset.
        const EXPLICIT_LAYOUT = 1 << 27;
        /// A struct with a member decorated `Invariant`.
        const INVARIANT = 1 << 31;
    }
}

impl Traits {
    pub const fn of_width(width: u32) -> Self {
        match width {
            8 => Self::BITS_8,
            16 => Self::BITS_16,
            32 => Self::BITS_32,
            64 => Self::BITS_64,
            _ => Self::OTHER_WIDTH,
        }
    }

    pub const fn of_lanes(lanes: u32) -> Self {
        Self::from_bits_retain(1 << (32 + if lanes < 31 { lanes } else { 31 }))
    }
}

/// It fills a cache line, so that one shift finds it by its index.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct TypeInfo {
    pub traits: Traits,
    pub contains: Contains,
    pub id: Id,
    pub offset: u32,
    /// Index of the element, column, pointee, image, sampled or return type.
    pub inner: u32,
    /// Index of the scalar type; for a struct, of its first entry in `members`.
    pub scalar_or_members: u32,
    /// Components, columns or members; a pointer's storage class; an array's length if fixed and of 32 bits, else 0.
    pub count: u32,
    pub width: u16,
    /// How deep structs nest in it, through arrays.
    pub depth: u16,
    pub op: Op,
    /// The flags that a value of this type gets.
    pub value_flags: IdFlags,
    /// If true, it has no decoration.
    pub is_undecorated: bool,
    /// If true, no earlier type has the same opcode and operands.
    pub is_distinct: bool,
}

impl TypeInfo {
    /// Whether it is a vector, matrix or array of `count` parts, which is at least two.
    #[inline(always)]
    pub fn has_equal_parts(&self, count: usize) -> bool {
        self.traits.intersects(Traits::VECTOR | Traits::MATRIX | Traits::ARRAY)
            & (self.count as usize == count)
            & (count > 1)
    }
}

impl Default for TypeInfo {
    fn default() -> Self {
        Self {
            traits: Traits::NOT_A_TYPE | Traits::NO_CLASS,
            contains: Contains::empty(),
            id: Id(0),
            offset: 0,
            inner: 0,
            scalar_or_members: 0,
            count: 0,
            width: 0,
            depth: 0,
            op: Op::Nop,
            value_flags: IdFlags::empty(),
            is_undecorated: false,
            is_distinct: false,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Member {
    pub ty: u32,
    pub decorations: u32,
}

/// A type, or "not a type". Equal when they are the same declaration. Shown the way people spell it.
///
/// Types refer only to earlier ones, except through pointers, which can form cycles.
#[derive(Clone, Copy)]
pub struct Ty<'m> {
    pub(super) module: &'m Module<'m>,
    info: &'m TypeInfo,
}

impl PartialEq for Ty<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.info, other.info)
    }
}

impl Eq for Ty<'_> {}

/// Predicates that hold where a type has a trait from each listed group.
macro_rules! predicates {
    ($($(#[$doc:meta])* $name:ident: $($($bit:ident)|+),+;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub fn $name(self) -> bool {
            $(self.has($(Traits::$bit)|+))&&+
        }
    )*};
}

impl<'m> Ty<'m> {
    predicates! {
        is_void: VOID;
        is_scalar: SCALAR;
        /// Also for `OpTypeVectorIdEXT`.
        is_vector: ANY_VECTOR;
        is_matrix: MATRIX;
        is_coop_matrix: COOP_MATRIX;
        is_struct: STRUCT;
        /// With or without a length.
        is_array: ARRAY | RUNTIME_ARRAY;
        is_runtime_array: RUNTIME_ARRAY;
        /// Typed or untyped.
        is_pointer: POINTER;
        is_untyped_pointer: UNTYPED_POINTER;
        is_bool_scalar: SCALAR, BOOL;
        is_int_scalar: SCALAR, INT;
        is_float_scalar: SCALAR, FLOAT;
        is_int32: SCALAR, INT, BITS_32;
        /// Whether its scalar is, whatever its form. Likewise the next three.
        is_signed: SIGNED;
        is_int: INT;
        is_float: FLOAT;
        is_bool: BOOL;
    }

    /// False for "not a type".
    #[inline]
    pub fn exists(self) -> bool {
        !self.has(Traits::NOT_A_TYPE)
    }

    #[inline]
    pub fn traits(self) -> Traits {
        self.info.traits
    }

    /// Whether it has any of `traits`.
    #[inline]
    pub fn has(self, traits: Traits) -> bool {
        self.info.traits.intersects(traits)
    }

    /// Whether it is or holds any of `what`.
    #[inline]
    pub fn contains(self, what: Contains) -> bool {
        self.info.contains.intersects(what)
    }

    /// Whether it is or holds 8- or 16-bit numbers for which the module has only storage capabilities.
    #[inline]
    pub fn is_storage_only(self) -> bool {
        self.info.value_flags.contains(IdFlags::STORAGE_ONLY)
    }

    #[inline]
    pub fn id(self) -> Id {
        self.info.id
    }

    /// Its position in `Module::types`, from 1, for side tables of `type_infos.len()` entries.
    #[inline]
    pub fn index(self) -> usize {
        (std::ptr::from_ref(self.info).addr() - self.module.type_infos.as_ptr().addr()) / size_of::<TypeInfo>()
    }

    #[inline]
    pub fn op(self) -> Op {
        self.info.op
    }

    #[inline]
    pub fn def(self) -> Inst<'m> {
        self.module.inst_at(self.info.offset)
    }

    /// The element, component or column; a pointer's pointee; a sampled image's image; an image's sampled type;
    /// a function type's return type.
    #[inline]
    pub fn inner(self) -> Self {
        self.module.type_at(self.info.inner)
    }

    /// What a typed pointer points to.
    #[inline]
    pub fn pointee(self) -> Self {
        self.module.type_at(if self.is_pointer() { self.info.inner } else { 0 })
    }

    #[inline]
    pub fn storage(self) -> Option<StorageClass> {
        self.is_pointer().then_some(StorageClass(self.info.count))
    }

    /// The scalar of a scalar, vector, matrix, cooperative matrix or tensor.
    #[inline]
    pub fn scalar(self) -> Self {
        self.module.type_at(if self.has(Traits::ARRAY | Traits::RUNTIME_ARRAY | Traits::STRUCT) {
            0
        } else {
            self.info.scalar_or_members
        })
    }

    /// The bits in its scalar; 0 without one, and for Booleans.
    #[inline]
    pub fn width(self) -> u32 {
        self.info.width.into()
    }

    /// 1 for a scalar, a vector's components, a matrix's columns. 0 for anything else, and where specialized.
    #[inline]
    pub fn lanes(self) -> u32 {
        if self.has(Traits::SCALAR | Traits::ANY_VECTOR | Traits::MATRIX) { self.info.count } else { 0 }
    }

    /// The length of an `OpTypeArray`, unless specialized.
    #[inline(always)]
    pub fn array_length(self) -> Option<u64> {
        match self.info.count {
            _ if !self.has(Traits::ARRAY) => None,
            0 => self.module.constant(rarely(self).def().id(1)),
            count => Some(count.into()),
        }
    }

    /// Whether it has a bit pattern.
    pub fn is_concrete(self) -> bool {
        !self.is_void()
            && !self.contains(Contains::BOOL | Contains::LOGICAL_POINTER | Contains::HANDLE | Contains::OTHER_OPAQUE)
    }

    /// The element of an array of any number of dimensions, or the type itself.
    #[inline]
    pub fn without_arrays(self) -> Self {
        if self.is_array() { self.module.type_at(self.info.scalar_or_members) } else { self }
    }

    #[inline]
    pub fn struct_depth(self) -> u32 {
        self.info.depth.into()
    }

    #[inline]
    pub(super) fn member_records(self) -> &'m [Member] {
        let (first, count) = (self.info.scalar_or_members as usize, self.info.count as usize);
        if self.is_struct() { or_empty(self.module.tables.members.get(first..first + count)) } else { &[] }
    }

    /// The members of a struct, or the element of an array.
    #[inline]
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.members().chain(self.is_array().then(|| self.inner()))
    }

    #[inline]
    pub fn member_count(self) -> usize {
        self.member_records().len()
    }

    #[inline]
    pub fn member(self, index: usize) -> Self {
        self.module.type_at(self.member_records().get(index).map_or(0, |member| member.ty))
    }

    #[inline]
    pub fn members(self) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        self.member_records().iter().map(|member| self.module.type_at(member.ty))
    }
}

impl From<Ty<'_>> for Place {
    fn from(ty: Ty<'_>) -> Self {
        ty.def().into()
    }
}

impl Module<'_> {
    #[inline]
    pub fn type_at(&self, index: u32) -> Ty<'_> {
        Ty { module: self, info: &self.type_infos[index as usize] }
    }

    /// The type that `id` declares.
    #[inline]
    pub fn ty(&self, id: Id) -> Ty<'_> {
        let def = self.defs.get(id);
        self.type_at(if def.is(IdFlags::TYPE) { def.ty } else { rarely(0) })
    }

    /// The type of the value `id`.
    #[inline]
    pub fn type_of(&self, id: Id) -> Ty<'_> {
        let def = self.defs.get(id);
        self.type_at(if def.is(IdFlags::VALUE) { def.ty } else { rarely(0) })
    }

    #[inline]
    pub fn result_type(&self, inst: Inst<'_>) -> Ty<'_> {
        self.ty(inst.result_type_id())
    }

    /// The type of the value that argument `index` names.
    #[inline]
    pub fn arg_type(&self, inst: Inst<'_>, index: usize) -> Ty<'_> {
        self.type_of(inst.id(index))
    }

    /// What a variable holds: its pointee, or an untyped variable's data type.
    #[inline(always)]
    pub fn variable_type(&self, variable: Inst<'_>) -> Ty<'_> {
        if variable.op == Op::UntypedVariableKHR {
            self.ty(variable.id(1))
        } else {
            self.result_type(variable).pointee()
        }
    }

    /// Every type, each after those it holds. A pointer announced by `OpTypeForwardPointer` precedes its pointee.
    pub fn types(&self) -> impl ExactSizeIterator<Item = Ty<'_>> + DoubleEndedIterator {
        or_empty(self.type_infos.get(1..)).iter().map(|info| Ty { module: self, info })
    }
}
