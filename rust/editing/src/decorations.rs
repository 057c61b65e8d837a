//! Which instructions decorate an id or a member.

use foldhash::HashMap;
use spvcheck_binary::RawInstruction;
use spvcheck_grammar::Op;

/// An id, and perhaps a member of it.
type Target = (u32, Option<u32>);

/// Groups are expanded only for the target that is asked about, as all of them could take quadratic space.
#[derive(Default)]
pub struct Decorations {
    instructions: HashMap<Target, Vec<u32>>,
    groups: HashMap<Target, Vec<u32>>,
}

impl Decorations {
    pub fn new<'a>(instructions: impl Iterator<Item = RawInstruction<'a>>) -> Self {
        let mut found = Self::default();
        let add = |table: &mut HashMap<Target, Vec<u32>>, target, value| table.entry(target).or_default().push(value);
        for (index, instruction) in (0..).zip(instructions) {
            match (instruction.op(), &instruction.words[1..]) {
                (Op::Decorate | Op::DecorateId | Op::DecorateString, &[id, ..]) => {
                    add(&mut found.instructions, (id, None), index);
                }
                (Op::MemberDecorate | Op::MemberDecorateIdEXT | Op::MemberDecorateString, &[id, member, ..]) => {
                    add(&mut found.instructions, (id, Some(member)), index);
                }
                (Op::GroupDecorate, [group, ids @ ..]) => {
                    ids.iter().for_each(|id| add(&mut found.groups, (*id, None), *group));
                }
                (Op::GroupMemberDecorate, [group, pairs @ ..]) => {
                    for [id, member] in pairs.as_chunks().0 {
                        add(&mut found.groups, (*id, Some(*member)), *group);
                    }
                }
                _ => {}
            }
        }
        found
    }

    pub fn of(&self, target: Target) -> Vec<u32> {
        let groups = self.groups.get(&target).into_iter().flatten().map(|group| (*group, None));
        let mut targets: Vec<Target> = groups.chain([target]).collect();
        targets.sort_unstable();
        targets.dedup();
        let mut found: Vec<u32> =
            targets.iter().filter_map(|it| self.instructions.get(it)).flatten().copied().collect();
        found.sort_unstable();
        found
    }
}
