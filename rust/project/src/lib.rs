//! Which files a run reads, and with which settings. The launcher and Python both ask here.

mod arguments;
mod assumptions;
mod config;
mod folders;
mod globs;
mod layer;
pub mod outcome;
pub mod parallel;
mod patterns;
mod severities;
mod target;
mod value;
mod wildcards;

pub use arguments::Arguments;
pub use assumptions::MOST_ASSUMED;
pub use config::{Config, config_files};
pub use folders::{SUFFIXES, files_in};
pub use layer::Layer;
pub use target::{environment, target_in_toml};
pub use value::{Error, Value};
pub use wildcards::expand_wildcards;
