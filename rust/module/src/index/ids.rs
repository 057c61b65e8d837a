//! Ids, and the table of their definitions.

use std::cell::Cell;
use std::fmt;
use std::hint::select_unpredictable;

use bitflags::bitflags;
use foldhash::HashMap;
use spvcheck_grammar::Op;

/// Shown as `%12`, which a front end replaces by the id's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Write::write_char(f, '%').and_then(|()| f.write_str(itoa::Buffer::new().format(self.0)))
    }
}

/// A member of a struct type, for messages. Shown as `%12.3`, which a front end replaces by `Light.color`.
#[derive(Clone, Copy)]
pub struct MemberOf(pub Id, pub u32);

impl fmt::Display for MemberOf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct IdFlags: u16 {
        /// A result with a type, other than a function.
        const VALUE = 1 << 0;
        const TYPE = 1 << 1;
        const LABEL = 1 << 2;
        const FUNCTION = 1 << 3;
        /// A string, import, decoration group or other result without a type.
        const OTHER = 1 << 4;
        /// Any constant, specialization constants included.
        const CONSTANT = 1 << 5;
        const SPEC_CONSTANT = 1 << 6;
        const GLOBAL_VARIABLE = 1 << 7;
        const NON_SEMANTIC = 1 << 8;
        /// A value that is or holds 8- or 16-bit numbers for which the module has only storage capabilities.
        const STORAGE_ONLY = 1 << 9;
        /// A value that is or holds floats in an encoding other than IEEE 754.
        const ENCODED_FLOAT = 1 << 10;
        /// An image, sampler or sampled image value.
        const HANDLE = 1 << 11;
        /// A pointer value. Its uses by `OpLoad`, `OpStore`, `OpAccessChain`, `OpInBoundsAccessChain` and
        /// `OpFunctionCall` are too many to count as notable.
        const POINTER = 1 << 12;
        /// Used, or announced by `OpTypeForwardPointer`, and not yet defined.
        const FORWARD_REFERENCED = 1 << 13;
        /// Its definition is in error, so its users are not checked.
        const POISONED = 1 << 14;
        const FUNCTION_TYPE = 1 << 15;

        const ANY_KIND = Self::VALUE.bits() | Self::TYPE.bits() | Self::LABEL.bits() | Self::FUNCTION.bits()
            | Self::OTHER.bits();
        const NOTABLE = Self::STORAGE_ONLY.bits() | Self::ENCODED_FLOAT.bits() | Self::HANDLE.bits()
            | Self::POINTER.bits();
    }
}

#[derive(Clone, Default)]
pub struct Def {
    /// Where the defining instruction is; 0 while there is none.
    pub offset: u32,
    /// Index into `type_infos`: a type's own entry, or that of the result type.
    pub ty: u32,
    /// The defining block, or `GLOBAL`. For a function: its index. For an import: its set. For a type: its values'
    /// flags. Until it is defined: the offset of a use.
    pub home: u32,
    /// Index into `decoration_lists`.
    pub decorations: u32,
    /// For a pointer or its type: which loads and stores through it need no handler. Until it is defined: its `excluded_kinds`.
    pub access: u32,
    pub op: Op,
    pub flags: Cell<IdFlags>,
}

impl Def {
    /// Among `excluded_kinds`: `OpTypeForwardPointer` has given it a type already.
    pub const ANNOUNCED: u32 = 1 << 16;

    /// The `home` of a value outside functions. It is after every block, so that it never counts as an earlier one.
    pub const GLOBAL: u32 = u32::MAX;

    /// Whether it can be defined, and nothing has named it yet.
    #[inline(always)]
    pub fn is_unseen(&self) -> bool {
        u32::from(self.flags.get().bits()) | self.excluded_kinds() == 0
    }

    /// The kinds that uses before its definition do not take.
    #[inline(always)]
    pub fn excluded_kinds(&self) -> u32 {
        self.access
    }

    #[inline]
    pub fn is(&self, flags: IdFlags) -> bool {
        self.flags.get().intersects(flags)
    }

    #[inline]
    pub fn mark(&self, flags: IdFlags) {
        self.flags.set(self.flags.get() | flags);
    }

