//! The `spvcheck` executable. Python takes many times longer to start than a shader takes to validate.
//!
//! It knows one outcome: every module is clean, so it exits 0 in silence. Whatever else it meets or does not
//! understand, it hands the same arguments to the Python command, having consumed and printed nothing. Throughout this
//! crate, `None` means just that.

// See `process::main`.
#![cfg_attr(unix, no_main)]

mod arguments;
mod config;
mod modules;
mod patterns;
mod python;
mod request;
mod setting;
#[rustfmt::skip]
mod table;
mod target;

#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod process;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use arguments::Arguments;
use config::Config;
use request::Request;

/// Python goes through fewer than this in a few milliseconds.
const FILES_WORTH_SCREENING: usize = 200;

#[cfg(windows)]
fn main() {
    std::process::exit(run(&std::env::args_os().skip(1).collect::<Vec<_>>()));
}

/// The exit status.
fn run(arguments: &[OsString]) -> i32 {
    let arguments = &[tool_by_name().as_slice(), arguments].concat();
    // Python meets the same panic, and words it.
    panic::set_hook(Box::new(|_| ()));
    let mut screening = None;
    if let Ok(Some(())) = panic::catch_unwind(AssertUnwindSafe(|| check(arguments, &mut screening))) {
        return 0;
    }
    python::run(arguments, screening)
}

/// The subcommand that a link named `spirv-as` or `spirv-dis` stands for.
fn tool_by_name() -> Option<OsString> {
    let program = PathBuf::from(std::env::args_os().next()?);
    let name = program.file_stem()?.to_str()?.to_ascii_lowercase();
    matches!(&*name, "spirv-as" | "spirv-dis").then(|| name["spirv-".len()..].into())
}

/// For a large folder that is not clean, `screening` becomes the descriptor that will tell Python which files to read.
fn check(arguments: &[OsString], screening: &mut Option<i32>) -> Option<()> {
    let arguments = Arguments::parse(arguments)?;
    let config = if arguments.reads_config { config::read()? } else { Config::default() };
    let request_with = |overrides: &[bool]| Request::of(config.layers(overrides).chain([&arguments.flags]));
    let run = request_with(&[])?;
    let paths = modules::find(&arguments.paths, &|path| run.is_excluded(path))?;
    // A terminal gets a summary of several modules, and a hint if no target was chosen.
    if !run.is_quiet && (paths.len() > 1 || run.target.is_none()) && io::stderr().is_terminal() {
        return None;
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for path in paths {
        groups.entry(config.overrides_of(&path)?).or_default().push(path);
    }
    groups.iter().try_for_each(|(overrides, paths)| {
        let validator = spvcheck_rules::validator(request_with(overrides)?.into_settings()?);
        modules::check_all(&validator, paths, run.jobs).or_else(|| {
            if arguments.paths.len() == 1 && groups.len() == 1 && paths.len() >= FILES_WORTH_SCREENING {
                *screening = process::in_background(|| modules::screen(&validator, paths, run.jobs));
            }
            None
        })
    })
}
