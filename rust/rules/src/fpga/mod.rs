//! Intel's and Altera's instructions for FPGAs.

mod arbitrary_precision;
mod instructions;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[&arbitrary_precision::TOPIC, &instructions::TOPIC];
