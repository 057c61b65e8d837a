//! Summarises each type as it is declared.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Capability, FPEncoding, Op, StorageClass};

use super::Indexer;
use spvcheck_module::{Contains, Def, Id, IdFlags, Member, Traits, TypeInfo, rarely};

/// Types that a shader may only load, store and convert unless it declares the capability.
const NARROW: [(Contains, Capability); 3] = [
    (Contains::INT8, Capability::Int8),
    (Contains::INT16, Capability::Int16),
    (Contains::FLOAT16, Capability::Float16),
];

const ENCODED_FLOATS: Contains = Contains::BFLOAT16.union(Contains::FLOAT8).union(Contains::SUB_BYTE_FLOAT);

impl Indexer<'_, '_> {
    #[inline(never)]
    pub(super) fn record_type(&mut self, raw: &RawInstruction<'_>) {
        let Some(id) = self.result_of(raw) else { return };
        let announced = self.module.defs.get(id).ty;
        let fills_announced = announced != 0 && matches!(raw.op(), Op::TypePointer | Op::TypeUntypedPointerKHR);
        let index = if fills_announced { announced } else { self.module.type_infos.len() as u32 };
        // Until the entry exists, the type must not be found through its id.
        self.module.defs.entry(id).ty = 0;
        let info = self.summary(raw, raw.op(), id, index);
        let mut def = self.module.defs.get(id).clone();
        Self::describe_type(&mut def, index, &info);
        *self.module.defs.entry(id) = def;
        if fills_announced {
            self.module.type_infos[index as usize] = info;
        } else {
            self.module.type_infos.push(info);
        }
    }

    /// The entry at `index` for the type that `raw`, an `op`, declares.
    #[inline(always)]
    pub(super) fn summary(&mut self, raw: &RawInstruction<'_>, op: Op, id: Id, index: u32) -> TypeInfo {
        let mut info = TypeInfo { id, offset: raw.offset as u32, op, ..TypeInfo::default() };
        self.summarise(raw, index, &mut info);
        info.value_flags = self.value_flags(&info);
        self.module.declared_types |= info.contains;
        info.is_distinct =
            !matches!(op, Op::TypePointer | Op::TypeStruct | Op::TypeArray) && self.seen_types.is_first(raw);
        info
    }

    /// Copies to a type's entry among the ids what defining a value of that type needs.
    #[inline(always)]
    pub(super) fn describe_type(def: &mut Def, index: u32, info: &TypeInfo) {
        (def.ty, def.home) = (index, info.value_flags.bits().into());
        if info.op == Op::TypeFunction {
            def.mark(IdFlags::FUNCTION_TYPE);
        }
    }

    pub(super) fn record_forward_pointer(&mut self, raw: &RawInstruction<'_>) {
        let id = Id(raw.word(1));
        let def = self.module.defs.get(id);
        if def.is(IdFlags::FORWARD_REFERENCED) && !def.is(IdFlags::TYPE) {
            def.mark(IdFlags::TYPE);
            let mut info = TypeInfo { id, offset: raw.offset as u32, op: Op::TypePointer, ..TypeInfo::default() };
            self.summarise_pointer(StorageClass(raw.word(2)), Traits::TYPED_POINTER, &mut info);
            let index = self.module.type_infos.len() as u32;
            let def = self.module.defs.entry(id);
            (def.ty, def.access) = (index, def.excluded_kinds() | Def::ANNOUNCED);
            self.module.type_infos.push(info);
        }
    }

    /// The index and summary of the type that a word names.
    #[inline(always)]
    fn operand_type(&self, id: u32) -> (u32, &TypeInfo) {
        let def = self.module.defs.get(Id(id));
        let index = if def.is(IdFlags::TYPE) { def.ty } else { 0 };
        (index, &self.module.type_infos[index as usize])
    }

