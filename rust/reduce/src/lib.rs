//! Shrinks a module, valid or not, for as long as a predicate holds.
//!
//! A pass only has to make a valid module often: the predicate judges every candidate. [`Invariant`] is the usual one.

mod edit;
mod instruction;
mod invariant;
mod module;
mod passes;
mod search;

pub use invariant::Invariant;
pub use search::{Candidate, reduce};
