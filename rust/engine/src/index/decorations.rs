//! Records decorations, and links them to their targets once those exist.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Decoration, Op};

use super::Indexer;
use spvcheck_module::{Contains, DecorationList, DecorationRecord, Id, IdFlags, Inst, Tables, Traits, takes_string};

rules! {
    guard EXPANSION = "limit/group-decorations", "spvcheck limits",
        "Decoration groups expand to at most 100,000 decorations more than the module has words.";
}

const EXPANSION_ALLOWANCE: usize = 100_000;

impl Indexer<'_, '_> {
    pub(super) fn record_decoration(&mut self, raw: &RawInstruction<'_>, member: Option<u32>) {
        let word = if member.is_some() { 3 } else { 2 };
        let kind = Decoration(raw.word(word));
        // Consumers skip what the instructions for strings cannot hold, and so must not be promised it.
        if matches!(raw.op(), Op::DecorateString | Op::MemberDecorateString) && !takes_string(kind) {
            return;
        }
        if kind == Decoration::FPRoundingMode {
            self.check_rounding_mode_is_available(raw, word);
        }
        self.module.add_decoration(DecorationRecord::new(kind, raw, member));
    }

    pub(super) fn record_group_decoration(&mut self, raw: &RawInstruction<'_>) {
        self.progress.group_decorations.push(raw.offset as u32);
    }

    pub(super) fn link_decorations(&mut self) {
        let tables = &mut self.module.tables;
        let mut all_kinds = 0;
        for index in 0..tables.decoration_records.len() {
            all_kinds |= link(tables, index);
        }
        for offset in std::mem::take(&mut self.progress.group_decorations) {
            self.expand_group(self.module.inst_at(offset));
        }
        if all_kinds != 0
            && self.module.declared_types.intersects(Contains::STRUCT | Contains::ARRAY | Contains::RUNTIME_ARRAY)
        {
            note_decorations_in_types(&mut self.module.tables);
        }
    }

    #[cold]
    fn expand_group(&mut self, inst: Inst<'_>) {
        let (group, limit) = (inst.id(0), self.module.words.len() + EXPANSION_ALLOWANCE);
        if self.module.op_of(group) != Op::DecorationGroup {
            return;
        }
        let step = if inst.op == Op::GroupDecorate { 1 } else { 2 };
        for target in inst.args().get(1..).unwrap_or_default().chunks(step) {
            // A group among the targets is an error, and would make the list grow while it is read.
            if self.module.op_of(Id(target[0])) == Op::DecorationGroup {
                continue;
            }
            let member = target
                .get(1)
                .map_or(DecorationRecord::NO_MEMBER, |member| (*member).min(DecorationRecord::NO_MEMBER - 1));
            let tables = &mut self.module.tables;
            let mut next = tables.decoration_lists[tables.defs.get(group).decorations as usize].first;
            while let Some(record) = tables.decoration_records.get(next as usize).copied() {
                if tables.decoration_records.len() >= limit {
                    report!(
                        self.findings,
                        EXPANSION,
                        inst,
                        "decoration groups expand to more than {limit} decorations"
                    );
                    return;
                }
                next = record.next;
                tables.decoration_records.push(DecorationRecord {
                    target: Id(target[0]),
                    member,
                    next: DecorationRecord::END,
                    ..record
                });
                link(tables, tables.decoration_records.len() - 1);
            }
        }
    }
}

/// Appends a record to its target's list, if the target exists, and gives its summary bit.
#[inline(always)]
fn link(tables: &mut Tables, index: usize) -> u64 {
    let DecorationRecord { kind, target, member, .. } = tables.decoration_records[index];
    let def = tables.defs.get(target);
    let list_index = if def.offset == 0 {
        return 0;
    } else if member == DecorationRecord::NO_MEMBER {
        &mut tables.defs.entry(target).decorations
    } else {
        let ty = &tables.type_infos[def.ty as usize];
        if !def.is(IdFlags::TYPE) || ty.op != Op::TypeStruct || member >= ty.count {
            return 0;
        }
        &mut tables.members[(ty.scalar_or_members + member) as usize].decorations
    };
    let (bit, index) = (DecorationList::bit(kind), index as u32);
    if *list_index == 0 {
        *list_index = tables.decoration_lists.len() as u32;
        tables.decoration_lists.push(DecorationList { summary: bit, first: index, last: index });
    } else {
        let list = &mut tables.decoration_lists[*list_index as usize];
        let records = &mut tables.decoration_records;
        let is_repeat = list.summary & bit != 0 && list.find(records, kind).is_some();
        records[index as usize].next = std::mem::replace(&mut records[list.last as usize].next, index);
        if is_repeat {
            tables.has_repeated_decorations = true;
        } else {
            (list.summary, list.last) = (list.summary | bit, index);
        }
    }
    bit
}

/// Completes each aggregate's `Contains` with what only decorations tell.
fn note_decorations_in_types(tables: &mut Tables) {
    use Decoration as D;
    const MEANINGS: [(u64, Contains); 4] = {
        const fn bit(kind: Decoration) -> u64 {
            DecorationList::bit(kind)
        }
        [
            (bit(D::Block) | bit(D::BufferBlock), Contains::BLOCK),
            (bit(D::BuiltIn), Contains::BUILT_IN),
            (bit(D::Invariant), Contains::INVARIANT),
            (bit(D::Offset) | bit(D::ArrayStride) | bit(D::MatrixStride), Contains::EXPLICIT_LAYOUT),
        ]
    };
    for index in 1..tables.type_infos.len() {
        let ty = &tables.type_infos[index];
        if !ty.traits.intersects(Traits::STRUCT | Traits::ARRAY | Traits::RUNTIME_ARRAY) {
            continue;
        }
        let summary_of = |list: u32| tables.decoration_lists[list as usize].summary;
        let mut summary = summary_of(tables.defs.get(ty.id).decorations);
        let mut contains = ty.contains | tables.type_infos[ty.inner as usize].contains;
        if ty.op == Op::TypeStruct {
            for member in &tables.members[ty.scalar_or_members as usize..][..ty.count as usize] {
                summary |= summary_of(member.decorations);
                contains |= tables.type_infos[member.ty as usize].contains;
            }
        }
        for (bits, meaning) in MEANINGS {
            contains.set(meaning, contains.contains(meaning) || summary & bits != 0);
        }
        tables.type_infos[index].contains = contains;
    }
}
