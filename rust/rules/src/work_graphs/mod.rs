//! The nodes of work graphs.

mod payloads;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] = &[&payloads::TOPIC];
