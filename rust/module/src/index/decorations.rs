//! Decorations by target, with groups expanded.

use std::hint::select_unpredictable;

use spvcheck_binary::LiteralString;
use spvcheck_grammar::{Decoration, Kind, Op};

use super::Place;
use super::{Id, Inst, Module, Ty};

#[derive(Clone, Copy)]
pub struct DecorationRecord {
    pub kind: Decoration,
    pub target: Id,
    /// `NO_MEMBER` where the id itself is decorated.
    pub member: u32,
    /// The instruction that holds the decoration and its parameters.
    pub offset: u32,
    /// Its first parameter, or 0.
    pub value: u32,
    /// The next record of the same target, or `END`.
    pub next: u32,
}

impl DecorationRecord {
    pub const NO_MEMBER: u32 = u32::MAX;
    pub const END: u32 = u32::MAX;

    /// What the instruction at `offset` applies to `target`, or to a `member` of that.
    #[inline]
    pub fn new(kind: Decoration, target: Id, member: Option<u32>, offset: u32, parameters: &[u32]) -> Self {
        let member = member.map_or(Self::NO_MEMBER, |member| member.min(Self::NO_MEMBER - 1));
        // Decorations with and without parameters alternate at random, so a branch would often be mispredicted.
        let value = *select_unpredictable(parameters.is_empty(), &[0][..], parameters).first().unwrap_or(&0);
        Self { kind, target, member, offset, value, next: Self::END }
    }
}

#[derive(Clone, Copy)]
pub struct DecorationList {
    /// The `bit` of each decoration in the list.
    pub summary: u64,
    pub first: u32,
    /// The last record that is the first of its kind. Repeats follow it, so that no search passes them.
    pub last: u32,
}

impl Default for DecorationList {
    fn default() -> Self {
        Self { summary: 0, first: DecorationRecord::END, last: DecorationRecord::END }
    }
}

impl DecorationList {
    /// Core decorations have a bit each; those of extensions share the rest.
    pub const OWN_BITS: u32 = 48;

    #[inline]
    pub const fn bit(kind: Decoration) -> u64 {
        1 << if kind.0 < Self::OWN_BITS { kind.0 } else { Self::OWN_BITS + kind.0 % (64 - Self::OWN_BITS) }
    }

    /// The bits of some decorations that share theirs with no other.
    pub const fn own_bits(kinds: &[Decoration]) -> u64 {
        match kinds {
            [] => 0,
            [first, rest @ ..] => {
                assert!(first.0 < Self::OWN_BITS);
                Self::bit(*first) | Self::own_bits(rest)
            }
        }
    }

    #[inline]
    pub fn find<'r>(&self, records: &'r [DecorationRecord], kind: Decoration) -> Option<&'r DecorationRecord> {
        let mut index = self.first;
        loop {
            let record = records.get(index as usize)?;
            if record.kind == kind {
                return Some(record);
            }
            if index == self.last {
                return None;
            }
            index = record.next;
        }
    }
}

/// One decoration on one id or member.
#[derive(Clone, Copy)]
pub struct Decorated<'m> {
    pub kind: Decoration,
    pub target: Id,
    member: u32,
    offset: u32,
    value: u32,
    words: &'m [u32],
}

impl<'m> Decorated<'m> {
    #[inline]
    fn new(record: &DecorationRecord, words: &'m [u32]) -> Self {
        let DecorationRecord { kind, target, member, offset, value, .. } = *record;
        Self { kind, target, member, offset, value, words }
    }

    #[inline]
    pub fn member(self) -> Option<u32> {
        Some(self.member).filter(|member| *member != DecorationRecord::NO_MEMBER)
    }

    /// The instruction that holds it. One that came through a group has the group as its target.
    #[inline]
    pub fn inst(self) -> Inst<'m> {
        Inst::at(self.words, self.offset)
    }

    #[inline]
    pub fn is_same_instruction(self, other: Self) -> bool {
        self.offset == other.offset
    }

    #[inline]
    fn first_parameter(inst: Inst<'_>) -> usize {
        if matches!(inst.op, Op::Decorate | Op::DecorateId | Op::DecorateString) { 3 } else { 4 }
    }

    #[inline]
    pub fn parameters(self) -> &'m [u32] {
        let inst = self.inst();
        inst.words.get(Self::first_parameter(inst)..).unwrap_or_default()
    }

    /// The first parameter, or 0.
    #[inline]
    pub fn value(self) -> u32 {
        self.value
    }

    pub fn string(self) -> LiteralString<'m> {
        LiteralString::within(self.parameters())
    }
}

impl From<Decorated<'_>> for Place {
    fn from(decorated: Decorated<'_>) -> Self {
        Self { offset: Some(decorated.offset), first_argument: Decorated::first_parameter(decorated.inst()) as u32 }
    }
}

/// The decorations of one id or one member: the first of each kind in module order, then the repeats.
#[derive(Clone, Copy)]
pub struct Decorations<'m> {
    module: &'m Module<'m>,
    list: &'m DecorationList,
}

