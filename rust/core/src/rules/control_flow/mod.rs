//! Branches, dominance and structured control flow.

mod branches;
mod dominance;
mod exits;
mod headers;
mod phi;
mod reconvergence;
mod switch;
mod terminators;

use crate::check::{Cx, Topic};
use crate::module::{BlockIndex, Id, Inst};

pub(super) static TOPICS: &[&Topic] = &[
    &branches::TOPIC,
    &terminators::TOPIC,
    &phi::TOPIC,
    &dominance::TOPIC,
    &headers::TOPIC,
    &exits::TOPIC,
    &switch::TOPIC,
    &reconvergence::TOPIC,
];

impl<'a> Cx<'a> {
    fn label(&self, block: BlockIndex) -> Inst<'a> {
        self.inst_at(self.block(block).label)
    }

    fn label_id(&self, block: BlockIndex) -> Id {
        self.label(block).result()
    }

    fn merge_instruction(&self, block: BlockIndex) -> Inst<'a> {
        self.inst_at(self.block(block).merge)
    }

    fn terminator(&self, block: BlockIndex) -> Inst<'a> {
        self.inst_at(self.block(block).terminator)
    }
}