    #[inline(always)]
    fn summarise(&mut self, raw: &RawInstruction<'_>, index: u32, info: &mut TypeInfo) {
        let classless = |form: Traits, contains: Contains, info: &mut TypeInfo| {
            (info.traits, info.contains) = (form | Traits::NO_CLASS, contains);
        };
        match info.op {
            Op::TypeVoid => classless(Traits::VOID, Contains::empty(), info),
            Op::TypeBool | Op::TypeInt | Op::TypeFloat => summarise_scalar(raw, index, info),
            Op::TypeVector => self.summarise_vector(raw, Traits::VECTOR, Some(raw.word(3)), info),
            Op::TypeVectorIdEXT => {
                let lanes = self.module.constant(Id(raw.word(3))).map(|lanes| lanes.min(u32::MAX.into()) as u32);
                self.summarise_vector(raw, Traits::ID_VECTOR, lanes, info);
                info.contains |= Contains::ID_VECTOR;
            }
            Op::TypeMatrix => {
                self.summarise_numeric(raw, Traits::MATRIX, Contains::MATRIX, info);
                info.count = raw.word(3);
            }
            Op::TypeCooperativeMatrixKHR => {
                self.summarise_numeric(raw, Traits::COOP_MATRIX_KHR, Contains::COOP_MATRIX, info)
            }
            Op::TypeCooperativeMatrixNV => {
                self.summarise_numeric(raw, Traits::COOP_MATRIX_NV, Contains::COOP_MATRIX, info)
            }
            Op::TypeTensorARM => self.summarise_numeric(raw, Traits::TENSOR, Contains::TENSOR, info),
            Op::TypeArray => {
                self.summarise_array(raw, Traits::ARRAY, Contains::ARRAY, info);
                let length = Id(raw.word(3));
                info.contains.set(
                    Contains::SPECIALIZED_ARRAY,
                    info.contains.contains(Contains::SPECIALIZED_ARRAY) || self.module.is_spec_constant(length),
                );
                info.count = self.module.constant(length).and_then(|length| length.try_into().ok()).unwrap_or(0);
            }
            Op::TypeRuntimeArray => self.summarise_array(raw, Traits::RUNTIME_ARRAY, Contains::RUNTIME_ARRAY, info),
            Op::TypeStruct => self.summarise_struct(raw, info),
            Op::TypePointer => {
                self.summarise_pointer(StorageClass(raw.word(2)), Traits::TYPED_POINTER, info);
                info.inner = self.operand_type(raw.word(3)).0;
            }
            Op::TypeUntypedPointerKHR => {
                self.summarise_pointer(StorageClass(raw.word(2)), Traits::UNTYPED_POINTER, info);
                info.contains |= Contains::UNTYPED_POINTER;
            }
            Op::TypeSampler => classless(Traits::OTHER_FORM, Contains::HANDLE, info),
            Op::TypeImage | Op::TypeSampledImage => {
                classless(Traits::OTHER_FORM, Contains::HANDLE, info);
                info.inner = self.operand_type(raw.word(2)).0;
            }
            Op::TypeFunction | Op::TypeNodePayloadArrayAMDX => {
                classless(Traits::OTHER_FORM, Contains::empty(), info);
                info.inner = self.operand_type(raw.word(2)).0;
            }
            _ => classless(Traits::OTHER_FORM, Contains::OTHER_OPAQUE, info),
        }
    }

    /// A type made of one scalar type, whose class and width it takes over.
    #[inline(always)]
    fn summarise_numeric(&self, raw: &RawInstruction<'_>, form: Traits, contains: Contains, info: &mut TypeInfo) {
        let (index, inner) = self.operand_type(raw.word(2));
        info.traits = form | inner.traits & (Traits::CLASSES | Traits::WIDTHS);
        (info.inner, info.width, info.contains) = (index, inner.width, contains | inner.contains);
        info.scalar_or_members = if inner.traits.contains(Traits::NO_CLASS) { 0 } else { inner.scalar_or_members };
    }

    #[inline(always)]
    fn summarise_vector(&self, raw: &RawInstruction<'_>, form: Traits, lanes: Option<u32>, info: &mut TypeInfo) {
        let contains = if lanes > Some(4) { Contains::LONG_VECTOR } else { Contains::empty() };
        self.summarise_numeric(raw, lanes.map_or(form, |lanes| form | Traits::of_lanes(lanes)), contains, info);
        info.count = lanes.unwrap_or(0);
    }

    #[inline(always)]
    fn summarise_array(&self, raw: &RawInstruction<'_>, form: Traits, contains: Contains, info: &mut TypeInfo) {
        let (index, element) = self.operand_type(raw.word(2));
        let is_nested = element.traits.intersects(Traits::ARRAY | Traits::RUNTIME_ARRAY);
        (info.traits, info.contains) = (form | Traits::NO_CLASS, contains | element.contains);
        (info.inner, info.depth) = (index, element.depth);
        info.scalar_or_members = if is_nested { element.scalar_or_members } else { index };
    }