    /// Notes a use at `offset` before the definition, which must turn out to be one of `kinds`. True for the first.
    #[inline(always)]
    pub fn refer_forward(&mut self, kinds: IdFlags, offset: u32) -> bool {
        let (is_first, refused) =
            (!self.is(IdFlags::FORWARD_REFERENCED), u32::from(IdFlags::ANY_KIND.difference(kinds).bits()));
        // The most demanding use is the one to blame.
        self.home = select_unpredictable(is_first | (refused & !self.access != 0), offset, self.home);
        self.access |= refused;
        self.mark(IdFlags::FORWARD_REFERENCED);
        is_first
    }
}

/// A table by id whose size follows the module's length, not the bound that it claims.
#[derive(Default)]
pub struct Defs {
    /// By id. Entry 0 is never defined, and so excludes every kind.
    dense: Vec<Def>,
    sparse: Option<Box<SparseDefs>>,
}

/// Those of higher ids, in order of first mention.
#[derive(Default)]
struct SparseDefs {
    defs: Vec<(Id, Def)>,
    ranks: HashMap<Id, u32>,
}

impl Defs {
    #[inline]
    pub(super) fn reset(&mut self, bound: u32, word_count: usize) {
        // A definition takes at least two words; the constant covers small modules with gaps in their numbering.
        self.dense.clear();
        self.dense.resize((bound as usize).clamp(1, word_count / 2 + 256), Def::default());
        self.dense[0].access = u32::MAX;
        self.sparse = None;
    }

    /// The entries of the lower ids, by id. Most modules have no others.
    #[inline]
    pub fn dense(&self) -> &[Def] {
        &self.dense
    }

    #[inline]
    pub fn dense_mut(&mut self) -> &mut [Def] {
        &mut self.dense
    }

    /// A number below [`Self::slot_count`] for side tables by id; 0 for high ids that the module never mentions.
    #[inline]
    pub fn slot(&self, id: Id) -> usize {
        if (id.0 as usize) < self.dense.len() { id.0 as usize } else { self.sparse_slot(id) }
    }

    #[inline]
    pub fn slot_count(&self) -> usize {
        self.dense.len() + self.sparse().len()
    }

    #[inline]
    fn sparse(&self) -> &[(Id, Def)] {
        self.sparse.as_ref().map_or(&[], |sparse| &sparse.defs)
    }

    fn sparse_rank(&self, id: Id) -> Option<usize> {
        self.sparse.as_ref()?.ranks.get(&id).map(|rank| *rank as usize)
    }

    #[cold]
    #[inline(never)]
    fn sparse_slot(&self, id: Id) -> usize {
        self.sparse_rank(id).map_or(0, |rank| self.dense.len() + rank)
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> &Def {
        self.dense.get(id.0 as usize).unwrap_or_else(|| self.get_sparse(id))
    }

    #[cold]
    #[inline(never)]
    fn get_sparse(&self, id: Id) -> &Def {
        self.sparse_rank(id).map_or(&self.dense[0], |rank| &self.sparse()[rank].1)
    }

    /// The entry of an id other than 0, made if need be.
    #[inline(always)]
    pub fn entry(&mut self, id: Id) -> &mut Def {
        if (id.0 as usize) < self.dense.len() { &mut self.dense[id.0 as usize] } else { self.sparse_entry(id) }
    }

    #[cold]
    #[inline(never)]
    fn sparse_entry(&mut self, id: Id) -> &mut Def {
        let SparseDefs { defs, ranks } = &mut **self.sparse.get_or_insert_default();
        let rank = *ranks.entry(id).or_insert_with(|| {
            defs.push((id, Def::default()));
            defs.len() as u32 - 1
        });
        &mut defs[rank as usize].1
    }

    /// Prefer `for_each` and its kin to `for`, which cannot split the two tables into two loops.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Id, &Def)> {
        let dense = self.dense.iter().enumerate().map(|(id, def)| (Id(id as u32), def));
        dense.chain(self.sparse().iter().map(|(id, def)| (*id, def)))
    }
}
