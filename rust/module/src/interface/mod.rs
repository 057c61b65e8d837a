//! The inputs and outputs of an entry point, and the Location and Component slots that they take.
//!
//! An [`InterfaceVariable`] has one [`Span`] of locations, or one for each member. A span is made of [`Run`]s.

mod footprints;
mod spans;
mod variables;

pub use footprints::{Footprint, components};
pub use spans::{Run, Span};
pub use variables::InterfaceVariable;