    #[inline(always)]
    fn summarise_struct(&mut self, raw: &RawInstruction<'_>, info: &mut TypeInfo) {
        let members = raw.words.get(2..).unwrap_or_default();
        (info.traits, info.contains) = (Traits::STRUCT | Traits::NO_CLASS, Contains::STRUCT);
        (info.scalar_or_members, info.count) = (self.module.members.len() as u32, members.len() as u32);
        for id in members {
            let (ty, member) = self.operand_type(*id);
            (info.contains, info.depth) = (info.contains | member.contains, info.depth.max(member.depth));
            self.module.members.push(Member { ty, decorations: 0 });
        }
        info.depth = info.depth.saturating_add(1);
    }

    #[inline(always)]
    fn summarise_pointer(&mut self, storage: StorageClass, form: Traits, info: &mut TypeInfo) {
        self.module.storage_classes.insert(storage);
        (info.traits, info.count) = (form | Traits::NO_CLASS, storage.0);
        info.contains =
            if self.module.is_physical(storage) { Contains::PHYSICAL_POINTER } else { Contains::LOGICAL_POINTER };
    }

    #[inline(always)]
    fn value_flags(&self, info: &TypeInfo) -> IdFlags {
        const FLAGGED: Contains = Contains::INT8
            .union(Contains::INT16)
            .union(Contains::FLOAT16)
            .union(ENCODED_FLOATS)
            .union(Contains::HANDLE);
        if !info.contains.intersects(FLAGGED) {
            return if info.traits.intersects(Traits::POINTER) { IdFlags::POINTER } else { IdFlags::empty() };
        }
        let module = &self.module;
        let is_storage_only = |(narrow, capability): &(Contains, Capability)| {
            info.contains.contains(*narrow) && !module.has(*capability) && module.has(Capability::Shader)
        };
        let mut flags = IdFlags::empty();
        flags.set(IdFlags::STORAGE_ONLY, NARROW.iter().any(is_storage_only));
        flags.set(IdFlags::ENCODED_FLOAT, info.contains.intersects(ENCODED_FLOATS));
        flags.set(IdFlags::HANDLE, matches!(info.op, Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage));
        flags
    }
}

#[inline(always)]
fn summarise_scalar(raw: &RawInstruction<'_>, index: u32, info: &mut TypeInfo) {
    let width = raw.word(2);
    let by_width = |options: [Contains; 4]| {
        [8, 16, 32, 64].iter().position(|known| *known == width).map_or(Contains::empty(), |rank| options[rank])
    };
    let ints = [Contains::INT8, Contains::INT16, Contains::INT32, Contains::INT64];
    let floats = [Contains::FLOAT8, Contains::FLOAT16, Contains::FLOAT32, Contains::FLOAT64];
    let (class, contains) = match (info.op, raw.words.get(3).copied()) {
        (Op::TypeBool, _) => (Traits::BOOL, Contains::BOOL),
        (Op::TypeInt, Some(0)) => (Traits::UNSIGNED, by_width(ints)),
        (Op::TypeInt, _) => (Traits::SIGNED, by_width(ints)),
        (_, None) => (Traits::IEEE_FLOAT, by_width(floats)),
        (_, Some(encoding)) if FPEncoding(encoding) == FPEncoding::BFloat16KHR => (Traits::BFLOAT, Contains::BFLOAT16),
        _ => (Traits::MINIFLOAT, if width < 8 { Contains::SUB_BYTE_FLOAT } else { Contains::FLOAT8 }),
    };
    (info.traits, info.contains) = (Traits::SCALAR | class | Traits::of_width(width), contains);
    (info.scalar_or_members, info.count, info.width) = (index, 1, width.min(u16::MAX.into()) as u16);
}

/// A Bloom filter of type declarations, their results aside.
pub(super) struct SeenTypes([u64; 16]);

impl SeenTypes {
    /// Without fast paths it starts full, so that every type is compared with the earlier ones.
    #[inline(always)]
    pub(super) fn new(has_fast_paths: bool) -> Self {
        if has_fast_paths { Self([0; 16]) } else { rarely(Self([u64::MAX; 16])) }
    }

    /// Notes a declaration. True only if none noted before was the same.
    #[inline(always)]
    fn is_first(&mut self, raw: &RawInstruction<'_>) -> bool {
        let mix = |hash: u32, word: &u32| hash.rotate_left(9) ^ word;
        let hash = raw.words.get(2..).unwrap_or_default().iter().fold(raw.word(0), mix).wrapping_mul(0x9e37_79b9) >> 22;
        let (bits, bit) = (&mut self.0[hash as usize / 64], 1 << (hash % 64));
        std::mem::replace(bits, *bits | bit) & bit == 0
    }
}
