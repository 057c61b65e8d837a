//! Each block's innermost structured construct.
//!
//! A header has an edge to its merge block, continue target and cases, so where it dominates them it does so
//! immediately. A block's construct therefore follows from its immediate dominator's alone.

use spvcheck_grammar::Op;

use super::dominators::Dominators;
use super::graph::Graph;
use crate::index::{BlockIndex, Module};

/// What a block's merge instruction declares, and what others declare of it; 0 for nothing.
#[derive(Clone, Copy, Default)]
pub struct Links {
    pub merge: BlockIndex,
    pub continue_target: BlockIndex,
    /// The first header that has it as merge block.
    pub merge_of: BlockIndex,
    /// The last block seen to branch to it, which keeps an edge from being added twice.
    pub(super) last_source: BlockIndex,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConstructKind {
    /// Outside all constructs.
    Function,
    Selection,
    Switch,
    Case,
    Loop,
    Continue,
}

impl ConstructKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Function => "function",
            Self::Selection => "selection",
            Self::Switch => "switch",
            Self::Case => "case",
            Self::Loop => "loop",
            Self::Continue => "continue construct",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Construct {
    pub kind: ConstructKind,
    /// Its first block.
    pub start: BlockIndex,
    /// The block whose merge instruction declares it.
    pub header: BlockIndex,
    /// The header of the innermost loop whose body or continue construct holds it.
    pub loop_header: BlockIndex,
    /// The header of the innermost switch inside that loop.
    pub switch_header: BlockIndex,
    /// The header of the innermost loop whose continue construct holds it.
    pub continued_loop: BlockIndex,
    pub depth: u32,
}

impl Construct {
    const FUNCTION: Self = Self {
        kind: ConstructKind::Function,
        start: 0,
        header: 0,
        loop_header: 0,
        switch_header: 0,
        continued_loop: 0,
        depth: 0,
    };
}

#[derive(Default)]
pub struct Constructs {
    /// Entry 0 is the function level.
    all: Vec<Construct>,
    /// For each block, its construct leaving aside the one that it declares, and counting it.
    of_block: Vec<(u32, u32)>,
    pub has_cases: bool,
}

impl Constructs {
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.of_block.clear();
        self.has_cases = false;
    }

    /// The innermost construct that a branch to `block` arrives in.
    #[inline]
    pub fn around(&self, block: BlockIndex) -> &Construct {
        self.of_block.get(block as usize).map_or(&Construct::FUNCTION, |(around, _)| &self.all[*around as usize])
    }

    /// The innermost construct that a branch from `block` starts in.
    #[inline]
    pub fn within(&self, block: BlockIndex) -> &Construct {
        self.of_block.get(block as usize).map_or(&Construct::FUNCTION, |(_, within)| &self.all[*within as usize])
    }

    /// Whether a branch between two blocks neither enters nor leaves a construct.
    #[inline]
    pub fn is_level(&self, source: BlockIndex, target: BlockIndex) -> bool {
        self.of_block[source as usize].1 == self.of_block[target as usize].0
    }

    pub(super) fn compute(
        &mut self,
        module: &Module<'_>,
        dominators: &Dominators,
        links: &[Links],
        predecessors: &Graph,
    ) {
        self.all.push(Construct::FUNCTION);
        self.of_block.resize(links.len(), (0, 0));
        let is_switch = |block: BlockIndex| module.block(block).ending == Op::Switch;
        for &block in dominators.postorder.iter().rev() {
            let parent = dominators.parent(block);
            let ((outside, inside), declared) = (self.of_block[parent as usize], links[parent as usize]);
            let is_case = || {
                let construct = self.all[inside as usize];
                construct.kind == ConstructKind::Switch
                    && construct.start == parent
                    && predecessors.edges(block).binary_search(&parent).is_ok()
            };
            let around = if declared.merge == block {
                outside
            } else if declared.continue_target == block {
                self.open(ConstructKind::Continue, block, parent, outside)
            } else if is_case() {
                self.has_cases = true;
                self.open(ConstructKind::Case, block, parent, inside)
            } else {
                inside
            };
            let within = match links[block as usize] {
                Links { merge: 0, .. } => around,
                Links { continue_target: 0, .. } if is_switch(block) => {
                    self.open(ConstructKind::Switch, block, block, around)
                }
                Links { continue_target: 0, .. } => self.open(ConstructKind::Selection, block, block, around),
                Links { continue_target, .. } if continue_target == block => {
                    self.open(ConstructKind::Continue, block, block, around)
                }
                _ => self.open(ConstructKind::Loop, block, block, around),
            };
            self.of_block[block as usize] = (around, within);
        }
    }

    fn open(&mut self, kind: ConstructKind, start: BlockIndex, header: BlockIndex, outer: u32) -> u32 {
        let outer = self.all[outer as usize];
        let nested = Construct { kind, start, header, depth: outer.depth + 1, ..outer };
        self.all.push(match kind {
            ConstructKind::Function | ConstructKind::Selection => nested,
            ConstructKind::Switch => Construct { switch_header: header, ..nested },
            ConstructKind::Case => Construct { depth: outer.depth, ..nested },
            ConstructKind::Loop => Construct { loop_header: header, switch_header: 0, ..nested },
            ConstructKind::Continue => {
                Construct { loop_header: header, continued_loop: header, switch_header: 0, ..nested }
            }
        });
        self.all.len() as u32 - 1
    }
}
