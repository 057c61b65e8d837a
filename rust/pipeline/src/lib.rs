//! What is asked of modules once each has been validated: what they declare, and whether they work together.

mod stage;

pub use stage::{Stage, StageSet};
