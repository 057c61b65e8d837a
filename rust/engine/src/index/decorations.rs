//! Records decorations, and links them to their targets once those exist.

use spvcheck_binary::RawInstruction;
use spvcheck_grammar::{Decoration, Op};

use super::Indexer;
use spvcheck_module::{
    Contains, DecorationList, DecorationRecord, Id, IdFlags, Inst, Module, Tables, Traits, takes_string,
};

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
        let parameters = raw.words.get(word + 1..).unwrap_or_default();
        self.module.add_decoration(DecorationRecord::new(kind, Id(raw.word(1)), member, raw.offset as u32, parameters));
    }

    pub(super) fn record_group_decoration(&mut self, raw: &RawInstruction<'_>) {
        self.progress.group_decorations.push(raw.offset as u32);
    }

    pub(super) fn link_decorations(&mut self) {
        if self.module.decoration_records.is_empty() {
            return;
        }
        link_from(&mut self.module, 0);
        for rank in 0..self.progress.group_decorations.len() {
            self.expand_group(self.module.inst_at(self.progress.group_decorations[rank]));
        }
        if self.module.declared_types.intersects(Contains::STRUCT | Contains::ARRAY | Contains::RUNTIME_ARRAY) {
            note_decorations_in_types(&mut self.module);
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
            let module = &mut self.module;
            let mut next = module.decoration_lists[module.defs.get(group).decorations as usize].first;
            while let Some(record) = module.decoration_records.get(next as usize).copied() {
                if module.decoration_records.len() >= limit {
                    report!(
                        self.findings,
                        EXPANSION,
                        inst,
                        "decoration groups expand to more than {limit} decorations"
                    );
                    return;
                }
                next = record.next;
                module.decoration_records.push(DecorationRecord {
                    target: Id(target[0]),
                    member,
                    next: DecorationRecord::END,
                    ..record
                });
                link_from(module, module.decoration_records.len() - 1);
            }
        }
    }
}

/// Appends each record from `first` on to the list of its target, if that exists.
#[inline(never)]
fn link_from(Module { defs, type_infos, tables, .. }: &mut Module<'_>, first: usize) {
    let tables: &mut Tables = tables;
    let (records, lists, members) =
        (&mut tables.decoration_records[..], &mut tables.decoration_lists, &mut tables.members[..]);
    for index in first..records.len() {
        let DecorationRecord { kind, target, member, .. } = records[index];
        let (def, bit) = (defs.get(target), DecorationList::bit(kind));
        let list_index = if member == DecorationRecord::NO_MEMBER && def.offset != 0 {
            &mut defs.entry(target).decorations
        } else if def.is(IdFlags::TYPE)
            && let Some(ty) = type_infos.get(def.ty as usize).filter(|ty| ty.op == Op::TypeStruct && member < ty.count)
        {
            &mut members[(ty.scalar_or_members + member) as usize].decorations
        } else {
            tables.has_unlinked_decorations = true;
            continue;
        };
        if *list_index == 0 {
            *list_index = lists.len() as u32;
            lists.push(DecorationList { summary: bit, first: index as u32, last: index as u32 });
            continue;
        }
        let list = &mut lists[*list_index as usize];
        let is_repeat = list.summary & bit != 0 && list.find(records, kind).is_some();
        records[index].next = std::mem::replace(&mut records[list.last as usize].next, index as u32);
        if is_repeat {
            tables.has_repeated_decorations = true;
        } else {
            (list.summary, list.last) = (list.summary | bit, index as u32);
        }
    }
}

/// Completes each aggregate's `Contains` with what only decorations tell.
#[inline(never)]
fn note_decorations_in_types(Module { defs, type_infos, tables, .. }: &mut Module<'_>) {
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
    let type_infos = &mut type_infos[..];
    for index in 1..type_infos.len() {
        let ty = &type_infos[index];
        if !ty.traits.intersects(Traits::STRUCT | Traits::ARRAY | Traits::RUNTIME_ARRAY) {
            continue;
        }
        let summary_of = |list: u32| tables.decoration_lists[list as usize].summary;
        let mut summary = summary_of(defs.get(ty.id).decorations);
        let mut contains = ty.contains | type_infos[ty.inner as usize].contains;
        if ty.op == Op::TypeStruct {
            for member in &tables.members[ty.scalar_or_members as usize..][..ty.count as usize] {
                summary |= summary_of(member.decorations);
                contains |= type_infos[member.ty as usize].contains;
            }
        }
        for (bits, meaning) in MEANINGS {
            contains |= if summary & bits != 0 { meaning } else { Contains::empty() };
        }
        type_infos[index].contains = contains;
    }
}
