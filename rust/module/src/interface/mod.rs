//! The inputs and outputs of an entry point, and the Location and Component slots that they take.
//!
//! A [`Port`] is a variable. It has one [`Span`] of locations, or one for each member. A span is made of [`Run`]s.

mod footprints;
mod ports;
mod spans;

pub use footprints::{Footprint, components};
pub use ports::Port;
pub use spans::{Run, Span};
