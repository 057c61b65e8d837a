//! Which instructions use an id.

use spvcheck_binary::RawInstruction;
use spvcheck_text::{IdMap, InstructionCodec};

#[derive(Clone, Copy)]
struct Use {
    instruction: u32,
    /// The use of the same id before this one, or 0.
    previous: u32,
}

/// A linked list for each id, which takes one pass and no sorting.
pub struct Uses {
    last: IdMap<u32>,
    /// Entry 0 ends every list.
    all: Vec<Use>,
}

impl Uses {
    pub fn new<'a>(
        instructions: impl Iterator<Item = RawInstruction<'a>>,
        codec: &InstructionCodec,
        count: usize,
    ) -> Self {
        let (mut last, mut all) = (IdMap::new(2 * count), vec![Use { instruction: u32::MAX, previous: 0 }]);
        for (instruction, raw) in (0..).zip(instructions) {
            codec.for_each_used_id(raw, |id| {
                let last: &mut u32 = last.slot(id);
                if all[*last as usize].instruction != instruction {
                    let previous = std::mem::replace(last, all.len() as u32);
                    all.push(Use { instruction, previous });
                }
            });
        }
        Self { last, all }
    }

    pub fn of(&self, id: u32) -> Vec<u32> {
        let follow = |link: u32| (link != 0).then(|| self.all[link as usize]);
        let latest_first = std::iter::successors(follow(self.last.get(id)), |it| follow(it.previous));
        let mut found: Vec<u32> = latest_first.map(|it| it.instruction).collect();
        found.reverse();
        found
    }
}
