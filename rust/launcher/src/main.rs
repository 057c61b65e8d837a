//! The `spvcheck` executable. Python takes many times longer to start than a shader takes to validate.
//!
//! It prints nothing. If every module is clean it exits 0, and otherwise it runs the Python command with the same
//! arguments and the files that are not. Throughout this crate, `None` means that the whole run is left to Python.

// See `process::main`.
#![cfg_attr(unix, no_main)]

mod check;
mod python;
#[rustfmt::skip]
mod table;

#[cfg_attr(unix, path = "process/unix.rs")]
#[cfg_attr(windows, path = "process/windows.rs")]
mod process;

use std::ffi::OsString;
use std::panic;
use std::path::PathBuf;

#[cfg(windows)]
fn main() {
    process::exit_on_interrupt();
    std::process::exit(run(&std::env::args_os().skip(1).collect::<Vec<_>>()));
}

/// The exit status.
fn run(arguments: &[OsString]) -> i32 {
    let arguments = &[tool_by_name().as_slice(), arguments].concat();
    // Python meets the same panic, and words it.
    panic::set_hook(Box::new(|_| ()));
    match panic::catch_unwind(|| check::check(arguments)).ok().flatten() {
        Some(checked) if checked.others.is_empty() => 0,
        checked => python::run(arguments, checked),
    }
}

/// The subcommand that a link named `spirv-as` or `spirv-dis` stands for.
fn tool_by_name() -> Option<OsString> {
    let program = PathBuf::from(std::env::args_os().next()?);
    let name = program.file_stem()?.to_str()?.to_ascii_lowercase();
    matches!(&*name, "spirv-as" | "spirv-dis").then(|| name["spirv-".len()..].into())
}
