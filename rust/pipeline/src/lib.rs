//! What is asked of modules once each has been validated: what they declare, and whether they work together.

pub mod reflection;
mod stage;

pub use stage::{Stage, StageSet};