impl<'m> Decorations<'m> {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.list.summary == 0
    }

    /// The `DecorationList::bit` of each.
    #[inline]
    pub fn summary(self) -> u64 {
        self.list.summary
    }

    /// Whether some kind is there more than once.
    #[inline]
    pub fn has_repeats(self) -> bool {
        let last = || self.module.decoration_records.get(self.list.last as usize);
        self.module.has_repeated_decorations && last().is_some_and(|last| last.next != DecorationRecord::END)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Decorated<'m>> + Clone {
        let records = &self.module.decoration_records;
        std::iter::successors(records.get(self.list.first as usize), |record| records.get(record.next as usize))
            .map(|record| Decorated::new(record, self.module.words))
    }

    /// The place of each in `Module::all_decorations`, and its kind.
    #[inline]
    pub fn ranks(self) -> impl Iterator<Item = (u32, Decoration)> {
        let (records, mut next) = (&self.module.decoration_records, self.list.first);
        std::iter::from_fn(move || {
            let record = records.get(next as usize)?;
            Some((std::mem::replace(&mut next, record.next), record.kind))
        })
    }

    #[inline]
    pub fn has(self, kind: Decoration) -> bool {
        self.list.summary & DecorationList::bit(kind) != 0
            && (kind.0 < DecorationList::OWN_BITS || self.get(kind).is_some())
    }

    #[inline]
    pub fn has_any(self, kinds: &[Decoration]) -> bool {
        kinds.iter().any(|kind| self.has(*kind))
    }

    #[inline]
    pub fn get(self, kind: Decoration) -> Option<Decorated<'m>> {
        if self.list.summary & DecorationList::bit(kind) == 0 {
            return None;
        }
        self.list.find(&self.module.decoration_records, kind).map(|record| Decorated::new(record, self.module.words))
    }

    /// The first parameter of the first such decoration.
    #[inline]
    pub fn value(self, kind: Decoration) -> Option<u32> {
        self.get(kind).map(Decorated::value)
    }
}

impl<'m> Ty<'m> {
    #[inline]
    pub fn decorations(self) -> Decorations<'m> {
        self.module.decorations(self.id())
    }

    /// Whether it is a struct decorated `Block` or `BufferBlock`.
    #[inline]
    pub fn is_block(self) -> bool {
        self.is_struct() && self.decorations().has_any(&[Decoration::Block, Decoration::BufferBlock])
    }

    #[inline]
    pub fn member_decorations(self, index: usize) -> Decorations<'m> {
        self.module.decoration_list(self.member_records().get(index).map_or(0, |member| member.decorations))
    }

    /// Each member's type and decorations.
    #[inline]
    pub fn decorated_members(self) -> impl Iterator<Item = (Self, Decorations<'m>)> {
        let module = self.module;
        self.member_records().iter().map(|it| (module.type_at(it.ty), module.decoration_list(it.decorations)))
    }
}

impl Module<'_> {
    #[inline]
    pub fn add_decoration(&mut self, record: DecorationRecord) {
        self.decoration_kinds |= DecorationList::bit(record.kind);
        self.decoration_records.push(record);
    }

    #[inline]
    pub fn decoration_list(&self, index: u32) -> Decorations<'_> {
        Decorations { module: self, list: &self.decoration_lists[index as usize] }
    }

    /// The decorations of `id` itself. Those of members are reached through the struct's type.
    #[inline]
    pub fn decorations(&self, id: Id) -> Decorations<'_> {
        self.decoration_list(self.defs.get(id).decorations)
    }

    /// Every decoration in module order: on ids, on members (in range or not), and on groups and their targets.
    #[inline]
    pub fn all_decorations(&self) -> impl Iterator<Item = Decorated<'_>> + Clone {
        self.decoration_records.iter().map(|record| Decorated::new(record, self.words))
    }

    /// The one at that place in [`Self::all_decorations`].
    #[inline]
    pub fn decoration_at(&self, rank: u32) -> Decorated<'_> {
        Decorated::new(&self.decoration_records[rank as usize], self.words)
    }

    /// Those of some `kinds`, for what relates several.
    #[inline]
    pub fn decorations_of<const N: usize>(
        &self,
        kinds: [Decoration; N],
    ) -> impl Iterator<Item = Decorated<'_>> + Clone {
        let bits = kinds.iter().fold(0, |bits, kind| bits | DecorationList::bit(*kind));
        let records = if self.decoration_kinds & bits != 0 { &self.decoration_records[..] } else { &[] };
        let wanted = records.iter().filter(move |record| kinds.contains(&record.kind));
        wanted.map(|record| Decorated::new(record, self.words))
    }

    /// The decorations of each id and member that has any, after the first of them.
    #[inline]
    pub fn decorations_by_subject(&self) -> impl Iterator<Item = (Decorated<'_>, Decorations<'_>)> {
        self.decoration_lists.iter().filter_map(|list| {
            let first = self.decoration_records.get(list.first as usize)?;
            Some((Decorated::new(first, self.words), Decorations { module: self, list }))
        })
    }
}

pub fn takes_string(kind: Decoration) -> bool {
    let parameters = kind.info().map_or(&[][..], |info| info.parameters());
    !parameters.is_empty() && parameters.iter().all(|operand| operand.kind == Kind::LiteralString)
}
