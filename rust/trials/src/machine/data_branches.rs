//! Whether the current block runs only for some data.

use crate::program::Position;

#[derive(Default)]
pub(super) struct DataBranches {
    /// The block at which the ways of the current branch on data have all met again; 0 outside one.
    open_until: Position,
    /// How many such branches there have been, besides those that are nested.
    count: u32,
}

impl DataBranches {
    pub fn enter(&mut self, position: Position) {
        if position >= self.open_until {
            self.open_until = 0;
        }
    }

    /// `farthest` is the last of the blocks that the exit can go to.
    pub fn leave(&mut self, is_on_data: bool, farthest: Position) {
        if is_on_data || self.open_until != 0 {
            self.count = self.count.saturating_add((self.open_until == 0).into());
            self.open_until = self.open_until.max(farthest);
        }
    }

    /// Real data can tie two branches together, as a count and the indexes below it do, and guessed data do not.
    pub fn has_second_open(&self) -> bool {
        self.open_until != 0 && self.count > 1
    }
}
