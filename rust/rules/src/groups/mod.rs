//! Operations across a subgroup or a workgroup.

mod block_io;
mod collectives;
mod non_uniform;
mod shuffle_sources;
mod supported_types;

use crate::prelude::*;

pub(super) static TOPICS: &[&Topic] =
    &[&collectives::TOPIC, &non_uniform::TOPIC, &shuffle_sources::TOPIC, &block_io::TOPIC, &supported_types::TOPIC];
